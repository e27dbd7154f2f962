import pytest


def test_it_shows_the_shoe_the_packets_and_the_minimum(handfoot):
    data = handfoot("deal", "--rules", "biegames", "--round", 2, "--json").data
    assert (data["cards"], data["jokers"], data["packets"], data["needed_to_open"]) == (270, 10, [11, 11], 90)
    assert (len(data["hand"]), len(data["pile"]), data["stock_size"]) == (11, 1, 270 - 4 * 22 - 1)


def test_a_red_3_dealt_is_laid_and_replaced(handfoot):
    data = handfoot("deal", "--rules", "biegames", "--hand", "3R JK", "--json").data
    assert (data["red_threes"], len(data["hand"]), data["hand"][-1]) == (1, 11, "JK")


@pytest.mark.parametrize(("bad", "stays"), [("[]", True), ('["wild"]', False)])
def test_the_upcard_is_the_last_card_turned_up(handfoot, sheet, bad, stays):
    path = sheet(f"setup = {{ upcards = 3, bad_upcards = {bad}, on_bad_upcard = 'bury' }}")
    pile = handfoot("deal", "--rules", path, "--upcard", "2", "--json").data["pile"]
    assert (len(pile), pile[-1] == "2", "2" in pile) == (3, stays, stays)


@pytest.mark.parametrize(
    ("totals", "exit_code", "said"),
    [
        ("4,995 to 100", 0, "90 points"),
        ("100 to 4,995", 0, "50 points"),
        ("100 200 5000", 1, "side 3 has won"),
        ("-100 to 5000", 1, "sides 2 and 3 share the win"),
    ],
)
def test_the_totals_decide_the_minimum_and_whether_there_is_a_round(handfoot, sheet, totals, exit_code, said):
    path = sheet("""
    setup.seatings = ["1v1v1"]
    game = { target = 5000, tie = "shared" }
    opening.minimum.by_score = [{ to = 1495, value = 50 }, { from = 1500, value = 90 }]
    """)
    result = handfoot("deal", "--rules", path, "--round", 3, "--totals", totals)
    assert result.exit_code == exit_code and said in result.stdout


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--hand", "Kx12", "dealt only 11"),
        ("--hand", "JKx11", "the shoe has only 10"),
        ("--upcard", "K K", "one card"),
        ("--totals", "100", "each of the 2 sides"),
        ("--totals", "1 2 3", "each of the 2 sides"),
        ("--totals", "lots to 5", "lots"),
        ("--seating", "4v4", "not 4v4"),
    ],
)
def test_bad_input_is_named(handfoot, flag, value, cause):
    result = handfoot("deal", "--rules", "biegames", flag, value)
    assert result.exit_code == 2 and cause in result.stderr
