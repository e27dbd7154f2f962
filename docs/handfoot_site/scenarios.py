"""Scenarios as they are written: an outline once, with its table of examples."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from gherkin.parser import Parser

from handfoot.data import FEATURES
from handfoot.sheets.model import Statement
from handfoot_conform.scenarios import RULING
from handfoot_site.library import variants


@dataclass(frozen=True)
class Written:
    folder: str
    name: str
    tags: frozenset[str]
    background: tuple[tuple[str, str], ...]
    steps: tuple[tuple[str, str], ...]  # keyword and text
    tables: tuple[tuple[tuple[str, ...], ...], ...]  # each with its heading row first

    @property
    def rulings(self) -> list[Statement]:
        """Those of ours that it rests on."""
        if RULING not in self.tags:
            return []
        variant = next(each for each in variants() if each.slug == self.folder)
        return [each for each in variant.rulings if f"{self.folder}.{each.id}" in self.tags]


@cache
def written() -> tuple[Written, ...]:
    return tuple(
        scenario
        for path in sorted(FEATURES.glob("*/*.feature"))
        for scenario in _within(Parser().parse(path.read_text(encoding="utf-8"))["feature"], path.parent.name)
    )


@cache
def tagged(tag: str) -> list[Written]:
    return [scenario for scenario in written() if tag in scenario.tags]


def _within(
    node: Any, folder: str, tags: frozenset[str] = frozenset(), background: tuple[tuple[str, str], ...] = ()
) -> Iterator[Written]:
    tags |= _tags(node)
    for child in node["children"]:
        if "background" in child:
            background += _steps(child["background"])
        elif "rule" in child:
            yield from _within(child["rule"], folder, tags, background)
        else:
            scenario = child["scenario"]
            examples = scenario["examples"]
            tables = tuple(
                tuple(
                    tuple(cell["value"] for cell in row["cells"]) for row in (each["tableHeader"], *each["tableBody"])
                )
                for each in examples
            )
            all_tags = tags.union(*map(_tags, (scenario, *examples)))
            yield Written(folder, scenario["name"], all_tags, background, _steps(scenario), tables)


def _tags(node: Any) -> frozenset[str]:
    return frozenset(tag["name"].removeprefix("@") for tag in node["tags"])


def _steps(node: Any) -> tuple[tuple[str, str], ...]:
    return tuple((step["keyword"].strip(), step["text"]) for step in node["steps"])
