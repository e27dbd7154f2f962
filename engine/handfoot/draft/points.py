"""A clause as the separate points that it makes, in which each word is affirmed, denied or excused."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from handfoot.draft.clauses import Clause
from handfoot.draft.patterns import pattern, vocabulary
from handfoot.draft.topics import after, in_words, named

AFFIRMED, DENIED, EXCUSED = "+-~"


class Stance(NamedTuple):
    mood: str = AFFIRMED
    is_main: bool = True
    is_condition: bool = False  # both, where no comma shows at which word an opening "if" ends


class Point:
    def __init__(self, words: str, about: str, clause: str) -> None:
        self.words = words
        self.about = about  # with its topics
        self.clause = clause  # all of it

    def stance(self, at: int) -> Stance:
        """Of the word that starts at this letter."""
        return self._stances.get(at, Stance())

    @cached_property
    def _stances(self) -> dict[int, Stance]:
        tokens = self.words.split()
        places = list(accumulate((len(token) + 1 for token in tokens), initial=0))
        turns = {kind: self._places_of(source) for kind, source in vocabulary()["stances"].items()}
        stances: list[Stance] = []
        now = outside = Stance()
        start = 0  # of the words that a closing "is not allowed" reaches back over
        for index, (at, token) in enumerate(zip(places, tokens, strict=False)):
            if token in "[]":
                now, outside, start = Stance() if token == "[" else outside, now, index if token == "[" else 0
            elif at in turns["supposes"]:
                is_open = at in turns["opens"] and not any(end > at for end in turns["concludes"])
                now, start = Stance(is_main=is_open, is_condition=True), index
            elif at in turns["concludes"]:
                now, start = Stance(), start if token in ":-" else index
            elif at in turns["resumes"]:
                now = now._replace(mood=AFFIRMED)
            elif at in turns["denies"] | turns["excuses"]:
                is_twice = token == "without" and now.mood == DENIED  # "not without a pair" asks for one
                now = now._replace(mood=AFFIRMED if is_twice else DENIED if at in turns["denies"] else EXCUSED)
                if at in turns["looks_back"]:
                    stances[start:] = [each._replace(mood=now.mood) for each in stances[start:]]
            stances.append(now)
        return dict(zip(places, stances, strict=False))

    def _places_of(self, source: str) -> set[int]:
        """Where the last word of each such phrase starts."""
        matches = pattern(source).finditer(self.words)
        return {self.words.rfind(" ", 0, match.end() - 1) + 1 for match in matches}


def points(clause: Clause) -> Iterator[Point]:
    """Each point; and after one that has several figures, the stretch about each figure."""
    words, topics = clause.words, clause.topics or {}
    cuts = [match.end() for match in pattern("<parts>").finditer(words)]
    for start, end in pairwise([0, *cuts, len(words)]):
        if own := words[start:end]:
            before, topics = topics, after(topics, own)
            yield Point(own, f"{own}; {in_words(topics)}", words)
            for piece in _by_figure(own):
                before = before | named(piece)
                yield Point(piece, f"{piece}; {in_words(topics | before)}", words)


def _by_figure(words: str) -> list[str]:
    figures = [match.start() for match in pattern("N").finditer(words)]
    joints = [match.end() for match in pattern("<joins>").finditer(words)]
    cuts = [max(between) for one, other in pairwise(figures) if (between := [at for at in joints if one < at <= other])]
    return [words[start:end] for start, end in pairwise([0, *cuts, len(words)])] if cuts else []
