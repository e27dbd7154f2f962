Feature: House rules for drawing, and for a stock that runs short

  Background:
    Given the biegames rules

  Rule: The order of a turn (R3.1)

    @R3.1 @R3.2
    Scenario: Drawing the top discard is the turn's one draw
      Given the house rule "draw.top_discard = true"
      And my hand is "K Q"
      And the pile is "J 9"
      When I play "draw top"
      And I try "draw"
      Then it is refused under R3.1: already-drawn

  Rule: Drawing (R3.2)

    @R3.2
    Scenario Outline: The house says how many cards are drawn
      Given the house rule "draw.cards = <cards>"
      And my hand is "K Q"
      And the stock starts with "4 5 6 8"
      When I play "draw"
      Then my hand holds "<hand>"

      Examples:
        | cards | hand      |
        | 1     | K Q 4     |
        | 3     | K Q 4 5 6 |

    @R3.2
    Scenario Outline: The top discard may stand in for one card of the draw
      Given the house rule "draw.top_discard = true"
      And the house rule "draw.cards = <cards>"
      And my hand is "K Q"
      And the pile is "J 9"
      And the stock starts with "4 5 6"
      When I play "draw top"
      Then my hand holds "<hand>"
      And the pile holds "J"
      And my side has no melds
      And my turn goes on

      Examples:
        | cards | hand      |
        | 1     | K Q 9     |
        | 2     | K Q 9 4   |
        | 3     | K Q 9 4 5 |

    @R3.2
    Scenario: The top discard is a choice, and the whole draw may still come from the stock
      Given the house rule "draw.top_discard = true"
      And my hand is "K Q"
      And the pile is "J 9"
      And the stock starts with "4 5 6"
      When I play "draw"
      Then my hand holds "K Q 4 5"
      And the pile holds "J 9"

    @R3.2
    Scenario: Without that house rule the top discard cannot be drawn
      Given the house rule "draw.top_discard = false"
      And my hand is "K Q"
      And the pile is "J 9"
      When I try "draw top"
      Then it is refused under R3.2: no-top-discard

    @R3.2 @R7.5
    Scenario: The top discard cannot be drawn from a blocked pile
      Given the house rule "draw.top_discard = true"
      And my hand is "K Q"
      And the pile is "9 3♠"
      When I try "draw top"
      Then it is refused under R7.5: pile-blocked

    @R3.2 @R7.6
    Scenario: The top discard cannot be drawn from a frozen pile
      Given the house rule "draw.top_discard = true"
      And the house rule "pickup.frozen_by = ['wild']"
      And the house rule "pickup.freeze_lasts = 'until_taken'"
      And my hand is "K Q"
      And the pile is "2 9"
      When I try "draw top"
      Then it is refused under R7.6: pile-frozen

    @R3.2
    Scenario: Drawing the top discard leaves the rest of a deep pile
      Given the house rule "draw.top_discard = true"
      And my hand is "K Q"
      And the pile is "4 3♠ 6 7"
      And the stock starts with "9"
      When I play "draw top"
      Then my hand holds "K Q 9 7"
      And the pile holds "4 3♠ 6"

  Rule: When the stock runs short (R3.7)

    @R3.7
    Scenario Outline: With a draw of three, a stock of two is short
      Given the house rule "draw.cards = 3"
      And my hand is "K Q"
      And the stock has <stock> cards
      When I try "<move>"
      Then it is <verdict>

      Examples:
        | stock | move | verdict                         |
        | 3     | draw | allowed                         |
        | 3     | pass | refused under R3.7: cannot-pass |
        | 2     | draw | refused under R3.7: short-stock |
        | 2     | pass | allowed                         |

    @R3.7
    Scenario: The house may let a player draw whatever is left
      Given the house rule "draw.short_stock = 'draw_rest'"
      And my hand is "K Q"
      And the stock has 1 card
      When I play "draw"
      Then I hold 3 cards
      And the stock has 0 cards left
      And my turn goes on
      And the round goes on

    @R3.7
    Scenario: Where the rest is drawn, nobody passes while a card is left
      Given the house rule "draw.short_stock = 'draw_rest'"
      And my hand is "K Q"
      And the stock has 1 card
      When I try "pass"
      Then it is refused under R3.7: cannot-pass

    @R3.7
    Scenario: Where the rest is drawn, an empty stock still ends the round
      Given the house rule "draw.short_stock = 'draw_rest'"
      And my hand is "K Q"
      And the stock has 0 cards
      When I try "draw"
      Then it is refused under R3.7: short-stock
      When I play "pass"
      Then the round is over
      And nobody has gone out

    @R3.7
    Scenario Outline: The house says how much of the pile stays out of a reshuffle
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_keep = <kept>"
      And my hand is "K Q"
      And the pile is "4 5 6 8 9"
      And the stock has 0 cards
      When I play "draw"
      Then I hold 4 cards
      And the pile has <kept> cards
      And the stock has <stock> cards left
      And the round goes on

      Examples:
        | kept | stock |
        | 0    | 3     |
        | 1    | 2     |
        | 3    | 0     |

    @R3.7
    Scenario: A reshuffle that cannot supply the draw ends the round
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_keep = 4"
      And my hand is "K Q"
      And the pile is "4 5 6 8 9"
      And the stock has 0 cards
      When I play "draw"
      Then the round is over
      And nobody has gone out

    @R3.7
    Scenario: The last card of the stock replaces a red 3 with no reshuffle
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_keep = 1"
      And my hand is "K Q"
      And the pile is "4 4 6"
      And the stock starts with "3♥ 8 9"
      And the stock has 3 cards
      When I play "draw"
      Then my hand holds "K Q 9 8"
      And the pile holds "4 4 6"

    @R3.7 @R8.2
    Scenario: The pile is reshuffled to replace a red 3
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_keep = 1"
      And my hand is "K Q"
      And the pile is "4 4 6"
      And the stock starts with "3♥ 8"
      And the stock has 2 cards
      When I play "draw"
      Then my hand holds "K Q 8 4"
      And the pile holds "6"
      And the stock has 1 card left

  Rule: Stalemate (R3.8)

    @R3.7 @R3.8
    Scenario: A second reshuffle goes ahead when the first took in an odd card
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_keep = 1"
      And the seating is 1v1
      And my hand is "K Q J"
      And the pile is "4 5 6 7"
      And the stock has 1 card
      When I play "draw"
      And I play "discard K"
      And the other players draw and discard
      And I play "draw"
      Then the round goes on
      And I hold 6 cards

  Rule: Picking up the pile (R7.1)

    @R7.1
    Scenario: There is no top discard to draw from an empty pile
      Given the house rule "draw.top_discard = true"
      And my hand is "K Q"
      And the pile is ""
      When I try "draw top"
      Then it is refused under R7.1: empty-pile

  Rule: A frozen pile (R7.6)

    @R7.6
    Scenario: A pile that is frozen until you open does not give up its top discard
      Given the house rule "draw.top_discard = true"
      And the house rule "pickup.frozen_by = ['unopened']"
      And my hand is "K Q"
      And the pile is "7"
      When I try "draw top"
      Then it is refused under R7.6: pile-frozen

  Rule: Replacing red 3s (R8.2)

    @R8.2
    Scenario: A red 3 drawn from the top of the pile is laid and replaced
      Given the house rule "draw.cards = 1"
      And the house rule "draw.top_discard = true"
      And the house rule "pickup.blocked_by = []"
      And the house rule "red_threes.replace = ['pile']"
      And my side has melded "A A A"
      And I am in my foot, holding "K"
      And the pile is "5 3♥"
      And the stock starts with "9"
      When I play "draw top"
      Then my hand holds "K 9"
      And my side has 1 red 3 on the table

  Rule: Going out ends the round (R10.1)

    @R10.1
    Scenario: No move is played once the round is over
      Given my hand is "K Q"
      And the stock has 0 cards
      When I play "pass"
      And I try "draw"
      Then it is refused under R10.1: round-over
