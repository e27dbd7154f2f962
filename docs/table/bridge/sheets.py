"""Whose rules: a rulebook's name, or a sheet's text."""

from functools import lru_cache
from typing import Any

from checker.bridge.reading import read
from handfoot import BadInput, BadSheet, RuleSet, load
from handfoot.rulebook.code import code_html
from handfoot.seating import seatings_in_words


def chosen(rules: dict[str, str]) -> RuleSet:
    return _playable(rules.get("rulebook"), rules.get("text", ""))


@lru_cache(maxsize=4)
def _playable(rulebook: str | None, text: str) -> RuleSet:
    if rulebook:
        return load(rulebook)
    try:
        ruleset = read(text)
    except BadSheet as error:
        raise BadInput(f"These rules have a mistake in them. {error.mistakes[0].message}") from error
    if next(ruleset.conflicts(), None):
        raise BadInput("These rules give two answers to one question, so they cannot settle anything yet.")
    return ruleset


def seatings(ruleset: RuleSet) -> list[tuple[str, str]]:
    ways = sorted(ruleset.seatings, key=lambda seating: seating.players)
    return [(str(seating), seatings_in_words([seating])[0]) for seating in ways]


def describe(ruleset: RuleSet) -> dict[str, Any]:
    return {"name": ruleset.name, "seatings": seatings(ruleset), "seating": str(ruleset.seating())}


def code(ruleset: RuleSet, link: str) -> str:
    return code_html(link)
