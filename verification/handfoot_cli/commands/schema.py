from typing import Annotated

import typer

from handfoot import BadInput
from handfoot.errors import did_you_mean, quoted
from handfoot.words import listed
from handfoot_cli.app import HOUSE_RULES, app
from handfoot_cli.output import print_json

_HELP = "sheet; case; or a message of the protocol: hello, welcome, request or answer. Or protocol, for all four."


@app.command(rich_help_panel=HOUSE_RULES)
def schema(
    of: Annotated[str, typer.Argument(metavar="[OF]", help=_HELP)] = "sheet",
    _: Annotated[bool, typer.Option("--json", help="The answer is always JSON.")] = False,
) -> None:
    """Print a JSON Schema. With that of a sheet, an editor completes and explains every option."""
    name = of.lower().removesuffix("s")
    if name == "sheet":
        from handfoot.sheets.schema import sheet_schema

        return print_json(sheet_schema())
    from handfoot_conform.protocol import schemas

    known = schemas()
    known["protocol"] = {key: value for key, value in known.items() if key != "case"}
    if name not in known:
        names = ["sheet", *known]
        raise BadInput(f"There is no schema {quoted(of)}.{did_you_mean(of, names) or f' There are {listed(names)}.'}")
    return print_json(known[name])
