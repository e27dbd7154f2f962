"""What happens by itself once a move is accepted: cards arrive, the foot comes up, turns end."""

from random import Random

from handfoot.cards import RED_THREE, Cards, in_order
from handfoot.play.lookahead import turn_up_packet
from handfoot.play.state import State, Turn
from handfoot.rules.turn import (
    can_draw,
    cards_reshuffled,
    may_run_out,
    must_reshuffle,
    packet_is_due,
    replaces_red_three,
)


def draw(state: State, wanted: int) -> State:
    """R3.2, R3.7, R3.8: cards from the stock; or the round ends for want of them."""
    rules = state.rules
    if must_reshuffle(rules, len(state.stock), wanted):
        melded = sum(meld.size for side in state.sides for meld in side.melds)
        progress = (len(state.stock) + len(state.pile), melded)
        if progress == state.last_reshuffle:
            return state._replace(over=True)
        state = _reshuffle(state)._replace(last_reshuffle=progress)
    if not can_draw(rules, len(state.stock), wanted):
        return state._replace(over=True)
    return receive(state._replace(stock=state.stock[wanted:]), state.stock[:wanted], "draw")


def receive(state: State, cards: Cards, came_from: str) -> State:
    """R8.1, R8.2: cards join the hand, and red 3s are laid and replaced."""
    return replace_red_threes(*take_in(state, cards, came_from))


def take_in(state: State, cards: Cards, came_from: str) -> tuple[State, int]:
    """The cards join the hand or, for red 3s, the table. Also gives how many replacements are owed."""
    owed = 0
    if RED_THREE in cards and state.rules.red_threes.play == "at_once":
        laid, side = cards.count(RED_THREE), state.side
        state = state.with_side(side._replace(red_threes=side.red_threes + laid))
        cards = tuple(card for card in cards if card != RED_THREE)
        owed = laid if replaces_red_three(side.rules, came_from) else 0
    player = state.player
    return state.with_player(player.holding(in_order(player.hand + cards))), owed


def replace_red_threes(state: State, owed: int) -> State:
    """R8.2, R3.7: a red 3 that cannot be replaced ends the round."""
    while owed:
        if must_reshuffle(state.rules, len(state.stock), 1):
            state = _reshuffle(state)
        if not state.stock:
            return state._replace(over=True)
        owed -= state.stock[0] != RED_THREE  # a red 3 that replaces one is replaced in its turn
        state, _ = take_in(state._replace(stock=state.stock[1:]), state.stock[:1], "draw")
    return state


def carry_on(state: State) -> State:
    """R9.1, R9.2, R10.1, R10.7: after any move but a discard."""
    player = state.player
    if state.over or (player.hand and not state.turn.book_made):
        return state
    rules = state.rules
    if player.packets and packet_is_due(rules, len(player.hand), state.turn.book_made):
        state = _take_packet(state)
        return carry_on(state) if rules.foot.after_melding == "same_turn" else next_turn(state, False)
    if player.hand:
        return state
    if not player.packets and not state.going_out_fault(discarded=False):
        return go_out(state)
    return next_turn(state, not player.packets) if may_run_out(rules, not player.packets) else state


def after_discard(state: State) -> State:
    """R3.3, R9.3."""
    player = state.player
    if player.packets and packet_is_due(state.rules, len(player.hand), False):
        state = _take_packet(state)
    return next_turn(state, not player.packets)


def go_out(state: State) -> State:
    """R10.1."""
    return state._replace(over=True, went_out=state.turn.seat)


def next_turn(state: State, played_foot: bool) -> State:
    """R2.4: play passes to the left."""
    if state.over:
        return state
    player, turn = state.player, state.turn
    if played_foot > player.played_foot or turn.answer:
        permitted = player.permitted or bool(turn.answer)
        state = state.with_player(player._replace(played_foot=played_foot, permitted=permitted))
    return state.with_turn(Turn((turn.seat + 1) % len(state.players)))


def _take_packet(state: State) -> State:
    return receive(turn_up_packet(state), state.player.packets[0], "foot")


def _reshuffle(state: State) -> State:
    """What is left of the stock stays on top."""
    count, random = cards_reshuffled(state.rules, len(state.pile)), Random(state.seed)
    stock = state.stock + tuple(random.sample(state.pile[:count], count))
    return state._replace(stock=stock, pile=state.pile[count:], seed=random.getrandbits(32))
