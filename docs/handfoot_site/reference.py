"""Reference material for those who write sheets: the options, and the example sheets."""

from functools import cache
from typing import NamedTuple

from handfoot import RuleSet, load
from handfoot.data import built_in_sheets, rulebook_names
from handfoot.options import OPTIONS, Option
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.summary import as_written
from handfoot.sheets.writer import toml_line
from handfoot_site.library import Chapter


class HouseSheet(NamedTuple):
    slug: str
    ruleset: RuleSet
    about: str  # from the comment that opens the file
    text: str


@cache
def house_sheets() -> list[HouseSheet]:
    found = []
    for name, path in built_in_sheets().items():
        if name not in rulebook_names():
            text = path.read_text(encoding="utf-8")
            about = text.splitlines()[0].removeprefix("# ").partition(":")[0] if text.startswith("#") else ""
            found.append(HouseSheet(name, load(name, allow_conflicts=True), about, text))
    return sorted(found, key=lambda sheet: sheet.ruleset.name)


def options_in(chapter: Chapter) -> list[Option]:
    return [option for rule in chapter.rules for option in OPTIONS.values() if option.rule == rule.id]


def default_line(option: Option) -> str:
    """The line that would state the default; empty where the default is to have no value of its own."""
    if option.default is None:
        return ""
    return toml_line(option.key, as_written(defaults(), option.key))
