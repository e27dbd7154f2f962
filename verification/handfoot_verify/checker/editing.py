"""Writes a repair into a sheet's text. Nothing that was typed is lost: what goes becomes a comment.

The text is edited entry by entry, since the reader forgives layouts that a TOML library would refuse whole.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from handfoot.options import OPTIONS, SPECIAL, VALUES, Slot
from handfoot.sheets import syntax
from handfoot.sheets.claims import claims_of, read_claims
from handfoot.sheets.model import Claim, Statement
from handfoot.sheets.reader import read_sheet
from handfoot.sheets.text import strict_toml, under_headings
from handfoot.sheets.writer import part_key, split_directives, toml_line, toml_lines
from handfoot.spelling import plain_name
from handfoot_verify.checker.amending import slots_replaced

Keys = tuple[str, ...]
_RULES, _VERBS = (("rule",), ("ruling",)), ("set", "add", "remove")


@dataclass
class _Entry:
    """A heading, a key with its value, a comment or a blank line."""

    line: int
    text: str
    section: Keys
    block: int  # the line of the [[rule]] that it is in; 0 in the short form
    data: dict[str, Any]
    heading: bool


def apply_repair(text: str, repair: Mapping[str, Any]) -> str:
    """The sheet with one of a finding's `repairs` made. Raises `BadInput` if either cannot be read."""
    read_sheet(text, "the sheet")  # so that a mistake is named by the line that it was typed on
    directives, body = split_directives(strict_toml(under_headings(text)).removesuffix("\n") + ("\n" if text else ""))
    mended = directives + _repaired(body, repair)
    return mended.replace("\n", "\r\n") if "\r\n" in text else mended


def withdrawn(text: str, slots: set[Slot]) -> str:
    """The sheet without what its short form says about these slots. Whatever shares a line with them stays."""
    entries = list(_entries(strict_toml(text)))
    for entry in entries:
        if not entry.block:
            _take_out(entry, slots)
    return "".join(entry.text for entry in entries)


def _repaired(text: str, repair: Mapping[str, Any]) -> str:
    statements = read_sheet(text, "the sheet").statements
    entries = list(_entries(text))
    new, replaced = [claim for entry in repair.items() for claim in claims_of(*entry)], slots_replaced(repair)
    overruled = {id for statement in statements for id in statement.overrules}
    blocks = {entry.line: entry.block for entry in entries}
    losing, standing = {0: replaced}, list[Claim]()  # a key cannot be repeated, so the short form always gives way
    for statement in statements:
        if (block := blocks.get(statement.line)) and statement.id not in overruled:
            losing[block] = {c.slot for c in statement.claims if c.slot in replaced and not _agrees(c, new)}
            standing += [c for c in statement.claims if c.slot not in losing[block] and not statement.is_ruling]
            if losing[block] and not _means_more(statement, losing[block]):
                for entry in (entry for entry in entries if entry.block == block):
                    _comment_out(entry)
    vacated = [entry for entry in entries if _take_out(entry, losing.get(entry.block, set())) and not entry.block]
    for option, value in repair.items():
        if all(claim in standing for claim in claims_of(option, value)):
            continue
        if OPTIONS[option].kind.in_parts and any(each.short_form and each.id == option for each in statements):
            entries.append(_Entry(len(text), f"\n{as_rule(option, value)}\n", ("rule",), len(text), {}, False))
        else:
            _put_in(entries, vacated, option, value)
    return "".join(entry.text for entry in entries)


def as_rule(option: str, value: Any) -> str:
    """For card values or special books whose key already holds a schedule, beside which nothing may stand."""
    return f"[[rule]]\n{toml_line('says', toml_line(option, value))}\n{toml_line(f'set.{option}', value)}"


def _entries(text: str) -> Iterator[_Entry]:
    section: Keys = ()
    block = 0
    for first, entry in syntax.entries(text):
        data = tomllib.loads(entry)
        if heading := syntax.is_heading(entry):
            section = ()
            while data and isinstance(data, dict):
                ((name, data),) = data.items()
                section += (plain_name(name),)
            data = {}
            if section in _RULES:
                block = first
            elif section[:1] not in _RULES:
                block = 0
        kept = entry.rstrip("\n") + "\n" if entry.strip("\n") else ""
        yield _Entry(first, kept, section, block, data, heading)
        yield _Entry(first, entry[len(kept) :], section, block, {}, False)  # the blank lines after it


