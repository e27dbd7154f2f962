"""Puts every goal to the sheet as it would be played, in every round and seating."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from handfoot.kinds import USUAL_BOOKS
from handfoot.occasions import Occasion
from handfoot.options import SPECIAL
from handfoot.options.reads import values_read
from handfoot.rules.going_out import books_needed
from handfoot.sheets.entries import MeldExample, OpeningExample, PlayExample, ScoreExample, ShoeExample
from handfoot_verify.checker.goals.basics import AnyMeld, CanDeal, NamedBook
from handfoot_verify.checker.goals.conditions import NEEDED, MeetsConditions
from handfoot_verify.checker.goals.examples import MeldGoal, OpeningGoal, ScoreGoal, ShoeGoal
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.goals.going_out import CanGoOut, EverySide
from handfoot_verify.checker.goals.moves import MovesGoal
from handfoot_verify.checker.goals.opening import CanOpen, FirstTurn
from handfoot_verify.checker.goals.turns import AnyTurn, EnoughCards
from handfoot_verify.checker.report import SEVERITIES
from handfoot_verify.checker.sheet import SheetUnderCheck


class Failure(NamedTuple):
    goal: Goal
    occasions: list[Occasion]
    undecided: list[Occasion]


def goals(sheet: SheetUnderCheck) -> Iterator[Goal]:
    """Each comes after those that could explain its failure."""
    for statement in sheet.ruleset.statements:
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
                yield MovesGoal(statement, example)
    kinds = [*USUAL_BOOKS, *map(str, sheet.ruleset.parts(SPECIAL))]
    required = {kind for occasion in sheet.occasions for kind in books_needed(sheet.ruleset.rules_at(occasion))}
    yield from (CanDeal(), AnyMeld(), *map(NamedBook, kinds), AnyTurn(), CanOpen(), CanGoOut(required), EnoughCards())
    yield from map(MeetsConditions, NEEDED)
    yield from (FirstTurn(), EverySide(required))


def failed_goals(
    sheet: SheetUnderCheck, warnings: bool = True, once_is_enough: Callable[[Goal], bool] = lambda _: False
) -> Iterator[Failure]:
    failed: dict[str, list[Occasion]] = {}
    for goal in goals(sheet):
        if not warnings and SEVERITIES[goal.code] == "warning":
            continue
        holds, answers = sheet.remembered(goal.name, goal.holds), {}
        explained = {occasion for name in goal.after for occasion in failed.get(name, ())}
        for occasion in goal.occasions(sheet):
            if occasion not in explained and goal.asked_by(sheet, occasion) != ():
                answers[occasion] = holds(sheet.rules_for_goals(occasion))
                if not answers[occasion] and once_is_enough(goal):
                    break
        failure = Failure(
            goal, *([occasion for occasion in answers if answers[occasion] is answer] for answer in (False, None))
        )
        failed[goal.name] = failure.occasions
        if failure.occasions or failure.undecided:
            yield failure


def bearing(sheet: SheetUnderCheck, goal: Goal, occasion: Occasion) -> Hashable:
    """Occasions that agree in this get the same answer, for the same reason."""
    return occasion.seating, values_read(sheet.remembered(goal.name, goal.holds), sheet.rules_for_goals(occasion))
