// One message at a time, above the status bar, with at most one thing to do about it.
import { $, button, fill, h } from "./dom.js";
import * as sheet from "./sheet.js";

/** An `action` is [label, function]. */
export function notify(text, { problem = false, action } = {}) {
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

/** Edits that say what they did, and can be taken back. */
export function undoable(message, ...edits) {
  const before = sheet.state;
  sheet.edit(...edits);
  notify(message, { action: ["Undo", () => sheet.set(before)] });
}

sheet.onEdit(dismiss); // an Undo that outlived the next answer would undo that too
