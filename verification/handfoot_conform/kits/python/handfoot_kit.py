"""Speaks the handfoot adapter protocol for the functions in adapter.py, and writes logs for `handfoot replay`.

Written by `handfoot kit`; there is no need to edit it. It needs only Python 3.9. It never judges a move and never
undoes one, so the answers are your engine's own.
"""

from __future__ import annotations

import json
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

KNOWS: list[str] = []
Json = dict[str, Any]


class Refused(Exception):
    """The engine refuses a move."""


class Rejected(Exception):
    """The engine does not play this seating or this shoe."""


class Unsupported(Exception):
    """This question cannot be put to the engine, so its case is skipped."""


class Card(NamedTuple):
    """What your functions are given, unless you define `make_card`."""

    rank: str  # A K Q J 10 9 8 7 6 5 4 3 2, or JK
    suit: str  # S H D C; empty for a joker
    number: int = 0  # tells equal cards apart


class Lay(NamedTuple):
    cards: list[Any]
    rank: str
    onto: int | None


def _read_card(card: Any) -> tuple[str, str]:
    return card.rank, card.suit


def _text(card: Any, read_card: Callable[[Any], tuple[str, str]]) -> str:
    if type(card) is str and read_card is _read_card:
        return card
    rank, suit = read_card(card)
    return "JK" if rank == "JK" else rank + (suit or "")


def _size(cards: Any) -> int:
    return cards if isinstance(cards, int) else len(cards)


