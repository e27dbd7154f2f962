"""A game on the score pad: its totals, what comes next, and who has won. All is worked out afresh from its entries."""

import csv
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any

from handfoot import RuleSet
from handfoot.game import winners_at
from handfoot.options import Rules
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import first_seat

from .tally import Entry, Scored, scored

Round = Sequence[Entry | None]  # by side; None until it is entered


def standing(ruleset: RuleSet, seating: str, rounds: Sequence[Round]) -> dict[str, Any]:
    totals, rows = [0] * ruleset.seating(seating).sides, []
    winners: tuple[int, ...] = ()
    for number, entries in enumerate(rounds, 1):
        rules = [ruleset.rules(number, seating, total) for total in totals]
        sides = zip(rules, entries, strict=True)
        scores = [None if entry is None else scored(ruleset, own, entry) for own, entry in sides]
        totals = [total + (score.total if score else 0) for total, score in zip(totals, scores, strict=True)]
        doubts = list(_doubts(scores, was_over=bool(winners)))
        winners = winners_at(ruleset, number, totals, seating) if all(scores) else ()
        rows.append({"scores": [score and score._asdict() for score in scores], "totals": totals, "doubts": doubts})
    goes_on = not winners and all(entry is not None for entries in rounds for entry in entries)
    upcoming = [ruleset.rules(len(rounds) + 1, seating, total) for total in totals]
    return {"rounds": rows, "totals": totals, "winners": winners, "next": _next(upcoming) if goes_on else None}


def _doubts(scores: Sequence[Scored | None], was_over: bool) -> Iterator[str]:
    """Of the round as a whole."""
    if was_over:
        yield "The game was over before this round."
    if sum(score.went_out for score in scores if score) > 1:
        yield "Only one side can go out."


def _next(rules: Sequence[Rules]) -> dict[str, Any]:
    """The first side named played first in round 1."""
    seating, seat = rules[0].seating, first_seat(rules[0], 0)
    side = seating.side_of(seat)
    player = seating.seats_of(side).index(seat) + 1 if seating.side_size > 1 else None
    starts = [{"side": side, "player": player}]
    return {"round": rules[0].round, "minimums": list(map(points_needed, rules)), "starts": starts}


def as_csv(ruleset: RuleSet, seating: str, rounds: Sequence[Round], sides: Sequence[str]) -> str:
    """A name follows words of ours, so that no spreadsheet takes it for a formula, a number or a date."""
    game, text = standing(ruleset, seating, rounds), StringIO()
    writer = csv.writer(text)
    writer.writerow(["Round", *(f"Side {number}: {name}" for number, name in enumerate(sides, 1))])
    for number, row in enumerate(game["rounds"], 1):
        writer.writerow([number, *(score["total"] if score else "" for score in row["scores"])])
    writer.writerow(["Total", *game["totals"]])
    return f"\ufeff{text.getvalue()}"  # the mark tells Excel that this is UTF-8
