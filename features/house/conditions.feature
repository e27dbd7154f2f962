Feature: Conditions that the house puts on every meld

  Background:
    Given the biegames rules

  Rule: House conditions (R4.7)

    @R4.7
    Scenario Outline: A condition may speak of the rank, the cards, the size or the points
      Given every meld must satisfy "<condition>"
      Then "<meets it>" is a meld
      And "<breaks it>" is not a meld, under R4.7: house-condition

      Examples:
        | condition     | meets it      | breaks it     |
        | rank != '7'   | 8 8 8         | 7 7 7         |
        | rank != '10'  | J J J         | 10 10 10      |
        | naturals >= 3 | K K K         | K K 2         |
        | wilds <= 1    | K K K Joker   | K K K 2 Joker |
        | twos < 2      | K K K 2 Joker | K K K 2 2     |
        | jokers == 0   | K K 2         | K K Joker     |
        | size > 3      | K K K 2       | K K 2         |
        | points >= 30  | K K K         | five 7s       |
        | points <= 60  | 7 7 Joker     | 7 7 7 Joker   |

    @R4.7
    Scenario Outline: A condition may add, subtract and multiply
      Given every meld must satisfy "<condition>"
      Then "<meets it>" is a meld
      And "<breaks it>" is not a meld, under R4.7: house-condition

      Examples:
        | condition                   | meets it                        | breaks it                 |
        | twos + jokers <= 1          | K K K 2                         | K K K 2 Joker             |
        | naturals - wilds >= 2       | K K K 2                         | K K 2                     |
        | wilds * 3 <= naturals       | K K K 2                         | K K 2                     |
        | twos + 2 * jokers <= 3      | four kings, one 2 and one joker | four kings and two jokers |
        | 2 * (wilds + 1) <= naturals | four kings and one 2            | K K K 2                   |

    @R4.7
    Scenario Outline: A condition may list choices, and join its parts with and, or and not
      Given every meld must satisfy "<condition>"
      Then "<meets it>" is a meld
      And "<breaks it>" is not a meld, under R4.7: house-condition

      Examples:
        | condition                               | meets it      | breaks it         |
        | rank in ['K', 'A']                      | A A A         | Q Q Q             |
        | rank not in ['5', '7']                  | 6 6 6         | 5 5 5             |
        | wilds in [0, 1]                         | K K K 2       | K K K 2 2         |
        | twos <= 1 and jokers <= 1               | K K K 2 Joker | K K K 2 2         |
        | twos <= 1 and jokers <= 1               | K K K 2 Joker | K K K Joker Joker |
        | rank != '7' or wilds == 0               | 7 7 7         | 7 7 2             |
        | rank != '7' or wilds == 0               | 8 8 2         | 7 7 Joker         |
        | not (twos > 0 and jokers > 0)           | K K K 2 2     | K K K 2 Joker     |
        | wilds == 0 or rank == 'A' and twos == 1 | K K K         | K K 2             |

    @R4.7
    Scenario Outline: A condition may depend on the round
      Given every meld must satisfy "round < 3 or wilds == 0"
      And it is round <round>
      And my side has melded "six aces"
      And my hand is "K K 2 9 4"
      And I have drawn
      When I try "meld K K 2"
      Then it is <verdict>

      Examples:
        | round | verdict                             |
        | 2     | allowed                             |
        | 3     | refused under R4.7: house-condition |

    @R4.7
    Scenario: Two conditions both hold
      Given every meld must satisfy "jokers == 0"
      And every meld must satisfy "rank != '7' or wilds == 0"
      Then "K K 2" is a meld
      And "K K Joker" is not a meld, under R4.7: house-condition
      And "7 7 2" is not a meld, under R4.7: house-condition

    @R4.7
    Scenario: A condition is judged on the whole meld when a card is added
      Given every meld must satisfy "wilds == 0 or naturals >= 4"
      And my side has melded "A A A / four kings"
      And my hand is "2 9 4"
      And I have drawn
      When I try "meld 2 on A"
      Then it is refused under R4.7: house-condition
      When I play "meld 2 on K"
      Then my side's melds are "A A A / four kings and one 2"

    @R4.7
    Scenario: A condition binds the meld that takes the pile
      Given every meld must satisfy "rank != '7'"
      And my side has melded "A A A"
      And my hand is "7 7 9 4"
      And the pile is "5 7"
      When I try "pickup 7 7 7"
      Then it is refused under R4.7: house-condition

    @R4.7 @R6.1
    Scenario Outline: A hand cannot open with a meld that a condition forbids
      Given every meld must satisfy "<condition>"
      And my hand is "9 9 9 2 4 5"
      And I have drawn
      Then I <verdict> open

      Examples:
        | condition                   | verdict |
        | wilds == 0 or naturals >= 3 | can     |
        | wilds == 0 or naturals >= 4 | cannot  |

    @R4.4 @R4.7
    Scenario: A condition binds wild melds too
      Given the house rule "melds.wild_melds = true"
      And every meld must satisfy "naturals > wilds"
      Then "K K 2" is a meld
      And "2 2 2" is not a meld, under R4.7: house-condition

    @R4.4 @R4.7
    Scenario: A condition can single out wild melds by their rank
      Given the house rule "melds.wild_melds = true"
      And every meld must satisfy "rank != 'wild' or jokers == 0"
      Then "2 2 2" is a meld
      And "K K Joker" is a meld
      And "2 2 Joker" is not a meld, under R4.7: house-condition
