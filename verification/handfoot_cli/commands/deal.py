import re
from typing import Annotated, Any

import typer

from handfoot import BadInput, Position, load
from handfoot.cards import JOKER, parse_cards, show_cards
from handfoot.errors import quoted
from handfoot.game import winners_at
from handfoot.play.deal import shoe_turning_up
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import copies, packet_sizes, shoe_size
from handfoot.spelling import as_number
from handfoot.words import counted, listed
from handfoot_cli.app import AT_THE_TABLE, JsonOption, RoundOption, RulesOption, SeatingOption, answer, app
from handfoot_cli.output import console, grid, pile_text, print_json

_TOTALS_HELP = "Each side's score so far, yours first. The last stands for any further sides."
_LAST_OUT_HELP = "The seat that went out in the round before. Yours is 0."


@app.command(rich_help_panel=AT_THE_TABLE)
def deal(
    rules: RulesOption,
    hand: Annotated[str, typer.Option(metavar="CARDS", help="Cards that you are dealt.")] = "",
    upcard: Annotated[str, typer.Option(metavar="CARD", help="The card turned up as the top of the pile.")] = "",
    totals: Annotated[str, typer.Option(metavar='"N to N"', help=_TOTALS_HELP)] = "",
    round: RoundOption = 1,
    seating: SeatingOption = None,
    json: JsonOption = False,
    last_out: Annotated[int | None, typer.Option(metavar="SEAT", min=0, help=_LAST_OUT_HELP)] = None,
) -> None:
    """Show how a round starts. With --totals, exits with 1 if the game is already over."""
    ruleset = load(rules)
    scores = _each_side(totals, ruleset.seating(seating).sides) if totals else []
    if scores and (winners := winners_at(ruleset, round - 1, scores, seating)):
        if json:
            print_json({"winners": winners})
        else:
            console.print(f"There is no round {round}: {_outcome(winners)}.")
        raise answer(False)
    shoe = shoe_turning_up(ruleset.rules(round, seating), parse_cards(hand), parse_cards(upcard))
    start = Position.deal(ruleset, round=round, seating=seating, shoe=shoe, totals=scores, seed=0, last_out=last_out)
    first = {} if last_out is None else {"first_seat": start.seat}
    if json:
        print_json(_as_json(start.seen_from(0)) | first)
    else:
        _print(start.seen_from(0), **first)


def _each_side(text: str, sides: int) -> list[int]:
    totals = [as_number(word) for word in re.split(r"\s+(?:to\s+)?", text.strip())]
    if not (2 <= len(totals) <= sides and all(isinstance(total, int) for total in totals)):
        raise BadInput(
            f'--totals cannot take {quoted(text)}. Give a score for each of the {sides} sides: "2,400 to 950".'
        )
    return totals + totals[-1:] * (sides - len(totals))


def _outcome(winners: tuple[int, ...]) -> str:
    sides = listed(side + 1 for side in winners)
    return f"side {sides} has won" if len(winners) == 1 else f"sides {sides} share the win"


def _as_json(mine: Position) -> dict[str, Any]:
    return {
        "winners": [],
        "cards": shoe_size(mine.rules),
        "jokers": copies(mine.rules, JOKER),
        "packets": packet_sizes(mine.rules),
        "hand": mine.hand,
        "red_threes": mine.red_threes,
        "pile": mine.pile,
        "frozen": mine.frozen,
        "stock_size": mine.stock_size,
        "needed_to_open": points_needed(mine.rules),
    }


def _print(mine: Position, first_seat: int | None = None) -> None:
    rules, facts = mine.rules, grid("left", "left")
    shoe = f"{counted(shoe_size(rules), 'card')}, with {counted(copies(rules, JOKER), 'joker')}"
    facts.add_row("Shoe", f"{counted(rules.setup.decks, 'deck')}: {shoe}")
    facts.add_row("Dealt", f"{listed(packet_sizes(rules))} cards to each of {rules.seating.players} players")
    facts.add_row("Hand", show_cards(mine.hand) or "empty")
    if mine.red_threes:
        facts.add_row("Red 3s", f"{mine.red_threes} laid")
    facts.add_row("Pile", pile_text(mine))
    facts.add_row("Stock", counted(mine.stock_size, "card"))
    if mine.state.aside:
        facts.add_row("Set aside", counted(len(mine.state.aside), "card"))
    if first_seat is not None:
        facts.add_row("First turn", f"seat {first_seat}")
    facts.add_row("To open", counted(points_needed(rules), "point"))
    console.print(facts)
