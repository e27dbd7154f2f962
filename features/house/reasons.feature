Feature: A refusal says what is wrong

  Background:
    Given the biegames rules

  Rule: Cards that may not be discarded (R3.4)

    @R3.4
    Scenario: A banned discard is named
      Given the house rule "discard.banned = ['7']"
      And my hand is "K 7"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R3.4: banned-discard
      And the reason mentions "a 7"

  Rule: Play only the cards you hold (R3.5)

    @R3.5
    Scenario: Only the cards that are missing are listed
      Given my side has melded "A A A"
      And my hand is "K K 5 4"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R3.5: not-held
      And the reason mentions "Missing: K"
      When I try "meld K K 2"
      Then it is refused under R3.5: not-held
      And the reason mentions "Missing: 2"

    @R3.5 @R8.1
    Scenario: A player with no red 3 to lay is told which card is missing
      Given the house rule "red_threes.play = 'by_choice'"
      And my hand is "K 4"
      And I have drawn
      When I try "threes"
      Then it is refused under R3.5: not-held
      And the reason mentions "Missing: 3R"

  Rule: Wild cards in a meld (R4.2)

    @R4.2
    Scenario: A meld with too many wild cards is shown as it would have been
      Given my side has melded "K K 2"
      And my hand is "2 5 4"
      And I have drawn
      When I try "meld 2 on K"
      Then it is refused under R4.2: wild-ratio
      And the reason mentions "K K 2 2"

  Rule: A second meld of a rank (R4.5)

    @R4.5
    Scenario: The rank that is already melded is named
      Given my side has melded "K K K"
      And my hand is "K K K 5 4"
      And I have drawn
      When I try "meld new K K K"
      Then it is refused under R4.5: second-meld
      And the reason mentions "kings"

  Rule: Adding to melds (R4.6)

    @R4.6
    Scenario: The rank that has no meld to add to is named
      Given my side has melded "K K K"
      And my hand is "2 5 4"
      And I have drawn
      When I try "meld 2 on Q"
      Then it is refused under R4.6: no-such-meld
      And the reason mentions "queens"

  Rule: House conditions (R4.7)

    @R4.7
    Scenario: Of two house rules for melds, the one that is broken is quoted
      Given the rule "No 2s in a meld." sets every_meld to "twos == 0"
      And the rule "No jokers in a meld." sets every_meld to "jokers == 0"
      And my side has melded "K K K"
      And my hand is "Joker 5 4"
      And I have drawn
      When I try "meld Joker on K"
      Then it is refused under R4.7: house-condition
      And the reason quotes "No jokers in a meld."

  Rule: The minimum (R6.1)

    @R6.1
    Scenario: A short opening is told its count and the minimum
      Given my hand is "K K K 5 4"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And the reason mentions "30 points"
      And the reason mentions "need 50"

  Rule: What counts toward the minimum (R6.3)

    @R6.3
    Scenario: The melds that did not count are named
      Given the house rule "melds.wild_melds = true"
      And the house rule "opening.wild_melds_count = false"
      And the house rule "opening.book_cards_count = false"
      And my hand is "three 2s, three kings, seven 5s and two 4s"
      And I have drawn
      When I try "meld K K K / 2 2 2 / seven 5s"
      Then it is refused under R6.1: short-opening
      And the reason mentions "30 points"
      And the reason mentions "2 2 2 / 5"

  Rule: Picking up the pile (R7.1)

    @R7.1
    Scenario: A player who finds the pile short is told how long it must be
      Given the house rule "pickup.by_rank = true"
      And the house rule "pickup.short_pile = 'refuse'"
      And my side has melded "A A A"
      And my hand is "5 5 K"
      And the pile is "8 5"
      When I try "pickup 5 5 5"
      Then it is refused under R7.1: short-pile
      And the reason mentions "5 cards"

  Rule: What takes the pile (R7.2)

    @R7.2
    Scenario: The top card that was left out is named
      Given my side has melded "A A A"
      And my hand is "K K K 4"
      And the pile is "5 9"
      When I try "pickup K K K"
      Then it is refused under R7.2: top-card-not-melded
      And the reason mentions "a 9"

    @R7.2
    Scenario: A card from under the top one is named as not yet held
      Given my side has melded "A A A"
      And my hand is "K K 9 9 4"
      And the pile is "K 9"
      When I try "pickup 9 9 9 / K K K"
      Then it is refused under R7.2: buried-card
      And the reason mentions "Missing: K"

  Rule: A blocked pile (R7.5)

    @R7.5
    Scenario: The card that blocks the pile is named
      Given the house rule "draw.top_discard = true"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "9 3♠"
      When I try "draw top"
      Then it is refused under R7.5: pile-blocked
      And the reason mentions "a black 3"
      When I try "pickup 9 9 9"
      Then it is refused under R7.5: pile-blocked
      And the reason mentions "a black 3"
