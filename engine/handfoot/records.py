"""Game records: rounds written down from the deal, and a referee for them. docs/pages/records.md has the format."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, StrictBool, ValidationError

from handfoot.cards import Cards, parse_cards, show_cards
from handfoot.errors import BadInput, quoted
from handfoot.moves import Move, parse_move
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.play.deal import Dealt, check_shoe, dealt_from, start_round, whole_shoe
from handfoot.position import Position
from handfoot.refusals import Refused
from handfoot.rules.shoe import NOBODY, cards_set_aside, packet_sizes
from handfoot.scores import Score
from handfoot.sheets.ruleset import RuleSet
from handfoot.spelling import Count
from handfoot.verdicts import PlayVerdict
from handfoot.words import listed

FORMAT = 1
MOST_BYTES, MOST_MOVES = 5_000_000, 20_000  # in a file, and in one round
_NEXT_VALUE, _NEXT_ITEM = re.compile(r"[^\s\x1a]"), re.compile(r"[^\s,]")


def _cards(raw: object) -> Cards:
    """A list of cards, or one piece of notation."""
    if isinstance(raw, list) and all(isinstance(card, str) for card in raw):
        raw = " ".join(raw)
    if not isinstance(raw, str):
        raise BadInput('It must be a list of cards, such as ["K", "9H"].')
    return parse_cards(raw)


def _without_point(raw: object) -> object:
    """Some languages write 2 as 2.0."""
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


_Cards = Annotated[Cards, BeforeValidator(_cards)]
_Whole = Annotated[int, Field(strict=True, ge=-(10**9), le=10**9), BeforeValidator(_without_point)]


class _Fields(BaseModel):
    model_config = ConfigDict(defer_build=True)  # an app may add fields of its own


class _ProtocolLay(_Fields):
    cards: _Cards
    rank: str | None = None
    onto: _Whole | None = None

    def __str__(self) -> str:
        cards = show_cards(self.cards)
        return f"{cards} on {self.rank or ''}#{self.onto}" if self.onto else f"new {cards}"


class _ProtocolMove(_Fields):
    action: str
    seat: _Whole | None = None
    top: StrictBool | None = None
    yes: StrictBool | None = None
    melds: list[_ProtocolLay] | None = None
    card: str | None = None
    depth: _Whole | None = None

    def __str__(self) -> str:
        """In notation."""
        how = {"draw": "top" if self.top else "", "ask": "yes" if self.yes else "no"}.get(self.action, "")
        cards = " / ".join(map(str, self.melds or ())) or self.card
        return " ".join(filter(None, (self.action, how, cards, f"depth {self.depth}" if self.depth else "")))


def _move(raw: object) -> tuple[int | None, Move]:
    """In notation; or as the protocol writes it, and then with its seat."""
    if isinstance(raw, str):
        return None, parse_move(raw)
    if not isinstance(raw, dict):
        raise BadInput('It must be a move, such as "discard 7", or an object as the protocol writes one.')
    move = _ProtocolMove.model_validate(raw)
    return move.seat, parse_move(str(move))


class _AsDealt(_Fields):
    players: list[list[_Cards]]
    stock: _Cards
    pile: _Cards


class Record(_Fields):
    """One round."""

    seating: str | None = None
    round: Annotated[_Whole, Field(ge=1)] = 1
    totals: list[_Whole] = []
    first_seat: _Whole = 0  # in round 1
    last_out: Count | None = None  # the seat that went out in the round before
    shoe: _Cards | None = None
    dealt: _AsDealt | None = None
    reshuffles: list[_Cards] = []
    stepwise: StrictBool = False  # an opening may take several moves
    moves: Annotated[list[Annotated[tuple[int | None, Move], PlainValidator(_move)]], Field(max_length=MOST_MOVES)]
    scores: list[_Whole] | None = None
    exact_cuts: list[Count] = []
    short_openings: list[Count] = []


@dataclass(frozen=True)
class Replay:
    """What the referee makes of one round."""

    line: int
    record: Record
    verdict: PlayVerdict
    scores: tuple[Score, ...] | None  # by side, once the round is over
    totals: tuple[int, ...] = ()  # before the round; as the round before it left them, if that is in the file too

    @property
    def wrong_totals(self) -> list[int]:
        """The sides that the record gives some other running total."""
        pairs = zip(self.totals, self.record.totals, strict=False)
        return [side for side, (total, given) in enumerate(pairs) if total != given]

    @property
    def wrong_scores(self) -> list[int]:
        """The sides that the record gives some other score."""
        pairs = zip(self.scores or (), self.record.scores or (), strict=False)
        return [side for side, (score, awarded) in enumerate(pairs) if score.total != awarded]

    @property
    def legal(self) -> bool:
        return self.verdict.legal and not self.wrong_scores and not self.wrong_totals


def record_of(at: Occasion, shoe: Cards, moves: Iterable[Move], reshuffles: Sequence[Cards] = ()) -> dict[str, Any]:
    """As JSON. Every side has the occasion's score."""
    record = {"format": FORMAT, "seating": str(at.seating), "round": at.round, "totals": [at.score] * at.seating.sides}
    record |= {"shoe": list(shoe), "moves": list(map(str, moves))}
    return record | {"reshuffles": list(map(list, reshuffles))} if reshuffles else record


