"""Theorems about books."""

from handfoot.cards import Meld
from handfoot.options import Rules
from handfoot.rules.books import book_kind, counts_as, is_book, is_clean_book, is_closed, is_dirty_book, is_wild_book
from handfoot.rules.melds import adds_to, is_meld, lay_fault
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import additions_are_limited, books_are_closed, books_take_naturals_only
from handfoot_verify.theorems.melds import grows_into

BOOKS = Topic("Books")
FEW_SPECIALS = "The sheet names at most two special books; with --rules, any number."


@BOOKS.theorem("R5.1 R5.2 R5.5")
def book_kinds_are_exclusive_and_exhaustive(rules: Rules, meld: Meld) -> Promise:
    """A book is exactly one of clean, dirty and wild, and an unfinished meld is none of them."""
    kinds = (is_clean_book(rules, meld), is_dirty_book(rules, meld), is_wild_book(rules, meld))
    return Promise(
        given=is_meld(rules, meld),
        then=sum(1 for kind in kinds if kind) == (1 if meld.size >= rules.books.size else 0),
    )


@BOOKS.theorem("R5.1 R5.5 R5.6 R10.2", FEW_SPECIALS)
def every_book_counts_and_nothing_else_does(rules: Rules, meld: Meld) -> Promise:
    """A meld has a kind for scoring, and a kind toward going out, just when it is a book."""
    book = meld.size >= rules.books.size
    return Promise(
        given=is_meld(rules, meld),
        then=(book_kind(rules, meld) is not None) == book and (counts_as(rules, meld) is not None) == book,
    )


@BOOKS.theorem("R5.2 R5.4", additions_are_limited)
def clean_books_stay_clean(rules: Rules, before: Meld, after: Meld) -> Promise:
    """A clean book never turns dirty."""
    return Promise(
        given=is_clean_book(rules, before) and is_meld(rules, before) and adds_to(before, after),
        then=lay_fault(rules, before, after) is not None or is_clean_book(rules, after),
    )


@BOOKS.theorem("R5.4", books_take_naturals_only)
def books_gain_no_wilds(rules: Rules, before: Meld, after: Meld) -> Promise:
    """No wild card is ever added to a finished book, even together with naturals."""
    return Promise(
        given=is_book(rules, before) and is_meld(rules, before) and adds_to(before, after),
        then=lay_fault(rules, before, after) is not None or after.wilds == before.wilds,
    )


@BOOKS.theorem("R5.4")
def closed_books_take_nothing(rules: Rules, before: Meld, after: Meld) -> Promise:
    """No card is ever added to a closed book."""
    return Promise(given=is_closed(rules, before) and adds_to(before, after), then=not grows_into(rules, before, after))


@BOOKS.theorem("R5.1 R5.4", books_are_closed)
def melds_never_outgrow_a_closed_book(rules: Rules, before: Meld, after: Meld) -> Promise:
    """No meld, new or added to, ever has more cards than a book."""
    return Promise(
        given=adds_to(before, after) and lay_fault(rules, before, after) is None, then=after.size <= rules.books.size
    )
