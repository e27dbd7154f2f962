// The bar that is always in sight, with the loading or the verdict, and the list of everything found.
import * as checking from "./checking.js";
import { $, button, counted, h, redraw } from "./dom.js";
import { download } from "./files.js";
import { SEVERITIES, findings, goTo, playAsUsual } from "./findings.js";
import { unreadAnswer } from "./inputs.js";
import { inPlain } from "./notation.js";
import { loading, start } from "./python.js";
import * as sheet from "./sheet.js";
import { isSaved } from "./storage.js";
import { isShowing, showTab } from "./tabs.js";

const GAPS_LISTED = 5;
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** [state, sentence, buttons]. The state is also the bar's style. */
function standing() {
  const mistakes = sheet.state.view?.mistakes ?? [];
  if (unreadAnswer())
    return ["unread", "An answer could not be read, so nothing is checked.", [["Show me", goToUnread]]];
  if (loading.failed) {
    const actions = [
      ["Try again", () => start()],
      ["Download", download],
    ];
    return ["failed", "The checker could not load. Your answers are kept, but not checked.", actions];
  }
  if (mistakes.length)
    return ["unreadable", `The text has ${counted(mistakes.length, "mistake")}.`, [["Show me", () => showTab("text")]]];
  if (!loading.solver) {
    const fetching = !loading.total || loading.loaded < loading.total;
    return ["loading", `${fetching ? "Fetching" : "Starting"} the checker.${sheet.now ? " You can begin now." : ""}`];
  }
  if (!checking.isCurrent()) return ["checking", "Checking your rules…"];
  const { report, fault } = checking.last;
  if (fault) return ["failed", `These rules were not checked. ${fault}`];
  if (isShowing("paste") && sheet.isFresh()) return ["ready", "Ready for your rules."];
  // Open questions can wait while there is a problem, and the bar must stay small on a phone.
  const counts = SEVERITIES.filter(([severity]) => severity !== "open" || !findings("error").length)
    .map(([severity, noun]) => [findings(severity).length, noun])
    .filter(([count]) => count);
  const found = counts.map((count) => counted(...count)).join(", ");
  const unchecked = findings("note").length;
  if (!found && !unchecked && report.verdict === "consistent") return ["consistent", "Your rules work together."];
  const lead = {
    contradictory: "Found ",
    undecided: "Not everything could be checked. ",
    consistent: "No contradictions. ",
  };
  const state = report.verdict === "consistent" && findings("warning").length ? "warned" : report.verdict;
  const inWords = unchecked ? `${counted(unchecked, "rule")} in words not checked.` : "";
  const sentence = lead[report.verdict] + (found && `${found}. `) + inWords;
  return [state, sentence.trim(), found && [["Show me", () => goTo(findings()[0])]]];
}

function goToUnread() {
  showTab(unreadAnswer().closest("[role=tabpanel]").id);
  unreadAnswer().closest("details")?.setAttribute("open", "");
  unreadAnswer().focus();
}

export function update() {
  const [state, sentence, actions] = standing();
  $("status").dataset.state = state;
  redraw($("verdict"), sentence, () => sentence);
  redraw($("status-actions"), [state, Boolean(actions)], () =>
    (actions || []).map(([label, action]) => button(label, action)),
  );

  const { loaded, total } = loading;
  $("progress").hidden = state !== "loading";
  const bar = $("progress").querySelector("progress");
  if (loaded < total) Object.assign(bar, { max: total, value: loaded });
  else bar.removeAttribute("value"); // starting takes a time that cannot be measured
  $("bytes").textContent = total ? `${megabytes(loaded)} of ${megabytes(total)} MB` : "";

  $("unsaved").hidden = isSaved("sheet") && isSaved("shelf");
  const { report } = checking.last;
  const shown = report && sheet.now && !loading.failed;
  $("summary").classList.toggle("stale", Boolean(shown) && (!checking.isCurrent() || state === "unread"));
  redraw($("summary"), [shown && report, loading.failed], () =>
    shown
      ? summary(report)
      : h(
          "p",
          { class: "hint" },
          loading.failed ? `The checker could not load: ${loading.failed}.` : "Nothing has been checked yet.",
        ),
  );
}

function summary(report) {
  const gaps = findings("open");
  const entry = (finding) =>
    h(
      "li",
      { class: finding.shown.severity },
      button(inPlain(finding.shown.title), () => goTo(finding), { class: "quiet" }),
    );
  const list = (title, some, most) =>
    some.length > 0 && [h("h3", {}, title), h("ul", {}, some.slice(0, most).map(entry))];
  const unchecked = findings("note").length;
  return [
    report.verdict === "consistent" && h("p", { class: "fine" }, "✓ No contradictions."),
    list("Problems", findings("error")),
    list("Warnings", findings("warning")),
    list("Open questions", gaps, GAPS_LISTED),
    gaps.length > GAPS_LISTED && h("p", {}, `And ${gaps.length - GAPS_LISTED} more, marked among the questions.`),
    gaps.length > 1 &&
      h(
        "p",
        {},
        button(`Take the usual answer to all ${gaps.length}`, () => playAsUsual(gaps)),
      ),
    report.shown.undecided.map((question) => h("p", {}, inPlain(`The checker could not decide ${question}.`))),
    h(
      "p",
      { class: "hint" },
      report.shown.checked,
      unchecked > 0 && ` Not checked: ${counted(unchecked, "rule")} in words alone.`,
    ),
  ];
}
