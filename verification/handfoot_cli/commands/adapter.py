import sys
from io import BytesIO
from typing import Annotated

import typer

from handfoot import load
from handfoot_cli.app import ENGINES, app

_HELP = "Play this sheet whatever the requests say, which makes a faulty engine to try."


@app.command(rich_help_panel=ENGINES)
def adapter(rules: Annotated[str | None, typer.Option("--rules", metavar="SHEET", help=_HELP)] = None) -> None:
    """Be the reference engine: answer the conformance protocol on standard input."""
    from handfoot_conform.reference.adapter import ReferenceAdapter

    requests = sys.stdin.buffer if sys.stdin else BytesIO()
    for line in ReferenceAdapter(None if rules is None else load(rules)).serve(requests):
        print(line, flush=True)
