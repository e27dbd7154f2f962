"""Turns a failed goal into findings: an error if the statements alone rule it out, a gap if a default does."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from handfoot.moves import Lay
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, SEATINGS, VALUES, Rules, Slot, with_tied
from handfoot.options.change import changed
from handfoot.options.reads import slots_read
from handfoot.play.laying import refusal_of
from handfoot.words import listed
from handfoot_verify.checker.cores import Core, GoalModel, conditions_but
from handfoot_verify.checker.failed_goals import Failure, bearing
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.report import SEVERITIES, Finding, Repair, Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import setting_words


class Fault(NamedTuple):
    """One reason why a goal fails, and the occasions in which it does."""

    goal: Goal
    core: Core
    occasions: list[Occasion]

    @property
    def code(self) -> str:
        return "gap" if self.core.defaults and SEVERITIES[self.goal.code] == "error" else self.goal.code


def faults(sheet: SheetUnderCheck, failure: Failure) -> Iterator[Fault]:
    """Occasions on which the solver gives up are added to the failure's undecided ones."""
    goal = failure.goal
    if SEVERITIES[goal.code] == "warning":  # judged as played, and told once
        for occasion in failure.occasions[:1]:
            model = GoalModel(sheet, goal, occasion)
            if model.fails([*model.stated, *model.defaults]):
                yield Fault(goal, model.core_as_played(), failure.occasions)
        return
    alike: dict[object, list[Occasion]] = {}
    for occasion in failure.occasions:
        rules, holds = sheet.rules_for_goals(occasion), sheet.remembered(goal.name, goal.holds)
        stated = (
            sheet.ruleset.stated(*slot, occasion) for slot in slots_read(holds, rules) if slot.option in sheet.scheduled
        )
        key = bearing(sheet, goal, occasion), tuple(statement for each in stated for _, statement in each)
        alike.setdefault(key, []).append(occasion)
    found: dict[Core, list[Occasion]] = {}
    for occasions in alike.values():
        model = GoalModel(sheet, goal, occasions[0])
        cores = _cores(model, list(found))
        if cores is None:
            failure.undecided.extend(occasions)
        for core in cores or ():
            found.setdefault(core, []).extend(occasions)
    yield from (Fault(goal, core, occasions) for core, occasions in found.items())


def _cores(model: GoalModel, earlier: list[Core]) -> list[Core] | None:
    seated = [fact for fact in model.stated if fact.option == SEATINGS]  # the same fault at another table
    if known := [core for core in earlier if not core.defaults and model.fails([*model.of(core.statements), *seated])]:
        return known
    if (holds := model.holds(model.stated)) is None:
        return None
    if not holds:
        return list(model.cores())
    if known := [core for core in earlier if core.defaults]:
        return known[:1]
    if model.fails([*model.stated, *model.defaults]):
        return [model.core_as_played()]
    return [] if model.sheet.clashes else None  # it fails only by one side of a conflict, which is reported


def finding(sheet: SheetUnderCheck, fault: Fault, repairs: tuple[Repair, ...]) -> Finding:
    goal, core, occasion = fault.goal, fault.core, fault.occasions[0]
    detail, witness = goal.explain(sheet, occasion)
    when = sheet.when(fault.occasions)
    different = {goal.explain(sheet, each)[0]: each for each in reversed(fault.occasions[:1] + fault.occasions[-1:])}
    if len(different) > 1 and (first := sheet.when([occasion], among=_unlike(sheet, goal, fault.occasions)).strip()):
        detail = f"For example, {first}: {detail}"
    if core.defaults:
        detail += f" That assumes {listed(_default(sheet, option, occasion) for option in core.defaults)}."
    elif witness:
        detail += _own_refusal(sheet.ruleset.rules_at(occasion), core, witness)
    options = tuple(dict.fromkeys((*core.options, *goal.called_for_by, *core.defaults)))
    options = tuple(option for option in options if option in OPTIONS)
    advice = _advice(fault, bool(repairs))
    found = Finding(fault.code, goal.title(when), detail, core.statements, options, witness, repairs, advice)
    return replace(found, occasions=tuple(fault.occasions))


def _own_refusal(rules: Rules, core: Core, witness: Witness) -> str:
    """The referee gives only its first reason, which may come from a default or from statements outside the core."""
    groups = witness.cards.get("Meld") or witness.cards.get("Opening") or ()
    kept = with_tied(core.options)
    loosened = {
        Slot(key): o.loosest for key, o in OPTIONS.items() if o.loosest is not None and key not in (*kept, VALUES)
    }
    alone = changed(rules, loosened | conditions_but(rules, {statement.condition for statement in core.statements}))
    first, own = (refusal_of(each, (), tuple(map(Lay, groups))) for each in (rules, alone))
    if first and own and first.code != own.code:
        return f" Even if that were allowed, {own.rule} would refuse it. {own.reason}"
    return ""


def _unlike(sheet: SheetUnderCheck, goal: Goal, occasions: list[Occasion]) -> list[Occasion]:
    return list({bearing(sheet, goal, occasion): occasion for occasion in reversed(occasions)}.values())


def _default(sheet: SheetUnderCheck, option: str, occasion: Occasion) -> str:
    if option == VALUES:
        return "the usual card values"
    return setting_words(option, sheet.ruleset.setting(option, None, occasion).value)


def _advice(fault: Fault, repaired: bool) -> str:
    """What no change of option can do."""
    statements = fault.core.statements
    ways = [f"correct the example on line {s.line}" for s in statements if s.example and fault.code != "impossible"]
    ways += [f"loosen the condition on line {s.line}" for s in statements if s.condition]
    return f"You could {'also ' if repaired else ''}{listed(ways, 'or')}." if ways else ""
