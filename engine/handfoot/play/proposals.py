"""Melds and pickups worth putting to the referee."""

from collections.abc import Iterator
from functools import lru_cache

from handfoot.cards import BLACK_THREE, CLASS_OF, JOKER, NATURALS, TWO, WILD, WILDS, Cards, Meld
from handfoot.moves import Lay, Move
from handfoot.options import Rules
from handfoot.play.laying import growths, table_after, without
from handfoot.play.search import Way, lay_for, openings, ways_to_grow
from handfoot.play.state import State
from handfoot.rules.books import is_book
from handfoot.rules.melds import may_start_meld
from handfoot.rules.opening import opening_points, points_needed
from handfoot.rules.pile import claim_fault, frozen_for, pile_fault

RANKS = (*NATURALS, BLACK_THREE, WILD)


def single_lays(state: State) -> Iterator[tuple[Lay, Way]]:
    """Every way to put held cards onto one meld, old or new."""
    hand, (rules, table, _) = state.player.hand, state.side
    for rank in RANKS:
        yield from _lays_of(rules, rank, hand, table)


def pickups(state: State) -> Iterator[Iterator[Move]]:
    """For each way to meld the top card, the pickups that start with it: several if they must open."""
    if not state.pile:
        return
    hand, (rules, table, _), top, unopened = state.player.hand, state.side, state.pile[-1], state.unopened
    rank = WILD if top in WILDS else top
    melded = any(meld.rank == rank for meld in table)
    if rank not in RANKS or pile_fault(rules, len(state.pile), CLASS_OF[top], unopened, melded):
        return
    wilds, frozen = hand.count(TWO) + hand.count(JOKER), frozen_for(rules, state.frozen, unopened)
    if claim_fault(rules, hand.count(top), wilds, melded, frozen):
        return
    for lay, _ in _lays_of(rules, rank, (*hand, top), table):
        if top in lay.cards:
            yield _opening_with(state, lay) if unopened else iter([Move("pickup", (lay,))])


def _opening_with(state: State, first: Lay) -> Iterator[Move]:
    rules, before, _ = state.side
    table = table_after(rules, before, (first,))
    owed = points_needed(rules) - opening_points(rules, growths(before, table))
    if owed <= 0:
        yield Move("pickup", (first,))
    else:
        rest = without(rules, (*state.player.hand, state.pile[-1]), first.cards)
        yield from (Move("pickup", (first, *plan)) for plan in openings(rules, rest, table, owed))


def _lays_of(rules: Rules, rank: str, hand: Cards, table: tuple[Meld, ...]) -> tuple[tuple[Lay, Way], ...]:
    melds = tuple(meld for meld in table if meld.rank == rank)
    return lays_onto(rules, rank, melds, hand.count(rank), hand.count(TWO), hand.count(JOKER))


@lru_cache(maxsize=4096)
def lays_onto(
    rules: Rules, rank: str, melds: tuple[Meld, ...], naturals: int, twos: int, jokers: int
) -> tuple[tuple[Lay, Way], ...]:
    """Every lay of these cards onto one of the side's melds of a rank, or as a new one."""
    may_start = may_start_meld(rules, bool(melds), not all(is_book(rules, meld) for meld in melds))
    return tuple(
        (lay_for(rank, way, slot, len(melds)), way)
        for slot, meld in enumerate((*melds, Meld(rank)) if may_start else melds)
        for way in ways_to_grow(rules, meld, naturals, twos, jokers)
    )
