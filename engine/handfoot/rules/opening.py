"""Chapter 6: opening."""

from handfoot.cards import WILD, Meld
from handfoot.options import Rules
from handfoot.rules.books import is_book
from handfoot.rules.melds import lay_fault, meld_points

# A meld before and after one move. A new meld starts from no cards.
Growth = tuple[Meld, Meld]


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
