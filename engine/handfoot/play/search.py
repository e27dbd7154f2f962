"""Exact answers to "can this hand open?" and "can these cards all be played?".

A greedy search gets these wrong. This one tries every way to share out the cards, rank by rank and
meld by meld, and remembers each dead end by its counts alone, which keeps it fast.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, RED_THREE, TWO, WILD, Card, Cards, Meld
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.melds import lay_fault, may_start_meld
from handfoot.rules.opening import points_toward_opening

Plan = tuple[Lay, ...]


class Way(NamedTuple):
    """Cards that one meld can take, and what comes of it."""

    naturals: int
    twos: int
    jokers: int
    points: int  # toward opening
    book: str | None  # what it then counts as


@lru_cache(maxsize=4096)
def ways_to_grow(
    rules: Rules, meld: Meld, naturals: int, twos: int, jokers: int, any_wild: bool = False
) -> tuple[Way, ...]:
    """Every legal lay onto this meld from these cards: most naturals first, then fewest wilds.

    With `any_wild`, only the number of wild cards is varied, and jokers are spent first.
    """
    if any_wild:
        wilds = [(max(0, count - jokers), min(count, jokers)) for count in range(twos + jokers + 1)]
    else:
        wilds = sorted(((t, j) for t in range(twos + 1) for j in range(jokers + 1)), key=sum)
    ways = []
    for count in range(naturals, -1 if meld.size or meld.rank == WILD else 0, -1):
        for t, j in wilds:
            after = meld.plus(count, t, j)
            if count + t + j and lay_fault(rules, meld, after) is None:
                ways.append(Way(count, t, j, points_toward_opening(rules, meld, after), counts_as(rules, after)))
    return tuple(ways)


def lay_for(rank: str, way: Way, slot: int, melds: int) -> Lay:
    """The plainest notation for a lay onto the side's `slot`th of `melds` melds of a rank, or a new one."""
    cards = Meld(rank, way.naturals, way.twos, way.jokers).cards
    if slot >= melds:
        return Lay(cards, new=slot > 0 and rank != WILD)
    if melds > 1:
        return Lay(cards, rank, slot + 1)
    return Lay(cards, None if way.naturals else rank)


def openings(rules: Rules, hand: Cards, table: tuple[Meld, ...], points: int) -> Iterator[Plan]:
    """Ways to lay at least these points. Any other way starts with one of them."""
    return _Search(rules, hand, table, points, play_all=False).plans({}, 0)


def ways_to_play_all(
    rules: Rules,
    hand: Cards,
    table: tuple[Meld, ...],
    points: int,
    books: Mapping[str, int] | None = None,
    may_keep: Callable[[Card, bool], bool] | None = None,
) -> Iterator[Plan]:
    """Ways to meld every card, reaching these points and leaving these books (None: not going out).

    With `may_keep`, exactly one card is kept back: one that it allows, given whether the side then
    has a book of its rank. Red 3s that can be laid in batches are left for that.
    """
    red_threes = hand.count(RED_THREE)
    batch = rules.red_threes.batch if rules.red_threes.play == "in_batches" else red_threes + 1
    search = _Search(rules, hand, table, points, play_all=True, going_out=books is not None, may_keep=may_keep)
    if red_threes % batch == 0:
        yield from search.plans(books or {}, 1 if may_keep else 0)
    if red_threes and (red_threes - 1) % batch == 0 and may_keep and may_keep(RED_THREE, False):
        yield from search.plans(books or {}, 0)


class _Spot(NamedTuple):
    """How far the search has come."""

    rank: int  # an index into `_Search.ranks`
    slot: int  # which meld of that rank is next: the side's own, then new ones
    naturals: int  # of that rank, still in hand
    twos: int
    jokers: int
    missing: tuple[int, ...]  # books, by kind
    spare: int  # cards still to be kept back
    unfinished: bool = False  # among that rank's melds so far
    booked: bool = False


