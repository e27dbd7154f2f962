"""The smallest changes that remove a fault and add none."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from typing import Any

from handfoot.kinds import Quota
from handfoot.occasions import Occasion
from handfoot.options import FOLLOWERS, OPTIONS, SEATINGS, SPECIAL, VALUES, Rules, Slot
from handfoot.options.change import Change, changed
from handfoot_verify.checker.amending import as_repair, written
from handfoot_verify.checker.cores import GoalModel
from handfoot_verify.checker.dead_ends import open_hazards
from handfoot_verify.checker.failed_goals import failed_goals
from handfoot_verify.checker.failures import Fault
from handfoot_verify.checker.report import Repair
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.usual import is_absurd, share_playing

MOST_REPAIRS = 3
MOST_PAIRS = 600  # of values tried together for one fault
MOST_TRIALS = 8  # of the whole sheet, for one fault

Mends = Callable[[Rules], bool]


class Repairer:
    """`wrong` names the goals and dead ends that the report already has against the sheet."""

    def __init__(self, sheet: SheetUnderCheck, wrong: Iterable[str]) -> None:
        self.sheet, self.wrong = sheet, set(wrong)
        self.kept: list[Repair] = []  # so far, for the fault in hand
        self._left: dict[str, dict[str, list[Occasion]] | None] = {}

    def sound(
        self, repairs: Iterable[Repair], name: str = "", occasions: Sequence[Occasion] = ()
    ) -> tuple[Repair, ...]:
        """Those after which `name` no longer fails in these occasions, and nothing new does."""
        found = self.kept = []
        for repair in islice(repairs, MOST_TRIALS):
            if (key := repr(repair)) not in self._left:
                self._left[key] = self._faults_left(self.sheet.amended(repair))
            left = self._left[key]
            if left is not None and not {*occasions} & {*left.get(name, ())} and repair not in found:
                found.append(repair)
            if len(found) == MOST_REPAIRS:
                break
        return tuple(found)

    def _faults_left(self, after: SheetUnderCheck) -> dict[str, list[Occasion]] | None:
        """None if any of them is new."""
        if not after.seatings or {clash.key for clash in after.clashes} - {clash.key for clash in self.sheet.clashes}:
            return None
        left = {hazard.name: occasions for hazard, occasions in open_hazards(after).items()}
        failures = failed_goals(after, False, lambda goal: goal.name not in self.wrong and not after.clashes)
        for goal, occasions, undecided in failures:
            if goal.name not in self.wrong and occasions and after.clashes:  # it may rest on a conflict that remains
                model = GoalModel(after, goal, occasions[0])
                if model.holds([*model.stated, *model.defaults]):
                    continue
            left[goal.name] = occasions + undecided
            if goal.name not in self.wrong:
                break
        return left if left.keys() <= self.wrong else None

    def for_fault(self, fault: Fault) -> tuple[Repair, ...]:
        goal, core = fault.goal, fault.core
        options = [*core.defaults] if fault.code == "gap" else [*core.options, *core.defaults]
        for follower in FOLLOWERS:
            if OPTIONS[follower].follows in options and follower not in options:
                options.insert(options.index(OPTIONS[follower].follows), follower)
        if goal.code != "broken-example":  # nobody would revalue the cards to save an opening
            options = [option for option in options if option != VALUES]
        helpers = [option for option in core.reads if option != VALUES]
        candidates = self.candidates(options, helpers, fault.occasions, goal.mended, goal.hints)
        unpriced = [
            {option: 0} for option in goal.called_for_by if option != SPECIAL
        ]  # then the sheet names no such book
        return self.sound(chain(candidates, unpriced), goal.name, fault.occasions)

    def candidates(
        self,
        options: Iterable[str],
        helpers: Iterable[str],
        occasions: list[Occasion],
        mends: Mends,
        hints: Callable[[SheetUnderCheck, Occasion, Slot], Iterable[Any]] = lambda *_: (),
    ) -> Iterator[Repair]:
        """The nearest value of each option that mends every occasion, the most played first; or else two together."""
        sheet, ruleset = self.sheet, self.sheet.ruleset
        slots: list[Slot] = [
            slot
            for slot in sheet.ruleset.slots(key for key in options if key in OPTIONS)
            if slot not in sheet.contested
        ]
        slots.sort(key=lambda slot: ruleset.setting(slot[0], slot[1], occasions[0]).inherited)
        occasion = occasions[0]
        fewer_seatings = Slot(SEATINGS) in slots
        values = {slot: ruleset.setting(*slot, occasion).value for slot in (*slots, *ruleset.slots(helpers))}
        values = {slot: value for slot, value in values.items() if value is not None and slot.option != SEATINGS}
        slots = [slot for slot in slots if slot in values]

        def works(changes: Change) -> bool:
            return all(
                mends(changed(sheet.rules_for_goals(occasion), changes))
                for occasion in (occasions[-1], *occasions[:-1])
            )

        def is_sensible(slot: Slot, value: Any) -> bool:
            return sheet.might_say(slot.option, value) and not is_absurd(slot, values[slot], value)

        def nearest(slot: Slot, others: Change) -> Change | None:
            tries = (*hints(sheet, occasions[0], slot), *OPTIONS[slot.option].kind.neighbours(values[slot], wide=True))
            sensible = (value for value in tries if value != values[slot] and is_sensible(slot, value))
            found = next(filter(works, ({**others, slot: value} for value in sensible)), None)
            if found and isinstance(OPTIONS[slot[0]].kind, Quota):  # put back as many books as there is room for
                for kind, count in values[slot].items():
                    while (kept := found[slot].get(kind, 0)) < count:
                        if not works(more := {**found, slot: found[slot] | {kind: kept + 1}}):
                            break
                        found = more
            return found

        singles = [found for slot in slots if (found := nearest(slot, {}))]
        for changes in sorted(singles, key=share_playing, reverse=True):
            yield self._as_repair(changes, occasions)
        if fewer_seatings and (rest := [s for s in ruleset.seatings if s not in {c.seating for c in occasions}]):
            yield {SEATINGS: list(map(str, rest))}
        if self.kept:
            return
        extremes = {
            slot: [other for other in OPTIONS[slot.option].kind.extremes(value) if is_sensible(slot, other)]
            for slot, value in values.items()
        }
        pairs: Iterator[Change] = (
            {first: one, second: other}
            for at, second in enumerate(values)
            for first in slots[:at]
            for one, other in product(extremes[first], extremes[second])
        )
        seen = set()
        for pair in islice(pairs, MOST_PAIRS):
            if (both := tuple(pair)) not in seen and works(pair):
                seen.add(both)
                for slot in both:
                    pair = nearest(slot, pair) or pair
                yield self._as_repair(pair, occasions)

    def _as_repair(self, changes: Change, occasions: list[Occasion]) -> Repair:
        ruleset = self.sheet.ruleset
        return as_repair({slot: _only_in(occasions, written(ruleset, slot), value) for slot, value in changes.items()})


def _only_in(occasions: list[Occasion], schedule: Any, value: Any) -> Any:
    """A schedule keeps its other entries."""
    match schedule:
        case {"then_add": _}:  # one value in place of a rising one
            return value
        case {"by_round": list(values)}:
            rounds = {min(occasion.round, len(values)) for occasion in occasions}
            return {"by_round": [value if n in rounds else each for n, each in enumerate(values, 1)]}
        case {"by_round": dict(values)}:
            listing = _only_in(occasions, {"by_round": list(values.values())}, value)["by_round"]
            return {"by_round": dict(zip(values, listing, strict=True))}
        case {"by_players": dict(values)}:
            return {"by_players": values | {str(occasion.seating.players): value for occasion in occasions}}
        case {"by_score": list(bands)}:
            return {"by_score": [band | {"value": value} if _meets(band, occasions) else band for band in bands]}
    return value


def _meets(band: dict[str, int], occasions: list[Occasion]) -> bool:
    return any(
        band.get("from", occasion.score) <= occasion.score <= band.get("to", occasion.score) for occasion in occasions
    )
