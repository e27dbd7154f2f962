"""Chapter 4: melds."""

from dataclasses import dataclass

from handfoot.cards import BLACK_THREE, JOKER, RED_THREE, THREE, THREES, TWO, WILD, Card, Meld, card_of
from handfoot.conditions import Condition
from handfoot.facts import EVERY_MELD, LayFacts, MeldFacts
from handfoot.kinds import WILD_CAP, Choice, Flag, Number
from handfoot.rules import Rules
from handfoot.rules.books import is_book, is_clean, is_dirty
from handfoot.rules.declare import Reason, option
from handfoot.rules.threes import threes_are_a_rank


# fmt: off
@dataclass(frozen=True, slots=True)
class Melds:
    min_size: int = option(
        "R4.1", 4, "Smallest meld", "How many cards does a new meld need?", Number(1, 50, "card"), default=3,
        samples=[4, 2, 1, 5], loosest=1)
    max_wilds: int = option(
        "R4.2", 8, "Most wild cards in a meld", "How many wild cards may a meld hold?", WILD_CAP, default="any",
        samples=[2, 3, 1, 0, 4], loosest="any")
    wild_ratio: str = option(
        "R4.2", 8, "Wild cards against naturals", "How many wild cards may there be, beside the naturals?",
        Choice(fewer_than_naturals="fewer wild cards than naturals",
               up_to_naturals="as many wild cards as naturals",
               up_to_half_naturals="one wild card for every two naturals", any="any mix"),
        default="fewer_than_naturals", only_if=lambda rules: rules.melds.max_wilds or rules.books.max_wilds,
        loosest="any")
    min_naturals: int = option(
        "R4.3", 2, "Fewest naturals in a meld", "How many natural cards does a meld need?",
        Number(0, 50, "natural", zero="no minimum"), default=1, samples=[3, 2, 0, 4], loosest=0)
    wild_melds: bool = option(
        "R4.4", 6, "Melds of wild cards", "May you make a meld of wild cards alone?", Flag(), default=False,
        implied_by={"books.wild": bool, "going_out.books": lambda books: "wild" in books}, loosest=True)
    second_meld: str = option(
        "R4.5", 4, "A second meld of a rank", "May a side start a second meld of the same rank?",
        Choice(never="never", after_book="once the first is a book", any_time="at any time",
               wild_after_book="only a wild meld, once the first is a book"),
        default="after_book", loosest="any_time", later_words=("wild_after_book",))


REFUSALS = (
    Reason("mixed-ranks", "R4.1", "The natural cards of a meld must all be of one rank.", "the ranks differ"),
    Reason("too-few-cards", "R4.1", "A meld needs at least {melds.min_size}.", "too few cards"),
    Reason("too-many-wilds", "R4.2", "A meld that is not yet a book may hold at most {melds.max_wilds}.",
           "over the limit on wild cards"),
    Reason("wild-ratio", "R4.2", "{meld} has too many wild cards. The limit is {melds.wild_ratio}.",
           "too many wild cards for its naturals"),
    Reason("too-few-naturals", "R4.3", "A meld needs at least {melds.min_naturals}.", "too few naturals"),
    Reason("wild-meld", "R4.4", "Wild cards cannot make a meld by themselves.", "it has no naturals"),
    Reason("second-meld", "R4.5", "Your side already has a meld of {rank}, and may not start another now."),
    Reason("no-such-meld", "R4.6", "Your side has no such meld of {rank} to add to."),
    Reason("lay-condition", "R4.6", "Laying those cards breaks a house rule: {condition}."),
    Reason("house-condition", "R4.7", "{meld} breaks a house rule: {condition}.", "it breaks a rule above"),
)
# fmt: on


def lay_fault(rules: Rules, before: Meld, after: Meld) -> str | None:
    """R4.6: cards laid together must leave a legal meld, and must respect a book."""
    fault = shape_fault(rules, after)
    return fault if fault is not None else book_fault(rules, before, after)


def meld_fault(rules: Rules, meld: Meld) -> str | None:
    """R4.1: these cards as a new meld. The melds that can lie on a table are just these."""
    return lay_fault(rules, Meld(meld.rank, 0, 0, 0), meld)


def is_meld(rules: Rules, meld: Meld) -> bool:
    """R4.1."""
    return meld_fault(rules, meld) is None


def shape_fault(rules: Rules, meld: Meld) -> str | None:
    """R4.1, R4.4, R4.7, R8.1, R8.6: what every meld must be, however it came about."""
    if meld.rank == RED_THREE or (meld.rank == THREE and not threes_are_a_rank(rules)):
        return "red-three-meld"
    if meld.rank == BLACK_THREE and (rules.black_threes.meld == "never" or threes_are_a_rank(rules)):
        return "black-three-meld"
    if meld.rank == BLACK_THREE and meld.wilds > 0:
        return "black-threes-with-wilds"
    if meld.size < rules.melds.min_size:
        return "too-few-cards"
    if meld.rank == WILD:
        if not rules.melds.wild_melds:
            return "wild-meld"
    else:
        fault = mix_fault(rules, meld)
        if fault is not None:
            return fault
    return None if meets_conditions(rules, meld) else "house-condition"


