"""Says what the form should show for a sheet's text."""

import re
from functools import lru_cache
from typing import Any

from handfoot import BadSheet, RuleSet, loads
from handfoot.cards import parse_melds
from handfoot.errors import Mistake
from handfoot.options import OPTIONS, SPECIAL
from handfoot.sheets import syntax
from handfoot.sheets.entries import MeldExample, OpeningExample, ScoreExample
from handfoot.sheets.loader import built_in_name
from handfoot.sheets.model import Statement
from handfoot.sheets.summary import applies

from .answers import answers, keys_of
from .conditions import topic
from .parts import parts, rules_in
from .places import Places
from .wording import sentence

FILE = "Our house rules"  # and so the name of a sheet that gives none
MASK = "#\ue000"  # makes a comment of a line, in a way that nobody types
_GOVERNS = re.compile(r"\s*(\[|format\b|extends\b)", re.IGNORECASE)  # without it, other lines would be misread


@lru_cache(maxsize=4)
def read(text: str) -> RuleSet:
    return loads(text, FILE, allow_conflicts=True)


def masked(text: str) -> tuple[str, list[Mistake]]:
    """The text with its mistaken lines made comments, so that one slip does not hide the form; and its mistakes."""
    try:
        read(text)
    except BadSheet as error:
        lines = {mistake.line for mistake in error.mistakes}
        entries = syntax.entries(re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")))
        kept = (_mask(entry) if first in lines and not _GOVERNS.match(entry) else entry for first, entry in entries)
        return "".join(kept), list(error.mistakes)
    return text, []


def _mask(entry: str) -> str:
    return "\n".join(f"{MASK}{line}" if line.strip() else line for line in entry.split("\n"))


def view(text: str) -> dict[str, Any]:
    """With only its `mistakes`, if they leave nothing that can be trusted."""
    text, mistakes = masked(text)
    found: dict[str, Any] = {"mistakes": [vars(mistake) for mistake in mistakes]}
    try:
        ruleset = read(text)
    except BadSheet:
        return found
    places, rules = Places(text), rules_in(text)
    return found | {
        "name": ruleset.name,
        "base": built_in_name(ruleset.sheet.extends or "") or "",
        "lines": {key: places.under(key) for key in ("name", "extends")},
        "answers": answers(ruleset),
        "unused": unused(ruleset),
        "statements": [
            shown(each) | {"lines": places.of(each), "answering": places.of_answers(each)}
            for each in ruleset.statements
        ],
        "named": {id: {"rule": rule, "parts": parts(rule)} for id, rule in rules.items()},
    }


def unused(ruleset: RuleSet) -> list[str]:
    """The options that other answers switch off."""
    return [option for option in OPTIONS if not applies(ruleset, option)]


def bequeathed(ruleset: RuleSet) -> list[dict[str, Any]]:
    """What a sheet that extends this one inherits, and no answer can replace."""
    return [
        shown(each)
        for layer in ruleset.layers
        for each in layer
        if each.condition or each.text_only or any(claim.option == SPECIAL for claim in each.claims)
    ]


def meaning(statement: Statement) -> str:
    """Tells apart two rules with the same sentence. Their ids and lines shift as the sheet is edited."""
    return repr((statement.example, statement.condition and statement.condition.text, keys_of(statement)))


def _books_named(statement: Statement) -> list[str]:
    if statement.condition:
        return sorted(statement.condition.special_books)
    match statement.example:
        case MeldExample(book=str(book)):
            return [book]
        case ScoreExample(books=books):
            return list(books)
    return []


def shown(statement: Statement) -> dict[str, Any]:
    match statement.example:
        case MeldExample(meld=cards) | OpeningExample(opening=cards):
            melds = parse_melds(cards)
        case _:
            melds = ()
    kinds = {
        "condition": statement.condition,
        "example": statement.example,
        "text": statement.text_only,
        "aside": statement.overrules and not statement.claims,
    }
    return {
        "id": statement.id,
        "says": statement.says,
        "words": sentence(statement),
        "meaning": meaning(statement),
        "keys": keys_of(statement),
        "kind": next((kind for kind, found in kinds.items() if found), None),
        "melds": melds,
        "books": _books_named(statement),
        "overrules": statement.overrules,
        "topic": statement.condition and topic(statement.condition.key),
    }
