"""A draft: the sentences of a text, what each was taken to mean, and the sheet that they make."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any

from handfoot.draft.clauses import clauses
from handfoot.draft.files import read_lines
from handfoot.draft.gathering import Found, gathered, with_books_known
from handfoot.draft.interview import OpenQuestion, answer_reading, gap_questions, with_answers
from handfoot.draft.layout import blocks
from handfoot.draft.matching import readings
from handfoot.draft.passages import Passage, passages
from handfoot.draft.patterns import has
from handfoot.draft.readings import CORRECTED, EXAMPLE, Firmness, Reading
from handfoot.errors import BadInput, BadSheet, quoted
from handfoot.facts import CONDITIONS
from handfoot.sheets.loader import loads
from handfoot.sheets.model import FORMAT
from handfoot.sheets.ruleset import RuleSet
from handfoot.sheets.writer import toml_line

MOST_SENTENCES = 1500

_OPENING = """\
# Drafted from rules in prose. Each [[rule]] has one of their sentences, and beneath it what it was taken to mean.
# A rule with nothing beneath it was not understood, or is still a question: it is kept as text, and not checked.
"""


@dataclass(frozen=True)
class Sentence:
    id: str
    text: str
    lines: tuple[int, ...]
    status: str  # read, unsure, unread or no-rule
    heading: bool = False
    readings: tuple[Reading, ...] = ()  # what it states
    candidates: tuple[Reading, ...] = ()  # what it might state

    def as_json(self) -> dict[str, Any]:
        keys = (each.key for each in (*self.readings, *self.candidates) if each.key != EXAMPLE)
        return {
            "id": self.id,
            "text": self.text,
            "line": self.lines[0],
            "heading": self.heading,
            "status": self.status,
            "options": list(dict.fromkeys(keys)),
            "readings": [each.words() for each in self.readings],
            "candidates": [each.words() for each in self.candidates],
        }


@dataclass(frozen=True, eq=False)
class Draft:
    """Get one from `draft`."""

    name: str
    file: str
    _passages: list[Passage]
    _found: list[Found]
    _rule_like: frozenset[int]
    answers: Mapping[str, Any] = field(default_factory=dict)

    def answered(self, answers: Mapping[str, Any]) -> "Draft":
        """The same text with these answers, in place of any earlier ones.

        For a sentence's id: a candidate's place from 0, None for "it means none of that", or options with values.
        For an option's key: what a person would type, or a value. `"rest": True` plays every other gap as usual.
        """
        new = replace(self, answers=dict(answers))
        try:
            new.ruleset  # noqa: B018 - refuses now what could not be opened later
        except BadSheet as error:
            raise BadInput(error.mistakes[0].message) from None
        return new

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        about: dict[int, list[Found]] = {}
        for each in self._settled:
            for place in each.places:
                about.setdefault(place, []).append(each)
        return tuple(self._sentence(place, about.get(place, [])) for place in range(len(self._passages)))

    @cached_property
    def sheet(self) -> str:
        """The text of a sheet that extends no other, so that what the rules leave out stays a gap."""
        gaps = {key: answer for key, answer in self.answers.items() if key not in self._places}
        heading = "\n".join([_OPENING, toml_line("format", FORMAT), toml_line("name", self.name)])
        return with_answers("\n\n".join([heading, *self._rules()]), gaps)

    @cached_property
    def ruleset(self) -> RuleSet:
        """With any contradictions that the text has. A statement's line is that of the author's own file."""
        sheet = loads(self.sheet, self.file, allow_conflicts=True).sheet
        statements = tuple(replace(each, line=each.lines[0]) if each.lines else each for each in sheet.statements)
        return RuleSet(replace(sheet, statements=statements))

    def questions(self) -> Iterator[OpenQuestion]:
        """Those still open: the unsure readings, and then the weightiest gaps."""
        asked: set[int] = set()
        for each in self.sentences:
            if each.candidates and each.id not in self.answers and id(each.candidates[0]) not in asked:
                asked.update(map(id, each.candidates))  # the rows of one table are one question
                choices = tuple(candidate.words() for candidate in each.candidates)
                yield OpenQuestion(each.id, "Is this what you play?", each.text, choices=choices)
        yield from gap_questions(self.ruleset)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "sheet": self.sheet,
            "sentences": [each.as_json() for each in self.sentences],
            "questions": [each._asdict() | {"choices": list(each.choices)} for each in self.questions()],
        }

    @cached_property
    def _places(self) -> dict[str, int]:
        return {_id(place): place for place in range(len(self._passages))}

    @cached_property
    def _settled(self) -> list[Found]:
        """The readings, as the answers leave them."""
        found = self._found
        for key, answer in self.answers.items():
            if (place := self._places.get(key)) is None:
                continue
            own = [each for each in self._found if place in each.places]
            unsure = [each for each in own if not each.reading.firmness and not each.restates]
            if isinstance(answer, Mapping):
                chosen, dropped = [Found(answer_reading(*each), [place]) for each in answer.items()], own
            elif answer is None:
                chosen, dropped = [], unsure or own
            elif isinstance(answer, int) and 0 <= answer < len(unsure):
                sure = unsure[answer].reading._replace(firmness=Firmness.SURE)
                chosen, dropped = [Found(sure, unsure[answer].places)], unsure
            else:
                raise BadInput(f"{quoted(answer)} is not one of the choices for that sentence.")
            found = [each for each in found if each not in dropped] + chosen
        return with_books_known(found)

    def _sentence(self, place: int, about: list[Found]) -> Sentence:
        passage = self._passages[place]
        stated = tuple(each.reading for each in about if each.reading.firmness or each.restates)
        unsure = tuple(each.reading for each in about if not (each.reading.firmness or each.restates))
        is_rule = place in self._rule_like or any(place in each.places for each in self._found)
        status = "unsure" if unsure else "read" if stated else "unread" if is_rule else "no-rule"
        return Sentence(_id(place), passage.text, passage.lines, status, passage.heading, stated, unsure)

    def _rules(self) -> Iterator[str]:
        meanings: dict[tuple[int, ...], list[list[Reading]]] = {}
        for each in self._settled:
            if each.reading.firmness and not each.restates:
                rules = meanings.setdefault(tuple(each.places), [])
                # One rule has room for one value of an option, and one condition.
                if (rule := next((rule for rule in rules if _has_room(rule, each.reading)), None)) is None:
                    rules.append(rule := [])
                rule.append(each.reading)
        spoken_for = {place for places in meanings for place in places}
        for place, sentence in enumerate(self.sentences):
            if sentence.status in ("unread", "unsure") and place not in spoken_for:
                meanings[place,] = [[]]
        made: dict[int, int] = {}
        for places, rules in sorted(meanings.items()):
            own = [self._passages[place] for place in places]
            says = "".join(each.text + (" " if each.text[-1] in ".!?:;," else "; ") for each in own[:-1]) + own[-1].text
            lines = list(dict.fromkeys(line for each in own for line in each.lines))[:100]
            for rule in rules:
                count = made[places[0]] = made.get(places[0], 0) + 1
                keys = {"id": _id(places[0]) + f"-{count}" * (count > 1), "says": says[:1500], "lines": lines}
                keys |= {"why": CORRECTED} if isinstance(self.answers.get(_id(places[0])), Mapping) else {}
                meaning = (line for reading in rule for line in reading.lines())
                yield "\n".join(["[[rule]]", *(toml_line(*each) for each in keys.items()), *meaning])


def draft(content: bytes | str, file: str = "rules.txt", answers: Mapping[str, Any] | None = None) -> Draft:
    """Reads rules in prose: text, Markdown, HTML, a Word file, a PDF or an e-mail. Raises `BadInput` if it cannot."""
    found = passages(blocks(read_lines(content, file)))
    if len(found) > MOST_SENTENCES:
        raise BadInput(f"{file} cannot be read. Rules may have at most {MOST_SENTENCES:,} sentences.")
    by_passage = clauses(found)
    rule_like = frozenset(
        place
        for place, own in enumerate(by_passage)
        if not found[place].heading
        and any(not each.example and has("<topic>", each.words) and has("<rule>", each.words) for each in own)
    )
    read = gathered([readings(own) for own in by_passage])
    made = Draft(_name(found, file), file, found, read, rule_like)
    return made.answered(answers) if answers else made


def _name(found: list[Passage], file: str) -> str:
    title = found[0].text if found and found[0].heading and len(found[0].text) < 80 else ""
    is_title = re.search(r"(?i)hand.{1,14}foot|(house|family|club|'s) rules", title)
    return (
        title
        if is_title
        else "House rules"
        if PurePath(file).stem in ("", "standard input", "rules")
        else PurePath(file).stem[:80]
    )


def _id(place: int) -> str:
    return f"s{place + 1}"


def _has_room(rule: list[Reading], reading: Reading) -> bool:
    taken = {line.partition(" = ")[0] for each in rule for line in each.lines()}
    if reading.key in CONDITIONS and not taken.isdisjoint(CONDITIONS):
        return False
    return taken.isdisjoint(line.partition(" = ")[0] for line in reading.lines())
