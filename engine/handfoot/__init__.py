"""The reference engine for Hand and Foot. The names below are the public API; all else may change."""

from handfoot.bots import NoMove, books_bot, random_bot
from handfoot.cards import Meld
from handfoot.errors import BadInput, BadSheet
from handfoot.game import Game
from handfoot.moves import Move, parse_move
from handfoot.position import Position
from handfoot.refusals import Refused
from handfoot.scores import Score, score
from handfoot.sheets.loader import load, loads
from handfoot.sheets.ruleset import RuleSet
from handfoot.verdicts import judge_meld, judge_moves

__all__ = [
    "BadInput",
    "BadSheet",
    "Game",
    "Meld",
    "Move",
    "NoMove",
    "Position",
    "Refused",
    "RuleSet",
    "Score",
    "books_bot",
    "judge_meld",
    "judge_moves",
    "load",
    "loads",
    "parse_move",
    "random_bot",
    "score",
]
