import pytest


@pytest.fixture
def no_repairs(monkeypatch):
    """Spares the search for repairs where only the findings matter."""
    monkeypatch.setattr("handfoot_verify.checker.checking.MOST_REPAIRED", 0)
