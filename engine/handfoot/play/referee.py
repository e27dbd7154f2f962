"""One function for each kind of move. It gives the next state, or raises `Refused`."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from handfoot.cards import CLASS_OF, RED_THREE, show_cards
from handfoot.moves import DRAW, DRAW_TOP, Move
from handfoot.play import flow
from handfoot.play.claiming import depth_claimed, most_taken, named, top_of
from handfoot.play.laying import lay_down, without
from handfoot.play.lookahead import books_in_reach, can_finish, stranded
from handfoot.play.proposals import melded_draws, pickups
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.foot import may_run_out
from handfoot.rules.going_out import ask_fault, yes_obliges
from handfoot.rules.pile import cards_lifted, cards_topped_up, freezes, frozen_for, top_discard_fault
from handfoot.rules.threes import laid_at_once, threes_fault
from handfoot.rules.turn import can_draw, cards_from_stock, may_pass, must_refill, top_meld_fault


def play(state: State, move: Move) -> State:
    if state.over:
        raise Refused("round-over", state.rules)
    judge, needs_draw = _MOVES[move.action]
    if needs_draw is not None and needs_draw != state.turn.drawn:  # R3.1
        raise Refused("draw-first" if needs_draw else "already-drawn", state.rules)
    return judge(state, move)


def is_legal(state: State, move: Move) -> bool:
    try:
        play(state, move)
    except Refused:
        return False
    return True


def _draw(state: State, move: Move) -> State:
    """R3.2, R3.7."""
    rules, stock = state.side.rules, len(state.stock)
    wanted, owed = cards_from_stock(rules, move.top), 0
    if move.top:
        state, owed = _with_top_discard(state, move)
    if stock < wanted and not must_refill(rules, stock, wanted):
        if not can_draw(rules, stock, wanted):
            raise Refused("short-stock", rules)
        wanted = stock
    if move.top or state.turn.answer:  # otherwise the player has no choice but to draw
        _check_finish(state, wanted + owed)
    return flow.carry_on(flow.replace_red_threes(flow.draw(state, wanted), owed))


def _with_top_discard(state: State, move: Move) -> tuple[State, int]:
    """R3.2. It is melded, if it must be, before the rest of the draw is seen."""
    rules, top = state.rules, top_of(state)
    fault = top_discard_fault(rules, len(state.pile), CLASS_OF[top], frozen_for(rules, state.frozen, state.unopened))
    if fault := fault or top_meld_fault(rules, bool(move.lays), any(top in lay.cards for lay in move.lays[:1])):
        raise Refused(fault, rules, card=named(top))
    if move.lays:
        taking = state.holding((*state.hand, top)).but(pile=state.pile[:-1])
        return lay_down(taking, move.lays, coming=cards_from_stock(rules, with_top=True)), 0
    return flow.take_in(state, (top,), "pile", pile=state.pile[:-1])


def _pass(state: State, move: Move) -> State:
    """R3.7."""
    if not may_pass(state.rules, len(state.stock)):
        raise Refused("cannot-pass", state.rules)
    if state.must_go_out:
        raise Refused("must-go-out", state.rules)
    return state.but(over=True)


def _pickup(state: State, move: Move) -> State:
    """Chapter 7. The melds are judged before any other card moves."""
    rules, pile, depth = state.rules, state.pile, depth_claimed(state, move)
    others = list(pile[-cards_lifted(rules, depth, most_taken(state)) :])
    taking = state.but(pile=pile[: -len(others)], frozen_earlier=False)
    topped_up = cards_topped_up(rules, len(pile), CLASS_OF[pile[-1]], len(state.stock))
    if move.lays:
        taking = _melding(taking.holding((*state.hand, others.pop(-depth))), move, others, topped_up)
    after, owed = flow.take_in(taking, tuple(others), "pile")
    _check_finish(after, owed + topped_up)
    return flow.carry_on(flow.replace_red_threes(flow.draw(after, topped_up), owed))


def _melding(state: State, pickup: Move, buried: list[str], topped_up: int) -> State:
    try:
        return lay_down(state, pickup.lays, coming=len(buried) + topped_up)
    except Refused as refusal:
        short = Counter(card for lay in pickup.lays for card in lay.cards) - Counter(state.hand)
        if short and short <= Counter(buried):
            raise Refused("buried-card", state.rules, cards=show_cards(short.elements())) from refusal
        raise


def _meld(state: State, move: Move) -> State:
    """Chapters 4 to 6."""
    after = lay_down(state, move.lays)
    _check_finish(after)
    return flow.carry_on(after)


def _threes(state: State, move: Move) -> State:
    """R8.1, R8.2."""
    if fault := threes_fault(state.rules, state.hand.count(RED_THREE), state.unopened):
        raise Refused(fault, state.rules, cards=RED_THREE)
    after, owed = flow.with_threes_laid(state)
    _check_finish(after, owed)
    return flow.carry_on(flow.replace_red_threes(after, owed))


def _discard(state: State, move: Move) -> State:
    """R3.3, R3.4, R10.1."""
    rules, card = state.side.rules, move.card
    hand = without(rules, state.player.hand, (card,))
    if card == RED_THREE and laid_at_once(rules, card):
        raise Refused("red-three-discard", rules)
    if state.is_banned(card):
        raise Refused("banned-discard", rules, card=named(card))
    frozen = state.frozen_earlier or freezes(rules, CLASS_OF[card])
    after = state.but(player=state.player.but(hand=hand), pile=(*state.pile, card), frozen_earlier=frozen)
    if not hand:
        fault = state.going_out_fault(discarded=True) if state.in_foot else "foot-needs-book"
        words = state.discard_breaks(card, going_out=True)
        if not fault and not words:
            return flow.go_out(after)
        if not may_run_out(rules, state.in_foot):
            raise state.cannot_go_out(fault) if fault else Refused("discard-condition", rules, condition=words)
    if words := state.discard_breaks(card, going_out=False):
        raise Refused("discard-condition", rules, condition=words)
    if state.must_go_out:
        raise state.broken_promise()
    return flow.after_discard(after)


def _ask(state: State, move: Move) -> State:
    """R10.5. The answer is not the player's to choose, so either one must leave a way to end the turn."""
    rules = state.rules
    if fault := ask_fault(rules, state.in_foot, state.turn.answer is not None):
        raise Refused(fault, rules)
    if state.turn.drawn and not can_finish(state.in_turn(answer=False)):
        raise Refused("ask-too-late", rules)
    if yes_obliges(rules) and not _could_go_out(state.in_turn(answer=True)):
        raise Refused("ask-unable", rules)
    return state.in_turn(answer=move.yes)


def _could_go_out(promised: State) -> bool:
    if promised.turn.drawn:
        return can_finish(promised)
    if not books_in_reach(promised, max(1, most_taken(promised))):
        return False
    return any(is_legal(promised, move) for move in chain((DRAW, DRAW_TOP), melded_draws(promised), pickups(promised)))


def _check_finish(state: State, unseen: int = 0) -> None:
    """R3.6."""
    if not can_finish(state, unseen):
        raise stranded(state, unseen)


# Each action's judge, and whether it comes after the draw (None: either).
_MOVES: dict[str, tuple[Callable[[State, Move], State], bool | None]] = {
    "draw": (_draw, False),
    "pickup": (_pickup, False),
    "pass": (_pass, False),
    "meld": (_meld, True),
    "threes": (_threes, True),
    "discard": (_discard, True),
    "ask": (_ask, None),
}
