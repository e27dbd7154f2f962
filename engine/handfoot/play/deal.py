"""The shoe and the deal (chapter 2)."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, zip_longest
from random import Random

from handfoot.cards import CARDS, CLASS_OF, NATURALS, RED_THREE, Cards, card_name
from handfoot.errors import BadInput
from handfoot.options import Rules
from handfoot.play.flow import receive
from handfoot.play.state import Player, Side, State
from handfoot.rules.pile import freezes
from handfoot.rules.shoe import (
    cards_dealt,
    copies,
    first_seat,
    is_buried,
    may_top_the_pile,
    packet_sizes,
    shoe_size,
    stock_after_deal,
)


def whole_shoe(rules: Rules) -> Counter[str]:
    return Counter({card: copies(rules, card) for card in CARDS})


def left_in_shoe(rules: Rules, cards: Cards) -> Counter[str]:
    shoe, used = whole_shoe(rules), Counter(cards)
    if card := next(iter(used - shoe), None):
        name = card_name(card, plural=used[card] > 1)
        raise BadInput(f"That is {used[card]} {name}, and the shoe has only {shoe[card]}.")
    return shoe - used


def plain_first(cards: Counter[str]) -> Cards:
    """Naturals with their ranks in rotation, then the rest, and red 3s last."""
    rows = zip_longest(*((rank,) * cards[rank] for rank in reversed(NATURALS)))
    special = sorted((card for card in cards.elements() if card not in NATURALS), key=lambda card: card == RED_THREE)
    return (*(card for row in rows for card in row if card), *special)


def shuffled_shoe(rules: Rules, random: Random) -> Cards:
    return tuple(sorted(whole_shoe(rules).elements(), key=lambda _: random.random()))


def deal(side_rules: tuple[Rules, ...], shoe: Cards, first_of_game: int = 0, seed: int = 0) -> State:
    """From the top of the shoe: all of seat 0's packets, then seat 1's, and so on; then the pile.

    Red 3s in the hands are then laid and replaced, starting with the seat that plays first.
    """
    rules = side_rules[0]
    seats = rules.seating.players
    if Counter(shoe) != whole_shoe(rules):
        raise BadInput(f"A stacked shoe must be exactly the {shoe_size(rules)} cards of {rules.setup.decks} decks.")
    if stock_after_deal(rules) < 0:
        raise BadInput(f"A shoe of {len(shoe)} cards is too small to deal to {seats} players.")
    dealt: list[list[Cards]] = [[] for _ in range(seats)]
    for packets in dealt:
        for size in packet_sizes(rules):
            packets.append(shoe[:size])
            shoe = shoe[size:]
    stock, pile = _start_pile(rules, shoe)
    players = tuple(Player((), tuple(packets[1:])) for packets in dealt)
    frozen = any(freezes(rules, CLASS_OF[card]) for card in pile)
    state = State.seated(
        0, players, tuple(map(Side, side_rules)), stock=stock, pile=pile, frozen_earlier=frozen, seed=seed
    )
    first = first_seat(rules, first_of_game)
    for seat in (*range(first, seats), *range(first)):
        state = receive(state.passed_to(seat), dealt[seat][0], "deal")
    return state.passed_to(first)


def shoe_dealing(rules: Rules, hands: Sequence[Cards], then: Cards) -> Cards:
    """The first cards of the first seats, and those that follow the deal. All others are plain, as far as can be."""
    rest, each = iter(plain_first(left_in_shoe(rules, sum(hands, then)))), sum(packet_sizes(rules))
    seats = (*hands, *[()] * (rules.seating.players - len(hands)))
    return (*(card for held in seats for card in (*held, *islice(rest, max(0, each - len(held))))), *then, *rest)


def stacked_shoe(rules: Rules, hand: Cards = (), turned: Cards = (), stock: Cards = (), under: int = 0) -> Cards:
    """Seat 0's first cards, those turned up and the top of the stock, with plain cards in between.

    `under` plain cards are turned up before those named.
    """
    shoe = shoe_dealing(rules, [hand], turned + stock)
    dealt, named = cards_dealt(rules), cards_dealt(rules) + len(turned + stock)
    rest, above = shoe[named:], max(under, rules.setup.upcards - len(turned))
    return shoe[:dealt] + rest[:under] + turned + rest[under:above] + stock + rest[above:]


def shoe_turning_up(rules: Rules, hand: Cards, upcard: Cards) -> Cards:
    """`upcard`, if there is one, is the card that would start as the top of the pile."""
    if len(hand) > packet_sizes(rules)[0]:
        raise BadInput(f"That is {len(hand)} cards, and a hand is dealt only {packet_sizes(rules)[0]}.")
    if len(upcard) > 1:
        raise BadInput(f"The upcard is one card, not {len(upcard)}.")
    return stacked_shoe(rules, hand, upcard, under=max(0, rules.setup.upcards - 1))


def buries_upcard(rules: Rules, shoe: Cards) -> bool:
    count = rules.setup.upcards
    return count > 0 and is_buried(rules, CLASS_OF[shoe[cards_dealt(rules) + count - 1]])


def _start_pile(rules: Rules, cards: Cards) -> tuple[Cards, Cards]:
    """R2.2: the stock and the pile. A buried card goes to the middle of the stock."""
    count = rules.setup.upcards
    if not count:
        return cards, ()
    good = (at for at in range(count - 1, len(cards)) if may_top_the_pile(rules, CLASS_OF[cards[at]]))
    top = next(good, count - 1)  # if no card will do, the first stays
    stock = cards[top + 1 :]
    if not is_buried(rules, CLASS_OF[cards[count - 1]]):
        return stock, cards[: top + 1]
    middle = len(stock) // 2
    return stock[:middle] + cards[count - 1 : top] + stock[middle:], (*cards[: count - 1], cards[top])
