// The "At the table" tab: is this meld legal, and what did we score?
import { notation, picker } from "./cards.js";
import { bookKinds, booksOf } from "./controls.js";
import { $, counted, figure, fill, h, redraw } from "./dom.js";
import { sumsTable } from "./findings.js";
import form from "./form.js";
import { numberInput, row, tick } from "./inputs.js";
import { liveAnswer } from "./live-answer.js";
import { ruleLink } from "./question.js";
import * as sheet from "./sheet.js";
import { isShowing } from "./tabs.js";

let round = 1;
let cards = "";
const blank = () => ({
  books: {},
  melded_points: 0,
  red_threes: 0,
  exact_cuts: 0,
  short_openings: 0,
  went_out: false,
  held: "",
});
let tally = blank();
let tallies = 0;

const judge = liveAnswer($("meld-answer"), "meld", ({ refusal, book, bonus, points }) => {
  if (refusal)
    return h(
      "div",
      { class: "finding error" },
      h("p", { class: "title" }, "No."),
      h("p", {}, refusal.reason, " ", ruleLink(refusal.rule)),
    );
  const what = !book
    ? "a meld, but not yet a book"
    : form.books.includes(book)
      ? `a ${book} book`
      : `a book of ${book.replaceAll("_", " ")}`;
  return h(
    "div",
    { class: "finding fine" },
    h("p", { class: "title" }, `Yes: ${what}.`),
    h(
      "p",
      {},
      `The cards are worth ${counted(points, "point")}`,
      book ? `, and the book earns ${figure(bonus)} more.` : ".",
    ),
  );
});

const score = liveAnswer($("score-answer"), "score", ({ lines, total }) =>
  h(
    "div",
    { class: "finding fine total" },
    sumsTable([...lines.map(({ label, points }) => [label, points]), ["Total", total]]),
  ),
);

const setting = (change) => (value) => {
  change(value);
  update();
};

function scoreForm(books, extras) {
  const count = (name, holder, key, limits) =>
    row(
      name,
      numberInput(
        name,
        holder[key] ?? 0,
        setting((n) => (holder[key] = n)),
        limits,
      ),
    );
  return [
    books.map(([kind, name]) => count(booksOf(kind, name), tally.books, kind)),
    count("Value of all melded cards, without bonuses", tally, "melded_points", { high: 1_000_000 }),
    extras.map(([key, name]) => count(name, tally, key)),
    tick(
      "We went out",
      tally.went_out,
      setting((on) => (tally.went_out = on)),
    ),
    picker(
      "Cards left in our hands and feet",
      setting((melds) => (tally.held = notation(melds))),
    ).element,
  ];
}

export function update() {
  if (!isShowing("table")) return;
  const answers = sheet.now?.answers ?? {};
  const books = bookKinds().filter(([kind]) => kind !== "wild" || answers["melds.wild_melds"]);
  const extras = [
    answers["red_threes.play"] !== "discard" && ["red_threes", "Red 3s on the table"],
    answers["setup.exact_cut_bonus"] && ["exact_cuts", "Exact cuts"],
    answers["opening.short_penalty"] && ["short_openings", "Short openings"],
  ].filter(Boolean);
  redraw($("score-form"), [books, extras, tallies], () => {
    tally = blank();
    return scoreForm(books, extras);
  });
  judge(cards && { cards, round });
  score({ ...tally, books: Object.fromEntries(Object.entries(tally.books).filter(([, count]) => count)), round });
}

fill(
  $("round"),
  row(
    "Which round is it?",
    numberInput(
      "Round",
      round,
      setting((next) => (round = next)),
      { low: 1 },
    ),
  ),
);
fill(
  $("meld-form"),
  picker(
    "The cards of the meld",
    setting((melds) => (cards = notation(melds))),
  ).element,
);
$("score-again").addEventListener(
  "click",
  setting(() => tallies++),
);
