// The first tab: rules pasted or opened as prose, and then what was made of them.
import { $, counted } from "./dom.js";
import { openContents } from "./files.js";
import { findings, showFindings } from "./findings.js";
import form from "./form.js";
import * as interview from "./interview.js";
import { notify } from "./notices.js";
import { ask, loading } from "./python.js";
import * as sentenceList from "./sentence-list.js";
import { sentences } from "./sentences.js";
import * as sheet from "./sheet.js";
import * as storage from "./storage.js";
import { isShowing } from "./tabs.js";

const area = $("pasted");
let busy = false;
let startedOverAt = null; // the sheet in hand when they asked to paste others

async function read() {
  if (busy) return;
  if (!area.value.trim()) return notify("Paste your rules into the box first.", { problem: true });
  busy = true;
  update();
  try {
    openContents(await ask("paste", { text: area.value, file: form.unnamed }), "");
  } catch (error) {
    notify(`That was not read. ${error.message}`, { problem: true });
  }
  busy = false;
  update();
}

function tally(all) {
  const count = (status) => all.filter((each) => each.status === status).length;
  const [read, unsure, unread] = ["read", "unsure", "unread"].map(count);
  return [
    read ? `We found rules in ${counted(read, "sentence")}.` : "We found no rule that we are sure of.",
    unsure > 0 && `We are unsure of ${unsure}.`,
    unread > 0 && `We did not understand ${unread}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function update() {
  if (!isShowing("paste")) return;
  const drafted = Boolean(sheet.state.source) && startedOverAt !== sheet.opened;
  $("way-in").hidden = drafted;
  $("back-to-reading").hidden = !sheet.state.source;
  $("read-it").textContent = busy ? (loading.python ? "Reading…" : "Waiting for the checker…") : "Read our rules";
  $("drafted").hidden = !drafted;
  if (!drafted) return;
  $("reading").hidden = !sheet.now;
  $("tally").textContent = sheet.now
    ? tally(sentences())
    : sheet.state.view
      ? "The text of your rules has mistakes. Mend them under “Text” first."
      : "Reading…";
  if (!sheet.now) return;
  const found = [...findings("error"), ...findings("warning")];
  $("problems").hidden = !found.length;
  showFindings($("problem-list"), found);
  interview.update();
  sentenceList.update();
}

function startOver(at) {
  startedOverAt = at;
  update();
  (at === null ? $("tally") : area).focus();
}

// Kept like the rest of their work, so that they can change a line and have it read again.
area.value = String(storage.load("pasted") ?? "");
area.addEventListener("input", () => storage.save("pasted", area.value));
$("read-it").addEventListener("click", read);
$("start-over").addEventListener("click", () => startOver(sheet.opened));
$("back-to-reading").addEventListener("click", () => startOver(null));
