"""From lines to blocks: undoes hard wraps, and finds the headings, lists and tables that plain text only hints at."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from handfoot.draft.files.lines import Line

GUESSED = 7  # the level of a heading that the file does not mark

_BULLET = re.compile(
    r"(?:[•◦▪●○■□‣·*➢➤►✓\uf0b7\uf0a7]\s*|[-–—+o]\s+|-(?=[A-Za-z])|\(?(?:\d{1,2}|[a-hB-H]|[IVXivx]{1,4})[.)]\s+)"
)
_CLAUSE_NUMBER = re.compile(
    r"(?:[A-Z]{1,4}-\d+(?:\.\d+)*|[A-Z§]?\d{1,2}(?:\.\d{1,2})+|(?i:rule) #?\d{1,2}(?=[.:]))[.:)]?\s+"
)
_BARE_COMMA = re.compile(r"[A-Za-z?),\"],(?! )|\d,(?! |\d{3}\b)")
_GUTTER = re.compile(r"(?<=[^\s.]) {3,}(?=[^\s.])")
_ENTRY = re.compile(r"(\S.*[ .:=])[-+−]?\d[\d,]*")
_CELLS = re.compile(
    r"\s*\|\s*|\s*\t\s*|(?<![.!?,;:])\s{3,}|\s*[._]{4,}\s*|\s*(?:\. ){3,}\.?\s*"
    r"|\s(?:\.{2,3}|…+)\s(?=[-−]?\d+(?: points| pts)?$)"
)
_FIGURE = re.compile(r"(?i)[-+−–(]?\s?\d[\d,]*\s?(points?|pts?\.?)?( each)?\)?[.,;]?")
_RUNS_ON = re.compile(
    r"(?i)(,|\b(the|an?|red|black|and|or|of|to|your|their|with|is|are|for|than|must|at|from|if)|[a-z]-|[a-z] \(\d\))$"
)
_SETTING = re.compile(
    r"(?i)(on|off|yes|no|never|always|enabled|disabled|(not )?(allowed|required)|optional|none|\d+( cards?)?"
    r"|two|three|four|five|six|seven|eight|\d+( ?[/,] ?\d+)+)( \([^()]{1,40}\))?"
)
_TERSE_RULE = re.compile(r"(?i)\b(must|needs?|no|not|never|may|can|only|ha(s|ve) to)\b")
_SHORT_NOTE = 50  # letters of a line in lower case that is more likely a jotting than the start of a paragraph
_UNIT = re.compile(r"(points?|pts|cards|decks|each|and|or|to|for|in|if)\b")
_OCCASION = re.compile(r"(?i)(round|hand|deal|game) #?\d|(for |with )?\d players")
_PAGE = re.compile(r"(?i)(.{1,80}(\s\s|\t| [-–—|] ))?page \d+( ?(of|/) ?\d+)?(\s\s\D{1,60})?|- ?\d{1,2} ?-")
_TIME = r"(?:[\d/.-]{6,10},? )?\d{1,2}:\d\d(?::\d\d)?(?:\s?[AaPp][Mm])?"
_SPEAKER = re.compile(rf"(?:\[{_TIME}\]|{_TIME} -) (?:(?:[^:\s]{{1,15}} ?){{1,3}}: )?")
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
    quoted: bool = False  # somebody else's words, to which the text replies

    def join(self, other: "Block", between: str = " ") -> None:
        self.starts += [(len(self.text) + len(between) + at, number) for at, number in other.starts]
        self.text += between + other.text

    def lines(self, start: int, end: int) -> tuple[int, ...]:
        """The file's lines on which this stretch of the text lies."""
        first = max(at for at, _ in self.starts if at <= start)
        return tuple(dict.fromkeys(number for at, number in self.starts if first <= at < max(end, first + 1)))


def blocks(lines: list[Line]) -> list[Block]:
    found: list[Block] = []
    for block in _unwrapped(_in_one_column(_without_page_breaks(_lettered(_with_cells(lines))))):
        last = found[-1] if found else None
        if last and not block.item and _is_value(block, last) and _wants_value(last):
            last.join(block, ": " * (not last.text.endswith(":")) or " ")
            last.heading = 0
        else:
            found.append(block)
    quoted, own = (sum(len(block.text) for block in found if block.quoted == wanted) for wanted in (True, False))
    for before, block, after in zip([None, *found], found, [*found[1:], None], strict=False):
        block.quoted &= 3 * quoted < own  # or else the rules are what was forwarded
        block.heading = block.heading or GUESSED * (not block.quoted and _is_heading(before, block, after))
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


