"""The small language in which the vocabulary and the phrasings are written. `phrasings/README.md` describes it.

A pattern is matched against plain words, each followed by one space. Nothing in it repeats without a bound.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

NUMBER = r"\d+(?:/\d+)*"  # or a series of them, one for each round

_PIECE = re.compile(r"\(!|\(=|\.{2,4}|<\w+>|[()|?*^$#{}]|[^\s()|?*^$#{}]+")
_FILLER = r"(?:(?!not |neednot |; )\S+ )"
_SIGNS = {
    "(": "(?:",
    "(!": "(?!",
    "(=": "(?=",
    ")": ")",
    "|": "|",
    "?": "?",
    "*": "{0,12}",
    "{": "(",
    "}": ")",
    "^": "^(?:a )?",
    "$": "$",
    "#": rf"(?:(?:a )?({NUMBER} ))",
    "N": rf"(?:(?:a )?{NUMBER} )",
    "_": _FILLER,
    "a": "(?:a )",
    "..": _FILLER + "{0,3}?",
    "...": _FILLER + "{0,8}?",
    "....": _FILLER + "{0,20}?",
}


@cache
def vocabulary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


class Pattern:
    def __init__(self, source: str) -> None:
        self.source = source
        self._needs = [f" {word} " for word in _required(_PIECE.findall(source))]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled only once some text has the words that it needs."""
        article = "" if re.match(r"[({ ]*(a\b|\^)", self.source) else "(?!a )"
        return re.compile(rf"(?<![^ ]){article}(?:{_translated(self.source)})")

    def might_match(self, words: str) -> bool:
        padded = f" {words}"
        return all(word in padded for word in self._needs)

    def search(self, words: str) -> re.Match[str] | None:
        return self.regex.search(words) if self.might_match(words) else None

    def finditer(self, words: str) -> Iterator[re.Match[str]]:
        return self.regex.finditer(words) if self.might_match(words) else iter(())


@cache
def pattern(source: str) -> Pattern:
    return Pattern(source)


def has(source: str, words: str) -> bool:
    return pattern(source).search(words) is not None


def numbers_in(words: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", words)]


def _translated(source: str) -> str:
    return "".join(map(_piece, _PIECE.findall(source)))


@cache
def _piece(piece: str) -> str:
    if piece in _SIGNS:
        return _SIGNS[piece]
    if piece.startswith("<"):
        return f"(?:{_translated(vocabulary()['groups'][piece[1:-1]])})"
    if piece.startswith("~"):
        return f"(?<!(?<![^ ]){re.escape(piece[1:])} )"
    word = re.escape(piece).replace("%", r"\S*")
    return f"(?:(?:a )?{word} )"


def _required(pieces: list[str]) -> list[str]:
    words, depth = [], 0
    for piece, after in zip(pieces, [*pieces[1:], ""], strict=True):
        depth += (piece[0] in "({") - (piece in ")}")
        if piece == "|" and not depth:
            return []
        if not depth and piece.isalpha() and piece not in _SIGNS and after not in ("?", "*"):
            words.append(piece)
    return words
