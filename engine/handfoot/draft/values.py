"""From the words that a phrasing captured to a value of the option's kind."""

import re
from collections.abc import Sequence
from math import prod
from typing import Any

from handfoot.cards import NATURALS, card_name
from handfoot.draft.patterns import numbers_in, pattern
from handfoot.kinds import CardValue, Kind, Members, Packets, Quota, Seatings, Special
from handfoot.words import runs

_BOOKS = {"CLEAN": "clean", "DIRTY": "dirty", "WILDBOOK": "wild"}
_CLASSES = {"wild": ["wild"], "RED3": ["red_three"], "BLACK3": ["black_three"], "R3": ["red_three", "black_three"]}
_NAMES = {"4": "fours", "5": "fives", "6": "sixes", "7": "sevens", "8": "eights", "9": "nines", "10": "tens"}
_LADDER = NATURALS[::-1]


def value_of(kind: Kind | None, template: Any, captured: Sequence[str]) -> Any:
    """None if the words give none. A price captures its figure, and then what it is the price of."""
    words = " ".join(captured) + " "
    if isinstance(kind, Seatings):
        return _seatings(words, template) or None
    if f"${len(captured) + 1}" in str("$1" if template is None else template):
        return None  # a gist fitted by some idea that has no figure
    if isinstance(kind, Special):
        rank = captured[1].removeprefix("BOOK_").replace("BLACK3", "3B").removeprefix("R")
        book = {"rank": rank, "bonus": int(captured[0].partition("/")[0]), **(template or {})}
        return {book.pop("named", "") + _special_name(rank): book}
    if template is not None:
        return _filled(template, captured)
    if isinstance(kind, CardValue):
        return dict.fromkeys(_card_keys(captured[1].split()), int(captured[0]))
    if isinstance(kind, Packets):
        return numbers_in(words)
    if isinstance(kind, Quota):
        return _quota(words) or None
    if isinstance(kind, Members):
        return [member for member in _members(words.split()) if member in kind.choices] or None
    return _filled("$1", captured)


def _filled(template: Any, captured: Sequence[str]) -> Any:
    """`$1` is the first thing captured. Sums are worked out, and a series has a value for each round."""
    if isinstance(template, dict):
        return {key: _filled(each, captured) for key, each in template.items()}
    if isinstance(template, list):
        return [_filled(each, captured) for each in template]
    if not isinstance(template, str):
        return template
    text = re.sub(r"\$(\d)", lambda place: captured[int(place[1]) - 1].removeprefix("a "), template)
    text = re.sub(r"ROUND:(\d)(th)?", r"\1", text)
    if re.fullmatch(r"-?\d+(/\d+)+", text):
        return {"by_round": [-each if text[0] == "-" else each for each in numbers_in(text)]}
    text = re.sub(r"(\d+) / (\d)$", lambda share: str(int(share[1]) // int(share[2])), text)
    if re.fullmatch(r"-?\d+( [+*] -?\d+)*", text):
        return sum(prod(map(int, term.split("*"))) for term in text.split("+"))
    return re.sub(r"'R(\w+)'", r"'\1'", text)


def _special_name(rank: str) -> str:
    return _NAMES.get(rank) or (
        "black_threes" if rank == "3B" else card_name(rank, plural=True) if rank in NATURALS else rank
    )


def _card_keys(cards: list[str]) -> list[str]:
    ranks = [card.replace("BLACK3", "3B").removeprefix("R") for card in cards]
    spans = runs(sorted({_LADDER.index(rank) for rank in ranks if rank in _LADDER}))
    keys = [_LADDER[run[0]] + (f"-{_LADDER[run[-1]]}" if run[1:] else "") for run in spans]
    return keys + [rank.replace("JOKER", "joker") for rank in ranks if rank not in _LADDER]


def _members(tokens: list[str]) -> list[str]:
    tokens = [*tokens, "wild"] if {"R2", "JOKER"} <= set(tokens) else tokens
    found = (member for token in tokens for member in _CLASSES.get(token, [token.removeprefix("R")]))
    return list(dict.fromkeys(found))


def _quota(words: str) -> dict[str, int]:
    """`2 CLEAN and a DIRTY`, or `CLEAN : 2`."""
    words = re.sub(r"\[ [^\]]*\] |clean (?=BOOK)|complete |close ", "", words)
    counted = [(match[2], match[1]) for match in pattern("{a|N} {<kind>}").finditer(words)]
    counted = counted or [(match[1], match[2]) for match in pattern("{<kind>} .. #").finditer(words)]
    counted = counted or [(match[0], "1") for match in pattern("^ <kind> $").finditer(words)]
    books: dict[str, int] = {}
    for kind, count in ((kind.split()[-1], count.split()[-1]) for kind, count in counted):
        name = _BOOKS.get(kind) or _special_name(kind.removeprefix("BOOK_").replace("BLACK3", "3B").removeprefix("R"))
        books.setdefault(name, int(count) if count.isdigit() else 1)
    return books


def _seatings(words: str, sides: str | None) -> list[str]:
    """`sides` is "alone", "pairs", "two teams" or "teams"."""
    counts = numbers_in(words)
    if "SIDES" in words:
        return [_seating(counts[0], counts[1])]
    counts = list(range(counts[0], counts[1] + 1)) if ".." in words else counts or [4]
    found = []
    for players in counts:
        can_pair = players > 2 and players % 2 == 0
        if sides == "alone" or (not can_pair and (players == 2 or ".." not in words or counts[0] < 4)):
            found.append(_seating(players, 1))
        elif can_pair:
            found += [_seating(2, players // 2)] * (sides != "pairs") + [_seating(players // 2, 2)] * (
                sides != "two teams"
            )
    return list(dict.fromkeys(found))


def _seating(sides: int, each: int) -> str:
    return "v".join([str(each)] * sides)
