"""Melds to try in the engine before the solver is asked."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, TWO, WILD, Meld
from handfoot.options import OPTIONS, VALUES, Rules
from handfoot.rules.melds import meld_fault
from handfoot_verify.checker.goals.goal import MELDS
from handfoot_verify.unknowns import MELD_RANKS

SIZES_TRIED = 5
_known: dict[object, tuple[Meld, ...]] = {}


def shapes(rank: str, size: int) -> Iterator[Meld]:
    """Fewest wild cards first, and those all 2s or all jokers."""
    for wilds in [size] if rank == WILD else range(size):
        yield Meld(rank, size - wilds, wilds, 0)
        if wilds:
            yield Meld(rank, size - wilds, 0, wilds)


@lru_cache(maxsize=256)
def legal_melds(rules: Rules) -> tuple[Meld, ...]:
    """The legal ones among the smallest melds and the smallest books, whatever the shoe holds."""
    names = spoken_of(rules)
    options = [OPTIONS[key].value_in(rules) for key in MELDS if key != VALUES or "points" in names]
    key = repr(options), rules.conditions, "round" in names and rules.round
    if key not in _known:
        if len(_known) > 1000:
            _known.clear()
        low, book = rules.melds.min_size, rules.books.size
        sizes = sorted({*range(low, low + SIZES_TRIED), book, book + 1})
        legal = {
            rank: [meld for size in sizes for meld in shapes(rank, size) if meld_fault(rules, meld) is None]
            for rank in dict.fromkeys(stand_in(names, rank) for rank in MELD_RANKS)
        }
        _known[key] = tuple(Meld(rank, *meld[1:]) for rank in MELD_RANKS for meld in legal[stand_in(names, rank)])
    return _known[key]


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
