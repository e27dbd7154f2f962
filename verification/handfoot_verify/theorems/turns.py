"""Theorems about the pile and about going out."""

from typing import Annotated

from handfoot.cards import Meld
from handfoot.options import Rules
from handfoot.play.state import PARTNER, PERMISSION
from handfoot.rules.books import counts_as
from handfoot.rules.going_out import going_out_fault, last_card_fault, leave_fault
from handfoot.rules.pile import claim_fault
from handfoot.rules.turn import can_draw, cards_from_stock, may_pass, must_reshuffle
from handfoot_verify.theorems.books import FEW_SPECIALS
from handfoot_verify.theorems.claims import Promise, Topic

TURNS = Topic("Turns")
AT_MOST_TWELVE = "The side has at most twelve melds."

Partner = Annotated[str, PARTNER]
Permission = Annotated[str, PERMISSION]


@TURNS.theorem("R3.2 R3.7")
def a_turn_can_always_start(rules: Rules, stock: int) -> Promise:
    """Whatever is left of the stock, just one of these is open to a player: to draw, to rebuild it, or to pass."""
    wanted = cards_from_stock(rules, False)
    ways = (can_draw(rules, stock, wanted), must_reshuffle(rules, stock, wanted), may_pass(rules, stock))
    return Promise(given=stock >= 0, then=sum(1 for way in ways if way) == 1)


@TURNS.theorem("R7.2 R7.6")
def only_a_pair_takes_a_frozen_pile(rules: Rules, matching: int, wilds: int, extends: bool) -> Promise:
    """Nobody takes a frozen pile without two cards that match its top card."""
    return Promise(given=claim_fault(rules, matching, wilds, extends, frozen=True) is None, then=matching >= 2)


@TURNS.theorem("R5.1 R10.1 R10.2", AT_MOST_TWELVE, FEW_SPECIALS, melds=(12,))
def going_out_implies_the_books(
    rules: Rules, table: tuple[Meld, ...], partner: Partner, just_taken: bool, permission: Permission, discarded: bool
) -> Promise:
    """A side that goes out has at least the books asked for, of each kind."""
    return Promise(
        given=going_out_fault(rules, table, partner, just_taken, permission, discarded) is None,
        then=all(
            sum(1 for meld in table if counts_as(rules, meld) == kind) >= needed
            for kind, needed in rules.going_out.books.items()
        ),
    )


@TURNS.theorem("R10.5", "The player has a partner, and the sheet lets partners ask.")
def a_no_stops_going_out(rules: Rules, partner: Partner, just_taken: bool) -> Promise:
    """A player whose partner has said no does not go out in that turn."""
    return Promise(
        given=rules.seating.side_size > 1 and rules.going_out.permission != "none",
        then=leave_fault(rules, partner, just_taken, "no") is not None,
    )


@TURNS.theorem("R10.3")
def some_last_card_goes_out(rules: Rules) -> Promise:
    """The last card may be discarded or may be melded: no sheet forbids both."""
    return Promise(
        given=True,
        then=last_card_fault(rules, discarded=True) is None or last_card_fault(rules, discarded=False) is None,
    )
