from typing import TYPE_CHECKING, Annotated

import typer

from handfoot import load
from handfoot.words import counted
from handfoot_cli.app import HOUSE_RULES, SHEET_HELP, JsonOption, answer, app
from handfoot_cli.output import console, grid, indented, plain, print_json

if TYPE_CHECKING:
    from handfoot_verify.diff import Difference


@app.command(rich_help_panel=HOUSE_RULES)
def diff(
    first: Annotated[str, typer.Argument(metavar="SHEET", help=SHEET_HELP, show_default=False)],
    second: Annotated[str, typer.Argument(metavar="OTHER", help="The sheet to compare it with.", show_default=False)],
    brief: Annotated[bool, typer.Option("--brief", help="Leave out the cards and commands.")] = False,
    json: JsonOption = False,
) -> None:
    """Say how two sheets differ, with cards that show each difference. Exits with 0 if they do not."""
    from handfoot_verify.diff import diff

    pair = load(first), load(second)
    names = (pair[0].name, pair[1].name) if pair[0].name != pair[1].name else (first, second)
    differences = diff(*pair, (first, second))
    if json:
        entries = [difference.as_json() for difference in differences]
        print_json({"sheets": [first, second], "names": names, "same": not differences, "differences": entries})
    else:
        for difference in differences:
            _print(difference, names, brief)
        console.print(plain(_summary(differences, names), "bold"))
        console.print("Text-only rules and examples are not compared.")
    raise answer(not differences)


def _print(difference: "Difference", names: tuple[str, str], brief: bool) -> None:
    console.print(plain(difference.title, "bold") + plain(f"  {difference.option}, {difference.rule}", "dim"))
    _side_by_side(names, difference.words, 2)
    if difference.note:
        console.print(indented(plain(difference.note, "yellow")))
    if (witness := difference.witness) and not brief:
        console.print(indented(plain(witness.question, "italic")))
        _side_by_side(names, witness.answers, 4)
        for command in witness.commands:
            console.print(plain(f"    {command}", "dim"), soft_wrap=True)  # unbroken, so that it can be copied
    console.print()


def _side_by_side(names: tuple[str, str], texts: tuple[str, str], indent: int) -> None:
    table = grid("left", "left")
    for name, text in zip(names, texts, strict=True):
        table.add_row(plain(name, "cyan"), plain(text))
    console.print(indented(table, indent))


def _summary(differences: list["Difference"], names: tuple[str, str]) -> str:
    if not differences:
        return f"{names[0]} and {names[1]} play the same."
    idle = sum(difference.affects_play is False for difference in differences)
    aside = f", of which {idle} cannot affect play" if idle else ""
    return f"{names[0]} and {names[1]} have {counted(len(differences), 'difference')}{aside}."
