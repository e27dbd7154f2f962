// Draws the fields that Python describes: { key, label, control, usual, choices }.
import { picker } from "../../checker/js/cards.js";
import { button, h, labelled } from "../../checker/js/dom.js";
import { radios, row, tick } from "../../checker/js/inputs.js";

const MOST = 99;

function counter({ label }, value, changed, least) {
  const shown = h("output", {}, String(value ?? "?"));
  const step = (sign, by, words) => {
    const stepped = () => {
      value = Math.min(MOST, Math.max(least, value === null ? least : value + by));
      shown.textContent = value;
      changed(value);
    };
    return button(sign, stepped, { "aria-label": `${label}: ${words}` });
  };
  return row(label, h("span", { class: "counter" }, step("−", -1, "one fewer"), shown, step("+", 1, "one more")));
}

const oneRow = (label, cards, changed, options) =>
  picker(label, (melds) => changed(melds.flat()), { start: cards.length ? [cards] : [], ...options });

/** A phone's number pad has no plus sign, so there is a button for one. */
function sum({ label }, { typed = "", cards = [] }, changed) {
  const input = h("input", { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: 200, value: typed });
  const tell = () => changed({ typed: input.value, cards });
  const plus = () => {
    input.value = input.value.replace(/(\d)\s*$/, "$1+");
    input.focus();
    tell();
  };
  input.addEventListener("input", tell);
  const tapped = oneRow(label, cards, (next) => {
    cards = next;
    tell();
  });
  return h(
    "div",
    { class: "sum" },
    h(
      "div",
      {},
      labelled(label, input),
      button("+", plus, {
        class: "plus",
        "aria-label": `${label}: plus`,
        onmousedown: (press) => press.preventDefault(),
      }),
    ),
    h("details", { open: cards.length > 0 }, h("summary", {}, "Tap the cards, and we add them"), tapped),
  );
}

const CONTROLS = {
  card: ({ label }, cards, changed) => oneRow(label, cards, changed, { single: true }),
  cards: ({ label }, cards, changed) => oneRow(label, cards, changed),
  melds: ({ label }, start, changed) => picker(label, changed, { several: true, start }),
  choice: ({ label, choices }, value, changed) =>
    h("fieldset", {}, h("legend", {}, label), radios(choices, value, changed)),
  flag: ({ label }, value, changed) => h("div", {}, tick(label, value, changed)),
  count: (...given) => counter(...given, 0),
  ordinal: (...given) => counter(...given, 1),
  sum,
};

/** A list that only grows, so that nothing moves under a thumb. `changed` gets a key and its value. */
export function fieldList(changed, foldAway = ["melds"]) {
  const element = h("div", { class: "fields" });
  const keys = new Set();
  function add(fields, values) {
    for (const field of fields.filter(({ key }) => !keys.has(key))) {
      keys.add(field.key);
      const value = values[field.key] ?? field.usual;
      const control = CONTROLS[field.control](field, value, (next) => changed(field.key, next));
      const folded = foldAway.includes(field.control);
      element.append(
        folded ? h("details", { open: value.length > 0 }, h("summary", {}, field.label), control) : control,
      );
    }
  }
  return { element, add };
}
