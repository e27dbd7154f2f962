"""The QR code on a printed quick reference. It opens the site's `table/` page, and carries the sheet within it."""

import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from typing import Any

from handfoot.data import built_in_sheets, rulebook_names
from handfoot.errors import BadInput, quoted
from handfoot.sheets.loader import built_in_name, load
from handfoot.sheets.text import decode, read_document
from handfoot.sheets.writer import toml_key, toml_line

UNSAID = "…"  # in place of a sentence that there was no room for
EASILY_SCANNED = 1200  # characters, in a code of the size that is printed
_CAPTION = "Scan this to settle a play or keep score by these rules."
_NOT_PLAYED = ("why", "section", "lines", "aside")


def link_for(page: str, sheet: str) -> str:
    """For a sheet as a command names it: built in, or a file."""
    name = built_in_name(sheet) or ""
    if name in rulebook_names():
        return f"{page}?rules={name}"
    if (base := load(sheet).sheet.extends) and not built_in_name(base):
        raise BadInput(f"A QR code holds one sheet, and this one extends the file {quoted(base)}. Join the two first.")
    return table_link(page, decode(built_in_sheets().get(name, Path(sheet)).read_bytes(), sheet))


def table_link(page: str, sheet: str) -> str:
    """A link as the checker makes them, for a sheet's text. A long sheet gives up its sentences, but never a rule."""
    data = read_document(sheet, "sheet").data
    links = [f"{page}#sheet={_packed(text)}" for text in (sheet, _bare(data, True), _bare(data, False))]
    return next((link for link in links if len(link) <= EASILY_SCANNED), min(links, key=len))


def code_html(link: str) -> str:
    import segno  # slow to import, and most pages have no code

    try:
        code = segno.make(link, micro=False)
    except segno.DataOverflowError:
        return '<p class="hf-code">These rules are too long for a QR code. Share them as a link instead.</p>'
    modules, _ = code.symbol_size()
    image = code.svg_data_uri(light="#fff")
    side = max(22, round(modules * 0.35))  # millimeters: a phone cannot make out smaller squares
    return (
        f'<p class="hf-code"><img src="{image}" alt="QR code" '
        f'style="width: {side}mm; vertical-align: middle"> {_CAPTION}</p>'
    )


def _packed(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def _bare(data: dict[str, Any], sentences: bool) -> str:
    """The sheet without its comments and its notes of where each rule came from."""
    kept = {key: value for key, value in data.items() if key not in _NOT_PLAYED}
    for key in kept.keys() & {"rule", "ruling"}:
        kept[key] = [_bare_entry(entry, sentences, key == "ruling") for entry in kept[key]]
    return "".join(f"{toml_line(toml_key(key), value)}\n" for key, value in kept.items())


def _bare_entry(entry: dict[str, Any], sentences: bool, is_ruling: bool) -> dict[str, Any]:
    kept = {key: value for key, value in entry.items() if key not in _NOT_PLAYED}
    if is_ruling:
        kept["why"] = UNSAID
    if not sentences and entry.keys() & {"set", "add", "remove", "example"}:  # a condition is refused in its own words
        kept["says"] = UNSAID
    return kept
