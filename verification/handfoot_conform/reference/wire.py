"""The engine's cards, moves, positions and options as the protocol's JSON, and back."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from handfoot.cards import BLACK_THREE, RED_THREE, WILD, WILDS, Cards, Meld, as_meld, in_order
from handfoot.conditions import parse_condition
from handfoot.errors import BadInput
from handfoot.moves import Lay, Move
from handfoot.options import EVERY_MELD, MINIMUM, OPTIONS, SPECIAL, Rules, assemble
from handfoot.options.kinds import SpecialBook
from handfoot.play.laying import target
from handfoot.play.state import Player, Side, State, Turn
from handfoot.seating import Seating
from handfoot_conform.protocol import RANK_OF, SUITED, Json

SideRules = tuple[Rules, ...]  # for each side, as the minimum can go by score


class Suits:
    """Gives each card of a rank the next suit in rotation, so that a whole shoe comes out as real decks."""

    def __init__(self) -> None:
        self._given: Counter[str] = Counter()

    def __call__(self, cards: Iterable[str]) -> list[str]:
        suited, given = [], self._given
        for card in cards:
            names = SUITED[card]
            suited.append(names[given[card] % len(names)])
            given[card] += 1
        return suited


def ranks(cards: Iterable[str]) -> Cards:
    return tuple(map(RANK_OF.__getitem__, cards))


def read_melds(melds: Iterable[Iterable[str]]) -> tuple[Meld, ...]:
    counted = [as_meld(ranks(cards)) for cards in melds]
    if None in counted:
        raise BadInput("A meld on the table mixes ranks.")
    return tuple(filter(None, counted))


def aimed(rules: Rules, table: tuple[Meld, ...], lays: Iterable[Lay]) -> tuple[Lay, ...]:
    """The lays with their melds spelled out, so that no engine has to choose where cards go."""
    spelled, by_rank = [], {meld.rank: [each for each in table if each.rank == meld.rank] for meld in table}
    for lay in lays:
        rank, added = _rank(lay), as_meld(lay.cards)
        melds = by_rank.setdefault(rank, [])
        if lay.on and len(melds) < (lay.number or 1):  # there is no such meld
            spelled.append(lay._replace(number=lay.number or 1))
        elif (slot := target(rules, tuple(melds), lay)) == len(melds):
            spelled.append(Lay(lay.cards, new=True))
            melds.append(added or Meld(rank))
        else:
            spelled.append(Lay(lay.cards, rank, slot + 1))
            melds[slot] = melds[slot].plus(*(added or Meld(rank))[1:])
    return tuple(spelled)


def _rank(lay: Lay) -> str:
    plain = sorted((card for card in lay.cards if card not in WILDS), key=(RED_THREE, BLACK_THREE).__contains__)
    return lay.on or next(iter(plain), WILD)


def lay_json(lay: Lay, suited: list[str]) -> Json:
    return {"cards": suited, "rank": _rank(lay), "onto": lay.number}


def read_lay(lay: Json) -> Lay:
    cards = ranks(lay["cards"])
    return Lay(cards, new=True) if lay["onto"] is None else Lay(cards, lay["rank"], lay["onto"])


def read_move(move: Json) -> Move:
    lays, card = tuple(map(read_lay, move.get("melds", ()))), RANK_OF.get(move.get("card", ""), "")
    if (move["action"] in ("meld", "pickup") and not lays) or (move["action"] == "discard" and not card):
        raise BadInput(f"A {move['action']} must name its cards.")
    return Move(move["action"], lays, card, move.get("top", False), move.get("yes", False))


def position_json(state: State) -> Json:
    suits = Suits()
    players = [
        {
            "hand": suits(player.hand),
            "packets": [suits(packet) for packet in player.packets],
            "opened": player.opened,
            "played_foot": player.played_foot,
            "permitted": player.permitted,
        }
        for player in state.players
    ]
    return {
        "seat": state.seat,
        "players": players,
        "sides": [side_json(side.melds, side.red_threes, suits) for side in state.sides],
        "stock": suits(state.stock),
        "pile": suits(state.pile),
        "frozen": state.frozen,
    }


def side_json(melds: tuple[Meld, ...], red_threes: int, suits: Suits) -> Json:
    return {"melds": [suits(meld.cards) for meld in melds], "red_threes": suits((RED_THREE,) * red_threes)}


def read_position(position: Json, rules: SideRules) -> State:
    players = tuple(
        Player(
            in_order(ranks(p["hand"])), tuple(map(ranks, p["packets"])), p["opened"], p["played_foot"], p["permitted"]
        )
        for p in position["players"]
    )
    sides = tuple(
        Side(own, read_melds(side["melds"]), len(side["red_threes"]))
        for own, side in zip(rules, position["sides"], strict=True)
    )
    stock, pile = ranks(position["stock"]), ranks(position["pile"])
    return State(Turn(position["seat"]), players, sides, stock, pile, position["frozen"])


@lru_cache(maxsize=256)
def options_json(rules: SideRules) -> Json:
    options = {key: _plain(option.value_in(rules[0])) for key, option in OPTIONS.items()}
    return options | {
        MINIMUM: [own.opening.minimum for own in rules],
        SPECIAL: [book._asdict() for book in rules[0].books.special],
        EVERY_MELD: [condition.text for condition in rules[0].conditions],
    }


def _plain(value: Any) -> Any:
    if isinstance(value, frozenset):
        return sorted(value)
    return list(value) if isinstance(value, tuple) else value


def read_options(options: Json, round: int, seating: Seating) -> SideRules:
    in_play = {key: frozenset(v) if isinstance(v, list) and key != SPECIAL else v for key, v in options.items()}
    in_play["setup.packets"] = tuple(options["setup.packets"])
    in_play[SPECIAL] = tuple(SpecialBook(**book) for book in options[SPECIAL])
    conditions = tuple(map(parse_condition, options[EVERY_MELD]))
    by_minimum = {
        minimum: assemble(in_play | {MINIMUM: minimum}, round=round, seating=seating, conditions=conditions)
        for minimum in options[MINIMUM]
    }
    return tuple(by_minimum[minimum] for minimum in options[MINIMUM])
