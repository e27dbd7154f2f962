"""Theorems about opening, and the model of how an opening is laid from a hand."""

from collections.abc import Mapping
from typing import Annotated

from handfoot.cards import CARDS, JOKER, NATURALS, RED_THREE, TWO, WILD, Card, Meld, card_of
from handfoot.facts import EVERY_OPENING
from handfoot.options import Rules
from handfoot.rules.books import is_book
from handfoot.rules.foot import cards_to_keep, packet_is_due
from handfoot.rules.melds import adds_to, is_meld, lay_fault, may_start_meld, shape_fault
from handfoot.rules.opening import (
    Growth,
    must_open,
    opening_facts,
    opening_fault,
    opening_points,
    points_needed,
    points_toward_opening,
    suits_as_opening,
)
from handfoot.rules.threes import melds_freely
from handfoot_verify.theorems.claims import Promise, Topic, refused_for
from handfoot_verify.theorems.hypotheses import (
    foot_follows_hand,
    free_discards,
    no_opening_condition,
    points_alone_open,
)

OPENING = Topic("Opening")
UP_TO_FOUR, AT_MOST_FOUR = (1, 2, 3, 4), "The opening has at most four melds."
FIRST_HAND = "The player is in the first hand, and the side has no melds."

Hand = Mapping[Card, int]
OtherMinimum = Annotated[Rules, "opening.minimum", "opening.must_exceed"]


def face_value(rules: Rules, before: Meld, after: Meld) -> int:
    """What the cards laid are worth, one by one."""
    wilds = (after.twos - before.twos) * rules.values[TWO] + (after.jokers - before.jokers) * rules.values[JOKER]
    return (
        wilds if after.rank == WILD else wilds + (after.naturals - before.naturals) * rules.values[card_of(after.rank)]
    )


def reaches_minimum(rules: Rules, points: int) -> bool:
    return points > rules.opening.minimum or (points == rules.opening.minimum and not rules.opening.must_exceed)


# The model: new melds laid on an empty table. A meld of no cards stands for no meld.


def can_be_laid(rules: Rules, melds: tuple[Meld, ...]) -> bool:
    return all(meld.size == 0 or (is_meld(rules, meld) and _fits(rules, meld, melds)) for meld in melds)


def _fits(rules: Rules, meld: Meld, melds: tuple[Meld, ...]) -> bool:
    """Books go down first, so a rank can have a second meld if the sheet allows one after the rest."""
    of_rank = sum(1 for other in melds if other.size > 0 and other.rank == meld.rank)
    books = sum(1 for other in melds if other.rank == meld.rank and is_book(rules, other))
    may_start = may_start_meld(rules, of_rank > 1, of_rank - books > 1, meld.rank)
    return may_start and melds_freely(rules, meld.rank)


def points_of(rules: Rules, melds: tuple[Meld, ...]) -> int:
    return opening_points(rules, tuple((Meld(meld.rank), meld) for meld in melds))


def cards_in(melds: tuple[Meld, ...]) -> int:
    return sum(meld.size for meld in melds)


def is_opening(rules: Rules, melds: tuple[Meld, ...]) -> bool:
    return cards_in(melds) > 0 and can_be_laid(rules, melds) and points_of(rules, melds) >= points_needed(rules)


def copies_in(melds: tuple[Meld, ...], card: Card) -> int:
    if card in (TWO, JOKER):
        return sum(meld.twos if card == TWO else meld.jokers for meld in melds)
    return sum(meld.naturals for meld in melds if card_of(meld.rank) == card)


def opens_with(rules: Rules, hand: Hand, melds: tuple[Meld, ...]) -> bool:
    """The referee accepts this opening from this first hand."""
    left = sum(hand[card] for card in CARDS) - cards_in(melds)
    can_finish = packet_is_due(rules, left, False) or left >= cards_to_keep(rules, False)
    return is_opening(rules, melds) and all(copies_in(melds, card) <= hand[card] for card in CARDS) and can_finish


def opens_by_pickup(rules: Rules, hand: Hand, top: Card, melds: tuple[Meld, ...]) -> bool:
    """What the referee asks of a pickup's melds. They are judged before any buried card moves."""
    held = all(copies_in(melds, card) <= hand[card] + (1 if card == top else 0) for card in CARDS)
    return is_opening(rules, melds) and held and copies_in(melds, top) > 0


@OPENING.theorem("guard", "R4.1 R6.1", AT_MOST_FOUR, melds=UP_TO_FOUR)
def openings_are_made_of_legal_melds(rules: Rules, laid: tuple[Growth, ...]) -> Promise:
    """Each new meld in an accepted opening is legal by itself, and each meld that it adds to keeps a legal shape."""
    return Promise(
        given=all(adds_to(before, after) for before, after in laid) and opening_fault(rules, laid) is None,
        then=all(
            is_meld(rules, after) if before.size == 0 else shape_fault(rules, after) is None for before, after in laid
        ),
    )


