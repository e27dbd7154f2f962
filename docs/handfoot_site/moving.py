"""What changes for a player who comes from one rulebook to another."""

import re
from functools import cache
from typing import NamedTuple

from handfoot.options import SEATINGS
from handfoot.sheets.model import Statement
from handfoot_site.compare import Cell, Comparison, cell, in_chapter
from handfoot_site.library import Chapter, Variant, chapters, variants
from handfoot_verify.diff import Difference, diff


class Example(NamedTuple):
    question: str
    before: str
    after: str


class Change(NamedTuple):
    comparison: Comparison
    before: Cell
    after: Cell
    examples: list[Example]


def changes(old: Variant, new: Variant) -> dict[Chapter, list[Change]]:
    """What there is to learn: every option that a position shows at work, and none that changes no game."""
    differences, flipped = _differences(old, new)
    found: dict[Chapter, list[Change]] = {}
    for chapter in chapters():
        for comparison in in_chapter(chapter):
            key = comparison.option.key
            about = [each for each in differences if each.option == key]
            before, after = cell(old, key), cell(new, key)
            witnesses = [each.witness for each in about if each.witness]
            on_paper = bool(before.lines and about) and all(each.affects_play is False for each in about)
            if before.lines != after.lines and (witnesses or (after.lines and not on_paper)):
                examples = [Example(w.question, w.answers[flipped], w.answers[not flipped]) for w in witnesses]
                found.setdefault(chapter, []).append(Change(comparison, before, after, examples))
    return found


def most_important(found: dict[Chapter, list[Change]]) -> list[Change]:
    """The weightiest rules, and every one under which an old habit loses points or stops you from going out."""
    every = [change for group in found.values() for change in group if change.comparison.option.key != SEATINGS]
    heavy = sorted((each for each in every if each.after.lines), key=lambda each: -each.comparison.option.weight)
    return [each for place, each in enumerate(heavy) if place < 3 or any(map(_is_costly, each.examples))]


def _is_costly(example: Example) -> bool:
    """A move is refused under the chapter on going out, or points are lost, where that was not so."""
    before, after = (re.search(r"\(R10\.\d+\)|^−[\d,]+", answer) for answer in (example.before, example.after))
    if after and after[0].startswith("−"):
        return _number(example.after) < _number(example.before)
    return bool(after and not before)


def _number(answer: str) -> int:
    return int(answer.split()[0].replace(",", "").replace("−", "-"))


def customs(variant: Variant) -> list[Statement]:
    """Rules that no engine checks, and so no comparison finds."""
    return [statement for statement in variant.statements if statement.text_only]


def idle(old: Variant, new: Variant) -> list[Difference]:
    """Differences in the wording that change no game."""
    differences, _ = _differences(old, new)

    def reads_differently(key: str) -> bool:
        before, after = cell(old, key).lines, cell(new, key).lines
        return bool(before and after) and before != after

    return [each for each in differences if each.affects_play is False and reads_differently(each.option)]


def _differences(old: Variant, new: Variant) -> tuple[list[Difference], bool]:
    """One search serves both directions."""
    flipped = variants().index(old) > variants().index(new)
    return (_diff(new, old) if flipped else _diff(old, new)), flipped


@cache
def _diff(first: Variant, second: Variant) -> list[Difference]:
    return diff(first.ruleset, second.ruleset)
