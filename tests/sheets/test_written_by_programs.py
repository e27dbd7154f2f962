"""Sheets as TOML libraries and editors write them, and text that is not fit to print."""

import os
import tomllib

import pytest

from handfoot import BadSheet, load, loads
from handfoot.data import built_in_sheets
from handfoot.sheets.text import under_headings
from handfoot.sheets.writer import toml_line, toml_value
from handfoot_verify.checker import apply_repair

CAP = {"melds.max_wilds": 3}
TWO = '{ says = "Two {at most}.", set = { melds = { max_wilds = 2 } } }'
THREE = '{ says = "Three.", set = { melds = { max_wilds = 3 } } }'
LISTED = f'rule = [\n  {TWO},  # Gran\n\n  {THREE},\n]\nname = "Ours"\n\n[draw]\ncards = 2\n'


def as_a_library_writes(table):
    lists = {key: table.pop(key) for key in ("rule", "ruling", "aside") if key in table}
    rows = {key: "".join(f"    {toml_value(each)},\n" for each in entries) for key, entries in lists.items()}
    return "\n".join([*(f"{key} = [\n{rows[key]}]" for key in rows), *(toml_line(*each) for each in table.items())])


def mistakes(text):
    with pytest.raises(BadSheet) as caught:
        loads(text)
    return [(mistake.line, mistake.message) for mistake in caught.value.mistakes]


def test_each_rule_in_a_list_has_its_own_line():
    ((line, message),) = mistakes(LISTED)
    assert (line, "conflicts with line 2" in message) == (4, True)


@pytest.mark.parametrize(("slip", "cause"), [('sasy = "x"', "sasy"), ("says = x", "quotation marks")])
def test_so_has_a_mistake_in_it(slip, cause):
    found = mistakes(f"rule = [\n{TWO},\n{{ {slip} }},\n]")
    assert {line for line, _ in found} == {3}
    assert any(cause in message for _, message in found)


@pytest.mark.parametrize("text", [f"rule = [{TWO} {THREE}]", f"rule = [{TWO}", f"rule = [{TWO}, 3]", "rule = [{]"])
def test_a_list_that_is_not_well_formed_is_refused(text):
    assert [line for line, _ in mistakes(text)] == [1]


def test_a_whole_rulebook_reads_the_same_as_a_list():
    original = built_in_sheets()["frenzy"].read_text(encoding="utf-8")
    listed = as_a_library_writes(tomllib.loads(original))
    expected = {each.id: (each.says, set(map(repr, each.claims))) for each in loads(original).statements}
    assert {each.id: (each.says, set(map(repr, each.claims))) for each in loads(listed).statements} == expected
    assert tomllib.loads(under_headings(listed)) == tomllib.loads(original)


def test_a_repair_settles_a_conflict_in_a_list():
    assert apply_repair(LISTED, CAP) == (
        'name = "Ours"\n\n# was: [[rule]]\n# was: says = "Two {at most}."\n# was: set.melds.max_wilds = 2\n# Gran\n\n'
        '[[rule]]\nsays = "Three."\nset.melds.max_wilds = 3\n\n[draw]\ncards = 2\n'
    )


@pytest.mark.parametrize("text", [f"rule = [{TWO}, {THREE}]", f"Rule=[{THREE},\r\n{TWO}]\r\n", "rule = []"])
def test_however_the_list_is_laid_out(text):
    mended = apply_repair(text, CAP)
    assert tomllib.loads(mended)
    assert loads(mended).rules().melds.max_wilds == 3


@pytest.mark.parametrize("top", ["#:schema ./sheet.schema.json\n", "# Ours\r\n\r\n#:schema s.json\r\n"])
@pytest.mark.parametrize("rest", ["", "[draw]\n", f"rule = [{TWO}]"])
def test_the_schema_directive_stays_above_every_key(top, rest):
    mended = apply_repair(top + rest, CAP)
    assert mended.startswith(top)
    assert loads(mended).rules().melds.max_wilds == 3


@pytest.mark.parametrize(
    "text", ["# a bell \x07\ndraw.cards = 3", "\x0c\ndraw.cards = 3\x0c", "[draw]\n[melds]\n[draw]\ncards = 3"]
)
def test_what_is_forgiven_can_also_be_repaired(text):
    rules = loads(apply_repair(text, CAP)).rules()
    assert (rules.draw.cards, rules.melds.max_wilds) == (3, 3)


def test_control_characters_do_not_get_past_the_reader():
    ruleset = loads('name = "A\\u001b[2J\\rB"\n[[rule]]\nsays = "C\\u009b\\u0000D"')
    assert (ruleset.name, ruleset.statements[0].says) == ("A?[2J B", "C??D")


@pytest.mark.skipif(os.name == "nt" or os.uname().sysname == "Darwin", reason="file names are always Unicode there")
def test_a_file_name_need_not_be_utf_8(sheet, handfoot, tmp_path):
    path = sheet('extends = "frenzy"', os.fsdecode(b"caf\xe9\x1b.toml"))
    assert load(path).name == "café?"
    assert handfoot("export", tmp_path / "out", "--rules", path, "--only", "shoe").exit_code == 0
    assert "cases for café?\n" in (tmp_path / "out" / "shoe.feature").read_text(encoding="utf-8")
