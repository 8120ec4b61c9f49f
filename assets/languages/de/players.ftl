who-is-playing = Wer spielt?
player-stand-in = Spieler { $number }
player-button = Spieler: { $name }
play-as = Als { $name } spielen
say-player = Jetzt spielt { $name }.
add-player = Spieler hinzufügen
edit-players = Umbenennen oder entfernen

add-player-text = Alle haben ihre eigenen Spiele, ihre eigene Statistik und ihr eigenes Tagesspiel.
own-name-field = Dein Name
new-name-field = Name der neuen Person
name-field = Name
add = Hinzufügen
say-player-added = { $name } kann jetzt mitspielen.
name-empty = Gib zuerst einen Namen ein.
name-too-long = Der Name ist zu lang. Nimm höchstens { $most } Zeichen.
name-unprintable = Im Namen steckt ein unsichtbares Zeichen. Tippe ihn neu.
name-taken = So heißt schon jemand. Nimm einen anderen Namen.
rename = Umbenennen
rename-player = { $name } umbenennen
remove = Entfernen
remove-player = { $name } entfernen
remove-title = { $name } entfernen?
remove-text = Die Spiele werden beiseitegelegt, gelöscht wird nichts. Du kannst das rückgängig machen.
first-player-stays = Die erste Person in der Liste lässt sich nicht entfernen.
removed-players = Entfernte Spieler
bring-back = Zurückholen
bring-back-player = { $name } zurückholen

player-removed = Du hast { $name } entfernt.
player-not-removed = { $name } hat noch ungespeicherte Spiele: Spiele als { $name } und exportiere zuerst ein Backup.
players-too-many = Es ist nur Platz für { $most } Spieler: Entferne zuerst jemanden.
players-left-out = Es ist nur Platz für { $most } Spieler, deshalb fehlen: { $names }.
players-unread = Die anderen Spieler sind nicht zu finden: Prüfe den Ordner „players“ im Datenordner.
settings-bad-name = Dein Name in settings.toml ist nicht verwendbar: Wähle „Umbenennen“, um ihn neu festzulegen. Ein Name hat 1 bis { $most } Zeichen, und die Datei muss als UTF-8 gespeichert sein. Dort steht „{ $found }“.
settings-bad-colour = In settings.toml muss player.colour eine ganze Zahl von 1 bis { $most } sein. Dort steht „{ $found }“, daher wählt vorerst die App eine Farbe.

games-of-player = Die Spiele von { $name }
dialog-export-player = Spiele von { $name } exportieren
reset-title-player = Statistik von { $name } zurücksetzen?
close-text-player = Einige beendete Spiele von { $name } konnten nicht gespeichert werden. Lege woanders ein Backup an, um sie zu behalten.
done-for-player = Für { $name }: { $done }

others-title = So lief es bei den anderen
other-won =
    { $turns ->
        [one] in { $turns } Runde gewonnen
       *[other] in { $turns } Runden gewonnen
    }
other-lost =
    { $score ->
        [one] mit { $score } Punkt verloren
       *[other] mit { $score } Punkten verloren
    }
other-not-finished = noch kein Ergebnis
other-unreadable = Ergebnis unbekannt
other-result = { $name }: { $result }

player-wins = { $name } gewinnt
player-to-move = { $name } ist dran
player-starts = { $name } beginnt.
player-took = { $name } hat Feld { $square } genommen.
player-sides = { $x } hatte X, { $o } hatte O.
player-gave-up = { $name } hat aufgegeben.
move-by-player = Zug { $number }: { $name } hat Feld { $square } genommen
