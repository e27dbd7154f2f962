"""What of an answer is compared, and how: ranks without order, and accepted or refused without the wording."""

from itertools import chain
from typing import Any, NamedTuple

from handfoot.cards import in_order
from handfoot_conform.protocol import Json
from handfoot_conform.reference.wire import ranks

LATE = "or_at_discard"  # marks the refusal of a short opening, which may come at the next move instead
_IDLE_ONCE_OVER = ("seat", "pile", "stock")


class Mismatch(NamedTuple):
    field: str
    at: int | None  # the move, seat or side
    expected: Any
    actual: Any


class Leeway(NamedTuple):
    shuffled_into: int | None = None  # the seat whose last move drew from a shuffled stock
    red_threes: bool = False  # whether it may have drawn any
    late: int | None = None  # the move that is a short opening


NO_LEEWAY = Leeway()


def tidied(answer: Json) -> Json:
    """With cards as bare ranks in one order."""
    tidy = {field: value for field, value in answer.items() if field != "id"}
    if "results" in answer:
        tidy["hands"] = [list(in_order(ranks(hand))) for hand in answer["hands"]]
        tidy["melds"] = [[list(in_order(ranks(meld))) for meld in melds] for melds in answer["melds"]]
        tidy["pile"] = list(ranks(answer["pile"]))
    return tidy


def expectation(answer: Json, leeway: Leeway) -> Json:
    """The reference engine's answer, less whatever another engine may do in its own way."""
    if "results" not in answer:
        return answer
    shuffled_into, red_threes, late = leeway
    idle = _IDLE_ONCE_OVER * answer["over"] + ("red_threes", "stock") * red_threes
    expected = {key: value for key, value in answer.items() if key not in idle}
    if shuffled_into is not None:
        expected["hands"] = [len(hand) if seat == shuffled_into else hand for seat, hand in enumerate(answer["hands"])]
    if late is not None:
        results = enumerate(answer["results"])
        expected["results"] = [v | {LATE: True} if at == late and not v["accepted"] else v for at, v in results]
    return expected


def differences(expected: Json, actual: Json) -> list[Mismatch]:
    """`actual` is tidied. After a wrong verdict on a move, the rest follows from it and is left out."""
    if expected == actual:  # by far the commonest, when dependence is measured
        return []
    if "rejected" in actual or "rejected" in expected:
        same = "rejected" in actual and "rejected" in expected
        return [] if same else [Mismatch("rejected", None, expected.get("rejected"), actual.get("rejected"))]
    if "accepted" in expected:
        return [] if expected["accepted"] == actual["accepted"] else [Mismatch("accepted", None, expected, actual)]
    for at, (ours, theirs) in enumerate(zip(expected.get("results", ()), actual.get("results", ()), strict=True)):
        if ours["accepted"] != theirs["accepted"]:
            refused_late = LATE in ours and not actual["results"][at + 1]["accepted"]
            return [] if refused_late else [Mismatch("results", at, ours, theirs)]
        if theirs.get("partly"):  # the earlier lays stay down, so the two engines go on from different tables
            return []
    found = []
    for field, ours in expected.items():
        theirs = actual.get(field)
        if field == "results" or ours == theirs:
            continue
        if field not in ("pile", "winners") and isinstance(theirs, list) and len(theirs) == len(ours):
            pairs = enumerate(zip(ours, theirs, strict=True))
            found += [Mismatch(field, at, *pair) for at, pair in pairs if not _alike(field, *pair)]
        elif not _alike(field, ours, theirs):
            found.append(Mismatch(field, None, ours, theirs))
    return found


def turn_is_open(expected: Json, actual: Json) -> bool:
    """Whether all stands as expected, but for cards that may have gone back from the table to the hand."""

    def cards(answer: Json) -> list[str]:
        return sorted(chain(*answer["hands"], *chain(*answer["melds"])))

    fields = ("over", "seat", "packets", "pile")
    return all(expected[field] == actual[field] for field in fields) and cards(expected) == cards(actual)


def _alike(field: str, ours: Any, theirs: Any) -> bool:
    if field in ("melds", "winners"):
        return sorted(ours) == sorted(theirs)
    return bool(ours == (len(theirs) if field == "hands" and isinstance(ours, int) else theirs))
