"""A case and its failure in the players' notation, as rows of a label and some text."""

from collections.abc import Iterable, Iterator
from typing import Any

from handfoot.cards import WILDS, in_order, show_briefly, show_cards
from handfoot.moves import Lay
from handfoot.options import Rules
from handfoot.refusals import REFUSALS
from handfoot.rules.shoe import cards_dealt, packet_sizes
from handfoot.words import counted, listed
from handfoot_conform.protocol import Json
from handfoot_conform.reference.compare import Mismatch
from handfoot_conform.reference.wire import ranks, read_lay, read_move
from handfoot_conform.running.runner import CaseResult

Row = tuple[str, str]
MOST_MOVES, MOST_CARDS = 10, 12  # shown, of a long list


def describe_failure(failure: CaseResult) -> list[Row]:
    request = failure.case.request
    totals = f", running scores {listed(request['totals'])}" if any(request["totals"]) else ""
    rows = [("Game", f"{request['seating']}, round {request['round']}{totals}"), *_asked(request, failure.case.rules)]
    if not failure.differences:
        return [*rows, ("Error", failure.reason)]
    expected = [_fact(difference, difference.expected) for difference in failure.differences]
    actual = [_fact(difference, difference.actual) for difference in failure.differences]
    return [*rows, ("Expected", "\n".join(expected)), ("Actual", "\n".join(actual))]


def cards_text(cards: Iterable[str], sort: bool = True) -> str:
    return show_briefly(in_order(ranks(cards)) if sort else ranks(cards), longest_run=3)


def melds_text(melds: Iterable[Iterable[str]]) -> str:
    return " / ".join(map(cards_text, melds))


def _asked(request: Json, rules: Rules) -> Iterator[Row]:
    if "position" in request:
        yield from _position(request["position"], {move["seat"] for move in request["moves"]})
    if "shoe" in request:
        yield "Seat 0 is dealt", cards_text(request["shoe"][: packet_sizes(rules)[0]])
        yield "After the deal", _first(request["shoe"][cards_dealt(rules) :])
    if moves := request.get("moves"):
        yield "Moves", "\n".join(_last_moves(moves, request))
    if "meld" in request:
        yield "Table", melds_text(request["table"]) or "nothing melded"
        yield "Meld", _lay(read_lay(request["meld"]), request["table"])
    if request["type"] == "score":
        yield from _tally(request["sides"][0])
        yield "Went out", "nobody" if request["went_out"] is None else f"side {request['went_out']}"
    if request["type"] == "game":
        yield "Round scores", ", ".join(" to ".join(map(str, scores)) for scores in request["scores"])


def _last_moves(moves: list[Json], request: Json) -> list[str]:
    lines = [f"{number}. {_move(move, request)}" for number, move in enumerate(moves, 1)]
    if len({move["seat"] for move in moves}) > 1:
        lines = [f"{line}  (seat {move['seat']})" for line, move in zip(lines, moves, strict=True)]
    return ["…", *lines[-MOST_MOVES:]] if len(lines) > MOST_MOVES else lines


def _position(position: Json, movers: set[int]) -> Iterator[Row]:
    seats, pile, stock = sorted(movers | {position["seat"]}), position["pile"], position["stock"]
    for seat in seats:
        hand, notes = cards_text(position["players"][seat]["hand"]) or "nothing", ", ".join(_notes(position, seat))
        yield f"Seat {seat} holds", f"{hand}  ({notes})" if notes else hand
    for side in sorted({seat % len(position["sides"]) for seat in seats}):
        yield f"Side {side} melds", melds_text(position["sides"][side]["melds"]) or "none"
    frozen = ", frozen" if position["frozen"] else ""
    yield "Pile", f"{_last(pile)}  ({counted(len(pile), 'card')}, top last{frozen})".strip()
    yield "Stock", f"{_first(stock, 4)}  ({counted(len(stock), 'card')})".strip()


