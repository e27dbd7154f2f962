"""The JavaScript tools that some tests use, fetched once with npm."""

import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

CACHE = Path(__file__).resolve().parents[1] / "docs" / "_build" / "test-tools"
VERSIONS = {"ajv": "8.20.0", "axe-core": "4.14.1"}


def npm_package(name):
    """Its folder."""
    if not (npm := shutil.which("npm")):
        pytest.skip(f"there is no npm on PATH to fetch {name} with")
    folder = CACHE / f"{name}@{VERSIONS[name]}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not (fetched := folder / "fetched").exists():
            subprocess.run([npm, "install", "--ignore-scripts", "--prefix", folder, folder.name], check=True)
            fetched.touch()
    return folder / "node_modules" / name
