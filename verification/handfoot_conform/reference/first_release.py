"""What the protocol had at its first release, and so what it has gained since."""

import tomllib
from functools import cache
from pathlib import Path

from handfoot.options import OPTIONS
from handfoot.sheets.ruleset import defaults
from handfoot_conform.reference.wire import for_every_side, options_json

_FROZEN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
OLD_OPTIONS: dict[str, list[str]] = _FROZEN["options"]
OLD_WORDS = frozenset(_FROZEN["words"].split())


@cache
def novelties() -> list[str]:
    """All that an adapter can say it `knows`: a new option's key, or `key:word` for a new value of an old one."""
    keys = dict.fromkeys([*OPTIONS, *options_json(for_every_side(defaults().rules()))])
    old = ((key, words) for key, words in OLD_OPTIONS.items() if words)
    values = [f"{key}:{word}" for key, words in old for word in OPTIONS[key].kind.choices if word not in words]
    return [key for key in keys if key not in OLD_OPTIONS] + values
