"""No theorem is true by accident: each is refuted by one change to a rule function or an option."""

import pytest

from handfoot import judge_meld, load, loads
from handfoot.rules import books, foot, going_out, melds, opening, pile, scoring, shoe, threes, turn
from handfoot_verify.theorems import THEOREMS, extremes, inclusion, largest, settle

BY_NAME = {theorem.name: theorem for theorem in THEOREMS}

IN_SOURCE = {
    "melds_are_never_too_small": (melds.shape_fault, "meld.size < rules", "meld.size + 1 < rules"),
    "melds_have_enough_naturals": (melds.mix_fault, "meld.naturals < rules", "meld.size < rules"),
    "wilds_stay_within_the_limit": (melds.mix_fault, "meld.wilds > rules.melds", "meld.twos > rules.melds"),
    "wilds_never_outnumber_naturals": (melds.ratio_holds, "return wilds <= naturals", "return wilds <= naturals + 1"),
    "wild_melds_need_only_enough_cards": (melds.shape_fault, "if not rules.melds.wild_melds", "if meld.jokers > 0"),
    "black_threes_never_take_wilds": (melds.shape_fault, "meld.wilds > 0", "meld.twos > 0"),
    "a_natural_fits_unless_the_book_is_closed": (melds.book_fault, "after.size <= rules", "after.size < rules"),
    "a_wild_fits_while_limit_and_ratio_allow": (melds.mix_fault, "wilds > rules.melds", "wilds >= rules.melds"),
    "twos_and_jokers_are_interchangeable": (melds.book_fault, "before.wilds == 0", "before.twos == 0"),
    "natural_ranks_differ_only_in_value": (melds.shape_fault, "BLACK_THREE and meld.wilds", "'7' and meld.wilds"),
    "additions_leave_a_legal_meld": (
        melds.lay_fault, "= shape_fault(rules, after)", "= shape_fault(rules, after) if before.size == 0 else None"
    ),
    "every_meld_can_grow_into_a_book": (melds.book_fault, "after.size <= rules", "after.size < rules"),
    "book_kinds_are_exclusive_and_exhaustive": (books.is_dirty, " and meld.naturals > 0", ""),
    "every_book_counts_and_nothing_else_does": (books.book_kind, "is_book(rules, meld) and ", ""),
    "clean_books_stay_clean": (melds.book_fault, "after.wilds == before.wilds", "after.twos == before.twos"),
    "books_gain_no_wilds": (melds.book_fault, "max(1, before.naturals)", "1"),
    "closed_books_take_nothing": (melds.book_fault, 'additions == "none"', 'additions == "any"'),
    "melds_never_outgrow_a_closed_book": (melds.book_fault, "after.size <= rules", "before.size < rules"),
    "openings_are_made_of_legal_melds": (opening.opening_fault, "if fault is not None", 'if fault == "too-few-cards"'),
    "openings_reach_the_minimum": (opening.opening_fault, "< points_needed", "<= points_needed"),
    "bonuses_never_help_to_open": (
        opening.points_toward_opening,
        "return meld_points(rules, after)",
        "return (rules.books.clean if is_book(rules, after) else 0) + meld_points(rules, after)",
    ),
    "red_threes_never_help_to_open": (melds.meld_points, "return wilds if", "return wilds + 100 * meld.naturals if"),
    "buried_cards_never_help_to_open": (opening.opening_points, "return sum", "return 5 * rules.pickup.cards + sum"),
    "more_cards_never_stop_an_opening": (foot.cards_to_keep, "return 1 if", "return 2 if"),
    "a_turn_can_always_start": (turn.may_pass, "not can_draw(rules, stock, rules.draw.cards)", "stock == 0"),
    "only_a_pair_takes_a_frozen_pile": (pile.claim_fault, "if frozen else", "if frozen and not extends else"),
    "going_out_implies_the_books": (going_out.has_books, ">= needed", ">= needed - 1"),
    "a_no_stops_going_out": (going_out.permission_fault, '== "no":', '== "no" and rules.going_out.yes_binds:'),
    "some_last_card_goes_out": (going_out.last_card_fault, '== "required"', '!= "optional"'),
    "no_meld_strands_a_player": (foot.cards_to_keep, "else 2", "else 1"),
    "no_pickup_strands_a_player": (foot.cards_to_keep, "else 2", "else 1"),
    "no_draw_strands_a_player": (turn.can_draw, "stock >= wanted or", "stock >= wanted or stock == 0 or"),
    "rounds_end_as_the_stock_runs_down": (turn.can_draw, "stock >= wanted or", "stock >= wanted or stock == 0 or"),
    "rounds_end_despite_reshuffles": (turn.can_draw, "stock >= wanted or", "stock >= wanted or stock == 0 or"),
    "the_shoe_is_made_of_whole_decks": (shoe.copies_in_deck, "(RED_THREE, BLACK_THREE)", "(RED_THREE,)"),
    "the_deal_loses_no_card": (shoe.cards_dealt, "seating.players", "seating.sides"),
    "a_bad_upcard_never_stays_on_top": (shoe.is_buried, "not may_top_the_pile(rules, card_class) and ", ""),
    "the_first_turn_moves_one_seat_each_round": (shoe.first_seat, "seating.players", "seating.sides"),
    "stricter_limits_allow_no_more_lays": (melds.mix_fault, "wilds > rules.melds", "wilds == rules.melds"),
    "a_lay_is_refused_for_the_rule_it_breaks": (melds.mix_fault, '"too-few-naturals"', '"too-few-cards"'),
    "red_threes_are_never_melded": (melds.shape_fault, "== RED_THREE", "== RED_THREE and meld.wilds > 0"),
    "conditions_are_asked_of_the_meld_as_it_is": (melds.meld_facts, "wilds=meld.wilds", "wilds=meld.twos"),
    "an_addition_takes_nothing_away": (melds.adds_to, " and after.jokers >= before.jokers", ""),
    "a_card_that_can_be_melded_can_make_a_book": (melds.can_be_melded, '!= "never"', '== "any_time"'),
    "a_second_meld_waits_as_the_sheet_says": (melds.start_fault, "is_book(rules, other)", "is_book(rules, meld)"),
    "adding_to_a_meld_never_bars_another": (melds.start_fault, "not is_book(", "is_book("),
    "a_wild_meld_grows_until_it_is_closed": (books.is_closed, "meld.rank == WILD", "False"),
    "wilds_go_in_before_the_book_is_made": (melds.book_fault, " or mix_fault(rules, book) is not None", ""),
    "naturals_never_change_a_book": (books.is_dirty, "meld.naturals > 0", "meld.naturals > meld.wilds"),
    "a_book_counts_as_the_sheet_says": (books.stands_for, 'kind == "wild" and ', ""),
    "cards_count_to_open_unless_left_out": (opening.points_toward_opening, "after.rank == WILD", "after.wilds > 0"),
    "a_lower_minimum_refuses_no_more_openings": (opening.points_needed, "(1 if", "(5 if"),
    "a_partners_opening_serves_unless_each_must_open": (opening.must_open, '== "player"', '== "side"'),
    "a_draw_is_always_the_same_size": (turn.cards_from_stock, "1 if with_top", "0 if with_top"),
    "a_larger_stock_never_stops_a_draw": (turn.can_draw, "stock >= wanted", "stock == wanted"),
    "a_short_stock_is_met_as_the_sheet_says": (turn.can_draw, '== "draw_rest"', '!= "reshuffle"'),
    "a_reshuffle_leaves_the_top_of_the_pile": (turn.cards_reshuffled, "max(0,", "max(1,"),
    "any_progress_averts_a_stalemate": (turn.is_stalemate, " and now.melded", " or now.melded"),
    "a_ban_lasts_as_the_sheet_says": (turn.may_discard, "return own_book", "return every_side_book"),
    "books_only_ever_lift_a_ban": (turn.may_discard, "return own_book", "return own_book and not every_side_book"),
    "the_foot_comes_as_the_sheet_says": (foot.packet_is_due, "cards_held == 0", "cards_held <= 1"),
    "an_empty_hand_brings_the_foot_or_floats": (foot.may_run_out, ' and rules.foot.taken == "hand_empty"', ""),
    "the_cards_kept_are_just_enough_to_discard": (foot.cards_to_keep, "else 2", "else 3"),
    "the_pile_freezes_as_the_sheet_says": (pile.is_frozen, '== "until_taken"', '!= "until_taken"'),
    "the_pile_is_refused_for_the_rule_that_bars_it": (pile.cards_short, " < NO_LIMIT", ""),
    "no_draw_takes_from_a_blocked_or_frozen_pile": (pile.top_discard_fault, "pickup.blocked_by", "pickup.frozen_by"),
    "a_pickup_needs_one_of_the_sheets_ways": (pile.pickup_fault, "laid.twos - 1", "laid.wilds - 1"),
    "more_cards_or_a_thaw_never_lose_the_pile": (pile.claim_fault, "matching >= 2", "matching == 2"),
    "a_longer_pile_is_no_harder_to_take": (pile.pile_fault, "top) > 0", "top) == 0"),
    "a_pickup_is_full_or_empties_the_pile": (pile.pile_fault, "pile == 0", "pile < 0"),
    "the_piles_options_apply_where_it_can_be_taken": (pile.picks_up, "> 0", "> 1"),
    "going_out_is_refused_for_what_is_missing": (going_out.leave_fault, "and not rules", "and rules"),
    "the_look_ahead_asks_all_that_going_out_does": (going_out.going_out_fault, "(rules, discarded)", "(rules, True)"),
    "another_meld_never_stops_going_out": (going_out.has_books, ">= needed", "== needed or needed == 0"),
    "asking_for_more_books_lets_nobody_out_sooner": (going_out.has_books, ">= needed", "== needed or needed == 0"),
    "no_book_counts_twice": (going_out.books_of, "== kind", '== kind or (kind == "dirty" and meld.wilds > 0)'),
    "waiting_never_stops_going_out": (going_out.partner_is_ready, 'partner == "played_foot" or ', ""),
    "a_lone_player_waits_for_nobody": (going_out.may_ask, "side_size > 1", "players > 2"),
    "partners_are_asked_once_and_from_the_foot": (going_out.ask_fault, "if not in_foot", "if not in_foot and asked"),
    "a_yes_obliges_only_where_it_permits": (going_out.yes_obliges, '!= "turn_before"', '!= "none"'),
    "whoever_needs_a_yes_may_ask_for_it": (going_out.permission_fault, "not may_ask(rules)", "not has_partners(rules)"),
    "a_red_three_goes_just_one_way": (threes.batch_size, '== "in_batches"', '!= "at_once"'),
    "a_batch_needs_an_opening_and_enough_red_threes": (threes.threes_fault, "held < rules", "held != rules"),
    "an_accepted_batch_is_in_the_hand": (threes.threes_fault, "held < rules", "held + 1 < rules"),
    "only_a_red_three_laid_at_once_is_replaced": (threes.replaces_red_three, '== "at_once"', '!= "discard"'),
    "red_threes_score_singly_short_of_a_set": (scoring.laid_threes_points, "tally.opened", "True"),
    "a_set_scores_in_place_of_its_red_threes": (threes.red_three_points, "laid % rules.red_threes.set_size", "laid"),
    "only_black_threes_wait_for_going_out": (threes.melds_freely, '== "any_time"', '!= "never"'),
    "a_meld_scores_its_cards_and_a_book_one_bonus": (books.book_bonus, "special.bonus", "rules.books.clean"),
    "a_card_held_costs_its_value": (scoring.caught_with, "rules.black_threes.caught_unplayed", "-rules.values[card]"),
    "bonuses_and_penalties_count_once_each": (scoring.round_score, "- short_opening_cost", "+ short_opening_cost"),
    "the_lines_of_a_score_add_up": (scoring.going_out_points, "tally.went_out", "tally.went_out and tally.opened"),
    "holding_a_card_never_helps": (scoring.round_score, "+ caught_points", "- caught_points"),
    "melding_a_natural_gains_twice_its_value": (scoring.melded_points, "table)\n", "table if meld.size < 7)\n"),
    "a_counted_table_scores_as_its_cards_do": (scoring.round_score, "count * book_bonus", "book_bonus"),
    "a_game_of_rounds_ends_after_the_last": (scoring.game_is_over, "rules.round >=", "rules.round =="),
    "a_game_to_a_target_ends_when_it_is_reached": (scoring.game_is_over, "highest_total >=", "highest_total >"),
    "whoever_went_out_starts_where_the_sheet_says": (shoe.first_seat, "last_out != NOBODY", "last_out > 0"),
    "only_added_decks_bring_more_cards": (shoe.most_copies, '== "add_deck"', '!= "end_round"'),
    "new_stocks_stop_at_the_sheets_limit": (turn.may_refill, "times <", "times <="),
    "the_top_discard_is_melded_just_where_it_must_be": (turn.top_meld_fault, "None if melds_top", "None if melds"),
    "the_pile_is_taken_with_no_meld_only_where_the_sheet_says": (pile.bare_pickup_fault, "if frozen", "if False"),
    "a_pair_in_the_hand_helps_only_under_a_wild_card": (pile.pickup_fault, "alike >= 2", "alike >= 1"),
    "the_stock_makes_up_just_what_the_pile_lacks": (pile.cards_topped_up, "min(short, stock)", "short"),
    "the_card_claimed_is_among_those_taken": (pile.may_claim, "1 <= depth <= taken", "1 <= depth"),
    "a_round_and_a_yes_last_as_the_sheet_says": (going_out.yes_lasts, '== "required"', '!= "none"'),
    "threes_share_a_rank_only_where_none_is_laid_aside": (threes.meld_rank, "card in THREES", "card == RED_THREE"),
    "the_red_threes_options_apply_where_they_are_laid": (threes.waits_for_turn, " and laid_at", " or laid_at"),
    "red_threes_turn_against_a_side_that_lacks_what_they_need": (scoring.laid_threes_points, "else -points", "else 0"),
    "only_cards_held_score_where_the_sheet_says": (scoring.round_score, "return -caught", "return caught"),
    "the_side_that_went_out_pays_as_the_sheet_says": (scoring.pays_for_cards, "not tally.went_out", "False"),
    "threes_in_no_book_score_as_if_held": (scoring.is_caught, "in (THREE, BLACK_THREE)", "== THREE"),
    "of_two_totals_one_wins_or_they_tie": (scoring.beats, "total < other", "total <= other"),
    "a_lay_is_seen_before_and_after": (melds.lay_facts, "wilds_before=before", "wilds_before=after"),
    "an_openings_facts_add_up_meld_by_meld": (opening.opening_facts, "best = max(best,", "best = max(0,"),
    "a_pickups_cards_are_all_counted_once": (pile.pickup_facts, "wilds - alike if", "wilds if"),
    "a_discard_sees_each_card_held_once": (turn.discard_facts, "kept[RED_THREE]", "kept[BLACK_THREE]"),
    "an_opening_is_seen_by_the_cards_laid": (opening.opening_facts, "after.size - before.size", "after.size"),
    "a_pickup_is_seen_as_it_is_made": (pile.pickup_facts, "top=top", "top=card"),
    "a_discard_is_seen_with_the_cards_kept": (turn.discard_facts, "meld_rank(rules, other)", "other"),
    "a_condition_and_a_quota_count_books_alike": (going_out.table_facts, 'table, "wild")', 'table, "dirty")'),
    "no_hand_is_excused_a_condition_on_opening": (opening.opening_fault, "if suits", "if whole_hand or suits"),
    "a_short_opening_costs_what_the_player_is_told": (opening.short_opening_cost, "else 0", "else times"),
    "threes_in_no_book_keep_their_colors": (scoring.caught_in_melds, "rules, RED_THREE", "rules, BLACK_THREE"),
    "an_added_deck_is_like_those_in_the_shoe": (shoe.most_copies, "copies_in_deck(rules, card)", "4"),
    "the_books_to_go_out_secure_the_red_threes": (scoring.red_threes_count, ", stands_for(rules, kind))", ",)"),
    "each_meld_on_a_table_is_counted_once": (going_out.table_facts, "len(table) - books", "len(table)"),
}  # fmt: skip

