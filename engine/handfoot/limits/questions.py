"""What the catalogue can ask, in the players' notation."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from handfoot.cards import CLASS_OF, Cards, parse_cards
from handfoot.errors import BadInput
from handfoot.play.deal import shoe_dealing
from handfoot.play.scene import Scene
from handfoot.rules.shoe import cards_turned_up, first_seat, may_top_the_pile, packet_sizes
from handfoot.rules.turn import cards_on_first_turn
from handfoot.samples import Samples


class Others(NamedTuple):
    """In a script: the other players each draw, and discard this card or else a plain one."""

    card: str = ""


class Laying(NamedTuple):
    lay: str
    table: str


class Playing(NamedTuple):
    script: tuple[str | Others, ...]
    scene: Scene


class Scoring(NamedTuple):
    tally: dict[str, Any]  # the keys of `handfoot.score`, for side 0
    out: int | None = None  # the side that went out


class Counting(NamedTuple):
    """How large is the shoe?"""


class Dealing(NamedTuple):
    script: tuple[str | Others, ...] = ()
    hand: str = ""  # the first player's, running on into the first draw
    others_hold: str = ""
    top: str = ""  # the last card turned up
    last_out: int | None = None  # the seat that went out in the round before

    def shoe(self, samples: Samples) -> Cards:
        """Cards that may top the pile follow `top`."""
        rules, size, mine = samples.rules, packet_sizes(samples.rules)[0], parse_cards(self.hand)
        if len(mine) > cards_on_first_turn(rules):
            raise BadInput("No hand holds so many.")
        good = [rank for rank in samples.ranks if may_top_the_pile(rules, rank)][-1:]
        stays = self.top and self.script and may_top_the_pile(rules, CLASS_OF[self.top])
        upcards = (*good * (cards_turned_up(rules) - 1), *parse_cards(self.top), *([] if stays else good))
        hands = [parse_cards(self.others_hold)] * rules.seating.players
        hands[first_seat(rules, 0)] = mine[:size]
        return shoe_dealing(rules, hands, (*upcards, *mine[size:], *good))


class Winning(NamedTuple):
    rounds: int
    totals: tuple[int, int]  # of the first two sides


class Limit(NamedTuple):
    rule: str
    title: str  # also in the id of its conformance case, so it must stay as it is
    asks: Laying | Playing | Scoring | Counting | Dealing | Winning


Limits = Iterator[Limit]


def laying(rule: str, title: str, lay: str, table: object = "") -> Limit:
    return Limit(rule, title, Laying(lay, str(table)))


def playing(rule: str, title: str, *script: str | Others, **scene: Any) -> Limit:
    return Limit(rule, title, Playing(script, Scene(**scene)))


def scoring(rule: str, title: str, table: object = "", out: int | None = None, **tally: Any) -> Limit:
    return Limit(rule, title, Scoring({"table": str(table), **tally}, out))


class Family(NamedTuple):
    name: str
    limits: Callable[[Samples], Limits]
    about: tuple[str, ...]  # the numbered rules, or whole chapters, whose limits it tries
    every: str  # where else it is asked, whatever the schedules: any of round, seating and partners

    def tries(self, rule: str) -> bool:
        return rule in self.about or rule.partition(".")[0] in self.about


FAMILIES: list[Family] = []


def family(about: str, every: str = "") -> Callable[[Callable[[Samples], Limits]], None]:
    """The function's name is part of its cases' ids."""
    return lambda limits: FAMILIES.append(Family(limits.__name__.replace("_", "-"), limits, (*about.split(),), every))
