"""Reads what no pattern did, by the ideas in each point of a clause: with each entry's `gist`, and then its `hint`."""

from collections.abc import Iterator
from functools import cache

from handfoot.draft.clauses import Clause
from handfoot.draft.entries import Phrasing, phrasings
from handfoot.draft.gists import Gist
from handfoot.draft.patterns import Index, has, numbers_in
from handfoot.draft.points import Point, points
from handfoot.draft.readings import Firmness, Reading
from handfoot.kinds import CardValue, Packets, Seatings
from handfoot.options import OPTIONS

_LEAST_PRICE = 30  # such a figure is the price of one thing, where a smaller one may count several


def by_gist(clause: Clause, known: list[Reading]) -> list[Reading]:
    """Of other options than those already known, and with other figures."""
    made = [] if has("<chat>", clause.words) else list(points(clause))
    found = list(_read(clause, made, known, Firmness.GIST))
    return [*found, *_read(clause, made, known + found, Firmness.HINT)]


def _read(clause: Clause, made: list[Point], known: list[Reading], firmness: Firmness) -> Iterator[Reading]:
    settled = {each.key for each in known if _settles(each)}
    least = _LEAST_PRICE if firmness == Firmness.GIST else 0
    spent = {figure for each in known for figure in numbers_in(str(each.value)) if figure >= least}
    for point in made:
        is_timed = clause.words.startswith(point.words) or has("ROUND:%|PLAYERS:%|SCORE:%", point.words)
        own = clause if is_timed else clause._replace(whens=())
        for entry, gist in (gists(firmness)[place] for place in _index(firmness).places(point.words)):
            if entry.key not in settled:
                found = [each for each in _tried(entry, gist, point, own, firmness) if not _spends(each, spent)]
                settled |= {each.key for each in found if _settles(each)}
                yield from found


def _tried(entry: Phrasing, gist: Gist, point: Point, clause: Clause, firmness: Firmness) -> list[Reading]:
    terms = gist.captures(point, clause.scopes)
    if terms is None or entry.is_ruled_out(point.words, clause):
        return []
    if terms:
        terms[0] = [each for each in terms[0] if entry.admits(each[0])]
    if any(len(term) != 1 for term in terms) and (entry.value or not entry.is_of_list):
        return []  # just one value must fit
    return entry.readings(clause, [words for term in terms for each in term for words in each], firmness, gist.source)


def _settles(reading: Reading) -> bool:
    """Not if it is a piece of a list or a deal, of which the same clause may give more."""
    kind = OPTIONS[reading.key].kind if reading.key in OPTIONS else None
    is_part = isinstance(kind, Seatings | CardValue) or (isinstance(kind, Packets) and isinstance(reading.value, dict))
    return not (is_part or reading.verb == "add" or reading.given)


def _spends(reading: Reading, spent: set[int]) -> bool:
    """Only a three can have one figure both for and against it."""
    return isinstance(reading.value, int) and abs(reading.value) in spent and "threes" not in reading.key


@cache
def gists(firmness: Firmness) -> list[tuple[Phrasing, Gist]]:
    """Every gist, or every hint."""
    entries = [entry for own in phrasings().values() for entry in own]
    lines = (entry.gist if firmness == Firmness.GIST else entry.hint for entry in entries)
    return [(entry, Gist(line)) for entry, own in zip(entries, lines, strict=True) for line in own.splitlines()]


@cache
def _index(firmness: Firmness) -> Index:
    return Index(gist.needs for _, gist in gists(firmness))
