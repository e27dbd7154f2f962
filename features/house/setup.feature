Feature: House rules for the shoe and the deal

  Background:
    Given the biegames rules

  Rule: Who plays (R1.1)

    @R1.1
    Scenario: The house says who may play, and its first seating is the usual one
      Given the house rule "setup.seatings = ['3v3', '1v1v1']"
      Then the game may be played 3v3
      And the game may be played 1v1v1
      And the game may not be played 2v2
      And seats 1 and 5 are partners
      And seats 1 and 4 are opponents

  Rule: The decks (R1.2)

    @R1.2
    Scenario Outline: The number of decks may be fixed, or follow the number of players
      Given the house rule "setup.decks = <decks>"
      And the seating is <seating>
      Then the shoe has <cards> cards

      Examples:
        | decks         | seating | cards |
        | 4             | 2v2     | 216   |
        | 4             | 1v1     | 216   |
        | 'players'     | 2v2     | 216   |
        | 'players'     | 1v1     | 108   |
        | 'players + 2' | 2v2     | 324   |
        | 'players + 2' | 1v1     | 216   |

    @R1.2
    Scenario Outline: A deck may have more or fewer than two jokers
      Given the house rule "setup.jokers_per_deck = <jokers>"
      Then the shoe has <cards> cards

      Examples:
        | jokers | cards |
        | 0      | 260   |
        | 1      | 265   |
        | 4      | 280   |

  Rule: Hand and foot (R2.1)

    @R2.1
    Scenario: The hand and the foot may differ in size
      Given the house rule "setup.packets = [15, 11]"
      And the cards turned up will be "9"
      When the cards are dealt
      Then each player is dealt packets of "15, 11"
      And I hold 15 cards
      And the stock has 165 cards left

    @R2.1
    Scenario: Hand, Knee and Foot deals three packets
      Given the house rule "setup.packets = [15, 13, 11]"
      And the cards turned up will be "9"
      When the cards are dealt
      Then each player is dealt packets of "15, 13, 11"
      And I hold 15 cards
      And the stock has 113 cards left

  Rule: Starting the pile (R2.2)

    @R2.2
    Scenario: When two cards start the pile, only the top one is judged
      Given the house rule "setup.upcards = 2"
      And the cards turned up will be "2 9"
      When the cards are dealt
      Then the pile holds "2 9"

    @R2.2
    Scenario Outline: The house may bar ranks from starting the pile
      Given the house rule "setup.bad_upcards = ['5', '7']"
      And the cards turned up will be "<turned>"
      When the cards are dealt
      Then the pile holds "<pile>"

      Examples:
        | turned | pile |
        | 5 9    | 9    |
        | 7 5 9  | 9    |
        | 6      | 6    |
        | 2      | 2    |

    @R2.2
    Scenario: A barred rank may be covered instead of buried
      Given the house rule "setup.bad_upcards = ['5', '7']"
      And the house rule "setup.on_bad_upcard = 'cover'"
      And the cards turned up will be "7 5 9"
      When the cards are dealt
      Then the pile holds "7 5 9"

    @R2.1 @R2.2
    Scenario: The deal may use up the whole shoe
      Given the house rule "setup.decks = 1"
      And the house rule "setup.packets = [13, 13]"
      And the house rule "setup.upcards = 2"
      And the seating is 1v1
      And the cards turned up will be "8 9"
      When the cards are dealt
      Then the pile holds "8 9"
      And the stock has 0 cards left

    @R2.2
    Scenario: A buried card lies halfway down the stock
      Given the house rule "setup.decks = 1"
      And the house rule "setup.packets = [12, 12]"
      And the house rule "draw.cards = 3"
      And the seating is 1v1
      And I will be dealt "four kings, four queens and four jacks"
      And the cards turned up will be "2 9"
      And the stock starts with "4 5 6 7"
      When the cards are dealt
      And I play "draw"
      Then my hand holds "four kings, four queens, four jacks, one 4, one 5 and one 2"

    @R2.2
    Scenario: A buried card is not among the top half of the stock
      Given the house rule "setup.decks = 1"
      And the house rule "setup.packets = [12, 12]"
      And the seating is 1v1
      And I will be dealt "four kings, four queens and four jacks"
      And the cards turned up will be "2 9"
      And the stock starts with "4 5 6 7"
      When the cards are dealt
      And I play "draw"
      Then my hand holds "four kings, four queens, four jacks, one 4 and one 5"

  Rule: The exact cut (R2.3)

    @R2.3
    Scenario: The house sets the bonus for each exact cut
      Given the house rule "setup.exact_cut_bonus = 50"
      And my side has melded "A A A"
      And my side made 2 exact cuts
      Then my side scores 160

  Rule: Order of play (R2.4)

    @R2.4
    Scenario: In round 2 the three other players all play before the first seat
      Given it is round 2
      When the cards are dealt
      And the other players draw and discard
      Then the pile has 4 cards
