"""The catalogue of questions on both sides of each of a sheet's limits, with no answers.

The conformance suite stages them all, `diff` picks those that two sheets answer differently, and the rulebook
prints a few. Each chapter's module has its families of `questions`.
"""

from handfoot.limits import conditions, going_out, melds, opening, pile, scoring, setup, turn
from handfoot.limits.questions import FAMILIES

__all__ = ["FAMILIES", "conditions", "going_out", "melds", "opening", "pile", "scoring", "setup", "turn"]
