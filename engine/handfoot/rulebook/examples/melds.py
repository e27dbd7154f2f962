"""Examples of cards on the table: melds, books and a scored round."""

from collections.abc import Iterator
from functools import partial

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, WILD, WILDS, Cards, Meld, parse_cards, show_cards, show_melds
from handfoot.limits.melds import mixes_at_a_limit
from handfoot.options import Rules
from handfoot.refusals import REFUSALS
from handfoot.rulebook.marks import ORIGINS, weakest
from handfoot.rulebook.prose import cards, melds, table
from handfoot.rulebook.view import View
from handfoot.rules.books import book_kind
from handfoot.rules.melds import meld_fault
from handfoot.rules.shoe import copies
from handfoot.rules.threes import batch_size, lays_red_threes
from handfoot.samples import LONGEST, Samples
from handfoot.scores import score
from handfoot.sheets.entries import MeldExample
from handfoot.verdicts import MeldVerdict, judge_meld
from handfoot.words import capital, figure, spelled


def _jokers(rules: Rules, wilds: int) -> int:
    """Every second wild card is shown as a joker, where there are any."""
    return wilds // 2 if copies(rules, JOKER) else 0


def smallest(rules: Rules, rank: str, wilds: int = 0) -> Meld | None:
    return Samples(rules).smallest(rank, wilds, _jokers(rules, wilds))


def legal_or_not(view: View) -> list[str]:
    """The sheet's own true examples, then ours for each verdict that they leave out."""
    rows = {shown: _answer(verdict, shown) for shown, verdict in _own_melds(view) if not verdict.book}
    for shown in _trials(view.rules):
        verdict = _judged(view, shown)
        if 0 < len(shown) <= LONGEST and not verdict.book and _answer(verdict, shown) not in rows.values():
            rows[shown] = _answer(verdict, shown)
    legal_first = sorted(rows, key=lambda shown: not _judged(view, shown).legal)
    ordered = [(cards(shown), rows[shown]) for shown in legal_first if rows[shown]]
    return ["Which of these are melds?", table(("Cards", "A meld?"), ordered)] if ordered else []


def books(view: View) -> list[str]:
    rules, rows, scored = view.rules, {}, view.names["table_scores"]
    own = [shown for shown, verdict in _own_melds(view) if verdict.book]
    for shown in (*own, *(meld.cards for meld in _one_of_each_book(view))):
        verdict = _judged(view, shown)
        is_plain = verdict.book in ("clean", "dirty") and len(shown) == rules.books.size <= LONGEST
        if verdict.book and is_plain and verdict.book not in rows:
            worth = f": {figure(verdict.bonus)}, plus {figure(verdict.points)} for the cards" if scored else ""
            rows[verdict.book] = (cards(shown), f"{capital(verdict.book)} book{worth}")
    if not rows:
        return []
    lead, heading = ("A book scores its bonus and its cards.", "Score") if scored else ("These are books.", "Kind")
    return [lead, table(("Book", heading), (rows[kind] for kind in sorted(rows)))]


def scored_round(view: View) -> list[str]:
    rules = view.rules
    laid = [*_one_of_each_book(view), *filter(None, [smallest(rules, "6")])]
    if not laid or rules.books.size > LONGEST:
        return []
    red = batch_size(rules) or int(lays_red_threes(rules))
    plain, melded = ("A", "9", "4"), [card for meld in laid for card in meld.cards]
    held = (*plain, BLACK_THREE)
    result = score(view.ruleset, table=show_melds(laid), held=show_cards(held), red_threes=red)
    marks = {
        "R11.1": view.value_mark(melded),
        "R11.2": view.value_mark(plain),
        "R8.3": view.mark("red_threes.laid"),
        "R8.4": view.mark("red_threes.set_points"),
        "R8.7": view.mark("black_threes.caught"),
    }
    book_marks = {f"1 {kind} book": view.book_mark(kind) for kind in ("clean", "dirty")}
    rows = [(line.label, figure(line.points)) for line in result.lines]
    each = (marks.get(line.rule, book_marks.get(line.label)) for line in result.lines)
    least_firm = weakest(ORIGINS[mark] for mark in each if mark)  # each figure is marked in its own rule
    threes = f"laid {spelled(red, 'red 3')} and " if red else ""
    return [
        f"An opponent goes out. {capital(view.you('has', 'have'))} {threes}melded these:",
        melds(laid),
        f"{capital(view.you('is', 'are'))} left holding {cards(held)}",
        table(("For", "Points"), [*rows, ("**Total**", f"**{figure(result.total)}**{least_firm}")]),
    ]


def _one_of_each_book(view: View) -> Iterator[Meld]:
    """A clean book and a dirty one, of different ranks."""
    rules, ranks = view.rules, iter(NATURALS[1:])
    for kind, wilds in (("clean", 0), ("dirty", min(2, view.most_wilds(rules.books.size)))):
        jokers = _jokers(rules, wilds)
        tries = (Samples(rules).mix(rank, rules.books.size, wilds, jokers) for rank in ranks if rank != "6")
        if book := next((m for m in tries if book_kind(rules, m) == kind and not meld_fault(rules, m)), None):
            yield book


def _trials(rules: Rules) -> Iterator[Cards]:
    """Plain cases, and those just past the limits on wild cards."""
    samples, size = Samples(rules), rules.melds.min_size
    yield from (meld.cards for meld in (smallest(rules, "K"), smallest(rules, "9", 1), smallest(rules, "J", 2)) if meld)
    yield ("Q",) * (size - 1)
    yield NATURALS[::-1][: max(3, size)]
    for rank in NATURALS[::-1] if rules.conditions else ("8", *samples.ranks[-1:]):
        mixes = [samples.mix(rank, size, wilds, _jokers(rules, wilds)) for wilds in range(size)]
        mixes += mixes_at_a_limit(samples, rank, partial(_jokers, rules))
        for each in sorted(mixes, key=lambda each: (each.size, each.wilds)):
            if each.naturals and size <= each.size < samples.book_size and meld_fault(rules, each):
                yield each.cards
    yield samples.mix(WILD, size, size, _jokers(rules, size)).cards


def _answer(verdict: MeldVerdict, shown: Cards) -> str:
    """Empty for a refusal that a later chapter explains."""
    if verdict.refusal:
        return f"No: {brief}" if (brief := REFUSALS[verdict.refusal.code].brief) else ""
    wilds = sum(card in WILDS for card in shown)
    return "Yes: a wild meld" if wilds == len(shown) else f"Yes, with {spelled(wilds, 'wild card')}" if wilds else "Yes"


def _judged(view: View, shown: Cards) -> MeldVerdict:
    return judge_meld(view.ruleset, show_cards(shown)) if shown else MeldVerdict(0)


def _own_melds(view: View) -> Iterator[tuple[Cards, MeldVerdict]]:
    """Those that the sheet calls legal, illegal or a book, and is right about."""
    for statement in view.ruleset.statements:
        claim = statement.example
        if isinstance(claim, MeldExample) and len(shown := parse_cards(claim.meld)) <= LONGEST:
            verdict = _judged(view, shown)
            if claim.legal is verdict.legal or (verdict.book and claim.book == verdict.book):
                yield shown, verdict
