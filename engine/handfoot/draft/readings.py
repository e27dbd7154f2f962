"""What a sentence is taken to state."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from handfoot.conditions import parse_condition
from handfoot.errors import BadInput
from handfoot.facts import CONDITIONS
from handfoot.occasions import ALWAYS, When
from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.sheets.claims import claims_of, read_claims
from handfoot.sheets.model import Claim
from handfoot.sheets.writer import toml_key, toml_line
from handfoot.words import listed

EXAMPLE = "example"
CORRECTED = "A person gave this meaning."  # a rule's `why`, where the reader took its sentence otherwise


class Firmness(IntEnum):
    UNSURE = 0  # a question, which states nothing until it is answered
    HINT = 1  # stated, unless any other sentence speaks of the option
    GIST = 2  # like the next, and gives way to it
    LIKELY = 3  # stated, unless the text says otherwise
    SURE = 4


class Reading(NamedTuple):
    key: str  # an option, a kind of condition, or `example`
    value: Any  # as a sheet writes it
    verb: str = "set"
    whens: tuple[When, ...] = ()  # until its schedule is gathered
    firmness: Firmness = Firmness.SURE
    given: dict[str, Any] | None = None  # it holds only where the text also gives options these values

    def claims(self) -> tuple[Claim, ...]:
        """Raises `BadInput` for a value that no sheet could have."""
        if self.key not in OPTIONS:
            return ()
        if self.verb == "set":
            return claims_of(self.key, self.value)
        return tuple(read_claims(self.verb, self.key, self.value))

    def is_valid(self) -> bool:
        try:
            self.claims()
            if self.key in CONDITIONS:
                parse_condition(self.value, self.key)
        except BadInput:
            return False
        return True

    def lines(self) -> Iterator[str]:
        """Within a `[[rule]]`."""
        if self.key not in OPTIONS:
            yield toml_line(self.key, self.value)
        elif OPTIONS[self.key].kind.in_parts:
            yield from (toml_line(f"set.{self.key}.{toml_key(part)}", value) for part, value in self.value.items())
        else:
            yield toml_line(f"{self.verb}.{self.key}", self.value)

    def words(self) -> str:
        if self.key == EXAMPLE:
            return "An example to check: " + ", ".join(f"{key} {_plain(value)}" for key, value in self.value.items())
        if self.key not in OPTIONS:
            return f"A condition {CONDITIONS[self.key].about}: {self.value}"
        option = OPTIONS[self.key]
        if self.key == VALUES:
            return f"{option.label}: " + "; ".join(
                f"{cards}: {option.kind.words(n)}" for cards, n in self.value.items()
            )
        if self.verb != "set":
            return f"{option.label}: {'not ' * (self.verb == 'remove')}{option.kind.words(self.value)}"
        each = (option.kind.words(claim.value) + _when(claim.when) for claim in self.claims())
        return f"{option.label}: {'; '.join(each) if self.key == SPECIAL else listed(each)}"


def _when(when: When) -> str:
    if when.step:
        return f" in round {when.first_round}, then {when.step} more each round"
    return "" if when == ALWAYS else f" {when}"


def _plain(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
