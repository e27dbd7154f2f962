"""Where a source fails its reader, and the rulings that make up for it."""

from functools import cache

from handfoot.sheets.model import Statement
from handfoot_conform.scenarios import Scenario, all_scenarios
from handfoot_site.library import Variant


def set_aside(variant: Variant, ruling: Statement) -> list[Statement]:
    return [statement for statement in variant.statements if statement.id in ruling.overrules]


@cache
def shown_by(variant: Variant, ruling: Statement) -> Scenario | None:
    """The scenario that is most about this ruling: the first of those with the fewest other statements."""
    found = (each for each in all_scenarios() if f"{variant.slug}.{ruling.id}" in each.statements)
    return min(found, key=lambda scenario: len(scenario.statements), default=None)
