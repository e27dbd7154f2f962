// Hand and Foot by the BieGames rules. The numbers are those of `handfoot rulebook biegames`.
//
// A card is its rank: "K", "10", "JK" for a joker, "3R" and "3B" for red and black 3s. A meld is a list of cards.
// A lay is { cards, rank, onto }: `onto` counts the side's melds of that rank from 1, or is null for a new meld.
// A table is a round in play:
//   players  for each seat, { hand, foot }, where `foot` is null once it is picked up
//   sides    for each side, { melds, redThrees }, where `redThrees` is how many it has laid
//   stock    top card first
//   pile     top card last
//   turn     { seat, drawn, answer }, where `answer` is the partner's "yes" or "no", or null
//   round, over, wentOut (a seat, or null)
"use strict";

/** A move that breaks a rule. */
class Refusal extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }
}

function insist(condition, code) {
  if (!condition) throw new Refusal(code);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const count = (things, test) => things.filter(test).length;

// Players and cards

const SEATINGS = ["2v2", "1v1"]; // R1.1
const SIDES = 2;

/** R1.2 */
function shoeFor(players) {
  const decks = players + 1;
  return { cards: 54 * decks, jokers: 2 * decks };
}

// R1.3
const NATURALS = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const isNatural = (card) => NATURALS.includes(card);
const isWild = (card) => card === "2" || card === "JK";
const isRedThree = (card) => card === "3R";

// R1.4, and for the 3s R8.5 and R8.7
const VALUES = {
  4: 5, 5: 5, 6: 5, 7: 5, 8: 10, 9: 10, 10: 10, J: 10, Q: 10, K: 10, A: 20, 2: 20, JK: 50, "3R": 100, "3B": 5,
};
const worth = (cards) => sum(cards.map((card) => VALUES[card]));

const playerOf = (table, seat = table.turn.seat) => table.players[seat];
const sideOf = (table, seat = table.turn.seat) => table.sides[seat % SIDES];
const partnerOf = (table) => table.players.find((_, seat) => Math.abs(seat - table.turn.seat) === SIDES);
const inFoot = (player) => player.foot === null;
const newTurn = (seat) => ({ seat, drawn: false, answer: null });

// The deal

const PACKET = 11; // R2.1

function deal(shoe, seats, round) {
  const stock = [...shoe];
  const packet = () => stock.splice(0, PACKET);
  const players = Array.from({ length: seats }, () => ({ hand: packet(), foot: packet() }));
  const sides = Array.from({ length: SIDES }, () => ({ melds: [], redThrees: 0 }));

  let upcard = stock.shift(); // R2.2
  while (isWild(upcard) || isRedThree(upcard)) {
    stock.splice(Math.floor(stock.length / 2), 0, upcard);
    upcard = stock.shift();
  }

  const first = (round - 1) % seats; // R2.4
  const table = { players, sides, stock, pile: [upcard], turn: newTurn(first), round, over: false, wentOut: null };
  for (let n = 0; n < seats; n++) layRedThrees(table, (first + n) % seats); // R8.1
  return table;
}

// Melds and books

const BOOK = 7; // R5.1
const isBook = (meld) => meld.length >= BOOK;
const isCleanBook = (meld) => isBook(meld) && !meld.some(isWild); // R5.2
const isDirtyBook = (meld) => isBook(meld) && meld.some(isWild);
const meldsOf = (melds, rank) => melds.filter((meld) => meld.includes(rank));
const unfinished = (melds, rank) => meldsOf(melds, rank).find((meld) => !isBook(meld));

/** What is wrong with a meld of so many naturals and wild cards, or null if nothing is. */
function flaw(naturals, wilds) {
  if (naturals + wilds < 3) return "too-few-cards"; // R4.1
  if (naturals <= wilds) return "wild-ratio"; // R4.2, from which R4.3 and R5.3 follow
  if (naturals + wilds > BOOK) return "book-closed"; // R5.4
  return null;
}

/** Puts a lay among a side's melds. */
function layDown(melds, { cards, rank, onto }) {
  insist(!cards.includes("3R"), "red-three-meld"); // R8.1
  insist(!cards.includes("3B"), "black-three-meld"); // R8.6
  insist(isNatural(rank), "wild-meld"); // R4.4
  insist(cards.length > 0, "too-few-cards");
  insist(cards.every((card) => card === rank || isWild(card)), "mixed-ranks"); // R4.1
  if (onto === null) insist(!unfinished(melds, rank), "second-meld"); // R4.5

  const meld = onto === null ? [] : meldsOf(melds, rank)[onto - 1];
  insist(meld, "no-such-meld"); // R4.6
  const result = [...meld, ...cards];
  const code = flaw(count(result, isNatural), count(result, isWild));
  insist(code === null, code);

  meld.push(...cards);
  if (onto === null) melds.push(meld);
}

// Opening

const MINIMUMS = [50, 90, 120, 150]; // R6.1
const ROUNDS = 4; // R11.3
const minimum = (round) => MINIMUMS[Math.min(round, ROUNDS) - 1]; // R11.4

/** Melds from the hand. A side's first melds must make the minimum (R6.1 to R6.4). */
function meldFromHand(table, lays) {
  const { melds } = sideOf(table);
  const opening = melds.length === 0;
  const cards = lays.flatMap((lay) => lay.cards);
  insist(lays.length > 0, "too-few-cards");
  giveUp(playerOf(table), cards);
  for (const lay of lays) layDown(melds, lay);
  if (opening) insist(worth(cards) >= minimum(table.round), "short-opening");
}

// The cards that a player holds

/** R3.5 */
function giveUp(player, cards) {
  for (const card of cards) {
    insist(player.hand.includes(card), "not-held");
    player.hand.splice(player.hand.indexOf(card), 1);
  }
}

/** R8.1, R8.2 */
function layRedThrees(table, seat) {
  const player = playerOf(table, seat);
  while (player.hand.some(isRedThree)) {
    giveUp(player, ["3R"]);
    sideOf(table, seat).redThrees += 1;
    if (table.stock.length > 0) player.hand.push(table.stock.shift());
    else table.over = true;
  }
}

/** A player with no cards left takes the foot (R9.1), or goes out from it (R10.1). */
function afterPlaying(table) {
  const player = playerOf(table);
  if (player.hand.length > 0) return;
  if (inFoot(player)) return goOut(table);
  player.hand = player.foot;
  player.foot = null;
}

// Going out

const CLEAN_NEEDED = 2; // R10.2
const DIRTY_NEEDED = 2;
const partnerReady = (table) => !partnerOf(table) || inFoot(partnerOf(table)); // R10.4

function goOut(table) {
  const { melds } = sideOf(table);
  insist(count(melds, isCleanBook) >= CLEAN_NEEDED && count(melds, isDirtyBook) >= DIRTY_NEEDED, "books-needed");
  insist(partnerReady(table), "partner-not-ready");
  insist(table.turn.answer !== "no", "permission-refused"); // R10.5
  table.over = true;
  table.wentOut = table.turn.seat;
}

/** Whether these cards can all be melded, leaving the side with the books that it needs. */
function canMeldAll(cards, melds) {
  if (!cards.every((card) => isNatural(card) || isWild(card))) return false;
  const tried = new Set();

  // Goes through the ranks in turn, with so many wild cards to place and so many books still to make.
  function fromRank(index, wilds, clean, dirty) {
    if (index === NATURALS.length) return wilds === 0 && clean <= 0 && dirty <= 0;
    const key = [index, wilds, clean, dirty].join();
    if (tried.has(key)) return false;
    tried.add(key);
    const rank = NATURALS[index];
    const naturals = count(cards, (card) => card === rank);
    return build(index, unfinished(melds, rank) ?? [], naturals, wilds, clean, dirty);
  }

  // Tries each way of adding to one meld. Only a book makes way for another meld of its rank (R4.5).
  function build(index, meld, naturals, wilds, clean, dirty) {
    if (naturals === 0 && fromRank(index + 1, wilds, clean, dirty)) return true;
    for (let n = 0; n <= naturals; n++) {
      for (let w = 0; w <= wilds; w++) {
        const wildsIn = count(meld, isWild) + w;
        if (flaw(count(meld, isNatural) + n, wildsIn)) continue;
        if (meld.length + n + w === BOOK) {
          const stillToMake = wildsIn === 0 ? [clean - 1, dirty] : [clean, dirty - 1];
          if (build(index, [], naturals - n, wilds - w, ...stillToMake)) return true;
        } else if (n === naturals && fromRank(index + 1, wilds - w, clean, dirty)) return true;
      }
    }
    return false;
  }

  const [clean, dirty] = [count(melds, isCleanBook), count(melds, isDirtyBook)];
  return fromRank(0, count(cards, isWild), CLEAN_NEEDED - clean, DIRTY_NEEDED - dirty);
}

/** Whether a player in the foot can go out this turn, without counting on unseen cards (R3.6). */
function canGoOut(table) {
  if (!partnerReady(table) || table.turn.answer === "no") return false;
  if (!table.turn.drawn) return canGoOutByPickup(table);
  const { hand } = playerOf(table);
  const { melds } = sideOf(table);
  const without = (card) => hand.toSpliced(hand.indexOf(card), 1);
  return [hand, ...[...new Set(hand)].map(without)].some((cards) => canMeldAll(cards, melds)); // R10.3
}

/** Only the smallest pickup is tried: whatever else might go down with it can go down after it. */
function canGoOutByPickup(table) {
  const rank = table.pile.at(-1);
  const { melds } = sideOf(table);
  const onto = unfinished(melds, rank) ? meldsOf(melds, rank).length : null;
  const after = structuredClone(table);
  try {
    MOVES.pickup(after, { melds: [{ cards: [rank, rank, rank], rank, onto }] });
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  return after.over || canGoOut(after);
}

/** R3.6: a move in the middle of a turn must leave a way to end it. */
function insistOnAWayToFinish(table) {
  const player = playerOf(table);
  if (table.over || !inFoot(player)) return;
  if (table.turn.answer === "yes") insist(canGoOut(table), "must-go-out"); // R10.5
  if (table.turn.drawn && player.hand.length < 2) insist(canGoOut(table), "keep-two"); // R10.7
}

// The turn

const DRAW = 2; // R3.2
const PICKUP = 7; // R7.1

const MOVES = {
  draw(table, { top }) {
    insist(!table.turn.drawn, "already-drawn"); // R3.1
    insist(!top, "no-top-discard"); // R3.2
    insist(table.stock.length >= DRAW, "short-stock"); // R3.7
    insist(table.turn.answer !== "yes", "must-go-out"); // R3.6, R10.5
    playerOf(table).hand.push(...table.stock.splice(0, DRAW));
    table.turn.drawn = true;
  },

  pickup(table, { melds: lays = [] }) {
    insist(!table.turn.drawn, "already-drawn"); // R3.1
    insist(table.pile.length > 0, "empty-pile");
    const taken = table.pile.splice(-PICKUP);
    const top = taken.pop();
    insist(isNatural(top), "pile-blocked"); // R7.5
    insist(lays[0]?.cards.includes(top), "top-card-not-melded"); // R7.2
    insist(count(lays[0].cards, (card) => card === top) >= 3, "pickup-needs");

    const { hand } = playerOf(table);
    hand.push(top);
    meldFromHand(table, lays); // R7.3 follows from R4.5 and R5.4
    // The rest come only now, so that they cannot count toward an opening (R7.4).
    hand.push(...taken.filter((card) => !isRedThree(card)));
    sideOf(table).redThrees += count(taken, isRedThree); // R8.1, and R8.2 replaces only those dealt or drawn
    table.turn.drawn = true;
    afterPlaying(table);
  },

  meld(table, { melds: lays }) {
    insist(table.turn.drawn, "draw-first"); // R3.1
    meldFromHand(table, lays);
    afterPlaying(table); // R9.2
  },

  discard(table, { card }) {
    insist(table.turn.drawn, "draw-first"); // R3.1
    giveUp(playerOf(table), [card]);
    table.pile.push(card); // R3.3
    afterPlaying(table); // R9.3
    insist(table.over || table.turn.answer !== "yes", "must-go-out"); // R10.5
    table.turn = newTurn((table.turn.seat + 1) % table.players.length); // R2.4
  },

  /** R10.5 */
  ask(table, { yes }) {
    const player = playerOf(table);
    insist(partnerOf(table), "nobody-to-ask"); // R1.1
    insist(table.turn.answer === null, "already-asked");
    insist(inFoot(player), "ask-before-foot");
    insist(!table.turn.drawn || player.hand.length >= 2, "ask-too-late");
    insist(canGoOut(table), "ask-unable");
    table.turn.answer = yes ? "yes" : "no";
  },

  /** R3.7 */
  pass(table) {
    insist(!table.turn.drawn && table.stock.length < DRAW, "cannot-pass");
    insist(table.turn.answer !== "yes", "must-go-out"); // R10.5
    table.over = true;
  },

  /** R8.1: red 3s go down by themselves, and never in batches. */
  threes() {
    throw new Refusal("no-batches");
  },
};

/** Gives the table after a move, or throws a Refusal. The table passed in is never changed (R3.5). */
function play(before, move) {
  insist(!before.over, "round-over"); // R10.1
  insist(move.seat === before.turn.seat, "out-of-turn");
  const table = structuredClone(before);
  MOVES[move.action](table, move);
  insistOnAWayToFinish(table);
  layRedThrees(table, move.seat); // last, so that no move counts on melding a replacement (R3.6)
  return table;
}

// Scoring

/** One side's score for a round (R11.1, R11.2). `held` is every card left in its hands and feet. */
function score({ melds, redThrees, held, wentOut }) {
  const books = 500 * count(melds, isCleanBook) + 300 * count(melds, isDirtyBook); // R5.2
  const bonuses = 100 * redThrees + (wentOut ? 100 : 0); // R8.3, R10.8
  return books + bonuses + worth(melds.flat()) - worth(held);
}

/** Each side's score for a round that is over. */
function scoreRound(table) {
  return table.sides.map((side) => {
    const players = table.players.filter((_, seat) => sideOf(table, seat) === side);
    const held = players.flatMap(({ hand, foot }) => [...hand, ...(foot ?? [])]);
    return score({ ...side, held, wentOut: table.wentOut !== null && sideOf(table, table.wentOut) === side });
  });
}

/** The side that has won, given each round's scores, or null if the game goes on (R11.3, R11.4). */
function winner(rounds) {
  if (rounds.length < ROUNDS) return null;
  const lead = sum(rounds.map(([first, second]) => first - second));
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

module.exports = { Refusal, SEATINGS, deal, layDown, newTurn, play, score, scoreRound, shoeFor, winner };
