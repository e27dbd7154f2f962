"""Direct searches, for the numbers that a guess could miss by too much for its own cases to lead to them.

Each gives the change that it has found, or an empty one if the engine would not tell.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import pairwise, product
from math import inf

from handfoot.cards import NATURALS
from handfoot.kinds import MOST_DECKS, MOST_POINTS, POINT_STEP
from handfoot.limits.questions import Counting, Dealing, Limit, Winning, playing, scoring
from handfoot.options import OPTIONS, Slot
from handfoot.options.change import Change, changed
from handfoot.rules.opening import points_needed
from handfoot.rules.shoe import shoe_size
from handfoot.samples import Samples, cards, melds
from handfoot_conform.discovery.inquiry import Inquiry

MINIMUM, EXCEED, QUOTA = Slot("opening.minimum"), Slot("opening.must_exceed"), Slot("going_out.books")
MOST_ROUNDS, LARGEST_BOOK, MOST_BOOKS, HIGHEST_MINIMUM = 50, 16, 8, 450


def shoe(inquiry: Inquiry) -> Change:
    answer = inquiry.ask(Limit("R1.2", "the shoe", Counting())) or {}
    decks, odd = divmod(answer.get("cards", 0) - answer.get("jokers", 0), 52)
    if odd or not 0 < decks <= MOST_DECKS:
        return {}
    return {Slot("setup.decks"): decks, Slot("setup.jokers_per_deck"): max(0, min(8, answer["jokers"] // decks))}


def deal(inquiry: Inquiry) -> Change:
    """A deal shows only the sum of the packets that are face down. Play shows the rest."""
    rules = inquiry.rules
    answer = inquiry.ask(Limit("R2.1", "a deal", Dealing()), {Slot("setup.packets"): [1, 1]}) or {}
    if not (answer.get("hands") and answer["packets"]):
        return {}
    hand, count, pile = len(answer["hands"][0]), answer["packets"][0], len(answer["pile"])
    down = (shoe_size(rules) - answer["stock"] - pile) // rules.seating.players - hand
    if not (0 < hand <= 100 and 0 < count <= min(3, down) and down <= 100 and pile <= 20):
        return {}
    sizes = [hand, *(down // count + (at < down % count) for at in range(count))]
    known = rules.setup.packets
    same = (known[0], len(known), sum(known)) == (hand, count + 1, hand + down)
    return {Slot("setup.packets"): list(known) if same else sizes, Slot("setup.upcards"): pile}


def book_size(inquiry: Inquiry) -> Change:
    """Where one more card adds more than a card to the score."""
    sizes = range(1, min(LARGEST_BOOK, 4 * inquiry.rules.setup.decks) + 1)
    answers = [inquiry.ask(scoring("R5.1", "a meld", cards(NATURALS[2], size))) or {} for size in sizes]
    scores = [answer["scores"][0] for answer in answers if answer.get("scores")]
    steps = [more - less for less, more in pairwise(scores)] if len(scores) == len(sizes) else []
    return (
        {Slot("books.size"): steps.index(max(steps)) + 2} if steps and max(steps) > 5 * max(1, min(steps)) + 40 else {}
    )


def length(inquiry: Inquiry) -> Change:
    def is_won(rounds: int, total: int) -> bool:
        return bool((inquiry.ask(Limit("R11.3", "a game", Winning(rounds, (total, 0)))) or {}).get("winners"))

    rounds, target = Slot("game.rounds"), Slot("game.target")
    if last := next((count for count in range(1, MOST_ROUNDS + 1) if is_won(count, POINT_STEP)), None):
        return {rounds: last, target: None}
    totals = range(POINT_STEP, MOST_POINTS, POINT_STEP)
    if (at := bisect_left(totals, True, key=lambda total: is_won(2, total))) < len(totals):
        return {rounds: None, target: totals[at]}
    return {}


def minimum(inquiry: Inquiry, score: int = 0) -> Change:
    """The least that opens, with the discard accepted too."""
    samples = Samples(changed(inquiry.rules, {MINIMUM: HIGHEST_MINIMUM}))
    spare, *ranks = samples.ranks
    openings = samples.openings(ranks[::-1])
    totals = sorted(filter(None, openings))

    def opens(points: int) -> bool:
        lays = melds(*openings[points])
        hand = f"{lays.replace('/', '')} {cards(spare, 3)}"
        limit = playing("R6.1", "an opening", "draw", f"meld {lays}", f"discard {spare}", hand=hand)
        answer = inquiry.ask(limit, {MINIMUM: 0}, score) or {}
        return [verdict["accepted"] for verdict in answer.get("results", ())] == [True] * 3

    at = bisect_left(totals, points_needed(inquiry.rules))
    if at < len(totals) and opens(totals[at]) and not (at and opens(totals[at - 1])):
        return {
            MINIMUM: totals[at] if inquiry.rules.opening.must_exceed else inquiry.rules.opening.minimum,
            EXCEED: False,
        }
    high = 8  # the smaller openings first, as a small shoe has no room for the largest
    while high < len(totals) and not opens(totals[high]):
        high *= 2
    if (at := bisect_left(totals, True, hi=min(high, len(totals)), key=opens)) == len(totals):
        return {}
    return {MINIMUM: totals[at] if at else 0, EXCEED: False}


def bands(inquiry: Inquiry, low: int, high: int) -> dict[float, int]:
    """The minimum from each score at which it changes, after the one below them all."""

    def at(score: int) -> int:
        return int(minimum(inquiry, score).get(MINIMUM, inquiry.rules.opening.minimum))

    def between(low: int, below: int, high: int, above: int) -> Iterator[tuple[int, int]]:
        if below != above and high - low <= POINT_STEP:
            yield high, above
        elif below != above:
            middle = low + (high - low) // (2 * POINT_STEP) * POINT_STEP
            yield from between(low, below, middle, there := at(middle))
            yield from between(middle, there, high, above)

    lowest, usual = at(low), at(0)
    return {-inf: lowest, **dict(between(low, lowest, 0, usual)), **dict(between(0, usual, high, at(high)))}


def quota(inquiry: Inquiry) -> Change:
    """From a table with plenty of books, books are taken away while the player can still go out."""
    samples = Samples(inquiry.rules)
    rank, spare, *ranks = samples.ranks
    lay, permission = samples.few(rank), Slot("going_out.permission")
    asking = OPTIONS[permission.option].kind.choices if inquiry.rules.seating.side_size > 1 else ["none"]
    endings = list(product(asking, (True, False)))

    def goes_out(books: Mapping[str, int], asks: str, discards: bool) -> bool:
        script, table = [f"meld {lay}", *[f"discard {spare}"] * discards], melds(*samples.books(books, ranks))
        hand = f"{lay} {spare * discards}"
        limit = playing("R10.2", "going out", *script, hand=hand, table=table, in_foot=True, drawn=True)
        return (inquiry.ask(limit, {QUOTA: dict(books), permission: asks}) or {}).get("went_out") is not None

    def plenty(count: int, rare: int) -> dict[str, int]:
        """The rarer kinds first, so that they are the first to be taken away."""
        return {kind: count if kind in ("clean", "dirty") else rare for kind in samples.book_kinds[::-1]}

    tables = [plenty(count, rare) for rare in range(3) for count in range(MOST_BOOKS)]
    tables = list({repr(table): table for table in tables}.values())
    known = dict(inquiry.rules.going_out.books)
    tries = (
        (books, ending) for books in (dict.fromkeys(samples.book_kinds[::-1], 0) | known, *tables) for ending in endings
    )
    books, ending = next((each for each in tries if goes_out(each[0], *each[1])), ({}, None))
    if ending is None:
        return {}
    for kind in books:
        while books[kind] and goes_out(books | {kind: books[kind] - 1}, *ending):
            books[kind] -= 1
    return {QUOTA: {kind: count for kind, count in reversed(books.items()) if count}}
