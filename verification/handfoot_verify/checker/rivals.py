"""Examples that could each be true, but not all at once, however the gaps are filled."""

from collections.abc import Iterator
from typing import Any

from handfoot.options import OPTIONS
from handfoot.sheets.model import Statement
from handfoot.words import listed
from handfoot_verify.checker.cores import minimal
from handfoot_verify.checker.failures import Fault
from handfoot_verify.checker.goals.examples import MeldGoal, OpeningGoal, ScoreGoal, ShoeGoal
from handfoot_verify.checker.model import Model, satisfiable
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.survey import goals
from handfoot_verify.terms import Term, every
from handfoot_verify.unknowns import Unknowns

SOLVED = (MeldGoal, OpeningGoal, ScoreGoal, ShoeGoal)  # an example with moves is only replayed
MOST_SETS = 10  # in one case; a sheet with more needs mending and checking again anyway


def rivals(subject: Subject, found: list[Fault], undecided: list[Case]) -> Iterator[tuple[Finding, list[Fault]]]:
    """Each error, with the gaps that it explains: the defaults cannot suit every example of such a set.

    Cases on which the solver gives up are added to `undecided`.
    """
    broken = {fault.goal.name for fault in found if fault.code != "gap"}
    gaps = [fault for fault in found if fault.code == "gap" and isinstance(fault.goal, SOLVED)]
    for case in dict.fromkeys(fault.cases[0] for fault in gaps):
        examples = [g for g in goals(subject) if isinstance(g, SOLVED) and case in g.cases(subject)]
        examples = [goal for goal in examples if goal.name not in broken]
        for core, options in _cores(subject, case, examples, undecided):
            together = [goal for goal in examples if goal.statement in core]
            explained = [fault for fault in gaps if fault.goal.name in {goal.name for goal in together}]
            if len(together) > 1 and explained:
                lines = listed(goal.statement.line for goal in together)
                what, witness = explained[0].goal.explain(subject, case)
                title = f"The examples on lines {lines} cannot {'both' if len(together) == 2 else 'all'} hold."
                line = next(goal.statement.line for goal in together if goal.name == explained[0].goal.name)
                detail = f"No answer to the open questions suits them together. For now, line {line} fails. {what}"
                options = tuple(dict.fromkeys((*options, *explained[0].core.defaults)))
                advice = "You could correct one of these examples."
                yield Finding("broken-example", title, detail, core, options, witness, advice=advice), explained


def _cores(
    subject: Subject, case: Case, examples: list[Any], undecided: list[Case]
) -> Iterator[tuple[tuple[Statement, ...], tuple[str, ...]]]:
    """Minimal sets of statements, with the options that they state. No two share their last example."""
    if len(examples) < 2:
        return
    model = Model(subject, case, dict.fromkeys(option for goal in examples for option in goal.reads))
    unknowns, seated = Unknowns("rivals."), model.players == case.seating.players
    said: dict[Statement, list[Term]] = {
        goal.statement: [goal.formula(model.rules, unknowns, model.played), not goal.fixes_seating or seated]
        for goal in examples
    }
    left = list(said)
    for fact in model.facts:
        if fact.statement:
            said.setdefault(fact.statement, []).append(fact.term)
    stated = list(said)[len(left) :]
    terms = {statement: every(each) for statement, each in said.items()}

    def holds(some: list[Statement]) -> bool | None:
        return satisfiable((model.given, *unknowns.bounds, *(terms[each] for each in some)))

    for _ in range(MOST_SETS):
        if (answer := holds([*left, *stated])) is not False:
            if answer is None:
                undecided.append(case)
            return
        core = minimal([*left, *stated], lambda some: holds(some) is False)
        options = (fact.option for fact in model.facts if fact.statement in core and fact.option in OPTIONS)
        yield subject.in_order(core), tuple(options)
        if not (blamed := [statement for statement in core if statement in left]):
            return
        left.remove(blamed[-1])
