"""The six questions. Each finds the moves that the player means, and has the referee judge them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from types import MappingProxyType
from typing import NamedTuple

from handfoot import Move, Position, RuleSet, judge_moves
from handfoot.cards import RED_THREE, WILD, WILDS, Card, Cards, in_order
from handfoot.facts import EVERY_DISCARD, EVERY_LAY, EVERY_MELD, EVERY_OPENING, EVERY_PICKUP, TO_GO_OUT
from handfoot.moves import DRAW_TOP, THREES, Lay
from handfoot.options import Rules
from handfoot.play.claiming import depths
from handfoot.play.holding import most_points
from handfoot.play.laying import growths, refusal_of, table_after, without
from handfoot.play.legal import opening_move
from handfoot.play.lookahead import ways_out
from handfoot.play.proposals import melded_draws, pickups
from handfoot.play.search import Plan, openings, ways_to_play_all
from handfoot.play.state import Table
from handfoot.refusals import Refused
from handfoot.rules.going_out import books_needed
from handfoot.rules.opening import opening_points, points_needed
from handfoot.rules.threes import batch_size, meld_rank
from handfoot.verdicts import PlayVerdict
from handfoot.words import counted

from .facts import Fact, Given
from .setting import Setting, set_up

MOST_PLANS = 200
LAYING = (EVERY_MELD, EVERY_LAY, EVERY_OPENING)


class Ruling(NamedTuple):
    setting: Setting
    moves: tuple[Move, ...]
    verdict: PlayVerdict
    unsure: str = ""  # what has yet to be said before the question can be settled
    note: str = ""

    @property
    def allowed(self) -> bool:
        return bool(self.moves) and self.verdict.legal

    @property
    def opening(self) -> tuple[int, int] | None:
        """Its points and those needed, if the play is one."""
        position = self.setting.position
        rules, lays = position.rules, tuple(lay for move in self.moves[:1] for lay in move.lays)
        if not (position.state.unopened and lays) or refusal_of(rules, position.table, lays):
            return None
        laid = growths(position.table, table_after(rules, position.table, lays))
        return opening_points(rules, laid), points_needed(rules)


def _ruling(setting: Setting, *moves: Move) -> Ruling:
    return Ruling(setting, moves, judge_moves(setting.position, moves))


def _refused(setting: Setting, refusal: Refused, *moves: Move) -> Ruling:
    return Ruling(setting, moves, PlayVerdict(setting.position, (), refusal))


def _meld(ruleset: RuleSet, given: Given) -> Ruling:
    cards = tuple(given["cards"])
    return _ruling(set_up(ruleset, given, cards), Move("meld", (Lay(cards, new=True),)))


def _add(ruleset: RuleSet, given: Given) -> Ruling:
    cards = tuple(given["cards"])
    setting = set_up(ruleset, {**given, "melds": [given["onto"], *given["melds"]]}, cards)
    return _ruling(setting, Move("meld", (Lay(cards, setting.position.table[0].rank, 1 if given["melds"] else None),)))


def _open(ruleset: RuleSet, given: Given) -> Ruling:
    setting = set_up(ruleset, given, cards := tuple(given["cards"]))
    position = setting.position
    best = _ruling(setting, Move("meld", _richest(position, cards) or (Lay(_largest_set(cards)),)))
    if best.verdict.legal:
        return best
    # The richest melds may leave too few cards, or break a rule about the opening as a whole.
    plans = islice(openings(position.rules, in_order(cards), (), points_needed(position.rules)), MOST_PLANS)
    moves = chain((Move("meld", plan) for plan in plans if plan), filter(None, [opening_move(position.state)]))
    ways = (move for move in moves if _only_from(cards, move) and position.is_legal(move))
    return _ruling(setting, way) if (way := next(ways, None)) else best


def _pick_up(ruleset: RuleSet, given: Given) -> Ruling:
    cards, (top,) = tuple(given["cards"]), given["top"]
    setting = set_up(ruleset, given, cards, top)
    position, seen = setting.position, (top, *given["under"])
    choices = depths(position.state)
    claimable = tuple(dict.fromkeys(seen[depth - 1] for depth in choices if depth <= len(seen)))
    ways = (move for move in pickups(position.state) if _only_from(cards, move, claimable) and position.is_legal(move))
    if way := next(ways, None):
        note = "One of your side’s melds must be able to take it." if _touches_imagined(setting, way.lays) else ""
        return _ruling(setting, way)._replace(note=note)
    tries = (move for card in claimable or (top,) for move in _claims(position, cards, card))
    ruling = min((_ruling(setting, move) for move in tries), key=_distance)
    if not (refusal := ruling.verdict.refusal):
        return ruling
    draws = (move for move in (DRAW_TOP, *melded_draws(position.state)) if _only_from(cards, move, (top,)))
    note = "You may take just the top card, as part of your draw." if any(map(position.is_legal, draws)) else ""
    if refusal.code == "claim-not-melded" and not claimable:
        under = counted(choices[0] - 1, "card")
        return ruling._replace(
            unsure=f"It depends on the deepest card. Tap in the {under} under the top. {note}".strip()
        )
    if claimable and choices[-1] > len(seen) and refusal.code not in ("pile-blocked", "pickup-before-opening"):
        note = f"A deeper card may do: tap in the next cards in the pile. {note}".strip()
    return ruling._replace(note=note)


def _claims(position: Position, cards: Cards, claimed: Card) -> Iterator[Move]:
    """What a player would try: a card from the pile with its matches, and then with more and more wild cards."""
    rules = position.rules
    matching = (
        claimed,
        *(card for card in cards if card == claimed or meld_rank(rules, card) == meld_rank(rules, claimed) != WILD),
    )
    wilds = [card for card in reversed(in_order(cards)) if card in WILDS and card != claimed]
    for count in range(len(wilds) + 1):
        first = Lay((*matching, *wilds[:count]))
        rest = without(rules, cards, first.cards[1:])
        yield Move("pickup", (first, *(_richest(position, rest) if position.state.unopened else ())))


def _distance(ruling: Ruling) -> tuple[bool, bool, int]:
    """Of several tries, the nearest miss gives the most useful reason."""
    refusal, count = ruling.verdict.refusal, ruling.opening
    return bool(refusal), bool(refusal and refusal.code == "pickup-needs"), -count[0] if count else 0


def _discard(ruleset: RuleSet, given: Given) -> Ruling:
    (card,) = given["cards"]
    return _ruling(set_up(ruleset, given, (card,)), Move("discard", card=card))


def _go_out(ruleset: RuleSet, given: Given) -> Ruling:
    setting = set_up(ruleset, given, tuple(given["cards"]))
    position, guessed = setting.position, None
    for plan in islice(ways_out(position.state), MOST_PLANS):
        if not _touches_imagined(setting, plan):
            return _ruling(setting, *_to_the_end(position, plan))
        guessed = plan
    if guessed is not None:
        unsure = "It depends on the cards in your books. Tap in the one that you would add to, and count it no more."
        return _ruling(setting, *_to_the_end(position, guessed))._replace(unsure=unsure)
    return _why_not_out(setting)


def _why_not_out(setting: Setting) -> Ruling:
    """The referee's word on the best try. Cards that cannot all be played are no move at all."""
    position = setting.position
    rules, hand, table = position.rules, position.hand, position.table
    plans = (
        plan
        for books in (books_needed(rules), {}, None)
        for keep in (lambda card, booked: True, None)
        for plan in islice(ways_to_play_all(rules, hand, table, 0, books, keep), 1)
    )
    for plan in plans:
        moves = _to_the_end(position, plan)
        after = position.state.but(side=position.state.side.but(melds=table_after(rules, table, plan)))
        if fault := after.going_out_fault(discarded=moves[-1].action == "discard"):
            return _refused(setting, after.cannot_go_out(fault), *moves)
        if not (ruling := _ruling(setting, *moves)).verdict.legal:
            return ruling
    note = "You cannot play all those cards, unless they can join melds that you have not tapped in."
    return Ruling(setting, (), PlayVerdict(position, ()), note=note)


