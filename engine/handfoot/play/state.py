"""Everything about a round at one moment, hidden cards included."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self, TypeVar

from handfoot.cards import CLASS_OF, Card, Cards, Meld
from handfoot.conditions import broken
from handfoot.facts import EVERY_DISCARD, TO_GO_OUT
from handfoot.options import Rules
from handfoot.refusals import Refused
from handfoot.rules.books import is_book
from handfoot.rules.going_out import going_out_fault, table_facts, yes_obliges
from handfoot.rules.opening import must_open
from handfoot.rules.pile import is_frozen
from handfoot.rules.scoring import Tally
from handfoot.rules.threes import laid_at_once, meld_rank
from handfoot.rules.turn import Progress, discard_facts, may_discard

T = TypeVar("T")
Table = tuple[Meld, ...]
PARTNER = ("in_hand", "has_foot", "played_foot")  # how far along a player is
PERMISSION = ("none", "no", "this_turn", "earlier")


class _Value:
    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, in a fifth of the time. Fields are slower to read from `__dict__ | changes`."""
        changed = object.__new__(type(self))
        object.__setattr__(changed, "__dict__", {**self.__dict__, **changes})
        return changed


@dataclass(frozen=True)
class Player(_Value):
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


@dataclass(frozen=True)
class Side(_Value):
    rules: Rules  # the sides' rules differ where the minimum goes by score
    melds: Table = ()
    red_threes: int = 0


@dataclass(frozen=True)
class Turn(_Value):
    """What is forgotten when play passes on."""

    drawn: bool = False
    foot_just_taken: bool = False
    answer: bool | None = None  # to "may I go out?"
    book_made: bool = False  # since the player last took a packet
    black_threes: bool = False  # melded on the promise of going out
    promised: str = ""  # the words of a condition that allowed a lay only on that promise


NEW_TURN = Turn()


