from typing import TYPE_CHECKING, Annotated, Any

import typer

from handfoot import load
from handfoot.cards import show_cards, show_melds
from handfoot.position import Position
from handfoot.words import counted, figure
from handfoot_cli.app import AT_THE_TABLE, AsPrintedOption, ConflictsOption, JsonOption, RulesOption, answer, app
from handfoot_cli.folders import read_file
from handfoot_cli.output import cited, console, grid, indented, pile_text, plain, print_json, refused_json

if TYPE_CHECKING:
    from handfoot.records import Replay


@app.command(rich_help_panel=AT_THE_TABLE)
def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")],
    rules: RulesOption,
    as_printed: AsPrintedOption = False,
    allow_conflicts: ConflictsOption = False,
    json: JsonOption = False,
) -> None:
    """Referee a game record, as far as its first illegal move, wrong score or wrong total."""
    from handfoot import records

    ruleset = load(rules, as_printed=as_printed, allow_conflicts=allow_conflicts)
    rounds = list(records.replay(ruleset, read_file(file, records.MOST_BYTES), file))
    if json:
        print_json(_as_json(rounds[-1]) | {"rounds": list(map(_as_json, rounds))})
    else:
        for each in rounds:
            _print(each)
    raise answer(rounds[-1].legal)


def _as_json(round: "Replay") -> dict[str, Any]:
    verdict, end = round.verdict, round.verdict.position
    return {
        "line": round.line,
        "round": round.record.round,
        "legal": round.legal,
        "refused": refused_json(verdict),
        "round_over": end.round_over,
        "went_out": end.went_out,
        "stuck": _is_stuck(end),
        "scores": round.scores and [score.total for score in round.scores],
        "wrong_scores": round.wrong_scores,
        "totals": round.totals,
        "wrong_totals": round.wrong_totals,
        "position": {"seat": end.seat, "hand": end.hand, "table": [meld.cards for meld in end.table], "pile": end.pile},
    }


def _is_stuck(position: Position) -> bool:
    return not (position.round_over or position.legal_moves)


def _print(round: "Replay") -> None:
    verdict, end = round.verdict, round.verdict.position
    heading, moves = f"Round {round.record.round} (line {round.line})", counted(len(verdict.played), "legal move")
    if round.wrong_totals:
        right, given = (" to ".join(map(figure, totals)) for totals in (round.totals, round.record.totals))
        console.print(plain(f"{heading}: the running totals before it are {right}, not {given}.", "bold red"))
        return
    if refusal := verdict.refusal:
        _, move = round.record.moves[len(verdict.played)]
        console.print(plain(f'{heading}: move {len(verdict.played) + 1}, "{move}", is refused.', "bold red"))
        console.print(indented(plain(f"{refusal.reason}\nSee {cited(refusal.rule)}.")))
    elif end.round_over:
        who = "nobody" if end.went_out is None else f"seat {end.went_out}"
        scores = " to ".join(figure(score.total) for score in round.scores or ())
        console.print(plain(f"{heading}: {moves}, and {who} goes out. The scores are {scores}."))
    else:
        ending = f"Seat {end.seat} then has no legal move." if _is_stuck(end) else "The round is not over."
        console.print(plain(f"{heading}: {moves}. {ending}"))
    if not end.round_over:
        facts = grid("left", "left")
        facts.add_row(
            f"Seat {end.seat}", f"{show_cards(end.hand) or 'no cards'}, in the {'foot' if end.in_foot else 'hand'}"
        )
        facts.add_row("Table", show_melds(end.table) or "nothing melded")
        facts.add_row("Pile", pile_text(end))
        console.print(indented(facts))
    for side in round.wrong_scores:
        score, awarded = (round.scores or ())[side], (round.record.scores or ())[side]
        console.print(plain(f"Side {side} scores {figure(score.total)}, not {figure(awarded)}.", "bold red"))
        lines = grid("left", "right", "left")
        for line in score.lines:
            lines.add_row(plain(line.label), figure(line.points), line.rule)
        console.print(indented(lines))
