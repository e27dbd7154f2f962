"""Looks for a changed option under which the reference engine gives the very answers that failed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from handfoot.cards import card_name
from handfoot.kinds import POINT_STEP, Members, Points, Special, Threshold
from handfoot.occasions import ALWAYS, When
from handfoot.options import EVERY_MELD, FOLLOWERS, OPTIONS, VALUES, Rules, Slot, rule_of
from handfoot.options.change import Change, changed, neighbours, slots_of
from handfoot.sheets.writer import part_key, toml_line
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.dependence import slots_read_by
from handfoot_conform.reference.compare import differences
from handfoot_conform.running.runner import CaseResult

MOST_LEADS = 30  # failures to start from


@dataclass(frozen=True)
class Diagnosis:
    slot: Slot
    change: Change  # to that slot, and to any that follows it
    scope: When
    explains: tuple[CaseResult, ...]
    exact: bool = True  # no other value of the option explains as much

    @property
    def sentence(self) -> str:
        (key, part), where = self.slot, f" {self.scope}".rstrip()
        if key == EVERY_MELD:
            return f'Your engine seems to lack the condition "{part}"{where}.'
        label = f"Value of {card_name(str(part), plural=True)}" if key == VALUES else OPTIONS[key].label
        values = self.change[self.slot], self.slot.written_in(self.explains[0].case.rules)
        theirs, ours = ("none" if value is None else OPTIONS[key].kind.words(value) for value in values)
        roughly = "" if self.exact else " (other values fit too)"
        return f'Your engine seems to play "{label}: {theirs}"{where}{roughly}, not "{ours}".'

    @property
    def line(self) -> str:
        """What a sheet would say; nothing, where that takes a schedule or taking a statement out."""
        (key, part), value = self.slot, self.change[self.slot]
        if value is None or self.scope != ALWAYS:
            return ""
        return toml_line(f"{key}.{part_key(part)}" if part else key, value)


def diagnose(results: Sequence[CaseResult]) -> list[Diagnosis]:
    """Each explains some failures, given the diagnoses before it, and would fail no case that passed."""
    inquiry = _Inquiry([result for result in results if result.status == "passed"])
    unexplained = sorted((result for result in results if result.status == "failed"), key=_length)
    leads = list(unexplained)
    put_off: set[CaseResult] = set()
    for _ in range(MOST_LEADS):
        if not leads:
            break
        lead = leads.pop(0)
        best = inquiry.best(lead, unexplained)
        if best and best.scope != ALWAYS and lead not in put_off:  # what holds everywhere may make it clearer
            put_off.update(best.explains)
            leads = sorted([lead, *leads], key=put_off.__contains__)
        elif best:
            inquiry.found.append(best)
            inquiry.passed += best.explains  # a later diagnosis must not undo this one
            unexplained = [result for result in unexplained if result not in best.explains]
            leads = [result for result in leads if result not in best.explains]
        else:  # try another rule before the next of this one
            leads.sort(key=lambda result: result.case.made_for == lead.case.made_for)
    return sorted(inquiry.found, key=lambda diagnosis: -len(diagnosis.explains))


class _Inquiry:
    def __init__(self, passed: list[CaseResult]) -> None:
        self.passed = passed
        self.found: list[Diagnosis] = []

    def best(self, lead: CaseResult, failures: list[CaseResult]) -> Diagnosis | None:
        fitting = []
        for slot, change in self._suspects(lead):
            for scope in _scopes(lead.case, slot):
                if self._keeps_the_passes(change, scope):
                    explains = (r for r in failures if scope.covers(r.case.occasion) and self._gives(change, r))
                    fitting.append(Diagnosis(slot, change, scope, tuple(explains)))
                    if scope == ALWAYS:
                        break
        if not fitting:
            return None
        made_for = lead.case.made_for
        best = max(fitting, key=lambda d: (len(d.explains), d.scope == ALWAYS, rule_of(d.slot.option) in made_for))
        as_good = (d.change[d.slot] for d in fitting if (d.slot, len(d.explains)) == (best.slot, len(best.explains)))
        return replace(best, exact=all(value == best.change[best.slot] for value in as_good))

    def _suspects(self, lead: CaseResult) -> Iterator[tuple[Slot, Change]]:
        rules = self._rules(lead.case)
        for slot in slots_read_by(lead.case, slots_of(rules)):
            followers = [Slot(key) for key in FOLLOWERS if OPTIONS[key].follows == slot.option]
            for value in _values(rules, slot, _amounts(lead)):
                changes = [dict.fromkeys((slot, *followers), value)]
                if followers:  # they may have stayed as they were
                    changes.append({slot: value} | {each: each.written_in(rules) for each in followers})
                yield from ((slot, change) for change in changes if self._gives(change, lead))

    def _keeps_the_passes(self, change: Change, scope: When) -> bool:
        for at, result in enumerate(self.passed):
            if scope.covers(result.case.occasion) and not self._gives(change, result):
                self.passed.insert(0, self.passed.pop(at))  # it is likely to rule out the next suspect too
                return False
        return True

    def _gives(self, change: Change, result: CaseResult) -> bool:
        rules = changed(self._rules(result.case), change)
        return not differences(result.case.expected_under(rules), result.actual or {})

    def _rules(self, case: Case) -> Rules:
        return reduce(changed, (each.change for each in self.found if each.scope.covers(case.occasion)), case.rules)


def _values(rules: Rules, slot: Slot, amounts: list[int]) -> list[Any]:
    """The likely values; and for points, those that are out by one of these amounts."""
    if slot.option == EVERY_MELD or (now := slot.written_in(rules)) is None:
        return neighbours(rules, slot)
    kind, found = OPTIONS[slot.option].kind, neighbours(rules, slot)
    if isinstance(kind, Points):
        found += [now + amount for amount in amounts if kind.low <= now + amount <= kind.high]
    elif isinstance(kind, Special):
        found += [now | {"bonus": now["bonus"] + amount} for amount in amounts]
    elif isinstance(kind, Threshold):
        found += sorted(range(0, min(2 * now + 150, 2000), POINT_STEP), key=lambda points: abs(points - now))
    elif not isinstance(kind, Members):
        found += neighbours(rules, slot, wide=True)
    return list({repr(value): value for value in found if value != now}.values())


def _amounts(lead: CaseResult) -> list[int]:
    """By how much one value could be off, to put a score out by as much as it is."""
    gaps = [d.actual - d.expected for d in lead.differences if d.field == "scores" and d.at is not None]
    return [sign * gap // n for gap in gaps for n in range(1, 15) if not gap % n for sign in (1, -1)]


def _scopes(case: Case, slot: Slot) -> Iterator[When]:
    yield ALWAYS
    at, option = case.occasion, OPTIONS.get(slot.option)
    if option and option.takes_schedule:
        yield When(at.round, at.round)
        yield When(players=at.players)
    if option and option.by_score:
        yield from (claim.when for claim, _ in case.ruleset.stated(*slot, at) if claim.when != ALWAYS)


def _length(result: CaseResult) -> int:
    return len(result.case.request.get("moves", ()))
