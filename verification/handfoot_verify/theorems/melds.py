"""Theorems about melds."""

from typing import Annotated

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, RED_THREE, THREE, TWO, WILD, WILDS, Meld, card_name
from handfoot.conditions import parse_condition
from handfoot.facts import EVERY_MELD, MeldFacts
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.laying import refusal_of
from handfoot.rules.books import is_book, is_closed
from handfoot.rules.melds import (
    adds_to,
    can_be_melded,
    has_wild_melds,
    is_meld,
    lay_fault,
    may_start_meld,
    meets_condition,
    meld_fault,
    meld_points,
    mix_fault,
    ratio_holds,
    start_fault,
)
from handfoot.rules.opening import points_toward_opening
from handfoot.rules.shoe import copies
from handfoot.rules.threes import meld_rank
from handfoot_verify.theorems.arguments import AnyCard
from handfoot_verify.theorems.claims import Promise, Topic, refused_for
from handfoot_verify.theorems.hypotheses import (
    AT_MOST_TWELVE,
    a_clean_book_is_a_meld,
    books_hold_as_many_wilds,
    no_conditions,
    some_ratio,
)
from handfoot_verify.theorems.model import Exhibit

MELDS = Topic("Melds")
NOT_WILD = "The meld is not one of wild cards alone."
RATIOS = {"up_to_half_naturals": 1, "fewer_than_naturals": 2, "up_to_naturals": 3, "any": 4}  # the strictest first
IS_THREE = {fact: parse_condition(f"{fact} == 3") for fact in MeldFacts._fields if fact != "rank"}
IS_KINGS = parse_condition("rank == 'K'")

OtherLimits = Annotated[
    Rules, "melds.min_size", "melds.min_naturals", "melds.max_wilds", "melds.wild_ratio", "books.max_wilds"
]


def grows_into(rules: Rules, before: Meld, after: Meld) -> bool:
    """One lay takes a legal meld from the one to the other."""
    return is_meld(rules, before) and adds_to(before, after) and lay_fault(rules, before, after) is None


def takes(rules: Rules, meld: Meld, naturals: int = 0, twos: int = 0, jokers: int = 0) -> bool:
    return lay_fault(rules, meld, meld.plus(naturals, twos, jokers)) is None


@MELDS.theorem("guard", "R4.1")
def melds_are_never_too_small(rules: Rules, meld: Meld) -> Promise:
    """A legal meld has at least as many cards as the sheet's smallest meld."""
    return Promise(given=is_meld(rules, meld), then=meld.size >= rules.melds.min_size)


@MELDS.theorem("guard", "R4.3", NOT_WILD)
def melds_have_enough_naturals(rules: Rules, meld: Meld) -> Promise:
    """A legal meld has at least as many naturals as the sheet asks for."""
    return Promise(given=is_meld(rules, meld) and meld.rank != WILD, then=meld.naturals >= rules.melds.min_naturals)


@MELDS.theorem("guard", "R4.2 R5.3", NOT_WILD)
def wilds_stay_within_the_limit(rules: Rules, meld: Meld) -> Promise:
    """A legal meld holds no more wild cards than the sheet allows in a meld or, once it is one, in a book."""
    limit = rules.books.max_wilds if meld.size >= rules.books.size else rules.melds.max_wilds
    return Promise(given=is_meld(rules, meld) and meld.rank != WILD, then=meld.twos + meld.jokers <= limit)


@MELDS.theorem("guard", "R4.2", some_ratio, NOT_WILD)
def wilds_never_outnumber_naturals(rules: Rules, meld: Meld) -> Promise:
    """A legal meld never has more wild cards than naturals."""
    return Promise(given=is_meld(rules, meld) and meld.rank != WILD, then=meld.wilds <= meld.naturals)


@MELDS.theorem("guard", "R4.4", no_conditions)
def wild_melds_need_only_enough_cards(rules: Rules, meld: Meld) -> Promise:
    """Wild cards alone, up to a book of them, are a meld just when the sheet has wild melds and there are enough."""
    return Promise(
        given=meld.rank == WILD and meld.size <= rules.books.size,
        then=is_meld(rules, meld) == (rules.melds.wild_melds and meld.size >= rules.melds.min_size),
    )


@MELDS.theorem("guard", "R8.6")
def black_threes_never_take_wilds(rules: Rules, meld: Meld) -> Promise:
    """A meld of black 3s is legal only where the sheet allows it, and never with a wild card."""
    return Promise(
        given=meld.rank == BLACK_THREE,
        then=not is_meld(rules, meld) or (rules.black_threes.meld != "never" and meld.wilds == 0),
    )


