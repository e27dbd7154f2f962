"""Putting cards from the hand onto the table."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from handfoot.cards import (
    BLACK_THREE,
    JOKER,
    RED_THREE,
    TWO,
    WILD,
    WILDS,
    Card,
    Cards,
    Meld,
    as_meld,
    card_name,
    show_cards,
    with_reds,
)
from handfoot.conditions import broken
from handfoot.facts import EVERY_LAY, EVERY_MELD, EVERY_OPENING
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.state import State, Table, by_rank
from handfoot.play.ways import CACHED
from handfoot.refusals import Refused
from handfoot.rules.books import is_book, is_closed
from handfoot.rules.melds import lay_facts, lay_fault, meld_facts, start_fault
from handfoot.rules.opening import (
    Growth,
    opening_facts,
    opening_fault,
    opening_points,
    points_needed,
    points_toward_opening,
    short_opening_cost,
)
from handfoot.rules.pile import pickup_fault
from handfoot.rules.threes import meld_rank, only_to_go_out, threes_are_a_rank


def lay_down(state: State, lays: tuple[Lay, ...], coming: int = 0) -> State:
    """Meld these cards, or raise `Refused`. Whether the turn can then be finished is not asked.

    So many cards are `coming` to the hand with the same move.
    """
    rules, table, turn = state.side.rules, state.side.melds, state.turn
    hand = without(rules, state.player.hand, [card for lay in lays for card in lay.cards])
    for lay in lays:
        before, (table, placing) = table, _laid(rules, table, lay)
        if rules.conditions and (promised := _promise_for(rules, before, placing)):
            turn = turn.but(promised=promised)
        if placing.makes_book:
            turn = turn.but(book_made=True)
        if only_to_go_out(rules, placing.meld.rank):
            turn = turn.but(black_threes=True)
    if state.unopened:
        check_opening(rules, growths(state.table, table), whole_hand=len(hand) + coming <= 1)
    return state.but(player=state.player.but(hand=hand, opened=True), side=state.side.but(melds=table), turn=turn)


def table_after(rules: Rules, table: Table, lays: tuple[Lay, ...]) -> Table:
    """By the options alone, as the table might have come about in other steps."""
    for lay in lays:
        table, _ = _laid(rules, table, lay)
    return table


def refusal_of(rules: Rules, table: Table, lays: tuple[Lay, ...]) -> Refused | None:
    """Why these lays cannot be made in any turn."""
    try:
        for lay in lays:
            before, (table, placing) = table, _laid(rules, table, lay)
            if rules.conditions:
                _promise_for(rules, before, placing)
    except Refused as refusal:
        return refusal
    return None


def growths(before: Table, after: Table) -> tuple[Growth, ...]:
    """Each meld that a move changed. Melds keep their places, and new ones come last."""
    return tuple(
        (before[index] if index < len(before) else Meld(meld.rank), meld)
        for index, meld in enumerate(after)
        if index >= len(before) or before[index] != meld
    )


def check_opening(rules: Rules, laid: tuple[Growth, ...], whole_hand: bool = False) -> None:
    if (fault := opening_fault(rules, laid, whole_hand)) == "opening-condition":
        raise Refused(fault, rules, condition=broken(rules.conditions, EVERY_OPENING, opening_facts(rules, laid)))
    if fault:
        counted, needed = opening_points(rules, laid), points_needed(rules)
        left_out = " / ".join(str(after) for before, after in laid if not points_toward_opening(rules, before, after))
        note = f" Not counted (R6.3): {left_out}." if left_out else ""
        raise Refused(fault, rules, short_opening_cost(rules, 1), counted=counted, needed=needed, note=note)


def without(rules: Rules, hand: Cards, cards: Sequence[Card]) -> Cards:
    rest = list(hand)
    try:
        for card in cards:
            rest.remove(card)
    except ValueError:
        raise Refused("not-held", rules, cards=show_cards((Counter(cards) - Counter(hand)).elements())) from None
    return tuple(rest)


def target(rules: Rules, melds: Table, lay: Lay) -> int:
    """Which of the side's melds of their rank these cards go onto; one past the last, for a new meld."""
    if lay.new or (not lay.on and set(lay.cards) <= set(WILDS)):
        return len(melds)
    if lay.on and len(melds) < (lay.number or 1):
        raise Refused("no-such-meld", rules, rank=card_name(lay.on, plural=True))
    if lay.number:
        return lay.number - 1
    if growing := [slot for slot, meld in enumerate(melds) if not is_closed(rules, meld)]:
        return min(growing, key=lambda slot: is_book(rules, melds[slot]))  # an unfinished meld first
    return len(melds) - 1 if lay.on else len(melds)


