"""Whole rounds that bots play from stacked shoes, and single turns cut from them with wrong moves slipped in."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from handfoot import BadInput, NoMove, Position, RuleSet, books_bot
from handfoot.cards import CARDS, WILDS, Cards
from handfoot.moves import DRAW, PASS, Lay, Move
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.play.deal import buries_upcard, deal, shuffled_shoe
from handfoot.play.referee import is_legal
from handfoot.play.state import State
from handfoot.rules.books import book_size
from handfoot.rules.shoe import stock_after_deal
from handfoot.samples import LONGEST
from handfoot_conform.cases.case import Case, round_query, turn_query
from handfoot_conform.cases.from_limits import ROUNDS_TO_A_TARGET
from handfoot_conform.reference.wire import for_every_side

ROUNDS, TURNS_FROM_EACH = 6, 10
SHOES_TRIED, MOST_MOVES, FEW_MOVES = 3, 3000, 100


class _PlayedTurn(NamedTuple):
    start: State
    moves: list[Move]


def played_cases(ruleset: RuleSet, seed: int) -> Iterator[Case]:
    first, *others = ruleset.seatings
    seatings = islice(cycle([seating for other in others or [first] for seating in (first, other)]), ROUNDS)
    for number, seating in enumerate(seatings):
        occasion = Occasion(number % (ruleset.planned_rounds or ROUNDS_TO_A_TARGET) + 1, seating)
        if stock_after_deal(ruleset.rules_at(occasion)) >= 0:
            with suppress(BadInput):  # such as a shoe whose every upcard is buried
                yield from _cases(ruleset, occasion, f"played/seed-{seed}/{number + 1}")


def _cases(ruleset: RuleSet, occasion: Occasion, id: str) -> Iterator[Case]:
    random, rules = Random(id), ruleset.rules_at(occasion)
    huge = book_size(rules) > LONGEST  # nobody would go out, and the bots would search for ever longer
    for _ in range(1 if huge else SHOES_TRIED):  # for one in which somebody goes out
        shoe = _shoe(rules, random)
        turns, end = _play(deal(for_every_side(rules), shoe), random, FEW_MOVES if huge else MOST_MOVES)
        if end.went_out is not None:
            break
    query = round_query(rules, shoe, [move for turn in turns for move in turn.moves])
    yield Case(f"{id}/round", "A whole round from a stacked shoe", ("R3.1",), ruleset, occasion, query)
    if turns:
        last, title = len(turns) - 1, "A turn from a whole round, with slips"
        for index in (*sorted(random.sample(range(last), min(last, TURNS_FROM_EACH - 1))), last):
            query = turn_query(turns[index].start, _with_slips(turns[index], random))
            yield Case(f"{id}/turn-{index + 1}", title, ("R3.5",), ruleset, occasion, query)


def _shoe(rules: Rules, random: Random) -> Cards:
    for _ in range(100):
        shoe = shuffled_shoe(rules, random)
        if not buries_upcard(rules, shoe):
            return shoe
    raise BadInput("No upcard will do.")


def _play(state: State, random: Random, most_moves: int) -> tuple[list[_PlayedTurn], State]:
    """To the end of the round, a dead end, or the first reshuffle."""
    turns: list[_PlayedTurn] = []
    position = Position(state)
    with suppress(NoMove):
        for _ in range(most_moves):
            if position.round_over or position.state.seed != state.seed:
                break
            move = books_bot(position, random)
            if not turns or turns[-1].start.seat != position.seat:
                turns.append(_PlayedTurn(position.state, []))
            turns[-1].moves.append(move)
            position = position.play(move)
    return turns, position.state


def _with_slips(turn: _PlayedTurn, random: Random) -> Iterator[Move]:
    position = Position(turn.start)
    for move in turn.moves:
        slip = random.choice(_guesses(position, random))
        if not is_legal(position.state, slip):
            yield slip
        yield move
        position = position.play(move)


def _guesses(position: Position, random: Random) -> list[Move]:
    """What a learner might try."""
    hand, top = position.hand or CARDS, position.pile[-1:]
    card, wilds = random.choice(hand), tuple(card for card in hand if card in WILDS)
    if not position.drawn:
        matching = tuple(card for card in hand if card in top)
        lays = [top + matching, top + matching[:1] + wilds[:1], top] if top else []
        return [PASS, Move("discard", card=card), *(Move("pickup", (Lay(cards),)) for cards in lays)]
    alike = (card,) * hand.count(card)
    onto = [Lay(wilds, meld.rank) for meld in position.table[:2] if wilds]
    melds = [Lay(alike), Lay(alike if card in WILDS else alike + wilds), Lay(hand[:3]), *onto]
    return [DRAW, Move("discard", card=random.choice(CARDS)), *(Move("meld", (lay,)) for lay in melds)]
