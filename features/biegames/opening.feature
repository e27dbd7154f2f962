Feature: Opening (BieGames)
  The points that a side's first melds must reach in each round.

  Background:
    Given the biegames rules

  @R6.1 @biegames.minimums-shown @biegames.exact-minimum
  Scenario Outline: Exactly <points> opens round <round>
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I play "meld <melds>"
    Then my side's melds are "<melds>"

    Examples:
      | round | points | hand    | melds |
      | 1     | 50     | Kx5 7 8 | Kx5   |
      | 3     | 120    | Ax6 7 8 | Ax6   |

  @R6.1 @biegames.minimums-shown
  Scenario Outline: <points> is too little in round <round>
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I try "meld <melds>"
    Then it is refused under R6.1
    And I cannot open

    Examples:
      | round | points | hand        | melds     |
      | 1     | 45     | Kx3 4x3 7 8 | Kx3 / 4x3 |
      | 3     | 115    | Ax5 4x3 7 8 | Ax5 / 4x3 |

  @R6.1 @biegames.minimums-lost @biegames.exact-minimum
  Scenario Outline: We assume that exactly <points> opens round <round>
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I play "meld <melds>"
    Then my side's melds are "<melds>"

    Examples:
      | round | points | hand        | melds     |
      | 2     | 90     | Ax3 Kx3 7 8 | Ax3 / Kx3 |
      | 4     | 150    | Ax6 Kx3 7 8 | Ax6 / Kx3 |

  @R6.1 @biegames.minimums-lost
  Scenario Outline: We assume that <points> is too little in round <round>
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I try "meld <melds>"
    Then it is refused under R6.1
    And I cannot open

    Examples:
      | round | points | hand        | melds     |
      | 2     | 85     | Ax3 4x5 7 8 | Ax3 / 4x5 |
      | 4     | 145    | Ax6 4x5 7 8 | Ax6 / 4x5 |

  @R6.1 @R11.4 @biegames.tie-break-minimum @biegames.minimums-lost
  Scenario Outline: Exactly 150 opens round <round>, a tie-break
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I play "meld <melds>"
    Then my side's melds are "<melds>"

    Examples:
      | round | hand        | melds     |
      | 5     | Ax6 Kx3 7 8 | Ax6 / Kx3 |
      | 6     | Ax6 Kx3 7 8 | Ax6 / Kx3 |

  @R6.1 @R11.4 @biegames.tie-break-minimum @biegames.minimums-lost
  Scenario Outline: 145 is too little in round <round>, a tie-break
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I try "meld <melds>"
    Then it is refused under R6.1
    And I cannot open

    Examples:
      | round | hand        | melds     |
      | 5     | Ax6 4x5 7 8 | Ax6 / 4x5 |
      | 6     | Ax6 4x5 7 8 | Ax6 / 4x5 |

  @R6.1 @biegames.minimums-shown
  Scenario: A big lead does not raise the minimum
    Given it is round 3
    And my side's score is 8,000
    And my hand is "Ax6 7 8"
    And I have drawn
    When I try "meld Ax6"
    Then it is allowed

  @R1.4 @R6.1 @biegames.three-kings @biegames.aces-and-two @biegames.ninety-is-short
  Scenario: Three Kings and two Aces with a 2 fall short in round three
    Given it is round 3
    And my hand is "K K K A A 2 JK 7 5"
    And I have drawn
    When I try "meld K K K / A A 2"
    Then it is refused under R6.1
    And "K K K" is worth 30 points
    And "A A 2" is worth 60 points

  @R1.4 @R6.1 @R6.3 @biegames.kings-and-joker @biegames.opening-total @biegames.joker-opens @biegames.opening-count
  Scenario: A joker on the Kings brings those melds to 140
    Given it is round 3
    And my hand is "K K K A A 2 JK 7 5"
    And I have drawn
    When I play "meld K K K JK / A A 2"
    Then my side's melds are "K K K JK / A A 2"
    And "K K K JK" is worth 80 points
    And "K K K JK A A 2" is worth 140 points

  @R6.1 @biegames.opening-count
  Scenario: Two pairs and two wild cards can open when the wilds are shared out
    Given it is round 2
    And my hand is "K K 4 4 2 JK 7 8"
    And I have drawn
    # K K JK is 70 and 4 4 2 is 30
    Then I can open

  @R6.1 @R6.3 @biegames.opening-count
  Scenario: A wild card counts in full toward the minimum
    Given my hand is "4 4 JK 7 8"
    And I have drawn
    When I try "meld 4 4 JK"
    Then it is allowed

  @R6.3 @biegames.opening-count
  Scenario: The cards of a book count toward the minimum
    Given my hand is "Kx7 7 8"
    And I have drawn
    When I try "meld Kx7"
    Then it is allowed

  @R6.1 @R6.3 @biegames.opening-count
  Scenario: The bonus for a book does not count
    Given my hand is "4x7 7 8"
    And I have drawn
    When I try "meld 4x7"
    Then it is refused under R6.1

  @R6.1 @R6.3 @biegames.opening-count
  Scenario: Red 3s do not count, and do not open the side
    Given my hand is "K K K 7 8"
    And my side has laid 2 red 3s
    And I have drawn
    When I try "meld K K K"
    Then it is refused under R6.1

  @R6.2 @biegames.side-opens
  Scenario: My partner's opening is mine too
    Given my hand is "4 4 4 7 8"
    And my side has melded "Kx5"
    And I have not melded myself
    And I have drawn
    When I play "meld 4 4 4"
    Then my side's melds are "Kx5 / 4 4 4"

  @R6.2 @biegames.side-opens
  Scenario: Once open I may lay a small meld in the same turn
    Given my hand is "Kx5 4 4 4 7 8"
    And I have drawn
    When I play "meld Kx5"
    And I try "meld 4 4 4"
    Then it is allowed

  @R6.1 @R6.2 @biegames.side-opens
  Scenario: The other side's opening is no help
    Given my hand is "4 4 4 7 8"
    And the other side has melded "Kx5"
    And I have drawn
    When I try "meld 4 4 4"
    Then it is refused under R6.1

  @R6.1 @R6.4 @biegames.falling-short
  Scenario: Falling short costs nothing
    Given my hand is "K K K 7 8"
    And I have drawn
    When I try "meld K K K"
    Then it is refused under R6.1
    And it costs my side 0 points
    And my turn goes on

  @R6.4 @biegames.falling-short
  Scenario: Short openings leave no mark on the score
    Given my side has melded "Kx5"
    And my side made 2 short openings
    Then my side scores 50
