"""A first sheet: answers as people type them, and the commented text that they make."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from handfoot.errors import BadInput
from handfoot.kinds import USUAL_BOOKS, CardValue, Choice, Members, Packets, Points, Quota, Seatings, Threshold
from handfoot.options import OPTIONS, SPECIAL, VALUES, Option
from handfoot.sheets.claims import claims_of, read_claims
from handfoot.sheets.loader import loads
from handfoot.sheets.model import FORMAT
from handfoot.sheets.ruleset import RuleSet
from handfoot.sheets.summary import as_written
from handfoot.sheets.writer import toml_key, toml_line, toml_value
from handfoot.spelling import plain_name

_THOUSANDS = re.compile(r"\b[1-9][ ,]\d{3}|\b0\d")  # 1,500 is one number

_OPENING = """\
# House rules for Hand and Foot. Any text editor can change this file.
# A line that starts with # does nothing. Each option below shows what is played while it is left that way:
# to change one, take away its # and type your own value. "handfoot check" then looks for mistakes.
"""
_CLOSING = """
# A rule can also be written in your own words, with what it means beneath. For example:
#
#   [[rule]]
#   says = "No wild cards on sevens."
#   every_meld = "rank != '7' or wilds == 0"
#
#   [[rule]]
#   says = "A clean book of sevens is worth 1,500."
#   set.books.special.sevens = { rank = "7", clean_only = true, bonus = 1500 }
#
#   [[rule]]
#   says = "The youngest player deals."
"""


def offered(option: Option) -> dict[str, str]:
    """The choices that a question lists by number. Rarer ones can be typed as words."""
    return {word: words for word, words in option.kind.choices.items() if word not in option.later_words}


def read_answer(option: Option, typed: str) -> Any:
    """`11 11`, `2 clean, 1 dirty`, choices or their numbers, or points round by round, as a sheet's value."""
    kind = option.kind
    numbers = re.split(r"[\s,/]+(?:and\s+)?", typed.strip())
    choices = dict(zip(map(str, range(1, 100)), offered(option), strict=False))
    value: Any = typed
    if isinstance(kind, CardValue):
        claims_of(VALUES, value := _card_values(typed))
        return value
    if isinstance(kind, Choice):
        value = choices.get(typed, typed)
    elif isinstance(kind, Members):
        value = [] if plain_name(typed) == "none" else [choices.get(number, number) for number in numbers]
    elif isinstance(kind, Packets | Seatings):
        value = numbers
    elif isinstance(kind, Points | Threshold) and len(numbers) > 1 and not _THOUSANDS.search(typed):
        value = {"by_round": [kind.read(number) for number in numbers]}
    elif isinstance(kind, Quota):
        value = _books(typed)
    claims = read_claims("set", option.key, value)
    return claims[0].value if len(claims) == 1 else value


def starter_text(name: str, answers: Mapping[str, Any], extends: str = "", base: RuleSet | None = None) -> str:
    """The answers are stated. Every other option is a comment that shows the value in force."""
    heading = {"format": FORMAT, "name": name[:200], "extends": extends}
    in_force = base or loads("\n".join(toml_line(key, value) for key, value in answers.items()))
    lines = [_OPENING, *(toml_line(key, value) for key, value in heading.items() if value)]
    for group, options in groupby(OPTIONS.values(), key=lambda option: option.key.partition(".")[0]):
        lines += ["", f"[{group}]"]
        for option in options:
            if (value := answers.get(option.key, as_written(in_force, option.key))) is None or option.key == SPECIAL:
                continue
            entries = value if option.key == VALUES else {option.key.partition(".")[2]: value}
            lines += ["", *_explained(option)]
            start = "" if option.key in answers else "# "
            lines += [start + toml_line(toml_key(key), entries[key]) for key in entries]
    return "\n".join(lines) + "\n" + _CLOSING


def _explained(option: Option) -> Iterator[str]:
    yield from (f"# {line}" for line in textwrap.wrap(f"{option.question} ({option.rule})", 100))
    meanings = [(word, meaning) for word, meaning in option.kind.choices.items() if len(word) > 2]
    yield from (f"#   {toml_value(word)}: {meaning}" for word, meaning in meanings)
    if len(meanings) < len(option.kind.choices):
        yield '#   or a rank, such as "7"'


def as_typed(value: Any) -> str:
    """The reverse of `read_answer`."""
    if isinstance(value, dict) and all(kind in USUAL_BOOKS for kind in value):
        return as_typed([f"{count} {kind}" for kind, count in value.items()])
    if isinstance(value, dict):
        return as_typed(value.get("by_round") or [f"{cards}: {points}" for cards, points in value.items()])
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _card_values(typed: str) -> dict[str, int]:
    entries = [re.fullmatch(r"\s*(\S.{0,20}?)[\s:=]+(\d{1,5})\s*", entry) for entry in re.split("[,;]", typed)]
    values = {entry[1]: int(entry[2]) for entry in entries if entry}
    if len(values) < len(entries):
        raise BadInput('Give each card or range of cards once, with its points, as in "4-7: 5, 8-K: 10, joker: 50".')
    return values


def _books(typed: str) -> dict[str, str]:
    book = r"(\d{1,3}) ?(clean|dirty|wild)"
    found = [(kind, count) for count, kind in re.findall(book, typed.lower())]
    rest = re.sub(rf"{book}|books?|and|none|,", "", typed.lower())
    if plain_name(rest) or len(dict(found)) < len(found):
        raise BadInput('Give the number of each kind of book once, as in "2 clean, 2 dirty, 1 wild".')
    return dict(found)
