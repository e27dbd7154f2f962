"""The numbered rules, read from `spec/rules/`."""

import re
from dataclasses import dataclass
from functools import cache

from handfoot.data import SPEC

_HEADING = re.compile(r"^## (R\d+\.\d+) (.+)$", re.MULTILINE)
_TEXT_ONLY = "{# text only #}"


@dataclass(frozen=True)
class NumberedRule:
    id: str
    title: str
    chapter: str
    template: str  # Jinja, over the options
    text_only: bool  # manners and customs, which no engine checks


@cache
def numbered_rules() -> dict[str, NumberedRule]:
    """Every rule by its id, in the order of the book."""
    rules = {}
    for path in sorted((SPEC / "rules").glob("*.md")):
        top, *parts = _HEADING.split(path.read_text(encoding="utf-8"))
        chapter = top.splitlines()[0].removeprefix("# ")
        for id, title, template in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            rules[id] = NumberedRule(id, title, chapter, template.strip(), _TEXT_ONLY in template)
    return rules
