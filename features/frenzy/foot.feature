Feature: The foot in Frenzy

  Background:
    Given the frenzy rules

  Rule: Taking the foot (R9.1)

    @R9.1 @frenzy.foot-after-hand
    Scenario: With one card left in my hand, the foot stays down
      Given my hand is "A 7"
      And my foot is "9 9 9 4 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      Then I am not in my foot
      And my hand holds "7"

    @R9.1 @frenzy.foot-after-hand
    Scenario: Making a book does not bring up the foot
      Given my hand is "A 7 8"
      And my foot is "9 9 9 4 5"
      And my side has melded "six aces"
      And I have drawn
      When I play "meld A"
      Then I am not in my foot
      And my hand holds "7 8"

    @R3.5 @R9.1 @frenzy.foot-after-hand
    Scenario: Cards in my foot cannot be played early
      Given my hand is "7 8"
      And my foot is "9 9 9 4 5"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld 9 9 9"
      Then it is refused under R3.5: not-held

  Rule: Melding into the foot (R9.2)

    @R9.1 @R9.2 @frenzy.foot-after-hand @frenzy.meld-into-foot
    Scenario: Melding my last card brings up the foot in the same turn
      Given my hand is "A"
      And my foot is "9 9 9 4 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      Then I am in my foot
      And my hand holds "9 9 9 4 5"
      And my turn goes on

    @R9.2 @frenzy.meld-into-foot
    Scenario: Having melded into my foot, I meld from it and discard as usual
      Given my hand is "A"
      And my foot is "9 9 9 4 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      And I play "meld 9 9 9"
      And I play "discard 4"
      Then my hand holds "5"
      And my turn is over

    @R3.1 @R9.2 @frenzy.meld-into-foot
    Scenario: The foot does not bring a second draw
      Given my hand is "A"
      And my foot is "9 9 9 4 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      And I try "draw"
      Then it is refused under R3.1: already-drawn

  Rule: Discarding into the foot (R9.3)

    @R9.3 @frenzy.discard-into-foot @frenzy.foot-always-at-once @ruling
    Scenario: Discarding my last card brings up the foot but ends the turn
      Given my hand is "7"
      And my foot is "9 9 9 4 5"
      And my side has melded "six kings"
      And I have drawn
      When I play "discard 7"
      Then I am in my foot
      And my turn is over
      And the round goes on

    @R9.3 @frenzy.discard-into-foot @frenzy.foot-always-at-once @ruling
    Scenario: Having discarded into my foot, I play it on my next turn
      Given my hand is "7"
      And my foot is "9 9 9 4 5"
      And my side has melded "six kings"
      And I have drawn
      When I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I try "meld 9 9 9"
      Then it is allowed
