## The race: the scoreboard

# Pig for two to six. It stands beside Solo and Daily, so keep it short.
mode-race = Race
# Someone in a game who is no player of the computer. Several are numbered.
guest = Guest
guest-number = Guest { $number }
# The large headline. Keep it short: if it does not fit, the name stands alone.
race-your-turn = Your turn
race-name-turn = { $name }’s turn
race-turn-name = Turn: { $name }
race-over = The race is over
# The button that opens the menu of goals.
race-first-to = First to { $goal }
race-goal-menu-name = Goal: { $goal }
# A line in the menu of goals.
race-goal-line = Play to { $goal }
# The last line of that menu. It opens the settings.
race-goal-custom = Another goal…

## The race: under the die

race-aim = First to { $goal } wins
race-you-open = You go first.
race-computer-opens = The computer goes first.
race-name-opens = { $name } goes first.
# The button that lets the computer take the first turn.
race-start = Start
# Large, just after a hold, and small in that racer’s lane.
race-held = Held { $points }
# Large, just after the computer has rolled a 1.
race-computer-bust = It rolled a 1!
# Large, just after someone has left in the middle of their turn. It has room for about 16 letters.
race-goes-on = The race goes on
# These three say whose turn comes next.
race-you-roll = Now you roll.
race-computer-rolls = Now the computer rolls.
race-name-rolls = Now { $name } rolls.
# While the computer rolls. It has room for about 35 letters.
race-skip = Click the die to skip ahead.

## The race: the lanes

# One turn for each racer. The coach calls the player's part of it a turn.
race-round = Round { $round }
lane-name =
    { $score ->
        [one] Racer { $name }: { $score } point
       *[other] Racer { $name }: { $score } points
    }
# These five stand in a lane, after the name, and say what that racer did last.
lane-rolling = Rolling
lane-lost = Lost { $points } to a 1
lane-lost-nothing = Rolled a 1
lane-left = Left the race
lane-won = Wins the race
# The races that these racers have won today. $wins is a list, such as “Sam 2, Mia 1”.
race-today = Today: { $wins }
# One item of that list, or of a list of scores.
race-name-and-number = { $name } { $number }
# The player has chosen another goal, or other racers, in the middle of a race.
race-next-goal = The next race goes to { $goal }.
race-next-racers = The racers that you ticked are in the next race.

## A race of two: hints

duel-hold-now = Hold now.
duel-rule-level = Rule of thumb: the scores are close, so hold at { $total }.
duel-rule-behind = Rule of thumb: you are { $gap } behind, so hold at { $total }.
duel-rule-ahead = Rule of thumb: you are { $gap } ahead, so hold at { $total }.
duel-rule-end = Rule of thumb: someone needs { $points } or less, so roll for the goal.
# In place of a hint, while the computer plays.
duel-hints-wait = The hints come back on your turn.
# Says what the chances in the hints mean, whoever the opponent is.
duel-assumes-perfect = The chances are for perfect play by both sides.

## The race: results

race-name-wins = { $name } wins!
# The first is for two racers, and the second for more.
race-ending = It ended { $winning } to { $losing }, in round { $round }.
race-ending-round = The race ended in round { $round }.
# These two are lines in the list of games. $theirs is the best score of the others.
duel-won = Won { $score } to { $theirs }
duel-lost = Lost { $score } to { $theirs }
no-grade-friends = A race between people has no grade.

## The race: choosing the racers

# A button under the lanes, and the title of the dialog that it opens.
who-is-racing = Who is racing?
# One of these five is the first line of the dialog. Keep each to about 60 letters. $most is always 6.
racers-room = Tick who is in the race. There is room for { $most }.
racers-room-next = Tick who is in the next race. There is room for { $most }.
racers-too-few = Nobody can race alone. Tick one more.
racers-full = The race is full. Untick someone to make room.
# $name is the level “Perfect”.
racers-perfect-alone = { $name } only races one against one.
# Two headings over tick boxes.
racers-people = People
racers-computers = Computers
racers-with-name = Race with { $name }
# The tick box of the player at the computer, which cannot be unticked.
racers-always-name = { $name } is always in the race
racers-add-guest = Add a guest
# These two stand beside a level of the computer.
race-holds-at = Holds at { $total }
race-makes-no-mistakes = Makes no mistakes
# The heading over the people in a race that is under way. Each has the button beside their name.
racers-must-go = Does someone have to go?
leave-race = Leave the race
leave-race-name = Leave the race: { $name }
leave-race-title = Leave this race?
leave-race-text = { $name } leaves this race, and loses it. The others play on.

## The race: Settings and Help

# The slider and the field for the goal.
settings-race-goal-name = Goal of a race
settings-race-goal-field-name = Goal of a race, as a number
help-race = Two to six racers take turns, and the first to hold at the goal wins.
help-racers = Choose players, guests and computers under “Who is racing?”. Everyone uses the same keys. Roll or Hold speeds up a computer’s turn.

## The race: announcements

say-racers = In the race: { $names }.
say-press-start = Press Start when you are ready.
say-left-race = { $name } has left the race.
# $faces is a list, such as “3, 5, 6”.
say-computer-held = The computer rolled { $faces } and held { $points }.
say-computer-bust = The computer rolled { $faces } and lost { $points }.
say-computer-bust-at-once = The computer began with a 1.
