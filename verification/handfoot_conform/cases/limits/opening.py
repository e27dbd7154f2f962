"""Chapter 6: opening, at the totals nearest the minimum that the cards can make."""

from functools import lru_cache

from handfoot.cards import Meld
from handfoot.options import Rules
from handfoot.rules.melds import meld_fault, meld_points
from handfoot.rules.opening import points_needed
from handfoot_conform.cases.limits.bench import Bench, cards, family, melds

Opening = tuple[Meld, ...]
TOTALS_EACH_SIDE = 4


@family("opening.minimum", "opening.must_exceed", every="round")
def minimum(bench: Bench) -> None:
    *ranks, spare = bench.ranks[-1:0:-1] + bench.ranks[:1]
    openings, needed = _openings(bench.rules, tuple(ranks)), points_needed(bench.rules)
    short = sorted(points for points in openings if 0 < points < needed)
    enough = sorted(points for points in openings if points >= max(needed, 1))
    for points in dict.fromkeys([*short[:1], *short[-TOTALS_EACH_SIDE:], *enough[:TOTALS_EACH_SIDE], *enough[8:30:7]]):
        _open(bench, "R6.1", f"opening with {points}", openings[points], spare)
    for name, totals in {"short of": short[-1:], "at": enough[:1]}.items():
        for points in totals:
            top = openings[points][0].rank
            lays = melds(*openings[points])
            hand = f"{lays.replace('/', '').partition(' ')[2]} {cards(spare, 3)}"
            pile = f"{cards('A', min(bench.rules.pickup.cards, 7))} {top}"  # buried cards that would make it up
            bench.turn("R7.4", f"taking the pile {name} the minimum", f"pickup {lays}", hand=hand, pile=pile)


@family("opening.", every="partners")
def what_counts(bench: Bench) -> None:
    rules, (spare, rank, other, *_) = bench.rules, bench.ranks
    needed, size = points_needed(rules), rules.books.size
    small = bench.few(min(bench.ranks[2:], key=rules.values.__getitem__))
    partners = {"table": bench.few(rank), "opened": False, "drawn": True}
    if rules.seating.side_size > 1:
        bench.turn("R6.2", "a small meld after a partner has opened", f"meld {small}", hand=small, **partners)
        bench.turn("R6.2", "adding to a partners meld", f"meld {rank}", hand=rank, **partners)
    bench.turn("R6.1", "a small meld after opening", "draw", f"meld {small}", hand=small, table=bench.few(rank))
    bench.turn("R6.2", "a small meld after the other side has opened", "draw", f"meld {small}", hand=small,
               other_table=bench.few(other))  # fmt: skip
    wilds = Meld("wild", 0, max(0, rules.melds.min_size - 2), min(2, rules.melds.min_size))
    for name, meld in {"a wild meld": wilds, "a book": Meld("A", size)}.items():
        # With the least beside it that reaches the minimum, so that all rests on whether it counts.
        others = _openings(rules, tuple(each for each in bench.ranks[1:] if each != "A"))
        owed = needed - meld_points(rules, meld)
        if enough := [points for points in others if points >= owed]:
            _open(bench, "R6.3", f"opening with {name}", (meld, *others[min(enough)]), spare)
    for wild in ("2", "JK"):
        for naturals in (2, 3):
            lay = f"{cards(other, naturals)} {wild}"
            hand, pile = f"{lay} {cards(spare, 3)}", f"{cards(spare, 6)} {other}"
            rest = _openings(rules, tuple(bench.ranks[3:]))
            owed = needed - meld_points(rules, Meld(other, naturals + 1, wild == "2", wild == "JK"))
            if enough := [points for points in rest if points >= owed]:
                more = melds(*rest[min(enough)])
                title = f"taking the pile to open with {naturals} naturals and {wild}"
                move = f"pickup {melds(f'{other} {lay}', more)}"
                bench.turn("R7.4", title, move, hand=f"{hand} {more.replace('/', '')}", pile=pile)


def _open(bench: Bench, rule: str, title: str, opening: Opening, spare: str) -> None:
    hand = f"{' '.join(map(str, opening))} {cards(spare, 3)}"
    bench.turn(rule, title, "draw", f"meld {melds(*opening)}", f"discard {spare}", hand=hand)


def plain_opening(bench: Bench, ranks: list[str]) -> str:
    """The least that opens, from these ranks; nothing, if they cannot."""
    openings = _openings(bench.rules, tuple(ranks))
    enough = [points for points in openings if points >= points_needed(bench.rules)]
    return melds(*openings[min(enough)]) if enough else ""


@lru_cache(maxsize=64)
def _openings(rules: Rules, ranks: tuple[str, ...]) -> dict[int, Opening]:
    """For each total near enough to matter, unfinished melds that make it with the fewest wild cards, then cards."""
    most = points_needed(rules) + 150
    best: dict[int, tuple[int, int, Opening]] = {0: (0, 0, ())}
    for rank in ranks:
        sizes = range(1, min(rules.books.size, 4 * rules.setup.decks))
        shapes = [Meld(rank, size - t - j, t, j) for size in sizes for t, j in ((0, 0), (1, 0), (0, 1))]
        legal = [(meld, meld_points(rules, meld)) for meld in shapes if meld.naturals and not meld_fault(rules, meld)]
        for points, (wilds, size, opening) in list(best.items()):
            for meld, worth in legal:
                way = (wilds + meld.wilds, size + meld.size, (*opening, meld))
                if points + worth <= most and (points + worth not in best or way[:2] < best[points + worth][:2]):
                    best[points + worth] = way
    return {points: opening for points, (_, _, opening) in best.items()}
