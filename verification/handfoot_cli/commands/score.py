import re
from dataclasses import dataclass
from typing import Annotated, Any

import typer

import handfoot
from handfoot.doubts import round_doubts
from handfoot.errors import quoted
from handfoot.spelling import plain_name
from handfoot_cli.app import AT_THE_TABLE, JsonOption, RulesOption, SheetFlags, app, with_flag_groups
from handfoot_cli.doubts import doubts_json, print_doubts
from handfoot_cli.output import console, grid, plain, print_json


@dataclass
class TallyFlags:
    """The keys of `handfoot.score`."""

    table: Annotated[str, typer.Option(metavar="MELDS", help='The side\'s melds, such as "Kx7 / 9 9 9 2".')] = ""
    held: Annotated[str, typer.Option(metavar="CARDS", help="Every card left in the side's hands and feet.")] = ""
    red_threes: Annotated[int, typer.Option(metavar="N", help="Red 3s on the table.")] = 0
    went_out: Annotated[bool, typer.Option("--went-out", help="This side went out.")] = False
    books: Annotated[str, typer.Option(metavar="clean=2,dirty=3", help="In place of --table: its books.")] = ""
    melded_points: Annotated[int, typer.Option(metavar="N", help="In place of --table: its cards' values.")] = 0
    exact_cuts: Annotated[int, typer.Option(metavar="N", help="Exact cuts made at the deal.")] = 0
    short_openings: Annotated[int, typer.Option(metavar="N", help="Openings laid down short.")] = 0
    unplayed: Annotated[
        str, typer.Option(metavar="CARDS", help="Cards in feet never picked up, where they score apart from --held.")
    ] = ""


@app.command(rich_help_panel=AT_THE_TABLE)
@with_flag_groups
def score(rules: RulesOption, tally: TallyFlags, flags: SheetFlags, json: JsonOption = False) -> None:
    """Score one side's round, line by line."""
    ruleset = flags.load(rules)
    keys: dict[str, Any] = vars(tally) | {"books": _books(ruleset, tally.books)}
    result = handfoot.score(ruleset, round=flags.round, seating=flags.seating, **keys)
    doubts = round_doubts(ruleset, round=flags.round, seating=flags.seating, **keys)
    if json:
        print_json({"total": result.total, "lines": [line._asdict() for line in result.lines]} | doubts_json(doubts))
        return
    from handfoot.rulebook import in_own_words

    lines = grid("left", "right", "left")
    for label, points, rule in result.lines:
        lines.add_row(plain(in_own_words(ruleset, label)), f"{points:,}", plain(rule, "dim"))
    lines.add_row("Total", f"{result.total:,}", "", style="bold")
    console.print(lines)
    print_doubts("round", doubts)


def _books(ruleset: handfoot.RuleSet, text: str) -> dict[str, int]:
    from handfoot.rulebook.vocabulary import kind_of_book

    books: dict[str, int] = {}
    for entry in filter(str.strip, text.split(",")):
        match = re.fullmatch(r"([^=]*[^=\s])\s*=\s*([0-9]{1,4})\s*", entry)
        if not match or (kind := kind_of_book(ruleset, plain_name(match[1]))) in books:
            raise handfoot.BadInput(f"--books cannot take {quoted(entry)}. Name each kind once: clean=2,dirty=3.")
        books[kind] = int(match[2])
    return books
