"""The moves that a player can make now."""

from itertools import chain

from handfoot.cards import CARDS, RED_THREE
from handfoot.moves import ASK_NO, ASK_YES, DRAW, DRAW_TOP, PASS, THREES, Move
from handfoot.play.lookahead import ways_out
from handfoot.play.proposals import pickups, single_lays
from handfoot.play.referee import first_legal, is_legal
from handfoot.play.search import openings
from handfoot.play.state import State
from handfoot.rules.going_out import may_ask
from handfoot.rules.opening import points_needed

_DISCARDS = {card: Move("discard", card=card) for card in CARDS}


def legal_moves(state: State) -> list[Move]:
    """Every legal move of one meld or none. Of the many ways to open, one stands for the rest."""
    if state.over:
        return []
    moves = _after_the_draw(state) if state.turn.drawn else _before_the_draw(state)
    if not state.player.packets and may_ask(state.rules) and is_legal(state, ASK_YES):
        moves += (ASK_YES, ASK_NO)
    return moves


def opening_move(state: State) -> Move | None:
    """A legal opening from the cards held, if there is any."""
    rules, table, _ = state.side
    plans = openings(rules, state.player.hand, table, points_needed(rules))
    # Going out may open where nothing else does, as black 3s can then be melded.
    return first_legal(state, (Move("meld", plan) for plan in chain(plans, ways_out(state)) if plan))


def _before_the_draw(state: State) -> list[Move]:
    moves = [move for move in (DRAW, DRAW_TOP, PASS) if is_legal(state, move)]
    return moves + [move for ways in pickups(state) if (move := first_legal(state, ways))]


def _after_the_draw(state: State) -> list[Move]:
    hand = state.player.hand
    moves = [_DISCARDS[card] for card in dict.fromkeys(hand)]
    if RED_THREE in hand:
        moves.append(THREES)
    if not state.unopened:
        moves += (Move("meld", (lay,)) for lay, _ in single_lays(state))
    elif opening := opening_move(state):
        moves.append(opening)
    return [move for move in moves if is_legal(state, move)]
