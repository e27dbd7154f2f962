"""Chapter 3: drawing and discarding."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, CARDS, CLASS_OF, NATURALS, RED_THREE, WILDS, Card, rank_of
from handfoot.facts import DiscardFacts
from handfoot.kinds import ANY_CARDS, NO_LIMIT, Choice, Flag, Members, Number
from handfoot.rules import Rules
from handfoot.rules.declare import Reason, option
from handfoot.rules.threes import laid_at_once, meld_rank


# fmt: off
@dataclass(frozen=True, slots=True)
class Draw:
    cards: int = option(
        "R3.2", 8, "Cards drawn", "How many cards do you draw from the stock?", Number(1, 20, "card"), default=2,
        samples=[3, 1, 4])
    top_discard: bool = option(
        "R3.2", 1, "Top discard as a drawn card", "May one of the cards you draw be the top discard?", Flag(),
        default=False, loosest=True)
    top_discard_melded: bool = option(
        "R3.2", 0, "That card must be melded", "Must a top discard that is drawn be melded at once?", Flag(),
        default=False, only_if=lambda rules: rules.draw.top_discard, loosest=False, later=True)
    short_stock: str = option(
        "R3.7", 7, "When the stock runs short", "What happens when the stock is too short for a draw?",
        Choice(end_round="the round ends", draw_rest="draw what is left, then the round ends",
               reshuffle="the pile is shuffled into a new stock", add_deck="a fresh deck is added"),
        default="end_round", loosest="reshuffle", later_words=("add_deck",))
    reshuffle_keep: int = option(
        "R3.7", 2, "Left in the pile at a reshuffle", "How many cards stay in the pile when it is reshuffled?",
        Number(0, 100, "card", zero="none"), default=1, only_if=lambda rules: rules.draw.short_stock == "reshuffle",
        samples=[0, 2, 5])
    reshuffle_early: bool = option(
        "R3.7", 0, "Reshuffled as the stock empties", "Is the pile reshuffled as soon as the stock is empty?", Flag(),
        default=False, only_if=lambda rules: rules.draw.short_stock == "reshuffle", later=True)
    refills: int = option(
        "R3.7", 0, "New stocks in a round", "How many times in a round may a new stock be made?",
        Number(1, 20, "time", unlimited="any"), default="any", samples=[2, 1], loosest="any",
        only_if=lambda rules: rules.draw.short_stock in ("reshuffle", "add_deck"), later=True)


@dataclass(frozen=True, slots=True)
class Discard:
    banned: frozenset[str] = option(
        "R3.4", 1, "May not be discarded", "Which cards may not be discarded?", Members(ANY_CARDS, "any card may"),
        default=[],
        samples=[["7"], ["wild"], ["7", "K", "wild"], ["black_three", "red_three"]], loosest=[])
    banned_until: str = option(
        "R3.4", 4, "How long the ban lasts", "For how long may those cards not be discarded?",
        Choice(always="the whole round", own_book="until your side has a book of that rank",
               every_side_book="until every side has a book of that rank"),
        default="always", only_if=lambda rules: rules.discard.banned)


REFUSALS = (
    Reason("draw-first", "R3.1", "Start your turn by drawing, or by picking up the pile."),
    Reason("already-drawn", "R3.1", "You have already drawn or picked up in this turn."),
    Reason("no-top-discard", "R3.2", "The top discard cannot be one of the cards that you draw."),
    Reason("top-discard-not-melded", "R3.2", "To draw the top discard you must meld it at once, first of all."),
    Reason("draw-then-meld", "R3.1", "Finish your draw before you meld."),
    Reason("discard-condition", "R3.3", "That discard breaks a house rule: {condition}."),
    Reason("banned-discard", "R3.4", "You may not discard {card}: the ban lasts {discard.banned_until}."),
    Reason("not-held", "R3.5", "You do not hold every card for that move. Missing: {cards}."),
    Reason("cannot-finish", "R3.6", "You would be left with no card that you may discard, and no way to end the turn."),
    Reason("short-stock", "R3.7",
           "The stock is too short to draw from. Take the pile if you may, or pass to end the round."),
    Reason("cannot-pass", "R3.7", "You may not pass while there are cards to draw."),
)
# fmt: on


def cards_from_stock(rules: Rules, with_top: bool) -> int:
    """R3.2: `with_top`, one card of the draw is the top discard."""
    return rules.draw.cards - (1 if with_top else 0)


def top_meld_fault(rules: Rules, melds: bool, melds_top: bool) -> str | None:
    """R3.1, R3.2: a draw of the top discard, in which the player may lay `melds`."""
    if rules.draw.top_discard_melded:
        return None if melds_top else "top-discard-not-melded"
    return "draw-then-meld" if melds else None


def refills_stock(rules: Rules) -> bool:
    """R3.7: from the pile, or with a fresh deck."""
    return rules.draw.short_stock in ("reshuffle", "add_deck")


def must_refill(rules: Rules, stock: int, wanted: int) -> bool:
    """R3.7: where it can no longer be done, the round ends."""
    return stock < wanted and refills_stock(rules)


def may_refill(rules: Rules, times: int) -> bool:
    """R3.7: having been refilled so many times in this round."""
    return times < rules.draw.refills


def counts_refills(rules: Rules) -> bool:
    """R3.7: whether the players need to."""
    return not may_refill(rules, NO_LIMIT - 1) or adds_deck(rules)


def adds_deck(rules: Rules) -> bool:
    """R3.7."""
    return rules.draw.short_stock == "add_deck"


def reshuffles_early(rules: Rules) -> bool:
    """R3.7: as the last card of the stock is taken."""
    return rules.draw.short_stock == "reshuffle" and rules.draw.reshuffle_early


class Progress(NamedTuple):
    """How a round stands when the stock runs short."""

    stock_and_pile: int
    melded: int  # cards, of every side


def is_stalemate(now: Progress, at_last_reshuffle: Progress) -> bool:
    """R3.8: the stock is then not rebuilt."""
    return now.stock_and_pile == at_last_reshuffle.stock_and_pile and now.melded == at_last_reshuffle.melded


def cards_reshuffled(rules: Rules, pile: int) -> int:
    """R3.7: from the bottom of the pile."""
    return max(0, pile - rules.draw.reshuffle_keep)


def can_draw(rules: Rules, stock: int, wanted: int) -> bool:
    """R3.2, R3.7: a stock too short for a full draw counts as empty, unless the sheet says otherwise."""
    return stock >= wanted or (rules.draw.short_stock == "draw_rest" and stock > 0)


def may_pass(rules: Rules, stock: int) -> bool:
    """R3.7: passing ends the round."""
    return not refills_stock(rules) and not can_draw(rules, stock, rules.draw.cards)


def may_discard(rules: Rules, card_class: str, own_book: bool, every_side_book: bool) -> bool:
    """R3.4: the books meant are those of the card's own rank."""
    if card_class not in rules.discard.banned:
        return True
    if rules.discard.banned_until == "own_book":
        return own_book
    return rules.discard.banned_until == "every_side_book" and every_side_book


