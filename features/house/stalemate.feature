Feature: A round that only goes in circles

  Background:
    Given the biegames rules
    And the house rule "draw.short_stock = 'reshuffle'"
    And the house rule "draw.reshuffle_keep = 1"
    And the seating is 1v1
    And the stock has 0 cards

  Rule: Stalemate (R3.8)

    @R3.8
    Scenario: The round ends at a second reshuffle if nothing has happened since the first
      Given the house rule "draw.cards = 1"
      And my hand is "K Q J 9"
      And the pile is "4 5 6"
      When I play "draw"
      Then the round goes on
      When I play "discard K"
      And the other players draw and discard
      Then the stock has 0 cards left
      And the round goes on
      When I play "draw"
      Then the round is over
      And nobody has gone out

    @R3.8
    Scenario: A meld keeps the round alive for one more reshuffle
      Given the house rule "draw.cards = 1"
      And my side has melded "A A A"
      And my hand is "K K K Q J 9"
      And the pile is "4 5 6"
      When I play "draw"
      And I play "meld K K K"
      And I play "discard Q"
      And the other players draw and discard
      And I play "draw"
      Then the round goes on
      And the stock has 1 card left
      When I play "discard J"
      And the other players draw and discard
      And I play "draw"
      Then the round is over
      And nobody has gone out

    @R3.8
    Scenario: Drawing two makes the hands grow, so a second reshuffle is no stalemate
      Given the house rule "draw.cards = 2"
      And my hand is "K Q J 10"
      And the pile is "4 5 6 8 9"
      When I play "draw"
      And I play "discard K"
      And the other players draw and discard
      Then the stock has 0 cards left
      When I play "draw"
      Then the round goes on
      And I hold 7 cards
