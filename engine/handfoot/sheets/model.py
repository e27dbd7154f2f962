"""What a sheet is: statements, each a sentence and what it means."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from handfoot.conditions import Condition
from handfoot.occasions import ALWAYS, When
from handfoot.options import OPTIONS, Slot
from handfoot.sheets.entries import Aside, Example, OwnWords, Source

FORMAT = 1


class Claim(NamedTuple):
    """One value for one option.

    `part` is a card, the name of a special book, or one member of a list. A member's value is True
    for `add` and False for `remove`.
    """

    option: str
    part: str | None
    value: Any
    when: When = ALWAYS
    merges: bool = False  # a `by_round` table, which leaves the other rounds as inherited

    @property
    def slot(self) -> Slot:
        return Slot(self.option, self.part if OPTIONS[self.option].kind.in_parts else None)

    def in_round(self, round: int) -> "Claim":
        """A rising value stops at the most that its option can be."""
        if not self.when.step:
            return self
        kind: Any = OPTIONS[self.option].kind
        value = self.value + self.when.step * (round - (self.when.first_round or 1))
        return self._replace(value=max(kind.low, min(kind.high, value)))

    @property
    def of_member(self) -> bool:
        return self.part != self.slot.part


@dataclass(frozen=True, eq=False)
class Statement:
    id: str
    says: str
    file: str
    line: int
    kind: str = "stated"  # a ruling is inferred, assumed or chosen instead
    short_form: bool = False  # a bare key, which has no sentence but itself
    claims: tuple[Claim, ...] = ()
    condition: Condition | None = None
    example: Example | None = None
    affirms: tuple[str, ...] = ()
    see: tuple[str, ...] = ()
    overrules: tuple[str, ...] = ()
    why: str = ""
    section: str = ""
    lines: tuple[int, ...] = ()  # in the published source
    replaces: bool = False  # in print, the numbered rule that it sees first

    @property
    def is_ruling(self) -> bool:
        return self.kind != "stated"

    @property
    def text_only(self) -> bool:
        return not (self.claims or self.condition or self.example or self.affirms or self.overrules)

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "says": self.says, "file": self.file, "line": self.line}


@dataclass(frozen=True, eq=False)
class Sheet:
    """One file, as written."""

    name: str
    file: str
    statements: tuple[Statement, ...]
    extends: str | None = None
    extends_line: int | None = None
    source: Source | None = None
    asides: tuple[Aside, ...] = ()
    words: OwnWords | None = None


class Stated(NamedTuple):
    claim: Claim
    statement: Statement
