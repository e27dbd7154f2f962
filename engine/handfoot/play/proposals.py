"""Melds and pickups that keep the rules of their own chapters. The look-ahead may yet refuse them."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import chain

from handfoot.cards import (
    CARDS,
    CLASS_OF,
    JOKER,
    RANKS,
    RED_THREE,
    TWO,
    WILD,
    WILDS,
    Card,
    Cards,
    Meld,
    card_of,
    rank_of,
)
from handfoot.conditions import any_on
from handfoot.facts import EVERY_MELD, EVERY_OPENING
from handfoot.moves import BARE_PICKUP, DRAW_TOP, Move
from handfoot.options import NO_LIMIT, Rules
from handfoot.play.claiming import depth_claimed, depths
from handfoot.play.colors import colorings
from handfoot.play.holding import Plan, as_searched, most_points
from handfoot.play.laying import first_lay_fault, growths, table_after, without
from handfoot.play.search import openings
from handfoot.play.state import State, Table, by_rank
from handfoot.play.ways import CACHED, Way, lay_for, way_to_add, ways_to_grow
from handfoot.refusals import Refused
from handfoot.rules.books import is_book
from handfoot.rules.melds import may_start_meld, start_fault
from handfoot.rules.opening import is_waived, opening_points, points_needed
from handfoot.rules.pile import (
    bare_pickup_fault,
    claim_fault,
    frozen_for,
    may_claim,
    pickup_fault,
    pile_fault,
    top_discard_fault,
)
from handfoot.rules.threes import meld_rank, only_to_go_out, threes_are_a_rank
from handfoot.rules.turn import is_banned, top_meld_fault

Proposal = tuple[Move, Meld | None]  # with the meld that it starts, if any


def every_meld(state: State) -> list[Move]:
    """Every way to put held cards onto one meld, old or new."""
    return [Move("meld", plan) for plan in _single_lays(state, state.hand, RANKS)]


def _single_lays(state: State, hand: Cards, ranks: Iterable[str]) -> Iterable[Plan]:
    rules, searched = state.rules, as_searched(state.rules, hand)
    wilds = hand.count(TWO), hand.count(JOKER)
    proposals = (_lays(rules, "meld", state.table, rank, searched.count(card_of(rank)), *wilds) for rank in ranks)
    plans = (move.lays for move, _ in chain.from_iterable(proposals))
    return colorings(hand, plans) if threes_are_a_rank(rules) else plans


def melded_draws(state: State) -> Iterator[Move]:
    """Ways to draw the top discard, where it must be melded at once."""
    rules, pile = state.rules, state.pile
    if pile and top_meld_fault(rules, melds=False, melds_top=False):
        frozen = frozen_for(rules, state.frozen, state.unopened)
        if not top_discard_fault(rules, len(pile), CLASS_OF[pile[-1]], frozen):
            yield from _melding(state, DRAW_TOP, pile[-1])


def _every_pickup(state: State) -> Iterator[Move]:
    """With no shortcut, and for the referee to sift."""
    choices = depths(state)
    for depth in choices:
        yield from _melding(state, Move("pickup", depth=depth if choices[1:] else 0), state.pile[-depth])
    yield BARE_PICKUP


def _melding(state: State, move: Move, card: Card) -> Iterator[Move]:
    """The move with each first lay that uses this card from the pile, and with the rest of any opening."""
    ranks = RANKS if card in WILDS else [meld_rank(state.rules, card)]
    for plan in _single_lays(state, (*state.hand, card), ranks):
        if card in plan[0].cards and _earns_the_pile(state, first := move._replace(lays=plan)):
            yield from _opening_with(state, first, card) if state.unopened else [first]


def _earns_the_pile(state: State, move: Move) -> bool:
    """Asked of the first lay, since a large hand has millions of ways to go on from it."""
    try:
        return move.action != "pickup" or depth_claimed(state, move) > 0
    except Refused:
        return False


def pickups(state: State) -> Iterable[Move]:
    """The smallest ways to meld the top card; for a player who must open with it, each way to do that."""
    rules, hand, table, pile = state.side.rules, state.player.hand, state.side.melds, state.pile
    steps = steps_under(rules)
    if pile and not steps.usual:
        return _every_pickup(state)
    if not pile or (top := pile[-1]) == RED_THREE:
        return ()
    matching = hand.count(top)
    if claim_fault(rules, matching, len(hand), True, False):  # not even at best
        return ()
    melds, unopened = by_rank(table).get(rank_of(top), ()), state.unopened
    frozen, twos, jokers = frozen_for(rules, state.frozen, unopened), hand.count(TWO), hand.count(JOKER)
    if claim_fault(rules, matching, twos + jokers, bool(melds), frozen):
        return ()
    if pile_fault(rules, len(pile), CLASS_OF[top], unopened, bool(melds)):
        return ()
    if unopened and most_points(rules, (*hand, top), table) < points_needed(rules):
        return ()
    most = steps.most_cards - 1  # from the hand
    claims = steps.claims(top, melds, min(matching, most), 0, 0, frozen)
    # Wild cards can follow in later moves, unless they are needed now or the meld might close to them.
    if twos + jokers and (not claims or not steps.suffice or top in WILDS or rules.books.additions == "naturals"):
        claims = steps.claims(top, melds, min(matching, most), min(twos, most), min(jokers, most), frozen)
    moves = list(steps.allowed(table, claims))
    return (opening for move in moves for opening in _opening_with(state, move, top)) if unopened else moves


def _lays(rules: Rules, action: str, table: Table, rank: str, *held: int) -> Iterator[Proposal]:
    """Every lay of so many naturals, 2s and jokers onto one of the side's melds of a rank, or as a new one."""
    melds = by_rank(table).get(rank, ())
    for slot, meld in enumerate((*melds, Meld(rank))):
        for way in ways_to_grow(rules, meld, *held):
            if meld.size or not start_fault(rules, table, meld.plus(way.naturals, way.twos, way.jokers)):
                yield _proposal(action, rank, way, slot, len(melds))


