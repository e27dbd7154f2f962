"""The example engine shares no code with the reference engine, so the suite checks each against the other."""

import shutil
from pathlib import Path

import pytest

from handfoot import load
from handfoot_conform.cases import suite
from handfoot_conform.cases.rounds import played_cases

ADAPTER = Path(__file__).parents[2] / "docs" / "pages" / "example-engine" / "adapter.js"
NODE = shutil.which("node")


@pytest.mark.skipif(NODE is None, reason="The example engine needs Node 20 or later, and `node` is not on the PATH.")
def test_the_example_engine_conforms_at_every_level(handfoot, monkeypatch, cases_for):
    """At two seeds, which differ only in the played rounds."""
    cases = [*cases_for("biegames"), *played_cases(load("biegames"), seed=1)]
    monkeypatch.setattr(suite, "build", lambda *_: cases)

    result = handfoot("conform", "--rules", "biegames", "--", NODE, ADAPTER)

    assert result.stdout.endswith(f"BieGames: {len(cases):,} passed, 0 failed, 0 errored, 0 skipped\n")
    assert len(cases) >= 300
    assert result.exit_code == 0
