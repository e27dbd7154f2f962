"""Theorems about the pile."""

from typing import NamedTuple

from handfoot.cards import CLASS_OF, JOKER, NATURALS, TWO, WILD, WILDS, Card, Meld
from handfoot.kinds import NO_LIMIT
from handfoot.options import Rules
from handfoot.rules.melds import adds_to
from handfoot.rules.pile import (
    bare_pickup_fault,
    can_be_short,
    cards_lifted,
    cards_taken,
    cards_topped_up,
    freezes,
    frozen_for,
    is_frozen,
    may_claim,
    picks_up,
    pickup_fault,
    pile_fault,
    takes_from_pile,
    top_discard_fault,
)
from handfoot_verify.theorems.arguments import AnyCard, CardClass
from handfoot_verify.theorems.claims import Promise, Topic, refused_for
from handfoot_verify.theorems.turns import TURNS

PILE = Topic(TURNS.title)
NUMBER_CARDS = tuple((int(rank), rank) for rank in NATURALS if rank.isdigit())


class Discards(NamedTuple):
    """The pile, as the player in turn finds it."""

    top: AnyCard
    earlier: CardClass  # a card that has gone on it since it was last taken
    unopened: bool


def _found_frozen(rules: Rules, pile: Discards) -> bool:
    """As the referee works it out, from one discard to the next."""
    top = CLASS_OF[pile.top]
    frozen_earlier = freezes(rules, pile.earlier) or freezes(rules, top)
    return frozen_for(rules, is_frozen(rules, top, frozen_earlier), pile.unopened)


def _said_to_be_frozen(rules: Rules, pile: Discards) -> bool:
    by = rules.pickup.frozen_by
    from_below = pile.earlier in by and rules.pickup.freeze_lasts != "while_on_top"
    return CLASS_OF[pile.top] in by or from_below or (pile.unopened and "unopened" in by)


def _said_to_be_taken(rules: Rules, top: str) -> int:
    for number, name in NUMBER_CARDS:
        if rules.pickup.by_rank and top == name and number < rules.pickup.cards:
            return number
    return rules.pickup.cards


def _is_short(rules: Rules, pile: int, top: str) -> bool:
    full = _said_to_be_taken(rules, top)
    return rules.pickup.claims != "any" and full != NO_LIMIT and pile < full


def copies_of(card: Card, meld: Meld) -> int:
    """In the meld that it goes to."""
    return meld.twos if card == TWO else meld.jokers if card == JOKER else meld.naturals


def _matching(top: Card, laid: Meld) -> int:
    """The cards from the hand that match the top card, which is laid with them."""
    return copies_of(top, laid) - 1


@PILE.theorem("guard", "R7.2 R7.6")
def only_a_pair_takes_a_frozen_pile(rules: Rules, pile: Discards, laid: Meld, extends: bool) -> Promise:
    """Nobody takes a frozen pile without two cards that match its top card."""
    taken = pickup_fault(rules, pile.top, laid, extends, _found_frozen(rules, pile)) is None
    return Promise(given=_said_to_be_frozen(rules, pile) and taken, then=_matching(pile.top, laid) >= 2)


@PILE.theorem("guard", "R7.6")
def the_pile_freezes_as_the_sheet_says(rules: Rules, pile: Discards) -> Promise:
    """The pile is frozen just by the cards that the sheet names, for as long as it says, or for want of an opening."""
    return Promise(given=True, then=_found_frozen(rules, pile) == _said_to_be_frozen(rules, pile))


@PILE.theorem("guard", "R7.1 R7.3 R7.4 R7.5")
def the_pile_is_refused_for_the_rule_that_bars_it(
    rules: Rules, pile: int, top: CardClass, unopened: bool, rank_melded: bool
) -> Promise:
    """A pile that is short, blocked or barred to this player cannot be picked up, and the refusal says which."""
    pickup = rules.pickup
    causes = (
        ("no-pickups", pickup.cards == 0),
        ("empty-pile", pile == 0),
        ("short-pile", pickup.short_pile == "refuse" and _is_short(rules, pile, top)),
        ("pile-blocked", top in pickup.blocked_by),
        ("pickup-before-opening", unopened and pickup.before_opening != "top_card_counts"),
        ("rank-on-table", rank_melded and pickup.rank_on_table != "allow"),
    )
    return Promise(given=True, then=refused_for(pile_fault(rules, pile, top, unopened, rank_melded), causes))


@PILE.theorem("guard", "R3.2 R7.5 R7.6")
def no_draw_takes_from_a_blocked_or_frozen_pile(rules: Rules, pile: int, top: CardClass, frozen: bool) -> Promise:
    """The top discard is drawn only where the sheet allows, from an open pile, and a refusal says what is wrong."""
    causes = (
        ("no-top-discard", not rules.draw.top_discard),
        ("empty-pile", pile == 0),
        ("pile-blocked", top in rules.pickup.blocked_by),
        ("pile-frozen", frozen),
    )
    return Promise(given=True, then=refused_for(top_discard_fault(rules, pile, top, frozen), causes))


@PILE.theorem("guard", "R7.2 R7.5 R7.6", "The top card is among the cards laid.")
def a_pickup_needs_one_of_the_sheets_ways(
    rules: Rules, top: AnyCard, laid: Meld, extends: bool, frozen: bool
) -> Promise:
    """The cards laid with the top card must take the pile in a way that the sheet names, and a refusal says why not."""
    ways, matching = rules.pickup.with_, _matching(top, laid)
    own_rank = top not in WILDS or laid.rank == WILD
    by_pair = "pair" in ways and matching >= 2 and own_rank
    by_wild = "natural_and_wild" in ways and 0 < matching < laid.size - 1
    some_way = by_pair or by_wild or ("extend" in ways and extends)
    causes = (
        ("pickup-needs", not (some_way and own_rank) and "any_meld" not in ways and "no_meld" not in ways),
        ("pile-frozen", frozen and not by_pair),
    )
    return Promise(given=matching >= 0, then=refused_for(pickup_fault(rules, top, laid, extends, frozen), causes))


