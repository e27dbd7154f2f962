"""Sheets as people save them: what is forgiven, and what is said of the rest."""

import os
import tomllib

import pytest

from handfoot import BadInput, BadSheet, load, loads
from handfoot.options import OPTIONS
from handfoot.sheets.summary import as_written
from handfoot.sheets.text import strict_toml

CLEAN = """\
name = "Café – Zoë’s"
[books]
wild = 1500
special.sevens = { rank = "7", clean_only = false, bonus = 2500 }
[going_out]
yes_binds = true
permission = "if_asked"
[red_threes]
caught = -300
[[rule]]
says = "Black 3s freeze it."
add.pickup.frozen_by = ["black_three"]
set.values.A = 15
"""
TYPED = {
    "letter case": [("[books]", "[Books]"), ("yes_binds", "YES_BINDS"), ("if_asked", "If_Asked"), ("true", "True")],
    "hyphens": [("going_out", "going-out"), ("yes_binds", "yes-binds"), ("if_asked", "if-asked")],
    "spaces": [("going_out", "going out"), ("clean_only", "clean only"), ("black_three", "black three")],
    "quoted": [("1500", '"1,500"'), ("true", '"yes"'), ("false", '"No"'), ("-300", '"−300"')],
    "bare": [("1500", "1,500"), ("2500", "2,500"), ("true", "yes"), ("false", "No"), ("-300", "–300")],
    "no-break spaces": [(" = ", "\xa0=\xa0")],
    "spoken cards": [("values.A", "values.aces"), ('["black_three"]', '"Black 3"'), ('"7"', "7")],
}


def meaning(ruleset):
    return ruleset.name, [s.line for s in ruleset.statements], {key: as_written(ruleset, key) for key in OPTIONS}


def mistakes(text):
    with pytest.raises(BadSheet) as caught:
        loads(text)
    return [(mistake.line, mistake.message) for mistake in caught.value.mistakes]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_ending(sheet, encoding, ending):
    assert meaning(load(sheet(CLEAN.replace("\n", ending).encode(encoding)))) == meaning(loads(CLEAN))


@pytest.mark.parametrize("habit", TYPED)
def test_any_way_of_typing(habit):
    text = CLEAN
    for clean, typed in TYPED[habit]:
        assert clean in text
        text = text.replace(clean, typed)
    assert meaning(loads(text)) == meaning(loads(CLEAN))
    assert tomllib.loads(strict_toml(text))


def test_mending_leaves_sentences_alone():
    (statement,) = loads('[[rule]]\nsays = "a b = yes, c = 1,500" # d e = no').statements
    assert statement.says == "a b = yes, c = 1,500"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name = “Lake”", "curly quotes"),
        ('name = "Lake”', "curly quotes"),
        ('name = "Lake', "quotation mark here is not closed"),
        ('every_meld = "rank != ‘7’"', "curly quotes"),
        ("books.size = 7\nBooks.Size = 7", "already on line 2"),
        ("going_out.books = { clean = 2 }\ngoing_out.books = { dirty = 2 }", "already on line 2"),
        ("going_out.books = { clean = 2, Clean = 1 }", "repeated"),
        ('setup.bad_upcards = ["4-K"]', 'not "4-K"'),
        ("melds.max_wlids = 2", 'Did you mean "melds.max_wilds"?'),
        ("meld = { min_size = 3 }", 'Did you mean "melds"?'),
        ("max_wilds = 2", 'Did you mean "melds.max_wilds" or "books.max_wilds"?'),
        ('going_out.final_discard = "requierd"', 'Did you mean "required"?'),
        ("going_out.books = { claen = 2 }", 'Did you mean "clean"?'),
        ('extends = "frenzi"', 'Did you mean "frenzy"?'),
        ('[[rule]]\nsays = "x"\nsett.books.size = 7', 'Did you mean "set"?'),
        ('[[rule]]\nsays = "x"\nbooks.size = 7', 'needs "set."'),
        ('[[rule]]\nsays = "x"\nsays = "y"', "Start each new rule with [[rule]]"),
        ('[[rule]]\nsays = "x"\naffirms = ["R99.1"]', "no numbered rule"),
        ('[melds]\nextends = "frenzy"', "belongs at the top"),
        ("format = 2", "Upgrade"),
        ("books.wild = 2.000", "write 2000"),
        ("books.wild.by_round = [500, 1,500]", "one number or two"),
        ('values."A-7" = 5', "Aces are high"),
        ("opening.minimum = [50, 90]", "by_round"),
        ('pickup.frozen_by = "none"', "write []"),
        ("red_threes.play = discard", "quotation marks"),
        ("setup.seatings = [2v2]", "quotation marks"),
        ('setup.seatings = ["2-4"]', 'For each alone, write "1v1", "1v1v1", "1v1v1v1". For pairs, write "2v2".'),
        ('pickup.blocked_by = ["3"]', 'Which 3s? Write "red_three" or "black_three", or both.'),
        ("setup.packets = 11, 13", "brackets"),
        ('extends = "C:\\Users\\ours.toml"', "write /"),
        ('books.special.sevens = { rank = 7, bonus = "lots" }', "Its bonus must be"),
        ("game.rounds.by_players = { 2 = 3 }", "cannot have a schedule"),
        ("draw.cards.by_score = [{ value = 2 }]", "Only opening.minimum"),
        ("Wild cards are nice", "start it with #"),
        ("every_meld = \"__import__('os').getcwd() == 1\"", "may use only"),
    ],
)
def test_a_mistake_has_its_line_and_its_cause(text, cause):
    ((line, message),) = mistakes(f"# Our rules\n{text}")
    assert line == text.count("\n") + 2
    assert cause in message


