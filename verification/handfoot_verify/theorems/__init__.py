"""Theorems about the rules, proved by Z3 from the functions that the engine runs.

`prove()` gives a `TheoremResult` for each of `THEOREMS`, in order, as it is settled.

- The theorems, by topic: `melds`, `inclusion`, `books`, `opening`, `turns`, `stranding` and `rounds`. They are
  written with `claims` and `hypotheses`, over the `options` of any sheet, or of certain `sheets`.
- The `records`, which name their cards: `extremes` and `largest`, with the search in `layouts`.
- `model` has the types, `prover` settles a theorem, and `smtlib` writes it for other solvers.
  `replay` and `scenes` put a counterexample before the engine.
"""

from collections.abc import Iterator

from handfoot_verify.theorems.books import BOOKS
from handfoot_verify.theorems.extremes import EXTREMES
from handfoot_verify.theorems.inclusion import INCLUSION
from handfoot_verify.theorems.largest import LARGEST
from handfoot_verify.theorems.melds import MELDS
from handfoot_verify.theorems.model import Exhibit, Sheets, Status, Theorem, TheoremResult
from handfoot_verify.theorems.opening import OPENING
from handfoot_verify.theorems.prover import settle
from handfoot_verify.theorems.rounds import ROUNDS
from handfoot_verify.theorems.stranding import STRANDING
from handfoot_verify.theorems.turns import TURNS

__all__ = ["THEOREMS", "Exhibit", "Sheets", "Status", "Theorem", "TheoremResult", "prove", "settle"]

THEOREMS: tuple[Theorem, ...] = (
    *MELDS.theorems,
    INCLUSION,
    *BOOKS.theorems,
    *OPENING.theorems,
    *EXTREMES,
    LARGEST,
    *TURNS.theorems,
    *STRANDING.theorems,
    *ROUNDS.theorems,
)


def prove(sheets: Sheets | None = None) -> Iterator[TheoremResult]:
    """With `sheets`, for those alone, at all their rounds and seatings."""
    return (settle(theorem, sheets) for theorem in THEOREMS)
