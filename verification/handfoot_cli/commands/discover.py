from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from handfoot import RuleSet, load
from handfoot.words import counted, listed
from handfoot_cli.app import ENGINES, ForceOption, JsonOption, answer, app
from handfoot_cli.commands.conform import CommandArgument, TimeoutOption, started
from handfoot_cli.folders import check_writable, write_file
from handfoot_cli.output import console, error_console, grid, plain, print_json
from handfoot_cli.problems import print_problems

if TYPE_CHECKING:
    from handfoot_conform.discovery import Discovery


@app.command(rich_help_panel=ENGINES)
def discover(
    command: CommandArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="SHEET", help="Write the sheet to this file.")
    ] = None,
    force: ForceOption = False,
    timeout: TimeoutOption = 10,
    json: JsonOption = False,
) -> None:
    """Work out the sheet that another engine plays. Exits with 1 if no sheet explains some of its answers."""
    from handfoot_conform import discovery
    from handfoot_conform.running.runner import Runner

    if output:
        check_writable(output, force)
    with error_console.status("Starting") as status, started(command, "", timeout) as adapter:
        found = discovery.discover(Runner(adapter), status.update)
    if output:
        write_file(output, found.text, force)
    problems = found.report.problems
    if json:
        unexplained = [problem.as_json() for problem in problems]
        print_json({"sheet": found.text, "unexplained": unexplained, "unshown": found.unshown, **found.report.counts})
    else:
        _print(found, output)
    raise answer(not problems)


def _print(found: "Discovery", output: Path | None) -> None:
    ruleset, report = found.ruleset, found.report
    plays = f"plays {ruleset.base.name}" if ruleset.base else "plays by these rules"
    console.print(plain(f"{ruleset.name} {plays}. Read them for any that you never meant.", "bold"))
    _print_rules(ruleset, found.unshown)
    console.print()
    if found.unshown:
        console.print(plain(f"No answer showed {listed(found.unshown, 'or')}, so the sheet leaves that unstated.\n"))
    if report.problems:
        console.print("No sheet explains these, so they are likely to be bugs:\n", style="bold")
        print_problems(report.problems, ruleset)
    asked = len(report.results) - report.counts["skipped"]
    summary = f"The sheet explains {report.counts['passed']:,} of {counted(asked, 'answer')}."
    console.print(plain(f"{summary} {f'It is in {output}.' if output else 'Save it with -o house.toml.'}", "bold"))


def _print_rules(ruleset: RuleSet, unshown: list[str]) -> None:
    from handfoot.data import rulebook_names
    from handfoot.options import OPTIONS
    from handfoot.sheets.summary import applies, by_chapter, rows

    rulebooks, table = list(map(load, rulebook_names())), grid("left", "left")
    shown = (key for key in OPTIONS if key not in unshown and applies(ruleset, key))
    stated = {key: [row for row in rows(ruleset, key) if row.setting.origin != "default"] for key in shown}
    for chapter, options in by_chapter(key for key in stated if stated[key]).items():
        table.add_row()
        table.add_row(plain(chapter, "bold"))
        for option in options:
            usual = [row.setting.value for rulebook in rulebooks for row in rows(rulebook, option.key)]
            for index, row in enumerate(stated[option.key]):
                words = plain(row.labelled(option.kind.words(row.setting.value)))
                mark = plain("" if row.setting.value in usual else "  (in no rulebook)", "yellow")
                table.add_row(plain("" if index else f"  {option.label}"), words + mark)
    console.print(table)
