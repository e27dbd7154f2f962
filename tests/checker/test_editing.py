import tomllib

import pytest

from handfoot import BadInput, loads
from handfoot_verify.checker import apply_repair

CAP = {"melds.max_wilds": 3}


@pytest.mark.parametrize(
    ("before", "repair", "after"),
    [
        ("", CAP, "melds.max_wilds = 3\n"),
        (
            "# Ours\n[melds]\nmax_wilds = 2  # Gran\nmin_size = 3\n",
            CAP,
            "# Ours\n[melds]\n# was: max_wilds = 2  # Gran\nmax_wilds = 3\nmin_size = 3\n",
        ),
        ("[melds]\nmin_size = 3\n\n[draw]\n", CAP, "[melds]\nmin_size = 3\nmax_wilds = 3\n\n[draw]\n"),
        ('name = "A"\r\n\r\n[draw]\r\n', CAP, 'name = "A"\r\nmelds.max_wilds = 3\r\n\r\n[draw]\r\n'),
        ("[Melds]\nMax Wilds = 2", CAP, "[Melds]\n# was: Max_Wilds = 2\nmax_wilds = 3\n"),
        (
            '[values]\n"4-6" = 5\n',
            {"values": {"5": 10}},
            '[values]\n# was: "4-6" = 5\n4 = 5\n6 = 5\n5 = 10\n',
        ),
        (
            "[going_out.books]\nclean = 9\n",
            {"going_out.books": {"clean": 2}},
            "going_out.books = { clean = 2 }\n# was: [going_out.books]\n# was: clean = 9\n",
        ),
        (
            "[game]\nrounds = 4\ntarget = 9000\n",
            {"game.rounds": 4},
            "[game]\n# was: rounds = 4\nrounds = 4\n# was: target = 9000\n",
        ),
        (
            '[[rule]]\nsays = "Two."\nset.melds.max_wilds = 2\n[[rule]]\nsays = "Three."\nset.melds.max_wilds = 3\n',
            CAP,
            '# was: [[rule]]\n# was: says = "Two."\n# was: set.melds.max_wilds = 2\n'
            '[[rule]]\nsays = "Three."\nset.melds.max_wilds = 3\n',
        ),
        (
            '[[rule]]\nsays = "Both."\nset.melds = { max_wilds = 2, min_size = 4 }\n',
            CAP,
            'melds.max_wilds = 3\n[[rule]]\nsays = "Both."\n'
            "# was: set.melds = { max_wilds = 2, min_size = 4 }\nset.melds.min_size = 4\n",
        ),
    ],
)
def test_a_repair_keeps_everything_else(before, repair, after):
    assert apply_repair(before, repair) == after
    assert tomllib.loads(after)
    assert loads(after)


def test_a_card_value_goes_beside_a_schedule_of_values():
    mended = loads(apply_repair("values.by_round = [{ A = 15, K = 5 }, { A = 25, K = 5 }]", {"values": {"K": 30}}))
    assert [mended.rules(2).values[card] for card in "AK"] == [25, 30]


def test_a_value_that_the_option_cannot_take_is_refused():
    with pytest.raises(BadInput, match="whole number"):
        apply_repair("", {"melds.max_wilds": "lots"})
