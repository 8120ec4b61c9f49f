## The duel: the scoreboard

# Pig for two. It stands beside Solo and Daily, so keep it short.
mode-duel = Duel
# Someone in a game who is no player of the computer. Several are numbered.
guest = Guest
guest-number = Guest { $number }
# These three stand under a side's name, with room for about 15 letters.
duel-your-turn = Your turn
duel-their-turn = Their turn
duel-to-go = { $points } to go
duel-opponent-score-name = Opponent: { $score }
duel-opponent-bar-name = The opponent’s way to the goal: { $score } held and { $total } at risk, of { $goal }
duel-opponent-menu-name = Play against: { $opponent }
# These two stand beside a level of the computer in the menu.
duel-holds-at = Holds at { $total }
duel-makes-no-mistakes = Makes no mistakes
duel-goal-menu-name = Goal: { $goal }
# A line in the menu of goals.
duel-goal-line = Play to { $goal }
# The last line of that menu. It opens the settings.
duel-goal-custom = Another goal…

## The duel: under the die

duel-aim = First to { $goal } wins
duel-you-open = You go first.
duel-computer-opens = The computer goes first.
duel-name-opens = { $name } goes first.
# The button that lets the computer take the first turn.
duel-start = Start
# Large, just after the computer or one of two friends has held.
duel-held = Held { $points }
# Large, just after the computer has rolled a 1.
duel-computer-bust = It rolled a 1!
# These three say whose turn comes next.
duel-you-roll = Now you roll.
duel-computer-rolls = Now the computer rolls.
duel-name-rolls = Now { $name } rolls.
# While the computer rolls. It has room for about 35 letters.
duel-skip = Click the die to skip ahead.

## The duel: hints and the chart

# One turn for each side. The coach calls the player's part of it a turn.
duel-round = Round { $round }
duel-hold-now = Hold now.
duel-rule-level = Rule of thumb: the scores are close, so hold at { $total }.
duel-rule-behind = Rule of thumb: you are { $gap } behind, so hold at { $total }.
duel-rule-ahead = Rule of thumb: you are { $gap } ahead, so hold at { $total }.
duel-rule-end = Rule of thumb: someone needs { $points } or less, so roll for the goal.
# In place of a hint, while the computer plays.
duel-hints-wait = The hints come back on your turn.
# Says what the chances in the hints mean, whoever the opponent is.
duel-assumes-perfect = The chances are for perfect play by both sides.
# Under the chart: the player's wins, and this opponent's.
duel-record = Duels won: { $won } to { $lost }
# The player has chosen another goal or opponent in the middle of a duel.
duel-next = Your next duel goes to { $goal }. Opponent: { $opponent }.

## The duel: results

duel-name-wins = { $name } wins!
duel-ending = It ended { $winning } to { $losing }, in round { $round }.
# These two are lines in the list of games.
duel-won = Won { $score } to { $theirs }
duel-lost = Lost { $score } to { $theirs }
no-grade-friends = A duel between friends has no grade.

## The duel: dialogs

# Under “Leave this game?”, in a duel between friends.
give-up-side-to-move = It will count as a loss for the one whose turn it is.
# The slider and the field for the goal in the settings.
settings-duel-goal-name = Goal of a duel
settings-duel-goal-field-name = Goal of a duel, as a number
help-duel = Take turns with the computer or a friend, for as many turns as it takes. The first to hold at the goal wins. Roll or Hold skips to the end of the computer’s turn.

## The duel: announcements

say-press-start = Press Start when you are ready.
say-duel-scores = { $name } { $score }, { $rival } { $theirs }.
# $faces is a list, such as “3, 5, 6”.
say-computer-held = The computer rolled { $faces } and held { $points }.
say-computer-bust = The computer rolled { $faces } and lost { $points }.
say-computer-bust-at-once = The computer began with a 1.
