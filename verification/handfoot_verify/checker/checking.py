"""Gathers every kind of finding into one report."""

from collections.abc import Iterator
from dataclasses import replace

from handfoot import RuleSet
from handfoot.options import OPTIONS, SEATINGS
from handfoot.sheets.writer import toml_line
from handfoot.words import counted, listed
from handfoot_verify.checker.conflicts import conflict, settlements
from handfoot_verify.checker.dead_ends import DeadEnd, dead_end, dead_ends, stranding
from handfoot_verify.checker.dead_rules import dead_rules
from handfoot_verify.checker.failures import Fault, faults, finding
from handfoot_verify.checker.gaps import gaps
from handfoot_verify.checker.goals.basics import AnyMeld
from handfoot_verify.checker.repairs import Repairer
from handfoot_verify.checker.report import BREAKS_SOMETHING, SEVERITIES, Finding, Report
from handfoot_verify.checker.rivals import rivals
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.survey import survey

MOST_REPAIRED = 25  # findings of one kind; a sheet with more needs mending and checking again anyway
_AND_MORE = " More fails for the same reason."


def check(ruleset: RuleSet, name: str | None = None) -> Report:
    """Load the sheet with `allow_conflicts=True`. `name` is what the replay commands should call it."""
    subject = Subject(ruleset, name)
    failures = list(survey(subject))
    found = [fault for failure in failures for fault in faults(subject, failure)]
    ends = list(dead_ends(subject))
    undecided = [failure for failure in failures if failure.undecided]
    wrong = [each.goal.name for each in found] + [each.goal.name for each in undecided] + [end.name for end in ends]
    repairer = Repairer(subject, wrong)

    findings = [
        *_unseated(subject),
        *_conflicts(subject, repairer),
        *(_dead_end(subject, end, repairer) for end in ends),
    ]
    questions = {gap.options[0]: gap for gap in gaps(subject)}
    unsettled: list[Case] = []
    for error, explained in list(rivals(subject, found, unsettled)):
        findings.append(error)
        found = [fault for fault in found if fault not in explained]
    for number, fault in enumerate(found):
        this = finding(subject, fault, repairer.for_fault(fault) if number < MOST_REPAIRED else ())
        if fault.code == "gap":
            _sharpen(questions, fault, this)
        else:
            findings.append(this)
    blamed = {statement for each in findings if each.severity == "error" for statement in each.statements}
    if subject.cases and not any(failure.goal.name == AnyMeld.name for failure in failures):
        findings += [each for each in dead_rules(subject) if each.statements[0] not in blamed]
    findings += questions.values()
    findings += _unchecked(ruleset)
    findings.sort(key=lambda each: (list(SEVERITIES).index(each.code), -each.weight, _first_line(each)))
    left_open = tuple(f"whether {each.goal.name}{subject.when(each.undecided)}" for each in undecided)
    if unsettled:
        left_open += ("whether the examples hold together",)
    return Report(ruleset.name, ruleset.sheet.file, tuple(findings), _checked(subject), left_open)


def _conflicts(subject: Subject, repairer: Repairer) -> Iterator[Finding]:
    for number, clash in enumerate(subject.clashes):
        repairs = repairer.sound(settlements(subject.ruleset, clash)) if number < MOST_REPAIRED else ()
        yield replace(conflict(subject.ruleset, clash), repairs=repairs)


def _dead_end(subject: Subject, end: DeadEnd, repairer: Repairer) -> Finding:
    found = dead_end(subject, end)
    options = dict.fromkeys((*end.way.options, *found.options))
    candidates = repairer.candidates(options, (), end.cases, lambda rules: not stranding(end.way, rules))
    return replace(found, repairs=repairer.sound(candidates, end.name, end.cases))


def _unchecked(ruleset: RuleSet) -> Iterator[Finding]:
    for each in ruleset.statements:
        if each.text_only:
            yield Finding("unchecked", f"Line {each.line} is text only, so it was not checked.", statements=(each,))


def _first_line(finding: Finding) -> int:
    return finding.statements[0].line if finding.statements and finding.code != "gap" else 0


def _unseated(subject: Subject) -> Iterator[Finding]:
    """No seating at all, or an example at one that the sheet's whole list leaves out."""
    stated = subject.ruleset.stated(SEATINGS)
    if not subject.seatings:
        statements = subject.in_order(statement for _, statement in stated)
        detail, repair = "Every seating has been taken off the list.", {SEATINGS: ["2v2"]}
        yield Finding("impossible", "Nobody can sit down to play.", detail, statements, (SEATINGS,), repairs=(repair,))
    allowed = list(map(str, subject.seatings))
    for each in subject.ruleset.statements:
        if each.example and (seating := each.example.seating) and seating not in allowed:
            barring = [s for claim, s in stated if claim.part == seating] or [
                s for claim, s in stated if not claim.part
            ]
            if barring:
                yield Finding(
                    "broken-example",
                    f"The example on line {each.line} does not hold.",
                    f"It is for {seating}, but the game is played {listed(allowed, 'or')}.",
                    subject.in_order((each, barring[0])),
                    (SEATINGS,),
                    advice=f"You could correct the example on line {each.line}, or add {seating} to the seatings.",
                )


def _sharpen(questions: dict[str, Finding], fault: Fault, failure: Finding) -> None:
    """A default that breaks something becomes the weightiest of questions, with an answer that works."""
    answers = [option for repair in failure.repairs for option in repair if option in fault.core.defaults]
    option = next(iter(answers), None) or max(fault.core.defaults, key=lambda key: OPTIONS[key].weight)
    earlier = questions.get(option)
    if earlier and earlier.breaks_something:
        if not earlier.detail.endswith(_AND_MORE):
            more = f" Also: {failure.title}" if earlier.detail.count(" Also: ") < 2 else _AND_MORE
            questions[option] = replace(earlier, detail=earlier.detail + more)
        return
    questions[option] = replace(
        failure,
        title=OPTIONS[option].question,
        detail=f"The sheet does not say, and the default will not do. {failure.message}",
        options=tuple(dict.fromkeys((option, *fault.core.defaults))),
        paste="\n".join(toml_line(*entry) for repair in failure.repairs[:1] for entry in repair.items()),
        weight=BREAKS_SOMETHING + max(1, OPTIONS[option].weight),
    )


def _checked(subject: Subject) -> str:
    ruleset = subject.ruleset
    own = [statement for statement in ruleset.statements if not statement.text_only]
    examples = sum(statement.example is not None for statement in own)
    what = counted(len(own), "statement") + (f" ({counted(examples, 'example')})" if examples else "")
    if ruleset.base:
        what += f" on top of {ruleset.base.name}"
    rounds = counted(ruleset.planned_rounds, "round") if ruleset.planned_rounds else "every round"
    seatings = listed(subject.seatings) if len(subject.seatings) < 4 else f"{len(subject.seatings)} seatings"
    return f"Checked {what}, for {rounds}" + (f" at {seatings}" if seatings else "") + "."
