Feature: House rules that change with the round, the players or the score

  Background:
    Given the biegames rules

  Rule: The decks (R1.2)

    @R1.2
    Scenario Outline: The decks may be listed by the number of players
      Given the house rule "setup.seatings = ['2v2', '3v3', '1v1v1']"
      And the house rule "setup.decks = { by_players = { 3 = 7, 4 = 6, 6 = 7 } }"
      And the seating is <seating>
      Then the shoe has <cards> cards

      Examples:
        | seating | cards |
        | 1v1v1   | 378   |
        | 2v2     | 324   |
        | 3v3     | 378   |

  Rule: Hand and foot (R2.1)

    @R2.1
    Scenario Outline: The packets may grow by the round
      Given the house rule "setup.packets = { by_round = [[11, 11], [11, 11], [13, 11], [15, 13]] }"
      And it is round <round>
      When the cards are dealt
      Then each player is dealt packets of "<packets>"

      Examples:
        | round | packets |
        | 2     | 11, 11  |
        | 3     | 13, 11  |
        | 4     | 15, 13  |

  Rule: Drawing (R3.2)

    @R3.2
    Scenario Outline: The draw may grow by the round
      Given the house rule "draw.cards = { by_round = [3, 3, 4, 5] }"
      And it is round <round>
      And my hand is "K Q"
      When I play "draw"
      Then I hold <held> cards

      Examples:
        | round | held |
        | 2     | 5    |
        | 3     | 6    |
        | 4     | 7    |
        | 5     | 7    |

  Rule: The minimum (R6.1)

    @R6.1
    Scenario Outline: A list gives a minimum for each round, and its last one serves for extra rounds
      Given the house rule "opening.minimum = { by_round = [90, 120, 150, 180] }"
      And it is round <round>
      And my hand is "six aces, six kings, five 7s, one 9 and one 4"
      And I have drawn
      When I try "meld <five short>"
      Then it is refused under R6.1: short-opening
      When I try "meld <just enough>"
      Then it is allowed

      Examples:
        | round | five short                    | just enough          |
        | 1     | A A A / five 7s               | A A A / K K K        |
        | 2     | five aces / 7 7 7             | six aces             |
        | 3     | six aces / five 7s            | six aces / K K K     |
        | 4     | six aces / four kings / 7 7 7 | six aces / six kings |
        | 5     | six aces / four kings / 7 7 7 | six aces / six kings |
        | 6     | six aces / four kings / 7 7 7 | six aces / six kings |

    @R6.1
    Scenario Outline: A table changes the rounds it names and leaves the others alone
      Given the house rule "opening.minimum = { by_round = { 2 = 60 } }"
      And it is round <round>
      And my hand is "six aces, six kings, five 7s, one 9 and one 4"
      And I have drawn
      When I try "meld <five short>"
      Then it is refused under R6.1: short-opening
      When I try "meld <just enough>"
      Then it is allowed

      Examples:
        | round | five short         | just enough |
        | 1     | K K K / 7 7 7      | five kings  |
        | 2     | four kings / 7 7 7 | A A A       |
        | 3     | five aces / 7 7 7  | six aces    |

    @R6.1
    Scenario Outline: A table may end with a minimum for one round and all after it
      Given the house rule "opening.minimum = { by_round = { 1 = 60, '2+' = 100 } }"
      And it is round <round>
      And my hand is "six aces, six kings, five 7s, one 9 and one 4"
      And I have drawn
      When I try "meld <five short>"
      Then it is refused under R6.1: short-opening
      When I try "meld <just enough>"
      Then it is allowed

      Examples:
        | round | five short         | just enough |
        | 1     | four kings / 7 7 7 | A A A       |
        | 2     | four aces / 7 7 7  | five aces   |
        | 3     | four aces / 7 7 7  | five aces   |
        | 5     | four aces / 7 7 7  | five aces   |

    @R6.1
    Scenario Outline: The minimum may depend on the number of players
      Given the house rule "opening.minimum = { by_players = { 2 = 60, 4 = 90 } }"
      And the seating is <seating>
      And my hand is "six aces, six kings, five 7s, one 9 and one 4"
      And I have drawn
      When I try "meld <five short>"
      Then it is refused under R6.1: short-opening
      When I try "meld <just enough>"
      Then it is allowed

      Examples:
        | seating | five short         | just enough   |
        | 1v1     | four kings / 7 7 7 | A A A         |
        | 2v2     | A A A / five 7s    | A A A / K K K |

    @R6.1
    Scenario Outline: The minimum may depend on the side's score, and a band includes both its ends
      Given the house rule "opening.minimum = { by_score = [{ to = 1495, value = 50 }, { from = 1500, to = 2995, value = 90 }, { from = 3000, value = 120 }] }"
      And it is round 2
      And my side's score is <score>
      And my hand is "six aces, six kings, five 7s, one 9 and one 4"
      And I have drawn
      When I try "meld <five short>"
      Then it is refused under R6.1: short-opening
      When I try "meld <just enough>"
      Then it is allowed

      Examples:
        | score | five short        | just enough   |
        | -200  | K K K / 7 7 7     | five kings    |
        | 1,495 | K K K / 7 7 7     | five kings    |
        | 1,500 | A A A / five 7s   | A A A / K K K |
        | 2,995 | A A A / five 7s   | A A A / K K K |
        | 3,000 | five aces / 7 7 7 | six aces      |

  Rule: Picking up the pile (R7.1)

    @R7.1
    Scenario Outline: The pickup may grow by the round
      Given the house rule "pickup.cards = { by_round = [3, 3, 4, 'all'] }"
      And it is round <round>
      And my side has melded "six aces and one joker"
      And my hand is "9 9 K Q"
      And the pile is "4 5 6 8 J 9"
      When I play "pickup 9 9 9"
      Then the pile has <left> cards

      Examples:
        | round | left |
        | 2     | 3    |
        | 3     | 2    |
        | 4     | 0    |

  Rule: Books needed (R10.2)

    @R10.2
    Scenario Outline: The books needed may grow by the round
      Given the house rule "going_out.books = { by_round = [{ clean = 1, dirty = 1 }, { clean = 2, dirty = 2 }, { clean = 3, dirty = 3 }, { clean = 4, dirty = 4 }] }"
      And it is round <round>
      And my side has melded "<table>"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is <verdict>

      Examples:
        | round | table                                                                   | verdict                           |
        | 1     | seven kings / five jacks and two 2s                                     | allowed                           |
        | 2     | seven kings / five jacks and two 2s                                     | refused under R10.2: books-needed |
        | 2     | seven kings / seven queens / five jacks and two 2s / five 9s and two 2s | allowed                           |
        | 3     | seven kings / seven queens / five jacks and two 2s / five 9s and two 2s | refused under R10.2: books-needed |

  Rule: The last card (R10.3)

    @R10.3
    Scenario Outline: The rule for the last card may change by the round
      Given the house rule "going_out.final_discard = { by_round = ['optional', 'optional', 'optional', 'required'] }"
      And it is round <round>
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is <verdict>

      Examples:
        | round | verdict                                     |
        | 3     | allowed                                     |
        | 4     | refused under R10.3: final-discard-required |

  Rule: The going-out bonus (R10.8)

    @R10.8
    Scenario Outline: The bonus for going out may grow by the round
      Given the house rule "going_out.bonus = { by_round = [100, 200, 300, 400] }"
      And it is round <round>
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And my side went out
      Then my side scores <score>

      Examples:
        | round | score |
        | 1     | 2,020 |
        | 2     | 2,120 |
        | 4     | 2,320 |
        | 5     | 2,320 |
