"""What a scenario cannot say: other seats' records, seeds, wording, errors, and what only the proofs call."""

import pytest

from handfoot import BadInput, Game, Meld, Position, Refused, load, loads, parse_move
from handfoot.game import winners
from handfoot.play.deal import deal, whole_shoe
from handfoot.play.laying import check_opening, refusal_of
from handfoot.play.lookahead import ways_out
from handfoot.play.state import State
from handfoot.rules.books import is_dirty_book
from handfoot.rules.melds import meld_fault
from handfoot.rules.opening import opening_fault

BIEGAMES = load("biegames")
BOOKS = "Ax7 / Qx7 / Jx6 2 / 10x6 2"
OPEN = {"table": "A A A", "drawn": True}


def arranged(sheet="", **scene):
    return Position.arrange(loads(sheet), **scene)


def test_a_clean_book_is_not_dirty():
    assert not is_dirty_book(BIEGAMES.rules(), Meld("K", 7))


def test_an_opening_is_judged_meld_by_meld_before_its_points():
    rules = loads("books.additions = 'naturals'").rules()
    assert opening_fault(rules, ((Meld("A"), Meld("A", 1, 0, 2)),)) == "wild-ratio"
    assert opening_fault(rules, ((Meld("A", 7), Meld("A", 7, 0, 1)),)) == "wild-on-book"


@pytest.mark.parametrize("meld", [Meld("K", 7, 1, 0), Meld("K", 7, 0, 1)])
def test_a_meld_on_the_table_has_been_built_from_nothing(meld):
    rules = loads("books.additions = 'naturals'\nbooks.max_wilds = 1\nmelds.min_naturals = 7").rules()
    assert meld_fault(rules, meld) == "wild-on-book"


@pytest.mark.parametrize(
    ("sheet", "scene", "move", "words"),
    [
        ("draw.top_discard = true", {"pile": "4 5 3B"}, "draw top", "while a black 3 is on top"),
        ("", {"hand": "K K 5 6", **OPEN}, "meld K K K", "every card for that move. Missing: K."),
        ("draw.top_discard = true", {"pile": "2"}, "draw top", "while a wild card is on top"),
        ("pickup.short_pile = 'refuse'", {"hand": "9 9", "pile": "9"}, "pickup 9 9 9", "until it has 7 cards"),
        ("going_out.final_discard = 'required'", {"hand": "K", "in_foot": True, **OPEN}, "discard K", "2 clean"),
        (
            "[[rule]]\nsays = 'No 2s.'\nevery_meld = 'twos == 0'\n"
            "[[rule]]\nsays = 'No jokers.'\nevery_meld = 'jokers == 0'",
            {"hand": "JK", **OPEN},
            "meld JK on A",
            "breaks a house rule: “No jokers”.",
        ),
    ],
)
def test_a_reason_names_the_card_or_the_rule_at_fault(sheet, scene, move, words):
    assert words in arranged(sheet, **scene).why_not(move).reason


def test_cards_laid_on_a_rank_of_closed_books_are_tried_on_the_newest():
    assert arranged(hand="2 4", table="Kx7 / Kx4 2x3", drawn=True).why_not("meld 2 on K").code == "wild-ratio"
    assert arranged(hand="2 4", table="Kx4 2x3 / Kx7", drawn=True).why_not("meld 2 on K").code == "book-closed"


def test_a_card_goes_on_the_numbered_one_of_two_equal_melds():
    position = arranged("melds.second_meld = 'any_time'", hand="K", table="K K K / K K K", drawn=True)
    assert position.play("meld K on K#2").table == (Meld("K", 3), Meld("K", 4))


@pytest.mark.parametrize(
    ("sheet", "in_foot", "stage"),
    [
        ("foot.after_melding = 'next_turn'", False, "has_foot"),
        ("going_out.without_books = 'float'", True, "played_foot"),
    ],
)
def test_a_turn_that_ends_on_a_meld_counts_as_played_from_the_foot_only_if_it_was(sheet, in_foot, stage):
    after = arranged(sheet, hand="A", in_foot=in_foot, **OPEN).play("meld A")
    assert (after.seat, after.state.players[0].stage) == (1, stage)


def test_a_foot_of_unreplaced_red_threes_is_the_dead_end_that_the_checker_reports():
    after = arranged("red_threes.replace = []", hand="A", foot="3R 3R", **OPEN).play("meld A")
    assert (after.seat, after.hand, after.round_over, after.legal_moves) == (0, (), False, [])


