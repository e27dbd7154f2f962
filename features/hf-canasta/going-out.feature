Feature: Going out (Hand and Foot Canasta)
  What a player needs before playing the last card of the foot.

  Background:
    Given the hf-canasta rules

  Rule: Going out ends the round (R10.1)

    @R10.1 @hf-canasta.out-from-foot
    Scenario: Emptying my first hand is not going out, even with the books
      Given my hand is "6 6 6"
      And my foot is "A A 5 4"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      When I play "meld 6 6 6"
      Then nobody has gone out
      And the round goes on

    @R10.1 @hf-canasta.out-from-foot
    Scenario: One card that I cannot meld can be my discard
      Given I am in my foot, holding "6 6 6 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      Then I can go out

    @R10.1 @hf-canasta.out-from-foot
    Scenario: Two cards that I cannot meld keep me in
      Given I am in my foot, holding "6 6 6 7 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      Then I cannot go out

  Rule: Books needed (R10.2)

    @R10.2 @hf-canasta.books-needed
    Scenario Outline: I cannot go out with <books>
      Given I am in my foot, holding "6 6 6"
      And my side has melded "<table>"
      And I have drawn
      When I try "meld 6 6 6"
      Then it is refused under R10.2: books-needed

      Examples:
        | books                              | table                                                                                   |
        | only one clean book                | seven kings / six jacks and one 2 / six 10s and one 2 / seven 2s                        |
        | only one dirty book                | seven kings / seven queens / six jacks and one 2 / seven 2s                             |
        | no wild book                       | seven kings / seven queens / six jacks and one 2 / six 10s and one 2                    |
        | the wild book a card short         | seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 2s           |
        | a third clean book for a dirty one | seven kings / seven queens / seven aces / six jacks and one 2 / seven 2s                |
        | a third dirty book for a clean one | seven kings / six queens and one 2 / six jacks and one 2 / six 10s and one 2 / seven 2s |

    @R5.5 @R10.2 @hf-canasta.wild-book-apart @ruling
    Scenario Outline: A spare wild book does not stand in for a <kind> one
      Given I am in my foot, holding "6 6 6"
      And my side has melded "<table>"
      And I have drawn
      When I try "meld 6 6 6"
      Then it is refused under R10.2: books-needed

      Examples:
        | kind  | table                                                                           |
        | clean | seven kings / six jacks and one 2 / six 10s and one 2 / seven 2s / seven jokers |
        | dirty | seven kings / seven queens / six jacks and one 2 / seven 2s / seven jokers      |

    @R10.2 @hf-canasta.books-needed
    Scenario: Spare books and unfinished melds do no harm
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s / seven aces / 5 5 5"
      And I have drawn
      When I play "meld 6 6 6"
      Then I have gone out

    @R10.2 @hf-canasta.last-meld-makes-book @ruling
    Scenario: My last cards may finish the last book
      Given I am in my foot, holding "9 9"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / seven 2s / 9 9 9 9 2"
      And I have drawn
      When I play "meld 9 9"
      Then I have gone out

  Rule: The last card (R10.3)

    @R10.1 @R10.2 @R10.3 @hf-canasta.out-from-foot @hf-canasta.last-card @hf-canasta.books-needed
    Scenario: I may go out by melding every card
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      When I play "meld 6 6 6"
      Then I have gone out
      And the round is over

    @R10.1 @R10.3 @hf-canasta.out-from-foot @hf-canasta.last-card
    Scenario Outline: I may go out by discarding a last <card>
      Given I am in my foot, holding "6 6 6 <card>"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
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

    @R10.4 @hf-canasta.partner-anywhere @ruling
    Scenario: I may go out while my partner is in the first hand
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And my partner has not reached the foot
      When I play "meld 6 6 6"
      Then I have gone out

  Rule: Permission (R10.5)

    @R10.5 @hf-canasta.permission
    Scenario: I cannot go out without asking
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I try "meld 6 6 6"
      Then it is refused under R10.5: permission-needed

    @R10.5 @hf-canasta.permission
    Scenario: A yes lets me go out in the same turn
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I play "ask yes"
      And I play "meld 6 6 6"
      And I play "discard 7"
      Then I have gone out

    @R10.5 @hf-canasta.permission
    Scenario: A no keeps me in
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I play "ask no"
      And I try "meld 6 6 6"
      Then it is refused under R10.5: permission-refused

    @R10.5 @hf-canasta.yes-does-not-bind @ruling
    Scenario: After a yes I may still stay in
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I play "ask yes"
      And I play "discard 7"
      Then my turn is over
      And the round goes on

    @R10.5 @hf-canasta.permission
    Scenario: A yes from an earlier turn still holds
      Given I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And my partner said yes on an earlier turn
      When I play "meld 6 6 6"
      Then I have gone out

    @R10.5 @hf-canasta.yes-does-not-bind @ruling
    Scenario: I may ask before I am able to go out
      Given I am in my foot, holding "6 6 6 7 8"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I try "ask yes"
      Then it is allowed

    @R10.5 @hf-canasta.ask-in-time @ruling
    Scenario: I cannot ask again in the same turn
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And my partner said no this turn
      When I try "ask yes"
      Then it is refused under R10.5: already-asked

    @R10.5 @hf-canasta.ask-in-time @ruling
    Scenario: A no lasts only for that turn
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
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

    @R10.4 @R10.5 @hf-canasta.ask-in-time @ruling
    Scenario: A player with no partner goes out without asking
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I play "meld 6 6 6"
      Then I have gone out

    @R10.5 @hf-canasta.ask-in-time @ruling
    Scenario: A player with no partner has nobody to ask
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: nobody-to-ask

  Rule: Going out with a new foot (R10.6)

    @R10.6 @hf-canasta.out-with-new-foot @ruling
    Scenario: I may go out in the turn that I take my foot
      Given my hand is "5 5 5"
      And my foot is "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      When I play "meld 5 5 5"
      And I play "meld 6 6 6"
      And I play "discard 7"
      Then I have gone out

  Rule: If you cannot go out (R10.7)

    @R3.6 @R10.5 @R10.7 @hf-canasta.ask-in-time @ruling
    Scenario: I must ask before melding down to one card
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      And I have not asked to go out
      When I try "meld 6 6 6"
      Then it is refused under R10.7: keep-two

    @R10.7 @hf-canasta.keep-two @ruling
    Scenario: Without my books I cannot meld down to one card
      Given I am in my foot, holding "6 6 6 7"
      And my side has melded "seven kings"
      And I have drawn
      When I try "meld 6 6 6"
      Then it is refused under R10.7: keep-two

    @R10.7 @hf-canasta.keep-two @ruling
    Scenario: Without my books I may meld down to two cards and discard one
      Given I am in my foot, holding "6 6 6 7 8"
      And my side has melded "seven kings"
      And I have drawn
      When I play "meld 6 6 6"
      And I play "discard 7"
      Then my hand holds "8"
      And the round goes on

  Rule: The going-out bonus (R10.8)

    @R10.8 @hf-canasta.out-bonus
    Scenario: Going out earns 100
      Given the seating is 1v1
      And I am in my foot, holding "6 6 6"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And I have drawn
      When I play "meld 6 6 6"
      # 3,100 for books + 455 in cards + 100
      Then my side scores 3,655
