"""The distribution works away from the checkout, with its sheets and features inside it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=True, **options)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_check_works_when_installed(source, tmp_path):
    pip, target = (sys.executable, "-m", "pip"), tmp_path / "installed"
    if source == "git":
        if not (shutil.which("git") and (ROOT / ".git").exists()):
            pytest.skip("this copy is not a git checkout")
        package = f"git+{ROOT.as_uri()}"
    else:
        run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    run(*pip, "install", "--no-deps", "--no-build-isolation", "--target", target, package)
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target)}}

    places = run(sys.executable, "-c", "from handfoot.data import *; print(SPEC, *FEATURES.glob('*'))", **away)
    assert places.stdout.startswith(str(target / "handfoot" / "spec"))
    assert str(target / "handfoot" / "features" / "frenzy") in places.stdout
    assert (
        '"verdict": "consistent"'
        in run(sys.executable, "-m", "handfoot_cli", "check", "frenzy", "--json", **away).stdout
    )
