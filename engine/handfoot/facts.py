"""The one table of what each kind of condition can see. The rule functions fill these in.

The searches rely on two things: a lay sees only melds of its own rank, and each fact about several melds is
a sum or a maximum over them.
"""

from typing import Annotated, Any, NamedTuple, get_args, get_type_hints

from handfoot.cards import CARDS, RANKS, rank_of

EVERY_MELD, EVERY_LAY, EVERY_OPENING = "every_meld", "every_lay", "every_opening"
EVERY_PICKUP, EVERY_DISCARD, TO_GO_OUT = "every_pickup", "every_discard", "to_go_out"

CARD_RANKS = tuple(dict.fromkeys(map(rank_of, CARDS)))
Round = Annotated[int, "the round, from 1"]
Opened = Annotated[bool, "the player has no minimum to meet"]
InFoot = Annotated[bool, "the player has taken the foot"]


class MeldFacts(NamedTuple):
    """Every meld, each time cards are laid on it."""

    rank: Annotated[str, "its rank; 'wild' for wild cards alone", RANKS]
    naturals: Annotated[int, "its natural cards"]
    wilds: Annotated[int, "its wild cards"]
    twos: Annotated[int, "its 2s"]
    jokers: Annotated[int, "its jokers"]
    size: Annotated[int, "all its cards"]
    points: Annotated[int, "what they are worth"]
    round: Round


class LayFacts(NamedTuple):
    """Cards that start a meld or join one."""

    rank: Annotated[str, "the meld's rank", RANKS]
    naturals: Annotated[int, "its natural cards afterward"]
    wilds: Annotated[int, "its wild cards afterward"]
    size: Annotated[int, "all its cards afterward"]
    naturals_before: Annotated[int, "its natural cards before"]
    wilds_before: Annotated[int, "its wild cards before"]
    size_before: Annotated[int, "all its cards before: 0 for a new meld"]
    other_melds: Annotated[int, "the side's other melds of that rank"]
    other_clean: Annotated[int, "those with no wild card"]
    other_dirty: Annotated[int, "those that mix wild cards with naturals"]
    other_books: Annotated[int, "those that are books"]
    going_out: Annotated[bool, "the player goes out in this turn"]
    round: Round


class OpeningFacts(NamedTuple):
    """An opening, as a whole."""

    melds: Annotated[int, "the melds that it starts or adds to"]
    clean_melds: Annotated[int, "those with no wild card, of any length"]
    dirty_melds: Annotated[int, "those that mix wild cards with naturals, of any length"]
    books: Annotated[int, "those that are books, of any kind"]
    cards: Annotated[int, "the cards laid"]
    wilds: Annotated[int, "the wild cards among them"]
    points: Annotated[int, "what they count toward the minimum"]
    best_meld: Annotated[int, "what the best meld counts"]
    minimum: Annotated[int, "the points needed to open"]
    round: Round


class PickupFacts(NamedTuple):
    """A pickup."""

    rank: Annotated[str, "the rank of the card claimed, which is usually the top one", CARD_RANKS]
    top: Annotated[str, "the top card, where '2' and 'JK' differ", CARDS]
    matching: Annotated[int, "held cards of that rank that are laid with it"]
    wilds: Annotated[int, "other held wild cards that are laid with it"]
    size_before: Annotated[int, "the cards in the meld that it goes to: 0 for a new one"]
    size: Annotated[int, "the cards in that meld afterward: 0 if the card is not melded"]
    held: Annotated[int, "the cards that the player held"]
    pile: Annotated[int, "the cards in the pile"]
    opened: Opened
    in_foot: InFoot
    round: Round


class DiscardFacts(NamedTuple):
    """A discard."""

    rank: Annotated[str, "its rank; 'wild' for a 2 or a joker", CARD_RANKS]
    card: Annotated[str, "the card, where '2' and 'JK' differ", CARDS]
    held: Annotated[int, "the cards still held afterward"]
    matching: Annotated[int, "those of the same rank"]
    naturals: Annotated[int, "those from 4 to ace"]
    wilds: Annotated[int, "those that are wild"]
    red_threes: Annotated[int, "those that are red 3s"]
    black_threes: Annotated[int, "those that are black 3s"]
    going_out: Annotated[bool, "the player goes out by it"]
    opened: Opened
    in_foot: InFoot
    round: Round


class TableFacts(NamedTuple):
    """A side's table, for one of its players to go out."""

    clean: Annotated[int, "the books that count as clean"]
    dirty: Annotated[int, "those that count as dirty"]
    wild: Annotated[int, "those that count as wild"]
    books: Annotated[int, "its books of every kind"]
    unfinished: Annotated[int, "its melds that are not books"]
    round: Round
    special: tuple[tuple[str, int], ...]  # each of the sheet's special books is a fact, by its own name


Facts = MeldFacts | LayFacts | OpeningFacts | PickupFacts | DiscardFacts | TableFacts


class Seen(NamedTuple):
    type: type
    means: str
    words: tuple[str, ...] = ()  # that it can be, if it is no number and no truth


class ConditionKind(NamedTuple):
    """What one key of a sheet limits."""

    rule: str
    sees: Any  # one of `Facts`
    about: str  # completes "a condition ..."

    @property
    def facts(self) -> dict[str, Seen]:
        hints = get_type_hints(self.sees, include_extras=True).items()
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
