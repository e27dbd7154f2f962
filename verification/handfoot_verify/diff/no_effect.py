"""Shows that a difference cannot affect play. Where the solver finds that it can, that is a lead."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product, starmap
from math import gcd
from typing import Any

from handfoot.cards import CARDS, CLASS_OF
from handfoot.conditions import any_on
from handfoot.facts import EVERY_OPENING
from handfoot.occasions import Occasion
from handfoot.options import EVERY_MELD, OPTIONS, Rules
from handfoot.play import claiming, deal, flow, laying, lookahead, referee, state, stock
from handfoot.play.laying import broken_condition
from handfoot.play.proposals import steps_under
from handfoot.rules import scoring
from handfoot.rules.melds import can_be_melded, lay_fault
from handfoot.rules.opening import points_needed
from handfoot.rules.pile import cards_taken, pile_fault, top_discard_fault
from handfoot_verify.code_reads import functions_of, names_reached
from handfoot_verify.diff.divergences import Both, Divergence
from handfoot_verify.diff.questions import Question

Lead = tuple[Occasion, Question]


def examine(divergence: Divergence, used: Mapping[Occasion, Both]) -> tuple[str, Lead | None]:
    """Why the difference cannot matter on these occasions; or else, perhaps, a question that shows it."""
    if not used:
        return "the other rules of both sheets leave it unused", None
    if divergence.condition and divergence.option != EVERY_MELD:
        return "", None
    name = "conditions" if divergence.condition else OPTIONS[divergence.option].attribute
    sides = ((at, *sheets) for at, both in used.items() for sheets in (both, both[::-1]))
    swaps = [(at, own, divergence.borrowed(own, other), other) for at, own, other in sides]
    pairs = [(own, swapped) for _, own, swapped, _ in swaps]
    if _read_only_by(name, points_needed) and all(starmap(_same_openings, pairs)):
        return "no cards add up to a total between the two", None
    if _read_only_by(name, pile_fault, top_discard_fault) and all(starmap(_same_piles, pairs)):
        return "such a card could not be melded, so it cannot be taken in any case", None
    if not (divergence.condition or _read_only_by(name, lay_fault, broken_condition)):
        return "", None
    from handfoot_verify.diff.lays import compare_lays, lays_allowed  # only this needs Z3

    distinct = {tuple(map(lays_allowed, rules)): (at, rules) for at, *rules in reversed(swaps)}
    all_proved = True
    for at, rules in sorted(distinct.values(), key=lambda each: list(used).index(each[0])):
        proved, question = compare_lays(*rules)
        if question:
            return "", (at, question)
        all_proved &= proved
    return "with or without it, each sheet allows just the same melds" if all_proved else "", None


def _same_openings(own: Rules, swapped: Rules) -> bool:
    step = 1 if any_on(own.conditions, EVERY_OPENING) else gcd(*own.values.values()) or 1
    return -points_needed(own) // step == -points_needed(swapped) // step


def _same_piles(own: Rules, swapped: Rules) -> bool:
    """They judge a pile alike, but under a card that can never be melded."""
    tops = {CLASS_OF[card] for card in CARDS if can_be_melded(own, card) or not steps_under(own).usual}
    piles, flags = range(2 + max(cards_taken(rules, 100) for rules in (own, swapped))), (False, True)
    for pile, top, unopened, melded in product(piles, set(CLASS_OF.values()), flags, flags):
        draws = {bool(top_discard_fault(rules, pile, top, False)) for rules in (own, swapped)}
        pickups = {bool(pile_fault(rules, pile, top, unopened, melded)) for rules in (own, swapped)}
        if len(draws) > 1 or (top in tops and len(pickups) > 1):
            return False
    return True


@cache
def _read_only_by(name: str, *gates: Callable[..., Any]) -> bool:
    """Whether play and scoring read this attribute of the rules only through these functions, going by their code."""
    own = functions_of(referee, claiming, flow, stock, laying, lookahead, deal, state.State, scoring)
    return name in names_reached(gates) and name not in names_reached(own, stop_at=gates)
