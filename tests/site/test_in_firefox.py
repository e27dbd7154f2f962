"""A reader's main paths, in the other kind of browser."""

from firefox import firefox, soon


def test_a_player_looks_a_rule_up(site_url, tmp_path):
    with firefox(tmp_path) as reader:
        reader.driver.navigate(site_url + "questions/")
        reader.press("Melds and books", "summary")
        reader.press("Can a book have three wild cards?", "article a")
        reader.find("#three-wilds-in-a-book + .question", "It is a dirty book.")

        reader.driver.navigate(site_url + "rules/books/")
        reader.press("Remastered", ".tabbed-labels label")
        reader.find("[id='R5.2'] ~ section .tabbed-block", "700")
        assert not reader.overflows()

        reader.press("", "header label[for=__search]")
        reader.type(".md-search__input", "frozen pile")
        reader.press("", ".md-search-result__link[href$='#R7.6']")
        soon(lambda: reader.driver.get_url().endswith("#R7.6"), "the rule's page")
        reader.find("[id='R7.6']", "A frozen pile")
