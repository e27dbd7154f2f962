"""What the last release answered, in a compact form. To record a release, run this file with it installed.

A later release may add fields, options and codes, so an answer is first cut down to the words that the release
knew. Its long parts are then kept as digests.
"""

import inspect
import json
import runpy
import shlex
import tempfile
from contextlib import chdir, redirect_stdout
from hashlib import sha256
from io import StringIO
from itertools import combinations
from pathlib import Path

import typer
from typer.testing import CliRunner

import handfoot
from handfoot.data import built_in_sheets, rulebook_names
from handfoot_cli import app

RECORDS = Path(__file__).with_name("records")
GROWING_LISTS = ("enum", "examples", "options", "rules")

ASKED_OF_EVERY_SHEET = [
    "check {}",
    "show {}",
    "meld '8 8 8 8 2 2 JK' --rules {}",
    "deal --rules {} --round 2 --hand '3R K K' --upcard 2",
    "score --rules {} --table 'Kx7 / 9 9 9 2' --held 'A 3B 3R' --red-threes 1 --went-out",
    "judge 'pickup 9 9 9 / A A A JK' 'discard 4' --rules {} --hand '9 9 A A A JK 4 5' --pile 'K Kx7 9'",
]
ASKED_OF_EVERY_RULEBOOK = [
    "check {} --as-printed",
    "rule R7.2 --rules {}",
    "deal --rules {} --round 5 --totals '9,400 to 11,250'",
    "judge 'meld K K K' --rules {} --hand 'K K K 4 5' --table 'A A A' --not-opened --drawn",
    "judge 'ask yes' 'discard 4' --rules {} --hand 4 --in-foot --drawn --permission none --table 'Kx7 / Qx6 2'",
    "simulate --rules {} --rounds 4 --seed 1 --jobs 1",
    "simulate --rules {} --rounds 4 --seed 1 --jobs 1 --bot random",
]
ASKED_ONCE = [
    "prove",
    "rule 'frozen pile'",
    "meld '4 4 2 2'",
    "meld 3",
    "check no-such-sheet",
    *(f"schema {name}" for name in ("sheet", "case", "protocol")),
    "export cases --rules frenzy --only limits/last-card",
    "conform --rules frenzy --only limits/mixes --only limits/pile-size -- handfoot adapter --rules remastered",
]


def command_lines():
    yield from (line.format(sheet) for line in ASKED_OF_EVERY_SHEET for sheet in built_in_sheets())
    yield from (line.format(sheet) for line in ASKED_OF_EVERY_RULEBOOK for sheet in rulebook_names())
    yield from (f"diff {first} {second}" for first, second in combinations(rulebook_names(), 2))
    yield from ASKED_ONCE


def answer_to(line):
    verb, *words = shlex.split(line)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        result = CliRunner().invoke(app, [verb, "--json", *words], catch_exceptions=False)
    answer = json.loads(result.stdout) | {"exit": result.exit_code}
    for difference in answer.get("differences", ()):  # any witness will do, and each is replayed by another test
        difference["witness"] = difference["witness"] and sorted(difference["witness"])
        difference["note"] = difference["note"].partition(". ")[0]
    for theorem in answer.get("theorems", ()):  # which of several hands shares a record is the solver's choice
        theorem["witnesses"] = [witness | {"cards": ""} for witness in theorem["witnesses"]]
    return answer


def words_in(value, key=""):
    if isinstance(value, dict):
        return set(value).union(*(words_in(item, name) for name, item in value.items()))
    if isinstance(value, list):
        return set().union(*(words_in(item, key) for item in value))
    return {value} if isinstance(value, str) and key in GROWING_LISTS else set()


def cut_down(value, known, key=""):
    if isinstance(value, dict):
        return {name: cut_down(item, known, name) for name, item in value.items() if name in known}
    if isinstance(value, list):
        kept = (item for item in value if not isinstance(item, str) or key not in GROWING_LISTS or item in known)
        return [cut_down(item, known, key) for item in kept]
    return value


def digest(value):
    text = json.dumps(value, sort_keys=True)
    return value if len(text) < 60 else "#" + sha256(text.encode()).hexdigest()[:10]


def compact(answer, known):
    """A list of findings, differences or theorems gets a digest for each, after its first field."""
    record = {}
    for name, value in cut_down(answer, known).items():
        if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
            record[name] = [f"{next(iter(item.values()))} {digest(item)}" for item in value]
        else:
            record[name] = digest(value)
    return record


def public_names():
    """Each exported name and each command, with its arguments in order."""
    names = {}
    for name in handfoot.__all__:
        exported = getattr(handfoot, name)
        members = inspect.getmembers(exported) if inspect.isclass(exported) else []
        own = [(f"{name}.{key}", member) for key, member in members if key[0] != "_" and not hasattr(Exception, key)]
        for label, thing in [(name, exported), *own]:
            is_ours = getattr(thing, "__module__", None) and thing.__module__.startswith("handfoot")
            takes_arguments = is_ours and callable(thing) and thing not in (handfoot.BadInput, handfoot.NoMove)
            names[label] = list(inspect.signature(thing).parameters) if takes_arguments else []
    for name, command in typer.main.get_command(app).commands.items():
        flags = (flag for parameter in command.params for flag in parameter.opts)
        names[f"handfoot {name}"] = sorted(flags)
    return names


def program_output():
    with redirect_stdout(StringIO()) as printed:
        runpy.run_path(str(Path(__file__).with_name("program.py")))
    return printed.getvalue()


def _record_cases():
    """Each id with the sheets that have it, as bits; and two requests of each level, with their answers."""
    from handfoot_conform.cases.suite import build

    sheets = [name for name in built_in_sheets() if not any(handfoot.load(name, allow_conflicts=True).conflicts())]
    ids, requests = {}, [{"type": "hello", "protocol": 1, "sheet": "Frenzy"}]
    for bit, name in enumerate(sheets):
        cases = build(handfoot.load(name))
        for case in cases:
            ids[case.id] = ids.get(case.id, 0) | 1 << bit
        if name in ("frenzy", "sevens-family"):
            requests += {case.level: case.request for case in cases}.values()
    _write("case-ids.txt", [" ".join(sheets), *(f"{id} {bits:x}" for id, bits in sorted(ids.items()))])
    said = [json.dumps(request, separators=(",", ":")) for request in requests]
    answers = CliRunner().invoke(app, ["adapter"], input="\n".join(said)).stdout.splitlines()
    _write("conversation.jsonl", [line for pair in zip(said, answers, strict=True) for line in pair])


def _write(name, lines):
    (RECORDS / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    answers = {line: answer_to(line) for line in command_lines()}
    known = words_in(list(answers.values()))
    _write("words.txt", sorted(known))
    _write("commands.jsonl", (json.dumps([line, compact(answer, known)]) for line, answer in answers.items()))
    _write("names.jsonl", map(json.dumps, public_names().items()))
    _write("program.txt", program_output().splitlines())
    _record_cases()
