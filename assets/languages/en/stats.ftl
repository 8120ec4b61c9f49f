## The screen, and its menu

stats-reading = Reading your games…
# The name of the switch between the pages.
stats-game-name = Game
stats-show-name = Show stats for { $game }
# A button that goes to the game. It also stands on today in the calendar, so keep it short.
stats-play = Play
stats-today = Today
stats-yesterday = Yesterday
your-data = Your data
export-backup = Export backup…
export-spreadsheet = Export spreadsheet…
# Under the name of the player at the computer.
export-own-games = Export only these…
import = Import…
reset = Reset…
games-in-all =
    { $games ->
        [one] { $games } game in all
       *[other] { $games } games in all
    }

## The row of records. Each card is narrow, and has a title, a large figure and a note.

# Titles over a figure such as "17 of 42". $rules is such as "100 in 10", and $level such as "Easy".
record-won-at = Won at { $rules }
record-won-on = Won on { $level }
# The same against people, or against several opponents.
record-your-wins = Your wins
record-part = { $part } of { $games }
# $share is the player's own share of wins, and $perfect that of a player who makes no mistake.
record-win-rates = { $share }. Perfect play wins { $perfect }.
record-perfect-wins = Perfect play wins { $perfect }.
record-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# Under the fastest win and the best score, until there is one under these rules.
record-none-at = None yet at { $rules }
record-wins-in-a-row = Most wins in a row
# The most games in a row that were won or drawn.
record-unbeaten = Longest unbeaten
# Under the longest run of games: the length of the run that is going on.
record-right-now = { $games } right now
record-current-name = Current streak: { $games }
record-drawn-and-lost = { $drawn } drawn, { $lost } lost
record-flawless = No mistakes
record-flawless-meaning = Games with only good moves
record-share = { $share } of the games
record-open-name = { $record }. Open that game

## The headings of the table. Some are the titles of records too.

column-rules = Rules
column-opponent = Opponent
column-played = Played
column-won = Won
column-drawn = Drawn
column-lost = Lost
column-fastest = Fastest win
column-best = Best score
column-streak = Wins in a row
# The most points held in one turn.
column-biggest = Biggest turn

## The list of games

games-title = Games
games-title-practice = Practice games
# An empty list says which games it is for. $rules is such as “100 in 10”, and $level such as “Easy”.
games-empty-solo = Your solo games will show here.
games-empty-at = Your solo games at { $rules } will show here.
games-empty-on = Your games on { $level } will show here.
games-empty-together = The games that you play together will show here.
# A game of tic-tac-toe. $mark is X or O.
game-as =
    { $outcome ->
        [won] Won as { $mark }
       *[drawn] Drew as { $mark }
        [lost] Lost as { $mark }
    }

## The legends of the charts and the calendar. Each names one game or one day.

symbol-won = Won
symbol-drawn = Draw
symbol-lost = Lost
symbol-under-way = Under way
symbol-played-later = Played later
# The shaded end of a chart. $games is 10.
chart-recent = Last { $games }
# In a crowded chart, one grey dot stands for several games.
chart-earlier = Several games

## The chart of grades

trend-better = You play better than when you began
trend-worse = You played better when you began
trend-name =
    { $trend ->
        [better] Trend: better
        [worse] Trend: worse
        [unclear] Trend: no clear change
       *[too-few] Trend: too few games
    }
# $grade is the name of a grade, such as "Good". $games is from 2 to 10.
recent-first = Your first game got the grade “{ $grade }”.
recent-all = All of your last { $games } games were { $grade } or better.
recent-some =
    { $count ->
        [one] { $count } of your last { $games } games was { $grade } or better.
       *[other] { $count } of your last { $games } games were { $grade } or better.
    }
recent-none = None of your last { $games } games reached { $grade }.
grades-scope = The chart shows your solo and daily games.
grades-name = Chart of your grades, from the first game to the last.
grades-empty = Finish a game of Pig without help to see its grade here.
# In place of that, beside finished games whose goal was too easy or too hard to grade.
grades-none-given = These games have no grade. Their reviews say why.

## The run of results at tic-tac-toe, and in races that have no grade. $games is from 2 to 10 in the headlines.

results-first =
    { $outcome ->
        [won] You won the only game so far.
       *[drawn] The only game so far was a draw.
        [lost] You lost the only game so far.
    }
results-won = You won { $count } of your last { $games } games.
results-drawn = You drew { $count } of your last { $games } games.
results-lost = You lost your last { $games } games.
# These two count every game against this opponent, by who made the first move.
results-you-started = Going first, you won { $won } of { $games }.
results-they-started = Going second, you won { $won } of { $games }.
results-name = Chart of how the latest games ended.
results-empty = Finish a game without help to see the results here.
# $names is one name, or a list such as “Dad, Sam, Classic”.
results-not-played = No game has had just you and { $names } yet.
# Over a chart with a line for each racer.
winners-scope = Each dot shows who won a race.
winners-name = Chart of who won the latest races.

## The daily games. Par is the number of turns in which perfect play wins a day's game.

days-streak = Days played in a row
days-streak-name = Daily streak: { $days }
# Under the days in a row. $days is one more than that.
days-play-today = Play today to make it { $days }.
days-play-tomorrow = Play tomorrow to make it { $days }.
days-winnable = Every day can be won.
days-at-par = Won at par or better
days-par-meaning = As fast as perfect play
days-longest = Most days in a row
days-range = { $first } to { $last }
days-none = No day played yet
days-only-practice = Practice does not count
# The list of days, and how a win compares with par. These must fit on one short line.
days-title = Days
days-level-with-par = Won at par
days-under-par = Won, { $turns } under par
days-over-par = Won, { $turns } over par

## The calendar

calendar-name = Daily games, { $month }
calendar-hint = Pick a past day to play it as practice.
month-previous-name = Previous month
month-next-name = Next month
# The tooltips of the days.
day-won = { $date }: won
day-lost = { $date }: lost
day-under-way = { $date }: under way
day-played-later = { $date }: played later, as practice
day-missed = { $date }: missed. Play it as practice
day-before-first = { $date }: play it as practice
day-today = { $date }: today, not played yet

## Dice and luck. A fair die shows each face equally often in the long run.

dice-button = Is the die fair?
dice-title = Dice and luck
fair-too-few = It takes more rolls to tell if the die is fair.
fair-yes =
    { $rolls ->
        [one] The die looks fair after { $rolls } roll.
       *[other] The die looks fair after { $rolls } rolls.
    }
fair-no = One number came up much more or less often than the others. Even a fair die does that now and then.
dice-band = With a fair die, each bar usually ends in the shaded strip, from { $least } to { $most }.
dice-chart-name = Chart of how often each face came up.
# $wins is how many more or fewer games were won than average dice would have given.
luck-even = At { $rules }, your good and bad luck have evened out.
luck-good =
    { $wins ->
        [one] At { $rules }, good luck has given you about { $wins } extra win.
       *[other] At { $rules }, good luck has given you about { $wins } extra wins.
    }
luck-bad =
    { $wins ->
        [one] At { $rules }, bad luck has cost you about { $wins } win.
       *[other] At { $rules }, bad luck has cost you about { $wins } wins.
    }
wins-chart = How many turns your wins took at { $rules }
