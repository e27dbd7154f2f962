"""The reference engine's answer to each kind of request."""

from collections.abc import Callable

from handfoot.cards import JOKER, in_order
from handfoot.errors import BadInput
from handfoot.game import winners_under
from handfoot.moves import Move
from handfoot.options import SEATINGS, Slot
from handfoot.play import referee
from handfoot.play.deal import deal
from handfoot.play.laying import refusal_of
from handfoot.play.state import State
from handfoot.refusals import Refused
from handfoot.rules.scoring import Tally, round_score
from handfoot.rules.shoe import NOBODY, copies, shoe_size
from handfoot_conform.protocol import Json
from handfoot_conform.reference.wire import SideRules, ranks, read_lay, read_melds, read_move, read_position

Solver = Callable[[SideRules], Json]
ACCEPTED = {"accepted": True}


def solver(request: Json, rules: SideRules) -> Solver:
    """Reads a request once, so that it can be answered under these rules or under others."""
    solve = _READERS[request["type"]](request, rules)

    def answer(rules: SideRules) -> Json:
        if request["seating"] not in Slot(SEATINGS).value_in(rules[0]):
            return {"rejected": f"These rules are not played {request['seating']}."}
        return solve(rules)

    return answer


def attempt(state: State, seat: int, move: Move) -> tuple[State, Json]:
    """The state after a move, which a refusal leaves as it was; and the verdict."""
    if seat != state.seat and not state.over:
        return state, {"accepted": False}
    try:
        return referee.play(state, move), ACCEPTED
    except Refused as refusal:
        return state, _refused(refusal)


def under(state: State, rules: SideRules) -> State:
    in_order = enumerate((state.side, *state.other_sides), state.seat)
    sides = [side.but(rules=rules[number % len(rules)]) for number, side in in_order]
    return state.but(side=sides[0], other_sides=tuple(sides[1:]))


def _shoe(request: Json, _: SideRules) -> Solver:
    return lambda rules: {"cards": shoe_size(rules[0]), "jokers": copies(rules[0], JOKER)}


def _score(request: Json, rules: SideRules) -> Solver:
    tallies = [
        Tally(
            read_melds(side["melds"], rules[0]),
            ranks(card for held in side["held"] for card in held),
            len(side["red_threes"]),
            request["went_out"] == number,
            side["exact_cuts"],
            side["short_openings"],
            unplayed=ranks(side.get("unplayed", ())),
        )
        for number, side in enumerate(request["sides"])
    ]
    return lambda rules: {"scores": [round_score(own, tally) for own, tally in zip(rules, tallies, strict=True)]}


def _meld(request: Json, rules: SideRules) -> Solver:
    table, lay = read_melds(request["table"], rules[0]), read_lay(request["meld"])
    return lambda rules: _refused(refusal) if (refusal := refusal_of(rules[0], table, (lay,))) else ACCEPTED


def _refused(refusal: Refused) -> Json:
    return {"accepted": False, "code": refusal.code}


def _turn(request: Json, rules: SideRules) -> Solver:
    start, moves = read_position(request["position"], rules), _moves(request)
    return lambda rules: _played(under(start, rules), moves, scored=False)


def start_of(request: Json, rules: SideRules) -> State:
    """Of a `turn` or a `round`."""
    if "shoe" not in request:
        return read_position(request["position"], rules)
    last_out = NOBODY if request.get("last_out") is None else request["last_out"]
    return deal(rules, ranks(request["shoe"]), last_out=last_out)


def _round(request: Json, _: SideRules) -> Solver:
    moves = _moves(request)

    def solve(rules: SideRules) -> Json:
        try:
            start = start_of(request, rules)
        except BadInput as error:
            return {"rejected": str(error)}
        return _played(start, moves, scored=True)

    return solve


def _game(request: Json, _: SideRules) -> Solver:
    totals = [sum(column) for column in zip(*request["scores"], strict=True)]
    return lambda rules: {"winners": list(winners_under(rules[0], totals))}


def _moves(request: Json) -> list[tuple[int, Move]]:
    return [(move["seat"], read_move(move)) for move in request["moves"]]


def _played(state: State, moves: list[tuple[int, Move]], scored: bool) -> Json:
    results = []
    for seat, move in moves:
        state, verdict = attempt(state, seat, move)
        results.append(verdict)
    return {"results": results} | standing(state, scored)


def standing(state: State, scored: bool = False) -> Json:
    """How things stand, as an answer tells it."""
    answer = {
        "seat": None if state.over else state.seat,
        "hands": [list(player.hand) for player in state.players],
        "packets": [len(player.packets) for player in state.players],
        "melds": [[list(in_order(meld.cards)) for meld in side.melds] for side in state.sides],
        "red_threes": [side.red_threes for side in state.sides],
        "pile": list(state.pile),
        "stock": len(state.stock),
        "over": state.over,
        "went_out": state.went_out,
    }
    if scored and state.over:
        return answer | {"scores": [round_score(side.rules, state.tally(at)) for at, side in enumerate(state.sides)]}
    return answer


_READERS = {"shoe": _shoe, "score": _score, "meld": _meld, "turn": _turn, "round": _round, "game": _game}
