"""Which options a case depends on. It is measured: an option counts if changing it alone changes the answer."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, SEATINGS, VALUES, Rules, Slot, rule_of, with_tied
from handfoot.options.change import changed, neighbours, slots_of
from handfoot.options.reads import slots_read
from handfoot.refusals import REFUSALS
from handfoot.rulebook import rule_text
from handfoot.sheets.ruleset import RuleSet
from handfoot_conform.cases.case import Case
from handfoot_conform.reference.compare import differences
from handfoot_conform.reference.wire import SideRules, for_every_side

_RULE_OF_LEVEL = {"shoe": "R1.2", "score": "R11.1", "meld": "R4.1", "turn": "R3.1", "round": "R3.1", "game": "R11.3"}


def depends_on(case: Case) -> list[str]:
    return _altering(case, slots_of(case.rules))


def unstated_for(case: Case) -> list[str]:
    """What it depends on that its sheet leaves to the defaults."""
    return _altering(case, _unstated(case.ruleset, case.occasion))


def numbered_rules_of(case: Case, options: Collection[str]) -> list[str]:
    verdicts = case.expected.get("results", [case.expected])
    cited = [REFUSALS[verdict["code"]].rule for verdict in verdicts if "code" in verdict]
    return rules_that_apply(case, [*case.made_for, *cited, *map(rule_of, options)])


def rules_that_apply(case: Case, rules: Iterable[str]) -> list[str]:
    """Those that the sheet's own rulebook has; or failing any, the general rule for the case's level."""
    ruleset = case.ruleset
    return [rule for rule in dict.fromkeys(rules) if rule_text(ruleset, rule)] or [_RULE_OF_LEVEL[case.level]]


def slots_read_by(case: Case, slots: Iterable[Slot], rules: Rules | None = None) -> list[Slot]:
    """Those that the reference engine looks at in answering, or that are tied to one. No other can matter."""
    read = set(slots_read(lambda watched: case.solve((watched,) * case.occasion.seating.sides), rules or case.rules))
    keys = with_tied({slot.option for slot in read}) - {VALUES}
    return [slot for slot in slots if slot in read or slot.option in keys]


def _altering(case: Case, slots: list[Slot]) -> list[str]:
    if case.occasion.seating == case.ruleset.seating():  # every case has to be at some seating
        slots = [slot for slot in slots if slot.option != SEATINGS]
    found: list[str] = []
    for slot in slots_read_by(case, slots) if slots else ():
        answers = map(case.solve, _nearby(case.rules, slot))
        if slot.option not in found and any(differences(case.expected, answer) for answer in answers):
            found.append(slot.option)
    return found


@lru_cache(maxsize=4096)
def _nearby(rules: Rules, slot: Slot) -> list[SideRules]:
    return [for_every_side(changed(rules, {slot: value})) for value in neighbours(rules, slot)]


@lru_cache(maxsize=256)
def _unstated(ruleset: RuleSet, at: Occasion) -> list[Slot]:
    asked = ruleset.slots(key for key, option in OPTIONS.items() if option.weight and not ruleset.implies(key, at))
    return [slot for slot in asked if not ruleset.stated(*slot, at)]
