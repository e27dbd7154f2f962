"""Chapter 7: the pile. `top` is the top card's class, such as `9` or `wild`: see `cards.CLASS_OF`."""

from dataclasses import dataclass

from handfoot.cards import JOKER, TWO, WILD, WILDS, Card, Meld
from handfoot.kinds import ALLOWED, NO_LIMIT, SPECIAL_CARDS, Choice, Members, Number
from handfoot.rules import Rules
from handfoot.rules.declare import Reason, option

WAYS = {
    "pair": "a pair that matches the top card",
    "natural_and_wild": "one matching card and a wild card",
    "extend": "a meld on the table that takes the top card",
}


def picks_up(rules: Rules) -> bool:
    """R7.1, R7.2."""
    return rules.pickup.cards > 0 and any(way in rules.pickup.with_ for way in WAYS)


def takes_from_pile(rules: Rules) -> bool:
    """R3.2, R7.1: by a pickup, or as one card of a draw."""
    return picks_up(rules) or rules.draw.top_discard


# fmt: off
@dataclass(frozen=True, slots=True)
class Pickup:
    cards: int = option(
        "R7.1", 9, "Cards picked up", "How many cards do you take from the pile?",
        Number(0, 100, "card", unlimited="all", zero="no pickups"), default=7, samples=["all", 3, 1, 0],
        only_if=lambda rules: rules.pickup.with_)
    short_pile: str = option(
        "R7.1", 3, "Taking a shorter pile", "May you take the pile when it has fewer cards than that?", ALLOWED,
        default="allow", only_if=lambda rules: picks_up(rules) and 1 < rules.pickup.cards <= 100)
    with_: frozenset[str] = option(
        "R7.2", 7, "What takes the pile", "What do you need in order to take the pile?",
        Members(WAYS, "nothing takes it"), default=["pair"], only_if=lambda rules: rules.pickup.cards)
    rank_on_table: str = option(
        "R7.3", 2, "Taking a rank already melded", "May you take the pile for a rank that your side has melded?",
        ALLOWED, default="allow", only_if=picks_up)
    before_opening: str = option(
        "R7.4", 5, "Taking the pile to open", "May you take the pile before your side has opened?",
        Choice(top_card_counts="allowed, and the top card counts toward the minimum", refuse="not allowed"),
        default="top_card_counts", only_if=picks_up)
    blocked_by: frozenset[str] = option(
        "R7.5", 5, "What blocks the pile", "Which cards on top stop anyone from taking the pile?",
        Members(SPECIAL_CARDS, "nothing"), default=["wild", "red_three", "black_three"], only_if=takes_from_pile)
    frozen_by: frozenset[str] = option(
        "R7.6", 3, "What freezes the pile", "What freezes the pile, so that only a pair takes it?",
        Members(SPECIAL_CARDS | {"unopened": "not having opened"}, "nothing"), default=[],
        only_if=lambda rules: (picks_up(rules) and rules.pickup.with_ - {"pair"}) or rules.draw.top_discard)
    freeze_lasts: str = option(
        "R7.6", 3, "How long a freeze lasts", "How long does the pile stay frozen?",
        Choice(until_taken="until the pile is taken", while_on_top="while that card is on top"), default="until_taken",
        only_if=lambda rules: takes_from_pile(rules) and rules.pickup.frozen_by - {"unopened"})


REFUSALS = (
    Reason("no-pickups", "R7.1", "The pile is never picked up under these rules."),
    Reason("empty-pile", "R7.1", "The pile is empty."),
    Reason("short-pile", "R7.1", "The pile cannot be taken until it has {pickup.cards}."),
    Reason("top-card-not-melded", "R7.2", "The first meld of a pickup must include the top card, {card}."),
    Reason("buried-card", "R7.2",
           "A pickup may meld only the top card and cards that you already hold. Missing: {cards}."),
    Reason("pickup-needs", "R7.2", "To take the pile you need {pickup.with}."),
    Reason("rank-on-table", "R7.3", "You cannot take the pile for a rank that your side has already melded."),
    Reason("pickup-before-opening", "R7.4", "You cannot take the pile until you have opened."),
    Reason("pile-blocked", "R7.5", "Nobody can take from the pile while {card} is on top."),
    Reason("pile-frozen", "R7.6", "The pile is frozen, so it can be taken only with a pair that matches the top card."),
)
# fmt: on


def cards_taken(rules: Rules, pile: int) -> int:
    """R7.1."""
    return min(rules.pickup.cards, pile)


def pile_fault(rules: Rules, pile: int, top: str, unopened: bool, rank_melded: bool) -> str | None:
    """R7.1, R7.3, R7.4, R7.5: whether the pile can be had at all, whatever the player holds."""
    if rules.pickup.cards == 0:
        return "no-pickups"
    if pile == 0:
        return "empty-pile"
    if pile < rules.pickup.cards < NO_LIMIT and rules.pickup.short_pile == "refuse":
        return "short-pile"
    if top in rules.pickup.blocked_by:
        return "pile-blocked"
    if unopened and rules.pickup.before_opening == "refuse":
        return "pickup-before-opening"
    if rank_melded and rules.pickup.rank_on_table == "refuse":
        return "rank-on-table"
    return None


def top_discard_fault(rules: Rules, pile: int, top: str, frozen: bool) -> str | None:
    """R3.2, R7.5, R7.6: taking the top discard as one card of a draw."""
    if not rules.draw.top_discard:
        return "no-top-discard"
    if pile == 0:
        return "empty-pile"
    if top in rules.pickup.blocked_by:
        return "pile-blocked"
    return "pile-frozen" if frozen else None


def pickup_fault(rules: Rules, card: Card, laid: Meld, extends: bool, frozen: bool) -> str | None:
    """R7.2, R7.5: a pickup's first cards, with the top `card` among them. A wild card is a rank of its own."""
    if card in WILDS and laid.rank != WILD:
        return "pickup-needs"
    if card == TWO:
        return claim_fault(rules, laid.twos - 1, laid.jokers, extends, frozen)
    if card == JOKER:
        return claim_fault(rules, laid.jokers - 1, laid.twos, extends, frozen)
    return claim_fault(rules, laid.naturals - 1, laid.wilds, extends, frozen)


def claim_fault(rules: Rules, matching: int, wilds: int, extends: bool, frozen: bool) -> str | None:
    """R7.2, R7.6: the held cards that go down with the top card, and whether they join a meld."""
    if "pair" in rules.pickup.with_ and matching >= 2:
        return None
    with_wild = "natural_and_wild" in rules.pickup.with_ and matching >= 1 and wilds >= 1
    if not (with_wild or ("extend" in rules.pickup.with_ and extends)):
        return "pickup-needs"
    return "pile-frozen" if frozen else None


def freezes(rules: Rules, card_class: str) -> bool:
    """R7.6."""
    return card_class in rules.pickup.frozen_by


def is_frozen(rules: Rules, top: str, frozen_earlier: bool) -> bool:
    """R7.6: by a card, and so for everyone."""
    return frozen_earlier if rules.pickup.freeze_lasts == "until_taken" else freezes(rules, top)


def frozen_for(rules: Rules, frozen: bool, unopened: bool) -> bool:
    """R7.6: for this player."""
    return frozen or (unopened and "unopened" in rules.pickup.frozen_by)
