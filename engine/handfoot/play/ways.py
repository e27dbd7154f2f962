"""The ways in which held cards can go onto one meld, found by trying the rules. They recur, so they are cached."""

from functools import lru_cache
from typing import NamedTuple

from handfoot.cards import WILD, Meld
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.melds import lay_fault
from handfoot.rules.opening import points_toward_opening

CACHED = 16_384  # entries in each cache, so that memory stays level however long the play


class Way(NamedTuple):
    """Cards that one meld can take, and what comes of it."""

    naturals: int
    twos: int
    jokers: int
    points: int  # toward opening
    book: str | None  # what it then counts as

    @property
    def size(self) -> int:
        return self.naturals + self.twos + self.jokers


def left_alone(rules: Rules, meld: Meld) -> Way:
    return Way(0, 0, 0, 0, counts_as(rules, meld))


@lru_cache(CACHED)
def ways_to_grow(rules: Rules, meld: Meld, naturals: int, twos: int, jokers: int) -> tuple[Way, ...]:
    """Every legal lay onto this meld from these cards: most naturals first, then fewest wilds, then most jokers."""
    fewest = 0 if meld.size or meld.rank == WILD else 1
    if naturals < fewest:
        return ()
    wilds = ((count - j, j) for count in range(twos + jokers + 1) for j in range(min(count, jokers), -1, -1))
    ways = (way_to_add(rules, meld, naturals, t, j) for t, j in wilds if t <= twos)
    return (*filter(None, ways), *ways_to_grow(rules, meld, naturals - 1, twos, jokers))


@lru_cache(CACHED)
def way_to_add(rules: Rules, meld: Meld, naturals: int, twos: int, jokers: int) -> Way | None:
    after = meld.plus(naturals, twos, jokers)
    if after.size == meld.size or lay_fault(rules, meld, after):
        return None
    book = counts_as(rules, after) if is_book(rules, after) else None
    return Way(naturals, twos, jokers, points_toward_opening(rules, meld, after), book)


@lru_cache(CACHED)
def fewest_wilds(rules: Rules, rank: str, naturals: int, twos: int, jokers: int) -> int | None:
    """In any new meld from these cards; None if they make none."""
    return min((way.twos + way.jokers for way in ways_to_grow(rules, Meld(rank), naturals, twos, jokers)), default=None)


def lay_for(rank: str, way: Way, slot: int, melds: int) -> Lay:
    """The plainest notation for a lay onto the side's `slot`th of `melds` melds of a rank, or a new one."""
    cards = Meld(rank, way.naturals, way.twos, way.jokers).cards
    if slot >= melds:
        return Lay(cards, new=slot > 0 and rank != WILD)
    if melds > 1:
        return Lay(cards, rank, slot + 1)
    return Lay(cards, None if way.naturals else rank)
