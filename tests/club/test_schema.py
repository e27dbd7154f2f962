import tomllib

import pytest
from jsonschema import Draft202012Validator

from handfoot.data import built_in_sheets
from handfoot.options import OPTIONS
from handfoot.sheets.schema import sheet_schema

SCHEMA = sheet_schema()
RULE = '[[rule]]\nsays = "A rule."\n'


def is_valid(text):
    return Draft202012Validator(SCHEMA).is_valid(tomllib.loads(text))


@pytest.mark.parametrize("path", built_in_sheets().values(), ids=lambda path: path.stem)
def test_every_sheet_in_the_specification_validates(path):
    Draft202012Validator(SCHEMA).validate(tomllib.loads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("melds.max_wilds = 2", "melds.max_wlids = 2"),
        ("melds.max_wilds = 2", "meld.max_wilds = 2"),
        ('melds.max_wilds = "any"', "melds.max_wilds = -1"),
        ('going_out.final_discard = "required"', 'going_out.final_discard = "requierd"'),
        ('pickup.with = ["pair"]', 'pickup.with = ["pear"]'),
        ('setup.seatings = ["2v2"]', 'setup.seatings = ["four"]'),
        ('values."4-7" = 5', "values.jocker = 50"),
        ("values.A.by_round = [15, 20]", "values.A.by_rounds = [15, 20]"),
        ('draw.cards.by_round = { "2+" = 3 }', "game.rounds.by_round = [3]"),
        ("setup.decks.by_players = { 2 = 3 }", "setup.decks.by_players = { 1 = 3 }"),
        ("opening.minimum.by_score = [{ to = 5, value = 50 }]", "draw.cards.by_score = [{ to = 5, value = 2 }]"),
        ('books.special.sevens = { rank = "7", bonus = 1 }', 'books.special.sevens = { rank = "7", bonsu = 1 }'),
    ],
)
@pytest.mark.parametrize("form", ["", f"{RULE}set."], ids=["short", "long"])
def test_a_misspelt_option_does_not(form, right, wrong):
    assert is_valid(form + right)
    assert not is_valid(form + wrong)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('add.pickup.frozen_by = ["wild"]', "add.books.size = 7"),
        ('example = { meld = "K K K", legal = true }', 'example = { meld = "K K K", leagl = true }'),
        ("example = { cards = 270 }", 'example = { seating = "2v2" }'),
        ('affirms = ["R4.2"]', 'affirms = ["R44.2"]'),
        ('why = "So."', 'kind = "chosen"'),
    ],
)
def test_a_misspelt_rule_does_not(right, wrong):
    assert is_valid(RULE + right)
    assert not is_valid(RULE + wrong)


def test_every_option_has_help():
    for key, option in OPTIONS.items():
        entry = SCHEMA["$defs"][key]
        assert entry["title"] == option.label
        assert all(words in entry["description"] for words in (option.question, *option.kind.choices.values()))


@pytest.mark.parametrize("name", [[], ["case"], ["request"], ["answer"]])
def test_the_command_prints_a_schema(handfoot, name):
    schema = handfoot("schema", *name, "--json").data
    Draft202012Validator.check_schema(schema)
    assert not Draft202012Validator(schema).is_valid([])


def test_the_protocol_has_a_schema_for_each_message(handfoot):
    assert {"hello", "welcome", "request", "answer"} <= handfoot("schema", "protocol", "--json").data.keys()


def test_an_unknown_schema(handfoot):
    result = handfoot("schema", "shete")
    assert (result.exit_code, 'Did you mean "sheet"?' in result.stderr) == (2, True)
