"""A sheet with everything that it inherits: which value holds when, and on whose word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import gcd, prod
from typing import Any, NamedTuple

from handfoot.data import SPEC
from handfoot.errors import BadInput
from handfoot.options import OPTIONS, SPECIAL, VALUED_CARDS, VALUES, Rules, assemble
from handfoot.options.kinds import Members, Points, Seatings, SpecialBook
from handfoot.seating import Seating, parse_seating
from handfoot.sheets.model import ALWAYS, Claim, Occasion, Sheet, Statement, When
from handfoot.sheets.reader import read_sheet
from handfoot.words import listed

# Stating the second sets aside an inherited value for the first.
_CLEARED_BY = {
    "game.rounds": "game.target",
    "game.target": "game.rounds",
    "books.max_wilds": "melds.max_wilds",
}
# Where nothing states the first, its value comes from the others.
_FOLLOWS = {"books.max_wilds": ("melds.max_wilds",), "melds.wild_melds": ("books.wild", "going_out.books")}


class Stated(NamedTuple):
    claim: Claim
    statement: Statement


@dataclass(frozen=True)
class Setting:
    """An option's value, as a sheet would write it, and the statements that give it."""

    value: Any
    statements: tuple[Statement, ...] = ()
    inherited: bool = False

    @property
    def origin(self) -> str:
        """`stated`, `inferred`, `assumed`, `chosen`, or `default` where the sheet is silent."""
        kinds = [statement.kind for statement in self.statements]
        if isinstance(self.value, list):  # a list is only as firm as its least firm member
            return next((kind for kind in kinds if kind != "stated"), "stated" if kinds else "default")
        # A printed value is a ruling too, where the source prints another that was set aside for it.
        kinds = [each.kind for each in self.statements if each.is_ruling and each.overrules] or kinds
        return "stated" if "stated" in kinds else next(iter(kinds), "default")


