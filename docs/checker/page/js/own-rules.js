// The family's examples, conditions and rules in words alone: the list of them, and a form to add one.
import { cardName, drawn, notation, picker, spoken } from "./cards.js";
import { bookKinds } from "./controls.js";
import { $, button, capital, fill, h, labelled, oneLine, redraw } from "./dom.js";
import { findingsAt } from "./findings.js";
import form from "./form.js";
import { menu, numberInput, radios, row } from "./inputs.js";
import { undoable } from "./notices.js";
import * as sheet from "./sheet.js";

const TAGS = { example: "Example", condition: "Rule for every meld", text: "Printed, but not checked" };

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
      picker("The cards", (next) => (melds = next)).element,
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
      picker("The melds laid down", (next) => (melds = next), { several: true }).element,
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

  "No wild cards on some rank"() {
    let rank = "7";
    const ranks = form.naturals.map((card) => [card, cardName(card, true)]);
    const inputs = labelled(
      "No wild cards on",
      menu(null, ranks, rank, (next) => (rank = next)),
    );
    return [
      inputs,
      () => ({ says: `No wild cards on ${cardName(rank, true)}.`, every_meld: `rank != '${rank}' or wilds == 0` }),
    ];
  },

  "A rule in our own words"() {
    const words = h("textarea", { rows: 3, maxlength: 2000, placeholder: "The youngest player deals." });
    const says = () => oneLine(words.value);
    const inputs = [
      labelled("Your rule", words),
      h("p", { class: "hint" }, "It goes in your rulebook, but the checker cannot read it."),
    ];
    return [inputs, () => (says() ? { says: says() } : "Write the rule first.")];
  },
};

function offer(focus) {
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

function compose(title) {
  const [inputs, make] = KINDS[title]();
  const complaint = h("p", { class: "complaint", role: "alert" });
  const add = () => {
    const rule = make();
    if (typeof rule === "string") return fill(complaint, rule);
    if (sheet.now.rules.some(({ says }) => says === rule.says)) return fill(complaint, "You have that one already.");
    sheet.edit({ do: "add", rule });
    offer($("own-list").lastElementChild);
  };
  const cancel = () => offer($("own-heading"));
  const box = h(
    "fieldset",
    { class: "question", tabindex: -1 },
    h("legend", {}, title),
    inputs,
    complaint,
    h("p", { class: "actions" }, button("Add it", add, { class: "main" }), button("Cancel", cancel)),
  );
  fill($("add-rule"), box);
  box.focus();
}

function item({ says, kind, melds }, at) {
  const remove = () => undoable("That rule was removed.", { do: "remove", says, means: sheet.now.rules[at].meaning });
  return h(
    "li",
    { class: "own-rule question", tabindex: -1 },
    h("p", { class: "label" }, TAGS[kind]),
    h("p", { class: "says" }, says),
    h("p", { class: "shown" }, drawn(melds)),
    h("div", { class: "found" }),
    button("Remove", remove, { "aria-label": `Remove: ${says}` }),
  );
}

export function update() {
  if (!sheet.now) return;
  const { rules } = sheet.now;
  // Python's reading of a new rule changes none of this, so the rule keeps the focus.
  const look = rules.map(({ says, kind, melds }) => [says, kind, melds]);
  redraw($("own-list"), look, () => rules.map(item));
  $("own-list")
    .querySelectorAll(".found")
    .forEach((element, at) => findingsAt(element, { says: rules[at].says }));
  findingsAt($("other-findings"), { option: "" });
}

offer();
