"""Exact answers to "can this hand open?" and "can these cards all be played?".

A greedy search gets these wrong. This one tries every way to share out the cards, rank by rank and
meld by meld, and remembers each dead end by its counts alone, which keeps it fast.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from handfoot.cards import JOKER, RED_THREE, TWO, WILD, Card, Cards
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.holding import NO_CARDS, Holding, most_points
from handfoot.play.ways import Table, Way, lay_for, standing, ways_to_grow
from handfoot.rules.melds import may_start_meld

Plan = tuple[Lay, ...]
MayKeep = Callable[[Card, bool], bool]
# How far a search has come: see `_Search.plans_from`.
_Spot = tuple[int, int, int, int, int, tuple[int, ...], int, bool, bool]
# Going out is tried with a last discard and without, and both share what was worked out about the hand.
_last_holding = lru_cache(1)(Holding)


def openings(rules: Rules, hand: Cards, table: Table, points: int) -> Iterator[Plan]:
    """Ways to lay at least these points. Any other way starts with one of them."""
    if most_points(rules, hand, table) < points:
        return iter(())
    holding = Holding(rules, hand, table, points > 0, going_out=False, opening=True)
    return _Search(holding, play_all=False, books={}).plans(points, spare=0)


def ways_to_play_all(
    rules: Rules,
    hand: Cards,
    table: Table,
    points: int,
    books: Mapping[str, int] | None = None,
    may_keep: MayKeep | None = None,
) -> Iterator[Plan]:
    """Ways to meld every card, reaching these points and leaving these books (None: not going out).

    With `may_keep`, exactly one card is kept back: one that it allows, given whether the side then
    has a book of its rank. Red 3s that can be laid in batches are left for that.
    """
    holding = _last_holding(rules, hand, table, points > 0, going_out=books is not None, opening=False)
    spare = 1 if may_keep else 0
    red_threes = hand.count(RED_THREE)
    batch = rules.red_threes.batch if rules.red_threes.play == "in_batches" else red_threes + 1
    # With batches of one, a red 3 can be laid or kept, as suits.
    for red_kept in range(red_threes % batch, min(red_threes, spare) + 1, batch):
        kept = holding.left_over + [RED_THREE] * red_kept
        if len(kept) <= spare and all(may_keep and may_keep(card, holding.has_book(card)) for card in kept):
            yield from _Search(holding, True, books or {}, may_keep).plans(points, spare - len(kept))


class _Search:
    def __init__(self, holding: Holding, play_all: bool, books: Mapping[str, int], may_keep: MayKeep | None = None):
        self.holding, self.play_all, self.books, self.may_keep = holding, play_all, books, may_keep
        self.dead_ends: dict[_Spot, int] = {}  # each with the fewest points that were still needed there

    def plans(self, points: int, spare: int) -> Iterator[Plan]:
        holding, missing = self.holding, tuple(self.books.values())
        start = (0, 0, holding.ranks[0].held, holding.twos, holding.jokers, missing, spare, False, False)
        return self.plans_from(start, max(0, points))

    def plans_from(self, spot: _Spot, needed: int) -> Iterator[Plan]:
        """Every way on from the `slot`th meld of the `index`th rank: the side's own first, then new ones.

        Still in hand are that rank's `naturals`, and the wild cards. Still to do are the `missing`
        books, the `needed` points, and keeping back `spare` cards. `unfinished` and `booked` say what
        the rank's earlier melds have become.
        """
        if self._hopeless(spot, needed):
            return
        index, slot, naturals, twos, jokers, missing, spare, unfinished, booked = spot
        rank, _, melds = self.holding.ranks[index]
        found = False
        for way in self._choices(spot):
            laid, book = way.naturals + way.twos + way.jokers, way.book
            rests: Iterator[Plan] = iter([()])
            if self.play_all or not laid or way.points < needed:
                cards = (naturals - way.naturals, twos - way.twos, jokers - way.jokers)
                melded = (unfinished or book is None, booked or book is not None)
                onward = (index, min(slot, len(melds)) + 1, *cards, self._less(missing, book), spare, *melded)
                rests = self.plans_from(onward, max(0, needed - way.points))
            for rest in rests:
                found = True
                yield (lay_for(rank, way, slot, len(melds)), *rest) if laid else rest
        if slot >= len(melds):
            for rest in self._after_rank(spot, needed):
                found = True
                yield rest
        if not found:
            self.dead_ends[spot] = needed

    def _choices(self, spot: _Spot) -> tuple[Way, ...]:
        """What can go on this meld. One that is on the table may also be left alone."""
        index, slot, naturals, twos, jokers, _, _, unfinished, _ = spot
        rules, (rank, _, melds) = self.holding.rules, self.holding.ranks[index]
        how = (naturals, twos, jokers, self.holding.any_wild, self.play_all and slot >= len(melds) - 1)
        if slot < len(melds):
            return (*ways_to_grow(rules, melds[slot], *how), standing(rules, melds[slot]))
        return ways_to_grow(rules, NO_CARDS[rank], *how) if may_start_meld(rules, slot > 0, unfinished) else ()

    def _after_rank(self, spot: _Spot, needed: int) -> Iterator[Plan]:
        index, _, naturals, twos, jokers, missing, spare, _, booked = spot
        rank = self.holding.ranks[index].name
        left = 0 if not self.play_all else twos + jokers if rank == WILD else naturals
        if left and not (left <= spare and self.may_keep and self.may_keep(TWO if rank == WILD else rank, booked)):
            return iter(())
        if rank == WILD:
            return iter([()] if self.play_all and left == spare and not needed and not any(missing) else [])
        held = self.holding.ranks[index + 1].held
        return self.plans_from((index + 1, 0, held, twos, jokers, missing, spare - left, False, False), needed)

    def _hopeless(self, spot: _Spot, needed: int) -> bool:
        if spot in self.dead_ends and self.dead_ends[spot] <= needed:
            return True
        index, slot, naturals, twos, jokers, missing, spare, _, _ = spot
        holding, values = self.holding, self.holding.rules.values
        if needed:
            in_hand = naturals * values.get(holding.ranks[index].name, 0) + twos * values[TWO] + jokers * values[JOKER]
            if in_hand + holding.worth_after[index] < needed:
                return True
        # These bounds take some working out, so they wait until the search has had to turn back.
        if slot or len(self.dead_ends) <= 3 or not self.play_all:
            return False
        if holding.wilds_to_clear[spare][index] > twos + jokers:
            return True
        books = zip(self.books, missing, strict=True)
        return sum([holding.wilds_for(index, kind, count) for kind, count in books if count]) > twos + jokers

    def _less(self, missing: tuple[int, ...], book: str | None) -> tuple[int, ...]:
        if book not in self.books:
            return missing
        return tuple([max(0, count - (kind == book)) for kind, count in zip(self.books, missing, strict=True)])
