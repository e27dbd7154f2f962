"""Each theorem labelled "model only" rests on a model of play. These tie the models to the engine."""

from collections import Counter
from dataclasses import replace
from random import Random

from handfoot import BadInput, Move, Position, books_bot, load, random_bot
from handfoot.cards import NATURALS, RED_THREE, WILD, Meld, show_cards
from handfoot.data import rulebook_names
from handfoot.moves import Lay
from handfoot.play.arrange import arrange
from handfoot.play.deal import deal, shuffled_shoe
from handfoot.play.laying import lay_down
from handfoot.play.legal import legal_moves
from handfoot.play.lookahead import can_finish, ways_out
from handfoot.play.referee import is_legal, play
from handfoot.play.scene import Scene
from handfoot.play.search import openings
from handfoot.play.state import PARTNER, PERMISSION
from handfoot.rules.books import is_book
from handfoot.rules.foot import may_run_out
from handfoot.rules.going_out import has_books
from handfoot.rules.opening import points_needed
from handfoot.rules.pile import cards_taken
from handfoot.rules.threes import meld_rank
from handfoot_verify.solver import solve
from handfoot_verify.theorems import THEOREMS
from handfoot_verify.theorems.hypotheses import draws_touch_the_stock, pickups_meld, red_threes_are_replaced
from handfoot_verify.theorems.largest import Hands
from handfoot_verify.theorems.layouts import kindred_ranks
from handfoot_verify.theorems.opening import opens_by_pickup, opens_with
from handfoot_verify.theorems.rounds import counts_of, turn_leads
from handfoot_verify.theorems.stranding import USUAL_PLAY, PlayerCounts, look_ahead, turn_can_end

USUAL = {"discard__banned": frozenset(), "foot__taken": "hand_empty", "opening__waived": False}
FIRST_HAND = USUAL | {"setup__packets": (11, 11), "setup__decks": 8}
TIED = {
    "more_cards_never_stop_an_opening": "test_an_opening_is_accepted_just_when_the_model_says",
    "no_fewer_cards_open": "test_an_opening_is_accepted_just_when_the_model_says",
    "no_fewer_naturals_open": "test_an_opening_is_accepted_just_when_the_model_says",
    "no_first_turn_opens_higher": "test_an_opening_is_accepted_just_when_the_model_says",
    "buried_cards_never_help_to_open": "test_a_pickup_opens_only_if_the_model_says",
    "every_larger_hand_opens": "test_a_recipe_opens_only_what_the_engine_opens",
    "no_meld_strands_a_player": "test_the_look_ahead_is_the_models",
    "no_pickup_strands_a_player": "test_a_pickup_leaves_the_cards_that_the_model_counts",
    "no_draw_strands_a_player": "test_where_the_model_can_end_a_turn_the_engine_can",
    "rounds_end_as_the_stock_runs_down": "test_every_turn_is_one_of_the_models",
    "rounds_end_despite_reshuffles": "test_every_turn_is_one_of_the_models",
}


def test_every_model_is_tied_to_the_engine():
    assert {theorem.name for theorem in THEOREMS if theorem.model_only} == set(TIED)
    assert set(TIED.values()) <= set(globals())


def some_melds(random, rules):
    ranks = random.choices(("K", "K", "7", "A", WILD, meld_rank(rules, "3B")), k=random.choice((1, 1, 2, 2, 3)))
    melds = [
        Meld(WILD, 0, random.randint(1, 3), 1)
        if rank == WILD
        else Meld(rank, random.randint(2, 5), random.choice((0, 0, 1)), random.choice((0, 0, 1)))
        for rank in ranks
    ]
    return tuple(sorted(melds, key=lambda meld: not is_book(rules, meld)))


def cards_of(melds):
    return [card for meld in melds for card in meld.cards]


def as_move(action, melds):
    return Move(action, tuple(Lay(meld.cards, new=True) for meld in melds))


