"""One function for each kind of move. It gives the next state, or raises `Refused`."""

from collections import Counter
from collections.abc import Callable, Iterable

from handfoot.cards import CLASS_OF, JOKER, RED_THREE, TWO, WILD, WILDS, Card, as_meld, in_order, show_cards
from handfoot.moves import DRAW, DRAW_TOP, Move
from handfoot.options.table import ANY_CARDS
from handfoot.play import flow
from handfoot.play.laying import lay_down, target, without
from handfoot.play.lookahead import can_finish, stranded
from handfoot.play.proposals import pickups
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.going_out import may_ask
from handfoot.rules.pile import cards_taken, claim_fault, freezes, frozen_for, pile_fault
from handfoot.rules.turn import can_draw, may_pass, may_run_out, must_reshuffle, threes_fault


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


def first_legal(state: State, moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if is_legal(state, move)), None)


def _draw(state: State, move: Move) -> State:
    """R3.2, R3.7."""
    rules = state.rules
    wanted, owed = rules.draw.cards - move.top, 0
    after = state.with_turn(state.turn._replace(drawn=True))
    if move.top:
        _check_top_discard(state)
        after, owed = flow.take_in(after._replace(pile=state.pile[:-1]), state.pile[-1:], "pile")
    if not must_reshuffle(rules, len(state.stock), wanted):
        if not can_draw(rules, len(state.stock), wanted):
            raise Refused("short-stock", rules)
        wanted = min(wanted, len(state.stock))
    if move.top or state.turn.answer:  # otherwise the cards drawn always leave a discard
        _check_finish(after, wanted + owed)
    after = flow.draw(after, wanted)
    return flow.carry_on(after if after.over else flow.replace_red_threes(after, owed))


def _check_top_discard(state: State) -> None:
    rules = state.rules
    if not rules.draw.top_discard:
        raise Refused("no-top-discard", rules)
    if not state.pile:
        raise Refused("empty-pile", rules)
    if CLASS_OF[state.pile[-1]] in rules.pickup.blocked_by:
        raise Refused("pile-blocked", rules, card=_named(state.pile[-1]))
    if frozen_for(rules, state.frozen, state.unopened):
        raise Refused("pile-frozen", rules)


def _pass(state: State, move: Move) -> State:
    """R3.7."""
    if not may_pass(state.rules, len(state.stock)):
        raise Refused("cannot-pass", state.rules)
    if state.must_go_out:
        raise Refused("must-go-out", state.rules)
    return state._replace(over=True)


def _pickup(state: State, move: Move) -> State:
    """Chapter 7. The melds are judged before any buried card moves."""
    rules, player = state.rules, state.player
    _check_claim(state, move)
    count = cards_taken(rules, len(state.pile))
    *buried, top = state.pile[-count:]
    short = Counter(card for lay in move.lays for card in lay.cards) - Counter((*player.hand, top))
    if short and short <= Counter(buried):
        raise Refused("buried-card", rules, cards=show_cards(short.elements()))
    after = lay_down(state.with_player(player.holding(in_order((*player.hand, top)))), move.lays)
    after = after._replace(turn=after.turn._replace(drawn=True), pile=state.pile[:-count], frozen_earlier=False)
    after, owed = flow.take_in(after, tuple(buried), "pile")
    _check_finish(after, owed)
    return flow.carry_on(flow.replace_red_threes(after, owed))


def _check_claim(state: State, move: Move) -> None:
    (rules, table, _), first = state.side, move.lays[0]
    top = state.pile[-1] if state.pile else RED_THREE  # any card will do: the pile is refused as empty
    rank = WILD if top in WILDS else top
    melded = any(meld.rank == rank for meld in table)
    if fault := pile_fault(rules, len(state.pile), CLASS_OF[top], state.unopened, melded):
        raise Refused(fault, rules, card=_named(top))
    if top not in first.cards:
        raise Refused("top-card-not-melded", rules, card=_named(top))
    index, counted = target(rules, table, first), as_meld(first.cards)
    extends = index < len(table)
    if rank == WILD and (table[index].rank if extends else counted and counted.rank) != WILD:
        raise Refused("pickup-needs", rules)  # a wild card is taken only as a rank of its own
    wilds = sum(card in (TWO, JOKER) and card != top for card in first.cards)
    frozen = frozen_for(rules, state.frozen, state.unopened)
    if fault := claim_fault(rules, first.cards.count(top) - 1, wilds, extends, frozen):
        raise Refused(fault, rules)


def _meld(state: State, move: Move) -> State:
    """Chapters 4 to 6."""
    after = lay_down(state, move.lays)
    _check_finish(after)
    return flow.carry_on(after)


def _threes(state: State, move: Move) -> State:
    """R8.1."""
    rules, player, side = state.rules, state.player, state.side
    if fault := threes_fault(rules, player.hand.count(RED_THREE), state.unopened):
        raise Refused(fault, rules)
    batch = rules.red_threes.batch
    after = state.with_player(player.holding(without(rules, player.hand, (RED_THREE,) * batch)))
    after = after.with_side(side._replace(red_threes=side.red_threes + batch))
    _check_finish(after)
    return flow.carry_on(after)


def _discard(state: State, move: Move) -> State:
    """R3.3, R3.4, R10.1."""
    rules, player = state.rules, state.player
    hand = without(rules, player.hand, (move.card,))
    if not state.may_discard(move.card):
        raise Refused("banned-discard", rules, card=_named(move.card))
    frozen = state.frozen_earlier or freezes(rules, CLASS_OF[move.card])
    after = state.with_player(player.holding(hand))._replace(pile=(*state.pile, move.card), frozen_earlier=frozen)
    if not hand:
        fault = "foot-needs-book" if player.packets else after.going_out_fault(discarded=True)
        if not fault:
            return flow.go_out(after)
        if not may_run_out(rules, not player.packets):
            raise Refused(fault, rules)
    if state.must_go_out:
        raise Refused("black-threes-not-going-out" if state.turn.black_threes else "must-go-out", rules)
    return flow.after_discard(after)


def _ask(state: State, move: Move) -> State:
    """R10.5. The answer is not the player's to choose, so either one must leave a way to end the turn."""
    rules, turn = state.rules, state.turn
    if not may_ask(rules):
        raise Refused("nobody-to-ask", rules)
    if state.player.packets:
        raise Refused("ask-before-foot", rules)
    if turn.answer is not None:
        raise Refused("already-asked", rules)
    for answer, fault in ((False, "ask-too-late"), (True, "ask-unable")):
        if not _can_go_on(state.with_turn(turn._replace(answer=answer))):
            raise Refused(fault, rules)
    return state.with_turn(turn._replace(answer=move.yes))


def _can_go_on(state: State) -> bool:
    if state.turn.drawn:
        return can_finish(state)
    if not state.must_go_out:
        return True
    return any(first_legal(state, moves) for moves in ([DRAW, DRAW_TOP], *pickups(state)))


def _check_finish(state: State, unseen: int = 0) -> None:
    """R3.6."""
    if not can_finish(state, unseen):
        raise stranded(state, unseen)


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
