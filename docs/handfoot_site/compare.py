"""An option's value under each rulebook, side by side."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, JOKER
from handfoot.options import OPTIONS, SEATINGS, VALUES, Option
from handfoot.seating import parse_seating, seatings_in_words
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import Setting
from handfoot.sheets.summary import applies, rows
from handfoot_site.library import Chapter, Variant, variants


class Mark(NamedTuple):
    """A value that rests on our ruling, not on the source's word."""

    variant: Variant
    ruling: Statement


class CellLine(NamedTuple):
    where: str  # "round 2" or "A, 2"; empty for always
    words: str


@dataclass(frozen=True)
class Cell:
    variant: Variant
    lines: tuple[CellLine, ...]  # none where another option switches this one off
    marks: tuple[tuple[str, Mark], ...]  # each with the part of the value that it covers; empty for all of it


@dataclass(frozen=True)
class Comparison:
    option: Option
    cells: tuple[Cell, ...]

    @property
    def differs(self) -> bool:
        """Among the rulebooks that use the option at all."""
        return len({cell.lines for cell in self.cells if cell.lines}) > 1

    @property
    def unanimous(self) -> bool:
        return len({cell.lines for cell in self.cells}) == 1

    def shade(self, cell: Cell) -> int:
        """Equal values get one shade, from 1. The value that most rulebooks share gets none."""
        values, counts = zip(*Counter(each.lines for each in self.cells if each.lines).most_common(), strict=True)
        unusual = values if counts.count(counts[0]) > 1 else values[1:]
        return unusual.index(cell.lines) + 1 if cell.lines in unusual else 0


@cache
def comparison(key: str) -> Comparison:
    return Comparison(OPTIONS[key], tuple(cell(variant, key) for variant in variants()))


def under_rule(rule: str) -> list[Comparison]:
    """Leaves out the options that no rulebook uses."""
    found = (comparison(key) for key, option in OPTIONS.items() if option.rule == rule)
    return [each for each in found if any(cell.lines for cell in each.cells)]


def in_chapter(chapter: Chapter) -> list[Comparison]:
    return [each for rule in chapter.rules for each in under_rule(rule.id)]


@cache
def cell(variant: Variant, key: str) -> Cell:
    ruleset = variant.ruleset
    found = rows(ruleset, key) if applies(ruleset, key) else []
    if key == VALUES and not applies(ruleset, key, BLACK_THREE):
        found = [row for row in found if row.parts != (BLACK_THREE,)]
    # A round past the planned ones is a tie-break, which is no difference in the schedule if it repeats the last.
    tie_break = f"round {ruleset.planned_rounds + 1}"
    if len(found) > 1 and found[-1].when == tie_break and found[-1].setting.value == found[-2].setting.value:
        found = found[:-1]
    places: dict[tuple[str, str], list[str]] = {}
    covered: dict[Mark, list[str]] = {}
    for row in found:
        places.setdefault((row.when, words(key, row.setting.value)), []).extend(row.parts)
        if found_mark := mark(variant, row.setting):
            covered.setdefault(found_mark, []).append(_where(row.parts, row.when))
    lines = tuple(
        CellLine(_where(_in_order(variant, key, parts), when), text) for (when, text), parts in places.items()
    )
    marks = tuple(("" if len(where) == len(found) else ", ".join(where), each) for each, where in covered.items())
    return Cell(variant, lines, marks)


def mark(variant: Variant, setting: Setting) -> Mark | None:
    rulings = (s for s in setting.statements if s.is_ruling and s.kind == setting.origin)
    return next((Mark(variant, ruling) for ruling in rulings), None)


def words(key: str, value: object) -> str:
    if key == SEATINGS and isinstance(value, list):
        return "; ".join(seatings_in_words(sorted(map(parse_seating, value), key=lambda seating: seating.side_size)))
    return OPTIONS[key].kind.words(value)


def _in_order(variant: Variant, key: str, parts: list[str]) -> tuple[str, ...]:
    return tuple(part for part in variant.ruleset.parts(key) if part in parts and part)


def _where(parts: tuple[str, ...], when: str) -> str:
    return ", ".join(filter(None, (*("joker" if part == JOKER else part for part in parts), when)))
