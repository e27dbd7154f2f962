Feature: Red and black threes (Hand and Foot Canasta)
  Red 3s are laid for a bonus, and black 3s can only be discarded.

  Background:
    Given the hf-canasta rules

  @R8.1 @R8.2 @hf-canasta.drawn-red-three
  Scenario: A drawn red 3 is laid and replaced
    Given my hand is "K 7"
    And the stock starts with "3R 8 9 4"
    When I play "draw"
    Then my side has 1 red 3 on the table
    And my hand holds "K 7 8 9"

  @R8.1 @R8.2 @hf-canasta.drawn-red-three
  Scenario: A red 3 that replaces a red 3 is replaced in its turn
    Given my hand is "K 7"
    And the stock starts with "8 3R 3R 9 4"
    When I play "draw"
    Then my side has 2 red 3s on the table
    And my hand holds "K 7 8 9"

  @R8.1 @R8.2 @hf-canasta.all-red-threes-laid
  Scenario: A red 3 in the deal is laid and replaced
    Given I will be dealt "3R K K"
    When the cards are dealt
    Then my side has 1 red 3 on the table
    And I hold 13 cards

  @R8.1 @R8.2 @hf-canasta.all-red-threes-laid
  Scenario: A red 3 in a foot reached by melding is laid and replaced
    Given my hand is "K"
    And my foot is "3R 9 5 4"
    And my side has melded "Kx5"
    And the stock starts with "8 7"
    And I have drawn
    When I play "meld K"
    Then my side has 1 red 3 on the table
    And my hand holds "9 5 4 8"

  @R8.1 @R8.2 @R9.3 @hf-canasta.all-red-threes-laid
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

  @R8.1 @R8.2 @hf-canasta.pile-red-three
  Scenario: A red 3 from the pile is laid but not replaced
    Given my hand is "9 9 A A"
    And my side has melded "Kx5"
    And the pile is "3R 5 9"
    And the stock has 20 cards
    When I play "pickup 9 9 9"
    Then my side has 1 red 3 on the table
    And my hand holds "A A 5"
    And the stock has 20 cards left

  @R8.1 @hf-canasta.drawn-red-three
  Scenario: Three red 3s go down as they come, and leave no batch to lay
    Given my hand is "K 7 5"
    And my side has melded "Qx5"
    And the stock starts with "3R 3R 3R 8 9"
    When I play "draw"
    Then my side has 3 red 3s on the table
    When I try "threes"
    Then it is refused under R8.1

  @R8.1 @hf-canasta.drawn-red-three
  Scenario: A red 3 belongs in no meld
    Then "3B 3B 3R" is not a meld, under R8.1
    And "3R 3R 3R" is not a meld, under R8.1

  @R8.3 @hf-canasta.red-three-bonus
  Scenario Outline: Short of a set, red 3s earn 100 each: <threes> laid
    Given my side has melded "Kx5"
    And my side has laid <threes> red 3s
    Then my side scores <score>

    Examples:
      | threes | score |
      | 1      | 150   |
      | 3      | 350   |

  @R8.4 @hf-canasta.red-three-set @hf-canasta.sets-of-four
  Scenario: Four red 3s earn 800
    Given my side has melded "Kx5"
    And my side has laid 4 red 3s
    Then my side scores 850

  @R8.4 @hf-canasta.all-four-red-threes @hf-canasta.sets-of-four
  Scenario Outline: Four are not all there are: <threes> red 3s earn <bonus>
    Given my side has melded "Kx5"
    And my side has laid <threes> red 3s
    Then my side scores <score>

    Examples:
      | threes | bonus | score |
      | 5      | 900   | 950   |
      | 7      | 1,100 | 1,150 |
      | 8      | 1,600 | 1,650 |
      | 10     | 1,800 | 1,850 |

  @R8.3 @hf-canasta.red-three-unopened @hf-canasta.red-threes-need-meld @hf-canasta.unopened-red-threes
  Scenario Outline: With no meld, red 3s lose 100 each: <threes> laid
    Given my side has laid <threes> red 3s
    Then my side scores <score>

    Examples:
      | threes | score |
      | 1      | -100  |
      | 3      | -300  |

  @R8.3 @R8.4 @hf-canasta.red-three-set @hf-canasta.sets-of-four @hf-canasta.unopened-red-threes
  Scenario Outline: With no meld, each set of four loses 800: <threes> laid
    Given my side has laid <threes> red 3s
    Then my side scores <score>

    Examples:
      | threes | score  |
      | 4      | -800   |
      | 5      | -900   |
      | 8      | -1,600 |

  @R8.5 @hf-canasta.red-three-caught @hf-canasta.threes-charged-once
  Scenario: Each red 3 that we are caught with costs 500
    Given my side has melded "Kx5"
    And my side is caught with "3R 3R"
    Then my side scores -950

  @R8.5 @R11.2 @hf-canasta.red-three-caught
  Scenario: A red 3 in a foot that I never reached costs 500
    Given the seating is 1v1
    And my hand is "5 4"
    And my foot is "K 3R"
    And my side has melded "Qx5"
    And the stock has 0 cards
    When I play "pass"
    # 50 melded - 10 in hand - 10 for the King - 500
    Then my side scores -470

  @R8.6 @hf-canasta.black-threes-never-meld
  Scenario: Black 3s are not a meld
    Then "3B 3B 3B" is not a meld, under R8.6
    And "3B 3B 2" is not a meld, under R8.6

  @R8.6 @hf-canasta.black-threes-never-meld
  Scenario: An open side still cannot meld black 3s
    Given my hand is "3B 3B 3B 5 4"
    And my side has melded "Kx5"
    And I have drawn
    When I try "meld 3B 3B 3B"
    Then it is refused under R8.6

  @R8.6 @hf-canasta.no-black-three-exit @hf-canasta.black-threes-never-meld
  Scenario: I cannot go out by melding black 3s
    Given I am in my foot, holding "3B 3B 3B"
    And my side has melded "Kx7 / Qx7 / Jx6 2 / 10x6 2 / 2x7"
    And I have drawn
    When I try "meld 3B 3B 3B"
    Then it is refused under R8.6

  @R8.7 @hf-canasta.black-three-caught @hf-canasta.threes-charged-once
  Scenario: Each black 3 that we are caught with costs 5
    Given my side has melded "Kx5"
    And my side is caught with "3B 3B"
    Then my side scores 40
