"""Theorems about the score of a round, and the end of a game."""

from typing import Annotated, NamedTuple

from handfoot.cards import BLACK_THREE, NATURALS, RED_THREE, THREE, WILD, Cards, Meld, with_reds
from handfoot.options import Rules
from handfoot.rules.books import book_kind, is_book
from handfoot.rules.melds import meld_points
from handfoot.rules.opening import short_opening_cost
from handfoot.rules.scoring import Tally, beats, game_is_over, round_score
from handfoot.rules.threes import red_three_points
from handfoot_verify.theorems.arguments import AnyCard
from handfoot_verify.theorems.books import is_special
from handfoot_verify.theorems.claims import Promise, Topic
from handfoot_verify.theorems.hypotheses import (
    FEW_SPECIALS,
    every_side_pays,
    only_cards_held_score,
    red_threes_always_count,
    the_table_scores,
    threes_held_earn_nothing,
)
from handfoot_verify.theorems.opening import face_value

SCORING = Topic("Scoring")
SMALL_TALLY = ("The side has at most four melds, and holds at most three cards.", FEW_SPECIALS)

# The unknowns of a meld have no colors, so each mix is written out.
MIXED_THREES = tuple(with_reds(Meld(THREE, size), reds) for size in range(1, 7) for reds in range(size + 1))
WITH_THEIR_CARDS = tuple((meld, meld.cards) for meld in MIXED_THREES)

ThreeCards = tuple[AnyCard, AnyCard, AnyCard]
ByRounds = Annotated[Rules, "game.rounds"]
ByTarget = Annotated[Rules, "game.target"]


class Extras(NamedTuple):
    """What a side scores for, besides its melds and the cards that it holds."""

    red_threes: int
    went_out: bool
    exact_cuts: int
    short_openings: int


def _score(rules: Rules, table: tuple[Meld, ...], held: Cards, extras: Extras) -> int:
    return round_score(
        rules, Tally(table, held, extras.red_threes, extras.went_out, extras.exact_cuts, extras.short_openings)
    )


def _hands(cards: ThreeCards) -> tuple[Cards, ...]:
    first, second, _ = cards
    return (), (first,), (first, second), cards


def _bonus(rules: Rules, book: Meld) -> int:
    for special in rules.books.special:
        if is_special(rules, special, book):
            return special.bonus
    return rules.books.wild if book.rank == WILD else rules.books.clean if book.wilds == 0 else rules.books.dirty


@SCORING.theorem("guard", "R1.4 R5.2 R5.5 R5.6 R11.1", the_table_scores, FEW_SPECIALS)
def a_meld_scores_its_cards_and_a_book_one_bonus(rules: Rules, meld: Meld) -> Promise:
    """A meld scores the value of its cards and, if it is a book, the one bonus that the sheet gives its kind."""
    bonus = _bonus(rules, meld) if meld.size >= rules.books.size else 0
    return Promise(
        given=True, then=round_score(rules, Tally((meld,))) == face_value(rules, Meld(meld.rank), meld) + bonus
    )


@SCORING.theorem("guard", "R8.5 R8.7 R11.2", the_table_scores)
def a_card_held_costs_its_value(rules: Rules, card: AnyCard) -> Promise:
    """A card left in a hand or a foot costs what it would have earned in a meld, but a 3 scores what the sheet says."""
    red, black = rules.red_threes.caught, rules.black_threes.caught
    due = red if card == RED_THREE else black if card == BLACK_THREE else -rules.values[card]
    red, black = rules.red_threes.caught_unplayed, rules.black_threes.caught_unplayed
    face_down = red if card == RED_THREE else black if card == BLACK_THREE else due
    return Promise(
        given=True,
        then=round_score(rules, Tally(held=(card,))) == due
        and round_score(rules, Tally(unplayed=(card,))) == face_down,
    )


