"""The numbered rules, read from `spec/rules/`. The README there describes the files."""

import re
from dataclasses import dataclass
from functools import cache

from handfoot.data import SPEC

_HEADING = re.compile(r"^## (R\d+\.\d+) (.+)$", re.MULTILINE)
_SUMMARY = re.compile(r"^> (.*)\n?", re.MULTILINE)
_ALSO = re.compile(r"\{# also: (.*?) #\}")
_BRIEF = re.compile(r'\{% brief "(.+?)" %\}(.*?)\{% endbrief %\}', re.DOTALL)
_TEXT_ONLY = "{# text only #}"


@dataclass(frozen=True)
class NumberedRule:
    id: str
    title: str
    chapter: str
    summary: str  # true of every variant
    also: tuple[str, ...]  # other words that players look it up by
    template: str  # Jinja, over the options
    briefs: tuple[tuple[str, str], ...]  # each a row of the quick reference, and the template of a phrase in it
    text_only: bool  # manners and customs, which no engine checks


@cache
def numbered_rules() -> dict[str, NumberedRule]:
    """Every rule by its id, in the order of the book."""
    rules = {}
    for path in sorted((SPEC / "rules").glob("[0-9]*.md")):
        top, *parts = _HEADING.split(path.read_text(encoding="utf-8"))
        chapter = top.splitlines()[0].removeprefix("# ")
        for id, title, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            summary = " ".join(_SUMMARY.findall(body))
            also = tuple(words for line in _ALSO.findall(body) for words in line.split(", "))
            template, briefs = _BRIEF.sub("", _SUMMARY.sub("", body)).strip(), tuple(_BRIEF.findall(body))
            rules[id] = NumberedRule(id, title, chapter, summary, also, template, briefs, _TEXT_ONLY in body)
    return rules


def chapter_of(rule: str) -> int:
    return int(rule[1:].partition(".")[0])
