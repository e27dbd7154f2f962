"""Who sits where (R1.1)."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from handfoot.errors import BadInput, quoted
from handfoot.words import listed, runs, spans

MOST_PLAYERS = 16


class Seating(NamedTuple):
    """Equal sides that alternate round the table. Seats and sides count from 0."""

    sides: int
    side_size: int

    @property
    def players(self) -> int:
        return self.sides * self.side_size

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def __str__(self) -> str:
        return "v".join([str(self.side_size)] * self.sides)


def parse_seating(text: str) -> Seating:
    typed = text.lower().replace(" ", "")
    if span := re.fullmatch(r"([0-9]{1,2})(?:(?:-|–|to)([0-9]{1,2}))?(?:players)?", typed):
        counts = range(max(2, int(span[1])), min(MOST_PLAYERS, int(span[2] or span[1])) + 1)
        if counts:
            raise BadInput(f"{quoted(text)} is not a seating: {_alone_or_in_pairs(counts)}")
    sizes = re.split(r"vs?\.?", typed)
    if len(sizes) < 2 or not all(re.fullmatch(r"[1-9][0-9]?", size) for size in sizes):
        raise BadInput(f'{quoted(text)} is not a seating. Write "2v2" for two pairs, "1v1v1" for three alone.')
    if len(set(sizes)) > 1:
        raise BadInput(f"The sides of {quoted(text)} are unequal, so they cannot alternate round the table.")
    seating = Seating(len(sizes), int(sizes[0]))
    if seating.players > MOST_PLAYERS:
        raise BadInput(f"{quoted(text)} seats more than {MOST_PLAYERS} players.")
    return seating


def _alone_or_in_pairs(counts: range) -> str:
    alone = ", ".join(f'"{Seating(count, 1)}"' for count in counts)
    pairs = ", ".join(f'"{Seating(count // 2, 2)}"' for count in counts if count % 2 == 0 and count > 2)
    question = f"who plays with whom? For each alone, write {alone}."
    return f"{question} For pairs, write {pairs}." if pairs else question


def seatings_in_words(seatings: Iterable[Seating], number: Callable[[int], str] = str) -> list[str]:
    """`2 to 4 players, each alone`: a phrase for each size of side, as `1v1v1v1` means little at a card table."""
    players: dict[int, list[int]] = {}
    for seating in seatings:
        players.setdefault(seating.side_size, []).append(seating.players)
    ways = {1: "each alone", 2: "in pairs"}
    return [
        f"{player_counts(counts, number)}, {ways.get(size, f'in teams of {number(size)}')}"
        for size, counts in players.items()
    ]


def player_counts(counts: Iterable[int], number: Callable[[int], str] = str) -> str:
    """`2 to 4 or 6 players`."""
    words = (span for run in runs(sorted(counts)) for span in spans([number(count) for count in run]))
    return f"{listed(words, 'or')} players"
