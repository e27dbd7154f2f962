"""A reader's main paths, in the other kind of browser."""

from firefox import firefox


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

        reader.driver.navigate(site_url + "ask/")
        reader.type("#question", "can I put a joker on a finished canasta")
        reader.press("Ask", "#ask button")
        reader.press("Rule 5.4", "#answer a")
        reader.find("[id='R5.4']", "Adding to a book")
