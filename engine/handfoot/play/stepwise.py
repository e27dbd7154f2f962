"""The search under conditions on lays, openings or going out, for which the order of lays and the whole table matter.

It takes no shortcut: it walks each rank lay by lay. `search` asks it only where the options alone leave a way.
"""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from handfoot.cards import TWO, WILD, Meld
from handfoot.facts import EVERY_OPENING, TO_GO_OUT, Facts, by_name
from handfoot.options import Rules
from handfoot.play.holding import Holding, MayKeep, Plan
from handfoot.play.laying import growths, lay_breaks
from handfoot.play.state import Table, by_rank
from handfoot.play.ways import lay_for, ways_to_grow
from handfoot.rules.books import is_book
from handfoot.rules.going_out import books_of, suits_going_out, table_facts
from handfoot.rules.melds import start_fault
from handfoot.rules.opening import Growth, opening_facts, opening_points, suits_as_opening


class Aim(NamedTuple):
    points: int
    opens_from: Table | None  # the table before the move, if the plan is an opening or ends one
    play_all: bool = False
    books: Mapping[str, int] | None = None  # None, unless the player is going out
    may_keep: MayKeep | None = None


class _Outcome(NamedTuple):
    """What has come of one rank."""

    melds: Table
    plan: Plan
    naturals: int  # still held
    twos: int
    jokers: int


class _SoFar(NamedTuple):
    table: Table = ()
    laid: tuple[Growth, ...] = ()  # since the move began
    points: int = 0


class StepwiseSearch:
    def __init__(self, holding: Holding, aim: Aim) -> None:
        self.holding, self.aim, self.rules = holding, aim, holding.rules
        self.began = by_rank(holding.table if aim.opens_from is None else aim.opens_from)
        self.dead_ends: set[Hashable] = set()

    def plans(self, spare: int) -> Iterator[Plan]:
        plans = self._plans_from(0, self.holding.twos, self.holding.jokers, spare, _SoFar())
        return plans if self.aim.play_all else filter(None, plans)

    def _plans_from(self, place: int, twos: int, jokers: int, spare: int, so_far: _SoFar) -> Iterator[Plan]:
        if place == len(self.holding.ranks):
            yield from [()] if not spare and self._will_do(so_far) else []
            return
        key = (place, twos, jokers, spare, self._summary(so_far))
        if key in self.dead_ends:
            return
        rank, held, melds = self.holding.ranks[place]
        found = False
        for outcome in self._outcomes(rank, _Outcome(melds, (), held, twos, jokers), set()):
            if (kept := self._kept(rank, outcome)) is not None and kept <= spare:
                further = _SoFar(
                    so_far.table + outcome.melds,
                    so_far.laid + growths(self.began.get(rank, ()), outcome.melds),
                    so_far.points + opening_points(self.rules, growths(melds, outcome.melds)),
                )
                for rest in self._plans_from(place + 1, outcome.twos, outcome.jokers, spare - kept, further):
                    found = True
                    yield outcome.plan + rest
        if not found:
            self.dead_ends.add(key)

    def _outcomes(self, rank: str, now: _Outcome, seen: set[Table]) -> Iterator[_Outcome]:
        """Each set of melds that lays can lead to, once."""
        if now.plan:
            yield now
        rules, melds, going_out = self.rules, now.melds, self.aim.books is not None
        for slot, meld in enumerate((*melds, Meld(rank))):
            for way in ways_to_grow(rules, meld, now.naturals, now.twos, now.jokers):
                grown = meld.plus(way.naturals, way.twos, way.jokers)
                after = (*melds[:slot], grown, *melds[slot + 1 :])
                if after in seen or (not meld.size and start_fault(rules, melds, grown)):
                    continue
                if not lay_breaks(rules, melds, slot, grown, going_out):
                    seen.add(after)
                    left = (now.naturals - way.naturals, now.twos - way.twos, now.jokers - way.jokers)
                    plan = (*now.plan, lay_for(rank, way, slot, len(melds)))
                    yield from self._outcomes(rank, _Outcome(after, plan, *left), seen)
        if not now.plan:
            yield now

    def _kept(self, rank: str, outcome: _Outcome) -> int | None:
        """How many cards of the rank are kept back from playing all; None if they may not be."""
        left = 0 if not self.aim.play_all else outcome.twos + outcome.jokers if rank == WILD else outcome.naturals
        booked, may_keep = any(is_book(self.rules, meld) for meld in outcome.melds), self.aim.may_keep
        return left if not left or (may_keep and may_keep(TWO if rank == WILD else rank, booked)) else None

    def _will_do(self, so_far: _SoFar) -> bool:
        rules, aim = self.rules, self.aim
        opens = aim.opens_from is None or not so_far.laid or suits_as_opening(rules, so_far.laid)
        out = aim.books is None or (not any(self._missing(so_far.table)) and suits_going_out(rules, so_far.table))
        return so_far.points >= aim.points and opens and out

    def _summary(self, so_far: _SoFar) -> Hashable:
        """Two starts that agree in this can be finished in the same ways."""
        rules, aim = self.rules, self.aim
        opening = () if aim.opens_from is None else _read(rules, EVERY_OPENING, opening_facts(rules, so_far.laid))
        table = () if aim.books is None else _read(rules, TO_GO_OUT, table_facts(rules, so_far.table))
        return min(so_far.points, aim.points), not so_far.laid, self._missing(so_far.table), opening, table

    def _missing(self, table: Table) -> tuple[int, ...]:
        return tuple(
            max(0, count - books_of(self.rules, table, kind)) for kind, count in (self.aim.books or {}).items()
        )


def _read(rules: Rules, key: str, facts: Facts) -> Hashable:
    """The values of the facts that some condition names."""
    named = by_name(facts)
    return tuple(named.get(name) for each in rules.conditions if each.key == key for name in each.names)
