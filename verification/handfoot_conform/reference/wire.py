"""The engine's cards, moves, positions and options as the protocol's JSON, and back."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle
from typing import Any

from handfoot.cards import BLACK_THREE, RED_THREE, WILD, WILDS, Cards, Meld, in_order
from handfoot.conditions import parse_condition
from handfoot.errors import BadInput, quoted
from handfoot.kinds import Special, SpecialBook
from handfoot.moves import Lay, Move
from handfoot.occasions import Occasion
from handfoot.options import BY_SCORE, CONDITIONS, EVERY_MELD, OPTIONS, SPECIAL, VALUES, Rules, Slot
from handfoot.options.change import changed
from handfoot.play.laying import counted_as_meld, target
from handfoot.play.state import Player, Side, State
from handfoot.rules.threes import meld_rank
from handfoot.rules.turn import Progress
from handfoot.sheets.ruleset import defaults, is_in_use
from handfoot_conform.protocol import RANK_OF, SUITED, Json

SideRules = tuple[Rules, ...]  # for each side, as the minimum can go by score


def for_every_side(rules: Rules) -> SideRules:
    return (rules,) * rules.seating.sides


class Suits:
    """Gives each card of a rank the next suit in rotation, so that a whole shoe comes out as real decks."""

    def __init__(self) -> None:
        self._turns = {card: cycle(names) for card, names in SUITED.items()}

    def __call__(self, cards: Iterable[str]) -> list[str]:
        return [next(self._turns[card]) for card in cards]


def ranks(cards: Iterable[str]) -> Cards:
    return tuple(map(RANK_OF.__getitem__, cards))


def read_melds(melds: Iterable[Iterable[str]], rules: Rules) -> tuple[Meld, ...]:
    found = [counted_as_meld(rules, ranks(cards)) for cards in melds]
    if None in found:
        raise BadInput("A meld on the table mixes ranks.")
    return tuple(filter(None, found))


def aimed(rules: Rules, table: tuple[Meld, ...], lays: Iterable[Lay]) -> tuple[Lay, ...]:
    """The lays with their melds spelled out, so that no engine has to choose where cards go."""
    spelled, by_rank = [], {meld.rank: [each for each in table if each.rank == meld.rank] for meld in table}
    for lay in lays:
        rank, added = _rank(lay, rules), counted_as_meld(rules, lay.cards)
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


def _rank(lay: Lay, rules: Rules | None = None) -> str:
    plain = sorted((card for card in lay.cards if card not in WILDS), key=(RED_THREE, BLACK_THREE).__contains__)
    return lay.on or (WILD if not plain else meld_rank(rules, plain[0]) if rules else plain[0])


def lay_json(lay: Lay, suited: list[str], rules: Rules | None = None) -> Json:
    return {"cards": suited, "rank": _rank(lay, rules), "onto": lay.number}


def read_lay(lay: Json) -> Lay:
    cards = ranks(lay["cards"])
    return Lay(cards, new=True) if lay["onto"] is None else Lay(cards, lay["rank"], lay["onto"])


def read_move(move: Json) -> Move:
    lays, card = tuple(map(read_lay, move.get("melds", ()))), RANK_OF.get(move.get("card", ""), "")
    if (move["action"] == "meld" and not lays) or (move["action"] == "discard" and not card):
        raise BadInput(f"A {move['action']} must name its cards.")
    return Move(move["action"], lays, card, move.get("top", False), move.get("yes", False), move.get("depth", 0))


def position_json(state: State) -> Json:
    suits = Suits()
    players = [
        vars(player) | {"hand": suits(player.hand), "packets": [suits(packet) for packet in player.packets]}
        for player in state.players
    ]
    return {
        "seat": state.seat,
        "players": players,
        "sides": [side_json(side.melds, side.red_threes, suits) for side in state.sides],
        "stock": suits(state.stock),
        "pile": suits(state.pile),
        "frozen": state.frozen,
    } | _later_fields(state, suits)


def _later_fields(state: State, suits: Suits) -> Json:
    fields = {"last_reshuffle": list(state.last_reshuffle or ()), "refills": state.refills, "aside": suits(state.aside)}
    out = {} if state.went_out is None else {"went_out": state.went_out}
    return {name: value for name, value in fields.items() if value} | out


def side_json(melds: tuple[Meld, ...], red_threes: int, suits: Suits) -> Json:
    return {"melds": [suits(meld.cards) for meld in melds], "red_threes": suits((RED_THREE,) * red_threes)}


def read_position(position: Json, rules: SideRules) -> State:
    players = [
        Player(
            in_order(ranks(p["hand"])), tuple(map(ranks, p["packets"])), p["opened"], p["played_foot"], p["permitted"]
        )
        for p in position["players"]
    ]
    sides = [
        Side(own, read_melds(side["melds"], own), len(side["red_threes"]))
        for own, side in zip(rules, position["sides"], strict=True)
    ]
    if position["seat"] >= len(players):
        raise BadInput(f"There is no seat {position['seat']}.")
    heaps = {heap: ranks(position.get(heap, ())) for heap in ("stock", "pile", "aside")}
    last = Progress(*position["last_reshuffle"]) if position.get("last_reshuffle") else None
    later = {"last_reshuffle": last, "refills": position.get("refills", 0), "went_out": position.get("went_out")}
    return State.seated(position["seat"], players, sides, **heaps, frozen_earlier=position["frozen"], **later)


@lru_cache(maxsize=256)
def options_json(rules: SideRules) -> Json:
    options = {key: _plain(option.value_in(rules[0])) for key, option in OPTIONS.items() if _is_sent(key, rules[0])}
    options |= {key: [OPTIONS[key].value_in(own) for own in rules] for key in BY_SCORE}
    texts = {key: [each.text for each in rules[0].conditions if each.key == key] for key in CONDITIONS}
    return options | {key: each for key, each in texts.items() if each or key == EVERY_MELD}


def _is_sent(key: str, rules: Rules) -> bool:
    return not OPTIONS[key].later or is_in_use(key, rules)


def _plain(value: Any) -> Any:
    if isinstance(value, SpecialBook):
        return value._asdict()
    if isinstance(value, frozenset):
        return sorted(value)
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def read_options(options: Json, at: Occasion) -> SideRules:
    """An option that the request leaves out, as one from an earlier release will, has its default."""
    change = {Slot(key): value for key, value in options.items() if key in OPTIONS and not OPTIONS[key].kind.in_parts}
    change |= {Slot(VALUES, card): points for card, points in options.get(VALUES, {}).items()}
    change |= {Slot(SPECIAL, book["name"]): Special().written(SpecialBook(**book)) for book in options.get(SPECIAL, ())}
    change |= {Slot(key, text): parse_condition(text, key) for key in CONDITIONS for text in options.get(key, ())}
    for (key, _), value in change.items():
        if isinstance(value, str) and value not in OPTIONS[key].kind.choices:
            raise BadInput(f"The option {key} cannot be {quoted(value)}.")
    by_side = (
        {Slot(key): options[key][side] for key in BY_SCORE if key in options} for side in range(at.seating.sides)
    )
    return tuple(changed(defaults().rules_at(at), change | own) for own in by_side)
