"""Finds a sheet by name or path, and the sheets that it extends."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from heapq import nsmallest
from itertools import islice
from pathlib import Path

from handfoot.data import built_in_sheets, rulebook_names
from handfoot.errors import BadInput, BadSheet, Mistake, did_you_mean, quoted
from handfoot.kinds import USUAL_BOOKS, Quota
from handfoot.options import OPTIONS, SPECIAL
from handfoot.sheets.entries import MeldExample, ScoreExample
from handfoot.sheets.model import Sheet, Statement
from handfoot.sheets.reader import read_sheet
from handfoot.sheets.ruleset import RuleSet
from handfoot.sheets.syntax import without_controls
from handfoot.sheets.text import MOST_BYTES, MOST_MISTAKES, decode
from handfoot.spelling import plain_name
from handfoot.words import listed

LONGEST_CHAIN = 20
HEAVIEST_SCHEDULES = 500_000  # see `RuleSet.workload`


def load(sheet: str | os.PathLike[str], *, as_printed: bool = False, allow_conflicts: bool = False) -> RuleSet:
    """A rulebook or example by name, or a sheet by its path.

    `as_printed` ignores the sheet's own rulings. A sheet that gives an option two values cannot be
    played, so it is refused unless `allow_conflicts`.
    """
    path, read = _find(str(sheet), Path())
    ruleset = _resolve(read, path.parent, (path.resolve(),), as_printed)
    return ruleset if allow_conflicts else playable(ruleset)


def loads(text: str, file: str = "house.toml", *, as_printed: bool = False, allow_conflicts: bool = False) -> RuleSet:
    """As `load`, for a sheet's text. `file` is its name in messages, and where `extends` looks from."""
    ruleset = _resolve(_read(text, file), Path(file).parent, (), as_printed)
    return ruleset if allow_conflicts else playable(ruleset)


def playable(ruleset: RuleSet) -> RuleSet:
    mistakes = [
        Mistake(second.file, second.line, _conflict(option, first, second), second.says)
        for option, (_, first), (_, second) in ruleset.conflicts()
    ]
    if mistakes:
        raise BadSheet(mistakes)
    return ruleset


def _conflict(option: str, first: Statement, second: Statement) -> str:
    other = "itself" if first is second else f"line {first.line}"
    if first.file != second.file:
        other += f" of {first.file}"
    return f'This conflicts with {other} over {option}, so the sheet cannot be played. "handfoot check" explains it.'


def built_in_name(name: str) -> str | None:
    """`HF Canasta` as `hf-canasta`. A built-in name wins over a file: write `./frenzy` for that."""
    name = plain_name(name).replace("_", "-")
    return name if name in built_in_sheets() else None


def _find(name: str, folder: Path, files_only: bool = False) -> tuple[Path, Sheet]:
    built_in = built_in_sheets()
    if path := built_in.get(built_in_name(name) or ""):
        return path, _built_in(path)
    path = folder / name
    try:
        if path.is_dir():
            raise BadInput(f"{quoted(name)} is a folder, not a sheet.")
        if files_only and path.exists() and not path.is_file():  # a pipe or a device could keep us waiting for ever
            raise BadInput(f"{quoted(name)} is not an ordinary file.")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        hidden = [f"{name}{ending}" for ending in (".toml", ".txt") if os.path.lexists(f"{path}{ending}")]
        hint = f' Did you mean "{hidden[0]}"?' if hidden else did_you_mean(name, built_in)
        hint = hint or f" The rulebooks are {listed(rulebook_names())}."
        raise BadInput(f'There is no file or built-in sheet called "{name}".{hint}') from None
    except BadInput:
        raise
    except (OSError, ValueError) as error:
        raise BadInput(f"{quoted(name)} cannot be read: {getattr(error, 'strerror', error)}.") from None
    return path, _read(decode(content, str(path)), str(path))


def _read(text: str, file: str) -> Sheet:
    """A sheet with no name goes by its file's, in which Python leaves any byte that is not UTF-8 as a surrogate."""
    sheet = read_sheet(text, file)
    name = re.sub("[\udc80-\udcff]", lambda byte: chr(ord(byte[0]) - 0xDC00), sheet.name)  # as Latin-1
    return replace(sheet, name=without_controls(name))


@cache
def _built_in(path: Path) -> Sheet:
    return read_sheet(path.read_text(encoding="utf-8"), f"spec/{path.parent.name}/{path.name}")


def _resolve(sheet: Sheet, folder: Path, chain: tuple[Path, ...], as_printed: bool = False) -> RuleSet:
    base = None
    if sheet.extends:
        try:
            path, parent = _find(sheet.extends, folder, files_only=True)
            if path.resolve() in chain:
                names = " extends ".join(link.name for link in (*chain, path))
                raise BadInput(f"These sheets extend each other in a loop: {names}.")
            if len(chain) >= LONGEST_CHAIN:
                raise BadInput(f"At most {LONGEST_CHAIN} sheets may extend one another.")
        except BadSheet:
            raise
        except BadInput as error:
            raise BadSheet([Mistake(sheet.file, sheet.extends_line, f"extends: {error}")]) from None
        base = _resolve(parent, path.parent, (*chain, path.resolve()))
    ruleset = RuleSet(sheet, base, as_printed)
    if mistakes := list(islice(_dangling_names(ruleset), MOST_MISTAKES)):
        raise BadSheet(mistakes)
    workloads = {option: ruleset.workload(option) for option in OPTIONS}
    if sum(workloads.values()) > HEAVIEST_SCHEDULES:
        message = (
            f"The schedules are too large, above all those of {max(workloads, key=workloads.__getitem__)}. "
            "The values stated, times the rounds, player counts and scores that they go by, "
            f"may be at most {HEAVIEST_SCHEDULES:,}."
        )
        raise BadSheet([Mistake(sheet.file, None, message)])
    return ruleset


def _dangling_names(ruleset: RuleSet) -> Iterator[Mistake]:
    """Ids and kinds of book that the sheet uses but that neither it nor its bases have."""
    known: list[Statement] = []
    link: RuleSet | None = ruleset
    while link:
        known += link.sheet.statements
        link = link.base
    ids = {statement.id for statement in known}
    books = {*USUAL_BOOKS, *(c.part for s in known for c in s.claims if c.option == SPECIAL and c.part)}
    for statement in ruleset.sheet.statements:
        messages = []
        if unknown := [id for id in statement.overrules if id not in ids]:
            hint = did_you_mean(unknown[0], _most_like(unknown[0], ids))
            messages.append(f"There is no statement {quoted(unknown[0])} to overrule.{hint}")
        if kinds := sorted(_books_named(statement) - books):
            hint = did_you_mean(kinds[0], books) or f" Describe it under {SPECIAL}."
            messages.append(f"There is no kind of book called {quoted(kinds[0])}.{hint}")
        yield from (Mistake(statement.file, statement.line, message, statement.says) for message in messages)


def _most_like(typed: str, ids: set[str]) -> list[str]:
    """A rough short list, as comparing closely with thousands would be slow."""
    letters = set(typed)
    return nsmallest(5, ids, key=lambda id: (len(letters.symmetric_difference(id)) + abs(len(id) - len(typed)), id))


def _books_named(statement: Statement) -> set[str]:
    quotas = (claim.value for claim in statement.claims if isinstance(OPTIONS[claim.option].kind, Quota))
    named = {kind for quota in quotas for kind in quota}
    named.update(statement.condition.special_books if statement.condition else ())
    match statement.example:
        case MeldExample(book=str(kind)) if kind != "none":
            named.add(kind)
        case ScoreExample(books=books):
            named.update(books)
    return named
