"""Chapter 4: melds."""

from handfoot.cards import BLACK_THREE, JOKER, RED_THREE, TWO, WILD, Meld
from handfoot.options import Rules
from handfoot.rules.books import is_book


def lay_fault(rules: Rules, before: Meld, after: Meld) -> str | None:
    """R4.6: cards laid together must leave a legal meld, and must respect a book."""
    fault = shape_fault(rules, after)
    return fault if fault is not None else book_fault(rules, before, after)


def meld_fault(rules: Rules, meld: Meld) -> str | None:
    """R4.1: these cards as a new meld. The melds that can lie on a table are just these."""
    return lay_fault(rules, Meld(meld.rank, 0, 0, 0), meld)


def shape_fault(rules: Rules, meld: Meld) -> str | None:
    """R4.1, R4.4, R4.7, R8.1, R8.6: what every meld must be, however it came about."""
    if meld.rank == RED_THREE:
        return "red-three-meld"
    if meld.rank == BLACK_THREE and rules.black_threes.meld == "never":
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
    return all(
        condition.holds(
            rank=meld.rank,
            naturals=meld.naturals,
            wilds=meld.wilds,
            twos=meld.twos,
            jokers=meld.jokers,
            size=meld.size,
            points=meld_points(rules, meld),
            round=rules.round,
        )
        for condition in rules.conditions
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


def may_start_meld(rules: Rules, rank_melded: bool, rank_unfinished: bool) -> bool:
    """R4.5: whether a side may start a meld, given those of that rank which it has."""
    if rules.melds.second_meld == "never":
        return not rank_melded
    return rules.melds.second_meld == "any_time" or not rank_unfinished


def meld_points(rules: Rules, meld: Meld) -> int:
    """R1.4: what its cards are worth, without any bonus."""
    wilds = meld.twos * rules.values[TWO] + meld.jokers * rules.values[JOKER]
    return wilds if meld.rank in (WILD, RED_THREE) else wilds + meld.naturals * rules.values[meld.rank]
