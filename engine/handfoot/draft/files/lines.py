"""What every kind of file is turned into."""

import re
from typing import NamedTuple

MOST_LETTERS = 100_000
TOO_LONG = f"Rules may have at most {MOST_LETTERS:,} characters of text."

_QUOTING = re.compile(r"^(?: ?>)+ ?")


class Line(NamedTuple):
    """Bars part the cells of a table. A line with no text ends a paragraph."""

    text: str
    number: int  # in the file; in a Word file or a PDF, counted from its start
    heading: int = 0  # its level, from 1
    depth: int = 0  # of an item in a list, from 1
    quoted: bool = False


def plain_lines(text: str, first: int = 1) -> list[Line]:
    lines = enumerate(text.split("\n"), first)
    return [Line(_QUOTING.sub("", line), number, quoted=bool(_QUOTING.match(line))) for number, line in lines]