@OPENING.theorem("guard", "R6.1", "The lays meet any condition on openings.", AT_MOST_FOUR, melds=UP_TO_FOUR)
def openings_reach_the_minimum(rules: Rules, laid: tuple[Growth, ...]) -> Promise:
    """Legal lays are accepted as an opening just when, all told, they count enough for the minimum, or are a
    whole hand for which it is waived.
    """
    points = sum(points_toward_opening(rules, before, after) for before, after in laid)
    return Promise(
        given=all(adds_to(before, after) and lay_fault(rules, before, after) is None for before, after in laid)
        and suits_as_opening(rules, laid),
        then=opening_fault(rules, laid) == (None if reaches_minimum(rules, points) else "short-opening")
        and opening_fault(rules, laid, True) == (None if rules.opening.waived else opening_fault(rules, laid)),
    )


@OPENING.theorem("guard", "R6.1", "The opening is two legal lays.")
def no_hand_is_excused_a_condition_on_opening(rules: Rules, laid: tuple[Growth, Growth], whole_hand: bool) -> Promise:
    """An opening that breaks a house condition is refused, even where its minimum is waived, and a refusal says
    whether that or the minimum is at fault.
    """
    facts, excused = opening_facts(rules, laid), whole_hand and rules.opening.waived
    causes = (
        ("short-opening", not excused and not reaches_minimum(rules, facts.points)),
        ("opening-condition", any(not each.holds(facts) for each in rules.conditions if each.key == EVERY_OPENING)),
    )
    return Promise(
        given=all(adds_to(before, after) and lay_fault(rules, before, after) is None for before, after in laid),
        then=refused_for(opening_fault(rules, laid, whole_hand), causes),
    )


@OPENING.theorem("guard", "R1.4 R6.3")
def bonuses_never_help_to_open(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Cards laid count toward an opening at face value or not at all, even where they make a book."""
    return Promise(
        given=adds_to(before, after),
        then=points_toward_opening(rules, before, after) in (face_value(rules, before, after), 0),
    )


@OPENING.theorem("guard", "R6.3 R8.1")
def red_threes_never_help_to_open(rules: Rules, count: int, wilds: int, meld: Meld) -> Promise:
    """Red 3s count nothing toward an opening, and an opening that has them as a meld is refused."""
    none, threes, other = Meld(RED_THREE), Meld(RED_THREE, count), (Meld(meld.rank), meld)
    return Promise(
        given=count > 0,
        then=points_toward_opening(rules, none, threes) == 0
        and opening_fault(rules, (other, (none, threes.plus(twos=wilds)))) is not None,
    )


@OPENING.theorem("model", "R6.1 R7.2 R7.4", points_alone_open, FIRST_HAND, AT_MOST_FOUR, melds=(4,))
def buried_cards_never_help_to_open(
    rules: Rules, hand: Hand, top: Annotated[str, NATURALS], melds: tuple[Meld, ...]
) -> Promise:
    """A pickup opens only if the top card and cards already held reach the minimum by their own face value."""
    worth = sum(face_value(rules, Meld(meld.rank), meld) for meld in melds)
    from_the_pile = sum(max(0, copies_in(melds, card) - hand[card]) for card in CARDS if card != top)
    return Promise(
        given=opens_by_pickup(rules, hand, top, melds),
        then=reaches_minimum(rules, worth) and from_the_pile == 0 and copies_in(melds, top) <= hand[top] + 1,
    )


@OPENING.theorem(
    "model", "R3.6 R6.1", free_discards, foot_follows_hand, points_alone_open, FIRST_HAND, AT_MOST_FOUR, melds=(4,)
)
def more_cards_never_stop_an_opening(rules: Rules, smaller: Hand, larger: Hand, melds: tuple[Meld, ...]) -> Promise:
    """Whatever opens from a hand also opens from any hand that holds those cards and more."""
    return Promise(
        given=opens_with(rules, smaller, melds) and all(smaller[card] <= larger[card] for card in CARDS),
        then=opens_with(rules, larger, melds),
    )


@OPENING.theorem("guard", "R6.3")
def cards_count_to_open_unless_left_out(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Cards laid count toward an opening at face value, but for a wild meld or a book that the sheet leaves out."""
    wilds_left_out = after.rank == WILD and not rules.opening.wild_melds_count
    book_left_out = after.size >= rules.books.size and not rules.opening.book_cards_count
    counted = 0 if wilds_left_out or book_left_out else face_value(rules, before, after)
    return Promise(given=adds_to(before, after), then=opening_points(rules, ((before, after),)) == counted)


@OPENING.theorem("property", "R6.1", no_opening_condition, AT_MOST_FOUR, melds=UP_TO_FOUR)
def a_lower_minimum_refuses_no_more_openings(rules: Rules, lower: OtherMinimum, laid: tuple[Growth, ...]) -> Promise:
    """An accepted opening is accepted under any lower minimum, even one that must be beaten."""
    return Promise(
        given=lower.opening.minimum < rules.opening.minimum and opening_fault(rules, laid) is None,
        then=opening_fault(lower, laid) is None,
    )


@OPENING.theorem("guard", "R6.2", "A player who has opened is on a side that has.")
def a_partners_opening_serves_unless_each_must_open(rules: Rules, side_opened: bool, opened: bool) -> Promise:
    """The minimum binds a player until the side has opened or, where each must open, until that player has."""
    excused = opened or (side_opened and rules.opening.applies_to == "side")
    return Promise(given=side_opened or not opened, then=must_open(rules, side_opened, opened) != excused)
