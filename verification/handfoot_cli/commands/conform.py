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
from handfoot_cli.output import cited, console, error_console, grid, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot_conform.running.report import Group, RunReport

SeedOption = Annotated[int, typer.Option(min=0, metavar="N", help="Shuffles the shoes of the whole rounds.")]
DefaultsOption = Annotated[
    bool, typer.Option("--with-defaults", help="Test what the sheet leaves unstated too, against the defaults.")
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WHAT", help="A level, a rule (R7.1), an option, or the start of an id. Repeatable."),
]
_MOST_SHOWN = 6  # of each kind of thing
_COLOURS = {"passed": "green", "failed": "red", "errored": "red", "skipped": "yellow"}


def _file(help: str) -> Any:
    return typer.Option(metavar="FILE", help=help, show_default=False)


@app.command(rich_help_panel=ENGINES)
def conform(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What starts your adapter.")],
    rules: RulesOption = "biegames",
    with_defaults: DefaultsOption = False,
    smoke: Annotated[bool, typer.Option("--smoke", help="Only a few cases of each level.")] = False,
    only: OnlyOption = None,
    seed: SeedOption = 0,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="For each answer.")] = 10,
    junit: Annotated[Path | None, _file("Also write a JUnit XML report.")] = None,
    known_failures: Annotated[Path | None, _file("The ids of cases that are expected not to pass.")] = None,
    save_failures: Annotated[Path | None, _file("Write such a list, to a new file.")] = None,
    json: JsonOption = False,
) -> None:
    """Test another engine against a sheet: BieGames, unless --rules names another."""
    from rich.progress import MofNCompleteColumn, Progress

    from handfoot_conform.cases import suite
    from handfoot_conform.running import files
    from handfoot_conform.running.process import AdapterProcess
    from handfoot_conform.running.report import report_on
    from handfoot_conform.running.runner import Runner

    if not 0 < timeout < math.inf:
        raise BadInput("--timeout must be a number of seconds above 0.")
    _check_output(junit, start=b"<?xml")
    _check_output(save_failures)
    ruleset, known = load(rules), files.read_known_failures(known_failures) if known_failures else set()
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
    progress = Progress(*columns, console=error_console, transient=True, disable=not error_console.is_terminal)
    with progress, _ending_cleanly(), AdapterProcess(command, ruleset.name, timeout) as adapter:
        task, runner = progress.add_task("Making cases", total=None), Runner(adapter, with_defaults)
        every_case = suite.build(ruleset, seed)
        cases = suite.select(every_case, only or ())
        cases = runner.smoke(cases) if smoke else cases
        progress.update(task, description="Running", total=len(cases))
        results = runner.run(cases, lambda _: progress.advance(task))
        progress.update(task, description="Studying the answers")
        report = report_on(results, runner, known)
    strays = sorted(known - {case.id for case in every_case})
    if json:
        print_json({"sheet": ruleset.name, "seed": seed, "no_such_cases": strays} | report.as_json())
    else:
        _print(report, ruleset, strays)
    if junit:
        _write(junit, files.junit_xml(report, ruleset.name))
    if save_failures:
        _write(save_failures, files.known_failures_text(report))
    raise answer(report.success)


@contextmanager
def _ending_cleanly() -> Iterator[None]:
    """The adapter has a process group of its own, so it hears of no signal unless this process lives to end it."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda got, _: sys.exit(128 + got)) for number in numbers}
    try:
        yield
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


def _write(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def _print(report: "RunReport", ruleset: RuleSet, strays: list[str]) -> None:
    for group in report.groups[:_MOST_SHOWN]:
        _print_failure(group, ruleset)
    _print_errors(report)
    _print_skips(report)
    _section("Listed as known failures, but passing: take them off the list", report.now_passing)
    _section("Listed as known failures, but not among these cases", strays)
    if report.groups:
        rules = grid("right", "left")
        for group in report.groups:
            rules.add_row(f"{len(group.failures):,}", cited(group.rule))
        console.print("Failures by rule", style="bold")
        console.print(indented(rules))
        if len(report.groups) > _MOST_SHOWN:
            console.print(indented(plain(f"See any of them with --only, as in --only {report.groups[-1].rule}.")))
        console.print()
    for diagnosis in report.diagnoses:
        console.print(plain(diagnosis.sentence, "bold"))
        fix = f" If that is meant, your sheet should say: {diagnosis.line}" if diagnosis.line else ""
        console.print(indented(plain(f"That explains {counted(len(diagnosis.explains), 'failure')}.{fix}")))
        console.print()
    counts = [plain(f"{n:,} {status}", f"bold {_COLOURS[status]}" if n else "") for status, n in report.counts.items()]
    known = f" ({len(report.excused):,} known)" if report.excused else ""
    console.print(plain(f"{ruleset.name}: ") + plain(", ").join(counts) + plain(known))
    if not report.counts["passed"]:
        console.print("Nothing passed, so this run is not a success.", style="bold red")


def _print_failure(group: "Group", ruleset: RuleSet) -> None:
    from handfoot.rulebook import MARKS, rule_text
    from handfoot.rulebook.terminal import as_plain_text
    from handfoot_conform.running.describe import describe_failure

    case, rows = group.example.case, grid("left", "left")
    more = f" (and {len(group.failures) - 1:,} more under {group.rule})" if len(group.failures) > 1 else ""
    console.print(plain("FAILED ", "bold red") + plain(case.title, "bold") + plain(more))
    console.print(plain(f"  {case.id}", "dim"), soft_wrap=True)
    for label, text in describe_failure(group.example):
        rows.add_row(label, plain(text, {"Expected": "green", "Actual": "red"}.get(label, "")))
    text = as_plain_text(rule_text(ruleset, group.rule)) or cited(group.rule)
    for mark in MARKS.values():  # where a value comes from is beside the point here
        text = text.replace(mark, "")
    rows.add_row(group.rule, plain(text))
    console.print(indented(rows))
    console.print()


def _print_errors(report: "RunReport") -> None:
    errors = [r for r in report.results if r.status == "errored" and r.case.id not in report.known]
    reasons = Counter(result.reason for result in errors)
    for reason, count in list(reasons.items())[:_MOST_SHOWN]:
        first = next(result for result in errors if result.reason == reason)
        more = f" (and {count - 1:,} more)" if count > 1 else ""
        console.print(plain("ERRORED ", "bold red") + plain(first.case.id + more), soft_wrap=True)
        console.print(indented(plain(reason)))
        for line in first.stderr.splitlines()[-12:]:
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
