Feature: Going out in Frenzy

  Background:
    Given the frenzy rules

  Rule: Going out ends the round (R10.1)

    @R10.1 @frenzy.out-ends-the-round
    Scenario: Emptying my first hand is not going out
      Given my hand is "7"
      And my foot is "8 8 4 5"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I play "discard 7"
      Then nobody has gone out
      And the round goes on

  Rule: Books needed (R10.2)

    @R10.2 @frenzy.books-to-go-out
    Scenario Outline: A book short, I cannot go out
      Given I am in my foot, holding "7"
      And my side has melded "<table>"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R10.2: books-needed

      Examples:
        | clean | dirty | table                                      |
        | 0     | 0     | six kings / five queens and one 2          |
        | 1     | 0     | seven kings / five queens and one 2        |
        | 0     | 1     | six kings / six queens and one 2           |
        | 2     | 0     | seven kings / seven queens                 |
        | 0     | 2     | six kings and one 2 / six queens and one 2 |

    @R10.2 @frenzy.books-to-go-out
    Scenario: The other side's books do not count for me
      Given I am in my foot, holding "7"
      And my side has melded "five kings and one 2"
      And the other side has melded "seven jacks / six queens and one 2"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R10.2: books-needed

    @R10.2 @frenzy.books-to-go-out
    Scenario: Extra books and unfinished melds do no harm
      Given I am in my foot, holding "7"
      And my side has melded "seven kings / six queens and one 2 / seven 8s / six 6s and one 2 / 4 4 4"
      And I have drawn
      When I play "discard 7"
      Then I have gone out
      And the round is over

    @R10.2 @frenzy.last-book-in-time @ruling
    Scenario: My last meld may finish the last book
      Given I am in my foot, holding "2 7"
      And my side has melded "seven kings / six queens"
      And I have drawn
      When I play "meld 2 on Q"
      And I play "discard 7"
      Then I have gone out
      And the round is over

    @R10.2 @frenzy.head-to-head
    Scenario: Two players need the same books
      Given the seating is 1v1
      And I am in my foot, holding "7"
      And my side has melded "seven kings"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R10.2: books-needed

    @R10.2 @R10.7 @frenzy.keep-two @ruling
    Scenario: Without the books I may not meld everything
      Given I am in my foot, holding "A A"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld A A"
      Then it is refused under R10.2: books-needed

  Rule: The last card (R10.3)

    @R10.1 @R10.2 @R10.3 @frenzy.out-ends-the-round @frenzy.books-to-go-out @frenzy.final-discard @frenzy.discard-to-go-out
    Scenario: With a clean book and a dirty one, my last discard takes me out
      Given I am in my foot, holding "7"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I play "discard 7"
      Then I have gone out
      And the round is over

    @R10.3 @frenzy.final-discard @frenzy.discard-to-go-out @frenzy.out-on-any-last-card
    Scenario: I may not meld my last card
      Given I am in my foot, holding "K"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I try "meld K"
      Then it is refused under R10.3: final-discard-required

    @R10.3 @frenzy.discard-to-go-out
    Scenario: I keep one card back from my melds to discard
      Given I am in my foot, holding "8 8 8 K"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      Then I can go out
      When I play "meld 8 8 8"
      And I play "discard K"
      Then I have gone out
      And the round is over

    @R10.3 @frenzy.discard-to-go-out
    Scenario: A bare meld of three leaves nothing to discard
      Given I am in my foot, holding "8 8 8"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      Then I cannot go out
      When I try "meld 8 8 8"
      Then it is refused under R10.3: final-discard-required

    @R10.3 @frenzy.final-discard
    Scenario Outline: The last discard may be a wild card or a 3
      Given I am in my foot, holding "<card>"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I play "discard <card>"
      Then I have gone out
      And the round is over

      Examples:
        | card |
        | 2    |
        | 3♠   |
        | 3♥   |

  Rule: Your partner's foot (R10.4)

    @R10.4 @frenzy.partner-anywhere @ruling
    Scenario Outline: It does not matter how far my partner has got
      Given I am in my foot, holding "7"
      And my side has melded "seven kings / six queens and one 2"
      And my partner <progress>
      And I have drawn
      When I play "discard 7"
      Then I have gone out
      And the round is over

      Examples:
        | progress                    |
        | has not reached the foot    |
        | has just picked up the foot |
        | has played from the foot    |

  Rule: Permission (R10.5)

    @R10.5 @frenzy.permission @ruling
    Scenario: I may go out without asking
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I play "meld K"
      And I play "discard 7"
      Then I have gone out
      And the round is over

    @R10.5 @frenzy.permission @ruling
    Scenario: After a yes I may go out in the same turn
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I play "ask yes"
      And I play "meld K"
      And I play "discard 7"
      Then I have gone out
      And the round is over

    @R10.5 @frenzy.permission @ruling
    Scenario: After a yes I may also play on
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I play "ask yes"
      And I play "discard 7"
      Then my turn is over
      And the round goes on

    @R10.5 @frenzy.partner-may-refuse @frenzy.permission @ruling
    Scenario: After a no I may not go out
      Given I am in my foot, holding "7"
      And my side has melded "seven kings / six queens and one 2"
      And my partner said no this turn
      And I have drawn
      When I try "discard 7"
      Then it is refused under R10.5: permission-refused

    @R10.5 @frenzy.permission @ruling
    Scenario: A no holds only for that turn
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And the stock starts with "eight kings"
      And I have not asked to go out
      And I have drawn
      When I play "ask no"
      And I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I play "meld K K"
      And I play "discard K"
      Then I have gone out
      And the round is over

    @R10.5 @frenzy.ask-in-time @ruling
    Scenario: With no partner there is nobody to ask
      Given the seating is 1v1
      And I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I try "ask yes"
      Then it is refused under R10.5: nobody-to-ask

    @R10.5 @frenzy.ask-in-time @ruling
    Scenario: I may not ask twice in a turn
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I play "ask no"
      And I try "ask yes"
      Then it is refused under R10.5: already-asked

    @R10.5 @frenzy.ask-in-time @ruling
    Scenario: With one card left it is too late to ask
      Given I am in my foot, holding "7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I try "ask yes"
      Then it is refused under R10.5: ask-too-late

    @R10.5 @frenzy.ask-in-time @ruling
    Scenario: Before my foot it is too early to ask
      Given my hand is "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I try "ask yes"
      Then it is refused under R10.5: ask-before-foot

  Rule: Going out with a new foot (R10.6)

    @R10.6 @frenzy.out-from-a-new-foot @ruling
    Scenario: I may go out in the turn that I take my foot
      Given my hand is "K"
      And my foot is "8 8 8 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I play "meld K"
      And I play "meld 8 8 8"
      And I play "discard 7"
      Then I have gone out
      And the round is over

  Rule: If you cannot go out (R10.7)

    @R10.5 @R10.7 @frenzy.partner-may-refuse @frenzy.keep-two @ruling
    Scenario: After a no I must keep two cards
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have not asked to go out
      And I have drawn
      When I play "ask no"
      Then I cannot go out
      When I try "meld K"
      Then it is refused under R10.7: keep-two

    @R10.7 @frenzy.keep-two @ruling
    Scenario: Without the books I may meld down to two cards
      Given I am in my foot, holding "A 7 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      And I play "discard 7"
      Then my hand holds "5"
      And the round goes on

    @R10.7 @frenzy.keep-two @ruling
    Scenario: Without the books I may not meld down to one
      Given I am in my foot, holding "A 7"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld A"
      Then it is refused under R10.7: keep-two

    @R10.7 @frenzy.keep-two @ruling
    Scenario: In my first hand I may meld down to one
      Given my hand is "A 7"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld A"
      Then it is allowed

  Rule: The going-out bonus (R10.8)

    @R10.8 @frenzy.going-out-bonus
    Scenario: Going out earns 100
      Given my side has melded "seven kings / six queens and one 2"
      And my side went out
      Then my side scores 1,050

    @R10.8 @frenzy.going-out-bonus
    Scenario: Having the books without going out earns no bonus for going out
      Given my side has melded "seven kings / six queens and one 2"
      Then my side scores 950