def _to_the_end(position: Position, plan: Plan) -> tuple[Move, ...]:
    """These melds, any batches of red 3s, and the last card."""
    moves = [Move("meld", plan)] if plan else []
    rest = without(position.rules, position.hand, [card for lay in plan for card in lay.cards])
    if len(rest) - rest.count(RED_THREE) > 1:  # these melds only open, and the rest can follow
        after = position.play(moves[0])
        return (*moves, *_to_the_end(after, next(ways_out(after.state))))
    batch = batch_size(position.rules)
    while batch and rest.count(RED_THREE) >= batch and (len(rest) > 1 or not position.state.going_out_fault(False)):
        rest = without(position.rules, rest, (RED_THREE,) * batch)
        moves.append(THREES)
    return (*moves, *(Move("discard", card=card) for card in rest))


def _touches_imagined(setting: Setting, plan: Plan) -> bool:
    table = setting.position.table
    real = len(table) - len(setting.imagined)
    return table_after(setting.position.rules, table, plan)[real : len(table)] != setting.imagined


def _richest(position: Position, cards: Cards) -> Plan:
    """The melds from these cards that count most toward opening, whatever else an opening must be."""
    return _richest_beside(position.rules, in_order(cards), position.table)


@lru_cache(maxsize=64)
def _richest_beside(rules: Rules, hand: Cards, table: Table) -> Plan:
    rules = replace(rules, conditions=tuple(each for each in rules.conditions if each.key != EVERY_OPENING))

    def plan(points: int) -> Plan | None:
        return next(openings(rules, hand, table, points), None)

    most = bisect_left(range(1, most_points(rules, hand, table) + 1), True, key=lambda points: plan(points) is None)
    return plan(most) or ()


