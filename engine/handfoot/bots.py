"""Players for tests and simulations. A bot picks a move for the player in turn."""

from collections.abc import Callable
from random import Random
from typing import NoReturn

from handfoot.cards import BLACK_THREE, RED_THREE, WILD, WILDS, Card, Meld
from handfoot.moves import ASK_YES, Move
from handfoot.play.laying import growths, table_after
from handfoot.play.legal import legal_moves
from handfoot.play.lookahead import ways_out
from handfoot.play.proposals import every_meld
from handfoot.position import Position
from handfoot.rules.books import counts_as, is_book
from handfoot.rules.going_out import books_needed, books_of, permission_fault

Bot = Callable[[Position, Random], Move]


class NoMove(Exception):
    """The rules leave the player in turn without a legal move. `handfoot check` calls this a dead end."""


def random_bot(position: Position, random: Random) -> Move:
    return random.choice(legal_moves(position.state) or _no_move(position))


def books_bot(position: Position, random: Random) -> Move:
    """Builds the books that its side lacks, and goes out as soon as it can. Partners always say yes."""
    moves, state = legal_moves(position.state) or _no_move(position), position.state
    if ASK_YES in moves and state.turn.drawn and permission_fault(position.rules, state.permission):
        return ASK_YES
    if state.turn.drawn and (plan := next(ways_out(state), None)):
        return Move("meld", plan)
    if state.turn.drawn and not state.unopened:  # several cards at once, as when wild cards finish a book
        moves += [move for move in every_meld(state) if len(move.lays[0].cards) > 1]
    moves.sort(key=lambda move: (_appeal(position, move), random.random()), reverse=True)
    return next(filter(position.is_legal, moves))


BOTS: dict[str, Bot] = {"random": random_bot, "books": books_bot}


def _no_move(position: Position) -> NoReturn:
    raise NoMove(f"There is no legal move in {position!r}.")


def _appeal(position: Position, move: Move) -> float:
    """Above 0 is worth doing before the turn ends."""
    if move.action == "discard":
        return -1 - _use_of(position, move.card)
    if move.lays and position.state.unopened:
        return 100 - sum(card in WILDS for lay in move.lays for card in lay.cards)
    if move.lays:
        ((before, after),) = growths(position.table, table_after(position.rules, position.table, move.lays))
        return _gain(position, before, after)
    if move.action == "pickup":  # with no meld
        return -2
    return {"threes": 1, "draw": -2 * move.top, "pass": -1}.get(move.action, -1000)


def _gain(position: Position, before: Meld, after: Meld) -> float:
    rules, table = position.rules, position.table
    lacking = {kind for kind, needed in books_needed(rules).items() if books_of(rules, table, kind) < needed}
    added, wilds = after.size - before.size, after.wilds - before.wilds
    if not wilds:
        return added + 5 * (before.size > 0)
    if is_book(rules, before) and not before.wilds:
        return -1000
    if not is_book(rules, before) and counts_as(rules, after) in lacking:
        return 50 - wilds
    if after.rank == WILD:
        return added if "wild" in lacking and not is_book(rules, before) else -1000
    # A wild card is also well spent on reaching the foot, or once only clean books are lacking.
    reaches_foot = not position.in_foot and len(position.hand) - added <= 1
    spare = lacking <= {"clean"} and (before.wilds > 0 or not lacking)
    return 1 / wilds if reaches_foot or spare else -1000


def _use_of(position: Position, card: Card) -> float:
    if card in (RED_THREE, BLACK_THREE):
        return 0
    return 100 if card in WILDS else position.hand.count(card)