@PILE.theorem("property", "R7.2 R7.6")
def more_cards_or_a_thaw_never_lose_the_pile(
    rules: Rules, top: AnyCard, laid: Meld, more: Meld, extends: bool, frozen: bool
) -> Promise:
    """Cards that take the pile would take it with more beside them, and would take it if it were not frozen."""
    return Promise(
        given=adds_to(laid, more) and pickup_fault(rules, top, laid, extends, frozen) is None,
        then=pickup_fault(rules, top, more, extends, frozen) is None
        and pickup_fault(rules, top, laid, extends, False) is None,
    )


@PILE.theorem("property", "R7.1 R7.4")
def a_longer_pile_is_no_harder_to_take(
    rules: Rules, pile: int, more: int, top: CardClass, unopened: bool, rank_melded: bool
) -> Promise:
    """A pile that can be taken could be with more cards under it, or after opening, and would bring no fewer."""
    return Promise(
        given=pile_fault(rules, pile, top, unopened, rank_melded) is None,
        then=pile_fault(rules, pile + more, top, unopened, rank_melded) is None
        and pile_fault(rules, pile, top, False, rank_melded) is None
        and cards_taken(rules, pile + more) >= cards_taken(rules, pile),
    )


@PILE.theorem("property", "R7.1")
def a_pickup_is_full_or_empties_the_pile(
    rules: Rules, pile: int, top: CardClass, unopened: bool, rank_melded: bool
) -> Promise:
    """An accepted pickup takes at least one card, and either the sheet's number or all of a shorter pile."""
    taken = cards_taken(rules, pile)
    return Promise(
        given=pile_fault(rules, pile, top, unopened, rank_melded) is None,
        then=1 <= taken <= pile and (taken == rules.pickup.cards or taken == pile < rules.pickup.cards),
    )


@PILE.theorem("property", "R3.2 R7.1")
def the_piles_options_apply_where_it_can_be_taken(rules: Rules) -> Promise:
    """The options about the pile are switched on just where a long pile with a king on top can be taken from,
    or the sheet has a way that needs no king.
    """
    with_the_best_cards = pickup_fault(rules, "K", Meld("K", 3, 1), True, False) is None
    with_the_best_cards = with_the_best_cards or "wild_pair" in rules.pickup.with_
    picked_up = with_the_best_cards and pile_fault(rules, NO_LIMIT, "K", False, False) is None
    drawn = top_discard_fault(rules, NO_LIMIT, "K", False) is None
    return Promise(given=True, then=picks_up(rules) == picked_up and takes_from_pile(rules) == (picked_up or drawn))


@PILE.theorem("guard", "R7.2 R7.6")
def the_pile_is_taken_with_no_meld_only_where_the_sheet_says(rules: Rules, frozen: bool) -> Promise:
    """A pickup that melds nothing needs that rule, and a pile that is not frozen."""
    causes = (("pickup-needs", "no_meld" not in rules.pickup.with_), ("pile-frozen", frozen))
    return Promise(given=True, then=refused_for(bare_pickup_fault(rules, frozen), causes))


@PILE.theorem("guard", "R7.2")
def a_pair_in_the_hand_helps_only_under_a_wild_card(
    rules: Rules, top: AnyCard, laid: Meld, extends: bool, frozen: bool, alike: int
) -> Promise:
    """Cards that stay in the hand take the pile just when they are a wild pair, and the sheet allows that."""
    shown = top in WILDS and alike > 1 and "wild_pair" in rules.pickup.with_
    without = pickup_fault(rules, top, laid, extends, frozen)
    return Promise(
        given=True, then=pickup_fault(rules, top, laid, extends, frozen, alike) == (None if shown else without)
    )


@PILE.theorem("property", "R7.1")
def the_stock_makes_up_just_what_the_pile_lacks(rules: Rules, pile: int, top: CardClass, stock: int) -> Promise:
    """A pickup that is topped up has the sheet's number of cards, or else the whole stock; no other takes from it."""
    full, topped_up = _said_to_be_taken(rules, top), cards_topped_up(rules, pile, top, stock)
    due = (
        min(full, pile + stock)
        if rules.pickup.short_pile == "top_up" and _is_short(rules, pile, top)
        else min(full, pile)
    )
    return Promise(
        given=pile > 0,
        then=cards_taken(rules, pile, top) + topped_up == due
        and 0 <= topped_up <= stock
        and can_be_short(rules) == (picks_up(rules) and _is_short(rules, 1, "4")),
    )


@PILE.theorem("guard", "R7.1 R7.2")
def the_card_claimed_is_among_those_taken(rules: Rules, depth: int, taken: int) -> Promise:
    """The card that must be melded is taken, and is the top one or else the deepest of those taken."""
    claims, lifted = rules.pickup.claims, cards_lifted(rules, depth, taken)
    due = depth == 1 if claims == "top" else depth == taken if claims == "deepest" else 0 < depth <= taken
    return Promise(
        given=taken > 0,
        then=may_claim(rules, depth, taken) == due and (not due or lifted == (taken if claims == "top" else depth)),
    )
