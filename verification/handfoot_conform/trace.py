"""Traceability: every checkable statement and rule has a scenario, and every tag means something."""

from collections.abc import Iterator, Sequence

from handfoot import load
from handfoot.data import rulebook_names
from handfoot.numbered import numbered_rules
from handfoot.sheets.model import Statement
from handfoot_conform.scenarios import Scenario


def source_statements() -> dict[str, Statement]:
    """Each rulebook's statements, overruled ones included, by their tags."""
    return {
        f"{name}.{statement.id}": statement for name in rulebook_names() for statement in load(name).sheet.statements
    }


def broken_links(scenarios: Sequence[Scenario]) -> Iterator[str]:
    statements, rules = source_statements(), numbered_rules()
    for scenario in scenarios:
        if not scenario.rules:
            yield f"{scenario.place} names no numbered rule"
        if not any(step.keyword == "Then" for step in scenario.steps):
            yield f"{scenario.place} checks nothing"
        for tag in scenario.tags:
            if tag not in rules and tag not in statements:
                yield f"{scenario.place} has the unknown tag @{tag}"
            elif tag in statements and not tag.startswith(f"{scenario.folder}."):
                yield f"{scenario.place} has another rulebook's tag @{tag}"
    tagged = {tag for scenario in scenarios for tag in scenario.tags}
    for tag, statement in statements.items():
        if tag not in tagged and not statement.text_only:
            yield f"{tag} has no scenario"
    for id, rule in rules.items():
        if id not in tagged and not rule.text_only:
            yield f"{id} has no scenario"
