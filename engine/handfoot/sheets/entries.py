"""The shape of each entry in a sheet's file, apart from the options themselves."""

import re
from dataclasses import fields
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, create_model

from handfoot.facts import CONDITIONS
from handfoot.kinds import MOST_POINTS, SeatingText
from handfoot.moves import parse_move
from handfoot.play.scene import Scene
from handfoot.spelling import CardsText, Count, MeldsText, YesNo, as_list, as_number, as_word, plain_name, readable

Round = Annotated[int, Field(strict=True, ge=1, le=100), BeforeValidator(as_number)]
Total = Annotated[int, Field(strict=True, ge=-100 * MOST_POINTS, le=100 * MOST_POINTS), BeforeValidator(as_number)]
RulingKind = Annotated[Literal["chosen", "inferred", "assumed"], BeforeValidator(as_word)]
Sentence = Annotated[str, Field(max_length=2000, pattern=r"\S")]
Names = Annotated[list[str], BeforeValidator(as_list)]
Lines = Annotated[list[Count], BeforeValidator(as_list)]
MoveText = Annotated[str, readable(parse_move)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Source(Entry):
    """The published rulebook that a sheet transcribes."""

    title: Sentence
    publisher: str = ""


def _as_name(text: str) -> str:
    if not re.fullmatch(r"(?=.{1,30}$)[^\W\d_]+(?:[ '’-][^\W\d_]+)*", name := " ".join(text.split())):
        raise ValueError('A name is a word or two, with letters only, such as "red book".')
    return name


Name = Annotated[str, AfterValidator(_as_name)] | None


class OwnWords(Entry):
    """What a table calls the game's things. Its rulebook uses these names."""

    book: Name = None
    clean_book: Name = None
    dirty_book: Name = None
    wild_book: Name = None
    pile: Name = None
    stock: Name = None
    side: Name = None
    round: Name = None
    packet: Name = None
    exact_cut: Name = None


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
    unplayed: CardsText = ""
    red_threes: Count = 0
    went_out: YesNo = False
    exact_cuts: Count = 0
    short_openings: Count = 0
    total: Total


_SCENE_FIELDS: dict[str, Any] = {each.name: (each.type, each.default) for each in fields(Scene)}
_SceneExample: Any = create_model("SceneExample", __base__=Example, **_SCENE_FIELDS)


class PlayExample(_SceneExample):
    """The keys of `handfoot judge`."""

    score: Total = 0
    moves: Annotated[list[MoveText], Field(min_length=1, max_length=100), BeforeValidator(as_list)]
    legal: YesNo

    @property
    def scene(self) -> Scene:
        return Scene(**{key: getattr(self, key) for key in _SCENE_FIELDS})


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
    (ShoeExample, {"seating", "decks", "cards", "red_threes_in_shoe"}, ("decks", "cards", "red_threes_in_shoe")),
)


_CONDITION_FIELDS: dict[str, Any] = {
    key: (str | None, Field(default=None, description=f"A condition {kind.about}.")) for key, kind in CONDITIONS.items()
}
_Conditions: Any = create_model("Conditions", __base__=Entry, **_CONDITION_FIELDS)


class RuleEntry(_Conditions):
    """One sentence of the sheet, and what it means. With no meaning it is text only."""

    id: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    says: Sentence = Field(description="The rule in your own words.")
    set: dict[str, Any] = Field(default_factory=dict, description="Options that this sentence states.")
    add: dict[str, Any] = Field(default_factory=dict, description="Members that it puts in a list.")
    remove: dict[str, Any] = Field(default_factory=dict, description="Members that it keeps out of a list.")
    example: dict[str, Any] | None = Field(default=None, description="Cards, and what is claimed of them.")
    affirms: Names = Field(default_factory=list, description="Numbered rules that it restates.")
    see: Names = Field(default_factory=list, description="Numbered rules to print it under.")
    replaces: YesNo = Field(default=False, description="Whether a text-only rule is printed in place of ours.")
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