# Rules broken outright, with no theorem in mind; and one of those that notice.
BROKEN = [
    (melds.ratio_holds, "wilds < naturals", "wilds <= naturals", "a_lay_is_refused_for_the_rule_it_breaks"),
    (melds.ratio_holds, "2 * wilds <= naturals", "wilds <= naturals", "stricter_limits_allow_no_more_lays"),
    (melds.shape_fault, "meets_conditions(rules, meld)", "True", "a_lay_is_refused_for_the_rule_it_breaks"),
    (melds.may_start_meld, "return not rank_melded", "return True", "a_second_meld_waits_as_the_sheet_says"),
    (pile.pile_fault, "top in rules", "top not in rules", "the_pile_is_refused_for_the_rule_that_bars_it"),
    (pile.frozen_for, "return frozen or (", "return False and (", "only_a_pair_takes_a_frozen_pile"),
    (going_out.going_out_fault, "    fault = leave", "    return None\n    fault = leave", "a_no_stops_going_out"),
    (going_out.leave_fault, "if not partner_is_ready", "if partner_is_ready", "waiting_never_stops_going_out"),
    (books.book_kind, 'return "dirty"', 'return "clean"', "a_book_counts_as_the_sheet_says"),
    (scoring.caught_with, "-rules.values", "rules.values", "holding_a_card_never_helps"),
]

