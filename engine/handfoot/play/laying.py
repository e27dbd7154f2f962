"""Putting cards from the hand onto the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from handfoot.cards import BLACK_THREE, RED_THREE, WILD, WILDS, Card, Cards, Meld, as_meld, card_name, show_cards
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.state import State, swapped
from handfoot.play.ways import CACHED, Table
from handfoot.refusals import Refused
from handfoot.rules.books import is_book, is_closed
from handfoot.rules.melds import lay_fault, may_start_meld, meets_conditions
from handfoot.rules.opening import Growth, opening_fault, opening_points, points_needed, points_toward_opening


def lay_down(state: State, lays: tuple[Lay, ...]) -> State:
    """Meld these cards, or raise `Refused`. Whether the turn can then be finished is not asked."""
    rules, after = state.rules, state.copy()
    after.hand = without(rules, state.hand, [card for lay in lays for card in lay.cards])
    for lay in lays:
        rank = _rank_of(rules, lay)
        melds = after.melded.get(rank, ())
        slot, meld, makes_book = _placed(rules, melds, lay)
        after.melded = after.melded | {rank: swapped(melds, slot, meld)}
        after.table = _with(after.table, melds, slot, meld)
        after.book_made |= makes_book
        after.black_threes |= meld.rank == BLACK_THREE and rules.black_threes.meld == "going_out"
    if state.unopened:
        check_opening(rules, growths(state.table, after.table))
    after.opened, after.unopened = True, False
    return after


def table_after(rules: Rules, table: Table, lays: tuple[Lay, ...]) -> Table:
    for lay in lays:
        rank = _rank_of(rules, lay)
        melds = tuple([meld for meld in table if meld.rank == rank])
        table = _with(table, melds, *_placed(rules, melds, lay)[:2])
    return table


def _with(table: Table, melds: Table, slot: int, meld: Meld) -> Table:
    """The table with this in place of the `slot`th of its rank's `melds`; a new meld goes last."""
    if slot == len(melds):
        return (*table, meld)
    index = -1
    for each in melds[: slot + 1]:
        index = table.index(each, index + 1)
    return swapped(table, index, meld)


def growths(before: Table, after: Table) -> tuple[Growth, ...]:
    """Each meld that a move changed. Melds keep their places, and new ones come last."""
    return tuple(
        (before[index] if index < len(before) else Meld(meld.rank), meld)
        for index, meld in enumerate(after)
        if index >= len(before) or before[index] != meld
    )


def check_opening(rules: Rules, laid: tuple[Growth, ...]) -> None:
    if fault := opening_fault(rules, laid):
        counted, needed = opening_points(rules, laid), points_needed(rules)
        left_out = " / ".join(str(after) for before, after in laid if not points_toward_opening(rules, before, after))
        note = f" Not counted (R6.3): {left_out}." if left_out else ""
        raise Refused(fault, rules, rules.opening.short_penalty, counted=counted, needed=needed, note=note)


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


def _rank_of(rules: Rules, lay: Lay) -> str:
    return lay.on or _counted(rules, lay).rank


def _counted(rules: Rules, lay: Lay) -> Meld:
    meld = as_meld(lay.cards)
    if meld is None or (lay.on and meld.rank not in (lay.on, WILD)):
        raise Refused("red-three-meld" if RED_THREE in lay.cards else "mixed-ranks", rules)
    return meld


@lru_cache(CACHED)
def _placed(rules: Rules, melds: Table, lay: Lay) -> tuple[int, Meld, bool]:
    """The slot that these cards go to among the melds of their rank, its meld then, and if they make it a book."""
    added, slot = _counted(rules, lay), target(rules, melds, lay)
    before = melds[slot] if slot < len(melds) else Meld(added.rank)
    after = before.plus(added.naturals, added.twos, added.jokers)
    fault = lay_fault(rules, before, after)
    if melds and slot == len(melds):
        if fault == "too-few-cards" and not lay.new and all(is_closed(rules, meld) for meld in melds):
            fault = "book-closed"  # the player surely meant to add to it
        if not fault and not may_start_meld(rules, True, not all(is_book(rules, meld) for meld in melds)):
            fault = "second-meld"
    if fault:
        condition = _broken_condition(rules, after) if fault == "house-condition" else ""
        raise Refused(fault, rules, meld=after, rank=card_name(after.rank, plural=True), condition=condition)
    return slot, after, is_book(rules, after) and not is_book(rules, before)


def _broken_condition(rules: Rules, meld: Meld) -> str:
    alone = (replace(rules, conditions=(condition,)) for condition in rules.conditions)
    (broken,) = next(only.conditions for only in alone if not meets_conditions(only, meld))
    return f"“{broken.says.removesuffix('.')}”" if broken.says else f"every meld must meet {broken.text}"
