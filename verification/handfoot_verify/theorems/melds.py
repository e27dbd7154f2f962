"""Theorems about melds."""

from typing import Annotated

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, TWO, WILD, Meld, card_name
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.laying import refusal_of
from handfoot.rules.books import is_book, is_closed
from handfoot.rules.melds import adds_to, is_meld, lay_fault, meld_fault, ratio_holds
from handfoot.rules.opening import points_toward_opening
from handfoot.rules.shoe import copies
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import books_hold_as_many_wilds, no_conditions, some_ratio
from handfoot_verify.theorems.model import Exhibit

MELDS = Topic("Melds")
NOT_WILD = "The meld is not one of wild cards alone."


def grows_into(rules: Rules, before: Meld, after: Meld) -> bool:
    """One lay takes a legal meld from the one to the other."""
    return is_meld(rules, before) and adds_to(before, after) and lay_fault(rules, before, after) is None


def takes(rules: Rules, meld: Meld, naturals: int = 0, twos: int = 0, jokers: int = 0) -> bool:
    return lay_fault(rules, meld, meld.plus(naturals, twos, jokers)) is None


@MELDS.theorem("R4.1")
def melds_are_never_too_small(rules: Rules, meld: Meld) -> Promise:
    """A legal meld has at least as many cards as the sheet's smallest meld."""
    return Promise(given=is_meld(rules, meld), then=meld.size >= rules.melds.min_size)


@MELDS.theorem("R4.3", NOT_WILD)
def melds_have_enough_naturals(rules: Rules, meld: Meld) -> Promise:
    """A legal meld has at least as many naturals as the sheet asks for."""
    return Promise(given=is_meld(rules, meld) and meld.rank != WILD, then=meld.naturals >= rules.melds.min_naturals)


@MELDS.theorem("R4.2 R5.3", NOT_WILD)
def wilds_stay_within_the_limit(rules: Rules, meld: Meld) -> Promise:
    """A legal meld holds no more wild cards than the sheet allows in a meld or, once it is one, in a book."""
    limit = rules.books.max_wilds if meld.size >= rules.books.size else rules.melds.max_wilds
    return Promise(given=is_meld(rules, meld) and meld.rank != WILD, then=meld.twos + meld.jokers <= limit)


@MELDS.theorem("R4.2", some_ratio, NOT_WILD)
def wilds_never_outnumber_naturals(rules: Rules, meld: Meld) -> Promise:
    """A legal meld never has more wild cards than naturals."""
    return Promise(given=is_meld(rules, meld) and meld.rank != WILD, then=meld.wilds <= meld.naturals)


@MELDS.theorem("R4.4", no_conditions)
def wild_melds_need_only_enough_cards(rules: Rules, meld: Meld) -> Promise:
    """Wild cards alone, up to a book of them, are a meld just when the sheet has wild melds and there are enough."""
    return Promise(
        given=meld.rank == WILD and meld.size <= rules.books.size,
        then=is_meld(rules, meld) == (rules.melds.wild_melds and meld.size >= rules.melds.min_size),
    )


@MELDS.theorem("R8.6")
def black_threes_never_take_wilds(rules: Rules, meld: Meld) -> Promise:
    """A meld of black 3s is legal only where the sheet allows it, and never with a wild card."""
    return Promise(
        given=meld.rank == BLACK_THREE,
        then=not is_meld(rules, meld) or (rules.black_threes.meld != "never" and meld.wilds == 0),
    )


@MELDS.theorem("R4.6 R5.4", no_conditions, books_hold_as_many_wilds, NOT_WILD)
def a_natural_fits_unless_the_book_is_closed(rules: Rules, meld: Meld) -> Promise:
    """A natural may be added to a legal meld of its rank just when that meld is not a closed book."""
    return Promise(
        given=is_meld(rules, meld) and meld.rank != WILD,
        then=takes(rules, meld, naturals=1) == (not is_closed(rules, meld)),
    )


