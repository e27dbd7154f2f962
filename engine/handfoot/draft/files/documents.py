"""Word files and PDFs."""

import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from handfoot.draft.files.lines import MOST_LETTERS, TOO_LONG, Line, plain_lines
from handfoot.errors import BadInput

MOST_UNPACKED = 5_000_000  # bytes of a Word file's text, or of a PDF's pages
MOST_PAGES = 50

_TOO_LARGE = f"Unpacked, its text may be at most {MOST_UNPACKED:,} bytes long."


def docx_lines(content: bytes) -> list[Line]:
    try:
        with ZipFile(BytesIO(content)) as archive, archive.open("word/document.xml") as part:
            xml = part.read(MOST_UNPACKED + 1)
    except KeyError:
        raise BadInput("It is an archive, but not a Word file. Save it as a .docx file or as plain text.") from None
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        raise BadInput("It is a damaged Word file.") from None
    except RuntimeError:
        raise BadInput("It is locked with a password. Save a copy without one.") from None
    if len(xml) > MOST_UNPACKED:
        raise BadInput(_TOO_LARGE)
    try:
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # Word writes none, and its entities could unpack without limit
            raise ParseError
        found = list(_body(fromstring(xml)))
    except (ParseError, RecursionError, LookupError, ValueError):
        raise BadInput("It is a damaged Word file.") from None
    lines, number = [], 0
    for line in found:
        number += bool(line.text.strip())
        lines.append(line._replace(number=max(1, number)))
    return lines


def _body(parent: Element) -> Iterator[Line]:
    for element in parent:
        if _name(element) == "p":
            style = re.fullmatch(r"(?i)heading ?([1-9])|title", _setting(element, "pStyle"))
            depth = 1 + int(_setting(element, "ilvl") or 0) if element.find("{*}pPr/{*}numPr") is not None else 0
            first, *rest = _text(element).split("\n")
            yield Line(first, 0, int(style[1] or 1) if style else 0, depth)
            yield from (Line(text, 0) for text in (*rest, ""))
        elif _name(element) == "tbl":
            for row in element.iterfind("{*}tr"):
                if len(cells := row.findall("{*}tc")) > 1:
                    yield Line("|" + "|".join(" ".join(_text(cell).split()) for cell in cells) + "|", 0)
                else:
                    yield from _body(row)
            yield Line("", 0)
        else:
            yield from _body(element)


def _text(element: Element) -> str:
    """Without what is struck out or deleted."""
    name, strike = _name(element), element.find("{*}rPr/{*}strike")
    struck = strike is not None and {"0", "false"}.isdisjoint(strike.attrib.values())
    if struck or name in ("pPr", "Fallback", "moveFrom"):
        return ""
    own = {"t": element.text or "", "tab": "\t", "br": "\n", "noBreakHyphen": "-"}.get(name, "")
    return own + "".join(_text(child) + " " * (_name(child) == "p") for child in element)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _setting(paragraph: Element, name: str) -> str:
    found = paragraph.find(f"{{*}}pPr//{{*}}{name}")
    return "" if found is None else next(iter(found.attrib.values()), "")


def pdf_lines(content: bytes) -> list[Line]:
    pages = [page.split("\n") for page in _pdf_pages(content)]
    if not any(line.strip() for page in pages for line in page):
        raise BadInput("It has no text, only pictures of pages, as a scan has. Type or paste its words.")
    # A page's header or footer would land in the middle of a sentence.
    edges = Counter(text for page in pages for text in {_unnumbered(line) for line in (*page[:2], *page[-2:])})
    kept = (
        line
        for page in pages
        for at, line in enumerate(page)
        if 2 <= at < len(page) - 2 or edges[_unnumbered(line)] < max(2, len(pages) - 1)
    )
    return plain_lines("\n".join(kept))


def _unnumbered(line: str) -> str:
    return re.sub(r"(?i)page \d+|^\W*\d{1,2}\W*$", "", line.strip())


def _pdf_pages(content: bytes) -> list[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each flaw that it mends
    pages: list[str] = []
    unpacked = 0
    try:
        reader = PdfReader(BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise BadInput("It is locked with a password. Save a copy without one.")
        if len(reader.pages) > MOST_PAGES:
            raise BadInput(f"A PDF may have at most {MOST_PAGES} pages.")
        for page in reader.pages:
            drawing = page.get_contents()
            if (unpacked := unpacked + len(b"" if drawing is None else drawing.get_data())) > MOST_UNPACKED:
                raise BadInput(_TOO_LARGE)
            text = page.extract_text().strip()
            if 2 * text.count("\n") > len(text.split()):  # some programs write each word as a line of its own
                text = page.extract_text(extraction_mode="layout").strip()
            pages.append(text)
            if sum(map(len, pages)) > MOST_LETTERS:
                raise BadInput(TOO_LONG)
    except BadInput:
        raise
    except Exception as error:  # a damaged file can fail anywhere in the library
        causes = {"DependencyError": "It is locked. Save a copy without a password.", "LimitReachedError": _TOO_LARGE}
        raise BadInput(causes.get(type(error).__name__, "It is a damaged PDF.")) from None
    return pages
