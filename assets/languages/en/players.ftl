## The screen that asks who is playing. A name can be anybody’s, so no word may depend on its gender.

who-is-playing = Who is playing?
# What a player is called until they have a name.
player-stand-in = Player { $number }
# The round button in the top bar.
player-button = Player: { $name }
play-as = Play as { $name }
# A screen reader says this after a change of player.
say-player = { $name } is playing.
add-player = Add a player
# A button under the players, and the title of the list that it opens.
edit-players = Rename or remove

## Adding, renaming and removing.

add-player-text = Each player has their own games, stats and daily game.
# Asked of whoever has played alone so far, when they add a second player.
own-name-field = Your name
new-name-field = Name of the new player
name-field = Name
add = Add
say-player-added = { $name } can play now.
name-empty = Type a name first.
# $most is always 20.
name-too-long = That name is too long. Use { $most } letters or fewer.
name-unprintable = That name has a hidden sign in it. Type it again.
name-taken = Another player has that name. Pick a different one.
rename = Rename
rename-player = Rename { $name }
remove = Remove
remove-player = Remove { $name }
remove-title = Remove { $name }?
remove-text = Their games are put aside, and nothing is deleted. You can undo this.
# Under the list of players, where the first has no button to remove them.
first-player-stays = The first player cannot be removed.
# A heading under that list. Each of them has the button “Bring back”.
removed-players = Removed players
bring-back = Bring back
bring-back-player = Bring back { $name }

## Notices.

# It has an Undo button under it.
player-removed = You removed { $name }.
player-not-removed = { $name } has games that are not saved yet, so play as { $name } and export a backup first.
# $most is always 12.
players-too-many = There is room for only { $most } players, so remove one first.
# $names is a list of one or more names.
players-left-out = There is room for only { $most } players: remove one to make room for { $names }.
players-unread = The other players cannot be found: check the folder “players” in the data folder.
# $most is always 20, and $found is what the file has.
settings-bad-name = Your name in settings.toml cannot be used: choose Rename to set it again. A name has 1 to { $most } letters, and the file must be saved as UTF-8. The file has “{ $found }”.
settings-bad-colour = In settings.toml, player.colour must be a whole number from 1 to { $most }. The file has “{ $found }”, so the app picks a colour for now.

## Backup, import, reset and closing, once there are several players.

# The heading of the menu “Your data”.
games-of-player = The games of { $name }
dialog-export-player = Export the games of { $name }
reset-title-player = Reset the stats of { $name }?
close-text-player = Some games that { $name } finished could not be saved. To keep them, save a backup in another place.
# $done is the whole sentence that says how a backup, an import or a reset went.
done-for-player = For { $name }: { $done }

## A game between two players.

player-wins = { $name } wins
player-to-move = { $name } to move
player-starts = { $name } starts.
player-took = { $name } took square { $square }.
# These three are in the review of tic-tac-toe. $x and $o are names.
player-sides = { $x } played X, and { $o } played O.
player-gave-up = { $name } gave up.
move-by-player = Move { $number }: { $name } took square { $square }
