// Edits that say what they did, and can be taken back until the next one.
import { dismissFleeting, notify } from "./notices.js";
import * as sheet from "./sheet.js";

export function undoable(message, ...edits) {
  const before = sheet.state;
  sheet.edit(...edits);
  notify(message, { action: ["Undo", () => sheet.set(before)], fleeting: true });
}

sheet.onEdit(dismissFleeting);
