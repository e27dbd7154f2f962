"""Theorems about the rules, proved by Z3 from the functions that the engine runs.

`prove()` gives a `Result` for each of `THEOREMS`, in order, as it is settled.
"""

from collections.abc import Iterator

from handfoot_verify.theorems.books import BOOKS
from handfoot_verify.theorems.melds import MELDS
from handfoot_verify.theorems.model import Result, Sheets, Status, Theorem, Witness
from handfoot_verify.theorems.prover import settle

__all__ = ["THEOREMS", "Result", "Sheets", "Status", "Theorem", "Witness", "prove", "settle"]

THEOREMS: tuple[Theorem, ...] = (*MELDS.theorems, *BOOKS.theorems)


def prove(sheets: Sheets | None = None) -> Iterator[Result]:
    """With `sheets`, for those alone, at all their rounds and seatings."""
    return (settle(theorem, sheets) for theorem in THEOREMS)
