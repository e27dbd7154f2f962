from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from handfoot import Position, judge_moves, load
from handfoot.cards import show_cards, show_melds
from handfoot.play.scene import KEYS, Scene
from handfoot.spelling import plain_name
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


def _with_position_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command a flag for each key of a `Scene`, in place of its `**position`."""
    *own, _ = signature(command).parameters.values()
    flags = []
    for name, key in KEYS.items():
        option = typer.Option(
            f"--{name.replace('_', '-')}", help=key.means, metavar=key.takes or None, rich_help_panel="Position"
        )
        hint = {"": bool, "N": int | None}.get(key.takes, str | None)
        flags.append(
            Parameter(name, Parameter.KEYWORD_ONLY, default=getattr(Scene, name), annotation=Annotated[hint, option])
        )
    command.__signature__ = Signature([*own, *flags])  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *flags)}
    return command


@app.command(rich_help_panel=AT_THE_TABLE)
@_with_position_flags
def judge(
    moves: Annotated[
        list[str], typer.Argument(metavar="MOVE...", help='Each in quotes: draw "meld K K K / 2 on 9" "discard 7".')
    ],
    rules: RulesOption,
    score: Annotated[int, typer.Option(help="The side's running score.", metavar="N", rich_help_panel="Position")] = 0,
    round: RoundOption = 1,
    seating: SeatingOption = None,
    as_printed: AsPrintedOption = False,
    allow_conflicts: ConflictsOption = False,
    json: JsonOption = False,
    **position: Any,
) -> None:
    """Referee these moves, as far as the first that is refused."""
    ruleset = load(rules, as_printed=as_printed, allow_conflicts=allow_conflicts)
    position |= {key: plain_name(position[key]) for key in ("partner", "permission")}
    start = Position.arrange(ruleset, round=round, seating=seating, score=score, **position)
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
