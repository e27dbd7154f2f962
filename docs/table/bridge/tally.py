"""One side's round: what to ask for under these rules, and what it comes to.

An entry holds what was tapped and typed, by field. Stored games are made of entries, so their keys keep their meaning.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from handfoot import BadInput, RuleSet
from handfoot.cards import BLACK_THREE, NATURALS, RED_THREE, Cards, as_meld, card_name, show_cards
from handfoot.doubts import round_doubts
from handfoot.errors import quoted
from handfoot.options import Rules
from handfoot.rules.melds import meld_points
from handfoot.rules.scoring import Tally, round_score
from handfoot.rules.threes import lays_red_threes
from handfoot.scores import itemise
from handfoot.words import book_words, capital

from .facts import BOOKS, Fact, book_kinds, books_in

Entry = Mapping[str, Any]
THREES = (RED_THREE, BLACK_THREE)
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,6})"
_TERM = re.compile(rf"\s*({_NUMBER})\s*(?:[x×*]\s*({_NUMBER})\s*)?", re.IGNORECASE)
_WORDS = {
    "went_out": "We went out",
    "red_threes": "Red 3s on the table",
    "exact_cuts": "Exact cuts",
    "short_openings": "Openings laid down short",
}
# The fields of a `Tally` that are asked in ways of their own. Each of the rest is asked as it is, if it can score.
_APART = ("table", "held", "books", "melded_points")
_PLAIN = {name: usual for name, usual in Tally._field_defaults.items() if name not in _APART}
_CONTROLS = {bool: "flag", int: "count", tuple: "cards"}


class Scored(NamedTuple):
    total: int
    lines: list[tuple[str, int]]
    doubts: list[str]
    went_out: bool


def form(ruleset: RuleSet, entry: Entry, round: int, seating: str, total: int) -> dict[str, Any]:
    """`total` is the side's score before this round."""
    rules = ruleset.rules(round, seating, total)
    fields = [fact.field() for fact in _fields(rules, entry)]
    try:
        return {"fields": fields, **scored(ruleset, rules, entry)._asdict()}
    except BadInput as error:
        return {"fields": fields, "complaint": str(error)}


def _fields(rules: Rules, entry: Entry) -> Iterator[Fact]:
    plain = [
        Fact(name, _WORDS.get(name, capital(name.replace("_", " "))), _CONTROLS[type(usual)], usual)
        for name, usual in _PLAIN.items()
        if entry.get(name) or _counts(rules, name)
    ]
    yield from (fact for fact in plain if fact.key == "went_out")
    for kind in dict.fromkeys([*book_kinds(rules), *books_in(entry)]):
        yield Fact(BOOKS + kind, capital(f"{book_words(kind)}s"), "count", 0)
    yield from (fact for fact in plain if fact.key != "went_out")
    yield Fact("melded", "Points in all your melded cards, books too", "sum", {})
    for card in THREES:
        yield Fact(f"held.{card}", capital(f"{card_name(card, plural=True)} still held"), "count", 0)
    yield Fact("held", "Points in the other cards still held", "sum", {})


def _counts(rules: Rules, name: str) -> bool:
    """Whether a field can change the score of a side that has melded, or of one that has not."""
    if name == "went_out":  # it also decides who starts, and what could have happened
        return True
    if name == "red_threes":
        return lays_red_threes(rules)
    sample: Any = {bool: True, int: 1, tuple: (*THREES, NATURALS[0])}[type(_PLAIN[name])]
    sides = (Tally(held=(*THREES, NATURALS[0]), melded_points=points) for points in (0, 100))
    return any(round_score(rules, side._replace(**{name: sample})) != round_score(rules, side) for side in sides)


def scored(ruleset: RuleSet, rules: Rules, entry: Entry) -> Scored:
    melded, held = entry.get("melded", {}), entry.get("held", {})
    threes = [card for card in THREES for _ in range(entry.get(f"held.{card}", 0))]
    keys: dict[str, Any] = {name: type(usual)(entry[name]) for name, usual in _PLAIN.items() if entry.get(name)} | {
        "melded_points": add_up(melded.get("typed", "")) + _worth(rules, melded.get("cards", ())),
        "books": tuple(books_in(entry).items()),
        "held": (*threes, *held.get("cards", ())),
    }
    tally = Tally(**keys)
    score, typed = itemise(rules, tally), add_up(held.get("typed", ""))
    lines = [(line.label, line.points) for line in score.lines]
    more = typed * _rate(rules, tally)
    if typed:
        lines.append(("Cards still held", more))
        tally = tally._replace(held=(*tally.held, NATURALS[0]))  # it stands for them, as a side might hold none
    return Scored(score.total + more, lines, _doubts(ruleset, rules, tally), tally.went_out)


def _rate(rules: Rules, tally: Tally) -> int:
    """What each point of a held card scores. The scorer takes cards, so it is shown one."""
    card = max(NATURALS, key=rules.values.__getitem__)
    change = round_score(rules, tally._replace(held=(*tally.held, card))) - round_score(rules, tally)
    return change // (rules.values[card] or 1)


def _worth(rules: Rules, cards: Cards) -> int:
    return sum(meld_points(rules, meld) for card in cards if (meld := as_meld((card,))))


def _doubts(ruleset: RuleSet, rules: Rules, tally: Tally) -> list[str]:
    keys = tally._asdict() | {"table": "", "held": show_cards(tally.held), "books": dict(tally.books)}
    try:
        return [doubt.reason for doubt in round_doubts(ruleset, round=rules.round, seating=str(rules.seating), **keys)]
    except BadInput as error:  # more of some card than there are
        return [str(error)]


def add_up(text: str) -> int:
    """`300+315`, or `7x10 + 50`. A plus sign may still be waiting for its number."""
    total = 0
    for term in filter(str.strip, text.split("+")):
        if not (match := _TERM.fullmatch(term)):
            raise BadInput(f"{quoted(term.strip())} is not a number. Type points such as 615, or 300+315.")
        points, times = (int(number.replace(",", "")) for number in match.groups("1"))
        total += points * times
    return total
