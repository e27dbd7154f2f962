// The plain inputs that controls are made of. Each calls `changed` only with a value that is fit to use.
import { button, capital, debounced, figure, h, same } from "./dom.js";
import { steadily } from "./steady.js";

let lastId = 0;
const newId = () => `field-${++lastId}`;

/** The first answer that was typed and could not be read. */
export const unreadAnswer = () => document.querySelector(".answer [aria-invalid=true]");

/** "1,500", "60 points" or "2 cards"; otherwise NaN. "1.000" and "2k" could be misread. */
function wholeNumber(typed, unit) {
  const [, sign, digits, word] = typed.toLowerCase().match(/^([-+−–]?) ?(\d{1,3}(?:,\d{3})+|\d+) *([a-z ]*)\.?$/) ?? [];
  const units = [unit, ...unit.split(" ").map((each) => `${each}s`), ...(unit === "points" ? ["pts"] : [])];
  const fits = digits && (!word || units.some((each) => each.startsWith(word)));
  return fits ? (sign && sign !== "+" ? -1 : 1) * digits.replaceAll(",", "") : NaN;
}

/** A whole number. A small one gets buttons too. */
export function numberInput(label, value, changed, options = {}) {
  const { low = 0, high = 100, unit = "", counts = unit, steps = high <= 100, read = (number) => number } = options;
  const complaint = h("span", { class: "complaint", role: "alert", id: newId() });
  const input = h("input", {
    type: "text",
    inputmode: low < 0 ? null : "numeric", // a phone's number pad has no minus sign
    autocomplete: "off",
    class: high <= 100 ? "number" : "number wide",
    "aria-label": label,
    "aria-describedby": complaint.id,
  });
  input.value = value ?? "";
  let retyped = false; // the same number, typed again, is still an answer
  const take = (finished) => {
    const typed = input.value.trim();
    if (!input.isConnected || (!typed && value != null && !finished)) return;
    const number = read(wholeNumber(typed, counts));
    const fit = low <= number && number <= high;
    const unfit = !fit && (typed !== "" || value != null);
    steadily(
      () => (complaint.textContent = unfit ? `Type a whole number from ${figure(low)} to ${figure(high)}.` : ""),
    );
    input.setAttribute("aria-invalid", unfit);
    if (fit && (number !== value || retyped)) changed((value = number));
    retyped = false;
  };
  input.addEventListener("change", () => take(true));
  input.addEventListener("input", () => (retyped = true));
  input.addEventListener("input", debounced(800, take));
  const step = (sign, by, word) =>
    steps &&
    button(
      sign,
      () => {
        input.value = Math.min(high, Math.max(low, (value ?? low - by) + by));
        take(true);
      },
      { class: "step", "aria-label": `${label}: ${word}` },
    );
  return h(
    "span",
    { class: "stepper" },
    step("−", -1, "one fewer"),
    input,
    step("+", 1, "one more"),
    unit && h("span", { class: "unit" }, unit),
    complaint,
  );
}

export function tick(label, checked, changed) {
  const box = h("input", { type: "checkbox", checked: Boolean(checked), onchange: () => changed(box.checked) });
  return h("label", { class: "option" }, box, h("span", {}, capital(label)));
}

/** `choices` are [value, words] pairs, here and in `menu`. */
export function radios(choices, value, changed) {
  const name = newId();
  const options = choices.map(([each, words]) =>
    h(
      "label",
      { class: "option" },
      h("input", { type: "radio", name, checked: each === value, onchange: () => changed(each) }),
      h("span", {}, capital(words)),
    ),
  );
  return h("div", { class: choices.every(([, words]) => words.length < 13) ? "options short" : "options" }, options);
}

export function menu(label, choices, value, changed) {
  const options = choices.map(([each, words]) => h("option", { selected: same(each, value) }, capital(words)));
  const onchange = ({ target }) => changed(choices[target.selectedIndex][0]);
  return h("select", { "aria-label": label, onchange }, options);
}

/** A name at the left, and its input at the right. */
export const row = (name, ...input) => h("div", { class: "row" }, h("span", { class: "name" }, name), input);
