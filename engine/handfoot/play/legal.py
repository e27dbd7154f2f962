"""The moves that a player can make now."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from handfoot.cards import CARDS, RED_THREE
from handfoot.moves import ASK_NO, ASK_YES, DRAW, DRAW_TOP, PASS, THREES, Move
from handfoot.play.lookahead import cards_to_spare, must_keep_two, ways_out
from handfoot.play.proposals import pickups, smallest_melds
from handfoot.play.referee import ask_fault, is_legal
from handfoot.play.search import openings
from handfoot.play.state import State
from handfoot.rules.opening import points_needed

_DISCARDS = {card: Move("discard", card=card) for card in CARDS}


def legal_moves(state: State) -> list[Move]:
    """Legal moves in their smallest steps. Of the many ways to open, one stands for the rest.

    The referee is asked only about moves that could leave the player short of cards.
    """
    if state.over:
        return []
    moves = _after_the_draw(state) if state.drawn else _before_the_draw(state)
    if not state.packets and not ask_fault(state):
        moves += (ASK_YES, ASK_NO)
    return moves


def opening_move(state: State) -> Move | None:
    """A legal opening from the cards held, if there is any."""
    rules, table = state.rules, state.table
    plans = openings(rules, state.hand, table, points_needed(rules))
    # Going out may open where nothing else does, as black 3s can then be melded.
    moves = (Move("meld", plan) for plan in chain(plans, ways_out(state)) if plan)
    return next(_legal_of(state, moves), None)


def _before_the_draw(state: State) -> list[Move]:
    draw = state.rules.draw
    if len(state.stock) >= draw.cards and not (draw.top_discard or state.answer):
        moves = [DRAW]
    else:
        moves = [move for move in (DRAW, DRAW_TOP, PASS) if is_legal(state, move)]
    if ways := pickups(state):
        moves += islice(filter(partial(is_legal, state), ways), 1) if state.unopened else _legal_of(state, ways)
    return moves


def _after_the_draw(state: State) -> list[Move]:
    hand, rules, spare = state.hand, state.rules, cards_to_spare(state)
    discards = {card: _DISCARDS[card] for card in hand}
    moves = [*discards.values()]
    if spare < 0:
        moves = [move for move in moves if is_legal(state, move)]
    if RED_THREE in discards and hand.count(RED_THREE) >= rules.red_threes.batch and is_legal(state, THREES):
        moves.append(THREES)
    if not state.unopened:
        melds = smallest_melds(state, discards)
        if melds and spare < len(hand):
            hopeless = spare == len(hand) - 2 and must_keep_two(state)
            melds = [m for m in melds if len(m.lays[0].cards) <= spare or (not hopeless and is_legal(state, m))]
        moves += melds
    elif opening := opening_move(state):
        moves.append(opening)
    return moves


def _legal_of(state: State, moves: Iterable[Move]) -> Iterator[Move]:
    spare = cards_to_spare(state)
    for move in moves:
        if spare == len(state.hand) or sum([len(lay.cards) for lay in move.lays]) <= spare or is_legal(state, move):
            yield move
