"""The options that a sheet can state, by key."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from handfoot.cards import CARDS, RED_THREE
from handfoot.options.kinds import NO_LIMIT, Kind
from handfoot.options.table import Rules

__all__ = [
    "BOOK_CAP",
    "EVERY_MELD",
    "GROUPS",
    "MELD_CAP",
    "MINIMUM",
    "NO_LIMIT",
    "OPTIONS",
    "QUOTA",
    "SEATINGS",
    "SPECIAL",
    "VALUED_CARDS",
    "VALUES",
    "Option",
    "Rules",
    "assemble",
    "rule_of",
    "with_options",
]

# The keys that cannot be treated like all the rest.
VALUES, SPECIAL = "values", "books.special"  # stated part by part: a card's value, a named book
MELD_CAP, BOOK_CAP = "melds.max_wilds", "books.max_wilds"  # unless stated, the second follows the first
SEATINGS = "setup.seatings"  # decides which occasions there are
MINIMUM = "opening.minimum"  # can go by score, and so differ between sides
QUOTA = "going_out.books"  # can name a sheet's own special books
EVERY_MELD = "every_meld"  # no option, but it stands for a sheet's conditions in lists of options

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
    def group(self) -> str:
        """`melds`, say; empty for one that `Rules` holds directly."""
        return self.key.rpartition(".")[0]

    @property
    def attribute(self) -> str:
        """Its name within its group in `Rules`, where `with` would be a keyword."""
        name = self.key.rpartition(".")[2]
        return "with_" if name == "with" else name

    @property
    def takes_schedule(self) -> bool:
        return self.group != "game" and self.key != SEATINGS

    def value_in(self, rules: Rules) -> Any:
        return getattr(getattr(rules, self.group) if self.group else rules, self.attribute)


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


def rule_of(key: str) -> str:
    """The numbered rule of an option, or of `every_meld`."""
    return "R4.7" if key == EVERY_MELD else OPTIONS[key].rule


def with_options(rules: Rules, in_play: Mapping[str, Any]) -> Rules:
    """The same rules, but for these values. Each is as the rule functions take it."""
    changed: dict[str, Any] = {}
    for key, value in in_play.items():
        option = OPTIONS[key]
        if option.group:
            group = changed.get(option.group, getattr(rules, option.group))
            changed[option.group] = replace(group, **{option.attribute: value})
        else:
            changed[option.attribute] = value
    return replace(rules, **changed)


def assemble(in_play: Mapping[str, Any], **context: Any) -> Rules:
    """`Rules` from a value for each key, and the round, seating and conditions."""
    groups: dict[str, dict[str, Any]] = {group: {} for group in (*GROUPS, "")}
    for key, option in OPTIONS.items():
        groups[option.group][option.attribute] = in_play[key]
    return Rules(**context, **groups[""], **{name: group(**groups[name]) for name, group in GROUPS.items()})