@dataclass(frozen=True, kw_only=True)
class State(_Value):
    """Seen from the seat in turn. `State.seated` makes one from the players and sides in their own order."""

    seat: int
    player: Player
    side: Side
    other_players: tuple[Player, ...]  # in the order that they will play
    other_sides: tuple[Side, ...]
    turn: Turn = field(default_factory=Turn)
    stock: Cards  # top card first
    pile: Cards  # top card last
    frozen_earlier: bool = False  # a freezing card has gone on the pile since it was last taken
    over: bool = False
    went_out: int | None = None  # a seat; the others may still have a last turn
    aside: Cards = ()  # out of play since the deal
    refills: int = 0  # new stocks so far, where that matters
    last_reshuffle: Progress | None = None
    seed: int = 0  # for the next reshuffle
    new_stocks: tuple[Cards, ...] | None = None  # in place of chance: the stock after each reshuffle to come

    @classmethod
    def seated(cls, seat: int, players: Sequence[Player], sides: Sequence[Side], **rest: Any) -> Self:
        players, sides = _rotated(players, seat), _rotated(sides, seat)
        return cls(
            seat=seat, player=players[0], side=sides[0], other_players=players[1:], other_sides=sides[1:], **rest
        )

    def passed_to(self, seat: int) -> Self:
        """At the start of that seat's turn."""
        state = self.but(turn=NEW_TURN)
        while state.seat != seat % self.rules.seating.players:
            state = state.passed_on()
        return state

    def passed_on(self) -> Self:
        """R2.4: at the start of the turn of the player to the left."""
        players, sides = self.other_players, self.other_sides
        return self.but(
            seat=(self.seat + 1) % (len(players) + 1),
            player=players[0],
            side=sides[0],
            other_players=(*players[1:], self.player),
            other_sides=(*sides[1:], self.side),
            turn=NEW_TURN,
        )

    def holding(self, hand: Cards) -> Self:
        return self.but(player=self.player.but(hand=hand))

    def in_turn(self, **changes: Any) -> Self:
        return self.but(turn=self.turn.but(**changes))

    @property
    def players(self) -> tuple[Player, ...]:
        return _rotated((self.player, *self.other_players), -self.seat)

    @property
    def sides(self) -> tuple[Side, ...]:
        return _rotated((self.side, *self.other_sides), -self.seat)

    @property
    def rules(self) -> Rules:
        return self.side.rules

    @property
    def hand(self) -> Cards:
        return self.player.hand

    @property
    def table(self) -> Table:
        return self.side.melds

    @property
    def in_foot(self) -> bool:
        return not self.player.packets

    @property
    def unopened(self) -> bool:
        return must_open(self.side.rules, bool(self.side.melds), self.player.opened)

    @property
    def frozen(self) -> bool:
        return is_frozen(self.side.rules, CLASS_OF[self.pile[-1]] if self.pile else "", self.frozen_earlier)

    @property
    def must_go_out(self) -> bool:
        turn = self.turn
        return turn.black_threes or bool(turn.promised) or (turn.answer is True and yes_obliges(self.rules))

    @property
    def partner(self) -> str:
        """The stage of whichever partner is furthest behind."""
        sides = len(self.other_sides) + 1
        stages = [partner.stage for partner in self.other_players[sides - 1 :: sides]]
        return min(stages, key=PARTNER.index, default=PARTNER[-1])

    @property
    def permission(self) -> str:
        if self.turn.answer is False:
            return "no"
        return "earlier" if self.player.permitted else "this_turn" if self.turn.answer else "none"

    def tally(self, side: int) -> Tally:
        own, players, seats = self.sides[side], self.players, self.rules.seating.seats_of(side)
        held = tuple(card for seat in seats for card in players[seat].hand)
        unplayed = tuple(card for seat in seats for packet in players[seat].packets for card in packet)
        return Tally(own.melds, held, own.red_threes, self.went_out in seats, unplayed=unplayed)

    def going_out_fault(self, discarded: bool) -> str | None:
        just_taken = self.turn.foot_just_taken
        return going_out_fault(self.rules, self.table, self.partner, just_taken, self.permission, discarded)

    def broken_promise(self) -> Refused:
        """For a player who must go out, and would not."""
        if self.turn.promised:
            return Refused("lay-condition", self.rules, condition=self.turn.promised)
        return Refused("black-threes-not-going-out" if self.turn.black_threes else "must-go-out", self.rules)

    def cannot_go_out(self, fault: str) -> Refused:
        condition = broken(self.rules.conditions, TO_GO_OUT, table_facts(self.rules, self.table))
        return Refused(fault, self.rules, condition=condition)

    def is_banned(self, card: Card, own_book: bool | None = None) -> bool:
        """R3.4: now. `own_book` supposes that the side has, or lacks, a book of the card's rank."""
        rules = self.side.rules
        if may_discard(rules, CLASS_OF[card], False, False):
            return False
        own, *others = (
            any(is_book(rules, meld) for meld in by_rank(side.melds).get(meld_rank(rules, card), ()))
            for side in (self.side, *self.other_sides)
        )
        own = own if own_book is None else own_book
        return not may_discard(rules, CLASS_OF[card], own, own and all(others))

    def discard_breaks(self, card: Card, going_out: bool) -> str:
        """R3.3: the words of a condition, if it breaks one."""
        rules, hand = self.side.rules, self.player.hand
        if not rules.conditions:
            return ""
        kept = Counter(hand) - Counter([card])
        facts = discard_facts(rules, card, kept, going_out, not self.unopened, self.in_foot)
        return broken(rules.conditions, EVERY_DISCARD, facts)

    def may_discard(self, card: Card) -> bool:
        """A card that is held, and not to go out."""
        return not (laid_at_once(self.side.rules, card) or self.is_banned(card) or self.discard_breaks(card, False))


@lru_cache(16)
def by_rank(table: Table) -> dict[str, Table]:
    melds: dict[str, Table] = {}
    for meld in table:
        melds[meld.rank] = (*melds[meld.rank], meld) if meld.rank in melds else (meld,)
    return melds


def _rotated(items: Sequence[T], by: int) -> tuple[T, ...]:
    by %= len(items)
    return (*items[by:], *items[:by])
