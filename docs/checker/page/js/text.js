// The "Text" tab: the same sheet as its file has it, and the mistakes in it.
import { $, button, h, redraw } from "./dom.js";
import * as sheet from "./sheet.js";
import { isShowing, showTab } from "./tabs.js";

const area = $("sheet-text");
area.addEventListener("input", () => sheet.set(sheet.retyped(area.value)));

function select(line) {
  showTab("text");
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(start, start);
  area.focus(); // scrolls to the caret, but not to a selection
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

export function update() {
  if (!isShowing("text")) return;
  const text = sheet.text().replace(/\r\n?/g, "\n");
  if (area.value !== text) area.value = text;
  const mistakes = sheet.state.view?.mistakes;
  $("mistakes").classList.toggle("stale", !mistakes);
  if (!mistakes) return;
  area.setAttribute("aria-invalid", mistakes.length > 0);
  redraw($("mistakes"), mistakes, () => mistakeCards(mistakes));
}

export const mistakeCards = (mistakes) =>
  mistakes.map(({ line, message, text }) =>
    h(
      "div",
      { class: "finding error" },
      h("p", {}, message),
      text && h("pre", {}, text),
      line && button(`Go to line ${line}`, () => select(line)),
    ),
  );
