Feature: Players, cards and the deal in Remastered

  Background:
    Given the remastered rules

  Rule: Who plays (R1.1)

    @R1.1 @remastered.teams
    Scenario Outline: The seatings that are allowed
      Then the game may be played <seating>

      Examples:
        | seating |
        | 2v2     |
        | 3v3     |
        | 4v4     |
        | 2v2v2   |
        | 2v2v2v2 |

    @R1.1 @remastered.teams
    Scenario Outline: The seatings that are not allowed
      Then the game may not be played <seating>

      Examples:
        | seating   |
        | 1v1       |
        | 1v1v1     |
        | 1v1v1v1   |
        | 5v5       |
        | 3v3v3     |
        | 2v2v2v2v2 |

    @R1.1 @remastered.teams @remastered.sit-apart
    Scenario: The usual game is two pairs, with partners facing each other
      Then seats 1 and 3 are partners
      And seats 2 and 4 are partners
      And seats 1 and 2 are opponents
      And seats 1 and 4 are opponents
      And the shoe has 270 cards

    @R1.1 @remastered.sit-apart
    Scenario Outline: At a bigger table, teammates still sit apart
      Given the seating is <seating>
      Then seats 1 and <teammate> are partners
      And seats 1 and 2 are opponents
      And seats 1 and <last> are opponents

      Examples:
        | seating | teammate | last |
        | 3v3     | 3        | 6    |
        | 3v3     | 5        | 6    |
        | 4v4     | 7        | 8    |
        | 2v2v2   | 4        | 6    |
        | 2v2v2v2 | 5        | 8    |

  Rule: The decks (R1.2)

    @R1.2 @remastered.decks @remastered.two-jokers @ruling
    Scenario Outline: There is one 54-card deck for each player, and one over
      Given the seating is <seating>
      Then the shoe has <cards> cards

      Examples:
        | seating | cards |
        | 2v2     | 270   |
        | 3v3     | 378   |
        | 2v2v2   | 378   |
        | 4v4     | 486   |
        | 2v2v2v2 | 486   |

  Rule: Naturals and wild cards (R1.3)

    @R1.3 @remastered.wild-cards
    Scenario: A 2 or a joker stands in for a natural
      Then "K K 2" is a meld
      And "4 4 Joker" is a meld
      And "A A A 2 Joker" is a meld

    @R1.3 @remastered.no-suits
    Scenario: Suits do not matter
      Then "KS KH KD" is a meld
      And "9C 9C 9C" is a meld

  Rule: Card values (R1.4)

    @R1.4 @remastered.wild-cards @remastered.four-value @remastered.ten-value
    Scenario Outline: The card values that the text gives
      Then "<card>" is worth <points> points

      Examples:
        | card  | points |
        | Joker | 50     |
        | 2     | 20     |
        | 4     | 5      |
        | 10    | 10     |

    @R1.4 @remastered.other-card-values @ruling
    Scenario Outline: The card values that we assume
      Then "<card>" is worth <points> points

      Examples:
        | card | points |
        | 5    | 5      |
        | 6    | 5      |
        | 7    | 5      |
        | 8    | 10     |
        | 9    | 10     |
        | J    | 10     |
        | Q    | 10     |
        | K    | 10     |
        | A    | 20     |

  Rule: Hand and foot (R2.1)

    @R2.1 @remastered.hand-and-foot
    Scenario: Everyone gets a hand of 11 and a foot of 11
      When the cards are dealt
      Then each player is dealt packets of "11, 11"
      And I hold 11 cards
      And I am not in my foot

  Rule: Starting the pile (R2.2)

    @R2.2 @remastered.three-upcards
    Scenario: Three cards start the pile, and the rest are the stock
      When the cards are dealt
      Then the pile has 3 cards
      And the stock has 179 cards left

    @R2.2 @remastered.three-upcards @remastered.bad-upcard
    Scenario Outline: A natural that comes up on top stays
      Given the cards turned up will be "4 5 <card>"
      When the cards are dealt
      Then the pile holds "4 5 <card>"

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

    @R2.2 @remastered.bad-upcard
    Scenario Outline: A wild card or a 3 on top goes back into the stock
      Given the cards turned up will be "4 5 <card> 9"
      When the cards are dealt
      Then the pile holds "4 5 9"
      And the stock has 179 cards left

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |
        | 3♠    |

    @R2.2 @remastered.bad-upcard
    Scenario: A replacement that is just as bad is replaced too
      Given the cards turned up will be "4 5 3♠ Joker 9"
      When the cards are dealt
      Then the pile holds "4 5 9"

    @R2.2 @remastered.bad-upcard
    Scenario: Only the top card is judged
      Given the cards turned up will be "2 3♥ 9"
      When the cards are dealt
      Then the pile holds "2 3♥ 9"

  Rule: The exact cut (R2.3)

    @R2.3 @remastered.perfect-deal
    Scenario: A perfect deal earns 100
      Given my side has melded "A A A"
      And my side made 1 exact cut
      Then my side scores 160

    @R2.3 @remastered.perfect-deal @remastered.cuts-at-the-table @ruling
    Scenario: Two teammates with perfect deals earn 100 each
      Given my side has melded "A A A"
      And my side made 2 exact cuts
      Then my side scores 260

  Rule: Order of play (R2.4)

    @R2.4 @remastered.clockwise @remastered.play-clockwise @ruling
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
