"""Shows that a difference cannot affect play."""

from handfoot import RuleSet
from handfoot.cards import BLACK_THREE, JOKER
from handfoot.options import OPTIONS, VALUES
from handfoot_verify.diff.changes import Change, Pair, Where
from handfoot_verify.diff.questions import Question

Lead = tuple[Where, Question]


def is_used(ruleset: RuleSet, change: Change, where: Where) -> bool:
    """False where the sheet's other options switch this one off."""
    rules = ruleset.rules(*where)
    if change.option == VALUES:
        unused = {BLACK_THREE: rules.black_threes.meld == "never", JOKER: not rules.setup.jokers_per_deck}
        return not all(unused.get(card) for card in change.parts)
    return change.option not in OPTIONS or bool(OPTIONS[change.option].only_if(rules))


def where_used(pair: Pair, change: Change) -> list[Where]:
    """The places where both sheets use the option, then those where one does."""
    users = {where: sum(is_used(sheet, change, where) for sheet in pair) for where in change.places}
    return sorted(filter(users.__getitem__, users), key=lambda where: -users[where])


def examine(pair: Pair, change: Change, places: list[Where]) -> tuple[str, list[Lead]]:
    """Why the difference cannot matter; or else any questions that might yet show it."""
    if not places:
        return "This cannot affect play: the other rules of both sheets leave it unused.", []
    for sheet in pair:
        if not any(is_used(sheet, change, where) for where in places):
            return f"This adds nothing to the other differences: the rules of {sheet.name} leave it unused.", []
    return "", []
