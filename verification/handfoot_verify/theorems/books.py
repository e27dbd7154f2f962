"""Theorems about books."""

from handfoot.cards import WILD, Meld
from handfoot.kinds import SpecialBook
from handfoot.options import Rules
from handfoot.rules.books import (
    book_kind,
    book_size,
    counts_as,
    is_book,
    is_clean_book,
    is_closed,
    is_dirty_book,
    is_wild_book,
)
from handfoot.rules.melds import adds_to, is_meld, lay_fault
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import (
    FEW_SPECIALS,
    a_clean_book_is_a_meld,
    additions_are_limited,
    books_are_closed,
    books_take_more_naturals,
    books_take_naturals_only,
    no_conditions,
)
from handfoot_verify.theorems.melds import grows_into, takes

BOOKS = Topic("Books")


@BOOKS.theorem("property", "R5.1 R5.2 R5.5")
def book_kinds_are_exclusive_and_exhaustive(rules: Rules, meld: Meld) -> Promise:
    """A book is exactly one of clean, dirty and wild, and an unfinished meld is none of them."""
    kinds = (is_clean_book(rules, meld), is_dirty_book(rules, meld), is_wild_book(rules, meld))
    return Promise(
        given=is_meld(rules, meld),
        then=sum(1 for kind in kinds if kind) == (1 if meld.size >= rules.books.size else 0),
    )


@BOOKS.theorem("property", "R5.1 R5.5 R5.6 R10.2", FEW_SPECIALS)
def every_book_counts_and_nothing_else_does(rules: Rules, meld: Meld) -> Promise:
    """A meld has a kind for scoring, and a kind toward going out, just when it is a book."""
    book = meld.size >= rules.books.size
    return Promise(
        given=is_meld(rules, meld),
        then=(book_kind(rules, meld) is not None) == book and (counts_as(rules, meld) is not None) == book,
    )


@BOOKS.theorem("property", "R5.2 R5.4", additions_are_limited)
def clean_books_stay_clean(rules: Rules, before: Meld, after: Meld) -> Promise:
    """A clean book never turns dirty."""
    return Promise(
        given=is_clean_book(rules, before) and is_meld(rules, before) and adds_to(before, after),
        then=lay_fault(rules, before, after) is not None or is_clean_book(rules, after),
    )


@BOOKS.theorem("property", "R5.4", books_take_naturals_only)
def books_gain_no_wilds(rules: Rules, before: Meld, after: Meld) -> Promise:
    """No wild card is ever added to a finished book, even together with naturals."""
    return Promise(
        given=is_book(rules, before) and is_meld(rules, before) and adds_to(before, after),
        then=lay_fault(rules, before, after) is not None or after.wilds == before.wilds,
    )


@BOOKS.theorem("property", "R5.4")
def closed_books_take_nothing(rules: Rules, before: Meld, after: Meld) -> Promise:
    """No card is ever added to a closed book."""
    return Promise(given=is_closed(rules, before) and adds_to(before, after), then=not grows_into(rules, before, after))


@BOOKS.theorem("guard", "R5.1 R5.4", books_are_closed)
def melds_never_outgrow_a_closed_book(rules: Rules, before: Meld, after: Meld) -> Promise:
    """No meld, new or added to, ever has more cards than a book."""
    return Promise(
        given=adds_to(before, after) and lay_fault(rules, before, after) is None, then=after.size <= rules.books.size
    )


@BOOKS.theorem("property", "R4.4 R5.4", no_conditions)
def a_wild_meld_grows_until_it_is_closed(rules: Rules, meld: Meld) -> Promise:
    """A wild card may be added to a legal meld of wild cards just when that meld is not a closed book."""
    return Promise(
        given=is_meld(rules, meld) and meld.rank == WILD, then=takes(rules, meld, twos=1) != is_closed(rules, meld)
    )


@BOOKS.theorem("property", "R4.6 R5.4", no_conditions, books_take_more_naturals, a_clean_book_is_a_meld)
def wilds_go_in_before_the_book_is_made(rules: Rules, before: Meld, after: Meld) -> Promise:
    """A lay with wild cards may run past a book just when it could be made in two: the book, and then naturals."""
    book = Meld(after.rank, book_size(rules) - after.wilds, after.twos, after.jokers)
    in_two = adds_to(before, book) and lay_fault(rules, before, book) is None and grows_into(rules, book, after)
    return Promise(
        given=adds_to(before, after) and after.wilds > before.wilds and after.size > book_size(rules),
        then=(lay_fault(rules, before, after) is None) == (in_two and book.naturals > 0),
    )


@BOOKS.theorem("property", "R5.2 R5.4 R5.6", FEW_SPECIALS)
def naturals_never_change_a_book(rules: Rules, book: Meld, naturals: int) -> Promise:
    """More naturals change neither a book's kind nor what it counts as toward going out."""
    longer = book.plus(naturals)
    return Promise(
        given=is_book(rules, book) and book.rank != WILD,
        then=book_kind(rules, longer) == book_kind(rules, book) and counts_as(rules, longer) == counts_as(rules, book),
    )


def _fits(special: SpecialBook, book: Meld) -> bool:
    return book.rank == special.rank and (book.wilds == 0 or not special.clean_only)


def is_special(rules: Rules, special: SpecialBook, book: Meld) -> bool:
    """It fits, and no other that fits is for clean books alone, or is as narrow and worth more."""
    return _fits(special, book) and all(
        special.bonus >= other.bonus if special.clean_only == other.clean_only else special.clean_only
        for other in rules.books.special
        if _fits(other, book)
    )


def _stands_for(rules: Rules, book: Meld) -> str:
    for special in rules.books.special:
        if is_special(rules, special, book):
            return special.name if special.counts_as == "own" else special.counts_as
    if book.rank == WILD:
        return "wild" if rules.books.wild_counts_as == "own" else rules.books.wild_counts_as
    return "clean" if book.wilds == 0 else "dirty"


@BOOKS.theorem("guard", "R5.2 R5.5 R5.6 R10.2", FEW_SPECIALS)
def a_book_counts_as_the_sheet_says(rules: Rules, book: Meld) -> Promise:
    """Toward going out, a special or wild book is what the sheet says, and any other is clean or dirty by its cards."""
    return Promise(given=book.size >= rules.books.size, then=counts_as(rules, book) == _stands_for(rules, book))
