"""The common conditions, each with the sentence that stands for its formula."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from handfoot.cards import NATURALS, card_name
from handfoot.kinds import NATURAL_CARDS
from handfoot.numbered import numbered_rules
from handfoot.options import CONDITIONS, rule_of


@cache
def common_conditions() -> list[dict[str, Any]]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [
        rule | {"key": key, "topic": topic(key)}
        for rule in tomllib.loads(text)["rule"]
        for key in CONDITIONS.keys() & rule.keys()
    ]


def topic(key: str) -> str:
    return numbered_rules()[rule_of(key)].chapter


def label(key: str) -> str:
    return f"A limit {CONDITIONS[key].about}"


def in_words(key: str, formula: str) -> str:
    """One that is not common is only named."""
    for common in (each for each in common_conditions() if each["key"] == key):
        for rank in NATURALS:
            for number in re.findall(r"\d+", formula) or [""]:
                if common[key].format(rank=rank, number=number) == formula:
                    names = {"ranks": card_name(rank, plural=True), "a_rank": NATURAL_CARDS[rank]}
                    return str(common["says"].format(number=number, **names).removesuffix("."))
    return f"{label(key)}, which is spelled out under “Text”"
