// The sheet that this browser has saved, for the checker and for any other page of the site.
import form from "./form.js";
import { outlook, written } from "./pending.js";
import * as storage from "./storage.js";

export const fromText = (text) => ({ text, view: null, edits: [] });

export function restored() {
  const saved = storage.load("sheet");
  return isSound(saved) ? saved : typeof saved?.text === "string" ? fromText(saved.text) : null;
}

export function isSound(saved) {
  try {
    return typeof written(saved) === "string";
  } catch {
    return false;
  }
}

/** Its `name` and its `text`, with every answer written in; null if nothing is saved. */
export function savedText() {
  const state = restored();
  return state && { name: outlook(state)?.name ?? form.unnamed, text: written(state) };
}
