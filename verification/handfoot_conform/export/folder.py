"""The cases as files, for authors who use a test runner of their own."""

import json
from collections.abc import Iterator, Sequence

from handfoot import RuleSet
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.suite import case_json
from handfoot_conform.export.gherkin_cases import STEPS, steps_of
from handfoot_conform.protocol import LEVELS, VERSION, Json, schemas

_ABOUT_STEPS = """\
# The steps of these features

Every scenario is named for its case in `cases.json`, and tagged with its numbered rules. Seats and sides count from 0.
`CARDS` have suits (`KS`, `10H`; the joker is `JK`). `RANKS` have none, and a 3 is `3R` or `3B`. `(s)` is optional, and
`[a|b]` is a choice. The page on the adapter protocol says more of each level.

| Step | Meaning |
|---|---|
{steps}

## Moves

`draw`, `draw top`, `discard 7H`, `threes`, `ask yes`, `ask no`, `pass`, and `meld` or `pickup` with one or more lays,
between which is `/`. A lay either starts a meld, as in `new KS KH 2C`, or joins one: `KD on K#1` is for the side's
first meld of kings, and `JK on wild#1` for its first of wild cards. A `pickup`'s first lay has the card claimed: the
top one, unless the rules or an ending such as `depth 3` name another. Some rules allow a `pickup` with no lay, or
`draw top` with lays.
"""


def exported(ruleset: RuleSet, cases: Sequence[Case], seed: int) -> dict[str, str]:
    """Each file's text, by its name."""
    entries = [case_json(case) for case in cases]
    heading = json.dumps({"protocol": VERSION, "sheet": ruleset.name, "seed": seed})[:-1]
    sentences = {f"{keyword} {sentence}".replace("|", r"\|"): meaning for keyword, sentence, meaning in STEPS.values()}
    rows = (f"| `{sentence}` | {meaning} |" for sentence, meaning in sentences.items())
    files = {
        "cases.json": heading + ', "cases": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]}\n",
        "case.schema.json": json.dumps(schemas()["case"], indent=2) + "\n",
        "steps.md": _ABOUT_STEPS.format(steps="\n".join(rows)),
    }
    for level in LEVELS:
        if own := [entry for entry in entries if entry["request"]["type"] == level]:
            files[f"{level}.feature"] = "\n".join(_feature(ruleset.name, level, own)) + "\n"
    return files


def _feature(sheet: str, level: str, entries: list[Json]) -> Iterator[str]:
    yield f"Feature: The {level} cases for {' '.join(sheet.split())}"
    for entry in entries:
        yield f"\n  # {' '.join(entry['title'].split())}"
        yield "  " + " ".join(f"@{rule}" for rule in entry["rules"])
        yield f"  Scenario: {entry['id']}"
        last = ""
        for keyword, text in steps_of(entry["request"], entry["expected"]):
            yield f"    {'And' if keyword == last else keyword} {text}"
            last = keyword
