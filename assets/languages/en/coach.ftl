## Pig: trying a choice again

# These follow a choice that the player made again after "Try again from here".
retry-right-roll = Rolling was right, whatever the die showed.
retry-right-hold = Holding was right.
retry-wrong-roll = Holding would have been better, whatever the die showed.
retry-wrong-hold = Rolling on would have been better.
# Also under the answer to a drill. Both are chances to win the game.
retry-chances = Rolling wins { $roll } of the time, and holding { $hold }.
perfect-play-wins = Perfect play wins { $chance }

## Pig: the coach

# How well a game was played, from best to worst. The last one encourages, and does not scold.
grade =
    { $grade ->
        [perfect] Perfect
        [excellent] Excellent
       *[good] Good
        [fair] Fair
        [costly] Needs work
    }
your-play = Your play: { $grade }
# Under “You win!”, in place of a low grade. A button beside it opens the review.
review-has-tip = The review has a tip for you.
no-grade = No grade
# These five say why a game has no grade.
no-grade-gave-up = You gave up before the end.
no-grade-retried = You played only a part of this game again.
no-grade-no-decision = Every turn began with a 1, so you had no choice to make.
no-grade-sure = The rules decide here: this goal is almost impossible to miss.
no-grade-hopeless = The rules decide here: this goal is almost impossible, even with the best choices.
# One of these stands under the grade.
advice-flawless = Every choice that you made was the best one.
advice-trifles = You came very close to perfect play.
advice-trifles-add-up = No turn went far wrong, but small mistakes added up.
advice-early = You held too early in turn { $turn }.
advice-early-slight = You held a bit early in turn { $turn }.
advice-early-often = You held too early, most of all in turn { $turn }.
advice-late = You rolled too long in turn { $turn }.
advice-late-slight = You rolled a bit too long in turn { $turn }.
advice-late-often = You rolled too long, most of all in turn { $turn }.
# The player played very well and lost, and one close choice made the difference.
advice-close-roll = It came down to turn { $turn }, where rolling was only just better.
advice-close-hold = It came down to turn { $turn }, where holding was only just better.
advice-close-equal = It came down to turn { $turn }, where both choices were just as good.
# After a win, the advice is praise or a friendly tip.
advice-won-trifles = Well done! You made no big mistake.
advice-won-early = To win even more often, roll for longer than you did in turn { $turn }.
advice-won-late = To win even more often, hold sooner than you did in turn { $turn }.
# "Perfect play" is a player who always makes the best choice, and "these dice" are the same rolls. These two follow a loss.
dice-could-win =
    { $turns ->
        [one] Perfect play wins with these dice, in { $turns } turn.
       *[other] Perfect play wins with these dice, in { $turns } turns.
    }
dice-lose-anyway = Even perfect play loses with these dice.
# These three follow a win.
dice-quicker =
    { $turns ->
        [one] With these dice, perfect play needs only { $turns } turn.
       *[other] With these dice, perfect play needs only { $turns } turns.
    }
dice-slower =
    { $turns ->
        [one] You were quicker than perfect play, which needs { $turns } turn.
       *[other] You were quicker than perfect play, which needs { $turns } turns.
    }
dice-only-you-win = Perfect play loses with these dice, but you won!
# For a game with the player's own, real die.
dice-lucky = You were lucky with your die.
dice-unlucky = You were unlucky with your die.
# Only a screen reader says these two, as part of a chart.
same-dice-wins =
    { $turns ->
        [one] Same dice: perfect play wins in { $turns } turn.
       *[other] Same dice: perfect play wins in { $turns } turns.
    }
same-dice-loses = Same dice: perfect play loses.
# In hints, reviews and drills. The sum is points needed ÷ turns left × 2, and gives the total to hold at.
rule-sum = Rule of thumb: { $needed } ÷ { $turns } × 2 = { $total }.
rule-sum-rounded = Rule of thumb: { $needed } ÷ { $turns } × 2, rounded up, is { $total }.
rule-two-turns = Rule of thumb: in the last two turns, roll for the goal.
rule-last-turn = Last turn: roll until you reach the goal.
# Only where the rule of thumb and perfect play disagree about the choice at hand.
rule-off-roll = The rule says hold, but here one more roll is a little better.
rule-off-hold = The rule says roll, but here holding is a little better.

## Pig: the review

review-turn = Turn
review-rolls = Rolls
review-you = You
review-best = Best
did-held = Held { $points }
did-bust = Lost { $points } to a 1
did-bust-at-once = Began with a 1
did-give-up = Gave up
best-hold = Hold at { $total }
# The same in a narrow list, beside "Held 17".
best-hold-short = Best: { $total }
best-hold-name = Best: hold at { $total }.
# Small badges on a turn. The first four say when the player held.
flag-early = Too early
flag-early-slight = A bit early
flag-late = Too late
flag-late-slight = A bit late
# On the turn whose two choices were nearly equal, and which decided the game.
flag-close = Close call
decision-held = Turn { $turn }: you held at { $total }
decision-rolled = Turn { $turn }: you had { $total } and rolled again
decision-none = Turn { $turn }: nothing to choose
decision-gave-up = Turn { $turn }: you gave up
decision-right = That was right.
# The other choice was better, but only just.
decision-close = That was a close call.
# After several wrong rolls in one turn, this is about the last of them.
decision-furthest = You also rolled again at { $total }.
needed-with-turns =
    { $turns ->
        [one] You needed { $needed } with { $turns } turn left.
       *[other] You needed { $needed } with { $turns } turns left.
    }
rolling-wins = Chance to win if you roll
holding-wins-label = Chance to win if you hold
try-again = Try again from here
try-again-new-dice = The dice will be new.
chance-chart = Your chance to win, turn by turn
chance-after-name = After turn { $turn }: { $chance }.
# Right under the title of the chart.
review-start = You began with a chance of { $chance }.
# Only a screen reader says these two. The figure has a sign and one decimal, as in +8.3.
review-luck = Luck: { $points } percentage points.
review-mistakes = Mistakes: { $points } percentage points.
say-review = This is the review. The left and right arrows step through the game.
