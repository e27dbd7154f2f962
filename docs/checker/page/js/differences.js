// The "What we changed" tab: each difference from the base, with a play that shows it.
import { cardName } from "./cards.js";
import { $, capital, h } from "./dom.js";
import { liveAnswer } from "./live-answer.js";
import { inPlain } from "./notation.js";
import { ruleLink } from "./question.js";
import * as sheet from "./sheet.js";
import { isShowing } from "./tabs.js";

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
  note && h("p", { class: "hint" }, inPlain(note)),
  witness &&
    h(
      "details",
      {},
      h("summary", {}, "See it in play"),
      h("p", {}, inPlain(witness.question)),
      sides(witness.answers, inPlain),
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
