"""What happens by itself once a move is accepted: cards arrive, the foot comes up, turns end.

These functions change the state that they are given, which is the referee's own copy.
"""

from random import Random

from handfoot.cards import RED_THREE, Cards, in_order
from handfoot.play.lookahead import turn_up_packet
from handfoot.play.state import State
from handfoot.rules.turn import (
    can_draw,
    cards_reshuffled,
    may_run_out,
    must_reshuffle,
    packet_is_due,
    replaces_red_three,
)


def draw(state: State, wanted: int) -> None:
    """R3.2, R3.7, R3.8: cards from the stock; or the round ends for want of them."""
    if len(state.stock) < wanted:
        if must_reshuffle(state.rules, len(state.stock), wanted):
            melded = sum(meld.size for side in state.sides for meld in side.melds)
            progress = (len(state.stock) + len(state.pile), melded)
            if progress != state.last_reshuffle:
                state.last_reshuffle = progress
                _reshuffle(state)
        if not can_draw(state.rules, len(state.stock), wanted):
            state.over = True
            return
    cards, state.stock = state.stock[:wanted], state.stock[wanted:]
    receive(state, cards, "draw")


def receive(state: State, cards: Cards, came_from: str) -> None:
    """R8.1, R8.2: cards join the hand, and red 3s are laid and replaced."""
    if owed := take_in(state, cards, came_from):
        replace_red_threes(state, owed)


def take_in(state: State, cards: Cards, came_from: str) -> int:
    """The cards join the hand or, for red 3s, the table. Gives how many replacements are owed."""
    owed = 0
    if RED_THREE in cards and state.rules.red_threes.play == "at_once":
        laid = cards.count(RED_THREE)
        state.red_threes += laid
        cards = tuple([card for card in cards if card != RED_THREE])
        owed = laid if replaces_red_three(state.rules, came_from) else 0
    state.hand = in_order(state.hand + cards)
    return owed


def replace_red_threes(state: State, owed: int) -> None:
    """R8.2, R3.7: a red 3 that cannot be replaced ends the round."""
    while owed and not state.over:
        if must_reshuffle(state.rules, len(state.stock), 1):
            _reshuffle(state)
        card, state.stock = state.stock[:1], state.stock[1:]
        state.over = not card
        take_in(state, card, "draw")
        owed -= RED_THREE not in card  # a red 3 that replaces one is replaced in its turn


def carry_on(state: State) -> None:
    """R9.1, R9.2, R10.1, R10.7: after any move but a discard."""
    if state.over or (state.hand and not state.book_made):
        return
    rules, in_foot = state.rules, not state.packets
    if not in_foot and packet_is_due(rules, len(state.hand), state.book_made):
        _take_packet(state)
        if rules.foot.after_melding == "same_turn":
            carry_on(state)
        else:
            next_turn(state, played_foot=False)
    elif not state.hand:
        if in_foot and not state.going_out_fault(discarded=False):
            go_out(state)
        elif may_run_out(rules, in_foot):
            next_turn(state, played_foot=in_foot)


def after_discard(state: State) -> None:
    """R3.3, R9.3."""
    in_foot = not state.packets
    if not in_foot and packet_is_due(state.rules, len(state.hand), False):
        _take_packet(state)
    next_turn(state, played_foot=in_foot)


def go_out(state: State) -> None:
    """R10.1."""
    state.over, state.went_out = True, state.seat


def next_turn(state: State, played_foot: bool) -> None:
    """R2.4: play passes to the left."""
    if not state.over:
        state.played_foot = played_foot
        state.permitted = state.permitted or state.answer is True
        sides, side_size = state.rules.seating
        state.pass_to((state.seat + 1) % (sides * side_size))


def _take_packet(state: State) -> None:
    receive(state, turn_up_packet(state), "foot")


def _reshuffle(state: State) -> None:
    """What is left of the stock stays on top."""
    count, random = cards_reshuffled(state.rules, len(state.pile)), Random(state.seed)
    state.stock += tuple(random.sample(state.pile[:count], count))
    state.pile, state.seed = state.pile[count:], random.getrandbits(32)
