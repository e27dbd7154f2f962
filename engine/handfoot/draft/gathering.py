"""From each sentence's readings to rules: joins what a text gives piece by piece, and weighs what is only likely.

Two sure readings that disagree are both kept, for `check` to find.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from handfoot.draft.readings import Firmness, Reading
from handfoot.kinds import USUAL_BOOKS, Packets, Quota, Seatings
from handfoot.occasions import ALWAYS, Occasion, When
from handfoot.options import OPTIONS, SEATINGS, SPECIAL
from handfoot.seating import parse_seating
from handfoot.sheets.model import Claim
from handfoot.sheets.summary import band

EACH_BOOK = "each"

_PACKETS = ("hand", "knee", "foot")
_ROUNDS = next(each for each in OPTIONS.values() if each.instead_of and getattr(each.kind, "unit", "") == "round")
_MOST_WEIGHED = 40  # of the firmest readings of one option, against each of the rest
_WIDEST_SLIP = 1000  # points between two bands of scores; a wider gap is a band that was not understood
_NEAR = 3  # sentences apart, for the pieces of one list of books


@dataclass(eq=False)
class Found:
    """A reading, and the sentences that it rests on."""

    reading: Reading
    places: list[int]
    restates: bool = False  # a part of what another states whole, so it needs no rule

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        """Asked for only once its value is whole."""
        return self.reading.claims()


def gathered(by_sentence: list[list[Reading]]) -> list[Found]:
    by_key: dict[str, list[Found]] = {}
    firm_readings = [each for readings in by_sentence for each in readings if each.firmness]
    for place, readings in enumerate(by_sentence):
        for reading in readings:
            if _is_borne_out(reading, firm_readings):
                by_key.setdefault(reading.key, []).append(Found(_with_books(reading, firm_readings), [place]))
    seatings = [each.reading for each in by_key.get(SEATINGS, []) if each.reading.firmness]
    players = {parse_seating(seating).players for reading in seatings for seating in reading.value}
    found: list[Found] = []
    for key, own in by_key.items():
        if key in OPTIONS:
            if any(each.reading.firmness > Firmness.HINT for each in own if not _is_part(each.reading)):
                own = [each for each in own if each.reading.firmness != Firmness.HINT]
            own = _without_looser_seatings(own) if key == SEATINGS else own
            firm, unsure = ([each for each in own if bool(each.reading.firmness) == wanted] for wanted in (True, False))
            own = _weighed([*_scheduled(_joined(firm), players), *_scheduled(_joined(unsure), players)])
        found += own
    return _completed(found)


def _without_looser_seatings(found: list[Found]) -> list[Found]:
    """ "Six play" may mean any teams, until a firmer sentence says which."""
    firmest: dict[int, Firmness] = {}
    for reading in sorted((each.reading for each in found), key=lambda each: each.firmness):
        firmest |= {parse_seating(seating).players: reading.firmness for seating in reading.value}
    sure = {
        seating
        for each in found
        for seating in each.reading.value
        if firmest[parse_seating(seating).players] == each.reading.firmness
    }
    for each in found:
        if each.reading.firmness:
            each.reading = each.reading._replace(value=[seating for seating in each.reading.value if seating in sure])
    return [each for each in found if each.reading.value]


def _is_part(reading: Reading) -> bool:
    return isinstance(OPTIONS[reading.key].kind, Packets) and isinstance(reading.value, dict)


def _is_borne_out(reading: Reading, others: list[Reading]) -> bool:
    for key, value in (reading.given or {}).items():
        own = [other for other in others if other.key == key]
        if not any(each.value == value and each.firmness == max(other.firmness for other in own) for each in own):
            return False
    return True


def _with_books(reading: Reading, others: list[Reading]) -> Reading:
    """ "One of each kind" asks for each book that the text puts a price on."""
    if not (isinstance(reading.value, dict) and EACH_BOOK in reading.value):
        return reading
    priced = [kind for kind in USUAL_BOOKS if any(other.key == f"books.{kind}" for other in others)]
    priced += [name for other in others if other.key == SPECIAL for name in other.value]
    firmness = reading.firmness if len(priced) > 1 else Firmness.UNSURE
    return reading._replace(value=dict.fromkeys(priced or USUAL_BOOKS[:2], reading.value[EACH_BOOK]), firmness=firmness)


def _joined(found: list[Found]) -> list[Found]:
    """A hand here and a foot there; a line for each kind of book; each way to sit."""
    joined: list[Found] = []
    for each in found:
        kind, value = OPTIONS[each.reading.key].kind, each.reading.value
        rivals = (other for other in reversed(joined) if other.reading.whens == each.reading.whens)
        other = next((other for other in rivals if isinstance(other.reading.value, type(value))), None)
        if other and (isinstance(kind, Seatings) or _adds_to(other, each)):
            whole: Any = list(dict.fromkeys(other.reading.value + value))
        elif other and isinstance(value, dict) and _fit_together(other, each):
            whole = other.reading.value | value
        else:
            joined.append(each)
            continue
        other.places = list(dict.fromkeys(other.places + each.places * (whole != other.reading.value)))
        other.reading = other.reading._replace(value=whole, firmness=max(other.reading.firmness, each.reading.firmness))
    for each in joined:
        if isinstance(OPTIONS[each.reading.key].kind, Packets) and isinstance(sizes := each.reading.value, dict):
            whole = [sizes[name] for name in _PACKETS if name in sizes] if {"hand", "foot"} <= set(sizes) else []
            each.reading = each.reading._replace(value=whole)
    return [each for each in joined if each.reading.is_valid()]


def _adds_to(one: Found, other: Found) -> bool:
    return one.places == other.places and one.reading.verb == other.reading.verb != "set"


def _fit_together(one: Found, other: Found) -> bool:
    kind, first, second = OPTIONS[one.reading.key].kind, one.reading.value, other.reading.value
    if isinstance(kind, Packets):
        return all(first.get(name, size) == size for name, size in second.items())
    is_near = other.places[0] - one.places[-1] <= _NEAR and not any(key.startswith("by_") for key in first | second)
    return isinstance(kind, Quota) and is_near and first.keys().isdisjoint(second)


def _scheduled(found: list[Found], players: set[int]) -> Iterator[Found]:
    """Each run of entries along one axis becomes one schedule."""
    runs: list[list[Found]] = []
    for each in found:
        if not each.reading.whens:
            yield each
            continue
        run = next((run for run in reversed(runs) if _axis(run[0].reading) == _axis(each.reading)), None)
        if run is None or any(set(each.reading.whens) & set(other.reading.whens) for other in run):
            runs.append(run := [])
        run.append(each)
    for run in runs:
        first, axis = run[0].reading, _axis(run[0].reading)
        entries = {when: each.reading.value for each in run for when in each.reading.whens}
        firmness = max(each.reading.firmness for each in run)
        value = {axis: _entries(axis, entries)}
        is_only = all(each.reading.whens == first.whens for each in found)
        if axis == "by_players" and is_only and players <= {when.players for when in entries}:
            value, firmness = first.value, min(firmness, Firmness.LIKELY)
        elif axis == "by_round" and len(run) > 2 and all(each == first.value for each in entries.values()):
            yield Found(first._replace(whens=()), [place for each in run for place in each.places])
            continue
        elif axis != "by_players" and (len(run) == 1 or _has_holes(entries)):  # the rest was not understood
            firmness = Firmness.UNSURE
        reading = Reading(first.key, value, first.verb, tuple(entries), firmness)
        if reading.is_valid():
            yield Found(reading, list(dict.fromkeys(place for each in run for place in each.places)))


def _has_holes(entries: dict[When, Any]) -> bool:
    rounds = sorted(when.first_round for when in entries if when.first_round)
    bands = (when for when in entries if when.is_band)
    gaps = (high.low_score - low.high_score for low, high in pairwise(bands) if high.low_score and low.high_score)
    return rounds != list(range(1, len(rounds) + 1)) or any(gap > _WIDEST_SLIP for gap in gaps)


def _axis(reading: Reading) -> str:
    when = reading.whens[0]
    return "by_round" if when.first_round else "by_players" if when.players else "by_score"


def _entries(axis: str, entries: dict[When, Any]) -> Any:
    if axis == "by_players":
        return {str(when.players): value for when, value in entries.items()}
    if axis == "by_round":
        rounds = {f"{when.first_round}{'' if when.last_round else '+'}": value for when, value in entries.items()}
        return list(rounds.values()) if list(rounds) == [str(n + 1) for n in range(len(rounds))] else rounds
    bands = [[when.low_score, when.high_score, value] for when, value in entries.items()]
    for lower, upper in pairwise(bands):  # a band with one end runs to its neighbour
        if upper[0] is None and lower[1] is not None and (upper[1] or 0) > lower[1]:
            upper[0] = lower[1] + 1
        if lower[1] is None and upper[0] is not None and (lower[0] is None or lower[0] < upper[0]):
            lower[1] = upper[0] - 1
    return [band(*each) for each in bands]


def _weighed(found: list[Found]) -> list[Found]:
    """Of one option. What is less than sure gives way to what is firmer."""
    kept: list[Found] = []
    for each in sorted(found, key=lambda each: (-each.reading.firmness, _is_exception(each))):
        reading = each.reading
        stated = [other for other in kept[:_MOST_WEIGHED] if other.reading.firmness and _overlap(each, other)]
        against = [other for other in stated if disagree(each.claims, other.claims)]
        if not against:
            each.restates = bool(stated) and (bool(reading.whens) or not reading.firmness)
            each.restates = each.restates and all(_is_within(each, other) for other in stated)
        elif not reading.firmness or (_is_exception(each) and not all(_varies(other.reading) for other in against)):
            continue  # another way to play, or "five decks, but six for six players": neither is a contradiction
        elif reading.firmness < max(other.reading.firmness for other in against):
            each.reading = reading._replace(firmness=Firmness.UNSURE)
        elif reading.firmness < Firmness.SURE:
            for doubtful in (each, *against):
                doubtful.reading = doubtful.reading._replace(firmness=Firmness.UNSURE)
        elif _goes_by(reading) and _goes_by(against[0].reading) not in ("", _goes_by(reading)):
            each.reading = reading._replace(firmness=Firmness.UNSURE)  # another way to play
        kept.append(each)
    return kept


def _is_exception(found: Found) -> bool:
    return bool(found.reading.whens) and _goes_by(found.reading) == "by_players"


def _goes_by(reading: Reading) -> str:
    keys = reading.value if isinstance(reading.value, dict) else ()
    return next((key for key in keys if key.startswith("by_")), "")


def _varies(reading: Reading) -> bool:
    return bool(_goes_by(reading)) or isinstance(reading.value, str)


def _overlap(one: Found, other: Found) -> bool:
    return any(_meet(mine, theirs) for mine in one.claims for theirs in other.claims)


def _is_within(one: Found, other: Found) -> bool:
    return all(any(_meet(mine, theirs) for theirs in other.claims) for mine in one.claims)


def _meet(one: Claim, other: Claim) -> bool:
    return (one.option, one.part) == (other.option, other.part) and one.when.overlaps(other.when)


def disagree(some: tuple[Claim, ...], others: tuple[Claim, ...]) -> bool:
    """Whether some claim meets others, and none of those bears it out."""
    for one in some:
        met = [other for other in others if _meet(one, other)]
        alike = [other for other in met if other.when == one.when and one.when != ALWAYS] or met
        if one.when.step and not any(other.when == one.when for other in met):
            continue  # its value rises, and so is not the one that it holds
        if not all(_same(one, other) for other in alike):
            return True
    return False


def _same(one: Claim, other: Claim) -> bool:
    players = one.when.players or other.when.players or Occasion().players
    if one.of_member or one.option == SPECIAL:
        return bool(one.value == other.value)
    return bool(one.slot.in_play(one.value, players) == other.slot.in_play(other.value, players))


def _completed(found: list[Found]) -> list[Found]:
    """A list of rounds gives the length of a game, if nothing else does."""
    stated = [each for each in found if each.reading.firmness and not each.restates]
    keys = {each.reading.key for each in stated}
    lists = [each for each in stated if _goes_by(each.reading) == "by_round"]
    lengths = {len(each.reading.value["by_round"]) for each in lists}
    is_whole = all(isinstance(each.reading.value["by_round"], list) and len(each.reading.value) == 1 for each in lists)
    if len(lengths) == 1 and is_whole and min(lengths) > 2 and keys.isdisjoint({_ROUNDS.key, _ROUNDS.instead_of}):
        found.append(Found(Reading(_ROUNDS.key, min(lengths), firmness=Firmness.LIKELY), lists[0].places))
    firm = {each.reading.key for each in stated if each.reading.firmness == Firmness.SURE}
    return [each for each in found if each.reading.firmness == Firmness.SURE or _rival(each.reading) not in firm]


def _rival(reading: Reading) -> str:
    return OPTIONS[reading.key].instead_of if reading.key in OPTIONS else ""


def with_books_known(found: list[Found]) -> list[Found]:
    """A sheet cannot ask for a kind of book that it does not describe."""
    special = (each.reading for each in found if each.reading.key == SPECIAL and each.reading.firmness)
    books = {*USUAL_BOOKS, *(name for reading in special for name in reading.value)}
    return [each for each in found if _books_named(each.reading) <= books]


def _books_named(reading: Reading) -> set[str]:
    return {kind for claim in reading.claims() if isinstance(OPTIONS[claim.option].kind, Quota) for kind in claim.value}
