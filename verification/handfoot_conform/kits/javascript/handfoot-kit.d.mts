// The types of handfoot-kit.mjs. `G` is your engine's game, and `C` its card.

export type Rank = "A" | "K" | "Q" | "J" | "10" | "9" | "8" | "7" | "6" | "5" | "4" | "3" | "2" | "JK";
/** Empty for a joker. */
export type Suit = "S" | "H" | "D" | "C" | "";
/** What your functions are given, unless you define `makeCard`. No two have the same number. */
export interface Card { rank: Rank; suit: Suit; number: number }

export interface Setup {
  /** Such as "2v2" or "1v1v1". Seat n is on side n % totals.length. */
  seating: string;
  round: number;
  /** Each side's running score. */
  totals: number[];
  /** The sheet's options, for an engine that can be set to play them. */
  options: Record<string, unknown>;
}

/** The start of a turn. */
export interface Position<C> extends Setup {
  seat: number;
  /** `packets` are still face down, so a player in the foot has none. */
  players: { hand: C[]; packets: C[][]; opened: boolean; playedFoot: boolean; permitted: boolean }[];
  sides: { melds: C[][]; redThrees: C[] }[];
  /** Top card first. */
  stock: C[];
  /** Top card last. */
  pile: C[];
  frozen: boolean;
  /** These come only under the rules that need them. See the protocol. */
  lastReshuffle?: number[];
  refills?: number;
  aside?: C[];
  wentOut?: number;
}

export interface Lay<C> { cards: C[]; rank: string; onto: number | null }

export interface Standing<C> {
  seat: number | null;
  hands: C[][];
  /** For each seat, those still face down, or how many. */
  packets: (C[][] | number)[];
  melds: C[][][];
  redThrees?: (C[] | number)[];
  /** Top card last. */
  pile: C[];
  stock: C[] | number;
  over: boolean;
  /** A seat. */
  wentOut?: number | null;
}

export interface Tally<C> extends Setup {
  melds: C[][];
  redThrees: C[];
  /** For each player of the side, the hand and the packets. */
  held: C[][];
  wentOut: boolean;
  exactCuts: number;
  shortOpenings: number;
  /** Those of the held cards that were never picked up, under rules that score them apart. */
  unplayed?: C[];
}

type Soon<T> = T | Promise<T>;
/** `false` refuses the move, and anything else accepts it. */
type Verdict = unknown;

/** A move without its function is refused, and a level without one is skipped. */
export interface Engine<G, C = Card> {
  load(position: Position<C>): Soon<G>;
  draw(game: G, seat: number): Verdict;
  /** Start a meld if `onto` is null. Otherwise add to the side's `onto`th meld of `rank`, counting from 1. */
  lay(game: G, seat: number, cards: C[], rank: string, onto: number | null): Verdict;
  discard(game: G, seat: number, card: C): Verdict;
  dump(game: G): Soon<Standing<C>>;
  score?(side: Tally<C>): Soon<number>;

  name?: string;
  /** If it plays only some. */
  seatings?: string[];
  /** Can a player take melds back before discarding? */
  takesBack?: boolean;
  /** Whether your engine throws this to refuse a move. Anything else is a crash. */
  isRefusal?(error: unknown): boolean;
  makeCard?(rank: Rank, suit: Suit, number: number): C;
  readCard?(card: C): [string, string];

  /** If it takes several melds as one move, such as an opening. */
  meld?(game: G, seat: number, lays: Lay<C>[]): Verdict;
  /** Take the pile. The first lay includes the top card. */
  pickup?(game: G, seat: number, lays: Lay<C>[]): Verdict;
  /** Or just this, if the melds follow one by one. */
  takePile?(game: G, seat: number): Verdict;
  /** A pickup for a buried card, where the rules allow that. The top is depth 1. */
  pickupAt?(game: G, seat: number, lays: Lay<C>[], depth: number): Verdict;
  /** A draw that includes the top discard. */
  drawTop?(game: G, seat: number): Verdict;
  /** Lay a batch of red 3s. */
  threes?(game: G, seat: number, cards: C[]): Verdict;
  /** Ask to go out, and get this answer. */
  ask?(game: G, seat: number, yes: boolean): Verdict;
  /** Pass at a short stock. */
  endRound?(game: G, seat: number): Verdict;

  /** Every card of a new shoe. */
  shoe?(setup: Setup & { players: number }): Soon<C[]>;
  /** A game dealt from this shoe, top card first, without shuffling. */
  deal?(setup: Setup & { players: number; lastOut?: number }, shoe: C[]): Soon<G>;
  /** Each side's points, once a dealt round is over. */
  scores?(game: G): Soon<number[]>;
  /** The sides that have won after these rounds; none if the game goes on. */
  winners?(setup: Setup & { players: number }, scores: number[][]): Soon<number[]>;
}

export function serve<G, C = Card>(engine: Engine<G, C>): Promise<void>;

/** The engine refuses a move. */
export class Refused extends Error {}
/** The engine does not play this seating or this shoe. */
export class Rejected extends Error {}
/** This question cannot be put to the engine, so its case is skipped. */
export class Unsupported extends Error {}

/** One round of your app, for `handfoot replay`. Tell it the deal, and then each move that your engine accepts. */
export class Log<C = string> {
  /** `players` has each seat's packets, the hand first, before any red 3 is laid. */
  constructor(deal: {
    players: C[][][];
    stock: C[];
    pile: C[];
    readCard?(card: C): [string, string];
    seating?: string;
    round?: number;
    totals?: number[];
    firstSeat?: number;
    lastOut?: number;
  });
  move(seat: number, action: "draw" | "threes" | "ask" | "pass", fields?: { top?: boolean; yes?: boolean }): void;
  /** A new meld, or cards for the side's `onto`th meld of `rank`. With `pickup`, they include the top discard. */
  lay(seat: number, cards: C[], how?: { rank?: string; onto?: number | null; pickup?: boolean }): void;
  discard(seat: number, card: C): void;
  /** The whole new stock, before any card is drawn from it. */
  reshuffled(stock: C[]): void;
  /** The round as one line, to add to a file; with what each side scored, if it is over. */
  line(scores?: number[] | null): string;
}
