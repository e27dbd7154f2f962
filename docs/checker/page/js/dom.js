// Builds elements. A string only ever becomes a text node, so nothing from a sheet is read as HTML.
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child instanceof Node || isWords(child)));
  return element;
}

const isWords = (child) => typeof child === "string" && child !== "";
const drawn = new WeakMap();

/** Fills an element only when `data` has changed, so that focus and screen readers are left in peace. */
export function redraw(element, data, children) {
  if (drawn.has(element) && same(drawn.get(element), data)) return;
  drawn.set(element, data);
  keepingFocus(element, () => fill(element, children()));
}

/** If the focus is inside, it stays at the same place, or else on the nearest thing around that can take it. */
export function keepingFocus(element, change) {
  const focusable = () => [...element.querySelectorAll("button, input, select, a, summary")];
  const place = focusable().indexOf(document.activeElement);
  change();
  if (place < 0 || element.contains(document.activeElement)) return;
  (focusable()[place] ?? element.closest("[tabindex]"))?.focus({ preventScroll: true });
}

export const $ = (id) => document.getElementById(id);
export const button = (label, onclick, attributes) => h("button", { type: "button", onclick, ...attributes }, label);
export const labelled = (text, control) => h("label", { class: "field" }, h("span", {}, text), control);
export const tableRow = (name, ...cells) =>
  h("tr", {}, [h("th", { scope: "row" }, name), cells.map((cell) => h("td", {}, cell))]);

const inOrder = (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value);
export const same = (one, other) => JSON.stringify(one ?? null, inOrder) === JSON.stringify(other ?? null, inOrder);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const oneLine = (text) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
export const figure = (number) => number.toLocaleString("en-US").replace("-", "−");
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

export function debounced(wait, action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  };
}

export function saveAs(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
