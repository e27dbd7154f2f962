// Keeps up with the sheet, one step at a time: read its text, write in its edits, then check it.
import { debounced, same } from "./dom.js";
import { notify } from "./notices.js";
import { singly } from "./pending.js";
import { ask, loading, onLoading } from "./python.js";
import * as sheet from "./sheet.js";

const listeners = [];
let busy = false;
let readText = null; // a saved view may be an older version's, so each visit reads the text once

/** The last check: the `text` that was checked, and its `report`, or a `fault`. */
export let last = {};
export const isCurrent = () => last.text === sheet.state.text && !sheet.state.edits.length;
export const onChecked = (listener) => listeners.push(listener);

async function read({ text }) {
  const view = await ask("view", { text }).catch(({ message }) => loading.python && { mistakes: [{ message }] });
  if (!view || sheet.state.text !== text) return;
  readText = text;
  // Edits cannot go into a text that no longer reads, so they are kept in the only other way there is.
  if (!view.answers && sheet.state.edits.length) sheet.refine(sheet.retyped(sheet.text()));
  else sheet.refine({ ...sheet.state, view });
}

/** A sentence whose correction was refused keeps its old reading, which nobody has confirmed. */
const unconfirmed = (source, refused) =>
  source && { ...source, confirmed: source.confirmed.filter((id) => !refused.some((edit) => edit.id === id)) };

async function write({ text, edits }) {
  const result = await ask("edit", { text, edits }).catch(() => null);
  if (sheet.state.text !== text || !same(sheet.state.edits.slice(0, edits.length), edits)) return;
  if (!result) return loading.solver && sheet.refine(sheet.retyped(sheet.text()));
  readText = result.text;
  const source = unconfirmed(sheet.state.source, singly(result.refused));
  sheet.refine({ source, text: result.text, view: result.view, edits: sheet.state.edits.slice(edits.length) });
  for (const refusal of result.refusals) notify(`That change was not made. ${refusal}`, { problem: true });
}

async function check({ text }) {
  const { opened } = sheet;
  const outcome = await ask("check", { text }).then(
    (report) => ({ report }),
    ({ message }) => ({ fault: message }),
  );
  if (loading.solver && opened === sheet.opened) last = { text, opened, ...outcome };
  for (const listener of listeners) listener();
}

function nextStep({ text, view, edits }) {
  if (!view || readText !== text) return loading.python && read;
  if (!loading.solver || !view.answers) return null;
  return edits.length ? write : !view.mistakes.length && last.text !== text && check;
}

async function keepUp() {
  if (busy) return;
  busy = true;
  try {
    for (let step; (step = nextStep(sheet.state));) await step(sheet.state);
  } finally {
    busy = false;
  }
}

// Findings stay in sight while an answer is checked again, but not under another sheet.
sheet.onChange(() => last.opened !== sheet.opened && (last = {}));
sheet.onChange(debounced(350, keepUp));
onLoading(keepUp);
