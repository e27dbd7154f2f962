Feature: Opening (Hand and Foot Canasta)
  The points that a side's first melds must reach in each round.

  Background:
    Given the hf-canasta rules

  Rule: The minimum (R6.1)

    @R6.1 @hf-canasta.minimums @hf-canasta.exact-minimum @ruling
    Scenario Outline: Exactly <points> opens round <round>
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I play "meld <melds>"
      Then my side's melds are "<melds>"

      Examples:
        | round | points | hand                                   | melds            |
        | 1     | 50     | five kings, one 7 and one 8            | five kings       |
        | 2     | 90     | A A A K K K 7 8                        | A A A / K K K    |
        | 3     | 120    | six aces, one 7 and one 8              | six aces         |
        | 4     | 150    | six aces, three kings, one 7 and one 8 | six aces / K K K |

    @R6.1 @hf-canasta.minimums
    Scenario Outline: <points> is too little in round <round>
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening
      And I cannot open

      Examples:
        | round | points | hand                                 | melds              |
        | 1     | 45     | K K K 4 4 4 7 8                      | K K K / 4 4 4      |
        | 2     | 85     | three aces, five 4s, one 7 and one 8 | A A A / five 4s    |
        | 3     | 115    | five aces, three 4s, one 7 and one 8 | five aces / 4 4 4  |
        | 4     | 145    | six aces, five 4s, one 7 and one 8   | six aces / five 4s |

    @R6.1 @hf-canasta.minimums
    Scenario: A big lead does not raise the minimum
      Given it is round 3
      And my side's score is 8,000
      And my hand is "six aces, one 7 and one 8"
      And I have drawn
      When I try "meld six aces"
      Then it is allowed

    @R6.1 @hf-canasta.minimums
    Scenario: Two pairs and two wild cards can open when the wilds are shared out
      Given it is round 2
      And my hand is "K K 4 4 2 Joker 7 8"
      And I have drawn
      # K K Joker is 70 and 4 4 2 is 30
      Then I can open

    @R6.1 @R6.3 @hf-canasta.book-cards-open @ruling
    Scenario: The bonus for a book does not count
      Given my hand is "seven 4s, one 7 and one 8"
      And I have drawn
      When I try "meld seven 4s"
      Then it is refused under R6.1: short-opening

    @R6.1 @R6.3 @hf-canasta.book-cards-open @ruling
    Scenario: Red 3s do not count, and do not open the side
      Given my hand is "K K K 7 8"
      And my side has laid 2 red 3s
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening

    @R6.1 @R6.2 @hf-canasta.side-opens
    Scenario: The other side's opening is no help
      Given my hand is "4 4 4 7 8"
      And the other side has melded "five kings"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is refused under R6.1: short-opening

    @R6.1 @R6.4 @hf-canasta.no-short-penalty @ruling
    Scenario: Falling short costs nothing
      Given my hand is "K K K 7 8"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And it costs my side 0 points
      And my turn goes on

  Rule: Who must open (R6.2)

    @R6.2 @hf-canasta.side-opens
    Scenario: My partner's opening is mine too
      Given my hand is "4 4 4 7 8"
      And my side has melded "five kings"
      And I have not melded myself
      And I have drawn
      When I play "meld 4 4 4"
      Then my side's melds are "five kings / 4 4 4"

    @R6.2 @hf-canasta.side-opens
    Scenario: Once open I may lay a small meld in the same turn
      Given my hand is "five kings, three 4s, one 7 and one 8"
      And I have drawn
      When I play "meld five kings"
      And I try "meld 4 4 4"
      Then it is allowed

  Rule: What counts toward the minimum (R6.3)

    @R6.1 @R6.3 @hf-canasta.minimums
    Scenario: A wild card counts in full toward the minimum
      Given my hand is "4 4 Joker 7 8"
      And I have drawn
      When I try "meld 4 4 Joker"
      Then it is allowed

    @R6.3 @hf-canasta.wild-melds @ruling
    Scenario: A wild meld can open
      Given my hand is "2 2 2 7 8"
      And I have drawn
      When I play "meld 2 2 2"
      Then my side's melds are "2 2 2"

    @R6.3 @hf-canasta.book-cards-open @ruling
    Scenario: The cards of a book count toward the minimum
      Given my hand is "seven kings, one 7 and one 8"
      And I have drawn
      When I try "meld seven kings"
      Then it is allowed

  Rule: Falling short (R6.4)

    @R6.4 @hf-canasta.no-short-penalty @ruling
    Scenario: Short openings leave no mark on the score
      Given my side has melded "five kings"
      And my side made 2 short openings
      Then my side scores 50