# A changed rule gives a new record. So one is found under BASE, and then held to be the record with an option changed.
BASE = 'extends = "biegames"\nsetup.seatings = ["2v2"]\nopening.minimum = 150\n'
IN_OPTIONS = {
    "the_shoe_can_finish_any_meld": ("books.size = 21", None),
    "rulebooks_part_at_these_melds": ("melds.min_size = 2", 2),  # a pair
    "no_fewer_cards_open": ("melds.wild_melds = true", 3),  # three jokers
    "no_fewer_naturals_open": ('books.additions = "any"', 8),  # eight aces
    "no_first_turn_opens_higher": ('melds.wild_ratio = "any"', None),
    "every_larger_hand_opens": ("melds.min_size = 4", None),
}


def test_no_theorem_lacks_a_planted_change():
    assert sorted([*IN_SOURCE, *IN_OPTIONS]) == sorted(BY_NAME)


@pytest.mark.parametrize("name", IN_SOURCE)
def test_a_change_to_a_rule_function_refutes_it(name, plant):
    plant(*IN_SOURCE[name])
    result = settle(BY_NAME[name])
    assert (result.status, result.note) == ("refuted", "")
    assert result.witnesses[0].says


@pytest.mark.parametrize(("function", "old", "new", "name"), BROKEN)
def test_a_broken_rule_refutes_a_theorem(function, old, new, name, plant):
    plant(function, old, new)
    assert settle(BY_NAME[name]).status == "refuted"


