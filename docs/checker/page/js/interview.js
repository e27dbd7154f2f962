// One question at a time: first the sentences that we are unsure of, then what the text leaves out.
// Which gaps are asked about, and in what order, is the choice of `handfoot draft`'s own interview.
import * as checking from "./checking.js";
import { candidateButtons } from "./correction.js";
import { $, button, counted, h, redraw } from "./dom.js";
import { asUsual, findings } from "./findings.js";
import { unreadAnswer } from "./inputs.js";
import { specOf } from "./keys.js";
import { undoable } from "./notices.js";
import { question } from "./question.js";
import { confirm, restate, sentences } from "./sentences.js";
import * as sheet from "./sheet.js";

// A gap closes as soon as its answer is touched, but its question must stay until they move on.
let asking = null;
let passed = new Set(); // answered, though the checker may not have heard yet
let thorough = false; // they have asked for the finer points too
let drawnFor;

const unanswered = () => findings("open").filter(({ options }) => !passed.has(options[0]));

/** The open questions to ask, in order. */
function toAsk() {
  const open = unanswered();
  const interview = checking.last.report?.shown.interview ?? [];
  const first = interview.flatMap((key) => open.filter(({ options }) => options[0] === key));
  return thorough ? [...new Set([...first, ...open])] : first;
}

function about(sentence) {
  const done = (rules) => restate(sentence, rules);
  return h(
    "div",
    { class: "question" },
    h("h3", {}, "Is this what you play?"),
    h("blockquote", {}, sentence.text),
    candidateButtons(sentence, done),
    button(sentence.candidates.length > 1 ? "None of these" : "No, not that", () => confirm(sentence), {
      class: "repair",
    }),
  );
}

/** The answer that is showing stands, for this gap or for all that are left. */
function moveOn(rest) {
  if (unreadAnswer()) return unreadAnswer().focus();
  const settled = [...(asking ? [asking.gap] : []), ...(rest ? unanswered() : [])];
  for (const { options } of settled) passed.add(options[0]);
  asking = null;
  if (rest) undoable("The rest is played as usual.", asUsual(settled));
  else sheet.edit(asUsual(settled));
  $("interview").focus({ preventScroll: true });
  if ($("interview").getBoundingClientRect().top < 0) $("interview").scrollIntoView();
}

export function update() {
  if (drawnFor !== sheet.opened) [drawnFor, asking, passed, thorough] = [sheet.opened, null, new Set(), false];
  if (checking.isCurrent()) passed = new Set();
  const unsure = sentences().filter(({ status }) => status === "unsure");
  const gaps = toAsk();
  const [gap] = gaps;
  if (!unsure.length && !asking && gap) asking = { gap, ...question(specOf(gap.options[0]), { alone: true }) };
  const waiting = unanswered().filter(({ options }) => options[0] !== asking?.spec.key);
  const finer = waiting.filter((each) => !gaps.includes(each)).length;
  const left = unsure.length + Boolean(asking) + waiting.length - finer;
  $("interview").hidden = !left && !finer;
  $("questions-left").textContent = left
    ? `${counted(left, "question")} to go. Stop whenever you like.`
    : `We did not find ${counted(finer, "finer point")} in your text.`;
  $("as-usual").hidden = !asking && !waiting.length;
  $("ask-all").hidden = left > 0;
  redraw($("asking"), [unsure[0]?.id ?? asking?.spec.key, sheet.opened], () =>
    unsure.length
      ? about(unsure[0])
      : asking && [
          h("p", { class: "hint" }, "We did not find this in your text, so the usual answer is filled in."),
          asking.element,
          button("That is how we play", () => moveOn(false), { class: "main" }),
        ],
  );
  asking?.update();
}

$("as-usual").addEventListener("click", () => moveOn(true));
$("ask-all").addEventListener("click", () => {
  thorough = true;
  update();
  $("interview").focus({ preventScroll: true });
});
