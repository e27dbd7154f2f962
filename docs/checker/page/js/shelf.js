// The list of earlier sheets, each of which can be opened again or deleted.
import { $, button, counted, figure, h, redraw } from "./dom.js";
import { reopen } from "./files.js";
import { specOf } from "./keys.js";
import { outlook } from "./pending.js";
import * as sheet from "./sheet.js";

const MOST_TOLD = 3;

/** What tells one shelved sheet from another of the same name. */
function gist(state) {
  const now = outlook(state);
  if (!now) return "Not yet read.";
  const answers = [...now.own].map(([key, value]) => {
    const label = specOf(key)?.label;
    return typeof value === "number" ? `${label}: ${figure(value)}` : label;
  });
  const rules = now.rules.map(({ words, says }) => `“${(words ?? says).slice(0, 60).replace(/\.$/, "")}”`);
  const own = [...new Set([...answers, ...rules])];
  const from = now.extends ? [`From ${now.base.name}`] : [];
  const more = own.length > MOST_TOLD ? [`and ${counted(own.length - MOST_TOLD, "more rule")}`] : [];
  return `${[...from, ...own.slice(-MOST_TOLD), ...more].join("; ")}.`;
}

function item(entry) {
  const date = new Date(entry.date).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
  const discard = () => confirm(`Delete “${entry.name}” for good?`) && sheet.discard(entry);
  const [name, when] = [h("b", {}, String(entry.name)), h("small", {}, `Put aside ${date}`)];
  return h(
    "li",
    { class: "row question" },
    h("span", { class: "name" }, name, h("br"), gist(entry.state), h("br"), when),
    h(
      "span",
      { class: "actions" },
      button("Open", () => reopen(entry), { "aria-label": `Open ${entry.name}` }),
      button("Delete", discard, { class: "quiet", "aria-label": `Delete ${entry.name}` }),
    ),
  );
}

export function update() {
  const shelf = sheet.shelf();
  const dates = shelf.map(({ date }) => date);
  $("shelf-section").hidden = !shelf.length;
  redraw($("shelf"), dates, () => shelf.map(item));
}
