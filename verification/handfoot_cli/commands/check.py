import os
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from handfoot import BadInput, load, loads
from handfoot.sheets.loader import built_in_name
from handfoot.sheets.text import MOST_BYTES, decode
from handfoot.words import counted
from handfoot_cli import asking
from handfoot_cli.app import HOUSE_RULES, AsPrintedOption, Exit, JsonOption, SheetArgument, answer, app
from handfoot_cli.commands.draft import print_reading
from handfoot_cli.findings import print_report
from handfoot_cli.folders import read_file, write, write_file
from handfoot_cli.output import console, error_console, plain, print_command, print_json

if TYPE_CHECKING:
    from handfoot.draft import Draft
    from handfoot_verify.checker import CheckReport

_DRAFT_NAME = "house.toml"  # in the commands that replay a finding


@app.command(rich_help_panel=HOUSE_RULES)
def check(
    sheet: SheetArgument,
    as_printed: AsPrintedOption = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too, gaps included.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Show every question and text-only rule.")] = False,
    games: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the rounds that the checker played, as game records.")
    ] = None,
    ask: Annotated[bool, typer.Option("--ask", help="First ask the open questions, and add the answers.")] = False,
    json: JsonOption = False,
) -> None:
    """Find contradictions, impossibilities and gaps in a sheet, or in rules in your own words."""
    from handfoot_verify import checker

    drafted = _drafted(sheet)
    if ask:
        _ask_gaps(sheet, drafted is not None)
    if drafted:
        report = checker.check(drafted.ruleset, _DRAFT_NAME)
    else:
        report = checker.check(load(sheet, as_printed=as_printed, allow_conflicts=True), sheet)
    if games:
        write(games, files := _records(report))
        error_console.print(plain(f"Wrote {counted(len(files), 'game record')} to {games}."))
    if json:
        print_json(report.as_json() | ({"draft": drafted.as_json()} if drafted else {}))
    else:
        print_report(report, everything)
    if drafted and not json:
        console.print()
        print_reading(drafted, console, in_full=False)
        console.print("Only what was read is checked. To see it as a sheet, and answer what is unsure or left out:")
        print_command(["draft", sheet, "-o", _DRAFT_NAME])
    if report.verdict == "undecided":
        raise typer.Exit(Exit.UNDECIDED)
    raise answer(not report.errors and not (strict and report.warnings))


def _drafted(name: str) -> "Draft | None":
    """None for a sheet."""
    from handfoot.draft import MOST_BYTES as MOST_PROSE
    from handfoot.draft import draft, is_prose

    if built_in_name(name) or name.lower().endswith(".toml") or not (name == "-" or os.path.isfile(name)):  # noqa: PTH113
        return None
    content = read_file(name, MOST_PROSE)
    if name != "-" and not is_prose(content, name):
        return None
    drafted = draft(content, "standard input" if name == "-" else name)
    if not any(each.readings for each in drafted.sentences):
        raise BadInput(f"No rule of Hand and Foot could be read in {drafted.file}, so there is nothing to check.")
    return drafted


def _ask_gaps(name: str, is_prose: bool) -> None:
    from handfoot.draft.interview import gap_questions, with_answers

    if is_prose or built_in_name(name):
        raise BadInput('--ask adds to a sheet of your own. Make one with "handfoot draft" or "handfoot init".')
    load(name, allow_conflicts=True)
    text = decode(read_file(name, MOST_BYTES), name)
    error_console.print(asking.HOW)
    answers = asking.interview(
        lambda answers: gap_questions(loads(with_answers(text, answers, name), name, allow_conflicts=True), 1),
        error_console,
    )
    if answers:
        write_file(Path(name), with_answers(text, answers, name), force=True)
        error_console.print(plain(f"\nAdded the answers to the end of {name}.\n"), soft_wrap=True)


def _records(report: "CheckReport") -> dict[str, str]:
    named = {f"{game['seating']}-round-{game['round']}-score-{game['totals'][0]}": game for game in report.games}
    stuck = (each.witness.record for each in report.findings if each.witness and each.witness.record)
    named |= {f"dead-end-{number}": record for number, record in enumerate(stuck, 1)}
    return {f"{name}.json": dumps(record) + "\n" for name, record in named.items()}
