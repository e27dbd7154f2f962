"""A table's rows as words: each cell with the headers that give it its meaning."""

import re

from handfoot.draft.answers import as_statements
from handfoot.draft.layout import is_figure
from handfoot.draft.patterns import cue

Row = tuple[str, ...]

_AXIS = re.compile(
    r"(?i)(?:(round|rd\.?|rnd|hand|deal|game)s?(?: #| no\.?| number)?|(?:.* )?(player)s?|(?:.* )?(score|total)s?( .*)?)"
)
_ID = re.compile(r"(?i)id|ref|no\.|col(umn)?")
_FROM, _TO = re.compile(r"(?i)\b(from|low|min)"), re.compile(r"(?i)\b(to|through|high|max)\b")
_NUMBERS = {word: str(at) for at, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_ROUND = re.compile(r"(?i)[a-z]+\.? ?\d|\d(st|nd|rd|th)( [a-z]+)?")
_NOTES = re.compile(r"(?i)notes?|comments?|remarks?")
_CAPTION = re.compile(r"(?i)books|canastas|threes|3['’]?s")
_FIGURES = re.compile(r"(?i)[-+−–]?\d[\d,]*( ?(points?|pts?\.?|cards?|decks?|each))*|[-–—]?|\d .{4,30} \d .{3,15}")


def is_header(cells: Row, below: Row) -> bool:
    if (
        len(below) > 3
        and all(map(is_figure, below[1:]))
        and not any(re.search(r"[2-9][05]|00", each) for each in cells)
    ):
        return True  # cards across the top, and their values beneath
    if len(cells) == len(below) > 2 and all(map(is_figure, cells)) and not all(map(is_figure, below[1:])):
        return True  # values across the top, and their cards beneath
    numbered = [cell for cell in cells if re.search(r"\d", re.sub(r"\d'?s\b", "", cell))]
    across = [re.sub(r"\D", "", cell) for cell in numbered]
    alike = len({re.sub(r"\d(st|nd|rd|th)?|s\b| \(.*", "", cell) for cell in numbered}) == 1
    return not numbered or (
        len(across) > 1 and alike and all(len(each) == 1 for each in across) and across == sorted(set(across))
    )


def caption_of(header: Row, first_row: Row) -> str:
    """What a whole table is about. Where it has a column for each of several rules, none speaks for the rest."""
    if len(header) > 2 and _AXIS.fullmatch(header[0][:40]):
        return header[0]
    return " ".join(header) or (first_row[0] if is_caption(first_row) else "")


def is_caption(row: Row) -> bool:
    """A row that names what the rows beneath it are about."""
    return bool(row and _CAPTION.fullmatch(row[0])) and not any(map(is_figure, row))


def row_in_words(header: Row, cells: Row) -> list[str]:
    header, cells = _tidied(header, cells)
    first, *rest = cells
    axis = _AXIS.fullmatch(header[0][:40]) if header else None
    if first.endswith("?") and rest:
        return as_statements(first[:-1], "; ".join(rest))
    if len(header) != len(cells):
        return [" : ".join(filter(None, cells))]
    is_points = not axis and first.endswith(("0", "5")) and len(cells) > 3
    if all(map(is_figure, header)) or (
        all(map(is_figure, cells)) and (is_points or all(map(_ROUND.fullmatch, header)))
    ):
        return _beneath(header, cells)  # it has no column of labels
    first = first.partition(" (")[0] if axis else first  # "4 (final)"
    if axis and re.fullmatch(r"\d.{0,20}", first) and not axis[2] and (axis[3] or len(first) < 4):
        when = f"{'round' if axis[1] else 'score'} {first}" if first.isdigit() or axis[1] else first
        return [f"{when} : {each}" for each in _beneath(header[1:], cells[1:])]
    if not axis and re.fullmatch(r"(?i)(points?|pts|values?|worth)", first):
        return _beneath(header[1:], cells[1:])
    if not (axis or (len(cells) > 2 and all(map(_FIGURES.fullmatch, rest)))):
        return [" : ".join(filter(None, cells))]
    first, unit = cells[0], " players" if axis and axis[2] else ""
    columns = [f"{name}{unit}" if unit else f"round {name}" if name.isdigit() else name for name in header[1:]]
    if first[:1].isdigit():
        return _beneath(tuple(f"{first}{unit * ('layer' not in first)} : {name}" for name in header[1:]), cells[1:])
    return _beneath(tuple(f"{name} : {first}" for name in columns), cells[1:])


def _beneath(header: Row, cells: Row) -> list[str]:
    return [f"{name} : {cell}" for name, cell in zip(header, cells, strict=True)]


def _tidied(header: Row, cells: Row) -> tuple[Row, Row]:
    """With only the columns that state the family's own rules, and one for each thing."""
    header = tuple(_NUMBERS.get(name.lower(), name) for name in header)
    ours = next(filter(cue("our_column").fullmatch, header), None)
    if len(header) == len(cells) - 1 and (ours or all(re.search(r"\d", name) for name in header)):
        header = ("", *header)  # its corner is blank
    elif len(header) == 2 and _AXIS.fullmatch(header[0][:40]):
        return header, (cells[0], " : ".join(cells[1:]))  # a note beside the figure
    if len(header) != len(cells) or len(cells) < 3:
        return header, cells
    if _NOTES.fullmatch(header[-1]):
        header, cells = header[:-1], (*cells[:-2], f"{cells[-2]}; {cells[-1]}")
    if ours in header[1:]:
        return (), (cells[0], cells[header.index(ours, 1)])
    if theirs := [at for at, name in enumerate(header) if at and cue("their_column").fullmatch(name)]:
        return (), tuple(cell for at, cell in enumerate(cells) if at not in theirs)
    if _ID.fullmatch(header[0]):
        return header[1:], cells[1:]
    if len(cells) > 2 and _FROM.search(header[0]) and _TO.search(header[1]):
        band = f"{cells[0]} to {cells[1]}" if is_figure(cells[1]) else f"{cells[0]} and up"
        return ("score", *header[2:]), (band if is_figure(cells[0]) else f"up to {cells[1]}", *cells[2:])
    return header, cells
