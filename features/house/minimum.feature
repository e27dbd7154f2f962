Feature: Other minimums

  Background:
    Given the biegames rules

  Rule: The minimum (R6.1)

    @R6.1
    Scenario: The minimum rises by a step in each round
      Given the house rule "opening.minimum = { by_round = [60], then_add = 30 }"
      And it is round 3
      And my hand is "six aces, three 4s and two kings"
      And I have drawn
      When I try "meld five aces / 4 4 4"
      Then it is refused under R6.1: short-opening
      When I try "meld six aces"
      Then it is allowed

    @R6.1
    Scenario: It goes on rising past the last planned round
      Given the house rule "opening.minimum = { by_round = [60], then_add = 30 }"
      And it is round 6
      And my hand is "six aces, six kings, three queens, one 4 and one 5"
      And I have drawn
      When I try "meld six aces / five kings / Q Q Q"
      Then it is refused under R6.1: short-opening
      When I try "meld six aces / six kings / Q Q Q"
      Then it is allowed

    @R6.1
    Scenario: There is no minimum for a whole hand but a discard
      Given the house rule "opening.waived = true"
      And it is round 4
      And my hand is "six 4s, six 5s and one king"
      And I have drawn
      Then I can open
      When I try "meld six 4s / five 5s"
      Then it is refused under R6.1: short-opening
      When I try "meld six 4s / six 5s"
      Then it is allowed

    @R6.1
    Scenario: A hand that cannot all be laid must reach the minimum
      Given the house rule "opening.waived = true"
      And it is round 4
      And my hand is "six 4s, five 5s, one king and one queen"
      And I have drawn
      Then I cannot open

    @R6.1
    Scenario: A pickup that refills the hand is not the whole hand
      Given the house rule "opening.waived = true"
      And my hand is "4 4 9"
      And the pile is "K Q 4"
      When I try "pickup 4 4 4"
      Then it is refused under R6.1: short-opening

    @R6.1
    Scenario: A pickup that leaves one card in all is the whole hand
      Given the house rule "opening.waived = true"
      And my hand is "4 4"
      And the pile is "K 4"
      When I try "pickup 4 4 4"
      Then it is allowed
