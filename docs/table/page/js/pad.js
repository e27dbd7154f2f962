// The score pad's main screen: totals, what comes next, and every round, any score of which can be corrected.
import { $, button, figure, h, redraw, same, saveAs, tableRow } from "../../checker/js/dom.js";
import { ask } from "../../checker/js/python.js";
import * as entry from "./entry.js";
import { live } from "./live.js";
import * as newGame from "./new-game.js";
import * as rules from "./rules.js";
import { doubts, finding, paragraph } from "./status.js";
import * as store from "./store.js";

const count = live("pad");
const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
const listed = (names) => new Intl.ListFormat("en-US").format(names);
const head = (words) => h("th", { scope: "col" }, words);
const heads = (...words) => h("thead", {}, h("tr", {}, words.map(head)));

function totals({ sides }, { totals, next }) {
  const rows = sides.map((name, side) =>
    tableRow(name, figure(totals[side]), ...(next ? [figure(next.minimums[side])] : [])),
  );
  return h("table", { class: "totals" }, heads("Side", "Total", ...(next ? ["To open"] : [])), h("tbody", {}, rows));
}

function whatNext(game, { winners, next }, stale) {
  const { sides, rounds } = game;
  if (winners.length) {
    const names = listed(winners.map((side) => sides[side]));
    return finding("fine", h("h2", {}, winners.length > 1 ? `A shared win: ${names}` : `Winner: ${names}`));
  }
  const round = next ? rounds.length : rounds.findIndex((entries) => entries.includes(null));
  const side = next ? 0 : rounds[round]?.indexOf(null);
  const starts = next && sides[next.side] + (next.player ? ` (${ORDINALS[next.player - 1]} player)` : "");
  return [
    next && h("p", { class: "next" }, `Round ${next.round} starts with `, h("b", {}, starts), "."),
    button(`${next ? "Score" : "Finish"} round ${round + 1}`, () => entry.open(game, round, side), {
      class: "main wide",
      disabled: stale,
    }),
  ];
}

function roundTable(game, { scores, totals, doubts: ofTheRound }, round) {
  const rows = game.sides.map((name, side) => {
    const words = scores[side] ? figure(scores[side].total) : "Enter";
    const label = `${words}: ${scores[side] ? "correct " : ""}round ${round + 1} for ${name}`;
    return tableRow(
      name,
      button(words, () => entry.open(game, round, side), { "aria-label": label }),
      figure(totals[side]),
    );
  });
  const ofSides = game.sides.flatMap((name, side) => scores[side]?.doubts.map((doubt) => `${name}: ${doubt}`) ?? []);
  return [
    h("table", {}, heads(`Round ${round + 1}`, "Score", "Total"), h("tbody", {}, rows)),
    doubts([...ofTheRound, ...ofSides], "This could not have happened, but it stands"),
  ];
}

async function saveSheet({ rules, seating, rounds, sides, id }) {
  const text = await ask("csv", { rules, seating, rounds, sides });
  saveAs(`hand-and-foot-${new Date(id).toLocaleDateString("sv")}.csv`, new Blob([text], { type: "text/csv" }));
}

function inFull(game, stale, refusal) {
  const { standing } = game;
  const otherRules = !same(game.rules, rules.inHand());
  return [
    h("h2", {}, game.name, " ", h("small", { class: "label" }, newGame.day(game))),
    otherRules && h("p", { class: "hint" }, "This game keeps the rules that it began with."),
    refusal && finding("error", paragraph(`These scores cannot be worked out afresh. ${refusal}`)),
    standing && [
      totals(game, standing),
      whatNext(game, standing, stale),
      standing.rounds.length > 0 && h("p", { class: "hint" }, "Tap a score to see it or correct it."),
      standing.rounds.map((row, round) => roundTable(game, row, round)),
    ],
    h(
      "p",
      { class: "actions" },
      game.rounds.length > 0 && [
        button("Print", () => print()),
        button("Spreadsheet", () => saveSheet(game), { "aria-label": "Spreadsheet: save as CSV", disabled: stale }),
      ],
      button("New game", newGame.open),
    ),
  ];
}

/** Returns what the bar should say. */
export function update() {
  const game = store.currentGame();
  const screen = !game ? "new-game" : game.draft ? "entry" : "game";
  for (const id of ["new-game", "game", "entry"]) $(id).hidden = id !== screen;
  if (!game) return newGame.update();

  const { answer, refusal, stale } = count({ rules: game.rules, seating: game.seating, rounds: game.rounds });
  if (answer && !stale) remember(game, answer);
  if (game.draft) return entry.update(game);
  const unsure = stale || Boolean(refusal);
  $("game").classList.toggle("stale", stale);
  redraw($("game"), [game, unsure, rules.inHand()], () => inFull(game, unsure, !stale && refusal));
  return null;
}

/** So that the game is there to be read at once, on the next visit. Each answer is stored once, whatever other tabs do. */
let remembered;
function remember(game, standing) {
  const isNew = standing !== remembered && !same(game.standing, standing);
  remembered = game.standing = standing;
  if (isNew)
    queueMicrotask(() =>
      store.changeGame(game.id, (each) => same(each.rounds, game.rounds) && (each.standing = standing)),
    );
}
