"""Putting cards from the hand onto the table."""

from collections import Counter
from dataclasses import replace

from handfoot.cards import BLACK_THREE, RED_THREE, WILD, Cards, Meld, as_meld, card_name, show_cards
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.state import Side, State, swapped
from handfoot.refusals import Refused
from handfoot.rules.books import is_book, is_closed
from handfoot.rules.melds import lay_fault, may_start_meld, meets_conditions
from handfoot.rules.opening import Growth, opening_fault, opening_points, points_needed

Table = tuple[Meld, ...]


def lay_down(state: State, lays: tuple[Lay, ...]) -> State:
    """Meld these cards, or raise `Refused`. Whether the turn can then be finished is not asked."""
    rules, before, red_threes = state.side
    player, turn = state.player, state.turn
    hand = without(rules, player.hand, sum((lay.cards for lay in lays), ()))
    table = table_after(rules, before, lays)
    laid = growths(before, table)
    if state.unopened:
        check_opening(rules, laid)
    if any(is_book(rules, after) and not is_book(rules, earlier) for earlier, after in laid):
        turn = turn._replace(book_made=True)
    if rules.black_threes.meld == "going_out" and any(after.rank == BLACK_THREE for _, after in laid):
        turn = turn._replace(black_threes=True)
    players = swapped(state.players, turn.seat, player._replace(hand=hand, opened=True))
    sides = swapped(state.sides, turn.seat % len(state.sides), Side(rules, table, red_threes))
    return State(turn, players, sides, *state[3:])


def table_after(rules: Rules, table: Table, lays: tuple[Lay, ...]) -> Table:
    for lay in lays:
        index = target(rules, table, lay)
        table = swapped(table, index, _grown(rules, table, index, lay))
    return table


def growths(before: Table, after: Table) -> tuple[Growth, ...]:
    """Each meld that a move changed. Melds keep their places, and new ones come last."""
    return tuple(
        (before[index] if index < len(before) else Meld(meld.rank), meld)
        for index, meld in enumerate(after)
        if index >= len(before) or before[index] is not meld
    )


def check_opening(rules: Rules, laid: tuple[Growth, ...]) -> None:
    if fault := opening_fault(rules, laid):
        counted, needed = opening_points(rules, laid), points_needed(rules)
        raise Refused(fault, rules, rules.opening.short_penalty, counted=counted, needed=needed)


def without(rules: Rules, hand: Cards, cards: Cards) -> Cards:
    rest = list(hand)
    try:
        for card in cards:
            rest.remove(card)
    except ValueError:
        raise Refused("not-held", rules, cards=show_cards((Counter(cards) - Counter(hand)).elements())) from None
    return tuple(rest)


def target(rules: Rules, table: Table, lay: Lay) -> int:
    """The index of the meld that these cards go onto; one past the last, for a new meld."""
    rank = lay.on or _counted(rules, lay).rank
    if lay.new or (rank == WILD and not lay.on):
        return len(table)
    places = [index for index, meld in enumerate(table) if meld.rank == rank]
    if lay.on and len(places) < (lay.number or 1):
        raise Refused("no-such-meld", rules, rank=card_name(rank, plural=True))
    if lay.number:
        return places[lay.number - 1]
    growing = [index for index in places if not is_closed(rules, table[index])]
    if growing:
        return min(growing, key=lambda index: is_book(rules, table[index]))  # an unfinished meld first
    return places[-1] if lay.on else len(table)


def _counted(rules: Rules, lay: Lay) -> Meld:
    meld = as_meld(lay.cards)
    if meld is None or (lay.on and meld.rank not in (lay.on, WILD)):
        raise Refused("red-three-meld" if RED_THREE in lay.cards else "mixed-ranks", rules)
    return meld


def _grown(rules: Rules, table: Table, index: int, lay: Lay) -> Meld:
    added = _counted(rules, lay)
    is_new = index == len(table)
    before = Meld(added.rank) if is_new else table[index]
    after = before.plus(added.naturals, added.twos, added.jokers)
    fault = lay_fault(rules, before, after)
    if is_new and (others := [meld for meld in table if meld.rank == added.rank]):
        if fault == "too-few-cards" and not lay.new and all(is_closed(rules, meld) for meld in others):
            fault = "book-closed"  # the player surely meant to add to it
        if not fault and not may_start_meld(rules, True, not all(is_book(rules, meld) for meld in others)):
            fault = "second-meld"
    if fault:
        condition = _broken_condition(rules, after) if fault == "house-condition" else ""
        raise Refused(fault, rules, meld=after, rank=card_name(after.rank, plural=True), condition=condition)
    return after


def _broken_condition(rules: Rules, meld: Meld) -> str:
    alone = (replace(rules, conditions=(condition,)) for condition in rules.conditions)
    return next(only.conditions[0].text for only in alone if not meets_conditions(only, meld))
