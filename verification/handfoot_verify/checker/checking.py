"""Gathers every kind of finding into one report."""

from collections.abc import Iterator
from dataclasses import replace

from handfoot import RuleSet
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, SEATINGS
from handfoot.sheets.writer import toml_line
from handfoot.words import counted, listed
from handfoot_verify.checker.conflicts import conflict, settlements
from handfoot_verify.checker.dead_ends import DeadEnd, dead_end, dead_ends, open_hazards
from handfoot_verify.checker.dead_rules import dead_rules
from handfoot_verify.checker.evidence import not_shown, rounds_played
from handfoot_verify.checker.failed_goals import failed_goals
from handfoot_verify.checker.failures import Fault, faults, finding
from handfoot_verify.checker.gaps import gaps
from handfoot_verify.checker.goals.basics import AnyMeld
from handfoot_verify.checker.hazards import hazards
from handfoot_verify.checker.joint_examples import joint_examples
from handfoot_verify.checker.misstated import misstatements
from handfoot_verify.checker.oddities import oddities
from handfoot_verify.checker.repairs import Repairer
from handfoot_verify.checker.report import BREAKS_SOMETHING, SEVERITIES, CheckReport, Finding
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import rounds_left_out

MOST_REPAIRED = 25  # findings of one kind; a sheet with more needs mending and checking again anyway
MOST_TOLD = 2  # further failures from one default


def check(ruleset: RuleSet, name: str | None = None) -> CheckReport:
    """Load the sheet with `allow_conflicts=True`. `name` is what the replay commands should call it."""
    sheet = SheetUnderCheck(ruleset, name)
    failures = list(failed_goals(sheet))
    found = [fault for failure in failures for fault in faults(sheet, failure)]
    ends = list(dead_ends(sheet))
    undecided = [failure for failure in failures if failure.undecided]
    wrong = [each.goal.name for each in failures if each.undecided or any(f.goal is each.goal for f in found)]
    wrong += [hazard.name for hazard in open_hazards(sheet)]
    repairer = Repairer(sheet, wrong)

    findings = [*_unseated(sheet), *_conflicts(sheet, repairer), *(_dead_end(sheet, end, repairer) for end in ends)]
    questions = {gap.options[0]: gap for gap in gaps(sheet)}
    unsettled: list[Occasion] = []
    for error, explained in list(joint_examples(sheet, found, unsettled)):
        findings.append(error)
        found = [fault for fault in found if fault not in explained]
    by_default: dict[str, list[tuple[Fault, Finding]]] = {}
    for number, fault in enumerate(found):
        this = finding(sheet, fault, repairer.for_fault(fault) if number < MOST_REPAIRED else ())
        if fault.code == "gap":
            by_default.setdefault(_to_ask_about(fault, this), []).append((fault, this))
        else:
            findings.append(this)
    blamed = {statement for each in findings if each.severity == "error" for statement in each.statements}
    if sheet.occasions and not any(failure.goal.name == AnyMeld.name for failure in failures):
        odd = [each for each in oddities(sheet) if each.code != "dead-rule" or blamed.isdisjoint(each.statements)]
        blamed |= {statement for each in odd for statement in each.statements}
        findings += odd + [each for each in dead_rules(sheet) if each.statements[0] not in blamed]
    questions |= {option: _urgent_question(option, broken) for option, broken in by_default.items()}
    findings += questions.values()
    findings += [*misstatements(ruleset), *_unchecked(ruleset)]
    findings.sort(key=lambda each: (list(SEVERITIES).index(each.code), -each.weight, _first_line(each)))
    left_open = tuple(f"whether {each.goal.name}{sheet.when(each.undecided)}" for each in undecided)
    if unsettled:
        left_open += ("whether the examples hold together",)
    report = CheckReport(ruleset.name, ruleset.sheet.file, tuple(findings), _checked(sheet), left_open)
    if report.errors:
        return report
    hopeless = {
        at
        for each in failures
        if each.goal.code == "impossible" and not each.goal.called_for_by
        for at in each.occasions
    }
    played = rounds_played(sheet, hopeless)
    games = tuple(round.record(at) for at, round in played.items())
    return replace(report, undecided=(*left_open, *not_shown(sheet, played, waits=bool(hopeless))), games=games)


