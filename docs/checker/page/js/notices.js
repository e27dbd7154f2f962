// One message at a time, above the status bar, with at most one thing to do about it.
import { $, button, fill, h } from "./dom.js";

let fleeting = false;

/** An `action` is [label, function]. A `fleeting` notice goes at the next answer, as its action would then be stale. */
export function notify(text, { problem = false, action, ...options } = {}) {
  fleeting = Boolean(options.fleeting);
  const act = () => {
    dismiss();
    action[1]();
  };
  const buttons = [action && button(action[0], act), button("Close", dismiss, { class: "quiet" })];
  fill($("notice"), h("div", { class: `notice ${problem ? "error" : ""}` }, h("p", {}, text), h("p", {}, buttons)));
}

function dismiss() {
  if ($("notice").contains(document.activeElement)) $("status").focus();
  fill($("notice"));
}

export const dismissFleeting = () => fleeting && dismiss();
