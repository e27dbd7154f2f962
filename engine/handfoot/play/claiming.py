"""Which card a pickup claims from the pile, and whether it earns the pile (chapter 7)."""

from handfoot.cards import CLASS_OF, RED_THREE, WILDS, Card, Meld
from handfoot.conditions import broken
from handfoot.facts import EVERY_PICKUP
from handfoot.kinds import ANY_CARDS
from handfoot.moves import Move
from handfoot.play.laying import first_lay_fault, growths, table_after
from handfoot.play.state import State, by_rank
from handfoot.refusals import Refused
from handfoot.rules.pile import (
    bare_pickup_fault,
    cards_taken,
    frozen_for,
    full_pickup,
    may_claim,
    pickup_facts,
    pile_fault,
)
from handfoot.rules.threes import meld_rank
from handfoot.words import counted


def top_of(state: State) -> Card:
    return state.pile[-1] if state.pile else RED_THREE  # any card will do: the pile is refused as empty


def named(card: Card) -> str:
    return ANY_CARDS[CLASS_OF[card]]


def most_taken(state: State) -> int:
    return cards_taken(state.rules, len(state.pile), CLASS_OF[top_of(state)])


def depths(state: State) -> list[int]:
    """Of the cards that may be claimed, from 1 at the top."""
    rules, taken = state.rules, most_taken(state)
    if taken and may_claim(rules, 1, 2) != may_claim(rules, 2, 2):  # there is no choice
        return [1 if may_claim(rules, 1, taken) else taken]
    return list(range(1, taken + 1))


def depth_claimed(state: State, move: Move) -> int:
    """Raises `Refused` if the move does not earn the pile."""
    rules, top, unopened = state.rules, top_of(state), state.unopened
    depth = depth_meant(state, move)
    card, frozen = state.pile[-depth] if depth else top, frozen_for(rules, state.frozen, unopened)
    melds = by_rank(state.table).get(meld_rank(rules, card), ())
    if fault := pile_fault(rules, len(state.pile), CLASS_OF[top], unopened, bool(melds)):
        raise Refused(fault, rules, card=named(top), cards=counted(full_pickup(rules, CLASS_OF[top]), "card"))
    if not move.lays:
        fault, depth = bare_pickup_fault(rules, frozen), most_taken(state)
    elif depth:
        alike = state.hand.count(card) if card in WILDS else 0
        fault = first_lay_fault(rules, melds, card, move.lays[0], frozen, alike)
    else:
        fault = "claim-not-melded" if may_claim(rules, 2, 2) else "top-card-not-melded"
    if fault:
        raise Refused(fault, rules, card=named(top))
    if rules.conditions and (words := _condition_broken(state, move, card)):
        raise Refused("pickup-condition", rules, condition=words)
    return depth


def depth_meant(state: State, move: Move) -> int:
    """The nearest card that is in the first meld, a natural if there is one; 0 if none is."""
    cards = move.lays[0].cards if move.lays else ()
    found = [depth for depth in depths(state) if state.pile[-depth] in cards and move.depth in (0, depth)]
    return min(found, key=lambda depth: state.pile[-depth] in WILDS, default=0)


def _condition_broken(state: State, move: Move, card: Card) -> str:
    rules, table = state.rules, state.table
    before, after = next(iter(growths(table, table_after(rules, table, move.lays[:1]))), (Meld(card), Meld(card)))
    sizes = len(state.hand), len(state.pile)
    facts = pickup_facts(rules, card, top_of(state), before, after, *sizes, not state.unopened, state.in_foot)
    return broken(rules.conditions, EVERY_PICKUP, facts)
