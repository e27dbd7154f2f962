"""The ways in which held cards can go onto one meld. They recur all the time, so they are cached."""

from functools import lru_cache
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, NATURALS, WILD, Meld
from handfoot.moves import Lay
from handfoot.options import NO_LIMIT, Rules
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.melds import lay_fault, may_start_meld
from handfoot.rules.opening import points_toward_opening

Table = tuple[Meld, ...]
RANKS = (*NATURALS, BLACK_THREE, WILD)
CACHED = 8192  # entries in each cache, so that memory stays level however long the play


class Way(NamedTuple):
    """Cards that one meld can take, and what comes of it."""

    naturals: int
    twos: int
    jokers: int
    points: int  # toward opening
    book: str | None  # what it then counts as


def by_rank(table: Table) -> dict[str, Table]:
    melds: dict[str, Table] = {}
    for meld in table:
        rank = meld[0]
        melds[rank] = (*melds[rank], meld) if rank in melds else (meld,)
    return melds


@lru_cache(64)
def alike(rules: Rules) -> Rules:
    """The first rules seen that meld and pick up as these do, so that the rounds of a game share the caches."""
    if rules.conditions:  # they may name the round
        return rules
    counted = (rules.opening.wild_melds_count, rules.opening.book_cards_count, *rules.values.items())
    seen = _rules_with(rules.melds, rules.books, rules.black_threes, rules.pickup, counted)
    if not seen:
        seen.append(rules)
    return seen[0]


@lru_cache(64)
def _rules_with(*options: object) -> list[Rules]:
    return []


@lru_cache(CACHED)
def standing(rules: Rules, meld: Meld) -> Way:
    """The meld left as it is."""
    return Way(0, 0, 0, 0, counts_as(rules, meld))


@lru_cache(CACHED)
def ways_to_grow(
    rules: Rules, meld: Meld, naturals: int, twos: int, jokers: int, any_wild: bool = False, last: bool = False
) -> tuple[Way, ...]:
    """Every legal lay onto this meld from these cards: most naturals first, then fewest wilds.

    With `any_wild`, only the number of wild cards is varied, and jokers are spent first. With `last`,
    this is the last meld of its rank and at most one natural may be left over, unless another meld can follow.
    """
    ways = []
    room = rules.books.size - meld.size if rules.books.additions == "none" else NO_LIMIT
    for count in range(min(naturals, room), -1 if meld.size or meld.rank == WILD else 0, -1):
        fewest = 0
        if last and count < naturals - 1 and rules.melds.second_meld != "any_time":
            fewest = NO_LIMIT if rules.melds.second_meld == "never" else max(0, rules.books.size - meld.size - count)
        for wilds in range(fewest, min(twos + jokers, room - count, _most_wilds(rules, meld, count)) + 1):
            most_jokers = min(wilds, jokers)
            for j in range(most_jokers, (most_jokers if any_wild else max(0, wilds - twos)) - 1, -1):
                if way := way_to_add(rules, meld, count, wilds - j, j):
                    ways.append(way)
    return tuple(ways)


def _most_wilds(rules: Rules, meld: Meld, naturals: int) -> int:
    """A bound that saves trying more."""
    if meld.rank == WILD:
        return NO_LIMIT
    by_ratio = NO_LIMIT if rules.melds.wild_ratio == "any" else meld.naturals + naturals
    return min(by_ratio, max(rules.melds.max_wilds, rules.books.max_wilds)) - meld.wilds


@lru_cache(CACHED)
def way_to_add(rules: Rules, meld: Meld, naturals: int, twos: int, jokers: int) -> Way | None:
    after = meld.plus(naturals, twos, jokers)
    if after == meld or lay_fault(rules, meld, after):
        return None
    book = counts_as(rules, after) if is_book(rules, after) else None
    return Way(naturals, twos, jokers, points_toward_opening(rules, meld, after), book)


def lays_for_rank(rules: Rules, rank: str, melds: Table, naturals: int, twos: int, jokers: int) -> list[Lay]:
    """Every lay of these cards onto one of the side's melds of a rank, or as a new one."""
    may_start = may_start_meld(rules, bool(melds), not all(is_book(rules, meld) for meld in melds))
    return [
        lay_for(rank, way, slot, len(melds))
        for slot, meld in enumerate((*melds, Meld(rank)) if may_start else melds)
        for way in ways_to_grow(rules, meld, naturals, twos, jokers)
    ]


@lru_cache(CACHED)
def lay_for(rank: str, way: Way, slot: int, melds: int) -> Lay:
    """The plainest notation for a lay onto the side's `slot`th of `melds` melds of a rank, or a new one."""
    cards = Meld(rank, way.naturals, way.twos, way.jokers).cards
    if slot >= melds:
        return Lay(cards, new=slot > 0 and rank != WILD)
    if melds > 1:
        return Lay(cards, rank, slot + 1)
    return Lay(cards, None if way.naturals else rank)
