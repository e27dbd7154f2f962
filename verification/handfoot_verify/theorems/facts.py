"""Theorems about what a sheet's conditions are shown."""

from collections.abc import Mapping
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, CARDS, JOKER, NATURALS, RED_THREE, THREES, TWO, WILD, WILDS, Card, Meld, rank_of
from handfoot.facts import PickupFacts
from handfoot.kinds import USUAL_BOOKS
from handfoot.options import Rules
from handfoot.rules.books import book_kind
from handfoot.rules.going_out import books_needed, has_books, table_facts
from handfoot.rules.melds import adds_to, lay_facts
from handfoot.rules.opening import Growth, opening_facts, opening_points, points_needed
from handfoot.rules.pile import pickup_facts
from handfoot.rules.turn import discard_facts
from handfoot_verify.theorems.arguments import AnyCard
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.going_out import OtherQuota
from handfoot_verify.theorems.hypotheses import FEW_SPECIALS
from handfoot_verify.theorems.pile import copies_of

FACTS = Topic("Conditions")
IS_LAID = "The card claimed is among those laid."


def _count(truth: bool) -> int:
    return 1 if truth else 0


def _kinds(rules: Rules, meld: Meld) -> tuple[int, int, int]:
    """What it adds to the clean melds, the dirty melds and the books."""
    return _count(meld.wilds == 0), _count(0 < meld.wilds < meld.size), _count(meld.size >= rules.books.size)


@FACTS.theorem("guard", "R4.6", "The side has one other meld of the rank.")
def a_lay_is_seen_before_and_after(rules: Rules, before: Meld, after: Meld, other: Meld, going_out: bool) -> Promise:
    """A condition on a lay sees the meld as it was and as it is, and the others of its rank by their kind."""
    lay = lay_facts(rules, before, after, (other,), going_out)
    return Promise(
        given=True,
        then=(lay.rank, lay.naturals, lay.wilds, lay.size) == (after.rank, after.naturals, after.wilds, after.size)
        and (lay.naturals_before, lay.wilds_before, lay.size_before) == (before.naturals, before.wilds, before.size)
        and (lay.other_clean, lay.other_dirty, lay.other_books) == _kinds(rules, other)
        and (lay.other_melds, lay.going_out, lay.round) == (1, going_out, rules.round),
    )


@FACTS.theorem("guard", "R6.1", "The opening has one meld.")
def an_opening_is_seen_by_the_cards_laid(rules: Rules, before: Meld, after: Meld) -> Promise:
    """A condition on an opening counts only the cards just laid, but sees a meld's kind by all its cards."""
    seen = opening_facts(rules, ((before, after),))
    return Promise(
        given=adds_to(before, after),
        then=(seen.clean_melds, seen.dirty_melds, seen.books) == _kinds(rules, after)
        and (seen.cards, seen.wilds) == (after.size - before.size, after.wilds - before.wilds)
        and seen.points == opening_points(rules, ((before, after),))
        and (seen.melds, seen.minimum, seen.round) == (1, points_needed(rules), rules.round),
    )


@FACTS.theorem("property", "R6.1", "The opening has two melds.")
def an_openings_facts_add_up_meld_by_meld(rules: Rules, first: Growth, second: Growth) -> Promise:
    """Each fact of an opening is the sum of its melds' own, but for the best meld."""
    one, two = opening_facts(rules, (first,)), opening_facts(rules, (second,))
    both = opening_facts(rules, (first, second))
    return Promise(
        given=all(adds_to(before, after) for before, after in (first, second)),
        then=both.melds == one.melds + two.melds
        and both.clean_melds == one.clean_melds + two.clean_melds
        and both.dirty_melds == one.dirty_melds + two.dirty_melds
        and both.books == one.books + two.books
        and both.cards == one.cards + two.cards
        and both.wilds == one.wilds + two.wilds
        and both.points == one.points + two.points == opening_points(rules, (first, second))
        and both.best_meld == max(0, max(one.points, two.points))
        and (both.minimum, both.round) == (one.minimum, one.round),
    )


class FirstMeld(NamedTuple):
    """A pickup's first meld, and how things stand as it is laid."""

    card: AnyCard
    top: AnyCard
    before: Meld
    after: Meld
    held: int
    pile: int
    opened: bool
    in_foot: bool


def _pickup(rules: Rules, claim: FirstMeld) -> PickupFacts:
    card, top, before, after, held, pile, opened, in_foot = claim
    return pickup_facts(rules, card, top, before, after, held, pile, opened, in_foot)


def _laid_like(claim: FirstMeld) -> int:
    """The card claimed, and those just like it that go down with it."""
    return copies_of(claim.card, claim.after) - copies_of(claim.card, claim.before)


