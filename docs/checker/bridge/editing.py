"""Writes the form's edits into a sheet's text, leaving the rest of it as it was typed."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from handfoot import BadInput, BadSheet
from handfoot.errors import quoted
from handfoot.options import OPTIONS, SPECIAL, Slot
from handfoot.sheets.model import Statement
from handfoot.sheets.reader import read_sheet
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.text import under_headings
from handfoot.sheets.writer import split_directives, toml_line
from handfoot_verify.checker import apply_repair
from handfoot_verify.checker.editing import withdrawn
from handfoot_verify.checker.gaps import gaps
from handfoot_verify.checker.sheet import SheetUnderCheck

from .answers import answer, keys_of, split
from .places import Places
from .reading import FILE, MASK, masked, meaning, read, view

_WAS = "# was: "
_TANGLED = "Other lines of the sheet depend on this one, so it has to be changed under “Text”."
_MISTAKEN = "There is a mistake in that part of the text. Mend it under “Text” first."
_GOVERNING = re.compile(r"\s*(\[|says\b)", re.IGNORECASE)
_NO_SUCH_BOOK = {"rank": "3B", "bonus": 999_999}


def edit(text: str, edits: list[dict[str, Any]]) -> dict[str, Any]:
    """An edit that would leave the sheet unreadable is left out: it is among the `refused`, and its reason given."""
    refused, refusals = [], []
    windows, text = "\r\n" in text, re.sub(r"\r\n?", "\n", text).removesuffix("\n") + "\n"
    text = under_headings(masked(text)[0])
    for each in edits:
        try:
            edited = _all(text, [each])
            if _overruled(edited) - _overruled(text):  # an id now names something else
                raise BadInput(_TANGLED)
            if _slips(edited) != _slips(text):
                raise BadInput(_MISTAKEN)
            text = edited
        except BadInput as error:
            refused.append(each)
            refusals.append(_reason(error))
    text = text.replace(MASK, "").replace("\n", "\r\n" if windows else "\n")
    return {"text": text, "view": view(text), "refused": refused, "refusals": refusals}


def _reason(error: BadInput) -> str:
    if not isinstance(error, BadSheet):
        return str(error)
    mistake = error.mistakes[0]
    fault = mistake.message.partition(". ")[0].removesuffix(".")  # the advice after it is for one who types keys
    return f"It would spoil {quoted(mistake.text)}. {fault}." if mistake.text else f"{fault}."


def _all(text: str, edits: list[dict[str, Any]]) -> str:
    """These are made together, or not at all."""
    for each in edits:
        text = _EDITS[each["do"]](text, **{name: value for name, value in each.items() if name != "do"})
    return text


def _usual(text: str, options: list[str]) -> str:
    """States what is played for want of an answer to these."""
    unanswered = (gap for gap in gaps(SheetUnderCheck(read(text))) if gap.options[0] in options)
    return apply_repair(text, {option: value for gap in unanswered for option, value in gap.repairs[0].items()})


def _undo(text: str, key: str) -> str:
    """States the base's value, which sets aside whatever disagrees, then takes that line out again."""
    if not any(key in keys_of(statement) for statement in read(text).statements):
        return text
    value = answer(read(text).base or defaults(), key)
    if value is None:  # any value will do that no rule is likely to share
        value = _NO_SUCH_BOOK if key.startswith(SPECIAL) else 1
    text = _state(text, key, value)
    return _without(text, [s.line for s in read_sheet(text, FILE).statements if s.short_form and keys_of(s) == [key]])


def _state(text: str, key: str, value: Any) -> str:
    """A repair keeps what it replaces as a comment. An earlier answer on a bare line is not worth keeping."""
    option, part = split(key)
    before = text.split("\n")
    bare = {before[s.line - 1] for s in read(text).statements if s.short_form and keys_of(s) == [key]}
    spent = {_WAS + line for line in bare if "#" not in line and line.count("[") == line.count("]")} - set(before)
    after = apply_repair(text, {option: {part: value} if part else value})
    return "\n".join(line for line in after.split("\n") if line not in spent)


def _heading(text: str, key: str, value: str) -> str:
    """The sheet's `name`, or what it `extends`."""
    new = toml_line(key, value) + "\n" if value else ""
    if lines := Places(text).under(key):
        return _without(text, lines, new)
    directives, rest = split_directives(text)
    return directives + new + rest


def _add(text: str, rule: dict[str, Any]) -> str:
    return text.rstrip("\n") + "\n\n" + _block(rule)


def _restate(text: str, id: str, rule: dict[str, Any] | None) -> str:
    """Puts this rule, or nothing, in place of the one with that id."""
    old = next((each for each in read(text).sheet.statements if each.id == id), None)
    if not rule:
        return _without(text, Places(text).of(old)) if old else text
    text = _without(text, Places(text).of(old), _block(rule)) if old else _add(text, rule)
    # A usual answer may have been put in while this sentence stated nothing. It must not contradict the sentence now.
    claims = {claim for each in read(text).sheet.statements if each.id == id for claim in each.claims}
    slots = {claim.slot for claim in claims.difference(old.claims if old else ()) if not claim.of_member}
    return withdrawn(text, slots | {Slot(rival) for option, _ in slots if (rival := OPTIONS[option].instead_of)})


def _block(rule: dict[str, Any]) -> str:
    return "[[rule]]\n" + "".join(toml_line(*entry) + "\n" for entry in rule.items())


def _remove(text: str, says: str, means: str | None = None) -> str:
    statement = _find(text, says, means)
    after = _without(text, Places(text).of(statement)) if statement else text
    if len(read(after).statements) < len(read(text).statements) - 1:
        raise BadInput(_TANGLED)
    return after


def _reword(text: str, says: str, to: str, means: str | None = None) -> str:
    statement = _find(text, says, means)
    if not statement:
        return _add(text, {"says": to})
    return _without(text, Places(text).of_sentence(statement), toml_line("says", to) + "\n")


def _find(text: str, says: str, means: str | None) -> Statement | None:
    return next((s for s in reversed(read(text).statements) if s.says == says and means in (None, meaning(s))), None)


def _without(text: str, lines: Sequence[int], instead: str = "") -> str:
    """A line that may hold a comment stays, as a comment."""
    kept = []
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if lines and number == lines[0]:
            kept.append(instead)
        if number not in lines:
            kept.append(f"{line}\n")
        elif "#" in line:
            kept.append(f"{_WAS}{line}\n")
    return "".join(kept)


def _slips(text: str) -> list[str]:
    """What is wrong with the masked lines, and the heading or sentence that each is under. No edit may change these."""
    if MASK not in text:
        return []
    found, above = [], ""
    for line in text.split("\n"):
        if _GOVERNING.match(line):
            above = line
        elif line.startswith(MASK):
            found.append(above)
    return found + sorted(re.sub(r"line \d+", "", each.message) for each in masked(text.replace(MASK, ""))[1])


def _overruled(text: str) -> set[str]:
    ruleset = read(text)
    return {statement.says for statement in ruleset.sheet.statements if statement not in ruleset.statements}


_EDITS: dict[str, Callable[..., str]] = {
    "all": _all,
    "answer": _state,
    "usual": _usual,
    "undo": _undo,
    "heading": _heading,
    "add": _add,
    "remove": _remove,
    "reword": _reword,
    "restate": _restate,
}
