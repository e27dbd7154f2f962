"""What a question can say of a position. `judge`, `Position.arrange`, examples and witnesses all take these keys."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator

from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.spelling import CardsText, Count, MeldsText, YesNo, as_word

Partner = Annotated[Literal["in_hand", "has_foot", "played_foot"], BeforeValidator(as_word)]
Permission = Annotated[Literal["none", "no", "this_turn", "earlier"], BeforeValidator(as_word)]


class Key(NamedTuple):
    means: str  # as help on the command line
    takes: str  # CARDS, MELDS and so on; empty for a flag
    told: str  # to the player, with {} for the value
    told_if: dict[object, str]  # or for certain values
    label: str  # beside its cards in a finding


def _key(default: Any, takes: str, means: str, told: str, told_if: Any = (), label: str = "") -> Any:
    return field(default=default, metadata={"key": Key(means, takes, told, dict(told_if), label)})


# fmt: off
@dataclass(frozen=True)
class Scene:
    """In notation. The player in turn has seat 0. The types say how a sheet's example is read."""

    hand: CardsText = _key("", "CARDS", "The cards now held.", "You hold {}.", label="Holding")
    in_foot: YesNo = _key(False, "", "The cards held are the foot.", "You are in your foot.")
    foot: MeldsText | None = _key(
        None, "CARDS", 'The foot, still face down; "KNEE / FOOT" for three packets.', "Your foot is {}.", label="Foot")
    foot_just_taken: YesNo = _key(False, "", "The foot came up in this turn.", "You took your foot in this turn.")
    table: MeldsText = _key(
        "", "MELDS", "The side's melds; with none, it has not opened.", "Your side has melded {}.", label="Table")
    other_table: MeldsText = _key("", "MELDS", "The other side's melds.", "The other side has melded {}.")
    not_opened: YesNo = _key(False, "", "The side's melds are all a partner's.", "Your partner laid all of that.")
    red_threes: Count = _key(0, "N", "Red 3s that the side has laid.", "Your side has laid {} red 3s.")
    pile: CardsText | None = _key(
        None, "CARDS", "The pile, top card last.", "The pile is {}, top card last.", label="Pile")
    thawed: YesNo = _key(False, "", "No card in the pile still freezes it.", "The pile has thawed.")
    stock: CardsText = _key(
        "", "CARDS", "The top of the stock, top card first.", "The stock starts {}.", label="Top of the stock")
    stock_size: Count | None = _key(
        None, "N", "How many cards the stock has.", "The stock has {} left.", {0: "The stock is empty."})
    refills: Count = _key(0, "N", "How many new stocks the round has had.", "The round has had {} new stocks.",
                          {1: "The round has had a new stock."})
    drawn: YesNo = _key(False, "", "The draw is done.", "You have drawn.")
    partner: Partner = _key(
        "played_foot", "STAGE", "in_hand, has_foot or played_foot.", "",
        {"in_hand": "Your partner has not reached the foot.",
         "has_foot": "Your partner has the foot, but has not played from it."})
    permission: Permission = _key(
        "earlier", "ANSWER", "To go out: none, no, this_turn or earlier.", "",
        {"none": "You have not asked to go out.", "no": "Your partner has said no.",
         "this_turn": "Your partner has just said yes."})
# fmt: on

    @classmethod
    def of(cls, **keys: Any) -> "Scene":
        if "opened" in keys:  # the first release's name for it
            keys["not_opened"] = not keys.pop("opened")
        if unknown := next((key for key in keys if key not in KEYS), None):
            raise BadInput(f"A position has no {quoted(unknown)}.{did_you_mean(unknown, KEYS)}")
        return cls(**keys)

    @property
    def said(self) -> dict[str, Any]:
        """The keys that are not at their defaults."""
        return {key: value for key, value in vars(self).items() if value != getattr(Scene, key)}

    def __str__(self) -> str:
        sentences = (KEYS[key].told_if.get(value, KEYS[key].told).format(value) for key, value in self.said.items())
        return " ".join(sentences)


KEYS: dict[str, Key] = {each.name: each.metadata["key"] for each in fields(Scene)}
