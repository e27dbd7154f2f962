Feature: Melds in Frenzy

  Background:
    Given the frenzy rules

  Rule: What makes a meld (R4.1)

    @R4.1 @frenzy.meld-size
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

    @R4.1 @frenzy.meld-size
    Scenario: Two cards are too few
      Then "K K" is not a meld, under R4.1: too-few-cards

    @R4.1 @frenzy.meld-size
    Scenario: A meld has only one rank
      Then "K K Q" is not a meld, under R4.1: mixed-ranks
      And "4 5 6" is not a meld, under R4.1: mixed-ranks

  Rule: Wild cards in a meld (R4.2)

    @R4.2 @frenzy.wild-ratio @frenzy.wilds-may-equal-naturals @ruling
    Scenario Outline: Wild cards may be half of a meld, however long
      Then "<cards>" is a meld

      Examples:
        | cards                                 |
        | 4 4 2                                 |
        | 4 4 2 2                               |
        | 4 4 4 2 2 Joker                       |
        | four 4s and four 2s                   |
        | five 4s, three 2s and two jokers      |
        | ten 4s and ten 2s                     |
        | twenty 4s, fifteen 2s and five jokers |

    @R4.2 @frenzy.wild-ratio
    Scenario Outline: Wild cards may not be more than half
      Then "<cards>" is not a meld, under R4.2: wild-ratio

      Examples:
        | cards                |
        | 4 2 2                |
        | 4 4 2 2 Joker        |
        | three 4s and four 2s |
        | four 4s and five 2s  |

    @R4.2 @frenzy.wild-ratio
    Scenario: A wild card may be added up to half
      Given my hand is "2 7 5"
      And my side has melded "K K 2"
      And I have drawn
      When I play "meld 2 on K"
      Then my side's melds are "K K 2 2"

    @R4.2 @frenzy.wild-ratio
    Scenario: A wild card may not be added past half
      Given my hand is "2 7 5"
      And my side has melded "K K 2 2"
      And I have drawn
      When I try "meld 2 on K"
      Then it is refused under R4.2: wild-ratio

    @R4.2 @frenzy.wild-ratio
    Scenario: A natural makes room for another wild card
      Given my hand is "2 K 7 5"
      And my side has melded "K K 2 2"
      And I have drawn
      When I play "meld 2 K"
      Then my side's melds are "K K K 2 2 2"

    @R4.2 @R4.3 @frenzy.one-natural @frenzy.wild-ratio
    Scenario: Two naturals are the fewest that a meld can get by with
      # The text asks for one natural, but a lone natural is outnumbered in any meld of three.
      Then "K K Joker" is a meld
      And "K Joker Joker" is not a meld, under R4.2: wild-ratio

  Rule: Melds of wild cards (R4.4)

    @R4.3 @R4.4 @frenzy.one-natural @frenzy.no-wild-melds
    Scenario Outline: Wild cards alone are no meld
      Then "<cards>" is not a meld, under R4.4: wild-meld

      Examples:
        | cards             |
        | 2 2 2             |
        | Joker Joker Joker |
        | 2 2 Joker         |
        | seven 2s          |

  Rule: A second meld of a rank (R4.5)

    @R4.5 @frenzy.one-meld-a-rank @ruling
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

    @R4.5 @frenzy.one-meld-a-rank @ruling
    Scenario: Both sides may meld the same rank
      Given my hand is "K K K 7 5"
      And my side has melded "A A A"
      And the other side has melded "six kings"
      And I have drawn
      When I play "meld K K K"
      Then my side's melds are "A A A / K K K"

  Rule: Adding to melds (R4.6)

    @R4.5 @R4.6 @frenzy.one-meld-a-rank @ruling
    Scenario: Three more of a rank join the meld that is there
      Given my hand is "K K K 7 5"
      And my side has melded "K K K"
      And I have drawn
      When I play "meld K K K"
      Then my side's melds are "six kings"

    @R4.6 @frenzy.team-melds
    Scenario: I may add to a meld that my partner laid
      Given my hand is "A 7 5"
      And my side has melded "A A A"
      And I have not melded myself
      And I have drawn
      When I play "meld A"
      Then my side's melds are "four aces"

    @R4.6 @frenzy.team-melds
    Scenario: I may not add to the other side's meld
      Given my hand is "2 7 5"
      And my side has melded "A A A"
      And the other side has melded "six 9s"
      And I have drawn
      When I try "meld 2 on 9"
      Then it is refused under R4.6: no-such-meld

    @R3.5 @R4.6 @frenzy.melded-cards-stay @ruling
    Scenario: A melded wild card cannot be used again
      Given my hand is "Q Q 7 5"
      And my side has melded "A A A 2"
      And I have drawn
      When I try "meld Q Q 2"
      Then it is refused under R3.5: not-held

    @R4.6 @frenzy.melded-cards-stay @ruling
    Scenario: Adding a natural does not free a wild card
      Given my hand is "A 7 5"
      And my side has melded "A A 2"
      And I have drawn
      When I play "meld A"
      Then my side's melds are "A A A 2"
      And my hand holds "7 5"
