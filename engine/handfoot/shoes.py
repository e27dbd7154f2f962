"""Shoes stacked so that a deal turns up the cards that a question is about."""

from handfoot.cards import Cards
from handfoot.errors import BadInput
from handfoot.options import Rules
from handfoot.play.arrange import left_in_shoe, plain_first


def stacked_shoe(rules: Rules, hand: Cards = (), turned: Cards = (), stock: Cards = (), under: int = 0) -> Cards:
    """Seat 0's first cards, those turned up and the top of the stock, with plain cards in between.

    `under` plain cards are turned up before those named.
    """
    rest = plain_first(left_in_shoe(rules, hand + turned + stock))
    before = rules.seating.players * sum(rules.setup.packets) - len(hand) + under
    after = before + max(0, rules.setup.upcards - under - len(turned))
    return hand + rest[:before] + turned + rest[before:after] + stock + rest[after:]


def shoe_turning_up(rules: Rules, hand: Cards, upcard: Cards) -> Cards:
    """`upcard`, if there is one, is the card that would start as the top of the pile."""
    if len(hand) > rules.setup.packets[0]:
        raise BadInput(f"That is {len(hand)} cards, and a hand is dealt only {rules.setup.packets[0]}.")
    if len(upcard) > 1:
        raise BadInput(f"The upcard is one card, not {len(upcard)}.")
    return stacked_shoe(rules, hand, upcard, under=max(0, rules.setup.upcards - 1))
