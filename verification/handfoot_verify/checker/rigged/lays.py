"""Melds for a player whose cards are still to be decided: so many of them, out of those that are left."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from handfoot.cards import JOKER, NATURALS, RANKS, TWO, WILD, Cards, Meld, card_of
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.laying import lay_breaks
from handfoot.play.search import Plan
from handfoot.play.state import Table, by_rank
from handfoot.play.ways import Way, lay_for
from handfoot.rules.books import book_size, counts_as, is_book
from handfoot.rules.going_out import books_of
from handfoot.rules.melds import lay_fault, start_fault
from handfoot.rules.threes import only_to_go_out

MOST_TRIED = 300  # lays, for one plan


class Target(NamedTuple):
    """A meld to lay cards on, and the book that it is to become; None, for one that only uses cards up."""

    slot: int  # among the side's melds of its rank; past the last, for a new one
    meld: Meld
    book: Meld | None = None

    @property
    def cards(self) -> Cards:
        """Those that it still takes."""
        return tuple((Counter(self.book.cards) - Counter(self.meld.cards)).elements()) if self.book else ()


def grown(rules: Rules, meld: Meld, count: int, wilds: int, left: Counter[str]) -> Iterator[Meld]:
    """Legally, by so many cards with so many wild among them: 2s as far as they go, or else jokers."""
    naturals = count - wilds
    if (
        naturals <= left[card_of(meld.rank)]
        and wilds <= left[TWO] + left[JOKER]
        and (meld.naturals + naturals or meld.rank == WILD)
    ):
        for twos in dict.fromkeys((min(wilds, left[TWO]), max(0, wilds - left[JOKER]))):
            if not lay_fault(rules, meld, after := meld.plus(naturals, twos, wilds - twos)):
                yield after


def books_to_make(rules: Rules, table: Table, left: Counter[str], quota: Mapping[str, int]) -> list[Target] | None:
    """Those still lacking, sparing the wild cards. A kind of "" is any book. Failing proves nothing."""
    left, made, targets = left.copy(), table, list[Target]()
    for kind in sorted(quota, key=lambda kind: (not kind, kind == "dirty", kind == "clean")):  # the choosiest first
        for _ in range(quota[kind] - (books_of(rules, made, kind) if kind else 0)):
            if not (target := _leanest(rules, made, tuple(left.items()), kind)) or not target.book:
                return None
            left.subtract(target.cards)
            made = _with(made, target.slot, target.book)
            targets.append(target)
    return targets


def plan_of(
    rules: Rules, table: Table, left: Counter[str], count: int, books: list[Target], whole: bool = False
) -> Plan | None:
    """Lays of just this many cards: toward the books, which with `whole` must all be made, and then anywhere."""
    spare = left - Counter(card for target in books for card in target.cards)
    pending = {target.meld.rank for target in books}
    others = [target for target in _targets(table, spare) if whole or target.meld.rank not in pending]
    others = [
        each
        for each in others
        if (each.slot, each.meld.rank) not in {(t.slot, t.meld.rank) for t in books} or not each.meld.size
    ]
    targets = [*books, *others, *(each for each in others if not each.meld.size)]
    failed: set[tuple[int, int]] = set()
    tries = iter(range(MOST_TRIED))

    def from_here(index: int, table: Table, spare: Counter[str], count: int) -> Plan | None:
        if not count and not (whole and index < len(books)):
            return ()
        if index == len(targets) or (index, count) in failed or next(tries, None) is None:
            return None
        target = targets[index]
        must_finish = whole and target.book
        for size in [len(target.cards)] if must_finish else _sizes(rules, target, spare, count):
            if size <= count and (step := lay_on(rules, table, target, size, spare)):
                lay, after = step
                rest = from_here(index + 1, after, spare if target.book else spare - Counter(lay.cards), count - size)
                if rest is not None:
                    return lay, *rest
        rest = None if must_finish else from_here(index + 1, table, spare, count)
        if rest is None:
            failed.add((index, count))
        return rest

    return from_here(0, table, spare, count)


def single_lays(rules: Rules, table: Table, left: Counter[str], books: list[Target], most: int) -> Iterator[Lay]:
    """Short lays onto one meld, with no wild card or with one, such as may take the pile."""
    spare = left - Counter(card for target in books for card in target.cards)
    others = [each for each in _targets(table, spare) if all(each.meld.rank != book.meld.rank for book in books)]
    for target, size, wilds in product((*books, *others), range(1, most + 1), (0, 1)):
        if step := lay_on(rules, table, target, size, spare, wilds):
            yield step[0]


def lay_on(
    rules: Rules, table: Table, target: Target, size: int, spare: Counter[str], fewest_wilds: int = 0
) -> tuple[Lay, Table] | None:
    """So many cards, and the table with them. A book that is already made stays the kind that it is."""
    meld, cards = target.meld, Counter(target.cards) if target.book else spare
    melds = len(by_rank(table).get(meld.rank, ()))
    for after in (each for wilds in range(fewest_wilds, size + 1) for each in grown(rules, meld, size, wilds, cards)):
        kind = counts_as(rules, meld) or (
            counts_as(rules, target.book) if target.book and is_book(rules, after) else None
        )
        if (kind and counts_as(rules, after) != kind) or (not meld.size and start_fault(rules, table, after)):
            continue
        slot = target.slot if meld.size else melds
        if rules.conditions and lay_breaks(rules, by_rank(table).get(meld.rank, ()), slot, after, going_out=False):
            continue
        way = Way(after.naturals - meld.naturals, after.twos - meld.twos, after.jokers - meld.jokers, 0, None)
        return lay_for(meld.rank, way, slot, melds), _with(table, slot, after)
    return None


@lru_cache(1024)  # a player asks several times in each turn
def _leanest(rules: Rules, table: Table, counts: tuple[tuple[str, int], ...], kind: str) -> Target | None:
    left = Counter(dict(counts))
    targets = [target for target in _targets(table, left) if not is_book(rules, target.meld)]
    smallest = book_size(rules)
    mixes = [(size, wilds) for size in range(smallest, smallest + 6) for wilds in range(size + 1)]
    for size, wilds in mixes:
        for target in (each for each in targets if wilds <= size - each.meld.size):
            for book in grown(rules, target.meld, size - target.meld.size, wilds, left):
                if kind in ("", counts_as(rules, book)) and (target.meld.size or not start_fault(rules, table, book)):
                    return target._replace(book=book)
    return None


def _targets(table: Table, left: Counter[str]) -> list[Target]:
    """The melds on the table, longest first; then a new one of each rank, the most plentiful first."""
    melded = by_rank(table)
    own = [Target(slot, meld) for melds in melded.values() for slot, meld in enumerate(melds)]
    ranks = sorted(RANKS, key=lambda rank: (rank not in NATURALS, -left[rank]))
    return sorted(own, key=lambda each: -each.meld.size) + [
        Target(len(melded.get(rank, ())), Meld(rank)) for rank in ranks
    ]


def _sizes(rules: Rules, target: Target, spare: Counter[str], count: int) -> Iterable[int]:
    """As much of a book as fits. Elsewhere, what makes no book comes first."""
    if target.book:
        return range(min(count, len(target.cards)), 0, -1)
    if only_to_go_out(rules, target.meld.rank):
        return ()
    most = min(count, spare[card_of(target.meld.rank)] + min(spare[TWO] + spare[JOKER], book_size(rules)))
    short = min(most, max(0, book_size(rules) - 1 - target.meld.size))
    return (*range(short, 0, -1), *range(most, short, -1))


def _with(table: Table, slot: int, meld: Meld) -> Table:
    place = next(islice((at for at, other in enumerate(table) if other.rank == meld.rank), slot, None), len(table))
    return (*table[:place], meld, *table[place + 1 :])