class _Adapter:
    def __init__(self, names: Mapping[str, Any]) -> None:
        self.names, self.numbers = names, count()

    def welcome(self) -> Json:
        needs = {"shoe": "shoe", "score": "score", "meld": "load", "turn": "load", "round": "deal", "game": "winners"}
        levels = [level for level, name in needs.items() if name in self.names]
        about = {"name": self.names.get("NAME", ""), "takes_back": self.names.get("TAKES_BACK")}
        return {"protocol": 1, "levels": levels, "knows": KNOWS, **about}

    def answer(self, request: Json) -> Json:
        try:
            if request["seating"] not in self.names.get("SEATINGS", [request["seating"]]):
                raise Rejected(f"It is not played {request['seating']}.")
            setup = {key: request[key] for key in ("seating", "round", "totals", "options")}
            setup["players"] = sum(map(int, request["seating"].split("v")))
            return dict(getattr(self, request["type"])(request, SimpleNamespace(**setup)))
        except Rejected as error:
            return {"rejected": str(error)}
        except Unsupported as error:
            return {"unsupported": str(error)}
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            return {"error": f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"}

    def cards(self, value: Any) -> Any:
        """A part of a request, with the engine's cards for the protocol's, and attributes for keys."""
        if isinstance(value, str):
            rank, suit = ("JK", "") if value == "JK" else (value[:-1], value[-1])
            return self.names.get("make_card", Card)(rank, suit, next(self.numbers))
        if isinstance(value, dict):
            return SimpleNamespace(**{key: self.cards(item) for key, item in value.items()})
        return [self.cards(item) for item in value] if isinstance(value, list) else value

    def texts(self, cards: Iterable[Any]) -> list[str]:
        return [_text(card, self.names.get("read_card", _read_card)) for card in cards]

    def shoe(self, _: Json, setup: Any) -> Json:
        cards = self.texts(self.names["shoe"](setup))
        return {"cards": len(cards), "jokers": cards.count("JK")}

    def score(self, request: Json, setup: Any) -> Json:
        sides = self.cards(request["sides"])
        for number, side in enumerate(sides):
            vars(side).update(vars(setup), went_out=request["went_out"] == number)
        return {"scores": [self.names["score"](side) for side in sides]}

    def meld(self, request: Json, setup: Any) -> Json:
        """As a turn, for a player who has opened and has cards to spare."""
        lay, spare = request["meld"], ["4C", "5D", "6H", "8S", "9C"]
        if lay["rank"] == "3B" and request["options"].get("black_threes.meld") == "going_out":
            raise Unsupported("Black 3s are tried in whole turns.")
        state = {"packets": [spare], "opened": True, "played_foot": False, "permitted": False}
        players = [{"hand": spare + lay["cards"] * (seat == 0), **state} for seat in range(setup.players)]
        sides = [{"melds": request["table"] * (side == 0), "red_threes": []} for side in range(len(setup.totals))]
        position = {"seat": 0, "players": players, "sides": sides, "stock": spare * 8, "pile": ["7C"], "frozen": False}
        moves = [{"seat": 0, "action": "draw"}, {"seat": 0, "action": "meld", "melds": [lay]}]
        return dict(self.turn({"position": position, "moves": moves}, setup)["results"][1])

    def turn(self, request: Json, setup: Any) -> Json:
        position = SimpleNamespace(**{**vars(setup), **vars(self.cards(request["position"]))})
        return self.played(self.names["load"](position), request["moves"])

    def round(self, request: Json, setup: Any) -> Json:
        game = self.names["deal"](setup, self.cards(request["shoe"]))
        answer = self.played(game, request["moves"])
        if answer["over"] and "scores" not in self.names:
            raise Unsupported("A round that ends needs the function scores.")
        return {**answer, "scores": self.names["scores"](game)} if answer["over"] else answer

    def game(self, request: Json, setup: Any) -> Json:
        return {"winners": list(self.names["winners"](setup, request["scores"]))}

    def played(self, game: Any, moves: list[Json]) -> Json:
        results = [self.verdict(game, move) for move in moves]
        now = self.names["dump"](game)
        return {
            "went_out": None,
            **now,
            "results": results,
            "hands": [self.texts(hand) for hand in now["hands"]],
            "packets": [int(_size(packets)) for packets in now["packets"]],
            "melds": [[self.texts(meld) for meld in melds] for melds in now["melds"]],
            "red_threes": [_size(threes) for threes in now.get("red_threes", [0] * len(now["melds"]))],
            "pile": self.texts(now["pile"]),
            "stock": _size(now["stock"]),
            "over": bool(now["over"]),
        }

    def verdict(self, game: Any, move: Json) -> Json:
        """A step that was accepted stays done, whatever becomes of the next."""
        refusals = (Refused, *self.names.get("REFUSALS", ()))
        for done, (name, *arguments) in enumerate(self.steps(game, move)):
            try:
                if name not in self.names:
                    raise Refused(f"the adapter has no {name}")
                if self.names[name](game, move["seat"], *arguments) is False:
                    raise Refused
            except refusals as refusal:
                return {"accepted": False, "code": str(refusal) or None, "partly": done > 0}
        return {"accepted": True}

    def steps(self, game: Any, move: Json) -> list[tuple[Any, ...]]:
        action, now = move["action"], self.names["dump"](game)
        held = [*(list(now["pile"])[-1:] if action == "pickup" else ()), *now["hands"][move["seat"]]]

        def own(text: str) -> Any:
            """The very card that the player holds; or a new one, for the engine to refuse."""
            names = self.texts(held)
            return held.pop(names.index(text)) if text in names else self.cards(text)

        lays = [Lay([own(card) for card in lay["cards"]], lay["rank"], lay["onto"]) for lay in move.get("melds", ())]
        one_by_one = [("lay", *lay) for lay in lays]
        if action == "meld":
            return [("meld", lays)] if "meld" in self.names else one_by_one
        if action == "pickup":
            return [("take_pile",), *one_by_one] if "take_pile" in self.names else [("pickup", lays)]
        if action == "discard":
            return [("discard", own(move["card"]))]
        if action == "threes":
            return [("threes", [own(card) for card in move["cards"]])]
        if action == "ask":
            return [("ask", move["yes"])]
        return [("draw_top" if move.get("top") else "end_round" if action == "pass" else action,)]


def serve(names: Mapping[str, Any]) -> None:
    """Answers until the input ends. Whatever your engine prints goes to standard error."""
    adapter, out = _Adapter(names), sys.stdout
    sys.stdout = sys.stderr
    for line in sys.stdin.buffer:
        request = json.loads(line)
        reply = adapter.welcome() if request["type"] == "hello" else {**adapter.answer(request), "id": request["id"]}
        print(json.dumps(reply, default=repr), file=out, flush=True)


class Log:
    """One round of your app, for `handfoot replay`. Tell it the deal, and then each move that your engine accepts.

    `players` has each seat's packets, the hand first, before any red 3 is laid. The stock's top card is its first, and
    the pile's its last. `about` is `seating`, `round`, `totals` or `first_seat`.
    """

    def __init__(
        self,
        players: Iterable[Iterable[Iterable[Any]]],
        stock: Iterable[Any],
        pile: Iterable[Any],
        read_card: Callable[[Any], tuple[str, str]] = _read_card,
        **about: Any,
    ) -> None:
        self._read_card = read_card
        dealt: Json = {"players": [[self._texts(packet) for packet in packets] for packets in players]}
        dealt.update(stock=self._texts(stock), pile=self._texts(pile))
        self.record: Json = {"format": 1, **about, "stepwise": True, "dealt": dealt, "reshuffles": [], "moves": []}

    def _texts(self, cards: Iterable[Any]) -> list[str]:
        return [_text(card, self._read_card) for card in cards]

    def move(self, seat: int, action: str, **fields: Any) -> None:
        """`draw` (with `top=True` for the top discard), `threes`, `ask` (with `yes`) or `pass`."""
        self.record["moves"].append({"seat": seat, "action": action, **fields})

    def lay(
        self, seat: int, cards: Iterable[Any], rank: str = "", onto: int | None = None, pickup: bool = False
    ) -> None:
        """A new meld, or cards for the side's `onto`th meld of `rank`. With `pickup`, they include the top discard."""
        self.move(
            seat, "pickup" if pickup else "meld", melds=[{"cards": self._texts(cards), "rank": rank, "onto": onto}]
        )

    def discard(self, seat: int, card: Any) -> None:
        self.move(seat, "discard", card=self._texts([card])[0])

    def reshuffled(self, stock: Iterable[Any]) -> None:
        """The whole new stock, before any card is drawn from it."""
        self.record["reshuffles"].append(self._texts(stock))

    def write(self, path: str | Path, scores: Iterable[int] | None = None) -> None:
        """Adds the round to the end of a file, with what each side scored if it is over."""
        with Path(path).open("a", encoding="utf-8") as file:
            print(json.dumps({**self.record, "scores": None if scores is None else list(scores)}), file=file)
