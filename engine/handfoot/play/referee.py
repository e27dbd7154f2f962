"""One function for each kind of move. It gives the next state, or raises `Refused`."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from handfoot.cards import CLASS_OF, RED_THREE, WILD, WILDS, Card, show_cards
from handfoot.moves import DRAW, DRAW_TOP, Move
from handfoot.options.table import ANY_CARDS
from handfoot.play import flow
from handfoot.play.laying import lay_down, without
from handfoot.play.lookahead import books_in_reach, can_finish, cards_to_spare, stranded
from handfoot.play.proposals import claim_of, pickups
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.going_out import may_ask, yes_obliges
from handfoot.rules.pile import cards_taken, freezes, frozen_for, pile_fault
from handfoot.rules.turn import can_draw, may_pass, may_run_out, must_reshuffle, threes_fault


def play(state: State, move: Move) -> State:
    if state.over:
        raise Refused("round-over", state.rules)
    judge, needs_draw = _MOVES[move.action]
    if needs_draw is not None and needs_draw != state.drawn:  # R3.1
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
    rules, after, stock = state.rules, state.copy(), len(state.stock)
    wanted, owed = rules.draw.cards, 0
    after.drawn = True
    if move.top:
        _check_top_discard(state)
        after.pile = state.pile[:-1]
        wanted, owed = wanted - 1, flow.take_in(after, state.pile[-1:], "pile")
    if stock < wanted and not must_reshuffle(rules, stock, wanted):
        if not can_draw(rules, stock, wanted):
            raise Refused("short-stock", rules)
        wanted = stock
    if move.top or state.answer:  # otherwise the cards drawn always leave a discard
        _check_finish(after, wanted + owed)
    flow.draw(after, wanted)
    return _carried_on(after, owed)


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
    after = state.copy()
    after.over = True
    return after


def _pickup(state: State, move: Move) -> State:
    """Chapter 7. The melds are judged before any buried card moves."""
    _check_claim(state, move)
    count = cards_taken(state.rules, len(state.pile))
    buried, top = state.pile[-count:-1], state.pile[-1]
    taking = state.copy()
    taking.hand, taking.pile, taking.drawn, taking.frozen_earlier = (*state.hand, top), state.pile[:-count], True, False
    try:
        after = lay_down(taking, move.lays)
    except Refused as refusal:
        short = Counter(card for lay in move.lays for card in lay.cards) - Counter(taking.hand)
        if short and short <= Counter(buried):
            raise Refused("buried-card", state.rules, cards=show_cards(short.elements())) from refusal
        raise
    owed = flow.take_in(after, buried, "pile")
    _check_finish(after, owed)
    return _carried_on(after, owed)


def _check_claim(state: State, move: Move) -> None:
    rules, first, unopened = state.rules, move.lays[0], state.unopened
    top = state.pile[-1] if state.pile else RED_THREE  # any card will do: the pile is refused as empty
    melds = state.melded.get(WILD if top in WILDS else top, ())
    if fault := pile_fault(rules, len(state.pile), CLASS_OF[top], unopened, bool(melds)):
        raise Refused(fault, rules, card=_named(top))
    if top not in first.cards:
        raise Refused("top-card-not-melded", rules, card=_named(top))
    if fault := claim_of(rules, melds, top, first, frozen_for(rules, state.frozen, unopened)):
        raise Refused(fault, rules)


def _meld(state: State, move: Move) -> State:
    """Chapters 4 to 6."""
    after = lay_down(state, move.lays)
    _check_finish(after)
    return _carried_on(after)


def _threes(state: State, move: Move) -> State:
    """R8.1."""
    rules, after = state.rules, state.copy()
    if fault := threes_fault(rules, state.hand.count(RED_THREE), state.unopened):
        raise Refused(fault, rules)
    after.hand = without(rules, state.hand, (RED_THREE,) * rules.red_threes.batch)
    after.red_threes += rules.red_threes.batch
    _check_finish(after)
    return _carried_on(after)


def _discard(state: State, move: Move) -> State:
    """R3.3, R3.4, R10.1."""
    rules, card, after = state.rules, move.card, state.copy()
    after.hand = without(rules, state.hand, (card,))
    if rules.discard.banned and not state.may_discard(card):
        raise Refused("banned-discard", rules, card=_named(card))
    after.pile += (card,)
    after.frozen_earlier = state.frozen_earlier or freezes(rules, CLASS_OF[card])
    if not after.hand:
        fault = "foot-needs-book" if state.packets else state.going_out_fault(discarded=True)
        if not fault:
            flow.go_out(after)
            return after
        if not may_run_out(rules, not state.packets):
            raise Refused(fault, rules)
    if state.must_go_out:
        raise Refused("black-threes-not-going-out" if state.black_threes else "must-go-out", rules)
    flow.after_discard(after)
    return after


def _ask(state: State, move: Move) -> State:
    if fault := ask_fault(state):
        raise Refused(fault, state.rules)
    return _answered(state, move.yes)


def ask_fault(state: State) -> str | None:
    """R10.5. The answer is not the player's to choose, so either one must leave a way to end the turn."""
    if not may_ask(state.rules):
        return "nobody-to-ask"
    if state.packets:
        return "ask-before-foot"
    if state.answer is not None:
        return "already-asked"
    if state.drawn and cards_to_spare(state) < 0 and not can_finish(_answered(state, False)):
        return "ask-too-late"
    if yes_obliges(state.rules) and not _could_go_out(state):
        return "ask-unable"
    return None


def _could_go_out(state: State) -> bool:
    """After a yes."""
    if state.drawn:
        return books_in_reach(state, 0) and can_finish(_answered(state, True))
    # Two cards from the stock are two unseen, and only one of them can be discarded.
    draw = state.rules.draw
    draws = [DRAW] * (min(draw.cards, len(state.stock)) < 2) + [DRAW_TOP] * draw.top_discard
    if not books_in_reach(state, max(1, cards_taken(state.rules, len(state.pile)))):
        return False
    promised = _answered(state, True)
    return any(is_legal(promised, move) for move in chain(draws, pickups(state)))


def _answered(state: State, yes: bool) -> State:
    after = state.copy()
    after.answer = yes
    return after


def _carried_on(after: State, replacements_owed: int = 0) -> State:
    if replacements_owed:
        flow.replace_red_threes(after, replacements_owed)
    flow.carry_on(after)
    return after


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