@SCORING.theorem("guard", "R2.3 R6.4 R10.8", the_table_scores)
def bonuses_and_penalties_count_once_each(rules: Rules, went_out: bool, cuts: int, short_openings: int) -> Promise:
    """Going out and each exact cut earn their bonuses, and each short opening costs its penalty."""
    earned = (rules.going_out.bonus if went_out else 0) + cuts * rules.setup.exact_cut_bonus
    scored = _score(rules, (), (), Extras(0, went_out, cuts, short_openings))
    return Promise(given=True, then=scored == earned - short_openings * rules.opening.short_penalty)


@SCORING.theorem("property", "R6.4 R11.1")
def a_short_opening_costs_what_the_player_is_told(rules: Rules, card: AnyCard, extras: Extras) -> Promise:
    """However a round is scored, one more short opening takes off just the penalty that its refusal names."""
    one_more = Extras(extras.red_threes, extras.went_out, extras.exact_cuts, extras.short_openings + 1)
    lost = _score(rules, (), (card,), extras) - _score(rules, (), (card,), one_more)
    return Promise(given=True, then=lost == short_opening_cost(rules, 1))


@SCORING.theorem(
    "property", "R11.1 R11.2", the_table_scores, every_side_pays, red_threes_always_count, *SMALL_TALLY, melds=(0, 4)
)
def the_lines_of_a_score_add_up(rules: Rules, table: tuple[Meld, ...], cards: ThreeCards, extras: Extras) -> Promise:
    """A round's score is the sum of what each meld, each card held, the red 3s and the bonuses score by themselves."""
    melds = sum(round_score(rules, Tally((meld,))) for meld in table)
    threes = red_three_points(rules, extras.red_threes, len(table) > 0)
    bonuses = _score(rules, (), (), Extras(0, extras.went_out, extras.exact_cuts, extras.short_openings))
    return Promise(
        given=True,
        then=all(
            _score(rules, table, held, extras)
            == melds + threes + bonuses + sum(round_score(rules, Tally(held=(card,))) for card in held)
            for held in _hands(cards)
        ),
    )


@SCORING.theorem("property", "R8.5 R8.7 R11.2", the_table_scores, threes_held_earn_nothing, *SMALL_TALLY, melds=(0, 4))
def holding_a_card_never_helps(rules: Rules, table: tuple[Meld, ...], cards: ThreeCards, extras: Extras) -> Promise:
    """One more card left in a hand never raises a side's score."""
    none, one, two, three = tuple(_score(rules, table, held, extras) for held in _hands(cards))
    return Promise(given=True, then=none >= one >= two >= three)


@SCORING.theorem("property", "R1.4 R11.1 R11.2", the_table_scores, FEW_SPECIALS)
def melding_a_natural_gains_twice_its_value(rules: Rules, meld: Meld) -> Promise:
    """A natural on its meld scores twice its value more than in the hand, and more still only if it makes a book."""
    longer = meld.plus(naturals=1)
    gain = round_score(rules, Tally((longer,))) - round_score(rules, Tally((meld,), (meld.rank,)))
    twice, makes_a_book = 2 * rules.values[meld.rank], is_book(rules, longer) and not is_book(rules, meld)
    return Promise(given=meld.rank in NATURALS and meld.size > 0, then=gain >= twice if makes_a_book else gain == twice)


def _counted(rules: Rules, meld: Meld, times: int, red_threes: int) -> Tally:
    kind = book_kind(rules, meld)
    books = ("clean", 0) if kind is None else (kind, times)
    return Tally(red_threes=red_threes, books=(books,), melded_points=times * meld_points(rules, meld))


@SCORING.theorem(
    "property", "R8.3 R11.1", the_table_scores, "The meld is a book, or is worth some points.", FEW_SPECIALS
)
def a_counted_table_scores_as_its_cards_do(rules: Rules, meld: Meld, red_threes: int) -> Promise:
    """A meld, or two alike, scores the same as cards or counted up as books and points, and so do the red 3s by it."""
    return Promise(
        given=is_book(rules, meld) or meld_points(rules, meld) > 0,
        then=round_score(rules, Tally((meld,), (), red_threes))
        == round_score(rules, _counted(rules, meld, 1, red_threes))
        and round_score(rules, Tally((meld, meld))) == round_score(rules, _counted(rules, meld, 2, 0)),
    )


