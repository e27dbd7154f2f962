"""axe-core over each part of the checker, with something in it."""

from accessibility import barriers

EMAIL = "Going out earns 100 points. The bonus for going out is 200 points. You must never blow on the cards."
UNFOLD = "document.querySelectorAll('details').forEach(fold => { fold.removeAttribute('name'); fold.open = true })"


def test_each_tab(loaded):
    page = loaded.page
    loaded.tab("Paste or open")
    found = barriers(page)
    loaded.paste(EMAIL)
    assert "problem" in loaded.verdict()
    for scheme, tabs in (("light", page.get_by_role("tab").all_inner_texts()), ("dark", ["Paste or open"])):
        page.emulate_media(color_scheme=scheme)
        for name in tabs:
            loaded.tab(name)
            page.evaluate(UNFOLD)
            found += [f"{name}, {scheme}: {barrier}" for barrier in barriers(page)]
    page.emulate_media(color_scheme="light")
    assert found == []
