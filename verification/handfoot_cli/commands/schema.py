import json
from pathlib import Path
from typing import Annotated, Any

import typer

from handfoot import BadInput
from handfoot.errors import did_you_mean, quoted
from handfoot.words import listed
from handfoot_cli.app import HOUSE_RULES, ForceOption, app
from handfoot_cli.folders import write_file
from handfoot_cli.output import error_console, plain, print_json

_HELP = (
    "sheet; case; or a message of the protocol: hello, welcome, request or answer. "
    "Or message, for any of the four; or protocol, which also has each under its name."
)


@app.command(rich_help_panel=HOUSE_RULES)
def schema(
    of: Annotated[str, typer.Argument(metavar="[OF]", help=_HELP)] = "sheet",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it here, and do not print it.")
    ] = None,
    force: ForceOption = False,
    _: Annotated[bool, typer.Option("--json", help="The answer is always JSON.")] = False,
) -> None:
    """Print a JSON Schema. With that of a sheet, an editor completes and explains every option."""
    if output is None:
        print_json(_schema(of))
    else:
        write_file(output, json.dumps(_schema(of), indent=2) + "\n", force)
        error_console.print(plain(f"Wrote {output}"), soft_wrap=True)


def _schema(of: str) -> dict[str, Any]:
    name = of.lower().removesuffix("s")
    if name == "sheet":
        from handfoot.sheets.schema import sheet_schema

        return sheet_schema()
    from handfoot_conform.protocol import schemas

    known = schemas()
    messages = {key: value for key, value in known.items() if key != "case"}
    known["message"] = _any_of(messages)
    known["protocol"] = messages | known["message"]  # a strict validator takes those names for unknown keywords
    if name not in known:
        names = ["sheet", *known]
        raise BadInput(f"There is no schema {quoted(of)}.{did_you_mean(of, names) or f' There are {listed(names)}.'}")
    return known[name]


def _any_of(messages: dict[str, Any]) -> dict[str, Any]:
    shared = {name: part for each in messages.values() for name, part in each.get("$defs", {}).items()}
    choices = [{key: each[key] for key in each if not key.startswith("$")} for each in messages.values()]
    return {"$schema": messages["hello"]["$schema"], "$defs": shared, "anyOf": choices}
