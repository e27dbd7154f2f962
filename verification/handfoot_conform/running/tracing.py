"""Finds each place in a failure where the engine departs from the rules, by asking it about parts of the case.

An answer shows only how things stand at the end. So the moves are put again, one more at a time, and each is judged
from where the engine itself then stood: an early difference neither hides a later one nor passes for it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from handfoot import BadInput, Refused
from handfoot.cards import WILDS
from handfoot.moves import Move
from handfoot.play import referee
from handfoot.play.laying import refusal_of
from handfoot.play.state import State
from handfoot.rules.shoe import packet_sizes
from handfoot_conform.cases.case import Case, Query
from handfoot_conform.cases.course import Course
from handfoot_conform.protocol import RANK_OF, Json
from handfoot_conform.reference.answers import attempt, standing
from handfoot_conform.reference.compare import Mismatch, differences, expectation, turn_is_open
from handfoot_conform.reference.wire import read_lay, read_melds
from handfoot_conform.running import symptoms
from handfoot_conform.running.runner import CaseResult, Runner
from handfoot_conform.running.scoring import wrong_parts
from handfoot_conform.running.symptoms import Symptom

ONE_BY_ONE = 6  # moves, after which the first difference is looked for by doubling
STRETCH = 12  # moves put at once, of those after a difference


class Departure(NamedTuple):
    symptom: Symptom
    shown: CaseResult  # the case cut off there, with the differences of that step alone


class _NoAnswer(Exception):
    """The adapter can tell no more of this case."""


def departures(failure: CaseResult, runner: Runner) -> list[Departure]:
    """The first of each symptom, and never none."""
    found: dict[str, Departure] = {}
    if not failure.broke_down and all(each.field != "rejected" for each in failure.differences):
        with suppress(_NoAnswer, BadInput):
            for departure in _Tracer(runner).trace(failure):
                found.setdefault(departure.symptom.id, departure)
    return list(found.values()) or [Departure(symptoms.of_whole_answer(failure), failure)]


class _Tracer:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    def trace(self, failure: CaseResult) -> Iterator[Departure]:
        level = failure.case.level
        if level in ("turn", "round"):
            yield from self._of_play(failure)
        elif level == "meld" and failure.actual:
            yield self._of_lay(failure, failure.actual)
        elif level == "score" and failure.actual:
            yield from (Departure(*part) for part in wrong_parts(failure.case, self.runner))

    def _ask(self, case: Case) -> CaseResult:
        result = self.runner.probe(case)
        if result.status == "skipped" or result.broke_down:
            raise _NoAnswer
        return result

    def _of_lay(self, failure: CaseResult, verdict: Json) -> Departure:
        case, body = failure.case, failure.case.query.body
        lay = read_lay(body["meld"])
        for other in _reordered(body["meld"]):
            answer = self._ask(replace(case, query=Query("meld", body | {"meld": other}))).actual
            if answer and answer.get("accepted") != verdict["accepted"]:
                return Departure(symptoms.order(lay, read_lay(other)), failure)
        refusal = refusal_of(case.rules, read_melds(body["table"], case.rules), (lay,))
        return Departure(symptoms.accepts("meld", refusal) if refusal else symptoms.refuses_lay(lay, verdict), failure)

    def _of_play(self, failure: CaseResult) -> Iterator[Departure]:
        course = Course(failure.case)
        count, result = self._first_difference(course, failure)
        if count:
            stop = next((at for at in course.turn_starts if at >= count), len(course.sent))
            yield from self._step_by_step(course, count - 1, stop)
        else:
            crashed = result.status == "errored"
            yield Departure(
                symptoms.crash(result) if crashed else symptoms.at_the_start(course.case.level, [*result.differences]),
                result,
            )
            if course.case.level == "turn":
                return
        for case in course.in_stretches(count, STRETCH):
            if (result := self._ask(case)).status != "passed":
                yield from self._of_play(result)
        if failure.case.level == "round" and course.states[-1].over:
            yield from (Departure(*part) for part in wrong_parts(course.scoring(), self.runner))

    def _first_difference(self, course: Course, failure: CaseResult) -> tuple[int, CaseResult]:
        """How many moves it takes to fail."""
        passes, fails = -1, len(course.sent)
        while fails - passes > 1:
            count = passes + 1 if passes < ONE_BY_ONE else min(2 * passes, (passes + fails) // 2)
            if (result := self._ask(course.first(count))).status == "passed":
                passes = count
            else:
                fails, failure = count, result
        return fails, failure

    def _step_by_step(self, course: Course, start: int, stop: int) -> Iterator[Departure]:
        """A move that should have been refused is left out from then on, so that it can do no more harm."""
        state, done = course.states[start], course.sent[:start]
        for at in range(start, stop):
            sent, move = course.sent[at], course.moves[at]
            result = self._ask(course.with_moves([*done, sent]))
            if result.actual is None:
                yield Departure(symptoms.crash(result), result)
                return
            after, ours = attempt(state, sent["seat"], move)
            theirs = result.actual["results"][-1]
            if ours["accepted"] != theirs["accepted"]:
                shown = _showing(result, [Mismatch("results", len(done), ours, theirs)])
                yield from self._of_verdict(shown, move, state, after)
            if not theirs["accepted"]:
                if not theirs.get("partly"):
                    yield from _of_refusal(result, move, state)
                if ours["accepted"]:
                    return
            elif ours["accepted"]:
                done = [*done, sent]
                if found := _unlike(after, result):
                    gained = _cards_gained(after, result.actual)
                    yield Departure(symptoms.outcome(move.action, found, gained, state, after), _showing(result, found))
                    if (after.seat, after.over) != (result.actual["seat"], result.actual["over"]):
                        return
                    after = _as_told(after, result.actual)
                state = after

    def _of_verdict(self, shown: CaseResult, move: Move, before: State, after: State) -> Iterator[Departure]:
        course, actual = Course(shown.case), shown.actual or {}
        *done, sent = course.sent
        verdict = actual["results"][-1]
        for at, lay in enumerate(lays := sent.get("melds", [])):
            for other in _reordered(lay):
                case = course.with_moves([*done, sent | {"melds": [*lays[:at], other, *lays[at + 1 :]]}])
                if (answer := self._ask(case).actual) and answer["results"][-1]["accepted"] != verdict["accepted"]:
                    yield Departure(symptoms.order(read_lay(lay), read_lay(other)), shown)
                    return
        if not verdict["accepted"]:
            yield Departure(symptoms.refuses(self._refused_part(course, move, before), before, after, verdict), shown)
        elif refusal := _refusal(before, sent["seat"], move):
            still_to_play = actual["seat"] == before.seat and not actual["over"]
            if still_to_play and (closing := course.closing(len(done))):
                yield from self._of_closing(shown, refusal, *closing)
            elif still_to_play and not actual["hands"][before.seat]:
                yield Departure(symptoms.stuck(move.action), shown)
            else:
                yield Departure(symptoms.accepts(move.action, refusal), shown)

    def _refused_part(self, course: Course, move: Move, before: State) -> Move:
        """Of a meld of several lays, as far as the first that the engine refuses."""
        *done, sent = course.sent
        for count in range(1, len(move.lays) if move.action == "meld" and not before.unopened else 0):
            answer = self._ask(course.with_moves([*done, sent | {"melds": sent["melds"][:count]}])).actual
            if answer and not answer["results"][-1]["accepted"]:
                return move._replace(lays=move.lays[:count])
        return move

    def _of_closing(self, shown: CaseResult, refusal: Refused, laid: State, case: Case) -> Iterator[Departure]:
        """The meld may yet be refused late, so it is the discard that tells what the engine believes."""
        result, discard = self._ask(case), Course(case).moves[-1]
        if result.actual is None:
            yield Departure(symptoms.crash(result), result)
        elif (verdict := result.actual["results"][-1])["accepted"]:
            last = _refusal(laid, laid.seat, discard) if len(laid.hand) == 1 and refusal.code == "keep-two" else None
            found = (
                [Mismatch("results", len(case.request["moves"]) - 1, {"accepted": False, "code": last.code}, verdict)]
                if last
                else []
            )
            yield Departure(
                symptoms.accepts("discard", last) if last else symptoms.accepts("meld", refusal),
                _showing(result, [*shown.differences, *found]),
            )
        else:
            if self.runner.adapter.takes_back is False and refusal.code != "short-opening":
                yield Departure(symptoms.stuck("meld"), _showing(result, [*shown.differences]))
            if not turn_is_open(standing(laid), result.actual):
                yield from _of_refusal(result, discard, laid)


def _of_refusal(result: CaseResult, move: Move, state: State) -> Iterator[Departure]:
    if result.actual and (found := _unlike(state, result)):
        gained = _cards_gained(state, result.actual)
        yield Departure(symptoms.refusal_changes(move.action, found, gained), _showing(result, found))


def _refusal(state: State, seat: int, move: Move) -> Refused | None:
    if seat != state.seat and not state.over:
        return Refused("out-of-turn", state.rules, seat=state.seat)
    try:
        referee.play(state, move)
    except Refused as refusal:
        return refusal
    return None


def _showing(result: CaseResult, found: list[Mismatch]) -> CaseResult:
    return replace(result, status="failed", differences=found)


def _reordered(lay: Json) -> list[Json]:
    """With its wild cards last, and first."""
    last = sorted(lay["cards"], key=lambda card: RANK_OF[card] in WILDS)
    others = (lay | {"cards": cards} for cards in (last, last[::-1]))
    return [other for other in others if read_lay(other) != read_lay(lay)]


def _unlike(state: State, result: CaseResult) -> list[Mismatch]:
    expected = expectation({"results": []} | standing(state), result.case.query.leeway)
    return differences(expected, (result.actual or {}) | {"results": []})


def _cards_gained(state: State, actual: Json) -> int:
    """Once a round is over, an engine may have cleared the table or dealt again."""
    if actual["over"] and (len(actual["pile"]), actual["stock"]) != (len(state.pile), len(state.stock)):
        return 0

    def count(answer: Json) -> int:
        sizes = packet_sizes(state.rules)[::-1]
        seen = sum(map(len, (*answer["hands"], *(meld for side in answer["melds"] for meld in side), answer["pile"])))
        return int(seen + sum(answer["red_threes"]) + answer["stock"] + sum(sum(sizes[:n]) for n in answer["packets"]))

    return count(actual) - count(standing(state))


def _as_told(state: State, actual: Json) -> State:
    """With the cards where the engine says that they are. What an answer does not show stays as it was."""
    fits = actual["packets"] == [len(player.packets) for player in state.players]
    fits &= len(actual["hands"]) == len(state.players)
    if not fits or not len(actual["melds"]) == len(actual["red_threes"]) == len(state.sides):
        raise BadInput("No position looks like this.")
    players = [player.but(hand=tuple(hand)) for player, hand in zip(state.players, actual["hands"], strict=True)]
    told = zip(state.sides, actual["melds"], actual["red_threes"], strict=True)
    sides = [side.but(melds=read_melds(melds, side.rules), red_threes=threes) for side, melds, threes in told]
    seated = State.seated(state.seat, players, sides, stock=(), pile=())
    cards = {key: getattr(seated, key) for key in ("player", "side", "other_players", "other_sides")}
    return state.but(
        **cards, pile=tuple(actual["pile"]), stock=state.stock[max(0, len(state.stock) - actual["stock"]) :]
    )
