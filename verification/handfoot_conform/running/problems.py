"""Failures gathered into problems: those that one changed option explains, and otherwise those of one symptom."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from handfoot.options import rule_of
from handfoot_conform.cases.dependence import rules_that_apply
from handfoot_conform.protocol import Json
from handfoot_conform.running.diagnosis import Diagnosis
from handfoot_conform.running.runner import CaseResult, Runner
from handfoot_conform.running.shrink import shrunk
from handfoot_conform.running.symptoms import Symptom
from handfoot_conform.running.tracing import Departure, departures

Traced = Mapping[CaseResult, Sequence[Departure]]


@dataclass(frozen=True, eq=False)
class Problem:
    symptom: Symptom
    failures: list[CaseResult]  # one that departs from the rules in several ways is in several problems
    example: CaseResult  # shrunk
    diagnosis: Diagnosis | None = None

    @property
    def rule(self) -> str:
        return rules_that_apply(self.example.case, filter(None, [self.symptom.rule]))[0] if self.symptom.rule else ""

    def as_json(self) -> Json:
        case = self.example.case
        return {
            "id": self.symptom.id,
            "summary": self.symptom.summary,
            "rule": self.rule or None,
            "under_any_rules": self.symptom.certain,
            "line": (self.diagnosis and self.diagnosis.line) or None,
            "cases": [failure.case.id for failure in self.failures],
            "example": {"request": case.request, "expected": case.expected, "actual": self.example.actual},
        }


def complete(diagnoses: Sequence[Diagnosis], traced: Traced) -> list[Diagnosis]:
    """Without any that leaves failures of the same symptom unexplained: it has met part of a bug by chance."""
    symptom_of = {each.shown: each.symptom.id for found in traced.values() for each in found}
    explained = {shown for diagnosis in diagnoses for shown in diagnosis.explains}
    left = {id for shown, id in symptom_of.items() if shown not in explained}
    kept = [each for each in diagnoses if left.isdisjoint(map(symptom_of.get, each.explains))]
    return kept if len(kept) == len(diagnoses) else complete(kept, traced)


def gather(traced: Traced, diagnoses: Sequence[Diagnosis], runner: Runner) -> list[Problem]:
    """What is wrong under any rules comes first, and then what fails most cases."""
    explained = {shown: number for number, diagnosis in enumerate(diagnoses) for shown in diagnosis.explains}
    groups: dict[int | str, dict[CaseResult, Departure]] = defaultdict(dict)
    for failure, found in traced.items():
        for departure in found:
            groups[explained.get(departure.shown, departure.symptom.id)].setdefault(failure, departure)
    problems = []
    for key, group in groups.items():
        symptom, example = _smallest(min(group.values(), key=_size), runner)
        diagnosis = diagnoses[key] if isinstance(key, int) else None
        if diagnosis:
            symptom = Symptom(f"plays/{diagnosis.name}", diagnosis.summary, rule_of(diagnosis.slot.option))
        problems.append(Problem(symptom, list(group), example, diagnosis))
    return sorted(problems, key=lambda problem: (not problem.symptom.certain, -len(problem.failures)))


def _smallest(departure: Departure, runner: Runner) -> Departure:
    best = departure

    def still_shows(result: CaseResult) -> bool:
        nonlocal best
        same = (each for each in departures(result, runner) if each.symptom.id == departure.symptom.id)
        if found := next(same, None):
            best = min(found, best, key=_size)
        return bool(found)

    if not departure.shown.broke_down:
        shrunk(departure.shown, runner, still_shows)
    return best


def _size(departure: Departure) -> tuple[int, ...]:
    """A case made to show one thing reads better than a turn from a real round."""
    case = departure.shown.case
    body = case.query.body
    lays = [lay for move in body.get("moves", ()) for lay in move.get("melds", ())] + [
        *filter(None, [body.get("meld")])
    ]
    made_for_it = departure.symptom.rule in case.made_for
    return (
        case.id.startswith("played/"),
        len(body.get("moves", ())),
        not made_for_it,
        sum(len(lay["cards"]) for lay in lays),
    )
