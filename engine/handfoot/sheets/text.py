"""A sheet's bytes as nested tables, with the line that each key is on.

TOML parsers stop at the first mistake and forget line numbers. So the text is cut into its entries
here, and `tomllib` reads each one alone.
"""

import codecs
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from handfoot.errors import BadInput, BadSheet, Mistake, quoted
from handfoot.options.kinds import plain_name

MOST_BYTES = 500_000
MOST_ENTRIES = 12_000
LONGEST_ENTRY = 10_000
DEEPEST = 12
MOST_MISTAKES = 50

Keys = tuple[str | int, ...]

_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
    r"""|[^"'#\[\]{}\n]+|.""",
    re.DOTALL,
)
_NEW_SECTION = re.compile(r"\[\[?[A-Za-z_]+\]\]?[ \t]*\n")
_SPACED_KEY = re.compile(r"[ \t]*\[{0,2}[\w .-]+[=\]]")
_BARE_VALUE = re.compile(r"([^=\n]+=[ \t]*)(true|false|yes|no|[+-]?\d+(?:,\d{3})+)([ \t]*(#.*)?\n?)", re.I)


@dataclass
class Document:
    """Keys are in lower case, with underscores for hyphens and spaces."""

    file: str
    lines: list[str]
    data: dict[str, Any] = field(default_factory=dict)
    places: dict[Keys, int] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)

    def line_of(self, keys: Keys) -> int:
        while keys and keys not in self.places:
            keys = keys[:-1]
        return self.places.get(keys, 1)

    def complain(self, where: Keys | int, message: str) -> None:
        line = where if isinstance(where, int) else self.line_of(where)
        self.mistakes.append(Mistake(self.file, line, message, self.lines[line - 1][:200]))
        if len(self.mistakes) >= MOST_MISTAKES:
            raise BadSheet(self.mistakes)


def decode(content: bytes, file: str) -> str:
    """The text of a file, however an editor saved it."""
    if len(content) > MOST_BYTES:
        raise BadSheet([Mistake(file, None, f"A sheet may be at most {MOST_BYTES:,} bytes long.")])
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
    raise BadSheet([Mistake(file, None, "This is not a plain text file. Save the sheet as plain text.")])


def strict_toml(text: str) -> str:
    """The same sheet, with the slips that `read_document` forgives put right for other TOML tools."""
    return "".join(_mended(entry) for _, entry in _entries(_plain_lines(text)))


def read_document(text: str, file: str) -> Document:
    if len(text) > MOST_BYTES:
        raise BadSheet([Mistake(file, None, f"A sheet may be at most {MOST_BYTES:,} bytes long.")])
    text = _plain_lines(text)
    document = Document(file, text.split("\n"))
    entries = [(line, entry) for line, entry in _entries(text) if entry.strip()[:1] not in ("", "#")]
    if len(entries) > MOST_ENTRIES:
        raise BadSheet([Mistake(file, None, f"A sheet may have at most {MOST_ENTRIES:,} keys and headings.")])
    section: Keys | None = ()  # None under a heading that could not be read
    for line, entry in entries:
        try:
            if entry.lstrip().startswith("["):
                section = None
                section = _open_section(document, _parse(entry), line)
            elif section is not None:
                _put(document, section, _parse(entry), line)
        except BadInput as error:
            document.complain(line, str(error))
            if section and (key := re.match(r"\s*(\w+)", entry)):  # so that it is not also called missing
                document.places.setdefault((*section, plain_name(key[1])), line)
    return document


def _plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _entries(text: str) -> Iterator[tuple[int, str]]:
    """Each heading, key or comment with its first line. A key's value may run over several."""
    start = depth = 0
    line = 1
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        at_break = token[0] == "\n" and (depth <= 0 or _NEW_SECTION.match(text, token.end()))
        if at_break or token.end() == len(text):
            entry = text[start : token.end()]
            yield line, entry
            start, depth, line = token.end(), 0, line + entry.count("\n")


def _mended(entry: str) -> str:
    """Forgive spaces in a key, unquoted Yes or 1,500, and no-break spaces around them."""
    before, quote, after = re.split(r"""(["'#]|\Z)""", entry, maxsplit=1)
    entry = before.replace("\xa0", " ") + quote + after
    if key := _SPACED_KEY.match(entry):
        entry = re.sub(r"(?<=\w) +(?=\w)", "_", key[0]) + entry[key.end() :]
    if (bare := _BARE_VALUE.fullmatch(entry)) and bare[2] not in ("true", "false"):
        entry = f'{bare[1]}"{bare[2]}"{bare[3]}'
    return entry


def _parse(entry: str) -> dict[str, Any]:
    if len(entry) > LONGEST_ENTRY:
        raise BadInput(f"One key and its value may be at most {LONGEST_ENTRY:,} characters long.")
    code = "".join(token for token in _TOKEN.findall(entry) if token[0] not in "\"'#")
    try:
        if code.partition("=")[0].count(".") > DEEPEST:
            raise RecursionError
        return tomllib.loads(_mended(entry))
    except RecursionError:
        raise BadInput(f"Tables and lists may be nested at most {DEEPEST} deep.") from None
    except ValueError as error:
        raise BadInput(_syntax_hint(entry, code, str(error))) from None


def _syntax_hint(entry: str, code: str, error: str) -> str:
    """`code` is the entry without its quoted text and comments."""
    if re.search("[‘’“”„]", code) or re.search(r"""=\s*"[^"]*[“”]\s*$""", entry):
        return 'This line has curly quotes, as a word processor makes. Type straight ones (") instead.'
    if code.count("[") != code.count("]") or code.count("{") != code.count("}"):
        return "A bracket or a quotation mark here is not closed."
    if "Duplicate" in error or "overwrite" in error:
        return "A key is repeated within these braces."
    if "=" not in code and not entry.lstrip().startswith("["):
        return "This line is not of the form key = value. Start a comment with #."
    if re.search(r"=\s*[A-Za-z]", code) and "Invalid value" in error:
        return 'Words need straight quotation marks around them, as in "optional".'
    if re.search(r"=\s*$", code) and not re.search("[\"']", entry):
        return "This key has no value."
    if "Illegal character '\\n'" in error or "Unterminated" in error:
        return "A quotation mark here is not closed."
    return f"This line cannot be read ({error.partition(' (at ')[0].lower()})."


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


def _put(document: Document, keys: Keys, entry: dict[str, Any], line: int) -> None:
    table: Any = document.data
    for step in keys:
        table = table[step]
    for key, value in _plain(entry, len(keys)).items():
        place = (*keys, key)
        if key in table and not (isinstance(value, dict) and isinstance(table[key], dict)):
            name = ".".join(step for step in place if isinstance(step, str))
            raise BadInput(f"{quoted(name)} is repeated: it is already on line {document.line_of(place)}.")
        document.places.setdefault(place, line)
        if isinstance(value, dict):
            table.setdefault(key, {})
            _put(document, place, value, line)
        else:
            table[key] = value


def _plain(value: Any, depth: int) -> Any:
    if depth > DEEPEST:
        raise BadInput(f"Tables and lists may be nested at most {DEEPEST} deep.")
    if isinstance(value, int) and abs(value) > 10**12:
        raise BadInput("This number is far too large.")
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, dict):
        table = {plain_name(key): _plain(item, depth + 1) for key, item in value.items()}
        if len(table) < len(value):
            raise BadInput("A key is repeated within these braces.")
        return table
    return value
