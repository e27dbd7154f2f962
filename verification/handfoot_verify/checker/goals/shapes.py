"""Melds to try in the engine before the solver is asked."""

from collections import Counter
from collections.abc import Iterator

from handfoot.cards import JOKER, RANKS, TWO, WILD, Meld, card_of
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.rules.melds import meld_fault

SIZES_TRIED = 5


def shapes(rank: str, size: int) -> Iterator[Meld]:
    """Fewest wild cards first, and those all 2s or all jokers."""
    for wilds in [size] if rank == WILD else range(size):
        yield Meld(rank, size - wilds, wilds, 0)
        if wilds:
            yield Meld(rank, size - wilds, 0, wilds)


@remembered
def legal_melds(rules: Rules) -> tuple[Meld, ...]:
    """The legal ones among the smallest melds and the smallest books, whatever the shoe holds."""
    low, book = rules.melds.min_size, rules.books.size
    sizes = sorted({*range(low, low + SIZES_TRIED), book, book + 1})
    return tuple(meld for rank in RANKS for size in sizes for meld in shapes(rank, size) if not meld_fault(rules, meld))


def from_shoe(rules: Rules, meld: Meld, shoe: Counter[str]) -> Meld | None:
    """This meld out of the cards that are left, with the other kind of wild card if need be."""
    twos = min(max(meld.twos, meld.wilds - shoe[JOKER]), shoe[TWO])
    found = Meld(meld.rank, meld.naturals, twos, meld.wilds - twos)
    if found.naturals > shoe[card_of(meld.rank)] or found.jokers > shoe[JOKER]:
        return None
    return found if found == meld or meld_fault(rules, found) is None else None
