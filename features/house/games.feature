Feature: A whole game, in which cards and red 3s are worth nothing

  Background:
    Given the biegames rules
    And the house rule "values = { '4-A' = 0, 2 = 0, joker = 0 }"
    And the house rule "red_threes = { laid = 0, laid_unopened = 0, caught = 0 }"
    And the house rule "black_threes.caught = 0"
    And the house rule "setup.exact_cut_bonus = 100"
    And the house rule "setup.decks = 2"

  Rule: Order of play (R2.4)

    @R11.3 @R2.3 @R2.4
    Scenario: Exact cuts go to the cutter's side, round by round, until the last round is scored
      Given the house rule "game.rounds = 2"
      When a game begins
      Then seat 1 plays first
      When seat 1 makes an exact cut
      And seat 3 makes an exact cut
      And seat 4 makes an exact cut
      And everyone draws and discards until the round ends
      Then the totals are "200 to 100"
      And the game goes on
      And seat 2 plays first
      When seat 2 makes an exact cut
      And seat 4 makes an exact cut
      And everyone draws and discards until the round ends
      Then the totals are "200 to 300"
      And side 2 wins the game

    @R2.4 @R1.1
    Scenario: With two players, the first turn is back with the first seat in round 3
      Given the seating is 1v1
      When a game begins
      And everyone draws and discards until the round ends
      And everyone draws and discards until the round ends
      Then seat 1 plays first

  Rule: The minimum (R6.1)

    @R6.1
    Scenario: The running total sets the minimum for the next round
      Given the house rule "opening.minimum = { by_score = [{ to = 99, value = 0 }, { from = 100, value = 50 }] }"
      And I will be dealt "K K K"
      When a game begins
      And seat 1 makes an exact cut
      And everyone draws and discards until the round ends
      And the other players draw and discard
      And I play "draw"
      And I try "meld K K K"
      Then it is refused under R6.1: short-opening

  Rule: Falling short (R6.4)

    @R6.4
    Scenario: Each short opening costs its side in that round alone, and other refusals cost nothing
      Given the house rule "opening.short_penalty = 1"
      And I will be dealt "K K K"
      When a game begins
      And I play "draw"
      And I try "meld K K K"
      And I try "meld K K K"
      And I try "meld K K"
      And everyone draws and discards until the round ends
      Then the totals are "-2 to 0"
      When everyone draws and discards until the round ends
      Then the totals are "-2 to 0"

  Rule: Ties (R11.4)

    @R11.4
    Scenario: A tie after the last round brings another deal
      Given the house rule "game.rounds = 1"
      And the seating is 1v1
      When a game begins
      And everyone draws and discards until the round ends
      Then the totals are "0 to 0"
      And the game goes on
      When seat 1 makes an exact cut
      And everyone draws and discards until the round ends
      Then side 1 wins the game
