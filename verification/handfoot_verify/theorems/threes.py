"""Theorems about red and black 3s."""

from typing import Annotated

from handfoot.cards import BLACK_THREE, RANKS, RED_THREE, THREE, Meld, rank_of
from handfoot.options import Rules
from handfoot.rules.books import book_kind, counts_as
from handfoot.rules.going_out import has_books
from handfoot.rules.melds import can_be_melded
from handfoot.rules.scoring import Tally, red_threes_count, round_score
from handfoot.rules.threes import (
    batch_size,
    laid_at_once,
    lays_by_choice,
    lays_red_threes,
    make_a_set,
    meld_rank,
    melds_freely,
    only_to_go_out,
    replacements,
    replaces_red_three,
    scores_red_threes,
    threes_are_a_rank,
    threes_fault,
    vanishes,
    waits_for_turn,
)
from handfoot_verify.theorems.arguments import AnyCard
from handfoot_verify.theorems.claims import Promise, Topic, refused_for
from handfoot_verify.theorems.hypotheses import (
    FEW_SPECIALS,
    red_threes_always_count,
    red_threes_make_sets,
    red_threes_need_some_books,
    the_table_scores,
)

THREES = Topic("Threes")

Source = Annotated[str, ("deal", "foot", "pile", "draw")]


@THREES.theorem("property", "R8.1")
def a_red_three_goes_just_one_way(rules: Rules, card: AnyCard) -> Promise:
    """Red 3s are laid at once, or in batches, or by choice, or never, and no other card is laid at once."""
    ways = (laid_at_once(rules, RED_THREE), batch_size(rules) > 0, lays_by_choice(rules), not lays_red_threes(rules))
    return Promise(
        given=True, then=sum(1 for way in ways if way) == 1 and (card == RED_THREE or not laid_at_once(rules, card))
    )


@THREES.theorem("guard", "R8.1")
def a_batch_needs_an_opening_and_enough_red_threes(rules: Rules, held: int, unopened: bool) -> Promise:
    """A batch is laid only where the sheet has batches, after opening and whole, and a refusal says what is wrong."""
    by_choice = rules.red_threes.play == "by_choice"  # one at a time, opened or not
    causes = (
        ("no-batches", rules.red_threes.play in ("at_once", "discard", "meld")),
        ("threes-before-opening", unopened and not by_choice),
        ("short-batch", held < rules.red_threes.batch and not by_choice),
        ("not-held", held < 1 and by_choice),
    )
    return Promise(given=True, then=refused_for(threes_fault(rules, held, unopened), causes))


@THREES.theorem("property", "R8.1")
def an_accepted_batch_is_in_the_hand(rules: Rules, held: int, unopened: bool) -> Promise:
    """An accepted batch moves at least one red 3, and no more than the player holds."""
    laid = 1 if lays_by_choice(rules) else batch_size(rules)
    return Promise(given=threes_fault(rules, held, unopened) is None, then=1 <= laid <= held)


@THREES.theorem("guard", "R8.2")
def only_a_red_three_laid_at_once_is_replaced(rules: Rules, source: Source) -> Promise:
    """A red 3 is replaced just when it is laid at once, and the sheet names where it came from."""
    due = laid_at_once(rules, RED_THREE) and source in rules.red_threes.replace
    leaves_a_gap = laid_at_once(rules, RED_THREE) and not due
    return Promise(
        given=True, then=replaces_red_three(rules, source) == due and vanishes(rules, source) == leaves_a_gap
    )


def _scored(rules: Rules, laid: int, opened: bool) -> int:
    """What so many red 3s add to the score of a side that counts no books, and has melded one point or nothing."""
    melded = 1 if opened else 0
    return round_score(rules, Tally(red_threes=laid, books=(("clean", 0),), melded_points=melded)) - melded


def _each(rules: Rules, opened: bool) -> int:
    return rules.red_threes.laid if opened else rules.red_threes.laid_unopened


@THREES.theorem("guard", "R8.3 R8.4", the_table_scores, red_threes_always_count)
def red_threes_score_singly_short_of_a_set(rules: Rules, laid: int, opened: bool) -> Promise:
    """Too few red 3s for a set each score what the sheet says, for a side that has opened or one that has not."""
    return Promise(
        given=rules.red_threes.set_size == 0 or laid < rules.red_threes.set_size,
        then=_scored(rules, laid, opened) == laid * _each(rules, opened) and not make_a_set(rules, laid),
    )


