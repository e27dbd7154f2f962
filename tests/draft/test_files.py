"""Each kind of file reads alike, and one that cannot be read is refused with its cause."""

from email.message import EmailMessage
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from handfoot import BadInput, loads
from handfoot.data import built_in_sheets
from handfoot.draft import MOST_BYTES, draft, is_prose
from handfoot.draft.patterns import vocabulary

TEXT = "Mémé’s rules\n\nGoing out\n- 2 clean books\n- 1 dirty book\n\nRound\tMinimum\n1\t60\n2\t90\n\nJokers – 50\n"
MEANS = {
    "set.going_out.books = { clean = 2, dirty = 1 }",
    "set.opening.minimum = { by_round = [60, 90] }",
    "set.values.joker = 50",
}
MARKDOWN = (
    "## Going out\n* 2 **clean** books\n* 1 dirty book\n\nRound|Minimum\n-|-\n1|60\n2|90\n\n[Jokers](x) – 50 ~~25~~"
)
HTML = """<html><script>draw 9 cards</script><h2>Going out</h2><ul><li>2 clean books<li>1 dirty&nbsp;book</ul>
<table><tr><th>Round<th>Minimum<tr><td><p>1</p><td>60<tr><td>2<td>90</table><p>Jokers &ndash; 50"""


def paragraph(text, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"


def docx(body, name="word/document.xml", start=""):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, f'{start}<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>')
    return content.getvalue()


def word_file():
    rows = (("Round", "Minimum"), (1, 60), (2, 90))
    table = "".join("<w:tr>" + "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) + "</w:tr>" for row in rows)
    items = "".join(paragraph(each, '<w:numPr><w:ilvl w:val="0"/></w:numPr>') for each in ("2 clean", "1 dirty"))
    struck = "<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>Draw 3 cards.</w:t></w:r></w:p>"
    heading = paragraph("Going out", '<w:pStyle w:val="Heading1"/>')
    return docx(f"{heading}{items}<w:tbl>{table}</w:tbl>{struck}{paragraph('Jokers – 50')}")


def pdf(*pages, password=""):
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for lines in pages:
        page, drawing = writer.add_blank_page(600, 800), DecodedStreamObject()
        drawing.set_data(f"BT /F 12 Tf 14 TL 50 750 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
        page.replace_contents(drawing)
        page[NameObject("/Resources")][NameObject("/Font")] = DictionaryObject({NameObject("/F"): font})
    if password:
        writer.encrypt(password)
    writer.write(content := BytesIO())
    return content.getvalue()


def mail(text, subtype="plain", attached=None):
    message = EmailMessage()
    message["Subject"] = "Draw 5 cards"
    message.set_content(text, subtype, cte="quoted-printable")
    if attached:
        message.add_attachment(attached, "application", "octet-stream", filename="rules.docx")
    return bytes(message)


PAGES = (
    ["Club rules, page 1", "Round 1: 60", "Round 2: 90", "To go out, a team has to have finished 2 clean books and"],
    ["Club rules, page 2", "1 dirty book.", "Jokers - 50"],
)
FILES = {
    **{f"{each}.txt": TEXT.encode(each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252")},
    "windows.txt": TEXT.replace("\n", "\r\n").encode(),
    "old-mac.txt": TEXT.replace("\n", "\r").encode(),
    "quoted.txt": "".join(f"> {line}\n" for line in TEXT.splitlines()).encode(),
    "rules.md": MARKDOWN.encode(),
    "rules.html": HTML.encode(),
    "rules.docx": word_file(),
    "rules.pdf": pdf(*PAGES),
    "plain.eml": mail(TEXT),
    "html.eml": mail(HTML, "html"),
    "attached.eml": mail("See you on Sunday!", attached=word_file()),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("named", [True, False])
def test_every_kind_of_file_reads_alike(name, named):
    made = draft(FILES[name], name if named else "-")
    assert {line for each in made.sentences for reading in each.readings for line in reading.lines()} == MEANS
    assert is_prose(FILES[name], name if named else "")


@pytest.mark.parametrize(
    ("text", "line"), [(TEXT, 11), (MARKDOWN, 10), (HTML, 2), ("---\na: b\n---\n# A\nJokers 50", 5)]
)
def test_a_sentence_has_its_line_in_the_file(text, line):
    assert draft(text).sentences[-1].lines == (line,)


REFUSED = {
    "no text": b" \n",
    "as a scan has": pdf([]),
    "locked with a password. Save a copy": pdf(*PAGES, password="secret"),
    "damaged PDF": pdf(*PAGES)[:300],
    "at most 50 pages": pdf(*[["a"]] * 51),
    "damaged Word file": word_file()[:200],
    "It is a damaged Word": docx("", start='<!DOCTYPE a [<!ENTITY b "c">]>'),
    "not a Word file": docx("", "content.xml"),
    "Unpacked": docx(" " * 6_000_000),
    "old Word": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "Rich Text": b"{\\rtf1 Draw two}",
    "a picture": b"\x89PNG\r\n",
    "not text": b"ab\0\1\2",
    "bytes long": b"a" * (MOST_BYTES + 1),
    "characters of text": b"a " * 60_000,
    "sentences": b"Draw two.\n" * 2000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=f"^ours cannot be read. .*{cause}"):
        draft(REFUSED[cause], "ours")


def test_a_sheet_is_not_prose_even_with_mistakes():
    sheets = [path.read_bytes() for path in built_in_sheets().values()]
    assert not any(map(is_prose, [*sheets, b"", "name = “Ours”\n[melds]\nmax_wlids = 2", "[draw]\ncards = 3"]))
    assert is_prose("Jokers = 50\nAces = 20\nClean book = 500")


WORDS = [word for words in vocabulary()["words"].values() for word in words.split()]
PIECES = [
    *WORDS,
    *[
        "red",
        "black",
        "3",
        "7",
        "11",
        "50",
        "90",
        "120",
        "500",
        "1,500",
        "0",
        ",",
        ".",
        ";",
        ":",
        "(",
        ")",
        "-",
        "/",
        "|",
        "?",
        "##",
        "**",
    ],
    "\n",
    "\n- ",
    "\t",
] * 2
PIECES += ["go out", "pick up the pile", "round 1", "4 players", "red 3", "clean book", "0-1495", "decks", "cards"] * 8


@settings(max_examples=40)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=60))
def test_any_words_give_a_sheet_that_opens_and_the_same_one_again(words):
    text = "Rules " + " ".join(words)
    made = draft(text)
    loads(made.sheet, allow_conflicts=True)
    assert made.sheet == draft(text).sheet


@settings(max_examples=80)
@given(st.sampled_from(sorted(FILES)), st.integers(0, 5000), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_file_is_read_or_refused(name, at, lost, put):
    at %= len(content := FILES[name])
    try:
        loads(draft(content[:at] + put + content[at + lost :], name).sheet, allow_conflicts=True)
    except BadInput as error:
        assert str(error).startswith(f"{name} cannot be read. ")


def test_a_page_that_is_all_one_template_is_read():
    page = "<template><p>A clean book is worth 700 points.</p></template><script>draw(3)</script>"
    assert [each.key for sentence in draft(page, "rules.html").sentences for each in sentence.readings] == [
        "books.clean"
    ]
