// Starts the page. Each part has an `update`, which draws what has changed in the sheet, the loading or the findings.
import { onChecked } from "./checking.js";
import * as differences from "./differences.js";
import { $ } from "./dom.js";
import * as files from "./files.js";
import * as ownRules from "./own-rules.js";
import * as printing from "./printing.js";
import * as prose from "./prose.js";
import * as python from "./python.js";
import * as questions from "./questions.js";
import * as sheet from "./sheet.js";
import * as shelf from "./shelf.js";
import * as status from "./status.js";
import { steadily } from "./steady.js";
import { onTab, showTab } from "./tabs.js";
import * as text from "./text.js";

function update() {
  const parts = [prose, questions, ownRules, differences, printing, shelf, text, status];
  steadily(() => parts.forEach((part) => part.update()));
}

for (const on of [sheet.onChange, onChecked, onTab, python.onLoading]) on(update);
// An answer that cannot be read changes nothing in the sheet, but holds the verdict back.
new MutationObserver(status.update).observe($("main"), {
  subtree: true,
  childList: true,
  attributeFilter: ["aria-invalid"],
});
python.onProgress(status.update);
python.start();
if (!sheet.state.source && !sheet.isFresh()) showTab("rules", { focus: false });
$("needs-script").remove();
files.openLink();
