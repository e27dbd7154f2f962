"""The shoe and the deal (chapter 2)."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from random import Random
from typing import Any, NamedTuple

from handfoot.cards import CARDS, CLASS_OF, NATURALS, RED_THREE, Cards, card_name
from handfoot.errors import BadInput
from handfoot.options import Rules
from handfoot.play.flow import begin_turn, receive
from handfoot.play.state import Player, Side, State
from handfoot.rules.pile import freezes
from handfoot.rules.shoe import (
    NOBODY,
    cards_dealt,
    cards_set_aside,
    copies,
    copies_in_deck,
    first_seat,
    is_buried,
    may_top_the_pile,
    most_copies,
    packet_sizes,
    shoe_size,
    stock_after_deal,
)


def whole_shoe(rules: Rules) -> Counter[str]:
    return Counter({card: copies(rules, card) for card in CARDS})


def left_in_shoe(rules: Rules, cards: Cards) -> Counter[str]:
    """Where decks may be added, as many are as these cards need."""
    shoe, used = whole_shoe(rules), Counter(cards)
    while any(shoe[card] < count <= most_copies(rules, card) for card, count in used.items()):
        shoe.update({card: copies_in_deck(rules, card) for card in CARDS})
    if card := next(iter(used - shoe), None):
        name = card_name(card, plural=used[card] > 1)
        raise BadInput(f"That is {used[card]} {name}, and the shoe has only {shoe[card]}.")
    return shoe - used


def plain_first(cards: Counter[str]) -> Cards:
    """Naturals with their ranks in rotation, then the rest, and red 3s last."""
    rows = zip_longest(*((rank,) * cards[rank] for rank in reversed(NATURALS)))
    special = sorted((card for card in cards.elements() if card not in NATURALS), key=lambda card: card == RED_THREE)
    return (*filter(None, chain.from_iterable(rows)), *special)


def shuffled_shoe(rules: Rules, random: Random) -> Cards:
    return tuple(sorted(whole_shoe(rules).elements(), key=lambda _: random.random()))


def deal(
    side_rules: tuple[Rules, ...], shoe: Cards, first_of_game: int = 0, seed: int = 0, last_out: int = NOBODY
) -> State:
    """From the top of the shoe: all of seat 0's packets, then seat 1's, and so on; then the pile.

    Any cards that are set aside are the last.

    Red 3s in the hands are then laid and replaced, starting with the seat that plays first.
    """
    check_shoe(side_rules[0], shoe)
    return start_round(side_rules, dealt_from(side_rules[0], shoe), first_of_game, seed, last_out)


def check_shoe(rules: Rules, shoe: Cards) -> None:
    given, whole = Counter(shoe), whole_shoe(rules)
    if wrong := next((card for card in CARDS if given[card] != whole[card]), None):
        raise BadInput(
            f"A stacked shoe must be exactly the {shoe_size(rules)} cards of {rules.setup.decks} decks. "
            f"Of {card_name(wrong, plural=True)} this has {given[wrong]}, not {whole[wrong]}."
        )
    if stock_after_deal(rules) < 0:
        raise BadInput(f"A shoe of {len(shoe)} cards is too small to deal to {rules.seating.players} players.")


class Dealt(NamedTuple):
    """The cards as they lie before any red 3 is laid."""

    packets: list[list[Cards]]  # for each seat, the hand first
    stock: Cards
    pile: Cards
    aside: Cards = ()


def dealt_from(rules: Rules, shoe: Cards) -> Dealt:
    in_play = len(shoe) - cards_set_aside(rules)
    cards = iter(shoe[:in_play])
    packets = [[tuple(islice(cards, size)) for size in packet_sizes(rules)] for _ in range(rules.seating.players)]
    return Dealt(packets, *_start_pile(rules, tuple(cards)), shoe[in_play:])


def start_round(
    side_rules: tuple[Rules, ...],
    dealt: Dealt,
    first_of_game: int = 0,
    seed: int = 0,
    last_out: int = NOBODY,
    **more: Any,
) -> State:
    rules, (packets, stock, pile, aside) = side_rules[0], dealt
    players, sides = [Player((), tuple(own[1:])) for own in packets], tuple(map(Side, side_rules))
    frozen = any(freezes(rules, CLASS_OF[card]) for card in pile)
    state = State.seated(
        0, players, sides, stock=stock, pile=pile, aside=aside, frozen_earlier=frozen, seed=seed, **more
    )
    state = state.passed_to(first_seat(rules, first_of_game, last_out))
    for _ in players:
        state = receive(state, packets[state.seat][0], "deal", between_turns=True).passed_on()
    return begin_turn(state)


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
