"""The messages that the runner and an adapter exchange. docs/pages/protocol.md explains them."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from handfoot.cards import BLACK_THREE, CARDS, JOKER, NATURALS, RED_THREE, THREE, TWO, WILD
from handfoot.errors import quoted
from handfoot.moves import ACTIONS
from handfoot.refusals import REFUSALS

VERSION = 1
Json = dict[str, Any]
Level = Literal["shoe", "score", "meld", "turn", "round", "game"]
LEVELS: tuple[str, ...] = get_args(Level)

# The suited cards that each of the engine's cards stands for.
SUITED = {rank: tuple(rank + suit for suit in "SHDC") for rank in (*NATURALS, TWO)}
SUITED |= {JOKER: (JOKER,), RED_THREE: ("3H", "3D"), BLACK_THREE: ("3S", "3C")}
RANK_OF = {name: card for card in CARDS for name in (card, *SUITED[card])}


def _one_of(words: Any) -> Any:
    return Literal[tuple(words)]


Card: Any = _one_of(name for names in SUITED.values() for name in names)
AnyCard: Any = _one_of(RANK_OF)
Rank: Any = _one_of((*NATURALS, BLACK_THREE, RED_THREE, THREE, WILD))
Action: Any = _one_of(ACTIONS)
Count = Annotated[int, Field(ge=0)]
LATER = "later"  # marks a field that the first adapters did not know. It is sent only where it is not at its default


class Message(BaseModel):
    """Unknown fields are ignored, so that either end may add some."""

    model_config = ConfigDict(strict=True, defer_build=True)


class Hello(Message):
    """The runner's first line."""

    type: Literal["hello"]
    protocol: int
    sheet: str
    offers: list[str] = Field([], description="All that the runner's release has added, for `knows`.")


class Welcome(Message):
    """The adapter's first line."""

    protocol: int
    name: str = ""
    levels: list[Level]
    knows: list[str] = Field([], description="Options, values and fields added since the first release.")
    takes_back: bool | None = Field(None, description="Whether a player can take melds back before discarding.")


class Lay(Message):
    """Cards for the side's `onto`th meld of `rank`, counting from 1; or, with null, for a new meld."""

    cards: Annotated[list[Card], Field(min_length=1)]
    rank: Rank
    onto: Annotated[int, Field(ge=1)] | None


class Move(Message):
    seat: Count
    action: Action
    top: bool = False
    melds: list[Lay] = []
    card: Card | None = None
    cards: list[Card] = []
    yes: bool = False
    depth: Annotated[Count, LATER] = 0


class Player(Message):
    hand: list[Card]
    packets: list[list[Card]]
    opened: bool
    played_foot: bool
    permitted: bool


class Side(Message):
    melds: list[list[Card]]
    red_threes: list[Card]


class Position(Message):
    """The start of a turn, with every card of the shoe."""

    seat: Count
    players: list[Player]
    sides: list[Side]
    stock: list[Card]
    pile: list[Card]
    frozen: bool
    last_reshuffle: Annotated[list[Count] | None, LATER] = None
    refills: Annotated[Count, LATER] = 0
    aside: Annotated[list[Card], LATER] = []
    went_out: Annotated[Count | None, LATER] = None


class Tally(Side):
    held: list[list[Card]]
    exact_cuts: Count
    short_openings: Count
    unplayed: Annotated[list[Card], LATER] = []


class AnyRequest(Message):
    id: str
    seating: str
    round: Annotated[int, Field(ge=1)]
    totals: list[int]
    options: Json


class ShoeRequest(AnyRequest):
    type: Literal["shoe"]


class ScoreRequest(AnyRequest):
    type: Literal["score"]
    sides: list[Tally]
    went_out: Count | None


class MeldRequest(AnyRequest):
    type: Literal["meld"]
    table: list[list[Card]]
    meld: Lay


class TurnRequest(AnyRequest):
    type: Literal["turn"]
    position: Position
    moves: list[Move]