def has_wild_melds(rules: Rules) -> bool:
    """R4.4."""
    return rules.melds.wild_melds


def mix_fault(rules: Rules, meld: Meld) -> str | None:
    """R4.2, R4.3, R5.3: how wild cards may mix with naturals."""
    if is_book(rules, meld):
        if meld.wilds > rules.books.max_wilds:
            return "too-many-wilds-in-book"
    elif meld.wilds > rules.melds.max_wilds:
        return "too-many-wilds"
    if not ratio_holds(rules, meld.naturals, meld.wilds):
        return "wild-ratio"
    if meld.naturals < rules.melds.min_naturals:
        return "too-few-naturals"
    return None


def ratio_holds(rules: Rules, naturals: int, wilds: int) -> bool:
    """R4.2: how many wild cards the naturals can carry."""
    if rules.melds.wild_ratio == "fewer_than_naturals":
        return wilds < naturals
    if rules.melds.wild_ratio == "up_to_naturals":
        return wilds <= naturals
    if rules.melds.wild_ratio == "up_to_half_naturals":
        return 2 * wilds <= naturals
    return True


def meets_conditions(rules: Rules, meld: Meld) -> bool:
    """R4.7: the sheet's own conditions."""
    return all(meets_condition(rules, meld, condition) for condition in rules.conditions if condition.key == EVERY_MELD)


def meets_condition(rules: Rules, meld: Meld, condition: Condition) -> bool:
    """R4.7."""
    return condition.holds(meld_facts(rules, meld))


def meld_facts(rules: Rules, meld: Meld) -> MeldFacts:
    """R4.7."""
    return MeldFacts(
        rank=meld.rank,
        naturals=meld.naturals,
        wilds=meld.wilds,
        twos=meld.twos,
        jokers=meld.jokers,
        size=meld.size,
        points=meld_points(rules, meld),
        round=rules.round,
    )


def lay_facts(rules: Rules, before: Meld, after: Meld, others: tuple[Meld, ...], going_out: bool) -> LayFacts:
    """R4.6: `others` are the side's other melds of that rank."""
    return LayFacts(
        rank=after.rank,
        naturals=after.naturals,
        wilds=after.wilds,
        size=after.size,
        naturals_before=before.naturals,
        wilds_before=before.wilds,
        size_before=before.size,
        other_melds=len(others),
        other_clean=sum(1 for meld in others if is_clean(meld)),
        other_dirty=sum(1 for meld in others if is_dirty(meld)),
        other_books=sum(1 for meld in others if is_book(rules, meld)),
        going_out=going_out,
        round=rules.round,
    )


def book_fault(rules: Rules, before: Meld, after: Meld) -> str | None:
    """R5.4: cards beyond the size of a book are additions, in whichever order suits the player."""
    if after.size <= rules.books.size:
        return None
    if rules.books.additions == "none":
        return "book-closed"
    if after.wilds == before.wilds:
        return None
    if rules.books.additions == "keep_clean" and is_book(rules, before) and before.wilds == 0:
        return "wild-on-clean-book"
    if rules.books.additions == "naturals":
        # Every wild card must have been among the cards that made the book.
        book = Meld(after.rank, rules.books.size - after.wilds, after.twos, after.jokers)
        if book.naturals < max(1, before.naturals) or mix_fault(rules, book) is not None:
            return "wild-on-book"
    return None


def start_fault(rules: Rules, table: tuple[Meld, ...], meld: Meld) -> str | None:
    """R4.5: a new meld, beside all those that the side has."""
    for other in table:
        if other.rank == meld.rank and not may_start_meld(rules, True, not is_book(rules, other), meld.rank):
            return "second-meld"
    return None


def may_start_meld(rules: Rules, rank_melded: bool, rank_unfinished: bool, rank: str) -> bool:
    """R4.5: whether a side may start a meld, given those of that rank which it has."""
    if rules.melds.second_meld == "never" or (rules.melds.second_meld == "wild_after_book" and rank != WILD):
        return not rank_melded
    return rules.melds.second_meld == "any_time" or not rank_unfinished


def meld_points(rules: Rules, meld: Meld) -> int:
    """R1.4: what its cards are worth, without any bonus."""
    wilds = meld.twos * rules.values[TWO] + meld.jokers * rules.values[JOKER]
    return wilds if meld.rank in (WILD, RED_THREE) else wilds + meld.naturals * rules.values[card_of(meld.rank)]


def adds_to(before: Meld, after: Meld) -> bool:
    """R4.6: cards have joined the meld, and none has left it."""
    kept = after.naturals >= before.naturals and after.twos >= before.twos and after.jokers >= before.jokers
    return after.rank == before.rank and kept and after.size > before.size


def can_be_melded(rules: Rules, card: Card) -> bool:
    """R4.4, R8.1, R8.6: as a rank of its own."""
    if card in (TWO, JOKER):
        return rules.melds.wild_melds
    if card in THREES and threes_are_a_rank(rules):
        return True
    return card != RED_THREE and (card != BLACK_THREE or rules.black_threes.meld != "never")
