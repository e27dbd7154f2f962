"""What changes for a player who comes from one rulebook to another."""

from functools import cache
from typing import NamedTuple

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
    """What there is to learn: not the options that the new rulebook has no use for, nor those that change no game."""
    differences, flipped = _differences(old, new)
    found: dict[Chapter, list[Change]] = {}
    for chapter in chapters():
        for comparison in in_chapter(chapter):
            key = comparison.option.key
            about = [each for each in differences if each.option == key and each.affects_play is not False]
            before, after = cell(old, key), cell(new, key)
            if not after.lines or before.lines == after.lines or (before.lines and not about):
                continue
            witnesses = [each.witness for each in about if each.witness and before.lines]
            examples = [Example(w.question, w.answers[flipped], w.answers[not flipped]) for w in witnesses]
            found.setdefault(chapter, []).append(Change(comparison, before, after, examples))
    return found


def weightiest(found: dict[Chapter, list[Change]], count: int) -> list[Change]:
    every = (change for group in found.values() for change in group)
    return sorted(every, key=lambda change: -change.comparison.option.weight)[:count]


def idle(old: Variant, new: Variant) -> list[Difference]:
    """Differences in the wording that change no game."""
    differences, _ = _differences(old, new)
    in_both = (each for each in differences if cell(old, each.option).lines and cell(new, each.option).lines)
    return [each for each in in_both if each.affects_play is False]


def _differences(old: Variant, new: Variant) -> tuple[list[Difference], bool]:
    """One search serves both directions."""
    flipped = variants().index(old) > variants().index(new)
    return (_diff(new, old) if flipped else _diff(old, new)), flipped


@cache
def _diff(first: Variant, second: Variant) -> list[Difference]:
    return diff(first.ruleset, second.ruleset)
