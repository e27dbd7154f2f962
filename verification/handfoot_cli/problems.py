"""Prints what a run of the conformance cases found."""

from collections import Counter
from typing import TYPE_CHECKING

from handfoot import RuleSet
from handfoot.words import counted
from handfoot_cli.output import cited, console, grid, indented, plain

if TYPE_CHECKING:
    from handfoot_conform.running.problems import Problem
    from handfoot_conform.running.report import RunReport

PROBLEM = "problem:"  # before a problem's id, where a case's could stand too
_MOST_SHOWN = 6  # of each kind of thing
_COLOURS = {"passed": "green", "failed": "red", "errored": "red", "skipped": "yellow"}


def print_run(report: "RunReport", ruleset: RuleSet, strays: list[str]) -> None:
    print_problems(report.problems, ruleset)
    _print_skips(report)
    _section("Listed as known failures, but passing: take them off the list", report.now_passing)
    _section("Listed as known failures, but not among these cases", strays)
    _section("Declared as deliberate, but not met", [f"{PROBLEM}{id}" for id in report.unmet])
    if late := report.refused_late:
        console.print(plain(f"{counted(len(late), 'case')} passed by refusing the discard and not the meld", "bold"))
        advice = 'That is right only if the player can take the meld back. Say which, with "takes_back" in the hello.'
        console.print(indented(plain(f"{advice}\nThe first is {late[0]}")))
        console.print()
    if len(report.problems) > 1:
        index = grid("right", "right", "left")
        for number, problem in enumerate(report.problems, 1):
            index.add_row(f"{number}.", counted(len(problem.failures), "case"), plain(problem.symptom.summary))
        console.print(plain(counted(len(report.problems), "problem"), "bold"))
        console.print(indented(index))
        console.print()
    counts = [plain(f"{n:,} {status}", f"bold {_COLOURS[status]}" if n else "") for status, n in report.counts.items()]
    known = f" ({len(report.excused):,} known)" if report.excused else ""
    console.print(plain(f"{ruleset.name}: ") + plain(", ").join(counts) + plain(known))
    if not report.counts["passed"]:
        console.print("Nothing passed, so this run is not a success.", style="bold red")


def print_problems(problems: list["Problem"], ruleset: RuleSet) -> None:
    from handfoot.rulebook import MARKS, rule_text
    from handfoot.rulebook.terminal import as_plain_text
    from handfoot_conform.running.describe import describe_failure

    for number, problem in enumerate(problems, 1):
        symptom, example, rows = problem.symptom, problem.example, grid("left", "left")
        heading = f"{number}. {counted(len(problem.failures), 'case')}: "
        console.print(plain(heading, "bold red") + plain(symptom.summary, "bold"))
        if symptom.certain:
            console.print(indented(plain("This is wrong under any rules.")))
        elif problem.diagnosis and problem.diagnosis.line:
            console.print(indented(plain(f"If that is meant, your sheet should say: {problem.diagnosis.line}")))
        console.print(plain(f"  {PROBLEM}{symptom.id}, cut from {example.case.id}", "dim"), soft_wrap=True)
        for label, text in describe_failure(example):
            rows.add_row(label, plain(text, {"Expected": "green", "Actual": "red", "Error": "red"}.get(label, "")))
        if problem.rule:
            text = as_plain_text(rule_text(ruleset, problem.rule)) or cited(problem.rule)
            for mark in MARKS.values():  # where a value comes from is beside the point here
                text = text.replace(mark, "")
            rows.add_row(problem.rule, plain(text))
        console.print(indented(rows))
        for line in example.stderr.splitlines()[-12:]:
            console.print(plain(f"  | {line[:300]}", "dim"), soft_wrap=True)
        console.print()


def _print_skips(report: "RunReport") -> None:
    reasons = Counter(r.reason for r in report.results if r.status == "skipped" and not r.unstated)
    _section("Skipped", [f"{counted(count, 'case')}. {reason}" for reason, count in reasons.most_common()])
    if report.unstated:
        total = counted(sum(bool(result.unstated) for result in report.results), "case")
        heading = f"{total} skipped for options that the sheet does not state. State them, or add --with-defaults"
        _section(heading, [f"{option}: {counted(count, 'case')}" for option, count in report.unstated])


def _section(heading: str, lines: list[str]) -> None:
    if lines:
        rest = [f"and {len(lines) - _MOST_SHOWN:,} more, which --json lists"] if len(lines) > _MOST_SHOWN else []
        console.print(plain(heading, "bold"))
        for line in lines[:_MOST_SHOWN] + rest:
            console.print(plain(f"  {line}"), soft_wrap=True)
        console.print()
