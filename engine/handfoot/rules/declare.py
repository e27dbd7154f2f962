"""How a chapter declares its options and its refusals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from handfoot.kinds import Kind

if TYPE_CHECKING:
    from handfoot.rules import Rules


@dataclass(frozen=True)
class Option:
    """All that there is to know of an option. Values here are as a sheet writes them."""

    rule: str  # the one numbered rule that it belongs to
    weight: int  # how much it matters if a sheet does not say, up to 10; at 0, nobody is asked
    label: str  # a heading in a table
    question: str  # as one would ask a club
    kind: Kind
    default: Any = None  # played where a sheet is silent, and so frozen for each format
    samples: Sequence[Any] = ()  # other values for the tests to try, likeliest first; by default, its kind's
    loosest: Any = None  # the value, if there is one, that allows whatever any other would
    only_if: Callable[["Rules"], object] = bool  # false when another option switches this one off
    parts_only_if: Mapping[str, Callable[["Rules"], object]] = field(default_factory=dict)
    follows: str = ""  # it has this option's value, unless it is stated as well
    implied_by: Mapping[str, Callable[[Any], bool]] = field(default_factory=dict)  # values that switch it on
    instead_of: str = ""  # a sheet states this option or that one
    takes_schedule: bool = True  # by round or by players
    by_score: bool = False  # and so it can differ between sides
    later: bool = False  # added since protocol 1, whose requests leave it out while it is at its default
    later_words: tuple[str, ...] = ()  # the same for some of its values, which the usual questions do not offer
    key: str = ""  # where `Rules` holds it: `melds.max_wilds`

    def applies(self, rules: "Rules", part: str | None = None) -> bool:
        return bool(self.only_if(rules) and self.parts_only_if.get(part or "", bool)(rules))

    def is_usual(self, value: Any) -> bool:
        """Whether a sheet that is silent might mean this: the later rules hold only where they are stated."""
        words = value if isinstance(value, list) else [value]
        return not self.later and not any(word in self.later_words for word in words)

    @property
    def group(self) -> str:
        """`melds`, say; empty for one that `Rules` holds directly."""
        return self.key.rpartition(".")[0]

    @property
    def attribute(self) -> str:
        """Its name within its group in `Rules`, where `with` would be a keyword."""
        name = self.key.rpartition(".")[2]
        return "with_" if name == "with" else name

    def value_in(self, rules: "Rules") -> Any:
        return getattr(getattr(rules, self.group) if self.group else rules, self.attribute)


def option(rule: str, weight: int, label: str, question: str, kind: Kind, **more: Any) -> Any:
    """A field of a chapter's group of options. The arguments are those of `Option`."""
    return field(metadata={"option": Option(rule, weight, label, question, kind, **more)})


class Reason(NamedTuple):
    """Why a move is refused."""

    code: str  # programs depend on it, so it is never renamed
    rule: str
    sentence: str  # {melds.min_size} is that option in words; other fields are facts about the move
    brief: str = ""  # of a meld: its verdict in the rulebook's table of examples
