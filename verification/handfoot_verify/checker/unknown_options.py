"""Options that the proof in `hazards` has never heard of. Under one of them, nothing is shown about being stuck."""

from handfoot.options import OPTIONS
from handfoot.play import claiming, flow, laying, lookahead, referee, state, stock
from handfoot.rules import going_out, pile, threes, turn
from handfoot_verify.checker import hazards
from handfoot_verify.code_reads import functions_of, functions_reached, names_in

# Each only refuses a move that a player can do without, moves cards that the look-ahead then sees, or decides
# when the round ends, who plays or what the stock holds.
CANNOT_STRAND = (
    *(pile.pile_fault, pile.cards_taken, pile.freezes, pile.frozen_for, going_out.ask_fault),
    *(pile.bare_pickup_fault, pile.may_claim, pile.cards_lifted, going_out.ends_at_once, going_out.yes_lasts),
    *(threes.threes_fault, threes.batch_size, threes.waits_for_turn),
    *(turn.may_pass, turn.must_refill, turn.is_stalemate, turn.cards_reshuffled, turn.counts_refills),
    turn.reshuffles_early,
)


def unknown_options() -> list[str]:
    """Those of any rule that the referee asks, and that neither its look-ahead nor the proof does."""
    known = functions_reached([*functions_of(lookahead, laying, state.State, hazards), *CANNOT_STRAND])
    asked = functions_reached(functions_of(referee, claiming, flow, stock), stop_at=known)
    names = [names_in(each.__code__) for each in asked if each.__module__.startswith("handfoot.rules.")]
    return [key for key, option in OPTIONS.items() if any({option.group, option.attribute} <= each for each in names)]
