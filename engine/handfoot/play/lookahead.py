"""Can this turn be finished (R3.6)?

The look-ahead sees the hand, but never the stock or a packet that is face down. Each card on its
way from there is `unseen`: it can be discarded, but not melded.
"""

from collections.abc import Iterator

from handfoot.cards import RED_THREE
from handfoot.play.laying import lay_down
from handfoot.play.proposals import single_lays
from handfoot.play.search import Plan, openings, ways_to_play_all
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.going_out import last_card_fault, leave_fault
from handfoot.rules.opening import points_needed
from handfoot.rules.turn import cards_to_keep, may_run_out, packet_is_due


def can_finish(state: State, unseen: int = 0) -> bool:
    """For a turn in which the draw is done."""
    rules, player = state.rules, state.player
    held, in_foot = len(player.hand) + unseen, not player.packets
    if not in_foot and packet_is_due(rules, held, state.turn.book_made):
        if rules.foot.after_melding == "next_turn":
            return not state.must_go_out
        return can_finish(turn_up_packet(state), unseen + len(player.packets[0]))
    if state.must_go_out:
        return can_go_out(state, unseen)
    if held >= cards_to_keep(rules, in_foot) and (unseen or any(map(state.may_discard, player.hand))):
        return True
    if held == 0 and may_run_out(rules, in_foot):
        return True
    return can_go_out(state, unseen) or any(can_finish(after, unseen) for after in _ways_on(state, unseen))


def can_go_out(state: State, unseen: int = 0) -> bool:
    return next(ways_out(state, unseen), None) is not None


def ways_out(state: State, unseen: int = 0) -> Iterator[Plan]:
    """Melds after which only red 3s to lay, or the last discard, stand between the player and going out."""
    rules, player, table = state.rules, state.player, state.side.melds
    if player.packets or unseen > 1:
        return
    if leave_fault(rules, state.partner, state.turn.foot_just_taken, state.permission):
        return
    books = rules.going_out.books
    if not last_card_fault(rules, discarded=unseen == 1):
        yield from ways_to_play_all(rules, player.hand, table, _points_owed(state, 0), books)
    if not unseen and not last_card_fault(rules, discarded=True):
        yield from ways_to_play_all(rules, player.hand, table, _points_owed(state, 1), books, state.may_discard)


def turn_up_packet(state: State) -> State:
    """The player's next packet is no longer face down. Its cards are the caller's to add."""
    packets = state.player.packets[1:]
    turn = state.turn._replace(foot_just_taken=not packets, book_made=False)
    return state.with_player(state.player._replace(packets=packets)).with_turn(turn)


def stranded(state: State, unseen: int = 0) -> Refused:
    """The plainest reason why this turn could not be finished."""
    rules, held = state.rules, len(state.player.hand) + unseen
    in_foot = not state.player.packets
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
    hand = state.player.hand
    if not state.unopened or len(hand) == kept:
        return 0
    return max(points_needed(state.rules), 1 if RED_THREE in hand else 0)  # batches wait for a meld


def _ways_on(state: State, unseen: int) -> Iterator[State]:
    """Melds that could free a player with no discard: those that empty the hand, or make a book."""
    rules, player, table = state.rules, state.player, state.side.melds
    if not unseen and may_run_out(rules, not player.packets):
        for plan in ways_to_play_all(rules, player.hand, table, _points_owed(state, 0)):
            after = lay_down(state, plan) if plan else state
            yield after.with_player(after.player.holding(()))  # any red 3s go down in batches
            break
    earns_foot = player.packets and rules.foot.taken == "first_book"
    if earns_foot or (rules.discard.banned and rules.discard.banned_until != "always"):
        plans: Iterator[Plan] = ((lay,) for lay, way in single_lays(state) if way.book)
        if state.unopened:
            plans = openings(rules, player.hand, table, points_needed(rules))
        yield from (lay_down(state, plan) for plan in plans)
