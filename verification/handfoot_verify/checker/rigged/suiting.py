"""Openings and books that suit a sheet's conditions. Finding none proves nothing."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement, product

from handfoot.cards import JOKER, NATURALS, TWO, Cards, Meld
from handfoot.conditions import any_on, parse_condition
from handfoot.facts import EVERY_OPENING, TO_GO_OUT
from handfoot.moves import Lay
from handfoot.options import Rules, Slot
from handfoot.options.change import changed
from handfoot.play.search import Plan, openings
from handfoot.play.state import Table
from handfoot.rules.books import book_size
from handfoot.rules.going_out import books_needed, suits_going_out
from handfoot.rules.opening import opening_fault, points_needed
from handfoot.samples import Samples
from handfoot_verify.checker.rigged.lays import grown

MOST_EXTRA_BOOKS = 10
MOST_WILDS = 4  # in one long meld


def suitable_opening(rules: Rules, count: int, table: Table, left: Counter[str]) -> Plan:
    """Of at most so many cards, out of a few of the richest that are left; empty if none is found."""
    long, short = book_size(rules), Samples(rules).fewest
    ranks = sorted((rank for rank in NATURALS if left[rank] >= short), key=lambda rank: -rules.values[rank])
    pool = Counter(dict(zip(ranks, (long, long, short, short), strict=False)) | {TWO: 2, JOKER: 2}) & left
    found = _opening(rules, tuple(pool.elements()), table, min(count, pool.total()))
    return found or (_one_long_meld(rules, Meld(ranks[0]), count, left) if ranks else ())


def _one_long_meld(rules: Rules, new: Meld, count: int, left: Counter[str]) -> Plan:
    for size, wilds in product(range(book_size(rules), count + 1), range(MOST_WILDS + 1)):
        for meld in grown(rules, new, size, wilds, left):
            if not opening_fault(rules, ((new, meld),), whole_hand=False):
                return (Lay(meld.cards, new=True),)
    return ()


@lru_cache(256)
def _opening(rules: Rules, hand: Cards, table: Table, count: int) -> Plan:
    fits = parse_condition(f"cards <= {count}", EVERY_OPENING)
    return next(openings(changed(rules, {Slot(fits.key, fits.text): fits}), hand, table, points_needed(rules)), ())


@lru_cache(256)
def books_wanted(rules: Rules) -> Mapping[str, int]:
    """Those needed to go out, and as few more as its conditions ask."""
    needed = books_needed(rules)
    if not any_on(rules.conditions, TO_GO_OUT):
        return needed
    samples = Samples(rules)
    for count in range(MOST_EXTRA_BOOKS + 1):
        for extra in combinations_with_replacement(samples.book_kinds[:4], count):
            quota = Counter(needed) + Counter(extra)
            if suits_going_out(rules, tuple(samples.books(quota, samples.ranks))):
                return quota
    return needed


@lru_cache(256)
def wants_only_books(rules: Rules) -> bool:
    """Whether a meld that is left unfinished would stop a side from going out."""
    samples = Samples(rules)
    books = samples.books(books_wanted(rules), samples.ranks) if any_on(rules.conditions, TO_GO_OUT) else []
    return not suits_going_out(rules, (*books, Meld(samples.ranks[0], 1)))
