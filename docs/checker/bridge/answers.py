"""A sheet as the form sees it: one answer for each key, card or special book."""

from collections.abc import Iterator
from typing import Any

from handfoot import RuleSet
from handfoot.cards import JOKER
from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.sheets.model import Statement
from handfoot.sheets.summary import as_written


def answers(ruleset: RuleSet) -> dict[str, Any]:
    return {key: value for option in OPTIONS for key, value in _answers_to(ruleset, option)}


def answer(ruleset: RuleSet, key: str) -> Any:
    return dict(_answers_to(ruleset, split(key)[0])).get(key)


def _answers_to(ruleset: RuleSet, option: str) -> Iterator[tuple[str, Any]]:
    for key, value in by_key(option, as_written(ruleset, option)):
        rounds = value.get("by_round", []) if isinstance(value, dict) and "then_add" not in value else []
        while len(rounds) > ruleset.planned_rounds > 0 and rounds[-1] == rounds[-2]:  # the last repeats anyway
            rounds.pop()
        yield key, value


def by_key(option: str, value: Any) -> Iterator[tuple[str, Any]]:
    if option in (VALUES, SPECIAL):
        yield from ((f"{option}.{part}", each) for part, each in value.items())
    else:
        yield option, value


def split(key: str) -> tuple[str, str]:
    """The option, and the card or special book if it has them."""
    option, _, part = key.rpartition(".")
    return (option, part) if option in (VALUES, SPECIAL) else (key, "")


def keys_of(statement: Statement) -> list[str]:
    keys = (
        f"{claim.option}.{'joker' if claim.part == JOKER else claim.part}"
        if claim.option in (VALUES, SPECIAL)
        else claim.option
        for claim in statement.claims
    )
    return list(dict.fromkeys(keys))
