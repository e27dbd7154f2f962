"""Whether a sheet's conditions leave any first meld, any opening, any discard and any table to go out with."""

from handfoot.conditions import any_on
from handfoot.facts import EVERY_DISCARD, EVERY_LAY, EVERY_OPENING, TO_GO_OUT
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot_verify.checker.goals.basics import AnyMeld
from handfoot_verify.checker.goals.goal import Goal
from handfoot_verify.checker.possible_facts import all_hold, possible_facts
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.terms import Term, every
from handfoot_verify.translate import translate
from handfoot_verify.unknowns import Unknowns

# What a game cannot do without: the verb, and what must suit the conditions.
NEEDED = {
    EVERY_LAY: ("meld", "first meld"),
    EVERY_OPENING: ("open", "opening"),
    EVERY_DISCARD: ("discard", "discard"),
    TO_GO_OUT: ("go out", "set of books"),
}


class MeetsConditions(Goal):
    after = (AnyMeld.name,)

    def __init__(self, key: str) -> None:
        self.key, (self.verb, self.noun) = key, NEEDED[key]
        self.name = f"any {self.noun} meets the conditions"

    def in_engine(self, rules: Rules) -> bool | None:
        return None if any_on(rules.conditions, self.key) else True

    def mended(self, rules: Rules) -> bool:
        return self.holds(rules) is True

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        facts, possible = possible_facts(self.key, rules, unknowns)
        first = (facts.size_before == 0, facts.other_melds == 0) if self.key == EVERY_LAY else ()
        return every((possible, *first, translate(all_hold, rules, self.key, facts)))

    def title(self, when: str) -> str:
        return f"Nobody can ever {self.verb}{when}."

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, None]:
        return f"No {self.noun} keeps to all of these rules at once.", None
