"""Which later additions to the protocol a case needs. An adapter is asked about none that it does not know."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from handfoot.occasions import Occasion
from handfoot.sheets.ruleset import defaults
from handfoot_conform.cases.case import Case
from handfoot_conform.protocol import Json
from handfoot_conform.reference.compare import differences
from handfoot_conform.reference.first_release import OLD_OPTIONS, OLD_WORDS
from handfoot_conform.reference.wire import SideRules, for_every_side, options_json, read_options


def needed_by(case: Case, known: Collection[str], in_request: bool = False) -> list[str]:
    """What an adapter would also have to know to answer this case; or with `in_request`, just to read it."""
    unknown = {name: ways for name, ways in _in_use(case.side_rules, case.occasion).items() if name not in known}
    if unknown and not OLD_WORDS.issuperset(_words(case.query.body)):
        return list(unknown)
    if not unknown or in_request:
        return []
    needed = [name for name, ways in unknown.items() if any(_alters(case, way) for way in ways)]
    together = {key: value for ways in unknown.values() for key, value in ways[0].items()}
    return needed or (list(unknown) if len(unknown) > 1 and _alters(case, together) else [])


@lru_cache(maxsize=256)
def _in_use(rules: SideRules, at: Occasion) -> dict[str, list[Json]]:
    """Each novelty that these rules have, with what an adapter that lacks it might play instead."""
    usual = options_json(for_every_side(defaults().rules_at(at)))
    found: dict[str, list[Json]] = {}
    for key, value in options_json(rules).items():
        if key not in OLD_OPTIONS:
            found |= {key: [{key: usual.get(key)}]} if value != usual.get(key) else {}
        elif old := OLD_OPTIONS[key]:
            words = value if isinstance(value, list) else [value]
            instead = [[word for word in words if word in old]] if isinstance(value, list) else old
            found |= {f"{key}:{word}": [{key: each} for each in instead] for word in words if word not in old}
    return found


def _alters(case: Case, instead: Json) -> bool:
    options = {key: value for key, value in case.request["options"].items() if key not in instead}
    options |= {key: value for key, value in instead.items() if value is not None}
    return bool(differences(case.expected, case.solve(read_options(options, case.occasion))))


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from [item] if isinstance(item, str) else _words(item)
