from pathlib import Path
from typing import Annotated

import typer

from handfoot import BadInput, load
from handfoot_cli.app import AT_THE_TABLE, SheetArgument, app
from handfoot_cli.output import error_console, plain

Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="FILE", help="A .md or .html file. By default, Markdown is printed."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it is already there.")]


@app.command(rich_help_panel=AT_THE_TABLE)
def rulebook(sheet: SheetArgument, output: Output = None, force: Force = False) -> None:
    """Write a sheet's rulebook, with a quick reference and a score sheet."""
    from handfoot.rulebook import rulebook_html, rulebook_markdown

    if output is None:
        typer.echo(rulebook_markdown(load(sheet)).encode(), nl=False)  # UTF-8, wherever it is redirected
        return
    writers = {".md": rulebook_markdown, ".markdown": rulebook_markdown, ".html": rulebook_html, ".htm": rulebook_html}
    if not (writer := writers.get(Path(output).suffix.lower())):
        raise BadInput(f'"{output}" must end in .md or .html. For a PDF, print the HTML file from a browser.')
    _write(output, writer(load(sheet)), force)
    error_console.print(plain(f"Wrote {output}"), soft_wrap=True)


def _write(name: str, text: str, force: bool) -> None:
    path = Path(name)
    try:
        if path.is_dir():
            raise BadInput(f'"{name}" is a folder, not a file.')
        with path.open("wb" if force else "xb") as file:
            file.write(text.encode(errors="replace"))
    except FileExistsError:
        raise BadInput(f'"{name}" is already there. Add --force to replace it.') from None
    except FileNotFoundError:
        raise BadInput(f'"{name}" cannot be written: there is no folder "{path.parent}".') from None
    except OSError as error:
        raise BadInput(f'"{name}" cannot be written: {error.strerror}.') from None
