// The checker's findings, each shown beside the answers and examples that cause it.
import { drawn, notation } from "./cards.js";
import * as checking from "./checking.js";
import { $, button, counted, figure, h, redraw, tableRow } from "./dom.js";
import { specOf } from "./keys.js";
import { inPlain } from "./notation.js";
import { undoable } from "./notices.js";
import { removeRule } from "./removing.js";
import * as sheet from "./sheet.js";
import { isShowing, showTab } from "./tabs.js";

export const SEVERITIES = [
  ["error", "problem"],
  ["warning", "warning"],
  ["open", "open question"],
];

/** Those of one severity as the page shows it, or else all but the notes, the gravest first. */
export const findings = (severity) =>
  severity
    ? (checking.last.report?.findings.filter((each) => each.shown.severity === severity) ?? [])
    : SEVERITIES.flatMap(([each]) => findings(each));

/** A finding stands beside each cause that is the family's own, or else beside the first that it inherits. */
function placesOf({ code, options, shown }) {
  if (code === "gap") return [{ option: options[0] }];
  const asked = options.filter(specOf);
  const own = new Set([...sheet.now.own.keys()].map((key) => specOf(key).key));
  const rules = sheet.now.rules.filter((rule) => shown.statements.some((each) => each.own && each.says === rule.says));
  const places = [
    ...options.filter((option) => own.has(option)).map((option) => ({ option })),
    ...rules.map(({ says }) => ({ says })),
  ];
  return places.length ? places : [{ option: asked[0] ?? "" }];
}

export const findingsFor = ({ option, says }) =>
  findings().filter((finding) => placesOf(finding).some((place) => place.option === option && place.says === says));

/** Fills `element` with the findings for one place: { option }, or { says } for a rule of the family's own. */
export const findingsAt = (element, place) => showFindings(element, findingsFor(place));

export function showFindings(element, found) {
  redraw(element, found, () => found.map(draw));
  const stale = !checking.isCurrent();
  element.classList.toggle("stale", stale);
  for (const repair of element.querySelectorAll("button")) repair.setAttribute("aria-disabled", stale);
}

/** States what is played anyway, for these open questions. */
export const asUsual = (gaps) => ({ do: "usual", options: gaps.map((gap) => gap.options[0]) });
export const playAsUsual = (gaps) => undoable(`${counted(gaps.length, "question")} settled.`, asUsual(gaps));

export function goTo(finding) {
  const tab = isShowing("paste") && sheet.state.source ? "paste" : "rules";
  showTab(tab);
  const cards = [...document.querySelectorAll(`#${tab} .finding`)].filter(
    (card) => card.dataset.message === finding.message,
  );
  const card = cards.find((each) => !each.closest("details:not([open])")) ?? cards[0] ?? $("interview");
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
      h("p", {}, h("b", {}, "Open question. "), inPlain(shown.detail)),
      shown.repairs.map((repair) => repairButton(repair, "Yes, that is how we play")),
    );
  }
  return h(
    "div",
    { class: `finding ${severity}`, ...attributes },
    h("p", { class: "title" }, severity === "error" ? "Problem: " : "Warning: ", inPlain(shown.title)),
    witness && scene(witness, shown.detail),
    h("p", {}, inPlain(shown.detail)),
    witness && arithmetic(witness),
    code === "conflict" ? shown.statements.map((each) => side(each, shown)) : causes(shown.statements, code),
    repairs(shown.repairs.filter((_, at) => !shown.statements.some(({ wins }) => wins === at))),
    code !== "gap" && shown.statements.some(({ own }) => own) && shown.advice && h("p", {}, inPlain(shown.advice)),
  );
}

/** One of two sentences that disagree, with the button that keeps it. */
const side = ({ words, own, readings, wins }, { repairs }) =>
  h(
    "div",
    { class: "side" },
    h("p", { class: "label" }, own ? "You said" : `From ${sheet.now.base.name}`),
    h("blockquote", {}, words),
    readings.map((reading) => h("p", { class: "reading" }, reading)),
    wins != null && repairButton(repairs[wins], "We play this one", { "aria-label": `We play this one: ${words}` }),
  );

function causes(statements, code) {
  // An answer is changed by a repair. Anything else can only be removed.
  const removable = ({ kind, own, says, words }) =>
    kind === "condition" || (own && (kind || code === "dead-rule") && says === words);
  const cause = (rule) =>
    h(
      "li",
      {},
      rule.words,
      removable(rule) && [
        " ",
        button("Remove it", () => checking.isCurrent() && removeRule(rule, rule.own), {
          class: "quiet",
          "aria-label": `Remove it: ${rule.words}`,
        }),
      ],
    );
  const list = (some) => h("ul", {}, some.map(cause));
  const [own, inherited] = [true, false].map((mine) => statements.filter((each) => each.own === mine));
  const from = `From ${sheet.now.base.name}`;
  return [
    own.length > 0 && [h("p", { class: "label" }, "You said"), list(own)],
    inherited.length > 2 && !inherited.some(removable)
      ? h("details", {}, h("summary", {}, `${from}: ${inherited.length} rules`), list(inherited))
      : inherited.length > 0 && [h("p", { class: "label" }, from), list(inherited)],
  ];
}

/** Cards that the `detail` draws are not drawn twice. */
const scene = ({ cards, moves, position }, detail) => [
  cards
    .filter(({ groups }) => !detail.includes(notation(groups)) || groups.flat().length < 2)
    .map(({ label, groups }) =>
      h("p", { class: "shown" }, label !== "Meld" && h("span", { class: "label" }, label), drawn(groups)),
    ),
  moves.length > 0 &&
    "round" in position &&
    h("p", { class: "shown" }, h("span", { class: "label" }, "Moves"), inPlain(moves.join(", "))),
];

const arithmetic = ({ sums }) => sums.length > 0 && sumsTable(sums);

const sumsTable = (lines) =>
  h(
    "table",
    { class: "sums" },
    lines.map(({ label, value }) => tableRow(label, figure(value))),
  );

const repairs = (some) =>
  some.length > 0 && [
    h("p", { class: "label" }, some.length > 1 ? "To mend it, choose one" : "To mend it"),
    some.map((repair) => repairButton(repair)),
  ];

const editsOf = (repair) => repair.map(({ key, value }) => ({ do: "answer", key, value }));

function repairButton(repair, label, attributes) {
  const said = repair.map((each) => `${each.label}: ${each.words}`).join(". ");
  const mend = ({ currentTarget }) => {
    if (!checking.isCurrent()) return;
    const place = currentTarget.closest(".question");
    undoable(`${label ? "Settled" : "Changed"}. ${said}.`, ...editsOf(repair));
    // The finding is about to go, and whatever was below it would jump into view.
    place?.focus({ preventScroll: true });
    if (place?.getBoundingClientRect().top < 0) place.scrollIntoView();
  };
  return button(
    label ?? repair.map((each) => h("span", {}, h("small", {}, `${each.label} `), `Change to “${each.words}” `)),
    mend,
    { class: "repair", ...attributes },
  );
}
