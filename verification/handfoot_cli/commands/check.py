from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from handfoot import load
from handfoot.words import counted
from handfoot_cli.app import HOUSE_RULES, AsPrintedOption, Exit, JsonOption, SheetArgument, answer, app
from handfoot_cli.findings import print_report
from handfoot_cli.folders import write
from handfoot_cli.output import error_console, plain, print_json

if TYPE_CHECKING:
    from handfoot_verify.checker import CheckReport


@app.command(rich_help_panel=HOUSE_RULES)
def check(
    sheet: SheetArgument,
    as_printed: AsPrintedOption = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too, gaps included.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Show every question and text-only rule.")] = False,
    games: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the rounds that the checker played, as game records.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Find contradictions, impossibilities and gaps in a sheet of rules."""
    from handfoot_verify import checker

    report = checker.check(load(sheet, as_printed=as_printed, allow_conflicts=True), sheet)
    if games:
        write(games, files := _records(report))
        error_console.print(plain(f"Wrote {counted(len(files), 'game record')} to {games}."))
    if json:
        print_json(report.as_json())
    else:
        print_report(report, everything)
    if report.verdict == "undecided":
        raise typer.Exit(Exit.UNDECIDED)
    raise answer(not report.errors and not (strict and report.warnings))


def _records(report: "CheckReport") -> dict[str, str]:
    named = {f"{game['seating']}-round-{game['round']}-score-{game['totals'][0]}": game for game in report.games}
    stuck = (each.witness.record for each in report.findings if each.witness and each.witness.record)
    named |= {f"dead-end-{number}": record for number, record in enumerate(stuck, 1)}
    return {f"{name}.json": dumps(record) + "\n" for name, record in named.items()}
