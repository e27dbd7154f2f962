// Says what one sentence of their text really means, with the form's own controls.
import { cardName } from "./cards.js";
import { reshaping } from "./controls.js";
import { button, h, labelled } from "./dom.js";
import form from "./form.js";
import { menu, tick } from "./inputs.js";
import { SPECIAL, VALUES, cardOf, isSpecialBook, specOf } from "./keys.js";
import { inPlain } from "./notation.js";
import { newSpecialBooks } from "./question.js";
import { scheduled } from "./schedules.js";
import { inWordsAlone, restate, sentences } from "./sentences.js";
import * as sheet from "./sheet.js";

/** Whatever a sentence could be about: [key, name, a value to start from]. */
function subjects({ key, label, kind }) {
  const { answers } = sheet.now;
  if (`${key}.` === SPECIAL) return newSpecialBooks(kind).map(([key, name, book]) => [key, name, answers[key] ?? book]);
  if (`${key}.` !== VALUES) return [[key, label, answers[key] ?? kind.low]];
  return Object.keys(answers)
    .filter((each) => each.startsWith(VALUES))
    .map((each) => [each, `Value of ${cardName(cardOf(each), true)}`, answers[each]]);
}

/** A list that was only added to, or a few rounds of a schedule, is corrected as a whole. */
const settings = ({ rule, parts }) =>
  parts.map(({ key, option, words }) => {
    if (!option) return { rule, key, words };
    const whole = key.startsWith("set.") && (!rule[key].by_round || Array.isArray(rule[key].by_round));
    const name = key.slice(key.indexOf(".") + 1);
    const played = sheet.now.answers[name];
    // A special book need not state all of its parts.
    const stated = isSpecialBook(name) && rule[key].rank ? { ...played, ...rule[key] } : rule[key];
    return { rule, key, words, name, value: whole ? stated : played };
  });

function corrected(sentence, all) {
  const rules = new Map([[sentence.id, inWordsAlone(sentence)]]);
  for (const { rule, key, name, value, changed, dropped } of all) {
    if (dropped) continue;
    const id = rule?.id ?? sentence.id;
    if (!rules.has(id)) rules.set(id, { ...inWordsAlone(sentence), id });
    Object.assign(rules.get(id), changed ? { [`set.${name}`]: value } : { [key]: rule[key] });
  }
  return [...rules.values()];
}

function setting(each, redraw) {
  const spec = each.name && specOf(each.name);
  const change = (value) => Object.assign(each, { value, changed: true });
  return h(
    "div",
    { class: "setting" },
    tick(each.words, !each.dropped, (kept) => redraw((each.dropped = !kept))),
    spec &&
      !each.dropped &&
      each.value != null &&
      h(
        "fieldset",
        {},
        h("legend", { class: "hint" }, spec.question),
        scheduled(spec.kind, spec.label, each.value, change),
      ),
  );
}

export const candidateButtons = (sentence, done) =>
  sentence.candidates.map(({ words, rules }) => button(inPlain(words), () => done(rules), { class: "repair" }));

export function correction(sentence, close) {
  const all = sentence.named.flatMap(settings);
  const choices = form.questions.flatMap(subjects).map(([key, name, value]) => [{ key, name, value }, name]);
  choices.sort(([, one], [, other]) => one.localeCompare(other));
  const done = (rules) => {
    restate(
      sentences().find(({ id }) => id === sentence.id),
      rules,
    );
    close();
  };
  const meanings = reshaping(
    () => {},
    (redraw) => [
      all.map((each) => setting(each, redraw)),
      labelled(
        all.length ? "Or is it about something else?" : "What is it about?",
        menu(null, [[null, "Choose…"], ...choices], null, ({ key, name, value }) =>
          redraw(all.push({ words: name, name: key, value, changed: true })),
        ),
      ),
    ],
  );
  const save = () => {
    const unread = meanings.querySelector("[aria-invalid=true]");
    if (unread) unread.focus();
    else done(corrected(sentence, all));
  };
  return h(
    "div",
    {},
    sentence.candidates.length > 0 && [h("p", { class: "label" }, "It might mean"), candidateButtons(sentence, done)],
    all.length > 0 && h("p", { class: "hint" }, "Change what is wrong, or untick what it does not say."),
    meanings,
    h("p", { class: "actions" }, button("That is what it says", save, { class: "main" }), button("Cancel", close)),
    h(
      "p",
      { class: "actions" },
      button("Just print it as written", () => done([inWordsAlone(sentence)]), { class: "quiet" }),
      button("It is not a rule", () => done([]), { class: "quiet" }),
    ),
  );
}
