"""The page's main paths, in the other kind of browser."""

from firefox import firefox
from local_server import serving


def test_a_round_outlasts_a_reload_and_a_play_is_settled_with_no_network(table_site, tmp_path):
    with firefox(tmp_path) as player:
        with serving(table_site) as address:
            player.driver.navigate(f"{address}/cards/table/?rules=biegames")
            player.press("Score pad")
            player.press("Start the game")
            player.press("Score round 1")
            player.press("Clean books: one more")
            player.find("#offline", "now works without a network")
        player.reload()

        player.type("#entry-fields input[inputmode=numeric][maxlength='200']", "70")
        player.find("#bar[aria-busy=false]", "570")

        player.press("May I?", "#parts button")
        player.press("Meld", "#questions button")
        for card in ("4", "4", "2", "2"):
            player.press(f"Add {card}", "#cards button")
        player.find("#bar[aria-busy=false]", "No. 4 4 2 2 has too many wild cards.")
        assert not player.overflows()
