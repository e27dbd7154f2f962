"""Can this turn be finished (R3.6)?

The look-ahead sees the hand, but never the stock or a packet that is face down. Each card on its
way from there is `unseen`: it can be discarded, but not melded.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from handfoot.cards import CLASS_OF, RED_THREE, Card
from handfoot.conditions import any_on, broken
from handfoot.facts import EVERY_DISCARD, EVERY_LAY
from handfoot.play.flow import with_threes_laid, without_packet
from handfoot.play.holding import MayKeep
from handfoot.play.laying import lay_down, table_after, without
from handfoot.play.proposals import every_meld
from handfoot.play.search import Plan, openings, ways_to_play_all
from handfoot.play.state import State, by_rank
from handfoot.refusals import Refused
from handfoot.rules.books import book_size, is_book
from handfoot.rules.foot import cards_to_keep, may_run_out, packet_is_due, plays_on
from handfoot.rules.going_out import books_needed, last_card_fault, leave_fault
from handfoot.rules.opening import points_needed
from handfoot.rules.threes import batch_size, laid_at_once, lays_by_choice, meld_rank, threes_fault
from handfoot.rules.turn import discard_facts, may_discard


def can_finish(state: State, unseen: int = 0, tried: set[Hashable] | None = None) -> bool:
    """As if the draw were done."""
    rules, hand, in_foot = state.side.rules, state.player.hand, state.in_foot
    held = len(hand) + unseen
    if not in_foot and packet_is_due(rules, held, state.turn.book_made):
        if not plays_on(rules):
            return not state.must_go_out
        return can_finish(without_packet(state), unseen + len(state.player.packets[0]))
    if not state.must_go_out:
        if held >= cards_to_keep(rules, in_foot) and (unseen or any(map(state.may_discard, hand))):
            return True
        if held == 0 and may_run_out(rules, in_foot):
            return True
    if can_go_out(state, unseen):
        return True
    if RED_THREE in hand and lays_by_choice(rules):
        after, owed = with_threes_laid(state)
        if can_finish(after, unseen + owed):
            return True
    if state.must_go_out:
        return False
    tried = set() if tried is None else tried
    for after in _ways_on(state):
        if (key := (after.hand, tuple(sorted(after.table)), after.turn)) not in tried:
            tried.add(key)
            if can_finish(after, unseen, tried):
                return True
    return False


def can_go_out(state: State, unseen: int = 0) -> bool:
    return next(ways_out(state, unseen), None) is not None


def ways_out(state: State, unseen: int = 0) -> Iterator[Plan]:
    """Melds after which the player can go out: as a rule, all that are needed."""
    if not state.in_foot or unseen > 1 or not books_in_reach(state, 0):
        return
    if leave_fault(state.rules, state.partner, state.turn.foot_just_taken, state.permission):
        return
    yield from _last_melds(state, unseen, state.unopened)
    # Cards may count less in a book, so a player may have to open first and make the books next.
    if state.unopened and next(_last_melds(state, unseen, unopened=False), None) is not None:
        yield from (plan for plan in _openings(state) if can_go_out(lay_down(state, plan), unseen))


def _last_melds(state: State, unseen: int, unopened: bool) -> Iterator[Plan]:
    rules, books = state.rules, books_needed(state.rules)
    if not last_card_fault(rules, discarded=unseen == 1):
        yield from _playing_all(state, unopened, books)
    if not unseen and not last_card_fault(rules, discarded=True):
        plans = _playing_all(state, unopened, books, partial(_may_keep, state))
        yield from (plan for plan in plans if _leaves_a_discard(state, plan))


def _playing_all(
    state: State, unopened: bool, books: Mapping[str, int] | None = None, may_keep: MayKeep | None = None
) -> Iterator[Plan]:
    rules, hand, kept = state.rules, state.hand, int(bool(may_keep))
    if not unopened or len(hand) == kept:
        return ways_to_play_all(rules, hand, state.table, 0, books, may_keep)
    # Batches of red 3s wait for a meld, so there must be one.
    return filter(None, ways_to_play_all(rules, hand, state.table, points_needed(rules), books, may_keep, opening=True))


def _may_keep(state: State, card: Card, own_book: bool) -> bool:
    """Whether some card of this one's rank could be the last discard."""
    rules, opened = state.rules, not state.unopened or len(state.hand) > 1
    alike = (each for each in state.hand if meld_rank(rules, each) == meld_rank(rules, card))
    return any(_may_end_with(state, each, own_book, opened) for each in alike)


