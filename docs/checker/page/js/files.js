// Sheets coming and going: files, links, a fresh start, and the shelf of earlier sheets.
import { $, button, h, redraw, saveAs } from "./dom.js";
import form from "./form.js";
import { PREFIX, linkTo, textIn } from "./link.js";
import { notify } from "./notices.js";
import { ask, loading } from "./python.js";
import * as sheet from "./sheet.js";
import { showTab } from "./tabs.js";

const UNHARMED = "Your own rules are as you left them.";

export const fileName = () =>
  (sheet.now?.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["house", "rules"]).join("-").slice(0, 60);
export const download = () => saveAs(`${fileName()}.toml`, new Blob([sheet.text()], { type: "application/toml" }));

function open(state, message) {
  const shelved = sheet.open(state);
  showTab("rules");
  if (!shelved) return notify(message);
  notify(`${message} “${shelved.name}” is kept under “Print and share”.`, {
    action: ["Go back to it", () => reopen(shelved)],
  });
}

const reopen = ({ state, name }) => open(state, `Back to “${name}”.`);

async function openFile(file) {
  try {
    if (!loading.python) notify(`${file.name} will open as soon as the checker has started.`);
    const content = [...new Uint8Array(await file.slice(0, form.most_bytes + 1).arrayBuffer())];
    open(sheet.fromText(await ask("decode", { content, file: file.name })), `Opened ${file.name}.`);
  } catch (error) {
    notify(`That file was not opened. ${error.message} ${UNHARMED}`, { problem: true });
  }
}

export async function openLink() {
  const fragment = location.hash;
  if (!fragment.startsWith(PREFIX.slice(0, -1))) return;
  const text = await textIn(fragment).catch(() => null);
  history.replaceState(null, "", location.href.split("#")[0]); // or a reload would open it again, over later work
  if (text === null)
    notify(`That link is damaged, perhaps cut short in an email. Ask for it again, or for the file. ${UNHARMED}`, {
      problem: true,
    });
  else if (text !== sheet.text()) open(sheet.fromText(text), "Opened the rules from your link.");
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

export function update() {
  const shelf = sheet.shelf();
  $("shelf-section").hidden = !shelf.length;
  redraw(
    $("shelf"),
    shelf.map(({ date }) => date),
    () =>
      shelf.map((entry) => {
        const date = new Date(entry.date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
        const discard = () => confirm(`Delete “${entry.name}” for good?`) && sheet.discard(entry);
        return h(
          "li",
          { class: "row" },
          h("span", { class: "name" }, h("b", {}, String(entry.name)), h("br"), `Put aside ${date}`),
          h(
            "span",
            { class: "actions" },
            button("Open", () => reopen(entry), { "aria-label": `Open ${entry.name}` }),
            button("Delete", discard, { class: "quiet", "aria-label": `Delete ${entry.name}` }),
          ),
        );
      }),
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
