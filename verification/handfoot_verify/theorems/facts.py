"""Theorems about what a sheet's conditions are shown."""

from collections.abc import Mapping

from handfoot.cards import CARDS, JOKER, NATURALS, RED_THREE, THREES, TWO, WILD, WILDS, Card, Meld, rank_of
from handfoot.options import Rules
from handfoot.rules.books import book_kind
from handfoot.rules.going_out import table_facts
from handfoot.rules.melds import adds_to, lay_facts
from handfoot.rules.opening import Growth, opening_facts, opening_points, points_needed
from handfoot.rules.pile import pickup_facts
from handfoot.rules.turn import discard_facts
from handfoot_verify.theorems.arguments import AnyCard
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import FEW_SPECIALS

FACTS = Topic("Conditions")


def _count(truth: bool) -> int:
    return 1 if truth else 0


@FACTS.theorem("guard", "R4.6", "The side has one other meld of the rank.")
def a_lay_is_seen_before_and_after(rules: Rules, before: Meld, after: Meld, other: Meld, going_out: bool) -> Promise:
    """A condition on a lay sees the meld as it was and as it is, and the others of its rank by their kind."""
    lay = lay_facts(rules, before, after, (other,), going_out)
    kinds = (_count(other.wilds == 0), _count(0 < other.wilds < other.size), _count(other.size >= rules.books.size))
    return Promise(
        given=True,
        then=(lay.rank, lay.naturals, lay.wilds, lay.size) == (after.rank, after.naturals, after.wilds, after.size)
        and (lay.naturals_before, lay.wilds_before, lay.size_before) == (before.naturals, before.wilds, before.size)
        and (lay.other_clean, lay.other_dirty, lay.other_books) == kinds
        and (lay.other_melds, lay.going_out, lay.round) == (1, going_out, rules.round),
    )


@FACTS.theorem("property", "R6.1", "The opening has two melds.")
def an_openings_facts_add_up_meld_by_meld(rules: Rules, first: Growth, second: Growth) -> Promise:
    """Each fact of an opening is the sum of its melds' own, but for the best meld."""
    one, two = opening_facts(rules, (first,)), opening_facts(rules, (second,))
    both, (before, after) = opening_facts(rules, (first, second)), first
    kinds = (_count(after.wilds == 0), _count(0 < after.wilds < after.size), _count(after.size >= rules.books.size))
    return Promise(
        given=all(adds_to(old, new) for old, new in (first, second)),
        then=(one.clean_melds, one.dirty_melds, one.books) == kinds
        and (one.cards, one.wilds) == (after.size - before.size, after.wilds - before.wilds)
        and (both.melds, both.minimum, both.round) == (2, points_needed(rules), rules.round)
        and (both.clean_melds, both.dirty_melds)
        == (one.clean_melds + two.clean_melds, one.dirty_melds + two.dirty_melds)
        and (both.books, both.cards, both.wilds)
        == (one.books + two.books, one.cards + two.cards, one.wilds + two.wilds)
        and both.points == one.points + two.points == opening_points(rules, (first, second))
        and both.best_meld == max(0, max(one.points, two.points)),
    )


@FACTS.theorem("property", "R7.2", "The card claimed is among those laid.")
def a_pickups_cards_are_all_counted_once(
    rules: Rules,
    card: AnyCard,
    top: AnyCard,
    before: Meld,
    after: Meld,
    held: int,
    pile: int,
    opened: bool,
    in_foot: bool,
) -> Promise:
    """The card claimed, the cards that match it and the other wild cards are all that a pickup lays on its meld."""
    pickup = pickup_facts(rules, card, top, before, after, held, pile, opened, in_foot)
    twos, jokers, naturals = after.twos - before.twos, after.jokers - before.jokers, after.naturals - before.naturals
    alike = twos if card == TWO else jokers if card == JOKER else naturals
    return Promise(
        given=adds_to(before, after) and alike > 0 and (card not in WILDS or after.rank == WILD),
        then=1 + pickup.matching + pickup.wilds == pickup.size - pickup.size_before
        and (pickup.rank, pickup.top, pickup.matching, pickup.size) == (rank_of(card), top, alike - 1, after.size)
        and (pickup.held, pickup.pile, pickup.opened, pickup.in_foot) == (held, pile, opened, in_foot)
        and pickup.round == rules.round,
    )


@FACTS.theorem("property", "R3.3")
def a_discard_sees_each_card_held_once(
    rules: Rules, card: AnyCard, kept: Mapping[Card, int], going_out: bool, opened: bool, in_foot: bool
) -> Promise:
    """The naturals, wild cards and 3s that a condition on a discard sees add up to the cards still held."""
    seen = discard_facts(rules, card, kept, going_out, opened, in_foot)
    both_colors = card in THREES and rules.red_threes.play == "meld"
    alike = seen.wilds if card in WILDS else seen.red_threes + seen.black_threes if both_colors else kept[card]
    return Promise(
        given=True,
        then=seen.naturals + seen.wilds + seen.red_threes + seen.black_threes == seen.held
        and seen.held == sum(kept[each] for each in CARDS)
        and (seen.naturals, seen.red_threes) == (sum(kept[each] for each in NATURALS), kept[RED_THREE])
        and seen.wilds == kept[TWO] + kept[JOKER]
        and seen.matching == alike
        and (seen.rank, seen.card, seen.round) == (rank_of(card), card, rules.round)
        and (seen.going_out, seen.opened, seen.in_foot) == (going_out, opened, in_foot),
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