def _agrees(claim: Claim, new: list[Claim]) -> bool:
    others = [each for each in new if each.slot == claim.slot]
    meeting = (each for each in others if each.when.overlaps(claim.when))
    if claim.of_member:
        return all((claim.part in each.value) == claim.value for each in meeting)
    return bool(others) and all(each.value == claim.value for each in meeting)


def _means_more(statement: Statement, slots: set[Slot]) -> bool:
    claims = any(claim.slot not in slots for claim in statement.claims)
    return bool(claims or statement.condition or statement.example or statement.affirms or statement.overrules)


def _comment_out(entry: _Entry) -> None:
    if entry.data or entry.heading:
        entry.text = "".join(f"# was: {line}\n" for line in entry.text.split("\n")[:-1])
        entry.data, entry.heading = {}, False


def _take_out(entry: _Entry, slots: set[Slot]) -> bool:
    """Whether the entry said anything about these slots."""
    above = entry.section[1:] if entry.block else entry.section
    whole: Any = entry.data
    for name in reversed(above):
        whole = {name: whole}
    if not slots or not (entry.data or entry.heading) or (left := _without(whole, (), slots)) == whole:
        return False
    for name in above:
        left = left.get(name, {})
    _comment_out(entry)
    entry.text += "".join(f"{line}\n" for line in toml_lines(left))
    return True


def _without(table: dict[str, Any], above: Keys, slots: set[Slot]) -> dict[str, Any]:
    names = {f"{option}.{part}" if option == SPECIAL else option for option, part in slots if option != VALUES}
    left = {}
    for name, value in table.items():
        keys = above if not above and plain_name(name) in _VERBS else (*above, plain_name(name))
        if keys == (VALUES,):
            left[name] = _without_cards(value, {part for option, part in slots if option == VALUES})
        elif ".".join(keys) not in names:
            left[name] = _without(value, keys, slots) if isinstance(value, dict) else value
        if value and left.get(name) == {}:
            del left[name]
    return left


def _without_cards(table: dict[str, Any], cards: set[str | None]) -> dict[str, Any]:
    left: dict[str, Any] = {}
    for name, value in table.items():
        if plain_name(name).startswith("by_") and isinstance(value, list):
            left[name] = [_without_cards(each, cards) for each in value]
        elif plain_name(name).startswith("by_"):
            left[name] = {key: _without_cards(each, cards) for key, each in value.items()}
        else:
            named = [str(claim.part) for claim in read_claims("set", f"{VALUES}.{plain_name(name)}", 0)]
            rest = {part_key(card): value for card in named if card not in cards}
            left |= rest if len(rest) < len(named) else {name: value}
    return left


def _put_in(entries: list[_Entry], vacated: list[_Entry], option: str, value: Any) -> None:
    """Where the old value was, or else under its group's heading, or else above every heading."""
    keys = tuple(option.split("."))
    settings = {(*keys, part): value[part] for part in value} if OPTIONS[option].kind.in_parts else {keys: value}
    for path, each in settings.items():
        headings = [e for e in entries if e.heading and e.section != path and path[: len(e.section)] == e.section]
        section = max((entry.section for entry in headings), key=len, default=())
        last = max((entry.line for entry in headings if entry.section == section), default=0)
        below = [entry for entry in entries if entry.line >= last]
        own = next((list(run) for _, run in groupby(below, lambda entry: entry.section)), [])
        own = own if own and own[0].section == section else []
        places = [e for e in own if e in vacated and keys[-1] in plain_name(e.text)]
        places = places or [e for e in own if e.data or e.heading or e in vacated]
        line = toml_line(".".join(path[len(section) :]), each) + "\n"
        if places:
            places[-1].text += line
        else:
            entries.insert(0, _Entry(0, line, (), 0, {keys[0]: each}, False))
