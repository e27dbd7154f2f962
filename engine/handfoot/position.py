"""A moment in a round, seen by the player whose turn it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from handfoot.cards import Cards, Meld, parse_cards, show_cards, show_melds
from handfoot.errors import BadInput
from handfoot.moves import Move, parse_move
from handfoot.options import Rules
from handfoot.play import referee
from handfoot.play.arrange import arrange
from handfoot.play.deal import deal, shuffled_shoe
from handfoot.play.legal import legal_moves, opening_move
from handfoot.play.lookahead import can_go_out
from handfoot.play.scene import Scene
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.shoe import NOBODY
from handfoot.scores import Score, itemise
from handfoot.sheets.ruleset import RuleSet


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Immutable: playing a move gives a new position. Seats and sides count from 0."""

    state: State  # internal: every card, hidden or not

    @classmethod
    def deal(
        cls,
        ruleset: RuleSet,
        *,
        round: int = 1,
        seating: str | None = None,
        seed: int | None = None,
        shoe: str | Iterable[str] | None = None,
        totals: Iterable[int] = (),
        first_seat: int = 0,
        last_out: int | None = None,
    ) -> "Position":
        """A round from a shuffled shoe, or from a stacked one (top card first).

        `totals` are the sides' running scores, `first_seat` played first in round 1, and the seat
        `last_out` went out in the round before.
        """
        seats, random = ruleset.seating(seating), Random(seed)
        totals = tuple(totals) or (0,) * seats.sides
        if len(totals) != seats.sides:
            raise BadInput(f"There are {seats.sides} sides, so {seats.sides} totals are needed.")
        rules = tuple(ruleset.rules(round, seats, total) for total in totals)
        if last_out is not None and not 0 <= last_out < seats.players:
            raise BadInput(f"There is no seat {last_out}: seats run from 0 to {seats.players - 1}.")
        if shoe is None:
            cards = shuffled_shoe(rules[0], random)
        else:
            cards = parse_cards(shoe if isinstance(shoe, str) else show_cards(shoe))
        return cls(deal(rules, cards, first_seat, random.getrandbits(32), NOBODY if last_out is None else last_out))

    @classmethod
    def arrange(
        cls, ruleset: RuleSet, *, round: int = 1, seating: str | None = None, score: int = 0, **scene: Any
    ) -> "Position":
        """The position that `handfoot judge` would set up, from the same keys: `hand="K K K"` and so on."""
        return cls(arrange(ruleset.rules(round, seating, score), Scene.of(**scene)))

    def play(self, move: Move | str) -> "Position":
        """Raises `Refused` for an illegal move, and `BadInput` for an unreadable one."""
        return Position(referee.play(self.state, parse_move(move) if isinstance(move, str) else move))

    def why_not(self, move: Move | str) -> Refused | None:
        try:
            self.play(move)
        except Refused as refusal:
            return refusal
        return None

    def is_legal(self, move: Move | str) -> bool:
        return self.why_not(move) is None

    @property
    def legal_moves(self) -> list[Move]:
        """Legal moves in their smallest steps, such as one card onto a meld; and one way to open, if any."""
        return legal_moves(self.state)

    def can_open(self) -> bool:
        """From the cards held now, as if the draw were done. False once the player has opened."""
        return self.state.unopened and opening_move(self.state.in_turn(drawn=True)) is not None

    def can_go_out(self) -> bool:
        """In this turn, from the cards held now, as if the draw were done."""
        return not self.round_over and can_go_out(self.state.in_turn(drawn=True))

    def score(self, side: int, *, exact_cuts: int = 0, short_openings: int = 0) -> Score:
        """This side's score if the round ends, or ended, here."""
        tally = self.state.tally(side)._replace(exact_cuts=exact_cuts, short_openings=short_openings)
        return itemise(self.state.sides[side].rules, tally)

    def seen_from(self, seat: int) -> "Position":
        """For reading another seat's hand and table."""
        return self if seat == self.seat else Position(self.state.passed_to(seat))

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def seat(self) -> int:
        return self.state.seat

    @property
    def side(self) -> int:
        return self.rules.seating.side_of(self.seat)

    @property
    def drawn(self) -> bool:
        return self.state.turn.drawn

    @property
    def hand(self) -> Cards:
        return self.state.hand

    @property
    def in_foot(self) -> bool:
        return self.state.in_foot

    @property
    def table(self) -> tuple[Meld, ...]:
        return self.state.table

    @property
    def red_threes(self) -> int:
        return self.state.side.red_threes

    @property
    def pile(self) -> Cards:
        """Top card last."""
        return self.state.pile

    @property
    def frozen(self) -> bool:
        return self.state.frozen

    @property
    def stock_size(self) -> int:
        return len(self.state.stock)

    @property
    def round_over(self) -> bool:
        return self.state.over

    @property
    def went_out(self) -> int | None:
        """The seat that did. Where the others have a last turn, the round is not yet over."""
        return self.state.went_out

    def __repr__(self) -> str:
        return f"<Position seat {self.seat}: hand {show_cards(self.hand)!r}, table {show_melds(self.table)!r}>"
