Feature: Scoring (Hand and Foot Canasta)
  What the cards are worth, how a round adds up, and who wins.

  Background:
    Given the hf-canasta rules

  Rule: Card values (R1.4)

    @R1.4 @hf-canasta.values
    Scenario Outline: Each <card> is worth <value>, for us or against us
      Given my side has melded "five kings"
      And my side is caught with "<card>"
      Then my side scores <score>
      And "<meld>" is worth <melded> points

      Examples:
        | card  | value | meld      | melded | score |
        | Joker | 50    | 8 8 Joker | 70     | 0     |
        | 2     | 20    | 8 8 2     | 40     | 30    |
        | A     | 20    | A A A     | 60     | 30    |
        | K     | 10    | K K K     | 30     | 40    |
        | Q     | 10    | Q Q Q     | 30     | 40    |
        | J     | 10    | J J J     | 30     | 40    |
        | 10    | 10    | 10 10 10  | 30     | 40    |
        | 9     | 10    | 9 9 9     | 30     | 40    |
        | 8     | 10    | 8 8 8     | 30     | 40    |
        | 7     | 5     | 7 7 7     | 15     | 45    |
        | 6     | 5     | 6 6 6     | 15     | 45    |
        | 5     | 5     | 5 5 5     | 15     | 45    |
        | 4     | 5     | 4 4 4     | 15     | 45    |

  Rule: The score for a round (R11.1)

    @R11.1 @hf-canasta.round-score
    Scenario: Books, red 3s and every melded card add up
      Given my side has melded "seven kings / five 8s, one 2 and one joker / 4 4 4"
      And my side has laid 1 red 3
      # 800 for the books + 100 for the red 3 + 70 + 120 + 15 in cards
      Then my side scores 1,105

  Rule: Cards still held (R11.2)

    @R11.2 @hf-canasta.cards-held
    Scenario: Cards left over can take a score below zero
      Given my side has melded "five kings"
      And my side is caught with "Joker A Q 4"
      Then my side scores -35

    @R11.2 @hf-canasta.whole-foot-charged @hf-canasta.cards-held @ruling
    Scenario: A foot that I never reached is charged along with my hand
      Given the seating is 1v1
      And my hand is "5 4"
      And my foot is "K K A Joker 3♠"
      And my side has melded "five queens"
      And the stock has 0 cards
      When I play "pass"
      # 50 melded - 10 in hand - 95 in the foot
      Then my side scores -55

    @R10.8 @R11.1 @R11.2 @hf-canasta.round-score @hf-canasta.cards-held @hf-canasta.out-bonus
    Scenario: My partner's cards count against us even when I go out
      Given my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And my side has laid 5 red 3s
      And my side went out
      And my side is caught with "K 7 3♠ 3♥"
      # 3,100 for books, 440 in cards, 900 for red 3s, 100 for going out, less 520
      Then my side scores 4,020

  Rule: The length of the game (R11.3)

    @R11.3 @hf-canasta.four-rounds
    Scenario: No lead ends the game after three rounds
      Given the round scores were "9000 to 100, 9000 to 100, 9000 to 100"
      Then the game goes on

    @R11.3 @hf-canasta.four-rounds
    Scenario: The higher total wins after four rounds, however close
      Given the round scores were "1000 to 900, 500 to 600, 2000 to 2000, 1005 to 1000"
      Then side 1 wins the game

    @R11.3 @hf-canasta.four-rounds
    Scenario: One big round can beat three small wins
      Given the round scores were "1000 to 900, 1000 to 900, 1000 to 900, 1000 to 3000"
      Then side 2 wins the game

  Rule: Ties (R11.4)

    @R11.4 @hf-canasta.shared-tie @ruling
    Scenario: A tie after four rounds is shared
      Given the round scores were "1000 to 900, 500 to 600, 2000 to 1500, 1000 to 1500"
      Then the game is shared
