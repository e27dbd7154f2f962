"""Chapters 1 and 2: the shoe and the deal."""

from functools import partial

from handfoot.cards import CARDS
from handfoot.play.arrange import left_in_shoe, plain_first
from handfoot_conform.cases import Question, round_question
from handfoot_conform.limits.bench import Bench, family


@family("setup.", every="round seating")
def shoe(bench: Bench) -> None:
    bench.add("R1.2", "the size of the shoe", partial(Question, "shoe", {}))
    bench.add("R2.1", "a plain deal", partial(_deal, bench, (), ()))


@family("setup.upcards", "setup.bad_upcards", "setup.on_bad_upcard", "red_threes.play", "red_threes.replace")
def deal(bench: Bench) -> None:
    bench.add("R8.2", "a red 3 in the hand", partial(_deal, bench, ("3R",), ()))
    for card in CARDS if bench.rules.setup.upcards else ():
        bench.add("R2.2", f"{card} turned up", partial(_deal, bench, (), (card,)))


def _deal(bench: Bench, held: tuple[str, ...], top: tuple[str, ...]) -> Question:
    rules = bench.rules
    rest = held + plain_first(left_in_shoe(rules, held + top))
    under = rules.seating.players * sum(rules.setup.packets) + rules.setup.upcards - 1
    return round_question(bench.sitting.side_rules, rest[:under] + top + rest[under:])
