"""Reads a key and its value, schedules included, as claims."""

import re
from collections.abc import Iterator
from typing import Any

from handfoot.cards import BLACK_THREE, CARDS, NATURALS, RED_THREE, THREE, Cards, card_name, parse_cards
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.kinds import MOST_POINTS, USUAL_BOOKS, Decks, Members, Number, Seatings, Unfit
from handfoot.occasions import ALWAYS, When
from handfoot.options import CONDITIONS, GROUPS, OPTIONS, VALUES, Option
from handfoot.seating import MOST_PLAYERS
from handfoot.sheets.model import Claim
from handfoot.spelling import described, plain_name
from handfoot.words import listed

SCHEDULES = ("by_round", "by_players", "by_score")
LONGEST_SCHEDULE = 50

_LADDER = NATURALS[::-1]
_SPOKEN = {plain_name(card_name(card)): card for card in CARDS}  # ace, 8, joker, black_3
_ROUND = Number(1, LONGEST_SCHEDULE, "round")
_PLAYERS = Number(2, MOST_PLAYERS, "player")
_SCORE = Number(-10 * MOST_POINTS, 10 * MOST_POINTS, "point")


def keys_stated(table: dict[str, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Nested tables as one entry for each option, card value or special book."""
    for name, value in table.items():
        keys = (*above, *name.split("."))
        key = ".".join(keys)
        if isinstance(value, dict) and (key in GROUPS or (_in_parts(key) and not _is_schedule(value))):
            yield from keys_stated(value, keys)
        else:
            yield keys, value


def read_claims(verb: str, key: str, raw: Any) -> list[Claim]:
    """What `set`, `add` or `remove` of one key claims."""
    holder, _, part = key.rpartition(".")
    option = OPTIONS.get(holder if _in_parts(holder) else key)
    if option is None:
        raise BadInput(_unknown(key))
    try:
        if verb != "set" and not isinstance(option.kind, Members | Seatings):
            raise Unfit(f'is not a list, so use "set" instead of "{verb}".')
        merges = _is_schedule(raw) and isinstance(raw.get("by_round"), dict)
        return [
            Claim(option.key, *stated, when, merges)
            for when, value in _scheduled(option, raw)
            for stated in _parts(verb, option, part if holder == option.key else None, value)
        ]
    except BadInput as error:
        hint = ""
        if isinstance(raw, list) and isinstance(option.kind, Number) and option.takes_schedule:
            hint = " For a value in each round, write { by_round = [50, 90] }."
        elif isinstance(option.kind, Members) and raw in ("none", "nothing", "never", ""):
            raise BadInput(f"{key} must be a list. For none at all, write [].") from None
        name = quoted(key).strip('"')
        message = f"{name} {error.fault}" if isinstance(error, Unfit) else f"{name}: {error}"
        raise BadInput(message + hint) from None


def claims_of(option: str, value: Any) -> tuple[Claim, ...]:
    """What a sheet claims by giving an option this value, in its plain spelling."""
    if not _in_parts(option):
        return tuple(read_claims("set", option, value))
    return tuple(claim for part in value for claim in read_claims("set", f"{option}.{plain_name(part)}", value[part]))


def _in_parts(key: str) -> bool:
    return key in OPTIONS and OPTIONS[key].kind.in_parts


def _unknown(key: str) -> str:
    if key in GROUPS:
        return f"{quoted(key)} is a group of options, so it takes no value itself. Write [{key}] above them."
    if key in CONDITIONS:
        return f'{key} is a condition, so it takes no "set." before it.'
    name = key.rpartition(".")[2]
    elsewhere = [known for known in OPTIONS if known.endswith(f".{name}")]
    hint = did_you_mean(key, elsewhere) if len(elsewhere) == 1 and "." in key else ""
    hint = hint or did_you_mean(key, [*OPTIONS, *GROUPS, "rule", "ruling", "extends", "name", "format", *CONDITIONS])
    if elsewhere and (not hint or (name == key and f"{key}s" not in GROUPS)):
        hint = f" Did you mean {listed(map(quoted, elsewhere), 'or')}?"
    return f"There is no option {quoted(key)}.{hint}"


def _parts(verb: str, option: Option, part: str | None, raw: Any) -> Iterator[tuple[str | None, Any]]:
    if option.kind.in_parts and part is None:
        if not isinstance(raw, dict):
            raise Unfit(f"must be a table, not {described(raw)}.")
        for name, value in raw.items():
            yield from _parts(verb, option, name, value)
    elif option.key == VALUES and part is not None:
        yield from ((card, option.kind.read(raw)) for card in _cards_named(part))
    elif part is not None and (part in (*USUAL_BOOKS, "none") or not re.fullmatch(r"\w{1,40}", part)):
        raise BadInput("A special book needs a short name of its own, such as sevens.")
    elif verb == "set":
        yield part, option.kind.read(raw)
    else:
        yield from ((member, verb == "add") for member in option.kind.read(raw))


def _cards_named(key: str) -> Cards:
    """`4-7`, `joker` or `3B`, as the reader spells them: `4_7`, `joker`, `3b`."""
    if key in ("black_three", THREE):
        return (BLACK_THREE,)
    if key.startswith("by"):
        raise BadInput(f"A schedule stands alone in its table.{did_you_mean(key, SCHEDULES)}")
    ends = parse_cards(_SPOKEN.get(key.removesuffix("s")) or key.replace("_to_", " ").replace("_", " "))
    if RED_THREE in ends:
        raise BadInput("A red 3 has no card value: use red_threes.laid and red_threes.caught.")
    if len(ends) == 1:
        return ends
    if len(ends) != 2 or not set(ends) <= set(_LADDER):
        raise BadInput('A range runs between two natural cards, as in "4-7" or "8-K".')
    if ends[0] == "A" and _LADDER.index(ends[1]) < _LADDER.index("8"):  # "A-7" may count the ace as low
        raise BadInput('Aces are high here. Give the ace a line of its own, and write a range from low to high: "4-7".')
    low, high = sorted(map(_LADDER.index, ends))
    return _LADDER[low : high + 1]


def _is_schedule(raw: Any) -> bool:
    return isinstance(raw, dict) and any(key.startswith("by_") for key in raw)


def _scheduled(option: Option, raw: Any) -> list[tuple[When, Any]]:
    if not _is_schedule(raw):
        return [(ALWAYS, raw)]
    if not option.takes_schedule:
        raise Unfit("holds for the whole game, so it cannot have a schedule.")
    if "then_add" in raw:
        return _rising(option, raw)
    (kind, entries), *others = raw.items()
    if others:
        raise BadInput("A schedule stands alone: give one of by_round, by_players or by_score.")
    if kind not in SCHEDULES:
        raise BadInput(f"There is no schedule {quoted(kind)}.{did_you_mean(kind, SCHEDULES)}")
    if not isinstance(entries, list | dict) or not 1 <= len(entries) <= LONGEST_SCHEDULE:
        raise BadInput(f"{kind} must list from 1 to {LONGEST_SCHEDULE} values.")
    if kind == "by_score":
        if not option.by_score:
            raise BadInput(f"Only {listed(key for key in OPTIONS if OPTIONS[key].by_score)} can go by score.")
        return [_band(band) for band in entries]
    if kind == "by_round":
        rounds = entries.items() if isinstance(entries, dict) else enumerate(entries, 1)
        return [(_rounds(str(key)), value) for key, value in rounds]
    if not isinstance(entries, dict):
        raise BadInput("by_players must be a table, such as { 2 = 3, 4 = 5 }.")
    return [(When(players=_key(_PLAYERS, key)), value) for key, value in entries.items()]


def _rising(option: Option, raw: dict[str, Any]) -> list[tuple[When, Any]]:
    if set(raw) != {"by_round", "then_add"} or not isinstance(option.kind, Number | Decks):
        raise BadInput("then_add goes with a by_round of numbers, as in { by_round = [60], then_add = 30 }.")
    try:
        step = _SCORE.read(raw["then_add"])
    except Unfit as error:
        raise BadInput(f"then_add {error.fault}") from None
    listed_rounds = _scheduled(option, {"by_round": raw["by_round"]})
    *earlier, (last, value) = sorted(listed_rounds, key=lambda entry: entry[0].first_round or 1)
    if isinstance(value, dict) or not isinstance(option.kind.read(value), int):
        raise BadInput(f"then_add cannot add to {described(value)}.")
    return [*earlier, (When(last.first_round, step=step), value)]


def _key(kind: Number, key: str) -> int:
    try:
        return int(kind.read(key))
    except BadInput:
        raise BadInput(f"{quoted(key)} in its schedule must be {kind.expected}.") from None


def _rounds(key: str) -> When:
    number = _key(_ROUND, key.removesuffix("+"))
    return When(number, None if key.endswith("+") else number)


def _band(band: Any) -> tuple[When, Any]:
    if not isinstance(band, dict) or "value" not in band or not set(band) <= {"from", "to", "value"}:
        raise BadInput("Each band of by_score must look like { from = 0, to = 1495, value = 50 }.")
    low, high = (_SCORE.read(band[end]) if end in band else None for end in ("from", "to"))
    if low is not None and high is not None and low > high:
        raise BadInput(f"The band from {low:,} to {high:,} runs backwards.")
    return When(low_score=low, high_score=high), band["value"]
