"""Tries each option's phrasings on a sentence's clauses."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from handfoot.draft.clauses import Clause
from handfoot.draft.examples import examples
from handfoot.draft.patterns import Pattern, has, numbers_in, pattern
from handfoot.draft.prices import Price, prices
from handfoot.draft.readings import Firmness, Reading
from handfoot.draft.values import value_of
from handfoot.draft.wording import rewritten
from handfoot.kinds import Decks, Members, Number, Packets, Quota, Seatings
from handfoot.options import OPTIONS

_LOOSE = "likely: "  # before a pattern that could catch something else
_AND = re.compile(r"(?<= )(?:, (?:and|but|then) |and (?=must |may ))")
_DENIED = re.compile(r"(?<![^ ])(?:not|neednot) (?:(?![,;:\]] |and |but |if |when |must )\S+ ){0,2}$")


@dataclass(frozen=True)
class Phrasing:
    """One entry in `phrasings/`, whose README explains these fields."""

    key: str
    like: str
    say: str = "^"
    unless: str = ""
    price: str = ""
    value: Any = None
    verb: str = ""
    within: tuple[int, ...] = ()
    firmness: str = "sure"
    always: bool = False

    @cached_property
    def ways(self) -> list[tuple[Pattern, bool, list[str]]]:
        """Each line of `say`: its pattern, whether that is only likely, and its conditions."""
        return [(pattern(way.removeprefix(_LOOSE)), way.startswith(_LOOSE), more) for way, *more in _ways(self.say)]

    @cached_property
    def keywords(self) -> frozenset[str]:
        """It is not tried on words that have none of these, unless there are none."""
        each = [phrase.keywords for phrase, _, _ in self.ways]
        return frozenset().union(*each) if all(each) else frozenset()


@cache
def _ways(lines: str) -> list[list[str]]:
    return [[each.strip() for each in line.split("&")] for line in lines.splitlines() if line.strip()]


@cache
def phrasings() -> dict[str, list[Phrasing]]:
    found: dict[str, list[Phrasing]] = {}
    for path in sorted(Path(__file__).with_name("phrasings").glob("*.toml")):
        for key, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            found.setdefault(key, []).extend(Phrasing(key, **entry) for entry in entries)
    return found


def readings(clauses: list[Clause]) -> list[Reading]:
    """Of one sentence."""
    found: list[Reading] = []
    last: list[Reading] = []
    for clause in clauses:
        own = [] if clause.example else _read_closely(clause)
        if clause.continues and not any(each.whens for each in own):
            own += _carried_on(last, clause)
        last = [each for each in own if each.whens] or last
        found += [each._replace(firmness=Firmness.UNSURE) if clause.hedged else each for each in own]
        found += [] if clause.hedged else examples(clause)
    return [each for at, each in enumerate(found) if each not in found[:at]]


def _read_closely(clause: Clause) -> list[Reading]:
    """As it stands; then, for other options, without its asides; then each statement that it strings together."""
    found = list(_read(clause))
    bare = rewritten(clause.words, "bare")
    parts = [] if has("if|when|until|except", bare) else _AND.split(bare)
    for words in dict.fromkeys(each for each in (bare, *parts) if each != clause.words):
        keys = {each.key for each in found}
        more = (each for each in _read(clause._replace(words=words)) if each.key not in keys)
        found += [each._replace(firmness=min(each.firmness, Firmness.LIKELY)) for each in more]
    return found


def _read(clause: Clause) -> Iterator[Reading]:
    priced, words = list(prices(clause.words)), set(clause.words.split())
    for key, entries in phrasings().items():
        likely = [entry for entry in entries if not (entry.keywords and entry.keywords.isdisjoint(words))]
        for price in (None, *priced) if likely else ():
            for entry in likely:
                if bool(entry.price) != bool(price):
                    continue
                found = list(_tried(entry, clause, price))
                yield from found
                is_list = key in OPTIONS and isinstance(OPTIONS[key].kind, Members | Seatings)
                if found and entry.firmness != "unsure" and not is_list:
                    break  # the first that fits is the most particular


def _tried(entry: Phrasing, clause: Clause, price: Price | None) -> Iterator[Reading]:
    words, given = clause.words, []
    if price:
        things = " ".join(thing for thing in price.things if has(f"^ ({entry.price}) $", f"{thing} "))
        if not things:
            return
        words, given = price.words, [price.figure, things]
    for phrase, is_loose, others in entry.ways:
        if not phrase.might_match(words) or not all(_might_hold(each, words, clause) for each in others):
            continue
        if (more := _conditions(others, words, clause)) is None:
            continue
        for match in phrase.starts(words) if entry.within else phrase.finditer(words):
            if any(_conditions(way, words, clause) is not None for way in _ways(entry.unless)):
                return
            captured = given + _captured(match) + more
            numbers = numbers_in(captured[0]) if entry.within else []
            if _is_denied(match) or not all(entry.within[0] <= number <= entry.within[1] for number in numbers):
                continue
            ends = _range(words, captured[0], phrase.source) if captured else []
            firmness = Firmness.UNSURE if ends else Firmness.LIKELY if is_loose else Firmness.SURE
            choices = [[end, *captured[1:]] for end in ends] or [captured]
            if found := list(filter(None, (_reading(entry, clause, each, firmness) for each in choices))):
                yield from found
                return


def _might_hold(condition: str, words: str, clause: Clause) -> bool:
    """A quick look, which spares compiling most patterns."""
    reach = condition.count("@")
    scope = clause.scopes[reach - 1] if reach else words
    return condition.startswith("!") or pattern(condition.lstrip("@")).might_match(scope)


def _conditions(conditions: list[str], words: str, clause: Clause) -> list[str] | None:
    """What they capture, if they all hold."""
    captured: list[str] = []
    for condition in conditions:
        source = condition.lstrip("!@")
        reach = condition.count("@")
        match = _search(source, clause.scopes[reach - 1]) if reach else pattern(source).search(words)
        if bool(match) == condition.startswith("!"):
            return None
        captured += _captured(match) if match else []
    return captured


@lru_cache(maxsize=256)
def _search(source: str, words: str) -> re.Match[str] | None:
    """The whole text is asked the same few things many times."""
    return pattern(source).search(words)


def _captured(match: re.Match[str]) -> list[str]:
    return [group.strip() for group in match.groups() if group is not None]


def _is_denied(match: re.Match[str]) -> bool:
    """ "You do not draw two" denies it, and "you do not go out until you have two" does not."""
    denial = _DENIED.search(match.string, max(0, match.start() - 80), match.start())
    return denial is not None and not has("until|without|except|before", match.string[denial.start() :])


def _range(words: str, figure: str, source: str) -> list[str]:
    """Both ends of "five or six decks", unless the phrasing itself expects a range."""
    if not figure.isdigit() or re.search(r"\(to[ |]", source):
        return []
    found = re.search(rf"(?<![^ ])(?:({figure}) (?:to|or) (\d+)|(\d+) (?:to|or) ({figure})) ", words)
    ends = _captured(found) if found else []
    return ends if ends and int(ends[0]) < int(ends[1]) <= 3 * int(ends[0]) else []


def _reading(entry: Phrasing, clause: Clause, captured: list[str], firmness: Firmness) -> Reading | None:
    option = OPTIONS.get(entry.key)
    kind = option.kind if option else None
    if (value := value_of(kind, entry.value, captured)) is None:
        return None
    if isinstance(kind, Quota) and len(value_of(kind, None, [clause.words]) or ()) > len(value):
        firmness = Firmness.UNSURE  # the clause counts some other kind of book too
    if isinstance(kind, Quota) and has(
        "<kind> (and|plus) <small> (!<unit>|complete|close|clean|discard)", clause.words
    ):
        firmness = Firmness.UNSURE  # or one that has a name of the family's own
    scheduled = isinstance(value, dict) and any(key.startswith("by_") for key in value)
    whens = () if entry.always or scheduled else clause.whens
    if whens and whens[0].players and not isinstance(kind, Number | Decks | Packets | Quota):
        whens = ()
    if whens and not (option and option.takes_schedule and (option.by_score or not whens[0].is_band)):
        if not whens[0].players:
            return None
        whens = ()
    verb = entry.verb or ("add" if isinstance(kind, Members) else "set")
    reading = Reading(entry.key, value, verb, whens, min(firmness, Firmness[entry.firmness.upper()]))
    return reading if (isinstance(kind, Packets) and isinstance(value, dict)) or reading.is_valid() else None


def _carried_on(before: list[Reading], clause: Clause) -> Iterator[Reading]:
    """ "Draw three in round 1, and four in round 2": the second clause leaves out what it is about."""
    words = re.sub(r"\S+:\S+ ", "", clause.words)
    figures = re.findall(r"(?<![^ ])\d+(?= )", words)
    for reading in before:
        kind = OPTIONS[reading.key].kind
        if isinstance(kind, Quota):
            carried = reading._replace(value=value_of(kind, None, [words]), whens=clause.whens)
        elif len(figures) == 1 and len(before) == 1 and isinstance(reading.value, int | list):
            figure = int(figures[0])
            value = [figure] * len(reading.value) if isinstance(reading.value, list) else figure
            carried = reading._replace(value=value, whens=clause.whens)
        else:
            continue
        if carried.value and carried.is_valid():
            yield carried