@MELDS.theorem("property", "R4.6 R5.4", no_conditions, books_hold_as_many_wilds, NOT_WILD)
def a_natural_fits_unless_the_book_is_closed(rules: Rules, meld: Meld) -> Promise:
    """A natural may be added to a legal meld of its rank just when that meld is not a closed book."""
    return Promise(
        given=is_meld(rules, meld) and meld.rank != WILD,
        then=takes(rules, meld, naturals=1) == (not is_closed(rules, meld)),
    )


@MELDS.theorem("property", "R4.2 R4.6 R5.3", no_conditions, "The meld is of naturals, and not yet a book.")
def a_wild_fits_while_limit_and_ratio_allow(rules: Rules, meld: Meld) -> Promise:
    """A wild card may be added to an unfinished meld just when the limit and the ratio both leave room for one more."""
    limit = rules.books.max_wilds if meld.size + 1 == rules.books.size else rules.melds.max_wilds
    room = meld.wilds < limit and ratio_holds(rules, meld.naturals, meld.wilds + 1)
    return Promise(
        given=is_meld(rules, meld) and meld.rank not in (WILD, BLACK_THREE) and not is_book(rules, meld),
        then=takes(rules, meld, twos=1) == room,
    )


@MELDS.theorem("property", "R1.3 R4.2", no_conditions)
def twos_and_jokers_are_interchangeable(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Putting 2s in place of jokers never changes the verdict on a new meld or on an addition."""
    plain_before = Meld(before.rank, before.naturals, before.wilds, 0)
    plain_after = Meld(after.rank, after.naturals, after.wilds, 0)
    return Promise(
        given=adds_to(before, after),
        then=lay_fault(rules, before, after) == lay_fault(rules, plain_before, plain_after),
    )


@MELDS.theorem("property", "R1.3 R1.4 R6.3", no_conditions)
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


@MELDS.theorem("property", "R4.1 R4.6 R5.4", no_conditions, books_hold_as_many_wilds)
def additions_leave_a_legal_meld(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Whatever a legal meld grows into could also have been laid down all at once."""
    return Promise(given=grows_into(rules, before, after), then=is_meld(rules, after))


@MELDS.theorem("property", "R4.6 R5.1", no_conditions, books_hold_as_many_wilds)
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
    "property",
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


@MELDS.theorem("property", "R4.1 R4.2 R4.3 R5.3")
def stricter_limits_allow_no_more_lays(rules: Rules, stricter: OtherLimits, before: Meld, after: Meld) -> Promise:
    """A sheet that asks for more cards or naturals, or allows fewer wild cards, accepts no lay that was refused."""
    ours, theirs = rules.melds, stricter.melds
    asks_more = theirs.min_size >= ours.min_size and theirs.min_naturals >= ours.min_naturals
    fewer_wilds = theirs.max_wilds <= ours.max_wilds and stricter.books.max_wilds <= rules.books.max_wilds
    return Promise(
        given=asks_more
        and fewer_wilds
        and RATIOS[theirs.wild_ratio] <= RATIOS[ours.wild_ratio]
        and adds_to(before, after)
        and lay_fault(stricter, before, after) is None,
        then=lay_fault(rules, before, after) is None,
    )


def _breaks_the_ratio(rules: Rules, meld: Meld) -> bool:
    ratio = rules.melds.wild_ratio
    if ratio == "up_to_half_naturals":
        return meld.wilds > meld.naturals // 2
    return ratio != "any" and meld.wilds > meld.naturals - (1 if ratio == "fewer_than_naturals" else 0)


@MELDS.theorem("guard", "R4.1 R4.2 R4.3 R4.4 R4.7 R5.3 R5.4 R8.6")
def a_lay_is_refused_for_the_rule_it_breaks(rules: Rules, before: Meld, after: Meld) -> Promise:
    """A lay that breaks a limit on melds or books is refused, and the refusal names a limit that it breaks."""
    mixed, book, additions = after.rank != WILD, after.size >= rules.books.size, rules.books.additions
    past_a_book, adds_wilds = after.size > rules.books.size, after.wilds > before.wilds
    first_cards = Meld(after.rank, rules.books.size - after.wilds, after.twos, after.jokers)
    wilds_fit = first_cards.naturals >= max(1, before.naturals) and mix_fault(rules, first_cards) is None
    was_clean = before.size >= rules.books.size and before.wilds == 0
    together = rules.red_threes.play == "meld"
    causes = (
        ("red-three-meld", after.rank == THREE and not together),
        ("black-three-meld", after.rank == BLACK_THREE and (together or rules.black_threes.meld == "never")),
        ("black-threes-with-wilds", after.rank == BLACK_THREE and after.wilds > 0),
        ("too-few-cards", after.size < rules.melds.min_size),
        ("wild-meld", not mixed and not has_wild_melds(rules)),
        ("too-many-wilds", mixed and not book and after.wilds > rules.melds.max_wilds),
        ("too-many-wilds-in-book", mixed and book and after.wilds > rules.books.max_wilds),
        ("wild-ratio", mixed and _breaks_the_ratio(rules, after)),
        ("too-few-naturals", mixed and after.naturals < rules.melds.min_naturals),
        (
            "house-condition",
            any(not meets_condition(rules, after, each) for each in rules.conditions if each.key == EVERY_MELD),
        ),
        ("book-closed", past_a_book and additions == "none"),
        ("wild-on-clean-book", adds_wilds and additions == "keep_clean" and was_clean),
        ("wild-on-book", adds_wilds and additions == "naturals" and past_a_book and not wilds_fit),
    )
    return Promise(given=adds_to(before, after), then=refused_for(lay_fault(rules, before, after), causes))


@MELDS.theorem("guard", "R8.1")
def red_threes_are_never_melded(rules: Rules, before: Meld, after: Meld) -> Promise:
    """Red 3s are refused as a rank apart from black ones, with or without wild cards, and the refusal says so."""
    threes = Meld(RED_THREE, after.naturals, after.twos, after.jokers)
    return Promise(given=threes.naturals > 0, then=lay_fault(rules, before, threes) == "red-three-meld")


@MELDS.theorem("guard", "R4.7")
def conditions_are_asked_of_the_meld_as_it_is(rules: Rules, meld: Meld) -> Promise:
    """A house condition that asks for kings, or for three of anything that it can count, is met by just that."""
    cards = (("naturals", meld.naturals), ("twos", meld.twos), ("jokers", meld.jokers), ("wilds", meld.wilds))
    counts = (*cards, ("size", meld.size), ("points", meld_points(rules, meld)), ("round", rules.round))
    return Promise(
        given=True,
        then=meets_condition(rules, meld, IS_KINGS) == (meld.rank == "K")
        and all(meets_condition(rules, meld, IS_THREE[name]) == (count == 3) for name, count in counts),
    )


@MELDS.theorem("guard", "R4.6")
def an_addition_takes_nothing_away(rules: Rules, before: Meld, after: Meld) -> Promise:
    """To add to a meld is to keep its rank and all its cards, and to give it at least one more."""
    gains = (after.naturals - before.naturals, after.twos - before.twos, after.jokers - before.jokers)
    grown = after.rank == before.rank and all(gain >= 0 for gain in gains) and sum(gains) > 0
    return Promise(given=True, then=adds_to(before, after) == grown)


@MELDS.theorem("property", "R4.4 R8.1 R8.6", no_conditions, a_clean_book_is_a_meld)
def a_card_that_can_be_melded_can_make_a_book(rules: Rules, card: AnyCard) -> Promise:
    """A book's worth of one card may be laid just when that card can be melded as a rank of its own."""
    book = Meld(WILD, twos=rules.books.size) if card in WILDS else Meld(meld_rank(rules, card), rules.books.size)
    return Promise(given=True, then=is_meld(rules, book) == can_be_melded(rules, card))


@MELDS.theorem("guard", "R4.5", AT_MOST_TWELVE, melds=(12,))
def a_second_meld_waits_as_the_sheet_says(rules: Rules, table: tuple[Meld, ...], meld: Meld) -> Promise:
    """A new meld is refused beside another of its rank if the sheet allows no second, or none until that is a book."""
    melded = any(other.rank == meld.rank for other in table)
    unfinished = any(other.rank == meld.rank and other.size < rules.books.size for other in table)
    allowed = rules.melds.second_meld
    allowed = ("after_book" if meld.rank == WILD else "never") if allowed == "wild_after_book" else allowed
    barred = (allowed == "never" and melded) or (allowed == "after_book" and unfinished)
    return Promise(
        given=True,
        then=refused_for(start_fault(rules, table, meld), (("second-meld", barred),))
        and may_start_meld(rules, melded, unfinished, meld.rank) != barred,
    )


@MELDS.theorem("property", "R4.5 R4.6")
def adding_to_a_meld_never_bars_another(rules: Rules, before: Meld, after: Meld, new: Meld) -> Promise:
    """A meld that may be started beside another may still be started once that other has grown."""
    return Promise(
        given=adds_to(before, after) and start_fault(rules, (before,), new) is None,
        then=start_fault(rules, (after,), new) is None,
    )
