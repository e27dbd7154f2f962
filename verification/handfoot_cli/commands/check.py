from typing import Annotated

import typer

from handfoot import load
from handfoot_cli.app import HOUSE_RULES, AsPrintedOption, Exit, JsonOption, SheetArgument, answer, app
from handfoot_cli.findings import print_report
from handfoot_cli.output import print_json


@app.command(rich_help_panel=HOUSE_RULES)
def check(
    sheet: SheetArgument,
    as_printed: AsPrintedOption = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too, gaps included.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Show every question and text-only rule.")] = False,
    json: JsonOption = False,
) -> None:
    """Find contradictions, impossibilities and gaps in a sheet of rules."""
    from handfoot_verify import checker

    report = checker.check(load(sheet, as_printed=as_printed, allow_conflicts=True), sheet)
    if json:
        print_json(report.as_json())
    else:
        print_report(report, everything)
    if report.verdict == "undecided":
        raise typer.Exit(Exit.UNDECIDED)
    raise answer(not report.errors and not (strict and report.warnings))
