"""Faults that real engines have shipped, each planted in the reference engine."""

from unittest.mock import patch

from handfoot import Refused, loads
from handfoot.cards import WILDS, in_order
from handfoot.options import Slot
from handfoot.options.change import changed
from handfoot.play import referee
from handfoot.play.laying import lay_down
from handfoot.rules import scoring
from handfoot_conform.reference import answers
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.running.report import report_on
from handfoot_conform.running.runner import Runner

FAULTS = {}
_BEHIND = []


def fault(*sheet, part="move"):
    """`part` is what it stands in for: playing a move, loading a score request, or adding up a side's points."""

    def plant(function):
        FAULTS[function.__name__] = (sheet or ("biegames",), part, function)
        return function

    return plant


def sheet_of(sheet):
    base, *lines = sheet
    return loads("\n".join((f'extends = "{base}"', *lines)))


class Spilled(Exception):
    """A refusal that has changed the state."""


class Faulty(ReferenceAdapter):
    """With one fault or several: each `(part, function)` stands in front of those after it."""

    def __init__(self, *faults):
        super().__init__()
        self.parts = {"move": referee.play, "points": scoring.round_score, "score": lambda request: request}
        for part, function in reversed(faults):
            self.parts[part] = _in_front(function, self.parts[part], part)

    def attempt(self, state, seat, move):
        try:
            return self.parts["move"](state, move), {"accepted": True}
        except Refused:
            return state, {"accepted": False}
        except Spilled as spilled:
            return spilled.args[0], {"accepted": False}

    def ask(self, request):
        with patch.multiple(answers, attempt=self.attempt, round_score=self.parts["points"]):
            try:
                return super().ask(self.parts["score"](request) if request["type"] == "score" else request)
            except IndexError as error:
                return {"id": request["id"], "error": str(error)}


def _in_front(function, inner, part):
    if part == "score":
        return lambda request: function(inner(request))

    def stand_in(*arguments):
        _BEHIND.append(inner)
        try:
            return function(*arguments)
        finally:
            _BEHIND.pop()

    return stand_in


def play(state, move):
    """As the rest of the engine does it."""
    return _BEHIND[-1](state, move)


def round_score(rules, tally):
    return _BEHIND[-1](rules, tally)


def play_as_if(state, move, option, value, part=None):
    own = tuple(side.rules for side in state.sides)
    other = tuple(changed(rules, {Slot(option, part): value}) for rules in own)
    return answers.under(play(answers.under(state, other), move), own)


def refusal(state, move):
    try:
        referee.play(state, move)
    except Refused as refused:
        return refused.code
    return None


def laid(move):
    return sum((lay.cards for lay in move.lays), ())


def holding(state, hand):
    return state.holding(in_order(hand))


def refuse(state):
    raise Refused("cannot-finish", state.rules)


@fault()
def melds_down_to_one_card_without_books(state, move):
    stuck = move.action == "meld" and refusal(state, move) == "keep-two"
    return lay_down(state, move.lays) if stuck else play(state, move)


@fault()
def accepts_a_pickup_that_leaves_nothing_to_discard(state, move):
    if move.action == "pickup" and len(laid(move)) == len(state.hand) + 1:
        return play_as_if(state, move, "going_out.without_books", "float")
    return play(state, move)


@fault("biegames", "books.additions = 'any'", "going_out.books = { clean = 1, dirty = 1 }")
def lets_a_wild_spoil_the_only_clean_book(state, move):
    """It asks whether the side has its books before the move, not after."""
    if move.action == "meld" and refusal(state, move) == "keep-two" and not state.going_out_fault(discarded=True):
        return lay_down(state, move.lays) if set(laid(move)) <= set(WILDS) else refuse(state)
    return play(state, move)


@fault()
def lets_a_part_laid_opening_outlive_the_turn(state, move):
    return play_as_if(state, move, "opening.minimum", 0) if move.action == "meld" else play(state, move)


@fault()
def never_ends_the_round_at_an_empty_stock(state, move):
    return play(state, move).but(over=False) if move.action == "pass" and not state.stock else play(state, move)


@fault()
def never_ends_the_round_at_a_stock_of_one(state, move):
    return refuse(state) if move.action == "pass" and len(state.stock) == 1 else play(state, move)


@fault("biegames", "opening.minimum = 60")
def ignores_wilds_when_opening_from_the_pile(state, move):
    return play_as_if(state, move, "values", 0, "JK") if move.action == "pickup" else play(state, move)


