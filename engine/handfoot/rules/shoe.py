"""Chapters 1 and 2: the shoe and the deal."""

from handfoot.cards import BLACK_THREE, CARDS, JOKER, RED_THREE, Card
from handfoot.options import Rules


def copies(rules: Rules, card: Card) -> int:
    """R1.2: how many of this card the shoe holds."""
    if card == JOKER:
        return rules.setup.decks * rules.setup.jokers_per_deck
    return rules.setup.decks * (2 if card in (RED_THREE, BLACK_THREE) else 4)


def shoe_size(rules: Rules) -> int:
    """R1.2."""
    return sum(copies(rules, card) for card in CARDS)


def stock_after_deal(rules: Rules) -> int:
    """R2.1, R2.2: below zero, the cards cannot be dealt."""
    return shoe_size(rules) - rules.seating.players * sum(rules.setup.packets) - rules.setup.upcards


def first_seat(rules: Rules, first_of_game: int) -> int:
    """R2.4."""
    return (first_of_game + rules.round - 1) % rules.seating.players
