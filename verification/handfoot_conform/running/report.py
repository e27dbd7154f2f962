"""What a run comes to: its counts, its problems, and what to do about them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from handfoot.numbered import numbered_rules
from handfoot.options import rule_of
from handfoot.refusals import REFUSALS
from handfoot_conform.cases.dependence import depends_on, numbered_rules_of, rules_that_apply
from handfoot_conform.protocol import VERSION, Json
from handfoot_conform.running.diagnosis import Diagnosis
from handfoot_conform.running.fit import diagnose
from handfoot_conform.running.problems import Problem, complete, gather
from handfoot_conform.running.runner import STATUSES, CaseResult, Runner
from handfoot_conform.running.shrink import shrunk
from handfoot_conform.running.symptoms import rule_allowing
from handfoot_conform.running.tracing import departures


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
    problems: list[Problem]
    unmet: list[str]  # problems that are declared as meant, but did not appear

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
        """Known failures that passed. The list is out of date, and could hide their return.

        A late refusal may still be a stuck player, and lists from the first release have it as a failure.
        """
        passed = (result.case.id for result in self.results if result.status == "passed" and not result.late)
        return [id for id in passed if id in self.known]

    @property
    def refused_late(self) -> list[str]:
        return [result.case.id for result in self.results if result.late]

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
            "problems": [problem.as_json() for problem in self.problems],
            "no_such_problems": self.unmet,
            "refused_late": self.refused_late,
            "diagnoses": [_diagnosis_json(diagnosis) for diagnosis in self.diagnoses],
            "failures_by_rule": {group.rule: [result.case.id for result in group.failures] for group in self.groups},
            "cases": [self._case_json(result, examples.get(result.case.id)) for result in self.results],
        }

    def _case_json(self, result: CaseResult, short: CaseResult | None) -> Json:
        case, options = result.case, depends_on(result.case)
        entry = {"id": case.id, "title": case.title, "level": case.level, "status": result.status}
        more = {"known": case.id in self.known, "reason": result.reason, "stderr": result.stderr}
        more["shrunk"] = short and {"request": short.case.request, **_answers(short)}
        more["request"] = result.status in ("failed", "errored") and case.request
        measured = {"options": options, "rules": numbered_rules_of(case, options), **_answers(result)}
        return entry | measured | {key: value for key, value in more.items() if value}


def report_on(
    results: Sequence[CaseResult], runner: Runner, known: Collection[str] = (), meant: Mapping[str, str] = {}
) -> RunReport:
    """The runner's adapter is asked more questions, to find the cause of each failure.

    `meant` has patterns for the ids of the problems that are deliberate, each with its reason.
    """
    failures = [result for result in results if result.status in ("failed", "errored") and result.case.id not in known]
    # The longest go last, in case the questions run out.
    by_length = sorted(failures, key=lambda result: len(result.case.request.get("moves", ())))
    found = {failure: departures(failure, runner) for failure in by_length}
    traced = {failure: found[failure] for failure in failures}
    diagnoses = diagnose(results, {each.shown: each.symptom.id for found in traced.values() for each in found})
    diagnoses = complete(diagnoses, traced)
    problems = gather(traced, diagnoses, runner)

    reasons = {problem: why for problem in problems for id, why in meant.items() if fnmatchcase(problem.symptom.id, id)}
    unmet = [id for id in meant if not any(fnmatchcase(problem.symptom.id, id) for problem in problems)]
    problems = [problem for problem in problems if problem not in reasons]
    failing = {failure for problem in problems for failure in problem.failures}
    declared = {failure: why for problem, why in reasons.items() for failure in problem.failures}
    results = [
        CaseResult(r.case, "skipped", reason=declared[r]) if r in declared and r not in failing else r for r in results
    ]

    explaining = {id(problem.diagnosis): problem for problem in problems}
    diagnoses = [
        replace(each, explains=tuple(r for r in by_length if r in explaining[id(each)].failures))
        for each in diagnoses
        if id(each) in explaining
    ]
    groups = _by_rule([each for each in failures if each in failing and each.status == "failed"], diagnoses, runner)
    return RunReport(runner.adapter.name, results, known, diagnoses, groups, problems, unmet)


def _by_rule(failures: list[CaseResult], diagnoses: list[Diagnosis], runner: Runner) -> list[Group]:
    """For the JSON, which programs read."""
    explained = {result: rule_of(d.slot.option) for d in diagnoses for result in d.explains}
    by_rule: dict[str, list[CaseResult]] = defaultdict(list)
    for failure in failures:
        suspects = filter(None, (explained.get(failure), *_rules_broken(failure)))
        by_rule[rules_that_apply(failure.case, suspects)[0]].append(failure)
    groups = []
    for rule in sorted(by_rule, key=lambda rule: (-len(by_rule[rule]), list(numbered_rules()).index(rule))):
        simplest = min(by_rule[rule], key=lambda r: (rule not in r.case.made_for, len(r.case.request.get("moves", ()))))
        groups.append(Group(rule, by_rule[rule], shrunk(simplest, runner)))
    return groups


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
        yield rule_allowing(moves[-1 if misjudged is None else misjudged]["action"])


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
