"""Reads exported Gherkin back, as an app author's step definitions would."""

from dataclasses import dataclass, field

from handfoot.moves import parse_move
from handfoot.seating import parse_seating
from handfoot.sheets.ruleset import RuleSet
from handfoot_conform.export.gherkin_cases import COUNTS, FLAGS, STEPS
from handfoot_conform.protocol import Json
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.reference.compare import LATE, differences
from handfoot_conform.reference.wire import lay_json
from handfoot_conform.scenarios import Scenario
from handfoot_conform.steps import Form, StepFailed


@dataclass
class Reading:
    """A scenario's steps, gathered into a request and what is expected of its answer."""

    request: Json = field(default_factory=dict)
    expected: Json = field(default_factory=dict)
    players: list[Json] = field(default_factory=list)
    sides: list[Json] = field(default_factory=list)
    table: Json = field(default_factory=lambda: {"frozen": False})

    def begin(self, level: str, round: int, seating: str, total: int) -> None:
        seats = parse_seating(seating)
        self.request = {"type": level, "id": "", "seating": seating, "round": round, "totals": [total] * seats.sides}
        self.request |= {"moves": [], "scores": [], "went_out": None}
        flags = dict.fromkeys(FLAGS.values(), False)
        self.players = [{"hand": [], "packets": [], **flags} for _ in range(seats.players)]
        self.sides = [{"melds": [], "red_threes": [], "exact_cuts": 0, "short_openings": 0} for _ in range(seats.sides)]
        self.expected = {"results": []} if level in ("turn", "round") else {}

    def move(self, seat: int, text: str) -> None:
        move = parse_move(text)
        sent = {"seat": seat, "action": move.action, "top": move.top, "yes": move.yes, "card": move.card}
        lays = [lay_json(lay, list(lay.cards)) for lay in move.lays]
        self.request["moves"].append(sent | {"melds": lays, "depth": move.depth})

    def verdict(self, word: str, **leeway: bool) -> None:
        verdict = {"accepted": word == "accepted", **leeway}
        if "results" in self.expected:
            self.expected["results"].append(verdict)
        else:
            self.expected |= verdict

    def next_of(self, key: str, value: object) -> None:
        self.expected.setdefault(key, []).append(value)

    def whole_request(self) -> Json:
        count = len(self.sides)
        held = [[player["hand"] for player in self.players[side::count]] for side in range(count)]
        sides = [side | {"held": cards} for side, cards in zip(self.sides, held, strict=True)]
        lays = [lay for move in self.request["moves"] for lay in move["melds"]]
        position = self.table | {"players": self.players, "sides": sides}
        return self.request | {
            **({"position": position} if self.request["type"] == "turn" else {}),
            "sides": sides,
            "table": sides[0]["melds"],
            "meld": next(iter(lays), None),
        }


ACTIONS = {
    "begin": Reading.begin,
    "hand": lambda r, seat, cards: r.players[seat].update(hand=cards.split()),
    "packet": lambda r, seat, cards: r.players[seat]["packets"].append(cards.split()),
    "flag": lambda r, seat, flag: r.players[seat].update({FLAGS[flag]: True}),
    "meld": lambda r, side, cards: r.sides[side]["melds"].append(cards.split()),
    "threes": lambda r, side, cards: r.sides[side].update(red_threes=cards.split()),
    "heap": lambda r, heap, cards: r.table.update({heap: cards.split()}),
    "frozen": lambda r: r.table.update(frozen=True),
    "seat": lambda r, seat: r.table.update(seat=seat),
    "shoe": lambda r, cards: r.request.update(shoe=cards.split()),
    "count": lambda r, side, count, what: r.sides[side].update({COUNTS[what]: count}),
    "out": lambda r, side: r.request.update(went_out=side),
    "round": lambda r, scores: r.request["scores"].append(list(map(int, scores.split()))),
    "unplayed": lambda r, side, cards: r.sides[side].update(unplayed=cards.split()),
    "aside": lambda r, cards: r.table.update(aside=cards.split()),
    "refills": lambda r, count: r.table.update(refills=count),
    "last_reshuffle": lambda r, counts: r.table.update(last_reshuffle=list(map(int, counts.split()))),
    "last_turns": lambda r, seat: r.table.update(went_out=seat),
    "last_out": lambda r, seat: r.request.update(last_out=seat),
    "move": Reading.move,
    "verdict": Reading.verdict,
    "late": lambda r: r.verdict("refused", **{LATE: True}),
    "hands": lambda r, _, cards: r.next_of("hands", cards.split()),
    "size": lambda r, _, count: r.next_of("hands", count),
    "packets": lambda r, _, count: r.next_of("packets", count),
    "melds": lambda r, _, melds: r.next_of("melds", [meld.split() for meld in melds.split("/") if meld]),
    "red_threes": lambda r, _, count: r.next_of("red_threes", count),
    "pile": lambda r, cards: r.expected.update(pile=cards.split()),
    "stock": lambda r, count: r.expected.update(stock=count),
    "goes on": lambda r, seat: r.expected.update(over=False, went_out=None, seat=seat),
    "out already": lambda r, seat: r.expected.update(went_out=seat),
    "over": lambda r: r.expected.update(over=True, went_out=None),
    "went_out": lambda r, seat: r.expected.update(over=True, went_out=seat),
    "scores": lambda r, _, points: r.next_of("scores", points),
    "cards": lambda r, cards, jokers: r.expected.update(cards=cards, jokers=jokers),
    "winners": lambda r, sides: r.expected.update(winners=list(map(int, sides.split()))),
}
FORMS = {name: Form(keyword, sentence, ACTIONS[name]) for name, (keyword, sentence, _) in STEPS.items()}


def read_back(scenario: Scenario) -> Reading:
    reading = Reading()
    for keyword, text in scenario.steps:
        for form in FORMS.values():
            if form.keyword == keyword and (values := form.read(text)) is not None:
                form.action(reading, *values)
                break
        else:
            raise LookupError(f"Exported cases have no step like: {keyword} {text}")
    return reading


def run(scenario: Scenario, ruleset: RuleSet) -> None:
    """An exported scenario, against the reference engine playing this sheet."""
    reading = read_back(scenario)
    if found := differences(reading.expected, ReferenceAdapter(ruleset).ask(reading.whole_request())):
        raise StepFailed(f"{scenario.name}: {found[0]}")