@MELDS.theorem("R4.2 R4.6 R5.3", no_conditions, "The meld is of naturals, and not yet a book.")
def a_wild_fits_while_limit_and_ratio_allow(rules: Rules, meld: Meld) -> Promise:
    """A wild card may be added to an unfinished meld just when the limit and the ratio both leave room for one more."""
    limit = rules.books.max_wilds if meld.size + 1 == rules.books.size else rules.melds.max_wilds
    room = meld.wilds < limit and ratio_holds(rules, meld.naturals, meld.wilds + 1)
    return Promise(
        given=is_meld(rules, meld) and meld.rank not in (WILD, BLACK_THREE) and not is_book(rules, meld),
        then=takes(rules, meld, twos=1) == room,
    )


@MELDS.theorem("R1.3 R4.2", no_conditions)
def twos_and_jokers_are_interchangeable(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Putting 2s in place of jokers never changes the verdict on a new meld or on an addition."""
    plain_before = Meld(before.rank, before.naturals, before.wilds, 0)
    plain_after = Meld(after.rank, after.naturals, after.wilds, 0)
    return Promise(
        given=adds_to(before, after),
        then=lay_fault(rules, before, after) == lay_fault(rules, plain_before, plain_after),
    )


@MELDS.theorem("R1.3 R1.4 R6.3", no_conditions)
def natural_ranks_differ_only_in_value(rules: Rules, meld: Meld, rank: Annotated[str, NATURALS]) -> Promise:
    """Changing a meld's rank to another of the same value changes neither its verdict nor what it counts to open."""
    other = Meld(rank, meld.naturals, meld.twos, meld.jokers)
    counts_alike = points_toward_opening(rules, Meld(meld.rank), meld) == points_toward_opening(
        rules, Meld(rank), other
    )
    return Promise(
        given=meld.rank in NATURALS and rules.values[meld.rank] == rules.values[rank],
        then=meld_fault(rules, meld) == meld_fault(rules, other) and counts_alike,
    )


@MELDS.theorem("R4.1 R4.6 R5.4", no_conditions, books_hold_as_many_wilds)
def additions_leave_a_legal_meld(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Whatever a legal meld grows into could also have been laid down all at once."""
    return Promise(given=grows_into(rules, before, after), then=is_meld(rules, after))


@MELDS.theorem("R4.6 R5.1", no_conditions, books_hold_as_many_wilds)
def every_meld_can_grow_into_a_book(rules: Rules, meld: Meld) -> Promise:
    """An unfinished meld can always take the cards of its own rank that make it a book."""
    short = rules.books.size - meld.size
    book = meld.plus(twos=short) if meld.rank == WILD else meld.plus(naturals=short)
    return Promise(
        given=is_meld(rules, meld) and not is_book(rules, meld),
        then=lay_fault(rules, meld, book) is None and is_book(rules, book),
    )


def _unfinishable(rules: Rules, meld: Meld) -> Exhibit | None:
    book = meld.plus(naturals=rules.books.size - meld.size)
    ranks = card_name(meld.rank, plural=True)
    needs = f"With no more wild cards, this legal meld takes {book.naturals} {ranks} in all to be a book"
    if refusal_of(rules, (), (Lay(meld.cards),)):
        return None
    if refused := refusal_of(rules, (), (Lay(book.cards),)):
        return Exhibit(f"{needs}, and {refused.rule} then refuses it.", str(meld))
    return Exhibit(f"{needs}, and the shoe has {copies(rules, meld.rank)}.", str(meld))


@MELDS.theorem(
    "R1.2 R4.6 R4.7 R5.1",
    "The meld is of naturals, and its cards are in the shoe.",
    every_sheet=False,
    replay=_unfinishable,
)
def the_shoe_can_finish_any_meld(rules: Rules, meld: Meld) -> Promise:
    """Any unfinished meld can be made a legal book by adding only naturals, and the shoe has enough of them."""
    short = rules.books.size - meld.size
    wilds_exist = meld.twos <= copies(rules, TWO) and meld.jokers <= copies(rules, JOKER)
    exists = wilds_exist and meld.rank not in (WILD, BLACK_THREE) and meld.naturals <= copies(rules, meld.rank)
    return Promise(
        given=exists and is_meld(rules, meld) and not is_book(rules, meld),
        then=takes(rules, meld, naturals=short) and meld.naturals + short <= copies(rules, meld.rank),
    )
