"""Fills in the templates for one sheet. A sheet's own words are only ever values in them."""

import re
from collections import defaultdict
from collections.abc import Callable, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from handfoot.cards import card_name
from handfoot.numbered import numbered_rules
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, EVERY_MELD, NO_LIMIT, OPTIONS, rule_of
from handfoot.rulebook import family, prose
from handfoot.rulebook.marks import MARKS, weakest
from handfoot.rulebook.schedules import Schedule
from handfoot.rulebook.view import View
from handfoot.seating import seatings_in_words
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import capital, figure, listed, spelled


class _Jinja(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Ours never change, and Jinja's live view of them is slow to copy for each of a book's many renderings."""
        return {**self.globals, **(d or {})}


TEMPLATES = Path(__file__).parent / "templates"
JINJA = _Jinja(loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
JINJA.filters |= {"capital": capital, "escaped": prose.escaped, "listed": listed}
JINJA.globals |= {"NO_LIMIT": NO_LIMIT, "INFERRED": MARKS["inferred"]}
_WORDS = (prose.any_of, prose.book_name, figure, prose.points, prose.quota, prose.scores, prose.times, spelled)
JINJA.globals |= {words.__name__: words for words in (*_WORDS, prose.table, card_name)}


class Rulebook:
    def __init__(self, ruleset: RuleSet) -> None:
        self.ruleset = ruleset
        self.schedule = schedule = Schedule(ruleset)
        self.views = {occasion: View(ruleset, occasion) for occasion in schedule.occasions}
        start = max((score for score in schedule.scores if score <= 0), default=schedule.scores[0])
        self.first = self.views[Occasion(1, schedule.seatings[ruleset.seating().players], start)]
        theirs = family.own_statements(ruleset)
        self._own: dict[str | None, list[Statement]] = defaultdict(list)
        for statement in (each for each in ruleset.statements if each.text_only) if ruleset.sheet.source else theirs:
            if not (statement.condition or family.is_example(statement)):  # those are printed elsewhere
                self._own[family.place_of(statement)].append(statement)
        # Only on the sheet's word: no program can tell a sentence that contradicts ours from one that adds to it.
        self.replaced = {family.place_of(statement) for statement in theirs if statement.replaces}
        without_row = [id for id, rule in numbered_rules().items() if not rule.briefs]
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
            "usual": self.first.names,
            "cases": self.cases,
            "by_case": self.by_case,
            "briefs": self.briefs,
            "amended": any(map(family.amends_play, theirs)),
            "other_amendments": [words for id in (*without_row, None) for words in self._amendments(id)],
        }

    @property
    def title(self) -> str:
        name = self.ruleset.name
        return name if re.search("hand.*foot", name, re.IGNORECASE) else f"Hand and Foot: {name}"

    def rule(self, id: str) -> str:
        """A numbered rule, with the sheet's own sentences for it. A family's come first, and may stand in its place."""
        if id not in self._texts:
            rule, own = numbered_rules()[id], self.own_words(id)
            amended = any(map(family.amends_play, self._own[id]))
            said = "" if id in self.replaced else self.usual(id)
            limits = [f"**{'Also' if said or own else 'At this table'}:** {words}" for words in self._limits_of(id)]
            if self.ruleset.sheet.source or rule.text_only:
                parts = [said, *limits, *(own if len(own) < 2 else [f"- {words}" for words in own])]
            else:
                theirs = f"**At this table:** {' '.join(own)}" if own else ""
                parts = [theirs, "Apart from that, the rule is as follows." * (amended and bool(said)), said, *limits]
            self._texts[id] = prose.joined(parts)
        return self._texts[id]

    def usual(self, id: str) -> str:
        """A numbered rule as the engine plays it, in our words alone."""
        has_own = any(statement.text_only for statement in self._own[id])
        return prose.joined([self.merged(_compiled(numbered_rules()[id].template), has_own=has_own), *self._steps(id)])

    def own_words(self, rule: str | None) -> list[str]:
        """The sheet's sentences that go under this rule; None gives those that go under none."""
        return list(dict.fromkeys(map(_own_words, self._own[rule])))

    def limits(self, key: str, *facts: str) -> list[str]:
        """The sheet's own sentence for each condition of this kind; or for each that looks at one of these facts."""
        return [
            _own_words(each)
            for each in self.ruleset.conditions
            if each.condition and each.condition.key == key and (not facts or {*facts} & {*each.condition.names})
        ]

    def _limits_of(self, rule: str) -> list[str]:
        """Those on every meld have a rule to themselves, which lists them."""
        keys = (key for key in CONDITIONS if rule_of(key) == rule and (key != EVERY_MELD or rule in self.replaced))
        return [words for key in keys for words in self.limits(key)]

    def _steps(self, rule: str) -> list[str]:
        """A value that goes on rising after the rounds that are shown."""
        slots = self.ruleset.slots(key for key, option in OPTIONS.items() if option.rule == rule)
        steps = {(OPTIONS[slot.option].label, step): None for slot in slots if (step := self.ruleset.step(*slot))}
        return [
            f"{label}: {figure(abs(step))} {'more' if step > 0 else 'less'} in each later round."
            for label, step in (steps if self.ruleset.can_go_on else ())
        ]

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

    def briefs(self, topic: str, *only: str) -> str:
        """A row of the quick reference: a sentence for each phrase that the numbered rules, or only these, give it."""
        said: list[str] = []
        theirs: list[str] = []
        for id in only or numbered_rules():
            rows = numbered_rules()[id].briefs
            if id not in self.replaced:
                said += [self._sentence(_compiled(phrase)) for row, phrase in rows if row == topic]
            if rows and rows[0][0] == topic:
                said += [*(() if id in self.replaced else self._steps(id)), *self._limits_of(id)]
                theirs += self._amendments(id)
        ours = " ".join(filter(None, said))
        if not theirs:
            return ours
        return f"**Our rule:** {' '.join(theirs)}" + (f" **Apart from that:** {ours}" if ours else "")

    def _amendments(self, rule: str | None) -> list[str]:
        """A family's sentences that change play in a way that no option says."""
        own = () if self.ruleset.sheet.source else filter(family.amends_play, self._own[rule])
        return list(dict.fromkeys(map(_own_words, own)))

    def _sentence(self, phrase: Template) -> str:
        """It lists the cases, if it changes during a game."""
        found = self.schedule.cases(lambda at: " ".join(self.filled(phrase, self.views[at]).split()))
        text = "; ".join(f"{', '.join(when.values())}: {said}" if when else said for when, said in found if said)
        return f"{capital(text)}." if text else ""


@cache
def _compiled(source: str) -> Template:
    return JINJA.from_string(source)


@cache
def _expression(source: str) -> Callable[[dict[str, Any]], object]:
    return JINJA.compile_expression(source, undefined_to_none=False)


def _own_words(statement: Statement) -> str:
    if statement.short_form and statement.condition:  # it has no sentence but its formula
        about = CONDITIONS[statement.condition.key].about
        return prose.escaped(f"A house rule {about}: {statement.condition.words}.")
    stop = "" if re.search(r"[.!?…:;][\"'”’)]*$", statement.says) else "."
    return prose.escaped(statement.says) + stop + weakest([statement.kind])
