"""Reads a file, and says what the form should show for a sheet's text."""

from functools import lru_cache
from typing import Any

from handfoot import BadSheet, RuleSet, loads
from handfoot.cards import parse_melds
from handfoot.options import OPTIONS
from handfoot.sheets import text as sheet_text
from handfoot.sheets.entries import MeldExample, OpeningExample
from handfoot.sheets.loader import built_in_name
from handfoot.sheets.model import Statement
from handfoot.sheets.summary import applies

from .answers import answers, keys_of
from .places import Places

FILE = "Our house rules"  # and so the name of a sheet that gives none


@lru_cache(maxsize=4)
def read(text: str) -> RuleSet:
    return loads(text, FILE, allow_conflicts=True)


def decode(content: list[int], file: str) -> str:
    return sheet_text.decode(bytes(content), file)


def view(text: str) -> dict[str, Any]:
    try:
        ruleset = read(text)
    except BadSheet as error:
        return {"mistakes": [vars(mistake) for mistake in error.mistakes]}
    places = Places(text)
    return {
        "mistakes": [],
        "name": ruleset.name,
        "base": built_in_name(ruleset.sheet.extends or "") or "",
        "lines": {key: places.under(key) for key in ("name", "extends")},
        "answers": answers(ruleset),
        "unused": unused(ruleset),
        "statements": [_statement(each) | {"lines": places.of(each)} for each in ruleset.statements],
    }


def unused(ruleset: RuleSet) -> list[str]:
    """The options that other answers switch off."""
    return [option for option in OPTIONS if not applies(ruleset, option)]


def meaning(statement: Statement) -> str:
    """Tells apart two rules with the same sentence. Their ids and lines shift as the sheet is edited."""
    return repr((statement.example, statement.condition and statement.condition.text, keys_of(statement)))


def _statement(statement: Statement) -> dict[str, Any]:
    match statement.example:
        case MeldExample(meld=cards) | OpeningExample(opening=cards):
            melds = parse_melds(cards)
        case _:
            melds = ()
    kinds = {"example": statement.example, "condition": statement.condition, "text": statement.text_only}
    return {
        "id": statement.id,
        "says": statement.says,
        "meaning": meaning(statement),
        "keys": keys_of(statement),
        "kind": next((kind for kind, found in kinds.items() if found), None),
        "melds": melds,
    }
