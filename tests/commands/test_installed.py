"""The distribution works away from the checkout, with its sheets and features inside it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).resolve().parents[2]
HANDFOOT = (sys.executable, "-m", "handfoot_cli")


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=True, **options)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_check_draft_and_conform_work_when_installed(source, tmp_path):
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

    def answer(*words):
        return json.loads(run(*HANDFOOT, words[0], "--json", *words[1:], **away).stdout)

    assert answer("check", "frenzy")["verdict"] == "consistent"
    (tmp_path / "ours.txt").write_text("A clean book is worth 700 points.")
    assert "books.clean = 700" in answer("draft", "ours.txt")["sheet"]
    assert "0 failed, 0 errored" in run(*HANDFOOT, "conform", "--smoke", "--", *HANDFOOT, "adapter", **away).stdout


def test_the_wheel_has_every_file_of_each_package():
    """Templates, phrasings and kits too, which an ignore pattern could leave out unnoticed."""
    packed = {Path(each.path) for each in WheelBuilder(str(ROOT)).recurse_included_files()}
    packages = [*ROOT.glob("engine/handfoot*"), *ROOT.glob("verification/handfoot*"), ROOT / "spec", ROOT / "features"]
    files = {path for each in packages for path in each.rglob("*") if path.is_file() and path.suffix != ".pyc"}
    assert files - packed == set()
