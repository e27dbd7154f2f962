"""The one table of what each kind of condition can see. The rule functions fill these in.

The searches rely on two things: a lay sees only melds of its own rank, and each fact about several melds is
a sum or a maximum over them.
"""

from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

from handfoot.cards import CARDS, RANKS, rank_of

EVERY_MELD, EVERY_LAY, EVERY_OPENING = "every_meld", "every_lay", "every_opening"
EVERY_PICKUP, EVERY_DISCARD, TO_GO_OUT = "every_pickup", "every_discard", "to_go_out"

CARD_RANKS = tuple(dict.fromkeys(map(rank_of, CARDS)))
Round = Annotated[int, "the round"]
Opened = Annotated[bool, "you have opened"]
InFoot = Annotated[bool, "you are in your foot"]


class MeldFacts(NamedTuple):
    """Every meld, each time cards are laid on it."""

    rank: Annotated[str, "the meld's rank", RANKS]
    naturals: Annotated[int, "the number of naturals in it"]
    wilds: Annotated[int, "the number of wild cards in it"]
    twos: Annotated[int, "the number of 2s in it"]
    jokers: Annotated[int, "the number of jokers in it"]
    size: Annotated[int, "the number of cards in it"]
    points: Annotated[int, "the value of its cards"]
    round: Round


class LayFacts(NamedTuple):
    """Cards that start a meld or join one."""

    rank: Annotated[str, "the meld's rank", RANKS]
    naturals: Annotated[int, "the number of naturals in the meld afterward"]
    wilds: Annotated[int, "the number of wild cards in the meld afterward"]
    size: Annotated[int, "the meld's size afterward"]
    naturals_before: Annotated[int, "the number of naturals already in the meld"]
    wilds_before: Annotated[int, "the number of wild cards already in the meld"]
    size_before: Annotated[int, "the number of cards already in the meld"]
    other_melds: Annotated[int, "the number of other melds of that rank"]
    other_clean: Annotated[int, "the number of other clean melds of that rank"]
    other_dirty: Annotated[int, "the number of other dirty melds of that rank"]
    other_books: Annotated[int, "the number of other books of that rank"]
    going_out: Annotated[bool, "you go out in this turn"]
    round: Round


class OpeningFacts(NamedTuple):
    """An opening, as a whole."""

    melds: Annotated[int, "the number of melds"]
    clean_melds: Annotated[int, "the number of clean melds of any length"]
    dirty_melds: Annotated[int, "the number of dirty melds of any length"]
    books: Annotated[int, "the number of books"]
    cards: Annotated[int, "the number of cards laid"]
    wilds: Annotated[int, "the number of wild cards laid"]
    points: Annotated[int, "the count toward the minimum"]
    best_meld: Annotated[int, "the best meld's count"]
    minimum: Annotated[int, "the count needed to open"]
    round: Round


class PickupFacts(NamedTuple):
    """A pickup."""

    rank: Annotated[str, "the rank of the card that you claim", CARD_RANKS]
    top: Annotated[str, "the top card", CARDS]
    matching: Annotated[int, "the number of matching cards laid with it"]
    wilds: Annotated[int, "the number of other wild cards laid with it"]
    size_before: Annotated[int, "the number of cards already in its meld"]
    size: Annotated[int, "its meld's size afterward"]
    held: Annotated[int, "the number of cards that you held"]
    pile: Annotated[int, "the number of cards in the pile"]
    opened: Opened
    in_foot: InFoot
    round: Round


class DiscardFacts(NamedTuple):
    """A discard."""

    rank: Annotated[str, "the discard's rank", CARD_RANKS]
    card: Annotated[str, "the discard", CARDS]
    held: Annotated[int, "the number of cards that you keep"]
    matching: Annotated[int, "the number of that rank that you keep"]
    naturals: Annotated[int, "the number of 4s to aces that you keep"]
    wilds: Annotated[int, "the number of wild cards that you keep"]
    red_threes: Annotated[int, "the number of red 3s that you keep"]
    black_threes: Annotated[int, "the number of black 3s that you keep"]
    going_out: Annotated[bool, "you go out by it"]
    opened: Opened
    in_foot: InFoot
    round: Round


class TableFacts(NamedTuple):
    """A side's table, for one of its players to go out."""

    clean: Annotated[int, "the number of clean books"]
    dirty: Annotated[int, "the number of dirty books"]
    wild: Annotated[int, "the number of wild books"]
    books: Annotated[int, "the number of books of every kind"]
    unfinished: Annotated[int, "the number of melds that are not books"]
    round: Round
    special: tuple[tuple[str, int], ...]  # each of the sheet's special books is a fact, by its own name


Facts = MeldFacts | LayFacts | OpeningFacts | PickupFacts | DiscardFacts | TableFacts


class Seen(NamedTuple):
    type: type
    means: str  # as it is read out to a player
    words: tuple[str, ...] = ()  # that it can be, if it is no number and no truth


class ConditionKind(NamedTuple):
    """What one key of a sheet limits."""

    rule: str
    sees: Any  # one of `Facts`
    about: str  # completes "a condition ..."

    @property
    def facts(self) -> dict[str, Seen]:
        return _seen_in(self.sees)


@cache
def _seen_in(facts: type) -> dict[str, Seen]:
    hints = get_type_hints(facts, include_extras=True).items()
    return {name: Seen(*get_args(hint)) for name, hint in hints if hasattr(hint, "__metadata__")}


CONDITIONS = {
    EVERY_MELD: ConditionKind("R4.7", MeldFacts, "on every meld"),
    EVERY_LAY: ConditionKind("R4.6", LayFacts, "on laying cards"),
    EVERY_OPENING: ConditionKind("R6.1", OpeningFacts, "on opening"),
    EVERY_PICKUP: ConditionKind("R7.2", PickupFacts, "on picking up"),
    EVERY_DISCARD: ConditionKind("R3.3", DiscardFacts, "on discarding"),
    TO_GO_OUT: ConditionKind("R10.2", TableFacts, "for going out"),
}


def by_name(facts: Facts) -> dict[str, Any]:
    return dict(getattr(facts, "special", ())) | facts._asdict()