class _Search:
    def __init__(
        self,
        rules: Rules,
        hand: Cards,
        table: tuple[Meld, ...],
        points: int,
        play_all: bool,
        going_out: bool = False,
        may_keep: Callable[[Card, bool], bool] | None = None,
    ) -> None:
        self.rules, self.points, self.play_all, self.may_keep = rules, points, play_all, may_keep
        self.held = held = Counter(hand)
        self.melds: dict[str, list[Meld]] = {rank: [] for rank in (*NATURALS, BLACK_THREE, WILD)}
        for meld in table:
            self.melds[meld.rank].append(meld)
        self.barred = None if going_out or rules.black_threes.meld == "any_time" else BLACK_THREE
        ranks = [rank for rank in (*NATURALS, BLACK_THREE) if held[rank] or self.melds[rank]]
        worth = {rank: held[rank] * rules.values[rank] for rank in ranks}
        if play_all:  # the ranks most likely to fail come first
            ranks.sort(key=lambda rank: (rank != BLACK_THREE, bool(self.melds[rank]), held[rank]))
        else:
            ranks.sort(key=lambda rank: (-held[rank], -worth[rank]))
        self.ranks = [*ranks, WILD]
        self.worth_after = [sum(worth[rank] for rank in ranks[index + 1 :]) for index in range(len(self.ranks))]
        # Where nothing tells a 2 from a joker but its value, spending jokers first loses nothing.
        told_apart = any(condition.names & {"twos", "jokers", "points"} for condition in rules.conditions)
        jokers_best = rules.values[JOKER] >= rules.values[TWO] and rules.opening.book_cards_count
        self.any_wild = not told_apart and (points <= 0 or jokers_best)
        self.kinds: list[str] = []
        self.dead_ends: dict[_Spot, int] = {}  # with the fewest points that were still needed there

    def plans(self, books: Mapping[str, int], spare: int) -> Iterator[Plan]:
        self.kinds, held = list(books), self.held
        start = _Spot(0, 0, held[self.ranks[0]], held[TWO], held[JOKER], tuple(books.values()), spare)
        return self._from(start, max(0, self.points), ())

    def _from(self, spot: _Spot, needed: int, plan: Plan) -> Iterator[Plan]:
        if plan and not needed and not self.play_all:
            yield plan
        elif self.dead_ends.get(spot, needed + 1) > needed and (not needed or needed <= self._within_reach(spot)):
            found = False
            for whole in self._onward(spot, needed, plan):
                found = True
                yield whole
            if not found:
                self.dead_ends[spot] = needed

    def _within_reach(self, spot: _Spot) -> int:
        values = self.rules.values
        wilds = spot.twos * values[TWO] + spot.jokers * values[JOKER]
        return wilds + spot.naturals * values.get(self.ranks[spot.rank], 0) + self.worth_after[spot.rank]

    def _onward(self, spot: _Spot, needed: int, plan: Plan) -> Iterator[Plan]:
        """Every choice for the next meld of this rank: lay something on it, or pass it by."""
        rules, rank = self.rules, self.ranks[spot.rank]
        melds = self.melds[rank]
        on_table = spot.slot < len(melds)
        meld = melds[spot.slot] if on_table else Meld(rank)
        if rank != self.barred and (on_table or may_start_meld(rules, spot.slot > 0, spot.unfinished)):
            for way in ways_to_grow(rules, meld, spot.naturals, spot.twos, spot.jokers, self.any_wild):
                lay = lay_for(rank, way, spot.slot, len(melds))
                yield from self._from(self._after(spot, way, len(melds)), max(0, needed - way.points), (*plan, lay))
        if on_table:
            untouched = Way(0, 0, 0, 0, counts_as(rules, meld) if is_book(rules, meld) else None)
            yield from self._from(self._after(spot, untouched, len(melds)), needed, plan)
        else:
            yield from self._next_rank(spot, needed, plan)

    def _after(self, spot: _Spot, way: Way, melds: int) -> _Spot:
        missing = spot.missing
        if way.book in self.kinds:
            missing = tuple(max(0, count - (kind == way.book)) for kind, count in zip(self.kinds, missing, strict=True))
        return _Spot(
            spot.rank,
            min(spot.slot, melds) + 1,
            spot.naturals - way.naturals,
            spot.twos - way.twos,
            spot.jokers - way.jokers,
            missing,
            spot.spare,
            spot.unfinished or way.book is None,
            spot.booked or way.book is not None,
        )

    def _next_rank(self, spot: _Spot, needed: int, plan: Plan) -> Iterator[Plan]:
        rank = self.ranks[spot.rank]
        left = spot.twos + spot.jokers if rank == WILD else spot.naturals
        spare = spot.spare
        if self.play_all and left:
            if left > spare or not (self.may_keep and self.may_keep(TWO if rank == WILD else rank, spot.booked)):
                return
            spare -= left
        if rank != WILD:
            naturals = self.held[self.ranks[spot.rank + 1]]
            onward = _Spot(spot.rank + 1, 0, naturals, spot.twos, spot.jokers, spot.missing, spare)
            yield from self._from(onward, needed, plan)
        elif self.play_all and not (needed or spare or any(spot.missing)):
            yield plan
