// Cards drawn as cards, in the rulebook's style, and a row of them to pick from.
import { button, fill, h } from "./dom.js";
import form from "./form.js";

const FACES = { JK: ["★", "Joker"], "3R": ["3", "♥"], "3B": ["3", "♠"] };
const STYLES = { JK: "hf-wild", 2: "hf-wild", "3R": "hf-red" };
const NAMES = new Map(form.cards.map(([card, ...names]) => [card, names]));

export const cardName = (card, plural) => NAMES.get(card)?.[plural ? 1 : 0] ?? card;

export function face(card) {
  const [big, small] = FACES[card] ?? [card];
  return h(
    "span",
    { class: `hf-card ${STYLES[card] ?? ""}`, "aria-hidden": "true" },
    big,
    small && h("small", {}, small),
  );
}

/** "5 kings and a joker". */
export function spoken(cards) {
  const groups = [...new Set(cards)].map((card) => {
    const count = cards.filter((each) => each === card).length;
    const name = cardName(card, count > 1);
    return `${count > 1 ? (COUNTS[count] ?? count) : /^[a8]/.test(name) ? "an" : "a"} ${name}`;
  });
  return new Intl.ListFormat("en-GB").format(groups);
}
const COUNTS = ["", "", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export const drawn = (melds) =>
  melds.map((cards) => h("span", { class: "hf-cards", role: "img", "aria-label": spoken(cards) }, cards.map(face)));

export const notation = (melds) => melds.map((cards) => cards.join(" ")).join(" / ");

/** `changed` gets a list of melds. With `several`, more than one can be made; with `single`, just one card. */
export function picker(label, changed, { several = false, single = false, start = [] } = {}) {
  let melds = start.length ? start.map((cards) => [...cards]) : [[]];
  const tray = h("div", { class: "tray", "aria-live": "polite" });
  const chosen = () => melds.filter((cards) => cards.length);
  const show = () =>
    fill(tray, chosen().length ? drawn(chosen()) : h("span", { class: "hint" }, "Tap cards to add them here."));
  const doing = (action) => () => {
    action();
    show();
    changed(chosen());
  };
  const takeBack = () => {
    melds = chosen().length ? chosen() : [[]];
    melds.at(-1).pop();
  };
  const keys = form.cards.map(([card, name]) =>
    button(
      face(card),
      doing(() => (single ? (melds = [[card]]) : melds.at(-1).push(card))),
      { "aria-label": `Add ${name}` },
    ),
  );
  const clear = doing(() => (melds = [[]]));
  show();
  return h(
    "fieldset",
    { class: "picker" },
    h("legend", {}, label),
    h("div", { class: "keys" }, keys),
    tray,
    !single &&
      h(
        "p",
        { class: "actions" },
        several &&
          button(
            "Next meld",
            doing(() => melds.push([])),
          ),
        button("Take one back", doing(takeBack)),
        button("Clear", clear),
      ),
  );
}
