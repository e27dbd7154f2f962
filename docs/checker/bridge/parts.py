"""A `[[rule]]` taken apart, so that one thing that it states can be corrected and the rest kept."""

from typing import Any

from handfoot.options import CONDITIONS
from handfoot.sheets.claims import keys_stated, read_claims
from handfoot.sheets.text import read_document
from handfoot.words import listed

from .conditions import in_words
from .places import VERBS
from .wording import readings

Rules = dict[str, dict[str, Any]]


def rules_in(text: str) -> Rules:
    """Those that have an id. Each option has a key of its own, such as `set.books.clean`."""
    rules = read_document(text, "").data.get("rule", [])
    return {rule["id"]: _flat(rule) for rule in rules if "id" in rule}


def _flat(rule: dict[str, Any]) -> dict[str, Any]:
    options = {".".join((verb, *keys)): value for verb in VERBS for keys, value in keys_stated(rule.get(verb, {}))}
    return {key: value for key, value in rule.items() if key not in VERBS} | options


def parts(rule: dict[str, Any]) -> list[dict[str, Any]]:
    """Each key that means something, with that in `words`, and its `option` if it states one."""
    found = []
    for key, value in rule.items():
        verb, _, name = key.partition(".")
        if verb in VERBS and (claims := read_claims(verb, name, value)):
            found.append({"key": key, "option": claims[0].option, "words": "; ".join(readings(claims))})
        elif key in CONDITIONS:
            found.append({"key": key, "words": in_words(key, value)})
        elif key == "example":
            found.append({"key": key, "words": _example(value)})
    return found


def _example(example: dict[str, Any]) -> str:
    told = (f"{key.replace('_', ' ')}: {_told(value)}" for key, value in example.items())
    return f"An example, to check ({'; '.join(told)})"


def _told(value: Any) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case dict():
            return listed(f"{count} {kind}" for kind, count in value.items())
        case list():
            return ", ".join(map(str, value))
    return str(value)
