Feature: Red and black threes (BieGames)
  Red 3s are laid for a bonus, and black 3s can only be discarded.

  Background:
    Given the biegames rules

  @R8.1 @R8.2 @biegames.drawn-red-three @biegames.red-threes
  Scenario: A drawn red 3 is laid and replaced
    Given my hand is "K 7"
    And the stock starts with "3R 8 9 4"
    When I play "draw"
    Then my side has 1 red 3 on the table
    And my hand holds "K 7 8 9"

  @R8.1 @R8.2 @biegames.red-threes
  Scenario: A red 3 that replaces a red 3 is replaced in its turn
    Given my hand is "K 7"
    And the stock starts with "8 3R 3R 9 4"
    When I play "draw"
    Then my side has 2 red 3s on the table
    And my hand holds "K 7 8 9"

  @R8.1 @R8.2 @biegames.red-threes
  Scenario: A red 3 in the deal is laid and replaced
    Given I will be dealt "3R K K"
    When the cards are dealt
    Then my side has 1 red 3 on the table
    And I hold 11 cards

  @R8.1 @R8.2 @biegames.foot-red-threes @biegames.red-threes
  Scenario: A red 3 in a foot reached by melding is laid and replaced
    Given my hand is "K"
    And my foot is "3R 9 5 4"
    And my side has melded "Kx5"
    And the stock starts with "8 7"
    And I have drawn
    When I play "meld K"
    Then my side has 1 red 3 on the table
    And my hand holds "9 5 4 8"

  @R8.1 @R8.2 @R9.3 @biegames.foot-threes-at-once
  Scenario: A red 3 in a foot reached by discarding does not wait a turn
    Given my hand is "7"
    And my foot is "3R 9 5 4"
    And my side has melded "Kx5"
    And the stock starts with "8 7"
    And I have drawn
    When I play "discard 7"
    Then my side has 1 red 3 on the table
    And my hand holds "9 5 4 8"
    And my turn is over

  @R8.1 @biegames.red-threes
  Scenario: Three red 3s go down as they come, and leave no batch to lay
    Given my hand is "K 7 5"
    And my side has melded "Qx5"
    And the stock starts with "3R 3R 3R 8 9"
    When I play "draw"
    Then my side has 3 red 3s on the table
    When I try "threes"
    Then it is refused under R8.1

  @R8.1 @biegames.three-threes @biegames.no-threes
  Scenario: A red 3 belongs in no meld
    Then "3B 3B 3R" is not a meld, under R8.1
    And "3R 3R 3R" is not a meld, under R8.1

  @R8.3 @R8.4 @biegames.red-three-bonus @biegames.red-threes-unopened
  Scenario Outline: Red 3s earn 100 each when there are <threes>
    Given my side has melded "Kx5"
    And my side has laid <threes> red 3s
    Then my side scores <score>

    Examples:
      | threes | score |
      | 1      | 150   |
      | 2      | 250   |
      | 4      | 450   |
      | 7      | 750   |
      | 10     | 1,050 |

  @R8.3 @biegames.red-threes-unopened
  Scenario: Red 3s earn the same for a side that never opened
    Given my side has laid 2 red 3s
    Then my side scores 200

  @R8.5 @biegames.red-three-caught
  Scenario: Each red 3 that we are caught with costs 100
    Given my side has melded "Kx5"
    And my side is caught with "3R 3R"
    Then my side scores -150

  @R8.5 @R11.2 @biegames.red-three-caught
  Scenario: A red 3 in a foot that I never reached costs 100
    Given the seating is 1v1
    And my hand is "5 4"
    And my foot is "K 3R"
    And my side has melded "Qx5"
    And the stock has 0 cards
    When I play "pass"
    # 50 melded - 10 in hand - 10 for the King - 100
    Then my side scores -70

  @R8.6 @biegames.no-threes
  Scenario: Black 3s are not a meld
    Then "3B 3B 3B" is not a meld, under R8.6
    And "3B 3B 2" is not a meld, under R8.6

  @R8.6 @biegames.no-threes
  Scenario: An open side still cannot meld black 3s
    Given my hand is "3B 3B 3B 5 4"
    And my side has melded "Kx5"
    And I have drawn
    When I try "meld 3B 3B 3B"
    Then it is refused under R8.6

  @R8.6 @biegames.no-threes
  Scenario: I cannot go out by melding black 3s
    Given I am in my foot, holding "3B 3B 3B"
    And my side has melded "Kx7 / Qx7 / Jx6 2 / 10x6 2"
    And I have drawn
    When I try "meld 3B 3B 3B"
    Then it is refused under R8.6

  @R8.7 @biegames.black-three-caught
  Scenario: Each black 3 that we are caught with costs 5
    Given my side has melded "Kx5"
    And my side is caught with "3B 3B"
    Then my side scores 40
