"""Game records: `check --games` writes them, and `replay` referees them."""

import json
from functools import cache
from random import Random

import pytest

from handfoot import Position, load, loads, records
from handfoot.play.deal import dealt_from, shuffled_shoe
from handfoot.records import MOST_BYTES
from handfoot_verify.checker import check


@cache
def _game():
    return json.dumps(check(load("biegames")).games[0])


@pytest.fixture
def game():
    return json.loads(_game())


@pytest.fixture
def replay(handfoot, sheet):
    def run(content, *flags, rules="biegames"):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        return handfoot("replay", sheet(text, "game.json"), "--rules", rules, *flags)

    return run


def test_the_rounds_that_check_writes_replay_to_going_out(handfoot, tmp_path):
    assert handfoot("check", "biegames", "--games", tmp_path / "games").exit_code == 0
    files = list((tmp_path / "games").glob("*.json"))
    assert len(files) == len(load("biegames").game_occasions)
    for file in files:
        result = handfoot("replay", file, "--rules", "biegames", "--json")
        assert (result.exit_code, result.data["legal"], result.data["refused"]) == (0, True, None)
        assert result.data["went_out"] is not None
        assert len(result.data["scores"]) == 2


def test_check_overwrites_only_its_own_records(handfoot, tmp_path):
    assert [handfoot("check", "biegames", "--games", tmp_path).exit_code for _ in range(2)] == [0, 0]
    (mine := next(tmp_path.glob("*.json"))).write_text("mine")
    assert handfoot("check", "biegames", "--games", tmp_path).exit_code == 2
    assert mine.read_text() == "mine"


def test_a_dead_end_is_written_and_replays_to_a_stuck_player(handfoot, sheet, tmp_path):
    rules = sheet('extends = "biegames"\ndiscard.banned = ["7"]')
    assert handfoot("check", rules, "--games", tmp_path / "games").exit_code == 1
    assert "then has no legal move" in handfoot("replay", tmp_path / "games/dead-end-1.json", "--rules", rules).stdout


def test_an_illegal_move_is_named_with_its_rule(game, replay):
    game["moves"].insert(1, "draw")
    result = replay(game, "--json")
    assert (result.exit_code, result.data["refused"]["index"], result.data["refused"]["rule"]) == (1, 1, "R3.1")
    assert 'move 2, "draw", is refused' in replay(game).stdout


def test_a_whole_number_may_have_a_point(game, replay):
    record = game | {"format": 1.0, "totals": [0.0, 0.0], "moves": [{"action": "draw", "seat": 0.0}]}
    assert replay(record).exit_code == 0


def test_a_wrong_score_is_named(game, replay):
    ours, theirs = replay(game, "--json").data["scores"]
    assert replay(game | {"scores": [ours, theirs]}).exit_code == 0
    result = replay(game | {"scores": [ours, theirs + 5]}, "--json")
    assert (result.exit_code, result.data["wrong_scores"]) == (1, [1])


def test_an_app_may_give_the_cards_as_dealt_and_moves_as_the_protocol_does(game, replay):
    packets, stock, pile, _ = dealt_from(load("biegames").rules(), tuple(game.pop("shoe")))
    game["dealt"] = {"players": packets, "stock": stock, "pile": pile}
    game["moves"][0] = {"action": "draw", "seat": 0}
    assert replay(game, "--json").data["went_out"] is not None
    game["moves"][0]["seat"] = 1
    assert replay(game, "--json").data["refused"]["code"] == "out-of-turn"


def test_a_reshuffle_takes_its_order_from_the_record(sheet, replay):
    text = 'draw.short_stock = "reshuffle"\nsetup.decks = 2\nred_threes.play = "discard"'
    shoe = shuffled_shoe(loads(text).rules(), Random(0))
    position, moves = Position.deal(loads(text), shoe=shoe), []
    while position.stock_size >= 2:
        moves += ["draw", f"discard {position.play('draw').hand[0]}"]
        position = position.play("draw").play(moves[-1])
    record, rules = {"format": 1, "shoe": shoe, "moves": [*moves, "draw"]}, sheet(text)
    assert '"reshuffles"' in replay(record, rules=rules).stderr
    stock = position.state.stock + position.pile[: len(position.pile) - position.rules.draw.reshuffle_keep]
    hand = replay(record | {"reshuffles": [stock[::-1]]}, "--json", rules=rules).data["position"]["hand"]
    assert sorted(hand) == sorted(position.hand + stock[-2:])


