"""Facts that are asked without being tried, because no few trials could show that they do not matter.

A sheet's own condition may turn on any number, or on several facts at once. So whatever it reads is asked.
"""

from collections.abc import Collection, Iterator

from handfoot.facts import EVERY_DISCARD, EVERY_LAY, EVERY_OPENING, EVERY_PICKUP, TO_GO_OUT
from handfoot.options import Rules
from handfoot.rules.pile import may_claim

from .facts import Given

# The topic that supplies each name, unless the cards in question do. Every kind of condition has the first few.
_OF_ANY = {"round": "round", "opened": "opened", "in_foot": "in_foot", "going_out": "in_foot", "held": "left"}
_SUPPLIED_BY = {
    EVERY_LAY: dict.fromkeys(("other_melds", "other_clean", "other_dirty", "other_books"), "melds"),
    EVERY_PICKUP: {"size_before": "melds", "size": "melds", "pile": "pile_size"},
    EVERY_DISCARD: dict.fromkeys(("matching", "naturals", "wilds", "red_threes", "black_threes"), "others"),
    TO_GO_OUT: {"unfinished": "unfinished"},
}


def topics(rules: Rules, kinds: Collection[str], known: Given) -> Iterator[str]:
    """For a play that is under these kinds of condition."""
    if EVERY_PICKUP in kinds and may_claim(rules, 2, 2):
        yield from ("pile_size", "under", "melds")
    kinds = set(kinds)
    if known["in_foot"] and known["left"] <= 1:  # it may be the last play
        kinds.add(TO_GO_OUT)
    if known["opened"]:
        kinds.discard(EVERY_OPENING)
    for condition in rules.conditions:
        if condition.key not in kinds:
            continue
        supplied_by = _OF_ANY | _SUPPLIED_BY.get(condition.key, {})
        yield from (supplied_by[name] for name in condition.names if name in supplied_by)
        if condition.key == EVERY_LAY and "top" in known:  # the card from the pile may join a meld
            yield "melds"
        if "going_out" in condition.names and known["in_foot"]:
            yield from ("left", "others", "books")
        if condition.key == TO_GO_OUT:
            yield "books"
