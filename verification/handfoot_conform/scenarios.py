"""The feature files, compiled by the official Gherkin parser."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from handfoot.data import FEATURES
from handfoot_conform.spoken import as_notation

RULING = "ruling"  # the tag of a scenario that rests on a ruling of ours, and not on the source alone
_KEYWORDS = {"Context": "Given", "Action": "When", "Outcome": "Then"}


class Step(NamedTuple):
    keyword: str  # Given, When or Then; never And
    text: str


@dataclass(frozen=True)
class Scenario:
    """One run: a row of an outline is a scenario of its own, and the Background is in its steps."""

    folder: str
    topic: str
    name: str  # case ids are made of it, so the cards that an outline fills in are in notation
    row: int  # of an outline, from 1; 0 for a plain scenario
    line: int
    tags: tuple[str, ...]
    steps: tuple[Step, ...]
    title: str = ""  # its name as a player reads it

    @property
    def place(self) -> str:
        return f"features/{self.folder}/{self.topic}.feature:{self.line}"

    @property
    def rules(self) -> tuple[str, ...]:
        """The numbered rules that it shows."""
        return tuple(tag for tag in self.tags if tag[0] == "R" and tag[1:2].isdigit())

    @property
    def statements(self) -> tuple[str, ...]:
        """The statements that it shows, each as `sheet.id`."""
        return tuple(tag for tag in self.tags if tag not in (*self.rules, RULING))


@cache
def all_scenarios() -> tuple[Scenario, ...]:
    return tuple(scenario for path in sorted(FEATURES.glob("*/*.feature")) for scenario in read_feature(path))


def read_feature(path: Path) -> list[Scenario]:
    document: Any = Parser().parse(path.read_text(encoding="utf-8"))
    children = document["feature"]["children"]
    children = [inner for child in children for inner in child.get("rule", {"children": [child]})["children"]]
    written = {child["scenario"]["id"]: child["scenario"] for child in children if "scenario" in child}
    scenarios = []
    for pickle in Compiler().compile(document | {"uri": path.name}):
        source, *row_id = pickle["astNodeIds"]
        rows = {row["id"]: (table, row) for table in written[source]["examples"] for row in table["tableBody"]}
        scenarios.append(
            Scenario(
                folder=path.parent.name,
                topic=path.stem,
                name=_filled(written[source]["name"], *rows[row_id[0]]) if row_id else pickle["name"],
                row=list(rows).index(row_id[0]) + 1 if row_id else 0,
                line=written[source]["location"]["line"],
                tags=tuple(dict.fromkeys(tag["name"].removeprefix("@") for tag in pickle["tags"])),
                steps=tuple(Step(_KEYWORDS[step["type"]], step["text"]) for step in pickle["steps"]),
                title=pickle["name"],
            )
        )
    return scenarios


def _filled(name: str, table: Any, row: Any) -> str:
    cells = zip(table["tableHeader"]["cells"], row["cells"], strict=True)
    values = {f"<{heading['value']}>": as_notation(cell["value"]) for heading, cell in cells}
    return re.sub("<.+?>", lambda match: values.get(match[0], match[0]), name)
