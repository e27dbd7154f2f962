"""The smallest changes that remove a fault and add none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from typing import Any

from handfoot.options import BOOK_CAP, MELD_CAP, OPTIONS, SEATINGS, SPECIAL, VALUES, Rules
from handfoot.options.kinds import Quota
from handfoot_verify.checker.changes import (
    Changes,
    Slot,
    alternatives,
    as_repair,
    changed,
    extremes,
    written,
)
from handfoot_verify.checker.cores import Trial
from handfoot_verify.checker.dead_ends import dead_ends
from handfoot_verify.checker.failures import Fault
from handfoot_verify.checker.report import Repair
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.survey import survey

MOST_REPAIRS = 3
MOST_PAIRS = 600  # of values tried together for one fault
MOST_TRIALS = 8  # of the whole sheet, for one fault

# Part of what makes the game this game, so offered after anything else.
LAST_RESORTS = ("books.size", "melds.min_size", "setup.jokers_per_deck", "draw.cards")

Mends = Callable[[Rules], bool]


class Repairer:
    """`wrong` names the goals and dead ends that the report already has against the sheet."""

    def __init__(self, subject: Subject, wrong: Iterable[str]) -> None:
        self.subject, self.wrong = subject, set(wrong)
        self.kept: list[Repair] = []  # so far, for the fault in hand
        self._left: dict[str, dict[str, list[Case]] | None] = {}

    def sound(self, repairs: Iterable[Repair], name: str = "", cases: Sequence[Case] = ()) -> tuple[Repair, ...]:
        """Those after which `name` no longer fails in these cases, and nothing new does."""
        found = self.kept = []
        for repair in islice(repairs, MOST_TRIALS):
            if (key := repr(repair)) not in self._left:
                self._left[key] = self._faults_left(self.subject.amended(repair))
            left = self._left[key]
            if left is not None and not {*cases} & {*left.get(name, ())} and repair not in found:
                found.append(repair)
            if len(found) == MOST_REPAIRS:
                break
        return tuple(found)

    def _faults_left(self, after: Subject) -> dict[str, list[Case]] | None:
        """None if any of them is new."""
        if not after.seatings or {clash.key for clash in after.clashes} - {clash.key for clash in self.subject.clashes}:
            return None
        left = {end.name: end.cases for end in dead_ends(after)}
        for goal, cases, undecided in survey(after, warnings=False):
            if goal.name not in self.wrong and cases and after.clashes:  # it may rest on a conflict that remains
                trial = Trial(after, goal, cases[0])
                if trial.holds([*trial.stated, *trial.defaults]):
                    continue
            left[goal.name] = cases + undecided
        return left if left.keys() <= self.wrong else None

    def for_fault(self, fault: Fault) -> tuple[Repair, ...]:
        goal, core = fault.goal, fault.core
        options = [*core.defaults] if fault.code == "gap" else [*core.options, *core.defaults]
        if MELD_CAP in options and BOOK_CAP not in options:
            options.insert(options.index(MELD_CAP), BOOK_CAP)
        if goal.code != "broken-example":  # nobody would revalue the cards to save an opening
            options = [option for option in options if option != VALUES]
        options.sort(key=lambda option: option in LAST_RESORTS)
        helpers = [option for option in goal.reads if option != VALUES]
        candidates = self.candidates(options, helpers, fault.cases, goal.mended, goal.hints)
        unpriced = [{option: 0} for option in goal.names if option != SPECIAL]  # then the sheet names no such book
        return self.sound(chain(candidates, unpriced), goal.name, fault.cases)

    def candidates(
        self,
        options: Iterable[str],
        helpers: Iterable[str],
        cases: list[Case],
        mends: Mends,
        hints: Callable[[Subject, Case, Slot], Iterable[Any]] = lambda *_: (),
    ) -> Iterator[Repair]:
        """The nearest value of each option that mends every case. Where none does, two options together."""
        subject, ruleset = self.subject, self.subject.ruleset
        slots: list[Slot] = [
            slot for slot in subject.slots(key for key in options if key in OPTIONS) if slot not in subject.contested
        ]
        slots.sort(key=lambda slot: ruleset.setting(slot[0], slot[1], cases[0].occasion).inherited)
        occasion = cases[0].occasion
        values = {slot: ruleset.setting(slot[0], slot[1], occasion).value for slot in (*slots, *subject.slots(helpers))}
        follows = not ruleset.stated(BOOK_CAP, None, occasion)

        def works(changes: Changes) -> bool:
            return all(mends(changed(subject.rules(case), changes, follows)) for case in (cases[-1], *cases[:-1]))

        def nearest(slot: Slot, others: Changes) -> Changes | None:
            tries = (*hints(subject, cases[0], slot), *alternatives(slot[0], values[slot]))
            found = next(filter(works, ({**others, slot: value} for value in tries if value != values[slot])), None)
            if found and isinstance(OPTIONS[slot[0]].kind, Quota):  # put back as many books as there is room for
                for kind, count in values[slot].items():
                    while (kept := found[slot].get(kind, 0)) < count:
                        if not works(more := {**found, slot: found[slot] | {kind: kept + 1}}):
                            break
                        found = more
            return found

        for changes in filter(None, (nearest(slot, {}) for slot in slots)):
            yield self._as_repair(changes, cases)
        if (SEATINGS, None) in slots and (rest := [s for s in ruleset.seatings if s not in {c.seating for c in cases}]):
            yield {SEATINGS: list(map(str, rest))}
        if self.kept:
            return
        pairs: Iterator[Changes] = (
            {first: one, second: other}
            for at, second in enumerate(values)
            for first in slots[:at]
            for one, other in product(extremes(first[0], values[first]), extremes(second[0], values[second]))
        )
        seen = set()
        for pair in islice(pairs, MOST_PAIRS):
            if (both := tuple(pair)) not in seen and works(pair):
                seen.add(both)
                for slot in both:
                    pair = nearest(slot, pair) or pair
                yield self._as_repair(pair, cases)

    def _as_repair(self, changes: Changes, cases: list[Case]) -> Repair:
        ruleset = self.subject.ruleset
        return as_repair({slot: _only_in(cases, written(ruleset, slot), value) for slot, value in changes.items()})


def _only_in(cases: list[Case], schedule: Any, value: Any) -> Any:
    """A schedule keeps its other entries."""
    match schedule:
        case {"by_round": list(values)}:
            rounds = {min(case.round, len(values)) for case in cases}
            return {"by_round": [value if n in rounds else each for n, each in enumerate(values, 1)]}
        case {"by_round": dict(values)}:
            listing = _only_in(cases, {"by_round": list(values.values())}, value)["by_round"]
            return {"by_round": dict(zip(values, listing, strict=True))}
        case {"by_players": dict(values)}:
            return {"by_players": values | {str(case.seating.players): value for case in cases}}
        case {"by_score": list(bands)}:
            return {"by_score": [band | {"value": value} if _meets(band, cases) else band for band in bands]}
    return value


def _meets(band: dict[str, int], cases: list[Case]) -> bool:
    return any(band.get("from", case.score) <= case.score <= band.get("to", case.score) for case in cases)
