"""Chapter 9: the foot."""

from dataclasses import dataclass

from handfoot.kinds import Choice
from handfoot.rules import Rules
from handfoot.rules.declare import Reason, option


# fmt: off
@dataclass(frozen=True, slots=True)
class Foot:
    taken: str = option(
        "R9.1", 0, "The foot is taken", "When do you take your foot?",
        Choice(hand_empty="when the hand is empty", first_book="when you complete a book"), default="hand_empty")
    after_melding: str = option(
        "R9.2", 4, "After melding into the foot", "If you meld your way to the foot, when do you play it?",
        Choice(same_turn="play on at once", next_turn="wait for your next turn"), default="same_turn")


REFUSALS = (
    Reason("foot-needs-book", "R9.1", "Until a book earns you your foot, keep one card to discard and one to hold."),
)
# fmt: on


def packet_is_due(rules: Rules, cards_held: int, book_made: bool) -> bool:
    """R9.1, R9.3: for a player who still has a packet face down."""
    return book_made if rules.foot.taken == "first_book" else cards_held == 0


def plays_on(rules: Rules) -> bool:
    """R9.2: with a packet that was earned by melding."""
    return rules.foot.after_melding == "same_turn"


def may_run_out(rules: Rules, in_foot: bool) -> bool:
    """R9.1, R10.7: whether the last card held may go without the player going out."""
    return rules.going_out.without_books == "float" or (not in_foot and rules.foot.taken == "hand_empty")


def cards_to_keep(rules: Rules, in_foot: bool) -> int:
    """R3.6, R10.7: the fewest cards from which a discard ends the turn, short of going out."""
    return 1 if may_run_out(rules, in_foot) else 2
