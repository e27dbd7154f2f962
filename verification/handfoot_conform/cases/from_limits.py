"""The catalogue's questions as cases. The reference engine gives their answers."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from handfoot.errors import BadInput
from handfoot.limits.questions import FAMILIES, Dealing, Family, Laying, Limit, Others, Playing, Scoring, Winning
from handfoot.moves import Move, parse_move
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, Rules
from handfoot.play.arrange import read_table
from handfoot.play.deal import deal
from handfoot.samples import Samples
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import capital
from handfoot_conform.cases.case import Case, Query, game_query, meld_query, round_query, score_query, turn_query
from handfoot_conform.cases.corners import CORNERS
from handfoot_conform.cases.staging import played, stage
from handfoot_conform.reference.wire import for_every_side

ROUNDS_TO_A_TARGET = 4  # tried, where a game has no fixed number
_LEVELS = {Laying: "meld", Playing: "turn", Scoring: "score", Dealing: "round", Winning: "game"}


def limit_cases(ruleset: RuleSet, families: Iterable[Family] = (*FAMILIES, *CORNERS)) -> Iterator[Case]:
    """One that the sheet has no room for is left out."""
    for family in families:
        for at in _occasions(ruleset, family):
            samples = Samples(ruleset.rules_at(at), score_step=ruleset.score_step)
            for limit in family.limits(samples):
                id = "/".join(("limits", family.name, _slug(limit), *_unusual(ruleset, at)))
                with suppress(BadInput):
                    yield _case(ruleset, samples, at, limit, id)


def cases_of(ruleset: RuleSet, rules: Rules, at: Occasion, family: Family, levels: Collection[str]) -> Iterator[Case]:
    """For rules that no sheet states yet."""
    for limit in family.limits(Samples(rules)):
        wanted = _LEVELS.get(type(limit.asks), "shoe") in levels
        if wanted and (case := limit_case(ruleset, rules, at, limit, f"limits/{family.name}")):
            yield case


def limit_case(ruleset: RuleSet, rules: Rules, at: Occasion, limit: Limit, folder: str) -> Case | None:
    try:
        case = _case(ruleset, _samples(rules), at, limit, f"{folder}/{_slug(limit)}")
    except BadInput:
        return None
    return replace(case, supposed=rules if case.occasion == at else replace(rules, round=case.occasion.round))


_samples = lru_cache(maxsize=8)(Samples)


def _case(ruleset: RuleSet, samples: Samples, at: Occasion, limit: Limit, id: str) -> Case:
    rule, title, asks = limit
    occasion = at._replace(round=asks.rounds) if isinstance(asks, Winning) else at
    return Case(id, capital(title), (rule,), ruleset, occasion, _query(samples, asks))


def _slug(limit: Limit) -> str:
    return re.sub(r"\W+", "-", limit.title.lower()).strip("-")


def _occasions(ruleset: RuleSet, family: Family) -> list[Occasion]:
    """The first round at the usual seating, and wherever else an option of the family's rules has a schedule."""
    found = [usual := Occasion(1, ruleset.seating())]
    for slot in ruleset.slots(key for key, option in OPTIONS.items() if family.tries(option.rule)):
        occasions = ruleset.occasions(*slot)
        for at in occasions:  # a band of scores is met at its first score, and the band before it at its last
            found += [at._replace(score=at.score - ruleset.score_step), at] if at.score > occasions[0].score else [at]
    if "round" in family.every:
        found += [usual._replace(round=round + 1) for round in range(ruleset.planned_rounds or ROUNDS_TO_A_TARGET)]
    if "seating" in family.every:
        found += [Occasion(1, seating) for seating in ruleset.seatings]
    if "partners" in family.every and all(at.seating.side_size == 1 for at in found):
        found += [Occasion(1, seating) for seating in ruleset.seatings if seating.side_size > 1][:1]
    return list(dict.fromkeys(found))


def _unusual(ruleset: RuleSet, at: Occasion) -> Iterator[str]:
    """The parts of an id that tell this occasion from the first."""
    if at.round > 1:
        yield f"round-{at.round}"
    if at.score:
        yield f"score{at.score:+}"
    if at.seating != ruleset.seating():
        yield str(at.seating)


def _query(samples: Samples, asks: object) -> Query:
    rules = samples.rules
    match asks:
        case Laying(lay, table):
            return meld_query(rules, read_table(rules, table), *parse_move(f"meld {lay}").lays)
        case Playing(script, scene):
            staged = stage(rules, scene, _parsed(script))
            return turn_query(staged.start, staged.moves)
        case Scoring(tally, out):
            return score_query(rules, tally, out)
        case Dealing(script):
            shoe = asks.shoe(samples)
            moves = played(deal(for_every_side(rules), shoe), _parsed(script)).moves
            return round_query(rules, shoe, moves, asks.last_out)
        case Winning(rounds, totals):
            rest = [0] * (rules.seating.sides - 2)
            return game_query([[0, 0, *rest]] * (rounds - 1) + [[*totals, *rest]])
    return Query("shoe", {})


def _parsed(script: Iterable[str | Others]) -> list[Move | Others]:
    return [parse_move(item) if isinstance(item, str) else item for item in script]