def test_all_the_mistakes_come_at_once(handfoot, sheet):
    text = 'name = “Ours”\nsetup.packets = [11, 11\n[going out]\nbonsu = 1\n[[rule]]\nsays = "x"\nevery_meld = "wild"'
    result = handfoot("show", sheet(text), "--json")
    assert result.exit_code == 2
    assert [mistake["line"] for mistake in result.data["mistakes"]] == [1, 2, 4, 7]


def test_sheets_that_extend_each_other(sheet):
    sheet('\nextends = "a.toml"', "b.toml")
    with pytest.raises(BadSheet, match=r"b\.toml, line 2: .* loop: a\.toml extends b\.toml extends a\.toml"):
        load(sheet('extends = "b.toml"', "a.toml"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(sheet, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadSheet, match="not an ordinary file"):
        load(sheet('extends = "pipe"'))


def test_an_ending_that_an_editor_added_is_offered(sheet):
    with pytest.raises(BadInput, match=r'house\.toml\.txt"\?'):
        load(sheet("", "house.toml.txt").with_suffix(""))


@pytest.mark.parametrize("content", [b"PK\x03\x04\x14\x00\x06\x00", b"{\\rtf1\\ansi name}", b"%PDF-1.7"])
def test_a_document_is_not_a_sheet(sheet, content):
    with pytest.raises(BadSheet, match="not a plain text file"):
        load(sheet(content))


RULE = '[[rule]]\nsays = "x"\n'
PAST_A_LIMIT = {
    "500,000 bytes": "#" * 500_001,
    "30,000 lines": "\n" * 30_001,
    "12,000 keys": "a = 1\n" * 12_001,
    "2,000 statements": RULE * 2001,
    "20,000 values": (RULE + f'set.values."4-A".by_round = {[5] * 50}\n') * 40,
    "30 special books": "".join(f"books.special.s{n} = {{ rank = 7, bonus = 5 }}\n" for n in range(31)),
    "10,000 characters": "name = " + "[" * 400_000,
    "12 deep": "name = " + "[" * 4000 + "]" * 4000,
    "from 1 to 50 values": f"draw.cards.by_round = {[2] * 51}",
    "500 characters": f'every_meld = "{"1 + " * 200}1 > 0"',
    "30 deep": f'every_meld = "{"not " * 40}wilds > 0"',
    "after 50 mistakes": "?\n" * 5000,
    "schedules are too large": "".join(
        f"{RULE}set.opening.minimum.by_score = [{{ from = {5 * n}, value = 50 }}]\n" for n in range(1000)
    ),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_the_limit_is_named(limit):
    assert any(limit in message for _, message in mistakes(PAST_A_LIMIT[limit]))


def test_a_chain_of_sheets_has_a_limit(sheet):
    paths = [sheet(f'extends = "{n + 1}.toml"' * (n < 20), f"{n}.toml") for n in range(21)]
    assert load(paths[1]).name == "1"
    with pytest.raises(BadSheet, match="At most 20 sheets"):
        load(paths[0])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('["3s"]', {"red_three", "black_three"}),
        ('"threes"', {"red_three", "black_three"}),
        ('["wild", "3s"]', {"wild", "red_three", "black_three"}),
        ('["3S"]', {"black_three"}),
        ('["3s", "3c"]', {"black_three"}),
    ],
)
def test_3s_are_all_of_them_unless_a_suit_is_meant(written, meant):
    assert loads(f"pickup.blocked_by = {written}").rules().pickup.blocked_by == meant
