"""What a sheet is: statements, each a sentence and what it means."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from handfoot.conditions import Condition
from handfoot.sheets.entries import Aside, Example, Source

FORMAT = 1


class Occasion(NamedTuple):
    """What a schedule can depend on."""

    round: int = 1
    players: int = 4
    score: int = 0


class When(NamedTuple):
    """The occasions that a claim covers. None is no bound."""

    first_round: int | None = None
    last_round: int | None = None
    players: int | None = None
    low_score: int | None = None
    high_score: int | None = None

    def covers(self, occasion: Occasion) -> bool:
        return (
            _within(self.first_round, occasion.round, self.last_round)
            and self.players in (None, occasion.players)
            and _within(self.low_score, occasion.score, self.high_score)
        )


def _within(low: int | None, number: int, high: int | None) -> bool:
    return (low is None or low <= number) and (high is None or number <= high)


ALWAYS = When()


class Claim(NamedTuple):
    """One value for one option.

    `part` is a card under `values`, a name under `books.special`, or one member of a list; a
    member's value is True for `add` and False for `remove`.
    """

    option: str
    part: str | None
    value: Any
    when: When = ALWAYS
    merges: bool = False  # a `by_round` table, which leaves the other rounds as inherited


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
