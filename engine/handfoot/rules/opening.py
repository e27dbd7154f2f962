"""Chapter 6: opening."""

from dataclasses import dataclass

from handfoot.cards import WILD, Meld
from handfoot.kinds import Choice, Flag, Points, Threshold
from handfoot.rules import Rules
from handfoot.rules.books import is_book
from handfoot.rules.declare import Reason, option
from handfoot.rules.going_out import has_partners
from handfoot.rules.melds import lay_fault, meld_points

# A meld before and after one move. A new meld starts from no cards.
Growth = tuple[Meld, Meld]


# fmt: off
@dataclass(frozen=True, slots=True)
class Opening:
    minimum: int = option(
        "R6.1", 10, "Opening minimum", "How many points must a side's first melds be worth?", Threshold(0, zero="none"),
        default={"by_round": [50, 90, 120, 150]}, by_score=True, samples=[60, 90, 30, 0, 150, 300, 600], loosest=0)
    must_exceed: bool = option(
        "R6.1", 1, "Must beat the minimum", "Must an opening be worth more than the minimum?", Flag(), default=False,
        loosest=False)
    applies_to: str = option(
        "R6.2", 3, "Who must open", "Who has to reach the minimum?",
        Choice(side="each side, once", player="every player"), default="side", only_if=has_partners)
    wild_melds_count: bool = option(
        "R6.3", 2, "Wild melds count to open", "Does a meld of wild cards count toward the minimum?", Flag(),
        default=True, only_if=lambda rules: rules.melds.wild_melds, loosest=True)
    book_cards_count: bool = option(
        "R6.3", 1, "A book's cards count to open", "Do the cards of a whole book count toward the minimum?", Flag(),
        default=True, loosest=True)
    short_penalty: int = option(
        "R6.4", 1, "Penalty for a short opening", "What does it cost to lay down too few points?", Points(zero="none"),
        default=0)


REFUSALS = (
    Reason("short-opening", "R6.1", "These melds count {counted} points toward opening, and you need {needed}.{note}"),
)
# fmt: on


def must_open(rules: Rules, side_opened: bool, player_opened: bool) -> bool:
    """R6.2: whether this player's next melds face the minimum."""
    return not (player_opened if rules.opening.applies_to == "player" else side_opened)


def points_needed(rules: Rules) -> int:
    """R6.1."""
    return rules.opening.minimum + (1 if rules.opening.must_exceed else 0)


def points_toward_opening(rules: Rules, before: Meld, after: Meld) -> int:
    """R6.3: only the values of the cards just laid, and never a bonus."""
    if after.rank == WILD and not rules.opening.wild_melds_count:
        return 0
    if is_book(rules, after) and not rules.opening.book_cards_count:
        return 0
    return meld_points(rules, after) - meld_points(rules, before)


def opening_points(rules: Rules, laid: tuple[Growth, ...]) -> int:
    """R6.1: several melds may make up the minimum together."""
    return sum(points_toward_opening(rules, before, after) for before, after in laid)


def opening_fault(rules: Rules, laid: tuple[Growth, ...]) -> str | None:
    """R6.1: an opening is judged whole."""
    for before, after in laid:
        fault = lay_fault(rules, before, after)
        if fault is not None:
            return fault
    return "short-opening" if opening_points(rules, laid) < points_needed(rules) else None


def short_opening_cost(rules: Rules, times: int) -> int:
    """R6.4."""
    return times * rules.opening.short_penalty
