// The family's examples, conditions and rules in words alone: the list of them, and a form to add one.
import { drawn, notation, picker, spoken } from "./cards.js";
import { bookKinds } from "./controls.js";
import { $, button, capital, counted, fill, h, labelled, oneLine, redraw } from "./dom.js";
import { findingsAt } from "./findings.js";
import form from "./form.js";
import { menu, numberInput, radios, row } from "./inputs.js";
import * as limits from "./limits.js";
import { removeRule } from "./removing.js";
import * as sheet from "./sheet.js";
import { onTab } from "./tabs.js";

const TAGS = { example: "Example", condition: "A limit", text: "Printed, but not checked", aside: "Set aside" };
const OWN_WORDS = "A rule in our own words";
let finish = () => {}; // keeps what has been put into the open form

// Each gives its inputs, and a function that makes the rule from them or says what is missing.
const KINDS = {
  "An example of a meld"() {
    let melds = [];
    let claim = { legal: true };
    const books = bookKinds().map(([book, name]) => [
      { book },
      form.books.includes(book) ? `a ${name} book` : `a book of ${name}`,
    ]);
    const claims = [[claim, "a legal meld"], [{ legal: false }, "not a legal meld"], ...books];
    const inputs = [
      picker("The cards", (next) => (melds = next)),
      labelled(
        "In our game, this is",
        menu(null, claims, claim, (next) => (claim = next)),
      ),
    ];
    const says = () => `${capital(spoken(melds[0]))}: ${claims.find(([each]) => each === claim)[1]}.`;
    return [
      inputs,
      () => (melds.length ? { says: says(), example: { meld: notation(melds), ...claim } } : "Pick the cards first."),
    ];
  },

  "An example of an opening"() {
    let [melds, round, legal] = [[], 1, true];
    const inputs = [
      picker("The melds laid down", (next) => (melds = next), { several: true }),
      row(
        "In round",
        numberInput("Round of the opening", round, (next) => (round = next), { low: 1 }),
      ),
      radios(
        [
          [true, "this is enough to open"],
          [false, "this is not enough"],
        ],
        legal,
        (next) => (legal = next),
      ),
    ];
    const says = () =>
      `${capital(melds.map(spoken).join(", with "))}: ${legal ? "" : "not "}enough to open in round ${round}.`;
    return [
      inputs,
      () =>
        melds.length ? { says: says(), example: { opening: notation(melds), round, legal } } : "Pick the cards first.",
    ];
  },

  "A limit, such as no wild cards on 7s": limits.compose,

  [OWN_WORDS](old) {
    const words = h("textarea", { rows: 3, maxlength: 2000, placeholder: "The youngest player deals." });
    words.value = old?.says ?? "";
    const says = () => oneLine(words.value);
    const inputs = [
      labelled("Your rule", words),
      h("p", { class: "hint" }, "It goes in your rulebook, but the checker cannot read it."),
    ];
    return [inputs, () => (says() ? { says: says() } : "Write the rule first.")];
  },
};

function offer(focus) {
  finish = () => {};
  fill(
    $("add-rule"),
    h(
      "p",
      { class: "actions" },
      Object.keys(KINDS).map((title) => button(`+ ${title}`, () => compose(title))),
    ),
  );
  focus?.focus();
}

/** With an `old` rule, that one is reworded. */
function compose(title, old) {
  finish();
  const [inputs, make] = KINDS[title](old);
  const complaint = h("p", { class: "complaint", role: "alert" });
  const keep = () => {
    const rule = box.querySelector("[aria-invalid=true]") ? "Mend the number first." : make();
    if (typeof rule === "string") return rule;
    const isNew = rule.says !== old?.says;
    if (isNew && sheet.now?.rules.some(({ says }) => says === rule.says)) return "You have that one already.";
    offer();
    if (isNew)
      sheet.edit(old ? { do: "reword", says: old.says, means: old.meaning, to: rule.says } : { do: "add", rule });
  };
  const add = () => {
    const fault = keep();
    if (fault) fill(complaint, fault);
    else (old ? $("own-list") : $("own-list").lastElementChild).focus();
  };
  const cancel = () => offer($("own-heading"));
  const box = h(
    "fieldset",
    { class: "question", tabindex: -1 },
    h("legend", {}, title),
    inputs,
    complaint,
    h("p", { class: "actions" }, button(old ? "Save it" : "Add it", add, { class: "main" }), button("Cancel", cancel)),
  );
  // Whoever fills this in and goes on to print expects to find it there.
  finish = () => {};
  box.addEventListener("input", () => (finish = keep));
  box.querySelector(".keys")?.addEventListener("click", () => (finish = keep));
  fill($("add-rule"), box);
  box.focus();
}

/** `current` gives the rule as it is by then, since Python's reading of it comes later. */
function item({ says, words = says, kind, melds }, current, own) {
  const [label, remove] = [kind === "aside" ? "Put it back" : "Remove", () => removeRule(current(), own)];
  return h(
    "li",
    { class: "own-rule question", tabindex: -1 },
    h("p", { class: "label" }, TAGS[kind]),
    h("p", { class: "says" }, words),
    h("p", { class: "shown" }, drawn(melds)),
    own && h("div", { class: "found" }),
    h(
      "p",
      { class: "actions" },
      own && kind === "text" && button("Edit", () => compose(OWN_WORDS, current()), { "aria-label": `Edit: ${words}` }),
      button(label, remove, { "aria-label": `${label}: ${words}` }),
    ),
  );
}

export function update() {
  if (!sheet.now) return;
  const { rules, base } = sheet.now;
  // Python's reading of a new rule changes none of this, so the rule keeps the focus.
  const look = rules.map(({ says, kind, melds }) => [says, kind, melds]);
  redraw($("own-list"), look, () => rules.map((rule, at) => item(rule, () => sheet.now.rules[at], true)));
  $("own-list")
    .querySelectorAll(".found")
    .forEach((element, at) => findingsAt(element, { says: rules[at].says }));
  findingsAt($("other-findings"), { option: "" });

  const inherited = sheet.now.inherited.filter(({ kind }) => ["condition", "text"].includes(kind));
  $("inherited").hidden = !inherited.length;
  $("inherited").firstElementChild.textContent = `${counted(inherited.length, "more rule")} from ${base.name}`;
  redraw($("inherited-list"), inherited, () => inherited.map((rule) => item(rule, () => rule, false)));
}

offer();
onTab(() => finish());
addEventListener("pagehide", () => finish());
