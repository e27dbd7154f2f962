"""The small letters that keep a guess from passing as a source's word."""

import re
from collections.abc import Iterable

# By origin, firmest first. A stated value has no mark.
MARKS = {"inferred": "ⁱ", "chosen": "ᶜ", "assumed": "ᵃ", "default": "ᵈ"}
ORIGINS = {mark: origin for origin, mark in MARKS.items()}
MARK = re.compile(f"([{''.join(ORIGINS)}])")
_MEANINGS = {
    "inferred": "follows from the written rules",
    "chosen": "a ruling, where the written rules are silent or unclear",
    "assumed": "the figure is missing, so this is the usual one",
    "default": "the written rules do not say, so a common rule fills the gap",
}


def weakest(origins: Iterable[str]) -> str:
    """The mark for something that rests on all of these."""
    found = set(origins)
    return next((mark for origin, mark in reversed(MARKS.items()) if origin in found), "")


def without_inferences(text: str) -> str:
    """What is left are the points that a table could dispute."""
    return text.replace(MARKS["inferred"], "")


def legend(text: str) -> str:
    """What the marks in this text mean; empty if it has none."""
    return " ".join(
        f"{mark}\u00a0{origin.title()}: {_MEANINGS[origin]}." for origin, mark in MARKS.items() if mark in text
    )
