"""The checker's report and the differences from the base, with words in place of TOML."""

import re
from typing import Any

from handfoot import RuleSet
from handfoot.cards import show_cards
from handfoot.occasions import ALWAYS
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import defaults
from handfoot_verify import checker
from handfoot_verify.diff import diff

from .answers import answer, by_key, keys_of, label, words
from .reading import FILE, read
from .table import playable

_PLAINER = {
    r"(?<=example) on line \d+": "",
    r"but line \d+ says": "but another says",
    r"Line \d+ says(?=.* but another)": "One rule says",
    r"line \d+ says(?=.* but another)": "one rule says",
    r"The sheet does ": "Your rules do ",
    r"The sheet gives ": "Your rules give ",
}


def check(text: str) -> dict[str, Any]:
    """The JSON of `handfoot check`, and under each finding's `shown`, the way that the page puts it."""
    ruleset = read(text)
    report = checker.check(ruleset)
    result = report.as_json()
    for finding, entry in zip(report.findings, result["findings"], strict=True):
        entry["shown"] = {
            **{part: _plainer(entry[part], finding) for part in ("title", "detail", "advice")},
            "severity": "open" if finding.code == "gap" and not finding.breaks_something else finding.severity,
            "statements": [_statement(ruleset, statement) for statement in finding.statements],
            "repairs": [_repair(repair) for repair in finding.repairs],
        }
    return result


def differences(text: str) -> list[dict[str, Any]]:
    ruleset = playable(text)
    return [each.as_json() for each in diff(ruleset.base or defaults(), ruleset)]


def _plainer(sentence: str, finding: checker.Finding) -> str:
    """The page shows a finding with its rules and draws its cards, so it needs no line numbers or notation."""
    for melds in finding.witness.cards.values() if finding.witness else ():
        sentence = re.sub(rf"(^|(?<=\. )){re.escape(' / '.join(map(show_cards, melds)))}(?= is )", "This", sentence)
    for pattern, plainer in _PLAINER.items():
        sentence = re.sub(pattern, plainer, sentence)
    return sentence


def _statement(ruleset: RuleSet, statement: Statement) -> dict[str, Any]:
    says, keys = statement.says, keys_of(statement)
    if statement.short_form and len(keys) == 1:
        claim = statement.claims[0]
        value = answer(ruleset, keys[0])
        if claim.when != ALWAYS or claim.value == value:  # else it is in a conflict, and must be quoted exactly
            says = f"{label(keys[0])}: {words(keys[0], value)}."
    return {"id": statement.id, "says": says, "own": statement.file == FILE, "line": statement.line}


def _repair(repair: checker.Repair) -> list[dict[str, Any]]:
    return [
        {"key": key, "value": value, "label": label(key), "words": words(key, value)}
        for entry in repair.items()
        for key, value in by_key(*entry)
    ]
