"""The reference engine's answer to each kind of request."""

from collections.abc import Callable

from handfoot.cards import JOKER
from handfoot.errors import BadInput
from handfoot.moves import Move
from handfoot.play import referee
from handfoot.play.deal import deal
from handfoot.play.laying import table_after
from handfoot.play.state import Side, State
from handfoot.refusals import Refused
from handfoot.rules.scoring import Tally, game_is_over, round_score
from handfoot.rules.shoe import copies, shoe_size
from handfoot_conform.protocol import Json
from handfoot_conform.reference.wire import SideRules, ranks, read_lay, read_melds, read_move, read_position

Solver = Callable[[SideRules], Json]
ACCEPTED = {"accepted": True}


def solver(request: Json, rules: SideRules) -> Solver:
    """Reads a request once, so that it can be answered under these rules or under others."""
    solve = _READERS[request["type"]](request, rules)

    def answer(rules: SideRules) -> Json:
        if request["seating"] not in rules[0].setup.seatings:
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
        return state, {"accepted": False, "code": refusal.code}


def under(state: State, rules: SideRules) -> State:
    return state.replace(sides=tuple(Side(own, *side[1:]) for own, side in zip(rules, state.sides, strict=True)))


def _shoe(request: Json, _: SideRules) -> Solver:
    return lambda rules: {"cards": shoe_size(rules[0]), "jokers": copies(rules[0], JOKER)}


def _score(request: Json, _: SideRules) -> Solver:
    tallies = [
        Tally(
            read_melds(side["melds"]),
            ranks(card for held in side["held"] for card in held),
            len(side["red_threes"]),
            request["went_out"] == number,
            side["exact_cuts"],
            side["short_openings"],
        )
        for number, side in enumerate(request["sides"])
    ]
    return lambda rules: {"scores": [round_score(own, tally) for own, tally in zip(rules, tallies, strict=True)]}


def _meld(request: Json, _: SideRules) -> Solver:
    table, lay = read_melds(request["table"]), read_lay(request["meld"])

    def solve(rules: SideRules) -> Json:
        try:
            table_after(rules[0], table, (lay,))
        except Refused as refusal:
            return {"accepted": False, "code": refusal.code}
        return ACCEPTED

    return solve


def _turn(request: Json, rules: SideRules) -> Solver:
    start, moves = read_position(request["position"], rules), _moves(request)
    return lambda rules: _played(under(start, rules), moves, scored=False)


def _round(request: Json, _: SideRules) -> Solver:
    shoe, moves = ranks(request["shoe"]), _moves(request)

    def solve(rules: SideRules) -> Json:
        try:
            start = deal(rules, shoe)
        except BadInput as error:
            return {"rejected": str(error)}
        return _played(start, moves, scored=True)

    return solve


def _game(request: Json, _: SideRules) -> Solver:
    totals = [sum(column) for column in zip(*request["scores"], strict=True)]
    leaders = [side for side, total in enumerate(totals) if total == max(totals)]
    return lambda rules: {"winners": leaders if game_is_over(rules[0], max(totals), len(leaders) > 1) else []}


def _moves(request: Json) -> list[tuple[int, Move]]:
    return [(move["seat"], read_move(move)) for move in request["moves"]]


def _played(state: State, moves: list[tuple[int, Move]], scored: bool) -> Json:
    results = []
    for seat, move in moves:
        state, verdict = attempt(state, seat, move)
        results.append(verdict)
    answer = {
        "results": results,
        "seat": None if state.over else state.seat,
        "hands": [list(player.hand) for player in state.players],
        "packets": [len(player.packets) for player in state.players],
        "melds": [[list(meld.cards) for meld in side.melds] for side in state.sides],
        "red_threes": [side.red_threes for side in state.sides],
        "pile": list(state.pile),
        "stock": len(state.stock),
        "over": state.over,
        "went_out": state.went_out,
    }
    if scored and state.over:
        return answer | {"scores": [_final_score(state, side) for side in range(len(state.sides))]}
    return answer


def _final_score(state: State, side: int) -> int:
    rules, melds, red_threes = state.sides[side]
    seats = rules.seating.seats_of(side)
    held = sum((state.players[seat].cards for seat in seats), ())
    return round_score(rules, Tally(melds, held, red_threes, state.went_out in seats))


_READERS = {"shoe": _shoe, "score": _score, "meld": _meld, "turn": _turn, "round": _round, "game": _game}
