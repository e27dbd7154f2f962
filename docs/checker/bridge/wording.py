"""Answers and statements in an organiser's words: no keys, no notation and no formulas."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from handfoot.cards import JOKER, card_name
from handfoot.kinds import Kind, Points, Seatings, Threshold
from handfoot.occasions import ALWAYS
from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.seating import parse_seating, seatings_in_words
from handfoot.sheets.model import Claim, Statement
from handfoot.words import listed

from .answers import split
from .conditions import in_words


def label(key: str) -> str:
    option, part = split(key)
    if option == VALUES and part:
        return f"Value of {card_name(JOKER if part == 'joker' else part, plural=True)}"
    return f"Book of {part.replace('_', ' ')}" if part else OPTIONS[key].label


def words(key: str, value: Any) -> str:
    kind = OPTIONS[split(key)[0]].kind
    match value:
        case {"by_round": rounds, "then_add": step}:
            return f"{words(key, {'by_round': rounds} if len(rounds) > 1 else _only(rounds))}{_then(step)}"
        case {"by_round": [*earlier, last]} if isinstance(kind, Points | Threshold) and all(earlier) and last:
            return listed([*(f"{each:,}".replace("-", "−") for each in earlier), kind.words(last)]) + ", round by round"
        case {"by_round": list(values)}:
            entries = [(f"in round {number}", each) for number, each in enumerate(values, 1)]
        case {"by_round": dict(values)}:
            entries = [(f"in round {number}", each) for number, each in values.items()]
        case {"by_players": dict(values)}:
            entries = [(f"for {players} players", each) for players, each in values.items()]
        case {"by_score": list(bands)}:
            entries = [(_band(band), band["value"]) for band in bands]
        case _:
            return _plain(kind, value)
    return "; ".join(f"{_plain(kind, each)} {when}" for when, each in entries)


def _only(rounds: list[Any] | dict[str, Any]) -> Any:
    return next(iter(rounds.values() if isinstance(rounds, dict) else rounds))


def _then(step: int) -> str:
    return f", then {abs(step):,} {'more' if step > 0 else 'less'} each round" if step else ""


def _plain(kind: Kind, value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(kind, Seatings):
        return "; ".join(seatings_in_words(map(parse_seating, value)))
    if isinstance(kind, Points) and kind.low < 0 and value:
        return f"{'costs' if value < 0 else 'earns'} {kind.words(abs(value))}"
    return kind.words(value)


def _band(band: dict[str, int]) -> str:
    ends = (f"{word} {band[end]:,}" for end, word in (("from", "from"), ("to", "up to")) if end in band)
    return f"at a score {' '.join(ends)}".replace("-", "−")


def sentence(statement: Statement) -> str:
    """Its author's. A bare line of the file has none, so one is made for it."""
    if not statement.short_form:
        return statement.says
    if statement.condition:
        return f"{in_words(statement.condition.key, statement.condition.text)}."
    return " ".join(f"{each}." for each in readings(statement.claims))


def readings(claims: Iterable[Claim]) -> list[str]:
    """A phrase for each option."""
    by_option = groupby(claims, lambda claim: (claim.option, claim.option == SPECIAL and claim.part))
    return [f"{label(f'{key}.{book}' if book else key)}: {_claimed(list(alike))}" for (key, book), alike in by_option]


def _claimed(claims: list[Claim]) -> str:
    kind, phrases = OPTIONS[claims[0].option].kind, []
    for (value, when), alike in groupby(claims, lambda claim: (claim.value, claim.when)):
        first, *_ = group = list(alike)
        parts = [str(claim.part) for claim in group]
        if first.of_member:
            phrase = f"{'including' if value else 'not'} {_plain(kind, parts)}"
        elif first.option == VALUES:
            phrase = f"{_plain(kind, value)} for {listed(card_name(card, plural=True) for card in parts)}"
        else:
            phrase = _plain(kind, value)
        if when.step:
            phrases.append(f"{phrase} in round {when.first_round}{_then(when.step)}")
        else:
            phrases.append(phrase if when == ALWAYS else f"{phrase} {when}")
    return "; ".join(phrases)
