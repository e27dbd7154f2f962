"""The step vocabulary: every sentence that a scenario may use, and what it does or checks."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from handfoot import BadInput, Position, Refused, Score, judge_meld, parse_move, score
from handfoot.cards import in_order, parse_cards, parse_melds
from handfoot.game import winners
from handfoot.play.deal import buries_upcard, left_in_shoe
from handfoot.play.laying import counted_as_meld
from handfoot.rules.melds import can_be_melded, is_meld
from handfoot.rules.pile import picks_up
from handfoot.rules.shoe import shoe_size
from handfoot.rules.turn import can_be_discarded
from handfoot.seating import parse_seating
from handfoot.sheets.writer import toml_line
from handfoot_conform.scenarios import Scenario, Step
from handfoot_conform.spoken import as_notation
from handfoot_conform.story import ME, Story

F = TypeVar("F", bound=Callable[..., None])


class StepFailed(AssertionError):
    """The engine disagrees with a scenario."""


@dataclass(frozen=True)
class Form:
    """In `sentence`, N is a number, WORDS in capitals are filled in, (s) is optional and [a|b] a choice."""

    keyword: str
    sentence: str
    action: Callable[..., None]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        pattern = self.sentence.replace("(s)", "s?").replace("[", "(").replace("]", ")")
        pattern = re.sub(r'"[A-Z]+"', '"(.*)"', pattern)
        pattern = re.sub(r"\b[A-Z]{2,}\b", r"([\\w.-]+)", pattern)
        return re.compile(re.sub(r"\bN\b", r"(-?[\\d,]+)", pattern))

    def read(self, text: str) -> list[Any] | None:
        """The values that this text fills in, if it has this form."""
        if not (match := self.pattern.fullmatch(text)):
            return None
        slots = re.findall(r"\bN\b|\b[A-Z]{2,}\b|\[", self.sentence)
        return [_value(slot, words) for slot, words in zip(slots, match.groups(), strict=True)]


def _value(slot: str, words: str) -> int | str:
    if slot == "N":
        return int(words.replace(",", ""))
    return as_notation(words) if slot in ("CARDS", "MELDS", "MOVE") else words


VOCABULARY: list[Form] = []


def run(scenario: Scenario, story: Story | None = None) -> Story:
    story = story or Story()
    for each in scenario.steps:
        perform(story, each)
    return story


def perform(story: Story, step: Step) -> None:
    form, values = understand(step)
    _expect(step.keyword == "Given" and story.start is not None, False, "a Given after play has begun")
    form.action(story, *values)


@lru_cache(maxsize=8192)
def understand(step: Step) -> tuple[Form, list[Any]]:
    for form in VOCABULARY:
        if form.keyword == step.keyword and (values := form.read(step.text)) is not None:
            return form, values
    raise LookupError(f"The vocabulary has no step like: {step.keyword} {step.text}")


def _step(keyword: str, sentence: str) -> Callable[[F], F]:
    def register(action: F) -> F:
        VOCABULARY.append(Form(keyword, sentence, action))
        return action

    return register


def _expect(actual: object, expected: object, what: str = "") -> None:
    if actual != expected:
        raise StepFailed(f"{what + ': ' if what else ''}expected {expected!r}, but found {actual!r}")


def _given(sentence: str, store: str, *keys: str, **fixed: object) -> None:
    """A Given that only notes facts, in `Story.scene`, in `Story.tally` or (store "") on the story."""

    def note(story: Story, *values: object) -> None:
        (getattr(story, store) if store else vars(story)).update(zip(keys, values, strict=True), **fixed)

    _step("Given", sentence)(note)


def _then(
    sentence: str, actual: Callable[[Story], object], expected: Callable[..., object] = lambda value: value
) -> None:
    """A Then that compares one fact with what its sentence fills in."""
    _step("Then", sentence)(lambda story, *values: _expect(actual(story), expected(*values)))


def _says(yes: str) -> Callable[[str], bool]:
    return lambda choice: choice == yes


def _cards(text: str) -> tuple[str, ...]:
    return in_order(parse_cards(text))


def _each_side(text: str) -> list[int]:
    return [int(number.replace(",", "")) for number in text.split(" to ")]


def _melds(text: str) -> list[tuple[str, ...]]:
    return sorted(map(in_order, parse_melds(text)))


_given("the NAME rules", "", "base")
_step("Given", 'the house rule "LINE"')(lambda story, line: story.house_rules.append(line))
_given("it is round N", "", "round")
_given("the seating is SEATING", "", "seating")
_given("my side's score is N", "", "score")
_given('my hand is "CARDS"', "scene", "hand")
_given('my foot is "CARDS"', "scene", "foot")
_given('I am in my foot, holding "CARDS"', "scene", "hand", in_foot=True)
_given("I took my foot this turn", "scene", foot_just_taken=True)
_given("I have drawn", "scene", drawn=True)
_given('my side has melded "MELDS"', "scene", "table")
_given('the other side has melded "MELDS"', "scene", "other_table")
_given("I have not melded myself", "scene", not_opened=True)
_given("my side has laid N red 3(s)", "scene", "red_threes")
_given('the pile is "CARDS"', "scene", "pile")
_given("the pile has thawed", "scene", thawed=True)
_given('the stock starts with "CARDS"', "scene", "stock")
_given("the stock has N card(s)", "scene", "stock_size")
_given("my partner has not reached the foot", "scene", partner="in_hand")
_given("my partner has just picked up the foot", "scene", partner="has_foot")
_given("my partner has played from the foot", "scene", partner="played_foot")
_given("I have not asked to go out", "scene", permission="none")
_given("my partner said no this turn", "scene", permission="no")
_given("my partner said yes this turn", "scene", permission="this_turn")
_given("my partner said yes on an earlier turn", "scene", permission="earlier")
_given("my side went out", "tally", went_out=True)
_given('my side is caught with "CARDS"', "tally", "held")
_given('a foot that was never picked up has "CARDS"', "tally", "unplayed")
_given("the round has had N new stock(s)", "scene", "refills")
_given("my side made N exact cut(s)", "tally", "exact_cuts")
_given("my side made N short opening(s)", "tally", "short_openings")
_given('I will be dealt "CARDS"', "", "dealt_to_me")
_given('the cards turned up will be "CARDS"', "", "turned_up")


@_step("Given", 'every meld must satisfy "CONDITION"')
def _condition(story: Story, condition: str) -> None:
    entry = f"[[rule]]\nsays = 'A house condition.'\n{toml_line('every_meld', condition)}"
    story.house_rules.append(entry)


@_step("Given", 'the rule "SENTENCE" sets NAME to "CONDITION"')
def _limit(story: Story, says: str, key: str, condition: str) -> None:
    story.house_rules.append(f"[[rule]]\n{toml_line('says', says)}\n{toml_line(key, condition)}")


@_step("Given", "my side has counted N clean book(s), N dirty book(s) and N point(s) in melded cards")
def _counted(story: Story, clean: int, dirty: int, points: int) -> None:
    story.counted = {"books": {"clean": clean, "dirty": dirty}, "melded_points": points}


@_step("Given", 'the round scores were "SCORES"')
def _round_scores(story: Story, text: str) -> None:
    story.round_scores = [_each_side(one) for one in text.split(", ")]


@_step("When", 'I try "MOVE"')
def _try(story: Story, move: str) -> None:
    _expect(story.position.seat, ME, "the seat in turn")
    story.attempt(parse_move(move))


@_step("When", 'I play "MOVE"')
def _play(story: Story, move: str) -> None:
    _try(story, move)
    _expect(story.refusal, None)


_step("When", "the other players draw and discard")(Story.let_the_others_play)
_step("When", "the cards are dealt")(Story.deal)
_step("When", "a game begins")(Story.begin_game)
_step("When", "seat N makes an exact cut")(lambda story, seat: story.game_begun.exact_cut(seat - 1))
_step("When", "everyone draws and discards until the round ends")(Story.play_out_the_round)


@_step("Then", '"CARDS" is [a meld|a meld but not a book]')
def _is_meld(story: Story, cards: str, claim: str) -> None:
    verdict = judge_meld(story.ruleset, cards, round=story.round, seating=story.seating)
    _expect(verdict.refusal, None)
    _expect(_is_meld_in_proofs(story, cards), True)
    if claim != "a meld":
        _expect(verdict.book, None)


@_step("Then", '"CARDS" is not a meld, under RULE')
@_step("Then", '"CARDS" is not a meld, under RULE: REASON')
def _is_no_meld(story: Story, cards: str, rule: str, code: str = "") -> None:
    refusal = judge_meld(story.ruleset, cards, round=story.round, seating=story.seating).refusal
    _expect_refusal(story, refusal, rule, code)
    _expect(_is_meld_in_proofs(story, cards), False)


@_step("Then", "it is refused under RULE")
@_step("Then", "it is refused under RULE: REASON")
def _is_refused(story: Story, rule: str, code: str = "") -> None:
    _expect_refusal(story, story.refusal, rule, code)


def _expect_refusal(story: Story, refusal: Refused | None, rule: str, code: str) -> None:
    """A refusal counts only if it can also give the player its reason."""
    _expect(refusal.rule if refusal and refusal.reason else None, rule)
    if refusal and code and not story.instead:  # another sheet may have a reason of its own under the same rule
        _expect(refusal.code, code)


@_step("Then", 'the reason mentions "WORDS"')
@_step("Then", 'the reason quotes "SENTENCE"')
def _quotes(story: Story, says: str) -> None:
    reason = story.refusal.reason if story.refusal else ""
    _expect(says.removesuffix(".") in reason, True, f'"{says}" is in "{reason}"')


def _is_meld_in_proofs(story: Story, cards: str) -> bool:
    """The theorems and the checker ask `is_meld`, which play never calls, so the scenarios hold it too."""
    meld = counted_as_meld(story.rules, parse_cards(cards))
    return meld is not None and is_meld(story.rules, meld)


@_step("Then", '"CARDS" is [a|an] KIND book')
def _is_book(story: Story, cards: str, _: str, kind: str) -> None:
    _expect(judge_meld(story.ruleset, cards, round=story.round, seating=story.seating).book, kind)


@_step("Then", '"CARDS" is worth N point(s)')
def _is_worth(story: Story, cards: str, points: int) -> None:
    _expect(judge_meld(story.ruleset, cards, round=story.round, seating=story.seating).points, points)


@_step("Then", '"CARDS" [can|can never] make a meld of their own rank')
def _meldable(story: Story, cards: str, claim: str) -> None:
    _expect({can_be_melded(story.rules, card) for card in parse_cards(cards)}, {claim == "can"})


@_step("Then", '"CARDS" [can|can never] be discarded')
def _discardable(story: Story, cards: str, claim: str) -> None:
    _expect({can_be_discarded(story.rules, card) for card in parse_cards(cards)}, {claim == "can"})


def _is_possible(work: Callable[[], object]) -> bool:
    try:
        work()
    except BadInput:
        return False
    return True


@_step("Then", 'one round [can|cannot] bring "CARDS" into play')
def _supplies(story: Story, claim: str, cards: str) -> None:
    rules, wanted = story.rules, parse_cards(cards)
    _expect(_is_possible(lambda: left_in_shoe(rules, wanted)), claim == "can")


@_step("Then", "the shoe [is|is not] large enough for the deal")
def _dealable(story: Story, claim: str) -> None:
    ruleset, seating = story.ruleset, str(story.rules.seating)
    _expect(_is_possible(lambda: Position.deal(ruleset, round=story.round, seating=seating, seed=0)), claim == "is")


def _my_score(story: Story) -> Score:
    if story.moves:
        _expect(story.position.round_over, True, "the round is over")
        shorts = sum(bool(refusal and refusal.points) for _, refusal in story.moves)
        return story.position.score(ME, short_openings=shorts)
    return score(story.ruleset, round=story.round, seating=story.seating, **story.score_keys, **story.counted)


_then("my side scores N", lambda story: _my_score(story).total)


@_step("Then", "N of those points come under RULE")
def _scores_under(story: Story, points: int, rule: str) -> None:
    _expect(sum(line.points for line in _my_score(story).lines if line.rule == rule), points)


@_step("Then", "seats N and N are [partners|opponents]")
def _sides(story: Story, first: int, second: int, claim: str) -> None:
    seating = story.rules.seating
    _expect(max(first, second) <= seating.players, True, "both seats exist")
    _expect(seating.side_of(first - 1) == seating.side_of(second - 1), claim == "partners")


@_step("Then", "the game [may|may not] be played SEATING")
def _seating(story: Story, claim: str, seating: str) -> None:
    _expect(parse_seating(seating) in story.ruleset.seatings, claim == "may")


def _packets(story: Story) -> set[tuple[int, ...]]:
    """Counted in a deal that holds no red 3 to disturb the hands."""
    dealt = Position.deal(story.ruleset, round=story.round, seating=story.seating, shoe=story.stacked_shoe())
    return {tuple(map(len, (player.hand, *player.packets))) for player in dealt.state.players}


def _first_seat(story: Story) -> int:
    if story.game:
        return story.position.seat + 1
    return Position.deal(story.ruleset, round=story.round, seating=story.seating, seed=0).seat + 1


def _winners(story: Story) -> tuple[int, ...]:
    return story.game.winners if story.game else winners(story.ruleset, story.round_scores, story.seating)


def _my_turn(story: Story) -> bool:
    return story.position.seat == ME and not story.position.round_over


_then("it is allowed", lambda story: story.refusal, lambda: None)
_then("it costs my side N point(s)", lambda story: story.refusal.points if story.refusal else 0)
_then('my hand holds "CARDS"', lambda story: story.mine.hand, _cards)
_then("I hold N card(s)", lambda story: len(story.mine.hand))
_then('my side\'s melds are "MELDS"', lambda story: sorted(in_order(meld.cards) for meld in story.mine.table), _melds)
_then("my side has no melds", lambda story: story.mine.table, tuple)
_then("my side has N red 3(s) on the table", lambda story: story.mine.red_threes)
_then('the pile holds "CARDS"', lambda story: story.position.pile, parse_cards)
_then("the pile has N card(s)", lambda story: len(story.position.pile))
_then("the pile [is|is not] frozen", lambda story: story.position.frozen, _says("is"))
_then("the pile [can|can never] be picked up", lambda story: picks_up(story.rules), _says("can"))
_then("the upcard [is|is not] buried", lambda story: buries_upcard(story.rules, story.stacked_shoe()), _says("is"))
_then("the stock has N card(s) left", lambda story: story.position.stock_size)
_then("I [am|am not] in my foot", lambda story: story.mine.in_foot, _says("am"))
_then("my turn [goes on|is over]", _my_turn, _says("goes on"))
_then("the round [is over|goes on]", lambda story: story.position.round_over, _says("is over"))
_then("I have gone out", lambda story: story.position.went_out, lambda: ME)
_then("nobody has gone out", lambda story: story.position.went_out, lambda: None)
_then("I [can|cannot] open", lambda story: story.mine.can_open(), _says("can"))
_then("I [can|cannot] go out", lambda story: story.mine.can_go_out(), _says("can"))
_then("the shoe has N card(s)", lambda story: shoe_size(story.rules))
_then('each player is dealt packets of "SIZES"', _packets, lambda sizes: {tuple(map(int, sizes.split(",")))})
_then("seat N plays first", _first_seat)
_then('the totals are "SCORES"', lambda story: list(story.game_begun.totals), _each_side)
_then("the game goes on", _winners, tuple)
_then("side N wins the game", _winners, lambda side: (side - 1,))
_then("the game is shared", lambda story: len(_winners(story)) > 1, lambda: True)
