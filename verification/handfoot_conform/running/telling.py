"""A case and its failure in the players' notation, as rows of a label and some text."""

from collections.abc import Iterable, Iterator
from typing import Any

from handfoot.cards import WILDS, in_order, show_briefly, show_cards
from handfoot.moves import Lay
from handfoot.refusals import REFUSALS
from handfoot.words import counted, listed
from handfoot_conform.protocol import Json
from handfoot_conform.reference.compare import Difference
from handfoot_conform.reference.wire import ranks, read_lay, read_move
from handfoot_conform.running.runner import Result

Row = tuple[str, str]
MOST_MOVES, MOST_CARDS = 10, 12  # shown, of a long list


def told(failure: Result) -> list[Row]:
    request = failure.case.request
    totals = f", running scores {listed(request['totals'])}" * any(request["totals"])
    rows = [("Game", f"{request['seating']}, round {request['round']}{totals}"), *_asked(request)]
    expected = [_fact(difference, difference.expected) for difference in failure.differences]
    actual = [_fact(difference, difference.actual) for difference in failure.differences]
    return [*rows, ("Expected", "\n".join(expected)), ("Actual", "\n".join(actual))]


def cards_text(cards: Iterable[str], sort: bool = True) -> str:
    return show_briefly(in_order(ranks(cards)) if sort else ranks(cards), longest_run=3)


def melds_text(melds: Iterable[Iterable[str]]) -> str:
    return " / ".join(map(cards_text, melds))


def _asked(request: Json) -> Iterator[Row]:
    if "position" in request:
        yield from _position(request["position"], {move["seat"] for move in request["moves"]})
    if "shoe" in request:
        options = request["options"]
        dealt = sum(options["setup.packets"]) * sum(map(int, request["seating"].split("v")))
        yield "Seat 0 is dealt", cards_text(request["shoe"][: options["setup.packets"][0]])
        yield "After the deal", _first(request["shoe"][dealt:])
    if moves := request.get("moves"):
        several = len({move["seat"] for move in moves}) > 1
        lines = [
            f"{n}. {_move(move, request)}" + f"  (seat {move['seat']})" * several for n, move in enumerate(moves, 1)
        ]
        yield "Moves", "\n".join(["…"] * (len(lines) > MOST_MOVES) + lines[-MOST_MOVES:])
    if "meld" in request:
        yield "Table", melds_text(request["table"]) or "nothing melded"
        yield "Meld", _lay(read_lay(request["meld"]), request["table"])
    if request["type"] == "score":
        yield from _tally(request["sides"][0])
        yield "Went out", "nobody" if request["went_out"] is None else f"side {request['went_out']}"
    if request["type"] == "game":
        yield "Round scores", ", ".join(" to ".join(map(str, scores)) for scores in request["scores"])


def _position(position: Json, seats: set[int]) -> Iterator[Row]:
    sides = len(position["sides"])
    for seat in sorted(seats | {position["seat"]}):
        player = position["players"][seat]
        notes = ["in the foot"] * (not player["packets"]) + ["has permission"] * player["permitted"]
        notes += ["has not melded"] * (not player["opened"] and bool(position["sides"][seat % sides]["melds"]))
        partners = [p for at, p in enumerate(position["players"]) if at % sides == seat % sides and at != seat]
        if partners and not player["packets"]:
            stage = "is not in" if any(p["packets"] for p in partners) else "has played from"
            just = stage == "has played from" and not all(p["played_foot"] for p in partners)
            notes.append(f"partner {'has just taken' if just else stage} the foot")
        yield f"Seat {seat} holds", cards_text(player["hand"]) + f"  ({', '.join(notes)})" * bool(notes)
    for side in sorted({seat % sides for seat in seats | {position["seat"]}}):
        yield f"Side {side} melds", melds_text(position["sides"][side]["melds"]) or "none"
    pile = position["pile"]
    text = "… " * (len(pile) > MOST_CARDS) + cards_text(pile[-MOST_CARDS:], sort=False)
    yield "Pile", f"{text}  ({counted(len(pile), 'card')}, top last{', frozen' * position['frozen']})".strip()
    yield "Stock", f"{_first(position['stock'], 4)}  ({counted(len(position['stock']), 'card')})".strip()


def _tally(side: Json) -> Iterator[Row]:
    yield "Side 0 melds", melds_text(side["melds"]) or "none"
    if any(side["held"]):
        yield "Held", " | ".join(cards_text(held) or "nothing" for held in side["held"])
    counts = {"Red 3s laid": len(side["red_threes"]), "Exact cuts": side["exact_cuts"]}
    counts["Short openings"] = side["short_openings"]
    yield from ((label, str(count)) for label, count in counts.items() if count)


def _first(cards: list[str], most: int = MOST_CARDS) -> str:
    return cards_text(cards[:most], sort=False) + " …" * (len(cards) > most)


def _lay(lay: Lay, table: list[list[str]]) -> str:
    """`new` and `on` only where they say something."""
    same = sum(any(card in lay.cards and card not in WILDS for card in ranks(meld)) for meld in table)
    if lay.new:
        return str(lay._replace(new=bool(same)))
    return show_cards(lay.cards) if same == 1 and lay.on in lay.cards else str(lay).removesuffix("#1")


def _move(sent: Json, request: Json) -> str:
    move, sides = read_move(sent), request.get("position", {}).get("sides")
    table = sides[sent["seat"] % len(sides)]["melds"] if sides else []
    return f"{move.action} {' / '.join(_lay(lay, table) for lay in move.lays)}" if move.lays else str(move)


def _fact(difference: Difference, value: Any) -> str:
    field, at = difference.field, difference.at
    if field == "rejected":
        return f"rejected: {value[:300]}" if value is not None else "an answer"
    if field in ("accepted", "results"):
        code = (value.get("code") or "")[:60]
        why = f" ({code}, {REFUSALS[code].rule})" if code in REFUSALS else f" ({code})" * bool(code)
        return f"move {(at or 0) + 1} " * (field == "results") + ("accepted" if value["accepted"] else f"refused{why}")
    if at is not None:
        if field == "hands":
            held = counted(value, "card") if isinstance(value, int) else cards_text(value) or "nothing"
            return f"seat {at} holds {held}"
        if field == "melds":
            return f"side {at} has {melds_text(value) or 'no melds'}"
        if field == "packets":
            return f"seat {at} has {counted(value, 'packet')} face down"
        return (
            f"side {at} has laid {counted(value, 'red 3')}" if field == "red_threes" else f"side {at} scores {value:,}"
        )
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
