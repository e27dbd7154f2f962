"""A family's own sentences, and where each is printed."""

import re
from contextlib import suppress
from itertools import takewhile

from handfoot.cards import RED_THREE, Meld, parse_cards, parse_melds, show_cards
from handfoot.errors import BadInput
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot.play.laying import counted_as_meld
from handfoot.position import Position
from handfoot.rules.books import is_clean_book, is_dirty_book
from handfoot.rules.opening import opening_points
from handfoot.rules.shoe import copies, shoe_size
from handfoot.scores import score
from handfoot.sheets.entries import MeldExample, OpeningExample, PlayExample, ScoreExample, ShoeExample
from handfoot.sheets.model import Statement
from handfoot.sheets.ruleset import RuleSet
from handfoot.verdicts import judge_meld, judge_moves


def own_statements(ruleset: RuleSet) -> list[Statement]:
    """Those in force that the family wrote as sentences, in this sheet or in another of theirs that it extends."""
    found: list[Statement] = []
    sheet: RuleSet | None = ruleset
    for layer in ruleset.layers:
        if sheet is None or sheet.sheet.source:
            break
        found += [each for each in layer if not each.short_form and (sheet is ruleset or _still_holds(ruleset, each))]
        sheet = sheet.base
    return [each for each in found if re.search(r"\w", each.says)]  # a QR code leaves a long sheet's sentences out


def place_of(statement: Statement) -> str | None:
    """The numbered rule that it names first, or else that of the first option that it states."""
    stated = (OPTIONS[claim.option].rule for claim in statement.claims)
    return next(iter((*statement.see, *stated, *statement.affirms)), None)


def is_example(statement: Statement) -> bool:
    return bool(statement.example and not statement.claims)


def amends_play(statement: Statement) -> bool:
    """Is this a text-only rule about more than manners and customs?"""
    return statement.text_only and not (statement.see and all(numbered_rules()[id].text_only for id in statement.see))


def is_borne_out(ruleset: RuleSet, statement: Statement) -> bool:
    """False for an example that the sheet's own rules deny, which is for `check` to report and not to be taught."""
    with suppress(BadInput):
        found = _found(ruleset, statement)
        return all(getattr(statement.example, key) in (None, value) for key, value in found.items())
    return False


def _found(ruleset: RuleSet, statement: Statement) -> dict[str, object]:
    """What the engine makes of an example, by the keys that the example may claim."""
    match claim := statement.example:
        case MeldExample():
            verdict = judge_meld(ruleset, claim.meld, round=claim.round, seating=claim.seating)
            rules, book = ruleset.rules(claim.round, claim.seating), verdict.book or "none"
            is_that = {"clean": is_clean_book, "dirty": is_dirty_book}.get(claim.book or "")
            if verdict.book and is_that and (meld := counted_as_meld(rules, parse_cards(claim.meld))):
                book = str(claim.book) if is_that(rules, meld) else book  # a special book is still clean or dirty
            return {"legal": verdict.legal, "book": book, "points": verdict.points}
        case OpeningExample():
            groups = parse_melds(claim.opening)
            keys = claim.model_dump(include={"round", "seating", "score"})
            start = Position.arrange(ruleset, hand=show_cards((*sum(groups, ()), "6", "4")), drawn=True, **keys)
            melds = filter(None, (counted_as_meld(start.rules, cards) for cards in groups))
            points = opening_points(start.rules, tuple((Meld(meld.rank), meld) for meld in melds))
            return {"legal": start.is_legal(f"meld {claim.opening}"), "points": points}
        case PlayExample():
            start = Position.arrange(ruleset, **claim.model_dump(exclude={"moves", "legal"}))
            return {"legal": judge_moves(start, claim.moves).legal}
        case ScoreExample():
            return {"total": score(ruleset, **claim.model_dump(exclude={"total"})).total}
        case ShoeExample():
            rules = ruleset.rules(claim.round, claim.seating)
            return {
                "decks": rules.setup.decks,
                "cards": shoe_size(rules),
                "red_threes_in_shoe": copies(rules, RED_THREE),
            }
    return {}


def _still_holds(ruleset: RuleSet, statement: Statement) -> bool:
    """An inherited sentence is not printed once a later sheet has changed what it states, or the rule it replaces."""
    if statement.replaces:
        later = takewhile(lambda layer: statement not in layer, ruleset.layers)
        stated = {OPTIONS[claim.option].rule for layer in later for each in layer for claim in each.claims}
        return place_of(statement) not in stated
    return all(
        any(each.claim is claim for at in ruleset.occasions(*claim.slot) for each in ruleset.stated(*claim.slot, at))
        for claim in statement.claims
    )
