Feature: Setting up (Hand and Foot Canasta)
  Who plays, with how many cards, and how a round begins.

  Background:
    Given the hf-canasta rules

  Rule: Who plays (R1.1)

    @R1.1 @hf-canasta.partners @hf-canasta.seatings @ruling
    Scenario: Partners sit opposite each other
      Given the seating is 2v2
      Then seats 1 and 3 are partners
      And seats 2 and 4 are partners
      And seats 1 and 2 are opponents
      And seats 1 and 4 are opponents

    @R1.1 @hf-canasta.two-to-eight
    Scenario Outline: Nine or more are too many, as in <seating>
      Then the game may not be played <seating>

      Examples:
        | seating           |
        | 3v3v3             |
        | 1v1v1v1v1v1v1v1v1 |
        | 5v5               |

    @R1.1 @hf-canasta.seatings @ruling
    Scenario: Three pairs take turns round the table
      Given the seating is 2v2v2
      Then seats 1 and 4 are partners
      And seats 1 and 2 are opponents
      And seats 1 and 3 are opponents

    @R1.1 @hf-canasta.seatings @ruling
    Scenario: Teams of three sit in every other seat
      Given the seating is 3v3
      Then seats 1 and 3 are partners
      And seats 1 and 5 are partners
      And seats 1 and 4 are opponents

  Rule: The decks (R1.2)

    @R1.1 @R1.2 @hf-canasta.partners @hf-canasta.seatings @ruling
    Scenario: Two pairs play unless we say otherwise
      Then seats 1 and 3 are partners
      And the shoe has 270 cards

    @R1.1 @R1.2 @hf-canasta.two-to-eight @hf-canasta.seatings @hf-canasta.decks @hf-canasta.two-jokers @ruling
    Scenario Outline: A game of <seating> uses <cards> cards
      Given the seating is <seating>
      Then the game may be played <seating>
      And the shoe has <cards> cards

      Examples:
        | seating         | cards |
        | 1v1             | 162   |
        | 1v1v1           | 216   |
        | 2v2             | 270   |
        | 1v1v1v1         | 270   |
        | 1v1v1v1v1       | 324   |
        | 3v3             | 378   |
        | 2v2v2           | 378   |
        | 1v1v1v1v1v1     | 378   |
        | 1v1v1v1v1v1v1   | 432   |
        | 4v4             | 486   |
        | 2v2v2v2         | 486   |
        | 1v1v1v1v1v1v1v1 | 486   |

  Rule: Hand and foot (R2.1)

    @R2.1 @hf-canasta.packets
    Scenario: Each player gets a hand and a foot of 13 cards
      Then each player is dealt packets of "13, 13"

  Rule: Starting the pile (R2.2)

    @R2.1 @R2.2 @hf-canasta.packets @hf-canasta.upcard
    Scenario: One card starts the pile and the rest are the stock
      Given the cards turned up will be "9"
      When the cards are dealt
      Then I hold 13 cards
      And I am not in my foot
      And the pile holds "9"
      And the stock has 165 cards left

    @R2.2 @R7.6 @hf-canasta.bad-upcard @hf-canasta.frozen-from-start @ruling
    Scenario Outline: A <card> turned up is covered and freezes the pile
      Given the cards turned up will be "<card> 9"
      When the cards are dealt
      Then the pile holds "<card> 9"
      And the pile is frozen
      And the stock has 164 cards left

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |

    @R2.2 @hf-canasta.bad-upcard
    Scenario: Cards are turned until one may lie on top
      Given the cards turned up will be "2 3♥ Joker 9"
      When the cards are dealt
      Then the pile holds "2 3♥ Joker 9"
      And the stock has 162 cards left

    @R2.2 @hf-canasta.bad-upcard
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

    @R2.3 @hf-canasta.no-exact-cut @ruling
    Scenario: An exact cut earns nothing
      Given my side has melded "five kings"
      And my side made 1 exact cut
      Then my side scores 50

  Rule: Order of play (R2.4)

    @R2.4 @hf-canasta.clockwise @ruling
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