class RuleSet:
    """Get one from `handfoot.load`."""

    def __init__(self, sheet: Sheet, base: "RuleSet | None" = None, as_printed: bool = False) -> None:
        self.sheet, self.base, self.as_printed = sheet, base, as_printed
        own = [statement for statement in sheet.statements if not (as_printed and statement.is_ruling)]
        overruled = {id for statement in own for id in statement.overrules}
        # The statements in force: this sheet's, then its base's, and so on.
        self.layers: list[tuple[Statement, ...]] = [
            tuple(s for s in layer if s.id not in overruled or s.id in s.overrules)
            for layer in (own, *(base.layers if base else ()))
        ]
        self._stated: list[dict[str, list[Stated]]] = [defaultdict(list) for _ in self.layers]
        for stated, layer in zip(self._stated, self.layers, strict=True):
            for statement in layer:
                for claim in statement.claims:
                    stated[claim.option].append(Stated(claim, statement))
        self._chain: tuple[RuleSet, ...] = (self, *(base._chain if base else ()))
        self._last_rounds: dict[tuple[str, str | None], list[int]] = {}
        self._visible: dict[tuple[str, str | None], list[list[Stated]]] = {}
        self._rules: dict[tuple[int, Seating, int], Rules] = {}

    def __repr__(self) -> str:
        return f"<RuleSet {self.name}>"

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def statements(self) -> tuple[Statement, ...]:
        """This sheet's own statements that are in force."""
        return self.layers[0]

    @cached_property
    def conditions(self) -> tuple[Statement, ...]:
        """The statements with an `every_meld` condition, inherited ones included."""
        return tuple(statement for layer in self.layers for statement in layer if statement.condition)

    @cached_property
    def seatings(self) -> tuple[Seating, ...]:
        return tuple(map(parse_seating, self.setting("setup.seatings").value))

    @cached_property
    def planned_rounds(self) -> int:
        """How many rounds a game has; 0 for a game played to a score."""
        return self.setting("game.rounds").value or 0

    def seating(self, seating: Seating | str | None = None) -> Seating:
        """This seating, if the sheet allows it; by default, its first."""
        if not self.seatings:
            raise BadInput(f"{self.name} allows no seating at all.")
        chosen = parse_seating(seating) if isinstance(seating, str) else seating or self.seatings[0]
        if chosen not in self.seatings:
            raise BadInput(f"{self.name} is played {listed(self.seatings, 'or')}, not {chosen}.")
        return chosen

    def rules(self, round: int = 1, seating: Seating | str | None = None, score: int = 0) -> Rules:
        """The options in force for a side with this running score."""
        if round < 1:
            raise BadInput(f"Rounds count from 1, so there is no round {round}.")
        seats = self.seating(seating)
        occasion = Occasion(round, seats.players, score)
        key = (round, seats, self.setting("opening.minimum", None, occasion).value)
        if key not in self._rules:
            in_play = {option: self._in_play(option, occasion) for option in OPTIONS}
            conditions = tuple(statement.condition for statement in self.conditions)
            self._rules[key] = assemble(in_play, round=round, seating=seats, conditions=conditions)
        return self._rules[key]

    def parts(self, option: str) -> tuple[str | None, ...]:
        """The cards under `values`, the names under `books.special`; for any other, just None."""
        if option == SPECIAL:
            return tuple({claim.part: None for stated in self._stated[::-1] for claim, _ in stated[SPECIAL]})
        return VALUED_CARDS if option == VALUES else (None,)

    def stated(self, option: str, part: str | None = None, occasion: Occasion | None = None) -> list[Stated]:
        """The claims that bear on this occasion: none in a gap, and unequal ones in a conflict."""
        occasion = occasion or Occasion()
        found: list[Stated] = []
        for depth, layer in enumerate(self._layers_for(option, part)):
            if OPTIONS[option].takes_schedule and occasion.round > 1:  # past the planned rounds, the last value repeats
                occasion = occasion._replace(round=min(occasion.round, self._last_round_from(depth, option, part)))
            settled = {claim.part for claim, _ in found}
            found += [s for s in layer if s.claim.when.covers(occasion) and s.claim.part not in settled]
            if any(claim.part == part for claim, _ in found):
                break
        return found

    def setting(self, option: str, part: str | None = None, occasion: Occasion | None = None) -> Setting:
        found = self.stated(option, part, occasion)
        whole = [claim.value for claim, _ in found if claim.part == part]
        if not whole and option == "books.max_wilds":
            return self.setting("melds.max_wilds", None, occasion)
        value = whole[0] if whole else self._default(option, part, occasion)
        if isinstance(kind := OPTIONS[option].kind, Members | Seatings):
            members = dict.fromkeys(value, True) | {claim.part: claim.value for claim, _ in found if claim.part}
            value = kind.tidy([member for member, present in members.items() if present])
        statements = tuple(dict.fromkeys(statement for _, statement in found))
        return Setting(value, statements, bool(found) and not any(s in self._own for s in statements))

    def last_round(self, option: str, part: str | None = None) -> int:
        """The round after which this option no longer changes."""
        return self._last_round_from(0, option, part)

    def occasions(self, option: str, part: str | None = None) -> list[Occasion]:
        """Enough rounds, player counts and scores to meet every value that this option takes."""
        whens = self._whens(option, part)
        occasions = [Occasion(*each) for each in product(*self._axes(option, whens))]
        usual = set() if self is defaults() else defaults()._whens(option, part) - whens - {ALWAYS}
        if usual and not all(self.stated(option, part, occasion) for occasion in occasions):  # a gap takes its schedule
            return [Occasion(*each) for each in product(*self._axes(option, whens | usual))]
        return occasions

    def workload(self, option: str) -> int:
        """Each value stated for it, times the occasions to try it on. Cheap to work out, however large."""
        total = 0
        for part in self.parts(option):
            whens = self._whens(option, part) | defaults()._whens(option, part)
            claims = sum(map(len, self._layers_for(option, part)))
            total += claims * prod(map(len, self._axes(option, whens, step=1)))
        return total

    @cached_property
    def score_step(self) -> int:
        """Every score is a multiple of this."""
        scoring = [key for key, option in OPTIONS.items() if isinstance(option.kind, Points) or key == VALUES]
        points = [
            self.setting(key, part, occasion).value
            for key in (*scoring, SPECIAL)
            if key != "opening.minimum"
            for part in self.parts(key)
            for occasion in self.occasions(key, part)
        ]
        return gcd(*(value["bonus"] if isinstance(value, dict) else value or 0 for value in points)) or 1

    def conflicts(self) -> Iterator[tuple[str, Stated, Stated]]:
        """Options that get two values, each with one pair of claims that cannot both hold."""
        if (rounds := self.stated("game.rounds")) and (target := self.stated("game.target")):
            yield "game.rounds", rounds[0], target[0]
        for option in OPTIONS:
            for part in self.parts(option):
                pairs = (self._clash(option, part, occasion) for occasion in self.occasions(option, part))
                if pair := next(filter(None, pairs), None):
                    yield option, *pair

    @cached_property
    def _own(self) -> frozenset[Statement]:
        return frozenset(self.statements)

    def _last_round_from(self, depth: int, option: str, part: str | None) -> int:
        """For the sheet this far down the chain: an inherited value repeats as it does in its own sheet."""
        if (option, part) not in self._last_rounds:
            layers = self._layers_for(option, part)
            named = [max((claim.when.first_round or 1 for claim, _ in layer), default=1) for layer in layers]
            lasts = [max(self._chain[at].planned_rounds, *named[at:]) for at in range(len(layers))]
            self._last_rounds[option, part] = lasts
        return self._last_rounds[option, part][depth]

    def _whens(self, option: str, part: str | None) -> set[When]:
        whens = {claim.when for layer in self._layers_for(option, part) for claim, _ in layer}
        followed = () if ALWAYS in whens else _FOLLOWS.get(option, ())
        return whens.union(*(self._whens(other, None) for other in followed))

    def _axes(self, option: str, whens: set[When], step: int = 0) -> tuple[Sequence[int], ...]:
        """The rounds, player counts and scores that tell these apart."""
        last = max(self.planned_rounds, *(when.first_round or 1 for when in whens), 1)
        rounds = range(1, last + 1) if any(when.first_round for when in whens) else range(1, 2)
        players = list(dict.fromkeys(seating.players for seating in self.seatings)) or [4]
        if option != "setup.decks" and not any(when.players for when in whens):
            players = players[:1]
        starts = {when.low_score for when in whens if when.low_score is not None}
        starts |= {when.high_score + 1 for when in whens if when.high_score is not None}
        if not starts:
            return rounds, players, [0]
        # The first reachable score of each stretch between two bounds, and one below them all.
        step = step or self.score_step
        scores = sorted({-(-start // step) * step for start in starts})
        return rounds, players, [scores[0] - step, *scores]

    def _clash(self, option: str, part: str | None, occasion: Occasion) -> tuple[Stated, Stated] | None:
        kind = OPTIONS[option].kind
        first: dict[str | None, Stated] = {}
        for this in self.stated(option, part, occasion):
            other = first.setdefault(this.claim.part, this)
            values = [
                kind.in_play(claim.value, occasion.players) if claim.part == part else claim.value
                for claim in (other.claim, this.claim)
            ]
            if values[0] != values[1]:
                return other, this
        whole = first.pop(part, None)
        for member, this in first.items():  # a sheet may change a list that it inherits, but not its own
            own_list = whole and whole.statement.file == this.statement.file
            if whole and own_list and (member in whole.claim.value) != this.claim.value:
                return whole, this
        return None

    def _layers_for(self, option: str, part: str | None) -> list[list[Stated]]:
        """Each sheet's claims on an option, down to the first sheet that replaces it whole."""
        if (option, part) not in self._visible:
            layers = self._visible[option, part] = []
            for stated in self._stated:
                layers.append([s for s in stated.get(option, ()) if part in (None, s.claim.part)])
                replaced = any(claim.part == part and not claim.merges for claim, _ in layers[-1])
                if replaced or stated.get(_CLEARED_BY.get(option, "")):
                    break
        return self._visible[option, part]

    def _default(self, option: str, part: str | None, occasion: Occasion | None) -> Any:
        if self is defaults() or (option == "game.rounds" and self.stated("game.target")):
            return None
        if option == "melds.wild_melds":  # pricing or requiring a wild book implies them
            priced = any(claim.value for claim, _ in self.stated("books.wild", None, occasion))
            return priced or "wild" in self.setting("going_out.books", None, occasion).value
        return defaults().setting(option, part, occasion).value

    def _in_play(self, option: str, occasion: Occasion) -> Any:
        values = {part: self.setting(option, part, occasion).value for part in self.parts(option)}
        if option == SPECIAL:
            return tuple(SpecialBook(str(name), **book) for name, book in values.items() if book)
        if option == VALUES:
            return values
        return None if values[None] is None else OPTIONS[option].kind.in_play(values[None], occasion.players)


@cache
def defaults() -> RuleSet:
    return RuleSet(read_sheet((SPEC / "defaults.toml").read_text(encoding="utf-8"), "defaults.toml"))
