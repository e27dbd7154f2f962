from functools import cache

import pytest

from handfoot import load, loads
from handfoot_conform.cases import suite


@cache
def _cases(base, *lines):
    return suite.build(loads("\n".join((f'extends = "{base}"', *lines))) if lines else load(base))


@pytest.fixture(scope="session")
def cases_for():
    """The cases for a built-in sheet, with any lines of TOML on top. Each suite is built once."""
    return _cases
