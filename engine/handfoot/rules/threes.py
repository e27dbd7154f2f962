"""Chapter 8: red and black 3s."""

from collections.abc import Mapping
from dataclasses import dataclass

from handfoot.cards import BLACK_THREE, RED_THREE, THREE, THREES, Card, rank_of
from handfoot.kinds import Choice, Flag, Members, Number, Points, Quota
from handfoot.rules import Rules, scores_the_table
from handfoot.rules.declare import Reason, option


def lays_red_threes(rules: Rules) -> bool:
    """R8.1."""
    return rules.red_threes.play not in ("discard", "meld")


def scores_red_threes(rules: Rules) -> bool:
    """R8.3."""
    return lays_red_threes(rules) and scores_the_table(rules)


# fmt: off
@dataclass(frozen=True, slots=True)
class RedThrees:
    play: str = option(
        "R8.1", 8, "Red 3s", "What do you do with a red 3?",
        Choice(at_once="lay it down at once", in_batches="lay them down in batches, after opening",
               discard="discard it, as it is never laid down", by_choice="lay it down when you choose, and replace it",
               meld="meld it with other 3s of either color"),
        default="at_once", later_words=("by_choice", "meld"))
    wait_for_turn: bool = option(
        "R8.1", 0, "A red 3 waits for your turn", "Does a red 3 that comes between turns wait until your turn?",
        Flag(), default=False, only_if=lambda rules: rules.red_threes.play == "at_once", later=True)
    batch: int = option(
        "R8.1", 4, "Red 3s in a batch", "How many red 3s are laid down together?", Number(1, 50, "card"), default=3,
        only_if=lambda rules: rules.red_threes.play == "in_batches", samples=[2, 1, 4])
    replace: frozenset[str] = option(
        "R8.2", 4, "A red 3 is replaced if from", "Which red 3s do you draw a replacement for?",
        Members({"deal": "the deal", "draw": "a draw", "foot": "the foot", "pile": "the pile"}, "never"),
        default=["deal", "draw", "foot", "pile"], only_if=lambda rules: rules.red_threes.play == "at_once",
        samples=[["deal", "draw"], ["draw"], [], ["deal", "foot"]])
    replacements: int = option(
        "R8.2", 0, "Cards for each red 3", "How many cards do you draw in place of a red 3?", Number(1, 3, "card"),
        default=1, later=True,
        only_if=lambda rules: lays_by_choice(rules) or (laid_at_once(rules, RED_THREE) and rules.red_threes.replace))
    laid: int = option(
        "R8.3", 7, "A red 3 on the table", "What does a red 3 on the table score?", Points(signed=True), default=100,
        only_if=scores_red_threes)
    laid_unopened: int = option(
        "R8.3", 2, "The same, if the side never opened",
        "What does a red 3 on the table score for a side that never opened?", Points(signed=True), default=100,
        only_if=lambda rules: rules.red_threes.play in ("at_once", "by_choice") and scores_the_table(rules))
    need_books: Mapping[str, int] = option(
        "R8.3", 0, "Books for red 3s to count", "Without which books do a side's red 3s count against it?", Quota(),
        default={}, samples=[{"clean": 1, "dirty": 1}, {"clean": 1}], only_if=scores_red_threes, later=True)
    need_count: int = option(
        "R8.3", 0, "Red 3s needed to count", "With fewer than how many do a side's red 3s count against it?",
        Number(0, 50, "card", zero="no minimum"), default=0, samples=[4, 3, 7],
        only_if=scores_red_threes, later=True)
    set_size: int = option(
        "R8.4", 1, "A set of red 3s", "How many red 3s make a set with a score of its own?",
        Number(0, 50, "card", zero="no sets"), default=0, only_if=scores_red_threes, samples=[4, 7, 1, 2])
    set_points: int = option(
        "R8.4", 4, "A full set scores", "What does a full set of red 3s score?", Points(signed=True), default=0,
        only_if=lambda rules: scores_red_threes(rules) and rules.red_threes.set_size)
    caught: int = option(
        "R8.5", 7, "Caught with a red 3", "What does a red 3 left in a hand or foot score?", Points(signed=True),
        default=-100)
    caught_unplayed: int = option(
        "R8.5", 0, "A red 3 in an unplayed foot", "What does a red 3 score in a foot that was never picked up?",
        Points(signed=True), follows="red_threes.caught", samples=[-300, -500, 0], later=True)


@dataclass(frozen=True, slots=True)
class BlackThrees:
    meld: str = option(
        "R8.6", 3, "Melding black 3s", "May black 3s be melded?",
        Choice(never="never", going_out="only when going out", any_time="at any time"), default="never",
        only_if=lambda rules: not threes_are_a_rank(rules), loosest="any_time")
    caught: int = option(
        "R8.7", 5, "Caught with a black 3", "What does a black 3 left in a hand or foot score?", Points(signed=True),
        default=-5)
    caught_unplayed: int = option(
        "R8.7", 0, "A black 3 in an unplayed foot", "What does a black 3 score in a foot that was never picked up?",
        Points(signed=True), follows="black_threes.caught", samples=[-100, -300, 0], later=True)


REFUSALS = (
    Reason("red-three-meld", "R8.1", "Red 3s are never part of a meld."),
    Reason("red-three-discard", "R8.1", "A red 3 is laid down at once, and is never discarded."),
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


def waits_for_turn(rules: Rules) -> bool:
    """R8.1: red 3s that come with the deal, or with a packet as a turn ends, are laid as the next turn starts."""
    return rules.red_threes.wait_for_turn and laid_at_once(rules, RED_THREE)


def lays_by_choice(rules: Rules) -> bool:
    """R8.1: one at a time, and each is replaced."""
    return rules.red_threes.play == "by_choice"


def threes_are_a_rank(rules: Rules) -> bool:
    """R8.1."""
    return rules.red_threes.play == "meld"


def meld_rank(rules: Rules, card: Card) -> str:
    """R4.1, R8.1: the rank of the meld that this card would start."""
    return THREE if card in THREES and threes_are_a_rank(rules) else rank_of(card)


def batch_size(rules: Rules) -> int:
    """R8.1: how many red 3s a player lays in one move, drawing none; 0 where there is no such move."""
    return rules.red_threes.batch if rules.red_threes.play == "in_batches" else 0


def replaces_red_three(rules: Rules, came_from: str) -> bool:
    """R8.2."""
    return rules.red_threes.play == "at_once" and came_from in rules.red_threes.replace


def replacements(rules: Rules) -> int:
    """R8.2: for each red 3 that is replaced."""
    return rules.red_threes.replacements


def vanishes(rules: Rules, came_from: str) -> bool:
    """R8.1, R8.2: a red 3 from there leaves the hand, and nothing takes its place."""
    return laid_at_once(rules, RED_THREE) and not replaces_red_three(rules, came_from)


def threes_fault(rules: Rules, held: int, unopened: bool) -> str | None:
    """R8.1: laying one batch of red 3s, or one by choice."""
    if lays_by_choice(rules):
        return "not-held" if held == 0 else None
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
    return rank == BLACK_THREE and rules.black_threes.meld == "going_out" and not threes_are_a_rank(rules)
