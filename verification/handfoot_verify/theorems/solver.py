"""Asking Z3. Its limit counts steps, not seconds, so that no verdict changes with the machine's load."""

from collections.abc import Sequence
from ctypes import c_int
from typing import Any

import z3

from handfoot_verify.terms import Term, is_term, lift

RLIMIT = 20_000_000


class Undecided(Exception):
    """No answer can be given. The message says why."""


def solve(*facts: Term) -> Any:
    """A model of these facts, or None if there is none."""
    return model_of(new_solver(*facts))


def new_solver(*facts: Term) -> Any:
    solver = z3.SimpleSolver()
    solver.set(rlimit=RLIMIT)
    solver.add(*map(lift, facts))
    return solver


def model_of(solver: Any, *flags: Term) -> Any:
    verdict = solver.check(*flags)
    if verdict == z3.unknown:
        raise Undecided("The solver reached its limit.")
    return solver.model() if verdict == z3.sat else None


def weighs_at_least(weighted: Sequence[tuple[Term, int]], total: int) -> Term:
    """That the weights of the facts which hold add up to this much. `z3.PbGe` takes longer to build than to solve."""
    total -= sum(weight for fact, weight in weighted if fact is True)
    unknown = [(fact, weight) for fact, weight in weighted if is_term(fact)]
    if total <= 0 or not unknown:
        return total <= 0
    count = len(unknown)
    facts = (z3.Ast * count)(*(fact.ast for fact, _ in unknown))
    weights = (c_int * count)(*(weight for _, weight in unknown))
    return z3.BoolRef(z3.Z3_mk_pbge(z3.main_ctx().ref(), count, facts, weights, total))


def is_set(model: Any, flag: Term) -> bool:
    """Several times as fast as `model.eval`."""
    context = flag.ctx.ref()
    found = z3.Z3_model_get_const_interp(context, model.model, z3.Z3_get_app_decl(context, flag.ast))
    return bool(found) and z3.Z3_get_bool_value(context, found) == z3.Z3_L_TRUE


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


def granting(wishes: Sequence[Term], *facts: Term) -> list[Term]:
    """Each of these wishes in turn that can hold beside the facts and the wishes before it."""
    if solve(*facts, *wishes) is not None:
        return list(wishes)
    if len(wishes) < 2:
        return []
    first = granting(wishes[: len(wishes) // 2], *facts)
    return first + granting(wishes[len(wishes) // 2 :], *facts, *first)
