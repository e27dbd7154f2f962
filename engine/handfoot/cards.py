"""Cards and melds, and their notation. Suits never matter, so a card is its rank (R1.3)."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from handfoot.errors import BadInput, quoted

Card = str
Cards = tuple[Card, ...]

NATURALS: Cards = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4")
TWO, JOKER, RED_THREE, BLACK_THREE = "2", "JK", "3R", "3B"
WILDS: Cards = (TWO, JOKER)
CARDS: Cards = (*NATURALS, *WILDS, RED_THREE, BLACK_THREE)
VALUED_CARDS: Cards = (*NATURALS, *WILDS, BLACK_THREE)
WILD = "wild"  # the rank of a meld that holds only wild cards
THREE = "3"  # the rank of a meld of 3s, where both colors meld together
THREES: Cards = (RED_THREE, BLACK_THREE)
RANKS = (*NATURALS, BLACK_THREE, THREE, WILD)  # that a meld can have
MOST_CARDS = 2000  # in one piece of notation

# The word that stands for each card in a sheet's lists, such as that of the cards which block the pile.
CLASS_OF = {card: card for card in NATURALS} | {
    TWO: WILD,
    JOKER: WILD,
    RED_THREE: "red_three",
    BLACK_THREE: "black_three",
}

_ORDER = {card: place for place, card in enumerate(CARDS)}
_CARD = re.compile(r"(JOKER|JK|3R|3B|10|[AKQJT2-9])([SHDC♠♥♦♣♤♡♢♧]?)(?:[X×]([0-9]{1,9}))?")
_SPELLINGS = {"T": "10", "JOKER": JOKER}


class Meld(NamedTuple):
    """Cards of one rank with their wild cards. It need not be legal: see `rules.melds`."""

    rank: str
    naturals: int = 0
    twos: int = 0
    jokers: int = 0

    @property
    def wilds(self) -> int:
        return self.twos + self.jokers

    @property
    def size(self) -> int:
        return self.naturals + self.twos + self.jokers

    @property
    def reds(self) -> int:
        """The red 3s among its naturals."""
        return 0

    @property
    def cards(self) -> Cards:
        plain = (card_of(self.rank),) * (self.naturals - self.reds)
        return (RED_THREE,) * self.reds + plain + (TWO,) * self.twos + (JOKER,) * self.jokers

    def plus(self, naturals: int = 0, twos: int = 0, jokers: int = 0) -> "Meld":
        return Meld(self.rank, self.naturals + naturals, self.twos + twos, self.jokers + jokers)

    def __str__(self) -> str:
        return show_cards(self.cards)


class _WithReds(Meld):
    """A meld of 3s that remembers their colors. To a program it still unpacks as four fields."""

    count_of_reds: int

    @property
    def reds(self) -> int:
        return self.count_of_reds

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meld) and (*self, self.reds) == (*other, other.reds)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Meld.__hash__


def with_reds(meld: Meld, reds: int) -> Meld:
    if not reds:
        return meld
    colored = _WithReds(*meld)
    colored.count_of_reds = reds
    return colored


@lru_cache(4096)
def as_meld(cards: Cards, threes_together: bool = False) -> Meld | None:
    """These cards counted as one meld, or None if they mix ranks (R4.1)."""
    twos, jokers = cards.count(TWO), cards.count(JOKER)
    ranks = set(cards).difference(WILDS)
    if threes_together and ranks and ranks <= set(THREES):
        return with_reds(Meld(THREE, len(cards) - twos - jokers, twos, jokers), cards.count(RED_THREE))
    if len(ranks) > 1:
        return None
    return Meld(ranks.pop() if ranks else WILD, len(cards) - twos - jokers, twos, jokers)


def rank_of(card: Card) -> str:
    return WILD if card in WILDS else card


def card_of(rank: str) -> Card:
    """A natural of this rank. A black 3 stands for either color."""
    return BLACK_THREE if rank == THREE else rank


def parse_rank(text: str) -> str | None:
    """One that a meld can have."""
    found = (text,) if text in (WILD, THREE) else parse_cards(text)
    return found[0] if len(found) == 1 and found[0] in RANKS else None


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


@lru_cache(1024)
def parse_cards(text: str) -> Cards:
    """`K♠ kh, 2 joker 9x3` as cards, in the order written."""
    cards: list[Card] = []
    for word in text.replace(",", " ").replace("\ufe0f", "").split():
        card, times = _parse_card(word)
        check_count(len(cards) + times)
        cards += [card] * times
    return tuple(cards)


def parse_melds(text: str) -> tuple[Cards, ...]:
    """`Kx7 / 9 9 9 2` as the cards of each meld."""
    melds: list[Cards] = []
    total = 0
    for part in text.split("/") if text.strip() else ():
        melds.append(parse_cards(part))
        total += len(melds[-1])
        if not melds[-1]:
            raise BadInput(f'{quoted(text)} has a "/" with no cards on one side of it.')
        check_count(total)
    return tuple(melds)


def check_count(cards: int) -> None:
    if cards > MOST_CARDS:
        raise BadInput(f"That is more than {MOST_CARDS:,} cards, which no shoe holds.")


def _parse_card(word: str) -> tuple[Card, int]:
    match = _CARD.fullmatch(word.upper())
    if not match:
        raise BadInput(
            f"{quoted(word)} is not a card. The cards are {' '.join(CARDS)}, "
            "with spaces between them; Kx7 means seven kings."
        )
    rank, suit, times = match.groups()
    if rank == "3":
        if not suit:
            raise BadInput(f"{quoted(word)} is ambiguous: write 3R for a red 3, or 3B for a black 3.")
        rank = RED_THREE if suit in "HD♥♦♡♢" else BLACK_THREE
    if times and not int(times):
        raise BadInput(f"{quoted(word)} is no cards at all: repeat a card at least once.")
    return _SPELLINGS.get(rank, rank), int(times or 1)


def show_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def show_briefly(cards: Iterable[Card], longest_run: int = 4) -> str:
    """`Kx7 2 2`: a longer run of one card is counted."""
    runs = ((card, list(run)) for card, run in groupby(cards))
    return " ".join(f"{card}x{len(run)}" if len(run) > longest_run else show_cards(run) for card, run in runs)


def show_melds(melds: Iterable[Meld]) -> str:
    return " / ".join(map(str, melds))


def card_name(card: str, plural: bool = False) -> str:
    """`king`, `8s`, `red 3`: a card, or a rank, as it is said."""
    names = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", JOKER: "joker", WILD: "wild card"}
    names |= {RED_THREE: "red 3", BLACK_THREE: "black 3", "red_three": "red 3", "black_three": "black 3"}
    return names.get(card, card) + ("s" if plural else "")
