from dataclasses import make_dataclass
from itertools import accumulate, pairwise
from typing import Annotated, Any

import typer

from handfoot import Position, judge_moves
from handfoot.cards import show_cards, show_melds
from handfoot.doubts import position_doubts, without_early_permission
from handfoot.play.lookahead import stranded
from handfoot.play.scene import KEYS, Key, Scene
from handfoot.spelling import plain_name
from handfoot.verdicts import PlayVerdict
from handfoot_cli.app import AT_THE_TABLE, JsonOption, RulesOption, SheetFlags, answer, app, with_flag_groups
from handfoot_cli.doubts import doubts_json, print_doubts
from handfoot_cli.output import cited, console, grid, indented, pile_text, plain, print_json, refused_json


def _flag(name: str, key: Key) -> tuple[str, Any, Any]:
    """The name, type and default of the flag for one key of a `Scene`."""
    option = typer.Option(
        f"--{name.replace('_', '-')}", help=key.means, metavar=key.takes or None, rich_help_panel="Position"
    )
    hint = {"": bool, "N": int | None}.get(key.takes, str | None)
    return name, Annotated[hint, option], getattr(Scene, name)


SceneFlags: Any = make_dataclass("SceneFlags", [_flag(name, key) for name, key in KEYS.items()])


@app.command(rich_help_panel=AT_THE_TABLE)
@with_flag_groups
def judge(
    moves: Annotated[
        list[str], typer.Argument(metavar="MOVE...", help='Each in quotes: draw "meld K K K / 2 on 9" "discard 7".')
    ],
    rules: RulesOption,
    score: Annotated[int, typer.Option(help="The side's running score.", metavar="N", rich_help_panel="Position")] = 0,
    *,
    flags: SheetFlags,
    json: JsonOption = False,
    scene: SceneFlags,
) -> None:
    """Referee these moves, as far as the first that is refused."""
    keys = vars(scene) | {"partner": plain_name(scene.partner), "permission": plain_name(scene.permission)}
    start = Position.arrange(flags.load(rules), round=flags.round, seating=flags.seating, score=score, **keys)
    start = without_early_permission(start)
    verdict, doubts = judge_moves(start, moves), position_doubts(start)
    reshuffled = _reshuffled(start, verdict)
    if json:
        print_json(_as_json(verdict, start.seat) | {"reshuffled": reshuffled} | doubts_json(doubts))
    else:
        _print(verdict, start.seat, moves, reshuffled)
        print_doubts("position", doubts)
    raise answer(verdict.legal)


def _reshuffled(start: Position, verdict: PlayVerdict) -> bool:
    """Only a reshuffle moves the seed on. One that took nothing from the pile is not worth telling."""
    positions = accumulate(verdict.played, Position.play, initial=start)
    return any(
        after.state.seed != before.state.seed and len(after.pile) < len(before.pile)
        for before, after in pairwise(positions)
    )


def _as_json(verdict: PlayVerdict, seat: int) -> dict[str, Any]:
    mine = verdict.position.seen_from(seat)
    return {
        "legal": verdict.legal,
        "refused": refused_json(verdict),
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


def _print(verdict: PlayVerdict, seat: int, moves: list[str], reshuffled: bool) -> None:
    for move in verdict.played:
        console.print(plain("allowed  ", "bold green") + plain(move))
    if refusal := verdict.refusal:
        console.print(plain("refused  ", "bold red") + plain(moves[len(verdict.played)]))
        lines = [refusal.reason, f"See {cited(refusal.rule)}."]
        if refusal.code == "draw-first" and not verdict.played:
            lines.append("If the draw is already done, add --drawn.")
        console.print(indented(plain("\n".join(lines)), 9))
    mine, facts = verdict.position.seen_from(seat), grid("left", "left")
    facts.add_row("Foot" if mine.in_foot else "Hand", show_cards(mine.hand) or "empty")
    facts.add_row("Table", show_melds(mine.table) or "nothing melded")
    if mine.red_threes:
        facts.add_row("Red 3s", str(mine.red_threes))
    facts.add_row("Pile", pile_text(mine))
    console.print()
    console.print(facts)
    if reshuffled:
        console.print(f"The stock ran short, so the pile was shuffled into it. See {cited('R3.7')}.")
    if mine.round_over:
        console.print("You have gone out." if mine.went_out == seat else "The round is over.", style="bold")
    elif verdict.position.seat != seat:
        console.print("Your turn is over.")
    elif not (verdict.played or verdict.position.legal_moves):
        refusal = stranded(verdict.position.state, 0)
        console.print("No move is legal in the position that you gave.", style="bold red")
        console.print(
            plain(f"A meld or pickup that led to it was not allowed. {refusal.reason} See {cited(refusal.rule)}.")
        )
    elif not verdict.position.legal_moves:
        console.print("No move is now legal: these rules have a dead end.", style="bold red")
