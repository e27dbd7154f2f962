// One question of the form: its controls, what was changed from the base, and the findings that it causes.
import { cardName, face } from "./cards.js";
import { bookKinds } from "./controls.js";
import { button, fill, h, keepingFocus, redraw, same } from "./dom.js";
import { findingsAt } from "./findings.js";
import form from "./form.js";
import { menu } from "./inputs.js";
import { SPECIAL, VALUES, belongsTo, cardOf } from "./keys.js";
import { changeBack, removeBook, removeRule } from "./removing.js";
import { SCHEDULES, canRise, rescheduled, scheduleOf, scheduled, simplest } from "./schedules.js";
import * as sheet from "./sheet.js";

const THREES = "The black 3 is worth this only when melded. Other points for 3s are under “Threes”, below.";

export const ruleLink = (id) => h("a", { href: `../${form.rules[id]}`, target: "_blank" }, `Rule ${id}`);
const keysOf = (option, keys) => [...keys].filter((key) => belongsTo(option, key));
export const changedKeys = (option) =>
  keysOf(option, sheet.now.own.keys()).filter((key) => !same(sheet.now.answers[key], sheet.now.base.answers[key]));

/** One that stands `alone` is a second copy, with no findings under it. */
export function question(spec, { alone = false } = {}) {
  const [body, note, found] = ["answer", "change", "found"].map((name) => h("div", { class: name }));
  const whole = ![VALUES, SPECIAL].includes(`${spec.key}.`) && field(spec.key, spec.kind, spec.label);
  const parts = new Map();
  const varies = h("span");
  const element = h(
    "fieldset",
    { class: "question", id: !alone && `q-${spec.key}`, tabindex: -1 },
    h("legend", {}, spec.question),
    body,
    note,
    found,
    h("p", { class: "footer" }, varies, ruleLink(spec.rule)),
  );
  let asked = false; // for the menu of schedules

  function drawParts(keys) {
    for (const key of keys)
      if (!parts.has(key)) parts.set(key, key.startsWith(VALUES) ? cardValue(spec, key) : specialBook(spec, key));
    redraw(body, keys, () =>
      `${spec.key}.` === VALUES
        ? [
            h(
              "div",
              { class: "values" },
              keys.map((key) => parts.get(key).element),
            ),
            h("p", { class: "hint" }, THREES),
          ]
        : [keys.map((key) => parts.get(key).element), addSpecialBook(spec)],
    );
    for (const key of keys) parts.get(key).update();
  }

  function drawSchedule() {
    const name = scheduleOf(whole.shown());
    const choose = (next) => {
      asked = true;
      whole.show(rescheduled(whole.shown(), next));
      if (name) sheet.answer(spec.key, simplest(whole.shown())); // from a plain answer, nothing has changed yet
      drawSchedule();
    };
    const reveal = () => {
      asked = true;
      drawSchedule();
    };
    const offered = spec.schedules.filter((each) => each !== "then_add" || canRise(whole.shown()));
    redraw(varies, [name, asked, offered], () =>
      name || asked
        ? menu(
            `${spec.label}: when it changes`,
            ["", ...offered].map((each) => [each, SCHEDULES[each]]),
            name,
            choose,
          )
        : button("Not always the same?", reveal, { class: "quiet" }),
    );
  }

  function update() {
    const { answers, base, unused } = sheet.now;
    if (whole) whole.update();
    else drawParts(keysOf(spec.key, Object.keys(answers)).filter((key) => answers[key] != null));
    if (spec.schedules.length) drawSchedule();
    const changed = changedKeys(spec.key);
    const idle = unused.includes(spec.key) && !spec.key.startsWith("game.");
    element.classList.toggle("changed", changed.length > 0);
    // A condition can refuse what the answer above allows, so it is shown here too.
    const limits = endsTopic(spec) ? sheet.now.inherited.filter(({ topic }) => topic === spec.topic) : [];
    redraw(note, [changed, base.name, idle, limits], () => [
      idle && h("p", { class: "hint" }, "With your other answers, this one makes no difference."),
      changed.length > 0 && changeNote(spec, changed),
      limits.map(limitNote),
    ]);
    if (!alone) findingsAt(found, { option: spec.key });
  }

  if (whole) body.append(whole.element);
  return { spec, element, update };
}

