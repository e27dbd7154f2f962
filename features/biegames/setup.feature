Feature: Setting up (BieGames)
  Who plays, with how many cards, and how a round begins.

  Background:
    Given the biegames rules

  Rule: Who plays (R1.1)

    @R1.1 @biegames.partners @biegames.seatings @ruling
    Scenario: Partners sit opposite each other
      Given the seating is 2v2
      Then seats 1 and 3 are partners
      And seats 2 and 4 are partners
      And seats 1 and 2 are opponents
      And seats 1 and 4 are opponents

    @R1.1 @biegames.partners @biegames.two-players @biegames.seatings @ruling
    Scenario: The game is for two pairs or two players
      Then the game may be played 2v2
      And the game may be played 1v1

    @R1.1 @biegames.seatings @ruling
    Scenario Outline: The game is not for <seating>
      Then the game may not be played <seating>

      Examples:
        | seating |
        | 1v1v1   |
        | 1v1v1v1 |
        | 3v3     |
        | 2v2v2   |
        | 4v4     |
        | 2v2v2v2 |

  Rule: The decks (R1.2)

    @R1.1 @R1.2 @biegames.seatings @ruling
    Scenario: Two pairs play unless we say otherwise
      Then seats 1 and 3 are partners
      And the shoe has 270 cards

    @R1.1 @R1.2 @biegames.decks @biegames.jokers @biegames.four-player-decks @biegames.four-player-cards
    Scenario: Four players use five decks of 54 cards
      Given the seating is 2v2
      Then the shoe has 270 cards

    @R1.1 @R1.2 @biegames.decks @biegames.jokers @biegames.two-players @biegames.two-player-decks @biegames.two-player-cards
    Scenario: Two players use three decks of 54 cards
      Given the seating is 1v1
      Then the shoe has 162 cards
      And seats 1 and 2 are opponents

  Rule: Hand and foot (R2.1)

    @R2.1 @biegames.packets
    Scenario: Each player gets a hand and a foot of 11 cards
      Then each player is dealt packets of "11, 11"

  Rule: Starting the pile (R2.2)

    @R2.1 @R2.2 @biegames.packets @biegames.upcard
    Scenario: One card starts the pile and the rest are the stock
      Given the cards turned up will be "9"
      When the cards are dealt
      Then I hold 11 cards
      And I am not in my foot
      And the pile holds "9"
      And the stock has 181 cards left

    @R2.2 @biegames.bad-upcard
    Scenario Outline: A <card> turned up goes back into the stock
      Given the cards turned up will be "<card> 9"
      When the cards are dealt
      Then the pile holds "9"
      And the stock has 181 cards left
      And my side has 0 red 3s on the table

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |

    @R2.2 @biegames.bad-upcard
    Scenario: Cards are turned until one may start the pile
      Given the cards turned up will be "2 3♥ Joker 9"
      When the cards are dealt
      Then the pile holds "9"
      And the stock has 181 cards left

    @R2.2 @biegames.bad-upcard
    Scenario Outline: The pile may start with one <card>
      Given the cards turned up will be "<card>"
      When the cards are dealt
      Then the pile holds "<card>"
      And the pile is not frozen

      Examples:
        | card |
        | 3♠   |
        | 4    |
        | 5    |
        | 6    |
        | 7    |
        | 8    |
        | 9    |
        | 10   |
        | J    |
        | Q    |
        | K    |
        | A    |

  Rule: The exact cut (R2.3)

    @R2.3 @biegames.no-exact-cut @ruling
    Scenario: An exact cut earns nothing
      Given my side has melded "five kings"
      And my side made 1 exact cut
      Then my side scores 50

  Rule: Order of play (R2.4)

    @R2.4 @biegames.first-player @biegames.clockwise @ruling
    Scenario Outline: Seat <seat> starts round <round> of a <seating> game
      Given the seating is <seating>
      And it is round <round>
      Then seat <seat> plays first

      Examples:
        | seating | round | seat |
        | 2v2     | 1     | 1    |
        | 2v2     | 2     | 2    |
        | 2v2     | 3     | 3    |
        | 2v2     | 4     | 4    |
        | 1v1     | 2     | 2    |
        | 1v1     | 3     | 1    |
