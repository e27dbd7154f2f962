// "May I?": a question, its cards, whatever else turns out to matter, and the referee's answer.
import { drawn } from "../../checker/js/cards.js";
import { $, button, fill, h, redraw, same } from "../../checker/js/dom.js";
import { fieldList } from "./fields.js";
import { live } from "./live.js";
import * as rules from "./rules.js";
import setup from "./setup.js";
import { doubts, finding, paragraph } from "./status.js";
import * as store from "./store.js";

const settle = live("may_i");
let question, followUps, supposed;
let given = {};
let occasion = {}; // the round and the seating, as last answered: they hold for the next question too

function begin(name) {
  for (const key of ["round", "seating"]) if (key in given) occasion[key] = given[key];
  [question, given] = [name, {}];
  const cards = fieldList((key, value) => {
    given[key] = value;
    followUps = null; // other cards may call for other questions; what has been answered comes back
    store.refresh();
  });
  cards.add(setup.questions[name].fields, given);
  fill($("cards"), cards.element);
  followUps = null;
  for (const each of $("questions").children) each.setAttribute("aria-pressed", each.value === name);
}

function showFollowUps(fields) {
  if (!followUps) {
    const answered = (key, value) => {
      given[key] = value;
      store.refresh();
    };
    followUps = fieldList(answered, ["melds", "cards"]);
    fill($("follow-ups"), h("h2", {}, "The answer depends on"), followUps.element);
  }
  followUps.add(fields, given);
  $("follow-ups").hidden = !followUps.element.children.length;
}

/** The round and the seating of a game on the pad, if it is under these rules. */
function usual() {
  const game = store.currentGame();
  if (!game || !same(game.rules, rules.inHand()) || game.standing?.winners.length) return { ...occasion };
  return { seating: game.seating, round: game.standing?.next?.round ?? (game.rounds.length || 1) };
}

const tone = ({ allowed, unsure }) => (unsure ? "warning" : allowed ? "fine" : "error");
const headline = ({ allowed, unsure }) => (unsure ? "Not settled." : allowed ? "Yes." : "No.");

function inFull(answer) {
  const { unsure, reason, way = [], rule, unchecked } = answer;
  const steps = way.map(({ words, cards }) => [h("dt", {}, words), h("dd", {}, drawn(cards.length ? [cards] : []))]);
  const verdict = finding(
    tone(answer),
    h("h2", {}, headline(answer)),
    paragraph(unsure ?? reason),
    steps.length > 0 && h("dl", { class: "way" }, steps),
  );
  if (unsure) return verdict;
  const text = h("div", { id: "rule" });
  text.innerHTML = rule.html; // the rulebook's own HTML, in which a sheet's words are escaped
  return [
    verdict,
    doubts(answer.doubts, "This could not have arisen"),
    doubts(unchecked, "You also have these rules, which the referee cannot check"),
    h("h3", {}, `${rule.title} (${rule.id})`),
    text,
  ];
}

function askAnother() {
  begin(question);
  store.refresh();
  $("questions").querySelector("[aria-pressed=true]").focus();
  scrollTo(0, 0);
}

function toTheAnswer() {
  $("answer").focus({ preventScroll: true });
  ($("follow-ups").hidden ? $("answer") : $("follow-ups")).scrollIntoView();
}

/** Returns what the bar should say. */
export function update() {
  const inHand = rules.inHand();
  if (!same(supposed?.[0], inHand)) {
    [given, occasion] = [{}, {}];
    begin(question ?? Object.keys(setup.questions)[0]);
  }
  const suppose = usual();
  if (!same(supposed?.[1], suppose)) followUps = null;
  supposed = [inHand, suppose];

  const { answer: reply, refusal, stale } = settle({ rules: inHand, question, given, usual: suppose });
  const isAsked = setup.questions[question].needs.every((key) => given[key]?.length);
  const answer = isAsked && (refusal ? { unsure: refusal } : reply?.answer);
  if (!answer) $("follow-ups").hidden = true;
  else if (!stale) showFollowUps(reply?.fields ?? []);
  $("answer").classList.toggle("stale", stale);
  redraw($("answer"), answer, () => answer && [inFull(answer), button("Ask another", askAnother, { class: "wide" })]);
  if (!answer) return isAsked ? { words: "One moment…", stale } : null;
  const depends = !$("follow-ups").hidden;
  const words = answer.unsure ?? (answer.reason || (depends ? "But check what it depends on." : ""));
  return {
    tone: tone(answer),
    headline: headline(answer),
    words,
    stale,
    action: [depends ? "Check" : "Why?", toTheAnswer],
  };
}

fill(
  $("questions"),
  Object.entries(setup.questions).map(([name, { words }]) => {
    const chosen = () => {
      begin(name);
      store.refresh();
    };
    return button(words, chosen, { value: name });
  }),
);
