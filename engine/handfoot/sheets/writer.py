"""Values as the lines of TOML that state them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from handfoot.cards import JOKER


def toml_line(key: str, value: Any) -> str:
    """One line that can be pasted into a sheet."""
    return f"{key} = {toml_value(value)}"


def toml_lines(table: dict[str, Any], above: str = "") -> Iterator[str]:
    """A line for each key. A table of one is written with a dot, as people write it."""
    for name, value in table.items():
        key = above + toml_key(name)
        if isinstance(value, dict) and len(value) == 1:
            yield from toml_lines(value, key + ".")
        else:
            yield toml_line(key, value)


def split_directives(text: str) -> tuple[str, str]:
    """A sheet's opening comments as far as its `#:schema`, and the rest. Editors ignore one that follows a key."""
    found = re.match(r"\ufeff?(?:[ \t]*(?:#[^\n]*|\r)?\n)*[ \t]*#:[^\n]*\n", text)
    end = found.end() if found else 0
    return text[:end], text[end:]


def toml_value(value: Any) -> str:
    """Always on one line, which a TOML writer does not promise for tables."""
    if isinstance(value, dict):
        entries = ", ".join(toml_line(toml_key(str(key)), item) for key, item in value.items())
        return f"{{ {entries} }}" if entries else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def part_key(part: str) -> str:
    """A card under `values`, or the name of a special book, as a sheet writes it."""
    return "joker" if part == JOKER else part


def toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_value(key)
