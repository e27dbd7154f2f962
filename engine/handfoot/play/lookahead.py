"""Can this turn be finished (R3.6)?

The look-ahead sees the hand, but never the stock or a packet that is face down. Each card on its
way from there is `unseen`: it can be discarded, but not melded.
"""

from collections.abc import Iterator
from itertools import islice

from handfoot.cards import CLASS_OF, RED_THREE
from handfoot.play.flow import without_packet
from handfoot.play.laying import lay_down
from handfoot.play.proposals import every_meld
from handfoot.play.search import Plan, openings, ways_to_play_all
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.books import book_size, is_book
from handfoot.rules.foot import cards_to_keep, may_run_out, packet_is_due, plays_on
from handfoot.rules.going_out import books_needed, last_card_fault, leave_fault
from handfoot.rules.opening import points_needed
from handfoot.rules.turn import may_discard


def can_finish(state: State, unseen: int = 0) -> bool:
    """As if the draw were done."""
    rules, hand, in_foot = state.side.rules, state.player.hand, state.in_foot
    held = len(hand) + unseen
    if not in_foot and packet_is_due(rules, held, state.turn.book_made):
        if not plays_on(rules):
            return not state.must_go_out
        return can_finish(without_packet(state), unseen + len(state.player.packets[0]))
    if state.must_go_out:
        return can_go_out(state, unseen)
    if held >= cards_to_keep(rules, in_foot) and (unseen or any(map(state.may_discard, hand))):
        return True
    if held == 0 and may_run_out(rules, in_foot):
        return True
    return can_go_out(state, unseen) or any(can_finish(after, unseen) for after in _ways_on(state))


def can_go_out(state: State, unseen: int = 0) -> bool:
    return next(ways_out(state, unseen), None) is not None


def ways_out(state: State, unseen: int = 0) -> Iterator[Plan]:
    """Melds after which the player can go out: as a rule, all that are needed."""
    if not state.in_foot or unseen > 1 or not books_in_reach(state, 0):
        return
    if leave_fault(state.rules, state.partner, state.turn.foot_just_taken, state.permission):
        return
    yield from _last_melds(state, unseen, state.unopened)
    # Cards may count less in a book, so a player may have to open first and make the books next.
    if state.unopened and next(_last_melds(state, unseen, unopened=False), None) is not None:
        yield from (plan for plan in _openings(state) if can_go_out(lay_down(state, plan), unseen))


def _last_melds(state: State, unseen: int, unopened: bool) -> Iterator[Plan]:
    rules, hand, books = state.rules, state.hand, books_needed(state.rules)
    if not last_card_fault(rules, discarded=unseen == 1):
        yield from ways_to_play_all(rules, hand, state.table, _points_owed(state, 0) if unopened else 0, books)
    if not unseen and not last_card_fault(rules, discarded=True):
        owed = _points_owed(state, 1) if unopened else 0
        yield from ways_to_play_all(rules, hand, state.table, owed, books, state.may_discard)


def books_in_reach(state: State, more_cards: int) -> bool:
    """A quick test that spares most searches: false only if the side cannot get its books in this turn."""
    size, needed = book_size(state.rules), sum(books_needed(state.rules).values())
    largest = sorted([meld.size for meld in state.table], reverse=True)[:needed]
    return needed * size - sum([min(size, cards) for cards in largest]) <= len(state.hand) + more_cards


def stranded(state: State, unseen: int) -> Refused:
    """The plainest reason why this turn could not be finished."""
    rules, held = state.rules, len(state.hand) + unseen
    in_foot = state.in_foot
    if state.turn.black_threes:
        return Refused("black-threes-not-going-out", rules)
    if in_foot and held == 0 and (fault := state.going_out_fault(discarded=False)):
        return Refused(fault, rules)
    if state.must_go_out:
        return Refused("must-go-out", rules)
    if held < cards_to_keep(rules, in_foot) and not may_run_out(rules, in_foot):
        return Refused("keep-two" if in_foot else "foot-needs-book", rules)
    return Refused("cannot-finish", rules)


def _points_owed(state: State, kept: int) -> int:
    """What the cards must count, if any of them are to reach the table."""
    hand = state.hand
    if not state.unopened or len(hand) == kept:
        return 0
    # Batches of red 3s wait for a meld. Where the other cards could all be kept, owing a point forces one.
    return max(points_needed(state.rules), int(len(hand) - hand.count(RED_THREE) <= kept))


def _ways_on(state: State) -> Iterator[State]:
    """Melds that could free a player with no discard: those that empty the hand, or make a book."""
    rules, table = state.rules, state.table
    if may_run_out(rules, state.in_foot):
        for plan in islice(ways_to_play_all(rules, state.hand, table, _points_owed(state, 0)), 1):
            yield (lay_down(state, plan) if plan else state).holding(())  # any red 3s go down in batches
    earns_foot = not state.in_foot and packet_is_due(rules, len(state.hand), book_made=True)
    banned = [CLASS_OF[card] for card in state.hand if not state.may_discard(card)]
    if state.unopened and (earns_foot or banned):
        yield from (lay_down(state, plan) for plan in _openings(state))
    elif earns_foot or any(may_discard(rules, each, own_book=True, every_side_book=True) for each in banned):
        after_each = (lay_down(state, move.lays) for move in every_meld(state))
        yield from (after for after in after_each if _books(after) > _books(state))


def _openings(state: State) -> Iterator[Plan]:
    return openings(state.rules, state.hand, state.table, points_needed(state.rules))


def _books(state: State) -> int:
    return sum(is_book(state.rules, meld) for meld in state.table)