class RoundRequest(AnyRequest):
    type: Literal["round"]
    shoe: list[Card]
    last_out: Annotated[Count | None, LATER] = None
    moves: list[Move]


class GameRequest(AnyRequest):
    type: Literal["game"]
    scores: Annotated[list[list[int]], Field(min_length=1)]


Request = Annotated[
    ShoeRequest | ScoreRequest | MeldRequest | TurnRequest | RoundRequest | GameRequest, Field(discriminator="type")
]


class AnyAnswer(Message):
    id: str


class Verdict(Message):
    accepted: bool
    code: str | None = Field(None, description="Shown, never compared.", examples=list(REFUSALS))
    partly: bool = Field(False, description="Refused at a later lay, with the earlier ones left on the table.")


class ShoeAnswer(AnyAnswer):
    cards: int
    jokers: int


class ScoreAnswer(AnyAnswer):
    scores: list[int]


class MeldAnswer(AnyAnswer, Verdict):
    pass


class PlayAnswer(AnyAnswer):
    """To a `turn` or a `round`: a verdict on each move, and how things stand after the last."""

    results: list[Verdict]
    seat: int | None
    hands: list[list[AnyCard]]
    packets: list[int]
    melds: list[list[list[AnyCard]]]
    red_threes: list[int]
    pile: list[AnyCard]
    stock: int
    over: bool
    went_out: int | None
    scores: list[int] | None = None


class GameAnswer(AnyAnswer):
    winners: list[int]


class Unsupported(AnyAnswer):
    """The case is skipped."""

    unsupported: str


class Rejected(AnyAnswer):
    """The engine's rules do not allow the seating or the shoe, so the case fails."""

    rejected: str


class Error(AnyAnswer):
    """The case is errored."""

    error: str


ANSWERS: dict[str, type[AnyAnswer]] = {
    "shoe": ShoeAnswer,
    "score": ScoreAnswer,
    "meld": MeldAnswer,
    "turn": PlayAnswer,
    "round": PlayAnswer,
    "game": GameAnswer,
}
EXCUSES: dict[str, type[AnyAnswer]] = {"error": Error, "unsupported": Unsupported, "rejected": Rejected}


class ExportedCase(Message):
    """One case, as `handfoot export` writes it."""

    model_config = ConfigDict(title="Case")
    id: str
    title: str
    options: list[str]
    rules: list[str]
    request: Request
    expected: Json = Field(description="The fields of the answer that are compared, with cards as bare ranks.")


def later_fields(message: Any) -> set[str]:
    """Those that a request, once read, makes use of."""
    if isinstance(message, list):
        return set().union(*map(later_fields, message))
    if not isinstance(message, Message):
        return set()
    fields = type(message).model_fields
    own = {name for name in message.model_fields_set if LATER in fields[name].metadata}
    return own.union(*(later_fields(getattr(message, name)) for name in fields))


def first_fault(error: ValidationError) -> str:
    """What is wrong with a message, and where."""
    fault = error.errors()[0]
    place = quoted(".".join(map(str, fault["loc"])))
    if fault["type"] == "missing":
        return f"{place} is missing."
    wanted = "is not allowed there" if fault["type"] == "literal_error" else f"will not do. {fault['msg']}"
    return f"In {place}, {quoted(fault['input'])} {wanted}."


class _PlainSchema(GenerateJsonSchema):
    """Without OpenAPI's `discriminator`, which strict validators refuse. Each `type` is a constant anyway."""

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"oneOf": super().tagged_union_schema(schema)["oneOf"]}


def schemas() -> dict[str, Json]:
    """The JSON Schema of a case, and of each message."""
    answer = ShoeAnswer | ScoreAnswer | MeldAnswer | PlayAnswer | GameAnswer | Unsupported | Rejected | Error
    shapes: Json = {"case": ExportedCase, "hello": Hello, "welcome": Welcome, "request": Request, "answer": answer}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        name: dialect | TypeAdapter(shape).json_schema(schema_generator=_PlainSchema) for name, shape in shapes.items()
    }
