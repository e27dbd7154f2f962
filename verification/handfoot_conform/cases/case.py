"""A case is one request and the answer expected. Here are the ways to make one, a way for each level."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from handfoot import BadInput, RuleSet
from handfoot.cards import CARDS, RED_THREE, Cards, Meld
from handfoot.moves import Lay, Move
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.play.deal import buries_upcard, deal, left_in_shoe
from handfoot.play.referee import is_legal
from handfoot.play.state import State
from handfoot.rules.scoring import Tally
from handfoot.rules.shoe import NOBODY
from handfoot.rules.threes import laid_at_once, replacements, replaces_red_three
from handfoot.rules.turn import adds_deck
from handfoot.scores import read_tally
from handfoot_conform.cases.suits import SuitTracker
from handfoot_conform.protocol import Json
from handfoot_conform.reference.answers import Solver, attempt, solver
from handfoot_conform.reference.compare import NO_LEEWAY, Leeway, expectation
from handfoot_conform.reference.wire import (
    SideRules,
    Suits,
    aimed,
    for_every_side,
    lay_json,
    options_json,
    position_json,
    side_json,
)


class Query(NamedTuple):
    """What a case asks, and what it leaves to the engine."""

    level: str
    body: Json  # of the request
    leeway: Leeway = NO_LEEWAY


@dataclass(frozen=True, eq=False)
class Case:
    id: str
    title: str
    made_for: tuple[str, ...]  # numbered rules
    ruleset: RuleSet
    occasion: Occasion  # its score is that of every side
    query: Query = field(repr=False)
    supposed: Rules | None = field(default=None, repr=False)  # in place of the sheet's, while those are being guessed

    @property
    def level(self) -> str:
        return self.query.level

    @cached_property
    def rules(self) -> Rules:
        return self.supposed or self.ruleset.rules_at(self.occasion)

    @property
    def side_rules(self) -> SideRules:
        return for_every_side(self.rules)

    @cached_property
    def request(self) -> Json:
        round, seating, score = self.occasion
        header = {"type": self.level, "id": self.id, "seating": str(seating), "round": round}
        header["totals"] = [score] * seating.sides
        return header | self.query.body | {"options": options_json(self.side_rules)}

    @cached_property
    def solve(self) -> Solver:
        return solver(self.request, self.side_rules)

    @cached_property
    def expected(self) -> Json:
        return self.expected_under(self.rules)

    def expected_under(self, rules: Rules) -> Json:
        return expectation(self.solve(for_every_side(rules)), self.query.leeway)


def game_query(scores: Sequence[Sequence[int]]) -> Query:
    return Query("game", {"scores": [list(row) for row in scores]})


def score_query(rules: Rules, keys: Mapping[str, Any], went_out: int | None = None) -> Query:
    """The keys of `handfoot.score` are side 0's, whose partners share the held cards. The other sides have nothing."""
    tally, suits, size = read_tally(rules, **keys), Suits(), rules.seating.side_size
    sides = [
        side_json(own.table, own.red_threes, suits)
        | {"held": [suits(own.held[partner::size]) for partner in range(size)]}
        | {"exact_cuts": own.exact_cuts, "short_openings": own.short_openings}
        | ({"unplayed": suits(own.unplayed)} if own.unplayed else {})
        for own in (tally, *[Tally()] * (rules.seating.sides - 1))
    ]
    return Query("score", {"sides": sides, "went_out": 0 if tally.went_out else went_out})


def meld_query(rules: Rules, table: tuple[Meld, ...], lay: Lay) -> Query:
    left_in_shoe(rules, sum((meld.cards for meld in table), lay.cards))
    suits, (lay,) = Suits(), aimed(rules, table, (lay,))
    return Query(
        "meld", {"table": [suits(meld.cards) for meld in table], "meld": lay_json(lay, suits(lay.cards), rules)}
    )


def turn_query(start: State, moves: Iterable[Move]) -> Query:
    position = position_json(start)
    return _with_moves("turn", {"position": position}, start, SuitTracker.of_position(position), moves)


def round_query(rules: Rules, shoe: Cards, moves: Sequence[Move] = (), last_out: int | None = None) -> Query:
    start = deal(for_every_side(rules), shoe, last_out=NOBODY if last_out is None else last_out)
    suited = Suits()(shoe)
    body = {"shoe": suited} | ({} if last_out is None else {"last_out": last_out})
    if buries_upcard(rules, shoe) and (moves or any(side.red_threes for side in start.sides)):
        raise BadInput("This would rest on where the upcard is buried.")
    return _with_moves("round", body, start, SuitTracker.of_deal(suited, start), moves)


def _with_moves(level: str, body: Json, state: State, suits: SuitTracker, moves: Iterable[Move]) -> Query:
    """The moves are cut short at the point from which two right engines could part ways."""
    sent: list[Json] = []
    body = body | {"moves": sent}
    for move in moves:
        seat = state.seat
        move = move._replace(lays=aimed(state.rules, state.table, move.lays))
        after, verdict = attempt(state, seat, move)
        shuffled = set(state.stock + state.pile) if after.seed != state.seed else set()
        if new_deck := after.refills > state.refills and adds_deck(state.rules):
            shuffled = set(CARDS)
        threes = len(shuffled) > 1 and RED_THREE in shuffled and laid_at_once(state.rules, RED_THREE)
        if threes and not (new_deck and replaces_red_three(state.rules, "draw") and replacements(state.rules) == 1):
            break  # even the size of the hand would rest on the shuffle
        sent.append(suits.record(state, move, after))
        if len(shuffled) > 1:
            return Query(level, body, Leeway(shuffled_into=seat, red_threes=threes))
        if verdict.get("code") == "short-opening" and move.action == "meld":
            if discard := _spare_discard(state, move):
                sent.append(suits.record(state, discard, state))
                return Query(level, body, Leeway(late=len(sent) - 2))
            if sum(len(lay.cards) for lay in move.lays) < len(state.hand):
                sent.pop()  # an engine that refuses late would have no discard to do it at
                break
        state = after
    return Query(level, body)


def _spare_discard(state: State, short: Move) -> Move | None:
    laid, hand = sum((lay.cards for lay in short.lays), ()), state.hand
    spare = sorted((card for card in hand if hand.count(card) > laid.count(card)), key=laid.__contains__)
    return next((move for move in (Move("discard", card=card) for card in spare) if is_legal(state, move)), None)
