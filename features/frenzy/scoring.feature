Feature: Scoring in Frenzy

  Background:
    Given the frenzy rules

  Rule: The score for a round (R11.1)

    @R11.1 @frenzy.round-score
    Scenario: Unfinished melds score their cards
      Given my side has melded "A A A / K K Joker / 5 5 5 2"
      Then my side scores 165

    @R11.1 @frenzy.round-score
    Scenario: Every book earns its own bonus
      Given my side has melded "seven aces / seven 4s / five 9s, one 2 and one joker / six 6s and one 2"
      Then my side scores 1,945

    @R10.8 @R11.1 @frenzy.round-score @frenzy.head-to-head @frenzy.going-out-bonus
    Scenario: The round is scored as soon as I go out
      Given the seating is 1v1
      And I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I play "meld K"
      And I play "discard 7"
      Then my side scores 1,060

  Rule: Cards still held (R11.2)

    @R11.2 @frenzy.cards-left
    Scenario: Cards still held come off at their own value
      Given my side has melded "six aces"
      And my side is caught with "Joker 2 A K 7"
      Then my side scores 15

    @R11.2 @frenzy.cards-left
    Scenario: A side that never opened scores below zero
      Given my side is caught with "A K Q 8 7 4"
      Then my side scores -60

    @R11.1 @R11.2 @frenzy.round-score @frenzy.cards-left
    Scenario: A whole round adds up, with my partner's cards counted against us
      Given my side has melded "seven kings / six queens and one 2 / 5 5 5"
      And my side has laid 3 red 3s
      And my side went out
      And my side is caught with "A 8 4 3♠ 3♥"
      Then my side scores 1,230

    @R3.7 @R11.2 @frenzy.cards-left @frenzy.reshuffle-falls-short
    Scenario: When the cards run out, my hand and my unplayed foot both count against me
      Given the seating is 1v1
      And my hand is "K 7"
      And my foot is "A 3♥ 3♠"
      And my side has melded "six 9s"
      And the pile is "4"
      And the stock has 0 cards
      When I play "draw"
      Then the round is over
      And nobody has gone out
      And my side scores -75

  Rule: The length of the game (R11.3)

    @R11.3 @frenzy.four-rounds
    Scenario: After three rounds the game goes on, however big the lead
      Given the round scores were "9000 to 100, 9000 to 100, 9000 to 100"
      Then the game goes on

    @R11.3 @frenzy.four-rounds
    Scenario Outline: After four rounds the higher total wins
      Given the round scores were "<scores>"
      Then side <winner> wins the game

      Examples:
        | scores                                          | winner |
        | 900 to 500, 900 to 500, 900 to 500, 500 to 1695 | 1      |
        | 900 to 500, 900 to 500, 900 to 500, 500 to 1705 | 2      |

  Rule: Ties (R11.4)

    @R11.4 @frenzy.shared-tie @ruling
    Scenario: Level totals share the game
      Given the round scores were "900 to 500, 900 to 500, 900 to 500, 500 to 1700"
      Then the game is shared
