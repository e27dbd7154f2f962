"""A game on the score pad: its totals, what comes next, and who has won. All is worked out afresh from its entries."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any

from handfoot import RuleSet
from handfoot.game import winners_at
from handfoot.options import Rules
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import NOBODY, first_seat

from .tally import Entry, Scored, scored

Round = Sequence[Entry | None]  # by side; None until it is entered


def standing(ruleset: RuleSet, seating: str, rounds: Sequence[Round]) -> dict[str, Any]:
    seats = ruleset.seating(seating)
    totals, rows = [0] * seats.sides, []
    winners: tuple[int, ...] = ()
    starters = {0}  # the seats that may play first: the pad knows which side went out, but not which player
    for number, entries in enumerate(rounds, 1):
        sides = zip(totals, entries, strict=True)
        scores = [
            None if entry is None else scored(ruleset, ruleset.rules(number, seats, total), entry)
            for total, entry in sides
        ]
        totals = [total + (score.total if score else 0) for total, score in zip(totals, scores, strict=True)]
        doubts = list(_doubts(scores, was_over=bool(winners)))
        winners = winners_at(ruleset, number, totals, seating) if all(scores) else ()
        rows.append({"scores": [score and score._asdict() for score in scores], "totals": totals, "doubts": doubts})
        out = next((seats.seats_of(side) for side, score in enumerate(scores) if score and score.went_out), [NOBODY])
        following = ruleset.rules(number + 1, seats)
        starters = {first_seat(following, started - (number - 1), last) for started in starters for last in out}
    goes_on = not winners and all(entry is not None for entries in rounds for entry in entries)
    upcoming = _next([ruleset.rules(len(rounds) + 1, seats, total) for total in totals], starters) if goes_on else None
    return {"rounds": rows, "totals": totals, "winners": winners, "next": upcoming}


def _doubts(scores: Sequence[Scored | None], was_over: bool) -> Iterator[str]:
    """Of the round as a whole."""
    if was_over:
        yield "The game was over before this round."
    if sum(score.went_out for score in scores if score) > 1:
        yield "Only one side can go out."


def _next(rules: Sequence[Rules], starters: set[int]) -> dict[str, Any]:
    """`player` counts from 1 within the side that starts. It is None where that is not known, or needs no saying."""
    seating, seat = rules[0].seating, min(starters)
    side = seating.side_of(seat)
    player = seating.seats_of(side).index(seat) + 1 if len(starters) == 1 < seating.side_size else None
    return {"round": rules[0].round, "minimums": list(map(points_needed, rules)), "side": side, "player": player}


def as_csv(ruleset: RuleSet, seating: str, rounds: Sequence[Round], sides: Sequence[str]) -> str:
    """A name follows words of ours, so that no spreadsheet takes it for a formula, a number or a date."""
    game, text = standing(ruleset, seating, rounds), StringIO()
    writer = csv.writer(text)
    writer.writerow(["Round", *(f"Side {number}: {name}" for number, name in enumerate(sides, 1))])
    for number, row in enumerate(game["rounds"], 1):
        writer.writerow([number, *(score["total"] if score else "" for score in row["scores"])])
    writer.writerow(["Total", *game["totals"]])
    return f"\ufeff{text.getvalue()}"  # the mark tells Excel that this is UTF-8
