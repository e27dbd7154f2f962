"""The checker's main path, in the other kind of browser."""

from firefox import firefox, soon

EMAIL = "A clean book is worth 700 points. Going out earns 100 points. The bonus for going out is 200 points."


def test_rules_are_pasted_repaired_printed_and_shared(checker_url, tmp_path):
    with firefox(tmp_path) as organiser:
        driver = organiser.driver
        driver.navigate(checker_url)
        organiser.type("#pasted", EMAIL)
        organiser.press("Read our rules")
        organiser.find("#verdict", "Found 1 problem")
        assert not organiser.overflows()
        organiser.press("We play this one: The bonus for going out is 200 points.", "#paste button")
        organiser.press("Play the rest as usual")
        organiser.find("#verdict", "work together")

        organiser.press("Print and share", "[role=tab]")
        driver.switch_to_frame(organiser.find("iframe"))
        organiser.find("#quick-reference", "700")
        driver.switch_to_frame()

        organiser.press("Copy a link")
        link = soon(lambda: organiser.find("#link").get_property("value"), "the link")
        organiser.press("Start afresh")
        organiser.press("Text", "[role=tab]")
        soon(lambda: "700" not in organiser.find("#sheet-text").get_property("value"), "a fresh sheet")
        driver.navigate(link)
        organiser.press("Text", "[role=tab]")
        soon(lambda: "700" in organiser.find("#sheet-text").get_property("value"), "the linked rules")
