// All that this browser remembers of the table, in one value with a version:
//
//   { version, rules, linked: [{ name, text }], current: a game's id, games: [game] }
//   rules: { rulebook }, { text } or { checker: true }
//   game:  { id, name, rules, seating, sides: [name], rounds: [[entry or null]], draft, standing }
//
// A game has its own copy of its rules. Its entries are the truth; `standing` is Python's last reading of them.
import * as storage from "../../checker/js/storage.js";

const NAME = "table";
const VERSION = 1;
const listeners = [];
let isNewer = false;
let wasDamaged = false;
export let state = read() ?? { version: VERSION, rules: null, linked: [], current: null, games: [] };

export const onChange = (listener) => listeners.push(listener);
export const refresh = () => listeners.forEach((listener) => listener());
export const currentGame = () => state.games.find((game) => game.id === state.current);

/** Made to what is stored at this moment, so that two tabs never undo each other's work. */
export function change(edit) {
  state = read() ?? state;
  edit(state);
  if (!isNewer) storage.save(NAME, state);
  refresh();
}

export function changeGame(id, edit) {
  change(({ games }) => games.filter((game) => game.id === id).forEach(edit));
}

export function trouble() {
  if (isNewer)
    return "Your games were saved by a newer version of this page. They are safe, but nothing is being saved now. Close this site’s tabs, and come back.";
  if (!storage.isSaved(NAME))
    return "This browser is not saving your scores: its storage is full or turned off. Print the game or save it as a spreadsheet before you leave.";
  return wasDamaged && "What this browser had saved here could not be read. It has been set aside.";
}

function read() {
  const saved = storage.load(NAME);
  isNewer = saved?.version > VERSION;
  if (saved === null || isNewer) return null;
  if (isSound(saved)) return saved;
  if (!wasDamaged) storage.save(`${NAME}-set-aside`, saved);
  wasDamaged = true;
  return null;
}

function isSound({ version, linked, games }) {
  const isGame = (game) => game?.rules && Array.isArray(game.sides) && game.rounds?.every?.(Array.isArray);
  return version === VERSION && Array.isArray(linked) && Array.isArray(games) && games.every(isGame);
}

function follow() {
  state = read() ?? state;
  refresh();
}

storage.onSavedElsewhere(NAME, follow);
storage.onSavedElsewhere("sheet", refresh);
addEventListener("pageshow", (event) => event.persisted && follow()); // a page that was asleep heard no news
