"""Ctrl-C, a full disk, a closed pipe and numbers beyond reason."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from handfoot import BadInput
from handfoot_cli.commands.adapter import adapter
from handfoot_cli.folders import read_file, write, write_file

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and devices")

PRESS = """
import os, signal, sys, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test runner in the background passes on "ignore"
def press(): os.kill(os.getpid(), signal.SIGINT)
"""
WHILE_LOADING = """
sys.addaudithook(lambda event, args: event == "import" and args[0] == {!r} and press())
from handfoot_cli import main
"""
DURING = """
from handfoot_cli import app, main
@app.command()
def deal():
    try:
        work()
    finally:
        print("unwound")
sys.argv[1:] = ["deal"]
main()
"""
IN_THE_SOLVER = """
import z3
from handfoot_verify import solver
solver.RESOURCE_LIMIT = 0  # none, and 15 pigeons in 14 holes would take for ever
def work():
    holes = [[z3.Bool(f"{pigeon} in {hole}") for hole in range(14)] for pigeon in range(15)]
    apart = [z3.Not(z3.And(a[hole], b[hole])) for a in holes for b in holes if a is not b for hole in range(14)]
    asked = solver.new_solver(*map(z3.Or, holes), *apart)
    threading.Timer(0.2, press).start()
    try:
        solver.model_of(asked)
    except solver.Undecided:
        print("undecided")
"""
IN_A_DESTRUCTOR = """
class Term:
    def __del__(self): press()
def work():
    Term()
    while True: time.sleep(0.01)
"""
IN_DISGUISE = """
def work():
    try:
        press()
    except KeyboardInterrupt:
        raise TypeError("as ctypes does")
"""


def python(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run([sys.executable, *arguments], text=True, timeout=120, **options)
    return done.returncode, done.stdout, done.stderr


@posix
@pytest.mark.parametrize("module", ["socket", "typer"])
def test_ctrl_c_at_start_up(module):
    assert python("-c", PRESS + WHILE_LOADING.format(module)) == (130, "", "")


@posix
@pytest.mark.parametrize("work", [IN_THE_SOLVER, IN_A_DESTRUCTOR, IN_DISGUISE], ids=["solver", "del", "disguise"])
def test_ctrl_c_at_work(work):
    assert python("-c", PRESS + work + DURING) == (130, "unwound\n", "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "unbuffered"), [("show frenzy", ""), ("deal --rules frenzy --json", ""), ("--version", "1")]
)
def test_a_full_disk_is_not_a_no(line, unbuffered):
    with Path("/dev/full").open("w") as full:
        env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        code, _, said = python("-m", "handfoot_cli", *line.split(), stdout=full, env=env)
    assert (code, said) == (2, "error: The answer cannot be written: No space left on device.\n")


@posix
def test_nor_is_a_reader_that_has_left():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert python("-m", "handfoot_cli", "show", "frenzy", stdout=pipe) == (141, None, "")


@pytest.mark.parametrize("line", ["--help", "judge --help", "show frenzy", "rule R5.4", "deal --rules frenzy"])
def test_lines_are_not_padded(handfoot, line):
    lines = handfoot(*line.split()).stdout.splitlines()
    assert len(lines) > 3
    assert [each for each in lines if each.endswith(" ")] == []


@pytest.mark.parametrize("digits", ["9" * 4300, "9_" * 300 + "9", "-" + "9" * 5000], ids=len)
@pytest.mark.parametrize("line", ["score --melded-points", "score --exact-cuts", "judge draw --score", "deal --totals"])
def test_a_huge_number_is_bad_input(handfoot, line, digits):
    result = handfoot(*line.split(), digits, "--rules", "frenzy", "--json")
    assert result.exit_code == 2
    assert f'"{line.split()[-1]}" is too long' in result.data["error"]


@pytest.mark.parametrize("file", ["x" * 300, "x" * 300 + "/a", "nowhere/a", "."], ids=len)
@pytest.mark.parametrize("line", ["draft ours.txt --ask -o", "init", "discover absent -o", "conform absent --junit"])
def test_a_file_that_cannot_be_written_is_refused_before_any_work(handfoot, line, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ours.txt").write_text("A clean book is worth 700 points.")
    result = handfoot(*line.split(), file)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f'error: "{Path(file)}" ')


def test_a_closed_standard_input_is_empty(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert read_file("-", 10) == b""
    adapter()


def test_a_kind_of_book_needs_a_name(handfoot):
    assert handfoot("score", "--rules", "frenzy", "--books", " =2").exit_code == 2


@pytest.fixture
def fill_the_disk(monkeypatch):
    def write_bytes(path, content):
        with path.open("wb") as file:
            file.write(content[:4])
        if content[4:]:
            raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(Path, "write_bytes", write_bytes)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize(
    "attempt",
    [
        lambda folder: write(folder / "new" / "deeper", {"a": "new", "b": "far too long"}),
        lambda folder: write(folder, {"a": "new", "b": "far too long"}),
        lambda folder: write_file(folder / "a", "far too long", force=True),
        lambda folder: write_file(folder / "b", "far too long"),
    ],
    ids=["new folder", "old folder", "old file", "new file"],
)
def test_a_failed_write_changes_nothing(attempt, tmp_path, fill_the_disk):
    write(tmp_path, {"a": "old", "c": "old"})
    before = contents(tmp_path)
    fill_the_disk()
    with pytest.raises(BadInput, match="No space left"):
        attempt(tmp_path)
    assert contents(tmp_path) == before


@posix
def test_a_replaced_file_keeps_its_link_and_its_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with pytest.raises(BadInput, match="already there"):
        write_file(link, "new")
    write_file(link, "new", force=True)
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)
