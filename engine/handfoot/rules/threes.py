"""Chapter 8: red and black 3s."""

from dataclasses import dataclass

from handfoot.cards import BLACK_THREE, RED_THREE, Card
from handfoot.kinds import Choice, Members, Number, Points
from handfoot.rules import Rules
from handfoot.rules.declare import Reason, option


def lays_red_threes(rules: Rules) -> bool:
    """R8.1."""
    return rules.red_threes.play != "discard"


# fmt: off
@dataclass(frozen=True, slots=True)
class RedThrees:
    play: str = option(
        "R8.1", 8, "Red 3s", "What do you do with a red 3?",
        Choice(at_once="lay it down at once", in_batches="lay them down in batches, after opening",
               discard="discard it, as it is never laid down"),
        default="at_once")
    batch: int = option(
        "R8.1", 4, "Red 3s in a batch", "How many red 3s are laid down together?", Number(1, 50, "card"), default=3,
        only_if=lambda rules: rules.red_threes.play == "in_batches", samples=[2, 1, 4])
    replace: frozenset[str] = option(
        "R8.2", 4, "A red 3 is replaced if from", "Which red 3s do you draw a replacement for?",
        Members({"deal": "the deal", "draw": "a draw", "foot": "the foot", "pile": "the pile"}, "never"),
        default=["deal", "draw", "foot", "pile"], only_if=lambda rules: rules.red_threes.play == "at_once",
        samples=[["deal", "draw"], ["draw"], [], ["deal", "foot"]])
    laid: int = option(
        "R8.3", 7, "A red 3 on the table", "What does a red 3 on the table score?", Points(signed=True), default=100,
        only_if=lays_red_threes)
    laid_unopened: int = option(
        "R8.3", 2, "The same, if the side never opened",
        "What does a red 3 on the table score for a side that never opened?", Points(signed=True), default=100,
        only_if=lambda rules: rules.red_threes.play == "at_once")
    set_size: int = option(
        "R8.4", 1, "A set of red 3s", "How many red 3s make a set with a score of its own?",
        Number(0, 50, "card", zero="no sets"), default=0, only_if=lays_red_threes, samples=[4, 7, 1, 2])
    set_points: int = option(
        "R8.4", 4, "A full set scores", "What does a full set of red 3s score?", Points(signed=True), default=0,
        only_if=lambda rules: lays_red_threes(rules) and rules.red_threes.set_size)
    caught: int = option(
        "R8.5", 7, "Caught with a red 3", "What does a red 3 left in a hand or foot score?", Points(signed=True),
        default=-100)


@dataclass(frozen=True, slots=True)
class BlackThrees:
    meld: str = option(
        "R8.6", 3, "Melding black 3s", "May black 3s be melded?",
        Choice(never="never", going_out="only when going out", any_time="at any time"), default="never",
        loosest="any_time")
    caught: int = option(
        "R8.7", 5, "Caught with a black 3", "What does a black 3 left in a hand or foot score?", Points(signed=True),
        default=-5)


REFUSALS = (
    Reason("red-three-meld", "R8.1", "Red 3s are never part of a meld."),
    Reason("no-batches", "R8.1", "Red 3s are not laid in batches under these rules."),
    Reason("threes-before-opening", "R8.1", "Red 3s cannot be laid down until you have opened."),
    Reason("short-batch", "R8.1", "Red 3s are laid in batches of {red_threes.batch}, and you hold too few."),
    Reason("black-three-meld", "R8.6", "Black 3s cannot be melded."),
    Reason("black-threes-not-going-out", "R8.6", "Black 3s may be melded only in the turn that you go out."),
    Reason("black-threes-with-wilds", "R8.6", "A meld of black 3s cannot hold wild cards."),
)
# fmt: on


def laid_at_once(rules: Rules, card: Card) -> bool:
    """R8.1: so that nobody ever holds it in a turn."""
    return card == RED_THREE and rules.red_threes.play == "at_once"


def batch_size(rules: Rules) -> int:
    """R8.1: how many red 3s a player lays in one move; none where there is no such move."""
    return rules.red_threes.batch if rules.red_threes.play == "in_batches" else 0


def replaces_red_three(rules: Rules, came_from: str) -> bool:
    """R8.2."""
    return rules.red_threes.play == "at_once" and came_from in rules.red_threes.replace


def vanishes(rules: Rules, came_from: str) -> bool:
    """R8.1, R8.2: a red 3 from there leaves the hand, and nothing takes its place."""
    return laid_at_once(rules, RED_THREE) and not replaces_red_three(rules, came_from)


def threes_fault(rules: Rules, held: int, unopened: bool) -> str | None:
    """R8.1: laying one batch of red 3s."""
    if rules.red_threes.play != "in_batches":
        return "no-batches"
    if unopened:
        return "threes-before-opening"
    return "short-batch" if held < rules.red_threes.batch else None


def make_a_set(rules: Rules, laid: int) -> bool:
    """R8.4."""
    return 0 < rules.red_threes.set_size <= laid


def red_three_points(rules: Rules, laid: int, opened: bool) -> int:
    """R8.3, R8.4."""
    each = rules.red_threes.laid if opened else rules.red_threes.laid_unopened
    if rules.red_threes.set_size == 0:
        return laid * each
    set_points = rules.red_threes.set_points
    if not opened:
        set_points = abs(set_points) if each > 0 else -abs(set_points) if each < 0 else 0
    return laid // rules.red_threes.set_size * set_points + laid % rules.red_threes.set_size * each


def melds_freely(rules: Rules, rank: str) -> bool:
    """R8.6: whether this rank can be melded in a turn that does not go out."""
    return rank != BLACK_THREE or rules.black_threes.meld == "any_time"


def only_to_go_out(rules: Rules, rank: str) -> bool:
    """R8.6: whoever melds this rank must go out in the same turn."""
    return rank == BLACK_THREE and rules.black_threes.meld == "going_out"
