"""Asking Z3. Its limit counts steps, not seconds, so that no verdict changes with the machine's load."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakSet

import z3

from handfoot_verify.terms import Term, every, is_term, lift

RESOURCE_LIMIT = 20_000_000

_contexts = WeakSet[Any]()  # besides the main one


class Undecided(Exception):
    """No answer can be given. The message says why."""


def solve(*facts: Term) -> Any:
    """A model of these facts, or None if there is none."""
    try:
        return model_of(new_solver(*facts))
    except Undecided:  # Z3's search is steered by every term made before, so ask again where there is no other
        _contexts.add(context := z3.Context())
        model = model_of(_limited(z3.SimpleSolver(ctx=context), facts))
        return None if model is None else model.translate(z3.main_ctx())


def new_solver(*facts: Term) -> Any:
    return _limited(z3.SimpleSolver(), facts)


def satisfiable(*facts: Term) -> bool | None:
    """None if the solver gives up. Known values are put in first, which leaves most products linear."""
    steps = z3.Then("simplify", "propagate-values", "solve-eqs", "simplify", "smt")
    verdict = _limited(steps.solver(), facts).check()
    return None if verdict == z3.unknown else bool(verdict == z3.sat)


def _limited(solver: Any, facts: Sequence[Term]) -> Any:
    solver.set(rlimit=RESOURCE_LIMIT, ctrl_c=False)  # Z3 would swallow Ctrl-C, and answer as if at its limit
    asked = lift(every(facts))
    solver.add(asked if asked.ctx is solver.ctx else asked.translate(solver.ctx))
    return solver


def interrupt() -> None:
    """Makes the solver return, from another thread."""
    for context in (z3.main_ctx(), *_contexts):
        context.interrupt()


def model_of(solver: Any, *flags: Term) -> Any:
    verdict = solver.check(*flags)
    if verdict == z3.unknown:
        raise Undecided("The solver reached its limit.")
    return solver.model() if verdict == z3.sat else None


def weighs_at_least(weighted: Sequence[tuple[Term, int]], total: int) -> Term:
    """That the weights of the facts which hold add up to this much."""
    total -= sum(weight for fact, weight in weighted if fact is True)
    unknown = [(fact, weight) for fact, weight in weighted if is_term(fact)]
    return z3.PbGe(unknown, total) if unknown and total > 0 else total <= 0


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


def compatible(wishes: Sequence[Term], *facts: Term) -> list[Term]:
    """Each of these wishes in turn that can hold beside the facts and the wishes before it."""
    if solve(*facts, *wishes) is not None:
        return list(wishes)
    if len(wishes) < 2:
        return []
    first = compatible(wishes[: len(wishes) // 2], *facts)
    return first + compatible(wishes[len(wishes) // 2 :], *facts, *first)
