// The "What we changed" tab: each difference from the base, with a play that shows it.
import { cardName, drawn } from "./cards.js";
import { $, capital, h } from "./dom.js";
import { liveAnswer } from "./live-answer.js";
import { ruleLink } from "./question.js";
import * as sheet from "./sheet.js";
import { isShowing } from "./tabs.js";

const CARD = String.raw`(?:JK|3R|3B|10|[AKQJ2-9])`;
// Two or more cards in the notation, or one that repeats. A lone "4" may well be a number.
const CARDS = new RegExp(String.raw`(?<![\w,])(${CARD}(?:x\d+)?(?: (?:/ )?${CARD}(?:x\d+)?)+|${CARD}x\d+)(?!\w|,\d)`);

const expanded = (card) => Array(Number(card.split("x")[1] ?? 1)).fill(card.split("x")[0]);
const withCards = (sentence) =>
  sentence
    .split(CARDS)
    .map((part, at) => (at % 2 ? drawn(part.split(" / ").map((meld) => meld.split(" ").flatMap(expanded))) : part));

const baseName = () => sheet.now?.base.name ?? "the base";
const sides = ([theirs, ours], draw) =>
  h(
    "dl",
    { class: "sides" },
    [
      [capital(baseName()), theirs],
      ["Ours", ours],
    ].map(([name, words]) => h("div", {}, h("dt", {}, name), h("dd", {}, draw(words)))),
  );

const difference = ({ parts, when, words, witness, note }) => [
  (when || parts.length > 0) && h("h4", {}, capital([parts.map(partName).join(", "), when].filter(Boolean).join(", "))),
  sides(words, capital),
  note && h("p", { class: "hint" }, note),
  witness &&
    h(
      "details",
      {},
      h("summary", {}, "See it in play"),
      h("p", {}, withCards(witness.question)),
      sides(witness.answers, withCards),
    ),
];
const partName = (part) => cardName(part, true).replaceAll("_", " ");

function byOption(differences) {
  const firsts = differences.filter(({ option }, at) => differences.findIndex((each) => each.option === option) === at);
  return firsts.map(({ option, label, rule }) =>
    h(
      "section",
      { class: "question" },
      h("h3", {}, label),
      differences.filter((each) => each.option === option).map(difference),
      h("p", { class: "footer" }, ruleLink(rule)),
    ),
  );
}

const compare = liveAnswer($("differences-answer"), "differences", (differences) => [
  differences.length
    ? byOption(differences)
    : h("p", {}, `Your rules play just as ${baseName()} ${sheet.now?.extends ? "does" : "do"}.`),
  h("p", { class: "hint" }, "Examples, and rules in words alone, are not compared."),
]);

export function update() {
  if (!isShowing("differences")) return;
  $("differences-heading").textContent = `How we differ from ${baseName()}`;
  compare({});
}
