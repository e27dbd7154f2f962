"""The rulebook's Markdown as a Word document. It uses Word's own styles, so that an organizer can restyle it."""

from io import BytesIO
from typing import Any

import docx
from docx.oxml import OxmlElement
from docx.shared import Inches, Pt, RGBColor
from markdown_it.tree import SyntaxTreeNode

from handfoot.rulebook.marks import MARK, ORIGINS
from handfoot.rulebook.terminal import as_tree

_WIDTH = 7.0  # inches between the margins
_SIZES = {"Normal": 13, "Title": 26, "Heading 1": 18, "Heading 2": 14}
_HEADINGS = {"h1": "Title", "h2": "Heading 1", "h3": "Heading 2"}
_LISTS = {"bullet_list": "List Bullet", "ordered_list": "List Number"}


def as_word(title: str, book: str, handouts: list[str]) -> bytes:
    """Each handout starts a page, in smaller type."""
    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = title[:255], "", ""
    for section in document.sections:
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Inches(0.75)
    styles: Any = document.styles
    for name, size in _SIZES.items():
        styles[name].font.size = Pt(size)
    styles["Normal"].paragraph_format.space_after = Pt(6)
    styles["Quote"].font.italic, styles["Quote"].font.color.rgb = False, RGBColor(0x14, 0x57, 0x3A)
    small = styles.add_style("Handout", styles["Normal"].type)
    small.base_style, small.font.size, small.paragraph_format.line_spacing = styles["Normal"], Pt(12), 1
    small.paragraph_format.space_before = small.paragraph_format.space_after = Pt(2)
    _add(document, as_tree(book), "Normal")
    for page in handouts:
        start = len(document.paragraphs)
        _add(document, as_tree(page), "Handout")
        document.paragraphs[start].paragraph_format.page_break_before = True
    document.save(file := BytesIO())
    return file.getvalue()


def _add(document: Any, parent: SyntaxTreeNode, style: str) -> None:
    for node in parent.children:
        if node.type == "table":
            _add_table(document, [row for part in node.children for row in part.children], style)
        elif node.type in ("heading", "paragraph"):
            _write(document.add_paragraph(style=_HEADINGS.get(node.tag, style)), node)
        else:
            _add(document, node, "Quote" if node.type == "blockquote" else _LISTS.get(node.type, style))


def _add_table(document: Any, rows: list[SyntaxTreeNode], style: str) -> None:
    columns = len(rows[0].children)
    table = document.add_table(len(rows), columns, "Table Grid")
    table.autofit = False
    first = _WIDTH / columns if style != "Handout" else 1.2 if columns == 2 else 2.0
    widths = [Inches(first), *[Inches((_WIDTH - first) / max(1, columns - 1))] * (columns - 1)]
    for column, width in zip(table.columns, widths, strict=True):
        column.width = width
    for row, written in zip(table.rows, rows, strict=True):
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))  # the library has no property for it
        if any(not node.children[0].content for node in written.children):  # room to write in
            row.height = Inches(0.3)
        for cell, node, width in zip(row.cells, written.children, widths, strict=True):
            cell.width, cell.paragraphs[0].style = width, style
            _write(cell.paragraphs[0], node, bold=node.type == "th")
    if style != "Handout":
        document.add_paragraph().paragraph_format.space_after = 0


def _write(paragraph: Any, node: SyntaxTreeNode, bold: bool = False) -> None:
    for child in node.children:
        _write(paragraph, child, bold or node.type == "strong")
    if node.type == "code_inline":
        paragraph.add_run(f"[{node.content}]").bold = True
    elif not node.children:
        for part in filter(None, MARK.split(node.content)):
            run = paragraph.add_run(ORIGINS.get(part, "")[:1] or part)
            run.bold, run.font.superscript = bold or None, part in ORIGINS or None