def replay(ruleset: RuleSet, content: bytes, file: str) -> Iterator[Replay]:
    """Each round of a file, as far as the first that is not legal."""
    replayed = None
    for line, raw in _rounds(content, file):
        try:
            replayed = _replayed(ruleset, line, _read(raw), replayed)
        except BadInput as error:
            raise BadInput(f"{file}, line {line}: {error}") from None
        yield replayed
        if not replayed.legal:
            return


def _rounds(content: bytes, file: str) -> list[tuple[int, object]]:
    """Each with the line that it starts on."""
    if len(content) > MOST_BYTES:
        raise BadInput(f"{file}: A record may be at most {MOST_BYTES:,} bytes long.")
    found: list[tuple[int, object]] = []
    line, at = 1, 0
    try:
        text = re.sub(r"\r\n?", "\n", content.decode(json.detect_encoding(content)))
        for start, raw in _values(text):
            line, at = line + text.count("\n", at, start), start
            found.append((line, raw))
    except json.JSONDecodeError as error:
        raise BadInput(
            f"{file}, line {error.lineno}: This is not JSON ({error.msg.lower()}, column {error.colno})."
        ) from None
    except UnicodeError:
        raise BadInput(f"{file}: This is not UTF-8 text.") from None
    except (ValueError, RecursionError):
        place = f"{file}, after line {line}" if found else file
        raise BadInput(f"{place}: This is nested too deep, or has a number that is far too long.") from None
    if not found:
        raise BadInput(f"{file}: There is no round in it.")
    return found


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value, or each item of one that is a list, with where it starts."""
    decoder, end = json.JSONDecoder(), 0
    while found := _NEXT_VALUE.search(text, end):
        raw, end = decoder.raw_decode(text, found.start())
        if not isinstance(raw, list):
            yield found.start(), raw
            continue
        at = found.end()
        while (item := _NEXT_ITEM.search(text, at)) and item.end() < end:  # or else it is the closing bracket
            raw, at = decoder.raw_decode(text, item.start())
            yield item.start(), raw


def _read(raw: object) -> Record:
    if not isinstance(raw, dict) or "format" not in raw:
        raise BadInput(f'A round must be an object with "format": {FORMAT}.')
    if type(raw["format"]) not in (int, float):
        raise BadInput(f'"format" must be the number {FORMAT}, with no quotation marks.')
    if raw["format"] != FORMAT:
        raise BadInput(f"This record is in format {quoted(raw['format'])}, and this version reads format {FORMAT}.")
    try:
        return Record.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ", ".join(f"item {step + 1}" if isinstance(step, int) else quoted(step) for step in fault["loc"])
        if fault["type"] == "missing":
            raise BadInput(f"{place} is missing.") from None
        if fault["type"] == "model_type":  # whose message names our class
            raise BadInput(f"{place} must be an object.") from None
        raise BadInput(f"In {place}: {fault.get('ctx', {}).get('error') or fault['msg'] + '.'}") from None


def _replayed(ruleset: RuleSet, line: int, record: Record, last: Replay | None) -> Replay:
    seating = ruleset.seating(record.seating)
    sides = range(seating.sides)
    if (record.last_out or 0) >= seating.players:
        raise BadInput(f'"last_out" must be a seat from 0 to {seating.players - 1}.')
    for key in ("totals", "scores", "exact_cuts", "short_openings"):
        if len(getattr(record, key) or sides) != len(sides):
            raise BadInput(f"{quoted(key)} must have a number for each of the {len(sides)} sides.")
    totals, cuts, shorts = (
        each or [0] * len(sides) for each in (record.totals, record.exact_cuts, record.short_openings)
    )
    if last and last.scores and (record.round - 1, seating) == (last.record.round, last.verdict.position.rules.seating):
        totals = [total + score.total for total, score in zip(last.totals, last.scores, strict=True)]
        first_seat = (record if "first_seat" in record.model_fields_set else last.record).first_seat
        record = record.model_copy(update={"first_seat": first_seat, "last_out": last.verdict.position.went_out})
    rules = tuple(ruleset.rules(record.round, record.seating, total) for total in totals)
    dealt, last_out = _as_dealt(rules[0], record), NOBODY if record.last_out is None else record.last_out
    start = start_round(rules, dealt, record.first_seat, last_out=last_out, new_stocks=tuple(record.reshuffles))
    if record.totals and record.totals != totals:  # its moves may rest on the wrong minimum
        return Replay(line, record, PlayVerdict(Position(start), ()), None, tuple(totals))
    verdict = _played(Position(start), record.moves, record.stepwise)
    end, scores = verdict.position, None
    if verdict.legal and end.round_over:
        scores = tuple(end.score(side, exact_cuts=cuts[side], short_openings=shorts[side]) for side in sides)
    elif verdict.legal and record.scores:
        raise BadInput('It has "scores", but after its last move the round is not over.')
    return Replay(line, record, verdict, scores, tuple(totals))


def _played(position: Position, moves: list[tuple[int | None, Move]], stepwise: bool) -> PlayVerdict:
    played: list[Move] = []
    while len(played) < len(moves):
        (seat, move), count = moves[len(played)], 1
        try:
            if seat not in (None, position.seat) and not position.round_over:
                raise Refused("out-of-turn", position.rules, seat=position.seat)
            if stepwise and move.lays and position.state.unopened:
                move, count = _opening(position, moves[len(played) :])
            position = position.play(move)
        except Refused as refusal:
            return PlayVerdict(position, tuple(played), refusal)
        except BadInput as error:
            raise BadInput(
                f'At move {len(played) + 1}: {error} Give that stock, in its order, in "reshuffles".'
            ) from None
        played += [each for _, each in moves[len(played) : len(played) + count]]
    return PlayVerdict(position, tuple(played))


def _opening(position: Position, moves: list[tuple[int | None, Move]]) -> tuple[Move, int]:
    """The first move with as many of the melds straight after it as it takes to open; and how many moves that is."""
    (seat, whole), count = moves[0], 1
    for by, move in moves[1:]:
        refusal = position.why_not(whole)
        if by != seat or move.action != "meld" or not (refusal and refusal.code == "short-opening"):
            break
        whole, count = whole._replace(lays=whole.lays + move.lays), count + 1
    return whole, count


def _as_dealt(rules: Rules, record: Record) -> Dealt:
    if (record.shoe is None) == (record.dealt is None):
        raise BadInput('Give either the "shoe" or the cards as "dealt".')
    given = record.dealt
    cards = sum(chain(*given.players), given.stock + given.pile) if given else record.shoe or ()
    aside = tuple((whole_shoe(rules) - Counter(cards)).elements())[: cards_set_aside(rules)] if given else ()
    check_shoe(rules, cards + aside)
    if not given:
        return dealt_from(rules, cards)
    if [tuple(map(len, own)) for own in given.players] != [packet_sizes(rules)] * rules.seating.players:
        raise BadInput(f"Each of {rules.seating.players} players is dealt {listed(packet_sizes(rules))} cards (R2.1).")
    if dealt_from(rules, sum(chain(*given.players), ()) + given.pile + given.stock + aside).pile != given.pile:
        raise BadInput(f"The pile cannot start as {quoted(show_cards(given.pile))} (R2.2).")
    return Dealt(given.players, given.stock, given.pile, aside)
