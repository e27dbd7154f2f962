"""One function for each kind of move. It gives the next state, or raises `Refused`."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from handfoot.cards import CLASS_OF, RED_THREE, Card, rank_of, show_cards
from handfoot.kinds import ANY_CARDS
from handfoot.moves import DRAW, DRAW_TOP, Move
from handfoot.play import flow
from handfoot.play.laying import first_lay_fault, lay_down, without
from handfoot.play.lookahead import books_in_reach, can_finish, stranded
from handfoot.play.proposals import pickups
from handfoot.play.state import State, by_rank
from handfoot.refusals import Refused
from handfoot.rules.foot import may_run_out
from handfoot.rules.going_out import ask_fault, yes_obliges
from handfoot.rules.pile import cards_taken, freezes, frozen_for, pile_fault, top_discard_fault
from handfoot.rules.threes import batch_size, threes_fault
from handfoot.rules.turn import can_draw, cards_from_stock, may_pass, must_reshuffle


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
        top, frozen = _top_of(state), frozen_for(rules, state.frozen, state.unopened)
        if fault := top_discard_fault(rules, len(state.pile), CLASS_OF[top], frozen):
            raise Refused(fault, rules, card=_named(top))
        state, owed = flow.take_in(state, (top,), "pile", pile=state.pile[:-1])
    if stock < wanted and not must_reshuffle(rules, stock, wanted):
        if not can_draw(rules, stock, wanted):
            raise Refused("short-stock", rules)
        wanted = stock
    if move.top or state.turn.answer:  # otherwise the player has no choice but to draw
        _check_finish(state, wanted + owed)
    return flow.carry_on(flow.replace_red_threes(flow.draw(state, wanted), owed))


def _pass(state: State, move: Move) -> State:
    """R3.7."""
    if not may_pass(state.rules, len(state.stock)):
        raise Refused("cannot-pass", state.rules)
    if state.must_go_out:
        raise Refused("must-go-out", state.rules)
    return state.but(over=True)


def _pickup(state: State, move: Move) -> State:
    """Chapter 7. The melds are judged before any buried card moves."""
    _check_claim(state, move)
    count = cards_taken(state.rules, len(state.pile))
    buried, top = state.pile[-count:-1], state.pile[-1]
    player, turn = state.player.but(hand=(*state.hand, top)), state.turn.but(drawn=True)
    taking = state.but(player=player, turn=turn, pile=state.pile[:-count], frozen_earlier=False)
    try:
        after = lay_down(taking, move.lays)
    except Refused as refusal:
        short = Counter(card for lay in move.lays for card in lay.cards) - Counter(taking.hand)
        if short and short <= Counter(buried):
            raise Refused("buried-card", state.rules, cards=show_cards(short.elements())) from refusal
        raise
    after, owed = flow.take_in(after, buried, "pile")
    _check_finish(after, owed)
    return flow.carry_on(flow.replace_red_threes(after, owed))


def _check_claim(state: State, move: Move) -> None:
    rules, first, unopened, top = state.rules, move.lays[0], state.unopened, _top_of(state)
    melds = by_rank(state.table).get(rank_of(top), ())
    if fault := pile_fault(rules, len(state.pile), CLASS_OF[top], unopened, bool(melds)):
        raise Refused(fault, rules, card=_named(top))
    if top not in first.cards:
        raise Refused("top-card-not-melded", rules, card=_named(top))
    if fault := first_lay_fault(rules, melds, top, first, frozen_for(rules, state.frozen, unopened)):
        raise Refused(fault, rules)


def _meld(state: State, move: Move) -> State:
    """Chapters 4 to 6."""
    after = lay_down(state, move.lays)
    _check_finish(after)
    return flow.carry_on(after)


def _threes(state: State, move: Move) -> State:
    """R8.1."""
    rules, side = state.rules, state.side
    if fault := threes_fault(rules, state.hand.count(RED_THREE), state.unopened):
        raise Refused(fault, rules)
    hand = without(rules, state.hand, (RED_THREE,) * batch_size(rules))
    after = state.holding(hand).but(side=side.but(red_threes=side.red_threes + batch_size(rules)))
    _check_finish(after)
    return flow.carry_on(after)


def _discard(state: State, move: Move) -> State:
    """R3.3, R3.4, R10.1."""
    rules, card = state.side.rules, move.card
    hand = without(rules, state.player.hand, (card,))
    if not state.may_discard(card):
        raise Refused("banned-discard", rules, card=_named(card))
    frozen = state.frozen_earlier or freezes(rules, CLASS_OF[card])
    after = state.but(player=state.player.but(hand=hand), pile=(*state.pile, card), frozen_earlier=frozen)
    if not hand:
        fault = state.going_out_fault(discarded=True) if state.in_foot else "foot-needs-book"
        if not fault:
            return flow.go_out(after)
        if not may_run_out(rules, state.in_foot):
            raise Refused(fault, rules)
    if state.must_go_out:
        raise Refused("black-threes-not-going-out" if state.turn.black_threes else "must-go-out", rules)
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
    if not books_in_reach(promised, max(1, cards_taken(promised.rules, len(promised.pile)))):
        return False
    return any(is_legal(promised, move) for move in chain((DRAW, DRAW_TOP), pickups(promised)))


def _check_finish(state: State, unseen: int = 0) -> None:
    """R3.6."""
    if not can_finish(state, unseen):
        raise stranded(state, unseen)


def _top_of(state: State) -> Card:
    return state.pile[-1] if state.pile else RED_THREE  # any card will do: the pile is refused as empty


def _named(card: Card) -> str:
    return ANY_CARDS[CLASS_OF[card]]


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
