"""What the protocol has gained since its first release, by the names with which an adapter says that it `knows` it."""

from collections.abc import Iterator
from functools import cache

from handfoot.cards import THREE
from handfoot.options import CONDITIONS, EVERY_MELD, OPTIONS
from handfoot_conform.protocol import LATER, Json, Message

LATER_KEYS = [*(key for key, option in OPTIONS.items() if option.later), *(k for k in CONDITIONS if k != EVERY_MELD)]
BARE_PICKUP, DRAW_AND_MELD, MELD_OF_THREES = "move:pickup", "move:draw", f"rank:{THREE}"


@cache
def later_names() -> list[str]:
    words = [f"{key}:{word}" for key, option in OPTIONS.items() for word in option.later_words]
    return [*LATER_KEYS, *words, *later_field_names(), BARE_PICKUP, DRAW_AND_MELD, MELD_OF_THREES]


@cache
def later_field_names() -> list[str]:
    def names(message: type[Message]) -> Iterator[str]:
        yield from (name for name, field in message.model_fields.items() if LATER in field.metadata)
        for kind in message.__subclasses__():
            yield from names(kind)

    return sorted(set(names(Message)))


def later_shapes(body: Json) -> set[str]:
    """The moves and ranks in a request that the first adapters could not even read."""
    moves = body.get("moves", ())
    lays = [*(lay for move in moves for lay in move.get("melds", ())), *filter(None, [body.get("meld")])]
    found = {
        BARE_PICKUP: any(move["action"] == "pickup" and not move.get("melds") for move in moves),
        DRAW_AND_MELD: any(move["action"] == "draw" and move.get("melds") for move in moves),
        MELD_OF_THREES: any(lay["rank"] == THREE for lay in lays),
    }
    return {name for name, there in found.items() if there}