@pytest.mark.parametrize(
    ("sheet", "scene", "listed"),
    [
        ("", {"in_foot": True, "table": "A A A"}, False),
        ("", {"in_foot": True, "table": BOOKS.replace("Ax7", "Ax6")}, True),
        ("going_out.without_books = 'float'", {"in_foot": True, "table": "A A A"}, True),
        ("foot.taken = 'first_book'", {"table": "Ax6"}, True),
    ],
)
def test_a_meld_that_leaves_one_card_is_listed_when_it_is_legal(sheet, scene, listed):
    position = arranged(sheet, hand="A 4", drawn=True, **scene)
    assert ("meld A" in map(str, position.legal_moves)) == position.is_legal("meld A") == listed


def test_the_draws_listed_follow_the_top_discard_and_a_binding_yes():
    assert set(map(str, arranged("draw.top_discard = true", hand="K", pile="4").legal_moves)) == {"draw", "draw top"}
    promised = arranged(hand="9 9", pile="9", table=BOOKS, in_foot=True).play("ask yes")
    assert list(map(str, promised.legal_moves)) == ["pickup 9 9 9"]


@pytest.mark.parametrize("partner", ["in_hand", "has_foot", "played_foot"])
@pytest.mark.parametrize("permission", ["none", "no", "this_turn", "earlier"])
def test_a_state_gives_back_the_words_that_it_was_arranged_with(partner, permission):
    state = arranged(in_foot=True, partner=partner, permission=permission).state
    assert (state.partner, state.permission) == (partner, permission)


def test_a_state_is_a_frozen_value():
    state = arranged(hand="K").state
    changed = state.in_turn(drawn=not state.turn.drawn)
    assert changed != state == changed.but(turn=state.turn) != "a state"
    assert hash(changed) != hash(state) == hash(changed.but(turn=state.turn))
    with pytest.raises(AttributeError):
        state.over = True


@pytest.mark.parametrize("seat", range(4))
def test_a_state_gives_back_the_players_and_sides_in_their_own_order(seat):
    dealt = Position.deal(BIEGAMES, seed=1).state
    sides = tuple(side.but(red_threes=number) for number, side in enumerate(dealt.sides))
    state = State.seated(seat, dealt.players, sides, stock=(), pile=())
    assert (
        (state.players, state.sides) == (dealt.players, sides) == (state.passed_on().players, state.passed_on().sides)
    )
    assert (state.player, state.side, state.frozen) == (dealt.players[seat], sides[seat % 2], False)


def test_the_seed_decides_the_deal_and_each_reshuffle():
    one, same, other = (Position.deal(BIEGAMES, seed=seed).state for seed in (1, 1, 2))
    assert one == same
    assert one.stock != other.stock
    frenzy = load("frenzy")
    shoe = list(whole_shoe(frenzy.rules()).elements())
    dealt = [Position.deal(frenzy, shoe=shoe, seed=seed).state for seed in (1, 1, 2)]
    stocks = [Position(state.but(stock=(), pile=state.stock)).play("draw").state.stock for state in dealt]
    assert stocks[0] == stocks[1] != stocks[2]


def test_seat_0_starts_unless_another_is_named():
    rules = BIEGAMES.rules()
    assert deal((rules, rules), tuple(whole_shoe(rules).elements())).seat == 0
    assert (Game(BIEGAMES).position.seat, Game(BIEGAMES, first_seat=2).position.seat) == (0, 2)


def test_if_no_card_may_start_the_pile_the_first_stays():
    ruleset = loads("setup = { decks = 1, packets = [13, 12], bad_upcards = ['wild', 'black_three'] }")
    last = ["2", "JK", "3B", "JK"]
    shoe = whole_shoe(ruleset.rules(1, "1v1"))
    shoe.subtract(last)
    state = Position.deal(ruleset, seating="1v1", shoe=[*shoe.elements(), *last]).state
    assert state.pile == ("2",)


@pytest.mark.parametrize(
    ("sheet", "shoe", "complaint"),
    [
        ("", "Kx162", "A stacked shoe must be exactly the 162 cards of 3 decks."),
        ("setup = { decks = 1, packets = [13, 13], upcards = 3 }", None, "A shoe of 54 cards is too small"),
    ],
)
def test_a_shoe_that_will_not_do_says_why(sheet, shoe, complaint):
    with pytest.raises(BadInput, match=complaint):
        Position.deal(loads(sheet), seating="1v1", shoe=shoe)


