"""Chapter 7: the pile. `top` is the top card's class, such as `9` or `wild`: see `cards.CLASS_OF`."""

from dataclasses import dataclass

from handfoot.cards import JOKER, TWO, WILD, WILDS, Card, Meld, rank_of
from handfoot.facts import PickupFacts
from handfoot.kinds import ALLOWED, NO_LIMIT, SPECIAL_CARDS, Choice, Flag, Members, Number
from handfoot.rules import Rules
from handfoot.rules.declare import Reason, option

WAYS = {
    "pair": "a pair that matches the top card",
    "natural_and_wild": "one matching card and a wild card",
    "extend": "a meld on the table that takes the top card",
    "any_meld": "any meld that uses the top card",
    "wild_pair": "two like wild cards, for the same on top",
    "no_meld": "nothing at all",
}
NUMBERS = {str(number): number for number in range(4, 11)}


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
    by_rank: bool = option(
        "R7.1", 0, "A number card takes its number", "Does a number card on top take only as many as its number?",
        Flag(), default=False, only_if=lambda rules: picks_up(rules) and rules.pickup.cards > 4, later=True)
    short_pile: str = option(
        "R7.1", 3, "Taking a shorter pile", "May you take the pile when it has fewer cards than that?",
        Choice(**ALLOWED.choices, top_up="allowed, and the stock makes up the rest"), default="allow",
        only_if=lambda rules: can_be_short(rules), later_words=("top_up",))
    with_: frozenset[str] = option(
        "R7.2", 7, "What takes the pile", "What do you need in order to take the pile?",
        Members(WAYS, "nothing takes it"), default=["pair"], only_if=lambda rules: rules.pickup.cards,
        later_words=("any_meld", "wild_pair", "no_meld"))
    claims: str = option(
        "R7.2", 0, "The card that is melded", "Which card from the pile must you meld at once?",
        Choice(top="the top card", deepest="the deepest card taken", any="any card, taking those above it"),
        default="top", only_if=lambda rules: picks_up(rules) and rules.pickup.cards > 1, later=True)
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
    Reason("short-pile", "R7.1", "The pile cannot be taken until it has {cards}."),
    Reason("top-card-not-melded", "R7.2", "The first meld of a pickup must include the top card, {card}."),
    Reason("claim-not-melded", "R7.2", "The first meld of a pickup must include {pickup.claims}."),
    Reason("buried-card", "R7.2",
           "A pickup may meld only the top card and cards that you already hold. Missing: {cards}."),
    Reason("pickup-needs", "R7.2", "To take the pile you need {pickup.with}."),
    Reason("pickup-condition", "R7.2", "That pickup breaks a house rule: {condition}."),
    Reason("rank-on-table", "R7.3", "You cannot take the pile for a rank that your side has already melded."),
    Reason("pickup-before-opening", "R7.4", "You cannot take the pile until you have opened."),
    Reason("pile-blocked", "R7.5", "Nobody can take from the pile while {card} is on top."),
    Reason("pile-frozen", "R7.6", "The pile is frozen, so it can be taken only with a pair that matches the top card."),
)
# fmt: on


def full_pickup(rules: Rules, top: str) -> int:
    """R7.1: how many cards, from a pile that is long enough."""
    if top in NUMBERS and rules.pickup.by_rank:
        return min(NUMBERS[top], rules.pickup.cards)
    return rules.pickup.cards


def cards_taken(rules: Rules, pile: int, top: str = "K") -> int:
    """R7.1: at most, where the player chooses how deep to go. A king stands for any `top` that takes the most."""
    return min(full_pickup(rules, top), pile)


def cards_short(rules: Rules, pile: int, top: str) -> int:
    """R7.1: no pile is short for a player who takes it all, or who chooses how deep to go."""
    full = full_pickup(rules, top)
    return full - pile if pile < full < NO_LIMIT and rules.pickup.claims != "any" else 0


