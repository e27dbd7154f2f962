"""What a scenario has said and done so far."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat
from typing import Any

from handfoot import BadInput, Game, Position, Refused, RuleSet, load, loads
from handfoot.cards import NATURALS, Cards, parse_cards
from handfoot.moves import DRAW, PASS, Move
from handfoot.options import Rules
from handfoot.play.deal import stacked_shoe
from handfoot.play.referee import is_legal
from handfoot.play.state import State

ME = 0  # the seat of the "I" in a scenario


@lru_cache(maxsize=512)
def sheet_with(base: str, house_rules: tuple[str, ...]) -> RuleSet:
    lines = sorted(house_rules, key=lambda entry: entry.startswith("["))  # bare keys go above any heading
    return loads("\n".join((f'extends = "{base}"', *lines))) if house_rules else load(base)


def plain_move(state: State, wanted: str = "") -> Move:
    """A draw, or a pass at a short stock; then a natural that may be discarded, this one if it can be."""
    cards = [card for card in (wanted, *reversed(state.hand)) if card in NATURALS]
    for move in (DRAW, PASS, *(Move("discard", card=card) for card in cards)):
        if is_legal(state, move):
            return move
    raise BadInput("Another player has no plain move.")


@dataclass
class Story:
    base: str = ""
    house_rules: list[str] = field(default_factory=list)
    instead: RuleSet | None = None  # played in place of the sheet that the scenario names
    round: int = 1
    seating: str | None = None
    score: int = 0
    scene: dict[str, Any] = field(default_factory=dict)  # keys of `Position.arrange`
    tally: dict[str, Any] = field(default_factory=dict)  # keys of `handfoot.score`
    counted: dict[str, Any] = field(default_factory=dict)  # and those that stand for a table of unnamed cards
    dealt_to_me: str = ""
    turned_up: str = ""
    round_scores: list[list[int]] = field(default_factory=list)

    game: Game | None = None  # once one has begun, every move goes through it
    start: Position | None = None
    moves: list[tuple[Move, Refused | None]] = field(default_factory=list)  # everyone's, with any refusal
    _now: Position | None = None

    @property
    def ruleset(self) -> RuleSet:
        return self.instead or sheet_with(self.base, tuple(self.house_rules))

    @property
    def rules(self) -> Rules:
        return self.ruleset.rules(self.round, self.seating, self.score)

    @property
    def position(self) -> Position:
        """Set up from the Givens when it is first needed. An impossible one raises `BadInput`."""
        if self._now is None:
            self.start = self._now = Position.arrange(
                self.ruleset, round=self.round, seating=self.seating, score=self.score, **self.scene
            )
        return self._now

    @property
    def mine(self) -> Position:
        return self.position.seen_from(ME)

    @property
    def refusal(self) -> Refused | None:
        """Of the last move."""
        return self.moves[-1][1]

    @property
    def score_keys(self) -> dict[str, Any]:
        return {key: self.scene[key] for key in ("table", "red_threes") if key in self.scene} | self.tally

    def attempt(self, move: Move) -> None:
        try:
            self._now = self._played_in(self.game, move) if self.game else self.position.play(move)
        except Refused as refusal:
            self.moves.append((move, refusal))
        else:
            self.moves.append((move, None))

    def _played_in(self, game: Game, move: Move) -> Position:
        game.play(move)
        self.round_scores = [[score.total for score in scores] for scores in game.scores]
        return game.position

    def begin_game(self) -> None:
        """Every round is dealt from the same stacked shoe."""
        self.game = Game(self.ruleset, seating=self.seating, seed=0, shoes=repeat(self.stacked_shoe()))
        self.start = self._now = self.game.position

    @property
    def game_begun(self) -> Game:
        if self.game is None:
            raise BadInput("No game has begun.")
        return self.game

    def play_out_the_round(self) -> None:
        """Nobody melds or picks up, unless there is no other move."""
        game = self.game_begun
        finished = len(game.scores)
        while len(game.scores) == finished:
            plain = (DRAW, PASS, *(Move("discard", card=card) for card in reversed(game.position.hand)))
            if not (move := next(filter(game.position.is_legal, plain), None)):
                if not (moves := game.position.legal_moves):
                    raise BadInput("The round cannot be played out.")
                move = moves[0]
            self.attempt(move)

    def let_the_others_play(self) -> None:
        while self.position.seat != ME and not self.position.round_over:
            self.attempt(plain_move(self.position.state))

    def stacked_shoe(self) -> Cards:
        hand, turned, stock = map(parse_cards, (self.dealt_to_me, self.turned_up, self.scene.get("stock", "")))
        return stacked_shoe(self.rules, hand, turned, stock)

    def deal(self) -> None:
        self.start = self._now = Position.deal(
            self.ruleset, round=self.round, seating=self.seating, shoe=self.stacked_shoe(), seed=0
        )
