"""What `check` answers: findings, and the JSON that carries them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from handfoot.cards import Cards
from handfoot.occasions import Occasion
from handfoot.sheets.model import Statement

# In the order of a report.
SEVERITIES = {
    "conflict": "error",
    "broken-example": "error",
    "impossible": "error",
    "dead-end": "error",
    "misstated": "warning",
    "endless": "warning",
    "suspect": "warning",
    "scarce": "warning",
    "slow-opening": "warning",
    "dead-rule": "warning",
    "gap": "warning",
    "unchecked": "note",
}

BREAKS_SOMETHING = 10  # added to the weight of a gap whose default makes something fail

Repair = Mapping[str, Any]  # options, each with its new value as a sheet would write it


@dataclass(frozen=True)
class Witness:
    """The cards or the arithmetic behind a finding."""

    cards: Mapping[str, tuple[Cards, ...]] = field(default_factory=dict)  # by label; a group is a meld or a hand
    sums: tuple[tuple[str, int], ...] = ()  # lines of arithmetic
    moves: tuple[str, ...] = ()
    position: Mapping[str, Any] = field(default_factory=dict)  # the keys of `Position.arrange`
    command: str | None = None  # replays it, quoted for a shell
    record: Mapping[str, Any] | None = None  # of a dead end: the whole round, from the deal

    def as_json(self) -> dict[str, Any]:
        return {
            "cards": [{"label": label, "groups": list(map(list, groups))} for label, groups in self.cards.items()],
            "sums": [{"label": label, "value": value} for label, value in self.sums],
            "moves": list(self.moves),
            "position": dict(self.position),
            "command": self.command,
        } | ({"record": dict(self.record)} if self.record else {})


@dataclass(frozen=True)
class Finding:
    code: str
    title: str  # one sentence; for a gap, a question
    detail: str = ""
    statements: tuple[Statement, ...] = ()
    options: tuple[str, ...] = ()
    witness: Witness | None = None
    repairs: tuple[Repair, ...] = ()  # any one of them is enough
    advice: str = ""  # a way out that is not a change of option
    paste: str = ""  # the line that answers a gap
    weight: int = 0  # of a gap
    occasions: tuple[Occasion, ...] = ()  # on which it holds, if it was found by trying each

    @property
    def severity(self) -> str:
        return SEVERITIES[self.code]

    @property
    def breaks_something(self) -> bool:
        return self.weight > BREAKS_SOMETHING

    @property
    def message(self) -> str:
        return f"{self.title} {self.detail}".strip()

    def as_json(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "severity": self.severity,
            "message": self.message,
            "title": self.title,
            "detail": self.detail,
            "statements": [statement.as_json() for statement in self.statements],
            "options": list(self.options),
            "witness": self.witness and self.witness.as_json(),
            "repairs": [dict(repair) for repair in self.repairs],
            "advice": self.advice,
            "paste": self.paste,
            "weight": self.weight,
            "occasions": [at._asdict() | {"seating": str(at.seating)} for at in self.occasions],
        }


@dataclass(frozen=True)
class CheckReport:
    name: str
    file: str
    findings: tuple[Finding, ...]
    checked: str  # a sentence on what was covered
    undecided: tuple[str, ...] = ()  # the questions that were shown neither way
    games: tuple[Mapping[str, Any], ...] = field(default=(), repr=False)  # records of rounds played to going out

    @property
    def verdict(self) -> str:
        if self.errors:
            return "contradictory"
        return "undecided" if self.undecided else "consistent"

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "warning")

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "file": self.file,
            "verdict": self.verdict,
            "checked": self.checked,
            "undecided": list(self.undecided),
            "findings": [finding.as_json() for finding in self.findings],
        }
