"""Each kind of question: as a player puts it to the page, and as `handfoot judge` would be given it."""

from shlex import split
from typing import NamedTuple

BOOKS = "Qx7 / Jx7 / 10x6 2 / 9x6 2"


class Dispute(NamedTuple):
    question: str
    cards: dict[str, str]  # by the key of their field
    facts: dict[str, object]
    judged_as: str
    allowed: bool

    def judged(self, handfoot, rules="biegames"):
        return handfoot("judge", "--rules", rules, "--json", *split(self.judged_as)).data


# fmt: off
DISPUTES = [
    Dispute("meld", {"cards": "4 4 4"}, {}, "'meld 4 4 4' --drawn --hand '4 4 4 8 9' --table 'A A A'", True),
    Dispute("meld", {"cards": "4 4 4"}, {"opened": False}, "'meld 4 4 4' --drawn --hand '4 4 4 8 9'", False),
    Dispute("add", {"onto": "K K K", "cards": "2"}, {}, "'meld 2 on K' --drawn --hand '2 8 9' --table 'K K K'", True),
    Dispute("add", {"onto": "K K 2", "cards": "2"}, {}, "'meld 2 on K' --drawn --hand '2 8 9' --table 'K K 2'", False),
    Dispute("open", {"cards": "K Q K 2 Q K"}, {}, "'meld K K K / Q Q 2' --drawn --hand 'Kx3 Q Q 2 8 9'", True),
    Dispute("open", {"cards": "K Q K 2 Q K"}, {"round": 2},
            "'meld K K K / Q Q 2' --drawn --hand 'Kx3 Q Q 2 8 9' --round 2", False),
    Dispute("pick_up", {"top": "9", "cards": "9 9"}, {},
            "'pickup 9 9 9' --hand '9 9 5 6' --pile '8x6 9' --table 'A A A'", True),
    Dispute("pick_up", {"top": "9", "cards": "9 2"}, {},
            "'pickup 9 9 2' --hand '9 2 5 6' --pile '8x6 9' --table 'A A A'", False),
    Dispute("discard", {"cards": "JK"}, {}, "'discard JK' --drawn --hand 'JK 5 6' --table 'A A A'", True),
    Dispute("discard", {"cards": "5"}, {"in_foot": True, "left": 0},
            "'discard 5' --drawn --hand 5 --in-foot --table 'A A A'", False),
    Dispute("go_out", {"cards": "K K K 4"}, {"books.clean": 2, "books.dirty": 2},
            f"'meld K K K' 'discard 4' --drawn --hand 'K K K 4' --in-foot --table '{BOOKS}'", True),
    Dispute("go_out", {"cards": "4"}, {"books.clean": 2, "books.dirty": 2, "partner": "in_hand"},
            f"'discard 4' --drawn --hand 4 --in-foot --partner in_hand --table '{BOOKS}'", False),
]
# fmt: on