def test_an_opening_is_accepted_just_when_the_model_says(random_rules):
    random, answers = Random(4), Counter()
    for _ in range(150):
        rules = random_rules(random, **FIRST_HAND)
        for _ in range(8):
            melds = some_melds(random, rules)
            hand = cards_of(melds)[random.random() < 0.1 :] + random.sample(NATURALS, random.randrange(3))
            state = arrange(rules, Scene(show_cards(hand), drawn=True))
            answers[accepted := is_legal(state, as_move("meld", melds))] += 1
            assert accepted == opens_with(rules, Counter(hand), melds), (hand, melds, rules)
    assert min(answers.values()) > 100


def test_a_pickup_opens_only_if_the_model_says(random_rules):
    random, answers = Random(5), Counter()
    allowed = {"pickup__cards": 7, "pickup__short_pile": "allow", "pickup__before_opening": "top_card_counts"}
    allowed |= {"pickup__claims": "top"}
    for _ in range(150):
        rules = random_rules(random, **FIRST_HAND, **allowed, pickup__with=frozenset({"pair"}))
        for _ in range(8):
            melds = some_melds(random, rules)
            top, *hand = cards_of(melds)
            if top in NATURALS:
                buried = ["K", "JK", hand.pop() if random.random() < 0.3 else "A"]
                state = arrange(rules, Scene(show_cards(hand), pile=show_cards((*buried, top))))
                answers[accepted := is_legal(state, as_move("pickup", melds))] += 1
                modelled = opens_by_pickup(rules, Counter(hand), top, melds)
                assert accepted == (modelled and melds[0].naturals > 2), (hand, buried, melds, rules)
    assert min(answers.values()) > 100


def test_a_recipe_opens_only_what_the_engine_opens(random_rules):
    random, answers = Random(6), Counter()
    for _ in range(12):
        rules = random_rules(random, setup__decks=2, red_threes__play="discard", opening__waived=False)
        hands = Hands(rules)
        for _ in range(15):
            hand = Counter(random.sample(["K", "7", "A", "4", "2", "JK", "3B"] * 4, random.randint(2, 10)))
            recipe = hands._recipe_for(hand)
            opens = next(openings(rules, tuple(hand.elements()), (), points_needed(rules)), None) is not None
            assert opens == (recipe is not None), (hand, rules)
            answers[opens] += 1
            if recipe:  # as a formula, it opens this hand; and whatever else it opens, the engine does
                held = [
                    flag if at < hand[card] else ~flag for card, f in hands.flags.items() for at, flag in enumerate(f)
                ]
                assert solve(*held, hands._opens(recipe)) is not None
                model = solve(hands.bounds, hands._opens(recipe))
                other = [card for card, flags in hands.flags.items() for flag in flags if model.eval(flag, True)]
                assert next(openings(rules, tuple(other), (), points_needed(rules)), None), (other, rules)
    assert min(answers.values()) > 30


def test_ranks_are_kindred_only_where_nothing_tells_them_apart(random_rules):
    rules = load("biegames").rules()
    assert kindred_ranks(rules) == [["A"], ["K", "Q", "J", "10", "9", "8"], ["7", "6", "5", "4"], [WILD]]
    conditions = random_rules(Random(0), ["rank != '7'"]).conditions
    assert kindred_ranks(replace(rules, conditions=conditions))[2:4] == [["7"], ["6", "5", "4"]]


def moments(random, random_rules, count, **scene):
    """Positions late in a packet, under options that meet the stranding theorems' hypotheses."""
    while count > 0:
        rules = random_rules(random, (), **USUAL, melds__min_size=3, opening__applies_to="side", pickup__claims="top")
        for _ in range(10 * all(each.holds(rules) for each in USUAL_PLAY)):
            in_foot, foot = random.random() < 0.7, random.choices(("4", "5", RED_THREE), k=random.randint(1, 2))
            made = Scene(
                show_cards(random.choices(("K", "K", "9", "2", "3B"), k=random.choice((0, 1, 1, 2, 3)))),
                foot=None if in_foot else show_cards(foot),
                in_foot=in_foot,
                table=random.choice(("Kx3", f"Kx3 / Qx{rules.books.size} / Jx{rules.books.size - 1} 2")),
                partner=random.choice((*PARTNER, "played_foot")),
                permission=random.choice(PERMISSION if in_foot else ("none", "earlier")),
                drawn=True,
            )
            made = replace(made, **scene)
            try:
                state = arrange(rules, made)
            except BadInput:
                continue
            count -= 1
            yield state.in_turn(foot_just_taken=in_foot and random.random() < 0.2)


