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
PIP = (sys.executable, "-m", "pip")
HANDFOOT = (sys.executable, "-m", "handfoot_cli")


def run(*command, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=True, **options)


def installed(package, target):
    run(*PIP, "install", "--no-deps", "--no-build-isolation", "--no-compile", "--target", target, package)
    return target


def contents(target):
    files = (path for path in target.glob("handfoot*/**/*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(target): path.read_bytes() for path in files if ".dist-info" not in str(path)}


@pytest.fixture(scope="module")
def from_the_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    return installed(wheel, folder / "installed")


def test_the_wheel_works(from_the_wheel, tmp_path):
    assert_check_draft_and_conform_work(from_the_wheel, tmp_path)


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="this copy is not a git checkout")
def test_a_git_url_works(from_the_wheel, tmp_path):
    """It gives the very files of the wheel, unless some are not yet committed."""
    target = installed(f"git+{ROOT.as_uri()}", tmp_path / "installed")
    if contents(target) != contents(from_the_wheel):
        assert_check_draft_and_conform_work(target, tmp_path)


def assert_check_draft_and_conform_work(target, tmp_path):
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
