"""Chapter 7: the pile. `top` is the top card's class, such as `9` or `wild`: see `cards.CLASS_OF`."""

from handfoot.options import NO_LIMIT, Rules


def cards_taken(rules: Rules, pile: int) -> int:
    """R7.1."""
    return min(rules.pickup.cards, pile)


def pile_fault(rules: Rules, pile: int, top: str, unopened: bool, rank_melded: bool) -> str | None:
    """R7.1, R7.3, R7.4, R7.5: whether the pile can be had at all, whatever the player holds."""
    if rules.pickup.cards == 0:
        return "no-pickups"
    if pile == 0:
        return "empty-pile"
    if pile < rules.pickup.cards < NO_LIMIT and rules.pickup.short_pile == "refuse":
        return "short-pile"
    if top in rules.pickup.blocked_by:
        return "pile-blocked"
    if unopened and rules.pickup.before_opening == "refuse":
        return "pickup-before-opening"
    if rank_melded and rules.pickup.rank_on_table == "refuse":
        return "rank-on-table"
    return None


def claim_fault(rules: Rules, matching: int, wilds: int, extends: bool, frozen: bool) -> str | None:
    """R7.2, R7.6: the held cards that go down with the top card, and whether they join a meld."""
    if "pair" in rules.pickup.with_ and matching >= 2:
        return None
    with_wild = "natural_and_wild" in rules.pickup.with_ and matching >= 1 and wilds >= 1
    if not (with_wild or ("extend" in rules.pickup.with_ and extends)):
        return "pickup-needs"
    return "pile-frozen" if frozen else None


def freezes(rules: Rules, card_class: str) -> bool:
    """R7.6."""
    return card_class in rules.pickup.frozen_by


def is_frozen(rules: Rules, top: str, frozen_earlier: bool) -> bool:
    """R7.6: by a card, and so for everyone."""
    return frozen_earlier if rules.pickup.freeze_lasts == "until_taken" else freezes(rules, top)


def frozen_for(rules: Rules, frozen: bool, unopened: bool) -> bool:
    """R7.6: for this player."""
    return frozen or (unopened and "unopened" in rules.pickup.frozen_by)
