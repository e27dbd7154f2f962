"""Matches a point by the ideas in it, in any order. `phrasings/README.md` describes how a gist is written."""

import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from handfoot.draft.patterns import Pattern, captures, pattern
from handfoot.draft.points import DENIED, Point

_MARKS = "?+-~=&@"


class _Idea(NamedTuple):
    marks: str  # where and how it must be said
    phrase: Pattern

    @property
    def is_within(self) -> bool:
        return self.marks[:1] not in ("@", "=", "&")

    def scope(self, point: Point, scopes: tuple[str, ...]) -> str:
        if "@" in self.marks:
            return scopes[len(self.marks) - 1]
        return point.about if self.marks == "=" else point.clause if self.marks == "&" else point.words

    def matches(self, point: Point, scopes: tuple[str, ...]) -> Iterator[re.Match[str]]:
        return (each for each in _found(self.phrase, self.scope(point, scopes)) if self._is_meant(each, point))

    def _is_meant(self, match: re.Match[str], point: Point) -> bool:
        if not self.is_within:
            return True
        if not self.marks:  # "and not seven" gives no figure
            return not "".join(captures(match))[:1].isdigit() or point.stance(match.start()).mood != DENIED
        stance = point.stance(match.start())
        is_there = stance.is_condition if "?" in self.marks else stance.is_main
        return is_there and self.marks.lstrip("?") in ("", stance.mood)


class Gist:
    def __init__(self, source: str) -> None:
        self.source = source
        self._terms = split(source, " ")
        self._wanted = [_ideas(term) for term in self._terms if term[0] != "!"]

    @cached_property
    def _unwanted(self) -> list[_Idea]:
        return [idea for term in self._terms if term[0] == "!" for idea in _ideas(term[1:])]

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """Sets of words, of each of which a point that fits has one."""
        within = (ideas for ideas in self._wanted if all(idea.is_within and idea.phrase.keywords for idea in ideas))
        return [frozenset().union(*(idea.phrase.keywords for idea in ideas)) for ideas in within]

    def captures(self, point: Point, scopes: tuple[str, ...]) -> list[list[tuple[str, ...]]] | None:
        """If it fits: for each term that captures, each thing that it could stand for."""
        for ideas in self._wanted:  # a quick look, which spares compiling most patterns
            if not any(idea.phrase.might_match(idea.scope(point, scopes)) for idea in ideas):
                return None
        found = []
        for ideas in self._wanted:
            if not (matches := [match for idea in ideas for match in idea.matches(point, scopes)]):
                return None
            found.append(list(dict.fromkeys(filter(None, (tuple(captures(match)) for match in matches)))))
        if any(any(idea.matches(point, scopes)) for idea in self._unwanted):
            return None
        return list(filter(None, found))


@lru_cache(maxsize=2048)
def _found(phrase: Pattern, words: str) -> tuple[re.Match[str], ...]:
    return tuple(phrase.finditer(words))


@cache
def _ideas(term: str) -> list[_Idea]:
    marked = ((each[: len(each) - len(each.lstrip(_MARKS))], each.lstrip(_MARKS)) for each in split(term, "|"))
    return [_Idea(marks, pattern(source)) for marks, source in marked]


def split(source: str, between: str) -> list[str]:
    """Except within brackets."""
    pieces: list[str] = []
    depth = 0
    for piece in source.split(between):
        pieces.append(pieces.pop() + between + piece if depth else piece)
        depth += piece.count("(") + piece.count("{") - piece.count(")") - piece.count("}")
    return list(filter(None, pieces))
