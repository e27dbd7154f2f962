Feature: The turn in Remastered

  Background:
    Given the remastered rules

  Rule: The order of a turn (R3.1)

    @R3.1 @remastered.draw-two
    Scenario Outline: Nothing is melded or discarded before the draw
      Given my hand is "A A A 7 5"
      When I try "<move>"
      Then it is refused under R3.1: draw-first

      Examples:
        | move       |
        | meld A A A |
        | discard 7  |

    @R3.1 @remastered.draw-or-pick-up
    Scenario Outline: After a draw there is no second draw and no pickup
      Given my hand is "A A 7 5"
      And the pile is "4 6 A"
      When I play "draw"
      And I try "<move>"
      Then it is refused under R3.1: already-drawn

      Examples:
        | move         |
        | draw         |
        | pickup A A A |

    @R3.1 @remastered.pickup-replaces-draw @ruling
    Scenario: After a pickup there is no draw
      Given my hand is "A A 7 5"
      And the pile is "4 6 A"
      When I play "pickup A A A"
      And I try "draw"
      Then it is refused under R3.1: already-drawn

  Rule: Drawing (R3.2)

    @R3.2 @remastered.draw-two
    Scenario: A draw is the top two cards of the stock
      Given my hand is "K Q"
      And the stock starts with "8 9 10"
      And the stock has 20 cards
      When I play "draw"
      Then my hand holds "K Q 8 9"
      And the stock has 18 cards left
      And my turn goes on

    @R3.2 @remastered.stock-only-draw @ruling
    Scenario: The top discard cannot be part of a draw
      Given my hand is "K Q"
      And the pile is "4 5 9"
      When I try "draw top"
      Then it is refused under R3.2: no-top-discard

  Rule: Discarding (R3.3)

    @R3.1 @R3.3 @remastered.discard-one @remastered.draw-two
    Scenario: A whole turn is a draw, some melding and a discard
      Given my hand is "A A 7 5"
      And the pile is "4 6"
      And the stock starts with "A 9"
      When I play "draw"
      And I play "meld A A A"
      And I play "discard 7"
      Then my hand holds "5 9"
      And my side's melds are "A A A"
      And the pile holds "4 6 7"
      And my turn is over

    @R3.3 @remastered.discard-one
    Scenario: Melding does not end the turn
      Given my hand is "A A A 7 5"
      And I have drawn
      When I play "meld A A A"
      Then my turn goes on

  Rule: Cards that may not be discarded (R3.4)

    @R3.3 @R3.4 @remastered.discard-one @remastered.discard-anything @ruling
    Scenario Outline: Any card may be discarded
      Given my hand is "<card> 8 9"
      And the pile is "4 5"
      And I have drawn
      When I play "discard <card>"
      Then the pile holds "4 5 <card>"
      And my hand holds "8 9"
      And my turn is over

      Examples:
        | card  |
        | 4     |
        | 5     |
        | 6     |
        | 7     |
        | 8     |
        | 9     |
        | 10    |
        | J     |
        | Q     |
        | K     |
        | A     |
        | 2     |
        | Joker |
        | 3♠    |

    @R3.4 @remastered.discard-anything @ruling
    Scenario: A player may hold on to a black 3 and throw something else
      Given my hand is "3♠ K 7"
      And I have drawn
      When I play "discard K"
      Then my hand holds "3♠ 7"

  Rule: Play only the cards you hold (R3.5)

    @R3.5 @remastered.cards-you-hold @ruling
    Scenario Outline: Only cards that I hold can be played
      Given my hand is "A A 7 5"
      And I have drawn
      When I try "<move>"
      Then it is refused under R3.5: not-held

      Examples:
        | move       |
        | meld A A A |
        | discard K  |

    @R3.5 @R4.1 @remastered.cards-you-hold @ruling
    Scenario: One bad meld stops the whole move
      Given my hand is "K K K Q Q 7 5"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld K K K / Q Q"
      Then it is refused under R4.1: too-few-cards
      And my hand holds "K K K Q Q 7 5"
      And my side's melds are "A A A"

  Rule: A turn must be possible to finish (R3.6)

    @R3.6 @R10.2 @remastered.finish-the-turn @ruling
    Scenario: A pickup may not use up my foot when I cannot go out
      Given I am in my foot, holding "9 9"
      And my side has melded "A A A"
      And the pile is "9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.2: books-needed

    @R3.6 @R10.7 @remastered.finish-the-turn @remastered.keep-two @ruling
    Scenario: A pickup may not leave me a single card when I cannot go out
      Given I am in my foot, holding "9 9"
      And my side has melded "A A A"
      And the pile is "5 9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.7: keep-two

    @R3.6 @remastered.finish-the-turn @ruling
    Scenario: A pickup that brings two spare cards lets me finish the turn
      Given I am in my foot, holding "9 9"
      And my side has melded "A A A"
      And the pile is "4 5 9"
      When I play "pickup 9 9 9"
      And I play "discard 4"
      Then my hand holds "5"
      And my turn is over

  Rule: When the stock runs short (R3.7)

    @R3.7 @remastered.short-stock @ruling
    Scenario: The last two cards can be drawn
      Given my hand is "K Q"
      And the stock has 2 cards
      When I play "draw"
      Then I hold 4 cards
      And the stock has 0 cards left
      And the round goes on

    @R3.7 @remastered.short-stock @ruling
    Scenario: Nobody passes while a full draw is left
      Given my hand is "K Q"
      And the stock has 2 cards
      When I try "pass"
      Then it is refused under R3.7: cannot-pass

    @R3.7 @remastered.short-stock @ruling
    Scenario Outline: A stock of fewer than two cannot be drawn from
      Given my hand is "K Q"
      And the stock has <stock> cards
      When I try "draw"
      Then it is refused under R3.7: short-stock

      Examples:
        | stock |
        | 1     |
        | 0     |

    @R3.7 @remastered.short-stock @ruling
    Scenario Outline: Passing at a short stock ends the round
      Given my hand is "K Q"
      And the stock has <stock> cards
      When I play "pass"
      Then the round is over
      And nobody has gone out

      Examples:
        | stock |
        | 1     |
        | 0     |

    @R3.7 @remastered.short-stock @ruling
    Scenario: The pile may still be picked up at a short stock
      Given my hand is "A A 7 5"
      And the pile is "4 6 A"
      And the stock has 1 card
      When I play "pickup A A A"
      Then the round goes on

    @R3.7 @remastered.short-stock @ruling
    Scenario: I may pass even though I could pick up
      Given my hand is "A A 7 5"
      And the pile is "4 6 A"
      And the stock has 1 card
      When I play "pass"
      Then the round is over
      And nobody has gone out
