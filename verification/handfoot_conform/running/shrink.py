"""A failure made as short as it can be while the engine still fails it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from handfoot import BadInput
from handfoot_conform.cases.case import Query, round_query, turn_query
from handfoot_conform.cases.course import Course
from handfoot_conform.protocol import Json
from handfoot_conform.reference.wire import ranks, read_move, read_position
from handfoot_conform.running.runner import CaseResult, Runner

MOST_TRIES = 80


def shrunk(failure: CaseResult, runner: Runner, alike: Callable[[CaseResult], bool] | None = None) -> CaseResult:
    """Any failure will do, unless `alike` says which are the same."""
    tries = 0

    def tried(query: Query) -> CaseResult | None:
        nonlocal tries
        result = runner.try_case(replace(failure.case, query=query))
        tries = MOST_TRIES if result.broke_down else tries + 1
        if alike:
            return result if result.status in ("failed", "errored") and alike(result) else None
        return result if result.status == "failed" else None

    with suppress(BadInput):
        # A long round first, by halves: how many of its moves does it take?
        passes, fails = -1, len(failure.case.request.get("moves", ()))
        while fails - passes > 1 and tries < MOST_TRIES:
            middle = (passes + fails) // 2
            if shorter := tried(_replayed(failure, failure.case.request["moves"][:middle])):
                failure, fails = shorter, middle
            else:
                passes = middle
        while smaller := next(filter(None, (tried(q) for q in _smaller(failure) if tries < MOST_TRIES)), None):
            failure = smaller
    return failure


def _smaller(failure: CaseResult) -> Iterator[Query]:
    request = failure.case.request
    if request["type"] == "score":
        side, *others = request["sides"]
        for less in _smaller_sides(side):
            yield Query("score", {"sides": [side | less, *others], "went_out": request["went_out"]})
    elif moves := request.get("moves"):
        yield from _later_starts(failure)
        if request["type"] == "turn":
            fewer = (_replayed(failure, moves[:at] + moves[at + 1 :]) for at in range(len(moves) - 1))
            yield from (query for query in fewer if _same_point(failure, query))


def _same_point(failure: CaseResult, query: Query) -> bool:
    """Leaving a move out must not turn the last one into another question, such as melding before the draw."""
    case = replace(failure.case, query=query)
    shorter = len(case.request["moves"]) < len(failure.case.request["moves"])
    return shorter and case.expected["results"][-1:] == failure.case.expected["results"][-1:]


def _smaller_sides(side: Json) -> Iterator[Json]:
    for key in ("melds", "red_threes"):
        yield from ({key: side[key][:at] + side[key][at + 1 :]} for at in range(len(side[key])))
    for player, held in enumerate(side["held"]):
        for at in range(len(held)):
            yield {"held": [*side["held"][:player], held[:at] + held[at + 1 :], *side["held"][player + 1 :]]}
    yield from ({key: 0} for key in ("exact_cuts", "short_openings") if side[key])


def _later_starts(failure: CaseResult) -> Iterator[Query]:
    """The same moves from the start of each of the last few turns."""
    course = Course(failure.case)
    starts = course.turn_starts[failure.case.level == "turn" :]
    return (course.turns(at).query for at in starts[:-6:-1])


def _replayed(failure: CaseResult, moves: list[Json]) -> Query:
    request, rules = failure.case.request, failure.case.side_rules
    if "shoe" in request:
        return round_query(
            rules[0], ranks(request["shoe"]), [read_move(move) for move in moves], request.get("last_out")
        )
    return turn_query(read_position(request["position"], rules), map(read_move, moves))
