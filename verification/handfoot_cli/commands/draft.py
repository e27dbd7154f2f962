import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console

from handfoot import BadInput
from handfoot.words import counted, listed
from handfoot_cli import asking
from handfoot_cli.app import HOUSE_RULES, ForceOption, JsonOption, app
from handfoot_cli.folders import check_writable, read_file, write_file
from handfoot_cli.output import console, error_console, indented, plain, print_command, print_json

if TYPE_CHECKING:
    from handfoot.draft import Draft

MOST_LISTED = 12
_FILE_HELP = "Rules in prose: text, Markdown, HTML, .docx, PDF or a saved e-mail. - is standard input."
_ASK_HELP = "Ask about what is unsure or left out. By default, only at a terminal and with -o."


@app.command(rich_help_panel=HOUSE_RULES)
def draft(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_FILE_HELP, show_default=False)],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="SHEET", help="Write the sheet here.")
    ] = None,
    ask: Annotated[bool | None, typer.Option("--ask/--no-ask", help=_ASK_HELP, show_default=False)] = None,
    force: ForceOption = False,
    json: JsonOption = False,
) -> None:
    """Read rules in your own words, and write a sheet from them."""
    from handfoot import draft as drafting

    if output and os.path.realpath(output) == os.path.realpath(file):
        raise BadInput(f'The sheet would replace "{file}" itself. Give it another name.')
    if output:
        check_writable(output, force)
    if ask and file == "-":
        raise BadInput("Standard input cannot hold both the rules and the answers. Give the rules as a file.")
    first = made = drafting.draft(read_file(file, drafting.MOST_BYTES), "standard input" if file == "-" else file)
    out = console if output and not json else error_console
    if not json:
        print_reading(made, out)
    if ask or (ask is None and output and not json and file != "-" and asking.at_terminal()):
        out.print(f"\n{asking.HOW}")
        made = first.answered(asking.interview(lambda answers: first.answered(answers).questions(), out))
    made = made.answered(made.answers)  # refuses a sheet that is too large to open
    if output:
        write_file(output, made.sheet, force)
    if json:
        print_json(made.as_json())
    elif output:
        out.print(plain(f"\nWrote {output}. To look for contradictions and gaps, run:"), soft_wrap=True)
        print_command(["check", str(output)], out)
    else:
        typer.echo(made.sheet.encode(), nl=False)


def print_reading(made: "Draft", out: Console, in_full: bool = True) -> None:
    read, unsure, unread = ([s for s in made.sentences if s.status == each] for each in ("read", "unsure", "unread"))
    counts = [f"{counted(len(read), 'sentence')} read", f"{len(unsure)} unsure", f"{len(unread)} not understood"]
    out.print(plain(f"{made.file}: {listed(counts)}.", "bold"), soft_wrap=True)
    for title, some in (("Unsure, so nothing is stated:", unsure), ("Not understood, so kept as text:", unread)):
        if some and in_full:
            out.print(f"\n{title}")
            for each in some[:MOST_LISTED]:
                out.print(indented(plain(f"line {each.lines[0]}: ", "dim") + plain(each.text)))
                for candidate in each.candidates:
                    out.print(indented(plain(f"Perhaps: {candidate.words()}", "cyan"), 6))
            if some[MOST_LISTED:]:
                out.print(indented(plain(f"and {len(some) - MOST_LISTED} more, which are in the sheet", "dim")))
