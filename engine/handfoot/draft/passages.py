"""From blocks to sentences, each with the heading and the lead-in that give it its meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from handfoot.draft.layout import GUESSED, Block, is_figure
from handfoot.draft.patterns import vocabulary

LONGEST = 600  # letters of one sentence; a longer one is cut

_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bmin)(?<!\bmax)(?<!\bex)[.!?…]{1,5}[\"”’')\]]?\s+(?=\S)")
_LABEL = re.compile(r"([^.:!?]{2,40}?)(?::| [-–—]) \S|((?:\w+ ){0,2}\w+)[.?] \S")
_ASKS = re.compile(r"(?i).*\?|(how (many|much)|what (do|does|about)) [^.:=]{1,50}[a-z]")
_YES_OR_NO = re.compile(
    r"(?i)(?:(?:so|and|but),? )?(can|may|do|does|is|are|must)(?:n['’]t)? "
    r"((?:(?:my|your|our|the|an?|both|each) )?(?:(?:red|black|wild|clean|dirty|discard|top) )?\S+(?: cards?\b)?) ?(.*)"
)
_BARE_COUNT = re.compile(r"(?i)^\D{0,20}?\b(\d|two|three|four|five|six|seven|eight)(?=[.,;]| (in|per|for|if|but)\b)")
_REPLY = re.compile(r"(?i)(?:(no|nope|never|not here)|yes|yep|yeah|sure|of course|absolutely)(?=[.,!:;]| [-–—]|$)\W*")
_QUALIFIED = re.compile(r"(?i)(but|only|if|unless|except|provided|as long|once|not until)\b|\d+0\b")
_AXIS = re.compile(
    r"(?i)(?:(round|hand|deal|game)s?(?: #| no\.?| number)?|(?:.* )?(player)s?|(?:.* )?(score|total)s?( .*)?)"
)
_CAPTION = re.compile(r"(?i)books|canastas|threes|3['’]?s")
_FIGURES = re.compile(r"(?i)[-+−–]?\d[\d,]*( ?(points?|pts?\.?|cards?|decks?|each))*|[-–—]?|\d .{4,30} \d .{3,15}")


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


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(vocabulary()["cues"][name])


def passages(blocks: list[Block]) -> list[Passage]:
    found: list[Passage] = []
    headings: list[tuple[Block, str]] = []
    leads: list[Block] = []
    header: tuple[str, ...] = ()
    caption = ""
    games = _games(blocks)
    for at, block in enumerate(blocks := _with_series(blocks)):
        before, after = blocks[at - 1] if at else None, blocks[at + 1] if at + 1 < len(blocks) else None
        leads = [lead for lead in leads if lead is before or _is_under(block, lead)]
        if block.heading:
            leads = []
            headings = [each for each in headings if each[0].heading < block.heading]
            is_sure = bool(found) and (block.heading != GUESSED or block.after_gap or block.text[0].isupper())
            headings.append((block, games.get(id(block)) or (_standing(block.text[:100]) if is_sure else "rule")))
            text, standing = block.text[:LONGEST], next((each for _, each in headings if each != "rule"), "rule")
            # What looks like a heading may be a terse rule: "No wild books".
            found.append(Passage(text, block.lines(0, len(text)), [text], standing=standing, heading=True))
            continue
        has_rows = bool(block.cells and after and after.cells)
        starts_table = (block.after_gap and after and not after.after_gap) or _is_caption(block.cells)
        if starts_table or not (block.cells and before and before.cells):
            header = block.cells if after and has_rows and _is_header(block.cells, after.cells) else ()
            caption = _caption(header, block.cells) if has_rows else ""
        lead = " ; ".join([*(_END.split(each.text)[-1][-200:] for each in leads[-2:]), caption[:200]])
        opener = leads[-1].text if leads else headings[-1][0].text if headings and block.item else ""
        standings = [each for _, each in headings] + [
            _standing(each.text[-60:]) for each in leads if len(each.text) < 60
        ]
        standing = next((each for each in standings if each != "rule"), "rule")
        for passage in _row(block, header) if block.cells else _sentences(block):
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


def _completed(opener: str, item: str) -> str:
    """An item under "Not allowed" or "You may:" means little without those words."""
    rule = cue("list_opener").fullmatch(_END.split(opener)[-1][-80:])
    if not rule or re.match(r"(?i)(no|not|never|do not|don['’]t|you|we|if|when)\b", item):
        return item
    return f"You {'cannot' if rule['forbids'] else 'may'} {rule['verb'] or ''} {item}"


def _caption(header: tuple[str, ...], first_row: tuple[str, ...]) -> str:
    """What a whole table is about. Where it has a column for each of several rules, none speaks for the rest."""
    if len(header) > 2 and _AXIS.fullmatch(header[0][:40]):
        return header[0]
    return " ".join(header) or (first_row[0] if _is_caption(first_row) else "")


def _is_caption(row: tuple[str, ...]) -> bool:
    """A row that names what the rows beneath it are about."""
    return bool(row and _CAPTION.fullmatch(row[0])) and not any(map(is_figure, row))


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
                yield Passage(text, block.lines(at, at + len(text)), [text], lead, standing=standing, follows=at > 0)
        start = end


def _is_header(cells: tuple[str, ...], below: tuple[str, ...]) -> bool:
    if (
        len(below) > 3
        and all(map(is_figure, below[1:]))
        and not any(re.search(r"[2-9][05]|00", each) for each in cells)
    ):
        return True  # cards across the top, and their values beneath
    numbered = [cell for cell in cells if re.search(r"\d", re.sub(r"\d'?s\b", "", cell))]
    across = [re.sub(r"\D", "", cell) for cell in numbered]
    return not numbered or (
        len(across) > 1 and all(len(each) == 1 for each in across) and across == sorted(set(across))
    )


def _row(block: Block, header: tuple[str, ...]) -> Iterator[Passage]:
    text, lines = block.text[:LONGEST], block.lines(0, len(block.text))
    first, *rest = cells = [cell[:LONGEST] for cell in block.cells[:20]]
    axis = _AXIS.fullmatch(header[0][:40]) if header else None
    is_header = block.cells == header
    if len(header) == len(cells) - 1 and all(re.search(r"\d", name) for name in header):
        header = ("", *header)  # its corner is blank
    elif axis and len(header) == 2:
        first, *rest = cells = [first, " : ".join(rest)]  # a note beside the figure
    elif len(header) == len(cells) > 2 and any(map(cue("their_column").fullmatch, header[1:])):
        cells = [cell for name, cell in zip(header, cells, strict=True) if not cue("their_column").fullmatch(name)]
        header = ()
    if is_header:
        yield Passage(text, lines, [" : ".join(cells)] * _is_caption(block.cells), heading=True)
    elif len(header) != len(cells):
        yield Passage(text, lines, [" : ".join(filter(None, cells))[:LONGEST]])
    elif axis and re.fullmatch(r"\d.{0,20}", first) and not axis[2] and (axis[3] or len(first) < 4):
        when = f"{'round' if axis[1] else 'score'} {first}" if first.isdigit() or axis[1] else first
        yield Passage(text, lines, [f"{when} : {name} : {cell}" for name, cell in zip(header[1:], rest, strict=True)])
    elif re.fullmatch(r"(?i)(points?|pts|values?|worth)", first):
        yield Passage(text, lines, [f"{name} : {cell}" for name, cell in zip(header[1:], rest, strict=True)])
    elif axis or (len(cells) > 2 and all(map(_FIGURES.fullmatch, rest))):
        unit = " players" if axis and axis[2] else ""
        columns = [f"{name}{unit}" if unit else f"round {name}" if name.isdigit() else name for name in header[1:]]
        labels = [f"{name} : {first}" for name in columns]
        if first[:1].isdigit():
            labels = [f"{first}{unit * ('layer' not in first)} : {name}" for name in header[1:]]
        yield Passage(text, lines, [f"{label} : {cell}" for label, cell in zip(labels, rest, strict=True)])
    else:
        yield Passage(text, lines, [" : ".join(filter(None, cells))[:LONGEST]])


def _answered(found: list[Passage]) -> list[Passage]:
    """A question states nothing, but its answer takes its words."""
    for passage in found:
        passage.parts = [
            re.sub(r"^(Q\d*|Question|A|Answer)[:.] (?=\D|\d+ \D|\d+\W*$)", "", each) for each in passage.parts
        ]
    for question, answer in pairwise([*found, Passage("", ())]):
        if question.parts and _ASKS.fullmatch(question.text) and (question.text[-1] == "?" or not question.heading):
            asked, question.parts = question.parts[0].rstrip("?"), []
            if len(answer.parts) == 1 and not answer.text.endswith("?"):
                answer.lead += f" ; {asked}"
                answer.parts = _as_statements(asked, answer.parts[0])
    return found


def _as_statements(asked: str, said: str) -> list[str]:
    if yes_or_no := _YES_OR_NO.fullmatch(asked):
        said = re.sub(r"(?i)^(?=only (if|when|with|after)\b)", "Yes, ", said)
        if not (reply := _REPLY.match(said)):
            return [said]
        verb, subject, rest = yes_or_no.groups()
        statement, more = f"{subject} {verb} {'not ' * bool(reply[1])}{rest}", said[reply.end() :]
        return [f"{statement}, {more}"] if _QUALIFIED.match(more) else [statement, more]
    if case := re.match(r"(?i)what (?:happens )?((?:if|when) .*)", asked):
        return [f"{case[1]}, {said}"]
    if len(said) < 40:
        return [said if re.search(r"\d(?!['’]?s)", asked) else f"{asked} : {said}"]
    counted = re.match(r"(?i)how many (decks|wilds?|rounds|players)\b", asked)
    return [_BARE_COUNT.sub(rf"\g<0> {counted[1]}", said, count=1) if counted else said]
