// The page's tabs, which work with the arrow keys.
import { $ } from "./dom.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const listeners = [];

export const onTab = (listener) => listeners.push(listener);
export const isShowing = (name) => !$(name).hidden;

export function showTab(name, { focus = true } = {}) {
  if (isShowing(name)) return;
  for (const tab of tabs) {
    const panel = $(tab.getAttribute("aria-controls"));
    panel.hidden = panel.id !== name;
    tab.setAttribute("aria-selected", !panel.hidden);
    tab.tabIndex = panel.hidden ? -1 : 0;
  }
  if (focus) $(`tab-${name}`).focus();
  for (const listener of listeners) listener();
}

tabs.forEach((tab, at) => {
  tab.addEventListener("click", () => showTab(tab.getAttribute("aria-controls")));
  tab.addEventListener("keydown", (event) => {
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tabs.at(next).click();
  });
});

for (const each of document.querySelectorAll("[data-shows]"))
  each.addEventListener("click", () => showTab(each.dataset.shows));
