"""The rulebooks and chapters that the site is about, and where each lives in it."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from handfoot import RuleSet, load
from handfoot.data import rulebook_names
from handfoot.numbered import NumberedRule, numbered_rules
from handfoot.options import OPTIONS
from handfoot.rulebook import glossary
from handfoot.sheets.model import Statement
from handfoot_conform.scenarios import all_scenarios


@dataclass(frozen=True)
class Variant:
    """One published rulebook, with our rulings."""

    slug: str
    ruleset: RuleSet

    @property
    def name(self) -> str:
        return self.ruleset.name

    @property
    def statements(self) -> tuple[Statement, ...]:
        """Everything in its sheet, whether in force or set aside."""
        return self.ruleset.sheet.statements

    @property
    def rulings(self) -> list[Statement]:
        return [statement for statement in self.statements if statement.is_ruling]

    def rules_of(self, statement: Statement) -> list[str]:
        """The numbered rules that a statement is about. An example is about those that its scenarios show."""
        named = {OPTIONS[claim.option].rule for claim in statement.claims} | {*statement.affirms, *statement.see}
        named = named or _shown_with()[f"{self.slug}.{statement.id}"]
        return [id for id in numbered_rules() if id in named]

    def under(self, rule: str) -> list[Statement]:
        return [statement for statement in self.statements if rule in _rules_of(self, statement)]

    def set_aside_by(self, statement: Statement) -> Statement | None:
        return next((other for other in self.statements if statement.id in other.overrules), None)


@dataclass(frozen=True)
class Chapter:
    number: int
    title: str
    rules: tuple[NumberedRule, ...]

    @property
    def slug(self) -> str:
        return slug(self.title)


@cache
def variants() -> tuple[Variant, ...]:
    return tuple(Variant(name, load(name)) for name in rulebook_names())


@cache
def chapters() -> tuple[Chapter, ...]:
    grouped = groupby(numbered_rules().values(), key=lambda rule: rule.chapter)
    return tuple(Chapter(number, title, tuple(rules)) for number, (title, rules) in enumerate(grouped, 1))


def chapter_of(rule: str) -> Chapter:
    return next(chapter for chapter in chapters() if chapter.title == numbered_rules()[rule].chapter)


def related(rule: str) -> list[str]:
    """The rules that share a term of the glossary with this one, or a sentence of a source."""
    groups = [term.rules for term in glossary()]
    groups += [tuple(v.rules_of(s)) for v in variants() for s in v.under(rule) if s.claims or s.affirms]
    found = {other for group in groups if rule in group for other in group}
    return [id for id in numbered_rules() if id in found and id != rule]


def rule_url(rule: str) -> str:
    """From the top of the site."""
    return f"rules/{chapter_of(rule).slug}/#{rule}"


def slug(title: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")


_rules_of = cache(Variant.rules_of)


@cache
def _shown_with() -> dict[str, set[str]]:
    shown: dict[str, set[str]] = {f"{v.slug}.{statement.id}": set() for v in variants() for statement in v.statements}
    for scenario in all_scenarios():
        for tag in scenario.statements:
            shown[tag].update(scenario.rules)
    return shown