def can_be_short(rules: Rules) -> bool:
    """R7.1: tried on a lone 4, as a number card can want more even where any other takes the whole pile."""
    return picks_up(rules) and cards_short(rules, 1, "4") > 0


def cards_topped_up(rules: Rules, pile: int, top: str, stock: int) -> int:
    """R7.1: from the stock, as far as it goes."""
    short = cards_short(rules, pile, top)
    return min(short, stock) if short > 0 and rules.pickup.short_pile == "top_up" else 0


def may_claim(rules: Rules, depth: int, taken: int) -> bool:
    """R7.2: the card so far down, from 1 at the top, as the one to meld."""
    if rules.pickup.claims == "any":
        return 1 <= depth <= taken
    return depth == (1 if rules.pickup.claims == "top" else taken)


def cards_lifted(rules: Rules, depth: int, taken: int) -> int:
    """R7.1, R7.2: for a claim on the card so far down."""
    return depth if rules.pickup.claims == "any" else taken


def pile_fault(rules: Rules, pile: int, top: str, unopened: bool, rank_melded: bool) -> str | None:
    """R7.1, R7.3, R7.4, R7.5: whether the pile can be had at all, whatever the player holds."""
    if rules.pickup.cards == 0:
        return "no-pickups"
    if pile == 0:
        return "empty-pile"
    if cards_short(rules, pile, top) > 0 and rules.pickup.short_pile == "refuse":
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


def bare_pickup_fault(rules: Rules, frozen: bool) -> str | None:
    """R7.2, R7.6: taking the pile with no meld."""
    if "no_meld" not in rules.pickup.with_:
        return "pickup-needs"
    return "pile-frozen" if frozen else None


def pickup_fault(rules: Rules, card: Card, laid: Meld, extends: bool, frozen: bool, alike: int = 0) -> str | None:
    """R7.2, R7.5: a pickup's first cards, with the pile's `card` among them. A wild card is a rank of its own.

    The player holds so many cards `alike`, which for a wild pair need only be shown.
    """
    if card in WILDS and alike >= 2 and "wild_pair" in rules.pickup.with_:
        return None
    if card in WILDS and laid.rank != WILD:
        return claim_fault(rules, 0, 0, False, frozen)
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
    anyhow = "any_meld" in rules.pickup.with_ or "no_meld" in rules.pickup.with_
    if not (with_wild or ("extend" in rules.pickup.with_ and extends) or anyhow):
        return "pickup-needs"
    return "pile-frozen" if frozen else None


def pickup_facts(
    rules: Rules, card: Card, top: Card, before: Meld, after: Meld, held: int, pile: int, opened: bool, in_foot: bool
) -> PickupFacts:
    """R7.2: the `card` claimed goes to a meld, with any held cards that are laid with it."""
    naturals, wilds = after.naturals - before.naturals, after.wilds - before.wilds
    alike = after.twos - before.twos if card == TWO else after.jokers - before.jokers if card == JOKER else naturals
    return PickupFacts(
        rank=rank_of(card),
        top=top,
        matching=max(0, alike - 1),
        wilds=wilds - alike if card in WILDS else wilds,
        size_before=before.size,
        size=after.size,
        held=held,
        pile=pile,
        opened=opened,
        in_foot=in_foot,
        round=rules.round,
    )


def freezes(rules: Rules, card_class: str) -> bool:
    """R7.6."""
    return card_class in rules.pickup.frozen_by


def is_frozen(rules: Rules, top: str, frozen_earlier: bool) -> bool:
    """R7.6: by a card, and so for everyone."""
    return frozen_earlier if rules.pickup.freeze_lasts == "until_taken" else freezes(rules, top)


def frozen_for(rules: Rules, frozen: bool, unopened: bool) -> bool:
    """R7.6: for this player."""
    return frozen or (unopened and "unopened" in rules.pickup.frozen_by)
