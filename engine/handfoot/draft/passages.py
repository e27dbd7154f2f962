"""From blocks to sentences, each with the heading and the lead-in that give it its meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from handfoot.draft.answers import as_statements
from handfoot.draft.layout import GUESSED, Block, is_figure
from handfoot.draft.patterns import cue
from handfoot.draft.tables import Row, caption_of, is_caption, is_header, row_in_words

LONGEST = 600  # letters of one sentence; a longer one is cut

_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bmin)(?<!\bmax)(?<!\bex)(?<!^[QA])"
    r"(?!(?:(?<=\bpr)|(?<=\bincl)|(?<=\bdisc)|(?<=\bapprox)|(?<=\breq))\. [a-z\d])"
    r"(?!(?<=\bea)\. (?:red|black|clean|dirty|turn))"
    r"[.!?…]{1,5}[\"”’')\]*]?\s+(?=[^\s=:→])(?<!\.\.\. (?=[a-z\d]))"
)
_LABEL = re.compile(r"([^.:!?]{2,40}?)(?::| [-–—]) \S|((?:\w+,? ){0,2}\w+)[.?] \S")
_ASKS = re.compile(r"(?i).*\?|(how (many|much)|what (do|does|about)) [^.:=]{1,50}[a-z]")


@dataclass
class Passage:
    """A sentence, a heading or a row of a table."""

    text: str
    lines: tuple[int, ...]
    parts: list[str] = field(default_factory=list)  # what is read: its text, or each cell with its headers
    lead: str = ""
    section: str = ""
    standing: str = "rule"  # or hedged, example or aside
    heading: bool = False
    follows: bool = False  # another sentence in its paragraph


def passages(blocks: list[Block]) -> list[Passage]:
    found: list[Passage] = []
    headings: list[tuple[Block, str]] = []
    leads: list[Block] = []
    header: Row = ()
    caption = ""
    games = _games(blocks)
    for at, block in enumerate(blocks := _with_series(blocks)):
        before, after = blocks[at - 1] if at else None, blocks[at + 1] if at + 1 < len(blocks) else None
        leads = [lead for lead in leads if lead is before or _is_under(block, lead)]
        if block.heading:
            leads = []
            headings = [each for each in headings if each[0].heading < block.heading]
            is_sure = bool(found) and (block.heading != GUESSED or block.after_gap or block.text[0].isupper())
            is_sure = is_sure and not _is_title(block, blocks[at + 1 :], len(blocks))
            headings.append((block, games.get(id(block)) or (_standing(block.text[:100]) if is_sure else "rule")))
            text, standing = block.text[:LONGEST], next((each for _, each in headings if each != "rule"), "rule")
            # What looks like a heading may be a terse rule: "No wild books".
            found.append(Passage(text, block.lines(0, len(text)), [text], standing=standing, heading=True))
            continue
        has_rows = bool(block.cells and after and after.cells)
        starts_table = (block.after_gap and after and not after.after_gap) or is_caption(block.cells)
        if starts_table or not (block.cells and before and before.cells):
            header = block.cells if after and has_rows and is_header(block.cells, after.cells) else ()
            caption = caption_of(header, block.cells) if has_rows else ""
        lead = " ; ".join([*(_END.split(each.text)[-1][-200:] for each in leads[-2:]), caption[:200]])
        opener = leads[-1].text if leads else headings[-1][0].text if headings and block.item else ""
        standings = [each for _, each in headings] + [
            _standing(each.text[-60:]) for each in leads if len(each.text) < 60
        ]
        standing = next((each for each in standings if each != "rule"), "rule")
        standing = "hedged" if block.quoted else standing
        labels = [each.text.rstrip(":") for each in leads if each.item and block.item and _is_label(each.text)]
        for passage in _row(block, header) if block.cells else _sentences(block):
            if labels and not passage.follows:  # "100 each" means little without the "Red" that it is listed under
                passage.parts = [": ".join([*labels[-2:], part]) for part in passage.parts]
            passage.lead = " ; ".join(filter(None, (lead.strip(" ;"), passage.lead)))
            passage.section = _section([heading.text[:200] for heading, _ in headings])
            passage.standing = passage.standing if standing == "rule" else standing
            passage.parts = passage.parts if passage.follows else [_completed(opener, part) for part in passage.parts]
            found.append(passage)
        if (
            block.text.endswith(":")
            or _ASKS.fullmatch(block.text[-80:])
            or (after and after.item and after.depth > block.depth)
        ):
            leads.append(block)
    return _answered(found)


def sentences_of(text: str) -> list[Passage]:
    return list(_sentences(Block(text, [(0, 1)])))


def _is_label(text: str) -> bool:
    return (
        len(text.split()) <= 3
        and not re.search(r"\d(?!['’]?s)|[.!?]$|\b(is|are)\b", text)
        and not cue("list_opener").fullmatch(text)
    )


def _completed(opener: str, item: str) -> str:
    """An item under "Not allowed" or "You may:" means little without those words."""
    rule = cue("list_opener").fullmatch(_END.split(opener)[-1][-80:])
    if not rule or re.match(r"(?i)(no|not|never|do not|don['’]t|you|we|if|when)\b", item):
        return item
    return f"You {'cannot' if rule['forbids'] else 'may'} {rule['verb'] or ''} {item}"


def _section(headings: list[str]) -> str:
    """ "Red" means little without the "Threes" above it."""
    return " ".join(headings[-2:] if headings and headings[-1].lower() in ("red", "black") else headings[-1:])


def _is_under(block: Block, lead: Block) -> bool:
    if block.heading or (block.depth <= lead.depth and block.text.endswith(":")):
        return False
    return block.depth > lead.depth or (not lead.item and (bool(block.cells) or not block.after_gap))


def _standing(heading: str) -> str:
    if cue("advice_heading").search(heading):
        return "example" if re.search("(?i)example", heading) else "aside"
    return "hedged" if cue("hedged_heading").search(heading) else "rule"


def _is_title(heading: Block, rest: list[Block], total: int) -> bool:
    """Most of a text is never an aside, though it be called "Rules and tips"."""
    under = list(takewhile(lambda block: not 0 < block.heading <= heading.heading, rest))
    return 3 * len(under) > 2 * total and any(block.heading for block in under)


def _games(blocks: list[Block]) -> dict[int, str]:
    """Where a file has a section for each of several games, only the first Hand and Foot is sure to be meant."""
    headings = [block for block in blocks[1:] if block.heading]
    ours = [block for block in headings if cue("our_game").search(block.text)]
    found = {id(block): "aside" for block in headings if cue("other_game").match(block.text[:80])}
    knees = [bool(re.search("(?i)knee|toe|elbow|triple", block.text)) for block in ours]
    for block, knee in zip(ours, knees, strict=True):
        if knee != knees[0] and block.heading == ours[0].heading != GUESSED:
            found[id(block)] = "hedged"
    return found if ours or (blocks and cue("our_game").search(blocks[0].text)) else {}


def _with_series(blocks: list[Block]) -> list[Block]:
    """A list of bare figures is read with the line that introduces it."""
    found: list[Block] = []
    run = False
    for block in blocks:
        if is_figure(block.text) and found and (run or found[-1].heading or found[-1].text.endswith(":")):
            found[-1].join(block, ", " if run else " " if found[-1].text.endswith(":") else ": ")
            found[-1].heading, run = 0, True
        else:
            found.append(block)
            run = False
    return found


def _sentences(block: Block) -> Iterator[Passage]:
    named = _LABEL.match(block.text)
    label = (named[1] or named[2]) if named else ""
    standing = "aside" if cue("advice").match(block.text) else "rule"
    if cue("example").match(block.text):
        standing = "example"
    elif cue("hedged_heading").search(label):
        standing = "hedged"
    start = 0
    for end in (*(each.end() for each in _END.finditer(block.text)), len(block.text)):
        if block.text.count("(", start, end) > block.text.count(")", start, end) and end < min(
            start + 200, len(block.text)
        ):
            continue
        for at in range(start, end, LONGEST):
            if text := block.text[at : min(end, at + LONGEST)].strip():
                lead = label if at else ""
                is_defined = at and block.text[:at].strip(". ") == label and cue("term").fullmatch(label)
                parts = [f"{label}: {text}" if is_defined else text]
                yield Passage(text, block.lines(at, at + len(text)), parts, lead, standing=standing, follows=at > 0)
        start = end


def _row(block: Block, header: Row) -> Iterator[Passage]:
    text, lines = block.text[:LONGEST], block.lines(0, len(block.text))
    if block.cells == header and not header[0].endswith("?"):
        yield Passage(text, lines, [" : ".join(header)[:LONGEST]] * is_caption(header), heading=True)
    else:
        parts = row_in_words(header, tuple(cell[:LONGEST] for cell in block.cells[:20]))
        yield Passage(text, lines, [part[:LONGEST] for part in parts])


def _answered(found: list[Passage]) -> list[Passage]:
    """A question states nothing, but its answer takes its words."""
    for before, passage in pairwise([Passage("", ()), *found]):
        is_answer = before.text.endswith("?") or re.match(r"(Q\d*|Question)[:.] (?!\d+\W*$)", before.text)
        unlike_an_ace = "" if is_answer else r"(?=\D|\d+ (?!p(oin)?ts?\b)\D)"
        passage.parts = [re.sub(rf"^(Q\d*|Question|A|Answer)[:.] {unlike_an_ace}", "", each) for each in passage.parts]
    for question, answer in pairwise([*found, Passage("", ())]):
        if question.parts and _ASKS.fullmatch(question.text) and (question.text[-1] == "?" or not question.heading):
            asked, question.parts = question.parts[0].rstrip("?"), []
            if len(answer.parts) == 1 and not answer.text.endswith("?"):
                answer.lead += f" ; {asked}"
                answer.parts = as_statements(asked, answer.parts[0])
    return found
