"""The moves that a player can make now."""

from collections.abc import Iterable
from itertools import chain, islice

from handfoot.cards import CARDS, RED_THREE
from handfoot.moves import ASK_NO, ASK_YES, BARE_PICKUP, DRAW, DRAW_TOP, PASS, THREES, Move
from handfoot.play.lookahead import ways_out
from handfoot.play.proposals import Steps, every_meld, melded_draws, pickups, steps_under
from handfoot.play.referee import is_legal
from handfoot.play.search import openings
from handfoot.play.state import State
from handfoot.rules.going_out import may_ask
from handfoot.rules.opening import points_needed
from handfoot.rules.pile import bare_pickup_fault, top_discard_fault
from handfoot.rules.threes import threes_fault
from handfoot.rules.turn import may_pass

_DISCARDS = {card: Move("discard", card=card) for card in CARDS}


def legal_moves(state: State) -> list[Move]:
    """Legal moves in their smallest steps. Of the many ways to open, one stands for the rest.

    Each proposal has met the referee's own rule functions, which leaves only its look-ahead to refuse it.
    """
    if state.over:
        return []
    moves = _after_the_draw(state) if state.turn.drawn else _before_the_draw(state)
    if not state.player.packets and may_ask(state.rules) and is_legal(state, ASK_YES):
        moves += (ASK_YES, ASK_NO)
    return moves


def opening_move(state: State) -> Move | None:
    """A legal opening from the cards held, if there is any."""
    spare = _cards_to_spare(state, steps_under(state.rules)) if state.turn.drawn and not state.over else -1
    plans = openings(state.rules, state.hand, state.table, points_needed(state.rules))
    # Going out may open where nothing else does, as black 3s can then be melded.
    for plan in filter(None, chain(plans, ways_out(state))):
        if sum([len(lay.cards) for lay in plan]) <= spare or is_legal(state, Move("meld", plan)):
            return Move("meld", plan)
    return None


def _before_the_draw(state: State) -> list[Move]:
    rules, moves = state.side.rules, []
    passes = may_pass(rules, len(state.stock))
    if not passes and (state.turn.answer is None or is_legal(state, DRAW)):
        moves.append(DRAW)
    if not top_discard_fault(rules, len(state.pile), "", frozen=False):
        draws = (move for move in chain([DRAW_TOP], melded_draws(state)) if is_legal(state, move))
        moves += islice(draws, 1) if state.unopened else draws
    if passes and is_legal(state, PASS):
        moves.append(PASS)
    if ways := pickups(state):
        moves += _ways_to_open(state, ways) if state.unopened else _legal(state, ways)
    return moves


def _ways_to_open(state: State, pickups: Iterable[Move]) -> list[Move]:
    """One stands for the rest, but for a pickup that melds nothing."""
    melding = islice((move for move in pickups if move.lays and is_legal(state, move)), 1)
    bare = not bare_pickup_fault(state.rules, frozen=False) and is_legal(state, BARE_PICKUP)
    return [*melding, *([BARE_PICKUP] if bare else [])]


def _after_the_draw(state: State) -> list[Move]:
    rules, hand, unopened = state.side.rules, state.player.hand, state.unopened
    steps, held = steps_under(rules), dict.fromkeys(hand)
    spare = _cards_to_spare(state, steps)
    moves = [_DISCARDS[card] for card in held if (spare >= 0 and card != RED_THREE) or is_legal(state, _DISCARDS[card])]
    if RED_THREE in held and not threes_fault(rules, hand.count(RED_THREE), unopened) and is_legal(state, THREES):
        moves.append(THREES)
    if not unopened:
        melds = steps.melds(state.side.melds, hand, held) if steps.suffice else every_meld(state)
        moves += melds if steps.most_cards <= spare else _legal(state, melds)
    elif opening := opening_move(state):
        moves.append(opening)
    return moves


def _legal(state: State, proposals: Iterable[Move]) -> list[Move]:
    spare = _cards_to_spare(state, steps_under(state.side.rules))
    return [move for move in proposals if (move.lays and len(move.lays[0].cards) <= spare) or is_legal(state, move)]


def _cards_to_spare(state: State, steps: Steps) -> int:
    """Any two cards finish a turn, if each may be discarded and nothing obliges the player to go out."""
    return -1 if steps.cards_bind or state.turn.answer else len(state.player.hand) - 2