def _conflicts(sheet: SheetUnderCheck, repairer: Repairer) -> Iterator[Finding]:
    for number, clash in enumerate(sheet.clashes):
        repairs = repairer.sound(settlements(sheet.ruleset, clash)) if number < MOST_REPAIRED else ()
        yield replace(conflict(sheet.ruleset, clash), repairs=repairs)


def _dead_end(sheet: SheetUnderCheck, end: DeadEnd, repairer: Repairer) -> Finding:
    found = dead_end(sheet, end)
    options = dict.fromkeys((*end.hazard.options, *found.options))
    candidates = repairer.candidates(options, (), end.occasions, lambda rules: end.hazard not in hazards(rules))
    return replace(found, repairs=repairer.sound(candidates, end.hazard.name, end.occasions))


def _unchecked(ruleset: RuleSet) -> Iterator[Finding]:
    for each in ruleset.statements:
        if each.text_only:
            yield Finding("unchecked", f"Line {each.line} is text only, so it was not checked.", statements=(each,))


def _first_line(finding: Finding) -> int:
    return finding.statements[0].line if finding.statements and finding.code != "gap" else 0


def _unseated(sheet: SheetUnderCheck) -> Iterator[Finding]:
    """No seating at all, or an example at one that the sheet's whole list leaves out."""
    stated = sheet.ruleset.stated(SEATINGS)
    if not sheet.seatings:
        statements = sheet.in_order(statement for _, statement in stated)
        detail, repair = "Every seating has been taken off the list.", {SEATINGS: ["2v2"]}
        yield Finding("impossible", "Nobody can sit down to play.", detail, statements, (SEATINGS,), repairs=(repair,))
    allowed = list(map(str, sheet.seatings))
    for each in sheet.ruleset.statements:
        if each.example and (seating := each.example.seating) and seating not in allowed:
            barring = [s for claim, s in stated if claim.part == seating] or [
                s for claim, s in stated if not claim.part
            ]
            if barring:
                yield Finding(
                    "broken-example",
                    f"The example on line {each.line} does not hold.",
                    f"It is for {seating}, but the game is played {listed(allowed, 'or')}.",
                    sheet.in_order((each, barring[0])),
                    (SEATINGS,),
                    advice=f"You could correct the example on line {each.line}, or add {seating} to the seatings.",
                )


def _to_ask_about(fault: Fault, failure: Finding) -> str:
    answers = [option for repair in failure.repairs for option in repair if option in fault.core.defaults]
    return next(iter(answers), None) or max(fault.core.defaults, key=lambda key: OPTIONS[key].weight)


def _urgent_question(option: str, broken: list[tuple[Fault, Finding]]) -> Finding:
    """A default that breaks something becomes the weightiest of questions, with an answer that works."""
    (fault, failure), *others = broken
    also = "".join(f" Also: {other.title}" for _, other in others[:MOST_TOLD])
    more = " More fails for the same reason." if others[MOST_TOLD:] else ""
    return replace(
        failure,
        title=OPTIONS[option].question,
        detail=f"The rules do not say, and the default will not do. {failure.message}{also}{more}",
        options=tuple(dict.fromkeys((option, *fault.core.defaults))),
        paste="\n".join(toml_line(*entry) for repair in failure.repairs[:1] for entry in repair.items()),
        weight=BREAKS_SOMETHING + max(1, OPTIONS[option].weight),
    )


def _checked(sheet: SheetUnderCheck) -> str:
    ruleset = sheet.ruleset
    own = [statement for statement in ruleset.statements if not statement.text_only]
    examples = sum(statement.example is not None for statement in own)
    what = counted(len(own), "statement") + (f" ({counted(examples, 'example')})" if examples else "")
    if ruleset.base:
        what += f" on top of {ruleset.base.name}"
    rounds = counted(ruleset.planned_rounds, "round") if ruleset.planned_rounds else "every round"
    seatings = listed(sheet.seatings) if len(sheet.seatings) < 4 else f"{len(sheet.seatings)} seatings"
    return f"Checked {what}, for {rounds}" + (f" at {seatings}" if seatings else "") + f".{rounds_left_out(ruleset)}"
