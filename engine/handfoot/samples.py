"""Sample cards that suit a sheet, for cases, witnesses and printed examples."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import cycle, islice

from handfoot.cards import JOKER, NATURALS, TWO, WILD, Card, Meld, show_cards
from handfoot.kinds import POINT_STEP
from handfoot.options import OPTIONS, Rules, Slot, book_kinds
from handfoot.play.state import Table
from handfoot.rules.books import book_kind
from handfoot.rules.going_out import books_needed
from handfoot.rules.melds import meld_fault, meld_points
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies
from handfoot.rules.turn import is_banned
from handfoot.sheets.ruleset import is_in_use

LONGEST = 12  # more cards than this in a row teach nothing


class Samples:
    """Made for `rules`, and legal under the `others` too wherever that can be."""

    def __init__(self, rules: Rules, *others: Rules, score_step: int = POINT_STEP) -> None:
        self.rules, self.sheets, self.score_step = rules, (rules, *others), score_step
        self.book_size = max(each.books.size for each in self.sheets)
        self.fewest = max(max(each.melds.min_size, each.melds.min_naturals) for each in self.sheets)  # for a clean meld
        self.points_needed = max(map(points_needed, self.sheets))

    def is_legal(self, meld: Meld) -> bool:
        return not any(meld_fault(rules, meld) for rules in self.sheets)

    def uses(self, key: str) -> bool:
        """Whether any of the sheets has a later rule under this option. Those get cases only where they are used."""
        option = OPTIONS[key]
        return any(is_in_use(key, rules) and not option.is_usual(Slot(key).written_in(rules)) for rules in self.sheets)

    @cached_property
    def ranks(self) -> list[str]:
        """The naturals, with those that no rule singles out first."""
        odd = {book.rank for rules in self.sheets for book in rules.books.special}
        odd.update(rank for rank in NATURALS for rules in self.sheets if is_banned(rules, rank))
        return sorted((*NATURALS[1:], NATURALS[0]), key=lambda rank: (rank in odd, not self.mixed(rank)))

    def odd_cards(self, count: int, skip: int = 0) -> str:
        """Naturals in rotation, of none of the first three `ranks`."""
        return show_cards(islice(cycle(self.ranks[3:]), skip, skip + max(0, count)))

    def few(self, card: Card) -> str:
        """As many of this card as the smallest meld has."""
        return cards(card, self.fewest)

    def pair(self, card: Card) -> str:
        """Or more than two, if it takes more to make a meld with one from the pile."""
        return cards(card, max(2, *(rules.melds.min_size - 1 for rules in self.sheets)))

    def mix(self, rank: str, size: int, wilds: int = 0, jokers: int = 0) -> Meld:
        """Legal or not. `jokers` are among its `wilds`."""
        return Meld(rank if wilds < size else WILD, size - wilds, wilds - jokers, jokers)

    def smallest(self, rank: str, wilds: int = 0, jokers: int = 0, most: int = LONGEST) -> Meld | None:
        return next(filter(self.is_legal, (self.mix(rank, n, wilds, jokers) for n in range(wilds + 1, most + 1))), None)

    def mixed(self, rank: str, wild: Card = TWO) -> Meld | None:
        """The smallest meld of this rank with one wild card."""
        return self.smallest(rank, 1, int(wild == JOKER), self.book_size)

    def book(self, kind: str, rank: str, jokers: bool = False) -> Meld | None:
        """A book of this kind: of this rank, if the kind has none of its own."""
        rules, size = self.rules, self.book_size
        rank = next((book.rank for book in rules.books.special if book.name == kind), rank)
        books = [self.mix(rank, size, wilds, wilds if jokers else 0) for wilds in range(size)]
        books += [self.mix(WILD, size, size, count) for count in (size // 3, 0, size)]
        return next((book for book in books if self.is_legal(book) and book_kind(rules, book) == kind), None)

    @property
    def book_kinds(self) -> list[str]:
        """Those that can be made."""
        return [kind for kind in book_kinds(self.rules) if self.book(kind, self.ranks[0])]

    @property
    def quota(self) -> dict[str, int]:
        """The books with which a side can go out under every one of the sheets."""
        quotas = [books_needed(rules) for rules in self.sheets]
        return {kind: max(other.get(kind, 0) for other in quotas) for quota in quotas for kind in quota}

    def books(self, quota: Mapping[str, int], ranks: Sequence[str]) -> list[Meld]:
        """The ranks come round again for a large quota, which a sheet may or may not allow."""
        special = {book.rank for rules in self.sheets for book in rules.books.special}
        plain = cycle([rank for rank in ranks if rank not in special] or ranks)
        kinds = [kind for kind, count in quota.items() for _ in range(count)]
        return list(filter(None, (self.book(kind, next(plain), jokers=at % 3 == 2) for at, kind in enumerate(kinds))))

    def openings(self, ranks: Sequence[str]) -> dict[int, Table]:
        """For each total near enough to matter, unfinished melds that make it with the fewest wilds, then cards."""
        return _openings(self.sheets, tuple(ranks), self.points_needed + 150)

    def least_opening(self, ranks: Sequence[str], beside: int = 0) -> Table | None:
        """From these ranks, with so many points already laid."""
        openings = self.openings(ranks)
        enough = [points for points in openings if beside + points >= self.points_needed]
        return openings[min(enough)] if enough else None


def cards(card: Card, count: int) -> str:
    return show_cards([card] * count)


def melds(*table: object) -> str:
    return " / ".join(str(meld) for meld in table if meld)


@lru_cache(maxsize=64)
def _openings(sheets: tuple[Rules, ...], ranks: tuple[str, ...], most: int) -> dict[int, Table]:
    rules, is_legal = sheets[0], Samples(*sheets).is_legal
    best: dict[int, tuple[int, int, Table]] = {0: (0, 0, ())}
    for rank in ranks:
        sizes = range(1, min(rules.books.size, copies(rules, rank)))
        shapes = [Meld(rank, size - t - j, t, j) for size in sizes for t, j in ((0, 0), (1, 0), (0, 1))]
        legal = [(meld, meld_points(rules, meld)) for meld in shapes if meld.naturals and is_legal(meld)]
        for points, (wilds, size, opening) in list(best.items()):
            for meld, worth in legal:
                way = (wilds + meld.wilds, size + meld.size, (*opening, meld))
                if points + worth <= most and (points + worth not in best or way[:2] < best[points + worth][:2]):
                    best[points + worth] = way
    return {points: opening for points, (_, _, opening) in best.items()}
