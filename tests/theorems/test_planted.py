"""No theorem is true by accident: each is refuted by one change to a rule function or an option."""

import pytest

from handfoot import judge_meld, load, loads
from handfoot.rules import books, foot, going_out, melds, opening, pile, turn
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
    "book_kinds_are_exclusive_and_exhaustive": (books.is_dirty_book, " and meld.naturals > 0", ""),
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
}  # fmt: skip

# A record is found under BASE, and then held to be the record with one option changed.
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


def test_a_counterexample_for_one_sheet_names_it(plant):
    plant(*IN_SOURCE["wilds_never_outnumber_naturals"])
    (witness,) = settle(BY_NAME["wilds_never_outnumber_naturals"], {"frenzy": load("frenzy")}).witnesses
    assert (witness.sheet, witness.options, len(witness.cards.split())) == ("frenzy", (), 3)


def test_a_fault_that_only_a_house_condition_shows_is_found(plant):
    plant(melds.meld_fault, "    return", "    if not meets_conditions(rules, meld):\n        return None\n    return")
    (witness,) = settle(BY_NAME["melds_are_never_too_small"]).witnesses
    assert "every_meld" in witness.options[-1]


def test_the_command_prints_the_cards_and_exits_with_1(plant, handfoot):
    plant(*IN_SOURCE["no_meld_strands_a_player"])
    result = handfoot("prove", "--only", "no_meld_strands_a_player")
    assert result.exit_code == 1
    assert "Cards: A" in result.stdout
    assert '"meld A" is accepted. Then no card can move.' in " ".join(result.stdout.split())
