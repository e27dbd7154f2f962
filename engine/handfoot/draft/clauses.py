"""From sentences to clauses in plain words, each about one occasion, and with what "they" stands for."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from handfoot.draft.nicknames import in_usual_words, nicknames
from handfoot.draft.passages import Passage
from handfoot.draft.patterns import cue, has, numbers_in, pattern, vocabulary
from handfoot.draft.prices import paired
from handfoot.draft.topics import Topics, after, aged, in_words, named
from handfoot.draft.wording import plain_words, rewritten
from handfoot.occasions import When

_MARK = re.compile(r"(?:ROUND|PLAYERS|SCORE):\S+ ")
_ABOVE_THAT = re.compile(r"(SCORE:\S*\.\.(\d+) (?:(?!SCORE:)\S+ ){0,20})SCORE:next")
_LEAST, _MOST = 15, 400  # points to open
_COLOUR = re.compile(
    r"(?i)^\W*(?:the )?(red|black)s?\b(?: ones?\b)?(?! (?:and|or) )"
    r"|\b(?<!a )(red|black)(?=[,.]| and \d|$)|\b(red|black)(?: ones?\b|s\b|(?= ?[(:=] ?-?\d{1,3}\b))"
)
_BOOK = re.compile(
    r"(?i)(?<!to a )book|canasta|clean|dirty|wilds|go(ing)? out|(red|black) (pile|three|trey|3|card|suit)"
)
_BRACKETS = re.compile(r"\([^()]*\)")
_THEN = r"(?:point )?(?:, |/ |to |- |and |or |then |finally )"
_SERIES = re.compile(rf"(?<![^ ])(?:[1-9]\d+[05] |[2-9][05] )(?:{_THEN}{{0,3}}(?:[1-9]\d+[05] |[2-9][05] )){{2,11}}")
_DRAWS = re.compile(rf"(?<=draw )\d (?:{_THEN}{{1,3}}\d ){{2,11}}")


class Clause(NamedTuple):
    words: str
    scopes: tuple[str, ...] = ("", "", "")  # ever wider: with its headings, with the sentence before, the whole text
    whens: tuple[When, ...] = ()  # none for always
    hedged: bool = False
    example: bool = False
    continues: bool = False  # the clause before it, for another occasion
    topics: Topics | None = None  # as they stand where it starts


def clauses(passages: list[Passage]) -> list[list[Clause]]:
    """Those of each passage."""
    found: list[list[Clause]] = []
    before: list[str] = []  # the last few sentences of this paragraph, or the end of the one before
    topic = ""
    topics: Topics = {}
    rounds = [0]  # those named so far, for "the last round"
    names = nicknames([plain_words(part) for passage in passages for part in passage.parts])

    def plain(text: str) -> str:
        return plain_words(in_usual_words(text, names))

    for passage in passages:
        near = plain(passage.lead) + "; " + plain(passage.section)
        heading = plain(passage.lead) or plain(passage.section)
        is_books = has("book", near) and not has("card (worth|point|count)|point worth", near)
        own: list[Clause] = []
        above = named(plain(passage.section)) | named(plain(passage.lead))
        topics = {} if passage.heading else aged(topics, 2 - passage.follows)
        topics = topics if passage.follows else {family: each for family, each in topics.items() if family not in above}
        before = before if passage.follows else before[-1:]
        topic = topic if passage.follows or has("^ (they|[? %00)", plain(" ".join(passage.parts[:1]))) else ""
        pieces = [(part, *each) for part in passage.parts for each in _pieces(part, passage)]
        for part, text, hedged, example in pieces:
            if has("<three>", f"{topic} {near}{in_words(topics)}") and not _BOOK.search(text):
                text = _COLOUR.sub(r"\1\2\3 threes", text)
            words = rewritten(plain(text), "under_books") if is_books else plain(text)
            words, topic = _with_topic(words, topic, heading)
            words = _marked(paired(words), near)
            sentence = f"{words}; {plain(part)}; {near}"
            scopes = (sentence, f"{sentence}; {'; '.join(before[::-1])}", "")
            own += _by_occasion(Clause(words, scopes, (), hedged, example, topics=above | topics), rounds)
            topics = after(above | topics, words)
        before = [*before[-2:] * passage.follows, "; ".join(clause.words for clause in own)]
        found.append(own)
    _join_minimums(found)
    everything = "; ".join(each.words for own in found for each in own if not (each.hedged or each.example))
    return [[each._replace(scopes=(*each.scopes[:2], everything)) for each in own] for own in found]


def _pieces(part: str, passage: Passage) -> Iterator[tuple[str, bool, bool]]:
    """Each stretch of a sentence, with whether it is hedged and whether it is an example."""
    if passage.standing == "aside":
        return
    asides = [each for each in _BRACKETS.findall(part) if _is_hedged(each) or cue("example").search(each)]
    for aside in asides:
        part = part.replace(aside, " ")
    if theirs := cue("theirs").match(part):  # "They use six, but we use five."
        yield theirs[0], True, False
        part = part[theirs.end() :]
    pieces = cue("ours").split(part) if _is_hedged(part) else [part]
    for piece in (*(each for stretch in pieces for each in re.split("[;·•]", stretch)), *asides):
        hedged = passage.standing == "hedged" or _is_hedged(piece)
        example = cue("example").search(piece)
        if rule := piece[: example.start()] if example else piece:
            yield rule, hedged, passage.standing == "example"
        if example:
            yield piece, hedged, True


@lru_cache(maxsize=16)
def _is_hedged(text: str) -> bool:
    """Most sentences are one piece, and so are asked about twice."""
    return cue("hedge").search(text) is not None


def _with_topic(words: str, topic: str, heading: str) -> tuple[str, str]:
    """A clause that names no card or book is about the last one that was named."""
    if things := _named(words):
        return words, things[0] if len(things) == 1 or has("^ (if|when|each)? <kind>", words) else ""
    for subject, (title, start) in vocabulary()["subjects"].items():
        if has(title, heading) and has(start, words):
            return f"{subject} {words}", ""
    above = _named(heading)
    refers = has("^ (they|each|worth|bonus|may|not|must|[|plus|minus|N point)", words)
    if topic.endswith("3"):
        refers = refers or has("they|each 1|(have|with|draw|get|discard|deal) (1|any) (!card)|caught|replace", words)
    subject = (
        topic
        if topic and (refers or (above == ["R3"] and topic.endswith("3")))
        else above[0]
        if len(above) == 1
        else ""
    )
    if (
        not subject
        or has("^ N point? (:|-|for|bonus)* (GOOUT|CUT)", words)
        or (subject.endswith("3") and has("<rank>|<wilds>", words))
    ):
        return words, topic
    return rewritten(f"{subject} : {words}"), subject


def _named(words: str) -> list[str]:
    return list(dict.fromkeys(match[0].strip() for match in pattern("<three>|<kind>").finditer(words)))


def _marked(words: str, near: str) -> str:
    if (heading := _MARK.search(rewritten(near, "occasions"))) and near.count("round") + near.count("player") == 1:
        alone = has("^ (;|for|with)? (;)? (ROUND:%|PLAYERS:%) (game|rule|:|;|$)", rewritten(near, "occasions"))
        words = heading[0] + words if alone and not _MARK.search(rewritten(words, "occasions")) else words
    for series in (_SERIES, _DRAWS):
        words = series.sub(_folded, words)
    words = _ABOVE_THAT.sub(r"\1SCORE:>\2..", rewritten(words, "occasions"))
    return _as_minimums(words.replace("SCORE:next ", ""), near)


def _as_minimums(words: str, near: str) -> str:
    """However they are strung together, rising figures in a sentence about opening are one for each round."""
    figures = [match for match in pattern("# (!card|minute)").finditer(words) if numbers_in(match[1])[0] >= _LEAST]
    numbers = [number for match in figures for number in numbers_in(match[1])]
    marks = list(filter(None, map(numbers_in, _MARK.findall(words))))
    is_rising = len(figures) > 1 and len(numbers) > 2 and numbers == sorted(set(numbers)) and numbers[-1] <= _MOST
    is_from_start = marks[:1] in ([], [[1]]) or has("N .... N .. ROUND:2%", words)
    if not (is_rising and is_from_start) or has("<priced>|SCORE:%|PLAYERS:%|increase by|go up by", words):
        return words
    is_opening = has("OPEN|meld|minimum|round|ROUND:%|2th .... 3th", f"{words}; {near}") or {90, 120} <= set(numbers)
    if any(len(mark) > 1 for mark in marks) or not is_opening:
        return words
    rest = re.sub(r"(?<![^ ])[\d/]+ ", "", words[figures[0].end() :])
    return _MARK.sub("round ", f"{words[: figures[0].start()]}{'/'.join(map(str, numbers))} {rest}by round ")


def _join_minimums(found: list[list[Clause]]) -> None:
    """ "First it's 50. Then 90. Then 120 and 150." The sentence that ends such a run is given all of it."""
    run: list[tuple[list[Clause], int]] = []
    is_first = False  # it starts at the first round
    numbers: list[int] = []
    places = [(own, at) for own in found for at, clause in enumerate(own) if has("<ante>|%0/%|%5/%", clause.words)]
    for own, at in [*places, ([Clause("")], 0)]:
        clause = own[at]
        more = [
            number
            for match in pattern("{<ante>|%0/%|%5/%} (!card)").finditer(clause.words)
            for number in numbers_in(match[1])
        ]
        is_step = more and not (clause.hedged or has("<priced>|SCORE:%|PLAYERS:%|by N|each round|%000", clause.words))
        if run and is_step and more[0] > numbers[-1] and has("<later>|<nth>", clause.words):
            run, numbers = [*run, (own, at)], numbers + more
            continue
        if len(run) > 1 and len(numbers) > 2 and not all(each[place].whens for each, place in run) and is_first:
            for each, place in run:
                each[place] = each[place]._replace(
                    words=re.sub(r"(ROUND:\S+|(?<![^ ])[\d/]{2,}) ", "", each[place].words), whens=()
                )
            each[place] = each[place]._replace(words=f"OPEN {'/'.join(map(str, numbers))} ; {each[place].words}")
        is_start = is_step and has("<amount>|meld|lay", clause.scopes[1]) and has("^ (!then|next)", clause.words)
        run, numbers = ([(own, at)], more) if is_start else ([], [])
        is_first = all(when.first_round == 1 for when in clause.whens)


def _folded(series: re.Match[str]) -> str:
    numbers = numbers_in(series[0])
    is_series = numbers == sorted(numbers) and numbers[-1] <= 10 * numbers[0]  # and not a minimum, then a score
    return "/".join(map(str, numbers)) + " " if is_series else series[0]


def _by_occasion(clause: Clause, rounds: list[int]) -> Iterator[Clause]:
    """Parts "50 in round 1, 90 in round 2" after each mark, and "round 1: 50, round 2: 90" before each."""
    words, marks = clause.words, list(_MARK.finditer(clause.words))
    if len({mark[0].partition(":")[0] for mark in marks}) != 1:
        # With no mark it always holds. With marks of two kinds, no schedule can say when.
        yield clause._replace(hedged=clause.hedged or bool(marks))
        return
    comes_last = not has("N", _MARK.sub("", words[marks[-1].end() :])) or (
        has("N (_)? (_)? (_)? (in|for|on|with|from|at|if|[) a? $", words[: marks[0].start()])
        and not has("^ (:|-|N)", words[marks[0].end() :])
    )
    cuts = [mark.end() for mark in marks[:-1]] if comes_last else [mark.start() for mark in marks[1:]]
    figures = list(pattern("<ante> (!card|deck|minute) point?").finditer(words))
    if len(figures) == len(marks):  # each has its own, on whichever side
        cuts = [max(mark.end(), figure.end()) for mark, figure in zip(marks[:-1], figures, strict=False)]
    elif "SCORE" in marks[0][0] and len(figures) > len(marks):
        clause = clause._replace(hedged=True)  # some band was not understood
    for mark, (start, end) in zip(marks, pairwise([0, *cuts, len(words)]), strict=True):
        if whens := _whens(mark[0].strip(), rounds):
            yield clause._replace(words=words[start:end], whens=whens, continues=start > 0)
        else:  # "the last round", with no telling which that is
            yield clause._replace(words=words[start:end], hedged=True)


def _whens(mark: str, rounds: list[int]) -> tuple[When, ...]:
    axis, _, which = mark.partition(":")
    if axis == "SCORE":
        low, high = (int(end.strip("<>")) + (">" in end) - ("<" in end) if end else None for end in which.split(".."))
        return (When(low_score=low, high_score=high),)
    numbers = numbers_in(which)
    numbers = list(range(numbers[0], numbers[1] + 1)) if ".." in which else numbers
    if axis == "PLAYERS":
        return tuple(When(players=number) for number in numbers)
    if "next" in which and rounds[-1] > 1:
        numbers = [rounds[-1] + step + 1 for step in range(which.count("next"))]
    rounds += numbers
    return tuple(When(number, None if "+" in which else number) for number in numbers)
