"""Options that the proof in `hazards` has never heard of. Under one of them, nothing is shown about being stuck."""

from handfoot.options import OPTIONS, Rules
from handfoot.play import flow, laying, lookahead, referee, state
from handfoot.rules import going_out, pile, threes, turn
from handfoot.sheets.ruleset import defaults
from handfoot_verify.checker import hazards
from handfoot_verify.code_reads import functions_of, functions_reached, names_in

# Each only refuses a move that a player can do without, or decides whether the round ends for want of cards.
CANNOT_STRAND = (
    *(pile.pile_fault, pile.cards_taken, pile.freezes, pile.frozen_for, going_out.ask_fault),
    *(threes.threes_fault, threes.batch_size),
    *(turn.may_pass, turn.must_reshuffle, turn.is_stalemate, turn.cards_reshuffled),
)


def unknown_options() -> list[str]:
    """Those of any rule that the referee asks, and that neither its look-ahead nor the proof does."""
    known = functions_reached([*functions_of(lookahead, laying, state.State, hazards), *CANNOT_STRAND])
    asked = functions_reached(functions_of(referee, flow), stop_at=known)
    names = [names_in(each.__code__) for each in asked if each.__module__.startswith("handfoot.rules.")]
    return [key for key, option in OPTIONS.items() if any({option.group, option.attribute} <= each for each in names)]


def is_in_use(key: str, rules: Rules) -> bool:
    """An option's default plays as the game did without it."""
    usual = defaults().rules(rules.round)
    return bool(OPTIONS[key].value_in(rules) != OPTIONS[key].value_in(usual))