@THREES.theorem(
    "guard",
    "R8.3 R8.4",
    the_table_scores,
    red_threes_always_count,
    red_threes_make_sets,
    "The side has at most two sets.",
)
def a_set_scores_in_place_of_its_red_threes(rules: Rules, spare: int, opened: bool) -> Promise:
    """Each set has its own score, for or against an unopened side as one red 3 is, and any left over score singly."""
    size, points, each = rules.red_threes.set_size, rules.red_threes.set_points, _each(rules, opened)
    a_set = points if opened else 0 if each == 0 else points if (points > 0) == (each > 0) else -points
    return Promise(
        given=spare < size,
        then=all(
            _scored(rules, sets * size + spare, opened) == sets * a_set + spare * each
            and make_a_set(rules, sets * size + spare)
            for sets in (1, 2)
        ),
    )


@THREES.theorem("property", "R8.6")
def only_black_threes_wait_for_going_out(rules: Rules, rank: Annotated[str, RANKS]) -> Promise:
    """Black 3s are melded freely, or only to go out, or never, and every other rank is melded freely."""
    together = threes_are_a_rank(rules)  # and then black 3s are no rank
    ways = (
        melds_freely(rules, rank),
        only_to_go_out(rules, rank),
        rank == BLACK_THREE and not can_be_melded(rules, rank),
    )
    return Promise(
        given=not (together and rank == BLACK_THREE),
        then=sum(1 for way in ways if way) == 1 and (rank == BLACK_THREE or melds_freely(rules, rank)),
    )


@THREES.theorem("guard", "R8.1 R8.6")
def threes_share_a_rank_only_where_none_is_laid_aside(rules: Rules, card: AnyCard) -> Promise:
    """Where 3s meld together, both colors have the rank 3 and none is laid aside; any other card keeps its rank."""
    shared = rules.red_threes.play == "meld" and card in (RED_THREE, BLACK_THREE)
    return Promise(
        given=True,
        then=meld_rank(rules, card) == (THREE if shared else rank_of(card))
        and not (shared and (lays_red_threes(rules) or only_to_go_out(rules, card) or not can_be_melded(rules, card))),
    )


@THREES.theorem("guard", "R8.1 R8.2 R8.3")
def the_red_threes_options_apply_where_they_are_laid(rules: Rules) -> Promise:
    """Only a red 3 that is laid at once waits for a turn, only one that is laid can score, and it is replaced by
    the sheet's number of cards.
    """
    return Promise(
        given=True,
        then=waits_for_turn(rules) == (rules.red_threes.wait_for_turn and rules.red_threes.play == "at_once")
        and scores_red_threes(rules) == (lays_red_threes(rules) and rules.scoring.counts != "held")
        and replacements(rules) == rules.red_threes.replacements,
    )


@THREES.theorem("guard", "R8.3", the_table_scores, "The side has one meld, and too few red 3s for a set.")
def red_threes_turn_against_a_side_that_lacks_what_they_need(rules: Rules, laid: int, meld: Meld) -> Promise:
    """Red 3s that would earn points cost as much, just when the side has too few of them or lacks the books."""
    kinds, tally = (book_kind(rules, meld), counts_as(rules, meld)), Tally((meld,), (), laid)
    has_enough = all(needed <= (1 if kind in kinds else 0) for kind, needed in rules.red_threes.need_books.items())
    counts, each = has_enough and laid >= rules.red_threes.need_count, rules.red_threes.laid
    scored = round_score(rules, tally) - round_score(rules, Tally((meld,)))
    return Promise(
        given=rules.red_threes.set_size == 0 and laid <= 3,
        then=red_threes_count(rules, tally) == counts and scored == (laid * each if counts else -abs(laid * each)),
    )


@THREES.theorem(
    "property", "R8.3 R10.2", red_threes_need_some_books, "The side has at most four melds.", FEW_SPECIALS, melds=(4,)
)
def the_books_to_go_out_secure_the_red_threes(rules: Rules, table: tuple[Meld, ...], laid: int) -> Promise:
    """Enough red 3s always count for a side that has the books to go out."""
    return Promise(
        given=has_books(rules, table) and laid >= rules.red_threes.need_count,
        then=red_threes_count(rules, Tally(table, (), laid)),
    )
