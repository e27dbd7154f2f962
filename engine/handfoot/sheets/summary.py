"""An option's values over a whole game, for people to read."""

from typing import Any, NamedTuple

from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.sheets.model import Occasion
from handfoot.sheets.ruleset import RuleSet, Setting
from handfoot.sheets.writer import part_key


class Row(NamedTuple):
    """One value of an option, and where it holds."""

    parts: tuple[str, ...]  # cards, or a special book's name
    when: str  # "round 2", "4 players", "a score of 1,500 to 2,995"; empty for always
    setting: Setting


def rows(ruleset: RuleSet, option: str) -> list[Row]:
    """Cards share a row when they have one value on the same authority."""
    found = [
        Row((part,) if part else (), when, setting)
        for part in ruleset.parts(option)
        for when, setting in _by_occasion(ruleset, option, part)
        if setting.value is not None
    ]
    if option != VALUES:
        return found
    merged: dict[tuple[str, int, str], Row] = {}
    for row in found:
        key = (row.when, row.setting.value, row.setting.origin)
        merged[key] = _joined(merged[key], row) if key in merged else row
    return list(merged.values())


def applies(ruleset: RuleSet, option: str) -> bool:
    """False where another option switches this one off in every round and seating."""
    rounds = range(1, max(map(ruleset.last_round, OPTIONS)) + 1)
    return any(OPTIONS[option].only_if(ruleset.rules(n, seating)) for seating in ruleset.seatings for n in rounds)


def as_written(ruleset: RuleSet, option: str) -> Any:
    """The resolved value as one line of a sheet would state it, with a schedule where it varies.

    One that varies in two ways at once is given at the default seating.
    """
    if option not in (VALUES, SPECIAL):
        return _schedule(ruleset, option, None)
    return {part_key(str(part)): _schedule(ruleset, option, part) for part in ruleset.parts(option)}


def _schedule(ruleset: RuleSet, option: str, part: str | None) -> Any:
    values = {occasion: ruleset.setting(option, part, occasion).value for occasion in ruleset.occasions(option, part)}
    first, axes = next(iter(values)), varying(values)
    axis = next((axis for axis in ("score", "round", "players") if axis in axes), None)
    if axis is None:
        return values[first]
    along = {
        getattr(at, axis): value
        for at, value in values.items()
        if at._replace(**{axis: 0}) == first._replace(**{axis: 0})
    }
    if axis == "round":
        return {"by_round": list(along.values())}
    if axis == "players":
        return {"by_players": {str(players): value for players, value in along.items()}}
    bands = (_band(ruleset, list(along), score) for score in along)
    return {"by_score": [band | {"value": value} for band, value in zip(bands, along.values(), strict=True)]}


def _by_occasion(ruleset: RuleSet, option: str, part: str | None) -> list[tuple[str, Setting]]:
    settings = {occasion: ruleset.setting(option, part, occasion) for occasion in ruleset.occasions(option, part)}
    axes = varying({occasion: (setting.value, setting.origin) for occasion, setting in settings.items()})
    scores = sorted({occasion.score for occasion in settings})
    return list({when_words(ruleset, at, axes, scores): setting for at, setting in settings.items()}.items())


def when_words(ruleset: RuleSet, occasion: Occasion, axes: set[str], scores: list[int]) -> str:
    """`round 2, 4 players`. `scores` are those of `RuleSet.occasions`, each the start of a band."""
    words = [f"round {occasion.round}"] * ("round" in axes) + [f"{occasion.players} players"] * ("players" in axes)
    if "score" in axes:
        band = _band(ruleset, scores, occasion.score)
        shape = {("from", "to"): "of {:,} to {:,}", ("from",): "of {:,} or more", ("to",): "of {:,} or less"}
        words.append("a score " + shape[tuple(band)].format(*band.values()).replace("-", "−"))
    return ", ".join(words)


def _band(ruleset: RuleSet, scores: list[int], score: int) -> dict[str, int]:
    above = [start for start in scores if start > score]
    return ({"from": score} if score > scores[0] else {}) | ({"to": above[0] - ruleset.score_step} if above else {})


def varying(values: dict[Occasion, Any]) -> set[str]:
    """The fields of an occasion on which these values depend."""
    axes = set()
    for axis in Occasion._fields:
        seen: dict[Occasion, Any] = {}
        if any(seen.setdefault(at._replace(**{axis: 0}), value) != value for at, value in values.items()):
            axes.add(axis)
    return axes


def _joined(first: Row, second: Row) -> Row:
    statements = tuple(dict.fromkeys(first.setting.statements + second.setting.statements))
    inherited = first.setting.inherited and second.setting.inherited
    return Row(first.parts + second.parts, first.when, Setting(first.setting.value, statements, inherited))
