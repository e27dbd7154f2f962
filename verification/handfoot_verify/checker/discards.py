"""The hands that a sheet's conditions on discards leave with nothing to throw."""

from collections import Counter
from itertools import product

import z3

from handfoot.cards import CARDS, CLASS_OF, Card, Cards
from handfoot.conditions import broken
from handfoot.facts import EVERY_DISCARD
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.rules.foot import cards_to_keep
from handfoot.rules.shoe import most_copies
from handfoot.rules.threes import laid_at_once
from handfoot.rules.turn import discard_facts, is_banned
from handfoot_verify.checker.possible_facts import all_hold
from handfoot_verify.solver import new_solver
from handfoot_verify.terms import lift, negate, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

SMALL_HANDS = (2, 3, 4, 6)  # tried first, since they are the likeliest


@remembered
def hand_with_no_discard(rules: Rules) -> Cards | None:
    """None only if it is proved that there is none, but for hands of banned cards alone. Empty if undecided."""
    unknowns = Unknowns()
    hand = {
        card: unknowns.number(card, 0, 0 if laid_at_once(rules, card) else most_copies(rules, card)) for card in CARDS
    }
    opened, in_foot, size = unknowns.flag("opened"), unknowns.flag("in foot"), sum(hand.values())
    free = [card for card in CARDS if not is_banned(rules, CLASS_OF[card])]
    claims = [size >= translate(cards_to_keep, rules, in_foot), some(hand[card] > 0 for card in free)]
    for card in free:
        facts = translate(discard_facts, rules, card, hand | {card: hand[card] - 1}, False, opened, in_foot)
        claims.append(some((hand[card] == 0, negate(translate(all_hold, rules, EVERY_DISCARD, facts)))))
    solver = new_solver(*unknowns.bounds, *map(lift, claims))
    if solver.check() == z3.unsat:
        return None
    for small in (*(size == count for count in SMALL_HANDS), lift(True)):
        if solver.check(small) == z3.sat:
            return tuple(Counter(unknowns.read(solver.model(), hand)).elements())
    return ()


def bad_last_cards(rules: Rules) -> list[Card]:
    """Those with which a player may not go out."""
    return [card for card in CARDS if not laid_at_once(rules, card) and _may_fail(rules, card, 0, going_out=True)]


def is_awkward_to_discard(rules: Rules, card: Card) -> bool:
    """From a hand that holds nothing else."""
    return _may_fail(rules, card, 0, going_out=True) or _may_fail(rules, card, 2, going_out=False)


def _may_fail(rules: Rules, card: Card, more: int, going_out: bool) -> bool:
    stages = product((False, True), (going_out, True))
    facts = (discard_facts(rules, card, Counter({card: more}), going_out, *stage) for stage in stages)
    return any(broken(rules.conditions, EVERY_DISCARD, each) for each in facts)
