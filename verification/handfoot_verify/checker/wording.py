"""Phrases that several kinds of finding share."""

from collections.abc import Iterable
from typing import Any

from handfoot import Refused, RuleSet
from handfoot.cards import card_name
from handfoot.options import OPTIONS, VALUES
from handfoot.words import listed_briefly


def value_words(option: str, value: Any) -> str:
    return OPTIONS[option].kind.words(value)


def setting_words(option: str, value: Any) -> str:
    return f"“{OPTIONS[option].label}: {value_words(option, value)}”"


def parts_words(option: str, parts: Iterable[str | None]) -> str:
    names = [card_name(part, plural=True) if option == VALUES else part for part in parts if part]
    return listed_briefly(names)


def reason(refusal: Refused, cards: str) -> str:
    """For a sentence that follows one which has just named these cards."""
    text = refusal.reason
    return "It" + text.removeprefix(cards) if text.startswith(f"{cards} ") else text


def cards_of(rank: str) -> str:
    """To follow a number, where "12 7s" would be hard to read."""
    name = card_name(rank, plural=True)
    return f"cards of rank {rank}" if name[0].isdigit() else name


def rounds_left_out(ruleset: RuleSet) -> str:
    """A sentence, after a space, if ties can add rounds and some rule is different in each."""
    if not (ruleset.planned_rounds and ruleset.breaks_ties):
        return ""
    if not (ruleset.unsettled_conditions or any(ruleset.step(*slot) for slot in ruleset.slots())):
        return ""
    return f" Rounds after round {ruleset.rounds[-1]}, which only further ties could bring, are unchecked."
