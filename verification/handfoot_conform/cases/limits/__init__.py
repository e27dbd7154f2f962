"""Cases made for one sheet, on both sides of each of its limits. The reference engine gives their answers."""

from collections.abc import Iterator
from itertools import product

from handfoot import RuleSet
from handfoot.options import OPTIONS
from handfoot_conform.cases.case import Case, Sitting
from handfoot_conform.cases.limits import going_out, melds, opening, pile, scoring, setup, turn
from handfoot_conform.cases.limits.bench import FAMILIES, Bench, Family

__all__ = ["going_out", "limit_cases", "melds", "opening", "pile", "scoring", "setup", "turn"]

ROUNDS_TO_A_TARGET = 4  # tried, where a game has no fixed number


def limit_cases(ruleset: RuleSet) -> Iterator[Case]:
    for family in FAMILIES:
        for sitting in _sittings(ruleset, family):
            bench = Bench(sitting, family.name)
            family.make(bench)
            yield from bench.cases


def _sittings(ruleset: RuleSet, family: Family) -> list[Sitting]:
    """The first round at the usual seating, and wherever else one of the family's options has a schedule."""
    first = ruleset.seatings[0]
    places = [(first, 1, 0)]
    for key in (key for key in OPTIONS if key.startswith(family.options)):
        for part in ruleset.parts(key):
            occasions = ruleset.occasions(key, part)
            for at, seating in product(occasions, ruleset.seatings):
                if seating == next(each for each in ruleset.seatings if each.players == at.players):
                    # A band of scores is met at its first score, and the band before it at its last.
                    below = [at.score - ruleset.score_step] if at.score > occasions[0].score else []
                    places += [(seating, at.round, score) for score in (*below, at.score)]
    if "round" in family.every:
        places += [(first, round + 1, 0) for round in range(ruleset.planned_rounds or ROUNDS_TO_A_TARGET)]
    if "seating" in family.every:
        places += [(seating, 1, 0) for seating in ruleset.seatings]
    if not any(seating.side_size > 1 for seating, _, _ in places) and "partners" in family.every:
        places += [(seating, 1, 0) for seating in ruleset.seatings if seating.side_size > 1][:1]
    return [Sitting(ruleset, *place) for place in dict.fromkeys(places)]
