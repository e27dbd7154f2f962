"""Making a new stock (R3.7, R3.8): from the pile, or with a fresh deck."""

from random import Random

from handfoot.cards import CARDS, Cards, in_order, show_cards
from handfoot.errors import BadInput
from handfoot.play.state import State
from handfoot.rules.shoe import copies_in_deck
from handfoot.rules.turn import (
    Progress,
    adds_deck,
    cards_from_stock,
    cards_reshuffled,
    counts_refills,
    is_stalemate,
    may_refill,
    reshuffles_early,
)


def refilled_for_a_draw(state: State, discards_to_come: int = 0) -> State:
    """Unless nothing has happened since the last time."""
    now = progress(state, discards_to_come)
    if state.last_reshuffle and is_stalemate(now, state.last_reshuffle):
        return state
    return refilled(state.but(last_reshuffle=now))


def refilled_if_empty(state: State) -> State:
    """After cards have been taken, and so before the turn's discard."""
    if state.stock or state.over or not reshuffles_early(state.rules):
        return state
    enough = cards_reshuffled(state.rules, len(state.pile)) >= cards_from_stock(state.rules, with_top=False)
    return refilled_for_a_draw(state, discards_to_come=1) if enough else refilled(state)


def progress(state: State, discards_to_come: int = 0) -> Progress:
    """Where decks are added the stock and the pile always grow, so only melds count."""
    heaps = 0 if adds_deck(state.rules) else len(state.stock) + len(state.pile) + discards_to_come
    return Progress(heaps, sum(meld.size for side in state.sides for meld in side.melds))


def refilled(state: State) -> State:
    """What is left of the stock stays on top."""
    rules, random = state.rules, Random(state.seed)
    if not may_refill(rules, state.refills):
        return state
    count = 0 if adds_deck(rules) else cards_reshuffled(rules, len(state.pile))
    cards: Cards = state.pile[:count]
    if adds_deck(rules):
        cards = tuple(card for card in CARDS for _ in range(copies_in_deck(rules, card)))
    state = state.but(pile=state.pile[count:], refills=state.refills + bool(cards and counts_refills(rules)))
    if cards and state.new_stocks is not None:
        stock = in_order(state.stock + cards)
        if not state.new_stocks or in_order(state.new_stocks[0]) != stock:
            how = "A deck is added here, for" if adds_deck(rules) else "The pile is reshuffled here, into"
            raise BadInput(f"{how} a stock of {show_cards(stock)}.")
        return state.but(stock=state.new_stocks[0], new_stocks=state.new_stocks[1:])
    return state.but(stock=state.stock + tuple(random.sample(cards, len(cards))), seed=random.getrandbits(32))
