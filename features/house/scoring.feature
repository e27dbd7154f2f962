Feature: House rules for card values and the length of the game

  Background:
    Given the biegames rules

  Rule: Card values (R1.4)

    @R1.4
    Scenario: The house may change the value of some ranks and leave the rest
      Given the house rule "values = { '4-9' = 5, A = 15 }"
      Then "9 9 9" is worth 15 points
      And "8 8 8" is worth 15 points
      And "10 10 10" is worth 30 points
      And "A A A" is worth 45 points
      And "K K 2" is worth 40 points

    @R1.4 @R6.1
    Scenario Outline: House values decide whether a hand can open
      Given the house rule "values = { '4-9' = 5 }"
      And my hand is "<hand>"
      And I have drawn
      Then I <verdict> open

      Examples:
        | hand                         | verdict |
        | five 9s, one king and one 4  | cannot  |
        | five 10s, one king and one 4 | can     |

  Rule: What red 3s score (R8.3)

    @R8.3
    Scenario: Red 3s too few for a set come under the rule for single ones
      Given the house rule "red_threes.set_size = 4"
      And the house rule "red_threes.set_points = 800"
      And my side has melded "K K K"
      And my side has laid 3 red 3s
      Then my side scores 330
      And 300 of those points come under R8.3

    @R8.3
    Scenario Outline: Any book or melded point in the count shows that the side opened
      Given the house rule "red_threes.laid_unopened = -100"
      And my side has counted <clean> clean books, 0 dirty books and <points> points in melded cards
      And my side has laid 1 red 3
      Then my side scores <total>

      Examples:
        | clean | points | total |
        | 0     | 0      | -100  |
        | 0     | 1      | 101   |
        | 1     | 0      | 600   |

  Rule: Sets of red 3s (R8.4)

    @R8.4
    Scenario: Red 3s come under the rule for sets as soon as they make one
      Given the house rule "red_threes.set_size = 4"
      And the house rule "red_threes.set_points = 800"
      And the house rule "red_threes.laid_unopened = -100"
      And my side has melded "K K K"
      And my side has laid 4 red 3s
      Then my side scores 830
      And 800 of those points come under R8.4

    @R8.4
    Scenario: A set may be a single red 3
      Given the house rule "red_threes.set_size = 1"
      And the house rule "red_threes.set_points = 250"
      And my side has melded "K K K"
      And my side has laid 2 red 3s
      Then my side scores 530
      And 500 of those points come under R8.4

  Rule: The going-out bonus (R10.8)

    @R10.8
    Scenario: A bonus that goes by the number of players follows the seating
      Given the house rule "going_out.bonus = { by_players = { 2 = 50, 4 = 200 } }"
      And the seating is 1v1
      And my side has melded "K K K"
      And my side went out
      Then my side scores 80

  Rule: The score for a round (R11.1)

    @R11.1 @R5.2
    Scenario: A table that has already been counted scores as its cards would
      Given my side has counted 2 clean books, 3 dirty books and 640 points in melded cards
      Then my side scores 2,540
      And 1,900 of those points come under R5.2
      And 640 of those points come under R11.1

  Rule: Cards still held (R11.2)

    @R1.4 @R11.2
    Scenario: A house value counts both on the table and against a player
      Given the house rule "values.joker = 100"
      And the house rule "values.2 = 25"
      And my side has melded "K K Joker"
      And my side is caught with "2 2"
      Then my side scores 70

    @R11.1 @R11.2
    Scenario: Each part of a score comes under its own rule
      Given the house rule "melds.wild_melds = true"
      And the house rule "books.wild = 1500"
      And the house rule "books.special.lucky_sevens = { rank = '7', bonus = 2000 }"
      And the house rule "setup.exact_cut_bonus = 60"
      And the house rule "opening.short_penalty = 40"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / seven 2s / seven 7s"
      And my side has laid 3 red 3s
      And my side went out
      And my side made 2 exact cuts
      And my side made 2 short openings
      And my side is caught with "A 9 3♥ 3♥ 3♠"
      Then my side scores 5,400
      And 1,300 of those points come under R5.2
      And 1,500 of those points come under R5.5
      And 2,000 of those points come under R5.6
      And 395 of those points come under R11.1
      And 300 of those points come under R8.3
      And 100 of those points come under R10.8
      And 120 of those points come under R2.3
      And -80 of those points come under R6.4
      And -30 of those points come under R11.2
      And -200 of those points come under R8.5
      And -5 of those points come under R8.7

  Rule: The length of the game (R11.3)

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

  Rule: Ties (R11.4)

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
