"""Values as the lines of TOML that state them."""

import json
import re
from typing import Any

from handfoot.cards import JOKER


def toml_line(key: str, value: Any) -> str:
    """One line that can be pasted into a sheet."""
    return f"{key} = {toml_value(value)}"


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
