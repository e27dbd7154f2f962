"""From lines to blocks: undoes hard wraps, and finds the headings, lists and tables that plain text only hints at."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from handfoot.draft.files.lines import Line

GUESSED = 7  # the level of a heading that the file does not mark

_BULLET = re.compile(r"(?:[•◦▪●○■□‣·*➢➤►✓\uf0b7\uf0a7]\s*|[-–—+o]\s+|-(?=[A-Za-z])|\(?(?:\d{1,2}|[a-h])[.)]\s+)")
_CELLS = re.compile(
    r"\s*\|\s*|\s*\t\s*|(?<![.!?,;:])\s{3,}|\s*[._]{4,}\s*|\s(?:\.{2,3}|…+)\s(?=[-−]?\d+(?: points| pts)?$)"
)
_FIGURE = re.compile(r"(?i)[-+−–(]?\s?\d[\d,]*\s?(points?|pts?\.?)?( each)?\)?[.,;]?")
_RUNS_ON = re.compile(r"(?i)(,|\b(the|an?|red|black|and|or|of|to|your|their|with|is|are|for|than|must|at|from|if))$")
_SETTING = re.compile(
    r"(?i)(on|off|yes|no|never|always|enabled|disabled|(not )?(allowed|required)|optional|none|\d+( cards?)?"
    r"|\d+( ?[/,] ?\d+)+)( \([^()]{1,40}\))?"
)
_TERSE_RULE = re.compile(r"(?i)\b(must|needs?|no|not|never|may|can|only|ha(s|ve) to)\b")
_SHORT_NOTE = 50  # letters of a line in lower case that is more likely a jotting than the start of a paragraph
_UNIT = re.compile(r"(points?|pts|cards|decks|each|and|or|to|for|in|if)\b")
_OCCASION = re.compile(r"(?i)(round|hand|deal|game) #?\d|(for |with )?\d players")
_PAGE = re.compile(r"(?i)(\D{1,60}(\s\s|\t| [-–—|] ))?page \d+( ?(of|/) ?\d+)?|- ?\d{1,2} ?-")
_TIME = r"(?:[\d/.-]{6,10},? )?\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_SPEAKER = re.compile(rf"(?:\[{_TIME}\]|{_TIME} -) [^:]{{1,30}}: ")
_MAIL_FIELD = re.compile(r"(?i)(from|to|cc|sent|date):\s")


@dataclass
class Block:
    """A heading, a paragraph, an item of a list or a row of a table."""

    text: str
    starts: list[tuple[int, int]]  # where in the text each of the file's lines starts, with its number
    heading: int = 0
    depth: int = 0  # more for what lies within a list, or is indented
    item: bool = False
    cells: tuple[str, ...] = ()
    after_gap: bool = False
    numbered: bool = False

    def join(self, other: "Block", between: str = " ") -> None:
        self.starts += [(len(self.text) + len(between) + at, number) for at, number in other.starts]
        self.text += between + other.text

    def lines(self, start: int, end: int) -> tuple[int, ...]:
        """The file's lines on which this stretch of the text lies."""
        first = max(at for at, _ in self.starts if at <= start)
        return tuple(dict.fromkeys(number for at, number in self.starts if first <= at < max(end, first + 1)))


def blocks(lines: list[Line]) -> list[Block]:
    found: list[Block] = []
    for block in _unwrapped(_without_page_breaks(lines)):
        last = found[-1] if found else None
        if last and not block.item and _is_value(block, last) and _wants_value(last):
            last.join(block, ": " * (not last.text.endswith(":")) or " ")
            last.heading = 0
        else:
            found.append(block)
    for before, block, after in zip([None, *found], found, [*found[1:], None], strict=False):
        block.heading = block.heading or GUESSED * _is_heading(before, block, after)
    return found


def is_figure(text: str) -> bool:
    return bool(_FIGURE.fullmatch(text))


def _is_value(block: Block, label: Block) -> bool:
    is_beside = block.text.lower() in ("on", "off") or not (block.after_gap or block.heading or label.item)
    return is_figure(block.text) or (is_beside and bool(_SETTING.fullmatch(block.text)))


def _wants_value(label: Block) -> bool:
    last = label.text.rpartition(": ")[2]
    has_value = is_figure(last) or _SETTING.fullmatch(last)
    return len(label.text) < 60 and not (label.cells or has_value or label.text.endswith((".", "!", "?")))


def _without_page_breaks(lines: list[Line]) -> list[Line]:
    """A page's number is dropped. Where it cuts a sentence in two, so are the gap and the footer before it."""
    kept: list[Line] = []
    is_cut = False
    for line in lines:
        if len(line.text) < 200 and _PAGE.fullmatch(re.sub(r" {3,}", "  ", line.text.strip())):
            above = [at for at in range(max(0, len(kept) - 8), len(kept)) if kept[at].text.strip()][-2:]
            has_footer = len(above) == 2 and above[1] - above[0] > 1 and not re.search(r"[.:]", kept[above[1]].text)
            ends = [at for at in above[-1 - has_footer :] if re.search(r".{40}[a-z,]$", kept[at].text.rstrip()[-50:])]
            is_cut = bool(ends)
            del kept[ends[0] + 1 if ends else len(kept) :]
        elif line.text.strip() or not is_cut:
            kept.append(line)
            is_cut = False
    return kept


