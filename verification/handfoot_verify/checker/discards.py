"""The hands that a sheet's conditions on discards leave with nothing to throw."""

from collections import Counter
from itertools import islice, product

import z3

from handfoot.cards import CARDS, CLASS_OF, RED_THREE, Card, Cards
from handfoot.conditions import broken
from handfoot.facts import EVERY_DISCARD
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.play.search import openings
from handfoot.rules.foot import cards_to_keep
from handfoot.rules.going_out import has_partners, last_card_fault
from handfoot.rules.opening import must_open, points_needed
from handfoot.rules.shoe import cards_turned_up, most_copies, packet_sizes
from handfoot.rules.threes import laid_at_once, vanishes
from handfoot.rules.turn import discard_facts, is_banned
from handfoot_verify.checker.possible_facts import all_hold
from handfoot_verify.solver import new_solver
from handfoot_verify.terms import every, lift, negate, some
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

SMALL_HANDS = (2, 3, 4, 6)  # tried first, since they are the likeliest
MOST_OPENINGS = 40
SPARE = 2  # cards that an opening leaves: a discard, and one to keep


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
    if (fewest := _fewest_until_opened(rules)) > 0:
        claims.append(some((opened, every((size > fewest, negate(in_foot))))))
    for card in free:
        facts = translate(discard_facts, rules, card, hand | {card: hand[card] - 1}, False, opened, in_foot)
        claims.append(some((hand[card] == 0, negate(translate(all_hold, rules, EVERY_DISCARD, facts)))))
    solver = new_solver(*unknowns.bounds, *map(lift, claims))

    def found() -> Cards:
        return tuple(Counter(unknowns.read(solver.model(), hand)).elements())

    # If an opening always frees a player, so it does from any hand that holds its cards and enough to go on with.
    opening_frees = _opens_on_an_empty_table(rules) and solver.check(opened) == z3.unsat
    for _ in range(MOST_OPENINGS if opening_frees else 0):
        if solver.check() != z3.sat or not (laid := _opening_from(rules, found())):
            break
        spare = size >= laid.total() + SPARE, some(hand[card] > laid[card] for card in free)
        solver.add(lift(negate(every((*(hand[card] >= count for card, count in laid.items()), *spare)))))
    if solver.check() == z3.unsat:
        return None
    for small in (*(size == count for count in SMALL_HANDS), lift(True)):
        if solver.check(small) == z3.sat:
            return found()
    return ()


def _fewest_until_opened(rules: Rules) -> int:
    """Between turns. Each brings a card for the one discarded, so only red 3s can make the hand smaller."""
    in_pile = cards_turned_up(rules) if vanishes(rules, "pile") else 0
    lost = most_copies(rules, RED_THREE) if vanishes(rules, "deal") or vanishes(rules, "draw") else in_pile
    return packet_sizes(rules)[0] - lost


def _opens_on_an_empty_table(rules: Rules) -> bool:
    return not (has_partners(rules) and must_open(rules, side_opened=True, player_opened=False))


def _opening_from(rules: Rules, hand: Cards) -> Counter[Card] | None:
    """The cards of one that leaves enough for a discard."""
    plans = islice(openings(rules, hand, (), points_needed(rules)), MOST_OPENINGS)
    laid = (Counter(card for lay in plan for card in lay.cards) for plan in plans)
    return next((cards for cards in laid if cards.total() + SPARE <= len(hand)), None)


@remembered
def bad_last_cards(rules: Rules) -> tuple[Card, ...]:
    """Those with which a player may not go out, if others will do."""
    held = (card for card in CARDS if not laid_at_once(rules, card) and not last_card_fault(rules, discarded=True))
    return tuple(card for card in held if _may_fail(rules, card, 0, going_out=True))


@remembered
def is_awkward_to_discard(rules: Rules, card: Card) -> bool:
    """From a hand that holds nothing else."""
    return _may_fail(rules, card, 0, going_out=True) or _may_fail(rules, card, 2, going_out=False)


def _may_fail(rules: Rules, card: Card, more: int, going_out: bool) -> bool:
    stages = product((False, True), (going_out, True))
    facts = (discard_facts(rules, card, Counter({card: more}), going_out, *stage) for stage in stages)
    return any(broken(rules.conditions, EVERY_DISCARD, each) for each in facts)