def _notes(position: Json, seat: int) -> Iterator[str]:
    """What bears on a player's moves, besides the cards."""
    player, sides = position["players"][seat], len(position["sides"])
    partners = [each for at, each in enumerate(position["players"]) if at % sides == seat % sides and at != seat]
    if not player["packets"]:
        yield "in the foot"
    if player["permitted"]:
        yield "has permission"
    if not player["opened"] and position["sides"][seat % sides]["melds"]:
        yield "has not melded"
    if partners and not player["packets"]:
        if any(partner["packets"] for partner in partners):
            yield "partner is not in the foot"
        elif all(partner["played_foot"] for partner in partners):
            yield "partner has played from the foot"
        else:
            yield "partner has just taken the foot"


def _tally(side: Json) -> Iterator[Row]:
    yield "Side 0 melds", melds_text(side["melds"]) or "none"
    if any(side["held"]):
        yield "Held", " | ".join(cards_text(held) or "nothing" for held in side["held"])
    counts = {"Red 3s laid": len(side["red_threes"]), "Exact cuts": side["exact_cuts"]}
    counts["Short openings"] = side["short_openings"]
    yield from ((label, str(count)) for label, count in counts.items() if count)


def _first(cards: list[str], most: int = MOST_CARDS) -> str:
    text = cards_text(cards[:most], sort=False)
    return f"{text} …" if len(cards) > most else text


def _last(cards: list[str]) -> str:
    text = cards_text(cards[-MOST_CARDS:], sort=False)
    return f"… {text}" if len(cards) > MOST_CARDS else text


def _lay(lay: Lay, table: list[list[str]]) -> str:
    """`new` and `on` only where they say something."""
    same = sum(any(card in lay.cards and card not in WILDS for card in ranks(meld)) for meld in table)
    if lay.new:
        return str(lay._replace(new=bool(same)))
    return show_cards(lay.cards) if same == 1 and lay.on in lay.cards else str(lay).removesuffix("#1")


def _move(sent: Json, request: Json) -> str:
    move, sides = read_move(sent), request.get("position", {}).get("sides")
    table = sides[sent["seat"] % len(sides)]["melds"] if sides else []
    plain = move.lays and not (move.top or move.depth)
    return f"{move.action} {' / '.join(_lay(lay, table) for lay in move.lays)}" if plain else str(move)


def _fact(difference: Mismatch, value: Any) -> str:
    field, at = difference.field, difference.at
    if field == "rejected":
        return f"rejected: {value[:300]}" if value is not None else "an answer"
    if field == "accepted":
        return _verdict(value)
    return _of_the_table(field, value) if at is None else _of_one(field, at, value)


def _verdict(verdict: Json) -> str:
    if verdict["accepted"]:
        return "accepted"
    code = (verdict.get("code") or "")[:60]
    if code in REFUSALS:
        return f"refused ({code}, {REFUSALS[code].rule})"
    return f"refused ({code})" if code else "refused"


def _of_one(field: str, at: int, value: Any) -> str:
    """Of one move, seat or side."""
    match field:
        case "results":
            return f"move {at + 1} {_verdict(value)}"
        case "hands":
            held = counted(value, "card") if isinstance(value, int) else cards_text(value) or "nothing"
            return f"seat {at} holds {held}"
        case "melds":
            return f"side {at} has {melds_text(value) or 'no melds'}"
        case "packets":
            return f"seat {at} has {counted(value, 'packet')} face down"
        case "red_threes":
            return f"side {at} has laid {counted(value, 'red 3')}"
    return f"side {at} scores {value:,}"


def _of_the_table(field: str, value: Any) -> str:
    match field:
        case "seat":
            return "it is nobody's turn" if value is None else f"it is seat {value}'s turn"
        case "pile":
            return f"the pile is {cards_text(value, sort=False) or 'empty'}"
        case "stock" | "cards":
            return f"the {'stock' if field == 'stock' else 'shoe'} has {counted(value, 'card')}"
        case "jokers":
            return f"the shoe has {counted(value, 'joker')}"
        case "over":
            return "the round is over" if value else "the round goes on"
        case "went_out":
            return "nobody has gone out" if value is None else f"seat {value} has gone out"
        case "winners":
            return f"the game is won by side {listed(value)}" if value else "the game goes on"
    return f"{field} is {'missing' if value is None else value}"