def _is_heading(before: Block | None, block: Block, after: Block | None) -> bool:
    if block.numbered and after and not after.numbered and not (before and before.numbered):
        return _looks_like_heading(replace(block, item=False))  # "4. Going out", with its paragraph beneath
    if _OCCASION.fullmatch(block.text):
        return True
    is_terse_rule = before and not block.after_gap and (block.text[0].islower() or _TERSE_RULE.search(block.text))
    return _looks_like_heading(block) and (block.text.isupper() or not is_terse_rule)


def _looks_like_heading(block: Block) -> bool:
    text = block.text
    if block.cells or re.search(r"[:=] ?\S|[.,;!?]$", text) or re.search(r"\d", re.sub(r"(?i)\b\d'?’?s\b", "", text)):
        return False
    if block.item:
        return text.isupper() and len(text.split()) <= 5
    return len(text.split()) <= (8 if text.isupper() or text.istitle() else 4) and not text.endswith(":")


def _unwrapped(lines: list[Line]) -> Iterator[Block]:
    width = _wrap_width(lines)
    block: Block | None = None
    above, blanks, least_gap = "", 2, _least_gap(lines)
    for line in lines:
        new = _block(line)
        if block and new and not _SPEAKER.match(line.text) and _continues(block, new, above, width):
            block.join(new)
        elif new:
            yield from filter(None, [block])
            block, new.after_gap = new, blanks >= least_gap
        blanks = 0 if new else blanks + 1
        above = line.text.rstrip().expandtabs() if new else ""
    yield from filter(None, [block])


def _least_gap(lines: list[Line]) -> int:
    """Where each line has a blank one after it, as in a Word file, it takes two to part one topic from the next."""
    marks = "".join("x" if line.text.strip() else " " for line in lines).strip()
    return 2 if marks.count("x  ") > 1 and 4 * marks.count("xx") < marks.count("x") else 1


def _block(line: Line) -> Block | None:
    text = "".join(letter for letter in line.text.replace("\xa0", " ") if letter.isprintable() or letter == "\t")
    indent = len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip())
    text = text.strip()
    text = text[speaker.end() :] if (speaker := _SPEAKER.match(text)) else text
    if bullet := None if line.heading else _BULLET.match(text):
        text = text[bullet.end() :]
    if not re.search(r"\w", text) or _MAIL_FIELD.match(text):
        return None
    squeezed = re.sub(r" {4,}", "   ", re.sub(r"\s*\t\s*", "\t", text) if "\t" in text else text)
    cells = tuple(" ".join(cell.split()) for cell in _CELLS.split(squeezed.removeprefix("|").removesuffix("|")))
    if "|" not in text and len(cells) > 8:  # justified print, and no table
        cells = ()
    item = bool(bullet or line.depth)
    text = " | ".join(filter(None, cells)) if cells[1:] else " ".join(text.strip("=_~# ").split())
    depth, numbered = 4 * line.depth + indent + item, bool(bullet and bullet[0][0].isdigit())
    return Block(text, [(0, line.number)], line.heading, depth, item, cells * bool(cells[1:]), numbered=numbered)


def _wrap_width(lines: list[Line]) -> int:
    """0 for a text whose paragraphs are each one line."""
    lengths = sorted((len(line.text.rstrip().expandtabs()) for line in lines if line.text.strip()), reverse=True)
    width = lengths[len(lengths) // 20] if lengths else 0
    return width if 40 <= width <= 135 else 0


def _continues(block: Block, new: Block, above: str, width: int) -> bool:
    if not above or new.item or new.heading or block.heading or new.cells or block.cells or above.endswith(":"):
        return False
    if _RUNS_ON.search(above[-10:]) and len(above) > 25 and not _SETTING.fullmatch(new.text):
        return True
    was_full = width > 0 and len(above) + len(new.text.split(" ")[0]) >= 0.75 * width
    if above.endswith((".", "!", "?")):
        return was_full and not new.text.endswith(":") and not _looks_like_heading(new)
    is_entry = re.match(r"[^.,]{1,25}(:|=| [-–—] )", new.text) or re.search(r"(?i)\d( points| pts)?\)?$", above[-12:])
    is_prose = "." in new.text or ". " in block.text
    if new.text[:1].islower():
        is_note = block.text[:1].islower() and len(block.text) <= _SHORT_NOTE
        return was_full and bool(is_prose or _UNIT.match(new.text) or not (is_entry or is_note))
    return was_full and not is_entry and is_prose and len(above) + len(new.text.split(" ")[0]) >= 0.9 * width
