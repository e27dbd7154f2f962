"""Chapter 6: opening, at the totals nearest the minimum that the cards can make."""

from handfoot.cards import WILD, Meld
from handfoot.limits.questions import Limit, Limits, family, playing
from handfoot.play.state import Table
from handfoot.rules.melds import meld_points
from handfoot.rules.opening import points_needed
from handfoot.rules.pile import cards_taken
from handfoot.rules.turn import cards_on_first_turn
from handfoot.samples import Samples, cards, melds

TOTALS_EACH_SIDE = 4


@family("R6.1", every="round")
def minimum(samples: Samples) -> Limits:
    *ranks, spare = samples.ranks[-1:0:-1] + samples.ranks[:1]
    openings, needed = samples.openings(ranks), points_needed(samples.rules)
    short = sorted(points for points in openings if 0 < points < needed)
    enough = sorted(points for points in openings if points >= max(needed, 1))
    for points in dict.fromkeys([*short[:1], *short[-TOTALS_EACH_SIDE:], *enough[:TOTALS_EACH_SIDE], *enough[8:30:7]]):
        yield _open("R6.1", f"opening with {points}", openings[points], spare)
    for name, totals in {"short of": short[-1:], "at": enough[:1]}.items():
        for points in totals:
            top = openings[points][0].rank
            lays = melds(*openings[points])
            hand = f"{lays.replace('/', '').partition(' ')[2]} {cards(spare, 3)}"
            pile = f"{cards('A', cards_taken(samples.rules, 7))} {top}"  # buried cards that would make it up
            yield playing("R7.4", f"taking the pile {name} the minimum", f"pickup {lays}", hand=hand, pile=pile)


@family("R6", every="partners")
def what_counts(samples: Samples) -> Limits:
    rules, (spare, rank, other, *_) = samples.rules, samples.ranks
    small = samples.few(min(samples.ranks[2:], key=rules.values.__getitem__))
    partners = {"table": samples.few(rank), "not_opened": True, "drawn": True}
    if rules.seating.side_size > 1:
        yield playing("R6.2", "a small meld after a partner has opened", f"meld {small}", hand=small, **partners)
        yield playing("R6.2", "adding to a partners meld", f"meld {rank}", hand=rank, **partners)
    yield playing("R6.1", "a small meld after opening", "draw", f"meld {small}", hand=small, table=samples.few(rank))
    theirs = {"hand": small, "other_table": samples.few(other)}
    yield playing("R6.2", "a small meld after the other side has opened", "draw", f"meld {small}", **theirs)
    wilds = samples.mix(WILD, rules.melds.min_size, rules.melds.min_size, jokers=min(2, rules.melds.min_size))
    for name, meld in {"a wild meld": wilds, "a book": Meld("A", samples.book_size)}.items():
        # With the least beside it that reaches the minimum, so that all rests on whether it counts.
        others = samples.least_opening([each for each in samples.ranks[1:] if each != "A"], meld_points(rules, meld))
        if others is not None:
            yield _open("R6.3", f"opening with {name}", (meld, *others), spare)
    for wild in ("2", "JK"):
        for naturals in (2, 3):
            lay = f"{cards(other, naturals)} {wild}"
            hand, pile = f"{lay} {cards(spare, 3)}", f"{cards(spare, 6)} {other}"
            laid = meld_points(rules, samples.mix(other, naturals + 2, 1, jokers=int(wild == "JK")))
            if (rest := samples.least_opening(samples.ranks[3:], laid)) is not None:
                more = melds(*rest)
                title = f"taking the pile to open with {naturals} naturals and {wild}"
                move = f"pickup {melds(f'{other} {lay}', more)}"
                yield playing("R7.4", title, move, hand=f"{hand} {more.replace('/', '')}", pile=pile)


def _open(rule: str, title: str, opening: Table, spare: str) -> Limit:
    hand = f"{' '.join(map(str, opening))} {cards(spare, 3)}"
    return playing(rule, title, "draw", f"meld {melds(*opening)}", f"discard {spare}", hand=hand)


@family("R6.1", every="round")
def whole_hand(samples: Samples) -> Limits:
    """Of the cheapest cards, so that it falls short if any hand does."""
    if not samples.uses("opening.waived"):
        return
    spare, *ranks = sorted(samples.ranks, key=samples.rules.values.__getitem__)
    for size in (cards_on_first_turn(samples.rules), samples.rules.melds.min_size + 2):
        for kept in range(3):
            count = -(-(size - kept) // (samples.book_size - 1))
            lays = melds(*(cards(rank, len(range(at, size - kept, count))) for at, rank in enumerate(ranks[:count])))
            hand = f"{lays.replace('/', '')} {cards(spare, kept)}"
            yield playing("R6.1", f"opening with all but {kept} of {size}", f"meld {lays}", hand=hand, drawn=True)
