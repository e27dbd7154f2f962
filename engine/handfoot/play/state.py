"""Everything about a round at one moment, hidden cards included."""

from typing import NamedTuple, TypeVar

from handfoot.cards import CLASS_OF, WILD, WILDS, Card, Cards, Meld
from handfoot.options import Rules
from handfoot.rules.books import is_book
from handfoot.rules.going_out import going_out_fault, yes_obliges
from handfoot.rules.opening import must_open
from handfoot.rules.pile import is_frozen
from handfoot.rules.turn import may_discard

T = TypeVar("T")


class Player(NamedTuple):
    hand: Cards  # in the order of `cards.CARDS`
    packets: tuple[Cards, ...]  # still face down; the foot is the last
    opened: bool = False
    played_foot: bool = False
    permitted: bool = False  # to go out, on an earlier turn

    @property
    def stage(self) -> str:
        return "in_hand" if self.packets else "played_foot" if self.played_foot else "has_foot"

    @property
    def cards(self) -> Cards:
        return sum(self.packets, self.hand)

    def holding(self, hand: Cards) -> "Player":
        return Player(hand, *self[1:])


class Side(NamedTuple):
    rules: Rules  # the sides' rules differ where the minimum goes by score
    melds: tuple[Meld, ...] = ()
    red_threes: int = 0


class Turn(NamedTuple):
    seat: int
    drawn: bool = False
    foot_just_taken: bool = False
    answer: bool | None = None  # to "may I go out?"
    book_made: bool = False  # since the player last took a packet
    black_threes: bool = False  # melded on the promise of going out


class State(NamedTuple):
    turn: Turn
    players: tuple[Player, ...]
    sides: tuple[Side, ...]
    stock: Cards  # top card first
    pile: Cards  # top card last
    frozen_earlier: bool = False  # a freezing card has gone on the pile since it was last taken
    over: bool = False
    went_out: int | None = None  # a seat
    seed: int = 0  # for the next reshuffle
    last_reshuffle: tuple[int, int] | None = None  # cards then in stock and pile, and melded (R3.8)

    @property
    def player(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def side(self) -> Side:
        return self.sides[self.turn.seat % len(self.sides)]

    @property
    def rules(self) -> Rules:
        return self.sides[self.turn.seat % len(self.sides)].rules

    @property
    def unopened(self) -> bool:
        side = self.side
        return must_open(side.rules, bool(side.melds), self.player.opened)

    @property
    def frozen(self) -> bool:
        return is_frozen(self.rules, CLASS_OF[self.pile[-1]] if self.pile else "", self.frozen_earlier)

    @property
    def must_go_out(self) -> bool:
        return self.turn.black_threes or (self.turn.answer is True and yes_obliges(self.rules))

    @property
    def partner(self) -> str:
        """The stage of whichever partner is furthest behind."""
        seat, sides = self.turn.seat, len(self.sides)
        stages = {self.players[s].stage for s in range(seat % sides, len(self.players), sides) if s != seat}
        return next((stage for stage in ("in_hand", "has_foot") if stage in stages), "played_foot")

    @property
    def permission(self) -> str:
        if self.turn.answer is False:
            return "no"
        return "earlier" if self.player.permitted else "this_turn" if self.turn.answer else "none"

    def going_out_fault(self, discarded: bool) -> str | None:
        taken = self.turn.foot_just_taken
        return going_out_fault(self.rules, self.side.melds, self.partner, taken, self.permission, discarded)

    def may_discard(self, card: Card, own_book: bool | None = None) -> bool:
        """`own_book` supposes that the side has, or lacks, a book of the card's rank."""
        rules, rank = self.rules, WILD if card in WILDS else card
        if not rules.discard.banned:
            return True
        booked = [any(meld.rank == rank and is_book(rules, meld) for meld in side.melds) for side in self.sides]
        own = self.turn.seat % len(self.sides)
        if own_book is not None:
            booked[own] = own_book
        return may_discard(rules, CLASS_OF[card], booked[own], all(booked))

    def with_player(self, player: Player) -> "State":
        return State(self.turn, swapped(self.players, self.turn.seat, player), *self[2:])

    def with_side(self, side: Side) -> "State":
        sides = swapped(self.sides, self.turn.seat % len(self.sides), side)
        return State(self.turn, self.players, sides, *self[3:])

    def with_turn(self, turn: Turn) -> "State":
        return State(turn, *self[1:])


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
