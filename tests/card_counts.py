from collections import Counter


def every_card(position):
    """Wherever it is, seen or not."""
    state = position.state
    cards = Counter(state.stock + state.pile)
    for player in state.players:
        cards.update(player.cards)
    for side in state.sides:
        cards.update([card for meld in side.melds for card in meld.cards] + ["3R"] * side.red_threes)
    return cards
