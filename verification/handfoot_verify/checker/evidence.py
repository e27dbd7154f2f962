"""What `consistent` rests on: a whole round for each occasion, and a proof that nobody can be stuck."""

from collections.abc import Collection, Iterator
from itertools import product

from handfoot.cards import RED_THREE
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.rules.going_out import has_partners, partner_is_ready
from handfoot.rules.shoe import copies, shoe_size, stock_after_deal
from handfoot.rules.threes import vanishes
from handfoot.seating import Seating
from handfoot.sheets.ruleset import is_in_use
from handfoot_verify.checker.dead_ends import open_hazards
from handfoot_verify.checker.rigged.round import PlayedRound, RiggedRound, top_of_stock
from handfoot_verify.checker.rigged.turns import Tactics, Team
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.unknown_options import unknown_options

TACTICS = [
    Tactics(partners, pile, rich, sheds)
    for sheds, pile, rich, partners in product((False, True), (False, True), (False, True), (False, True))
]


def rounds_played(sheet: SheetUnderCheck, hopeless: Collection[Occasion]) -> dict[Occasion, PlayedRound]:
    """For each occasion on which one was found."""
    played: dict[Occasion, PlayedRound] = {}
    last: dict[Seating, PlayedRound] = {}
    for at in (at for at in reversed(sheet.occasions) if at not in hopeless):  # a late round often suits an early one
        rules = sheet.ruleset.rules_at(at)
        again = last[at.seating].under(rules) if at.seating in last else None
        if found := (again if again and again.goes_out else round_to_going_out(rules)):
            played[at] = last[at.seating] = found
    return dict(reversed(played.items()))


def not_shown(sheet: SheetUnderCheck, played: dict[Occasion, PlayedRound], waits: bool) -> Iterator[str]:
    """The questions left open, for a sheet in which no error was found. It `waits` if a default will not do."""
    if unplayed := [at for at in sheet.occasions if at not in played]:
        hint = ": answer the first question, and check again" if waits else ""
        yield f"whether a round can be played until somebody goes out{sheet.when(unplayed)}{hint}"
    for each in sheet.ruleset.unsettled_conditions if not sheet.ruleset.planned_rounds else ():
        yield f"whether the condition on line {each.line} can be met after round {sheet.ruleset.rounds[-1]}"
    for hazard, occasions in open_hazards(sheet).items():
        yield f"whether {hazard.name} can leave a player with no legal move{sheet.when(occasions)}"
    for key in unknown_options():
        if any(is_in_use(key, sheet.ruleset.rules_at(at)) for at in sheet.occasions):
            yield f"whether {key} can leave a player with no legal move"


def round_to_going_out(rules: Rules) -> PlayedRound | None:
    """None does not prove that there is none."""
    for tactics in TACTICS if stock_after_deal(rules) >= 0 else ():
        if (tactics.sheds and not vanishes(rules, "draw")) or (tactics.partners and not has_partners(rules)):
            continue
        if not tactics.partners and not partner_is_ready(rules, "in_hand"):
            continue
        # A long round may leave nowhere to hide the red 3s. Then they come first.
        top = top_of_stock(rules)
        for red_threes in (range(0), range(top, min(top + copies(rules, RED_THREE), shoe_size(rules)))):
            game = RiggedRound(rules, dict.fromkeys(red_threes, RED_THREE))
            Team(game, tactics).play_round()
            if game.state.went_out is None:
                break
            if (played := game.played_again()) and played.goes_out:
                return played
    return None
