"""A real round whose unseen cards are chosen as it goes. It always replays from one stacked shoe.

A `wish` takes the hand, the table and a count of the unseen cards, and names cards to turn up next, best first.
"""

from collections import Counter
from copy import copy
from itertools import accumulate, chain, pairwise

from handfoot import Position
from handfoot.cards import CARDS, CLASS_OF
from handfoot.play.deal import shuffled_shoe


def is_stuck(position):
    return not position.round_over and all(move.action == "ask" for move in position.legal_moves)


def replay(ruleset, record):
    """The position at the end of a record, reached with no rigging but the stacked shoe."""
    position = Position.deal(ruleset, seed=0, **{key: value for key, value in record.items() if key != "moves"})
    for move in record["moves"]:
        position = position.play(move)
    return position


class Round:
    """Cards are rigged by swapping unseen places of the shoe that was dealt."""

    def __init__(self, ruleset, occasion, wishes, upcards, random):
        rules, seating = ruleset.rules_at(occasion), occasion.seating
        self.shoe, self.moves = list(shuffled_shoe(rules, random)), ()
        self.deal = {"round": occasion.round, "seating": str(seating), "totals": [occasion.score] * seating.sides}
        dealt, each = seating.players * sum(rules.setup.packets), len(rules.setup.packets)
        places = [range(*ends) for ends in pairwise(accumulate(rules.setup.packets * seating.players, initial=0))]
        self.places = [places[seat * each : (seat + 1) * each] for seat in range(seating.players)]
        unseen, turned = list(range(len(self.shoe))), range(dealt, dealt + rules.setup.upcards)
        if turned.stop <= len(self.shoe):  # otherwise the deal refuses
            for seat, wish in wishes.items():
                self._fill(self.places[seat][0], unseen, wish)
            # A buried upcard would take the stock out of the shoe's order.
            good = [card for card in (*upcards, *CARDS) if CLASS_OF[card] not in rules.setup.bad_upcards]
            self._fill(turned[-1:], unseen, lambda *_: good)
            self._fill(turned[:-1], unseen, lambda *_: upcards)
        self.position = replay(ruleset, self.record())
        self.end = len(self.shoe) - rules.setup.set_aside  # of the stock
        self.in_order = self.position.state.stock == tuple(self.shoe[self.end - self.position.stock_size : self.end])

    def record(self):
        return self.deal | {"shoe": self.shoe, "moves": [str(move) for move in self.moves]}

    def after(self, move, wish=None):
        """The round after this move. A first try shows which places it turns up, and those are then wished for."""
        then, before, after = copy(self), self.position.state, self.position.play(move).state
        face_down, stock = self._face_down(before), self._stock()
        taken = [packet for packet in face_down[before.seat] if packet not in self._face_down(after)[before.seat]]
        turned = [*chain(*taken), *stock[: max(0, len(before.stock) - len(after.stock))]]
        if wish and turned:
            played = Counter([move.card, *(card for lay in move.lays for card in lay.cards)])
            hand, table = tuple((Counter(before.hand) - played).elements()), after.sides[self.position.side].melds
            then.shoe = self.shoe.copy()
            then._fill(turned, [*chain(*chain(*face_down)), *stock], wish, hand, table)
            after = then._restacked(face_down).play(move).state
        then.position, then.moves = Position(after), (*self.moves, move)
        then.in_order = self.in_order and after.seed == before.seed  # a reshuffled stock is left as it falls
        return then

    def _face_down(self, state):
        """For each seat, the places of the packets that it has yet to take."""
        seats = zip(self.places, state.players, strict=True)
        return [places[len(places) - len(player.packets) :] for places, player in seats]

    def _stock(self):
        return range(self.end - (self.position.stock_size if self.in_order else 0), self.end)

    def _restacked(self, face_down):
        state = self.position.state
        players = [
            player.but(packets=tuple(tuple(self.shoe[packet.start : packet.stop]) for packet in places))
            for player, places in zip(state.players, face_down, strict=True)
        ]
        player, *others = players[state.seat :] + players[: state.seat]
        stock = tuple(self.shoe[self._stock().start : self.end]) if self.in_order else state.stock
        aside = tuple(self.shoe[self.end :])
        return Position(state.but(player=player, other_players=tuple(others), stock=stock, aside=aside))

    def _fill(self, places, unseen, wish, hand=(), table=()):
        shoe = self.shoe
        left = Counter(map(shoe.__getitem__, unseen))
        for place in places:
            card = next((card for card in wish(hand, table, left) if left[card]), shoe[place])
            other = next(at for at in reversed(unseen) if shoe[at] == card)
            shoe[place], shoe[other] = card, shoe[place]
            unseen.remove(place)
            left[card] -= 1
            hand += (card,)