/** The controls for one key. They are drawn again only when the answer comes from somewhere else. */
function field(key, kind, label) {
  const element = h("div");
  let shown, seen;
  const changed = (value) => sheet.answer(key, simplest((shown = value)));
  const show = (value) => keepingFocus(element, () => fill(element, scheduled(kind, label, (shown = value), changed)));
  function update() {
    // Python may tidy an answer while the rest of it is still being typed.
    if (sheet.now.own.has(key) && element.querySelector("input.number:focus")) return;
    const answer = sheet.now.answers[key] ?? null;
    // These decide which rows it has.
    const around = [
      kind.control === "quota" && bookKinds(),
      !key.startsWith("game.") && !sheet.now.answers["game.rounds"],
      sheet.opened,
    ];
    const news = seen && !same(answer, seen.answer) && !same(answer, simplest(shown));
    if (!seen || news || !same(around, seen.around)) show(answer);
    seen = { answer, around };
  }
  return { element, update, show, shown: () => shown };
}

function cardValue(spec, key) {
  const card = cardOf(key);
  const value = field(key, { ...spec.kind, bare: true }, `Value of ${cardName(card, true)}`);
  return { ...value, element: h("div", { class: "value" }, face(card), value.element) };
}

function specialBook(spec, key) {
  const name = `Book of ${key.slice(SPECIAL.length).replaceAll("_", " ")}`;
  const book = field(key, spec.kind, name);
  const remove = button("Remove", () => removeBook(key, name), { "aria-label": `Remove ${name}` });
  const heading = h("div", { class: "row" }, h("b", {}, name), remove);
  return { ...book, element: h("div", { class: "special" }, heading, book.element) };
}

const BOOK_NAMES = {
  3: "threes",
  4: "fours",
  5: "fives",
  6: "sixes",
  7: "sevens",
  8: "eights",
  9: "nines",
  10: "tens",
  "3B": "black_threes",
};

/** [key, name, a book to start from], for each rank. */
export const newSpecialBooks = (kind) =>
  kind.fields.rank.choices.map(([rank, words]) => [
    SPECIAL + (BOOK_NAMES[rank] ?? cardName(rank, true)),
    `Book of ${words}`,
    { rank, clean_only: true, bonus: 1500, counts_as: "own" },
  ]);

function addSpecialBook({ kind }) {
  const choices = newSpecialBooks(kind).map(([key, name, book]) => [{ key, book }, name]);
  const add = ({ key, book }) => !sheet.now.answers[key] && sheet.answer(key, book);
  return menu("Add a special book", [[null, "Add a special book…"], ...choices], null, (each) => each && add(each));
}

const endsTopic = (spec) => form.questions.findLast(({ common, topic }) => common && topic === spec.topic) === spec;

const limitNote = (rule) =>
  h(
    "p",
    { class: "was" },
    h("span", {}, h("b", {}, `Also, from ${sheet.now.base.name}: `), rule.words),
    button("Remove", () => removeRule(rule, false), { "aria-label": `Remove: ${rule.words}` }),
  );

function changeNote(spec, keys) {
  const { base } = sheet.now;
  const part = (key) => (key.startsWith(VALUES) ? `${cardName(cardOf(key))}, ` : "");
  const was = [...new Set(keys.map((key) => part(key) + (base.words[key] ?? "none")))].join("; ");
  return h(
    "p",
    { class: "was" },
    h("span", {}, h("b", {}, "Changed. "), `In ${base.name}: ${was}.`),
    button("Change back", () => changeBack(keys), { "aria-label": `Change back: ${spec.label}` }),
  );
}
