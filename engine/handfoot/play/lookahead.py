"""Can this turn be finished (R3.6)?

The look-ahead sees the hand, but never the stock or a packet that is face down. Each card on its
way from there is `unseen`: it can be discarded, but not melded.
"""

from collections.abc import Iterator
from functools import lru_cache

from handfoot.cards import RED_THREE, Cards
from handfoot.options import Rules
from handfoot.play.laying import lay_down
from handfoot.play.proposals import every_meld
from handfoot.play.search import Plan, openings, ways_to_play_all
from handfoot.play.state import State
from handfoot.play.ways import Table
from handfoot.refusals import Refused
from handfoot.rules.books import is_book
from handfoot.rules.going_out import last_card_fault, leave_fault
from handfoot.rules.opening import points_needed
from handfoot.rules.turn import cards_to_keep, may_run_out, packet_is_due


def cards_to_spare(state: State) -> int:
    """How many held cards can go with no need to look ahead. Below zero, every move needs it.

    Two cards that may be discarded finish any turn that does not have to go out, and they may be
    the cards of the next packet.
    """
    rules = state.rules
    if state.answer or rules.discard.banned or rules.black_threes.meld == "going_out":
        return -1
    if state.packets and len(state.packets[0]) >= 2 and rules.foot.taken == "hand_empty":
        return len(state.hand)
    return len(state.hand) - 2


def can_finish(state: State, unseen: int = 0) -> bool:
    """For a turn in which the draw is done."""
    if cards_to_spare(state) >= 0:
        return True
    rules, held, in_foot = state.rules, len(state.hand) + unseen, not state.packets
    if not in_foot and packet_is_due(rules, held, state.book_made):
        if rules.foot.after_melding == "next_turn":
            return not state.must_go_out
        after = state.copy()
        return can_finish(after, unseen + len(turn_up_packet(after)))
    if state.must_go_out:
        return can_go_out(state, unseen)
    if held >= cards_to_keep(rules, in_foot) and (unseen or any(map(state.may_discard, state.hand))):
        return True
    if held == 0 and may_run_out(rules, in_foot):
        return True
    return can_go_out(state, unseen) or any(can_finish(after, unseen) for after in _ways_on(state))


def can_go_out(state: State, unseen: int = 0) -> bool:
    return next(ways_out(state, unseen), None) is not None


def ways_out(state: State, unseen: int = 0) -> Iterator[Plan]:
    """Melds after which the player can go out: as a rule, all that are needed."""
    rules, table = state.rules, state.table
    if state.packets or unseen > 1 or not books_in_reach(state, 0):
        return
    if leave_fault(rules, state.partner, state.foot_just_taken, state.permission):
        return
    books = rules.going_out.books
    if not last_card_fault(rules, discarded=unseen == 1):
        yield from ways_to_play_all(rules, state.hand, table, _points_owed(state, 0), books)
    if not unseen and not last_card_fault(rules, discarded=True):
        yield from ways_to_play_all(rules, state.hand, table, _points_owed(state, 1), books, state.may_discard)
    if state.unopened and not rules.opening.book_cards_count:  # melds that count now can be made books next
        opened = state.copy()
        opened.unopened = False
        if can_go_out(opened, unseen):
            yield from (plan for plan in _openings(state) if can_go_out(lay_down(state, plan), unseen))


def books_in_reach(state: State, more_cards: int) -> bool:
    """A quick test that spares most searches: false only if the side cannot get its books in this turn."""
    return _cards_short_of_books(state.rules, state.table) <= len(state.hand) + more_cards


def must_keep_two(state: State) -> bool:
    """True if no meld that leaves fewer than two cards can be legal, so that none need be tried."""
    return not (state.packets or may_run_out(state.rules, True) or books_in_reach(state, 0))


def turn_up_packet(state: State) -> Cards:
    """Takes the player's next packet out of this state, and gives its cards."""
    packet, state.packets = state.packets[0], state.packets[1:]
    state.foot_just_taken, state.book_made = not state.packets, False
    return packet


def stranded(state: State, unseen: int) -> Refused:
    """The plainest reason why this turn could not be finished."""
    rules, held = state.rules, len(state.hand) + unseen
    in_foot = not state.packets
    if state.black_threes:
        return Refused("black-threes-not-going-out", rules)
    if in_foot and held == 0 and (fault := state.going_out_fault(discarded=False)):
        return Refused(fault, rules)
    if state.must_go_out:
        return Refused("must-go-out", rules)
    if held < cards_to_keep(rules, in_foot) and not may_run_out(rules, in_foot):
        return Refused("keep-two" if in_foot else "foot-needs-book", rules)
    return Refused("cannot-finish", rules)


@lru_cache(64)
def _cards_short_of_books(rules: Rules, table: Table) -> int:
    """At least this many more cards must be melded before the side has its books."""
    size = rules.books.size
    largest = sorted([naturals + twos + jokers for _, naturals, twos, jokers in table], reverse=True)
    needed = sum(rules.going_out.books.values())
    return needed * size - sum([min(size, cards) for cards in largest[:needed]])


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
    if may_run_out(rules, not state.packets):
        for plan in ways_to_play_all(rules, state.hand, table, _points_owed(state, 0)):
            after = lay_down(state, plan) if plan else state.copy()
            after.hand = ()  # any red 3s go down in batches
            yield after
            break
    earns_foot = state.packets and rules.foot.taken == "first_book"
    if earns_foot or rules.discard.banned:
        if state.unopened:
            yield from (lay_down(state, plan) for plan in _openings(state))
        elif earns_foot or rules.discard.banned_until != "always":
            after_each = (lay_down(state, move.lays) for move in every_meld(state))
            yield from (after for after in after_each if _books(after) > _books(state))


def _openings(state: State) -> Iterator[Plan]:
    return openings(state.rules, state.hand, state.table, points_needed(state.rules))


def _books(state: State) -> int:
    return sum(is_book(state.rules, meld) for meld in state.table)
