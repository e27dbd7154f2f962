from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from handfoot import BadInput, load
from handfoot.words import counted, listed
from handfoot_cli.app import ENGINES, JsonOption, RulesOption, app
from handfoot_cli.commands.conform import DefaultsOption, OnlyOption, SeedOption
from handfoot_cli.folders import write
from handfoot_cli.output import console, plain, print_json


@app.command(rich_help_panel=ENGINES)
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write. Other files there are left alone.")],
    rules: RulesOption = "biegames",
    with_defaults: DefaultsOption = False,
    only: OnlyOption = None,
    seed: SeedOption = 0,
    json: JsonOption = False,
) -> None:
    """Write a sheet's conformance cases as JSON and as Gherkin, for your own test runner."""
    from handfoot_conform.cases import suite
    from handfoot_conform.cases.dependence import unstated_for
    from handfoot_conform.export.folder import exported

    ruleset = load(rules)
    chosen = suite.select(suite.build(ruleset, seed), only or ())
    unstated = {case: [] if with_defaults else unstated_for(case) for case in chosen}
    cases = [case for case, options in unstated.items() if not options]
    costs = dict(Counter(option for options in unstated.values() for option in options).most_common())
    advice = f"State {listed(list(costs)[:3])} first, or add --with-defaults."
    if not cases:
        raise BadInput(f"Every case depends on an option that the sheet does not state. {advice}")
    files, skipped = exported(ruleset, cases, seed), len(unstated) - len(cases)
    write(folder, files)
    if json:
        print_json({"cases": len(cases), "skipped": skipped, "unstated": costs, "files": list(files)})
        return
    console.print(plain(f"Wrote {counted(len(cases), 'case')} for {ruleset.name} to {folder}: {', '.join(files)}"))
    if skipped:
        console.print(plain(f"Left out {skipped:,} for options that the sheet does not state. {advice}"))
