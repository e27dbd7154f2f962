// Speaks the handfoot adapter protocol for the functions in adapter.mjs, and writes logs for `handfoot replay`.
//
// Written by `handfoot kit`; there is no need to edit it. It never judges a move and never undoes one, so the answers
// are your engine's own. `serve` needs Node 18 or later, and `Log` works in a browser too.

const KNOWS = [];

export class Refused extends Error {}
export class Rejected extends Error {}
export class Unsupported extends Error {}

const camel = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const snake = (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const size = (cards) => (Array.isArray(cards) ? cards.length : Number(cards));

function text(card, readCard) {
  if (typeof card === "string" && !readCard) return card;
  const [rank, suit] = readCard ? readCard(card) : [card.rank, card.suit];
  return rank === "JK" ? rank : `${rank}${suit ?? ""}`;
}

class Adapter {
  constructor(engine) {
    this.engine = engine;
    this.made = 0;
  }

  welcome() {
    const needs = { shoe: "shoe", score: "score", meld: "load", turn: "load", round: "deal", game: "winners" };
    const levels = Object.keys(needs).filter((level) => this.engine[needs[level]]);
    return { protocol: 1, name: this.engine.name ?? "", levels, knows: KNOWS, takes_back: this.engine.takesBack };
  }

  async answer(request) {
    const { seating, round, totals, options } = request;
    const players = seating.split("v").reduce((sum, side) => sum + Number(side), 0);
    try {
      if (this.engine.seatings?.includes(seating) === false) throw new Rejected(`It is not played ${seating}.`);
      return await this[request.type](request, { seating, round, totals, options, players });
    } catch (error) {
      if (error instanceof Rejected) return { rejected: error.message };
      if (error instanceof Unsupported) return { unsupported: error.message };
      const place = /([^/\\\s(]+):(\d+):\d+\)?$/m.exec(error?.stack ?? "");
      return { error: place ? `${error} (${place[1]}, line ${place[2]})` : String(error) };
    }
  }

  /** A part of a request, with the engine's cards for the protocol's. */
  cards(value) {
    if (typeof value === "string") {
      const [rank, suit] = value === "JK" ? ["JK", ""] : [value.slice(0, -1), value.slice(-1)];
      const number = this.made++;
      return this.engine.makeCard ? this.engine.makeCard(rank, suit, number) : { rank, suit, number };
    }
    if (Array.isArray(value)) return value.map((item) => this.cards(item));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [camel(key), this.cards(item)]));
  }

  texts(cards) {
    return Array.from(cards, (card) => text(card, this.engine.readCard));
  }

  async shoe(_, setup) {
    const cards = this.texts(await this.engine.shoe(setup));
    return { cards: cards.length, jokers: cards.filter((card) => card === "JK").length };
  }

  async score(request, setup) {
    const scores = [];
    for (const [number, side] of this.cards(request.sides).entries()) {
      side.held[0].push(...(side.unplayed ??= [])); // so an engine that prices them alike need not know
      scores.push(await this.engine.score({ ...setup, ...side, wentOut: request.went_out === number }));
    }
    return { scores };
  }

  /** As a turn, for a player who has opened and has cards to spare. */
  async meld({ meld: lay, table }, setup) {
    if (lay.rank === "3B" && setup.options["black_threes.meld"] === "going_out") {
      throw new Unsupported("Black 3s are tried in whole turns.");
    }
    const spare = ["4C", "5D", "6H", "8S", "9C"];
    const state = { packets: [spare], opened: true, played_foot: false, permitted: false };
    const players = Array.from({ length: setup.players }, (_, n) => ({ hand: spare.concat(n ? [] : lay.cards), ...state }));
    const sides = setup.totals.map((_, n) => ({ melds: n ? [] : table, red_threes: [] }));
    const position = { seat: 0, players, sides, stock: Array(8).fill(spare).flat(), pile: ["7C"], frozen: false };
    const moves = [{ seat: 0, action: "draw" }, { seat: 0, action: "meld", melds: [lay] }];
    return (await this.turn({ position, moves }, setup)).results[1];
  }

  async turn(request, setup) {
    return this.played(await this.engine.load({ ...setup, ...this.cards(request.position) }), request.moves);
  }

  async round(request, setup) {
    const game = await this.engine.deal({ ...setup, lastOut: request.last_out }, this.cards(request.shoe));
    const answer = await this.played(game, request.moves);
    if (answer.over && !this.engine.scores) throw new Unsupported("A round that ends needs the function scores.");
    return answer.over ? { ...answer, scores: await this.engine.scores(game) } : answer;
  }

  async game(request, setup) {
    return { winners: await this.engine.winners(setup, request.scores) };
  }

  async played(game, moves) {
    const results = [];
    for (const move of moves) results.push(await this.verdict(game, move));
    const now = await this.engine.dump(game);
    return {
      ...Object.fromEntries(Object.entries(now).map(([key, value]) => [snake(key), value])),
      results,
      hands: now.hands.map((hand) => this.texts(hand)),
      packets: now.packets.map(size),
      melds: now.melds.map((melds) => melds.map((meld) => this.texts(meld))),
      red_threes: now.redThrees?.map(size) ?? now.melds.map(() => 0),
      pile: this.texts(now.pile),
      stock: size(now.stock),
      over: Boolean(now.over),
      went_out: now.wentOut ?? null,
    };
  }

  /** A step that was accepted stays done, whatever becomes of the next. */
  async verdict(game, move) {
    for (const [done, [name, ...rest]] of (await this.steps(game, move)).entries()) {
      try {
        if (!this.engine[name]) throw new Refused(`the adapter has no ${name}`);
        if ((await this.engine[name](game, move.seat, ...rest)) === false) throw new Refused();
      } catch (error) {
        if (!(error instanceof Refused || this.engine.isRefusal?.(error))) throw error;
        return { accepted: false, code: error?.message || null, partly: done > 0 };
      }
    }
    return { accepted: true };
  }

  async steps(game, move) {
    const { action } = move;
    const now = await this.engine.dump(game);
    const held = [...(action !== "meld" && move.melds ? now.pile.slice(-(move.depth || 1)) : []), ...now.hands[move.seat]];
    // The very card that the player holds; or a new one, for the engine to refuse.
    const own = (name) => {
      const at = this.texts(held).indexOf(name);
      return at < 0 ? this.cards(name) : held.splice(at, 1)[0];
    };
    const lays = (move.melds ?? []).map((lay) => ({ ...lay, cards: lay.cards.map(own) }));
    const oneByOne = lays.map((lay) => ["lay", lay.cards, lay.rank, lay.onto]);
    if (action === "meld") return this.engine.meld ? [["meld", lays]] : oneByOne;
    if (move.depth) return [["pickupAt", lays, move.depth]];
    if (action === "pickup") return this.engine.takePile ? [["takePile"], ...oneByOne] : [["pickup", lays]];
    if (action === "discard") return [["discard", own(move.card)]];
    if (action === "threes") return [["threes", move.cards.map(own)]];
    if (action === "ask") return [["ask", move.yes]];
    return [[move.top ? "drawTop" : action === "pass" ? "endRound" : action], ...oneByOne];
  }
}

