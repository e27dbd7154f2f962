"""The table of options, gathered from the chapters of `handfoot.rules`.

`change` gives rules that differ in some options, and `reads` measures which options an answer rests on.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple, get_type_hints

from handfoot import rules as shared
from handfoot.facts import CONDITIONS, EVERY_MELD
from handfoot.kinds import NO_LIMIT, USUAL_BOOKS, SpecialBook
from handfoot.rules import Rules, books, foot, going_out, melds, opening, pile, scoring, shoe, threes, turn
from handfoot.rules.declare import Option

__all__ = ["CONDITIONS", "EVERY_MELD", "NO_LIMIT", "Option", "Rules"]

CHAPTERS = (shoe, turn, melds, books, opening, pile, threes, foot, going_out, scoring)

VALUES, SPECIAL = "values", "books.special"  # stated part by part: a card's value, a named book
SEATINGS = "setup.seatings"  # decides which occasions there are

_NAMES = {name: value for module in (shared, *CHAPTERS) for name, value in vars(module).items()}
GROUPS: dict[str, Any] = {name: group for name, group in get_type_hints(Rules, _NAMES).items() if is_dataclass(group)}


def _declared(holder: Any, prefix: str = "") -> Iterator[Option]:
    for field in fields(holder):
        if "option" in field.metadata:
            yield replace(field.metadata["option"], key=prefix + field.name.rstrip("_"))
        elif field.name in GROUPS:
            yield from _declared(GROUPS[field.name], field.name + ".")


OPTIONS = {option.key: option for option in _declared(Rules)}
FOLLOWERS = [key for key, option in OPTIONS.items() if option.follows]
BY_SCORE = [key for key, option in OPTIONS.items() if option.by_score]


class Slot(NamedTuple):
    """What holds one value: an option, a card under `values`, a name under `books.special`, or a condition's text."""

    option: str
    part: str | None = None

    def value_in(self, rules: Rules) -> Any:
        """As the rule functions take it; None for a special book that these rules lack."""
        whole = OPTIONS[self.option].value_in(rules)
        if self.option == SPECIAL:
            return next((book for book in whole if book.name == self.part), None)
        return whole[self.part] if self.part else whole

    def in_play(self, value: Any, players: int) -> Any:
        """From a value as a sheet writes it."""
        if value is None:
            return None
        if self.option == SPECIAL:
            return SpecialBook(str(self.part), **value)
        return OPTIONS[self.option].kind.in_play(value, players)

    def written_in(self, rules: Rules) -> Any:
        value = self.value_in(rules)
        return None if value is None else OPTIONS[self.option].kind.written(value)


def with_tied(keys: Collection[str]) -> set[str]:
    """These options, with any that follow one of them or that one of them follows."""
    pairs = ({key, option.follows} for key, option in OPTIONS.items() if option.follows)
    return set(keys).union(*(pair for pair in pairs if not pair.isdisjoint(keys)))


def special_names(rules: Rules) -> tuple[str, ...]:
    return tuple(book.name for book in rules.books.special)


def book_kinds(rules: Rules) -> list[str]:
    return [*USUAL_BOOKS, *special_names(rules)]


def price_of(kind: str) -> Slot:
    """Where a sheet gives the bonus for this kind of book."""
    return Slot(f"books.{kind}") if kind in USUAL_BOOKS else Slot(SPECIAL, kind)


def rule_of(key: str) -> str:
    """The numbered rule of an option, or of a kind of condition, which stands beside them in lists of options."""
    return CONDITIONS[key].rule if key in CONDITIONS else OPTIONS[key].rule


def assemble(in_play: Mapping[str, Any], **context: Any) -> Rules:
    """`Rules` from a value for each key, and the round, seating and conditions."""
    groups: dict[str, dict[str, Any]] = {group: {} for group in (*GROUPS, "")}
    for key, option in OPTIONS.items():
        groups[option.group][option.attribute] = in_play[key]
    return Rules(**context, **groups[""], **{name: group(**groups[name]) for name, group in GROUPS.items()})
