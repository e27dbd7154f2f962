"""Melds and pickups that keep the rules of their own chapters. The look-ahead may yet refuse them."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from handfoot.cards import CLASS_OF, JOKER, RED_THREE, TWO, WILD, WILDS, Card, Meld
from handfoot.moves import Lay, Move
from handfoot.options import Rules
from handfoot.play.holding import NO_CARDS, fewest_naturals, most_points
from handfoot.play.laying import growths, table_after, target, without
from handfoot.play.search import openings
from handfoot.play.state import State
from handfoot.play.ways import CACHED, RANKS, Table, alike, lay_for, lays_for_rank, way_to_add, ways_to_grow
from handfoot.rules.books import is_book
from handfoot.rules.melds import may_start_meld
from handfoot.rules.opening import opening_points, points_needed
from handfoot.rules.pile import claim_fault, frozen_for, pile_fault


def every_meld(state: State) -> list[Move]:
    """Every way to put held cards onto one meld, old or new."""
    hand, melded = state.hand, state.melded
    wilds = hand.count(TWO), hand.count(JOKER)
    return [
        Move("meld", (lay,))
        for rank in RANKS
        for lay in lays_for_rank(state.rules, rank, melded.get(rank, ()), hand.count(rank), *wilds)
    ]


def smallest_melds(state: State, held: Collection[Card]) -> list[Move]:
    """The steps from which all others are built: one card onto a meld, or the smallest new meld.

    `held` has each kind of card in the hand once.
    """
    hand, melded, (rules, size) = state.hand, state.melded, _melding(state.rules)
    if not size:
        return every_meld(state)
    twos = hand.count(TWO) if TWO in held else 0
    jokers = hand.count(JOKER) if JOKER in held else 0
    fewest = fewest_naturals(rules, size, twos + jokers) if twos or jokers else size
    moves: list[Move] = []
    for rank, melds in melded.items():
        if twos or jokers or rank in held:
            natural, two, joker, may_start = _additions(rules, melds)
            if rank in held:
                moves += natural
            if twos:
                moves += two
            if jokers:
                moves += joker
            if may_start and rank in held and (naturals := hand.count(rank)) >= fewest:
                moves += _new_melds(rules, rank, True, min(naturals, size), twos, jokers)
    for rank in held:
        if rank not in melded and rank in NO_CARDS and (naturals := hand.count(rank)) >= fewest:
            moves += _new_melds(rules, rank, False, min(naturals, size), twos, jokers)
    if twos + jokers >= size and (WILD not in melded or _additions(rules, melded[WILD])[-1]):
        moves += _new_melds(rules, WILD, WILD in melded, 0, twos, jokers)
    return moves


@lru_cache(64)
def _melding(rules: Rules) -> tuple[Rules, int]:
    """`alike` rules, and the smallest meld's size: 0 if some melds can only be laid whole, not card by card."""
    size = max(rules.melds.min_size, rules.melds.min_naturals)
    leaps = rules.conditions or rules.books.max_wilds > rules.melds.max_wilds + 1 or size >= rules.books.size
    if leaps or size < 2 or (rules.melds.wild_melds and size > rules.melds.min_size):
        return rules, 0
    return alike(rules), size


@lru_cache(CACHED)
def _additions(rules: Rules, melds: Table) -> tuple[list[Move], list[Move], list[Move], bool]:
    """For a side's melds of one rank: the moves that add a natural, a 2 or a joker; and may it start another?"""
    natural, two, joker = (
        [
            Move("meld", (lay_for(meld.rank, way, slot, len(melds)),))
            for slot, meld in enumerate(melds)
            if (way := way_to_add(rules, meld, *card))
        ]
        for card in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    )
    return natural, two, joker, may_start_meld(rules, True, not all(is_book(rules, meld) for meld in melds))


@lru_cache(CACHED)
def _new_melds(rules: Rules, rank: str, second: bool, naturals: int, twos: int, jokers: int) -> list[Move]:
    _, size = _melding(rules)
    ways = ways_to_grow(rules, Meld(rank), naturals, min(twos, size), min(jokers, size))
    lays = (lay_for(rank, way, int(second), 0) for way in ways)
    return [Move("meld", (lay,)) for lay in lays if len(lay.cards) == size]


def pickups(state: State) -> Iterable[Move]:
    """The smallest ways to meld the top card; for a player who must open with it, each way to do that."""
    rules, hand, pile = state.rules, state.hand, state.pile
    if not pile or (top := pile[-1]) == RED_THREE:
        return ()
    matching, twos, jokers = hand.count(top), hand.count(TWO), hand.count(JOKER)
    if claim_fault(rules, matching, twos + jokers, True, False):  # not even at best
        return ()
    rank = WILD if top in WILDS else top
    melds = state.melded.get(rank, ())
    frozen = frozen_for(rules, state.frozen, state.unopened)
    if claim_fault(rules, matching, twos + jokers, bool(melds), frozen):
        return ()
    if pile_fault(rules, len(pile), CLASS_OF[top], state.unopened, bool(melds)):
        return ()
    shared, size = _melding(rules)
    if not size:
        moves = _pickups(rules, top, melds, matching, twos, jokers, frozen, len(hand) + 1)
    else:
        most = max(3, size, rules.melds.min_naturals + 1)  # the top card and a pair, or naturals and a wild card
        held = min(matching, most - 1)
        moves = _pickups(shared, top, melds, held, 0, 0, frozen, most)
        # Wild cards can follow in later moves, unless they are needed now or the meld might close to them.
        if twos + jokers and (not moves or top in WILDS or rules.books.additions == "naturals"):
            moves = _pickups(shared, top, melds, held, min(twos, most - 1), min(jokers, most - 1), frozen, most)
    if not state.unopened:
        return moves
    if most_points(rules, (*hand, top), state.table) < points_needed(rules):
        return ()
    return (opening for move in moves for opening in _opening_with(state, move))


@lru_cache(CACHED)
def _pickups(
    rules: Rules, top: Card, melds: Table, matching: int, twos: int, jokers: int, frozen: bool, most: int
) -> list[Move]:
    rank = WILD if top in WILDS else top
    held = (0, twos + (top == TWO), jokers + (top == JOKER)) if rank == WILD else (matching + 1, twos, jokers)
    lays = (lay for lay in lays_for_rank(rules, rank, melds, *held) if top in lay.cards and len(lay.cards) <= most)
    return [Move("pickup", (lay,)) for lay in lays if not claim_of(rules, melds, top, lay, frozen)]


def claim_of(rules: Rules, melds: Table, top: Card, first: Lay, frozen: bool) -> str | None:
    """R7.2, R7.6: why a pickup's first meld does not earn the pile, given the side's melds of that rank."""
    cards, matching = first.cards, first.cards.count(top)
    wilds = cards.count(TWO) + cards.count(JOKER)
    if top in WILDS and (wilds < len(cards) or first.on not in (None, WILD)):
        return "pickup-needs"  # a wild card is taken only as a rank of its own
    extends = first.on is not None or target(rules, melds, first) < len(melds)
    return claim_fault(rules, matching - 1, wilds - matching * (top in WILDS), extends, frozen)


def _opening_with(state: State, pickup: Move) -> Iterator[Move]:
    rules, (first,) = state.rules, pickup.lays
    table = table_after(rules, state.table, pickup.lays)
    owed = points_needed(rules) - opening_points(rules, growths(state.table, table))
    if owed <= 0:
        yield pickup
    else:
        rest = without(rules, (*state.hand, state.pile[-1]), first.cards)
        yield from (Move("pickup", (first, *plan)) for plan in openings(rules, rest, table, owed))
