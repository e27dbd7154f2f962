Feature: Melds in Remastered

  Background:
    Given the remastered rules

  Rule: What makes a meld (R4.1)

    @R4.1 @remastered.meld-size @remastered.four-to-ace
    Scenario Outline: Three of any rank from 4s to aces make a meld
      Then "<rank> <rank> <rank>" is a meld

      Examples:
        | rank |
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

    @R4.1 @remastered.meld-size
    Scenario: Two cards are too few
      Then "K K" is not a meld, under R4.1: too-few-cards

    @R4.1 @remastered.meld-size
    Scenario: A meld has only one rank
      Then "K K Q" is not a meld, under R4.1: mixed-ranks
      And "4 5 6" is not a meld, under R4.1: mixed-ranks

    @R4.1 @R4.4 @remastered.wild-melds @remastered.meld-size @ruling
    Scenario: A wild meld needs three cards too
      Then "2 Joker" is not a meld, under R4.1: too-few-cards

  Rule: Wild cards in a meld (R4.2)

    @R4.2 @remastered.naturals-lead @remastered.at-least-one-more @ruling
    Scenario Outline: Naturals may lead by one or by more
      Then "<cards>" is a meld

      Examples:
        | cards             |
        | 8 8 2             |
        | 8 8 8 2           |
        | 8 8 8 2 Joker     |
        | five 8s and one 2 |
        | six 8s            |

    @R4.2 @remastered.naturals-lead
    Scenario Outline: Wild cards may not draw level or lead
      Then "<cards>" is not a meld, under R4.2: wild-ratio

      Examples:
        | cards     |
        | 8 8 2 2   |
        | 8 2 Joker |

    @R4.2 @remastered.naturals-lead
    Scenario: A wild card may not be added to draw level
      Given my hand is "2 7 5"
      And my side has melded "K K 2"
      And I have drawn
      When I try "meld 2 on K"
      Then it is refused under R4.2: wild-ratio

    @R4.2 @remastered.naturals-lead
    Scenario: A natural makes room for another wild card
      Given my hand is "2 K 7 5"
      And my side has melded "K K 2"
      And I have drawn
      When I play "meld 2 K"
      Then my side's melds are "K K K 2 2"

    @R4.2 @remastered.wild-cap @remastered.naturals-lead
    Scenario: An unfinished meld holds two wild cards but not three
      # Short of seven cards, a third wild card breaks both limits: the naturals cannot stay ahead of it.
      Then "8 8 8 8 2 2" is a meld
      And "8 8 8 2 2 2" is not a meld, under R4.2: too-many-wilds

    @R4.2 @remastered.wild-cap @remastered.naturals-lead @remastered.third-wild @ruling
    Scenario: A third wild card may not be added short of a book
      Given my hand is "Joker 7 5"
      And my side has melded "8 8 8 2 2"
      And I have drawn
      When I try "meld Joker on 8"
      Then it is refused under R4.2: too-many-wilds

  Rule: Naturals in a meld (R4.3)

    @R4.3 @remastered.at-least-one-more @ruling
    Scenario: Two naturals are the fewest that a mixed meld can get by with
      Then "K K Joker" is a meld
      And "K Joker Joker" is not a meld, under R4.2: wild-ratio

  Rule: Melds of wild cards (R4.4)

    @R4.4 @remastered.wild-melds @remastered.wild-book @remastered.naturals-in-every-meld @ruling
    Scenario Outline: Wild cards alone make a meld
      Then "<cards>" is a meld

      Examples:
        | cards                  |
        | 2 2 2                  |
        | Joker Joker Joker      |
        | 2 2 Joker              |
        | four 2s and two jokers |

    @R4.4 @remastered.wild-melds @ruling
    Scenario: A wild meld can be started and added to
      Given my hand is "2 2 Joker 2 7 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld 2 2 Joker"
      And I play "meld 2 on wild"
      Then my side's melds are "A A A / 2 2 2 Joker"

  Rule: A second meld of a rank (R4.5)

    @R4.5 @remastered.one-meld-a-rank @ruling
    Scenario: A new wild meld may follow a wild book
      Given my hand is "Joker Joker Joker 7 5"
      And my side has melded "A A A / seven 2s"
      And I have drawn
      When I play "meld Joker Joker Joker"
      Then my side's melds are "A A A / seven 2s / Joker Joker Joker"

    @R4.5 @remastered.one-meld-a-rank @ruling
    Scenario Outline: There is no second meld of a rank, before or after its book
      Given my hand is "K K K 7 5"
      And my side has melded "<table>"
      And I have drawn
      When I try "meld new K K K"
      Then it is refused under R4.5: second-meld

      Examples:
        | table       |
        | six kings   |
        | seven kings |

    @R4.5 @remastered.one-meld-a-rank @ruling
    Scenario: Both sides may meld the same rank
      Given my hand is "K K K 7 5"
      And my side has melded "A A A"
      And the other side has melded "six kings"
      And I have drawn
      When I play "meld K K K"
      Then my side's melds are "A A A / K K K"

  Rule: Adding to melds (R4.6)

    @R4.5 @R4.6 @remastered.one-meld-a-rank @ruling
    Scenario: Three more of a rank join the meld that is there
      Given my hand is "K K K 7 5"
      And my side has melded "K K K"
      And I have drawn
      When I play "meld K K K"
      Then my side's melds are "six kings"

    @R4.6 @remastered.team-melds
    Scenario: I may add to a meld that my partner laid
      Given my hand is "A 7 5"
      And my side has melded "A A A"
      And I have not melded myself
      And I have drawn
      When I play "meld A"
      Then my side's melds are "four aces"

    @R4.6 @remastered.team-melds
    Scenario: I may not add to the other side's meld
      Given my hand is "2 7 5"
      And my side has melded "A A A"
      And the other side has melded "six 9s"
      And I have drawn
      When I try "meld 2 on 9"
      Then it is refused under R4.6: no-such-meld

    @R3.5 @R4.6 @remastered.melded-cards-stay @ruling
    Scenario: A melded wild card cannot be used again
      Given my hand is "Q Q 7 5"
      And my side has melded "A A A 2"
      And I have drawn
      When I try "meld Q Q 2"
      Then it is refused under R3.5: not-held

    @R4.6 @remastered.melded-cards-stay @ruling
    Scenario: Adding a natural does not free a wild card
      Given my hand is "A 7 5"
      And my side has melded "A A 2"
      And I have drawn
      When I play "meld A"
      Then my side's melds are "A A A 2"
      And my hand holds "7 5"
