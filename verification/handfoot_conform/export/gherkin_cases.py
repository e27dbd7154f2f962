"""Cases as Gherkin, and back.

The features' own steps leave most cards unnamed, for the reference engine to fill in. These name every card, and
follow the protocol field by field, so that any runner can take them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from handfoot import RuleSet, parse_move
from handfoot.cards import show_cards
from handfoot.moves import Lay
from handfoot.seating import parse_seating
from handfoot_conform.protocol import Json
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.reference.compare import LATE, differences
from handfoot_conform.reference.wire import lay_json, read_move
from handfoot_conform.scenarios import Scenario, Step
from handfoot_conform.steps import Form, StepFailed


@dataclass
class Reading:
    """A scenario's steps, gathered into a request and what is expected of its answer."""

    request: Json = field(default_factory=dict)
    expected: Json = field(default_factory=dict)
    players: list[Json] = field(default_factory=list)
    sides: list[Json] = field(default_factory=list)
    table: Json = field(default_factory=lambda: {"frozen": False})

    def begin(self, level: str, round: int, seating: str, total: int) -> None:
        seats = parse_seating(seating)
        self.request = {"type": level, "id": "", "seating": seating, "round": round, "totals": [total] * seats.sides}
        self.request |= {"moves": [], "scores": [], "went_out": None}
        flags = dict.fromkeys(_FLAGS.values(), False)
        self.players = [{"hand": [], "packets": [], **flags} for _ in range(seats.players)]
        self.sides = [{"melds": [], "red_threes": [], "exact_cuts": 0, "short_openings": 0} for _ in range(seats.sides)]
        self.expected = {"results": []} if level in ("turn", "round") else {}

    def move(self, seat: int, text: str) -> None:
        move = parse_move(text)
        sent = {"seat": seat, "action": move.action, "top": move.top, "yes": move.yes, "card": move.card}
        self.request["moves"].append(sent | {"melds": [lay_json(lay, list(lay.cards)) for lay in move.lays]})

    def verdict(self, word: str, **leeway: bool) -> None:
        verdict = {"accepted": word == "accepted", **leeway}
        if "results" in self.expected:
            self.expected["results"].append(verdict)
        else:
            self.expected |= verdict

    def next_of(self, key: str, value: object) -> None:
        self.expected.setdefault(key, []).append(value)

    def whole_request(self) -> Json:
        count = len(self.sides)
        held = [[player["hand"] for player in self.players[side::count]] for side in range(count)]
        sides = [side | {"held": cards} for side, cards in zip(self.sides, held, strict=True)]
        lays = [lay for move in self.request["moves"] for lay in move["melds"]]
        position = self.table | {"players": self.players, "sides": sides}
        return self.request | {
            "position": position,
            "sides": sides,
            "table": sides[0]["melds"],
            "meld": next(iter(lays), None),
        }


_FLAGS = {"melded": "opened", "played from the foot": "played_foot", "permission to go out": "permitted"}
_COUNTS = {"exact cut": "exact_cuts", "short opening": "short_openings"}

