## The duel: the review

# The heading over “Held 17” and “Lost 6 to a 1”.
duel-review-ending = Result
# The heading over the best total to hold at, which is a bare number. It has room for about 9 letters.
duel-review-best = Best hold
# In the row of a turn of the computer, during which the player gave up.
duel-review-you-gave-up = You gave up
# In these four titles, $name is a person or a level of the computer, such as “Easy”.
duel-review-held = Turn { $turn }: { $name } held at { $total }
duel-review-rolled = Turn { $turn }: { $name } had { $total } and rolled again
duel-review-none = Turn { $turn }: { $name } had nothing to choose
duel-review-gave-up = Turn { $turn }: { $name } gave up
# Two of these stand together, one for each side: the points that were missing to the goal.
duel-review-you-needed = You needed { $points }.
duel-review-name-needed = { $name } needed { $points }.
# In a turn of the computer, the caption under the points that the player needs.
duel-review-you-need = you need
duel-review-computers-chances = The computer’s chance to win was { $roll } if it rolled, and { $hold } if it held.
# The title of the chart between friends, and what a screen reader says right after it.
duel-review-chart = { $name }’s chance to win
duel-review-start = At the start it was { $chance }.
# Only a screen reader says these two, as part of the chart. $points is such as +8.3.
duel-review-gained = The opponent’s mistakes: { $points } percentage points.
duel-review-after-name = After turn { $turn } ({ $name }): { $chance }.

## The review of a race of three or more

race-review-ended = This race to { $goal } ended in round { $round }.
race-review-name-left = { $name } left the race.
# A badge on the last turn and the score of someone who left the race. It has room for about 8 letters.
race-review-left = Left
# The heading over a racer’s score after each turn. It has room for about 9 letters.
race-review-score = Score
race-review-scores = Final scores

## The duel: Learn

# The title of the lesson. Three steps follow.
learn-duel-rule = Keep up, then race
learn-duel-usual = Hold at { $total }.
# The 1 is added to the total of the first step. $points is 10.
learn-duel-pace = Add 1 to that for every full { $points } points that you are behind. Take 1 off for every full { $points } that you are ahead.
learn-duel-end = Once either side needs { $points } or less, roll for the goal.
# Over three bars. The opponent knows how you play and makes the most of it, and each side goes first in half of the duels.
learn-duel-worth = Chance to win a duel to { $goal } against the strongest play
# The names and the title of the paper stay in English.
learn-duel-credit = Based on “Practical Play of the Dice Game Pig” by Neller and Presser.
drill-duel-name = Question: need { $needed }, opponent needs { $theirs }, { $total } at risk
# The caption under the points that the other side needs. It stands beside “points needed”.
drill-duel-rival-needs = they need

## The race: Stats

# Titles over a figure such as “3 of 5”: the races won in which the player had the first turn, or the second.
record-going-first = Won going first
record-going-second = Won going second
# The same among three or more: the races in which someone else had the first turn.
record-going-later = Won going later
# A line in the list of games. $name is a person, or a level of the computer.
record-name-won = { $name } won
record-no-race = None so far
grades-duel-scope = The chart shows your races against one computer, at all levels.
grades-duel-empty = Finish a race against one computer without help to see its grade here.
