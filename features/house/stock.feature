Feature: Other ways with the stock

  Background:
    Given the biegames rules

  Rule: Starting the pile (R2.2)

    @R2.2
    Scenario: Part of the shoe is set aside at the deal
      Given the house rule "setup.set_aside = 54"
      When the cards are dealt
      Then the stock has 127 cards left

  Rule: When the stock runs short (R3.7)

    @R3.7
    Scenario: A fresh deck is added when the stock runs out
      Given the house rule "draw.short_stock = 'add_deck'"
      And the house rule "red_threes.play = 'discard'"
      And my hand is "K"
      And the pile is "5 6 7"
      And the stock has 1 card
      When I try "pass"
      Then it is refused under R3.7: cannot-pass
      When I play "draw"
      Then I hold 3 cards
      And the stock has 53 cards left
      And the pile holds "5 6 7"

    @R3.7
    Scenario: No deck is added while the stock is long enough
      Given the house rule "draw.short_stock = 'add_deck'"
      And my hand is "K"
      And the stock starts with "4 5"
      And the stock has 2 cards
      When I play "draw"
      Then the stock has 0 cards left

    @R3.7
    Scenario: The pile is reshuffled once
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.refills = 1"
      And my hand is "K"
      And the pile is "5 5 5 5 6"
      And the stock has 0 cards
      When I play "draw"
      Then the stock has 2 cards left
      And the round goes on

    @R3.7
    Scenario: The pile is not reshuffled twice
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.refills = 1"
      And my hand is "K"
      And the pile is "5 5 5 5 6"
      And the stock has 0 cards
      And the round has had 1 new stock
      When I play "draw"
      Then the round is over
      And nobody has gone out

    @R3.7
    Scenario: The pile is reshuffled as soon as the stock empties
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_early = true"
      And my hand is "K"
      And the pile is "5 5 5 5 6"
      And the stock starts with "4 4"
      And the stock has 2 cards
      When I play "draw"
      Then my hand holds "K 4 4"
      And the stock has 4 cards left
      And the pile holds "6"

    @R3.7
    Scenario: It is not reshuffled while a card is left
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_early = true"
      And my hand is "K"
      And the pile is "5 5 5 5 6"
      And the stock starts with "4 4 4"
      And the stock has 3 cards
      When I play "draw"
      Then the pile has 5 cards

  Rule: Stalemate (R3.8)

    @R3.8
    Scenario: The round ends if a whole added deck is drawn with nothing melded
      Given the house rule "draw.short_stock = 'add_deck'"
      And the house rule "game.rounds = 1"
      And the house rule "game.tie = 'shared'"
      When a game begins
      And everyone draws and discards until the round ends
      Then nobody has gone out
