// One question at a time: first the sentences that we are unsure of, then what the text leaves out, weightiest first.
import * as checking from "./checking.js";
import { candidateButtons } from "./correction.js";
import { $, button, counted, h, redraw } from "./dom.js";
import { asUsual, findings } from "./findings.js";
import form from "./form.js";
import { unreadAnswer } from "./inputs.js";
import { undoable } from "./notices.js";
import { question } from "./question.js";
import { inWordsAlone, restate, sentences } from "./sentences.js";
import * as sheet from "./sheet.js";

// A gap closes as soon as its answer is touched, but its question must stay until they move on.
let asking = null;
let passed = new Set(); // answered, though the checker may not have heard yet
let drawnFor;

const unanswered = () => findings("open").filter(({ options }) => !passed.has(options[0]));

function about(sentence) {
  const done = (rules) => restate(sentence, rules);
  return h(
    "div",
    { class: "question" },
    h("h3", {}, "What does this mean?"),
    h("blockquote", {}, sentence.text),
    candidateButtons(sentence, done),
    button("None of these: just print it", () => done([inWordsAlone(sentence)]), { class: "repair" }),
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
  if (drawnFor !== sheet.opened) [drawnFor, asking, passed] = [sheet.opened, null, new Set()];
  if (checking.isCurrent()) passed = new Set();
  const unsure = sentences().filter(({ status }) => status === "unsure");
  const [gap] = unanswered();
  if (!unsure.length && !asking && gap)
    asking = {
      gap,
      ...question(
        form.questions.find(({ key }) => key === gap.options[0]),
        { alone: true },
      ),
    };
  const open = new Set([asking?.gap, ...unanswered()].filter(Boolean).map(({ options }) => options[0])).size;
  $("interview").hidden = !unsure.length && !open;
  $("questions-left").textContent = `${counted(unsure.length + open, "question")} left, the weightiest first.`;
  $("as-usual").hidden = !open;
  redraw($("asking"), [unsure[0]?.id ?? asking?.spec.key, sheet.opened], () =>
    unsure.length
      ? about(unsure[0])
      : asking && [
          h("p", { class: "hint" }, "Your text does not say. The usual answer is filled in."),
          asking.element,
          button("That is how we play", () => moveOn(false), { class: "main" }),
        ],
  );
  asking?.update();
}

$("as-usual").addEventListener("click", () => moveOn(true));
