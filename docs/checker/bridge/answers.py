"""A sheet as the form sees it: one answer for each key, card or special book."""

from collections.abc import Iterator
from typing import Any

from handfoot import RuleSet
from handfoot.cards import JOKER, card_name
from handfoot.kinds import Kind, Points, Threshold
from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.sheets.model import Statement
from handfoot.sheets.summary import as_written
from handfoot.words import listed


def answers(ruleset: RuleSet) -> dict[str, Any]:
    return {key: value for option in OPTIONS for key, value in _answers_to(ruleset, option)}


def answer(ruleset: RuleSet, key: str) -> Any:
    return dict(_answers_to(ruleset, split(key)[0])).get(key)


def _answers_to(ruleset: RuleSet, option: str) -> Iterator[tuple[str, Any]]:
    for key, value in by_key(option, as_written(ruleset, option)):
        rounds = value.get("by_round", []) if isinstance(value, dict) else []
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


def label(key: str) -> str:
    option, part = split(key)
    if option == VALUES:
        return f"Value of {card_name(JOKER if part == 'joker' else part, plural=True)}"
    return f"Book of {part.replace('_', ' ')}" if part else OPTIONS[key].label


def words(key: str, value: Any) -> str:
    kind = OPTIONS[split(key)[0]].kind
    match value:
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


def _plain(kind: Kind, value: Any) -> str:
    return "none" if value is None else kind.words(value)


def _band(band: dict[str, int]) -> str:
    ends = (f"{word} {band[end]:,}" for end, word in (("from", "from"), ("to", "up to")) if end in band)
    return f"at a score {' '.join(ends)}".replace("-", "−")
