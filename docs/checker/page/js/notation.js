// The engine's sentences have cards and seatings in its notation. Here the cards are drawn, and the seatings said.
import { drawn } from "./cards.js";

const CARD = String.raw`(?:JK|3R|3B|10|[AKQJ2-9])`;
// Two or more cards, one that repeats, or one that only the notation spells so. A lone "4" may well be a number.
const CARDS = String.raw`${CARD}(?:x\d+)?(?: (?:/ )?${CARD}(?:x\d+)?)+|${CARD}x\d+|JK|3R|3B`;
const SEATING = String.raw`\d+(?:v\d+)+`;
// What is in curly quotes is somebody's own words, and stays as it is.
const NOTATION = new RegExp(String.raw`“[^”]*”|(?<![\w,.])(?:(${SEATING})|(${CARDS}))(?!\w|,\d)`, "g");

const expanded = (card) => Array(Number(card.split("x")[1] ?? 1)).fill(card.split("x")[0]);
const cards = (notation) => drawn(notation.split(" / ").map((meld) => meld.split(" ").flatMap(expanded)));

function seating(notation) {
  const sizes = notation.split("v");
  const way = { 1: "each alone", 2: "in pairs" }[sizes[0]] ?? `in teams of ${sizes[0]}`;
  return `${sizes.length * sizes[0]}-handed (${way})`;
}

export function inPlain(sentence) {
  const parts = [];
  let from = 0;
  for (const { 0: all, 1: seats, 2: melds, index } of sentence.matchAll(NOTATION)) {
    parts.push(sentence.slice(from, index), seats ? seating(seats) : melds ? cards(melds) : all);
    from = index + all.length;
  }
  return [...parts, sentence.slice(from)];
}
