Feature: Opening (BieGames)
  The points that a side's first melds must reach in each round.

  Background:
    Given the biegames rules

  Rule: The minimum (R6.1)

    @R6.1 @biegames.minimums-shown @biegames.exact-minimum @ruling
    Scenario Outline: Exactly <points> opens round <round>
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I play "meld <melds>"
      Then my side's melds are "<melds>"

      Examples:
        | round | points | hand                        | melds      |
        | 1     | 50     | five kings, one 7 and one 8 | five kings |
        | 3     | 120    | six aces, one 7 and one 8   | six aces   |

    @R6.1 @biegames.minimums-shown @ruling
    Scenario Outline: <points> is too little in round <round>
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening
      And I cannot open

      Examples:
        | round | points | hand                                 | melds             |
        | 1     | 45     | K K K 4 4 4 7 8                      | K K K / 4 4 4     |
        | 3     | 115    | five aces, three 4s, one 7 and one 8 | five aces / 4 4 4 |

    @R6.1 @biegames.minimums-lost @biegames.exact-minimum @ruling
    Scenario Outline: We assume that exactly <points> opens round <round>
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I play "meld <melds>"
      Then my side's melds are "<melds>"

      Examples:
        | round | points | hand                                   | melds            |
        | 2     | 90     | A A A K K K 7 8                        | A A A / K K K    |
        | 4     | 150    | six aces, three kings, one 7 and one 8 | six aces / K K K |

    @R6.1 @biegames.minimums-lost @ruling
    Scenario Outline: We assume that <points> is too little in round <round>
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening
      And I cannot open

      Examples:
        | round | points | hand                                 | melds              |
        | 2     | 85     | three aces, five 4s, one 7 and one 8 | A A A / five 4s    |
        | 4     | 145    | six aces, five 4s, one 7 and one 8   | six aces / five 4s |

    @R6.1 @R11.4 @biegames.tie-break-minimum @biegames.minimums-lost @ruling
    Scenario Outline: Exactly 150 opens round <round>, a tie-break
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I play "meld <melds>"
      Then my side's melds are "<melds>"

      Examples:
        | round | hand                                   | melds            |
        | 5     | six aces, three kings, one 7 and one 8 | six aces / K K K |
        | 6     | six aces, three kings, one 7 and one 8 | six aces / K K K |

    @R6.1 @R11.4 @biegames.tie-break-minimum @biegames.minimums-lost @ruling
    Scenario Outline: 145 is too little in round <round>, a tie-break
      Given it is round <round>
      And my hand is "<hand>"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening
      And I cannot open

      Examples:
        | round | hand                               | melds              |
        | 5     | six aces, five 4s, one 7 and one 8 | six aces / five 4s |
        | 6     | six aces, five 4s, one 7 and one 8 | six aces / five 4s |

    @R6.1 @biegames.minimums-shown @ruling
    Scenario: A big lead does not raise the minimum
      Given it is round 3
      And my side's score is 8,000
      And my hand is "six aces, one 7 and one 8"
      And I have drawn
      When I try "meld six aces"
      Then it is allowed

    @R1.4 @R6.1 @biegames.three-kings @biegames.aces-and-two @biegames.ninety-is-short
    Scenario: Three Kings and two Aces with a 2 fall short in round three
      Given it is round 3
      And my hand is "K K K A A 2 Joker 7 5"
      And I have drawn
      When I try "meld K K K / A A 2"
      Then it is refused under R6.1: short-opening
      And "K K K" is worth 30 points
      And "A A 2" is worth 60 points

    @R6.1 @biegames.opening-count
    Scenario: Two pairs and two wild cards can open when the wilds are shared out
      Given it is round 2
      And my hand is "K K 4 4 2 Joker 7 8"
      And I have drawn
      # K K Joker is 70 and 4 4 2 is 30
      Then I can open

    @R6.1 @R6.3 @biegames.opening-count
    Scenario: The bonus for a book does not count
      Given my hand is "seven 4s, one 7 and one 8"
      And I have drawn
      When I try "meld seven 4s"
      Then it is refused under R6.1: short-opening

    @R6.1 @R6.3 @biegames.opening-count
    Scenario: Red 3s do not count, and do not open the side
      Given my hand is "K K K 7 8"
      And my side has laid 2 red 3s
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening

    @R6.1 @R6.2 @biegames.side-opens
    Scenario: The other side's opening is no help
      Given my hand is "4 4 4 7 8"
      And the other side has melded "five kings"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is refused under R6.1: short-opening

    @R6.1 @R6.4 @biegames.falling-short
    Scenario: Falling short costs nothing
      Given my hand is "K K K 7 8"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And it costs my side 0 points
      And my turn goes on

  Rule: Who must open (R6.2)

    @R6.2 @biegames.side-opens
    Scenario: My partner's opening is mine too
      Given my hand is "4 4 4 7 8"
      And my side has melded "five kings"
      And I have not melded myself
      And I have drawn
      When I play "meld 4 4 4"
      Then my side's melds are "five kings / 4 4 4"

    @R6.2 @biegames.side-opens
    Scenario: Once open I may lay a small meld in the same turn
      Given my hand is "five kings, three 4s, one 7 and one 8"
      And I have drawn
      When I play "meld five kings"
      And I try "meld 4 4 4"
      Then it is allowed

  Rule: What counts toward the minimum (R6.3)

    @R1.4 @R6.1 @R6.3 @biegames.kings-and-joker @biegames.opening-total @biegames.joker-opens @biegames.opening-count
    Scenario: A joker on the Kings brings those melds to 140
      Given it is round 3
      And my hand is "K K K A A 2 Joker 7 5"
      And I have drawn
      When I play "meld K K K Joker / A A 2"
      Then my side's melds are "K K K Joker / A A 2"
      And "K K K Joker" is worth 80 points
      And "K K K Joker A A 2" is worth 140 points

    @R6.1 @R6.3 @biegames.opening-count
    Scenario: A wild card counts in full toward the minimum
      Given my hand is "4 4 Joker 7 8"
      And I have drawn
      When I try "meld 4 4 Joker"
      Then it is allowed

    @R6.3 @biegames.opening-count
    Scenario: The cards of a book count toward the minimum
      Given my hand is "seven kings, one 7 and one 8"
      And I have drawn
      When I try "meld seven kings"
      Then it is allowed

  Rule: Falling short (R6.4)

    @R6.4 @biegames.falling-short
    Scenario: Short openings leave no mark on the score
      Given my side has melded "five kings"
      And my side made 2 short openings
      Then my side scores 50
