"""Melds to try in the engine before the solver is asked."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, TWO, WILD, Meld
from handfoot.options import OPTIONS, Rules
from handfoot.rules.melds import meld_fault
from handfoot_verify.checker.goals.goal import MELDS
from handfoot_verify.unknowns import MELD_RANKS

SIZES_TRIED = 5
T = TypeVar("T")


def shapes(rank: str, size: int) -> Iterator[Meld]:
    """Fewest wild cards first, and those all 2s or all jokers."""
    for wilds in [size] if rank == WILD else range(size):
        yield Meld(rank, size - wilds, wilds, 0)
        if wilds:
            yield Meld(rank, size - wilds, 0, wilds)


def remembered(*options: str) -> Callable[[Callable[[Rules], T]], Callable[[Rules], T]]:
    """For a function of these options and the conditions alone, which most rounds and seatings share."""

    def decorate(function: Callable[[Rules], T]) -> Callable[[Rules], T]:
        known: dict[object, T] = {}

        @lru_cache(maxsize=64)
        def recall(rules: Rules) -> T:
            if len(known) > 200:
                known.clear()
            if (key := fingerprint(rules, options)) not in known:
                known[key] = function(rules)
            return known[key]

        return recall

    return decorate


def fingerprint(rules: Rules, options: Iterable[str]) -> object:
    """The same for any rules that agree on these options and on which melds the conditions allow."""
    values = repr([OPTIONS[key].value_in(rules) for key in options])
    return values, rules.conditions, "round" in spoken_of(rules) and rules.round


@remembered(*MELDS)
def legal_melds(rules: Rules) -> tuple[Meld, ...]:
    """The legal ones among the smallest melds and the smallest books, whatever the shoe holds."""
    low, book, names = rules.melds.min_size, rules.books.size, spoken_of(rules)
    sizes = sorted({*range(low, low + SIZES_TRIED), book, book + 1})
    legal = {
        rank: [meld for size in sizes for meld in shapes(rank, size) if meld_fault(rules, meld) is None]
        for rank in dict.fromkeys(stand_in(names, rank) for rank in MELD_RANKS)
    }
    return tuple(Meld(rank, *meld[1:]) for rank in MELD_RANKS for meld in legal[stand_in(names, rank)])


def spoken_of(rules: Rules) -> set[str]:
    """The names that the sheet's conditions use."""
    return {name for condition in rules.conditions for name in condition.names}


def stand_in(names: set[str], rank: str) -> str:
    """Where no condition tells the natural ranks apart, what is legal for one is legal for all."""
    return rank if rank in (WILD, BLACK_THREE) or names & {"rank", "points"} else NATURALS[0]


def from_shoe(rules: Rules, meld: Meld, shoe: Counter[str]) -> Meld | None:
    """This meld out of the cards that are left, with the other kind of wild card if need be."""
    twos = min(max(meld.twos, meld.wilds - shoe[JOKER]), shoe[TWO])
    found = Meld(meld.rank, meld.naturals, twos, meld.wilds - twos)
    if found.naturals > shoe[meld.rank] or found.jokers > shoe[JOKER]:
        return None
    return found if found == meld or meld_fault(rules, found) is None else None
