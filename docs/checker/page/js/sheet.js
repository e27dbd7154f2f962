// The sheet in hand. Its text is the truth; `view` is Python's reading of that text, and `edits` are
// answers that Python has yet to write into it. If it was drafted from prose, `source` has the
// `sentences` of that, and the ids of those that are `confirmed`. All is saved at every change.
import form from "./form.js";
import { outlook, toml, written } from "./pending.js";
import { fromText, isSound, restored } from "./saved.js";
import * as storage from "./storage.js";

const listeners = [];
const editListeners = [];
let following = false;
export let state = restored() ?? fresh();
export let now = outlook(state);
export let opened = 0; // counts the sheets taken up, each of which starts with a clean form

export const onChange = (listener) => listeners.push(listener);
export const onEdit = (listener) => editListeners.push(listener);
export const text = () => written(state);
export const isFresh = () => text() === fresh().text;

/** A person's doing. */
export function set(next) {
  following = false;
  for (const listener of editListeners) listener();
  refine(next);
}

/** The same sheet, better known. A tab that only follows another must not save over what is being typed there. */
export function refine(next) {
  state = next;
  now = outlook(state);
  // With no room for the shelf, the sheet that was saved last must stay where it is.
  if (!following && storage.isSaved("shelf")) storage.save("sheet", state);
  for (const listener of listeners) listener();
}

/** Several edits are made together, or not at all. */
export const edit = (...edits) =>
  now && set({ ...state, edits: [...state.edits, edits.length === 1 ? edits[0] : { do: "all", edits }] });
export const answer = (key, value) => edit({ do: "answer", key, value });
export const retyped = (text) => ({ ...fromText(text), source: state.source });

export function fresh() {
  const [base] = form.rulebooks;
  const { answers, unused } = form.starts[base];
  const heading = { format: form.format, name: form.unnamed, extends: base };
  const text = Object.entries(heading)
    .map(([key, value]) => `${key} = ${toml(value)}\n`)
    .join("");
  const lines = { name: [2], extends: [3] };
  return { text, edits: [], view: { mistakes: [], name: form.unnamed, base, lines, answers, unused, statements: [] } };
}

/** Takes up another sheet. The one in hand goes on the shelf, unless nothing was done to it. Returns what was shelved. */
export function open(next) {
  const mine = text();
  const worthKeeping = !isFresh() && mine !== written(next);
  const entry = worthKeeping && { name: now?.name ?? "Unread sheet", date: Date.now(), state };
  const others = shelf().filter((each) => ![mine, written(next)].includes(written(each.state)));
  storage.save("shelf", entry ? [entry, ...others] : others);
  opened++;
  set(next);
  return entry;
}

export function shelf() {
  const entries = storage.load("shelf");
  return Array.isArray(entries) ? entries.filter((each) => isSound(each?.state)) : [];
}

export function discard(entry) {
  storage.save(
    "shelf",
    shelf().filter((each) => each.date !== entry.date),
  );
  refine(state);
}

// Two tabs show one sheet, or the last to be touched would overwrite the other's work.
storage.onSavedElsewhere("sheet", () => {
  following = true;
  for (const listener of editListeners) listener();
  refine(restored() ?? state);
});
