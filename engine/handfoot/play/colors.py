"""Where red and black 3s meld together, plans are made in black 3s, and then given the colors that are held."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from handfoot.cards import BLACK_THREE, RED_THREE, Cards
from handfoot.moves import Lay


def all_black(hand: Cards) -> Cards:
    return tuple(BLACK_THREE if card == RED_THREE else card for card in hand)


def colorings(hand: Cards, plans: Iterable[tuple[Lay, ...]]) -> Iterator[tuple[Lay, ...]]:
    """Each plan with each number of red 3s that the hand allows, the most first."""
    reds, blacks = hand.count(RED_THREE), hand.count(BLACK_THREE)
    for plan in plans:
        threes = sum(lay.cards.count(BLACK_THREE) for lay in plan)
        for red in range(min(threes, reds), max(0, threes - blacks) - 1, -1):
            colors = chain(repeat(RED_THREE, red), repeat(BLACK_THREE))
            yield tuple(
                lay._replace(cards=tuple(next(colors) if card == BLACK_THREE else card for card in lay.cards))
                for lay in plan
            )