def _leaves_a_discard(state: State, plan: Plan) -> bool:
    """The search keeps a rank back, but 2s differ from jokers, and red 3s from black."""
    rules = state.rules
    left = without(rules, state.hand, [card for lay in plan for card in lay.cards])
    last = next((card for card in left if card != RED_THREE), RED_THREE)  # any other red 3s go down in batches
    melds = by_rank(table_after(rules, state.table, plan)).get(meld_rank(rules, last), ())
    return _may_end_with(state, last, any(is_book(rules, meld) for meld in melds), bool(plan) or not state.unopened)


def _may_end_with(state: State, card: Card, own_book: bool, opened: bool) -> bool:
    rules = state.rules
    if laid_at_once(rules, card) or state.is_banned(card, own_book):
        return False
    return not broken(rules.conditions, EVERY_DISCARD, discard_facts(rules, card, Counter(), True, opened, True))


def books_in_reach(state: State, more_cards: int) -> bool:
    """A quick test that spares most searches: false only if the side cannot get its books in this turn."""
    size, needed = book_size(state.rules), sum(books_needed(state.rules).values())
    largest = sorted([meld.size for meld in state.table], reverse=True)[:needed]
    return needed * size - sum([min(size, cards) for cards in largest]) <= len(state.hand) + more_cards


def stranded(state: State, unseen: int) -> Refused:
    """The plainest reason why this turn could not be finished."""
    rules, held = state.rules, len(state.hand) + unseen
    in_foot = state.in_foot
    if state.turn.black_threes or state.turn.promised:
        return state.broken_promise()
    if in_foot and held == 0 and (fault := state.going_out_fault(discarded=False)):
        return state.cannot_go_out(fault)
    last_card = in_foot and len(state.hand) == held == 1 and not state.going_out_fault(discarded=True)
    if last_card and (words := state.discard_breaks(state.hand[0], going_out=True)):
        return Refused("discard-condition", rules, condition=words)
    if state.must_go_out:
        return state.broken_promise()
    if held < cards_to_keep(rules, in_foot) and not may_run_out(rules, in_foot):
        return Refused("keep-two" if in_foot else "foot-needs-book", rules)
    return Refused("cannot-finish", rules)


def _ways_on(state: State) -> Iterator[State]:
    """Melds that could free a player with no discard: those that empty the hand, or make a book."""
    rules = state.rules
    if may_run_out(rules, state.in_foot):
        for plan in _playing_all(state, state.unopened):  # the first will do, unless the foot is a single card
            yield (lay_down(state, plan) if plan else state).holding(())  # any red 3s go down in batches
    earns_foot = not state.in_foot and packet_is_due(rules, len(state.hand), book_made=True)
    banned = [CLASS_OF[card] for card in state.hand if not state.may_discard(card)]
    if state.unopened:
        yield from _after_each(state, _openings(state) if earns_foot or banned else ())
    elif any_on(rules.conditions, EVERY_LAY, EVERY_DISCARD):  # then any step may lead somewhere
        yield from _after_each(state, (move.lays for move in every_meld(state)))
        if batch_size(rules) and not threes_fault(rules, state.hand.count(RED_THREE), unopened=False):
            yield with_threes_laid(state)[0]
    elif earns_foot or any(may_discard(rules, each, own_book=True, every_side_book=True) for each in banned):
        after_each = _after_each(state, (move.lays for move in every_meld(state)))
        yield from (after for after in after_each if _books(after) > _books(state))


def _after_each(state: State, plans: Iterable[Plan]) -> Iterator[State]:
    for plan in plans:
        with suppress(Refused):
            yield lay_down(state, plan)


def _openings(state: State) -> Iterator[Plan]:
    return openings(state.rules, state.hand, state.table, points_needed(state.rules))


def _books(state: State) -> int:
    return sum(is_book(state.rules, meld) for meld in state.table)
