"""Runs the tests, setting up `.venv` first. Any arguments go to pytest."""

import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

if __name__ == "__main__":
    python = runpy.run_path(str(ROOT / "verification" / "run.py"))["set_up"]("dev")
    arguments = sys.argv[1:] or ["-q", "-rs", "-n", "auto", "--dist", "worksteal"]
    sys.exit(subprocess.call([python, "-m", "pytest", *arguments], cwd=ROOT))
