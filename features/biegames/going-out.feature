Feature: Going out (BieGames)
  What a player needs before playing the last card of the foot.

  Background:
    Given the biegames rules

  Rule: Going out ends the round (R10.1)

    @R10.1 @biegames.out-from-foot
    Scenario: Emptying my first hand is not going out, even with the books
      Given my hand is "6 6 6"
      And my foot is "A A 5 4"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      When I play "meld 6 6 6"
      Then nobody has gone out
      And the round goes on

    @R10.1 @biegames.out-from-foot
    Scenario: One card that I cannot meld can be my discard
      Given I am in my foot, holding "6 6 6 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      Then I can go out

    @R10.1 @biegames.out-from-foot
    Scenario: Two cards that I cannot meld keep me in
      Given I am in my foot, holding "6 6 6 7 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      Then I cannot go out

  Rule: Books needed (R10.2)

    @R10.2 @biegames.books-needed
    Scenario Outline: I cannot go out with <books>
      Given I am in my foot, holding "6 6 6"
      And my side has melded "<table>"
      And I have drawn
      When I try "meld 6 6 6"
      Then it is refused under R10.2: books-needed

      Examples:
        | books                           | table                                                                        |
        | one clean book and two dirty    | seven kings / six jacks and one 2 / six 10s and one 2                        |
        | two clean books and one dirty   | seven kings / seven queens / six jacks and one 2                             |
        | three clean books and one dirty | seven kings / seven queens / seven aces / six jacks and one 2                |
        | one clean book and three dirty  | seven kings / six queens and one 2 / six jacks and one 2 / six 10s and one 2 |
        | my last book a card short       | seven kings / seven queens / six jacks and one 2 / five 10s and one 2        |

    @R10.2 @biegames.books-needed
    Scenario: Spare books and unfinished melds do no harm
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven aces / 5 5 5"
      And I have drawn
      When I play "meld 6 6 6"
      Then I have gone out

    @R10.2 @biegames.last-meld-makes-book @ruling
    Scenario: My last cards may finish the last book
      Given I am in my foot, holding "9 9"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / 9 9 9 9 2"
      And I have drawn
      When I play "meld 9 9"
      Then I have gone out

    @R10.1 @R10.2 @biegames.out-example
    Scenario: Two 2s finish the 9s, and I go out with three 6s and a discard
      # The guide's example. Only the ranks of the three books are ours.
      Given I am in my foot, holding "6 6 6 2 2 7"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / 9 9 9 9 2"
      And I have drawn
      When I play "meld 2 2 on 9"
      And I play "meld 6 6 6"
      And I play "discard 7"
      Then I have gone out
      And my side's melds are "seven kings / seven queens / five jacks and two 2s / 9 9 9 9 2 2 2 / 6 6 6"

    @R10.2 @biegames.two-players @biegames.books-needed
    Scenario: A player with no partner needs all four books too
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2"
      And I have drawn
      When I try "meld 6 6 6"
      Then it is refused under R10.2: books-needed

  Rule: The last card (R10.3)

    @R10.1 @R10.2 @R10.3 @biegames.out-from-foot @biegames.last-card @biegames.books-needed
    Scenario: I may go out by melding every card
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      When I play "meld 6 6 6"
      Then I have gone out
      And the round is over

    @R10.1 @R10.3 @biegames.out-from-foot @biegames.last-card
    Scenario Outline: I may go out by discarding a last <card>
      Given I am in my foot, holding "6 6 6 <card>"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      When I play "meld 6 6 6"
      And I play "discard <card>"
      Then I have gone out
      And the round is over

      Examples:
        | card  |
        | 7     |
        | 3♠    |
        | Joker |

  Rule: Your partner's foot (R10.4)

    @R10.4 @biegames.partner-has-foot
    Scenario: I cannot go out while my partner is in the first hand
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And my partner has not reached the foot
      When I try "meld 6 6 6"
      Then it is refused under R10.4: partner-not-ready

    @R10.4 @biegames.partner-has-foot
    Scenario: My partner need only have picked the foot up
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And my partner has just picked up the foot
      When I play "meld 6 6 6"
      Then I have gone out

  Rule: Permission (R10.5)

    @R10.5 @biegames.asking-is-optional @ruling
    Scenario: I may go out without asking
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I play "meld 6 6 6"
      Then I have gone out

    @R10.5 @biegames.answer-binds @biegames.asking-is-optional @ruling
    Scenario: A yes lets me go out in the same turn
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I play "ask yes"
      And I play "meld 6 6 6"
      And I play "discard 7"
      Then I have gone out

    @R10.5 @biegames.answer-binds @biegames.asking-is-optional @ruling
    Scenario: A no keeps me in
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I play "ask no"
      And I try "meld 6 6 6"
      Then it is refused under R10.5: permission-refused

    @R10.5 @biegames.answer-binds
    Scenario: After a yes I must go out
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I play "ask yes"
      And I try "discard 7"
      Then it is refused under R10.5: must-go-out

    @R10.5 @biegames.asking-is-optional @ruling
    Scenario: I may not ask unless I could go out
      Given I am in my foot, holding "6 6 6 7 8"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: ask-unable

    @R10.5 @biegames.ask-in-time @ruling
    Scenario: I cannot ask again in the same turn
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And my partner said no this turn
      When I try "ask yes"
      Then it is refused under R10.5: already-asked

    @R10.5 @biegames.ask-in-time @ruling
    Scenario: A no lasts only for that turn
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      And the stock starts with "eight 6s"
      When I play "ask no"
      And I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I play "ask yes"
      And I play "meld five 6s"
      Then I have gone out

    @R3.6 @R10.5 @biegames.ask-in-time @ruling
    Scenario: With one card left it is too late to ask
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I play "meld 6 6 6"
      And I try "ask no"
      Then it is refused under R10.5: ask-too-late

    @R10.4 @R10.5 @biegames.two-players @biegames.ask-in-time @ruling
    Scenario: A player with no partner goes out without asking
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I play "meld 6 6 6"
      Then I have gone out

    @R10.5 @biegames.two-players @biegames.ask-in-time @ruling
    Scenario: A player with no partner has nobody to ask
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: nobody-to-ask

    @R10.5 @biegames.answer-binds
    Scenario: Having had a yes earlier in the turn, I may not discard and stay in
      Given my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4 5"
      And I have drawn
      And my partner said yes this turn
      When I try "discard 5"
      Then it is refused under R10.5: must-go-out

  Rule: Going out with a new foot (R10.6)

    @R10.6 @biegames.out-with-new-foot @ruling
    Scenario: I may go out in the turn that I take my foot
      Given my hand is "5 5 5"
      And my foot is "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      When I play "meld 5 5 5"
      And I play "meld 6 6 6"
      And I play "discard 7"
      Then I have gone out

  Rule: If you cannot go out (R10.7)

    @R10.4 @R10.7 @biegames.example-needs-partner @ruling
    Scenario: The same cards do not take me out before my partner has the foot
      Given I am in my foot, holding "6 6 6 2 2 7"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / 9 9 9 9 2"
      And I have drawn
      And my partner has not reached the foot
      When I play "meld 2 2 on 9"
      And I try "meld 6 6 6"
      Then it is refused under R10.7: keep-two
      And I cannot go out

    @R10.7 @biegames.keep-two
    Scenario: Without my books I cannot meld down to one card
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings"
      And I have drawn
      When I try "meld 6 6 6"
      Then it is refused under R10.7: keep-two

    @R10.7 @biegames.keep-two
    Scenario: Without my books I may meld down to two cards and discard one
      Given I am in my foot, holding "6 6 6 7 8"
      And my side has melded "seven kings"
      And I have drawn
      When I play "meld 6 6 6"
      And I play "discard 7"
      Then my hand holds "8"
      And the round goes on

  Rule: The going-out bonus (R10.8)

    @R10.8 @biegames.out-bonus
    Scenario: Going out earns 100
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      When I play "meld 6 6 6"
      # 1,600 for books + 315 in cards + 100
      Then my side scores 2,015
