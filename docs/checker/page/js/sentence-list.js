// Their text, with each sentence beside its reading, to confirm or correct.
import { correction } from "./correction.js";
import { $, button, h, redraw } from "./dom.js";
import { inPlain } from "./notation.js";
import { confirm, sentences } from "./sentences.js";
import * as sheet from "./sheet.js";

const NOTES = {
  unsure: "We are not sure what this means.",
  unread: "Not understood. It is printed as you wrote it, but not checked.",
  kept: "Printed as you wrote it, but not checked.",
  repeats: "This says the same as another of your sentences.",
  dropped: "Set aside for another of your answers.",
};
let correcting = null; // the place of the one sentence whose correction is open
let drawnFor;

const readings = ({ named, pending }) =>
  pending ? ["…"] : named.flatMap(({ parts }) => parts.map(({ words }) => words));

function row(sentence, list) {
  const { id, text, heading, status, confirmed } = sentence;
  const toggle = (place) => () => {
    correcting = place;
    update();
    $(list).querySelector(`[data-id="${id}"]`)?.focus({ preventScroll: true });
  };
  const act = (label, action, style) => button(label, action, { class: style, "aria-label": `${label}: ${text}` });
  const correct = (label, style) => act(label, toggle(`${list} ${id}`), style);
  if (correcting === `${list} ${id}`) return [h("blockquote", {}, text), correction(sentence, toggle(null))];
  if (status === "no-rule")
    return heading ? h("h3", {}, text) : h("blockquote", {}, text, " ", correct("Make it a rule", "quiet"));
  return [
    h("blockquote", {}, text),
    h(
      "div",
      {},
      status === "read"
        ? readings(sentence).map((words) => h("p", { class: "reading" }, inPlain(words)))
        : h("p", { class: "hint" }, NOTES[status]),
      h(
        "p",
        { class: "actions" },
        confirmed
          ? [h("span", { class: "confirmed" }, "Confirmed"), correct("Change", "quiet")]
          : status === "read"
            ? [act("Right", () => confirm(sentence)), correct("Not right")]
            : correct("Say what it means", !["unsure", "unread"].includes(status) && "quiet"),
      ),
    ),
  ];
}

/** Each row is drawn by itself, so that an open correction outlasts news of the others. */
function draw(list, some) {
  const ids = some.map(({ id }) => id);
  redraw($(list), [ids, sheet.opened], () => ids.map((id) => h("li", { "data-id": id, tabindex: -1 })));
  some.forEach((sentence, at) => {
    const [element, open] = [$(list).children[at], correcting === `${list} ${sentence.id}`];
    const { text, status, confirmed } = sentence;
    element.className = `sentence ${open ? "open-for-correction" : status}`;
    redraw(element, open || [text, status, confirmed, status === "read" && readings(sentence)], () =>
      row(sentence, list),
    );
  });
}

export function update() {
  if (drawnFor !== sheet.opened) [drawnFor, correcting] = [sheet.opened, null];
  const all = sentences();
  const unread = all.filter(({ status }) => status === "unread");
  $("unread").hidden = !unread.length;
  $("unread").firstElementChild.textContent = `What we did not understand (${unread.length})`;
  draw("unread-list", unread);
  draw("sentences", all);
}
