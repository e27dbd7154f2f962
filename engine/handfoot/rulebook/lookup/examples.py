"""Sentences that are each known to be about one numbered rule."""

import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from handfoot.data import SPEC
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS, rule_of
from handfoot.rulebook.family import is_example, own_statements, place_of
from handfoot.sheets.ruleset import RuleSet

NO_RULE = "none"


class Asked(NamedTuple):
    rule: str
    text: str


def asked() -> Iterator[Asked]:
    """The questions in `spec/lookup/asked/`."""
    for path in sorted((SPEC / "lookup" / "asked").glob("*.toml")):
        for rule, lines in tomllib.loads(path.read_text(encoding="utf-8")).items():
            yield from (Asked(rule, line) for line in lines.splitlines())


def described() -> Iterator[Asked]:
    """What the rules and options say of themselves, so that a new one can be found before anyone has asked."""
    for rule in numbered_rules().values():
        yield from (Asked(rule.id, text) for text in (rule.title, rule.summary, *rule.also))
    yield from (Asked(option.rule, option.question) for option in OPTIONS.values())


def said_in(ruleset: RuleSet) -> Iterator[Asked]:
    """A family's own sentences, each with the rule that it is printed under; or `NO_RULE`, if it is under none."""
    for statement in own_statements(ruleset):
        rule = rule_of(statement.condition.key) if statement.condition else place_of(statement)
        if not is_example(statement):
            yield Asked(rule or NO_RULE, statement.says)
