"""Theorems about the rules, proved by Z3 from the functions that the engine runs.

`prove()` gives a `TheoremResult` for each of `THEOREMS`, in order, as it is settled.

- The theorems: `deal`, `melds`, `inclusion`, `books`, `opening`, `turns`, `pile`, `going_out`, `stranding`, `rounds`,
  `threes`, `scoring` and `facts`. They are written with `claims`, `arguments` and `hypotheses`, over the `options`
  of any sheet, or of certain `sheets`.
- The `records`, which name their cards: `extremes` and `largest`, with the search in `layouts`.
- `model` has the types, `prover` settles a theorem, and `smtlib` writes it for other solvers.
  `replay` and `scenes` put a counterexample before the engine.
"""

from collections.abc import Iterable, Iterator

from handfoot.numbered import numbered_rules
from handfoot.words import counted, listed
from handfoot_verify.theorems.books import BOOKS
from handfoot_verify.theorems.deal import DEAL
from handfoot_verify.theorems.extremes import EXTREMES
from handfoot_verify.theorems.facts import FACTS
from handfoot_verify.theorems.going_out import GOING_OUT
from handfoot_verify.theorems.inclusion import INCLUSION
from handfoot_verify.theorems.largest import LARGEST
from handfoot_verify.theorems.melds import MELDS
from handfoot_verify.theorems.model import KINDS, Exhibit, Sheets, Status, Theorem, TheoremKind, TheoremResult
from handfoot_verify.theorems.opening import OPENING
from handfoot_verify.theorems.pile import PILE
from handfoot_verify.theorems.prover import settle
from handfoot_verify.theorems.rounds import ROUNDS
from handfoot_verify.theorems.scoring import SCORING
from handfoot_verify.theorems.stranding import STRANDING
from handfoot_verify.theorems.threes import THREES
from handfoot_verify.theorems.turns import TURNS

__all__ = [
    "KINDS",
    "THEOREMS",
    "Exhibit",
    "Sheets",
    "Status",
    "Theorem",
    "TheoremKind",
    "TheoremResult",
    "count_kinds",
    "kinds_in_words",
    "prove",
    "rules_without_theorem",
    "settle",
]

THEOREMS: tuple[Theorem, ...] = (
    *DEAL.theorems,
    *MELDS.theorems,
    INCLUSION,
    *BOOKS.theorems,
    *OPENING.theorems,
    *EXTREMES,
    LARGEST,
    *TURNS.theorems,
    *PILE.theorems,
    *GOING_OUT.theorems,
    *STRANDING.theorems,
    *ROUNDS.theorems,
    *THREES.theorems,
    *SCORING.theorems,
    *FACTS.theorems,
)


def prove(sheets: Sheets | None = None) -> Iterator[TheoremResult]:
    """With `sheets`, for those alone, at all their rounds and seatings."""
    return (settle(theorem, sheets) for theorem in THEOREMS)


def count_kinds(theorems: Iterable[Theorem]) -> dict[TheoremKind, int]:
    kinds = [theorem.kind for theorem in theorems]
    return {kind: kinds.count(kind) for kind in KINDS}


def kinds_in_words(theorems: Iterable[Theorem]) -> str:
    """`2 properties and 1 guard`."""
    counts = count_kinds(theorems).items()
    return listed(counted(count, kind, "properties" if kind == "property" else "") for kind, count in counts if count)


def rules_without_theorem() -> list[str]:
    """The numbered rules that an engine checks, and that no theorem cites."""
    cited = {rule for theorem in THEOREMS for rule in theorem.rules}
    return [rule.id for rule in numbered_rules().values() if not rule.text_only and rule.id not in cited]
