"""Writes each question that Z3 was asked as an SMT-LIB script, for other solvers."""

import re
from itertools import zip_longest
from pathlib import Path
from textwrap import wrap

import z3

from handfoot import BadInput
from handfoot_verify.terms import known_words, lift, negate
from handfoot_verify.theorems.model import Obligation, TheoremResult

MARK = "; Written by handfoot prove."  # only a file that starts like this is ever replaced or removed
LOGIC = "QF_UFNIA"  # whole numbers and their products, unknown functions, and no quantifiers
_WEIGHING = re.compile(r"\(\(_ (?:pbge|at-least) ([0-9\s]+)\)([^()]*)\)")  # which only Z3 reads
_EXPECTED = {"proved": "unsat", "refuted": "sat"}


def prepare(folder: Path, names: list[str]) -> None:
    """Make the folder. Before any work is done, refuse it if one of its files could be lost."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in (path for name in names for path in _files_of(folder, name)):
            if not _is_ours(path):
                raise BadInput(f"{path} was not written by handfoot prove, so it is left alone. Name another folder.")
    except FileExistsError:
        raise BadInput(f"{folder} is a file, not a folder.") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"{folder} cannot be used: {getattr(error, 'strerror', error)}.") from None


def write(folder: Path, result: TheoremResult) -> list[Path]:
    """`NAME.smt2`, or `NAME.1.smt2` and so on for several cases, in place of an earlier run's."""
    name, paths = result.theorem.name, []
    prepare(folder, [name])
    try:
        for path in _files_of(folder, name):
            path.unlink()
        for number, case in enumerate(result.cases, 1):
            paths.append(folder / (f"{name}.{number}.smt2" if len(result.cases) > 1 else f"{name}.smt2"))
            # The cases before the last were proved, or there would have been no more.
            status = result.status if number == len(result.cases) else "proved"
            with paths[-1].open("x", encoding="utf-8") as file:
                file.write(script(result, case, _EXPECTED.get(status, "unknown")))
    except OSError as error:
        raise BadInput(f"{error.filename or folder} cannot be written: {error.strerror}.") from None
    return paths


def script(result: TheoremResult, case: Obligation, expected: str) -> str:
    theorem = result.theorem
    preface = _comments(
        f"{theorem.name} ({theorem.label}): {theorem.statement}",
        *(f"Given: {hypothesis}" for hypothesis in theorem.hypotheses),
        *([f"Case: {case.label}"] if case.label else []),
        *(f"Shown: {witness.cards} ({witness.says})" for witness in case.shows if witness.cards),
        "The first assertion is the hypotheses, and the second denies the claim: unsat means proved.",
    )
    given, denial = lift(case.given), lift(negate(case.then))
    first = (z3.Ast * 1)(given.ast)
    body = z3.Z3_benchmark_to_smtlib_string(given.ctx.ref(), "", LOGIC, expected, "", 1, first, denial.ast)
    words = _comments("Words are numbered: " + ", ".join(f"{code}={word}" for code, word in enumerate(known_words())))
    return f"{MARK}\n{preface}{_WEIGHING.sub(_as_sum, body.removeprefix('; ').lstrip())}{words}"


def _comments(*notes: str) -> str:
    """A sheet's own words can turn up in these, so none may end the line."""
    lines = (line for note in notes for line in wrap(re.sub(r"[^ -~]", "?", note), 110, break_on_hyphens=False))
    return "".join(f"; {line}\n" for line in lines)


def _as_sum(weighing: re.Match[str]) -> str:
    """A flag is the same 0 or 1 in every sum, so that a solver can see what they share."""
    (total, *weights), flags = weighing[1].split(), weighing[2].split()
    parts = (f"(* {weight} (ite {flag} 1 0))" for flag, weight in zip_longest(flags, weights, fillvalue=1))
    return f"(>= (+ 0 {' '.join(parts)}) {total})"


def _files_of(folder: Path, name: str) -> list[Path]:
    return sorted(path for path in folder.iterdir() if re.fullmatch(rf"{name}(\.[0-9]+)?\.smt2", path.name))


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(MARK)) == MARK.encode()