def test_the_seed_decides_a_game():
    one, same, other = (Game(BIEGAMES, seed=seed).position for seed in (1, 1, 2))
    assert one == same != other


def test_a_game_is_over_once_it_has_winners():
    game = Game(loads("game = { rounds = 1, tie = 'shared' }\nsetup.decks = 1"), seating="1v1", seed=0)
    while not game.position.round_over:
        assert (game.is_over, game.winners) == (False, ())
        game.play(game.position.legal_moves[0])
    assert game.is_over


@pytest.mark.parametrize("seat", [-1, 4])
def test_only_a_player_can_cut(seat):
    with pytest.raises(BadInput, match=rf"^There is no seat {seat}: seats run from 0 to 3\.$"):
        Game(BIEGAMES).exact_cut(seat)


def test_winners_need_a_seating_that_is_played_and_every_side_in_every_round():
    with pytest.raises(BadInput, match="not 3v3"):
        winners(BIEGAMES, [[1, 2]], "3v3")
    with pytest.raises(ValueError, match="shorter"):
        winners(BIEGAMES, [[1, 2], [3]])


def test_not_opened_means_the_same_in_an_example_and_in_arrange():
    example = (
        '{ hand = "4 4 4 5 6", table = "Ax3", drawn = true, not_opened = true, moves = ["meld 4 4 4"], legal = false }'
    )
    ruleset = loads(f'opening.applies_to = "player"\n[[rule]]\nsays = "Each opens."\nexample = {example}')
    scene = ruleset.statements[-1].example.scene
    assert Position.arrange(ruleset, **scene.said).why_not("meld 4 4 4").code == "short-opening"
    assert Position.arrange(ruleset, **scene.said | {"not_opened": False}).is_legal("meld 4 4 4")
    with pytest.raises(BadInput, match=r'no "not_open"\. Did you mean "not_opened"'):
        Position.arrange(ruleset, not_open=True)


def test_nobody_has_won_before_the_first_round():
    assert winners(BIEGAMES, []) == ()


def test_the_partner_furthest_behind_speaks_for_all_and_a_lone_player_waits_for_nobody():
    state = Position.deal(loads("setup.seatings = ['3v3']"), seed=1).state
    first, partner, *others = state.other_players
    assert state.but(other_players=(first, partner.but(packets=()), *others)).partner == "in_hand"
    assert arranged(seating="1v1").state.partner == "played_foot"


def test_going_out_is_a_turn_played_from_the_foot():
    after = arranged("going_out.last_turns = true", hand="4", table=BOOKS, foot_just_taken=True).play("discard 4")
    assert after.state.players[0].stage == "played_foot"


def test_a_way_out_is_given_once():
    state = arranged(hand="A A A", table=BOOKS, in_foot=True, drawn=True).state
    assert [[lay.cards for lay in plan] for plan in ways_out(state)] == [[("A", "A", "A")]]


def test_a_draw_that_ends_the_round_is_still_a_draw():
    after = arranged("draw.short_stock = 'reshuffle'", hand="K", stock_size=0).play("draw")
    assert (after.round_over, after.drawn) == (True, True)


def test_a_seat_in_the_middle_of_its_turn_is_passed_to_afresh():
    assert not arranged(hand="K", drawn=True).state.passed_to(0).turn.drawn


def test_a_red_three_that_is_arranged_in_a_hand_stays_there_and_is_no_discard():
    assert not arranged(hand="3R", table=BOOKS, in_foot=True).can_go_out()
    assert arranged(hand="A 3R 3R", in_foot=True, **OPEN).why_not("meld A").code == "cannot-finish"
    alone = arranged(hand="K 3R", seating="1v1", **OPEN).play("discard K").play("draw")
    assert alone.play(f"discard {alone.hand[0]}").hand == ("3R",)


@pytest.mark.parametrize(("move", "code"), [("meld K K K / K", None), ("meld K K K / K K", "lay-condition")])
def test_lays_that_no_turn_allows_are_refused_without_a_position(move, code):
    rules = loads("every_lay = 'size <= 4'").rules()
    refusal = refusal_of(rules, (Meld("A", 3),), parse_move(move).lays)
    assert (refusal and refusal.code) == code


def test_an_opening_is_not_taken_for_a_whole_hand_unless_it_is_said_to_be():
    with pytest.raises(Refused, match="you need 50"):
        check_opening(loads("opening.waived = true").rules(), ((Meld("4"), Meld("4", 3)),))
