import gc
import json
import re
import shutil
from functools import cache, partial

import pytest
import typer.testing
from guest import PATIENCE
from hypothesis import HealthCheck, settings
from typer.main import get_command
from typer.testing import CliRunner

from handfoot import load, loads
from handfoot_cli import app
from handfoot_conform.cases import suite

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
typer.testing._get_command = cache(get_command)  # or the runner builds every command afresh for each call

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Work that no page can see: an address bar for each window, and renderers made ahead or made anew.
NEEDLESS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument"


def pytest_collection_finish():
    """Cases are many small lists that live long. At its usual rate, the collector takes a tenth of the time."""
    gc.freeze()
    gc.set_threshold(100_000)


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


@cache
def _cases(base, *lines):
    return suite.build(loads("\n".join((f'extends = "{base}"', *lines))) if lines else load(base))


@pytest.fixture(scope="session")
def cases_for():
    """The cases for a built-in sheet, with any lines of TOML on top. Each suite is built once."""
    return _cases


@pytest.fixture(scope="session")
def browser():
    """One for all tests, as Playwright can be started only once in a process."""
    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)

    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=chromium)
        # Chromium heeds only its last list of features to disable, so ours has to include Playwright's.
        with launch(args=QUIET + OFFLINE) as plain:
            command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        disabled = ",".join([*re.findall(r"--disable-features=(\S+)", command), NEEDLESS])
        yield launch(args=[*QUIET, *OFFLINE, f"--disable-features={disabled}"])


@pytest.fixture(scope="session")
def python_pages(tmp_path_factory):
    """A folder to serve, with the pages that run Python under `cards/`."""
    from built_pages import gather, made_once

    if not shutil.which("npm"):
        pytest.skip("there is no npm on PATH to fetch Pyodide with")
    return made_once(tmp_path_factory, "python-pages", lambda top: gather(top / "cards"))
