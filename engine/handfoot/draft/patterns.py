"""The small language in which the vocabulary and the phrasings are written. `phrasings/README.md` describes it.

A pattern is matched against plain words, each followed by one space. Nothing in it repeats without a bound.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

NUMBER = r"\d+(?:/\d+)*"  # or a series of them, one for each round

_PIECE = re.compile(r"\(!|\(=|\.{2,4}|<\w+>|[()|?*^$#{}]|[^\s()|?*^$#{}]+")
_WORD = r"[\w,:;/%\[\]-]{2,}|[\d,:;/\[\]-]"
# A choice among plain words is one piece, which makes an expression that is much quicker to compile.
_CHOICE = rf"(?:{_WORD})(?:\|(?:{_WORD}))*"
_PIECE_OR_CHOICE = re.compile(rf"\({_CHOICE}\)|(?<![^(|{{=!]){_CHOICE}(?![^|)}}])|{_PIECE.pattern}")
_REMARK = re.compile(r"(?m)^(# [A-Z][a-z ]|like = ).*")  # a pattern too may start with #
_LETTERS = r"[^\s:]*"  # no colon, or `%00` would take the mark SCORE:..2000 for a number
_FILLER = r"(?:(?!not |neednot |; )\S+ )"
# "A" never comes before these, and not allowing for it makes an expression quicker to compile.
_NO_ARTICLE = (
    ", : ; / - ] and or but not may neednot to in on at by for from with without as if when until they each any all "
    "only than have get must out up over under then after before once while except already still immediately exactly "
    "someone everyone another both either ATLEAST ATMOST against off back toward make worth become because"
)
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


@cache
def cue(name: str) -> re.Pattern[str]:
    """One of those that are matched against the text as it was written."""
    return re.compile(vocabulary()["cues"][name])


@cache
def known_words() -> frozenset[str]:
    """Every word that the reader has any use for. Rewording a comment or an example must not change a reading."""
    data = "\n".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.rglob("*.toml"))
    return frozenset(re.findall(r"[a-z]+", _REMARK.sub("", data)))


class Pattern:
    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """Sets of words, of each of which a match has one."""
        return _needs(_PIECE.findall(self.source))

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """Compiled only once some text has the words that it needs."""
        spelt_out = re.sub(r"<(\w+)>", lambda name: vocabulary()["groups"][name[1]], self.source[:40])
        article = "" if re.match(r"[({]*([^\s(){}]*\|)?(a\b|\^)", spelt_out) else "(?!a )"  # left where it stands
        return re.compile(rf"(?<![^ ]){article}(?:{_translated(self.source)})")

    def might_match(self, words: str) -> bool:
        return not any(map(distinct(words).isdisjoint, self.needs))

    @cached_property
    def keywords(self) -> frozenset[str]:
        """A match has one of these; none, if there is no telling."""
        return min(self.needs, key=_commonness, default=frozenset())

    def search(self, words: str) -> re.Match[str] | None:
        return self.regex.search(words) if self.might_match(words) else None

    def finditer(self, words: str) -> Iterator[re.Match[str]]:
        return self.regex.finditer(words) if self.might_match(words) else iter(())

    def starts(self, words: str) -> Iterator[re.Match[str]]:
        """A match from each word at which one starts, though they overlap."""
        match = self.search(words)
        while match:
            yield match
            match = self.regex.search(words, match.start() + 1) if match.start() < len(words) else None


class Index:
    """Which of many things are worth trying on some words. Each needs one word from each of its sets."""

    def __init__(self, needs: Iterable[list[frozenset[str]]]) -> None:
        self._needs = list(needs)
        self._by_word: dict[str, list[int]] = {}
        for place, own in enumerate(self._needs):
            for word in min(own, key=_commonness, default=[""]):
                self._by_word.setdefault(word, []).append(place)

    def places(self, words: str) -> list[int]:
        present = distinct(words)
        found = {place for word in (*present, "") for place in self._by_word.get(word, ())}
        return sorted(place for place in found if not any(map(present.isdisjoint, self._needs[place])))


@cache
def pattern(source: str) -> Pattern:
    return Pattern(source)


def has(source: str, words: str) -> bool:
    return pattern(source).search(words) is not None


def needs_of(phrase: Pattern, conditions: list[str]) -> list[frozenset[str]]:
    """With those of its conditions that must hold of the same words."""
    return [
        need for each in (phrase, *(pattern(own) for own in conditions if own[0] not in "!@")) for need in each.needs
    ]


def captures(match: re.Match[str]) -> list[str]:
    return [group.strip() for group in match.groups() if group is not None]


def numbers_in(words: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", words)]


def _translated(source: str) -> str:
    pieces = _PIECE_OR_CHOICE.findall(source)
    return "".join(_piece(piece, after in ("?", "*")) for piece, after in zip(pieces, [*pieces[1:], ""], strict=True))


@cache
def _piece(piece: str, is_repeated: bool) -> str:
    if piece in _SIGNS:
        return _SIGNS[piece]
    if piece.startswith("<"):
        return _translated(f"({vocabulary()['groups'][piece[1:-1]]})")
    if piece.startswith("~"):
        return f"(?<!(?<![^ ]){piece[1:]} )"
    words = piece.strip("()").replace("[", r"\[").replace("%", _LETTERS)
    article = "" if distinct(_NO_ARTICLE).issuperset(words.split("|")) else "(?:a )?"
    regex = f"{article}(?:{words}) " if "|" in words else f"{article}{words} "
    return f"(?:{regex})" if is_repeated else regex


def _needs(pieces: list[str]) -> list[frozenset[str]]:
    """Sets of words, of each of which a match must have one. It takes pieces up to the end of their group."""
    choices: list[list[frozenset[str]]] = [[]]
    while pieces and (piece := pieces.pop(0)) not in (")", "}"):
        if piece == "|":
            choices.append([])
            continue
        if piece[0] in "({":
            own = _needs(pieces) * (piece != "(!")
        elif piece.startswith("<"):
            own = _group_needs(piece[1:-1])
        else:
            own = [frozenset([piece])] * (piece.isalnum() and piece not in _SIGNS)
        choices[-1] += [] if pieces[:1] in (["?"], ["*"]) else own
    if len(choices) == 1:
        return choices[0]
    return [frozenset().union(*(min(each, key=_commonness) for each in choices))] if all(choices) else []


@cache
def _commonness(words: frozenset[str]) -> float:
    return sum(1 / len(word) for word in words)


@cache
def _group_needs(name: str) -> list[frozenset[str]]:
    return _needs(_PIECE.findall(vocabulary()["groups"][name]))


@lru_cache(maxsize=512)
def distinct(words: str) -> frozenset[str]:
    return frozenset(words.split())
