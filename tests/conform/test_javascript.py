"""The example engine shares no code with the reference engine, so the suite checks each against the other."""

import shutil
from pathlib import Path

import pytest

ADAPTER = Path(__file__).parents[2] / "docs" / "pages" / "example-engine" / "adapter.js"
NODE = shutil.which("node")


@pytest.mark.skipif(NODE is None, reason="The example engine needs Node 20 or later, and `node` is not on the PATH.")
@pytest.mark.parametrize("seed", [0, 1])
def test_the_example_engine_conforms_at_every_level(handfoot, seed):
    result = handfoot("conform", "--rules", "biegames", "--seed", seed, "--json", "--", NODE, ADAPTER)

    report = result.data
    assert (report["failed"], report["errored"], report["skipped"]) == (0, 0, 0)
    assert report["passed"] >= 300
    assert result.exit_code == 0
