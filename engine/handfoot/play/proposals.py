"""Melds and pickups that keep the rules of their own chapters. The look-ahead may yet refuse them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from handfoot.cards import CLASS_OF, JOKER, RANKS, RED_THREE, TWO, WILD, WILDS, Card, Meld, as_meld, rank_of
from handfoot.moves import Lay, Move
from handfoot.options import Rules
from handfoot.play.holding import most_points
from handfoot.play.laying import first_lay_fault, growths, table_after, target, without
from handfoot.play.search import openings
from handfoot.play.state import State, Table, by_rank
from handfoot.play.ways import CACHED, lay_for, ways_to_grow
from handfoot.rules.books import is_book
from handfoot.rules.melds import may_start_meld, start_fault
from handfoot.rules.opening import opening_points, points_needed
from handfoot.rules.pile import claim_fault, frozen_for, pile_fault


def every_meld(state: State) -> list[Move]:
    """Every way to put held cards onto one meld, old or new."""
    hand = state.hand
    wilds = hand.count(TWO), hand.count(JOKER)
    lays = (lay for rank in RANKS for lay in _lays(state.rules, state.table, rank, hand.count(rank), *wilds))
    return [Move("meld", (lay,)) for lay in lays]


def smallest_melds(state: State) -> list[Move]:
    """The steps from which all others are built: one card onto a meld, or the smallest new meld."""
    rules, hand, table = state.side.rules, state.player.hand, state.side.melds
    steps = _steps(rules)
    if not steps.suffice:
        return every_meld(state)
    melded, held = by_rank(table), dict.fromkeys(hand)
    twos, jokers = min(hand.count(TWO), steps.size), min(hand.count(JOKER), steps.size)
    moves: list[Move] = []

    def start(rank: str, second: bool) -> None:
        for move, meld in steps.new_melds(rank, second, hand.count(rank), twos, jokers):
            if not start_fault(rules, table, meld):
                moves.append(move)

    for rank, melds in melded.items():
        natural, two, joker, may_start = steps.additions(melds)
        if rank in held:
            moves += natural
        if twos:
            moves += two
        if jokers:
            moves += joker
        if may_start and rank in held:
            start(rank, True)
    for rank in held:
        if rank not in melded:
            start(rank, False)
    if twos + jokers >= steps.size:
        start(WILD, False)
    return moves


def pickups(state: State) -> Iterable[Move]:
    """The smallest ways to meld the top card; for a player who must open with it, each way to do that."""
    rules, hand, pile = state.side.rules, state.player.hand, state.pile
    if not pile or (top := pile[-1]) == RED_THREE:
        return ()
    matching, twos, jokers = hand.count(top), hand.count(TWO), hand.count(JOKER)
    if claim_fault(rules, matching, twos + jokers, True, False):  # not even at best
        return ()
    melds, unopened = by_rank(state.table).get(rank_of(top), ()), state.unopened
    frozen = frozen_for(rules, state.frozen, unopened)
    if claim_fault(rules, matching, twos + jokers, bool(melds), frozen):
        return ()
    if pile_fault(rules, len(pile), CLASS_OF[top], unopened, bool(melds)):
        return ()
    if unopened and most_points(rules, (*hand, top), state.table) < points_needed(rules):
        return ()
    if not _steps(rules).suffice:
        claims = _claims(rules, top, melds, matching, twos, jokers, frozen, len(hand) + 1)
    else:
        most = max(3, _steps(rules).size, rules.melds.min_naturals + 1)  # it and a pair, or naturals and a wild card
        claims = _claims(rules, top, melds, min(matching, most - 1), 0, 0, frozen, most)
        # Wild cards can follow in later moves, unless they are needed now or the meld might close to them.
        if twos + jokers and (not claims or top in WILDS or rules.books.additions == "naturals"):
            claims = _claims(
                rules, top, melds, *(min(held, most - 1) for held in (matching, twos, jokers)), frozen, most
            )
    moves = [move for move, starts in claims if not (starts and start_fault(rules, state.table, starts))]
    return (opening for move in moves for opening in _opening_with(state, move)) if unopened else moves


def _lays(rules: Rules, table: Table, rank: str, naturals: int, twos: int, jokers: int) -> Iterator[Lay]:
    """Every lay of these cards onto one of the side's melds of a rank, or as a new one."""
    melds = by_rank(table).get(rank, ())
    for slot, meld in enumerate((*melds, Meld(rank))):
        for way in ways_to_grow(rules, meld, naturals, twos, jokers):
            if meld.size or not start_fault(rules, table, meld.plus(way.naturals, way.twos, way.jokers)):
                yield lay_for(rank, way, slot, len(melds))


class _Steps:
    """The smallest moves under one set of rules, each worked out once."""

    def __init__(self, rules: Rules) -> None:
        self.rules, melds, books = rules, rules.melds, rules.books
        self.size = max(melds.min_size, melds.min_naturals)
        leaps = rules.conditions or books.max_wilds > melds.max_wilds + 1 or not 2 <= self.size < books.size
        # False if some melds may have to be laid whole. It decides only how finely the moves are listed.
        self.suffice = not (leaps or (melds.wild_melds and self.size > melds.min_size))
        self.additions, self.new_melds = lru_cache(CACHED)(self._additions), lru_cache(CACHED)(self._new_melds)

    def _additions(self, melds: Table) -> tuple[list[Move], list[Move], list[Move], bool]:
        """For a side's melds of one rank: the moves that add a natural, a 2 or a joker; and may another start?"""
        natural, two, joker = (
            [
                Move("meld", (lay_for(meld.rank, way, slot, len(melds)),))
                for slot, meld in enumerate(melds)
                for way in ways_to_grow(self.rules, meld, *card)
            ]
            for card in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
        )
        return (
            natural,
            two,
            joker,
            may_start_meld(self.rules, True, not all(is_book(self.rules, meld) for meld in melds)),
        )

    def _new_melds(self, rank: str, second: bool, *held: int) -> list[tuple[Move, Meld]]:
        ways = ways_to_grow(self.rules, Meld(rank), *(min(count, self.size) for count in held)) if rank in RANKS else ()
        smallest = (way for way in ways if way.size == self.size)
        return [(Move("meld", (lay_for(rank, way, int(second), 0),)), Meld(rank, *way[:3])) for way in smallest]


_steps = lru_cache(16)(_Steps)


@lru_cache(CACHED)
def _claims(
    rules: Rules, top: Card, melds: Table, matching: int, twos: int, jokers: int, frozen: bool, most: int
) -> list[tuple[Move, Meld | None]]:
    """Pickups of at most so many cards, each with the meld that it starts, if any."""
    rank = rank_of(top)
    held = (0, twos + (top == TWO), jokers + (top == JOKER)) if rank == WILD else (matching + 1, twos, jokers)
    lays = (lay for lay in _lays(rules, melds, rank, *held) if top in lay.cards and len(lay.cards) <= most)
    return [
        (Move("pickup", (lay,)), as_meld(lay.cards) if target(rules, melds, lay) == len(melds) else None)
        for lay in lays
        if not first_lay_fault(rules, melds, top, lay, frozen)
    ]


def _opening_with(state: State, pickup: Move) -> Iterator[Move]:
    rules, (first,) = state.rules, pickup.lays
    table = table_after(rules, state.table, pickup.lays)
    owed = points_needed(rules) - opening_points(rules, growths(state.table, table))
    if owed <= 0:
        yield pickup
    else:
        rest = without(rules, (*state.hand, state.pile[-1]), first.cards)
        yield from (Move("pickup", (first, *plan)) for plan in openings(rules, rest, table, owed))
