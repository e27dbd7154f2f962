Feature: Melds in Remastered

  Background:
    Given the remastered rules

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
    Then "K K" is not a meld, under R4.1

  @R4.1 @remastered.meld-size
  Scenario: A meld has only one rank
    Then "K K Q" is not a meld, under R4.1
    And "4 5 6" is not a meld, under R4.1

  @R4.2 @remastered.naturals-lead @remastered.at-least-one-more
  Scenario Outline: Naturals may lead by one or by more
    Then "<cards>" is a meld

    Examples:
      | cards      |
      | 8 8 2      |
      | 8 8 8 2    |
      | 8 8 8 2 JK |
      | 8x5 2      |
      | 8x6        |

  @R4.2 @remastered.naturals-lead
  Scenario Outline: Wild cards may not draw level or lead
    Then "<cards>" is not a meld, under R4.2

    Examples:
      | cards   |
      | 8 8 2 2 |
      | 8 2 JK  |

  @R4.2 @remastered.naturals-lead
  Scenario: A wild card may not be added to draw level
    Given my hand is "2 7 5"
    And my side has melded "K K 2"
    And I have drawn
    When I try "meld 2 on K"
    Then it is refused under R4.2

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
    And "8 8 8 2 2 2" is not a meld, under R4.2

  @R4.2 @remastered.wild-cap @remastered.naturals-lead @remastered.third-wild
  Scenario: A third wild card may not be added short of a book
    Given my hand is "JK 7 5"
    And my side has melded "8 8 8 2 2"
    And I have drawn
    When I try "meld JK on 8"
    Then it is refused under R4.2

  @R4.3 @remastered.at-least-one-more
  Scenario: Two naturals are the fewest that a mixed meld can get by with
    Then "K K JK" is a meld
    And "K JK JK" is not a meld, under R4.2

  @R4.4 @remastered.wild-melds @remastered.wild-book @remastered.naturals-in-every-meld
  Scenario Outline: Wild cards alone make a meld
    Then "<cards>" is a meld

    Examples:
      | cards     |
      | 2 2 2     |
      | JK JK JK  |
      | 2 2 JK    |
      | 2x4 JK JK |

  @R4.1 @R4.4 @remastered.wild-melds @remastered.meld-size
  Scenario: A wild meld needs three cards too
    Then "2 JK" is not a meld, under R4.1

  @R4.4 @remastered.wild-melds
  Scenario: A wild meld can be started and added to
    Given my hand is "2 2 JK 2 7 5"
    And my side has melded "A A A"
    And I have drawn
    When I play "meld 2 2 JK"
    And I play "meld 2 on wild"
    Then my side's melds are "A A A / 2 2 2 JK"

  @R4.5 @remastered.one-meld-a-rank
  Scenario: A second wild meld may not follow a wild book
    Given my hand is "JK JK JK 7 5"
    And my side has melded "A A A / 2x7"
    And I have drawn
    When I try "meld JK JK JK"
    Then it is refused under R4.5

  @R4.5 @remastered.one-meld-a-rank
  Scenario Outline: There is no second meld of a rank, before or after its book
    Given my hand is "K K K 7 5"
    And my side has melded "<table>"
    And I have drawn
    When I try "meld new K K K"
    Then it is refused under R4.5

    Examples:
      | table |
      | Kx6   |
      | Kx7   |

  @R4.5 @R4.6 @remastered.one-meld-a-rank
  Scenario: Three more of a rank join the meld that is there
    Given my hand is "K K K 7 5"
    And my side has melded "K K K"
    And I have drawn
    When I play "meld K K K"
    Then my side's melds are "Kx6"

  @R4.5 @remastered.one-meld-a-rank
  Scenario: Both sides may meld the same rank
    Given my hand is "K K K 7 5"
    And my side has melded "A A A"
    And the other side has melded "Kx6"
    And I have drawn
    When I play "meld K K K"
    Then my side's melds are "A A A / K K K"

  @R4.6 @remastered.team-melds
  Scenario: I may add to a meld that my partner laid
    Given my hand is "A 7 5"
    And my side has melded "A A A"
    And I have not melded myself
    And I have drawn
    When I play "meld A"
    Then my side's melds are "Ax4"

  @R4.6 @remastered.team-melds
  Scenario: I may not add to the other side's meld
    Given my hand is "2 7 5"
    And my side has melded "A A A"
    And the other side has melded "9x6"
    And I have drawn
    When I try "meld 2 on 9"
    Then it is refused under R4.6

  @R3.5 @R4.6 @remastered.melded-cards-stay
  Scenario: A melded wild card cannot be used again
    Given my hand is "Q Q 7 5"
    And my side has melded "A A A 2"
    And I have drawn
    When I try "meld Q Q 2"
    Then it is refused under R3.5

  @R4.6 @remastered.melded-cards-stay
  Scenario: Adding a natural does not free a wild card
    Given my hand is "A 7 5"
    And my side has melded "A A 2"
    And I have drawn
    When I play "meld A"
    Then my side's melds are "A A A 2"
    And my hand holds "7 5"
