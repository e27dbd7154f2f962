from typing import Annotated, Any

import typer

from handfoot import RuleSet, judge_meld
from handfoot.cards import parse_cards, show_cards
from handfoot.data import rulebook_names
from handfoot.scores import book_rule
from handfoot.verdicts import MeldVerdict
from handfoot.words import book_words, counted
from handfoot_cli.app import AT_THE_TABLE, SHEET_HELP, JsonOption, SheetFlags, answer, app, with_flag_groups
from handfoot_cli.output import console, grid, indented, plain, print_json


@app.command(rich_help_panel=AT_THE_TABLE)
@with_flag_groups
def meld(
    cards: Annotated[list[str], typer.Argument(metavar="CARDS", help='Such as "K K 2", or "8x4 2 2 JK".')],
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="SHEET", help=f"{SHEET_HELP} Repeat it for several; by default, all four."),
    ] = None,
    *,
    flags: SheetFlags,
    json: JsonOption = False,
) -> None:
    """Is it a meld? Exits with 0 only if every sheet asked allows it."""
    text = " ".join(cards)
    sheets = {name: flags.load(name) for name in rules or rulebook_names()}
    verdicts = {name: judge_meld(sheets[name], text, round=flags.round, seating=flags.seating) for name in sheets}
    shown = show_cards(parse_cards(text))
    if json:
        print_json({"cards": shown, "results": [_result(name, sheets[name], verdicts[name]) for name in sheets]})
    else:
        table = grid("left", "left", "left")
        for name, verdict in verdicts.items():
            mark = plain("yes", "bold green") if verdict.legal else plain("no", "bold red")
            table.add_row(plain(sheets[name].name), mark, plain(verdict.refusal or _worth(verdict)))
        console.print(plain(f"Is {shown} a meld?", "bold"), indented(table))
    raise answer(all(verdict.legal for verdict in verdicts.values()))


def _worth(verdict: MeldVerdict) -> str:
    points = counted(verdict.points, "point")
    if not verdict.book:
        return f"A meld worth {points}."
    return f"A {book_words(verdict.book)}: {points} in cards, and a bonus of {verdict.bonus:,}."


def _result(name: str, sheet: RuleSet, verdict: MeldVerdict) -> dict[str, Any]:
    refusal = verdict.refusal
    return {
        "rules": name,
        "name": sheet.name,
        "legal": verdict.legal,
        "book": verdict.book,
        "points": verdict.points,
        "bonus": verdict.bonus,
        "rule": refusal.rule if refusal else book_rule(verdict.book) if verdict.book else "R4.1",
        "code": refusal and refusal.code,
        "reason": refusal.reason if refusal else _worth(verdict),
    }
