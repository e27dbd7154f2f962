"""Exact answers to "can this hand open?" and "can these cards all be played?".

A greedy search gets these wrong. This one tries every way to share out the cards, rank by rank and
meld by meld, and remembers each dead end by its counts alone, which keeps it fast.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, JOKER, RED_THREE, TWO, WILD, Cards, Meld, card_of
from handfoot.conditions import any_on
from handfoot.facts import EVERY_LAY, EVERY_OPENING, TO_GO_OUT
from handfoot.options import Rules
from handfoot.play.colors import colorings
from handfoot.play.holding import Holding, MayKeep, Plan, most_points
from handfoot.play.laying import table_after
from handfoot.play.state import Table
from handfoot.play.stepwise import Aim, StepwiseSearch
from handfoot.play.ways import Way, lay_for, left_alone, ways_to_grow
from handfoot.refusals import Refused
from handfoot.rules.melds import may_start_meld
from handfoot.rules.opening import is_waived
from handfoot.rules.threes import batch_size, threes_are_a_rank

__all__ = ["Plan", "openings", "ways_to_play_all"]


def openings(rules: Rules, hand: Cards, table: Table, points: int, before: Table | None = None) -> Iterator[Plan]:
    """Ways to lay at least these points, or else the whole hand. Any other way starts with one of them.

    If the move has laid some cards already, the table was as `before`.
    """
    aim, plans = Aim(points, table if before is None else before), iter(tuple[Plan]())
    if most_points(rules, hand, table) >= points:
        plans = _plans(Holding(rules, hand, table, going_out=False, opening=True), hand, aim, spare=0)
    if not is_waived(rules, whole_hand=True):
        return plans
    whole = (_playing_all(rules, hand, table, aim._replace(play_all=True, may_keep=keep)) for keep in (None, _any_card))
    return chain(plans, filter(None, chain.from_iterable(whole)))


def ways_to_play_all(
    rules: Rules,
    hand: Cards,
    table: Table,
    points: int,
    books: Mapping[str, int] | None = None,
    may_keep: MayKeep | None = None,
    opening: bool = False,
) -> Iterator[Plan]:
    """Ways to meld every card, reaching these points and leaving these books (None: not going out).

    With `may_keep`, exactly one card is kept back: one that it allows, given whether the side then
    has a book of its rank. Red 3s that can be laid in batches are left for that. An `opening` needs no
    points where they are waived.
    """
    return _playing_all(rules, hand, table, Aim(points, table if opening else None, True, books, may_keep))


def _playing_all(rules: Rules, hand: Cards, table: Table, aim: Aim) -> Iterator[Plan]:
    holding, may_keep = Holding(rules, hand, table, going_out=aim.books is not None, opening=False), aim.may_keep
    spare = 1 if may_keep else 0
    red_threes = 0 if RED_THREE not in hand or threes_are_a_rank(rules) else hand.count(RED_THREE)
    batch = batch_size(rules) or red_threes + 1
    # With batches of one, a red 3 can be laid or kept, as suits.
    for red_kept in range(red_threes % batch, min(red_threes, spare) + 1, batch):
        kept = holding.left_over + [RED_THREE] * red_kept
        if len(kept) <= spare and all(may_keep and may_keep(card, holding.has_book(card)) for card in kept):
            # A batch goes down after the opening, so until then it is still in the hand.
            waived = aim.opens_from is not None and is_waived(rules, whole_hand=spare + red_threes - red_kept <= 1)
            yield from _plans(holding, hand, aim._replace(points=0) if waived else aim, spare - len(kept))


def _plans(holding: Holding, hand: Cards, aim: Aim, spare: int) -> Iterator[Plan]:
    rules = holding.rules
    plans = _Search(holding, aim.play_all, aim.books or {}, aim.may_keep).plans(aim.points, spare)
    # Conditions only take ways away.
    if any_on(rules.conditions, EVERY_LAY, EVERY_OPENING, TO_GO_OUT) and next(plans, None) is not None:
        plans = StepwiseSearch(holding, aim).plans(spare)
    threes = RED_THREE in hand or BLACK_THREE in hand
    return colorings(hand, plans) if threes and threes_are_a_rank(rules) else plans


def _any_card(card: str, own_book: bool) -> bool:
    return True


class _Point(NamedTuple):
    """How far a search has come: to the `slot`th meld of the rank at `place`. New melds come last."""

    place: int
    slot: int
    naturals: int  # of that rank, still in hand
    twos: int
    jokers: int
    missing: tuple[int, ...]  # books of each kind
    spare: int  # cards still to be kept back
    unfinished: bool = False  # one of the rank's earlier melds is
    booked: bool = False


class _Search:
    def __init__(self, holding: Holding, play_all: bool, books: Mapping[str, int], may_keep: MayKeep | None = None):
        self.holding, self.play_all, self.books, self.may_keep = holding, play_all, books, may_keep
        self.dead_ends: dict[_Point, int] = {}  # each with the fewest points that were still needed there

    def plans(self, points: int, spare: int) -> Iterator[Plan]:
        """The search looks at one rank at a time, so each plan is then put to the whole table."""
        holding = self.holding
        start = _Point(0, 0, holding.ranks[0].held, holding.twos, holding.jokers, tuple(self.books.values()), spare)
        for plan in self._plans_from(start, max(0, points)):
            yield from islice(filter(self._is_playable, self._orders(plan)), 1)

    def _is_playable(self, plan: Plan) -> bool:
        try:
            table_after(self.holding.rules, self.holding.table, plan)
        except Refused:
            return False
        return True

    @staticmethod
    def _orders(plan: Plan) -> Iterator[Plan]:
        """As found; or else additions first, and then the longest new melds."""
        yield plan
        yield tuple(sorted(plan, key=lambda lay: (not lay.on, -len(lay.cards))))

    def _plans_from(self, at: _Point, needed: int) -> Iterator[Plan]:
        """Every way on from here that lays the points still `needed`."""
        if self._hopeless(at, needed):
            return
        rank, _, melds = self.holding.ranks[at.place]
        found = False
        for way in self._choices(at):
            rests: Iterator[Plan] = iter([()])
            if self.play_all or not way.size or way.points < needed:
                cards = (at.naturals - way.naturals, at.twos - way.twos, at.jokers - way.jokers)
                melded = (at.unfinished or way.book is None, at.booked or way.book is not None)
                slot, missing = min(at.slot, len(melds)) + 1, self._less(at.missing, way.book)
                rests = self._plans_from(
                    _Point(at.place, slot, *cards, missing, at.spare, *melded), max(0, needed - way.points)
                )
            for rest in rests:
                found = True
                yield (lay_for(rank, way, at.slot, len(melds)), *rest) if way.size else rest
        if at.slot >= len(melds):
            for rest in self._after_rank(at, needed):
                found = True
                yield rest
        if not found:
            self.dead_ends[at] = needed

    def _choices(self, at: _Point) -> Iterable[Way]:
        """What can go on this meld. One that is on the table may also be left alone."""
        rules, (rank, _, melds) = self.holding.rules, self.holding.ranks[at.place]
        if at.slot < len(melds):
            meld = melds[at.slot]
            ways = (*ways_to_grow(rules, meld, at.naturals, at.twos, at.jokers), left_alone(rules, meld))
        elif may_start_meld(rules, at.slot > 0, at.unfinished, rank):
            ways = ways_to_grow(rules, Meld(rank), at.naturals, at.twos, at.jokers)
        else:
            return ()
        if not self.play_all or at.slot < len(melds) - 1:
            return ways
        # Naturals that are left now can go only into another meld.
        follows = {
            finished: may_start_meld(rules, True, at.unfinished or not finished, rank) for finished in (False, True)
        }
        return (way for way in ways if at.naturals - way.naturals <= at.spare or follows[way.book is not None])

    def _after_rank(self, at: _Point, needed: int) -> Iterator[Plan]:
        rank = self.holding.ranks[at.place].name
        left = 0 if not self.play_all else at.twos + at.jokers if rank == WILD else at.naturals
        if left and not (
            left <= at.spare and self.may_keep and self.may_keep(TWO if rank == WILD else rank, at.booked)
        ):
            return iter(())
        if rank == WILD:
            return iter([()] if self.play_all and left == at.spare and not needed and not any(at.missing) else [])
        held = self.holding.ranks[at.place + 1].held
        return self._plans_from(_Point(at.place + 1, 0, held, at.twos, at.jokers, at.missing, at.spare - left), needed)

    def _hopeless(self, at: _Point, needed: int) -> bool:
        if self.dead_ends.get(at, needed + 1) <= needed:
            return True
        holding, values, wilds = self.holding, self.holding.rules.values, at.twos + at.jokers
        if needed:
            naturals = (
                at.naturals * values.get(card_of(holding.ranks[at.place].name), 0) + holding.worth_after[at.place]
            )
            if naturals + at.twos * values[TWO] + at.jokers * values[JOKER] < needed:
                return True
        # These bounds take some working out, so they wait until the search has had to turn back.
        if at.slot or len(self.dead_ends) <= 3 or not self.play_all:
            return False
        if holding.wilds_to_clear[at.spare][at.place] > wilds:
            return True
        books = zip(self.books, at.missing, strict=True)
        return sum([holding.wilds_for(at.place, kind, count) for kind, count in books if count]) > wilds

    def _less(self, missing: tuple[int, ...], book: str | None) -> tuple[int, ...]:
        if book not in self.books:
            return missing
        return tuple([max(0, count - (kind == book)) for kind, count in zip(self.books, missing, strict=True)])
