"""An option's values over a whole game, for people to read."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from handfoot.numbered import numbered_rules
from handfoot.occasions import AXES, along, varying
from handfoot.options import OPTIONS, VALUES, Option
from handfoot.sheets.ruleset import RuleSet, Setting
from handfoot.sheets.writer import part_key


class Row(NamedTuple):
    """One value of an option, and where it holds."""

    parts: tuple[str, ...]  # cards, or a special book's name
    when: str  # "round 2", "4 players", "a score of 1,500 to 2,995"; empty for always
    setting: Setting

    def labelled(self, words: str) -> str:
        """`8 9, round 2: 10 points`, from its value in words."""
        where = ", ".join(filter(None, (" ".join(self.parts), self.when)))
        return f"{where}: {words}" if where else words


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


def applies(ruleset: RuleSet, option: str, part: str | None = None) -> bool:
    """False where another option switches this one off in every round and seating."""
    return any(OPTIONS[option].applies(ruleset.rules_at(at), part) for at in ruleset.game_occasions)


def by_chapter(keys: Iterable[str]) -> dict[str, list[Option]]:
    """These options in the order of the book, under their chapters' titles."""
    options = [OPTIONS[key] for key in keys]
    chapters: dict[str, list[Option]] = {}
    for rule in numbered_rules().values():
        chapters.setdefault(rule.chapter, []).extend(option for option in options if option.rule == rule.id)
    return {title: found for title, found in chapters.items() if found}


def as_written(ruleset: RuleSet, option: str) -> Any:
    """The resolved value as one line of a sheet would state it, with a schedule where it varies.

    One that varies in two ways at once is given at the default seating.
    """
    if not OPTIONS[option].kind.in_parts:
        return _schedule(ruleset, option, None)
    return {part_key(str(part)): _schedule(ruleset, option, part) for part in ruleset.parts(option)}


def _schedule(ruleset: RuleSet, option: str, part: str | None) -> Any:
    values = {occasion: ruleset.setting(option, part, occasion).value for occasion in ruleset.occasions(option, part)}
    first, axes = next(iter(values)), varying(values)
    axis = next((axis for axis in ("score", "round", "players") if axis in axes), None)
    if axis is None:
        return values[first]
    others = [other for other in AXES if other != axis]
    entries = {getattr(at, axis): value for at, value in values.items() if along(at, others) == along(first, others)}
    if axis == "round":
        listing, step = list(entries.values()), ruleset.step(option, part)
        while step and listing[1:] and listing[-2] == listing[-1] - step:
            listing.pop()
        return {"by_round": listing} | ({"then_add": step} if step else {})
    if axis == "players":
        return {"by_players": {str(players): value for players, value in entries.items()}}
    bounds = ruleset.wording(values).bounds
    return {"by_score": [band(*bounds(at, at), value) for at, value in enumerate(entries.values())]}


def band(low: int | None, high: int | None, value: Any) -> dict[str, Any]:
    """One entry of a `by_score` schedule."""
    return {key: each for key, each in {"from": low, "to": high, "value": value}.items() if each is not None}


def _by_occasion(ruleset: RuleSet, option: str, part: str | None) -> list[tuple[str, Setting]]:
    settings = {occasion: ruleset.setting(option, part, occasion) for occasion in ruleset.occasions(option, part)}
    labels = ruleset.wording(settings).labels({at: (each.value, each.origin) for at, each in settings.items()})
    return list({labels[at]: setting for at, setting in settings.items()}.items())


def _joined(first: Row, second: Row) -> Row:
    statements = tuple(dict.fromkeys(first.setting.statements + second.setting.statements))
    inherited = first.setting.inherited and second.setting.inherited
    return Row(first.parts + second.parts, first.when, Setting(first.setting.value, statements, inherited))
