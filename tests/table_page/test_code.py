"""The QR code of a quick reference, read back as a phone would read it."""

import zlib
from base64 import urlsafe_b64decode
from random import Random

import pytest
import zxingcpp
from PIL import Image

from handfoot import BadInput, load, loads
from handfoot.data import built_in_sheets, rulebook_names
from handfoot.rulebook.code import code_html, link_for, table_link

PAGE = "https://example.org/hand-and-foot/table/"


def sheet_in(link):
    return zlib.decompress(urlsafe_b64decode(link.removeprefix(f"{PAGE}#sheet=") + "==")).decode()


def play_of(ruleset):
    kept_as_text = [statement.says for statement in ruleset.statements if statement.text_only]
    return ruleset.name, kept_as_text, [ruleset.rules_at(at) for at in ruleset.game_occasions[:6]]


@pytest.mark.parametrize("name", sorted(built_in_sheets().keys() - set(rulebook_names())))
def test_a_shortened_sheet_plays_the_same(name):
    link = table_link(PAGE, built_in_sheets()[name].read_text(encoding="utf-8"))
    assert play_of(loads(sheet_in(link), allow_conflicts=True)) == play_of(load(name, allow_conflicts=True))


def test_a_short_sheet_is_carried_whole(sheet):
    text = '# Ours\nextends = "frenzy"\nbooks.clean = 600\n'
    assert sheet_in(link_for(PAGE, str(sheet(text)))) == text


def test_a_sheet_that_needs_another_file_gets_no_code(sheet):
    sheet("books.clean = 600", "base.toml")
    with pytest.raises(BadInput, match=r"base\.toml"):
        link_for(PAGE, str(sheet('extends = "base.toml"')))


def test_a_sheet_too_long_for_any_code_says_so():
    text = "".join(f'[[rule]]\nsays = "{Random(seed).randbytes(200).hex()}"\n' for seed in range(20))
    assert "too long" in code_html(table_link(PAGE, text))


@pytest.mark.parametrize("name", ["biegames", "family-with-runs"])
def test_the_code_scans_at_its_printed_size(browser, tmp_path, name):
    link = link_for(PAGE, name)
    page = browser.new_page(device_scale_factor=3)  # about 300 dots to the inch
    page.set_content(code_html(link))
    page.screenshot(path=tmp_path / "page.png")
    page.close()
    assert [found.text for found in zxingcpp.read_barcodes(Image.open(tmp_path / "page.png"))] == [link]