def as_player(state, unseen=0):
    """With the engine's way out as the way to meld on, if it has one."""
    plan = next(ways_out(state, unseen), ())
    after, packets = lay_down(state, plan) if plan else state, state.player.packets
    return PlayerCounts(
        len(packets),
        len(packets[0]) if packets else 1,
        packets[0].count(RED_THREE) if packets else 0,
        state.turn.foot_just_taken,
        state.partner,
        state.permission,
        state.must_go_out,
        len(state.hand) - len(after.hand),
        has_books(state.rules, after.table),
    )


def ends_turn(state):
    if state.over or state.seat != 0:
        return True
    return any(ends_turn(play(state, move)) for move in legal_moves(state) if move.action != "ask")


def test_the_look_ahead_is_the_models(random_rules):
    random, answers = Random(7), Counter()
    for state in moments(random, random_rules, 1000):
        unseen = random.choice((0, 0, 0, 1, 2))
        answers[answer := can_finish(state, unseen)] += 1
        assert answer == look_ahead(state.rules, as_player(state, unseen), len(state.hand), unseen), vars(state)
    assert min(answers.values()) > 100


def test_where_the_model_can_end_a_turn_the_engine_can(random_rules):
    random, answers = Random(8), Counter()
    for state in moments(random, random_rules, 800):
        if held := len(state.hand):
            answers[answer := turn_can_end(state.rules, as_player(state), held)] += 1
            assert answer == ends_turn(state), vars(state)
    assert min(answers.values()) > 50


def test_a_pickup_leaves_the_cards_that_the_model_counts(random_rules):
    random, accepted = Random(9), 0
    scene = {"hand": "A A 9", "pile": "3R 4 3R A", "stock": "3R 5 6", "drawn": False}
    for state in moments(random, random_rules, 600, **scene):
        rules, move = state.rules, as_move("pickup", [Meld("A", 3)])
        if is_legal(state, move):
            accepted += 1
            buried = state.pile[-cards_taken(rules, len(state.pile)) : -1]
            lost = rules.red_threes.play == "at_once" and "pile" not in rules.red_threes.replace
            after = play(state, move)
            assert len(after.hand) == 1 + len(buried) - lost * buried.count(RED_THREE)
            assert ends_turn(after)
    assert accepted > 50


def test_every_turn_is_one_of_the_models(random_rules):
    random, seen = Random(10), Counter()
    small = {"setup__decks": 1, "setup__packets": (4, 3), "discard__banned": frozenset(), "setup__set_aside": 0}
    small |= {"draw__reshuffle_early": False}
    made_up = [random_rules(random, **small) for _ in range(90)]
    made_up += [
        random_rules(random, **small, draw__short_stock="reshuffle", draw__top_discard=False) for _ in range(20)
    ]
    made_up = [rules for rules in made_up if pickups_meld.holds(rules) and rules.draw.short_stock != "add_deck"]
    for rules in (*(load(name).rules() for name in rulebook_names()), *filter(draws_touch_the_stock.holds, made_up)):
        position = Position(deal((rules,) * rules.seating.sides, shuffled_shoe(rules, random)))
        bot = random.choice((random_bot, books_bot, lambda position, random: position.legal_moves[0]))
        while not position.round_over and position.legal_moves:
            seat, before, moves = position.seat, counts_of(position.state), []
            if red_threes_are_replaced.holds(rules):  # as `no_draw_strands_a_player` supposes
                assert position.hand or may_run_out(rules, position.in_foot) or "deal" not in rules.red_threes.replace
            while position.seat == seat and not position.round_over and position.legal_moves:
                moves.append(bot(position, random))
                position = position.play(moves[-1])
            if position.seat != seat and not position.round_over:
                after = counts_of(position.state)
                assert turn_leads(rules, before, after, any(move.top for move in moves)), (before, after, moves, rules)
                idle = after.off_table == before.off_table
                seen.update(idle=idle, laid=not idle, rebuilt=idle and after.stock > before.stock, stale=after.stale)
    assert min(seen.values()) > 10, seen
