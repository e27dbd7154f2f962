"""What every goal can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from handfoot.cards import CARDS, JOKER, TWO, WILD, Cards, Meld
from handfoot.options import BOOK_CAP, MELD_CAP, OPTIONS, SPECIAL, VALUES, Rules
from handfoot.options.kinds import MOST_DECKS
from handfoot.rules.melds import meld_fault
from handfoot.rules.shoe import copies
from handfoot.sheets.model import Statement
from handfoot_verify.checker.changes import Slot
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.terms import Term, every, same
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

SHOE = ("setup.decks", "setup.jokers_per_deck")
MELDS = (
    MELD_CAP,
    BOOK_CAP,
    "melds.wild_ratio",
    "melds.min_naturals",
    "melds.min_size",
    "melds.wild_melds",
    "black_threes.meld",
    "books.additions",
    "books.size",
    VALUES,  # a condition may speak of points
)
BOOKS = (*MELDS, SPECIAL)
GENEROUS = {
    "setup.decks": MOST_DECKS,
    "setup.jokers_per_deck": 8,
    MELD_CAP: "any",
    BOOK_CAP: "any",
    "melds.wild_ratio": "any",
    "melds.min_naturals": 0,
    "melds.min_size": 1,
    "melds.wild_melds": True,
    "melds.second_meld": "any_time",
    "black_threes.meld": "any_time",
    "books.additions": "any",
}


class Goal(ABC):
    """The engine is asked first, as it is quick. Z3 settles what it cannot, and finds who is to blame."""

    code = "impossible"
    name: str  # completes "whether ...", and tells it from the sheet's other goals
    reads: tuple[str, ...] = tuple(OPTIONS)  # the options that can bear on it
    names: tuple[str, ...] = ()  # the options that call for it
    after: tuple[str, ...] = ()  # goals whose failure would already explain this one's
    fixes_seating = False
    generous: Mapping[str, Any] = {}  # for an option that is free, a value that no other could better
    likely: Mapping[str, Any] = {}  # and one that is only worth a try in the engine

    def cases(self, subject: Subject) -> Iterable[Case]:
        return subject.cases

    def asked_by(self, subject: Subject, case: Case) -> tuple[Statement, ...] | None:
        """The statements that each call for it; None if every game does."""
        return None

    @abstractmethod
    def in_engine(self, rules: Rules) -> bool | None:
        """None if the engine can find neither cards that do it nor arithmetic against it."""

    @abstractmethod
    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        """Satisfiable whenever it can be done under `rules`, in which any option may be unknown."""

    @abstractmethod
    def title(self, when: str) -> str: ...

    @abstractmethod
    def explain(self, subject: Subject, case: Case) -> tuple[str, Witness | None]:
        """What goes wrong when this case is played."""

    def hints(self, subject: Subject, case: Case, slot: Slot) -> Iterator[Any]:
        """Values that a search of nearby ones would miss."""
        return iter(())

    def mended(self, rules: Rules) -> bool:
        """Whether a repair that gives these rules is worth offering."""
        return self.in_engine(rules) is True


def is_legal(rules: Rules, meld: Meld) -> Term:
    return same(translate(meld_fault, rules, meld), None)


def shoe_holds(rules: Rules, cards: Cards) -> Term:
    return every(cards.count(card) <= translate(copies, rules, card) for card in CARDS if card in cards)


def fits_shoe(rules: Rules, meld: Meld) -> Term:
    counts = ((meld.rank, meld.naturals), (TWO, meld.twos), (JOKER, meld.jokers))
    return every(count <= translate(copies, rules, card) for card, count in counts if card is not WILD)
