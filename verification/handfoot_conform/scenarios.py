"""The feature files, compiled by the official Gherkin parser."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from handfoot.data import FEATURES

_KEYWORDS = {"Context": "Given", "Action": "When", "Outcome": "Then"}


class Step(NamedTuple):
    keyword: str  # Given, When or Then; never And
    text: str


@dataclass(frozen=True)
class Scenario:
    """One run: a row of an outline is a scenario of its own, and the Background is in its steps."""

    folder: str
    topic: str
    name: str
    row: int  # of an outline, from 1; 0 for a plain scenario
    line: int
    tags: tuple[str, ...]
    steps: tuple[Step, ...]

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
        return tuple(tag for tag in self.tags if tag not in self.rules)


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
        rows = [row["id"] for table in written[source]["examples"] for row in table["tableBody"]]
        scenarios.append(
            Scenario(
                folder=path.parent.name,
                topic=path.stem,
                name=pickle["name"],
                row=rows.index(row_id[0]) + 1 if row_id else 0,
                line=written[source]["location"]["line"],
                tags=tuple(dict.fromkeys(tag["name"].removeprefix("@") for tag in pickle["tags"])),
                steps=tuple(Step(_KEYWORDS[step["type"]], step["text"]) for step in pickle["steps"]),
            )
        )
    return scenarios
