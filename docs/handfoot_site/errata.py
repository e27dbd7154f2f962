"""Where a source fails its reader, and the rulings that make up for it."""

from dataclasses import dataclass
from functools import cache

from handfoot import load
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot.sheets.model import Statement
from handfoot_conform.scenarios import Scenario, all_scenarios
from handfoot_site.library import Variant
from handfoot_verify.checker import Finding, check


@dataclass(frozen=True)
class Erratum:
    """A ruling, and what called for it."""

    ruling: Statement
    rules: list[str]
    errors: list[Finding]  # that the checker finds in the source as printed
    gaps: list[str]  # the questions that the source leaves open
    printed: list[Statement]  # the sentences at odds
    scenario: Scenario | None

    @property
    def kind(self) -> str:
        return "contradiction" if self.printed else self.ruling.kind

    @property
    def title(self) -> str:
        conflicts = (OPTIONS[error.options[0]].question for error in self.errors if error.code == "conflict")
        return next(conflicts, numbered_rules()[self.rules[0]].title if self.rules else "The game as a whole")


@cache
def of(variant: Variant) -> list[Erratum]:
    """In the order of the numbered rules."""
    order = list(numbered_rules())
    found = (_erratum(variant, ruling) for ruling in variant.rulings)
    return sorted(found, key=lambda erratum: [order.index(rule) for rule in erratum.rules])


def cautions(variant: Variant) -> list[str]:
    """Warnings about the source that are not silences."""
    return [each.message for each in _as_printed(variant) if each.severity == "warning" and each.code != "gap"]


def _erratum(variant: Variant, ruling: Statement) -> Erratum:
    findings, keys = _as_printed(variant), {claim.option for claim in ruling.claims}
    errors = [each for each in findings if each.severity == "error" and _settler(variant, each) is ruling]
    at_odds = {*ruling.overrules, *(statement.id for error in errors for statement in error.statements)}
    tag = f"{variant.slug}.{ruling.id}"
    shown = (scenario for scenario in all_scenarios() if tag in scenario.statements)
    return Erratum(
        ruling,
        variant.rules_of(ruling),
        errors,
        gaps=[OPTIONS[key].question for each in findings if each.code == "gap" for key in each.options if key in keys],
        printed=[statement for statement in variant.statements if statement.id in at_odds],
        scenario=min(shown, key=lambda scenario: len(scenario.statements), default=None),  # the most to the point
    )


def _settler(variant: Variant, error: Finding) -> Statement | None:
    """The ruling that sets one of the error's statements aside, or else that cites the most of their lines."""
    ids = {statement.id for statement in error.statements}
    lines = {line for statement in error.statements for line in statement.lines}

    def bearing(ruling: Statement) -> tuple[int, int]:
        return len(ids.intersection(ruling.overrules)), len(lines.intersection(ruling.lines))

    return max(variant.rulings, key=bearing, default=None)


@cache
def _as_printed(variant: Variant) -> tuple[Finding, ...]:
    return check(load(variant.slug, as_printed=True, allow_conflicts=True)).findings
