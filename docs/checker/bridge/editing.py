"""Writes the form's edits into a sheet's text, leaving the rest of it as it was typed."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from handfoot import BadInput, BadSheet, RuleSet
from handfoot.cards import JOKER
from handfoot.options import SPECIAL, VALUES
from handfoot.sheets.reader import read_sheet
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.writer import toml_line
from handfoot_verify.checker import apply_repair

from .answers import answer, keys_of, split
from .places import Places
from .reading import FILE, meaning, read, view

_WAS = "# was: "
_TANGLED = "Other lines of the sheet depend on this one, so it has to be changed under “Text”."
_NO_SUCH_BOOK = {"rank": "3B", "bonus": 999_999}


def edit(text: str, edits: list[dict[str, Any]]) -> dict[str, Any]:
    """An edit that would leave the sheet unreadable is left out, and its reason given."""
    refusals = []
    windows, text = "\r\n" in text, re.sub(r"\r\n?", "\n", text).removesuffix("\n") + "\n"
    for each in edits:
        try:
            edited = _EDITS[each.pop("do")](text, **each)
            if _overruled(edited) - _overruled(text):  # an id now names something else
                raise BadInput(_TANGLED)
            text = edited
        except BadInput as error:
            refusals.append(error.mistakes[0].message if isinstance(error, BadSheet) else str(error))
    text = text.replace("\n", "\r\n") if windows else text
    return {"text": text, "view": view(text), "refusals": refusals}


def _answer(text: str, key: str, value: Any) -> str:
    """Going back to what the base says takes the line out, so the sheet holds only real changes."""
    base = read(text).base
    if base and answer(base, key) == value and _states(base, key):
        undone = _undo(text, key)
        if answer(read(undone), key) == value:
            return undone
    return _state(text, key, value)


def _undo(text: str, key: str) -> str:
    """States the base's value, which sets aside whatever disagrees, then takes that line out again."""
    if not any(key in keys_of(statement) for statement in read(text).statements):
        return text
    value = answer(read(text).base or defaults(), key)
    if value is None:  # any value will do that no rule is likely to share
        value = _NO_SUCH_BOOK if key.startswith(SPECIAL) else 1
    text = _state(text, key, value)
    return _without(text, [s.line for s in read_sheet(text, FILE).statements if s.short_form and keys_of(s) == [key]])


def _states(ruleset: RuleSet, key: str) -> bool:
    """Once, for every occasion. Otherwise the same answer is no repetition: it settles a gap or a conflict."""
    option, part = split(key)
    if any(option in (first.claim.option, second.claim.option) for _, first, second in ruleset.conflicts()):
        return False
    card = JOKER if key == f"{VALUES}.joker" else part or None
    found = (ruleset.stated(option, card, occasion) for occasion in ruleset.occasions(option, card))
    return all(any(claim.part == card for claim, _ in stated) for stated in found)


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
    lines, new = Places(text).under(key), (toml_line(key, value) + "\n") * bool(value)
    return _without(text, lines, new) if lines else new + text


def _add(text: str, rule: dict[str, Any]) -> str:
    return text.rstrip("\n") + "\n\n[[rule]]\n" + "".join(toml_line(*entry) + "\n" for entry in rule.items())


def _remove(text: str, says: str, means: str | None = None) -> str:
    statements = read(text).statements
    found = [s for s in statements if s.says == says and means in (None, meaning(s))]
    after = _without(text, Places(text).of(found[-1])) if found else text
    if len(read(after).statements) < len(statements) - 1:
        raise BadInput(_TANGLED)
    return after


def _without(text: str, lines: Sequence[int], instead: str = "") -> str:
    """A line that may hold a comment stays, as a comment."""
    return "".join(
        instead * (number == lines[0]) + f"{_WAS}{line}\n" * ("#" in line) if number in lines else f"{line}\n"
        for number, line in enumerate(text.removesuffix("\n").split("\n"), 1)
    )


def _overruled(text: str) -> set[str]:
    ruleset = read(text)
    return {statement.says for statement in ruleset.sheet.statements if statement not in ruleset.statements}


_EDITS: dict[str, Callable[..., str]] = {
    "answer": _answer,
    "undo": _undo,
    "heading": _heading,
    "add": _add,
    "remove": _remove,
}
