import math
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from handfoot import BadInput, load
from handfoot_cli.app import ENGINES, JsonOption, RulesOption, answer, app
from handfoot_cli.folders import check_writable, read_file, write_file
from handfoot_cli.output import error_console, print_json
from handfoot_cli.problems import PROBLEM, print_run

if TYPE_CHECKING:
    from handfoot_conform.running.process import AdapterProcess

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

    if junit:
        _check_output(junit, start=b"<?xml")
    if save_failures:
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
        print_run(report, ruleset, strays)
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


def _check_output(path: Path, start: bytes = b"") -> None:
    """Before the run, not after it. Only a file that starts as ours do is ever replaced."""
    check_writable(path, force=True)
    head = read_file(str(path.absolute()), 300) if path.is_file() else b""
    if head and not (start and head.startswith(start) and b"<testsuite" in head):
        kind = ", and is not a JUnit report" if start else ""
        raise BadInput(f"{path} already exists{kind}. Name another file.")
