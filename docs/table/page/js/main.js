// Starts the page. Each part has an `update`, which draws what has changed in the store or in Python's loading.
import { $ } from "../../checker/js/dom.js";
import * as python from "../../checker/js/python.js";
import * as mayI from "./may-i.js";
import * as pad from "./pad.js";
import * as rules from "./rules.js";
import * as status from "./status.js";
import * as store from "./store.js";

const PARTS = { "may-i": mayI, pad };

function update() {
  const shown = rules.update() && (location.hash === "#pad" ? "pad" : "may-i");
  for (const name of Object.keys(PARTS)) {
    $(name).hidden = name !== shown;
    $(`to-${name}`).setAttribute("aria-pressed", name === shown);
  }
  status.update(PARTS[shown]?.update());
}

for (const name of Object.keys(PARTS)) {
  $(`to-${name}`).addEventListener("click", () => {
    history.replaceState(null, "", location.pathname + (name === "pad" ? "#pad" : "")); // so that a reload stays there
    update();
  });
}

python.start({ bridge: "table.bridge", solver: false });
python.onLoading(update);
python.onProgress(() => status.update());
addEventListener("hashchange", () => rules.followAddress().then(update));
await rules.followAddress();
store.onChange(update);
$("needs-script").remove();
update();
