"""The system's own Firefox, which Playwright cannot drive, so Mozilla's Marionette does."""

import json
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from marionette_driver import Wait
from marionette_driver.errors import ElementNotInteractableException, StaleElementException
from marionette_driver.marionette import Marionette

PATIENCE = 180  # a busy machine is no failure
SETTINGS = {
    "marionette.port": 0,  # any that is free
    "network.dns.disabled": True,  # so nothing is reached but 127.0.0.1
    "network.connectivity-service.enabled": False,
    "browser.newtabpage.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
FIND = """
    const [selector, words] = arguments;
    const says = each => `${each.innerText} ${each.ariaLabel}`.replace(/\\s+/g, " ").includes(words);
    return [...document.querySelectorAll(selector)].find(each => each.checkVisibility() && says(each));
"""


def soon(condition, what):
    """Its first answer that is true. A page may redraw itself meanwhile."""
    passing = (StaleElementException, ElementNotInteractableException)
    return Wait(None, PATIENCE, 0.2, passing).until(lambda _: condition(), message=f"waiting for {what}")


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector, words=""):
        """The first such element that is shown and has these words."""
        return soon(lambda: self.driver.execute_script(FIND, (selector, words)), f"{selector} with {words!r}")

    def press(self, words, selector="button, a, label, summary"):
        def pressed():
            element = self.find(selector, words)
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", (element,))
            element.click()
            return True

        soon(pressed, words)

    def type(self, selector, text):
        field = self.find(selector)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", (field,))
        field.send_keys(text)

    def reload(self):
        """Marionette's own refresh would go round the offline copy."""
        address = self.driver.get_url()
        self.driver.navigate("about:blank")
        self.driver.navigate(address)

    def overflows(self):
        return self.driver.execute_script("return document.documentElement.scrollWidth > window.innerWidth")


@contextmanager
def firefox(profile):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("there is no firefox on PATH")
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in SETTINGS.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            driver = Marionette(port=int(soon(lambda: port.exists() and port.read_text(), "Firefox to start")))
            driver.start_session(timeout=PATIENCE)
            driver.set_window_rect(width=500, height=900)
            yield Firefox(driver)
            driver.delete_session()
        finally:
            process.terminate()
