Feature: House rules for drawing, and for a stock that runs short

  Background:
    Given the biegames rules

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
    Then it is refused under R3.2

  @R3.1 @R3.2
  Scenario: Drawing the top discard is the turn's one draw
    Given the house rule "draw.top_discard = true"
    And my hand is "K Q"
    And the pile is "J 9"
    When I play "draw top"
    And I try "draw"
    Then it is refused under R3.1

  @R3.2 @R7.5
  Scenario: The top discard cannot be drawn from a blocked pile
    Given the house rule "draw.top_discard = true"
    And my hand is "K Q"
    And the pile is "9 3B"
    When I try "draw top"
    Then it is refused under R7.5

  @R3.2 @R7.6
  Scenario: The top discard cannot be drawn from a frozen pile
    Given the house rule "draw.top_discard = true"
    And the house rule "pickup.frozen_by = ['wild']"
    And the house rule "pickup.freeze_lasts = 'until_taken'"
    And my hand is "K Q"
    And the pile is "2 9"
    When I try "draw top"
    Then it is refused under R7.6

  @R3.7
  Scenario Outline: With a draw of three, a stock of two is short
    Given the house rule "draw.cards = 3"
    And my hand is "K Q"
    And the stock has <stock> cards
    When I try "<move>"
    Then it is <verdict>

    Examples:
      | stock | move | verdict            |
      | 3     | draw | allowed            |
      | 3     | pass | refused under R3.7 |
      | 2     | draw | refused under R3.7 |
      | 2     | pass | allowed            |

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
    Then it is refused under R3.7

  @R3.7
  Scenario: Where the rest is drawn, an empty stock still ends the round
    Given the house rule "draw.short_stock = 'draw_rest'"
    And my hand is "K Q"
    And the stock has 0 cards
    When I try "draw"
    Then it is refused under R3.7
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
