import json

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from handfoot_cli import app

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_bdd_apply_tag(tag, function):
    """Tags link scenarios to rules and statements, and are checked there. They are not pytest markers."""
    return True


@pytest.fixture
def handfoot():
    """Runs the command in this process. With --json, the result's `data` is the parsed answer."""

    def run(*args, input=None):
        result = CliRunner().invoke(app, [str(arg) for arg in args], input=input, catch_exceptions=False)
        result.data = json.loads(result.stdout) if "--json" in args and result.stdout else None
        return result

    return run


@pytest.fixture
def sheet(tmp_path):
    """Writes a sheet, and gives its path."""

    def write(content, name="house.toml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
