"""Reads a clause by its words in order, with each entry's `say` and `price`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from handfoot.draft.clauses import Clause
from handfoot.draft.entries import Phrasing, holding, phrasings, ways_in
from handfoot.draft.patterns import Index, Pattern, captures, has, needs_of, pattern
from handfoot.draft.prices import Price, prices
from handfoot.draft.readings import Firmness, Reading
from handfoot.options import VALUES

_LOOSE = "likely: "  # before a pattern that could catch something else
_DENIED = re.compile(r"(?<![^ ])(?:not|neednot) (?:(?![,;:\]] |and |but |if |when |must )\S+ ){0,2}$")


class _Way(NamedTuple):
    """One line of an entry's `say`."""

    entry: Phrasing
    phrase: Pattern
    conditions: list[str]
    firmness: Firmness


def by_pattern(clause: Clause) -> Iterator[Reading]:
    plain = _ways(priced=False)
    yield from _first_fits((plain[place] for place in _index().places(clause.words)), clause, None)
    for price in prices(clause.words):
        yield from _first_fits(_ways(priced=True), clause, price)


def by_sure_pattern(entries: list[Phrasing], clause: Clause) -> Iterator[Reading]:
    """With only those patterns of these entries that are sure, so that no other is compiled."""
    ways = [way for entry in entries for way in _ways_of(entry) if way.firmness == Firmness.SURE]
    yield from _first_fits((way for way in ways if not way.entry.price), clause, None)
    if priced := [way for way in ways if way.entry.price]:
        for price in prices(clause.words):
            yield from _first_fits(priced, clause, price)


def _first_fits(ways: Iterable[_Way], clause: Clause, price: Price | None) -> Iterator[Reading]:
    """The first of an option's entries that fits is the most particular. For a list, all count."""
    settled: set[str] = set()
    for entry, own in groupby(ways, key=lambda way: way.entry):
        found = [] if entry.key in settled else list(_tried(entry, own, clause, price))
        yield from found
        if found and not (entry.firmness == "unsure" or entry.is_of_list or entry.given):
            settled.add(entry.key)


def _tried(entry: Phrasing, ways: Iterable[_Way], clause: Clause, price: Price | None) -> Iterator[Reading]:
    words, given = clause.words, []
    if price:
        things = " ".join(thing for thing in price.things if has(f"^ ({entry.price}) $", f"{thing} "))
        if not things or price.of_cards != (entry.key == VALUES):
            return
        words, given = price.words, [price.figure, things]
    for _, phrase, conditions, firmness in ways:
        if not phrase.might_match(words) or not all(_might_hold(each, words, clause) for each in conditions):
            continue
        if not phrase.search(words) or (more := holding(conditions, words, clause)) is None:
            continue
        for match in phrase.starts(words) if entry.within else phrase.finditer(words):
            if entry.is_ruled_out(words, clause):
                return
            captured = given + captures(match) + more
            if _is_denied(match) or (captured and not entry.admits(captured[0])):
                continue
            found = entry.readings(clause, captured, firmness, phrase.source)
            yield from found
            if found and not entry.is_of_list:
                return


def _might_hold(condition: str, words: str, clause: Clause) -> bool:
    """A quick look, which spares compiling most patterns."""
    reach = condition.count("@")
    scope = clause.scopes[reach - 1] if reach else words
    return condition.startswith("!") or pattern(condition.lstrip("@")).might_match(scope)


def _is_denied(match: re.Match[str]) -> bool:
    """ "You do not draw two" denies it, and "you do not go out until you have two" does not."""
    denial = _DENIED.search(match.string, max(0, match.start() - 80), match.start())
    return denial is not None and not has("until|without|except|before", match.string[denial.start() :])


@cache
def _ways(*, priced: bool) -> list[_Way]:
    entries = (entry for own in phrasings().values() for entry in own if bool(entry.price) == priced)
    return [way for entry in entries for way in _ways_of(entry)]


@cache
def _ways_of(entry: Phrasing) -> list[_Way]:
    return [
        _Way(entry, pattern(way.removeprefix(_LOOSE)), more, Firmness.LIKELY if _LOOSE in way else Firmness.SURE)
        for way, *more in ways_in(entry.say or ("^" if entry.price else ""))
    ]


@cache
def _index() -> Index:
    return Index(needs_of(way.phrase, way.conditions) for way in _ways(priced=False))