def _largest_set(cards: Cards) -> Cards:
    """Where the cards make no meld, the nearest thing to one."""
    rank = max((card for card in cards if card not in WILDS), key=cards.count, default=None)
    return tuple(card for card in cards if card == rank or card in WILDS)


def _only_from(cards: Cards, move: Move, claimable: Cards = ()) -> bool:
    """The rest of the hand and of the pile is made up, so no way may lean on it. One card may be claimed."""
    more = Counter(card for lay in move.lays for card in lay.cards) - Counter(cards)
    return more.total() <= 1 and all(card in claimable for card in more)


class Question(NamedTuple):
    words: str
    judge: Callable[[RuleSet, Given], Ruling]
    rule: str  # that a yes rests on
    needs: tuple[Fact, ...]  # there is no answer without these cards
    offers: tuple[Fact, ...] = ()  # always asked, but they may be left empty
    settles: Given = MappingProxyType({})  # what the question itself implies
    conditions: tuple[str, ...] = LAYING  # the kinds that the play must meet
    by_steps: bool = False  # it has many conditions, so the books and whatever changes the reason are asked too


def _cards(label: str, control: str = "cards", key: str = "cards") -> tuple[Fact, ...]:
    return (Fact(key, label, control, []),)


# fmt: off
QUESTIONS = {
    "meld": Question("Meld", _meld, "R4.2", _cards("The cards of the new meld")),
    "add": Question(
        "Add", _add, "R4.6", _cards("The meld on the table", key="onto") + _cards("The cards to add"),
        settles={"opened": True}),
    "open": Question(
        "Open", _open, "R6.1", _cards("Cards you could lay down"),
        settles={"opened": False, "in_foot": False}),
    "pick_up": Question(
        "Pick up", _pick_up, "R7.2", _cards("The top card of the pile", "card", "top"),
        offers=_cards("Your cards that could help"), conditions=(*LAYING, EVERY_PICKUP)),
    "discard": Question(
        "Discard", _discard, "R3.3", _cards("The card to discard", "card"), conditions=(EVERY_DISCARD,)),
    "go_out": Question(
        "Go out", _go_out, "R10.2", _cards("All your cards, after drawing"),
        offers=_cards("Melds that they could join", "melds", "melds"),
        settles={"opened": True, "in_foot": True, "left": 0, "others": []},
        conditions=(*LAYING, EVERY_DISCARD, TO_GO_OUT), by_steps=True),
}
# fmt: on
