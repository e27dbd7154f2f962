Feature: Players, cards and the deal in Frenzy

  Background:
    Given the frenzy rules

  Rule: Who plays (R1.1)

    @R1.1 @frenzy.seatings @frenzy.partnerships @frenzy.head-to-head @ruling
    Scenario Outline: The seatings that are allowed
      Then the game may be played <seating>

      Examples:
        | seating |
        | 2v2     |
        | 1v1     |
        | 1v1v1   |
        | 1v1v1v1 |

    @R1.1 @frenzy.seatings @ruling
    Scenario Outline: The seatings that are not allowed
      Then the game may not be played <seating>

      Examples:
        | seating   |
        | 1v1v1v1v1 |
        | 3v3       |
        | 2v2v2     |
        | 4v4       |
        | 2v2v2v2   |

    @R1.1 @frenzy.partnerships
    Scenario: The usual game is two pairs, with partners facing each other
      Then seats 1 and 3 are partners
      And seats 2 and 4 are partners
      And seats 1 and 2 are opponents
      And seats 1 and 4 are opponents
      And the shoe has 270 cards

    @R1.1 @frenzy.seatings @ruling
    Scenario: Four who play alone have no partners
      Given the seating is 1v1v1v1
      Then seats 1 and 3 are opponents

  Rule: The decks (R1.2)

    @R1.2 @frenzy.decks @frenzy.jokers @frenzy.five-decks-example @frenzy.three-decks-example
    Scenario Outline: There is one 54-card deck for each player, and one over
      Given the seating is <seating>
      Then the shoe has <cards> cards

      Examples:
        | seating | cards |
        | 1v1     | 162   |
        | 1v1v1   | 216   |
        | 2v2     | 270   |
        | 1v1v1v1 | 270   |

  Rule: Naturals and wild cards (R1.3)

    @R1.3 @frenzy.wild-cards
    Scenario: A 2 or a joker stands in for a natural
      Then "K K 2" is a meld
      And "4 4 Joker" is a meld
      And "A A A 2 Joker" is a meld

    @R1.3 @frenzy.meld-size
    Scenario: Suits do not matter
      Then "KS KH KD" is a meld
      And "9C 9C 9C" is a meld

  Rule: Card values (R1.4)

    @R1.4 @frenzy.joker-value @frenzy.ace-and-two-value
    Scenario Outline: Jokers, 2s and aces are worth the most
      Then "<card>" is worth <points> points

      Examples:
        | card  | points |
        | Joker | 50     |
        | 2     | 20     |
        | A     | 20     |

    @R1.4 @frenzy.high-card-value
    Scenario Outline: An 8 up to a king is worth 10
      Then "<card>" is worth <points> points

      Examples:
        | card | points |
        | 8    | 10     |
        | 9    | 10     |
        | 10   | 10     |
        | J    | 10     |
        | Q    | 10     |
        | K    | 10     |

    @R1.4 @frenzy.low-card-value
    Scenario Outline: A 4 up to a 7 is worth 5
      Then "<card>" is worth <points> points

      Examples:
        | card | points |
        | 4    | 5      |
        | 5    | 5      |
        | 6    | 5      |
        | 7    | 5      |

  Rule: Hand and foot (R2.1)

    @R2.1 @frenzy.hand-and-foot
    Scenario: Everyone gets a hand of 11 and a foot of 11
      When the cards are dealt
      Then each player is dealt packets of "11, 11"
      And I hold 11 cards
      And I am not in my foot

  Rule: Starting the pile (R2.2)

    @R2.1 @R2.2 @frenzy.head-to-head @frenzy.hand-and-foot
    Scenario: Two players are dealt in the same way
      Given the seating is 1v1
      When the cards are dealt
      Then each player is dealt packets of "11, 11"
      And the stock has 117 cards left

    @R2.2 @frenzy.one-upcard
    Scenario: One card starts the pile, and the rest are the stock
      When the cards are dealt
      Then the pile has 1 card
      And the stock has 181 cards left

    @R2.2 @frenzy.one-upcard @frenzy.any-upcard-stays @ruling
    Scenario Outline: A natural that is turned up starts an ordinary pile
      Given the cards turned up will be "<card>"
      When the cards are dealt
      Then the pile holds "<card>"
      And the pile is not frozen

      Examples:
        | card |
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

    @R2.2 @R7.6 @frenzy.any-upcard-stays @ruling
    Scenario Outline: A wild card or a 3 that is turned up stays, and freezes the pile
      Given the cards turned up will be "<card>"
      When the cards are dealt
      Then the pile holds "<card>"
      And the pile is frozen

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |
        | 3♠    |

  Rule: The exact cut (R2.3)

    @R2.3 @frenzy.no-exact-cut @ruling
    Scenario: An exact cut earns nothing
      Given my side has melded "A A A"
      And my side made 1 exact cut
      Then my side scores 60

  Rule: Order of play (R2.4)

    @R2.4 @frenzy.clockwise @ruling
    Scenario Outline: Each round starts one seat further left
      Given it is round <round>
      When the cards are dealt
      Then seat <seat> plays first

      Examples:
        | round | seat |
        | 1     | 1    |
        | 2     | 2    |
        | 3     | 3    |
        | 4     | 4    |

    @R2.4 @frenzy.clockwise @ruling
    Scenario: With three players, the fourth round comes back to the first seat
      Given the seating is 1v1v1
      And it is round 4
      When the cards are dealt
      Then seat 1 plays first
