"""What worked with the last release still does. A record is changed only to correct a wrong answer."""

import json
import os
import sys
from pathlib import Path

import pytest
from release.recording import RECORDS, answer_to, compact, program_output, public_names

from handfoot import load, loads


def lines_of(name):
    return (RECORDS / name).read_text(encoding="utf-8").splitlines()


COMMANDS = dict(map(json.loads, lines_of("commands.jsonl")))
KNOWN_WORDS = set(lines_of("words.txt"))
SHEETS, *CASE_IDS = map(str.split, lines_of("case-ids.txt"))


@pytest.mark.parametrize("line", [line for line in COMMANDS if line != "prove"])
def test_a_command_gives_the_same_json(line, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    assert compact(answer_to(line), KNOWN_WORDS) == COMMANDS[line]


def test_the_released_theorems_are_as_they_were():
    """There may be more now. Their `kind` is new, though other commands had a field of that name."""
    answer, released = answer_to("prove"), COMMANDS["prove"]
    names = {entry.split()[0] for entry in released["theorems"]}
    added = [theorem for theorem in answer["theorems"] if theorem["name"] not in names]
    for theorem in added:
        answer["theorems"].remove(theorem)
        answer["counts"][theorem["status"]] -= 1
    assert compact(answer, KNOWN_WORDS - {"kind"}) == released


def test_a_changed_answer_is_noticed_and_an_added_field_is_not():
    line = "show frenzy"
    answer = answer_to(line)
    answer["options"]["books.size"]["a_later_field"] = 1
    assert compact(answer, KNOWN_WORDS) == COMMANDS[line]
    answer["options"]["books.size"]["value"] += 1
    assert compact(answer, KNOWN_WORDS) != COMMANDS[line]


def test_every_name_argument_and_flag_is_still_there():
    now = public_names()
    for name, arguments in map(json.loads, lines_of("names.jsonl")):
        if name.startswith("handfoot "):
            assert set(arguments) <= set(now[name]), name
        else:
            assert now[name][: len(arguments)] == arguments, name


def test_a_program_prints_the_same():
    assert program_output().splitlines() == lines_of("program.txt")


@pytest.mark.parametrize("name", SHEETS)
def test_every_case_keeps_its_id(name, cases_for):
    released = {id for id, bits in CASE_IDS if int(bits, 16) >> SHEETS.index(name) & 1}
    assert len(released) > 300
    assert released - {case.id for case in cases_for(name)} == set()


def test_the_adapter_answers_old_requests_as_it_did(handfoot):
    conversation = lines_of("conversation.jsonl")
    answers = handfoot("adapter", input="\n".join(conversation[::2])).stdout.splitlines()
    assert list(map(json.loads, answers)) == list(map(json.loads, conversation[1::2]))


def test_a_silent_sheet_plays_as_it_did():
    """The defaults are frozen for format 1: changing one would change games that people have written down."""
    frozen, silent = load(RECORDS.parents[2] / "spec" / "defaults.toml"), loads("")
    for at in frozen.game_occasions:
        assert frozen.rules_at(at) == silent.rules_at(at)