@pytest.mark.parametrize("name", IN_OPTIONS)
def test_a_change_to_an_option_refutes_it(name, monkeypatch):
    line, number = IN_OPTIONS[name]
    base, changed = loads(BASE).rules(), loads(BASE + line)
    fewest, most, hands, smallest = (
        extremes.fewest_cards,
        extremes.most_points,
        largest.Hands.largest,
        inclusion.Comparison.smallest,
    )

    def unchanged(rules):
        return base if rules is changed.rules() else rules

    monkeypatch.setattr(extremes, "fewest_cards", lambda rules, wilds: fewest(base, wilds))
    monkeypatch.setattr(extremes, "most_points", lambda rules: most(base))
    monkeypatch.setattr(largest.Hands, "largest", lambda self: hands(largest.Hands(base)))
    monkeypatch.setattr(
        inclusion.Comparison, "smallest", lambda self: smallest(type(self)(unchanged(self.here), unchanged(self.there)))
    )
    result = settle(BY_NAME[name], {"changed": changed})
    assert (result.status, result.note) == ("refuted", "")
    assert result.witnesses[0].cards
    assert number in (None, result.witnesses[0].number)


def test_a_counterexample_is_small_and_its_sheet_can_be_played(plant):
    plant(*IN_SOURCE["wilds_never_outnumber_naturals"])
    (witness,) = settle(BY_NAME["wilds_never_outnumber_naturals"]).witnesses
    assert witness.options == ('melds.wild_ratio = "up_to_naturals"',)
    assert len(witness.cards.split()) == 3  # one natural and two wild cards
    assert judge_meld(loads("\n".join(witness.options)), witness.cards).legal


