"""What happens by itself once a move is accepted: cards arrive, the foot comes up, turns end."""

from random import Random

from handfoot.cards import RED_THREE, Cards, in_order, show_cards
from handfoot.errors import BadInput
from handfoot.play.state import State
from handfoot.rules.foot import may_run_out, packet_is_due, plays_on
from handfoot.rules.threes import laid_at_once, replaces_red_three
from handfoot.rules.turn import Progress, can_draw, cards_reshuffled, is_stalemate, must_reshuffle


def draw(state: State, wanted: int) -> State:
    """R3.2, R3.7, R3.8: the turn's draw from the stock; or the round ends for want of them."""
    rules, turn = state.side.rules, state.turn.but(drawn=True)
    if must_reshuffle(rules, len(state.stock), wanted):
        now = progress(state)
        if not (state.last_reshuffle and is_stalemate(now, state.last_reshuffle)):
            state = _reshuffled(state.but(last_reshuffle=now))
    if not can_draw(rules, len(state.stock), wanted):
        return state.but(turn=turn, over=True)
    return replace_red_threes(*take_in(state, state.stock[:wanted], "draw", stock=state.stock[wanted:], turn=turn))


def progress(state: State) -> Progress:
    return Progress(len(state.stock) + len(state.pile), sum(meld.size for side in state.sides for meld in side.melds))


def receive(state: State, cards: Cards, came_from: str) -> State:
    """R8.1, R8.2: cards join the hand, and red 3s are laid and replaced."""
    return replace_red_threes(*take_in(state, cards, came_from))


def take_in(state: State, cards: Cards, came_from: str, **changes: object) -> tuple[State, int]:
    """The cards join the hand or, for red 3s, the table. Also gives how many replacements are owed.

    `changes` are made to the state at the same time, such as the stock without those cards.
    """
    player, owed = state.player, 0
    if RED_THREE in cards and laid_at_once(state.rules, RED_THREE):
        laid, cards = cards.count(RED_THREE), tuple(card for card in cards if card != RED_THREE)
        state = state.but(side=state.side.but(red_threes=state.side.red_threes + laid))
        owed = laid if replaces_red_three(state.rules, came_from) else 0
    return state.but(player=player.but(hand=in_order(player.hand + cards)), **changes), owed


def replace_red_threes(state: State, owed: int) -> State:
    """R8.2, R3.7: a red 3 that cannot be replaced ends the round."""
    while owed and not state.over:
        if must_reshuffle(state.rules, len(state.stock), 1):
            state = _reshuffled(state)
        card = state.stock[:1]
        state, _ = take_in(state.but(stock=state.stock[1:], over=not card), card, "draw")
        if RED_THREE not in card:  # a red 3 that replaces one is replaced in its turn
            owed -= 1
    return state


def carry_on(state: State) -> State:
    """R9.1, R9.2, R10.1, R10.7: after any move but a discard."""
    rules, player = state.side.rules, state.player
    if state.over:
        return state
    if player.packets and packet_is_due(rules, len(player.hand), state.turn.book_made):
        state = _take_packet(state)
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
        state = _take_packet(state)
    return next_turn(state, played_foot=in_foot)


def go_out(state: State) -> State:
    """R10.1."""
    return state.but(over=True, went_out=state.seat)


def next_turn(state: State, played_foot: bool) -> State:
    if state.over:
        return state
    if played_foot != state.player.played_foot or state.turn.answer:
        permitted = state.player.permitted or state.turn.answer is True
        state = state.but(player=state.player.but(played_foot=played_foot, permitted=permitted))
    return state.passed_on()


def without_packet(state: State) -> State:
    """The player's next packet has been picked up, and its cards are on their way."""
    packets = state.player.packets[1:]
    return state.but(player=state.player.but(packets=packets)).in_turn(foot_just_taken=not packets, book_made=False)


def _take_packet(state: State) -> State:
    return receive(without_packet(state), state.player.packets[0], "foot")


def _reshuffled(state: State) -> State:
    """What is left of the stock stays on top."""
    count, random = cards_reshuffled(state.rules, len(state.pile)), Random(state.seed)
    if count and state.new_stocks is not None:
        cards = in_order(state.stock + state.pile[:count])
        if not state.new_stocks or in_order(state.new_stocks[0]) != cards:
            raise BadInput(f"The pile is reshuffled here, into a stock of {show_cards(cards)}.")
        return state.but(stock=state.new_stocks[0], pile=state.pile[count:], new_stocks=state.new_stocks[1:])
    stock = state.stock + tuple(random.sample(state.pile[:count], count))
    return state.but(stock=stock, pile=state.pile[count:], seed=random.getrandbits(32))
