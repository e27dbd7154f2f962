"""Runs `handfoot` from a checkout, setting up `.venv` first: python3 verification/run.py check frenzy"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str = "") -> Path:
    """The Python of `.venv`, with the project installed. It installs again only if the needs have changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("handfoot needs Python 3.11 or later.")
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == needs:
        return PYTHON
    print(f"Setting up {VENV} (once)...", file=sys.stderr)
    own_pip = find_spec("ensurepip") is not None  # Debian's Python comes without
    if not PYTHON.exists():
        venv.create(VENV, with_pip=own_pip, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    project = f".[{extra}]" if extra else "."
    if subprocess.call([*pip, "install", "--quiet", "--disable-pip-version-check", "-e", project], cwd=ROOT):
        sys.exit("pip could not install handfoot's dependencies; its message is above.")
    stamp.write_text(needs)
    return PYTHON


def run(module: str, arguments: list[str], extra: str = "") -> int:
    """Runs a module in `.venv`, and gives its exit code."""
    try:
        python = set_up(extra)
    except KeyboardInterrupt:
        return 130
    signal.signal(signal.SIGINT, lambda *_: None)  # the module hears Ctrl-C too, and answers it
    return subprocess.call([python, "-m", module, *arguments])


if __name__ == "__main__":
    sys.exit(run("handfoot_cli", sys.argv[1:]))
