// One control for each kind of option. `kind` comes from the option table, by way of form.js.
import { button, capital, fill, h, keepingFocus } from "./dom.js";
import form from "./form.js";
import { menu, numberInput, radios, row, tick } from "./inputs.js";
import { SPECIAL, isSpecialBook } from "./keys.js";
import * as sheet from "./sheet.js";

export const control = (kind, label, value, changed) => CONTROLS[kind.control](kind, label, value, changed);

/** The kinds of book that the sheet has, each with its name for people. */
export function bookKinds() {
  const specials = Object.keys(sheet.now?.answers ?? {}).filter((key) => isSpecialBook(key) && sheet.now.answers[key]);
  return [...form.books, ...specials.map((key) => key.slice(SPECIAL.length))].map((kind) => [
    kind,
    kind.replaceAll("_", " "),
  ]);
}

const booksOf = (kind, name) => (form.books.includes(kind) ? `${capital(name)} books` : `Books of ${name}`);

/** For a control whose parts come and go: `parts` is given a function that changes the value and draws it again. */
export function reshaping(changed, parts) {
  const element = h("div", { class: "parts" });
  const reshape = (value) => {
    changed(value);
    keepingFocus(element, () => fill(element, parts(reshape)));
  };
  return fill(element, parts(reshape));
}

const CONTROLS = {
  /** A usual question stays short: its `rare` answers are folded away, unless one is chosen. */
  choice({ choices, rare = [] }, _, value, changed) {
    if (!rare.length || rare.includes(value)) return radios(choices, value, changed);
    const keep = (next) => changed((value = next));
    const unfold = () => keepingFocus(element, () => fill(element, radios(choices, value, keep)));
    const usual = choices.filter(([each]) => !rare.includes(each));
    const element = h(
      "div",
      { tabindex: -1 },
      radios(usual, value, keep),
      button("Something else?", unfold, { class: "quiet" }),
    );
    return element;
  },

  menu: ({ choices }, label, value, changed) => menu(label, choices, value, changed),

  number({ low, high, unit, zero, unlimited, bare }, label, value, changed) {
    let count = typeof value === "string" ? Math.max(low, 3) : value;
    const keep = (next) => changed((value = next));
    const input = () =>
      numberInput(label, count, (next) => keep((count = next)), {
        low,
        high,
        counts: `${unit}s`,
        unit: bare ? "" : `${unit}s`,
      });
    return reshaping(keep, (reshape) => [
      unlimited &&
        radios(
          [
            [true, unlimited[1]],
            [false, "a set number"],
          ],
          value === unlimited[0],
          (on) => reshape(on ? unlimited[0] : count),
        ),
      typeof value !== "string" && input(),
      typeof value !== "string" && zero && zero !== "none" && h("p", { class: "hint" }, `0 means ${zero}.`),
    ]);
  },

  /** Points that may be won or lost. A minus sign is never needed, and can only mean a loss. */
  score({ high, costs, unit = "points", words = ["costs", "earns"] }, label, value, changed) {
    let [sign, size] = [Math.sign(value) || (costs ? -1 : 1), Math.abs(value)];
    const keep = () => changed(sign * size || 0);
    const ways = [-1, 1].map((each, at) => [each, words[at]]);
    const way = menu(`${label}: ${words.join(" or ")}`, ways, sign, (next) => keep((sign = next)));
    const read = (number) => {
      if (number < 0) [sign, way.selectedIndex] = [-1, 0];
      return Math.abs(number);
    };
    const input = numberInput(label, size, (next) => keep((size = next)), { high, unit, counts: "points", read });
    return h("div", { class: "stepper" }, way, input);
  },

  members({ choices }, _, value, changed) {
    const toggle = (member) => (on) =>
      changed((value = choices.map(([each]) => each).filter((each) => (each === member ? on : value.includes(each)))));
    const ticks = choices.map(([member, words]) => tick(words, value.includes(member), toggle(member)));
    return [
      h("p", { class: "hint" }, "Tick all that apply."),
      h("div", { class: ticks.length > 6 ? "options short" : "options" }, ticks),
    ];
  },

  seatings({ choices }, label, value, changed) {
    const words = new Map(choices);
    return reshaping(
      (next) => changed((value = next)),
      (reshape) => [
        value.map((seating) =>
          row(
            words.get(seating),
            value.length > 1 &&
              button("Remove", () => reshape(value.filter((each) => each !== seating)), {
                "aria-label": `Remove ${words.get(seating)}`,
              }),
          ),
        ),
        menu(
          `${label}: add another`,
          [["", "Add another way to play…"], ...choices.filter(([each]) => !value.includes(each))],
          "",
          (seating) => seating && reshape([...value, seating]),
        ),
      ],
    );
  },

  packets(_, label, value, changed) {
    const keep = (next) => changed((value = next));
    const name = (at) => (at === 0 ? "Hand" : at === value.length - 1 ? "Foot" : ["Knee", "Second knee"][at - 1]);
    return reshaping(keep, (reshape) => [
      value.map((size, at) =>
        row(
          name(at),
          numberInput(`${label}: ${name(at)}`, size, (next) => keep(value.with(at, next)), { low: 1, counts: "cards" }),
        ),
      ),
      h(
        "p",
        { class: "actions" },
        value.length > 2 && button("No knee", () => reshape([value[0], value.at(-1)]), { class: "quiet" }),
        value.length < 4 && button("Add a knee between them", () => reshape([value[0], ...value]), { class: "quiet" }),
      ),
    ]);
  },

  quota(_, label, value, changed) {
    const keep = (kind) => (count) =>
      changed((value = Object.fromEntries(Object.entries({ ...value, [kind]: count }).filter(([, each]) => each))));
    return bookKinds().map(([kind, name]) =>
      row(
        booksOf(kind, name),
        numberInput(`${label}: ${name}`, Object.hasOwn(value, kind) ? value[kind] : 0, keep(kind), { counts: "books" }),
      ),
    );
  },

  special({ fields }, label, value, changed) {
    const keep = (field) => (next) => changed((value = { ...value, [field]: next }));
    return [
      row("Made of", new Map(fields.rank.choices).get(value.rank)),
      row("Bonus", control(fields.bonus, `${label}: bonus`, value.bonus, keep("bonus"))),
      tick("Only with no wild cards", value.clean_only, keep("clean_only")),
      h(
        "p",
        {},
        "Toward going out, it counts as ",
        menu(`${label}: counts as`, fields.counts_as.choices, value.counts_as, keep("counts_as")),
      ),
    ];
  },
};
