"""From a file's bytes to its lines, with the headings, lists and tables that the file marks."""

import codecs
import re
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import PurePath

from handfoot.draft.files.documents import docx_lines, pdf_lines
from handfoot.draft.files.lines import MOST_LETTERS, TOO_LONG, Line, plain_lines
from handfoot.draft.files.markup import html_lines, markdown_lines
from handfoot.errors import BadInput

MOST_BYTES = 10_000_000

_DOCUMENTS = {b"%PDF": pdf_lines, b"PK\x03\x04": docx_lines}
_SAVE_AS = "Save it as a .docx file or as plain text, or paste its words."
_PICTURE = "It is a picture, which has no text to read. Type or paste its words."
_REFUSED = {
    b"\xd0\xcf\x11\xe0": f"It is locked with a password, or is in an old Word or Outlook format. {_SAVE_AS}",
    b"{\\rtf": f"It is in Rich Text Format. {_SAVE_AS}",
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"GIF8": _PICTURE,
}
_PROSE_SUFFIXES = (".md", ".markdown", ".html", ".htm", ".docx", ".doc", ".rtf", ".pdf", ".eml", ".mht")
_MAIL = re.compile(rb"(?im)^(mime-version|message-id|content-type|received):")
_HEADER = re.compile(rb"(From |[\w-]+:)")
_HTML = re.compile(r"(?i)\s*<(!doctype|html|head|body|meta|\?xml|h[1-6]\b|p\b|div|ul|ol|table)")
_MARKDOWN = re.compile(r"(?m)^#{1,6} \S|\*\*\w|-- ?:?\|")
_TOML = re.compile(
    r"""\s*(\[\[?[\w. -]+\]\]?\s*(#.*)?$|[\w."'-]+\s*=\s*["'“\[{]|[a-z_]+[._][\w."'-]+\s*=|format\s*=)"""
)


def read_lines(content: bytes | str, file: str) -> list[Line]:
    """The kind of file is told by its content, and then by its name."""
    try:
        if len(content) > MOST_BYTES:
            raise BadInput(f"A file of rules may be at most {MOST_BYTES:,} bytes long.")
        lines = _lines(content, PurePath(file).suffix.lower())
        if sum(len(line.text) + 1 for line in lines) > 2 * MOST_LETTERS:
            raise BadInput(TOO_LONG)
        if not any(re.search(r"\w", line.text) for line in lines):
            raise BadInput("It has no text.")
    except BadInput as error:
        raise BadInput(f"{file} cannot be read. {error}") from None
    return lines


def is_prose(content: bytes | str, file: str = "") -> bool:
    """Whether this is for `draft` to read, and is not a sheet, even one with mistakes."""
    suffix = PurePath(file).suffix.lower()
    if suffix == ".toml" or suffix in _PROSE_SUFFIXES:
        return suffix != ".toml"
    if isinstance(content, bytes):
        if content.startswith((*_DOCUMENTS, *_REFUSED)):
            return True
        try:
            content = _decoded(content)
        except BadInput:
            return False
    lines = [line[:200] for line in content[:MOST_LETTERS].splitlines() if line.strip()[:1] not in ("", "#")]
    return bool(lines) and 4 * sum(bool(_TOML.match(line)) for line in lines) < len(lines)


def _lines(content: bytes | str, suffix: str) -> list[Line]:
    if isinstance(content, bytes):
        for mark, reader in _DOCUMENTS.items():
            if content.lstrip().startswith(mark):
                return reader(content)
        for mark, reason in _REFUSED.items():
            if content.startswith(mark):
                raise BadInput(reason)
        if suffix in (".pdf", ".docx") and content:
            raise BadInput(f"It is damaged, or is not really a {suffix} file.")
        if _HEADER.match(content) and (suffix == ".eml" or _MAIL.search(content[:20_000])):
            return _mail_lines(content)
        content = _decoded(content)
    text = re.sub(r"\r\n?", "\n", content.encode(errors="replace").decode().lstrip("\ufeff"))
    if suffix in (".html", ".htm") or (suffix != ".md" and _HTML.match(text)):
        return html_lines(text)
    if len(text) > MOST_LETTERS:
        raise BadInput(TOO_LONG)
    return markdown_lines(text) if suffix in (".md", ".markdown") or _MARKDOWN.search(text) else plain_lines(text)


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252", "mac-roman"]
    for encoding in encodings:
        try:
            if "\0" not in (text := content.decode(encoding)):
                return text
        except UnicodeError:
            continue
    raise BadInput(f"It is not text, a web page, a Word file, a PDF or an e-mail. {_SAVE_AS}")


def _mail_lines(content: bytes) -> list[Line]:
    """The message, and then each document attached to it."""
    try:
        message: EmailMessage = message_from_bytes(content, policy=policy.default)
        body = message.get_body(("plain", "html"))
        parts = [(body.get_content(), f".{body.get_content_subtype()}")] if body else []
        for part in message.walk():
            suffix = PurePath(part.get_filename() or "").suffix.lower()
            if part is not body and suffix in (".txt", ".md", ".docx", ".pdf"):
                parts.append((part.get_payload(decode=True), suffix))
    except (LookupError, ValueError, AttributeError, TypeError, RecursionError):
        raise BadInput("It is a damaged e-mail. Paste its words instead.") from None
    lines: list[Line] = []
    for part_content, suffix in parts[:10]:
        before = lines[-1].number if lines else 0
        lines += [line._replace(number=before + line.number) for line in _lines(part_content or "", suffix)]
    return lines
