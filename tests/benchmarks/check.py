"""How long `handfoot check` takes, and how much memory, as a whole process: `python tests/benchmarks/check.py`."""

import os
import subprocess
import sys
import tempfile
import time
from compileall import compile_dir
from importlib.util import find_spec
from pathlib import Path

from handfoot.cards import NATURALS

RUNS = 3
IMPORTS = "import z3, typer, rich.console; from pydantic import BaseModel, TypeAdapter"
CONTRADICTORY = """
extends = "biegames"
melds.max_wilds = 2
going_out.books = { clean = 12, dirty = 2 }
discard.banned = ["7"]

[[rule]]
says = "Four 8s and three wild cards make a dirty book."
example = { meld = "8x4 2 2 2", book = "dirty" }

[[rule]]
says = "A 9 and a wild card take a 9."
example = { hand = "9 2 K Q", table = "Ax3", pile = "5 9", moves = ["pickup 9 9 2"], legal = true }
"""


def long_sheet(statements, *extra):
    """Values, conditions and examples of each kind in turn."""
    meanings = []
    for n in range(statements - len(extra)):
        rank, size = NATURALS[n % 11], 3 + n % 5
        meanings.append(
            [
                "set.draw.cards = 2",
                f"set.opening.minimum.by_round = {{ {1 + n % 4} = {50 + 30 * (n % 4)} }}",
                f'example = {{ meld = "{rank}x{size}", legal = true }}',
                f'example = {{ hand = "{rank}x{size} 3B 3B", table = "Kx7", drawn = true, '
                f'moves = ["meld {rank}x{size}"], legal = true }}',
                f"every_meld = \"rank != '{rank}' or jokers <= {2 + n}\"",
                f"example = {{ books = {{ clean = {size} }}, total = {500 * size} }}",
            ][n % 6]
        )
    return 'extends = "biegames"\n' + "".join(f'[[rule]]\nsays = "So."\n{line}\n' for line in (*meanings, *extra))


def conditions(texts):
    return 'extends = "biegames"\n' + "".join(f'[[rule]]\nsays = "So."\nevery_meld = "{text}"\n' for text in texts)


def measure(label, *arguments):
    runs = []
    for _ in range(RUNS):
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        runs.append((time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    wall, cpu, memory = map(min, zip(*runs, strict=True))
    print(f"{label:<36}{wall:7.2f}{cpu:7.2f}{memory:6.0f}{os.waitstatus_to_exitcode(status):6}", flush=True)


def main():
    for package in ("handfoot", "handfoot_verify", "handfoot_cli"):  # as an installed copy has them
        compile_dir(find_spec(package).submodule_search_locations[0], quiet=1)
    print(f"{f'Best of {RUNS}':<36}{'wall s':>7}{'CPU s':>7}{'MB':>6}{'exit':>6}")
    measure("importing z3, pydantic, typer, rich", "-c", IMPORTS)
    check = ("-m", "handfoot_cli", "check")
    for name in ("biegames", "remastered", "hf-canasta"):
        measure(name, *check, name)
    measure("remastered --as-printed", *check, "remastered", "--as-printed")
    faults = ("set.draw.cards = 3", 'example = { meld = "K K 2 2", legal = true }')
    sheets = {
        "four errors, with repairs": CONTRADICTORY,
        "an opening out of reach": 'extends = "biegames"\nopening.minimum = 1500\n',
        "100 contradictory conditions": conditions(f"size != {3 + n}" for n in range(100)),
        "100 more, on ranks": conditions(f"rank != '{NATURALS[n % 11]}' or size != {3 + n // 11}" for n in range(100)),
        "600 statements": long_sheet(600),
        "600 statements, two errors": long_sheet(600, *faults),
    }
    with tempfile.TemporaryDirectory() as folder:
        for label, text in sheets.items():
            (path := Path(folder) / "house.toml").write_text(text)
            measure(label, *check, path)


if __name__ == "__main__":
    main()