class _Placing(NamedTuple):
    slot: int  # among the side's melds of that rank
    meld: Meld  # with the cards on it
    makes_book: bool


_placing = lru_cache(CACHED)(_Placing)  # tables then share their melds, which the caches compare sooner


def counted_as_meld(rules: Rules, cards: Cards) -> Meld | None:
    """As one meld, if they are of one rank under these rules."""
    threes = RED_THREE in cards or BLACK_THREE in cards
    return as_meld(cards, threes and threes_are_a_rank(rules))


def _laid(rules: Rules, table: Table, lay: Lay) -> tuple[Table, _Placing]:
    """A new meld goes last."""
    added = counted_as_meld(rules, lay.cards)
    if added is None or (lay.on and added.rank not in (lay.on, WILD)):
        apart = RED_THREE in lay.cards and not threes_are_a_rank(rules)
        raise Refused("red-three-meld" if apart else "mixed-ranks", rules)
    melds = by_rank(table).get(lay.on or added.rank, ())
    placing = _placed(rules, melds, lay, added)
    if placing.slot < len(melds):
        place = -1
        for meld in melds[: placing.slot + 1]:  # two may be alike
            place = table.index(meld, place + 1)
        return (*table[:place], placing.meld, *table[place + 1 :]), placing
    if fault := start_fault(rules, table, placing.meld):
        raise _refused(fault, rules, placing.meld)
    return (*table, placing.meld), placing


@lru_cache(CACHED)
def _placed(rules: Rules, melds: Table, lay: Lay, added: Meld) -> _Placing:
    slot = target(rules, melds, lay)
    before = melds[slot] if slot < len(melds) else Meld(added.rank)
    after = with_reds(before.plus(added.naturals, added.twos, added.jokers), before.reds + added.reds)
    fault = lay_fault(rules, before, after)
    if fault == "too-few-cards" and melds and not lay.new and all(is_closed(rules, meld) for meld in melds):
        fault = "book-closed"  # the player surely meant to add to it
    if fault:
        raise _refused(fault, rules, after)
    return _placing(slot, after, is_book(rules, after) and not is_book(rules, before))


def _refused(code: str, rules: Rules, meld: Meld) -> Refused:
    return Refused(
        code, rules, meld=meld, rank=card_name(meld.rank, plural=True), condition=broken_condition(rules, meld)
    )


def _promise_for(rules: Rules, table: Table, placing: _Placing) -> str:
    """The words of a condition that allows this lay only to go out. Raises `Refused` if one never allows it."""
    melds, slot = by_rank(table).get(placing.meld.rank, ()), placing.slot
    if words := lay_breaks(rules, melds, slot, placing.meld, going_out=True):
        raise Refused("lay-condition", rules, condition=words)
    return lay_breaks(rules, melds, slot, placing.meld, going_out=False)


@lru_cache(CACHED)
def lay_breaks(rules: Rules, melds: Table, slot: int, after: Meld, going_out: bool) -> str:
    """R4.6: the words of a condition, if one is broken as the `slot`th of a rank's melds grows to this."""
    before = melds[slot] if slot < len(melds) else Meld(after.rank)
    facts = lay_facts(rules, before, after, (*melds[:slot], *melds[slot + 1 :]), going_out)
    return broken(rules.conditions, EVERY_LAY, facts)


def broken_condition(rules: Rules, meld: Meld) -> str:
    """In words, if there is one."""
    return broken(rules.conditions, EVERY_MELD, meld_facts(rules, meld)) if rules.conditions else ""


@lru_cache(CACHED)
def first_lay_fault(rules: Rules, melds: Table, card: Card, first: Lay, frozen: bool, alike: int = 0) -> str | None:
    """Why a pickup's first cards do not earn the pile, given the side's melds of the claimed card's rank."""
    twos, jokers = first.cards.count(TWO), first.cards.count(JOKER)
    all_wild = twos + jokers == len(first.cards) and first.on in (None, WILD)
    naturals = sum(meld_rank(rules, each) == meld_rank(rules, card) for each in first.cards if each not in WILDS)
    laid = Meld(WILD if all_wild else card, naturals, twos, jokers)
    extends = first.on is not None or target(rules, melds, first) < len(melds)
    return pickup_fault(rules, card, laid, extends, frozen, alike)
