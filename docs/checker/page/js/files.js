// Sheets coming and going: files, links and a fresh start.
import { $, saveAs } from "./dom.js";
import form from "./form.js";
import { carriedBy, holdsSheet, linkTo, textIn } from "./link.js";
import { notify } from "./notices.js";
import { ask, loading } from "./python.js";
import { fromText } from "./saved.js";
import * as sheet from "./sheet.js";
import { showTab } from "./tabs.js";

const UNHARMED = "Your own rules are as you left them.";

export const fileName = () =>
  (sheet.now?.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["house", "rules"]).join("-").slice(0, 60);
export const download = () => saveAs(`${fileName()}.toml`, new Blob([sheet.text()], { type: "application/toml" }));

function open(state, message) {
  const shelved = sheet.open(state);
  showTab(state.source ? "paste" : "rules");
  if (state.source) {
    $("tally").focus({ preventScroll: true });
    $("drafted").scrollIntoView();
  }
  if (!shelved) return message && notify(message);
  notify(`${message} “${shelved.name}” is kept under “Print and share”.`, {
    action: ["Go back to it", () => reopen(shelved)],
  });
}

export const reopen = ({ state, name }) => open(state, `Back to “${name}”.`);

const inBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.replace(/^data:(.*,)?/, ""));
    reader.onerror = () => reject(new Error("The browser could not read it."));
    reader.readAsDataURL(blob);
  });

async function contentsOf(file) {
  const start = await file.slice(0, form.most_bytes).text();
  const carried = carriedBy(start);
  if (carried) return { text: await textIn(carried).catch(() => Promise.reject(new Error("It has been damaged."))) };
  if (!file.size) throw new Error("It is empty.");
  notify(loading.python ? `Reading ${file.name}…` : `${file.name} will open as soon as the checker has started.`);
  const content = await inBase64(file.slice(0, form.most_file_bytes + 1));
  return ask("open_file", { content, file: file.name, pdf: start.slice(0, 1024).includes("%PDF") });
}

/** What bridge/opening.py gives. */
export function openContents({ text, sentences }, message) {
  open({ ...fromText(text), source: sentences && { sentences, confirmed: [] } }, message);
}

async function openFile(file) {
  try {
    openContents(await contentsOf(file), `Opened ${file.name}.`);
  } catch (error) {
    notify(`That file was not opened. ${error.message} ${UNHARMED}`, { problem: true });
  }
}

export async function openLink() {
  const fragment = location.hash;
  if (!holdsSheet(fragment)) return;
  const text = await textIn(fragment).catch(() => null);
  history.replaceState(null, "", location.href.split("#")[0]); // or a reload would open it again, over later work
  if (text === null)
    notify(`That link is damaged, perhaps cut short in an email. Ask for it again, or for the file. ${UNHARMED}`, {
      problem: true,
    });
  else if (text !== sheet.text()) open(fromText(text), "Opened the rules from your link.");
}

async function share() {
  const link = await linkTo(sheet.text());
  $("link-field").hidden = false;
  $("link").value = link;
  $("link").select();
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  notify(
    copied
      ? "The link is copied. Paste it into an email or a message."
      : "Copy the link from the box, and paste it into an email or a message.",
  );
}

for (const each of document.querySelectorAll("[data-opens-file]"))
  each.addEventListener("click", () => $("file").click());
$("file").addEventListener("change", async ({ target }) => {
  if (target.files[0]) await openFile(target.files[0]);
  target.value = "";
});
$("download").addEventListener("click", download);
$("share").addEventListener("click", share);
$("start-again").addEventListener("click", () => open(sheet.fresh(), "Started afresh."));
addEventListener("hashchange", openLink);
sheet.onEdit(() => ($("link-field").hidden = true)); // a link holds the rules as they were