def _with_cells(lines: list[Line]) -> list[Line]:
    """A spreadsheet saved as text parts its cells with commas, and puts no space after them."""
    is_row = [len(line.text) < 500 and bool(_BARE_COMMA.search(line.text)) for line in lines]
    if sum(is_row) < max(4, sum(bool(line.text.strip()) for line in lines) / 2):
        return lines
    rows = (
        next(csv.reader([line.text.replace("\r", " ").replace("\0", "")]), []) if own else [line.text]
        for line, own in zip(lines, is_row, strict=True)
    )
    return [line._replace(text=" | ".join(filter(None, row))) for line, row in zip(lines, rows, strict=True)]


def _lettered(lines: list[Line]) -> list[Line]:
    """ "A." starts an answer, unless some line starts with "B."."""
    if not any(re.match(r"\s*B[.)] ", line.text) for line in lines):
        return lines
    return [line._replace(text=re.sub(r"^(\s*)A(?=[.)] )", r"\1a", line.text)) for line in lines]


def _in_one_column(lines: list[Line]) -> list[Line]:
    """Two tables set side by side are read one after the other."""
    found: list[Line] = []
    for _, own in groupby(lines, key=lambda line: bool(line.text.strip())):
        run = list(own)
        gutters = Counter(at for line in run if len(line.text) < 200 for at in _gutters(line.text))
        at, count = gutters.most_common(1)[0] if gutters else (0, 0)
        if count > 1 and not any(line.text[at - 2 : at].strip() for line in run):
            left, right = (
                [line._replace(text=line.text[half]) for line in run] for half in (slice(at), slice(at, None))
            )
            run = [*left, Line("", run[0].number), *right]
        found += run
    return found


def _gutters(text: str) -> Iterator[int]:
    """Where a second label starts, in a line that has two labels, each with its figure."""
    for gap in _GUTTER.finditer(text):
        halves = (_ENTRY.fullmatch(half.strip()) for half in (text[: gap.start()], text[gap.end() :]))
        if all(half and re.search(r"[A-Za-z]|\.\.", half[1]) for half in halves):
            yield gap.end()


def _is_heading(before: Block | None, block: Block, after: Block | None) -> bool:
    if block.numbered and after and not after.numbered and not (before and before.numbered):
        return _looks_like_heading(replace(block, item=False))  # "4. Going out", with its paragraph beneath
    if _OCCASION.fullmatch(block.text):
        return True
    is_terse_rule = before and not block.after_gap and (block.text[0].islower() or _TERSE_RULE.search(block.text))
    return _looks_like_heading(block) and (block.text.isupper() or not is_terse_rule)


def _looks_like_heading(block: Block) -> bool:
    text = re.sub(r"(?<=\w) \(\D{1,40}\)$", "", block.text) if block.after_gap else block.text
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
            is_hyphenated = re.search(r"[a-z]-$", block.text) and new.text[0].islower()
            block.text = block.text[:-1] if is_hyphenated else block.text
            block.join(new, "" if is_hyphenated else " ")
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
    text = re.sub(r"^: (?=\S{1,12}$)|\s*\[(edit|\d{1,2}|citation needed)\]", "", text)  # marks that a wiki leaves
    if bullet := None if line.heading else _BULLET.match(text) or _CLAUSE_NUMBER.match(text):
        text = text[bullet.end() :]
        text = text[number.end() :] if (number := _CLAUSE_NUMBER.match(text)) else text
    text = re.sub(r"^\[[ xX]?\] |_{3,}(?=[ )]|$)|^_{3,}", "", text).strip()  # a box to tick, or a blank to fill in
    if not re.search(r"\w", text) or _MAIL_FIELD.match(text):
        return None
    squeezed = re.sub(r" {4,}", "   ", re.sub(r"\s*\t\s*", "\t", text) if "\t" in text else text)
    cells = tuple(" ".join(cell.split()) for cell in _CELLS.split(squeezed.removeprefix("|").removesuffix("|")))
    if "|" not in text and len(cells) > 8:  # justified print, and no table
        cells = ()
    item = bool(bullet or line.depth)
    text = " | ".join(filter(None, cells)) if cells[1:] else " ".join(text.strip("=_~# ").split())
    depth, numbered = 4 * line.depth + indent + item, bool(bullet and bullet[0][0].isdigit())
    block = Block(text, [(0, line.number)], line.heading, depth, item, cells * bool(cells[1:]))
    return replace(block, numbered=numbered, quoted=line.quoted)


def _wrap_width(lines: list[Line]) -> int:
    """0 for a text whose paragraphs are each one line."""
    lengths = sorted((len(line.text.rstrip().expandtabs()) for line in lines if line.text.strip()), reverse=True)
    width = lengths[len(lengths) // 20] if lengths else 0
    return width if 40 <= width <= 135 else 0


def _continues(block: Block, new: Block, above: str, width: int) -> bool:
    if not above or new.item or new.heading or block.heading or new.cells or block.cells or above.endswith(":"):
        return False
    if block.quoted != new.quoted:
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
