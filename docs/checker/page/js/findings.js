// The checker's findings, each shown beside the answers and examples that cause it.
import { drawn } from "./cards.js";
import * as checking from "./checking.js";
import { button, figure, h, redraw } from "./dom.js";
import { undoable } from "./notices.js";
import * as sheet from "./sheet.js";
import { showTab } from "./tabs.js";

export const SEVERITIES = [
  ["error", "problem"],
  ["warning", "warning"],
  ["open", "open question"],
];
const optionOf = (key) => key.replace(/^(values|books\.special)\..*/, "$1");

/** Those of one severity as the page shows it, or else all but the notes, the gravest first. */
export const findings = (severity) =>
  severity
    ? (checking.last.report?.findings.filter(({ shown }) => shown.severity === severity) ?? [])
    : SEVERITIES.flatMap(([each]) => findings(each));

/** A finding stands beside each cause that is the family's own, or else beside the first that it inherits. */
function placesOf({ code, options, shown }) {
  if (code === "gap") return [{ option: options[0] }];
  const own = new Set([...sheet.now.own.keys()].map(optionOf));
  const rules = sheet.now.rules.filter((rule) => shown.statements.some((each) => each.own && each.says === rule.says));
  const places = [
    ...options.filter((option) => own.has(option)).map((option) => ({ option })),
    ...rules.map(({ says }) => ({ says })),
  ];
  return places.length ? places : [{ option: options.find((option) => option !== "every_meld") ?? "" }];
}

export const findingsFor = ({ option, says }) =>
  findings().filter((finding) => placesOf(finding).some((place) => place.option === option && place.says === says));

/** Fills `element` with the findings for one place: { option }, or { says } for a rule of the family's own. */
export function findingsAt(element, place) {
  const found = findingsFor(place);
  redraw(element, found, () => found.map(draw));
  const stale = !checking.isCurrent();
  element.classList.toggle("stale", stale);
  for (const repair of element.querySelectorAll("button")) repair.setAttribute("aria-disabled", stale);
}

export function goTo(finding) {
  showTab("rules");
  const cards = [...document.querySelectorAll("#rules .finding")].filter(
    (card) => card.dataset.message === finding.message,
  );
  const card = cards.find((each) => !each.closest("details:not([open])")) ?? cards[0];
  card?.closest("details.topic")?.setAttribute("open", "");
  card?.focus({ preventScroll: true });
  const place = card?.closest(".question, .own-rule");
  (place?.offsetHeight < innerHeight - 130 ? place : card)?.scrollIntoView();
}

function draw(finding) {
  const { code, witness, shown } = finding;
  const { severity } = shown; // an open question whose usual answer breaks something is shown as a warning
  const attributes = { tabindex: -1, "data-code": code, "data-message": finding.message };
  if (severity === "open") {
    return h(
      "div",
      { class: "finding open", ...attributes },
      h("p", {}, h("b", {}, "Open question. "), shown.detail),
      shown.repairs.map((repair) => repairButton(repair, "Yes, that is how we play")),
    );
  }
  return h(
    "div",
    { class: `finding ${severity}`, ...attributes },
    h("p", { class: "title" }, `${severity === "error" ? "Problem" : "Warning"}: ${shown.title}`),
    witness && scene(witness),
    h("p", {}, shown.detail),
    witness && arithmetic(witness),
    causes(shown.statements),
    repairs(shown),
    code !== "gap" && shown.statements.some(({ own }) => own) && shown.advice && h("p", {}, shown.advice),
  );
}

function causes(statements) {
  const list = (some) =>
    h(
      "ul",
      {},
      some.map(({ says }) => h("li", {}, says)),
    );
  const [own, inherited] = [true, false].map((mine) => statements.filter((each) => each.own === mine));
  const from = `From ${sheet.now.base.name}`;
  return [
    own.length > 0 && [h("p", { class: "label" }, "You said"), list(own)],
    inherited.length > 2
      ? h("details", {}, h("summary", {}, `${from}: ${inherited.length} rules`), list(inherited))
      : inherited.length > 0 && [h("p", { class: "label" }, from), list(inherited)],
  ];
}

const scene = ({ cards, moves, position }) => [
  cards.map(({ label, groups }) =>
    h("p", { class: "shown" }, label !== "Meld" && h("span", { class: "label" }, label), drawn(groups)),
  ),
  moves.length > 0 &&
    "round" in position &&
    h("p", { class: "shown" }, h("span", { class: "label" }, "Moves"), moves.join(", ")),
];

const arithmetic = ({ sums }) => sums.length > 0 && sumsTable(sums.map(({ label, value }) => [label, value]));

export const sumsTable = (lines) =>
  h(
    "table",
    { class: "sums" },
    lines.map(([label, value]) => h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, figure(value)))),
  );

function repairs(shown) {
  const lead = shown.repairs.length > 1 ? "To mend it, choose one" : "To mend it";
  return (
    shown.repairs.length > 0 && [h("p", { class: "label" }, lead), shown.repairs.map((repair) => repairButton(repair))]
  );
}

export const editsOf = (repair) => repair.map(({ key, value }) => ({ do: "answer", key, value }));

function repairButton(repair, label) {
  const said = repair.map((each) => `${each.label}: ${each.words}`).join(". ");
  const mend = ({ currentTarget }) => {
    if (!checking.isCurrent()) return;
    const place = currentTarget.closest(".question");
    undoable(label ? "That question is settled." : `Changed. ${said}.`, ...editsOf(repair));
    // The finding is about to go, and whatever was below it would jump into view.
    place?.focus({ preventScroll: true });
    if (place?.getBoundingClientRect().top < 0) place.scrollIntoView();
  };
  return button(
    label ?? repair.map((each) => h("span", {}, h("small", {}, `${each.label} `), `Change to “${each.words}” `)),
    mend,
    { class: "repair" },
  );
}