def _plays_off(rules: Rules, tied: bool) -> bool:
    return tied and rules.game.tie != "shared"


@SCORING.theorem("guard", "R11.3 R11.4")
def a_game_of_rounds_ends_after_the_last(rules: Rules, sheet: ByRounds, won: int, lost: int, tied: bool) -> Promise:
    """A game of so many rounds ends once they are played, whatever the scores, unless a tie is to be played off."""
    played = sheet.game.rounds is not None and rules.round >= sheet.game.rounds
    return Promise(given=True, then=game_is_over(sheet, won - lost, tied) == (played and not _plays_off(rules, tied)))


@SCORING.theorem("guard", "R11.3 R11.4")
def a_game_to_a_target_ends_when_it_is_reached(
    rules: Rules, sheet: ByTarget, won: int, lost: int, tied: bool
) -> Promise:
    """A game to a target ends once a side has reached it, in whatever round, unless a tie is to be played off."""
    reached = sheet.game.target is not None and won - lost >= sheet.game.target
    return Promise(given=True, then=game_is_over(sheet, won - lost, tied) == (reached and not _plays_off(rules, tied)))


@SCORING.theorem("property", "R11.1 R11.2", only_cards_held_score, *SMALL_TALLY)
def only_cards_held_score_where_the_sheet_says(rules: Rules, meld: Meld, card: AnyCard, extras: Extras) -> Promise:
    """Melds and bonuses then change nothing, and a natural held adds its value."""
    held = _score(rules, (), (card,), Extras(0, extras.went_out, 0, 0))
    return Promise(
        given=meld.rank in NATURALS,
        then=_score(rules, (meld,), (card,), extras) == held
        and (card not in NATURALS or extras.went_out or held == rules.values[card]),
    )


@SCORING.theorem("guard", "R11.2")
def the_side_that_went_out_pays_as_the_sheet_says(rules: Rules, card: AnyCard) -> Promise:
    """A partner's card costs the side that went out what it costs any other, or else nothing."""
    cost = round_score(rules, Tally((), (card,), 0, True)) - round_score(rules, Tally(went_out=True))
    to_others = round_score(rules, Tally(held=(card,)))
    return Promise(
        given=True,
        then=cost == (to_others if rules.scoring.out_side_pays else 0)
        and (card not in NATURALS or abs(to_others) == rules.values[card]),
    )


@SCORING.theorem("property", "R11.2", "The meld is of three black 3s, as a rank of their own or not.")
def threes_in_no_book_score_as_if_held(rules: Rules, together: bool) -> Promise:
    """Under that rule, an unfinished meld of 3s scores just what its cards would in the hand."""
    meld = Meld(THREE if together else BLACK_THREE, 3)
    held = Tally(held=(BLACK_THREE, BLACK_THREE, BLACK_THREE))
    as_held = round_score(rules, Tally((meld,))) == round_score(rules, held)
    return Promise(given=rules.scoring.threes_need_book and not is_book(rules, meld), then=as_held)


@SCORING.theorem("property", "R8.5 R8.7 R11.2", "The meld is of at most six 3s, with no wild card.")
def threes_in_no_book_keep_their_colors(rules: Rules) -> Promise:
    """Where an unfinished meld of 3s counts as held, its red and its black 3s each score what they would in a hand."""
    return Promise(
        given=rules.scoring.threes_need_book,
        then=all(
            is_book(rules, meld) or round_score(rules, Tally((meld,))) == round_score(rules, Tally(held=cards))
            for meld, cards in WITH_THEIR_CARDS
        ),
    )


@SCORING.theorem("guard", "R11.3 R11.4")
def of_two_totals_one_wins_or_they_tie(rules: Rules, first: int, second: int) -> Promise:
    """Unequal totals have just one winner, which is the higher unless the sheet says the lowest wins."""
    higher, lower = first + second + 1, first
    wins = rules.game.winner == "highest"
    return Promise(
        given=True,
        then=beats(rules, higher, lower) == wins
        and beats(rules, lower, higher) != wins
        and not beats(rules, first, first),
    )
