"""The entries in `phrasings/`, and the reading that one gives once its words are found."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from handfoot.draft.clauses import Clause
from handfoot.draft.patterns import captures, has, numbers_in, pattern
from handfoot.draft.readings import Firmness, Reading
from handfoot.draft.values import value_of
from handfoot.kinds import Decks, Members, Number, Packets, Quota, Seatings
from handfoot.options import OPTIONS


@dataclass(frozen=True, eq=False)
class Phrasing:
    """One entry in `phrasings/`, whose README explains these fields."""

    key: str
    like: str
    say: str = ""
    gist: str = ""
    hint: str = ""
    unless: str = ""
    price: str = ""
    value: Any = None
    verb: str = ""
    within: tuple[int, ...] = ()
    firmness: str = "sure"
    always: bool = False
    given: dict[str, Any] | None = None

    @property
    def is_of_list(self) -> bool:
        return self.key in OPTIONS and isinstance(OPTIONS[self.key].kind, Members | Seatings)

    def admits(self, figure: str) -> bool:
        return not self.within or all(self.within[0] <= each <= self.within[1] for each in numbers_in(figure))

    def is_ruled_out(self, words: str, clause: Clause) -> bool:
        return any(holding(way, words, clause) is not None for way in ways_in(self.unless))

    def readings(self, clause: Clause, captured: list[str], firmness: Firmness, source: str) -> list[Reading]:
        """One; or where the figure is one end of a range, a question about each end."""
        ends = _range(clause.words, captured[0], source) if captured else []
        choices = [[end, *captured[1:]] for end in ends] or [captured]
        firmness = Firmness.UNSURE if ends else firmness
        return list(filter(None, (_reading(self, clause, each, firmness) for each in choices)))


@cache
def phrasings() -> dict[str, list[Phrasing]]:
    found: dict[str, list[Phrasing]] = {}
    for path in sorted(Path(__file__).with_name("phrasings").glob("*.toml")):
        for key, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            found.setdefault(key, []).extend(Phrasing(key, **entry) for entry in entries)
    return found


@cache
def ways_in(lines: str) -> list[list[str]]:
    """Each line's patterns, which `&` joins."""
    return [[each.strip() for each in line.split("&")] for line in lines.splitlines() if line.strip()]


def holding(conditions: list[str], words: str, clause: Clause) -> list[str] | None:
    """What they capture, if they all hold."""
    captured: list[str] = []
    for condition in conditions:
        source = condition.lstrip("!@")
        reach = condition.count("@")
        match = _search(source, clause.scopes[reach - 1]) if reach else pattern(source).search(words)
        if bool(match) == condition.startswith("!"):
            return None
        captured += captures(match) if match else []
    return captured


@lru_cache(maxsize=256)
def _search(source: str, words: str) -> re.Match[str] | None:
    """The whole text is asked the same few things many times."""
    return pattern(source).search(words)


def _range(words: str, figure: str, source: str) -> list[str]:
    """Both ends of "five or six decks", unless the phrasing itself expects a range."""
    if not figure.isdigit() or re.search(r"\(to[ |]", source):
        return []
    found = re.search(rf"(?<![^ ])(?:({figure}) (?:to|or) (\d+)|(\d+) (?:to|or) ({figure})) ", words)
    ends = captures(found) if found else []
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
    reading = Reading(entry.key, value, verb, whens, min(firmness, Firmness[entry.firmness.upper()]), entry.given)
    return reading if (isinstance(kind, Packets) and isinstance(value, dict)) or reading.is_valid() else None
