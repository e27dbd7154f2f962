"""Sheets with a repair made, or with fewer statements; and values as a repair writes them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from handfoot import RuleSet
from handfoot.options import OPTIONS, Slot
from handfoot.options.change import Change
from handfoot.sheets.claims import claims_of
from handfoot.sheets.model import Statement
from handfoot.sheets.summary import as_written, band
from handfoot.sheets.writer import part_key, toml_line


def slots_replaced(repair: Mapping[str, Any]) -> set[Slot]:
    slots = {claim.slot for option, value in repair.items() for claim in claims_of(option, value)}
    return slots | {Slot(rival) for option in repair if (rival := OPTIONS[option].instead_of)}


def amended(ruleset: RuleSet, repair: Mapping[str, Any]) -> RuleSet:
    """The sheet with these values in place of whatever it said about them."""
    sheet, replaced = ruleset.sheet, slots_replaced(repair)
    statements = [
        replace(s, claims=kept) if (kept := tuple(c for c in s.claims if c.slot not in replaced)) != s.claims else s
        for s in sheet.statements
    ]
    statements += [
        Statement(f"repair of {option}", toml_line(option, value), sheet.file, 0, claims=claims_of(option, value))
        for option, value in repair.items()
    ]
    return RuleSet(replace(sheet, statements=tuple(statements)), ruleset.base, ruleset.as_printed)


def narrowed(ruleset: RuleSet, statements: Iterable[Statement]) -> RuleSet:
    """The sheet and its bases with only these statements, in this order."""
    statements = list(statements)
    own = set(ruleset.sheet.statements)
    base = ruleset.base and narrowed(ruleset.base, statements)
    return RuleSet(replace(ruleset.sheet, statements=tuple(s for s in statements if s in own)), base)


def written(ruleset: RuleSet, slot: Slot) -> Any:
    """A slot's value as it is played, with a schedule where it varies."""
    option, part = slot
    value = as_written(ruleset, option)
    value = value[part_key(part)] if part else value
    if isinstance(value, dict) and "by_score" in value:
        runs = [list(run) for _, run in groupby(value["by_score"], lambda each: each["value"])]
        return {"by_score": [band(run[0].get("from"), run[-1].get("to"), run[0]["value"]) for run in runs]}
    if isinstance(value, dict) and "by_players" in value:
        return {"by_players": dict(sorted(value["by_players"].items(), key=lambda entry: int(entry[0])))}
    if isinstance(value, dict) and "by_round" in value and not ruleset.planned_rounds:
        *rounds, last = value["by_round"]  # a game to a score has no last round
        return {"by_round": {**{str(n): each for n, each in enumerate(rounds, 1)}, f"{len(rounds) + 1}+": last}}
    return value


def as_repair(change: Change) -> dict[str, Any]:
    repair: dict[str, Any] = {}
    for (option, part), value in change.items():
        repair[option] = {**repair.get(option, {}), part_key(part): value} if part else value
    return repair
