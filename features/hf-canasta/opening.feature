Feature: Opening (Hand and Foot Canasta)
  The points that a side's first melds must reach in each round.

  Background:
    Given the hf-canasta rules

  @R6.1 @hf-canasta.minimums @hf-canasta.exact-minimum
  Scenario Outline: Exactly <points> opens round <round>
    Given it is round <round>
    And my hand is "<hand>"
    And I have drawn
    When I play "meld <melds>"
    Then my side's melds are "<melds>"

    Examples:
      | round | points | hand        | melds     |
      | 1     | 50     | Kx5 7 8     | Kx5       |
      | 2     | 90     | Ax3 Kx3 7 8 | Ax3 / Kx3 |
      | 3     | 120    | Ax6 7 8     | Ax6       |
      | 4     | 150    | Ax6 Kx3 7 8 | Ax6 / Kx3 |

  @R6.1 @hf-canasta.minimums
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
      | 2     | 85     | Ax3 4x5 7 8 | Ax3 / 4x5 |
      | 3     | 115    | Ax5 4x3 7 8 | Ax5 / 4x3 |
      | 4     | 145    | Ax6 4x5 7 8 | Ax6 / 4x5 |

  @R6.1 @hf-canasta.minimums
  Scenario: A big lead does not raise the minimum
    Given it is round 3
    And my side's score is 8,000
    And my hand is "Ax6 7 8"
    And I have drawn
    When I try "meld Ax6"
    Then it is allowed

  @R6.1 @hf-canasta.minimums
  Scenario: Two pairs and two wild cards can open when the wilds are shared out
    Given it is round 2
    And my hand is "K K 4 4 2 JK 7 8"
    And I have drawn
    # K K JK is 70 and 4 4 2 is 30
    Then I can open

  @R6.1 @R6.3 @hf-canasta.minimums
  Scenario: A wild card counts in full toward the minimum
    Given my hand is "4 4 JK 7 8"
    And I have drawn
    When I try "meld 4 4 JK"
    Then it is allowed

  @R6.3 @hf-canasta.wild-melds
  Scenario: A wild meld can open
    Given my hand is "2 2 2 7 8"
    And I have drawn
    When I play "meld 2 2 2"
    Then my side's melds are "2 2 2"

  @R6.3 @hf-canasta.book-cards-open
  Scenario: The cards of a book count toward the minimum
    Given my hand is "Kx7 7 8"
    And I have drawn
    When I try "meld Kx7"
    Then it is allowed

  @R6.1 @R6.3 @hf-canasta.book-cards-open
  Scenario: The bonus for a book does not count
    Given my hand is "4x7 7 8"
    And I have drawn
    When I try "meld 4x7"
    Then it is refused under R6.1

  @R6.1 @R6.3 @hf-canasta.book-cards-open
  Scenario: Red 3s do not count, and do not open the side
    Given my hand is "K K K 7 8"
    And my side has laid 2 red 3s
    And I have drawn
    When I try "meld K K K"
    Then it is refused under R6.1

  @R6.2 @hf-canasta.side-opens
  Scenario: My partner's opening is mine too
    Given my hand is "4 4 4 7 8"
    And my side has melded "Kx5"
    And I have not melded myself
    And I have drawn
    When I play "meld 4 4 4"
    Then my side's melds are "Kx5 / 4 4 4"

  @R6.2 @hf-canasta.side-opens
  Scenario: Once open I may lay a small meld in the same turn
    Given my hand is "Kx5 4 4 4 7 8"
    And I have drawn
    When I play "meld Kx5"
    And I try "meld 4 4 4"
    Then it is allowed

  @R6.1 @R6.2 @hf-canasta.side-opens
  Scenario: The other side's opening is no help
    Given my hand is "4 4 4 7 8"
    And the other side has melded "Kx5"
    And I have drawn
    When I try "meld 4 4 4"
    Then it is refused under R6.1

  @R6.1 @R6.4 @hf-canasta.no-short-penalty
  Scenario: Falling short costs nothing
    Given my hand is "K K K 7 8"
    And I have drawn
    When I try "meld K K K"
    Then it is refused under R6.1
    And it costs my side 0 points
    And my turn goes on

  @R6.4 @hf-canasta.no-short-penalty
  Scenario: Short openings leave no mark on the score
    Given my side has melded "Kx5"
    And my side made 2 short openings
    Then my side scores 50
