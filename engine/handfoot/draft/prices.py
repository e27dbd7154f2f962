"""What each figure in a clause is the price of, whether it comes before or after the thing that it prices."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from handfoot.cards import NATURALS
from handfoot.draft.patterns import has, numbers_in, pattern, vocabulary
from handfoot.kinds import POINT_STEP

_LADDER = [f"R{rank}" for rank in reversed(NATURALS)]
_CARDS = {*_LADDER, "R2", "JOKER", "R3", "RED3", "BLACK3"}
_BOOKS = ("CLEAN", "DIRTY", "WILDBOOK")
_MOST_FOR_A_CARD, _MOST_FOR_A_NATURAL = 100, 25
_LEAST_FOR_A_BOOK, _USUAL_FOR_A_BOOK = 75, 300
_TWO_LISTS = "{<priced> (<joint> <priced>)*} {..} {N point? <joint> N point? (<joint> N point?)*} (respectively|$)"
_BREAKS = (("but", "otherwise", "while", "whereas"), (",", "and", "or", "/"))  # the likeliest first


class Price(NamedTuple):
    things: tuple[str, ...]
    figure: str
    words: str  # the part of the clause that is about this figure
    of_cards: bool = False  # their value, and not a bonus or a penalty


class _Found(NamedTuple):
    start: int
    end: int
    cards: list[str]
    at: int  # of the figure


def paired(words: str) -> str:
    """ "Clean and dirty books score 500 and 300": each thing is put beside its own figure."""
    for match in pattern(_TWO_LISTS).finditer(words):
        things, figures = [token for token in match[1].split() if _is_thing(token)], numbers_in(match[3])
        if len(things) == len(figures) and not any(figure % POINT_STEP for figure in figures):
            pairs = ", ".join(f"{thing} {match[2]}{figure} " for thing, figure in zip(things, figures, strict=True))
            return words[: match.start()] + pairs + words[match.end() :]
    return words


def prices(words: str) -> Iterator[Price]:
    tokens = words.split()
    priced = max(_card_prices(tokens, True), _card_prices(tokens, False), key=_covered)
    for found in priced:
        if cards := tuple(card for card in found.cards if not card.endswith("3")):
            is_ranked = "BLACK3" in found.cards and "R4" in cards  # listed as one of the low cards
            yield Price(cards + ("BLACK3",) * is_ranked, tokens[found.at], words, of_cards=True)
    for found in priced:  # so that a 5 or a 10 in a list of cards is not taken for points
        for at in range(found.start, found.end):
            tokens[at] = f"R{tokens[at]}" if at != found.at and tokens[at].isdigit() else tokens[at]
    yield from _other_prices(tokens)


def _covered(found: list[_Found]) -> int:
    return sum(len(each.cards) + 2 for each in found)


def _card_prices(tokens: list[str], cards_first: bool) -> list[_Found]:
    found: list[_Found] = []
    at = 0
    while at < len(tokens):
        is_count = at and tokens[at - 1].isdigit() and not (found and found[-1].end == at)  # as in "three kings"
        price = None if is_count else _cards_then_figure(tokens, at) if cards_first else _figure_then_cards(tokens, at)
        found += filter(None, [price])
        at = price.end if price else at + 1
    return found


def _cards_then_figure(tokens: list[str], start: int) -> _Found | None:
    for end, cards in reversed(list(_lists(tokens, start))):
        at = _past(tokens, end, "before_figure")
        rest = "".join(f"{token} " for token in tokens[at + 1 : at + 8])
        if (
            _is_card_value(tokens, at)
            and _suits(cards, tokens[at])
            and not has("^ point? (and|/|,|or) N point? (respectively|$)", rest)
        ):
            return _Found(start, at + 1, cards, at)
    return None


def _figure_then_cards(tokens: list[str], at: int) -> _Found | None:
    start = _past(tokens, at + 1, "after_figure")
    if not _is_card_value(tokens, at) or (start == at + 1 and int(tokens[at]) <= 10):
        return None
    lists = reversed(list(_lists(tokens, start)))
    return next((_Found(at, end, cards, at) for end, cards in lists if _suits(cards, tokens[at])), None)


def _suits(cards: list[str], figure: str) -> bool:
    """A larger figure after some low cards is what they come to together."""
    return int(figure) <= _MOST_FOR_A_NATURAL or set(_LADDER[:-1]).isdisjoint(cards)


def _past(tokens: list[str], at: int, links: str) -> int:
    words = vocabulary()["links"][links].split()
    end = next((end for end in range(at, len(tokens)) if tokens[end] not in words), len(tokens))
    is_entry = tokens[at:end] == [","] and tokens[end + 1 :] in ([], ["point"], ["point", "each"])  # "Joker, 50."
    return at if tokens[at:end] in ([","], ["and"], [",", "and"]) and not is_entry else end


def _is_card_value(tokens: list[str], at: int) -> bool:
    return _is_points(tokens, at) and tokens[at].isdigit() and int(tokens[at]) <= _MOST_FOR_A_CARD


def _is_points(tokens: list[str], at: int) -> bool:
    if at >= len(tokens) or not tokens[at].replace("/", "").isdigit():
        return False
    number, after = numbers_in(tokens[at])[0], "".join(f"{token} " for token in tokens[at + 1 : at + 2])
    if "not" in tokens[max(0, at - 2) : at] and tokens[at - 1] in ("not", "worth", "count", "score", "get", "cost"):
        return False
    counts = "card|minute" if number > 10 else "card|deck|player|round|natural|wild|book|<kind>|RED3|more"
    return number % POINT_STEP == 0 and not has(counts, after)


def _lists(tokens: list[str], start: int) -> Iterator[tuple[int, list[str]]]:
    """Ever longer lists of cards that begin here, each with where it ends."""
    cards: list[str] = []
    at, joint, named = start, "", False
    while at < len(tokens) and len(cards) < 20:
        token, after = tokens[at], tokens[at + 1 : at + 3]
        card = token if token in _CARDS else f"R{token}"
        if (
            card not in _CARDS
            or (token != card and after[:1] in (["point"], ["card"], ["each"], ["for"]))
            or card in cards
        ):
            return
        if joint == "to":
            if card not in _LADDER or (cards[-1] not in _LADDER and not cards[-1].endswith("3")):
                return
            low, high = sorted(_LADDER.index(each) if each in _LADDER else 0 for each in (cards[-1], card))
            cards += [each for each in _LADDER[low : high + 1] if each not in cards]
        elif (
            cards and not joint and (token != card or tokens[at - 1].isdigit()) and not _are_neighbours(cards[-1], card)
        ):
            return
        else:
            cards.append(card)
        named, at = named or token == card, at + 1
        if card in _LADDER and after[:1] in (["and"], ["or"]) and after[1:] in (["under"], ["lower"], ["less"]):
            cards, at = cards + _LADDER[: _LADDER.index(card)], at + 2
        elif card in _LADDER and after[:1] in (["and"], ["or"]) and after[1:] in (["over"], ["up"], ["higher"]):
            cards, at = cards + _LADDER[_LADDER.index(card) + 1 : -1], at + 2  # aces have a price of their own
        if named or len(cards) > 2:
            yield at, list(cards)
        joints = []
        while at < len(tokens) and tokens[at] in (",", "and", "or", "/", "to", "a", "all", "plus"):
            joints.append(tokens[at])
            at += 1
        joint = "to" if "to" in joints else "".join(joints)


def _are_neighbours(one: str, other: str) -> bool:
    return one in _LADDER and other in _LADDER and abs(_LADDER.index(one) - _LADDER.index(other)) == 1


def _other_prices(tokens: list[str]) -> Iterator[Price]:
    figures = [at for at in range(len(tokens)) if _is_points(tokens, at)]
    figures = [at for at in figures if not (at - 2 in figures and tokens[at - 1] == "to")]  # a range is one figure
    things_first = bool(figures) and _things_come_first(tokens, figures[0])
    cuts = [_cut(tokens, one, other, things_first) for one, other in pairwise(figures)]
    things: tuple[str, ...] = ()
    for at, (start, end) in zip(figures, pairwise([0, *cuts, len(tokens)]), strict=False):
        stretch = tokens[start:end]
        carries_on = all(thing.endswith("3") or thing == "GOOUT" for thing in things)
        things = _owners(stretch, at - start) or things * carries_on
        if priced := tuple(thing for thing in things if thing not in _CARDS or thing.endswith("3")):
            yield Price(priced, tokens[at], "".join(f"{token} " for token in stretch))


def _things_come_first(tokens: list[str], figure: int) -> bool:
    """So too in "ours are 500 and the dirty ones 200", where the first thing goes without saying."""
    rest = "".join(f"{token} " for token in tokens[figure + 1 :])
    return any(map(_is_thing, tokens[:figure])) or has("^ point? ]? ,? (and|but) <kind> .. N", rest)


def _is_thing(token: str) -> bool:
    return token in _CARDS or token.startswith("BOOK_") or token in vocabulary()["links"]["priced"].split()


def _cut(tokens: list[str], one: int, other: int, things_first: bool) -> int:
    """Where the words about one figure end, and those about the next begin."""
    between = range(one + 1, other)
    things = [at for at in between if _is_thing(tokens[at])]
    if things:
        between = range(one + 1, things[-1] + 1) if things_first else range(things[0] + 1, other)
    for breaks in _BREAKS:
        if places := [at for at in between if tokens[at] in breaks]:
            return places[0] if things_first or not things else places[-1]
    signed = other - (tokens[other - 1] in ("minus", "plus"))
    return things[0] if things and things_first else signed


def _owners(tokens: list[str], figure: int) -> tuple[str, ...]:
    large = numbers_in(tokens[figure])[0] >= _LEAST_FOR_A_BOOK
    places = [at for at, token in enumerate(tokens) if _is_thing(token) and _may_own(tokens, at, figure, large)]
    inside = [at for at in places if _in_brackets(tokens, at) and "]" in tokens[at:figure]]
    places = [at for at in places if at not in inside] or places
    before, after = [at for at in places if at < figure], [at for at in places if at > figure]
    link = "".join(f"{token} " for token in tokens[figure + 1 : after[0]]) if after else ""
    is_for = has("^ point? (bonus|penalty)? (point)? (for|each) .. $", link)
    if after and (is_for or not (before or (has("(if|when) _|on|in|with", link) and tokens[after[0]] in _BOOKS))):
        return _joined(tokens, after)
    return _joined(tokens, before[::-1]) if before else ()


def _may_own(tokens: list[str], at: int, figure: int, large: bool) -> bool:
    token, previous = tokens[at], tokens[at - 1] if at else ""
    if has("not (a)? (<kind> or (a)?)? $", "".join(f"{each} " for each in tokens[max(0, at - 5) : at])):
        return False
    if token in _CARDS:
        return token.endswith("3") or not large
    words = "".join(f"{each} " for each in tokens)
    is_quota = has("<small> <kind> (,|and|plus)* <small> <kind>", words)
    if token == "GOOUT" and previous in ("must", "to") and numbers_in(tokens[figure])[0] >= _USUAL_FOR_A_BOOK:
        return is_quota or not has("<kind>", words)  # the book is needed to go out, and is priced
    is_counted = previous.isdigit() and 1 - is_quota < int(previous) < 10 and "each" not in tokens[at : figure + 3]
    return not is_counted and (large or token in ("GOOUT", "CUT"))


def _in_brackets(tokens: list[str], at: int) -> bool:
    return tokens[:at].count("[") > tokens[:at].count("]")


def _joined(tokens: list[str], places: list[int]) -> tuple[str, ...]:
    """The first, and any that are listed with it."""
    things = [tokens[places[0]]]
    for one, other in pairwise(places):
        if not {"and", "or", "/", ",", "a"} >= set(tokens[min(one, other) + 1 : max(one, other)]):
            break
        if len(things) == 1 and tokens[other] in _BOOKS and tokens[other + 1 : one] == [","]:
            break  # a list ends with "and": this comma ends a clause
        things.append(tokens[other])
    return tuple(things)
