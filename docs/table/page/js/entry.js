// One side's round, as it is entered or corrected. It is the game's `draft`, and so is stored at every tap.
import { $, button, figure, fill, h, redraw, same, tableRow } from "../../checker/js/dom.js";
import { ask } from "../../checker/js/python.js";
import { fieldList } from "./fields.js";
import { live } from "./live.js";
import { doubts, finding, paragraph } from "./status.js";
import * as store from "./store.js";

const score = live("tally");
let fields, drawnFor;

const draftOf = ({ rounds }, round, side) => ({ round, side, entry: structuredClone(rounds[round]?.[side] ?? {}) });

function go(id, edit) {
  store.changeGame(id, edit);
  scrollTo(0, 0);
  $(store.currentGame()?.draft ? "entry-heading" : "game").focus({ preventScroll: true });
}

export const open = ({ id }, round, side) => go(id, (game) => (game.draft = draftOf(game, round, side)));

/** Goes on to the next side that has no score for this round. */
function save() {
  go(store.state.current, (game) => {
    if (!game.draft) return;
    const { round, side, entry } = game.draft;
    game.rounds[round] ??= game.sides.map(() => null);
    game.rounds[round][side] = entry;
    const next = game.rounds[round].indexOf(null);
    game.draft = next < 0 ? null : draftOf(game, round, next);
  });
}

function removeRound({ id, draft }) {
  if (!confirm(`Remove every side’s score for round ${draft.round + 1}?`)) return;
  go(id, (game) => {
    game.rounds.splice(draft.round, 1);
    game.draft = null;
  });
}

function entered(key, value) {
  drawnFor.draft.entry[key] = value;
  store.changeGame(drawnFor.id, ({ draft }) => draft && (draft.entry[key] = value));
}

function sums({ lines, total, doubts: reasons }) {
  const line = ([label, points]) => tableRow(label, figure(points));
  return [
    h("table", {}, h("tbody", {}, lines.map(line)), h("tfoot", {}, line(["Total", total]))),
    doubts(reasons, "This could not have happened, but you may save it"),
  ];
}

/** Returns what the bar should say. */
export function update(game) {
  const { id, rules, seating, draft } = game;
  const { round, side, entry } = draft;
  if (!same(drawnFor, { id, draft })) {
    drawnFor = structuredClone({ id, draft });
    fields = fieldList(entered);
    fill($("entry-fields"), fields.element);
    fill($("entry-lines"));
    $("entry-heading").textContent = `Round ${round + 1}: ${game.sides[side]}`;
  }
  redraw($("entry-actions"), [id, round, game.rounds.length], () => [
    button("Cancel", () => go(id, (each) => (each.draft = null))),
    round === game.rounds.length - 1 && button("Remove this round", () => removeRound(game), { class: "quiet" }),
  ]);

  const total = game.standing?.rounds[round - 1]?.totals[side] ?? 0;
  const { answer, refusal, stale } = score({ rules, entry, round: round + 1, seating, total });
  const complaint = refusal ?? answer?.complaint;
  if (!stale) {
    fields.add(answer?.fields ?? [], entry);
    redraw($("entry-lines"), [drawnFor, answer, refusal], () =>
      complaint ? finding("error", paragraph(complaint)) : sums(answer),
    );
  }
  if (complaint) return { tone: "error", words: complaint, stale, action: ["Save", save, true] };
  if (!answer) return null;
  const tone = answer.doubts.length ? "warning" : "";
  const words = tone ? "But see the warning below." : "points";
  return { tone, headline: figure(answer.total), words, stale, action: ["Save", saveIfCounted, false] };
}

/** A tap on Save may come before the last tap has been counted, and what cannot be counted must not be saved. */
async function saveIfCounted() {
  const { rules, seating, sides, draft } = store.currentGame();
  if (!draft) return;
  // A double tap on one side's Save lands on the next side's.
  if (!Object.keys(draft.entry).length && !confirm(`Nothing is entered for ${sides[draft.side]}. Score 0?`)) return;
  const { complaint } = await ask("tally", { rules, entry: draft.entry, round: draft.round + 1, seating, total: 0 });
  if (!complaint && same(draft, store.currentGame()?.draft)) save();
}
