"""Puts every goal to the sheet as it would be played, in every round and seating."""

from collections.abc import Iterator
from typing import NamedTuple

from handfoot.options import SPECIAL, Rules
from handfoot.sheets.claims import USUAL_BOOKS
from handfoot.sheets.entries import MeldExample, OpeningExample, PlayExample, ScoreExample, ShoeExample
from handfoot_verify.checker.goals.basics import AnyMeld, Deal, NamedBook
from handfoot_verify.checker.goals.examples import MeldGoal, OpeningGoal, ScoreGoal, ShoeGoal
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.goals.going_out import EverySide, GoingOut
from handfoot_verify.checker.goals.moves import MovesGoal
from handfoot_verify.checker.goals.opening import FirstTurn, Opening
from handfoot_verify.checker.goals.shapes import fingerprint
from handfoot_verify.checker.model import satisfiable
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.unknowns import Unknowns


class Failure(NamedTuple):
    goal: Goal
    cases: list[Case]
    undecided: list[Case]


def goals(subject: Subject) -> Iterator[Goal]:
    """Each comes after those that could explain its failure."""
    for statement in subject.ruleset.statements:
        match example := statement.example:
            case MeldExample():
                yield MeldGoal(statement, example)
            case OpeningExample():
                yield OpeningGoal(statement, example)
            case ScoreExample():
                yield ScoreGoal(statement, example)
            case ShoeExample():
                yield ShoeGoal(statement, example)
            case PlayExample():
                yield MovesGoal(statement, example, subject)
    kinds = [*USUAL_BOOKS, *map(str, subject.ruleset.parts(SPECIAL))]
    required = {kind for case in subject.cases for kind in subject.rules(case).going_out.books}
    yield from (Deal(), AnyMeld(), *map(NamedBook, kinds), Opening(), GoingOut(required))
    yield from (FirstTurn(), EverySide(required))


def survey(subject: Subject, warnings: bool = True) -> Iterator[Failure]:
    failed: dict[str, list[Case]] = {}
    for goal in goals(subject):
        if not warnings and goal.code in ("scarce", "slow-opening"):
            continue
        explained = {case for name in goal.after for case in failed.get(name, ())}
        cases = [case for case in goal.cases(subject) if goal.asked_by(subject, case) != ()]
        answers = {case: _holds(subject, goal, subject.rules(case)) for case in cases if case not in explained}
        failure = Failure(goal, *([case for case in answers if answers[case] is answer] for answer in (False, None)))
        failed[goal.name] = failure.cases
        if failure.cases or failure.undecided:
            yield failure


def bearing(goal: Goal, rules: Rules) -> object:
    """Cases that agree in this get the same answer."""
    return goal.name, rules.seating, fingerprint(rules, goal.reads)


def _holds(subject: Subject, goal: Goal, rules: Rules) -> bool | None:
    if (key := bearing(goal, rules)) not in subject.known:
        answer = goal.in_engine(rules)
        if answer is None:
            unknowns = Unknowns()
            formula = goal.formula(rules, unknowns, rules)
            answer = satisfiable((formula, *unknowns.bounds))
        subject.known[key] = answer
    return subject.known[key]
