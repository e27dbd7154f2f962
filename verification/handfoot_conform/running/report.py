"""What a run comes to: its counts, its failures by rule, and what to do about them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from handfoot.numbered import numbered_rules
from handfoot.options import rule_of
from handfoot.refusals import REFUSALS
from handfoot_conform.cases.dependence import depends_on, numbered_rules_of, rules_that_apply
from handfoot_conform.protocol import VERSION, Json
from handfoot_conform.running.diagnosis import Diagnosis, diagnose
from handfoot_conform.running.runner import STATUSES, CaseResult, Runner
from handfoot_conform.running.shrink import shrunk

_RULE_OF_ACTION = {"draw": "R3.2", "pickup": "R7.2", "meld": "R4.6", "threes": "R8.1", "discard": "R3.3"}
_RULE_OF_ACTION |= {"ask": "R10.5", "pass": "R3.7"}


class Group(NamedTuple):
    """The failures under one numbered rule. `example` is the first of them, shrunk."""

    rule: str
    failures: list[CaseResult]
    example: CaseResult


@dataclass(frozen=True)
class RunReport:
    adapter: str
    results: Sequence[CaseResult]
    known: Collection[str]  # the ids of the cases that are expected not to pass
    diagnoses: list[Diagnosis]
    groups: list[Group]

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(result.status for result in self.results)
        return {status: found[status] for status in STATUSES}

    @property
    def not_passing(self) -> list[CaseResult]:
        return [result for result in self.results if result.status in ("failed", "errored")]

    @property
    def excused(self) -> list[CaseResult]:
        return [result for result in self.not_passing if result.case.id in self.known]

    @property
    def now_passing(self) -> list[str]:
        """Known failures that passed. The list is out of date, and could hide their return."""
        return [result.case.id for result in self.results if result.status == "passed" and result.case.id in self.known]

    @property
    def success(self) -> bool:
        return bool(self.counts["passed"]) and len(self.not_passing) == len(self.excused) and not self.now_passing

    @property
    def unstated(self) -> list[tuple[str, int]]:
        """The options that the sheet is silent on, by how many cases were skipped for each."""
        return Counter(option for result in self.results for option in result.unstated).most_common()

    def as_json(self) -> Json:
        examples = {group.example.case.id: group.example for group in self.groups}
        return {
            "protocol": VERSION,
            "adapter": self.adapter,
            "success": self.success,
            **self.counts,
            "known_failures": len(self.excused),
            "now_passing": self.now_passing,
            "unstated": dict(self.unstated),
            "diagnoses": [_diagnosis_json(diagnosis) for diagnosis in self.diagnoses],
            "failures_by_rule": {group.rule: [result.case.id for result in group.failures] for group in self.groups},
            "cases": [self._case_json(result, examples.get(result.case.id)) for result in self.results],
        }

    def _case_json(self, result: CaseResult, short: CaseResult | None) -> Json:
        case, options = result.case, depends_on(result.case)
        entry = {"id": case.id, "title": case.title, "level": case.level, "status": result.status}
        more = {"known": case.id in self.known, "reason": result.reason, "stderr": result.stderr}
        more["shrunk"] = short and {"request": short.case.request, **_answers(short)}
        measured = {"options": options, "rules": numbered_rules_of(case, options), **_answers(result)}
        return entry | measured | {key: value for key, value in more.items() if value}


def report_on(results: Sequence[CaseResult], runner: Runner, known: Collection[str] = ()) -> RunReport:
    """The runner's adapter is asked some more questions, to shrink a failure of each rule."""
    news = [result for result in results if result.status == "passed" or result.case.id not in known]
    diagnoses = diagnose(news)
    explained = {result: rule_of(d.slot.option) for d in diagnoses for result in d.explains}
    by_rule: dict[str, list[CaseResult]] = defaultdict(list)
    for failure in (result for result in news if result.status == "failed"):
        suspects = filter(None, (explained.get(failure), *_rules_broken(failure)))
        by_rule[rules_that_apply(failure.case, suspects)[0]].append(failure)
    groups = []
    for rule in sorted(by_rule, key=lambda rule: (-len(by_rule[rule]), list(numbered_rules()).index(rule))):
        simplest = min(by_rule[rule], key=lambda r: (rule not in r.case.made_for, len(r.case.request.get("moves", ()))))
        groups.append(Group(rule, by_rule[rule], shrunk(simplest, runner)))
    return RunReport(runner.adapter.name, results, known, diagnoses, groups)


def _rules_broken(failure: CaseResult) -> Iterator[str]:
    """Likeliest first: those that a refusal cites, ours or theirs; those that the case was made for; the move's."""
    first, case = failure.differences[0], failure.case
    if first.field in ("accepted", "results"):
        for verdict in (first.expected, first.actual):
            if not verdict["accepted"] and verdict.get("code") in REFUSALS:
                yield REFUSALS[verdict["code"]].rule
    if case.level == "round" and all(difference.field == "scores" for difference in failure.differences):
        yield "R11.1"
    misjudged = first.at if first.field == "results" else None
    if misjudged is None or not case.id.startswith("played/"):  # a played case is made for no rule in particular
        yield from case.made_for
    if moves := case.request.get("moves"):
        yield _RULE_OF_ACTION[moves[-1 if misjudged is None else misjudged]["action"]]


def _answers(result: CaseResult) -> Json:
    return {"expected": result.case.expected, "actual": result.actual}


def _diagnosis_json(diagnosis: Diagnosis) -> Json:
    return {
        "option": diagnosis.slot.option,
        "message": diagnosis.sentence,
        "line": diagnosis.line or None,
        "exact": diagnosis.exact,
        "cases": [result.case.id for result in diagnosis.explains],
    }
