"""Other values that an option could take, and rules or sheets with those values in place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from handfoot import RuleSet
from handfoot.conditions import Condition
from handfoot.options import BOOK_CAP, MELD_CAP, NO_LIMIT, OPTIONS, SPECIAL, VALUES, Rules, with_options
from handfoot.options.kinds import (
    MOST_DECKS,
    Choice,
    Decks,
    Flag,
    Members,
    Number,
    Packets,
    Quota,
    Special,
    SpecialBook,
)
from handfoot.sheets.claims import read_claims
from handfoot.sheets.model import Claim, Statement
from handfoot.sheets.summary import as_written
from handfoot.sheets.writer import part_key, toml_line

Slot = tuple[str, str | None]  # an option, with a card under `values` or a name under `books.special`
Changes = Mapping[Slot, Any]  # values as a sheet would write them

RIVALS = {"game.rounds": "game.target", "game.target": "game.rounds"}
_ROUND_FIGURES = (0, 5, 10, 15, 20, 30, 40, 50, 60, 75, 90, 100, 120, 150, 200, 250, 300, 400, 500, 750, 1000, 10_000)


def alternatives(option: str, value: Any) -> list[Any]:
    """Values other than this one, the nearest first."""
    found: list[Any] = []
    match kind := OPTIONS[option].kind:
        case Flag():
            found = [not value]
        case Choice():
            words = list(kind.choices)
            found = sorted(words, key=lambda word: abs(words.index(word) - words.index(value)))
        case Members():
            found = [kind.tidy(list({*value} ^ {word})) for word in kind.choices] + [[], list(kind.choices)]
        case Number():
            here = value if isinstance(value, int) else NO_LIMIT
            near = _ROUND_FIGURES if kind.unit == "point" else (*range(16), 20, 30, 50, here - 1, here + 1)
            found = sorted((n for n in near if kind.low <= n <= kind.high), key=lambda n: (abs(n - here), n))
            found += kind.choices
        case Decks() if isinstance(value, int):
            found = sorted(range(1, MOST_DECKS + 1), key=lambda n: (abs(n - value), -n))
        case Decks():
            found = [*(f"players + {n}" for n in range(kind.in_play(value, 0) + 1, 10)), "players"]
            found += range(1, MOST_DECKS + 1)
        case Packets():
            steps = (sign * step for step in (*range(1, 11), 15, 20, 30, 50) for sign in (1, -1))
            found = [[max(1, min(100, size + step)) for size in value] for step in steps] + [[11, 11]]
        case Quota():
            most = max(value.values(), default=0)
            found = [value | {book: n - less} for less in range(1, most + 1) for book, n in value.items() if n >= less]
            found += [{book: min(n, cap) for book, n in value.items()} for cap in range(most - 1, -1, -1)]
            found = [kind.read(quota) for quota in found] + [value | {"clean": min(100, most + 1)}]
        case Special() if value:
            found = [value | {"clean_only": not value["clean_only"]}]
            found += [value | {"counts_as": word} for word in kind.fields["counts_as"].choices]
    return [other for other in {repr(other): other for other in found}.values() if other != value]


def extremes(option: str, value: Any) -> list[Any]:
    """Few enough alternatives to try in combination: for a count, only the neighbours and the ends."""
    others = alternatives(option, value)
    if not isinstance(kind := OPTIONS[option].kind, Number | Decks | Packets):
        return others[-12:] if isinstance(kind, Quota) else others
    by_size = sorted(others, key=lambda other: kind.in_play(other, 4))
    return list({repr(other): other for other in (*others[:2], by_size[0], by_size[-1])}.values())


def changed(rules: Rules, changes: Changes, follows: bool = False, without: Iterable[Condition] = ()) -> Rules:
    """`follows`: the cap on a book's wild cards is unstated, and so moves with the cap on a meld's."""
    in_play = {option: OPTIONS[option].value_in(rules) for option, _ in changes}
    for (option, part), value in changes.items():
        if option == VALUES:
            in_play[option] = {**in_play[option], part: value}
        elif option == SPECIAL:
            in_play[option] = tuple(SpecialBook(b.name, **value) if b.name == part else b for b in in_play[option])
        else:
            in_play[option] = OPTIONS[option].kind.in_play(value, rules.seating.players)
    if follows and (BOOK_CAP, None) not in changes:
        in_play[BOOK_CAP] = in_play.get(MELD_CAP, rules.melds.max_wilds)
    conditions = tuple(condition for condition in rules.conditions if condition not in without)
    return with_options(replace(rules, conditions=conditions), in_play)


def slot_of(claim: Claim) -> Slot:
    return claim.option, claim.part if claim.option in (VALUES, SPECIAL) else None


def slots_replaced(repair: Mapping[str, Any]) -> set[Slot]:
    slots = {slot_of(claim) for option, value in repair.items() for claim in claims_of(option, value)}
    return slots | {(RIVALS[option], None) for option in repair if option in RIVALS}


def amended(ruleset: RuleSet, repair: Mapping[str, Any]) -> RuleSet:
    """The sheet with these values in place of whatever it said about them."""
    sheet, replaced = ruleset.sheet, slots_replaced(repair)
    statements = [
        replace(s, claims=kept) if (kept := tuple(c for c in s.claims if slot_of(c) not in replaced)) != s.claims else s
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
        runs = [list(run) for _, run in groupby(value["by_score"], lambda band: band["value"])]
        ends = [{"from": run[0].get("from"), "to": run[-1].get("to"), "value": run[0]["value"]} for run in runs]
        return {"by_score": [{key: end for key, end in band.items() if end is not None} for band in ends]}
    if isinstance(value, dict) and "by_players" in value:
        return {"by_players": dict(sorted(value["by_players"].items(), key=lambda entry: int(entry[0])))}
    if isinstance(value, dict) and "by_round" in value and not ruleset.planned_rounds:
        *rounds, last = value["by_round"]  # a game to a score has no last round
        return {"by_round": {**{str(n): each for n, each in enumerate(rounds, 1)}, f"{len(rounds) + 1}+": last}}
    return value


def as_repair(changes: Changes) -> dict[str, Any]:
    repair: dict[str, Any] = {}
    for (option, part), value in changes.items():
        repair[option] = {**repair.get(option, {}), part_key(part): value} if part else value
    return repair


def claims_of(option: str, value: Any) -> tuple[Claim, ...]:
    if option in (VALUES, SPECIAL):
        return tuple(claim for part, each in value.items() for claim in read_claims("set", f"{option}.{part}", each))
    return tuple(read_claims("set", option, value))
