"""The options that a sheet can state, by key."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from handfoot.cards import CARDS, RED_THREE
from handfoot.options.kinds import NO_LIMIT, Kind
from handfoot.options.table import Rules

__all__ = [
    "GROUPS",
    "NO_LIMIT",
    "OPTIONS",
    "SPECIAL",
    "VALUED_CARDS",
    "VALUES",
    "Option",
    "Rules",
    "assemble",
]

# These two are stated part by part: a card's value, a named book.
VALUES, SPECIAL = "values", "books.special"
VALUED_CARDS = tuple(card for card in CARDS if card != RED_THREE)


@dataclass(frozen=True)
class Option:
    key: str
    rule: str  # the one numbered rule that it belongs to
    weight: int  # how much silence about it matters, up to 10; at 0, silence is itself an answer
    label: str  # a heading in a table
    question: str  # as one would ask a club
    kind: Kind
    only_if: Callable[[Rules], object]  # false when another option switches this one off

    @property
    def attribute(self) -> str:
        """Its name within its group in `Rules`, where `with` would be a keyword."""
        name = self.key.rpartition(".")[2]
        return "with_" if name == "with" else name

    @property
    def takes_schedule(self) -> bool:
        return not self.key.startswith("game.") and self.key != "setup.seatings"

    def value_in(self, rules: Rules) -> Any:
        group = self.key.rpartition(".")[0]
        return getattr(getattr(rules, group) if group else rules, self.attribute)


GROUPS: dict[str, Any] = {
    field.name: field.type for field in fields(Rules) if isinstance(field.type, type) and is_dataclass(field.type)
}


def _declared(holder: Any, prefix: str = "") -> Iterator[Option]:
    for field in fields(holder):
        if "option" in field.metadata:
            yield Option(prefix + field.name.rstrip("_"), *field.metadata["option"])
        elif field.name in GROUPS:
            yield from _declared(field.type, field.name + ".")


OPTIONS = {option.key: option for option in _declared(Rules)}


def assemble(in_play: Mapping[str, Any], **context: Any) -> Rules:
    """`Rules` from a value for each key, and the round, seating and conditions."""
    groups: dict[str, dict[str, Any]] = {group: {} for group in (*GROUPS, "")}
    for key, option in OPTIONS.items():
        groups[key.rpartition(".")[0]][option.attribute] = in_play[key]
    return Rules(**context, **groups[""], **{name: group(**groups[name]) for name, group in GROUPS.items()})
