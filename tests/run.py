"""Runs the tests, setting up `.venv` first. Any arguments go to pytest too: `-n 0` keeps to one process."""

import compileall
import os
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
USUAL = ["-q", "-rs", "-n", "auto", "--dist", "worksteal"]

if __name__ == "__main__":
    os.chdir(ROOT)
    for folder in ("engine", "verification"):  # many tests start the command, and Python may be set to keep no bytecode
        compileall.compile_dir(folder, quiet=1)
    run = runpy.run_path(str(ROOT / "verification" / "run.py"))["run"]
    sys.exit(run("pytest", [*USUAL, *sys.argv[1:]], "dev"))
