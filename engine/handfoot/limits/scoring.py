"""Chapter 11, and every number that goes into a score."""

from math import lcm

from handfoot.cards import CARDS, NATURALS, RED_THREE
from handfoot.limits.questions import Limit, Limits, Winning, family, scoring
from handfoot.options import rule_of
from handfoot.rules.shoe import copies
from handfoot.rules.threes import batch_size, laid_at_once, lays_red_threes, make_a_set
from handfoot.samples import Samples, cards, melds
from handfoot.scores import book_rule


@family("R1.4 R8.5 R8.6 R8.7")
def values(samples: Samples) -> Limits:
    for card in CARDS:
        yield scoring({"3R": "R8.5", "3B": "R8.7"}.get(card, "R11.2"), f"caught with {card}", held=card)
    for rank in (*NATURALS, "3B"):
        yield scoring("R1.4", f"a meld of {rank}", samples.few(rank))
    for wild in ("2", "JK"):
        if mixed := samples.mixed(samples.ranks[0], wild):
            yield scoring("R1.4", f"a meld with {wild}", mixed)


@family("R5")
def books(samples: Samples) -> Limits:
    size = samples.book_size
    for kind in samples.book_kinds:
        yield scoring(book_rule(kind), f"a book that is {kind}", samples.book(kind, samples.ranks[0]))
    for rank in (*NATURALS, "3B"):
        yield scoring("R5.2", f"a book of {rank}", cards(rank, size))
        yield scoring("R5.2", f"a book of {rank} with a 2", f"{cards(rank, size - 1)} 2")
    yield scoring("R5.1", "a card short of a book", cards(samples.ranks[0], size - 1))
    yield scoring("R5.1", "a card more than a book", cards(samples.ranks[0], size + 1))


@family("R8.1 R8.2 R8.3 R8.4 R8.5")
def red_threes(samples: Samples) -> Limits:
    rules, at_once = samples.rules, all(laid_at_once(each, RED_THREE) for each in samples.sheets)
    step = lcm(*(batch_size(each) or 1 for each in samples.sheets))
    for count in range(step, copies(rules, RED_THREE) + 1, step) if all(map(lays_red_threes, samples.sheets)) else ():
        rule = "R8.4" if make_a_set(rules, count) else "R8.3"
        yield scoring(rule, f"{count} on the table", samples.few(samples.ranks[0]), red_threes=count)
        if at_once:
            yield scoring(rule, f"{count} on the table of a side that never opened", red_threes=count)


@family("R2.3 R6.4 R10.8", every="seating")
def bonuses(samples: Samples) -> Limits:
    table, partners = samples.few(samples.ranks[0]), samples.rules.seating.side_size
    for who, side in {"this side": 0, "another side": 1, "nobody": None}.items():
        yield scoring("R10.8", f"{who} went out", table, out=side)
    yield scoring("R11.2", "every partner holds cards", held=cards("A", partners))
    yield scoring("R2.3", "an exact cut", exact_cuts=1)
    yield scoring("R6.4", "two short openings", short_openings=2)


@family("R11")
def game(samples: Samples) -> Limits:
    length, step = samples.rules.game, samples.score_step

    def after(rule: str, title: str, rounds: int, first: int, second: int) -> Limit:
        return Limit(rule, title, Winning(rounds, (first, second)))

    if length.target is not None:
        enough = -(-length.target // step) * step
        yield after("R11.3", "just short of the target", 2, enough - step, 0)
        yield after("R11.3", "at the target", 2, 0, enough)
        yield after("R11.3", "two sides past the target", 2, enough, enough + step)
        yield after("R11.3", "many rounds short of the target", 12, step, 0)
        yield after("R11.4", "a tie at the target", 2, enough, enough)
    elif length.rounds:
        for rounds in range(1, length.rounds + 1):
            yield after("R11.3", f"a wide lead after round {rounds}", rounds, step, 4000 * step)
        yield after("R11.3", "a narrow lead after the last round", length.rounds, 2 * step, step)
        yield after("R11.4", "a tie after the last round", length.rounds, step, step)


@family("R8.3 R8.5 R8.7 R11.2", every="partners")
def fine_points(samples: Samples) -> Limits:
    few = samples.few(samples.ranks[0])
    for card, key in {"3R": "red_threes.caught_unplayed", "3B": "black_threes.caught_unplayed"}.items():
        if samples.uses(key):
            yield scoring(rule_of(key), f"{card} in an unplayed foot", unplayed=card)
    if samples.uses("scoring.out_side_pays"):
        yield scoring("R11.2", "a partner's cards after going out", few, out=0, held="A")
    if samples.uses("scoring.threes_need_book"):
        yield scoring("R11.2", "an unfinished meld of both colors", f"3R {samples.pair('3B')}")
    for rules in samples.sheets if samples.uses("red_threes.need_books") else ():
        table = samples.books(rules.red_threes.need_books, samples.ranks)
        laid = max(batch_size(rules), rules.red_threes.need_count, 1)
        for kept in (table, table[1:]):
            yield scoring("R8.3", f"red 3s beside {melds(*kept) or 'no book'}", melds(*kept) or few, red_threes=laid)
