"""How a sheet differs from the one that it starts from."""

from typing import Any

from handfoot import RuleSet
from handfoot.options import OPTIONS
from handfoot.sheets.ruleset import defaults
from handfoot_verify.checker.amending import amended
from handfoot_verify.checker.conflicts import clashes, settlements
from handfoot_verify.diff import Difference, diff

from .answers import answer, by_key
from .conditions import label
from .printing import playable
from .wording import sentence, words


def differences(text: str) -> list[dict[str, Any]]:
    ours = playable(text)
    start = ours.base or defaults()
    contested = {clash.option for clash in clashes(start)}
    theirs = _settled(start, ours)
    two_answers = f"{start.name} gives two answers here. This is the one that you do not play."
    return [
        each.as_json()
        | {"words": _words(each, (theirs, ours))}
        | ({} if each.option in OPTIONS else {"label": label(each.option)})
        | ({"note": two_answers} if each.option in contested else {})
        for each in diff(theirs, ours)
    ]


def _settled(theirs: RuleSet, ours: RuleSet) -> RuleSet:
    """Only playable rules can be compared. Each conflict goes the way that ours does not, so that it shows."""
    for clash in clashes(theirs):
        ways = settlements(theirs, clash)
        theirs = amended(theirs, min(ways, key=lambda repair: _is_played(ours, repair)))
    return theirs


def _is_played(ruleset: RuleSet, repair: Any) -> bool:
    return all(answer(ruleset, key) == value for entry in repair.items() for key, value in by_key(*entry))


def _words(difference: Difference, pair: tuple[RuleSet, RuleSet]) -> list[str]:
    if difference.option in OPTIONS:
        kind = OPTIONS[difference.option].kind
        return [
            said if value is None else words(difference.option, value) + said.removeprefix(kind.words(value))
            for value, said in zip(difference.values, difference.words, strict=True)
        ]
    said = {each.condition.text: sentence(each) for sheet in pair for each in sheet.conditions if each.condition}
    return [said.get(value, "no such rule") for value in difference.values]
