from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from handfoot import BadInput, RuleSet, load
from handfoot_cli.app import AT_THE_TABLE, ForceOption, SheetArgument, app
from handfoot_cli.folders import write_file
from handfoot_cli.output import error_console, plain

Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="FILE", help="A .html, .docx or .md file. By default, Markdown is printed."),
]
Seating = Annotated[
    str | None, typer.Option(metavar="2v2", help="Fit the score sheet to this seating; by default, to the most sides.")
]
Table = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A site's table/ page. The HTML quick reference gets a QR code that opens it under these rules.",
    ),
]


@app.command(rich_help_panel=AT_THE_TABLE)
def rulebook(
    sheet: SheetArgument,
    output: Output = None,
    force: ForceOption = False,
    seating: Seating = None,
    table: Table = None,
) -> None:
    """Write a sheet's rulebook, with a glossary, a quick reference and a score sheet."""
    from handfoot.rulebook import rulebook_docx, rulebook_html, rulebook_markdown
    from handfoot.rulebook.code import link_for

    if table and Path(output or "").suffix.lower() not in (".html", ".htm"):
        raise BadInput("--table adds a QR code to an HTML file. Name one, as in -o rules.html.")
    if table and not table.lower().startswith(("http://", "https://")):
        raise BadInput("--table needs a whole address, starting with https://.")
    if output is None:
        typer.echo(rulebook_markdown(load(sheet), seating).encode(), nl=False)  # UTF-8, wherever it is redirected
        return
    html = partial(rulebook_html, link=link_for(table, sheet) if table else "")
    writers: dict[str, Callable[[RuleSet, str | None], str | bytes]] = {
        ".md": rulebook_markdown,
        ".markdown": rulebook_markdown,
        ".html": html,
        ".htm": html,
        ".docx": rulebook_docx,
    }
    if not (writer := writers.get(Path(output).suffix.lower())):
        raise BadInput(f'"{output}" must end in .md or .html, or in .docx for Word. For a PDF, print the HTML file.')
    write_file(Path(output), writer(load(sheet), seating), force)
    error_console.print(plain(f"Wrote {output}"), soft_wrap=True)
