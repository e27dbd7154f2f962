"""The site as a reader meets it. `visit` also fails a test on any request to another host."""

import re

import pytest
from playwright.sync_api import expect

from handfoot.data import rulebook_names


def test_a_player_gets_from_the_home_page_to_an_answer_and_its_ruling(visit):
    page = visit()
    page.get_by_role("link", name="Look up a rule").tap()
    page.locator("summary", has_text="Melds and books").tap()
    page.locator("article").get_by_role("link", name="Can a book have three wild cards?").tap()
    answer = page.locator("#three-wilds-in-a-book + .question li", has_text="Remastered")
    expect(answer.get_by_text("It is a dirty book.")).to_be_in_viewport()
    answer.get_by_role("link", name="chosen for Remastered").tap()
    expect(page).to_have_url(re.compile("errata/remastered/#third-wild$"))
    expect(page.locator("#third-wild")).to_be_in_viewport()


def test_the_menu_and_a_comparison_lead_to_the_rule_in_that_rulebook(visit):
    page = visit()
    page.locator("header label[for=__drawer]").tap()
    page.locator(".md-nav--primary").get_by_role("link", name="Compare").tap()
    page.get_by_role("link", name="700 points").tap()
    expect(page).to_have_url(re.compile("rulebooks/remastered/#R5.2$"))
    page.locator("[id='R5.2'] .number").tap()
    expect(page).to_have_url(re.compile("rules/books/#R5.2$"))
    expect(page.locator("[id='R5.2'] ~ section").first.locator(".tabbed-block:visible")).to_contain_text("700")


def test_the_chosen_rulebook_is_kept_from_page_to_page(visit, site_url):
    page = visit("rules/melds/", "desktop")
    page.locator(".tabbed-labels").get_by_text("Remastered").first.click()
    page.goto(site_url + "rules/books/#R5.2")
    expect(page.locator("[id='R5.2'] ~ section").first.locator(".tabbed-block:visible")).to_contain_text("700")


@pytest.mark.parametrize("handout", ["quick-reference", "score-sheet"])
def test_a_handout_prints_in_dark_ink_on_one_page(visit, site_url, handout):
    page = visit(screen="desktop", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_have_css("color", "rgb(27, 31, 28)")
    for name in rulebook_names():
        page.goto(f"{site_url}rulebooks/{name}/{handout}/")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1, name


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_colours_follow_the_device_and_type_is_large(visit, scheme):
    page = visit("questions/", color_scheme=scheme)
    style = "(element, name) => getComputedStyle(element)[name]"
    red = int(re.findall(r"\d+", page.locator("body").evaluate(style, "backgroundColor"))[0])
    assert (red > 128) == (scheme == "light")
    assert float(page.locator("article p").first.evaluate(style, "fontSize").removesuffix("px")) >= 18


def test_reading_about_another_rulebook_does_not_change_the_chosen_one(visit, site_url):
    page = visit("rulebooks/remastered/")
    for path in ("errata/frenzy/#freeze-lasts", "rulebooks/frenzy/#R5.2", "rules/books/#R5.2"):
        page.goto(site_url + path)
    expect(page.locator("[id='R5.2'] ~ section").first.locator(".tabbed-block:visible")).to_contain_text("700")


def test_inferences_are_a_tap_away_and_the_print_version_prints_and_leads_back(visit):
    page = visit("rulebooks/biegames.html")
    expect(page.locator(".hf-inferred:visible")).to_have_count(0)
    page.get_by_label("Also mark").tap()
    expect(page.locator(".hf-inferred").first).to_be_visible()
    page.evaluate("window.print = () => { window.printed = true }; 0")
    page.get_by_role("button", name="Print").tap()
    assert page.evaluate("window.printed")
    page.get_by_role("link", name="Back to the site").tap()
    expect(page).to_have_url(re.compile("rulebooks/biegames/$"))


def test_the_score_sheet_has_as_many_columns_as_are_asked_for(visit):
    page = visit("rulebooks/hf-canasta/score-sheet/")
    expect(page.locator(".score-sheet th:visible")).to_have_count(3)
    page.get_by_label("6", exact=True).tap()
    expect(page.locator(".score-sheet th:visible")).to_have_count(7)