def test_no_answer_is_kept_across_a_planted_change(plant):
    assert not judge_meld(load("frenzy"), "4 2 2").legal
    plant(*IN_SOURCE["wilds_never_outnumber_naturals"])
    assert judge_meld(load("frenzy"), "4 2 2").legal
    plant(melds.ratio_holds, "naturals + 1", "naturals")
    assert not judge_meld(load("frenzy"), "4 2 2").legal


def test_a_counterexample_for_one_sheet_names_it(plant):
    plant(*IN_SOURCE["wilds_never_outnumber_naturals"])
    (witness,) = settle(BY_NAME["wilds_never_outnumber_naturals"], {"frenzy": load("frenzy")}).witnesses
    assert (witness.sheet, witness.options, len(witness.cards.split())) == ("frenzy", (), 3)


def test_a_counterexample_with_a_second_sheet_says_how_that_differs(plant):
    plant(*IN_SOURCE["a_game_to_a_target_ends_when_it_is_reached"])
    (witness,) = settle(BY_NAME["a_game_to_a_target_ends_when_it_is_reached"]).witnesses
    assert "this sheet with game.target = 1." in witness.says


def test_a_fault_that_only_a_house_condition_shows_is_found(plant):
    plant(melds.meld_fault, "    return", "    if not meets_conditions(rules, meld):\n        return None\n    return")
    (witness,) = settle(BY_NAME["melds_are_never_too_small"]).witnesses
    assert "every_meld" in witness.options[-1]


