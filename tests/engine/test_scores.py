"""The lines of a score, and what `score` will not count. The features check the totals."""

import pytest

from handfoot import BadInput, load, loads, score
from handfoot.rules.scoring import Tally
from handfoot.scores import read_tally

HOUSE = loads("""
melds.wild_melds = true
books.special.lucky_sevens = { rank = "7", bonus = 2000 }
setup.exact_cut_bonus = 60
opening.short_penalty = 40
""")


def test_each_line_says_what_it_is_for_and_under_which_rule():
    table = "Kx7 / Qx7 / Jx6 2 / 2x7 / 7x7"
    counts = {"red_threes": 3, "exact_cuts": 2, "short_openings": 1}
    assert score(HOUSE, table=table, held="A 9 3R 3R 3B", went_out=True, **counts).lines == (
        ("2 clean books", 1000, "R5.2"),
        ("1 dirty book", 300, "R5.2"),
        ("1 lucky sevens book", 2000, "R5.6"),
        ("1 wild book", 1500, "R5.5"),
        ("Melded cards", 395, "R11.1"),
        ("3 red 3s on the table", 300, "R8.3"),
        ("Going out", 100, "R10.8"),
        ("2 exact cuts", 120, "R2.3"),
        ("1 short opening", -40, "R6.4"),
        ("2 cards still held", -30, "R11.2"),
        ("2 red 3s still held", -200, "R8.5"),
        ("1 black 3 still held", -5, "R8.7"),
    )


def test_threes_in_an_unfinished_meld_have_a_line_of_their_own():
    ruleset = loads("red_threes.play = 'meld'\nscoring.threes_need_book = true")
    assert score(ruleset, table="3R 3B 3B").lines[-1] == ("3 3s in no book", -110, "R11.2")


def test_even_one_point_for_a_red_three_turns_into_a_cost():
    assert score(loads("red_threes = { laid_unopened = 1, need_count = 2 }"), red_threes=1).total == -1


def test_a_tally_that_names_nothing_is_empty():
    assert read_tally(HOUSE.rules()) == Tally()


def test_wild_books_may_be_counted_where_they_are_played():
    assert score(HOUSE, books={"wild": 2}).total == 3000


def test_the_round_is_the_first_unless_another_is_named():
    rising = loads("going_out.bonus = { by_round = [100, 200] }")
    assert (score(rising, went_out=True).total, score(rising, went_out=True, round=2).total) == (100, 200)


BOTH = "Give the melds either as cards or as books and melded points, not both."
NEGATIVE = "A count of cards, books or points cannot be below zero."


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"table": "Kx7", "books": {"clean": 1}}, BOTH),
        ({"table": "Kx7", "melded_points": 70}, BOTH),
        ({"books": {"claen": 1}}, 'BieGames has no kind of book called "claen". Did you mean "clean"?'),
        ({"books": {"": 2}}, 'BieGames has no kind of book called "".'),
        ({"books": {"wild": 1}}, "BieGames has no wild books (R4.4)."),
        ({"books": {"clean": -1}}, NEGATIVE),
        *(({key: -1}, NEGATIVE) for key in ("red_threes", "melded_points", "exact_cuts", "short_openings")),
        ({"red_threes": 1000}, "That is 1000 red 3s, and the shoe has only 10."),
        ({"red_threes": 1001}, "No shoe has 1001 red 3s."),
    ],
)
def test_what_cannot_be_scored_says_why(given, complaint):
    with pytest.raises(BadInput) as error:
        score(load("biegames"), **given)
    assert str(error.value) == complaint
