"""The printed score sheet fits the table, and is all that a scorekeeper needs."""

import re
from collections import Counter
from random import Random

import pytest
from option_values import in_use, samples

from handfoot import Position, books_bot, load, loads
from handfoot.cards import BLACK_THREE, NATURALS, RED_THREE, card_name
from handfoot.data import rulebook_names
from handfoot.kinds import Points
from handfoot.options import OPTIONS
from handfoot.rulebook import in_own_words, rulebook_markdown, score_sheet
from handfoot.rulebook.marks import MARK
from handfoot.rules.scoring import round_score
from handfoot.sheets.writer import toml_value

RISING = [card_name(rank) for rank in NATURALS[::-1]]


def rows(page):
    return [line.split("|")[1:-1] for line in page.splitlines() if line.startswith("|")]


def scored_by_hand(ruleset, tally):
    """With no figure but those on the page."""
    page = MARK.sub("", score_sheet(ruleset)).replace("−", "-").replace("\xa0", " ").replace("*", "").lower()

    def printed(pattern):
        found = re.search(in_own_words(ruleset, pattern).replace("N", r"(-?\d+(?:,\d{3})?)"), page)
        return int(found[1].replace(",", "")) if found else 0

    values = {}
    for names, value in re.findall(r"(?:cards: |; )([\w ]+) = (\d+)", page):
        low, _, high = names.partition(" to ")
        values |= dict.fromkeys(
            RISING[RISING.index(low) : RISING.index(high) + 1] if high else names.split(" and "), int(value)
        )
    books = Counter("wild" if not m.naturals else "dirty" if m.wilds else "clean" for m in tally.table if m.size >= 7)
    sets, single = divmod(tally.red_threes, 4) if "each set of four" in page else (0, tally.red_threes)
    each, whole = printed("laid: N"), printed("N in all")
    if not tally.table:
        each, whole = printed("; N if you never opened") or each, printed(r"\(N if you never opened")
    threes = {RED_THREE: printed("red 3 held: N"), BLACK_THREE: printed("black 3 held: N")}
    bonuses = sum(count * printed(f"{kind} book N") for kind, count in books.items()) + single * each + sets * whole
    bonuses += tally.went_out * printed("going out earns N") + tally.exact_cuts * printed("exact cut earns N")
    melded = sum(values[card_name(card)] for meld in tally.table for card in meld.cards)
    held = sum(threes[card] if card in threes else -values[card_name(card)] for card in tally.held + tally.unplayed)
    return bonuses + melded + held - tally.short_openings * printed("short opening costs N")


@pytest.mark.parametrize("name", rulebook_names())
def test_a_round_scored_on_the_printed_sheet_equals_score(name):
    ruleset, random = load(name), Random(2)
    position = Position.deal(ruleset, seed=2)
    while not position.round_over:
        position = position.play(books_bot(position, random))
    for side in (0, 1):
        played = position.state.tally(side)
        busy = played._replace(red_threes=6, exact_cuts=1, short_openings=2, held=(RED_THREE, BLACK_THREE, "JK"))
        for tally in (played, busy, busy._replace(table=(), went_out=False)):
            assert scored_by_hand(ruleset, tally) == round_score(ruleset.rules(), tally)


@pytest.mark.parametrize("key", [key for key, option in OPTIONS.items() if isinstance(option.kind, Points)])
def test_every_price_is_on_the_score_sheet(key):
    lines = (
        "\n".join(f"{k} = {toml_value(v)}" for k, v in (in_use(key) | {key: value}).items())
        for value in samples(key)[:2]
    )
    assert len({MARK.sub("", score_sheet(loads(text))) for text in lines}) == 2


def test_each_side_has_a_column_and_each_round_its_rows(handfoot):
    six_alone = loads('setup.seatings = ["1v1v1v1v1v1"]')
    assert [len(rows(score_sheet(sheet))[0]) - 1 for sheet in (load("biegames"), six_alone)] == [2, 6]
    assert len(rows(handfoot("rulebook", "hf-canasta", "--seating", "2v2v2").stdout)[-1]) - 1 == 3
    headings = re.findall(r"\| \*\*(.*?):\*\* bonuses", rulebook_markdown(load("biegames")))
    assert headings == ["Round 1", "Round 2", "Round 3", "Round 4", "Tie-break"]
    assert "Tie-break" not in score_sheet(load("frenzy"))
