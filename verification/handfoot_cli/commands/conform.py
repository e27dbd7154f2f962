import math
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from handfoot import BadInput, RuleSet, load
from handfoot.words import counted
from handfoot_cli.app import ENGINES, JsonOption, RulesOption, answer, app
from handfoot_cli.folders import write_file
from handfoot_cli.output import cited, console, error_console, grid, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot_conform.running.problems import Problem
    from handfoot_conform.running.process import AdapterProcess
    from handfoot_conform.running.report import RunReport

SeedOption = Annotated[int, typer.Option(min=0, metavar="N", help="Shuffles the shoes of the whole rounds.")]
DefaultsOption = Annotated[
    bool, typer.Option("--with-defaults", help="Test what the sheet leaves unstated too, against the defaults.")
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WHAT", help="A level, a rule (R7.1), an option, or the start of an id. Repeatable."),
]
CommandArgument = Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What starts your adapter.")]
TimeoutOption = Annotated[float, typer.Option(metavar="SECONDS", help="For each answer.")]
PROBLEM = "problem:"  # before a problem's id, where a case's could stand too
_MOST_SHOWN = 6  # of each kind of thing
_COLOURS = {"passed": "green", "failed": "red", "errored": "red", "skipped": "yellow"}


def _file(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, show_default=False)


@app.command(rich_help_panel=ENGINES)
def conform(
    command: CommandArgument,
    rules: RulesOption = "biegames",
    with_defaults: DefaultsOption = False,
    smoke: Annotated[bool, typer.Option("--smoke", help="Only a few cases of each level.")] = False,
    only: OnlyOption = None,
    seed: SeedOption = 0,
    timeout: TimeoutOption = 10,
    junit: Annotated[Path | None, _file("Also write a JUnit XML report.")] = None,
    known_failures: Annotated[Path | None, _file("The ids of cases that are expected not to pass.")] = None,
    save_failures: Annotated[Path | None, _file("Write such a list, to a new file.")] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="WHAT", help="What --only takes, or problem:ID. Repeatable.")
    ] = None,
    differences: Annotated[Path | None, _file("What to skip as deliberate: one a line, with # and why.")] = None,
    json: JsonOption = False,
) -> None:
    """Test another engine against a sheet: BieGames, unless --rules names another."""
    from rich.progress import MofNCompleteColumn, Progress

    from handfoot_conform.cases import suite
    from handfoot_conform.running import files
    from handfoot_conform.running.report import report_on
    from handfoot_conform.running.runner import Runner

    _check_output(junit, start=b"<?xml")
    _check_output(save_failures)
    ruleset, known = load(rules), files.read_known_failures(known_failures) if known_failures else set()
    meant = dict.fromkeys(skip or (), "") | (files.read_list(differences) if differences else {})
    meant = {what: f"Deliberate: {why or what}" for what, why in meant.items()}
    problems = {what.removeprefix(PROBLEM): why for what, why in meant.items() if what.startswith(PROBLEM)}
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    progress = Progress(*columns, console=error_console, transient=True, disable=not error_console.is_terminal)
    with progress, started(command, ruleset.name, timeout) as adapter:
        task, runner = progress.add_task("Making cases", total=None), Runner(adapter, with_defaults)
        every_case = suite.build(ruleset, seed)
        cases = suite.select(every_case, only or ())
        selections = ((what, why) for what, why in meant.items() if not what.startswith(PROBLEM))
        runner.skipped = {case.id: why for what, why in selections for case in suite.select(every_case, [what])}
        cases = runner.smoke(cases) if smoke else cases
        progress.update(task, description="Running", total=len(cases))
        results = runner.run(cases, lambda _: progress.advance(task))
        progress.update(task, description="Studying the answers")
        report = report_on(results, runner, known, problems)
    strays = sorted(known - {case.id for case in every_case})
    if json:
        print_json({"sheet": ruleset.name, "seed": seed, "no_such_cases": strays} | report.as_json())
    else:
        _print(report, ruleset, strays)
    if junit:
        write_file(junit, files.junit_xml(report, ruleset.name), force=True)
    if save_failures:
        write_file(save_failures, files.known_failures_text(report), force=True)
    raise answer(report.success)


@contextmanager
def started(command: list[str], sheet: str, timeout: float) -> Iterator["AdapterProcess"]:
    """The adapter has a process group of its own, so it hears of no signal unless this process lives to end it."""
    from handfoot_conform.running.process import AdapterProcess

    if not 0 < timeout < math.inf:
        raise BadInput("--timeout must be a number of seconds above 0.")
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda got, _: sys.exit(128 + got)) for number in numbers}
    try:
        with AdapterProcess(command, sheet, timeout) as adapter:
            yield adapter
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _check_output(path: Path | None, start: bytes = b"") -> None:
    """Before the run, not after it. Only a file that starts as ours do is ever replaced."""
    if path and not path.parent.is_dir():
        raise BadInput(f"{path} cannot be written: there is no folder {path.parent}.")
    try:
        if path and (path.is_dir() or (path.is_file() and path.stat().st_size)):
            with path.open("rb") as file:
                head = file.read(300)
            if not (start and head.startswith(start) and b"<testsuite" in head):
                kind = ", and is not a JUnit report" if start else ""
                raise BadInput(f"{path} already exists{kind}. Name another file.")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def _print(report: "RunReport", ruleset: RuleSet, strays: list[str]) -> None:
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
