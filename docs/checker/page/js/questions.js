// The "Our rules" tab: where to start, the common questions, and the rest folded by topic.
import { $, button, counted, debounced, fill, h, oneLine, redraw } from "./dom.js";
import { SEVERITIES, findingsFor } from "./findings.js";
import form from "./form.js";
import { loading } from "./python.js";
import { changedKeys, question } from "./question.js";
import { changeBase } from "./removing.js";
import * as sheet from "./sheet.js";
import { showTab } from "./tabs.js";
import { mistakeCards } from "./text.js";

const questions = form.questions.map((spec) => question(spec));
const folded = questions.filter(({ spec }) => !spec.common);
const topics = [...new Set(folded.map(({ spec }) => spec.topic))].map((title) => {
  const within = folded.filter(({ spec }) => spec.topic === title);
  const badges = h("span", { class: "badges" });
  const summary = h("summary", {}, h("span", {}, title), badges);
  return {
    within,
    badges,
    element: h(
      "details",
      { class: "topic" },
      summary,
      within.map(({ element }) => element),
    ),
  };
});

const starts = (names) => names.map((name) => h("option", { value: name }, form.starts[name].name));
const examples = Object.keys(form.starts).filter((name) => name && !form.rulebooks.includes(name));
fill(
  $("base"),
  h("optgroup", { label: "Published rulebooks" }, starts(form.rulebooks)),
  h("optgroup", { label: "Other families and clubs" }, starts(examples)),
  h("option", { value: "" }, "Nothing: ask us everything"),
);
fill(
  $("common"),
  questions.filter(({ spec }) => spec.common).map(({ element }) => element),
);
fill(
  $("topics"),
  topics.map(({ element }) => element),
);

$("base").addEventListener("change", ({ target }) => changeBase(target.value));
$("name").addEventListener("change", rename);
$("name").addEventListener("input", debounced(800, rename));

function rename() {
  const value = oneLine($("name").value);
  if ((value || form.unnamed) !== sheet.now?.name) sheet.edit({ do: "heading", key: "name", value });
}

export function update() {
  const { now, state } = sheet;
  $("form").hidden = !now;
  const mistakes = state.view?.mistakes;
  redraw($("no-form"), [Boolean(now), mistakes, loading.failed], () => (now ? mistakeCards(mistakes) : whyNoForm()));
  if (!now) return;
  if (document.activeElement !== $("name")) $("name").value = now.name;
  $("base").value = now.extends;
  for (const each of questions) each.update();
  for (const { within, badges } of topics) {
    const changes = within.filter(({ spec }) => changedKeys(spec.key).length).length;
    const found = [...new Set(within.flatMap(({ spec }) => findingsFor({ option: spec.key })))];
    const count = (severity) => found.filter(({ shown }) => shown.severity === severity).length;
    const counts = [
      ...SEVERITIES.map(([severity, noun]) => [severity, count(severity), noun]),
      ["changed", changes, "change"],
    ];
    redraw(badges, counts, () =>
      counts.map(([style, n, noun]) => n > 0 && h("span", { class: `badge ${style}` }, counted(n, noun))),
    );
  }
}

function whyNoForm() {
  const why = sheet.state.view
    ? "The text of your rules has mistakes, so the questions cannot show them yet. Nothing in it has been lost."
    : loading.failed && !loading.python
      ? "The questions cannot show these rules without the checker. You can still read and download them."
      : "Your rules will appear here as soon as the checker has read them.";
  return h(
    "div",
    { class: "finding warning" },
    h("p", {}, why),
    button("See the text", () => showTab("text")),
  );
}
