import pytest

from handfoot import BadInput, parse_move
from handfoot.cards import parse_cards, parse_melds


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("k q j a", "K Q J A"),
        ("KS, K♠,k♥️ JS jk", "K K K J JK"),
        ("3h 3D 3♦ 3r", "3R 3R 3R 3R"),
        ("3s 3C 3♣ 3b", "3B 3B 3B 3B"),
        ("T 10 td 10♥", "10 10 10 10"),
        ("Joker JOKERx2 2x2 3Rx2 10X1", "JK JK JK 2 2 3R 3R 10"),
        ("", ""),
    ],
)
def test_cards_are_read_as_people_type_them(typed, cards):
    assert parse_cards(typed) == tuple(cards.split())


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("3", "ambiguous"),
        ("3x2", "ambiguous"),
        ("KK", "not a card"),
        ("1", "not a card"),
        ("Kx0", "no cards"),
        ("Kx9999", "more than"),
        ("K K /", "no cards"),
    ],
)
def test_bad_cards_are_named(typed, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse_melds(typed)


@pytest.mark.parametrize(
    "move",
    [
        "draw",
        "draw top",
        "pickup 9 9 9 / Q Q 2",
        "meld K K K / 2 2 on 9",
        "meld new K K K",
        "meld JK on 9#2 / 2 on wild",
        "discard 3B",
        "threes",
        "ask yes",
        "ask no",
        "pass",
    ],
)
def test_a_move_is_written_as_it_is_read(move):
    assert str(parse_move(move)) == str(parse_move(f"  {move.swapcase()} ")) == move


@pytest.mark.parametrize(
    ("move", "complaint"),
    [
        ("", "not a move"),
        ("dicsard 7", 'Did you mean "discard"'),
        ("discard 7 8", "one card"),
        ("meld", "Name the cards"),
        ("meld new 2 on 9", "not both"),
        ("meld 2 on", "by its rank"),
        ("meld 2 on JK", "by its rank"),
        ("meld 2 on 9#0", "by its rank"),
        ("ask", '"ask yes" or "ask no"'),
    ],
)
def test_bad_moves_are_named(move, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse_move(move)