# Each sentence, what it means, and what it adds to a reading. Seats and sides come in order, from 0.
# fmt: off
_STEPS: dict[str, tuple[str, str, str, Callable[..., Any]]] = {
    "begin": ("Given", "a LEVEL case in round N of a SEATING game where every side has N points",
              "Always first. The points are the running totals", Reading.begin),
    "hand": ("Given", 'seat N holds "CARDS"', "The hand; in a score case, every card that the player has left",
             lambda r, seat, cards: r.players[seat].update(hand=cards.split())),
    "packet": ("Given", 'seat N has "CARDS" face down', "One packet, next first. A player with none is in the foot",
               lambda r, seat, cards: r.players[seat]["packets"].append(cards.split())),
    "flag": ("Given", f"seat N has [{'|'.join(_FLAGS)}]", "On an earlier turn. Each is false unless it is said",
             lambda r, seat, flag: r.players[seat].update({_FLAGS[flag]: True})),
    "meld": ("Given", 'side N has the meld "CARDS"', "One meld, oldest first",
             lambda r, side, cards: r.sides[side]["melds"].append(cards.split())),
    "threes": ("Given", 'side N has laid "CARDS"', "Its red 3s on the table",
               lambda r, side, cards: r.sides[side].update(red_threes=cards.split())),
    "heap": ("Given", 'the [stock|pile] is "CARDS"', "The stock's top card is first, and the pile's is last",
             lambda r, heap, cards: r.table.update({heap: cards.split()})),
    "frozen": ("Given", "the pile is frozen", "By a card", lambda r: r.table.update(frozen=True)),
    "seat": ("Given", "seat N is to play", "At the start of the turn", lambda r, seat: r.table.update(seat=seat)),
    "shoe": ("Given", 'the cards are dealt from "CARDS"', "Top card first, as the protocol's round level deals",
             lambda r, cards: r.request.update(shoe=cards.split())),
    "count": ("Given", f"side N made N [{'|'.join(_COUNTS)}](s)", "For a score",
              lambda r, side, count, what: r.sides[side].update({_COUNTS[what]: count})),
    "out": ("Given", "side N went out", "For a score", lambda r, side: r.request.update(went_out=side)),
    "round": ("Given", 'a round was scored "SCORES"', "Each side's score, in order",
              lambda r, scores: r.request["scores"].append(list(map(int, scores.split())))),
    "move": ("When", 'seat N tries "MOVE"', "See below. In a meld case, only the lay is judged", Reading.move),
    "verdict": ("Then", "it is [accepted|refused]", "A refused move changes nothing", Reading.verdict),
    "late": ("Then", "it is refused now or at the next discard",
             "A short opening. If you refuse the discard instead, the scenario has passed",
             lambda r: r.verdict("refused", **{LATE: True})),
    "hands": ("Then", 'seat N now holds "RANKS"', "In any order",
              lambda r, _, cards: r.next_of("hands", cards.split())),
    "size": ("Then", "seat N now holds N card(s)", "After a reshuffle", lambda r, _, count: r.next_of("hands", count)),
    "packets": ("Then", "seat N now has N packet(s) face down", "", lambda r, _, count: r.next_of("packets", count)),
    "melds": ("Then", 'side N now has the melds "MELDS"', "Ranks, with / between melds; all in any order",
              lambda r, _, melds: r.next_of("melds", [meld.split() for meld in melds.split("/") if meld])),
    "red_threes": ("Then", "side N has now laid N red 3(s)", "", lambda r, _, count: r.next_of("red_threes", count)),
    "pile": ("Then", 'the pile is now "RANKS"', "Top card last",
             lambda r, cards: r.expected.update(pile=cards.split())),
    "stock": ("Then", "the stock now has N card(s)", "", lambda r, count: r.expected.update(stock=count)),
    "goes on": ("Then", "the round goes on with seat N to play", "",
                lambda r, seat: r.expected.update(over=False, went_out=None, seat=seat)),
    "over": ("Then", "the round is over and nobody has gone out", "",
             lambda r: r.expected.update(over=True, went_out=None)),
    "went_out": ("Then", "the round is over and seat N has gone out", "",
                 lambda r, seat: r.expected.update(over=True, went_out=seat)),
    "scores": ("Then", "side N scores N", "For this round", lambda r, _, points: r.next_of("scores", points)),
    "cards": ("Then", "the shoe has N cards with N joker(s) among them", "",
              lambda r, cards, jokers: r.expected.update(cards=cards, jokers=jokers)),
    "winners": ("Then", 'the sides that have won are "SIDES"', "None, if the game goes on",
                lambda r, sides: r.expected.update(winners=list(map(int, sides.split())))),
}
# fmt: on
FORMS = {name: Form(keyword, sentence, action) for name, (keyword, sentence, _, action) in _STEPS.items()}
MEANINGS = {name: meaning for name, (_, _, meaning, _) in _STEPS.items()}


def read_back(scenario: Scenario) -> Reading:
    reading = Reading()
    for keyword, text in scenario.steps:
        for form in FORMS.values():
            if form.keyword == keyword and (values := form.read(text)) is not None:
                form.action(reading, *values)
                break
        else:
            raise LookupError(f"Exported cases have no step like: {keyword} {text}")
    return reading