def discard_facts(
    rules: Rules, card: Card, kept: Mapping[Card, int], going_out: bool, opened: bool, in_foot: bool
) -> DiscardFacts:
    """R3.3: `kept` has how many of each card are still held."""
    return DiscardFacts(
        rank=rank_of(card),
        card=card,
        held=sum(kept[other] for other in CARDS),
        matching=sum(kept[other] for other in CARDS if meld_rank(rules, other) == meld_rank(rules, card)),
        naturals=sum(kept[other] for other in NATURALS),
        wilds=sum(kept[other] for other in WILDS),
        red_threes=kept[RED_THREE],
        black_threes=kept[BLACK_THREE],
        going_out=going_out,
        opened=opened,
        in_foot=in_foot,
        round=rules.round,
    )


def is_banned(rules: Rules, card_class: str) -> bool:
    """R3.4: for some of the round, or all of it."""
    return not may_discard(rules, card_class, own_book=False, every_side_book=False)


def can_be_discarded(rules: Rules, card: Card) -> bool:
    """R3.4, R8.1: at any point in a round."""
    return not laid_at_once(rules, card) and may_discard(rules, CLASS_OF[card], own_book=True, every_side_book=True)


def cards_on_first_turn(rules: Rules) -> int:
    """R2.1, R3.2: once the draw is done."""
    return rules.setup.packets[0] + rules.draw.cards
