"""Examples that could each be true, but not all at once, however the gaps are filled."""

from collections.abc import Iterator
from typing import Any

from handfoot.occasions import Occasion
from handfoot.options import OPTIONS
from handfoot.sheets.model import Statement
from handfoot.words import listed
from handfoot_verify.checker.cores import minimal
from handfoot_verify.checker.failed_goals import goals
from handfoot_verify.checker.failures import Fault
from handfoot_verify.checker.goals.examples import MeldGoal, OpeningGoal, ScoreGoal, ShoeGoal
from handfoot_verify.checker.model import Model
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.solver import satisfiable
from handfoot_verify.terms import Term, every
from handfoot_verify.unknowns import Unknowns

SOLVED = (MeldGoal, OpeningGoal, ScoreGoal, ShoeGoal)  # an example with moves is only replayed
MOST_SETS = 10  # in one occasion; a sheet with more needs mending and checking again anyway


def joint_examples(
    sheet: SheetUnderCheck, found: list[Fault], undecided: list[Occasion]
) -> Iterator[tuple[Finding, list[Fault]]]:
    """Each error, with the gaps that it explains: the defaults cannot suit every example of such a set.

    Occasions on which the solver gives up are added to `undecided`.
    """
    broken = {fault.goal.name for fault in found if fault.code != "gap"}
    gaps = [fault for fault in found if fault.code == "gap" and isinstance(fault.goal, SOLVED)]
    for occasion in dict.fromkeys(fault.occasions[0] for fault in gaps):
        examples = [g for g in goals(sheet) if isinstance(g, SOLVED) and occasion in g.occasions(sheet)]
        examples = [goal for goal in examples if goal.name not in broken]
        for core, options in _cores(sheet, occasion, examples, undecided):
            together = [goal for goal in examples if goal.statement in core]
            explained = [fault for fault in gaps if fault.goal.name in {goal.name for goal in together}]
            if len(together) > 1 and explained:
                lines = listed(goal.statement.line for goal in together)
                what, witness = explained[0].goal.explain(sheet, occasion)
                title = f"The examples on lines {lines} cannot {'both' if len(together) == 2 else 'all'} hold."
                line = next(goal.statement.line for goal in together if goal.name == explained[0].goal.name)
                detail = f"No answer to the open questions suits them all. The one on line {line} fails now. {what}"
                options = tuple(dict.fromkeys((*options, *explained[0].core.defaults)))
                advice = "You could correct one of these examples."
                yield Finding("broken-example", title, detail, core, options, witness, advice=advice), explained


def _cores(
    sheet: SheetUnderCheck, occasion: Occasion, examples: list[Any], undecided: list[Occasion]
) -> Iterator[tuple[tuple[Statement, ...], tuple[str, ...]]]:
    """Minimal sets of statements, with the options that they state. No two share their last example."""
    if len(examples) < 2:
        return
    model = Model(sheet, occasion)
    unknowns, seated = Unknowns("joint_examples."), model.players == occasion.seating.players
    said: dict[Statement, list[Term]] = {
        goal.statement: [goal.formula(model.rules, unknowns, model.played), not goal.fixes_seating or seated]
        for goal in examples
    }
    left = list(said)
    model.tie(*(terms[0] for terms in said.values()))
    for fact in model.facts:
        if fact.statement:
            said.setdefault(fact.statement, []).append(fact.term)
    stated = list(said)[len(left) :]
    terms = {statement: every(each) for statement, each in said.items()}

    def holds(some: list[Statement]) -> bool | None:
        return satisfiable(model.given, *unknowns.bounds, *(terms[each] for each in some))

    for _ in range(MOST_SETS):
        if (answer := holds([*left, *stated])) is not False:
            if answer is None:
                undecided.append(occasion)
            return
        core = minimal([*left, *stated], lambda some: holds(some) is False)
        options = (fact.option for fact in model.facts if fact.statement in core and fact.option in OPTIONS)
        yield sheet.in_order(core), tuple(options)
        if not (blamed := [statement for statement in core if statement in left]):
            return
        left.remove(blamed[-1])
