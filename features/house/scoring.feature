Feature: House rules for card values and the length of the game

  Background:
    Given the biegames rules

  @R1.4
  Scenario: The house may change the value of some ranks and leave the rest
    Given the house rule "values = { '4-9' = 5, A = 15 }"
    Then "9 9 9" is worth 15 points
    And "8 8 8" is worth 15 points
    And "10 10 10" is worth 30 points
    And "A A A" is worth 45 points
    And "K K 2" is worth 40 points

  @R1.4 @R11.2
  Scenario: A house value counts both on the table and against a player
    Given the house rule "values.joker = 100"
    And the house rule "values.2 = 25"
    And my side has melded "K K JK"
    And my side is caught with "2 2"
    Then my side scores 70

  @R1.4 @R6.1
  Scenario Outline: House values decide whether a hand can open
    Given the house rule "values = { '4-9' = 5 }"
    And my hand is "<hand>"
    And I have drawn
    Then I <verdict> open

    Examples:
      | hand     | verdict |
      | 9x5 K 4  | cannot  |
      | 10x5 K 4 | can     |

  @R11.3
  Scenario Outline: The house sets the number of rounds
    Given the house rule "game.rounds = <rounds>"
    And the round scores were "<scores>"
    Then <result>

    Examples:
      | rounds | scores                                                     | result               |
      | 3      | 900 to 800, 900 to 800                                     | the game goes on     |
      | 3      | 900 to 800, 900 to 800, 500 to 800                         | side 2 wins the game |
      | 5      | 900 to 800, 900 to 800, 900 to 800, 900 to 800             | the game goes on     |
      | 5      | 900 to 800, 900 to 800, 900 to 800, 900 to 800, 900 to 800 | side 1 wins the game |

  @R11.3
  Scenario Outline: A game to a target ends with the round in which a side reaches it
    Given the house rule "game.target = 5000"
    And the round scores were "<scores>"
    Then <result>

    Examples:
      | scores                                         | result               |
      | 3000 to 2000, 1995 to 2000                     | the game goes on     |
      | 3000 to 2000, 2000 to 2000                     | side 1 wins the game |
      | 3000 to 2000, 2100 to 3200                     | side 2 wins the game |
      | 900 to 800, 900 to 800, 900 to 800, 900 to 800 | the game goes on     |

  @R11.3 @R11.4
  Scenario Outline: Sides level at the target share the game or play on
    Given the house rule "game.target = 5000"
    And the house rule "game.tie = '<tie>'"
    And the round scores were "<scores>"
    Then <result>

    Examples:
      | tie         | scores                                  | result               |
      | shared      | 3000 to 2000, 2000 to 3000              | the game is shared   |
      | shared      | 3000 to 2000, 1000 to 2000              | the game goes on     |
      | extra_round | 3000 to 2000, 2000 to 3000              | the game goes on     |
      | extra_round | 3000 to 2000, 2000 to 3000, 900 to 1000 | side 2 wins the game |
