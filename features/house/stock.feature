Feature: Other ways with the stock

  Background:
    Given the biegames rules

  Rule: The decks (R1.2)

    @R1.2 @R3.7
    Scenario: Each deck that may be added brings four more of a rank, and two more jokers
      Given the house rule "setup.decks = 2"
      And the house rule "draw.short_stock = 'add_deck'"
      And the house rule "draw.refills = 2"
      Then one round can bring "sixteen kings and eight jokers" into play
      And one round cannot bring "seventeen kings" into play
      And one round cannot bring "nine jokers" into play

    @R1.2 @R3.7
    Scenario: A reshuffle brings no new cards
      Given the house rule "setup.decks = 2"
      And the house rule "draw.short_stock = 'reshuffle'"
      Then one round can bring "eight kings" into play
      And one round cannot bring "nine kings" into play

  Rule: Starting the pile (R2.2)

    @R2.2
    Scenario: Part of the shoe is set aside at the deal
      Given the house rule "setup.set_aside = 54"
      When the cards are dealt
      Then the stock has 127 cards left

    @R2.2
    Scenario Outline: The shoe must cover the packets, the upcard and the cards set aside
      Given the house rule "setup.decks = 1"
      And the house rule "setup.packets = [13, 13]"
      And the house rule "setup.set_aside = <set aside>"
      And the seating is 1v1
      Then the shoe <verdict> large enough for the deal

      Examples:
        | set aside | verdict |
        | 1         | is      |
        | 2         | is not  |

    @R2.2
    Scenario Outline: Only the last card turned up is ever buried
      Given the house rule "setup.upcards = <upcards>"
      And the cards turned up will be "<cards>"
      Then the upcard <verdict> buried

      Examples:
        | upcards | cards | verdict |
        | 1       | 2 9   | is      |
        | 1       | 9 2   | is not  |
        | 2       | 9 2 8 | is      |
        | 2       | 2 9   | is not  |

    @R2.2
    Scenario: The stock starts with the card after the upcard
      Given the cards turned up will be "9"
      And the stock starts with "3♠ 4"
      When the cards are dealt
      And I play "draw"
      And I play "discard 3♠"
      Then the pile holds "9 3♠"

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

    @R3.7
    Scenario: A reshuffle in play uses up the only one allowed
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.refills = 1"
      And the seating is 1v1
      And my hand is "K Q"
      And the pile is "4 5 6 8 9"
      And the stock has 0 cards
      When I play "draw"
      And I play "discard K"
      And the other players draw and discard
      Then the round goes on
      When I play "draw"
      Then the round is over

    @R3.7 @R3.8
    Scenario: A pile with no card to spare is not reshuffled, and the one reshuffle is still to come
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_early = true"
      And the house rule "draw.refills = 1"
      And the house rule "draw.cards = 1"
      And the seating is 1v1
      And my hand is "K Q"
      And the pile is "5"
      And the stock has 1 card
      When I play "draw"
      And I play "discard K"
      And the other players draw and discard
      Then the round goes on

    @R3.7
    Scenario: A pickup takes no card from the stock, so it brings no early reshuffle
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_early = true"
      And the house rule "pickup.cards = 1"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "5 6 8 9"
      And the stock has 0 cards
      When I play "pickup 9 9 9"
      Then the pile holds "5 6 8"

  Rule: Stalemate (R3.8)

    @R3.8
    Scenario: The round ends if a whole added deck is drawn with nothing melded
      Given the house rule "draw.short_stock = 'add_deck'"
      And the house rule "game.rounds = 1"
      And the house rule "game.tie = 'shared'"
      When a game begins
      And everyone draws and discards until the round ends
      Then nobody has gone out

    @R3.8
    Scenario: Where the pile is reshuffled early, a second empty stock with nothing changed ends the round too
      Given the house rule "draw.short_stock = 'reshuffle'"
      And the house rule "draw.reshuffle_early = true"
      And the house rule "draw.cards = 1"
      And the seating is 1v1
      And my hand is "K Q"
      And the pile is "5 6"
      And the stock has 1 card
      When I play "draw"
      Then the stock has 1 card left
      When I play "discard K"
      And the other players draw and discard
      And I play "draw"
      Then the round is over
      And nobody has gone out
