from typing import Annotated, Any

import typer

from handfoot import Position, judge_moves, load
from handfoot.cards import show_cards, show_melds
from handfoot.options.kinds import plain_name
from handfoot.verdicts import PlayVerdict
from handfoot_cli.app import (
    AT_THE_TABLE,
    AsPrintedOption,
    ConflictsOption,
    JsonOption,
    RoundOption,
    RulesOption,
    SeatingOption,
    answer,
    app,
)
from handfoot_cli.output import cited, console, grid, indented, pile_text, plain, print_json, refusal_json


def _position(help: str, metavar: str | None = "CARDS", *names: str) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel="Position")


@app.command(rich_help_panel=AT_THE_TABLE)
def judge(
    moves: Annotated[
        list[str], typer.Argument(metavar="MOVE...", help='Each in quotes: draw "meld K K K / 2 on 9" "discard 7".')
    ],
    rules: RulesOption,
    hand: Annotated[str, _position("The cards now held.")] = "",
    in_foot: Annotated[bool, _position("The cards held are the foot.", None, "--in-foot")] = False,
    foot: Annotated[str | None, _position('The foot, still face down; "KNEE / FOOT" for three packets.')] = None,
    foot_just_taken: Annotated[bool, _position("The foot came up in this turn.", None, "--foot-just-taken")] = False,
    table: Annotated[str, _position("The side's melds; with none, it has not opened.", "MELDS")] = "",
    other_table: Annotated[str, _position("The other side's melds.", "MELDS")] = "",
    not_opened: Annotated[bool, _position("The side's melds are all a partner's.", None, "--not-opened")] = False,
    red_threes: Annotated[int, _position("Red 3s that the side has laid.", "N")] = 0,
    pile: Annotated[str | None, _position("The pile, top card last.")] = None,
    thawed: Annotated[bool, _position("No card in the pile still freezes it.", None, "--thawed")] = False,
    stock: Annotated[str, _position("The top of the stock, top card first.")] = "",
    stock_size: Annotated[int | None, _position("How many cards the stock has.", "N")] = None,
    drawn: Annotated[bool, _position("The draw is done.", None, "--drawn")] = False,
    score: Annotated[int, _position("The side's running score.", "N")] = 0,
    partner: Annotated[str, _position("in_hand, has_foot or played_foot.", "STAGE")] = "played_foot",
    permission: Annotated[str, _position("To go out: none, no, this_turn or earlier.", "ANSWER")] = "earlier",
    round: RoundOption = 1,
    seating: SeatingOption = None,
    as_printed: AsPrintedOption = False,
    allow_conflicts: ConflictsOption = False,
    json: JsonOption = False,
) -> None:
    """Referee these moves, as far as the first that is refused."""
    start = Position.arrange(
        load(rules, as_printed=as_printed, allow_conflicts=allow_conflicts),
        round=round,
        seating=seating,
        score=score,
        hand=hand,
        in_foot=in_foot,
        foot=foot,
        foot_just_taken=foot_just_taken,
        table=table,
        other_table=other_table,
        opened=not not_opened,
        red_threes=red_threes,
        pile=pile,
        thawed=thawed,
        stock=stock,
        stock_size=stock_size,
        drawn=drawn,
        partner=plain_name(partner),
        permission=plain_name(permission),
    )
    verdict = judge_moves(start, moves)
    if json:
        print_json(_as_json(verdict, start.seat))
    else:
        _print(verdict, start.seat, moves)
    raise answer(verdict.legal)


def _as_json(verdict: PlayVerdict, seat: int) -> dict[str, Any]:
    mine = verdict.position.seen_from(seat)
    return {
        "legal": verdict.legal,
        "refused": verdict.refusal and {"index": len(verdict.played)} | refusal_json(verdict.refusal),
        "hand": mine.hand,
        "table": [meld.cards for meld in mine.table],
        "red_threes": mine.red_threes,
        "pile": mine.pile,
        "frozen": mine.frozen,
        "stock_size": mine.stock_size,
        "in_foot": mine.in_foot,
        "turn_over": verdict.position.seat != seat or mine.round_over,
        "round_over": mine.round_over,
        "went_out": mine.went_out == seat,
    }


def _print(verdict: PlayVerdict, seat: int, moves: list[str]) -> None:
    for move in verdict.played:
        console.print(plain("allowed  ", "bold green") + plain(move))
    if refusal := verdict.refusal:
        console.print(plain("refused  ", "bold red") + plain(moves[len(verdict.played)]))
        hint = (
            ["If the draw is already done, add --drawn."] if refusal.code == "draw-first" and not verdict.played else []
        )
        console.print(indented(plain("\n".join([refusal.reason, f"See {cited(refusal.rule)}.", *hint])), 9))
    mine, facts = verdict.position.seen_from(seat), grid("left", "left")
    facts.add_row("Foot" if mine.in_foot else "Hand", show_cards(mine.hand) or "empty")
    facts.add_row("Table", show_melds(mine.table) or "nothing melded")
    if mine.red_threes:
        facts.add_row("Red 3s", str(mine.red_threes))
    facts.add_row("Pile", pile_text(mine))
    console.print()
    console.print(facts)
    if mine.round_over:
        console.print("You have gone out." if mine.went_out == seat else "The round is over.", style="bold")
    elif verdict.position.seat != seat:
        console.print("Your turn is over.")
    elif not verdict.position.legal_moves:
        console.print("No move is now legal: these rules have a dead end.", style="bold red")
