"""The conditions that the form offers do what their sentences say."""

import pytest

from checker.bridge.conditions import common_conditions, in_words
from checker.bridge.editing import edit
from handfoot import Position, judge_moves, loads

LOOSE = """\
extends = "biegames"
books.additions = "any"
melds.second_meld = "any_time"
going_out.books = { clean = 1 }
setup.seatings = ["1v1"]
"""
OPENED = {"table": "K K K", "drawn": True}
OUT = {"table": "Kx7", "drawn": True, "in_foot": True}
FIRST = {"hand": "A A A Kx7 2 9 9 9 4 5", "drawn": True}
PILE = {"table": "K K K", "hand": "7 7 9 9 4 5"}
FOUR_BOOKS = "Kx7 / Qx7 / Jx7 / 9x7"

# By words in its sentence: a position and a play that it refuses; then what to change in them for one that it allows.
PLAYS = {
    "No wild cards on": (OPENED | {"hand": "7 7 9 9 2 4 5"}, "meld 7 7 2", {}, "meld 9 9 2"),
    "before it takes a wild": (OPENED | {"hand": "9 9 9 9 2 4 5"}, "meld 9 9 9 2", {}, "meld 9 9 9 9 2"),
    "only one joker": (OPENED | {"hand": "9 9 9 2 JK JK 4 5"}, "meld 9 9 9 JK JK", {}, "meld 9 9 9 2 JK"),
    "only as you go out": (OUT | {"hand": "K 4 5"}, "meld K on K; discard 4", {"hand": "K 4"}, ""),
    "only if it has no wild": (OPENED | {"table": "Kx7 / 9x6 2", "hand": "K 9 4 5"}, "meld 9 on 9", {}, "meld K on K"),
    "One play may not": (OPENED | {"table": "Kx6", "hand": "K K 4 5"}, "meld K K on K", {}, "meld K on K"),
    "A second meld": (OPENED | {"table": "9 9 2", "hand": "9 9 9 2 4 5"}, "meld new 9 9 2", {}, "meld new 9 9 9"),
    "must include a meld": (FIRST, "meld A A 2", {}, "meld A A 2 / 9 9 9"),
    "may have no wild": (FIRST, "meld A A 2", {}, "meld A A A"),
    "minimum alone": (FIRST, "meld K K K / 9 9 9", {}, "meld K K K / A A A"),
    "a whole book": (FIRST | {"round": 4}, "meld A A A 2 / Kx6 / 9 9 9", {}, "meld A A A 2 / Kx7"),
    "card number": (PILE | {"table": "9x6", "pile": "4 9"}, "pickup 9 9 9", {"table": "9x5"}, ""),
    "only when it has": (PILE | {"pile": "4 4 4 9"}, "pickup 9 9 9", {"pile": "4 4 4 4 9"}, ""),
    "on top": (PILE | {"pile": "4 7"}, "pickup 7 7 7", {"pile": "7 9"}, "pickup 9 9 9"),
    "A black 3": (OPENED | {"hand": "3B 4 5"}, "discard 4", {}, "discard 3B"),
    "discarding {a_rank}": (OUT | {"hand": "7"}, "discard 7", {"hand": "7 4 4"}, ""),
    "discarding a wild": (OUT | {"hand": "2"}, "discard 2", {"hand": "2 4 4"}, ""),
    "books in all": (OUT | {"table": FOUR_BOOKS, "hand": "4"}, "discard 4", {"table": f"{FOUR_BOOKS} / 8x7"}, ""),
    "finished every meld": (OUT | {"table": "Kx7 / 9 9 9", "hand": "4"}, "discard 4", {"table": "Kx7"}, ""),
}


def is_legal(text, scene, moves):
    return not judge_moves(Position.arrange(loads(text), **scene), moves.split("; ")).refusal


@pytest.mark.parametrize("offered", common_conditions(), ids=lambda offered: offered["says"][:40])
def test_it_refuses_one_play_and_allows_its_neighbour(offered):
    ((scene, refused, changes, allowed),) = (plays for words, plays in PLAYS.items() if words in offered["says"])
    rule = {"says": "Ours.", offered["key"]: offered[offered["key"]].format(**offered)}
    text = edit(LOOSE, [{"do": "add", "rule": rule}])["text"]
    assert is_legal(LOOSE, scene, refused) and not is_legal(text, scene, refused)
    assert is_legal(text, scene | changes, allowed or refused)


def test_a_formula_is_put_in_words_or_only_named():
    assert in_words("every_discard", "rank != 'A' or not going_out") == "You may not go out by discarding an ace"
    assert in_words("to_go_out", "books >= 12") == "To go out, a side needs 12 or more books in all"
    assert in_words("every_meld", "points < 900").startswith("A limit on every meld")
