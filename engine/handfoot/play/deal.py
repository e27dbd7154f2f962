"""The shoe and the deal (chapter 2)."""

from collections import Counter
from random import Random

from handfoot.cards import CARDS, CLASS_OF, Cards
from handfoot.errors import BadInput
from handfoot.options import Rules
from handfoot.play.flow import receive
from handfoot.play.state import Player, Side, State, Turn
from handfoot.rules.pile import freezes
from handfoot.rules.shoe import copies, first_seat, shoe_size, stock_after_deal


def whole_shoe(rules: Rules) -> Counter[str]:
    return Counter({card: copies(rules, card) for card in CARDS})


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
        for size in rules.setup.packets:
            packets.append(shoe[:size])
            shoe = shoe[size:]
    stock, pile = _start_pile(rules, shoe)
    players = tuple(Player((), tuple(packets[1:])) for packets in dealt)
    frozen = any(freezes(rules, CLASS_OF[card]) for card in pile)
    state = State(Turn(0), players, tuple(map(Side, side_rules)), stock, pile, frozen, seed=seed)
    first = first_seat(rules, first_of_game)
    for seat in (*range(first, seats), *range(first)):
        state.pass_to(seat)
        receive(state, dealt[seat][0], "deal")
    state.pass_to(first)
    return state


def _start_pile(rules: Rules, cards: Cards) -> tuple[Cards, Cards]:
    """R2.2: the stock and the pile. A buried card goes to the middle of the stock."""
    count = rules.setup.upcards
    if not count:
        return cards, ()
    good = (at for at in range(count - 1, len(cards)) if CLASS_OF[cards[at]] not in rules.setup.bad_upcards)
    top = next(good, count - 1)  # if no card will do, the first stays
    stock = cards[top + 1 :]
    if rules.setup.on_bad_upcard == "cover":
        return stock, cards[: top + 1]
    middle = len(stock) // 2
    return stock[:middle] + cards[count - 1 : top] + stock[middle:], (*cards[: count - 1], cards[top])
