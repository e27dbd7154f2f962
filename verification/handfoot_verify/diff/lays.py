"""Whether two sets of rules allow the same lays, for any cards in the shoe."""

from itertools import product

import z3

from handfoot.cards import Meld, show_briefly
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.rules.melds import adds_to, lay_fault
from handfoot_verify.diff.questions import IsMeld, Play, Question
from handfoot_verify.solver import new_solver
from handfoot_verify.terms import Term, every, lift, same, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns, fits_shoe


@remembered
def lays_allowed(rules: Rules) -> str:
    """The same for any rules of which `compare_lays` would ask the same."""
    _, before, after = _any_lay()
    return str(lift(every((_allows(rules, before, after), fits_shoe(rules, after)))).sexpr())


def compare_lays(own: Rules, swapped: Rules, other: Rules) -> tuple[bool, Question | None]:
    """Whether `own` and `swapped` are proved to allow the same lays; if not, perhaps one that `other` shows."""
    unknowns, before, after = _any_lay()
    allows = [lift(_allows(rules, before, after)) for rules in (own, swapped, other)]
    lies = [some((before.size == 0, _allows(rules, Meld(before.rank), before))) for rules in (own, other)]
    possible = (*unknowns.bounds, translate(adds_to, before, after), fits_shoe(own, after), lies[0])
    solver = new_solver(*possible, allows[0] != allows[1])
    if (verdict := solver.check()) != z3.sat:
        return verdict == z3.unsat, None
    solver.add(lift(lies[1]), allows[0] != allows[2], lift(fits_shoe(other, after)))
    for simple, most in product((before.size == 0, True), (4, 8, 16, 1000)):  # a whole meld is the plainest witness
        if solver.check(lift(simple), after.size <= most) == z3.sat:
            return False, _question(*(unknowns.read(solver.model(), meld) for meld in (before, after)))
    return False, None


def _any_lay() -> tuple[Unknowns, Meld, Meld]:
    unknowns = Unknowns()
    after = unknowns.meld("after")
    return unknowns, Meld(after.rank, *(unknowns.number(f"before.{field}") for field in Meld._fields[1:])), after


def _allows(rules: Rules, before: Meld, after: Meld) -> Term:
    return same(translate(lay_fault, rules, before, after), None)


def _question(before: Meld, after: Meld) -> Question:
    if not before.size:
        return IsMeld(show_briefly(after.cards))
    laid = show_briefly(after.plus(-before.naturals, -before.twos, -before.jokers).cards)
    scene = {"table": show_briefly(before.cards), "hand": f"{laid} 4 5", "drawn": True}
    return Play((f"meld {laid} on {after.rank}",), scene)
