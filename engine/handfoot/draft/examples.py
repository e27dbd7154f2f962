"""Worked examples, as claims for `check` to try against the rules beside them."""

from collections.abc import Iterator
from typing import Any

from handfoot.draft.clauses import Clause
from handfoot.draft.patterns import has, pattern
from handfoot.draft.readings import EXAMPLE, Reading

_GROUP = "{a|<small>} {<rank>|<wilds>}"
_CARDS = "<small> <rank> (,? (and|with|plus)? (a|<small>) (<rank>|<wilds>))*"
_WILDS = {"wild": "2", "JOKER": "JK"}


def examples(clause: Clause) -> Iterator[Reading]:
    words = clause.words
    shoe = pattern("# deck (,|[|:|-|or|make|for a? total) .. # card").search(words)
    if shoe and len(clause.whens) == 1 and clause.whens[0].players in (2, 4) and int(shoe[2].split("/")[0]) > 100:
        seating = "1v1" if clause.whens[0].players == 2 else "2v2"
        if has("2v2|SIDES:2x2|partner" if seating == "2v2" else "^", clause.scopes[2]):
            yield Reading(EXAMPLE, {"seating": seating, "cards": int(shoe[2].split("/")[0])})
    lists = list(pattern(_CARDS).finditer(words))
    if len(lists) != 1 or has("add|TOP|PILE|have|if|ATMOST|ATLEAST|or|discard", words):
        return
    melds = _melds(lists[0][0])
    if claim := _claim(melds, words.replace(lists[0][0], "CARDS "), clause):
        yield Reading(EXAMPLE, claim)


def _melds(words: str) -> list[list[str]]:
    melds: list[list[str]] = []
    for count, card in (match.groups() for match in pattern(_GROUP).finditer(words)):
        card, count = card.split()[-1], count.split()[-1]
        cards = [_WILDS.get(card, card.removeprefix("R"))] * (int(count) if count.isdigit() else 1)
        if card in ("wild", "JOKER", "R2") and melds:
            melds[-1] += cards
        else:
            melds.append(cards)
    return melds


def _claim(melds: list[list[str]], words: str, clause: Clause) -> dict[str, Any] | None:
    cards, legal = " / ".join(map(" ".join, melds)), not has("not|short", words)
    if has("CARDS .... (enough|OPEN)|OPEN with CARDS", words) and not has("meld .. and", words):
        rounds = [when.first_round for when in clause.whens if when.first_round]
        return {"opening": cards, "round": rounds[0], "legal": legal} if rounds else None
    if len(melds) != 1 or len(melds[0]) < 3:
        return None
    if worth := pattern("CARDS (worth|count|total|make|:) # point? (!for|each|plus|bonus)").search(words):
        return {"meld": cards, "points": int(worth[1].split("/")[0])} if not has("<anybook>", words) else None
    kinds = [kind for kind in ("clean", "dirty") if has(kind.upper(), clause.scopes[0].partition("; ; ")[0])]
    if legal and len(kinds) == 1 and len(melds[0]) >= 7:
        return {"meld": cards, "book": kinds[0]}
    if has("CARDS (not)? (may|make|good|valid|work|count as)? a? (may|valid)? (meld|book|may|work) (,|$|;|])", words):
        return {"meld": cards, "legal": legal}
    return {"meld": cards, "legal": True} if legal and clause.example and has("(meld|book) .. CARDS", words) else None
