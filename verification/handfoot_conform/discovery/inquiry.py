"""A guess at the rules of one occasion, with all the answers that it rests on."""

import json
from collections.abc import Iterable
from dataclasses import replace

from handfoot import BadInput
from handfoot.limits.questions import Family, Limit
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.options.change import Change, changed
from handfoot.sheets.ruleset import defaults
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.from_limits import cases_of, limit_case
from handfoot_conform.cases.novelties import needed_by
from handfoot_conform.protocol import LEVELS, Json
from handfoot_conform.running.fit import Fit
from handfoot_conform.running.runner import CaseResult, Runner


class Inquiry:
    def __init__(self, runner: Runner, rules: Rules, at: Occasion) -> None:
        self.runner, self.at = runner, at
        self.rules = replace(rules, round=at.round, seating=at.seating)
        self.fit = Fit((), lenient=True, scoped=False)
        self._asked: set[tuple[Occasion, int]] = set()

    def ask(self, limit: Limit, supposing: Change | None = None, score: int = 0) -> Json | None:
        """The engine's answer to one question, if it can be put and gets one."""
        rules, at = changed(self.rules, supposing or {}), self.at._replace(score=score)
        case = limit_case(defaults(), rules, at, limit, "discover")
        return self._put(case).actual if case else None

    def excuse(self, limits: Iterable[Limit]) -> str:
        """Why the engine gives no answer to these."""
        cases = filter(None, (limit_case(defaults(), self.rules, self.at, limit, "discover") for limit in limits))
        results = sorted(map(self._put, cases), key=lambda result: result.status == "skipped")
        return next((f"{each.reason or each.actual}\n{each.stderr}".strip() for each in results), "")

    def settle(self, change: Change) -> None:
        if any(slot.written_in(self.rules) != value for slot, value in change.items()):
            self.rules = changed(self.rules, change)
            self.fit.apply(change)

    def refine(self, families: Iterable[Family], levels: Iterable[str] = LEVELS, staging: Change | None = None) -> bool:
        """Asks the guess's own cases, and mends it to suit the answers. Tells whether that changed it.

        With `staging`, the cases are made as if for those rules, to reach positions that the guess would not.
        """
        before, known, levels = self.rules, len(self.fit.found), set(levels) & set(self.runner.levels)
        staged = changed(before, staging or {})
        cases = [case for family in families for case in cases_of(defaults(), staged, self.at, family, levels)]
        if staging:
            cases = list(filter(_makes_sense, (replace(case, supposed=before) for case in cases)))
        self.fit.add(map(self._put, filter(self._is_new, cases)))
        self.fit.improve(self.fit.answers)
        for diagnosis in self.fit.found[known:]:
            self.rules = changed(self.rules, diagnosis.change)
        return self.rules != before

    def _is_new(self, case: Case) -> bool:
        count = len(self._asked)
        self._asked.add((case.occasion, hash(json.dumps(case.query.body))))
        return len(self._asked) > count

    def _put(self, case: Case) -> CaseResult:
        if needed_by(case, self.runner.adapter.knows, in_request=True):
            return CaseResult(case, "skipped")
        return self.runner.put(case)


def _makes_sense(case: Case) -> bool:
    try:
        return "rejected" not in case.expected
    except (BadInput, LookupError):
        return False
