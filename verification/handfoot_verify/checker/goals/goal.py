"""What every goal can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from handfoot.cards import CARDS, Cards
from handfoot.occasions import Occasion
from handfoot.options import Rules, Slot
from handfoot.rules.shoe import most_copies
from handfoot.sheets.model import Statement
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.solver import satisfiable
from handfoot_verify.terms import Term, every
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


class Goal(ABC):
    """The engine is asked first, as it is quick. Z3 settles what it cannot, and finds who is to blame."""

    code = "impossible"
    name: str  # completes "whether ...", and tells it from the sheet's other goals
    called_for_by: tuple[str, ...] = ()  # options
    after: tuple[str, ...] = ()  # goals whose failure would already explain this one's
    fixes_seating = False
    loosens = False  # an option that is free is best at its loosest
    likely: Mapping[str, Any] = {}  # values for other free options that are worth a try in the engine

    def occasions(self, sheet: SheetUnderCheck) -> Iterable[Occasion]:
        return sheet.occasions

    def asked_by(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[Statement, ...] | None:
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
    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness | None]:
        """What goes wrong when this occasion is played."""

    def holds(self, rules: Rules) -> bool | None:
        if (answer := self.in_engine(rules)) is not None:
            return answer
        unknowns = Unknowns()
        return satisfiable(self.formula(rules, unknowns, rules), *unknowns.bounds)

    def hints(self, sheet: SheetUnderCheck, occasion: Occasion, slot: Slot) -> Iterator[Any]:
        """Values that a search of nearby ones would miss."""
        return iter(())

    def mended(self, rules: Rules) -> bool:
        """Whether a repair that gives these rules is worth offering."""
        return self.in_engine(rules) is True


def shoe_holds(rules: Rules, cards: Cards) -> Term:
    return every(cards.count(card) <= translate(most_copies, rules, card) for card in CARDS if card in cards)
