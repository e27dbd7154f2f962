"""A sheet's bytes as nested tables, with the line that each key is on."""

import codecs
import re
from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import Any, NoReturn

from handfoot.errors import BadInput, BadSheet, Mistake, quoted
from handfoot.sheets import syntax
from handfoot.sheets.syntax import DEEPEST, TOO_DEEP, entries, is_heading, parse
from handfoot.sheets.writer import toml_lines
from handfoot.spelling import plain_name

MOST_BYTES = 500_000
MOST_ENTRIES = 12_000
MOST_LINES = 30_000
MOST_MISTAKES = 50

Keys = tuple[str | int, ...]


@dataclass
class Document:
    """Keys are in lower case, with underscores for hyphens and spaces."""

    file: str
    lines: list[str]
    data: dict[str, Any] = field(default_factory=dict)
    places: dict[Keys, int] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    values_stated: int = 0

    def line_of(self, keys: Keys) -> int:
        while keys and keys not in self.places:
            keys = keys[:-1]
        return self.places.get(keys, 1)

    def complain(self, where: Keys | int, message: str) -> None:
        line = where if isinstance(where, int) else self.line_of(where)
        self.mistakes.append(Mistake(self.file, line, message, self.lines[line - 1][:200]))
        if len(self.mistakes) >= MOST_MISTAKES:
            self.give_up(line, f"Reading stopped here, after {MOST_MISTAKES} mistakes.")

    def give_up(self, where: Keys | int, message: str) -> NoReturn:
        line = where if isinstance(where, int) else self.line_of(where)
        raise BadSheet([*self.mistakes, Mistake(self.file, line, message)])


def decode(content: bytes, file: str) -> str:
    """The text of a file, however an editor saved it."""
    _check_length(len(content), file)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text and not text.startswith(("{\\rtf", "%PDF")):
            return text
    message = "This is not a plain text file. In your editor, choose Save As, and then Plain Text."
    raise BadSheet([Mistake(file, None, message)])


def strict_toml(text: str) -> str:
    """The same sheet, with the slips in its lines that `read_document` forgives put right for other TOML tools."""
    return "".join(syntax.mended(entry) for _, entry in entries(_plain_lines(text)))


def under_headings(text: str) -> str:
    """The same sheet, with `rule = [{…}, {…}]` as a `[[rule]]` for each, so that it can be edited line by line."""
    found = [entry for _, entry in entries(_plain_lines(text))]
    top = list(takewhile(lambda entry: not is_heading(entry), found))
    listings = [syntax.as_sections(entry) for entry in top]
    if all(listing is None for listing in listings):
        return text
    kept = "".join(entry for entry, listing in zip(top, listings, strict=True) if listing is None)
    lines = [kept.rstrip("\n")]
    for _, piece in chain.from_iterable(filter(None, listings)):
        if piece.startswith("{"):
            lines += toml_lines(syntax.parse_braces(piece))
        else:
            lines += ["", piece] if is_heading(piece) else [piece]
    return "\n".join([*lines, "", "".join(found[len(top) :])]).strip("\n") + "\n"


def read_document(text: str, file: str) -> Document:
    _check_length(len(text), file)
    text = _plain_lines(text)
    document = Document(file, text.split("\n"))
    if len(document.lines) > MOST_LINES:
        document.give_up(MOST_LINES + 1, f"A sheet may have at most {MOST_LINES:,} lines.")
    found = [(line, entry) for line, entry in entries(text) if entry.strip()[:1] not in ("", "#")]
    if len(found) > MOST_ENTRIES:
        document.give_up(found[MOST_ENTRIES][0], f"A sheet may have at most {MOST_ENTRIES:,} keys and headings.")
    section: Keys | None = ()  # None under a heading that could not be read
    for line, entry in found:
        try:
            if is_heading(entry):
                section = None
                section = _open_section(document, parse(entry), line)
            elif section == () and (sections := syntax.as_sections(entry)):
                _put_sections(document, sections, line)
            elif section is not None:
                _put(document, section, _plain(parse(entry), len(section)), line, syntax.key_length(entry))
        except BadInput as error:
            document.complain(line, str(error))
            if section and (key := re.match(r"\s*(\w+)", entry)):  # so that it is not also called missing
                document.places.setdefault((*section, plain_name(key[1])), line)
    return document


def _check_length(length: int, file: str) -> None:
    if length > MOST_BYTES:
        raise BadSheet([Mistake(file, None, f"A sheet may be at most {MOST_BYTES:,} bytes long.")])


def _plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").removesuffix("\x1a"))


def _open_section(document: Document, heading: Any, line: int) -> Keys:
    keys: Keys = ()
    table = document.data
    while heading:
        ((typed, heading),) = heading.items()
        key = plain_name(typed)
        found = table.setdefault(key, [] if isinstance(heading, list) else {})
        keys += (key,)
        document.places.setdefault(keys, line)
        if isinstance(heading, list) and isinstance(found, list):
            found.append({})
            heading = None
        if isinstance(found, list) and found:
            keys, found = (*keys, len(found) - 1), found[-1]
            document.places.setdefault(keys, line)
        if not isinstance(found, dict) or isinstance(heading, list):
            raise BadInput(f"{quoted(key)} is already used on line {document.line_of(keys)}.")
        table = found
    return keys


def _put_sections(document: Document, sections: list[tuple[int, str]], first: int) -> None:
    pieces = [(first + above, piece) for above, piece in sections if not piece.startswith("#")]
    for (line, heading), (_, braces) in zip(pieces[::2], pieces[1::2], strict=True):
        try:
            table = _plain(syntax.parse_braces(braces), 2)
        except BadInput as error:
            document.complain(line, str(error))
        else:
            _put(document, _open_section(document, parse(heading), line), table, line, 1)


def _put(document: Document, keys: Keys, entry: dict[str, Any], line: int, names: int) -> None:
    """Keys may share their first names, but the last of their `names` must be new."""
    table: Any = document.data
    for step in keys:
        table = table[step]
    for key, value in entry.items():
        place = (*keys, key)
        if key in table and not (names > 1 and isinstance(table[key], dict)):
            name = ".".join(step for step in place if isinstance(step, str))
            hint = " Start each new rule with [[rule]]." if key == "says" else " Keep only one."
            raise BadInput(f"{quoted(name)} is repeated: it is already on line {document.line_of(place)}.{hint}")
        document.places.setdefault(place, line)
        if isinstance(value, dict):
            table.setdefault(key, {})
            _put(document, place, value, line, names - 1)
        else:
            table[key] = value


def _plain(value: Any, depth: int) -> Any:
    if depth > DEEPEST:
        raise BadInput(TOO_DEEP)
    if isinstance(value, int) and abs(value) > 10**12:
        raise BadInput("This number is far too large.")
    if isinstance(value, str):
        return syntax.without_controls(value)
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, dict):
        table = {plain_name(key): _plain(item, depth + 1) for key, item in value.items()}
        if len(table) < len(value):
            raise BadInput("A key is repeated within these braces.")
        return table
    return value
