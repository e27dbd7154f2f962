"""Chapter 11, and every number that goes into a score."""

from functools import partial

from handfoot.cards import CARDS, NATURALS
from handfoot.scores import book_rule
from handfoot_conform.cases.case import game_question
from handfoot_conform.cases.limits.bench import Bench, cards, family


@family("values", "red_threes.caught", "black_threes.")
def values(bench: Bench) -> None:
    for card in CARDS:
        bench.score({"3R": "R8.5", "3B": "R8.7"}.get(card, "R11.2"), f"caught with {card}", held=card)
    for rank in (*NATURALS, "3B"):
        bench.score("R1.4", f"a meld of {rank}", bench.few(rank))
    for wild in ("2", "JK"):
        if mixed := bench.mixed(bench.ranks[0], wild):
            bench.score("R1.4", f"a meld with {wild}", mixed)


@family("books.")
def books(bench: Bench) -> None:
    size = bench.rules.books.size
    for kind in bench.book_kinds:
        bench.score(book_rule(kind), f"a book that is {kind}", bench.book(kind, bench.ranks[0]))
    for rank in (*NATURALS, "3B"):
        bench.score("R5.2", f"a book of {rank}", cards(rank, size))
        bench.score("R5.2", f"a book of {rank} with a 2", f"{cards(rank, size - 1)} 2")
    bench.score("R5.1", "a card short of a book", cards(bench.ranks[0], size - 1))
    bench.score("R5.1", "a card more than a book", cards(bench.ranks[0], size + 1))


@family("red_threes.")
def red_threes(bench: Bench) -> None:
    threes = bench.rules.red_threes
    step = threes.batch if threes.play == "in_batches" else 1
    for count in range(step, 2 * bench.rules.setup.decks + 1, step) if threes.play != "discard" else ():
        rule = "R8.4" if 0 < threes.set_size <= count else "R8.3"
        bench.score(rule, f"{count} on the table", bench.few(bench.ranks[0]), red_threes=count)
        if threes.play == "at_once":
            bench.score(rule, f"{count} on the table of a side that never opened", red_threes=count)


@family("going_out.bonus", "setup.exact_cut_bonus", "opening.short_penalty", every="seating")
def bonuses(bench: Bench) -> None:
    table, partners = bench.few(bench.ranks[0]), bench.rules.seating.side_size
    for who, side in {"this side": 0, "another side": 1, "nobody": None}.items():
        bench.score("R10.8", f"{who} went out", table, out=side)
    bench.score("R11.2", "every partner holds cards", held=cards("A", partners))
    bench.score("R2.3", "an exact cut", exact_cuts=1)
    bench.score("R6.4", "two short openings", short_openings=2)


@family()
def game(bench: Bench) -> None:
    length, step = bench.rules.game, bench.sitting.ruleset.score_step

    def after(rule: str, title: str, rounds: int, first: int, second: int) -> None:
        rest = [0] * (bench.rules.seating.sides - 2)
        scores = [[0, 0, *rest]] * (rounds - 1) + [[first, second, *rest]]
        bench.add(rule, title, partial(game_question, scores), round=rounds)

    if length.target is not None:
        enough = -(-length.target // step) * step
        after("R11.3", "just short of the target", 2, enough - step, 0)
        after("R11.3", "at the target", 2, 0, enough)
        after("R11.3", "two sides past the target", 2, enough, enough + step)
        after("R11.3", "many rounds short of the target", 12, step, 0)
        after("R11.4", "a tie at the target", 2, enough, enough)
    elif length.rounds:
        for rounds in range(1, length.rounds + 1):
            after("R11.3", f"a wide lead after round {rounds}", rounds, step, 4000 * step)
        after("R11.3", "a narrow lead after the last round", length.rounds, 2 * step, step)
        after("R11.4", "a tie after the last round", length.rounds, step, step)
