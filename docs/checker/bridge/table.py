"""Using the rules at the table: judging a meld, scoring a round, and the rulebook to print."""

from typing import Any

import handfoot
from handfoot import BadInput, RuleSet

from .reading import read


def playable(text: str) -> RuleSet:
    ruleset = read(text)
    if next(ruleset.conflicts(), None):
        raise BadInput("Your rules give two answers to one question. Settle that under “Our rules” first.")
    return ruleset


def meld(text: str, cards: str, round: int) -> dict[str, Any]:
    verdict = handfoot.judge_meld(playable(text), cards, round=round)
    refusal = verdict.refusal and {"reason": verdict.refusal.reason, "rule": verdict.refusal.rule}
    return vars(verdict) | {"refusal": refusal}


def score(text: str, **tally: Any) -> dict[str, Any]:
    result = handfoot.score(playable(text), **tally)
    return {"total": result.total, "lines": [line._asdict() for line in result.lines]}


def rulebook(text: str) -> str:
    from handfoot.rulebook import rulebook_html  # slow to import, and most visits print nothing

    return rulebook_html(playable(text))