def _is_laid(claim: FirstMeld) -> bool:
    suits = claim.card not in WILDS or claim.after.rank == WILD
    return adds_to(claim.before, claim.after) and _laid_like(claim) > 0 and suits


@FACTS.theorem("guard", "R7.2", IS_LAID)
def a_pickup_is_seen_as_it_is_made(rules: Rules, claim: FirstMeld) -> Promise:
    """A condition on a pickup sees the card claimed, those that match it, its meld, and how the player stands."""
    seen = _pickup(rules, claim)
    return Promise(
        given=_is_laid(claim),
        then=(seen.rank, seen.top, seen.matching) == (rank_of(claim.card), claim.top, _laid_like(claim) - 1)
        and (seen.size_before, seen.size, seen.round) == (claim.before.size, claim.after.size, rules.round)
        and (seen.held, seen.pile, seen.opened, seen.in_foot) == (claim.held, claim.pile, claim.opened, claim.in_foot),
    )


@FACTS.theorem("property", "R7.2", IS_LAID)
def a_pickups_cards_are_all_counted_once(rules: Rules, claim: FirstMeld) -> Promise:
    """The card claimed, the cards that match it and the other wild cards are all that a pickup lays on its meld."""
    seen = _pickup(rules, claim)
    return Promise(given=_is_laid(claim), then=1 + seen.matching + seen.wilds == seen.size - seen.size_before)


@FACTS.theorem("guard", "R3.3")
def a_discard_is_seen_with_the_cards_kept(
    rules: Rules, card: AnyCard, kept: Mapping[Card, int], going_out: bool, opened: bool, in_foot: bool
) -> Promise:
    """A condition on a discard sees that card, the cards kept of its rank and of each sort, and how the player
    stands.
    """
    seen = discard_facts(rules, card, kept, going_out, opened, in_foot)
    wilds, threes = kept[TWO] + kept[JOKER], kept[RED_THREE] + kept[BLACK_THREE]
    both_colors = card in THREES and rules.red_threes.play == "meld"
    return Promise(
        given=True,
        then=(seen.naturals, seen.wilds) == (sum(kept[each] for each in NATURALS), wilds)
        and (seen.red_threes, seen.black_threes) == (kept[RED_THREE], kept[BLACK_THREE])
        and seen.matching == (wilds if card in WILDS else threes if both_colors else kept[card])
        and (seen.rank, seen.card, seen.round) == (rank_of(card), card, rules.round)
        and (seen.going_out, seen.opened, seen.in_foot) == (going_out, opened, in_foot),
    )


@FACTS.theorem("property", "R3.3")
def a_discard_sees_each_card_held_once(rules: Rules, card: AnyCard, kept: Mapping[Card, int]) -> Promise:
    """The naturals, wild cards and 3s that a condition on a discard sees add up to the cards still held."""
    seen = discard_facts(rules, card, kept, going_out=False, opened=True, in_foot=False)
    sorts = seen.naturals + seen.wilds + seen.red_threes + seen.black_threes
    return Promise(given=True, then=sorts == seen.held == sum(kept[each] for each in CARDS))


@FACTS.theorem("property", "R10.2", "The side has two melds.", FEW_SPECIALS)
def a_condition_and_a_quota_count_books_alike(rules: Rules, quota: OtherQuota, first: Meld, second: Meld) -> Promise:
    """Asking for clean, dirty and wild books comes to the same, whether by a condition or by the books to go out."""
    seen, asked = table_facts(rules, (first, second)), books_needed(quota)
    by_condition = seen.clean >= asked["clean"] and seen.dirty >= asked["dirty"] and seen.wild >= asked["wild"]
    return Promise(
        given=all(needed == 0 for kind, needed in asked.items() if kind not in USUAL_BOOKS),
        then=by_condition == has_books(quota, (first, second)),
    )


@FACTS.theorem("property", "R10.2", "The side has two melds.", FEW_SPECIALS)
def each_meld_on_a_table_is_counted_once(rules: Rules, first: Meld, second: Meld) -> Promise:
    """Toward going out, a meld is unfinished or a book, and a book is of the one kind that it counts as."""
    table = table_facts(rules, (first, second))
    kinds = (book_kind(rules, first), book_kind(rules, second))
    own = sum(
        sum(_count(kind == book.name) for kind in kinds) for book in rules.books.special if book.counts_as == "own"
    )
    return Promise(
        given=True,
        then=table.books == sum(_count(kind is not None) for kind in kinds)
        and table.books + table.unfinished == 2
        and table.clean + table.dirty + table.wild + own == table.books
        and all(count == sum(_count(kind == name) for kind in kinds) for name, count in table.special)
        and table.round == rules.round,
    )
