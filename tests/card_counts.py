from collections import Counter

from handfoot.play.deal import whole_shoe


def every_card(position):
    """Wherever it is, seen or not."""
    state = position.state
    cards = Counter(state.stock + state.pile + state.aside)
    for player in state.players:
        cards.update(player.cards)
    for side in state.sides:
        cards.update([card for meld in side.melds for card in meld.cards] + ["3R"] * side.red_threes)
    return cards


def cards_in_the_round(position):
    """The shoe, and any decks that have been added."""
    rules = position.rules
    decks = rules.setup.decks + (position.state.refills if rules.draw.short_stock == "add_deck" else 0)
    return Counter({card: count // rules.setup.decks * decks for card, count in whole_shoe(rules).items()})
