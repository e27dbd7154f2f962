"""The shape of each entry in a sheet's file, apart from the options themselves."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from handfoot.cards import parse_cards, parse_melds
from handfoot.moves import parse_move
from handfoot.options.kinds import MOST_POINTS, YesNo, as_list, as_number, as_word, plain_name
from handfoot.seating import parse_seating


def _readable(parse: Callable[[str], object]) -> AfterValidator:
    """Keep the text, once it is known to parse."""
    return AfterValidator(lambda text: (parse(text), text)[1])


Count = Annotated[int, Field(strict=True, ge=0, le=100_000), BeforeValidator(as_number)]
Round = Annotated[int, Field(strict=True, ge=1, le=100), BeforeValidator(as_number)]
Total = Annotated[int, Field(strict=True, ge=-100 * MOST_POINTS, le=100 * MOST_POINTS), BeforeValidator(as_number)]
RulingKind = Annotated[Literal["chosen", "inferred", "assumed"], BeforeValidator(as_word)]
Partner = Annotated[Literal["in_hand", "has_foot", "played_foot"], BeforeValidator(as_word)]
Permission = Annotated[Literal["none", "no", "this_turn", "earlier"], BeforeValidator(as_word)]
Sentence = Annotated[str, Field(max_length=2000, pattern=r"\S")]
Names = Annotated[list[str], BeforeValidator(as_list)]
Lines = Annotated[list[Count], BeforeValidator(as_list)]
CardsText = Annotated[str, _readable(parse_cards)]
MeldsText = Annotated[str, _readable(parse_melds)]
SeatingText = Annotated[str, AfterValidator(lambda text: str(parse_seating(text)))]
MoveText = Annotated[str, _readable(parse_move)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Source(Entry):
    """The published rulebook that a sheet transcribes."""

    title: Sentence
    publisher: str = ""


class Aside(Entry):
    """Lines of the source that hold no rule."""

    lines: Lines
    why: Sentence


class Example(Entry):
    """A claim about particular cards, which the sheet's rules must bear out."""

    round: Round = 1
    seating: SeatingText | None = None


class MeldExample(Example):
    meld: Annotated[CardsText, Field(pattern=r"[^\s,]")]
    legal: YesNo | None = None
    book: Annotated[str, AfterValidator(plain_name)] | None = None  # a kind of book, or "none"
    points: Total | None = None


class OpeningExample(Example):
    opening: Annotated[MeldsText, Field(pattern=r"\S")]
    score: Total = 0
    legal: YesNo | None = None
    points: Total | None = None


class ScoreExample(Example):
    """The keys of `handfoot score`."""

    table: MeldsText = ""
    books: dict[str, Count] = Field(default_factory=dict)
    melded_points: Total = 0
    held: CardsText = ""
    red_threes: Count = 0
    went_out: YesNo = False
    exact_cuts: Count = 0
    short_openings: Count = 0
    total: Total


class PlayExample(Example):
    """The keys of `handfoot judge`."""

    hand: CardsText = ""
    foot: CardsText | None = None
    in_foot: YesNo = False
    foot_just_taken: YesNo = False
    table: MeldsText = ""
    other_table: MeldsText = ""
    red_threes: Count = 0
    pile: CardsText | None = None
    thawed: YesNo = False
    stock: CardsText = ""
    stock_size: Count | None = None
    drawn: YesNo = False
    score: Total = 0
    partner: Partner = "played_foot"
    permission: Permission = "earlier"
    moves: Annotated[list[MoveText], Field(min_length=1, max_length=100), BeforeValidator(as_list)]
    legal: YesNo


class ShoeExample(Example):
    decks: Count | None = None
    cards: Count | None = None
    red_threes_in_shoe: Count | None = None


# Each kind of example, the keys that mark it, and the keys of which it must claim one.
EXAMPLES: tuple[tuple[type[Example], set[str], tuple[str, ...]], ...] = (
    (PlayExample, {"moves", "hand"}, ("legal",)),
    (MeldExample, {"meld"}, ("legal", "book", "points")),
    (OpeningExample, {"opening"}, ("legal", "points")),
    (ScoreExample, {"total", "table", "held", "books"}, ("total",)),
    (
        ShoeExample,
        {"seating", "decks", "cards", "red_threes_in_shoe"},
        ("decks", "cards", "red_threes_in_shoe"),
    ),
)


class RuleEntry(Entry):
    """One sentence of the sheet, and what it means. With no meaning it is text only."""

    id: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    says: Sentence = Field(description="The rule in your own words.")
    set: dict[str, Any] = Field(default_factory=dict, description="Options that this sentence states.")
    add: dict[str, Any] = Field(default_factory=dict, description="Members that it puts in a list.")
    remove: dict[str, Any] = Field(default_factory=dict, description="Members that it keeps out of a list.")
    every_meld: str | None = Field(default=None, description="A condition that every meld must meet.")
    example: dict[str, Any] | None = Field(default=None, description="Cards, and what is claimed of them.")
    affirms: Names = Field(default_factory=list, description="Numbered rules that it restates.")
    see: Names = Field(default_factory=list, description="Numbered rules to print it under.")
    overrules: Names = Field(default_factory=list, description="Ids of statements that it sets aside.")
    section: str = Field(default="", description="Its heading in the published source.")
    lines: Lines = Field(default_factory=list, description="Its lines in the published source.")
    why: str = Field(default="", description="The reason for it.")


class RulingEntry(RuleEntry):
    """Settles a contradiction or fills a gap."""

    kind: RulingKind = "chosen"


class Heading(Entry):
    """What a sheet says of itself."""

    format: Count = Field(default=1, description="The version of the sheet format.")
    name: str = Field(default="", max_length=200, description="What these rules are called.")
    extends: str | None = Field(
        default=None, min_length=1, max_length=1000, description="A rulebook or a file from which to inherit."
    )
