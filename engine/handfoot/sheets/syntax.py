"""One entry of a sheet's text: where it ends, the slips that are forgiven, and words for those that are not.

TOML parsers stop at the first mistake and forget line numbers. So the text is cut into its entries
here, and `tomllib` reads each one alone.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from handfoot.errors import BadInput

LONGEST_ENTRY = 10_000
DEEPEST = 12
TOO_DEEP = f"Tables and lists may be nested at most {DEEPEST} deep."

_TOKEN = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
    r"""|[^"'#\[\]{}\n]+|\n+|.""",
    re.DOTALL,
)
_LIST_OF_ENTRIES = re.compile(r"""\s*["']?(rule|ruling|aside)["']?\s*=\s*\[""", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NEW_SECTION = re.compile(r"\[\[?[A-Za-z][\w .-]{0,80}\]\]?[ \t]*\n")
_BY_ROUND = re.compile(r"by.round", re.I)
_BARE_VALUE = re.compile(r"(?<==)([ \t]*)(true|false|yes|no|[+−–-]?\d+(?:,\d{3})+|[−–]\d+)(?=[ \t]*(?:,\D|\Z))", re.I)


def entries(text: str) -> Iterator[tuple[int, str]]:
    """Each heading, key or comment with its first line. A key's value may run over several."""
    start = depth = 0
    line = 1
    for token in _TOKEN.finditer(text):
        piece, end = token[0], token.end()
        depth += (piece in "[{") - (piece in "]}")
        at_break = piece[0] == "\n" and (depth <= 0 or _NEW_SECTION.match(text, end))
        if at_break or end == len(text):
            entry = text[start:end]
            yield line, entry
            start, depth, line = end, 0, line + entry.count("\n")


def is_heading(entry: str) -> bool:
    return entry.lstrip().startswith("[")


def as_sections(entry: str) -> list[tuple[int, str]] | None:
    """`rule = [{…}, {…}]`, as TOML libraries write it: a heading and braces for each, and any comments between.

    Each comes with the number of lines above it. None if the entry is anything else, or is not well formed.
    """
    if not (start := _LIST_OF_ENTRIES.match(entry)):
        return None
    found: list[tuple[int, str]] = []
    outline, braces, depth, line = "", "", 0, 0
    for token in _TOKEN.findall(entry, start.end()):
        depth += (token == "{") - (token == "}")
        if braces or depth > 0:
            braces += token
        elif token[0] == "#":
            found.append((line, token))
        else:
            outline += "".join(token.split())
        if braces and not depth:
            above = line - braces.count("\n")
            found += [(above, f"[[{start[1].lower()}]]"), (above, braces)]
            outline, braces = outline + "{}", ""
        line += token.count("\n")
    return found if not braces and re.fullmatch(r"(\{\},)*(\{\})?\]", outline) else None


def without_controls(text: str) -> str:
    """Control characters could drive a terminal, or spoil a file that is written from the text."""
    return _CONTROL.sub(lambda control: " " if control[0].isspace() else "?", text)


def mended(entry: str) -> str:
    """Forgive spaces in a key, odd spaces, controls in a comment, and an unquoted Yes, 1,500 or typeset minus sign."""
    heading = is_heading(entry)
    return "".join(_mended_token(token, heading) for token in _TOKEN.findall(entry))


@lru_cache(1024)  # a sheet has the same few keys over and over
def _mended_token(token: str, in_heading: bool) -> str:
    if not _is_code(token):
        return without_controls(token) if token[0] == "#" else token

    def underscored(key: re.Match[str]) -> str:
        return re.sub(r"(?<=\w) +(?=\w)", "_", key[0]) if in_heading or key[0].endswith("=") else key[0]

    def in_quotes(value: re.Match[str]) -> str:
        return value[0] if value[2] in ("true", "false") else f'{value[1]}"{value[2]}"'

    code = re.sub(r"[^\S\t\n]", " ", token)
    code = re.sub(r"[^=,]+=?", underscored, code)
    return _BARE_VALUE.sub(in_quotes, code)


def parse(entry: str) -> dict[str, Any]:
    entry = entry.rstrip() + "\n"
    if len(entry) > LONGEST_ENTRY:
        hint = " Is a bracket or a quotation mark left open?" if entry.count("\n") > 1 else ""
        raise BadInput(f"One key and its value may be at most {LONGEST_ENTRY:,} characters long.{hint}")
    code = _code(entry)
    if code.partition("=")[0].count(".") > DEEPEST:
        raise BadInput(TOO_DEEP)
    if _BY_ROUND.search(code) and (found := re.search(r"[\[,]\s*([1-9],\d{3})\b", code)):
        one = found[1].replace(",", "")
        raise BadInput(f"In a list, {found[1]} could be one number or two. Write {one} for one; add a space for two.")
    try:
        return tomllib.loads(mended(entry), parse_float=_decimal)
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except BadInput:
        raise
    except ValueError as error:
        raise BadInput(_hint(entry, code, str(error))) from None


def parse_braces(braces: str) -> dict[str, Any]:
    return dict(parse(f"table = {braces}")["table"])


def key_length(entry: str) -> int:
    """How many names its key has: 2 for `a.b = { c = 2 }`."""
    return _code(entry).partition("=")[0].count(".") + 1


def _is_code(token: str) -> bool:
    return token[0] not in "\"'#"


def _code(entry: str) -> str:
    """Without its quoted text and comments."""
    return "".join(filter(_is_code, _TOKEN.findall(entry)))


def _decimal(text: str) -> float:
    if re.fullmatch(r"[+-]?\d{1,3}\.\d{3}", text):  # or 2.000 would pass for 2
        raise BadInput(f"{text} has a decimal point. For thousands, write {text.replace('.', '')}.")
    return float(text)


def _hint(entry: str, code: str, error: str) -> str:
    if re.search("[‘’“”„]", code) or re.search(r"""= *"[^"]*[“”]\s*\Z""", entry):
        return 'This line has curly quotes, as a word processor makes. Type straight ones (") instead.'
    if entry.lstrip().startswith("```"):
        return "This line of backticks only marked out the sheet where it was copied from. Delete it."
    if "\\" in entry and ("Unescaped" in error or "hex value" in error):
        return "A backslash has a special meaning between quotation marks. In a file's name, write / instead."
    if "=" not in code and not is_heading(entry):
        return "This line is not of the form key = value. If it is a note, start it with #."
    if "Illegal character '\\n'" in error or "Unterminated" in error:
        return "A quotation mark here is not closed."
    if code.count("[") != code.count("]") or code.count("{") != code.count("}"):
        return "A bracket here has no partner. Each [ needs a ], and each { needs a }."
    if "Duplicate" in error or "overwrite" in error:
        return "A key is repeated within these braces."
    if is_heading(entry):
        return "A heading is one name in brackets, alone on its line, as in [melds] or [[rule]]."
    if re.search(r"=\s*\Z", code) and not re.search("[\"']", entry):
        return "This key has no value."
    if ("{" in code and "\n" in code.rpartition("{")[2].partition("}")[0]) or re.search(r",\s*\}", code):
        return "What is between { and } must be on one line, with no comma after its last item."
    if re.search(r"[=\[,] *([A-Za-z]|\d+v)", code) and ("Invalid value" in error or re.search(r"\dv\d", code)):
        return 'Words need straight quotation marks around them, as in "optional" or "2v2".'
    if re.search(r"= *[+-]?\d", code) and not re.search(r"[\[{]", code):
        return "Write a number alone, as in 1500, or several in brackets, as in [11, 13]."
    if entry.count('"') > 2 and "newline" in error:
        return "There is more after the closing quotation mark. Within a sentence, use ' instead."
    return f"This line cannot be read ({error.partition(' (at ')[0].lower()})."
