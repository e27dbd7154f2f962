"""The ways to lay cards on an empty table, rank by rank, worked out by running the rule functions.

This finds the records. It shares no code with the engine's search, which replays them, or with the
formulas from which Z3 proves them.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from handfoot.cards import JOKER, THREE, TWO, WILD, Meld
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.rules.books import is_book
from handfoot.rules.melds import may_start_meld, meld_fault
from handfoot.rules.opening import points_toward_opening
from handfoot.rules.shoe import copies
from handfoot.rules.threes import melds_freely
from handfoot_verify.solver import Undecided
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import ranks_alike

MOST_STEPS = 3_000_000  # a few seconds
Spent = tuple[int, int, int]  # naturals, 2s and jokers


class Layout(NamedTuple):
    points: int = 0  # toward opening
    melds: tuple[Meld, ...] = ()


@remembered
def kindred_ranks(rules: Rules) -> list[list[str]]:
    """Ranks that can stand in for each other in an opening."""
    groups = ranks_alike(lambda meld: translate(_counts, rules, meld))
    return [group for group in groups if melds_freely(rules, group[0]) and group != [THREE]]


def _counts(rules: Rules, meld: Meld) -> int:
    return points_toward_opening(rules, Meld(meld.rank), meld) if meld_fault(rules, meld) is None else -1


@lru_cache(maxsize=64)
def layouts(rules: Rules, rank: str, enough: int, most_cards: int) -> Mapping[Spent, Layout]:
    """The most points for each number of cards of this rank and wild cards. None goes on once it has `enough`."""
    enough = max(enough, 1)  # even with no minimum, an opening has a meld
    shoe = (0 if rank == WILD else copies(rules, rank), copies(rules, TWO), copies(rules, JOKER))
    _within_limit(prod(min(count, most_cards) + 1 for count in shoe) * 20)  # judging a meld is about 20 steps
    singles = list(_single_melds(rules, rank, shoe, enough, most_cards))
    best: dict[Spent, Layout] = {(0, 0, 0): Layout()}
    growing = dict(best)
    while growing:  # books first: only the last meld may be one that bars another
        before, growing = growing, {}
        _within_limit(len(before) * len(singles))
        for ((naturals, twos, jokers), layout), (meld, points) in product(before.items(), singles):
            spent = (naturals + meld.naturals, twos + meld.twos, jokers + meld.jokers)
            if sum(spent) > most_cards or spent[0] > shoe[0] or spent[1] > shoe[1] or spent[2] > shoe[2]:
                continue
            longer = Layout(layout.points + points, (*layout.melds, meld))
            _keep(best, spent, longer)
            if points and longer.points < enough and may_start_meld(rules, True, not is_book(rules, meld), meld.rank):
                _keep(growing, spent, longer)
    return best


def _single_melds(rules: Rules, rank: str, shoe: Spent, enough: int, most_cards: int) -> Iterator[tuple[Meld, int]]:
    """But for those that have enough points with a card to spare."""
    sufficient: set[Spent] = set()
    for naturals in range(rank != WILD, min(shoe[0], most_cards) + 1):
        for twos in range(min(shoe[1], most_cards - naturals) + 1):
            for jokers in range(min(shoe[2], most_cards - naturals - twos) + 1):
                smaller = ((naturals - 1, twos, jokers), (naturals, twos - 1, jokers), (naturals, twos, jokers - 1))
                meld = Meld(rank, naturals, twos, jokers)
                if not sufficient.isdisjoint(smaller):
                    sufficient.add((naturals, twos, jokers))
                elif meld_fault(rules, meld) is None:
                    yield meld, (points := points_toward_opening(rules, Meld(rank), meld))
                    if points >= enough:
                        sufficient.add((naturals, twos, jokers))


def whole_layouts(rules: Rules, enough: int, most_cards: int, wilds: bool = True) -> Mapping[Spent, Layout]:
    """As `layouts`, for all the ranks together."""
    twos_held, jokers_held = (copies(rules, TWO), copies(rules, JOKER)) if wilds else (0, 0)
    best: dict[Spent, Layout] = {(0, 0, 0): Layout()}
    for kindred in kindred_ranks(rules):
        ways = sorted(layouts(rules, kindred[0], enough, most_cards).items(), key=lambda way: sum(way[0]))[1:]
        fresh = dict(best)
        for rank in kindred:  # one more rank of the same kind helps only where the last one did
            before, fresh = fresh, {}
            for (naturals, twos, jokers), layout in before.items():
                room = 0 if layout.melds and layout.points >= enough else most_cards - naturals - twos - jokers
                for (more, more_twos, more_jokers), way in ways:
                    if more + more_twos + more_jokers > room:
                        break
                    spent = (naturals + more, twos + more_twos, jokers + more_jokers)
                    points = layout.points + way.points
                    if spent[1] <= twos_held and spent[2] <= jokers_held and points > best.get(spent, (-1,))[0]:
                        melds = (*layout.melds, *(meld._replace(rank=rank) for meld in way.melds))
                        best[spent] = fresh[spent] = Layout(points, melds)
    return best


def _within_limit(steps: int) -> None:
    if steps > MOST_STEPS:
        raise Undecided("This sheet allows so many different melds that they are not searched.")


def _keep(best: dict[Spent, Layout], spent: Spent, layout: Layout) -> None:
    if spent not in best or layout.points > best[spent].points:
        best[spent] = layout
