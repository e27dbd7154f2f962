"""Fills in the templates for one sheet. A sheet's own words are only ever values in them."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from handfoot.cards import card_name
from handfoot.numbered import numbered_rules
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, EVERY_MELD, NO_LIMIT, OPTIONS, rule_of
from handfoot.rulebook import prose
from handfoot.rulebook.marks import weakest
from handfoot.rulebook.schedules import Schedule
from handfoot.rulebook.view import View
from handfoot.seating import seatings_in_words
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import capital, figure, listed, spelled

TEMPLATES = Path(__file__).parent / "templates"
JINJA = Environment(loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
JINJA.filters |= {"capital": capital, "escaped": prose.escaped, "listed": listed}
JINJA.globals["NO_LIMIT"] = NO_LIMIT
_WORDS = (prose.any_of, prose.book_name, figure, prose.points, prose.quota, prose.scores, prose.times, spelled)
JINJA.globals |= {words.__name__: words for words in (*_WORDS, prose.table, card_name)}


class Rulebook:
    def __init__(self, ruleset: RuleSet) -> None:
        self.ruleset = ruleset
        self.schedule = schedule = Schedule(ruleset)
        self.views = {occasion: View(ruleset, occasion) for occasion in schedule.occasions}
        start = max((score for score in schedule.scores if score <= 0), default=schedule.scores[0])
        self.first = self.views[Occasion(1, schedule.seatings[ruleset.seating().players], start)]
        self._texts: dict[str, str] = {}
        self._cases: dict[str, list[tuple[str, str]]] = {}
        self._names = {
            "name": prose.escaped(ruleset.name),
            "title": prose.escaped(self.title),
            "seatings": seatings_in_words(ruleset.seatings, spelled),
            "alone": any(seating.side_size == 1 for seating in ruleset.seatings),
            "teams": any(seating.side_size > 2 for seating in ruleset.seatings),
            "conditions": self.limits(EVERY_MELD),
            "limits": self.limits,
            "scheduled_rounds": len(schedule.rounds),
            "rising": schedule.rising,
            "by_score": len(schedule.scores) > 1,
            "book_prices": self._book_prices(),
            "usual": self.first.names,
            "cases": self.cases,
            "by_case": self.by_case,
            "briefs": self.briefs,
            "amended": not ruleset.sheet.source and any(map(_amends_play, ruleset.statements)),
        }

    @property
    def title(self) -> str:
        name = self.ruleset.name
        return name if re.search("hand.*foot", name, re.IGNORECASE) else f"Hand and Foot: {name}"

    def rule(self, id: str) -> str:
        """A numbered rule, followed by the sheet's text-only rules that belong under it."""
        if id not in self._texts:
            rule, own = numbered_rules()[id], self.text_only(id)
            if not (rule.text_only or self.ruleset.sheet.source):  # they may amend what was just said
                own = [f"**At this table:** {words}" for words in own]
            elif len(own) > 1:
                own = [f"- {words}" for words in own]
            said = self.merged(_compiled(rule.template), has_own=bool(own))
            limits = [f"**Also:** {words}" for words in self._limits_of(id)]
            self._texts[id] = prose.joined([said, *self._steps(id), *limits, *own])
        return self._texts[id]

    def limits(self, key: str) -> list[str]:
        """The sheet's own sentence for each condition of this kind."""
        return [_own_words(each) for each in self.ruleset.conditions if each.condition and each.condition.key == key]

    def _limits_of(self, rule: str) -> list[str]:
        """Those on every meld have a rule to themselves, which lists them."""
        return [words for key in CONDITIONS if key != EVERY_MELD and rule_of(key) == rule for words in self.limits(key)]

    def _steps(self, rule: str) -> list[str]:
        """A value that goes on rising after the rounds that are shown."""
        slots = self.ruleset.slots(key for key, option in OPTIONS.items() if option.rule == rule)
        steps = {(OPTIONS[slot.option].label, step): None for slot in slots if (step := self.ruleset.step(*slot))}
        return [
            f"{label}: {figure(abs(step))} {'more' if step > 0 else 'less'} in each later round."
            for label, step in (steps if self.ruleset.can_go_on else ())
        ]

    def text_only(self, rule: str | None) -> list[str]:
        """Each goes under the first rule that it names; None gives those that name none."""
        own = (s for s in self.ruleset.statements if s.text_only and next(iter(s.see), None) == rule)
        return list(dict.fromkeys(map(_own_words, own)))

    def filled(self, template: Template, view: View, **more: Any) -> str:
        """For one occasion."""
        return template.render(view.names | self._names | more)

    def merged(self, template: Template, **more: Any) -> str:
        """For the whole game."""
        versions = {at: prose.blocks(self.filled(template, view, **more)) for at, view in self.views.items()}
        return prose.joined(self.schedule.merged(versions))

    def cases(self, expression: str) -> list[tuple[str, str]]:
        """When, and what, for each value that a template expression takes in a game. `when` is empty if just one."""
        if expression not in self._cases:
            value = _expression(expression)
            found = self.schedule.cases(lambda at: str(value(self.views[at].names | self._names)))
            self._cases[expression] = [(", ".join(when.values()), said) for when, said in found]
        return self._cases[expression]

    def by_case(self, heading: str, expression: str) -> str:
        """`cases` as a table."""
        rows = [(capital(when), capital(said)) for when, said in self.cases(expression)]
        return prose.table(("When", heading), rows)

    def briefs(self, topic: str) -> str:
        """A row of the quick reference: a sentence for each phrase that the numbered rules give it."""
        phrases = (phrase for rule in numbered_rules().values() for row, phrase in rule.briefs if row == topic)
        rules = [id for id, rule in numbered_rules().items() if rule.briefs and rule.briefs[0][0] == topic]
        more = [sentence for id in rules for sentence in (*self._steps(id), *self._limits_of(id))]
        return " ".join([*filter(None, (self._sentence(_compiled(phrase)) for phrase in phrases)), *more])

    def _sentence(self, phrase: Template) -> str:
        """It lists the cases, if it changes during a game."""
        found = self.schedule.cases(lambda at: " ".join(self.filled(phrase, self.views[at]).split()))
        text = "; ".join(f"{', '.join(when.values())}: {said}" if when else said for when, said in found if said)
        return f"{capital(text)}." if text else ""

    def _book_prices(self) -> dict[str, set[str]]:
        """Every kind of book in the game, with each bonus that it ever earns."""
        prices: dict[str, set[str]] = {}
        for view in self.views.values():
            for book, bonus in view.names["bonuses"]:
                prices.setdefault(book, set()).add(bonus)
        return prices


@cache
def _compiled(source: str) -> Template:
    return JINJA.from_string(source)


@cache
def _expression(source: str) -> Callable[[dict[str, Any]], object]:
    return JINJA.compile_expression(source, undefined_to_none=False)


def _own_words(statement: Statement) -> str:
    if statement.short_form and statement.condition:  # it has no sentence but its formula
        return f"This must be true of it: {prose.escaped(statement.condition.text)}."
    return prose.escaped(statement.says) + weakest([statement.kind])


def _amends_play(statement: Statement) -> bool:
    """Is this a text-only rule about more than manners and customs?"""
    return statement.text_only and not (statement.see and all(numbered_rules()[id].text_only for id in statement.see))
