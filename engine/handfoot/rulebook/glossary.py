"""The game's words, read from `spec/glossary.toml`."""

import tomllib
from functools import cache
from typing import NamedTuple

from handfoot.data import SPEC


class Term(NamedTuple):
    term: str
    means: str  # plain text, true of every variant
    rules: tuple[str, ...]
    also: tuple[str, ...]  # other names for it


@cache
def glossary() -> tuple[Term, ...]:
    """In alphabetical order."""
    entries = tomllib.loads((SPEC / "glossary.toml").read_text(encoding="utf-8"))
    return tuple(
        Term(term, entry["means"], tuple(entry["rules"]), tuple(entry.get("also", ())))
        for term, entry in sorted(entries.items())
    )
