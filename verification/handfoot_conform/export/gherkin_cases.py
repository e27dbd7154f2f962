"""Cases as Gherkin.

The features' own steps leave most cards unnamed, for the reference engine to fill in. These name every card, and
follow the protocol field by field, so that any runner can take them.
"""

import re
from collections.abc import Iterator
from typing import Any

from handfoot.cards import show_cards
from handfoot.moves import Lay
from handfoot_conform.protocol import Json
from handfoot_conform.reference.compare import LATE
from handfoot_conform.reference.wire import read_move
from handfoot_conform.scenarios import Step

FLAGS = {"melded": "opened", "played from the foot": "played_foot", "permission to go out": "permitted"}
COUNTS = {"exact cut": "exact_cuts", "short opening": "short_openings"}

# Each sentence, and what it means. Seats and sides come in order, from 0.
# fmt: off
STEPS = {
    "begin": ("Given", "a LEVEL case in round N of a SEATING game where every side has N points",
              "Always first. The points are the running totals"),
    "hand": ("Given", 'seat N holds "CARDS"', "The hand; in a score case, every card that the player has left"),
    "packet": ("Given", 'seat N has "CARDS" face down', "One packet, next first. A player with none is in the foot"),
    "flag": ("Given", f"seat N has [{'|'.join(FLAGS)}]", "On an earlier turn. Each is false unless it is said"),
    "meld": ("Given", 'side N has the meld "CARDS"', "One meld, oldest first"),
    "threes": ("Given", 'side N has laid "CARDS"', "Its red 3s on the table"),
    "heap": ("Given", 'the [stock|pile] is "CARDS"', "The stock's top card is first, and the pile's is last"),
    "frozen": ("Given", "the pile is frozen", "By a card"),
    "seat": ("Given", "seat N is to play", "At the start of the turn"),
    "shoe": ("Given", 'the cards are dealt from "CARDS"', "Top card first, as the protocol's round level deals"),
    "count": ("Given", f"side N made N [{'|'.join(COUNTS)}](s)", "For a score"),
    "out": ("Given", "side N went out", "For a score"),
    "round": ("Given", 'a round was scored "SCORES"', "Each side's score, in order"),
    "unplayed": ("Given", 'side N never picked up "CARDS"', "For a score: besides the cards held"),
    "aside": ("Given", 'the cards set aside are "CARDS"', "They are out of play"),
    "refills": ("Given", "the round has had N new stock(s)", ""),
    "last_reshuffle": ("Given", 'the last reshuffle was at "COUNTS"', "The protocol's `last_reshuffle`"),
    "last_turns": ("Given", "seat N is out, and the others have a last turn", ""),
    "last_out": ("Given", "seat N went out in the round before", "For who starts"),
    "move": ("When", 'seat N tries "MOVE"', "See below. In a meld case, only the lay is judged"),
    "verdict": ("Then", "it is [accepted|refused]", "A refused move changes nothing"),
    "late": ("Then", "it is refused now or at the next discard",
             "A short opening. If you refuse the discard instead, the scenario has passed"),
    "hands": ("Then", 'seat N now holds "RANKS"', "In any order"),
    "size": ("Then", "seat N now holds N card(s)", "After a reshuffle"),
    "packets": ("Then", "seat N now has N packet(s) face down", ""),
    "melds": ("Then", 'side N now has the melds "MELDS"', "Ranks, with / between melds; all in any order"),
    "red_threes": ("Then", "side N has now laid N red 3(s)", ""),
    "pile": ("Then", 'the pile is now "RANKS"', "Top card last"),
    "stock": ("Then", "the stock now has N card(s)", ""),
    "goes on": ("Then", "the round goes on with seat N to play", ""),
    "out already": ("Then", "seat N is now out", "The others are having a last turn"),
    "over": ("Then", "the round is over and nobody has gone out", ""),
    "went_out": ("Then", "the round is over and seat N has gone out", ""),
    "scores": ("Then", "side N scores N", "For this round"),
    "cards": ("Then", "the shoe has N cards with N joker(s) among them", ""),
    "winners": ("Then", 'the sides that have won are "SIDES"', "None, if the game goes on"),
}
# fmt: on


def steps_of(request: Json, expected: Json) -> Iterator[Step]:
    yield _step("begin", request["type"], request["round"], request["seating"], request["totals"][0])
    yield from _givens(request)
    moves = request.get("moves", [])
    if "meld" in request:
        moves = [{"seat": 0, "action": "meld", "melds": [request["meld"]]}]
    for move, verdict in zip(moves, expected.get("results", [expected] * len(moves)), strict=True):
        yield _step("move", move["seat"], _move(move))
        yield _step("late") if LATE in verdict else _step("verdict", "accepted" if verdict["accepted"] else "refused")
    yield from _thens(expected)


def _givens(request: Json) -> Iterator[Step]:
    position = request.get("position", {})
    for seat, player in enumerate(position.get("players", ())):
        yield _step("hand", seat, player["hand"])
        yield from (_step("packet", seat, packet) for packet in player["packets"])
        yield from (_step("flag", seat, words) for words, flag in FLAGS.items() if player[flag])
    sides = position.get("sides") or request.get("sides") or [{"melds": request.get("table", ())}]
    for number, side in enumerate(sides):
        yield from (_step("meld", number, meld) for meld in side["melds"])
        if side.get("red_threes"):
            yield _step("threes", number, side["red_threes"])
        if side.get("unplayed"):
            yield _step("unplayed", number, side["unplayed"])
        for at, held in enumerate(side.get("held", ())):
            if held:
                yield _step("hand", number + at * len(sides), held)
        yield from (_step("count", number, side[key], words) for words, key in COUNTS.items() if side.get(key))
    if position:
        yield from (_step("heap", heap, position[heap]) for heap in ("stock", "pile"))
        if position["frozen"]:
            yield _step("frozen")
        yield from (_step(key, position[key]) for key in ("aside", "refills", "last_reshuffle") if position.get(key))
        if position.get("went_out") is not None:
            yield _step("last_turns", position["went_out"])
        yield _step("seat", position["seat"])
    if request.get("last_out") is not None:
        yield _step("last_out", request["last_out"])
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
        if expected.get("went_out") is not None:
            yield _step("out already", expected["went_out"])


def _move(sent: Json) -> str:
    """In the usual notation, with suits, and with every lay's place spelled out."""
    lays = [
        Lay(lay["cards"], lay["onto"] and lay["rank"], lay["onto"], new=not lay["onto"])
        for lay in sent.get("melds", ())
    ]
    return str(read_move(sent)._replace(lays=tuple(lays), card=sent.get("card", "")))


def _step(name: str, *values: Any) -> Step:
    keyword, sentence, _ = STEPS[name]
    filling = iter(" ".join(map(str, value)) if isinstance(value, list) else str(value) for value in values)
    text = re.sub(r"\b[A-Z]+\b|\[.*?\]", lambda _: next(filling), sentence)
    return Step(keyword, re.sub(r"(\b1 [a-z]+(?: [a-z]+| 3)?)\(s\)", r"\1", text).replace("(s)", "s"))
