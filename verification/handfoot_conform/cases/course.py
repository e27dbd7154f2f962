"""A case's moves as the reference engine plays them, and the shorter cases that can be cut from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from handfoot import Refused
from handfoot.moves import Move
from handfoot.play.laying import refusal_of, table_after, without
from handfoot.play.state import State
from handfoot_conform.cases.case import Case, Query, turn_query
from handfoot_conform.cases.suits import SuitTracker
from handfoot_conform.protocol import Json
from handfoot_conform.reference.answers import attempt, start_of
from handfoot_conform.reference.compare import NO_LEEWAY
from handfoot_conform.reference.wire import Suits, read_move, side_json


class Course:
    """For a `turn` or a `round`. `states[n]` is how things stand before move `n`."""

    def __init__(self, case: Case) -> None:
        body, rules = case.query.body, case.side_rules
        self.case, self.sent = case, list[Json](body["moves"])
        self.moves = [read_move(move) for move in self.sent]
        self.states = [start_of(body, rules)]
        for sent, move in zip(self.sent, self.moves, strict=True):
            self.states.append(attempt(self.states[-1], sent["seat"], move)[0])

    @property
    def turn_starts(self) -> list[int]:
        """The first move of each turn."""
        pairs = enumerate(pairwise(self.states[:-1]), 1)
        return [0, *(at for at, (before, now) in pairs if now.seat != before.seat and not now.over)]

    def first(self, count: int) -> Case:
        return self.case if count == len(self.sent) else self.with_moves(self.sent[:count])

    def with_moves(self, sent: Sequence[Json]) -> Case:
        query = self.case.query
        leeway = query.leeway._replace(late=None) if sent and sent[-1] is self.sent[-1] else NO_LEEWAY
        return replace(self.case, query=Query(query.level, query.body | {"moves": list(sent)}, leeway))

    def turns(self, start: int, stop: int | None = None) -> Case:
        """From the position at the start of a turn."""
        return replace(self.case, query=turn_query(self.states[start], self.moves[start:stop]))

    def in_stretches(self, start: int, length: int) -> Iterator[Case]:
        """The turns from this move on, as cases of about so many moves each."""
        starts = [at for at in self.turn_starts if at >= start]
        while starts:
            later = [at for at in starts if at >= starts[0] + length]
            yield self.turns(starts[0], later[0] if later else None)
            starts = later

    def scoring(self) -> Case:
        """The scores at the end, as a question of their own."""
        end, suits = self.states[-1], Suits()
        seating = end.rules.seating
        sides = [
            side_json(side.melds, side.red_threes, suits)
            | {"held": [suits(end.players[seat].cards) for seat in seating.seats_of(number)]}
            | {"exact_cuts": 0, "short_openings": 0}
            | ({"unplayed": suits(unplayed)} if (unplayed := end.tally(number).unplayed) else {})
            for number, side in enumerate(end.sides)
        ]
        went_out = None if end.went_out is None else seating.side_of(end.went_out)
        return replace(self.case, query=Query("score", {"sides": sides, "went_out": went_out}))

    def closing(self, at: int) -> tuple[State, Case] | None:
        """For a meld that is refused only because the turn could not then end: the state if it were accepted, and
        a case that goes on to try a discard."""
        state, move = self.states[at], self.moves[at]
        in_turn = self.sent[at]["seat"] == state.seat and state.turn.drawn and not state.over
        if move.action != "meld" or self.states[at + 1] is not state or not in_turn:
            return None
        if refusal_of(state.rules, state.table, move.lays):  # no way of ending the turn would make it right
            return None
        try:
            hand = without(state.rules, state.hand, [card for lay in move.lays for card in lay.cards])
            side = state.side.but(melds=table_after(state.rules, state.table, move.lays))
        except Refused:
            return None
        laid = state.but(player=state.player.but(hand=hand, opened=True), side=side)
        if not hand:
            return None
        body, discard = self.case.query.body, Move("discard", card=max(hand, key=laid.may_discard))
        dealt = "shoe" in body
        suits = (
            SuitTracker.of_deal(body["shoe"], self.states[0]) if dealt else SuitTracker.of_position(body["position"])
        )
        for step in zip(self.states, self.moves[: at + 1], [*self.states[1 : at + 1], laid], strict=False):
            suits.record(*step)
        return laid, self.with_moves([*self.sent[: at + 1], suits.record(laid, discard, laid)])
