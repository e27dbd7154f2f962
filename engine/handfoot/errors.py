"""What goes wrong with input. (A readable move that breaks a rule is `refusals.Refused`.)"""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class BadInput(ValueError):
    """Cards, a move, a position or a sheet that cannot be understood."""


@dataclass(frozen=True)
class Mistake:
    """One thing wrong in a sheet's file. `text` is the line as it was typed."""

    file: str
    line: int | None
    message: str
    text: str = ""

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.message}"


class BadSheet(BadInput):
    """A sheet that cannot be used, with every mistake found in it."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(set(mistakes), key=lambda m: (m.file, m.line or 0, m.message)))
        super().__init__("\n".join(map(str, self.mistakes)))


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence offering the nearest known word, led by a space; or nothing."""
    nearest = get_close_matches(typed[:60].lower(), list(known), n=1, cutoff=0.6)
    return f' Did you mean "{nearest[0]}"?' if nearest else ""


def quoted(typed: object) -> str:
    """A user's input, short and printable enough to show back."""
    text = str(typed).lower() if isinstance(typed, bool) else str(typed)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:60])
    return f'"{text}…"' if len(text) == 60 else f'"{text}"'
