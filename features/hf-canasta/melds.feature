Feature: Melds (Hand and Foot Canasta)
  Which cards make a meld, and how a side builds on its melds.

  Background:
    Given the hf-canasta rules

  Rule: Naturals and wild cards (R1.3)

    @R1.3 @hf-canasta.meld-size
    Scenario: Suits make no difference
      Then "K♠ K♠ K♦" is a meld

  Rule: What makes a meld (R4.1)

    @R1.3 @R4.1 @hf-canasta.meld-size
    Scenario Outline: "<cards>" is a meld of three
      Then "<cards>" is a meld

      Examples:
        | cards    |
        | 4 4 4    |
        | 5 5 5    |
        | 6 6 6    |
        | 7 7 7    |
        | 8 8 8    |
        | 9 9 9    |
        | 10 10 10 |
        | J J J    |
        | Q Q Q    |
        | K K K    |
        | A A A    |

    @R4.1 @hf-canasta.meld-size
    Scenario: Two cards are too few
      Then "9 9" is not a meld, under R4.1: too-few-cards
      And "9 2" is not a meld, under R4.1: too-few-cards

    @R4.1 @hf-canasta.meld-size
    Scenario: A meld is all of one rank
      Then "4 5 6" is not a meld, under R4.1: mixed-ranks
      And "K K Q" is not a meld, under R4.1: mixed-ranks

    @R4.1 @R4.4 @hf-canasta.wild-melds @hf-canasta.meld-size @ruling
    Scenario: Two wild cards are too few
      Then "2 Joker" is not a meld, under R4.1: too-few-cards

  Rule: Wild cards in a meld (R4.2)

    @R4.2 @hf-canasta.naturals-lead @ruling
    Scenario Outline: Naturals lead in "<cards>"
      Then "<cards>" is a meld

      Examples:
        | cards                     |
        | 8 8 2                     |
        | 8 8 8 2                   |
        | 8 8 8 2 Joker             |
        | 8 8 8 8 2 2               |
        | 8 8 8 8 Joker Joker Joker |

    @R4.2 @R4.3 @hf-canasta.naturals-lead @hf-canasta.two-naturals @ruling
    Scenario: One natural cannot carry two wild cards
      Then "7 2 Joker" is not a meld, under R4.2: wild-ratio

    @R4.2 @hf-canasta.naturals-lead @ruling
    Scenario: Wild cards may not draw level with the naturals
      Then "4 4 2 2" is not a meld, under R4.2: wild-ratio
      And "4 4 4 2 2 Joker" is not a meld, under R4.2: wild-ratio

    @R4.2 @hf-canasta.naturals-lead @ruling
    Scenario: An added wild card may not catch up with the naturals
      Given my hand is "Joker 5 4"
      And my side has melded "9 9 9 2 2"
      And I have drawn
      When I try "meld Joker on 9"
      Then it is refused under R4.2: wild-ratio

  Rule: Naturals in a meld (R4.3)

    @R1.3 @R4.3 @hf-canasta.wild-cards @hf-canasta.two-naturals @ruling
    Scenario: A 2 or a joker turns a pair into a meld
      Then "7 7 2" is a meld
      And "K K Joker" is a meld

  Rule: Melds of wild cards (R4.4)

    @R4.4 @hf-canasta.wild-book @hf-canasta.wild-melds @ruling
    Scenario: Three wild cards make a meld of their own
      Then "2 2 Joker" is a meld
      And "2 2 2" is a meld
      And "Joker Joker Joker" is a meld

  Rule: A second meld of a rank (R4.5)

    @R4.4 @R4.5 @hf-canasta.one-open-meld @ruling
    Scenario: A second wild meld must wait for the first to be a book
      Given my hand is "Joker Joker Joker 5 4"
      And my side has melded "2 2 2"
      And I have drawn
      When I try "meld Joker Joker Joker"
      Then it is refused under R4.5: second-meld

    @R4.4 @R4.5 @hf-canasta.one-open-meld @ruling
    Scenario: A new wild meld may follow a wild book
      Given my hand is "Joker Joker Joker 5 4"
      And my side has melded "seven 2s"
      And I have drawn
      When I play "meld Joker Joker Joker"
      Then my side's melds are "seven 2s / Joker Joker Joker"

    @R4.5 @hf-canasta.one-open-meld @ruling
    Scenario: More Kings join the Kings on the table
      Given my hand is "K K K 5 4"
      And my side has melded "K K Joker"
      And I have drawn
      When I play "meld K K K"
      Then my side's melds are "five kings and one joker"

    @R4.5 @hf-canasta.one-open-meld @ruling
    Scenario: A second meld of Kings must wait for the first to be a book
      Given my hand is "K K K 5 4"
      And my side has melded "six kings"
      And I have drawn
      When I try "meld new K K K"
      Then it is refused under R4.5: second-meld

    @R4.5 @hf-canasta.one-open-meld @ruling
    Scenario Outline: A new meld of Kings may follow the book "<book>"
      Given my hand is "K K K 5 4"
      And my side has melded "<book>"
      And I have drawn
      When I play "meld K K K"
      Then my side's melds are "<book> / K K K"

      Examples:
        | book                |
        | seven kings         |
        | six kings and one 2 |

  Rule: Adding to melds (R4.6)

    @R4.4 @R4.6 @hf-canasta.wild-melds @ruling
    Scenario: A wild meld grows a card at a time
      Given my hand is "Joker 5 4"
      And my side has melded "2 2 2"
      And I have drawn
      When I play "meld Joker on wild"
      Then my side's melds are "2 2 2 Joker"

    @R4.2 @R4.6 @hf-canasta.naturals-lead @ruling
    Scenario: A wild card may be added by itself
      Given my hand is "Joker 5 4"
      And my side has melded "9 9 9 2"
      And I have drawn
      When I play "meld Joker on 9"
      Then my side's melds are "9 9 9 2 Joker"

    @R4.2 @R4.6 @hf-canasta.naturals-lead @ruling
    Scenario: A natural makes room for one more wild card
      Given my hand is "Joker 9 5 4"
      And my side has melded "9 9 9 2 2"
      And I have drawn
      When I play "meld Joker 9"
      Then my side's melds are "9 9 9 9 2 2 Joker"

    @R4.6 @hf-canasta.shared-melds
    Scenario: I may add to a meld that my partner laid
      Given my hand is "K 5 4"
      And my side has melded "five kings"
      And I have not melded myself
      And I have drawn
      When I play "meld K"
      Then my side's melds are "six kings"

    @R4.6 @hf-canasta.shared-melds
    Scenario: I cannot add to the other side's meld
      Given my hand is "2 5 4"
      And my side has melded "five kings"
      And the other side has melded "five 9s"
      And I have drawn
      When I try "meld 2 on 9"
      Then it is refused under R4.6: no-such-meld

    @R4.5 @R4.6 @hf-canasta.one-open-meld @ruling
    Scenario: Both sides may meld the same rank
      Given my hand is "9 9 9 5 4"
      And my side has melded "five kings"
      And the other side has melded "five 9s"
      And I have drawn
      When I play "meld 9 9 9"
      Then my side's melds are "five kings / 9 9 9"

    @R3.5 @R4.6 @hf-canasta.melds-stay @ruling
    Scenario: A melded wild card cannot be borrowed for another meld
      Given my hand is "9 9 5 4"
      And my side has melded "K K K 2"
      And I have drawn
      When I try "meld 9 9 2"
      Then it is refused under R3.5: not-held
