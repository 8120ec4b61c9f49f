## Dice codes
## A dice code lets two people play a game with the same rolls.

code-title = Play a dice code
code-purpose = Type a code, or paste a message that has one. You get the same dice, as a practice game.
code-paste = Paste
code-daily = This is today’s daily game. It counts as your first try.
code-play-daily = Play the daily game
code-none = There is no dice code in that text. A code looks like 16PM-3NQK-8NNR.
code-field = Dice code
code-play = Play these dice
# Shown under the field until it holds a code.
code-hint = A code looks like 16PM-3NQK-8NNR.
code-good =
    { $turns ->
        [one] In this game you have { $turns } turn to reach { $goal }.
       *[other] In this game you have { $turns } turns to reach { $goal }.
    }
code-length = A code has 12 letters and digits, and this one has { $length }.
code-character = A code never has “{ $character }” in it.
code-mistyped = That is not a dice code. Check it for a typing mistake.
code-unknown = This code has a typing mistake, or needs a newer version of Pig-Tac-Toe.

## Settings

settings-goal = Goal
settings-turns = Turns
settings-goal-name = Goal, as a number
settings-turns-name = Turns, as a number
# The heading over the reason why a typed number was not taken.
settings-goal-stays = The goal stays at { $goal }
settings-turns-stay =
    { $turns ->
        [one] You still have { $turns } turn
       *[other] You still have { $turns } turns
    }
settings-range = Type a whole number from { $least } to { $most }.
# $typed has a dot or a comma that marks thousands in other countries, but not in the player's.
settings-ambiguous = “{ $typed }” can mean two different numbers. Type only the digits.
settings-own-die = Roll my own die
settings-coach = Grade my play
# Whether the player is X or O.
settings-mark = Your mark
settings-starts = Who starts
settings-starts-name = Who starts: { $choice }
starts-random = Random
starts-you = You
starts-opponent = Opponent
starts-alternate = Take turns
settings-app = Look and sound
settings-theme = Theme
# The theme and the language that the computer itself is set to.
theme-system = System
theme-light = Light
theme-dark = Dark
settings-sound = Sound
settings-motion = Fewer animations
settings-language = Language
# How large everything in the window is. $size is a percentage, such as 150%.
settings-size = Size
size-name = Size: { $size }
# A notice, after the player has asked for a larger size than this.
size-no-room = This window only has room for a size of { $size }.
settings-bad-zoom = In settings.toml, { $key } must be a number from { $least } to { $most }. The file has “{ $found }”, so the app uses { $default } for now.
language-system = System
language-name = Language: { $language }
# Offered when a setting changes during a game. It begins the next game at once.
settings-start-now = Start now
settings-restore = Restore defaults
settings-done = Done

## Help and About

# The last two pages of Help. The pages before them have the names of the games.
help-keys = Keys
help-more = More
# Only a screen reader says these two.
help-page-name = How to play: { $game }
say-help-keys = This page lists the keys, and what each does.
# The headings of the pages.
help-solo-aim = Reach the goal before your turns run out.
help-race-aim = Reach the goal before the others do.
help-tictactoe-aim = Get three of your marks in a line.
# These three stand beside the faces 2 to 6, beside a 1, and beside Hold. Keep each to one line.
help-roll = Roll as often as you like. A 2 to 6 adds points.
help-one = A 1 ends your turn, and its points are lost.
help-hold = Hold to end your turn and keep its points.
# These three stand beside a board on which X has won.
help-mark = Take turns to mark a free square.
help-line = A line goes across, down, or corner to corner.
help-draw = A full board with no line is a draw.
# Under the pictures.
help-solo = Only points that you hold can win.
help-tictactoe = Watch the other side, and block their line in time.
# Under the keys.
help-squares = The squares have the numbers of a number pad, with 7, 8 and 9 at the top.
help-coach-title = The coach
help-coach = The coach grades your choices, not your luck. It compares them with perfect play, which always makes the best choice. After a game, Review shows what you could do better.
help-daily = Each day, everyone gets the same dice, and there is always a way to win. Par is how many turns perfect play needs. Only your first try counts.
help-counts-title = What counts
help-counts = Giving up counts as a loss. A game with hints, undo, your own die or a dice code is practice, and sets no record. A game between people counts for each of them, but for nobody if you end it early.
about = About
about-folder = Data folder
about-no-folder = The app has no data folder, so nothing is saved.
about-open-folder = Open the data folder
about-licences = Licences
about-licence-text = You may use this app under the MIT or the Apache-2.0 licence. Its fonts are under the SIL Open Font License. The file THIRD-PARTY.txt comes with the app, and lists its libraries and their licences.
about-read-licences = Read the licences
already-open = Pig-Tac-Toe is already open
already-open-text = Your games are in its other window. You can close this one.

## Questions

give-up-title = Leave this game?
give-up-counts = It will count as a loss.
give-up-practice = It is only practice, so your records stay as they are.
give-up-daily = This daily game will count as a loss. After that, you can play it only as practice.
# Added when the player has chosen other rules or another opponent during a game.
give-up-choice = If you keep playing, your choice applies from the next game.
give-up = Give up
# These three take the place of giving up, in a game between people.
end-game-title = End this game?
end-game-text = It will count for nobody.
end-game = End the game
keep-playing = Keep playing
practice-title = Turn this game into practice?
practice-text = If you win, it will set no record. If you lose, it will still count as a loss.
practice-hints = Show hints
practice-undo = Undo the move
reset-title = Reset your stats?
reset-text = Your stats will start again from zero. The app keeps a backup of your games, so you can import them again.
reset-yes = Reset stats
reset-no = Keep my stats
replace-title = Replace the file?
replace-text = There is already a file named { $path }.
replace-yes = Replace
replace-no = Keep it
close-title = Close without saving?
close-text = Some finished games could not be saved. To keep them, save a backup in another place.
close-yes = Close anyway
close-backup = Save a backup…
