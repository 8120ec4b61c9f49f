### This folder has every message of the window. `docs/languages.md` says how to translate it.
### An id that ends in "-name" is only spoken by a screen reader, and "say-" marks an announcement.

## Numbers and punctuation

# Closes a label that is spoken among sentences.
sentence = { $text }.
# Two sentences, and two items of a list, one after the other.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
percent = { $number }%
percent-under = under { $percent }
percent-over = over { $percent }

## The top bar, and what has a key

tab-pig = Pig Solitaire
# The same tab, while it has the race.
tab-race = Pig Race
tab-tictactoe = Tic-tac-toe
tab-stats = Stats
tab-learn = Learn
# The switch on the Pig tab, and the pages of Stats and Learn.
mode-solo = Solo
mode-daily = Daily
# The group of tabs.
tabs-name = Screens
# A badge in the top bar, while saves fail.
not-saving = Not saving
mute = Mute
help = Help
settings = Settings
roll = Roll
hold = Hold
new-game = New game
back-to-game = Back to game
hints = Hints
undo = Undo
# A button that opens the coach's look back at a finished game.
review = Review
back = Back
close = Close
cancel = Cancel
# A badge on a game that sets no record.
practice = Practice
next = Next
previous = Previous
following = Following
# What each key does, in the help.
key-digits = Mark a square, or enter a roll
key-next = Next question
key-hints = Hints on or off
key-previous = Step back in a review
key-following = Step forward in a review
key-help = Rules and keys
key-back = Close, or go back
key-zoom-in = Make everything larger
key-zoom-out = Make everything smaller
key-zoom-reset = Normal size
key-name = { $keys }: { $action }
key-range = { $first } to { $last }
# The keys' own names, as a keyboard shows them.
key-ctrl = Ctrl
key-escape = Esc
key-enter = Enter
key-space = Space
key-plus = plus
key-minus = minus
key-left = Left arrow
key-right = Right arrow

## Results and announcements

result-won = You win!
result-drawn = Draw
result-lost = You lose
# A label and its figure.
figure = { $label }: { $value }
say-hints-on = Now with hints.
say-hints-off = Now without hints.
say-settings-open = The settings are open.
say-settings-closed = The settings are closed.

## Notices

notice-name = Notice
notice-dismiss = Dismiss the notice
notice-read = Read more
notice-more =
    { $count ->
        [one] { $count } more notice
       *[other] { $count } more notices
    }
