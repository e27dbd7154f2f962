"""What happens by itself once a move is accepted: cards arrive, the foot comes up, turns end."""

from handfoot.cards import RED_THREE, Cards, in_order
from handfoot.play.laying import without
from handfoot.play.state import State
from handfoot.play.stock import refilled, refilled_for_a_draw, refilled_if_empty
from handfoot.rules.foot import may_run_out, packet_is_due, plays_on
from handfoot.rules.going_out import ends_at_once, yes_lasts
from handfoot.rules.shoe import packet_sizes
from handfoot.rules.threes import (
    batch_size,
    laid_at_once,
    lays_by_choice,
    replacements,
    replaces_red_three,
    waits_for_turn,
)
from handfoot.rules.turn import can_draw, must_refill


def draw(state: State, wanted: int) -> State:
    """R3.2, R3.7, R3.8: cards from the stock; or the round ends for want of them."""
    rules, turn = state.side.rules, state.turn.but(drawn=True)
    if must_refill(rules, len(state.stock), wanted):
        state = refilled_for_a_draw(state)
    if not can_draw(rules, len(state.stock), wanted):
        return state.but(turn=turn, over=True)
    state, owed = take_in(state, state.stock[:wanted], "draw", stock=state.stock[wanted:], turn=turn)
    return replace_red_threes(refilled_if_empty(state) if wanted else state, owed)


def receive(state: State, cards: Cards, came_from: str, between_turns: bool = False) -> State:
    """R8.1, R8.2: cards join the hand, and red 3s are laid and replaced, unless they wait for the player's turn."""
    if between_turns and RED_THREE in cards and waits_for_turn(state.rules):
        return state.holding(in_order(state.hand + cards))
    return replace_red_threes(*take_in(state, cards, came_from))


def take_in(state: State, cards: Cards, came_from: str, **changes: object) -> tuple[State, int]:
    """The cards join the hand or, for red 3s, the table. Also gives how many replacements are owed.

    `changes` are made to the state at the same time, such as the stock without those cards.
    """
    player, owed = state.player, 0
    if RED_THREE in cards and laid_at_once(state.rules, RED_THREE):
        laid, cards = cards.count(RED_THREE), tuple(card for card in cards if card != RED_THREE)
        state = state.but(side=state.side.but(red_threes=state.side.red_threes + laid))
        owed = laid * replacements(state.rules) if replaces_red_three(state.rules, came_from) else 0
    return state.but(player=player.but(hand=in_order(player.hand + cards)), **changes), owed


def with_threes_laid(state: State) -> tuple[State, int]:
    """R8.1, R8.2: a batch, or one by choice. Also gives how many replacements are owed."""
    rules, side = state.rules, state.side
    count, owed = (1, replacements(rules)) if lays_by_choice(rules) else (batch_size(rules), 0)
    hand = without(rules, state.hand, (RED_THREE,) * count)
    return state.holding(hand).but(side=side.but(red_threes=side.red_threes + count)), owed


def replace_red_threes(state: State, owed: int) -> State:
    """R8.2, R3.7: a red 3 that cannot be replaced ends the round."""
    while owed and not state.over:
        rules = state.rules
        if must_refill(rules, len(state.stock), 1):
            state = refilled(state)
        card = state.stock[:1]
        state, _ = take_in(state.but(stock=state.stock[1:], over=not card), card, "draw")
        state, owed = refilled_if_empty(state), owed - 1
        if RED_THREE in card and laid_at_once(rules, RED_THREE):  # one that replaces another is replaced in its turn
            owed += replacements(rules)
    return state


def carry_on(state: State) -> State:
    """R9.1, R9.2, R10.1, R10.7: after any move but a discard."""
    rules, player = state.side.rules, state.player
    if state.over:
        return state
    if player.packets and packet_is_due(rules, len(player.hand), state.turn.book_made):
        state = _take_packet(state, between_turns=not plays_on(rules))
        return carry_on(state) if plays_on(rules) else next_turn(state, played_foot=False)
    if player.hand:
        return state
    if state.in_foot and not state.going_out_fault(discarded=False):
        return go_out(state)
    return next_turn(state, played_foot=state.in_foot) if may_run_out(rules, state.in_foot) else state


def after_discard(state: State) -> State:
    """R3.3, R9.3."""
    in_foot = state.in_foot
    if not in_foot and packet_is_due(state.side.rules, len(state.player.hand), False):
        state = _take_packet(state, between_turns=True)
    return next_turn(state, played_foot=in_foot)


def go_out(state: State) -> State:
    """R10.1: only the first to play out has gone out."""
    if state.went_out is None:
        state = state.but(went_out=state.seat, over=ends_at_once(state.rules))
    return next_turn(state, played_foot=True)


def next_turn(state: State, played_foot: bool) -> State:
    if state.over:
        return state
    if played_foot != state.player.played_foot or state.turn.answer:
        permitted = state.player.permitted or (state.turn.answer is True and yes_lasts(state.rules))
        state = state.but(player=state.player.but(played_foot=played_foot, permitted=permitted))
    state = state.passed_on()
    return state.but(over=True) if state.seat == state.went_out else begin_turn(state)


def begin_turn(state: State) -> State:
    """R8.1: red 3s that have waited are laid."""
    hand = state.player.hand
    if RED_THREE not in hand or not waits_for_turn(state.rules):
        return state
    dealt = len(state.player.packets) == len(packet_sizes(state.rules)) - 1
    return receive(state.holding(()), hand, "deal" if dealt else "foot")


def without_packet(state: State) -> State:
    """The player's next packet has been picked up, and its cards are on their way."""
    packets = state.player.packets[1:]
    return state.but(player=state.player.but(packets=packets)).in_turn(foot_just_taken=not packets, book_made=False)


def _take_packet(state: State, between_turns: bool) -> State:
    return receive(without_packet(state), state.player.packets[0], "foot", between_turns)
