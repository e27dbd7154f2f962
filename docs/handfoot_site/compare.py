"""What an option does under each rulebook, side by side."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from handfoot.cards import BLACK_THREE, JOKER
from handfoot.kinds import Members, Seatings
from handfoot.options import OPTIONS, SEATINGS, VALUES, Option
from handfoot.seating import parse_seating, seatings_in_words
from handfoot.sheets.effects import effect
from handfoot.sheets.model import Statement
from handfoot.sheets.origins import authority, member_authority
from handfoot.sheets.summary import Row, applies, rows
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
    because: str = ""  # where another rule decides it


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
    """Leaves out the options that no rulebook uses, and those that only house rules speak of."""
    options = (option for option in OPTIONS.values() if option.rule == rule)
    spoken_of = (each for each in options if not each.later or any(v.ruleset.stated(each.key) for v in variants()))
    found = (comparison(option.key) for option in spoken_of)
    return [each for each in found if any(cell.lines for cell in each.cells)]


def in_chapter(chapter: Chapter) -> list[Comparison]:
    return [each for rule in chapter.rules for each in under_rule(rule.id)]


def differences_first(chapter: Chapter) -> list[Comparison]:
    """The rows of one rule stay together, as a later one may lean on the one before."""
    rules = sorted((under_rule(rule.id) for rule in chapter.rules), key=lambda own: not any(row.differs for row in own))
    return [row for own in rules for row in own]


@cache
def cell(variant: Variant, key: str) -> Cell:
    ruleset = variant.ruleset
    if real := effect(ruleset, key):
        rulings = (s for s in ruleset.setting(key).statements if s.kind == "chosen")
        marks = tuple(("", Mark(variant, ruling)) for ruling in rulings)
        return Cell(variant, (CellLine("", words(key, real.value)),), marks, real.because)
    found = rows(ruleset, key) if applies(ruleset, key) else []
    if key == VALUES and not applies(ruleset, key, BLACK_THREE):
        found = [row for row in found if row.parts != (BLACK_THREE,)]
    # A round past the planned ones is a tie-break, which is no difference in the schedule if it repeats the last.
    tie_break = f"round {ruleset.planned_rounds + 1}"
    if len(found) > 1 and found[-1].when == tie_break and found[-1].setting.value == found[-2].setting.value:
        found = found[:-1]
    places: dict[tuple[str, str], list[str]] = {}
    covered: dict[Mark | None, list[str]] = {}
    for row in found:
        places.setdefault((row.when, words(key, row.setting.value)), []).extend(row.parts)
        for where, ruling in _rests_on(variant, key, row):
            covered.setdefault(mark(variant, ruling), []).append(where)
    lines = tuple(
        CellLine(_where(_in_order(variant, key, parts), when), text) for (when, text), parts in places.items()
    )
    marks = tuple(
        ("" if len(covered) == 1 else ("; " if key == SEATINGS else ", ").join(where), each)
        for each, where in covered.items()
        if each
    )
    return Cell(variant, lines, marks)


def mark(variant: Variant, statement: Statement | None) -> Mark | None:
    return Mark(variant, statement) if statement and statement.is_ruling else None


def _rests_on(variant: Variant, key: str, row: Row) -> list[tuple[str, Statement | None]]:
    """Each part of a value, with the statement that gives it."""
    if not (isinstance(OPTIONS[key].kind, Members | Seatings) and row.setting.value):
        given = [each for each in row.setting.statements if not _names_members_only(each, key)]
        return [(_where(row.parts, row.when), authority(given))]
    stated = variant.ruleset.stated(key)
    return [(words(key, [member]), member_authority(stated, member)) for member in row.setting.value]


def _names_members_only(statement: Statement, key: str) -> bool:
    return all(claim.of_member for claim in statement.claims if claim.option == key)


def words(key: str, value: object) -> str:
    if key == SEATINGS and isinstance(value, list):
        return "; ".join(seatings_in_words(sorted(map(parse_seating, value), key=lambda seating: seating.side_size)))
    said = OPTIONS[key].kind.words(value)
    return "none" if value == [] and said.endswith(" may") else said  # "any card may" answers another question


def _in_order(variant: Variant, key: str, parts: list[str]) -> tuple[str, ...]:
    return tuple(part for part in variant.ruleset.parts(key) if part in parts and part)


def _where(parts: tuple[str, ...], when: str) -> str:
    return ", ".join(filter(None, (*("joker" if part == JOKER else part for part in parts), when)))
