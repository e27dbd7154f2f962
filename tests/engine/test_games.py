"""Whole rounds and games, under every rulebook at every seating."""

from random import Random

import pytest
from card_counts import cards_in_the_round, every_card
from hypothesis import given, settings
from hypothesis import strategies as st

from handfoot import BadInput, Game, Move, Position, Refused, books_bot, load, loads, random_bot
from handfoot.cards import CARDS
from handfoot.data import rulebook_names
from handfoot.moves import ASK_YES, DRAW, DRAW_TOP, PASS, THREES, Lay
from handfoot.play.deal import whole_shoe
from handfoot.rules.melds import meld_fault

TABLES = [(name, str(seating)) for name in rulebook_names() for seating in load(name).seatings]


def wild_guess(position, random):
    """A move that is more often wrong than right."""
    cards = tuple(random.choices(position.hand + position.pile[-1:] or CARDS, k=random.randint(1, 4)))
    lay = Lay(cards, on=random.choice([None, None, "9"]))
    moves = [Move("meld", (lay,)), Move("pickup", (lay,)), Move("discard", card=random.choice(CARDS))]
    return random.choice([*moves, *moves, DRAW, DRAW_TOP, PASS, THREES, ASK_YES])


@pytest.mark.parametrize(("name", "seating"), TABLES)
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32), round=st.integers(1, 5), bot=st.sampled_from([books_bot, random_bot]))
def test_a_round_keeps_its_cards_always_has_a_move_and_ends(name, seating, seed, round, bot):
    position, random = Position.deal(load(name), round=round, seating=seating, seed=seed), Random(seed)
    shoe = whole_shoe(position.rules)
    for _ in range(5000):
        assert every_card(position) == shoe
        if position.round_over:
            break
        before = dict(vars(position.state)), position.state.players, position.state.sides
        try:
            after = position.play(wild_guess(position, random))
        except Refused as refusal:
            assert refusal.reason.endswith(".")
            after = position.play(bot(position, random))
        assert (vars(position.state), position.state.players, position.state.sides) == before
        position = after
    assert position.round_over
    assert position.legal_moves == []
    for index, side in enumerate(position.state.sides):
        assert not any(meld_fault(side.rules, meld) for meld in side.melds)
        assert position.score(index).total == sum(line.points for line in position.score(index).lines)


def played_out(game, bot=books_bot):
    random = Random(1)
    while not game.is_over:
        game.play(bot(game.position, random))
    return game


@pytest.mark.parametrize("name", rulebook_names())
def test_a_game_is_four_rounds_and_the_highest_total_wins(name):
    game = played_out(Game(load(name), seed=3))
    assert len(game.scores) == 4
    assert game.winners == (game.totals.index(max(game.totals)),)
    with pytest.raises(Refused, match="round is over"):
        game.play("draw")


@pytest.mark.parametrize("name", rulebook_names())
def test_the_bot_that_aims_for_books_goes_out_more_often_than_not(name):
    ruleset, random, gone_out = load(name), Random(1), 0
    for seed in range(8):
        position = Position.deal(ruleset, seed=seed)
        while not position.round_over:
            position = position.play(books_bot(position, random))
        gone_out += position.went_out is not None
    assert gone_out > 4


def test_a_game_to_a_target_ends_in_the_round_that_reaches_it():
    game = played_out(Game(loads("game.target = 6000"), seed=1))
    before = [total - score.total for total, score in zip(game.totals, game.scores[-1], strict=True)]
    assert max(before) < 6000 <= max(game.totals)


def test_each_side_opens_by_its_own_score():
    ruleset = loads("opening.minimum.by_score = [{ to = 995, value = 50 }, { from = 1000, value = 90 }]")
    position = Position.deal(ruleset, seed=0, totals=[995, 1000])
    assert [position.seen_from(seat).rules.opening.minimum for seat in range(4)] == [50, 90, 50, 90]


def test_a_seed_gives_the_same_game_and_another_seed_a_different_one():
    frenzy = load("frenzy")
    totals = [played_out(Game(frenzy, seed=seed), random_bot).totals for seed in (5, 5, 6)]
    assert totals[0] == totals[1] != totals[2]


def test_the_game_records_exact_cuts_short_openings_and_who_starts():
    remastered = load("remastered")
    shoe = sorted(whole_shoe(remastered.rules()).elements(), key=lambda card: card != "4")
    game = Game(remastered, shoes=[shoe], first_seat=0)
    game.exact_cut(1)
    game.play("draw")
    with pytest.raises(Refused, match="costs your side 500"):
        game.play("meld 4 4 4")
    first, second = ({line.label: line.points for line in score.lines} for score in played_out(game).scores[0])
    assert (first["1 short opening"], second["1 exact cut"]) == (-500, 100)
    assert "1 exact cut" not in first
    assert not any("short" in line.label or "cut" in line.label for line in game.scores[1][0].lines)
    assert Game(remastered, first_seat=2).position.seat == 2


@pytest.mark.parametrize(
    ("sheet", "arguments", "complaint"),
    [
        ("", {"shoe": "Kx270"}, "exactly the 270 cards"),
        ("setup.decks = 1", {}, "too small to deal"),
        ("", {"seating": "3v3"}, "played 2v2 or 1v1, not 3v3"),
        ("", {"totals": [0]}, "2 totals"),
        ("", {"round": 0}, "no round 0"),
    ],
)
def test_a_deal_that_cannot_be_made_says_why(sheet, arguments, complaint):
    with pytest.raises(BadInput, match=complaint):
        Position.deal(loads(sheet), **arguments)


def test_positions_are_values():
    deal = Position.deal(load("biegames"), seed=1)
    assert len({deal.play("draw"), deal.play("draw"), deal}) == 2
    assert len({deal, Position.deal(load("biegames"), seed=1), Position.deal(load("frenzy"), seed=1)}) == 2


def test_the_bots_end_a_round_in_which_the_top_discard_could_be_passed_round_for_ever():
    ruleset = loads("draw = { cards = 1, top_discard = true }\npickup.blocked_by = []\nopening.minimum = 9000")
    for bot in (books_bot, random_bot):
        position, random = Position.deal(ruleset, seed=1), Random(1)
        for _ in range(2000):
            position = position if position.round_over else position.play(bot(position, random))
        assert position.round_over


@pytest.mark.parametrize("name", ["low-score", "threes-meld", "deep-pickup", "bottom-card", "rank-sized-pickup"])
@pytest.mark.parametrize("bot", [books_bot, random_bot])
def test_a_round_under_the_rarer_rules_keeps_its_cards_and_ends(name, bot):
    position, random = Position.deal(load(name), seed=1), Random(1)
    for _ in range(3000):
        assert every_card(position) == cards_in_the_round(position)
        if not position.round_over:
            position = position.play(bot(position, random))
        else:
            break
    assert position.round_over
    assert position.score(0).total == sum(line.points for line in position.score(0).lines)


def test_a_meld_of_both_colors_of_3_still_has_four_fields():
    (meld,) = Position.arrange(load("threes-meld"), table="3R 3B 3B 2").table
    assert (tuple(meld), str(meld)) == (("3", 3, 1, 0), "3R 3B 3B 2")
