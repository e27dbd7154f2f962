Feature: Scoring in Remastered

  Background:
    Given the remastered rules

  Rule: The score for a round (R11.1)

    @R5.2 @R11.1 @remastered.book-score-example @remastered.clean-book-bonus @remastered.four-value
    Scenario: A clean book of seven 4s scores 735
      Given my side has melded "4 4 4 4 4 4 4"
      Then my side scores 735

    @R11.1 @remastered.round-score
    Scenario: Unfinished melds score their cards
      Given my side has melded "A A A / K K Joker / 5 5 5 2"
      Then my side scores 165

    @R11.1 @remastered.round-score
    Scenario: Every book earns its own bonus
      Given my side has melded "seven aces / seven 4s / five 9s, one 2 and one joker / six 6s and one 2"
      Then my side scores 2,345

  Rule: Cards still held (R11.2)

    @R11.2 @remastered.cards-left
    Scenario: Cards still held come off at their own value
      Given my side has melded "six aces"
      And my side is caught with "Joker 2 A K 7"
      Then my side scores 15

    @R11.2 @remastered.cards-left
    Scenario: A side that never opened scores below zero
      Given my side is caught with "A K Q 8 7 4"
      Then my side scores -60

    @R11.1 @R11.2 @remastered.round-score @remastered.cards-left
    Scenario: A whole round adds up, with my partner's cards counted against us
      Given my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker / 5 5 5"
      And my side has laid 3 red 3s
      And my side went out
      And my side is caught with "A 8 4 3♠ 3♥"
      Then my side scores 2,890

  Rule: The length of the game (R11.3)

    @R11.3 @remastered.four-rounds
    Scenario: After three rounds the game goes on, however big the lead
      Given the round scores were "9000 to 100, 9000 to 100, 9000 to 100"
      Then the game goes on

    @R11.3 @remastered.four-rounds
    Scenario Outline: After four rounds the higher total wins
      Given the round scores were "<scores>"
      Then side <winner> wins the game

      Examples:
        | scores                                          | winner |
        | 900 to 500, 900 to 500, 900 to 500, 500 to 1695 | 1      |
        | 900 to 500, 900 to 500, 900 to 500, 500 to 1705 | 2      |

  Rule: Ties (R11.4)

    @R11.4 @remastered.shared-tie @ruling
    Scenario: Level totals share the game
      Given the round scores were "900 to 500, 900 to 500, 900 to 500, 500 to 1700"
      Then the game is shared
