"""Failures gathered into problems: those that one changed option explains, and otherwise those of one symptom."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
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
    marks = {departure.shown: _marks(departure) for found in traced.values() for departure in found}
    problems = []
    for key, group in groups.items():
        own = {marks[departure.shown] for departure in group.values()} - {frozenset()}
        failures = [
            failure
            for failure, found in traced.items()
            if failure in group or any(some < marks[each.shown] for some in own for each in found)
        ]
        symptom, example = _smallest(_typical(group.values()), runner)
        diagnosis = diagnoses[key] if isinstance(key, int) else None
        if diagnosis:
            symptom = Symptom(f"plays/{diagnosis.name}", diagnosis.summary, rule_of(diagnosis.slot.option))
        problems.append(Problem(symptom, failures, example, diagnosis))
    return sorted(problems, key=lambda problem: (not problem.symptom.certain, -len(problem.failures)))


def _marks(departure: Departure) -> frozenset[tuple[object, ...]]:
    """Where a move that loses or copies cards leaves too many, and where too few.

    Two such bugs in one move show only as their balance. But if it has all of another problem's marks, it has that too.
    """
    shown = departure.shown
    if not (departure.symptom.certain and shown.actual and shown.actual.get("results")):
        return frozenset()
    move = _action(departure), shown.actual["results"][-1]["accepted"]
    excesses = ((each.field, _cards_in(each.actual) - _cards_in(each.expected)) for each in shown.differences)
    return frozenset((move, place, excess > 0) for place, excess in excesses if excess)


def _cards_in(place: object) -> int:
    return sum(map(_cards_in, place)) if isinstance(place, list) else place if isinstance(place, int) else 1


def _action(departure: Departure) -> str:
    """Of its last move; or its level, if it has no moves."""
    moves = departure.shown.case.query.body.get("moves")
    return str(moves[-1]["action"]) if moves else departure.shown.case.level


def _typical(group: Collection[Departure]) -> Departure:
    """The shortest of those with the commonest move, as it is to speak for them all."""
    counts = Counter(map(_action, group))
    return min(group, key=lambda departure: (-counts[_action(departure)], _size(departure)))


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
