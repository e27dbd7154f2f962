"""A sheet with everything that it inherits: which value holds when, and on whose word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice, product
from math import gcd, prod
from typing import Any

from handfoot.cards import VALUED_CARDS
from handfoot.conditions import LONG_GAME
from handfoot.errors import BadInput
from handfoot.kinds import Members, Points, Seatings, Special, in_rank_order
from handfoot.occasions import ALWAYS, Occasion, When, Wording
from handfoot.options import BY_SCORE, FOLLOWERS, OPTIONS, SEATINGS, SPECIAL, VALUES, Rules, Slot, assemble
from handfoot.seating import Seating, parse_seating
from handfoot.sheets.claims import claims_of
from handfoot.sheets.conflicts import disagreements
from handfoot.sheets.model import Sheet, Stated, Statement
from handfoot.sheets.origins import authority, list_authority, member_authority, origin_of
from handfoot.words import listed


@dataclass(frozen=True)
class Setting:
    """An option's value, as a sheet would write it, and the statements that give it."""

    value: Any
    statements: tuple[Statement, ...] = ()
    inherited: bool = False
    stated: Sequence[Stated] = field(default=(), compare=False, repr=False)

    @property
    def origin(self) -> str:
        """`stated`, `inferred`, `assumed`, `chosen`, or `default` where the sheet is silent."""
        return origin_of(list_authority(self.stated, self.value) if self.is_list else authority(self.statements))

    def member_origin(self, member: str) -> str:
        """Of its being in a list, or left out of it."""
        return origin_of(member_authority(self.stated, member))

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list) and all(isinstance(member, str) for member in self.value)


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
        self._rules: dict[tuple[object, ...], Rules] = {}
        self._scheduled: dict[str, bool] = {}
        self._fixed: dict[tuple[str, str | None], Setting] = {}
        self._unchanging: dict[str, Any] = {}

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
    def words(self) -> dict[str, str]:
        """The sheet's own name for each term that has one, inherited ones included: `{"clean book": "red book"}`."""
        own = self.sheet.words.model_dump(exclude_none=True) if self.sheet.words else {}
        return (self.base.words if self.base else {}) | {term.replace("_", " "): name for term, name in own.items()}

    @cached_property
    def conditions(self) -> tuple[Statement, ...]:
        """The statements with a condition, inherited ones included."""
        return tuple(statement for layer in self.layers for statement in layer if statement.condition)

    @cached_property
    def seatings(self) -> tuple[Seating, ...]:
        return tuple(map(parse_seating, self.setting(SEATINGS).value))

    @cached_property
    def planned_rounds(self) -> int:
        """How many rounds a game has; 0 for a game played to a score."""
        return self.setting("game.rounds").value or 0

    @cached_property
    def target(self) -> int:
        """The score that ends a game; 0 for a game of so many rounds."""
        return self.setting("game.target").value or 0

    @cached_property
    def breaks_ties(self) -> bool:
        """With another round, so that a game can always go on."""
        return bool(self.setting("game.tie").value == "extra_round")

    @property
    def can_go_on(self) -> bool:
        """For any number of rounds."""
        return self.breaks_ties or not self.planned_rounds

    @cached_property
    def rounds(self) -> range:
        """As far as the last that can be played and can differ from the one before."""
        last = self.planned_rounds
        if self.can_go_on:
            last = max(last, *(at.round for slot in self.slots() for at in self.occasions(*slot)))
            unsettled = self.planned_rounds + 1 if self.planned_rounds else LONG_GAME  # as for a rising value
            last = max([last, *(each.condition.settles_in or unsettled for each in self.conditions if each.condition)])
        return range(1, last + 1)

    @property
    def unsettled_conditions(self) -> list[Statement]:
        """Those that go on changing from round to round."""
        return [each for each in self.conditions if each.condition and not each.condition.settles_in]

    @cached_property
    def scores(self) -> list[int]:
        """The start of each band that the rules go by, after one score below them all."""
        return sorted({at.score for key in BY_SCORE for at in self.occasions(key)})

    @cached_property
    def game_occasions(self) -> list[Occasion]:
        """Every round, seating and band of scores of a game, the usual ones first."""
        reached = [score for score in self.scores if self.breaks_ties or not 0 < self.target <= score]
        scores = sorted(reached or self.scores[:1], key=lambda score: score < 0)
        every = product(self.seatings, self.rounds, scores)
        return [Occasion(round, seating, score) for seating, round, score in every]

    def wording(self, among: Iterable[Occasion] = ()) -> Wording:
        return Wording(among or self.game_occasions, self.score_step)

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
        return self.rules_at(Occasion(round, self.seating(seating), score))

    def rules_at(self, occasion: Occasion) -> Rules:
        """The same, at any seating at all."""
        round, seats, _ = occasion
        key = (round, seats, *(self.setting(option, None, occasion).value for option in BY_SCORE))
        if key not in self._rules:
            in_play = {option: self._in_play(option, occasion) for option in OPTIONS}
            conditions = tuple(statement.condition for statement in self.conditions)
            following = frozenset(key for key in FOLLOWERS if not self.stated(key, None, occasion))
            self._rules[key] = assemble(in_play, round=round, seating=seats, conditions=conditions, following=following)
        return self._rules[key]

    def parts(self, option: str) -> tuple[str | None, ...]:
        """The cards under `values`, the names under `books.special`; for any other, just None."""
        if option == SPECIAL:
            return tuple({claim.part: None for stated in self._stated[::-1] for claim, _ in stated[SPECIAL]})
        return VALUED_CARDS if option == VALUES else (None,)

    def slots(self, options: Iterable[str] = OPTIONS) -> list[Slot]:
        return [Slot(option, part) for option in options for part in self.parts(option)]

    def stated(self, option: str, part: str | None = None, occasion: Occasion | None = None) -> list[Stated]:
        """The claims that bear on this occasion: none in a gap, and unequal ones in a conflict."""
        occasion = occasion or Occasion()
        found: list[Stated] = []
        round = occasion.round
        for depth, layer in enumerate(self._layers_for(option, part)):
            if OPTIONS[option].takes_schedule and occasion.round > 1:  # past the planned rounds, the last value repeats
                occasion = occasion._replace(round=min(occasion.round, self._last_round_from(depth, option, part)))
            settled = {claim.part for claim, _ in found}
            found += [s for s in layer if s.claim.when.covers(occasion) and s.claim.part not in settled]
            if any(claim.part == part for claim, _ in found):
                break
        return [Stated(each.claim.in_round(round), each.statement) if each.claim.when.step else each for each in found]

    def setting(self, option: str, part: str | None = None, occasion: Occasion | None = None) -> Setting:
        if self.is_scheduled(option):
            return self._setting(option, part, occasion)
        if (option, part) not in self._fixed:
            self._fixed[option, part] = self._setting(option, part, None)
        return self._fixed[option, part]

    def implies(self, option: str, occasion: Occasion | None = None) -> bool:
        """Whether what the sheet says of other options switches this one on."""
        hints = OPTIONS[option].implied_by.items()
        return any(says_so(claim.value) for key, says_so in hints for claim, _ in self.stated(key, None, occasion))

    def is_scheduled(self, option: str) -> bool:
        """Whether it can change during a game, or with the seating."""
        if option not in self._scheduled:
            whens = self._whens(option, None) | defaults()._whens(option, None)
            self._scheduled[option] = OPTIONS[option].kind.goes_by_players or bool(whens - {ALWAYS})
        return self._scheduled[option]

    def step(self, option: str, part: str | None = None) -> int:
        """What is added to it in each round, once its schedule has run out."""
        late = Occasion(self.last_round(option, part), next(iter(self.seatings), Occasion().seating))
        return next((claim.when.step for claim, _ in self.stated(option, part, late)), 0)

    def last_round(self, option: str, part: str | None = None) -> int:
        """The round after which this option no longer changes, but by its `step`."""
        return self._last_round_from(0, option, part)

    def occasions(self, option: str, part: str | None = None) -> list[Occasion]:
        """Enough rounds, player counts and scores to meet every value that this option takes."""
        whens = self._whens(option, part)
        occasions = [Occasion(*each) for each in product(*self._axes(option, whens))]
        usual = set() if self is defaults() else defaults()._whens(option, part) - whens - {ALWAYS}
        if (
            usual
            and not any(when.is_band for when in whens)
            and not all(self.stated(option, part, occasion) for occasion in occasions)
        ):  # a gap takes its schedule
            return [Occasion(*each) for each in product(*self._axes(option, whens | usual))]
        return occasions

    def workload(self, option: str) -> int:
        """Each value stated for it, times the occasions to try it on. Cheap to work out, however large."""
        total = 0
        for part in self.parts(option):
            if claims := sum(map(len, self._layers_for(option, part))):
                whens = self._whens(option, part) | defaults()._whens(option, part)
                total += claims * prod(map(len, self._axes(option, whens, step=1)))
        return total

    @cached_property
    def score_step(self) -> int:
        """Every score is a multiple of this."""
        slots = self.slots(key for key, option in OPTIONS.items() if isinstance(option.kind, Points | Special))
        points = [self.setting(*slot, occasion).value for slot in slots for occasion in self.occasions(*slot)]
        return gcd(*(value["bonus"] if isinstance(value, dict) else value or 0 for value in points)) or 1

    def conflicts(self) -> Iterator[tuple[str, Stated, Stated]]:
        """Options that get two values, each with one pair of claims that cannot both hold."""
        for slot in (slot for slot in self.slots() if any(self._layers_for(*slot))):
            pairs = (pair for at in self.occasions(*slot) for pair in disagreements(self, slot, at))
            yield from ((slot.option, *pair) for pair in islice(pairs, 1))

    @cached_property
    def _own(self) -> frozenset[Statement]:
        return frozenset(self.statements)

    def _setting(self, option: str, part: str | None, occasion: Occasion | None) -> Setting:
        found = self.stated(option, part, occasion)
        whole = [claim.value for claim, _ in found if claim.part == part]
        if not whole and OPTIONS[option].follows:
            return self.setting(OPTIONS[option].follows, None, occasion)
        value = whole[0] if whole else self._default(option, part, occasion)
        if isinstance(kind := OPTIONS[option].kind, Members | Seatings):
            members = dict.fromkeys(value, True) | {claim.part: claim.value for claim, _ in found if claim.part}
            value = kind.tidy([member for member, present in members.items() if present])
        statements = tuple(dict.fromkeys(statement for _, statement in found))
        return Setting(value, statements, bool(found) and not any(s in self._own for s in statements), found)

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
        followed = () if ALWAYS in whens else filter(None, (OPTIONS[option].follows, *OPTIONS[option].implied_by))
        return whens.union(*(self._whens(other, None) for other in followed))

    def _axes(self, option: str, whens: set[When], step: int = 0) -> tuple[Sequence[Any], ...]:
        """The rounds, seatings and scores that tell these apart."""
        last = max(self.planned_rounds, *(when.first_round or 1 for when in whens), 1)
        if self.can_go_on and any(when.step for when in whens):  # a tie brings one more; a target may bring many
            last = last + 1 if self.planned_rounds else max(last + 1, LONG_GAME)
        rounds = range(1, last + 1) if any(when.first_round for when in whens) else range(1, 2)
        by_players: dict[int, Seating] = {}
        for seating in self.seatings or [Occasion().seating]:
            by_players.setdefault(seating.players, seating)
        seatings = list(by_players.values())
        if not (OPTIONS[option].kind.goes_by_players or any(when.players for when in whens)):
            seatings = seatings[:1]
        starts = {when.low_score for when in whens if when.low_score is not None}
        starts |= {when.high_score + 1 for when in whens if when.high_score is not None}
        if not starts:
            return rounds, seatings, [0]
        # The first reachable score of each stretch between two bounds, and one below them all.
        step = step or self.score_step
        scores = sorted({-(-start // step) * step for start in starts})
        return rounds, seatings, [scores[0] - step, *scores]

    def _layers_for(self, option: str, part: str | None) -> list[list[Stated]]:
        """Each sheet's claims on an option, down to the first sheet that replaces it whole."""
        if (option, part) not in self._visible:
            layers = self._visible[option, part] = []
            for stated in self._stated:
                layers.append([s for s in stated.get(option, ()) if part in (None, s.claim.part)])
                replaced = any(claim.part == part and not claim.merges for claim, _ in layers[-1])
                if replaced or stated.get(OPTIONS[option].follows or OPTIONS[option].instead_of):
                    break
        return self._visible[option, part]

    def _default(self, option: str, part: str | None, occasion: Occasion | None) -> Any:
        if self is defaults() or (OPTIONS[option].instead_of and self.stated(OPTIONS[option].instead_of)):
            return None
        at = occasion or Occasion()
        bands = [claim for layer in self._layers_for(option, part) for claim, _ in layer if claim.when.is_band]
        if bands:
            return min(bands, key=lambda claim: (claim.when.distance(at.score), claim.value)).value
        return self.implies(option, occasion) or defaults().setting(option, part, occasion).value

    def _in_play(self, option: str, occasion: Occasion) -> Any:
        if option in self._unchanging:
            return self._unchanging[option]
        slots = self.slots([option])
        values = {slot.part: slot.in_play(self.setting(*slot, occasion).value, occasion.players) for slot in slots}
        whole = in_rank_order(filter(None, values.values())) if option == SPECIAL else values.get(None, values)
        if not self.is_scheduled(option):
            self._unchanging[option] = whole
        return whole


@cache
def defaults() -> RuleSet:
    """What is played where a sheet is silent."""
    given = {key: option.default for key, option in OPTIONS.items() if option.default is not None}
    statements = (Statement(key, "", "defaults", 0, claims=claims_of(key, value)) for key, value in given.items())
    return RuleSet(Sheet("Defaults", "defaults", tuple(statements)))


def is_in_use(key: str, rules: Rules) -> bool:
    """An option's default plays as the game did without it."""
    option = OPTIONS[key]
    usual = (
        OPTIONS[option.follows].value_in(rules) if option.follows else option.value_in(defaults().rules(rules.round))
    )
    return bool(option.value_in(rules) != usual)
