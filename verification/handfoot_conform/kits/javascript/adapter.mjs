// Connects your engine to `handfoot conform` and `handfoot discover`.
//
// It runs as it is, with a toy engine that knows hardly any rules. Replace the body of each of the six functions with
// calls to yours; any may be async. To refuse a move, throw `Refused` or return false. Check nothing and undo nothing
// here: whatever your engine does is what is being tested.
//
// handfoot-kit.d.mts describes these functions, and those that you may add, such as makeCard and pickup.
// For TypeScript, rename this file adapter.mts and start it with `npx tsx adapter.mts`.
import { Refused, serve } from "./handfoot-kit.mjs";

serve({
  takesBack: false, // can a player take melds back before discarding?

  // Your engine's game at the start of a turn. Seat n is on side n % position.sides.length.
  load: (position) => ({ ...position, drawn: false }),

  // The whole draw from the stock.
  draw(game, seat) {
    if (game.drawn) throw new Refused("already drawn");
    game.players[seat].hand.push(...game.stock.splice(0, 2));
    game.drawn = true;
  },

  // Start a meld if `onto` is null. Otherwise add to the side's `onto`th meld of `rank`, counting from 1.
  lay(game, seat, cards, rank, onto) {
    const { melds } = game.sides[seat % game.sides.length];
    const meld = onto === null ? [] : melds.filter((each) => each[0].rank === rank)[onto - 1];
    if (!meld || meld.length + cards.length < 3) throw new Refused("no such meld");
    take(game, seat, cards);
    meld.push(...cards.filter((card) => card.rank === rank), ...cards.filter((card) => card.rank !== rank));
    if (onto === null) melds.push(meld);
  },

  discard(game, seat, card) {
    take(game, seat, [card]);
    game.pile.push(card);
    game.seat = (seat + 1) % game.players.length;
    game.drawn = false;
  },

  // How things stand.
  dump: (game) => ({
    seat: game.seat,
    hands: game.players.map((player) => player.hand),
    packets: game.players.map((player) => player.packets),
    melds: game.sides.map((side) => side.melds),
    redThrees: game.sides.map((side) => side.redThrees),
    pile: game.pile,
    stock: game.stock,
    over: false,
    wentOut: null, // or the seat
  }),

  // One side's points for a round.
  score: (side) => points(side.melds) - points(side.held) + 100 * (side.redThrees.length + Number(side.wentOut)),
});

function take(game, seat, cards) {
  const player = game.players[seat];
  if (!game.drawn || cards.some((card) => !player.hand.includes(card))) throw new Refused("not yours to play");
  player.hand = player.hand.filter((card) => !cards.includes(card));
}

function points(lists) {
  const values = { JK: 50, 2: 20, A: 20, 3: 5, 4: 5, 5: 5, 6: 5, 7: 5 };
  return lists.flat().reduce((sum, card) => sum + (values[card.rank] ?? 10), 0);
}
