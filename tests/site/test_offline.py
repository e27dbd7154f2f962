"""After one visit, the site works with no network. `tests/table_page` does the same for the referee and the pad."""

import shutil

from guest import PATIENCE
from local_server import serving
from playwright.sync_api import expect

from handfoot_site import offline


def test_the_rulebooks_and_the_lookup_work_once_the_server_is_gone(browser, site, tmp_path):
    offline.add(shutil.copytree(site, tmp_path / "cards"))
    context = browser.new_context()
    context.set_default_timeout(PATIENCE)
    page, missing = context.new_page(), []
    with serving(tmp_path) as address:
        page.goto(f"{address}/cards/")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.on("requestfailed", lambda request: request.method == "GET" and missing.append(request.url))

    page.goto(f"{address}/cards/rulebooks/frenzy/")
    expect(page.locator("[id='R10.3']")).to_be_visible()
    page.goto(f"{address}/cards/ask/?q=can+I+go+out+without+a+discard")
    expect(page.locator("#answer")).to_contain_text("must discard")
    assert [url for url in missing if "/assets/" in url] == []
    context.close()
