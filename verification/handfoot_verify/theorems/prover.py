"""Settles a theorem, case by case."""

from handfoot_verify.solver import Undecided, solve
from handfoot_verify.terms import negate
from handfoot_verify.theorems.model import Obligation, Sheets, Theorem, TheoremResult, Unmet


def settle(theorem: Theorem, sheets: Sheets | None = None) -> TheoremResult:
    """For these sheets; or else for every sheet, or each rulebook, as the theorem claims."""
    asked: list[Obligation] = []
    notes: list[str] = []
    try:
        for case in theorem.cases(sheets):
            if isinstance(case, Unmet):
                notes.append(case.why)
            elif solve(case.given) is None:  # anything at all would follow
                if sheets is None:
                    raise Undecided("Its hypotheses cannot all hold, so a proof would show nothing.")
                notes.append("No cards meet its hypotheses under this sheet.")
            else:
                asked.append(case)
                if solve(case.given, negate(case.then)) is not None:
                    if (witness := case.refutation()) is None:
                        raise Undecided("The solver found a counterexample that the engine does not bear out.")
                    return TheoremResult(theorem, "refuted", witnesses=(witness,), cases=tuple(asked))
    except Undecided as why:
        return TheoremResult(theorem, "undecided", str(why), cases=tuple(asked))
    witnesses = tuple(witness for case in asked for witness in case.shows)
    return TheoremResult(
        theorem, "proved" if asked else "not-applicable", " ".join(dict.fromkeys(notes)), witnesses, tuple(asked)
    )
