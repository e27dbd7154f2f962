"""The schemas, as other people's tools take them."""

import json
import subprocess
import tomllib

import pytest
from jsonschema import Draft202012Validator
from npm_packages import npm_package

from handfoot.data import built_in_sheets

AJV = """
const Ajv = require(`${process.argv[1]}/dist/2020`);
const trials = JSON.parse(require("fs").readFileSync(0, "utf8"));
const verdicts = trials.map(([schema, keywords, ...values]) => {
    const validate = new Ajv({ strict: true, keywords, code: { optimize: false } }).compile(schema);
    return values.map(value => validate(value));
});
console.log(JSON.stringify(verdicts));
"""
SHOE = {"type": "shoe", "id": "a", "seating": "2v2", "round": 1, "totals": [0, 0], "options": {}}
MESSAGES = {
    "hello": {"type": "hello", "protocol": 1, "sheet": "Frenzy"},
    "welcome": {"protocol": 1, "levels": ["shoe"]},
    "request": SHOE,
    "answer": {"id": "a", "cards": 270, "jokers": 10},
}
WRONG = SHOE | {"type": "meld"}


def test_each_loads_in_ajv_at_its_strictest(handfoot):
    right = MESSAGES | {
        "message": SHOE,
        "sheet": tomllib.loads(built_in_sheets()["frenzy"].read_text(encoding="utf-8")),
        "case": {"id": "a", "title": "A shoe", "options": [], "rules": [], "request": SHOE, "expected": {}},
    }
    trials = [(handfoot("schema", name, "--json").data, [], value, WRONG) for name, value in right.items()]
    trials.append((handfoot("schema", "protocol", "--json").data, list(MESSAGES), SHOE, WRONG))  # as the manual says
    ajv = npm_package("ajv")
    done = subprocess.run(["node", "-e", AJV, ajv], input=json.dumps(trials), capture_output=True, text=True)
    assert done.stderr == ""
    assert json.loads(done.stdout) == [[True, False]] * len(trials)


@pytest.mark.parametrize("name", ["message", "protocol"])
def test_the_whole_protocol_accepts_only_its_messages(handfoot, name):
    validator = Draft202012Validator(handfoot("schema", name, "--json").data)
    assert all(map(validator.is_valid, MESSAGES.values()))
    assert not any(map(validator.is_valid, (WRONG, {}, 7)))


def test_forms_still_find_the_facts_of_each_option(handfoot):
    assert handfoot("schema", "--json").data["$defs"]["melds.max_wilds"]["x-handfoot"]["rule"] == "R4.2"


def test_a_schema_is_saved_as_utf_8_and_replaces_nothing_unasked(handfoot, tmp_path):
    path = tmp_path / "hello.json"
    assert handfoot("schema", "hello", "-o", path).exit_code == 0
    assert handfoot("schema", "answer", "-o", path).exit_code == 2
    assert path.read_bytes() == handfoot("schema", "hello").stdout.encode()
    assert handfoot("schema", "answer", "-o", path, "--force").exit_code == 0
    assert path.read_bytes() == handfoot("schema", "answer").stdout.encode()
