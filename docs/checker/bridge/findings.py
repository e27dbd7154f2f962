"""The checker's report, as the page puts it: beside the rules themselves, and so with no line numbers."""

from typing import Any

from handfoot import RuleSet
from handfoot.draft.interview import gap_questions
from handfoot.options import OPTIONS
from handfoot.seating import player_counts
from handfoot.sheets.claims import claims_of
from handfoot.sheets.model import Statement
from handfoot.words import counted
from handfoot_verify import checker
from handfoot_verify.checker.wording import rounds_left_out

from .answers import by_key
from .reading import FILE, read, shown
from .wording import label, readings, words


def check(text: str) -> dict[str, Any]:
    """The JSON of `handfoot check`, and under each `shown`, the way that the page puts it."""
    ruleset = read(text)
    report = checker.check(ruleset)
    result = report.as_json()
    for finding, entry in zip(report.findings, result["findings"], strict=True):
        entry["shown"] = {
            **{part: _unplaced(said, ruleset) for part, said in _sentences(finding).items()},
            "severity": "open" if finding.code == "gap" and not finding.breaks_something else finding.severity,
            "statements": [_statement(each, finding) for each in finding.statements],
            "repairs": [_repair(repair) for repair in finding.repairs],
        }
    undecided = [_unplaced(question, ruleset) for question in report.undecided]
    interview = [question.option for question in gap_questions(ruleset)]
    return result | {"shown": {"checked": _covered(ruleset), "undecided": undecided, "interview": interview}}


def _sentences(finding: checker.Finding) -> dict[str, str]:
    """Where the checker tells statements apart by their lines, the page quotes them instead."""
    said = {"title": finding.title, "detail": finding.detail, "advice": finding.advice}
    if finding.code == "conflict":
        return said | {"detail": " ".join(OPTIONS[option].question for option in finding.options), "advice": ""}
    if finding.code == "broken-example" and sum(bool(each.example) for each in finding.statements) > 1:
        return said | {"title": "These examples cannot all hold."}
    return said


def _unplaced(sentence: str, ruleset: RuleSet) -> str:
    """The checker names a statement's place in just this way. Line 12 goes before line 1."""
    if " on line " in sentence:
        for each in sorted((each for layer in ruleset.layers for each in layer), key=lambda each: -each.line):
            place = f" on line {each.line}"
            sentence = sentence.replace(f"{place} ({each.id})", "").replace(place, "")
    return sentence


def _covered(ruleset: RuleSet) -> str:
    rounds = counted(ruleset.planned_rounds, "round") if ruleset.planned_rounds else "every round"
    players = {seating.players for seating in ruleset.seatings}
    covered = f"Checked for {rounds}" + (f", with {player_counts(players)}." if players else ".")
    return covered + rounds_left_out(ruleset)


def _statement(statement: Statement, finding: checker.Finding) -> dict[str, Any]:
    """One side of a conflict also has its `readings`, and the repair by which it `wins`."""
    found = shown(statement) | {"own": statement.file == FILE}
    if finding.code != "conflict":
        return found
    winners = [[each for each in finding.statements if _keeps(repair, each)] for repair in finding.repairs]
    wins = winners.index([statement]) if [statement] in winners and len(finding.statements) > 1 else None
    contested = (claim for claim in statement.claims if claim.option in finding.options)
    return found | {"readings": [] if statement.short_form else readings(contested), "wins": wins}


def _keeps(repair: checker.Repair, statement: Statement) -> bool:
    new = [claim for entry in repair.items() for claim in claims_of(*entry)]
    pairs = [(old, each) for old in statement.claims for each in new if old.slot == each.slot]
    return bool(pairs) and all(
        (old.part in each.value) == old.value if old.of_member else old.value == each.value
        for old, each in pairs
        if old.when.overlaps(each.when)
    )


def _repair(repair: checker.Repair) -> list[dict[str, Any]]:
    return [
        {"key": key, "value": value, "label": label(key), "words": words(key, value)}
        for entry in repair.items()
        for key, value in by_key(*entry)
    ]
