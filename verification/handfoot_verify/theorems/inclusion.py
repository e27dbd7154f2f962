"""Which sheet's melds are all legal under which other."""

from collections.abc import Iterator
from itertools import permutations, product

from handfoot.cards import Meld
from handfoot.options import Rules
from handfoot_verify.terms import Term, every, negate, same, some
from handfoot_verify.theorems.melds import MELDS, is_legal
from handfoot_verify.theorems.model import Case, Sheets, Theorem, Witness
from handfoot_verify.theorems.occasions import in_words, occasions, rulebooks
from handfoot_verify.theorems.records import alike, located, meld_options
from handfoot_verify.theorems.replay import refusal
from handfoot_verify.theorems.solver import Undecided, granting, least
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


class Comparison:
    """Melds that are legal here, and perhaps not there."""

    def __init__(self, here: Rules, there: Rules) -> None:
        self.here, self.there, self.unknowns = here, there, Unknowns()
        self.meld = self.unknowns.meld("meld")
        self.legal_here: Term = every((*self.unknowns.bounds, translate(is_legal, here, self.meld)))
        self.legal_there: Term = translate(is_legal, there, self.meld)

    def smallest(self) -> Meld | None:
        """Of those that separate the two; in kings and 2s, where those will do."""
        facts = (self.legal_here, negate(self.legal_there))
        if (model := least(self.meld.size, *facts)) is None:
            return None
        size = self.meld.size == self.unknowns.read(model, self.meld).size
        plain = granting((same(self.meld.rank, "K"), self.meld.jokers == 0), *facts, size)
        found: Meld = self.unknowns.read(least(self.meld.wilds, *facts, size, *plain), self.meld)
        return found

    def case(self, smallest: Meld | None) -> Case:
        if smallest is None:
            shown, then = Witness("Every meld is legal."), self.legal_there
        elif shown_or_none := self._played(smallest):
            shown, then = shown_or_none, some((self.legal_there, self.meld.size >= smallest.size))
        else:
            raise Undecided(f"The engine does not bear out that {smallest} separates two sheets.")
        return Case(
            "", self.legal_here, then, lambda: (meld := self.counterexample(then)) and self._played(meld), (shown,)
        )

    def counterexample(self, then: Term) -> Meld:
        found: Meld = self.unknowns.read(least(self.meld.size, self.legal_here, negate(then)), self.meld)
        return found

    def _played(self, meld: Meld) -> Witness | None:
        if refusal(self.here, meld) or not (refused := refusal(self.there, meld)):
            return None
        return Witness(f"{refused.rule} refuses this meld.", str(meld), number=meld.size)


def _cases(sheets: Sheets | None) -> Iterator[Case]:
    """Each ordered pair of rulebooks; or each sheet against each rulebook, both ways."""
    known = {**rulebooks(), **(sheets or {})}
    for first, second in permutations(known, 2):
        if sheets is None or first in sheets or second in sheets:
            ours, theirs = occasions(known[first]), occasions(known[second])
            for here, there in product(alike(ours, meld_options), alike(theirs, meld_options)):
                when = " against ".join(filter(None, (in_words(here, ours), in_words(there, theirs))))
                comparison = Comparison(here[0], there[0])
                label = ", ".join(filter(None, (f"{first} under {second}", when)))
                yield located(comparison.case(comparison.smallest()), label, sheet=first, other=second, occasion=when)


INCLUSION = Theorem(
    "rulebooks_part_at_these_melds",
    MELDS.title,
    "For each two rulebooks, every meld of the first is legal under the second, "
    "or else the meld shown is a smallest one that is not.",
    (),
    ("R4.1", "R4.2", "R4.3", "R4.4", "R5.3", "R5.4"),
    model_only=False,
    every_sheet=False,
    cases=_cases,
)
