"""Turns a failed goal into findings: an error if the statements alone rule it out, a gap if a default does."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from handfoot import Refused
from handfoot.cards import Cards
from handfoot.moves import Lay
from handfoot.options import BOOK_CAP, MELD_CAP, OPTIONS, SEATINGS, VALUES, Rules
from handfoot.play.laying import table_after
from handfoot.words import listed
from handfoot_verify.checker.changes import changed
from handfoot_verify.checker.cores import Core, Trial
from handfoot_verify.checker.goals.goal import GENEROUS, Goal
from handfoot_verify.checker.report import SEVERITIES, Finding, Repair, Witness
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.survey import Failure, bearing
from handfoot_verify.checker.wording import setting_words


class Fault(NamedTuple):
    """One reason why a goal fails, and the cases in which it does."""

    goal: Goal
    core: Core
    cases: list[Case]

    @property
    def code(self) -> str:
        return "gap" if self.core.defaults and SEVERITIES[self.goal.code] == "error" else self.goal.code


def faults(subject: Subject, failure: Failure) -> Iterator[Fault]:
    """Cases on which the solver gives up are added to the failure's undecided ones."""
    goal = failure.goal
    if SEVERITIES[goal.code] == "warning":  # judged as played, and told once
        for case in failure.cases[:1]:
            trial = Trial(subject, goal, case)
            if trial.fails([*trial.stated, *trial.defaults]):
                yield Fault(goal, trial.core_as_played(), failure.cases)
        return
    alike: dict[object, list[Case]] = {}
    for case in failure.cases:
        stated = [
            subject.ruleset.stated(*slot, case.occasion) for slot in subject.slots(subject.scheduled & {*goal.reads})
        ]
        key = bearing(goal, subject.rules(case)), tuple(statement for each in stated for _, statement in each)
        alike.setdefault(key, []).append(case)
    found: dict[Core, list[Case]] = {}
    for cases in alike.values():
        trial = Trial(subject, goal, cases[0])
        cores = _cores(trial, list(found))
        if cores is None:
            failure.undecided.extend(cases)
        for core in cores or ():
            found.setdefault(core, []).extend(cases)
    yield from (Fault(goal, core, cases) for core, cases in found.items())


def _cores(trial: Trial, earlier: list[Core]) -> list[Core] | None:
    seated = [fact for fact in trial.stated if fact.option == SEATINGS]  # the same fault at another table
    if known := [core for core in earlier if not core.defaults and trial.fails([*trial.of(core.statements), *seated])]:
        return known
    if (holds := trial.holds(trial.stated)) is None:
        return None
    if not holds:
        return list(trial.cores())
    if known := [core for core in earlier if core.defaults]:
        return known[:1]
    if trial.fails([*trial.stated, *trial.defaults]):
        return [trial.core_as_played()]
    return [] if trial.subject.clashes else None  # it fails only by one side of a conflict, which is reported


def finding(subject: Subject, fault: Fault, repairs: tuple[Repair, ...]) -> Finding:
    goal, core, case = fault.goal, fault.core, fault.cases[0]
    detail, witness = goal.explain(subject, case)
    when = subject.when(fault.cases)
    different = {goal.explain(subject, each)[0]: each for each in reversed(fault.cases[:1] + fault.cases[-1:])}
    if len(different) > 1 and (first := subject.when([case], among=_unlike(subject, goal, fault.cases)).strip()):
        detail = f"For example, {first}: {detail}"
    if core.defaults:
        detail += f" That assumes {listed(_default(subject, option, case) for option in core.defaults)}."
    elif witness:
        detail += _own_refusal(subject.rules(case), core, witness)
    options = tuple(dict.fromkeys((*core.options, *goal.names, *core.defaults)))
    options = tuple(option for option in options if option in OPTIONS)
    advice = _advice(fault, bool(repairs))
    return Finding(fault.code, goal.title(when), detail, core.statements, options, witness, repairs, advice)


def _own_refusal(rules: Rules, core: Core, witness: Witness) -> str:
    """The referee gives only its first reason, which may come from a default or from statements outside the core."""
    groups = witness.cards.get("Meld") or witness.cards.get("Opening") or ()
    kept = {*core.options, *((MELD_CAP, BOOK_CAP) if {MELD_CAP, BOOK_CAP} & {*core.options} else ())}
    others = {*rules.conditions} - {statement.condition for statement in core.statements}
    alone = changed(rules, {(key, None): value for key, value in GENEROUS.items() if key not in kept}, without=others)
    first, own = (_refusal(each, groups) for each in (rules, alone))
    if first and own and first.code != own.code:
        return f" Even if that were allowed, {own.rule} would refuse it. {own.reason}"
    return ""


def _refusal(rules: Rules, groups: Iterable[Cards]) -> Refused | None:
    try:
        table_after(rules, (), tuple(map(Lay, groups)))
    except Refused as refusal:
        return refusal
    return None


def _unlike(subject: Subject, goal: Goal, cases: list[Case]) -> list[Case]:
    return list({bearing(goal, subject.rules(case)): case for case in reversed(cases)}.values())


def _default(subject: Subject, option: str, case: Case) -> str:
    if option == VALUES:
        return "the usual card values"
    return setting_words(option, subject.ruleset.setting(option, None, case.occasion).value)


def _advice(fault: Fault, repaired: bool) -> str:
    """What no change of option can do."""
    statements = fault.core.statements
    ways = [f"correct the example on line {s.line}" for s in statements if s.example and fault.code != "impossible"]
    ways += [f"loosen the condition on line {s.line}" for s in statements if s.condition]
    return f"You could {'also ' * repaired}{listed(ways, 'or')}." if ways else ""
