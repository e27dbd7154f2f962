Feature: House rules for melds

  Background:
    Given the biegames rules

  Rule: What makes a meld (R4.1)

    @R4.1
    Scenario Outline: The house sets the smallest meld
      Given the house rule "melds.min_size = <size>"
      Then "<enough>" is a meld
      And "<short>" is not a meld, under R4.1: too-few-cards

      Examples:
        | size | enough  | short |
        | 2    | K K     | K     |
        | 4    | K K K K | K K K |
        | 4    | K K K 2 | K K 2 |

  Rule: Wild cards in a meld (R4.2)

    @R4.2
    Scenario Outline: The house caps the wild cards in a meld
      Given the house rule "melds.max_wilds = <cap>"
      Then "<within>" is a meld
      And "<over>" is not a meld, under R4.2: too-many-wilds

      Examples:
        | cap | within                   | over                            |
        | 0   | four kings               | four kings and one 2            |
        | 1   | four kings and one joker | four kings, one 2 and one joker |

    @R4.2
    Scenario: The house may ask for two naturals to every wild card
      Given the house rule "melds.wild_ratio = 'up_to_half_naturals'"
      Then "K K 2" is a meld
      And "K K K 2 2" is not a meld, under R4.2: wild-ratio
      And "four kings and two 2s" is a meld
      And "four kings and three 2s" is not a meld, under R4.2: wild-ratio
      And "five kings and two 2s" is a dirty book

    @R4.2
    Scenario: With no ratio, wild cards may outnumber the naturals
      Given the house rule "melds.wild_ratio = 'any'"
      Then "K K 2 2 2" is a meld
      And "two kings and five 2s" is a dirty book

    @R4.2
    Scenario: With no ratio, a cap still holds
      Given the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.max_wilds = 3"
      Then "K K 2 2 2" is a meld
      And "two kings and four 2s" is not a meld, under R4.2: too-many-wilds

  Rule: Naturals in a meld (R4.3)

    @R4.3
    Scenario Outline: The house sets the fewest naturals
      Given the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.min_naturals = <naturals>"
      Then "<enough>" is a meld
      And "<short>" is not a meld, under R4.3: too-few-naturals

      Examples:
        | naturals | enough     | short   |
        | 2        | K K 2      | K 2 2   |
        | 3        | K K K 2    | K K 2 2 |
        | 4        | four kings | K K K   |

    @R4.3
    Scenario: One natural may be enough
      Given the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.min_naturals = 1"
      Then "K 2 Joker" is a meld
      And "2 2 Joker" is not a meld, under R4.4: wild-meld

  Rule: Melds of wild cards (R4.4)

    @R4.4
    Scenario: A wild meld is free of the limits on mixed melds
      Given the house rule "melds.wild_melds = true"
      And the house rule "melds.max_wilds = 1"
      And the house rule "melds.min_naturals = 3"
      And the house rule "melds.wild_ratio = 'up_to_half_naturals'"
      Then "2 2 Joker" is a meld
      And "five 2s and two jokers" is a wild book

    @R4.4
    Scenario Outline: Wild cards are a rank of their own only where wild melds are played
      Given the house rule "melds.wild_melds = <played>"
      Then "2 Joker" <verdict> make a meld of their own rank
      And "A K 4" can make a meld of their own rank

      Examples:
        | played | verdict   |
        | true   | can       |
        | false  | can never |

  Rule: A second meld of a rank (R4.5)

    @R4.5
    Scenario Outline: The house says when a second meld of a rank may start
      Given the house rule "melds.second_meld = '<when>'"
      And the house rule "books.additions = 'naturals'"
      And my side has melded "A A A / <kings>"
      And my hand is "K K K 9 4"
      And I have drawn
      When I try "meld new K K K"
      Then it is <verdict>

      Examples:
        | when       | kings       | verdict                         |
        | any_time   | K K K       | allowed                         |
        | any_time   | seven kings | allowed                         |
        | after_book | six kings   | refused under R4.5: second-meld |
        | after_book | seven kings | allowed                         |
        | never      | seven kings | refused under R4.5: second-meld |

    @R4.5
    Scenario: Twos and jokers laid by themselves start a meld, and so wait for the first to be a book
      Given the house rule "melds.wild_melds = true"
      And my side has melded "2 2 2"
      And my hand is "2 2 Joker 4 5"
      And I have drawn
      When I try "meld 2 2 Joker"
      Then it is refused under R4.5: second-meld
      When I try "meld 2 2 Joker on wild"
      Then it is allowed

  Rule: Adding to melds (R4.6)

    @R4.5 @R4.6
    Scenario Outline: Cards join the first meld unless the player asks for a new one
      Given the house rule "melds.second_meld = 'any_time'"
      And my side has melded "K K K"
      And my hand is "K K K 9 4"
      And I have drawn
      When I play "<move>"
      Then my side's melds are "<melds>"

      Examples:
        | move           | melds         |
        | meld K K K     | six kings     |
        | meld new K K K | K K K / K K K |

    @R4.5 @R4.6
    Scenario Outline: A wild card goes on whichever of two melds the player names
      Given the house rule "melds.second_meld = 'any_time'"
      And my side has melded "K K K / four kings"
      And my hand is "2 9 4"
      And I have drawn
      When I play "meld 2 on <meld>"
      Then my side's melds are "<melds>"

      Examples:
        | meld | melds                        |
        | K    | K K K 2 / four kings         |
        | K#2  | K K K / four kings and one 2 |

    @R4.6
    Scenario: Nothing goes on a second meld that is not there
      Given the house rule "melds.second_meld = 'any_time'"
      And my side has melded "five kings"
      And my hand is "2 9 4"
      And I have drawn
      When I try "meld 2 on K#2"
      Then it is refused under R4.6: no-such-meld

    @R4.6
    Scenario: Of two melds that are alike, cards go on the one that is named
      Given the house rule "melds.second_meld = 'any_time'"
      And my side has melded "K K K / K K K"
      And my hand is "K 2 5 4"
      And I have drawn
      When I play "meld K on K#2"
      And I play "meld 2 on K#2"
      Then my side's melds are "K K K / four kings and one 2"
