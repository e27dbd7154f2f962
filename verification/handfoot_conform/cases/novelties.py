"""Which later additions to the protocol a case needs. An adapter is asked about none that it does not know."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from handfoot import BadInput
from handfoot.options import OPTIONS
from handfoot_conform.cases.case import Case
from handfoot_conform.protocol import Json, Request, later_fields
from handfoot_conform.reference.answers import solver
from handfoot_conform.reference.compare import differences
from handfoot_conform.reference.later import LATER_KEYS, later_names, later_shapes
from handfoot_conform.reference.wire import SideRules, options_json, read_options

_REQUESTS: TypeAdapter[Any] = TypeAdapter(Request)


def needed_by(case: Case, known: Collection[str], in_request: bool = False) -> list[str]:
    """What an adapter would also have to know to answer this case; or with `in_request`, just to read it.

    That is measured: it is whatever would change the answer by being ignored.
    """
    if set(later_names()).issubset(known):
        return []
    if shapes := later_shapes(case.query.body).difference(known):
        return sorted(shapes)
    options = {name: ways for name, ways in _in_use(case.side_rules).items() if name not in known}
    fields = sorted(later_fields(_REQUESTS.validate_python(case.request)).difference(known))
    if fields and (options or _alters(case, _without(case.request, fields))):
        return [*options, *fields]
    if in_request:
        return []

    def alters(instead: Json) -> bool:
        told = {key: value for key, value in case.request["options"].items() if key not in instead}
        return _alters(case, case.request | {"options": told | {k: v for k, v in instead.items() if v is not None}})

    needed = [name for name, ways in options.items() if any(map(alters, ways))]
    together = {key: value for ways in options.values() for key, value in ways[0].items()}
    return needed or (list(options) if len(options) > 1 and alters(together) else [])


@lru_cache(maxsize=256)
def _in_use(rules: SideRules) -> dict[str, list[Json]]:
    """Each addition that these rules have, with what an adapter that lacks it might play; None for the default."""
    found: dict[str, list[Json]] = {}
    for key, value in options_json(rules).items():
        if key in LATER_KEYS:
            found[key] = [{key: None}]
        elif key in OPTIONS and (later := OPTIONS[key].later_words):
            words = value if isinstance(value, list) else [value]
            old = [word for word in OPTIONS[key].kind.choices if word not in later]
            instead: list[Any] = [[word for word in words if word in old]] if isinstance(value, list) else old
            found |= {f"{key}:{word}": [{key: each} for each in instead] for word in words if word in later}
    return found


def _alters(case: Case, request: Json) -> bool:
    try:
        rules = read_options(request["options"], case.occasion)
        return bool(differences(case.expected, solver(request, rules)(rules)))
    except (BadInput, LookupError):  # it would not even make sense
        return True


def _without(value: Any, fields: Collection[str]) -> Any:
    if isinstance(value, dict):
        return {key: _without(item, fields) for key, item in value.items() if key not in fields}
    return [_without(item, fields) for item in value] if isinstance(value, list) else value
