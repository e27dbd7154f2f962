// Puts the questions of the adapter protocol, version 1, to the engine in rules.js.
// To test it, with Node 20 or later:
//
//   handfoot conform --rules biegames -- node adapter.js
"use strict";

const readline = require("node:readline");
const rules = require("./rules.js");

// From the protocol's terms to the engine's

/** "KS" is "K", and "3H" is "3R": the engine has no use for suits. */
function readCard(card) {
  if (card === "JK") return card;
  const rank = card.slice(0, -1);
  if (rank !== "3") return rank;
  return card === "3H" || card === "3D" ? "3R" : "3B";
}

const readCards = (cards) => cards.map(readCard);
const readLay = (lay) => ({ ...lay, cards: readCards(lay.cards) });
const readSide = (side) => ({ melds: side.melds.map(readCards), redThrees: side.red_threes.length });
const readMove = (move) => ({ ...move, card: move.card && readCard(move.card), melds: move.melds?.map(readLay) });
const readSeats = (seating) => seating.split("v").reduce((seats, size) => seats + Number(size), 0);

// These rules have no use for `opened`, `played_foot`, `permitted` or `frozen`.
function readPosition({ seat, players, sides, stock, pile }, round) {
  return {
    players: players.map(({ hand, packets: [foot] }) => ({
      hand: readCards(hand),
      foot: foot ? readCards(foot) : null,
    })),
    sides: sides.map(readSide),
    stock: readCards(stock),
    pile: readCards(pile),
    turn: rules.newTurn(seat),
    round,
    over: false,
    wentOut: null,
  };
}

// From the engine's terms to the protocol's

/** Whether the engine accepts something. Any exception but a refusal is a fault, and is passed on. */
function verdict(attempt) {
  try {
    attempt();
    return { accepted: true };
  } catch (error) {
    if (error instanceof rules.Refusal) return { accepted: false, code: error.code };
    throw error;
  }
}

/** Plays every move, going on after a refusal, and tells how things then stand. */
function playMoves(table, moves) {
  const results = moves.map((move) => verdict(() => (table = rules.play(table, readMove(move)))));
  return {
    results,
    seat: table.turn.seat,
    hands: table.players.map((player) => player.hand),
    packets: table.players.map((player) => (player.foot ? 1 : 0)),
    melds: table.sides.map((side) => side.melds),
    red_threes: table.sides.map((side) => side.redThrees),
    pile: table.pile,
    stock: table.stock.length,
    over: table.over,
    went_out: table.wentOut,
    scores: table.over ? rules.scoreRound(table) : undefined,
  };
}

// One function for each level

const LEVELS = {
  shoe: ({ seating }) => rules.shoeFor(readSeats(seating)),

  score: ({ sides, went_out }) => ({
    scores: sides.map((side, n) =>
      rules.score({ ...readSide(side), held: readCards(side.held.flat()), wentOut: n === went_out }),
    ),
  }),

  meld: ({ table, meld }) => verdict(() => rules.layDown(table.map(readCards), readLay(meld))),

  turn: ({ position, round, moves }) => playMoves(readPosition(position, round), moves),

  round: ({ shoe, seating, round, moves }) => playMoves(rules.deal(readCards(shoe), readSeats(seating), round), moves),

  game({ scores }) {
    const side = rules.winner(scores);
    return { winners: side === null ? [] : [side] };
  },
};

const KNOWS = ["move:pickup"]; // a pickup with no meld, which these rules refuse

function answer(request) {
  const { type, id, seating } = request;
  if (type === "hello") return { protocol: 1, name: "Example engine", levels: Object.keys(LEVELS), knows: KNOWS };
  if (!rules.SEATINGS.includes(seating)) return { id, rejected: `The game is not played ${seating}.` };
  try {
    return { id, ...LEVELS[type](request) };
  } catch (error) {
    return { id, error: String(error) };
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(answer(JSON.parse(line))));
});
