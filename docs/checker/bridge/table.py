"""Using the rules at the table: judging a meld and scoring a round."""

from typing import Any

import handfoot

from .printing import playable


def meld(text: str, cards: str, round: int) -> dict[str, Any]:
    verdict = handfoot.judge_meld(playable(text), cards, round=round)
    refusal = verdict.refusal and {"reason": verdict.refusal.reason, "rule": verdict.refusal.rule}
    return vars(verdict) | {"refusal": refusal}


def score(text: str, **tally: Any) -> dict[str, Any]:
    result = handfoot.score(playable(text), **tally)
    return {"total": result.total, "lines": [line._asdict() for line in result.lines]}
