## Notices about files
## The first sentence of a notice lies over the window by itself. It names the fault and the next step,
## is short, and has no path. A button opens the rest.

# Shown while the system's window for choosing a file is open. The next two are that window's titles.
dialog-open = Choose a file in the other window, which may be behind this one.
dialog-export = Export your games
dialog-import = Import a backup
job-export = Exporting your games…
job-read-backup = Reading the backup…
job-import = Importing games…
job-reset = Resetting your stats…

# The title over the progress of a backup, a spreadsheet or an import.
transfer-wait = One moment

## The question before an import. A name can be anybody’s, so no word may depend on its gender.

import-title = Add the games from this backup?
# The file was chosen by another player than the one whose games it holds.
import-title-other = These are the games of { $name }
import-add = Add the games
import-for-you =
    { $games ->
        [0] You have all of its games already.
        [one] You get { $games } more game.
       *[other] You get { $games } more games.
    }
import-for-player =
    { $games ->
        [0] { $name } has all of their games already.
        [one] { $name } gets { $games } more game.
       *[other] { $name } gets { $games } more games.
    }
import-new-player-alone = { $name } is new here.
import-new-player =
    { $games ->
        [one] { $name } is new here, and brings { $games } game.
       *[other] { $name } is new here, and brings { $games } games.
    }
import-removed-player =
    { $games ->
        [one] { $name } gets { $games } game, and stays removed.
       *[other] { $name } gets { $games } games, and stays removed.
    }
import-in-part = Part of the backup cannot be read, and is left out.
import-only-adds = No game is deleted.

## A job is done

done-backup = The backup is saved, with everyone’s games and settings. You will find it in { $path }.
done-export =
    { $games ->
        [one] { $games } game exported. You will find it in { $path }.
       *[other] { $games } games exported. You will find them in { $path }.
    }
done-import =
    { $added ->
        [0] The backup had no new games.
        [one] { $added } game was added from the backup.
       *[other] { $added } games were added from the backup.
    }
done-import-in-part =
    { $added ->
        [0] No games were added, and part of the backup is unreadable: try another backup.
        [one] { $added } game was added, but part of the backup is unreadable: try another for the rest.
       *[other] { $added } games were added, but part of the backup is unreadable: try another for the rest.
    }
done-import-known = This computer already had { $known } of its games.
done-reset = Your stats are reset. To get them back, import { $path }.
done-reset-nothing = There were no games to reset.

## Saving fails

saved-again = Everything is saved again.
unsaved-disk-full = The app cannot save because the disk is full: free some space.
unsaved-denied = The app is not allowed to save: let it write to its data folder.
unsaved-away = The app cannot find its data folder to save in: put the folder or its drive back.
unsaved-in-use = The app cannot save while another program has its file open: close that program.
unsaved-other = The app cannot save: check its data folder.
# One of these three follows the first sentence.
unsaved-tables = Your games are not being saved. You can play on while the app keeps trying.
unsaved-history = Finished games are not being added to your history. You can play on while the app keeps trying.
unsaved-settings = Your settings are not being saved. You can play on while the app keeps trying.

## A file cannot be used

no-file-dialog = The window for choosing a file did not open: install xdg-desktop-portal or zenity. You can also start pig-tac-toe with --export FILE or --import FILE.
folder-not-shown = The data folder did not open: look for it in your file manager. You will find its place in Help, under About. The system says: { $message }.
error-already-open = Pig-Tac-Toe is already open: use its other window.
error-no-folder = The app has no folder to save in: start it with --data-dir and a folder.
# Each of these is a first sentence.
cause-disk-full = The disk is full: free some space and try again.
cause-denied = The app is not allowed to use the file: check its permissions.
cause-read-only = The file is read-only: allow changes to it, or choose another.
cause-missing = The file or its folder is not there: check the name.
cause-away = The file is on a drive or in a folder that is gone: put that back.
cause-in-the-way = A file has the name that the folder needs: rename that file.
cause-not-a-file = That is a folder or a device: choose a file instead.
cause-too-large = The file is too large: use one of at most { $megabytes } MB.
cause-in-use = Another program has the file open: close it there and try again.
cause-ending = The file’s name has the wrong ending: use .zip for a backup or .xlsx for a spreadsheet.
cause-own-history = The app keeps your history in that file: choose another name.
cause-no-games = There are no games to export: finish a game first.
cause-too-many-rows = There are too many games for one sheet: let the name end in .csv, for one player at a time.
cause-other = The file could not be used: try again. The system says: { $message }.
import-no-backup = That file is not a backup: choose one that this app has exported.
import-unreadable = The games in that file cannot be read: choose another backup.
import-damaged = That backup is cut off or damaged: copy it again, or choose another.
import-locked = That zip file has a password or is packed in an unusual way: unpack it, and zip it again.
import-several-folders = That zip file holds more than one data folder: zip each by itself.
import-strangers = These are the games of { $name }: add that player, and import them as that player.
# These follow a first sentence, and say which file it was.
error-read = { $path } could not be read.
error-write = { $path } could not be written.
error-import = { $path } was not imported.
# What a file that is no backup seems to be.
kind-archive = The file is a workbook, or a zip archive without the files of this app.
kind-json = The file is one JSON document, but a backup has a game on each line.
kind-settings = The file holds settings.
kind-binary = The file is not text in UTF-8, as a backup has to be.
kind-table = The file is a CSV table for spreadsheets.
kind-text = The file holds some other text.

