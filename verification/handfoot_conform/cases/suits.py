"""Follows the suits, which the engine drops, so that each move sent names cards that the player really holds."""

from dataclasses import dataclass
from typing import Self

from handfoot.cards import RED_THREE, Cards
from handfoot.moves import Move
from handfoot.play.claiming import depth_meant
from handfoot.play.state import State
from handfoot.rules.shoe import packet_sizes
from handfoot.rules.threes import batch_size
from handfoot_conform.protocol import RANK_OF, SUITED, Json
from handfoot_conform.reference.wire import lay_json, ranks


@dataclass
class SuitTracker:
    hands: list[list[str]]  # red 3s that were laid at once stay here, unnamed by any move
    packets: list[list[list[str]]]
    stock: list[str]
    pile: list[str]

    @classmethod
    def of_position(cls, position: Json) -> Self:
        hands, packets = ([list(player[key]) for player in position["players"]] for key in ("hand", "packets"))
        return cls(hands, packets, list(position["stock"]), list(position["pile"]))

    @classmethod
    def of_deal(cls, shoe: list[str], dealt: State) -> Self:
        stock, seats = shoe[: len(shoe) - len(dealt.aside)], len(dealt.players)
        packets = [[_take(stock, size) for size in packet_sizes(dealt.rules)] for _ in range(seats)]
        hands, pile = [own.pop(0) for own in packets], _take(stock, len(dealt.pile))
        for seat in ((dealt.seat + step) % seats for step in range(seats)):
            while stock and sum(card != RED_THREE for card in ranks(hands[seat])) < _plain(dealt.players[seat].hand):
                hands[seat] += _take(stock, 1)
        return cls(hands, packets, stock, pile)

    def record(self, before: State, move: Move, after: State) -> Json:
        """The move as it is sent. `after` is `before` itself if it was refused."""
        seat = before.seat
        depth = (depth_meant(before, move) or 1) if move.action == "pickup" else 1
        claimed = self.pile[-depth:][:1] if move.lays and move.action != "meld" else []
        held = claimed + self.hands[seat]
        sent: Json = {"seat": seat, "action": move.action}
        if move.lays:
            sent["melds"] = [lay_json(lay, _pick(held, lay.cards), before.rules) for lay in move.lays]
            sent |= {name: value for name, value in {"top": move.top, "depth": move.depth}.items() if value}
        elif move.action == "discard":
            (sent["card"],) = _pick(held, (move.card,))
        elif move.action == "threes":
            batch = min(batch_size(before.rules) or 1, before.hand.count(RED_THREE))
            sent["cards"] = _pick(held, (RED_THREE,) * batch)
        elif move.action in ("draw", "ask"):
            sent |= {"top": move.top} if move.action == "draw" else {"yes": move.yes}
        if after is not before:
            self.pile += [sent["card"]] if move.card else []
            if claimed:
                del self.pile[-depth]
            self.hands[seat] = held + self._arrivals(seat, before, after)
        return sent

    def _arrivals(self, seat: int, before: State, after: State) -> list[str]:
        if after.seed != before.seed:  # a reshuffle, after which play goes on only if all its cards are of one rank
            self.stock += _take(self.pile, len(self.pile) - len(after.pile))
        theirs = _replacements(before, after)
        cards = self.pile[len(after.pile) :] + _take(self.stock, max(0, len(self.stock) - len(after.stock) - theirs))
        self.hands[after.seat] += _take(self.stock, theirs)
        del self.pile[len(after.pile) :]
        while len(self.packets[seat]) > len(after.players[seat].packets):
            cards += self.packets[seat].pop(0)
        return cards


def _replacements(before: State, after: State) -> int:
    """Drawn by the next player, for red 3s that waited for their turn."""
    then = before.passed_to(after.seat)
    return (
        0
        if after.seat == before.seat
        else len(after.hand) - len(then.hand) + after.side.red_threes - then.side.red_threes
    )


def _plain(cards: Cards) -> int:
    return len(cards) - cards.count(RED_THREE)


def _take(cards: list[str], count: int) -> list[str]:
    taken, cards[:] = cards[:count], cards[count:]
    return taken


def _pick(held: list[str], cards: Cards) -> list[str]:
    """Takes these ranks out of `held`. A card that is not there gets any suit."""
    picked = []
    for card in cards:
        at = next((at for at, name in enumerate(held) if RANK_OF[name] == card), None)
        picked.append(SUITED[card][0] if at is None else held.pop(at))
    return picked
