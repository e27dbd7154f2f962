"""Which options a case depends on. It is measured: an option counts if changing it alone changes the answer."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from handfoot.options import (
    BOOK_CAP,
    EVERY_MELD,
    GROUPS,
    MELD_CAP,
    OPTIONS,
    SEATINGS,
    SPECIAL,
    VALUES,
    Rules,
    rule_of,
)
from handfoot.refusals import REFUSALS
from handfoot.rulebook import rule_text
from handfoot.sheets.model import Occasion
from handfoot_conform.cases.case import Case, Sitting
from handfoot_conform.cases.changes import Change, changes_to
from handfoot_conform.reference.compare import differences

_KEYS = {(option.group, option.attribute): key for key, option in OPTIONS.items()}
_RULE_OF_LEVEL = {"shoe": "R1.2", "score": "R11.1", "meld": "R4.1", "turn": "R3.1", "round": "R3.1", "game": "R11.3"}
Read = tuple[str, str | None]  # an option; with a card, for `values`


def depends_on(case: Case) -> list[str]:
    return _altering(case, _probes(case.sitting))


def unstated_for(case: Case) -> list[str]:
    """What it depends on that its sheet leaves to the defaults: `books.size`, say, or `values`."""
    return _altering(case, _unstated_probes(case.sitting))


def numbered_rules_of(case: Case, options: Collection[str]) -> list[str]:
    verdicts = case.expected.get("results", [case.expected])
    cited = [REFUSALS[verdict["code"]].rule for verdict in verdicts if "code" in verdict]
    return rules_that_apply(case, [*case.shows, *cited, *map(rule_of, options)])


def rules_that_apply(case: Case, rules: Iterable[str]) -> list[str]:
    """Those that the sheet's own rulebook has; or failing any, the general rule for the case's level."""
    ruleset = case.sitting.ruleset
    return [rule for rule in dict.fromkeys(rules) if rule_text(ruleset, rule)] or [_RULE_OF_LEVEL[case.level]]


def _altering(case: Case, probes: Mapping[Read, list[Change]]) -> list[str]:
    found: list[str] = []
    read = reads(case) if probes else ()
    for (option, card), changes in probes.items():
        if option not in found and (option, card) in read and any(_alters(case, change) for change in changes):
            found.append(option)
    return found


def _alters(case: Case, change: Change) -> bool:
    sitting = case.sitting
    return bool(differences(case.expected, case.solve((change.applied(sitting.rules),) * sitting.seating.sides)))


@lru_cache(maxsize=256)
def _probes(sitting: Sitting) -> dict[Read, list[Change]]:
    ruleset = sitting.ruleset
    probes: dict[Read, list[Change]] = {}
    for key in (*OPTIONS, EVERY_MELD):
        if key == SEATINGS and sitting.seating == ruleset.seatings[0]:
            continue  # every case has to be at some seating
        for change in changes_to(key, sitting.rules):
            if key == MELD_CAP and not ruleset.stated(BOOK_CAP, None, _occasion(sitting)):
                change = replace(change, and_books=True)
            probes.setdefault((key, change.part if key == VALUES else None), []).append(change)
    return probes


@lru_cache(maxsize=256)
def _unstated_probes(sitting: Sitting) -> dict[Read, list[Change]]:
    def unstated(key: str, card: str | None) -> bool:
        if key in (EVERY_MELD, SPECIAL) or not OPTIONS[key].weight:  # silence is itself an answer
            return False
        if key == "melds.wild_melds" and sitting.rules.melds.wild_melds:  # implied by a price or a quota
            return False
        return not sitting.ruleset.stated(key, card, _occasion(sitting))

    return {read: changes for read, changes in _probes(sitting).items() if unstated(*read)}


def _occasion(sitting: Sitting) -> Occasion:
    return Occasion(sitting.round, sitting.seating.players, sitting.score)


def reads(case: Case) -> set[Read]:
    """The options that the reference engine looks at in answering. No change to another can matter."""
    watched, seen = _watched(case.sitting.rules)
    case.solve((watched,) * case.sitting.seating.sides)
    return seen | {(EVERY_MELD, None)} | ({(MELD_CAP, None)} if (BOOK_CAP, None) in seen else set())


def _watched(rules: Rules) -> tuple[Rules, set[Read]]:
    """New each time, so that none of the engine's caches can answer for it and hide what is read."""
    seen: set[Read] = set()
    groups: dict[str, Any] = {name: _Group(name, getattr(rules, name), seen) for name in GROUPS}
    return replace(rules, values=_Values(rules.values, seen), **groups), seen


class _Group:
    def __init__(self, name: str, group: object, seen: set[Read]) -> None:
        self._name, self._group, self._seen = name, group, seen

    def __getattr__(self, attribute: str) -> Any:
        self._seen.add((_KEYS[self._name, attribute], None))
        return vars(self).setdefault(attribute, getattr(self._group, attribute))


class _Values(Mapping[str, int]):
    def __init__(self, values: Mapping[str, int], seen: set[Read]) -> None:
        self._values, self._seen = values, seen

    def __getitem__(self, card: str) -> int:
        self._seen.add((VALUES, card))
        return self._values[card]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
