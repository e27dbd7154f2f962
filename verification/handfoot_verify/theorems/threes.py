"""Theorems about red and black 3s."""

from typing import Annotated

from handfoot.cards import BLACK_THREE, RANKS, RED_THREE
from handfoot.options import Rules
from handfoot.rules.melds import can_be_melded
from handfoot.rules.scoring import Tally, round_score
from handfoot.rules.threes import (
    batch_size,
    laid_at_once,
    lays_red_threes,
    make_a_set,
    melds_freely,
    only_to_go_out,
    replaces_red_three,
    threes_fault,
    vanishes,
)
from handfoot_verify.theorems.arguments import AnyCard
from handfoot_verify.theorems.claims import Promise, Topic, refused_for
from handfoot_verify.theorems.hypotheses import red_threes_make_sets

THREES = Topic("Threes")

Source = Annotated[str, ("deal", "foot", "pile", "draw")]


@THREES.theorem("property", "R8.1")
def a_red_three_goes_just_one_way(rules: Rules, card: AnyCard) -> Promise:
    """Red 3s are laid at once, or laid in batches, or never laid, and no other card is laid at once."""
    ways = (laid_at_once(rules, RED_THREE), batch_size(rules) > 0, not lays_red_threes(rules))
    return Promise(
        given=True, then=sum(1 for way in ways if way) == 1 and (card == RED_THREE or not laid_at_once(rules, card))
    )


@THREES.theorem("guard", "R8.1")
def a_batch_needs_an_opening_and_enough_red_threes(rules: Rules, held: int, unopened: bool) -> Promise:
    """A batch is laid only where the sheet has batches, after opening and whole, and a refusal says what is wrong."""
    causes = (
        ("no-batches", rules.red_threes.play in ("at_once", "discard")),
        ("threes-before-opening", unopened),
        ("short-batch", held < rules.red_threes.batch),
    )
    return Promise(given=True, then=refused_for(threes_fault(rules, held, unopened), causes))


@THREES.theorem("property", "R8.1")
def an_accepted_batch_is_in_the_hand(rules: Rules, held: int, unopened: bool) -> Promise:
    """An accepted batch moves at least one red 3, and no more than the player holds."""
    return Promise(given=threes_fault(rules, held, unopened) is None, then=1 <= batch_size(rules) <= held)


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


@THREES.theorem("guard", "R8.3 R8.4")
def red_threes_score_singly_short_of_a_set(rules: Rules, laid: int, opened: bool) -> Promise:
    """Too few red 3s for a set each score what the sheet says, for a side that has opened or one that has not."""
    return Promise(
        given=rules.red_threes.set_size == 0 or laid < rules.red_threes.set_size,
        then=_scored(rules, laid, opened) == laid * _each(rules, opened) and not make_a_set(rules, laid),
    )


@THREES.theorem("guard", "R8.3 R8.4", red_threes_make_sets, "The side has at most two sets.")
def a_set_scores_in_place_of_its_red_threes(rules: Rules, second_set: bool, spare: int, opened: bool) -> Promise:
    """Each set has its own score, for or against an unopened side as one red 3 is, and any left over score singly."""
    size, points, each = rules.red_threes.set_size, rules.red_threes.set_points, _each(rules, opened)
    a_set = points if opened else 0 if each == 0 else points if (points > 0) == (each > 0) else -points
    laid, sets = (2 * size + spare, 2 * a_set) if second_set else (size + spare, a_set)
    return Promise(
        given=spare < size, then=_scored(rules, laid, opened) == sets + spare * each and make_a_set(rules, laid)
    )


@THREES.theorem("property", "R8.6")
def only_black_threes_wait_for_going_out(rules: Rules, rank: Annotated[str, RANKS]) -> Promise:
    """Black 3s are melded freely, or only to go out, or never, and every other rank is melded freely."""
    ways = (
        melds_freely(rules, rank),
        only_to_go_out(rules, rank),
        rank == BLACK_THREE and not can_be_melded(rules, rank),
    )
    return Promise(
        given=True, then=sum(1 for way in ways if way) == 1 and (rank == BLACK_THREE or melds_freely(rules, rank))
    )
