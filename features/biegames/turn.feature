Feature: Playing a turn (BieGames)
  Drawing, melding and discarding, and what happens when the stock runs out.

  Background:
    Given the biegames rules

  Rule: The order of a turn (R3.1)

    @R3.1 @biegames.turn-order
    Scenario Outline: I cannot "<move>" before I draw
      Given my hand is "five kings, one 7 and one 5"
      When I try "<move>"
      Then it is refused under R3.1: draw-first

      Examples:
        | move            |
        | meld five kings |
        | discard 7       |

    @R3.1 @biegames.turn-order
    Scenario Outline: I cannot "<move>" after I draw
      Given my hand is "A A 7 5"
      And the pile is "4 A"
      And I have drawn
      When I try "<move>"
      Then it is refused under R3.1: already-drawn

      Examples:
        | move         |
        | draw         |
        | pickup A A A |

    @R3.1 @biegames.turn-order @biegames.natural-on-top
    Scenario: Taking the pile uses up the draw
      Given my hand is "A A 7 5"
      And the pile is "4 A"
      When I play "pickup A A A"
      And I try "draw"
      Then it is refused under R3.1: already-drawn

  Rule: Drawing (R3.2)

    @R3.2 @biegames.draw-two
    Scenario: A draw is two cards
      Given my hand is "K Q 7"
      And the stock starts with "8 9 4"
      And the stock has 20 cards
      When I play "draw"
      Then my hand holds "K Q 7 8 9"
      And the stock has 18 cards left
      And my turn goes on

    @R3.2 @biegames.draw-from-stock @ruling
    Scenario: The top discard cannot be one of the two
      Given my hand is "K Q 7"
      And my side has melded "A A A"
      And the pile is "4 9"
      When I try "draw top"
      Then it is refused under R3.2: no-top-discard

  Rule: Discarding (R3.3)

    @R3.1 @R3.3 @biegames.turn-order @biegames.one-discard
    Scenario: A turn is a draw, any melds and one discard
      Given my hand is "K K K 7 5"
      And the stock starts with "K K"
      And the pile is "4"
      When I play "draw"
      And I play "meld five kings"
      And I play "discard 7"
      Then my hand holds "5"
      And the pile holds "4 7"
      And my turn is over

    @R3.1 @R3.3 @biegames.turn-order @biegames.one-discard
    Scenario: Nobody has to meld
      Given my hand is "five kings and one 7"
      And the stock starts with "8 9"
      When I play "draw"
      And I play "discard 7"
      Then my hand holds "five kings, one 8 and one 9"
      And my side has no melds
      And my turn is over

  Rule: Cards that may not be discarded (R3.4)

    @R3.4 @biegames.any-discard @ruling
    Scenario Outline: Any <card> may be discarded
      Given my hand is "<card> K 5"
      And the pile is "4"
      And I have drawn
      When I play "discard <card>"
      Then the pile holds "4 <card>"
      And my turn is over

      Examples:
        | card |
        | 3♠   |
        | 4    |
        | 5    |
        | 6    |
        | 7    |
        | 8    |
        | 9    |
        | 10   |
        | J    |
        | Q    |
        | K    |
        | A    |

    @R3.4 @biegames.wild-discard @biegames.any-discard @ruling
    Scenario Outline: A wild <card> may be discarded
      Given my hand is "<card> K 5"
      And the pile is "4"
      And I have drawn
      When I play "discard <card>"
      Then the pile holds "4 <card>"

      Examples:
        | card  |
        | 2     |
        | Joker |

  Rule: Play only the cards you hold (R3.5)

    @R3.5 @biegames.own-cards @ruling
    Scenario Outline: I cannot "<move>" without the cards
      Given my hand is "A A 7 5 4"
      And I have drawn
      When I try "<move>"
      Then it is refused under R3.5: not-held

      Examples:
        | move       |
        | meld A A A |
        | discard K  |

    @R3.5 @R4.1 @biegames.own-cards @ruling
    Scenario: One bad meld spoils the whole move
      Given my hand is "A A A 9 9 5 4"
      And I have drawn
      When I try "meld A A A / 9 9"
      Then it is refused under R4.1: too-few-cards
      And my side has no melds

  Rule: When the stock runs short (R3.7)

    @R3.7 @biegames.empty-stock @biegames.one-card-stock @ruling
    Scenario: The last two cards of the stock may be drawn
      Given my hand is "K 7"
      And the stock starts with "8 9"
      And the stock has 2 cards
      When I play "draw"
      Then my hand holds "K 7 8 9"
      And the stock has 0 cards left
      And the round goes on

    @R3.7 @biegames.empty-stock @biegames.one-card-stock @ruling
    Scenario Outline: Nobody draws from a stock of <cards>
      Given my hand is "K 7"
      And the pile is "4 5 6 7 8 9"
      And the stock has <cards> cards
      When I try "draw"
      Then it is refused under R3.7: short-stock

      Examples:
        | cards |
        | 0     |
        | 1     |

    @R3.7 @R10.8 @biegames.empty-stock @biegames.one-card-stock @ruling
    Scenario Outline: Passing at a stock of <cards> ends the round with no bonus
      Given the seating is 1v1
      And I am in my foot, holding "5 4"
      And my side has melded "five kings"
      And the stock has <cards> cards
      When I play "pass"
      Then the round is over
      And nobody has gone out
      And my side scores 40

      Examples:
        | cards |
        | 0     |
        | 1     |

    @R3.7 @biegames.empty-stock
    Scenario: Nobody passes while a draw is possible
      Given my hand is "K 7"
      And the stock has 2 cards
      When I try "pass"
      Then it is refused under R3.7: cannot-pass

    @R3.7 @biegames.empty-stock
    Scenario: The pile may be taken when the stock is gone
      Given my hand is "A A 7 5"
      And the pile is "4 A"
      And the stock has 0 cards
      When I play "pickup A A A"
      Then the round goes on
      And my turn goes on

    @R3.7 @biegames.empty-stock
    Scenario: I may end the round even though I could take the pile
      Given my hand is "A A 7 5"
      And the pile is "4 A"
      And the stock has 0 cards
      When I play "pass"
      Then the round is over

    @R3.7 @R8.2 @biegames.last-red-three
    Scenario: A red 3 with no replacement counts and ends the round
      Given the seating is 1v1
      And I am in my foot, holding "5 4"
      And my side has melded "five kings"
      And the stock starts with "8 3♥"
      And the stock has 2 cards
      When I play "draw"
      Then the round is over
      And nobody has gone out
      And my side has 1 red 3 on the table
      # 50 melded + 100 for the red 3 - 20 held
      And my side scores 130

    @R3.7 @R8.2 @biegames.last-red-three
    Scenario: The last card of the stock may replace a red 3
      Given my hand is "5 4"
      And the stock starts with "8 3♥ 9"
      And the stock has 3 cards
      When I play "draw"
      Then my hand holds "5 4 8 9"
      And the round goes on
