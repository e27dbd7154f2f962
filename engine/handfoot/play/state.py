"""Everything about a round at one moment, hidden cards included."""

from inspect import signature
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from handfoot.cards import CLASS_OF, WILD, WILDS, Card, Cards, Meld
from handfoot.options import Rules
from handfoot.play.ways import Table, by_rank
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


class State:
    """Never changed once it is shared: a move is worked out on a `copy`, which a refusal throws away.

    What belongs to the turn, and to the player and side in turn, is held flat, since nearly every
    rule reads it. `turn`, `players` and `sides` give the whole table.
    """

    def __init__(
        self,
        turn: Turn,
        players: tuple[Player, ...],
        sides: tuple[Side, ...],
        stock: Cards,
        pile: Cards,
        frozen_earlier: bool = False,
        over: bool = False,
        went_out: int | None = None,
        seed: int = 0,
        last_reshuffle: tuple[int, int] | None = None,
    ) -> None:
        # Their fields as plain tuples, which are quicker to make; out of date for those in turn.
        self._players: list[tuple[Cards, tuple[Cards, ...], bool, bool, bool]] = list(players)
        self._sides: list[tuple[Rules, Table, int, dict[str, Table]]] = [(*side, by_rank(side.melds)) for side in sides]
        self.stock = stock  # top card first
        self.pile = pile  # top card last
        self.frozen_earlier = frozen_earlier  # a freezing card has gone on the pile since it was last taken
        self.over = over
        self.went_out = went_out  # a seat
        self.seed = seed  # for the next reshuffle
        self.last_reshuffle = last_reshuffle  # the cards then in stock and pile, and those melded (R3.8)
        self._begin(*turn)

    def _begin(
        self,
        seat: int,
        drawn: bool = False,
        foot_just_taken: bool = False,
        answer: bool | None = None,
        book_made: bool = False,
        black_threes: bool = False,
    ) -> None:
        self.seat, self.drawn, self.foot_just_taken = seat, drawn, foot_just_taken
        self.answer, self.book_made, self.black_threes = answer, book_made, black_threes
        self.hand, self.packets, self.opened, self.played_foot, self.permitted = self._players[seat]
        # `melded` is the table by rank.
        self.rules, self.table, self.red_threes, self.melded = self._sides[seat % len(self._sides)]
        self.unopened = must_open(self.rules, bool(self.table), self.opened)

    def copy(self) -> "State":
        """Field by field, which is several times as quick as `copy.copy`."""
        draft = object.__new__(State)
        draft._players, draft._sides, draft.seat = self._players, self._sides, self.seat
        draft.stock, draft.pile, draft.frozen_earlier = self.stock, self.pile, self.frozen_earlier
        draft.over, draft.went_out = self.over, self.went_out
        draft.seed, draft.last_reshuffle = self.seed, self.last_reshuffle
        draft.drawn, draft.foot_just_taken, draft.answer = self.drawn, self.foot_just_taken, self.answer
        draft.book_made, draft.black_threes, draft.unopened = self.book_made, self.black_threes, self.unopened
        draft.hand, draft.packets, draft.opened = self.hand, self.packets, self.opened
        draft.played_foot, draft.permitted, draft.red_threes = self.played_foot, self.permitted, self.red_threes
        draft.rules, draft.table, draft.melded = self.rules, self.table, self.melded
        return draft

    def pass_to(self, seat: int) -> None:
        """Begin that seat's turn."""
        self._players, self._sides = self._players.copy(), self._sides.copy()
        self._players[self.seat] = (self.hand, self.packets, self.opened, self.played_foot, self.permitted)
        self._sides[self.seat % len(self._sides)] = (self.rules, self.table, self.red_threes, self.melded)
        self._begin(seat)

    @property
    def turn(self) -> Turn:
        return Turn(self.seat, self.drawn, self.foot_just_taken, self.answer, self.book_made, self.black_threes)

    @property
    def player(self) -> Player:
        return Player(self.hand, self.packets, self.opened, self.played_foot, self.permitted)

    @property
    def side(self) -> Side:
        return Side(self.rules, self.table, self.red_threes)

    @property
    def players(self) -> tuple[Player, ...]:
        return swapped(tuple(map(Player._make, self._players)), self.seat, self.player)

    @property
    def sides(self) -> tuple[Side, ...]:
        return swapped(tuple([Side(*side[:3]) for side in self._sides]), self.seat % len(self._sides), self.side)

    @property
    def frozen(self) -> bool:
        return is_frozen(self.rules, CLASS_OF[self.pile[-1]] if self.pile else "", self.frozen_earlier)

    @property
    def must_go_out(self) -> bool:
        return self.black_threes or (self.answer is True and yes_obliges(self.rules))

    @property
    def partner(self) -> str:
        """The stage of whichever partner is furthest behind."""
        seats = self.rules.seating.seats_of(self.seat % len(self._sides))
        stages = [Player._make(self._players[seat]).stage for seat in seats if seat != self.seat]
        return "in_hand" if "in_hand" in stages else "has_foot" if "has_foot" in stages else "played_foot"

    @property
    def permission(self) -> str:
        if self.answer is False:
            return "no"
        return "earlier" if self.permitted else "this_turn" if self.answer else "none"

    def going_out_fault(self, discarded: bool) -> str | None:
        return going_out_fault(self.rules, self.table, self.partner, self.foot_just_taken, self.permission, discarded)

    def may_discard(self, card: Card, own_book: bool | None = None) -> bool:
        """`own_book` supposes that the side has, or lacks, a book of the card's rank."""
        rules, rank = self.rules, WILD if card in WILDS else card
        if not rules.discard.banned:
            return True
        booked = [any(meld.rank == rank and is_book(rules, meld) for meld in side.melds) for side in self.sides]
        own = self.seat % len(booked)
        if own_book is not None:
            booked[own] = own_book
        return may_discard(rules, CLASS_OF[card], booked[own], all(booked))

    def replace(self, **changes: Any) -> "State":
        """A new state that differs in these arguments of the constructor."""
        return State(**{name: getattr(self, name) for name in _ARGUMENTS} | changes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and _whole(self) == _whole(other)

    def __hash__(self) -> int:
        return hash(_whole(self))


_ARGUMENTS = tuple(signature(State).parameters)
_whole = attrgetter(*_ARGUMENTS)


def swapped(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """With this item at that index, which may be one past the end."""
    changed = [*items]
    changed[index : index + 1] = (item,)
    return tuple(changed)
