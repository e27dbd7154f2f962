import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import validate

from handfoot import BadInput, load, loads
from handfoot.data import rulebook_names
from handfoot.options import OPTIONS
from handfoot.sheets.schema import sheet_schema
from handfoot.sheets.starter import read_answer
from handfoot_verify.diff import diff

ANSWERS = [
    'Ann\'s "club"',
    "6",
    "13, 11",
    "",
    "2",
    "2",
    "1,000",
    "",
    "60 90 120 180",
    "all",
    "3",
    "2 clean and 3 dirty",
]


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("handfoot_cli.asking.at_terminal", lambda: True)


def test_the_answers_become_the_sheet(handfoot):
    assert handfoot("init", input="\n".join(ANSWERS)).exit_code == 0
    ruleset = load("house.toml")
    rules = ruleset.rules(4)
    assert ruleset.name == 'Ann\'s "club"'
    assert (rules.setup.decks, rules.setup.packets, rules.books.clean) == (6, (13, 11), 1000)
    assert (rules.melds.wild_ratio, rules.red_threes.play) == ("up_to_naturals", "discard")
    assert (rules.opening.minimum, rules.going_out.books) == (180, {"clean": 2, "dirty": 3})
    validate(tomllib.loads(Path("house.toml").read_text()), sheet_schema())
    assert handfoot("check", "house.toml").exit_code == 0


@pytest.mark.parametrize(("typed", "stated"), [("", 0), ("Ours\n\n\n", 2), ("Ours\n\nrest\n\n", 1), ("\n" * 40, 26)])
def test_enter_takes_the_usual_answer_and_the_end_of_input_states_no_more(handfoot, typed, stated):
    assert handfoot("init", input=typed).exit_code == 0
    assert len(load("house.toml").statements) == stated
    assert not diff(load("house.toml"), loads(""))


@pytest.mark.parametrize("name", rulebook_names())
def test_from_a_rulebook_it_plays_the_same_with_or_without_its_comments(handfoot, name):
    assert handfoot("init", "--from", name).exit_code == 0
    assert handfoot("check", "house.toml").exit_code == 0
    text = Path("house.toml").read_text()
    spelt_out = loads(re.sub(r"(?m)^# (\w+ = )", r"\1", text))
    assert len(spelt_out.statements) > 70
    assert not diff(loads(text), load(name))
    assert not diff(spelt_out, load(name))


def test_from_a_file_in_another_folder(handfoot, sheet):
    sheet("draw.cards = 3", "base.toml")
    Path("club").mkdir()
    assert handfoot("init", "club/ours.toml", "--from", "base.toml").exit_code == 0
    assert load("club/ours.toml").rules().draw.cards == 3


def test_from_a_file_that_has_a_rulebooks_name(handfoot, sheet):
    sheet("draw.cards = 3", "frenzy")
    assert handfoot("init", "--from", "./frenzy").exit_code == 0
    assert load("house.toml").rules().draw.cards == 3


@pytest.mark.parametrize("flags", [[], ["--from", "frenzy"], ["--from", "house.toml", "--force"]])
def test_it_never_overwrites_unasked(handfoot, sheet, flags):
    path = sheet("draw.cards = 3")
    assert handfoot("init", *flags, input="yes\n").exit_code == 2
    assert path.read_text() == "draw.cards = 3"


@pytest.mark.parametrize(
    ("flags", "typed", "replaced"), [(["--force"], "", True), ([], "y\n", True), ([], "\n", False)]
)
def test_it_overwrites_when_asked(handfoot, sheet, terminal, flags, typed, replaced):
    path = sheet("draw.cards = 3")
    handfoot("init", "--from", "frenzy", *flags, input=typed)
    assert ("frenzy" in path.read_text()) is replaced


def test_a_bad_answer_from_a_pipe_writes_nothing(handfoot):
    result = handfoot("init", input="Ours\nlots\n")
    assert (result.exit_code, "setup.decks" in result.stderr, Path("house.toml").exists()) == (2, True, False)


def test_a_bad_answer_at_a_terminal_is_asked_again(handfoot, terminal):
    handfoot("init", input="Ours\nlots\n4\n")
    assert load("house.toml").rules().setup.decks == 4


@pytest.mark.parametrize("file", [".", "nowhere/house.toml", "x" * 300])
def test_a_place_that_cannot_be_written(handfoot, file):
    assert handfoot("init", file, "--from", "frenzy", "--force").exit_code == 2


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        ("books.clean", "1,500", 1500),
        ("books.clean", "10,000", 10000),
        ("opening.minimum", "50,90,120,150", {"by_round": [50, 90, 120, 150]}),
        ("setup.packets", "11 and 13", [11, 13]),
        ("red_threes.play", "At once", "at_once"),
        ("going_out.books", "1 Clean book, 1 wild", {"clean": 1, "wild": 1}),
        ("going_out.books", "none", {}),
    ],
)
def test_answers_as_people_type_them(option, typed, value):
    assert read_answer(OPTIONS[option], typed) == value


@pytest.mark.parametrize(
    ("option", "typed"),
    [("going_out.books", "2 red"), ("going_out.books", "4"), ("books.clean", "500, 1,500"), ("books.clean", "1 500")],
)
def test_an_unclear_answer_is_not_guessed_at(option, typed):
    with pytest.raises(BadInput):
        read_answer(OPTIONS[option], typed)