@pytest.mark.parametrize(
    "write",
    [
        lambda game: f"{json.dumps(game)}\r\n\r\n{json.dumps(game)}\r\n",
        lambda game: json.dumps([game, game], indent=2),
        lambda game: json.dumps([game, game]).encode("utf-16"),
        lambda game: json.dumps([game, game]).encode("utf-8-sig"),
    ],
)
def test_a_file_may_hold_several_rounds(write, game, replay):
    assert [round["legal"] for round in replay(write(game), "--json").data["rounds"]] == [True, True]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "reads format 1"),
        ({"format": "1"}, "must be the number 1"),
        ({"round": 1.5}, '"round"'),
        ({"shoe": ["K"]}, "exactly the 270 cards"),
        ({"shoe": ["ZZ"]}, '"shoe"'),
        ({"shoe": None}, 'either the "shoe"'),
        ({"moves": ["draw", "fly"]}, '"moves", item 2'),
        ({"moves": [7]}, '"moves", item 1'),
        ({"moves": [{"action": "draw", "seat": "0"}]}, '"moves", item 1, "seat"'),
        ({"moves": [{"action": "draw", "top": "false"}]}, '"moves", item 1, "top"'),
        ({"moves": [{"action": "ask", "yes": "no"}]}, '"moves", item 1, "yes"'),
        ({"moves": [{"action": "meld", "melds": [{}]}]}, '"melds", item 1, "cards" is missing'),
        ({"dealt": 3}, '"dealt" must be an object'),
        ({"seating": "3v3"}, "not 3v3"),
        ({"round": 0}, '"round"'),
        ({"totals": [0]}, "each of the 2 sides"),
        ({"moves": [], "scores": [0, 0]}, "not over"),
    ],
)
def test_a_bad_record_is_told_by_line_and_cause(change, words, game, replay):
    result = replay(f"{json.dumps(game)}\n{json.dumps(game | change)}")
    said = " ".join(result.stderr.split())
    assert (result.exit_code, "line 2" in said, words in said) == (2, True, True), said


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no round"),
        ("\n{", "line 2"),
        ("[" * 10**5, "too deep"),
        (b"\xff\xfe\xff", "UTF-8"),
        (" " * (MOST_BYTES + 1), "at most"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_record_is_refused(content, words, replay):
    result = replay(content)
    assert (result.exit_code, words in " ".join(result.stderr.split())) == (2, True)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_each_round_of_a_list_has_its_own_line(ending, game, replay):
    good, bad = json.dumps(game | {"moves": []}), json.dumps(game | {"moves": ["fly"]})
    rounds = replay(ending.join(["[", f"{good},", "", f"{good}]", "[]", good]), "--json").data["rounds"]
    assert [round["line"] for round in rounds] == [2, 4, 6]
    assert "line 3" in replay(ending.join(["[", f"{good},", bad, "]"])).stderr


def test_a_rounds_totals_must_follow_from_the_round_before(game, replay):
    scores, later = replay(game, "--json").data["scores"], {"format": 1, "round": 2, "shoe": game["shoe"], "moves": []}
    assert replay([game, later], "--json").data["totals"] == scores
    assert replay([game, later | {"totals": scores}]).exit_code == 0
    wrong = [game, later | {"totals": [scores[0], scores[1] + 5]}]
    assert (replay(wrong, "--json").data["wrong_totals"], replay(wrong).exit_code) == ([1], 1)
    assert "Round 2 (line 1): the running totals" in replay(wrong).stdout


@pytest.mark.parametrize("starts", ["next_seat", "went_out"])
def test_who_starts_follows_from_the_round_before(starts, game, replay, sheet):
    rules = sheet(f'extends = "biegames"\nsetup.starts = "{starts}"')
    went_out = replay(game, "--json").data["went_out"]
    later = {"format": 1, "round": 2, "shoe": game["shoe"], "moves": []}

    def first(content):
        return replay(content, "--json", rules=rules).data["position"]["seat"]

    assert first([game | {"first_seat": 0}, later]) == (went_out if starts == "went_out" else 1)
    assert first(later | {"last_out": 3}) == (3 if starts == "went_out" else 1)
    assert replay(later | {"last_out": 4}, rules=rules).exit_code == 2


def test_the_first_seat_of_a_game_is_given_once(game, replay):
    first, later = game | {"round": 2, "first_seat": 3}, {"format": 1, "round": 3, "shoe": game["shoe"], "moves": []}
    rules = loads('extends = "biegames"\nopening.minimum = 50')
    assert list(records.replay(rules, json.dumps([first, later]).encode(), ""))[1].verdict.position.seat == 1


def test_cards_that_are_set_aside_are_left_out_of_a_deal(game, replay, sheet):
    text = 'extends = "biegames"\nsetup.set_aside = 10'
    players, stock, pile, _ = dealt_from(loads(text).rules(), tuple(game["shoe"]))
    record = {"format": 1, "dealt": {"players": players, "stock": stock, "pile": pile}, "moves": ["draw"]}
    assert (replay(record, rules=sheet(text)).exit_code, replay(record).exit_code) == (0, 2)


@pytest.mark.parametrize(
    ("fields", "notation"),
    [
        ({"action": "pickup", "melds": []}, "pickup"),
        ({"action": "pickup", "melds": [{"cards": ["9H", "9S", "9C"]}], "depth": 3}, "pickup new 9 9 9 depth 3"),
        ({"action": "draw", "melds": [{"cards": ["KH"], "rank": "K", "onto": 1}], "top": True}, "draw top K on K#1"),
    ],
)
def test_a_protocol_move_is_read_whole(fields, notation):
    assert str(records.Record(moves=[fields]).moves[0][1]) == notation
