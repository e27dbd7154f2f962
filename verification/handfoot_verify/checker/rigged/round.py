"""A round in which no card is decided until it has to be shown."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from itertools import accumulate, chain
from typing import Any, NamedTuple, Self, cast

from handfoot import BadInput
from handfoot.cards import BLACK_THREE, CARDS, CLASS_OF, NATURALS, Card, Cards
from handfoot.moves import Move
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.play.deal import check_shoe, dealt_from, plain_first, start_round, whole_shoe
from handfoot.play.referee import play
from handfoot.play.state import State
from handfoot.records import record_of
from handfoot.refusals import Refused
from handfoot.rules.shoe import cards_dealt, cards_turned_up, first_seat, may_top_the_pile, packet_sizes, shoe_size
from handfoot.rules.threes import laid_at_once
from handfoot.rules.turn import adds_deck, cards_from_stock, is_banned, reshuffles_early
from handfoot_verify.checker.discards import is_awkward_to_discard


class Placed(str):
    """A card that knows its place in the shoe. Until it is decided, its face is a stand-in."""

    place: int

    def __new__(cls, face: Card, place: int) -> Self:
        card = super().__new__(cls, face)
        card.place = place
        return card


class RiggedRound:
    """Stand-ins may be discarded, so the referee accepts a turn whatever the player turns out to have held."""

    def __init__(self, rules: Rules, decided: Mapping[int, Card]) -> None:
        self.rules, self.decided = rules, dict(decided)
        plain = [card for card in (*NATURALS[::-1], *CARDS) if not self._is_awkward(card)] or [BLACK_THREE]
        self.stand_ins = [card for card in plain if not is_awkward_to_discard(rules, card)] or plain
        upcards = range(cards_dealt(rules), top_of_stock(rules))
        for top in upcards[-1:]:
            self.decided[top] = next(
                (c for c in self.stand_ins if may_top_the_pile(rules, CLASS_OF[c])), self.stand_ins[0]
            )
        self.left = whole_shoe(rules) - Counter(self.decided.values())  # the cards still to be placed
        self.shown = set(upcards)  # the places that have lain in the pile
        self.moves: list[Move] = []
        self.reshuffles: list[Cards] = []
        shoe = tuple(Placed(self.decided.get(place, self.stand_ins[0]), place) for place in range(shoe_size(rules)))
        self.state = start_round((rules,) * rules.seating.sides, dealt_from(rules, shoe))

    def fork(self) -> Self:
        other = copy(self)
        other.decided, other.left, other.shown = self.decided.copy(), self.left.copy(), self.shown.copy()
        other.moves, other.reshuffles = self.moves.copy(), self.reshuffles.copy()
        return other

    def undecided(self, cards: Iterable[Card]) -> list[int]:
        return [place for place in places(cards) if place not in self.decided]

    def decide(self, faces: Mapping[int, Card]) -> None:
        """Of cards in the stock, the pile, or the packets of the player in turn."""
        self.decided |= faces
        self.left.subtract(faces.values())
        stand_in = next((card for card in self.stand_ins if card not in faces.values()), self.stand_ins[0])

        def faced(cards: Cards) -> Cards:
            return tuple(
                Placed(faces[place], place) if place in faces else card
                for card, place in zip(cards, places(cards), strict=True)
            )

        state = self.state
        hand = tuple(Placed(self.decided.get(place, stand_in), place) for place in places(state.hand))
        player = state.player.but(hand=hand, packets=tuple(map(faced, state.player.packets)))
        drawn = cards_from_stock(self.rules, with_top=False)
        self.state = state.but(
            player=player,
            stock=faced(state.stock[:drawn]) + state.stock[drawn:],
            pile=state.pile[:-1] + faced(state.pile[-1:]),
        )

    def hold(self, cards: Iterable[Card]) -> None:
        """Decides that the player holds these. Those that nobody would discard take the places never shown."""
        free = sorted(self.undecided(self.state.hand), key=self.shown.__contains__)
        self.decide(dict(zip(free, sorted(cards, key=self._awkwardness, reverse=True), strict=False)))

    def play(self, move: Move) -> None:
        """Raises `Refused`, as the referee does."""
        before = self.state
        after = play(before, move)
        if after.refills > before.refills and adds_deck(self.rules):  # its cards would have no places
            raise Refused("short-stock", self.rules)
        self.state = after
        self.moves.append(move)
        self.shown.update(places([move.card] if move.card else []))
        if after.seed != before.seed and len(after.pile) < len(before.pile) - move.top:
            still_there = {*places(after.stock + after.pile), *places(before.pile[len(before.pile) - move.top :])}
            drawn = [card for card in before.stock + before.pile if places([card])[0] not in still_there]
            early = len(before.stock) >= cards_from_stock(self.rules, move.top) and reshuffles_early(self.rules)
            self.reshuffles.append(after.stock if early else (*drawn, *after.stock))

    def played_again(self) -> "PlayedRound | None":
        """With every card decided, and from the deal. None if the referee does not then accept each move."""
        state = self.state
        face_down = {
            *places(chain(state.stock, state.aside, *(packet for player in state.players for packet in player.packets)))
        }
        free = [place for place in range(shoe_size(self.rules)) if place not in self.decided]
        free.sort(key=lambda place: (place not in self.shown, place in face_down))
        faces = self.decided | dict(zip(free, sorted(plain_first(self.left), key=self._awkwardness), strict=False))

        def real(cards: Cards) -> Cards:
            return tuple(faces[place] for place in places(cards))

        shoe, stocks = tuple(faces[place] for place in range(len(faces))), tuple(map(real, self.reshuffles))
        moves = [move._replace(card=real((move.card,))[0]) if move.card else move for move in self.moves]
        return refereed(self.rules, shoe, moves, stocks)

    def _is_awkward(self, card: Card) -> bool:
        return laid_at_once(self.rules, card) or is_banned(self.rules, CLASS_OF[card])

    def _awkwardness(self, card: Card) -> tuple[bool, bool, bool]:
        return laid_at_once(self.rules, card), card not in self.stand_ins, card not in NATURALS


class PlayedRound(NamedTuple):
    """Moves that the referee has accepted, from the deal of a real shoe."""

    shoe: Cards
    moves: list[Move]
    reshuffles: tuple[Cards, ...]
    states: list[State]  # before each move, and after the last

    def record(self, at: Occasion) -> dict[str, Any]:
        return record_of(at, self.shoe, self.moves, self.reshuffles)

    def under(self, rules: Rules) -> "PlayedRound | None":
        """The same moves in another round, where the hands move along with the seat that starts."""
        dealt, shift = cards_dealt(rules), (self.states[0].seat - first_seat(rules, 0)) % rules.seating.players
        cut = shift * sum(packet_sizes(rules))
        return refereed(rules, self.shoe[cut:dealt] + self.shoe[:cut] + self.shoe[dealt:], self.moves, self.reshuffles)

    @property
    def goes_out(self) -> bool:
        return self.states[-1].went_out is not None


def refereed(rules: Rules, shoe: Cards, moves: list[Move], reshuffles: tuple[Cards, ...]) -> PlayedRound | None:
    try:
        check_shoe(rules, shoe)
        start = start_round((rules,) * rules.seating.sides, dealt_from(rules, shoe), new_stocks=reshuffles)
        return PlayedRound(shoe, moves, reshuffles, list(accumulate(moves, play, initial=start)))
    except (BadInput, Refused):
        return None


def top_of_stock(rules: Rules) -> int:
    """Its place in the shoe, if no card turned up is buried."""
    return cards_dealt(rules) + cards_turned_up(rules)


def places(cards: Iterable[Card]) -> list[int]:
    return [cast(Placed, card).place for card in cards]