def test_a_counterexample_may_be_refused_by_a_house_condition(plant):
    plant(melds.shape_fault, '"house-condition"', '"too-few-cards"')
    (witness,) = settle(BY_NAME["a_lay_is_refused_for_the_rule_it_breaks"]).witnesses
    assert "refused under R4.1" in witness.says and "every_meld" in witness.options[-1]


@pytest.mark.parametrize(
    ("function", "key", "name"),
    [
        (opening.suits_as_opening, "every_opening", "no_hand_is_excused_a_condition_on_opening"),
        (going_out.suits_going_out, "to_go_out", "going_out_is_refused_for_what_is_missing"),
    ],
)
def test_a_condition_that_is_ignored_is_shown_by_its_kind(function, key, name, plant):
    plant(function, "return all", "return True or all")
    (witness,) = settle(BY_NAME[name]).witnesses
    assert [line for line in witness.options if line.startswith("#")] == [f"# and some {key} condition"]


def test_a_refusal_that_no_rule_declares_is_shown(plant):
    plant(melds.shape_fault, '"too-few-cards"', '"too-short"')
    (witness,) = settle(BY_NAME["a_lay_is_refused_for_the_rule_it_breaks"]).witnesses
    assert 'refused as "too-short"' in witness.says


def test_a_fault_that_needs_a_special_book_is_shown_with_one(plant):
    plant(books.suits, "book.rank == special.rank", "book.rank != special.rank")
    (witness,) = settle(BY_NAME["a_book_counts_as_the_sheet_says"]).witnesses
    assert any(line.startswith("books.special.") for line in witness.options)


def test_the_command_prints_the_cards_and_exits_with_1(plant, handfoot):
    plant(*IN_SOURCE["no_meld_strands_a_player"])
    result = handfoot("prove", "--only", "no_meld_strands_a_player")
    assert result.exit_code == 1
    assert "Cards: K" in result.stdout
    assert '"meld K" is accepted. Then no card can move.' in " ".join(result.stdout.split())
