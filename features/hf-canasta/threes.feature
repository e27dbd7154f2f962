Feature: Red and black threes (Hand and Foot Canasta)
  Red 3s are laid for a bonus, and black 3s can only be discarded.

  Background:
    Given the hf-canasta rules

  Rule: Playing red 3s (R8.1)

    @R8.1 @hf-canasta.drawn-red-three
    Scenario: Three red 3s go down as they come, and leave no batch to lay
      Given my hand is "K 7 5"
      And my side has melded "five queens"
      And the stock starts with "3♥ 3♥ 3♥ 8 9"
      When I play "draw"
      Then my side has 3 red 3s on the table
      When I try "threes"
      Then it is refused under R8.1: no-batches

    @R8.1 @hf-canasta.drawn-red-three
    Scenario: A red 3 belongs in no meld
      Then "3♠ 3♠ 3♥" is not a meld, under R8.1: red-three-meld
      And "3♥ 3♥ 3♥" is not a meld, under R8.1: red-three-meld

  Rule: Replacing red 3s (R8.2)

    @R8.1 @R8.2 @hf-canasta.drawn-red-three
    Scenario: A drawn red 3 is laid and replaced
      Given my hand is "K 7"
      And the stock starts with "3♥ 8 9 4"
      When I play "draw"
      Then my side has 1 red 3 on the table
      And my hand holds "K 7 8 9"

    @R8.1 @R8.2 @hf-canasta.drawn-red-three
    Scenario: A red 3 that replaces a red 3 is replaced in its turn
      Given my hand is "K 7"
      And the stock starts with "8 3♥ 3♥ 9 4"
      When I play "draw"
      Then my side has 2 red 3s on the table
      And my hand holds "K 7 8 9"

    @R8.1 @R8.2 @hf-canasta.all-red-threes-laid @ruling
    Scenario: A red 3 in the deal is laid and replaced
      Given I will be dealt "3♥ K K"
      When the cards are dealt
      Then my side has 1 red 3 on the table
      And I hold 13 cards

    @R8.1 @R8.2 @hf-canasta.all-red-threes-laid @ruling
    Scenario: A red 3 in a foot reached by melding is laid and replaced
      Given my hand is "K"
      And my foot is "3♥ 9 5 4"
      And my side has melded "five kings"
      And the stock starts with "8 7"
      And I have drawn
      When I play "meld K"
      Then my side has 1 red 3 on the table
      And my hand holds "9 5 4 8"

    @R8.1 @R8.2 @R9.3 @hf-canasta.all-red-threes-laid @ruling
    Scenario: A red 3 in a foot reached by discarding does not wait a turn
      Given my hand is "7"
      And my foot is "3♥ 9 5 4"
      And my side has melded "five kings"
      And the stock starts with "8 7"
      And I have drawn
      When I play "discard 7"
      Then my side has 1 red 3 on the table
      And my hand holds "9 5 4 8"
      And my turn is over

    @R8.1 @R8.2 @hf-canasta.pile-red-three
    Scenario: A red 3 from the pile is laid but not replaced
      Given my hand is "9 9 A A"
      And my side has melded "five kings"
      And the pile is "3♥ 5 9"
      And the stock has 20 cards
      When I play "pickup 9 9 9"
      Then my side has 1 red 3 on the table
      And my hand holds "A A 5"
      And the stock has 20 cards left

  Rule: What red 3s score (R8.3)

    @R8.3 @hf-canasta.red-three-bonus
    Scenario Outline: Short of a set, red 3s earn 100 each: <threes> laid
      Given my side has melded "five kings"
      And my side has laid <threes> red 3s
      Then my side scores <score>

      Examples:
        | threes | score |
        | 1      | 150   |
        | 3      | 350   |

    @R8.3 @hf-canasta.red-three-unopened @hf-canasta.red-threes-need-meld @hf-canasta.unopened-red-threes @ruling
    Scenario Outline: With no meld, red 3s lose 100 each: <threes> laid
      Given my side has laid <threes> red 3s
      Then my side scores <score>

      Examples:
        | threes | score |
        | 1      | -100  |
        | 3      | -300  |

  Rule: Sets of red 3s (R8.4)

    @R8.4 @hf-canasta.red-three-set @hf-canasta.sets-of-four @ruling
    Scenario: Four red 3s earn 800
      Given my side has melded "five kings"
      And my side has laid 4 red 3s
      Then my side scores 850

    @R8.4 @hf-canasta.all-four-red-threes @hf-canasta.sets-of-four @ruling
    Scenario Outline: Four are not all there are: <threes> red 3s earn <bonus>
      Given my side has melded "five kings"
      And my side has laid <threes> red 3s
      Then my side scores <score>

      Examples:
        | threes | bonus | score |
        | 5      | 900   | 950   |
        | 7      | 1,100 | 1,150 |
        | 8      | 1,600 | 1,650 |
        | 10     | 1,800 | 1,850 |

    @R8.3 @R8.4 @hf-canasta.red-three-set @hf-canasta.sets-of-four @hf-canasta.unopened-red-threes @ruling
    Scenario Outline: With no meld, each set of four loses 800: <threes> laid
      Given my side has laid <threes> red 3s
      Then my side scores <score>

      Examples:
        | threes | score  |
        | 4      | -800   |
        | 5      | -900   |
        | 8      | -1,600 |

  Rule: Caught with a red 3 (R8.5)

    @R8.5 @hf-canasta.red-three-caught @hf-canasta.threes-charged-once @ruling
    Scenario: Each red 3 that we are caught with costs 500
      Given my side has melded "five kings"
      And my side is caught with "3♥ 3♥"
      Then my side scores -950

    @R8.5 @R11.2 @hf-canasta.red-three-caught
    Scenario: A red 3 in a foot that I never reached costs 500
      Given the seating is 1v1
      And my hand is "5 4"
      And my foot is "K 3♥"
      And my side has melded "five queens"
      And the stock has 0 cards
      When I play "pass"
      # 50 melded - 10 in hand - 10 for the King - 500
      Then my side scores -470

  Rule: Playing black 3s (R8.6)

    @R8.6 @hf-canasta.black-threes-never-meld @ruling
    Scenario: Black 3s are not a meld
      Then "3♠ 3♠ 3♠" is not a meld, under R8.6: black-three-meld
      And "3♠ 3♠ 2" is not a meld, under R8.6: black-three-meld

    @R8.6 @hf-canasta.black-threes-never-meld @ruling
    Scenario: An open side still cannot meld black 3s
      Given my hand is "3♠ 3♠ 3♠ 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-three-meld

    @R8.6 @hf-canasta.no-black-three-exit @hf-canasta.black-threes-never-meld @ruling
    Scenario: I cannot go out by melding black 3s
      Given I am in my foot, holding "3♠ 3♠ 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-three-meld

  Rule: Caught with a black 3 (R8.7)

    @R8.7 @hf-canasta.black-three-caught @hf-canasta.threes-charged-once @ruling
    Scenario: Each black 3 that we are caught with costs 5
      Given my side has melded "five kings"
      And my side is caught with "3♠ 3♠"
      Then my side scores 40
