"""Looks for a changed option under which the reference engine gives the very answers that failed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from handfoot.cards import card_name
from handfoot.options import (
    EVERY_MELD,
    MELD_CAP,
    MINIMUM,
    OPTIONS,
    SEATINGS,
    SPECIAL,
    VALUES,
    Rules,
    rule_of,
)
from handfoot.sheets.writer import part_key, toml_line
from handfoot_conform.cases.case import Sitting
from handfoot_conform.cases.changes import Change, changes_to
from handfoot_conform.cases.dependence import reads
from handfoot_conform.reference.compare import differences
from handfoot_conform.running.runner import Result

MOST_LEADS = 30  # failures to start from


class Scope(NamedTuple):
    """Where a change holds. None is everywhere."""

    round: int | None = None
    players: int | None = None
    minimum: int | None = None  # stands for a band of scores

    def covers(self, sitting: Sitting) -> bool:
        here = (sitting.round, sitting.seating.players, sitting.rules.opening.minimum)
        return all(wanted in (None, found) for wanted, found in zip(self, here, strict=True))

    def __str__(self) -> str:
        if self.minimum is not None:
            return "at those scores"
        if self.round:
            return f"in round {self.round}"
        return f"with {self.players} players" if self.players else ""


@dataclass(frozen=True)
class Diagnosis:
    change: Change
    scope: Scope
    explains: tuple[Result, ...]
    exact: bool = True  # no other value of the option explains as much

    @property
    def sentence(self) -> str:
        change, where = self.change, f" {self.scope}".rstrip()
        if change.option == EVERY_MELD:
            return f'Your engine seems to lack the condition "{change.part}"{where}.'
        rules = self.explains[0].case.sitting.rules
        label = OPTIONS[change.option].label
        if change.option in (VALUES, SPECIAL):
            label = f"Value of {card_name(change.part or '', plural=True)}" if change.option == VALUES else label
        theirs, ours = (self._words(each) for each in (change.applied(rules), rules))
        roughly = "" if self.exact else " (other values fit too)"
        return f'Your engine seems to play "{label}: {theirs}"{where}{roughly}, not "{ours}".'

    @property
    def line(self) -> str:
        """What a sheet would say; nothing, where that takes a schedule or taking a statement out."""
        change = self.change
        if change.option == EVERY_MELD or change.value is None or self.scope != Scope():
            return ""
        value = self._written(change.applied(self.explains[0].case.sitting.rules))
        if change.option in (VALUES, SPECIAL):
            return toml_line(f"{change.option}.{part_key(str(change.part))}", value)
        return toml_line(change.option, value)

    def _words(self, rules: Rules) -> str:
        value = self._written(rules)
        return "none" if value is None else OPTIONS[self.change.option].kind.words(value)

    def _written(self, rules: Rules) -> Any:
        option, part = OPTIONS[self.change.option], self.change.part
        value = option.value_in(rules)
        if option.key == SPECIAL:
            return next((book.written() for book in value if book.name == part), None)
        if option.key == VALUES:
            return value[part]
        return option.kind.written(value)


def diagnose(results: Sequence[Result]) -> list[Diagnosis]:
    """Each explains some failures, given the diagnoses before it, and would fail no case that passed."""
    inquiry = _Inquiry([result for result in results if result.status == "passed"])
    unexplained = sorted((result for result in results if result.status == "failed"), key=_length)
    leads = list(unexplained)
    put_off: set[Result] = set()
    for _ in range(MOST_LEADS):
        if not leads:
            break
        lead = leads.pop(0)
        best = inquiry.best(lead, unexplained)
        if best and best.scope != Scope() and lead not in put_off:  # what holds everywhere may make it clearer
            put_off.update(best.explains)
            leads = sorted([lead, *leads], key=put_off.__contains__)
        elif best:
            inquiry.found.append(best)
            inquiry.passed += best.explains  # a later diagnosis must not undo this one
            unexplained = [result for result in unexplained if result not in best.explains]
            leads = [result for result in leads if result not in best.explains]
        else:  # try another rule before the next of this one
            leads.sort(key=lambda result: result.case.shows == lead.case.shows)
    return sorted(inquiry.found, key=lambda diagnosis: -len(diagnosis.explains))


class _Inquiry:
    def __init__(self, passed: list[Result]) -> None:
        self.passed = passed
        self.found: list[Diagnosis] = []

    def best(self, lead: Result, failures: list[Result]) -> Diagnosis | None:
        fitting = []
        for change in self._suspects(lead):
            for scope in _scopes(lead.case.sitting, change):
                if self._keeps_the_passes(change, scope):
                    explains = (r for r in failures if scope.covers(r.case.sitting) and self._gives(change, r))
                    fitting.append(Diagnosis(change, scope, tuple(explains)))
                    if scope == Scope():
                        break
        if not fitting:
            return None
        best = max(
            fitting, key=lambda d: (len(d.explains), d.scope == Scope(), rule_of(d.change.option) in lead.case.shows)
        )
        rivals, own = [d.change for d in fitting if len(d.explains) == len(best.explains)], best.change
        exact = not any((c.option, c.part) == (own.option, own.part) and c.value != own.value for c in rivals)
        return replace(best, exact=exact)

    def _suspects(self, lead: Result) -> Iterator[Change]:
        read = {option for option, _ in reads(lead.case)}
        for key in (key for key in (*OPTIONS, EVERY_MELD) if key in read):
            for change in changes_to(key, self._rules(lead.case.sitting), wide=True, points=_amounts(lead)):
                variants = (replace(change, and_books=True), change) if key == MELD_CAP else (change,)
                yield from (variant for variant in variants if self._gives(variant, lead))

    def _keeps_the_passes(self, change: Change, scope: Scope) -> bool:
        for at, result in enumerate(self.passed):
            if scope.covers(result.case.sitting) and not self._gives(change, result):
                self.passed.insert(0, self.passed.pop(at))  # it is likely to rule out the next suspect too
                return False
        return True

    def _gives(self, change: Change, result: Result) -> bool:
        sitting = result.case.sitting
        rules = (change.applied(self._rules(sitting)),) * sitting.seating.sides
        return not differences(result.case.expected_under(rules), result.actual or {})

    def _rules(self, sitting: Sitting) -> Rules:
        rules = sitting.rules
        for earlier in self.found:
            if earlier.scope.covers(sitting):
                rules = earlier.change.applied(rules)
        return rules


def _amounts(lead: Result) -> list[int]:
    """By how much one value could be off, to put a score out by as much as it is."""
    gaps = [d.actual - d.expected for d in lead.differences if d.field == "scores" and d.at is not None]
    return [sign * gap // n for gap in gaps for n in range(1, 15) if not gap % n for sign in (1, -1)]


def _scopes(sitting: Sitting, change: Change) -> Iterator[Scope]:
    yield Scope()
    if change.option not in (SEATINGS, EVERY_MELD) and OPTIONS[change.option].takes_schedule:
        yield Scope(round=sitting.round)
        yield Scope(players=sitting.seating.players)
    if change.option == MINIMUM:
        yield Scope(minimum=sitting.rules.opening.minimum)


def _length(result: Result) -> int:
    return len(result.case.request.get("moves", ()))
