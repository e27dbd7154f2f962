"""A device that keeps the site takes up a newer one. The browser also looks for updates whenever it likes."""

import json
import os
import shutil
from itertools import count

from guest import PHONE, Guest
from local_server import serving
from playwright.sync_api import expect

from handfoot_site import offline

UPDATE = """async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    if (!installing) return waiting.state;
    return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
}"""
FORGOTTEN = """async () => {
    for (let tries = 0; tries < 50; tries++) {
        if (!(await navigator.serviceWorker.getRegistration())) return true;
        await new Promise((resume) => setTimeout(resume, 100));
    }
}"""
# A browser takes a moment to forget a closed tab.
ONE_TAB_LEFT = """async () => {
    while ((await clients.matchAll({ includeUncontrolled: true })).length > 1)
        await new Promise((resume) => setTimeout(resume, 50));
}"""


def test_an_update_is_taken_whole_or_not_at_all(browser, tmp_path):
    def publish(version, left_behind=None):
        """File by file, with the worker last. A file may be `left_behind`, as by an upload that is only half done."""
        built = tmp_path / "built"
        shutil.rmtree(built, ignore_errors=True)
        (built / "ask").mkdir(parents=True)
        for folder in (built, built / "ask"):
            (folder / "index.html").write_text(f'<head></head><h1>{version}</h1><script src="/cards/a.js"></script>')
        (built / "a.js").write_text(f"document.body.append('{version}')")
        offline.add(built)
        for path in sorted(built.rglob("*.*"), key=lambda path: path.name == offline.WORKER):
            if path.name != left_behind:
                os.utime(path, (next(dates),) * 2)  # the server tells versions apart only to the second
                path.replace(site / path.relative_to(built))

    def seen(path=""):
        page.goto(guest.site_url + path)
        return page.inner_text("body").split()

    site, dates = tmp_path / "cards", count(1_700_000_000)
    (site / "ask").mkdir(parents=True)
    publish("old")
    with serving(tmp_path) as address:
        guest = Guest(browser.new_context(**PHONE), f"{address}/cards/")
        page = guest.page
        seen()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        manifest = guest.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], json.loads(manifest["data"])["start_url"]) == ([], "table/")

        publish("new", left_behind="a.js")
        assert page.evaluate(UPDATE) == "redundant"
        assert seen("ask?q=pile") == ["old", "old"]

        other = guest.context.new_page()
        other.goto(guest.site_url)
        publish("new")
        assert page.evaluate(UPDATE) == "installed"
        assert seen() == ["old", "old"]
        other.close()
        guest.context.service_workers[-1].evaluate(ONE_TAB_LEFT)
        page.goto(guest.site_url, wait_until="commit")  # the update's own reload may come before it has loaded
        expect(page.locator("body")).to_have_text("newnew")

        (site / offline.WORKER).unlink()
        # A page gives a slow server only a few seconds to say so, and the next page asks again.
        assert any(seen() and page.evaluate(FORGOTTEN) for _ in range(20))
    guest.leave()
