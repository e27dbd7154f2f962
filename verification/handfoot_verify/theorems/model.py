"""What a theorem is, and what comes of trying to prove it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from handfoot import RuleSet
from handfoot.options import Rules
from handfoot_verify.terms import Term

Status = Literal["proved", "refuted", "undecided", "not-applicable"]
TheoremKind = Literal["property", "guard", "record", "model"]
Sheets = Mapping[str, RuleSet]  # by the name or path that `--rules` takes

KINDS: Mapping[TheoremKind, str] = {
    "property": "follows from the rule functions, though none of them says it",
    "guard": "says again what a rule function says, so that a slip in either shows",
    "record": "names cards that nothing beats",
    "model": "is about a short account of play, which tests compare with the engine",
}


@dataclass(frozen=True)
class Exhibit:
    """Cards that show a record or refute a theorem. The engine has played them."""

    says: str  # one sentence, without the cards
    cards: str = ""  # in notation, melds apart by "/"; empty where the point is that there are none
    sheet: str = ""  # a key of `Sheets`; empty for a sheet that the solver made up
    occasion: str = ""  # such as "round 2"; empty if it makes no difference
    number: int | None = None  # the record itself: so many cards, or points
    other: str = ""  # the second sheet of a comparison
    options: tuple[str, ...] = ()  # how a made-up sheet differs from the defaults, as lines of TOML


class Hypothesis(NamedTuple):
    """Something that a theorem asks of the options."""

    words: str
    holds: Callable[[Rules], bool]


@dataclass(frozen=True)
class Obligation:
    """One question for the solver: can `given` hold while `then` fails?"""

    label: str
    given: Term
    then: Term
    refutation: Callable[[], Exhibit | None]  # if it can; None if the engine does not bear the solver out
    shows: tuple[Exhibit, ...] = ()  # if it cannot


class Unmet(NamedTuple):
    """In place of a case, where a sheet does not meet a hypothesis."""

    why: str


@dataclass(frozen=True)
class Theorem:
    name: str
    kind: TheoremKind
    topic: str
    statement: str
    hypotheses: tuple[str, ...]
    rules: tuple[str, ...]  # numbered rules
    model_only: bool  # it rests on a model of play, and not on translated engine code alone
    every_sheet: bool  # proved with the options unknown; otherwise, rulebook by rulebook
    cases: Callable[[Sheets | None], Iterable[Obligation | Unmet]] = field(repr=False, compare=False)

    @property
    def label(self) -> str:
        if self.kind == "model":
            return "model only"
        return f"{self.kind}, model only" if self.model_only else self.kind


@dataclass(frozen=True)
class TheoremResult:
    theorem: Theorem
    status: Status
    note: str = ""  # why it is undecided, or where it does not apply
    witnesses: tuple[Exhibit, ...] = ()  # its records if proved, the counterexample if refuted
    cases: tuple[Obligation, ...] = field(default=(), repr=False, compare=False)

    def as_json(self) -> dict[str, Any]:
        theorem = self.theorem
        return {
            "name": theorem.name,
            "status": self.status,
            "kind": theorem.kind,
            "topic": theorem.topic,
            "statement": theorem.statement,
            "hypotheses": list(theorem.hypotheses),
            "rules": list(theorem.rules),
            "model_only": theorem.model_only,
            "every_sheet": theorem.every_sheet,
            "note": self.note,
            "witnesses": [asdict(witness) | {"options": list(witness.options)} for witness in self.witnesses],
        }