@lru_cache(CACHED)
def _proposal(action: str, rank: str, way: Way, slot: int, melds: int) -> Proposal:
    """Made once, since the lists below hold few moves many times over."""
    return Move(action, (lay_for(rank, way, slot, melds),)), Meld(rank, *way[:3]) if slot >= melds else None


class Steps:
    """The smallest moves under one set of rules, each worked out once."""

    def __init__(self, rules: Rules) -> None:
        self.rules, melds, books = rules, rules.melds, rules.books
        self.size = max(melds.min_size, melds.min_naturals)
        # False where the shortcuts here do not hold, so that every move is proposed and the referee sifts them.
        self.usual = not (
            any(each.key != EVERY_MELD for each in rules.conditions)
            or threes_are_a_rank(rules)
            or is_waived(rules, whole_hand=True)
            or may_claim(rules, 2, 2)
            or not bare_pickup_fault(rules, frozen=False)
            or not pickup_fault(rules, TWO, Meld("K", 2, 1), False, False, alike=2)
        )
        leaps = (
            not self.usual
            or rules.conditions
            or books.max_wilds > melds.max_wilds + 1
            or not 2 <= self.size < books.size
        )
        # False if some melds may have to be laid whole. It decides only how finely the moves are listed.
        self.suffice = not (leaps or (melds.wild_melds and self.size > melds.min_size))
        # The largest is a pickup: the top card and a pair, or naturals and a wild card.
        self.most_cards = max(3, self.size, melds.min_naturals + 1) if self.suffice else NO_LIMIT
        self.cards_bind = not self.usual or any(
            is_banned(rules, CLASS_OF[card]) or only_to_go_out(rules, card) for card in CARDS
        )
        self.additions, self.new_melds = lru_cache(CACHED)(self._additions), lru_cache(CACHED)(self._new_melds)
        self.claims = lru_cache(CACHED)(self._claims)

    def melds(self, table: Table, hand: Cards, held: Collection[Card]) -> list[Move]:
        """One card onto a meld, or the smallest new meld. `held` has each kind of card in the hand once."""
        melded = by_rank(table)
        moves: list[Move] = []
        twos = hand.count(TWO) if TWO in held else 0
        jokers = hand.count(JOKER) if JOKER in held else 0
        fewest = self.size - twos - jokers  # naturals in a new meld
        for rank, melds in melded.items():
            if twos or jokers or rank in held:
                natural, two, joker, may_start = self.additions(melds)
                if rank in held:
                    moves += natural
                if twos:
                    moves += two
                if jokers:
                    moves += joker
                if may_start and rank in held and (naturals := hand.count(rank)) >= fewest:
                    moves += self.allowed(table, self.new_melds(rank, True, naturals, twos, jokers))
        for rank in held:
            if rank not in melded and (naturals := hand.count(rank)) >= fewest:
                moves += self.allowed(table, self.new_melds(rank, False, naturals, twos, jokers))
        if fewest <= 0:
            moves += self.allowed(table, self.new_melds(WILD, False, 0, twos, jokers))
        return moves

    def allowed(self, table: Table, proposals: list[Proposal]) -> Iterator[Move]:
        for move, starts in proposals:
            if not (starts and start_fault(self.rules, table, starts)):
                yield move

    def _additions(self, melds: Table) -> tuple[list[Move], list[Move], list[Move], bool]:
        """For a side's melds of one rank: the moves that add a natural, a 2 or a joker; and may another start?"""
        natural, two, joker = (
            [
                _proposal("meld", meld.rank, way, slot, len(melds))[0]
                for slot, meld in enumerate(melds)
                if (way := way_to_add(self.rules, meld, *card))
            ]
            for card in ((1, 0, 0), (0, 1, 0), (0, 0, 1))
        )
        unfinished = not all(is_book(self.rules, meld) for meld in melds)
        return natural, two, joker, may_start_meld(self.rules, True, unfinished, melds[0].rank)

    def _new_melds(self, rank: str, second: bool, *held: int) -> list[Proposal]:
        ways = ways_to_grow(self.rules, Meld(rank), *(min(count, self.size) for count in held)) if rank in RANKS else ()
        smallest = (way for way in ways if way.size == self.size)
        return [_proposal("meld", rank, way, int(second), 0) for way in smallest]

    def _claims(self, top: Card, melds: Table, matching: int, twos: int, jokers: int, frozen: bool) -> list[Proposal]:
        rules, rank = self.rules, rank_of(top)
        held = (0, twos + (top == TWO), jokers + (top == JOKER)) if rank == WILD else (matching + 1, twos, jokers)
        return [
            proposal
            for proposal in _lays(rules, "pickup", melds, rank, *held)
            if top in (lay := proposal[0].lays[0]).cards and len(lay.cards) <= self.most_cards
            if not first_lay_fault(rules, melds, top, lay, frozen)
        ]


steps_under = lru_cache(16)(Steps)


def _opening_with(state: State, move: Move, card: Card) -> Iterator[Move]:
    rules, (first,) = state.rules, move.lays
    table = table_after(rules, state.table, move.lays)
    owed = points_needed(rules) - opening_points(rules, growths(state.table, table))
    rest = without(rules, (*state.hand, card), first.cards)
    if owed <= 0 or is_waived(rules, whole_hand=len(rest) <= 1):
        yield move
    if owed > 0 or any_on(rules.conditions, EVERY_OPENING):
        yield from (move._replace(lays=(first, *plan)) for plan in openings(rules, rest, table, owed, state.table))
