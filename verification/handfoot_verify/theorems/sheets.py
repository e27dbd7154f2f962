"""The sheets that theorems are proved for, and where one does not meet a hypothesis."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from handfoot.data import rulebook_names
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.options.reads import remembered
from handfoot.sheets.loader import load
from handfoot.sheets.ruleset import RuleSet
from handfoot_verify.terms import Term, lift
from handfoot_verify.theorems.model import Hypothesis, Sheets, Unmet


@lru_cache(maxsize=1)
def rulebooks() -> Sheets:
    return {name: load(name) for name in rulebook_names()}


def meeting(sheet: RuleSet, hypotheses: Sequence[Hypothesis]) -> list[Occasion]:
    return [at for at in sheet.game_occasions if all(each.holds(sheet.rules_at(at)) for each in hypotheses)]


def unmet(sheet: RuleSet, hypotheses: Sequence[Hypothesis]) -> Iterator[Unmet]:
    for hypothesis in hypotheses:
        if failing := [at for at in sheet.game_occasions if not hypothesis.holds(sheet.rules_at(at))]:
            when = sheet.wording().label(failing)
            where = f"{sheet.name} ({when})" if when else sheet.name
            yield Unmet(f'{where} does not meet the hypothesis "{hypothesis.words}"')


def alike(sheet: RuleSet, occasions: Sequence[Occasion], formula: Callable[[Rules], Term]) -> list[list[Occasion]]:
    """In groups, within each of which the rules give the very same formula."""
    groups: dict[str, list[Occasion]] = {}
    written = remembered(lambda rules: lift(formula(rules)).sexpr())
    for at in occasions:
        groups.setdefault(written(sheet.rules_at(at)), []).append(at)
    return list(groups.values())
