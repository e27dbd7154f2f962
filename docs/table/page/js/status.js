// What is said apart from the play: the bar at the foot of the screen, troubles at the top, and whether it works offline.
import { $, button, h, redraw } from "../../checker/js/dom.js";
import { loading, start } from "../../checker/js/python.js";
import * as rules from "./rules.js";
import * as store from "./store.js";

export const finding = (tone, ...children) => h("div", { class: `finding ${tone}` }, children);
export const paragraph = (words) => h("p", {}, words);
export const doubts = (reasons, lead) =>
  reasons.length > 0 && finding("warning", h("p", { class: "title" }, lead), reasons.map(paragraph));

/** `bar` is { tone, headline, words, action: [label, onclick, disabled], stale }, or nothing. */
export function update(bar) {
  const troubles = [store.trouble(), rules.trouble()].filter(Boolean);
  redraw($("troubles"), troubles, () => troubles.map((words) => finding("warning", paragraph(words))));

  const { tone, headline, words, action, stale } = (bar = whileLoading() ?? bar) ?? {};
  $("bar").hidden = !bar;
  $("bar").className = tone ?? "";
  $("bar").setAttribute("aria-busy", Boolean(stale));
  redraw($("bar-words"), [headline, words], () => [headline && h("b", {}, headline), " ", words]);
  const [label, onclick, disabled] = action ?? [];
  redraw($("bar-action"), [label, disabled], () => label && button(label, onclick, { class: "main", disabled }));
}

function whileLoading() {
  if (loading.failed)
    return {
      tone: "error",
      words: `The referee could not start: ${loading.failed}.`,
      action: ["Try again", () => start()],
    };
  if (loading.python) return null;
  const tenths = loading.total ? Math.floor((10 * loading.loaded) / loading.total) : 0;
  return { words: `Getting ready…${tenths && tenths < 10 ? ` ${tenths * 10}%` : ""}` };
}

$("offline").textContent = "This page is not yet kept for use without a network.";
navigator.serviceWorker?.ready.then(() => ($("offline").textContent = "This page now works without a network."));
