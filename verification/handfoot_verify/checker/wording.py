"""Phrases that several kinds of finding share."""

from collections.abc import Iterable
from typing import Any

from handfoot import Refused, RuleSet
from handfoot.cards import card_name
from handfoot.options import OPTIONS, VALUES
from handfoot.sheets.model import Occasion
from handfoot.words import listed

LONGEST_LIST = 5


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def listed_briefly(items: Iterable[object], joiner: str = "and") -> str:
    shown = list(map(str, items))
    if len(shown) > LONGEST_LIST:
        shown[LONGEST_LIST - 2 :] = [f"{len(shown) - LONGEST_LIST + 2} others"]
    return listed(shown, joiner)


def in_rounds(rounds: Iterable[int]) -> str:
    first, *rest = ordered = sorted(set(rounds))
    if len(rest) > 1 and rest[-1] - first == len(rest):
        return f"in rounds {first} to {rest[-1]}"
    return f"in round{'s' * bool(rest)} {listed(ordered)}"


def on_occasions(ruleset: RuleSet, some: Iterable[Occasion], every: Iterable[Occasion]) -> str:
    """` in round 2 with 3 players`: what sets these occasions apart from the rest."""
    rounds, players, scores = (sorted(set(column)) for column in zip(*some, strict=True))
    all_rounds, all_players, all_scores = (sorted(set(column)) for column in zip(*every, strict=True))
    words = f" {in_rounds(rounds)}" if rounds != all_rounds else ""
    if players != all_players:
        words += f" with {listed(players, 'or')} players"
    if scores != all_scores:
        words += f" at a score {listed_briefly((_band(ruleset, all_scores, score) for score in scores), 'or')}"
    return words


def _band(ruleset: RuleSet, starts: list[int], start: int) -> str:
    above = [score for score in starts if score > start]
    if not above:
        return f"of {number(start)} or more"
    if start == starts[0]:
        return f"below {number(above[0])}"
    last = above[0] - ruleset.score_step
    return f"of {number(start)}" + (f" to {number(last)}" if last > start else "")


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


def book_words(kind: str) -> str:
    return kind.replace("_", " ") + " book"
