"""Examples of cards on the table: melds, books and a scored round."""

from collections.abc import Iterator

from handfoot.cards import BLACK_THREE, NATURALS, WILD, WILDS, Cards, Meld, parse_cards, show_cards, show_melds
from handfoot.options import Rules
from handfoot.rulebook.marks import MARK, ORIGINS, weakest
from handfoot.rulebook.moment import Moment
from handfoot.rulebook.prose import capital, cards, figure, spelled, table
from handfoot.rules.books import book_kind
from handfoot.rules.melds import meld_fault
from handfoot.scores import score
from handfoot.sheets.entries import MeldExample
from handfoot.verdicts import MeldVerdict, judge_meld

LONGEST = 12  # more cards than this in a row teach nothing

_WHY_NOT = {
    "too-few-cards": "too few cards",
    "mixed-ranks": "the ranks differ",
    "wild-ratio": "too many wild cards for its naturals",
    "too-many-wilds": "over the limit on wild cards",
    "too-few-naturals": "too few naturals",
    "wild-meld": "it has no naturals",
    "house-condition": "it breaks a rule above",
}


def made_of(rules: Rules, rank: str, size: int, wilds: int = 0) -> Meld:
    jokers = wilds // 2 if rules.setup.jokers_per_deck else 0
    return Meld(rank if wilds < size else WILD, size - wilds, wilds - jokers, jokers)


def smallest(rules: Rules, rank: str, wilds: int = 0) -> Meld | None:
    """The shortest legal meld of this rank with this many wild cards."""
    melds = (made_of(rules, rank, size, wilds) for size in range(wilds + 1, LONGEST + 1))
    return next((meld for meld in melds if not meld_fault(rules, meld)), None)


def legal_or_not(moment: Moment) -> list[str]:
    """The sheet's own true examples, then ours for each verdict that they leave out."""
    rows = {shown: _answer(verdict, shown) for shown, verdict in _own_melds(moment) if not verdict.book}
    for shown in _trials(moment.rules):
        verdict = _judged(moment, shown)
        if 0 < len(shown) <= LONGEST and not verdict.book and _answer(verdict, shown) not in rows.values():
            rows[shown] = _answer(verdict, shown)
    ordered = [
        (cards(shown), answer) for word in ("Yes", "No") for shown, answer in rows.items() if answer.startswith(word)
    ]
    return ["Which of these are melds?", table(("Cards", "A meld?"), ordered)] if ordered else []


def books(moment: Moment) -> list[str]:
    rules, rows = moment.rules, {}
    own = [shown for shown, verdict in _own_melds(moment) if verdict.book]
    for shown in (*own, *(meld.cards for meld in _one_of_each_book(moment))):
        verdict = _judged(moment, shown)
        if (
            verdict.book in ("clean", "dirty")
            and verdict.book not in rows
            and len(shown) == rules.books.size <= LONGEST
        ):
            bonus = figure(verdict.bonus) + moment.book_mark(verdict.book)
            worth = figure(verdict.points) + moment.value_mark(shown)
            rows[verdict.book] = (cards(shown), f"{capital(verdict.book)}: {bonus}, plus {worth} for the cards")
    if not rows:
        return []
    return ["A book scores its bonus and its cards.", table(("Book", "Score"), (rows[kind] for kind in sorted(rows)))]


def scored_round(moment: Moment) -> list[str]:
    rules = moment.rules
    melds = [*_one_of_each_book(moment), *filter(None, [smallest(rules, "6")])]
    if not melds or rules.books.size > LONGEST:
        return []
    red = {"at_once": 1, "in_batches": rules.red_threes.batch, "discard": 0}[rules.red_threes.play]
    plain, melded = ("A", "9", "4"), [card for meld in melds for card in meld.cards]
    held = (*plain, BLACK_THREE)
    result = score(moment.ruleset, table=show_melds(melds), held=show_cards(held), red_threes=red)
    marks = {
        "R11.1": moment.value_mark(melded),
        "R11.2": moment.value_mark(plain),
        "R8.3": moment.mark("red_threes.laid"),
        "R8.4": moment.mark("red_threes.set_points"),
        "R8.7": moment.mark("black_threes.caught"),
    }
    book_marks = {f"1 {kind} book": moment.book_mark(kind) for kind in ("clean", "dirty")}
    rows = [
        (line.label, figure(line.points) + marks.get(line.rule, book_marks.get(line.label, "")))
        for line in result.lines
    ]
    least_firm = weakest(ORIGINS[mark] for _, figures in rows for mark in MARK.findall(figures))
    threes = f"laid {spelled(red, 'red 3')} and " if red else ""
    return [
        f"An opponent goes out. {capital(moment.you('has', 'have'))} {threes}melded these:",
        " ".join(cards(meld.cards) for meld in melds),
        f"{capital(moment.you('is', 'are'))} left holding {cards(held)}",
        table(("For", "Points"), [*rows, ("**Total**", f"**{figure(result.total)}**{least_firm}")]),
    ]


def _one_of_each_book(moment: Moment) -> Iterator[Meld]:
    """A clean book and a dirty one, of different ranks."""
    rules, ranks = moment.rules, iter(NATURALS[1:])
    for kind, wilds in (("clean", 0), ("dirty", min(2, moment.most_wilds(rules.books.size)))):
        tries = (made_of(rules, rank, rules.books.size, wilds) for rank in ranks if rank != "6")
        if book := next((m for m in tries if book_kind(rules, m) == kind and not meld_fault(rules, m)), None):
            yield book


def _trials(rules: Rules) -> Iterator[Cards]:
    """Plain cases, and those on each side of the limits on wild cards."""
    size = rules.melds.min_size
    yield from (meld.cards for meld in (smallest(rules, "K"), smallest(rules, "9", 1), smallest(rules, "J", 2)) if meld)
    yield ("Q",) * (size - 1)
    yield NATURALS[::-1][: max(3, size)]
    for rank in NATURALS[::-1] if rules.conditions else ("8",):
        for length in range(size, min(rules.books.size, LONGEST)):
            melds = (made_of(rules, rank, length, wilds) for wilds in range(length))
            if over := next((meld for meld in melds if meld_fault(rules, meld)), None):
                yield over.cards
    yield made_of(rules, WILD, size, size).cards


def _answer(verdict: MeldVerdict, shown: Cards) -> str:
    """Empty for a refusal that a later chapter explains."""
    if verdict.refusal:
        return f"No: {_WHY_NOT[verdict.refusal.code]}" if verdict.refusal.code in _WHY_NOT else ""
    wilds = sum(card in WILDS for card in shown)
    return "Yes: a wild meld" if wilds == len(shown) else f"Yes, with {spelled(wilds, 'wild card')}" if wilds else "Yes"


def _judged(moment: Moment, shown: Cards) -> MeldVerdict:
    return judge_meld(moment.ruleset, show_cards(shown)) if shown else MeldVerdict(0)


def _own_melds(moment: Moment) -> Iterator[tuple[Cards, MeldVerdict]]:
    """Those that the sheet calls legal, illegal or a book, and is right about."""
    for statement in moment.ruleset.statements:
        claim = statement.example
        if isinstance(claim, MeldExample) and len(shown := parse_cards(claim.meld)) <= LONGEST:
            verdict = _judged(moment, shown)
            if claim.legal is verdict.legal or (verdict.book and claim.book == verdict.book):
                yield shown, verdict
