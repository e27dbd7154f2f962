"""Cards that mean the same under both sheets, from which to build positions that both allow."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import cycle, islice

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, TWO, WILD, Meld, show_briefly
from handfoot.options import Rules
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.melds import meld_fault, meld_points
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies

Melds = tuple[Meld, ...]


def shown(melds: Iterable[Meld]) -> str:
    return " / ".join(show_briefly(meld.cards) for meld in melds)


def held(melds: Iterable[Meld], *others: str) -> str:
    return " ".join([*(show_briefly(meld.cards) for meld in melds), *others]).strip()


class Common:
    def __init__(self, *both: Rules) -> None:
        self.both = both
        self.book_size = max(rules.books.size for rules in both)
        self.longest = max(self.book_size, *(max(r.melds.min_size, r.melds.min_naturals) for r in both))
        special = {book.rank for rules in both for book in rules.books.special}
        banned = {card for rules in both for card in rules.discard.banned | rules.setup.bad_upcards}
        # Plain ranks first: the kings, queens and so on that no rule singles out.
        self.ranks = sorted(
            (*NATURALS[1:], NATURALS[0]), key=lambda rank: (not self.smallest(rank), rank in special | banned)
        )
        low = [rank for rank in reversed(self.ranks[2:]) if rank not in banned and rank != NATURALS[0]]
        self.spare = (*low, *self.ranks[::-1])[:3]  # to keep in hand, or to discard

    def legal(self, meld: Meld) -> bool:
        return not any(meld_fault(rules, meld) for rules in self.both)

    def smallest(self, rank: str, wilds: int = 0) -> Meld | None:
        return next(filter(self.legal, (of_size(rank, size, wilds) for size in range(1, self.longest + 2))), None)

    def small(self, rank: str) -> Meld:
        """As `smallest`; or, where the sheets share none, cards that one of them may allow."""
        return self.smallest(rank) or of_size(rank, max(rules.melds.min_size for rules in self.both))

    def book(self, rank: str, wilds: int = 0) -> Meld:
        return of_size(rank, self.book_size, wilds)

    def filler(self, count: int) -> list[str]:
        return list(islice(cycle(self.ranks[:1:-1]), count))

    def quota(self, rules: Rules, needed: Mapping[str, int], first: Melds = ()) -> Melds:
        """Books that make up these numbers under `rules`, starting with `first`."""
        table = list(first)
        for kind in sorted(needed, key=lambda kind: kind in ("clean", "dirty")):  # the choosiest first
            while sum(counts_as(rules, meld) == kind for meld in table) < needed[kind]:
                fitting = (book for book in self._books if counts_as(rules, book) == kind)
                used = Counter(card for meld in table for card in meld.cards)
                spare = [book for book in fitting if self._in_shoe(used + Counter(book.cards))]
                if not spare:
                    break
                table.append(min(spare, key=lambda book: sum(meld.rank == book.rank for meld in table)))
        return tuple(table)

    def openings(self, first: Melds = ()) -> Iterator[Melds]:
        """Melds, starting with `first`, that just reach each sheet's minimum, and that just miss it."""
        for rules in self.both:
            totals = self._totals(rules, first)
            for needed in sorted({points_needed(each) for each in self.both}):
                reach = sorted(total for total in totals if total >= needed)[:2]
                miss = sorted(total for total in totals if total < needed)[-1:]
                yield from (totals[total] for total in reach + miss if totals[total])

    @cached_property
    def _books(self) -> list[Meld]:
        books = [self.book(rank, wilds) for wilds in range(4) for rank in self.ranks]
        books += [Meld(WILD, 0, self.book_size - jokers, jokers) for jokers in (0, self.book_size // 2)]
        return [book for book in (*books, self.book(BLACK_THREE)) if self.legal(book)]

    def _in_shoe(self, cards: Counter[str]) -> bool:
        return all(count <= copies(rules, card) for rules in self.both for card, count in cards.items())

    def _totals(self, rules: Rules, first: Melds) -> dict[int, Melds]:
        """For each total up to a little past the minimums, few cards that are worth it."""
        enough = max(map(points_needed, self.both))
        totals = {sum(meld_points(rules, meld) for meld in first): first}
        for rank in self.ranks:
            if any(meld.rank == rank for meld in first):
                continue
            sizes = range(1, min(self.longest, 12) + 1)
            melds = [Meld(rank, size, *wilds) for size in sizes for wilds in ((0, 0), (1, 0), (0, 1))]
            melds = [meld for meld in melds if self.legal(meld) and not any(is_book(r, meld) for r in self.both)]
            for total, before in [entry for entry in totals.items() if entry[0] <= enough][:200]:
                for meld in melds:
                    after, worth = (*before, meld), total + meld_points(rules, meld)
                    if (worth not in totals or _bulk(after) < _bulk(totals[worth])) and self._has_wilds(after):
                        totals[worth] = after
        return totals

    def _has_wilds(self, melds: Melds) -> bool:
        return self._in_shoe(Counter({TWO: sum(m.twos for m in melds), JOKER: sum(m.jokers for m in melds)}))


def of_size(rank: str, size: int, wilds: int = 0) -> Meld:
    return Meld(WILD, 0, size) if rank == WILD or wilds >= size else Meld(rank, size - wilds, wilds)


def _bulk(melds: Melds) -> int:
    return sum(meld.size + 2 * meld.wilds for meld in melds)