@fault()
def opens_from_the_pile_but_loses_the_meld(state, move):
    after = play(state, move)
    return after.but(side=after.side.but(melds=state.table)) if move.action == "pickup" and state.unopened else after


@fault("frenzy")
def thaws_the_pile_with_a_plain_discard(state, move):
    return play(state.but(frozen_earlier=False) if move.action == "discard" else state, move)


@fault()
def leaves_the_pair_in_the_hand(state, move):
    after = play(state, move)
    if move.action == "pickup":
        return holding(after, after.hand + state.pile[-1:] * 2)
    return after


@fault()
def counts_buried_cards_toward_the_opening(state, move):
    if move.action != "pickup":
        return play(state, move)
    buried = sum(state.rules.values.get(card, 0) for card in state.pile[-7:-1])
    return play_as_if(state, move, "opening.minimum", state.rules.opening.minimum - buried)


@fault()
def refuses_a_2_on_three_kings(state, move):
    onto_kings = [lay for lay in move.lays if lay.cards == ("2",) and lay.on == "K"]
    return refuse(state) if onto_kings and ("K", 3, 0, 0) in state.table else play(state, move)


@fault()
def refuses_a_meld_that_starts_with_its_wild(state, move):
    wild_first = any(lay.new and lay.cards[0] in WILDS for lay in move.lays)
    return refuse(state) if wild_first else play(state, move)


@fault()
def starts_a_second_meld_of_an_open_rank(state, move):
    return play_as_if(state, move, "melds.second_meld", "any_time")


@fault()
def lets_a_pickup_bypass_the_minimum(state, move):
    return play_as_if(state, move, "opening.minimum", 0) if move.action == "pickup" else play(state, move)


@fault()
def ends_the_round_on_the_last_card_of_the_hand(state, move):
    after = play(state, move)
    last = move.action == "discard" and len(state.hand) == 1
    return after.but(over=True, went_out=state.seat) if last else after


@fault()
def counts_unfinished_melds_as_books(state, move):
    if refusal(state, move) in ("books-needed", "keep-two") and not state.unopened:
        clean = sum(not meld.wilds for meld in state.table)
        if clean >= 2 and len(state.table) - clean >= 2:
            return play_as_if(state, move, "going_out.books", {})
    return play(state, move)


@fault()
def moves_the_card_of_a_refused_discard(state, move):
    if move.action == "discard" and refusal(state, move) and move.card in state.hand:
        hand = list(state.hand)
        hand.remove(move.card)
        raise Spilled(holding(state, hand).but(pile=(*state.pile, move.card)))
    return play(state, move)


@fault()
def follows_90_with_150(state, move):
    return play_as_if(state, move, "opening.minimum", 150) if state.rules.round == 3 else play(state, move)


@fault()
def crashes_on_going_out_in_round_4(state, move):
    after = play(state, move)
    if after.went_out is not None and state.rules.round == 4:
        raise IndexError("There is no minimum for round 5.")
    return after


@fault("remastered", part="score")
def charges_two_partners_of_three(request):
    return request | {"sides": [side | {"held": side["held"][:2]} for side in request["sides"]]}


@fault(part="score")
def pays_the_bonus_when_nobody_went_out(request):
    return request | {"went_out": request["went_out"] or 0}


@fault(part="points")
def charges_nothing_for_a_black_3(rules, tally):
    return round_score(rules, tally._replace(held=tuple(card for card in tally.held if card != "3B")))


@fault(part="points")
def values_a_2_at_50(rules, tally):
    return round_score(changed(rules, {Slot("values", "2"): 50}), tally)


def report_with(names, cases):
    runner = Runner(Faulty(*(FAULTS[name][1:] for name in names)), with_defaults=True)  # a rulebook leaves none
    return report_on(runner.run(cases), runner)


def best_problems(report, alone):
    """For each fault's own report: the largest share of its failures that one problem holds, and that problem."""
    failing, found = {result.case.id for result in report.not_passing}, []
    for own in alone:
        ids = {result.case.id for result in own.not_passing} & failing
        held = {problem: len(ids & {each.case.id for each in problem.failures}) for problem in report.problems}
        usual = {problem.symptom.id for problem in own.problems}
        best = max(held, key=lambda problem: (held[problem], problem.symptom.id in usual), default=None)
        found.append((held[best] / len(ids), best) if ids else None)
    return found
