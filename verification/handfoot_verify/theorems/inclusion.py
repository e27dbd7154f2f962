"""Which sheet's melds are all legal under which other."""

from collections.abc import Iterator
from itertools import permutations, product

from handfoot.cards import Meld
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.play.laying import refusal_of
from handfoot.rules.melds import is_meld
from handfoot_verify.solver import Undecided, compatible, least
from handfoot_verify.terms import Term, every, negate, same, some
from handfoot_verify.theorems.melds import MELDS
from handfoot_verify.theorems.model import Exhibit, Obligation, Sheets, Theorem
from handfoot_verify.theorems.records import located
from handfoot_verify.theorems.sheets import alike, rulebooks
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns


class Comparison:
    """Melds that are legal here, and perhaps not there."""

    def __init__(self, here: Rules, there: Rules) -> None:
        self.here, self.there, self.unknowns = here, there, Unknowns()
        self.meld = self.unknowns.meld("meld")
        self.legal_here: Term = every((*self.unknowns.bounds, translate(is_meld, here, self.meld)))
        self.legal_there: Term = translate(is_meld, there, self.meld)

    def smallest(self) -> Meld | None:
        """Of those that separate the two; in kings and 2s, where those will do."""
        facts = (self.legal_here, negate(self.legal_there))
        if (model := least(self.meld.size, *facts)) is None:
            return None
        size = self.meld.size == self.unknowns.read(model, self.meld).size
        plain = compatible((same(self.meld.rank, "K"), self.meld.jokers == 0), *facts, size)
        found: Meld = self.unknowns.read(least(self.meld.wilds, *facts, size, *plain), self.meld)
        return found

    def case(self, smallest: Meld | None) -> Obligation:
        if smallest is None:
            shown, then = Exhibit("Every meld is legal."), self.legal_there
        elif shown_or_none := self._played(smallest):
            shown, then = shown_or_none, some((self.legal_there, self.meld.size >= smallest.size))
        else:
            raise Undecided(f"The engine does not bear out that {smallest} separates two sheets.")
        return Obligation(
            "", self.legal_here, then, lambda: (meld := self.counterexample(then)) and self._played(meld), (shown,)
        )

    def counterexample(self, then: Term) -> Meld:
        found: Meld = self.unknowns.read(least(self.meld.size, self.legal_here, negate(then)), self.meld)
        return found

    def _played(self, meld: Meld) -> Exhibit | None:
        if refusal_of(self.here, (), (Lay(meld.cards),)) or not (
            refused := refusal_of(self.there, (), (Lay(meld.cards),))
        ):
            return None
        return Exhibit(f"{refused.rule} refuses this meld.", str(meld), number=meld.size)


def _any_meld(rules: Rules) -> Term:
    return translate(is_meld, rules, Unknowns().meld("meld"))


def _cases(sheets: Sheets | None) -> Iterator[Obligation]:
    """Each ordered pair of rulebooks; or each sheet against each rulebook, both ways."""
    known = {**rulebooks(), **(sheets or {})}
    for first, second in permutations(known, 2):
        if sheets is None or first in sheets or second in sheets:
            ours, theirs = known[first], known[second]
            for here, there in product(*(alike(each, each.game_occasions, _any_meld) for each in (ours, theirs))):
                when = " against ".join(filter(None, (ours.wording().label(here), theirs.wording().label(there))))
                comparison = Comparison(ours.rules_at(here[0]), theirs.rules_at(there[0]))
                label = ", ".join(filter(None, (f"{first} under {second}", when)))
                yield located(comparison.case(comparison.smallest()), label, sheet=first, other=second, occasion=when)


INCLUSION = Theorem(
    "rulebooks_part_at_these_melds",
    "record",
    MELDS.title,
    "For each two rulebooks, every meld of the first is legal under the second, "
    "or else the meld shown is a smallest one that is not.",
    (),
    ("R4.1", "R4.2", "R4.3", "R4.4", "R5.3", "R5.4"),
    model_only=False,
    every_sheet=False,
    cases=_cases,
)