/** Answers until the input ends. Whatever your engine logs goes to standard error. */
export async function serve(engine) {
  const { createInterface } = await import("node:readline");
  const adapter = new Adapter(engine);
  console.log = console.info = console.debug = console.error;
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    const reply = request.type === "hello" ? adapter.welcome() : { ...(await adapter.answer(request)), id: request.id };
    process.stdout.write(`${JSON.stringify(reply)}\n`);
  }
}

export class Log {
  constructor({ players, stock, pile, readCard, ...about }) {
    this.texts = (cards) => Array.from(cards, (card) => text(card, readCard));
    const dealt = { players: players.map((own) => own.map(this.texts)), stock: this.texts(stock), pile: this.texts(pile) };
    const given = Object.fromEntries(Object.entries(about).map(([key, value]) => [snake(key), value]));
    this.record = structuredClone({ format: 1, ...given, stepwise: true, dealt, reshuffles: [], moves: [] });
  }

  move(seat, action, fields = {}) {
    this.record.moves.push({ seat, action, ...fields });
  }

  lay(seat, cards, { rank = "", onto = null, pickup = false } = {}) {
    this.move(seat, pickup ? "pickup" : "meld", { melds: [{ cards: this.texts(cards), rank, onto }] });
  }

  discard(seat, card) {
    this.move(seat, "discard", { card: this.texts([card])[0] });
  }

  reshuffled(stock) {
    this.record.reshuffles.push(this.texts(stock));
  }

  line(scores = null) {
    return `${JSON.stringify({ ...this.record, scores })}\n`;
  }
}