## Games that cannot be read

lines-damaged =
    { $count ->
        [one] { $count } line is damaged: line { $line }.
       *[other] { $count } lines are damaged, and the first is line { $line }.
    }
lines-newer =
    { $count ->
        [one] { $count } line is from a newer version of the app.
       *[other] { $count } lines are from a newer version of the app.
    }
# What is wrong with the line or the saved game that has just been named.
damage-newer = That entry is from a newer version of the app.
damage-not-json = That entry is not a whole JSON object.
damage-zeros = That entry is filled with zeros.
damage-too-long = That entry is larger than 1 MB.
damage-key = In that entry, “{ $key }” is missing or wrong.
damage-unfinished = The game in that entry is not finished.
damage-illegal = The moves in that entry break the rules.

## The app's own files

history-unread = Your past games cannot be read: check history.jsonl in the data folder. The app has not changed that file.
history-empty = Your past games are missing: if you have a backup, import it in Stats. The file history.jsonl is empty.
history-bad-lines = Some past games cannot be read: if you have a backup, import it in Stats. Nothing has been removed from history.jsonl.
history-newer = Some past games need a newer version of the app: update it to see them. Nothing has been removed from history.jsonl.
history-restored =
    { $games ->
        [one] { $games } game was missing from your history, so the app is putting it back. The file history.jsonl had been deleted or replaced.
       *[other] { $games } games were missing from your history, so the app is putting them back. The file history.jsonl had been deleted or replaced.
    }
file-rewritten = The app had to write { $file } again, and you can play on. The old file is kept as { $path }.
settings-unread = Your settings cannot be read: check settings.toml in the data folder. For now, the app uses its default settings.
settings-empty = Your settings are missing: choose them again in Settings. The file settings.toml is empty.
settings-damaged = Your settings cannot be read: choose them again in Settings. The file settings.toml is damaged, and the app keeps it for you.
settings-line = Line { $line } of settings.toml was skipped: correct it or delete it. It is not a setting, or it repeats one.
# $name is a setting, $table the heading that it belongs under, and $found what the file has instead.
settings-stray = A setting in settings.toml was skipped: write it as { $name }, below [{ $table }]. The file has “{ $found }”.
# $key is a setting, $found its value in the file, and $default the value that applies instead.
settings-bad-number = In settings.toml, { $key } must be a whole number from { $least } to { $most }. The file has “{ $found }”, so the app uses { $default } for now.
settings-bad-switch = In settings.toml, { $key } must be true or false. The file has “{ $found }”, so the app uses { $default } for now.
settings-bad-word = In settings.toml, { $key } has an unknown value: correct it. You can write one of these: { $words }. The file has “{ $found }”, so the app uses { $default } for now.
state-newer = Unfinished games cannot be saved: update the app. The file state.json is from a newer version, and stays as it is. Finished games are still saved.
state-damaged = Your unfinished games could not be read, so play on with new ones. The file state.json is empty or damaged. A copy is kept as state-damaged.json.
state-key = One thing that the app had saved could not be read, but you can play on. It is “{ $key }” in state.json. A copy of that file is kept as state-damaged.json.
state-game = An unfinished game could not be read, so play on with a new one. A copy of state.json is kept as state-damaged.json, with the game’s entry in it.
# Follows damage-zeros, settings-damaged and state-damaged, which a file in another encoding also gets.
files-are-utf8 = The app’s files are UTF-8, so if you edit one, save it that way.

## When the app cannot start, or meets a fault

failure-no-display = Pig-Tac-Toe could not start, because it found no display. Start it from a desktop, where DISPLAY or WAYLAND_DISPLAY is set. --export, --import and --print-settings work without one.
failure-display-lost = Pig-Tac-Toe has stopped, because it lost its connection to the desktop. That happens when the desktop crashes or you log out. Your games are saved: start it again to go on.
failure-library = Pig-Tac-Toe could not start, because a system library is missing. Install the one named below with your package manager.
failure-graphics = Pig-Tac-Toe could not start, because it found no usable graphics. It needs OpenGL 2: install or update your graphics driver.
failure-packages = On Debian and Ubuntu, these cover it: { $packages }.
failure-passing = Pig-Tac-Toe has met a fault in the app, but play can go on.
failure-bug = Pig-Tac-Toe has stopped because of a fault in the app. Your games are saved: start it again to go on. If this comes back, please send us the report.
failure-detail = Detail: { $detail }
failure-report = This report is in { $path }
