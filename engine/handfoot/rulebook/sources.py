"""Where sheets speak of a numbered rule, and which of them agree on it."""

import re
from collections.abc import Iterable

from handfoot.options import OPTIONS, rule_of
from handfoot.rulebook.family import own_statements, place_of
from handfoot.rulebook.marks import MARK, ORIGINS, weakest, without_inferences
from handfoot.rulebook.pages import common_text, rule_text
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import RuleSet
from handfoot.words import listed, runs, spans


def statements_on(ruleset: RuleSet, rule: str) -> list[Statement]:
    """Those in force that give one of its options, restate it or are printed under it. Inherited ones come last."""
    if replacing := [each for each in own_statements(ruleset) if each.replaces and place_of(each) == rule]:
        return replacing
    slots = ruleset.slots(key for key, option in OPTIONS.items() if option.rule == rule)
    giving = {each.statement for slot in slots for at in ruleset.occasions(*slot) for each in ruleset.stated(*slot, at)}
    giving.update(each for each in ruleset.conditions if each.condition and rule_of(each.condition.key) == rule)
    giving.update(statement for statement in ruleset.statements if rule in (*statement.affirms, *statement.see))
    return [statement for layer in ruleset.layers for statement in layer if statement in giving]


def folded(sheets: Iterable[RuleSet], rule: str) -> list[tuple[str, list[RuleSet]]]:
    """Each text of a rule, with the sheets that share it. Where only their marks differ, the least firm is kept.

    Sheets that agree but for their names for things share a text in the common names.
    """
    groups: dict[str, list[RuleSet]] = {}
    for sheet in sheets:
        groups.setdefault(MARK.sub("", common_text(sheet, rule)), []).append(sheet)
    return [(_least_firm(_shared_texts(group, rule)), group) for group in groups.values()]


def _shared_texts(sheets: list[RuleSet], rule: str) -> list[str]:
    own = [rule_text(sheet, rule) for sheet in sheets]
    alike = len({MARK.sub("", text) for text in own}) == 1
    return own if alike else [without_inferences(common_text(sheet, rule)) for sheet in sheets]


def places(statements: list[Statement]) -> str:
    """`“Going out”, lines 99 and 105`: in the published source if there is one, and otherwise in the file."""
    lines: dict[str, set[int]] = {}
    for statement in statements:
        if not statement.is_ruling:
            place = f"“{statement.section}”" if statement.section else statement.file
            lines.setdefault(place, set()).update(statement.lines if statement.section else [statement.line])
    return "; ".join(
        f"{place}, {'lines' if len(numbers) > 1 else 'line'} {_line_numbers(numbers)}" if numbers else place
        for place, numbers in lines.items()
    )


def _line_numbers(numbers: set[int]) -> str:
    return listed(span for run in runs(sorted(numbers)) for span in spans(run))


def _least_firm(texts: list[str]) -> str:
    """These texts are the same but for their marks."""
    letters = (re.findall(f"(.){MARK.pattern}?", text, re.DOTALL) for text in texts)
    return "".join(
        same[0][0] + weakest(ORIGINS[mark] for _, mark in same if mark) for same in zip(*letters, strict=True)
    )