def run(scenario: Scenario, ruleset: RuleSet) -> None:
    """An exported scenario, against the reference engine playing this sheet."""
    reading = read_back(scenario)
    if found := differences(reading.expected, ReferenceAdapter(ruleset).ask(reading.whole_request())):
        raise StepFailed(f"{scenario.name}: {found[0]}")


def steps_of(request: Json, expected: Json) -> Iterator[Step]:
    yield _step("begin", request["type"], request["round"], request["seating"], request["totals"][0])
    yield from _givens(request)
    moves = request.get(
        "moves", [{"seat": 0, "action": "meld", "melds": [request["meld"]]}] if "meld" in request else []
    )
    for move, verdict in zip(moves, expected.get("results", [expected] * len(moves)), strict=True):
        yield _step("move", move["seat"], _move(move))
        yield _step("late") if LATE in verdict else _step("verdict", "accepted" if verdict["accepted"] else "refused")
    yield from _thens(expected)


def _givens(request: Json) -> Iterator[Step]:
    position = request.get("position", {})
    for seat, player in enumerate(position.get("players", ())):
        yield _step("hand", seat, player["hand"])
        yield from (_step("packet", seat, packet) for packet in player["packets"])
        yield from (_step("flag", seat, words) for words, flag in _FLAGS.items() if player[flag])
    sides = position.get("sides") or request.get("sides") or [{"melds": request.get("table", ())}]
    for number, side in enumerate(sides):
        yield from (_step("meld", number, meld) for meld in side["melds"])
        if side.get("red_threes"):
            yield _step("threes", number, side["red_threes"])
        yield from (
            _step("hand", number + at * len(sides), held) for at, held in enumerate(side.get("held", ())) if held
        )
        yield from (_step("count", number, side[key], words) for words, key in _COUNTS.items() if side.get(key))
    if position:
        yield from (_step("heap", heap, position[heap]) for heap in ("stock", "pile"))
        if position["frozen"]:
            yield _step("frozen")
        yield _step("seat", position["seat"])
    if "shoe" in request:
        yield _step("shoe", request["shoe"])
    if request.get("went_out") is not None:
        yield _step("out", request["went_out"])
    yield from (_step("round", scores) for scores in request.get("scores", ()))


def _thens(expected: Json) -> Iterator[Step]:
    for seat, hand in enumerate(expected.get("hands", ())):
        yield _step("size" if isinstance(hand, int) else "hands", seat, hand)
    for side, melds in enumerate(expected.get("melds", ())):
        yield _step("melds", side, " / ".join(map(show_cards, melds)))
    for key in ("packets", "red_threes", "scores"):
        yield from (_step(key, at, value) for at, value in enumerate(expected.get(key, ())))
    yield from (_step(key, expected[key]) for key in ("pile", "stock", "winners") if key in expected)
    if "cards" in expected:
        yield _step("cards", expected["cards"], expected["jokers"])
    if expected.get("over"):
        yield _step("over") if expected["went_out"] is None else _step("went_out", expected["went_out"])
    elif "over" in expected:
        yield _step("goes on", expected["seat"])


def _move(sent: Json) -> str:
    """In the usual notation, with suits, and with every lay's place spelled out."""
    lays = [
        Lay(lay["cards"], lay["onto"] and lay["rank"], lay["onto"], new=not lay["onto"])
        for lay in sent.get("melds", ())
    ]
    return str(read_move(sent)._replace(lays=tuple(lays), card=sent.get("card", "")))


def _step(name: str, *values: Any) -> Step:
    filling = iter(" ".join(map(str, value)) if isinstance(value, list) else str(value) for value in values)
    text = re.sub(r"\b[A-Z]+\b|\[.*?\]", lambda _: next(filling), FORMS[name].sentence)
    return Step(FORMS[name].keyword, re.sub(r"(\b1 [a-z]+(?: [a-z]+| 3)?)\(s\)", r"\1", text).replace("(s)", "s"))
