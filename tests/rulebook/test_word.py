"""The rulebook as a Word document."""

import json
import re

import docx
from markdown_it import MarkdownIt

from handfoot import load
from handfoot.rulebook import MARKS, rulebook_markdown
from handfoot.rulebook.terminal import as_plain_text

ODD = "<w:p/> & **b** a|b {{ x }} _i_"


def text_of(document):
    parts = document.iter_inner_content()
    rows = (getattr(part, "rows", None) or [part] for part in parts)
    return "\n".join(cell.text for each in rows for row in each for cell in getattr(row, "cells", [row]))


def test_it_has_every_word_of_the_markdown_under_real_headings(handfoot, tmp_path):
    assert handfoot("rulebook", "remastered", "-o", tmp_path / "r.docx").exit_code == 0
    document, markdown = docx.Document(tmp_path / "r.docx"), rulebook_markdown(load("remastered"))
    inline = (token.content for token in MarkdownIt().enable("table").parse(markdown) if token.type == "inline")
    letters = str.maketrans({mark: origin[0] for origin, mark in MARKS.items()})
    words = re.findall(r"\w+", " ".join(as_plain_text(f"_ {each}")[2:] for each in inline).translate(letters))
    assert re.findall(r"\w+", text_of(document)) == words
    headings = {each.text: each for each in document.paragraphs if each.style.name == "Heading 1"}
    assert {"Melds", "Glossary"} < set(headings)
    assert headings["Score sheet: Remastered"].paragraph_format.page_break_before


def test_a_users_text_stays_text_and_no_file_is_lost(handfoot, sheet, tmp_path):
    path = sheet(f"name = {json.dumps(ODD + chr(7))}\n[[rule]]\nsays = {json.dumps(ODD)}")
    output = tmp_path / "ours.DOCX"
    handfoot("rulebook", path, "-o", output)
    assert text_of(docx.Document(output)).count(ODD) == 5
    kept = output.read_bytes()
    assert handfoot("rulebook", "frenzy", "-o", output).exit_code == 2
    assert output.read_bytes() == kept
