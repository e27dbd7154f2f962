"""Asking Z3. Its limit counts steps, not seconds, so that no verdict changes with the machine's load."""

from collections.abc import Iterable
from typing import Any

import z3

from handfoot_verify.terms import Term, lift

RLIMIT = 20_000_000


class Undecided(Exception):
    """No answer can be given. The message says why."""


def solve(*facts: Term) -> Any:
    """A model of these facts, or None if there is none."""
    solver = z3.SimpleSolver()
    solver.set(rlimit=RLIMIT)
    solver.add(*map(lift, facts))
    verdict = solver.check()
    if verdict == z3.unknown:
        raise Undecided("The solver reached its limit.")
    return solver.model() if verdict == z3.sat else None


def holds(model: Any, fact: Term) -> bool:
    return bool(z3.is_true(model.eval(lift(fact), model_completion=True)))


def value(model: Any, number: Term) -> int:
    return int(model.eval(lift(number), model_completion=True).as_long())


def least(number: Term, *facts: Term) -> Any:
    """A model of these facts in which a number that is never negative is as small as it can be."""
    best, low = solve(*facts), 0
    while best is not None and low < (high := value(best, number)):
        middle = (low + high - 1) // 2
        if (better := solve(*facts, number <= middle)) is None:
            low = middle + 1
        else:
            best = better
    return best


def granting(wishes: Iterable[Term], *facts: Term) -> list[Term]:
    """Each of these wishes in turn that can hold beside the facts and the wishes before it."""
    granted: list[Term] = []
    model = solve(*facts)
    for wish in wishes:
        if (found := model if holds(model, wish) else solve(*facts, *granted, wish)) is not None:
            model = found
            granted.append(wish)
    return granted
