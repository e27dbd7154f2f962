"""Chapter 6: opening."""

from dataclasses import dataclass

from handfoot.cards import WILD, Meld
from handfoot.facts import EVERY_OPENING, OpeningFacts
from handfoot.kinds import Choice, Flag, Points, Threshold
from handfoot.rules import Rules, scores_the_table
from handfoot.rules.books import is_book, is_clean, is_dirty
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
    waived: bool = option(
        "R6.1", 0, "No minimum for a whole hand", "Is the minimum waived if you lay your whole hand at once?", Flag(),
        default=False, loosest=True, later=True)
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
        default=0, only_if=scores_the_table)


REFUSALS = (
    Reason("short-opening", "R6.1", "These melds count {counted} points toward opening, and you need {needed}.{note}"),
    Reason("opening-condition", "R6.1", "That opening breaks a house rule: {condition}."),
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


def is_waived(rules: Rules, whole_hand: bool) -> bool:
    """R6.1: the whole hand is every card held, or all but one to discard."""
    return whole_hand and rules.opening.waived


def opening_facts(rules: Rules, laid: tuple[Growth, ...]) -> OpeningFacts:
    """R6.1."""
    best = 0
    for before, after in laid:
        best = max(best, points_toward_opening(rules, before, after))
    return OpeningFacts(
        melds=len(laid),
        clean_melds=sum(1 for _, meld in laid if is_clean(meld)),
        dirty_melds=sum(1 for _, meld in laid if is_dirty(meld)),
        books=sum(1 for _, meld in laid if is_book(rules, meld)),
        cards=sum(after.size - before.size for before, after in laid),
        wilds=sum(after.wilds - before.wilds for before, after in laid),
        points=opening_points(rules, laid),
        best_meld=best,
        minimum=points_needed(rules),
        round=rules.round,
    )


def suits_as_opening(rules: Rules, laid: tuple[Growth, ...]) -> bool:
    """R6.1: the sheet's own conditions, which are never waived."""
    return all(each.holds(opening_facts(rules, laid)) for each in rules.conditions if each.key == EVERY_OPENING)


def opening_fault(rules: Rules, laid: tuple[Growth, ...], whole_hand: bool = False) -> str | None:
    """R6.1: an opening is judged whole."""
    for before, after in laid:
        fault = lay_fault(rules, before, after)
        if fault is not None:
            return fault
    if opening_points(rules, laid) < points_needed(rules) and not is_waived(rules, whole_hand):
        return "short-opening"
    return None if suits_as_opening(rules, laid) else "opening-condition"


def short_opening_cost(rules: Rules, times: int) -> int:
    """R6.4."""
    return times * rules.opening.short_penalty if scores_the_table(rules) else 0
