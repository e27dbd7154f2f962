"""Where two sheets give different values: by option, card, round, number of players and score."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from handfoot import RuleSet
from handfoot.conditions import Condition
from handfoot.options import BOOK_CAP, EVERY_MELD, OPTIONS, SPECIAL, VALUES
from handfoot.sheets.model import Claim, Occasion, Sheet, Statement
from handfoot.sheets.summary import varying, when_words

# Options whose default follows another. Borrowing that other one must leave these as they were.
_FOLLOWERS = (BOOK_CAP, "melds.wild_melds")
_LENGTH = ("game.rounds", "game.target")

Pair = tuple[RuleSet, RuleSet]


class Where(NamedTuple):
    """The `--round`, `--seating` and `--score` of a question. With no seating, each sheet has its first."""

    round: int = 1
    seating: str | None = None
    score: int = 0

    def occasion(self, ruleset: RuleSet) -> Occasion:
        return Occasion(self.round, ruleset.seating(self.seating).players, self.score)


@dataclass(frozen=True)
class Change:
    option: str  # a key, or `every_meld`
    parts: tuple[str, ...]  # cards, or a special book's name
    when: str  # empty for always
    values: tuple[Any, Any]  # as each sheet would write it; None where it has none
    places: tuple[Where, ...]  # where to look for a witness
    condition: Condition | None = None


def changes(pair: Pair) -> Iterator[Change]:
    for option in OPTIONS:
        if option == BOOK_CAP and _books_follow_melds(pair):
            continue
        merged: dict[str, Change] = {}
        for part in dict.fromkeys(part for sheet in pair for part in sheet.parts(option)):
            for change in _changes_of(pair, option, part):
                key = repr((change.when, change.values, option == VALUES or part))
                merged[key] = replace(change, parts=merged[key].parts + change.parts) if key in merged else change
        yield from merged.values()
    yield from _conditions(pair)


def borrowing(pair: Pair, side: int, change: Change, where: Where) -> RuleSet:
    """One of the sheets, with this one thing as the other has it. A condition is lent, but not taken away."""
    own, other = pair[side], pair[1 - side]
    claims = []
    if change.option != EVERY_MELD:
        kept = [key for key in _FOLLOWERS if key != BOOK_CAP or not _books_follow_melds(pair)]
        lenders = dict.fromkeys(kept, own) | dict.fromkeys(_together(change.option), other)
        for option, lender in lenders.items():
            for part in change.parts if option == change.option and change.parts else (None,):
                value = lender.setting(option, part, where.occasion(lender)).value
                if value is not None or option == SPECIAL:
                    claims.append(Claim(option, part, value))
    statement = Statement("borrowed", "", own.sheet.file, 1, claims=tuple(claims), condition=change.condition)
    return RuleSet(Sheet(own.name, own.sheet.file, (statement,)), own)


def _together(option: str) -> tuple[str, ...]:
    return _LENGTH if option in _LENGTH else (option,)


def _books_follow_melds(pair: Pair) -> bool:
    return not any(sheet.stated(BOOK_CAP, None, at) for sheet in pair for at in sheet.occasions(BOOK_CAP))


def _seatings(pair: Pair) -> list[str | None]:
    return [str(seating) for seating in pair[0].seatings if seating in pair[1].seatings] or [None]


def _changes_of(pair: Pair, option: str, part: str | None) -> Iterator[Change]:
    occasions = [at for sheet in pair for at in sheet.occasions(option, part)]
    rounds, scores = sorted({at.round for at in occasions}), _scores(pair, option)
    kind, seatings = OPTIONS[option].kind, _seatings(pair)
    found: dict[Where, tuple[Any, Any] | None] = {}
    for where in map(Where._make, product(rounds, seatings, scores)):
        ats = [where.occasion(sheet) for sheet in pair]
        first, second = (sheet.setting(option, part, at).value for sheet, at in zip(pair, ats, strict=True))
        # With no seating in common, "one deck a player" is still the same rule in both.
        played = [value if value is None else kind.in_play(value, ats[0].players) for value in (first, second)]
        found[where] = (first, second) if played[0] != played[1] else None
    axes = varying({where.occasion(pair[0]): values for where, values in found.items()})
    finest = min(pair, key=lambda sheet: sheet.score_step) if "score" in axes else pair[0]
    by_when: dict[str, list[Where]] = {}
    for where, values in found.items():
        if values:
            by_when.setdefault(when_words(finest, where.occasion(pair[0]), axes, scores), []).append(where)
    for when, places in by_when.items():
        if values := found[places[0]]:
            later = _everywhere(pair) if len(rounds) == 1 and not when else []  # it may matter only in some rounds
            yield Change(option, (part,) if part else (), when, values, tuple(dict.fromkeys(places + later)))


def _scores(pair: Pair, option: str) -> list[int]:
    """The start of each band of either sheet, after one score below them all."""
    bands = [sorted({at.score for at in sheet.occasions(option)}) for sheet in pair]
    starts = sorted({score for scores in bands for score in scores[1:]})
    return [min(scores[0] for scores in bands if scores[1:]), *starts] if starts else [0]


def _everywhere(pair: Pair) -> list[Where]:
    last = max(sheet.last_round(option) for sheet in pair for option in OPTIONS)
    return [Where(round, seating) for round in range(1, last + 1) for seating in _seatings(pair)]


def _conditions(pair: Pair) -> Iterator[Change]:
    held = [{ast.dump(s.condition.tree): s.condition for s in sheet.conditions if s.condition} for sheet in pair]
    for side in (0, 1):
        for shape, condition in held[side].items():
            if shape not in held[1 - side]:
                values = (None, condition.text) if side else (condition.text, None)
                yield Change(EVERY_MELD, (), "", values, tuple(_everywhere(pair)), condition)
