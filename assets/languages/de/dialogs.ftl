## Dice codes

code-title = Würfelcode spielen
code-purpose = Gib einen Code ein oder füge eine Nachricht mit Code ein. Du spielst dann zur Übung mit den gleichen Würfen.
code-paste = Einfügen
code-daily = Das ist das heutige Tagesspiel. Es zählt als dein erster Versuch.
code-play-daily = Tagesspiel starten
code-none = In dem Text steht kein Würfelcode. Ein Code sieht so aus: 16PM-3NQK-8NNR.
code-field = Würfelcode
code-play = Code spielen
code-hint = Ein Code sieht so aus: 16PM-3NQK-8NNR.
code-good =
    { $turns ->
        [one] In diesem Spiel hast du { $turns } Runde, um { $goal } zu erreichen.
       *[other] In diesem Spiel hast du { $turns } Runden, um { $goal } zu erreichen.
    }
code-length = Ein Code hat 12 Buchstaben und Ziffern, dieser hat { $length }.
code-character = „{ $character }“ kommt in keinem Code vor.
code-mistyped = Das ist kein Würfelcode. Hast du dich vertippt?
code-unknown = Dieser Code hat einen Tippfehler oder braucht eine neuere Version von Pig-Tac-Toe.

## Settings

settings-goal = Ziel
settings-turns = Runden
settings-goal-name = Ziel, als Zahl
settings-turns-name = Runden, als Zahl
settings-goal-stays = Das Ziel bleibt bei { $goal }
settings-turns-stay =
    { $turns ->
        [one] Es bleibt bei { $turns } Runde
       *[other] Es bleibt bei { $turns } Runden
    }
settings-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
settings-ambiguous = „{ $typed }“ kann zwei verschiedene Zahlen meinen. Gib nur die Ziffern ein.
settings-own-die = Mit eigenem Würfel
settings-coach = Mein Spiel benoten
settings-mark = Dein Zeichen
settings-starts = Wer beginnt
settings-starts-name = Wer beginnt: { $choice }
starts-random = Zufall
starts-you = Du
starts-opponent = Gegner
starts-alternate = Abwechselnd
settings-app = Aussehen und Ton
settings-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
settings-sound = Ton
settings-motion = Weniger Animationen
settings-language = Sprache
settings-size = Größe
size-name = Größe: { $size }
size-no-room = In diesem Fenster ist nur Platz für die Größe { $size }.
settings-bad-zoom = In settings.toml muss { $key } eine Zahl von { $least } bis { $most } sein. Dort steht „{ $found }“, daher gilt vorerst { $default }.
language-system = System
language-name = Sprache: { $language }
settings-start-now = Jetzt starten
settings-restore = Standardwerte
settings-done = Fertig

## Help and About

help-keys = Tasten
help-more = Mehr
help-page-name = So geht es: { $game }
say-help-keys = Diese Seite nennt die Tasten und was sie tun.
help-solo-aim = Erreiche das Ziel, bevor dir die Runden ausgehen.
help-race-aim = Erreiche das Ziel vor den anderen.
help-tictactoe-aim = Bringe drei deiner Zeichen in eine Reihe.
help-roll = Würfle, so oft du willst. 2 bis 6 bringen Punkte.
help-one = Bei einer 1 endet die Runde ohne Punkte.
help-hold = Sicherst du, endet die Runde mit ihren Punkten.
help-mark = Setzt abwechselnd ein Zeichen auf ein freies Feld.
help-line = Eine Reihe geht quer, nach unten oder schräg.
help-draw = Alles voll und keine Reihe? Dann ist es unentschieden.
help-solo = Nur mit gesicherten Punkten gewinnst du.
help-tictactoe = Pass auf die andere Seite auf und blocke ihre Reihe rechtzeitig.
help-squares = Die Felder sind wie ein Ziffernblock nummeriert, mit 7, 8 und 9 oben.
help-coach-title = Der Coach
help-coach = Der Coach benotet deine Entscheidungen, nicht dein Glück. Er vergleicht sie mit perfektem Spiel, das immer die beste Wahl trifft. Nach dem Spiel zeigt die Analyse, was besser geht.
help-daily = Jeden Tag bekommen alle die gleichen Würfe, und ein Sieg ist immer möglich. Par sagt, wie viele Runden perfektes Spiel braucht. Nur dein erster Versuch zählt.
help-counts-title = Was zählt
help-counts = Aufgeben zählt als verloren. Ein Spiel mit Tipps, „Rückgängig“, eigenem Würfel oder Würfelcode ist eine Übung und bringt keinen Rekord. Ein Spiel unter Freunden zählt für alle, aber für niemanden, wenn ihr es vorher beendet.
about = Info
about-folder = Datenordner
about-no-folder = Die App hat keinen Datenordner, daher wird nichts gespeichert.
about-open-folder = Datenordner öffnen
about-licences = Lizenzen
about-licence-text = Du darfst diese App unter der MIT- oder der Apache-2.0-Lizenz nutzen. Ihre Schriften stehen unter der SIL Open Font License. Die verwendeten Bibliotheken stehen mit ihren Lizenzen in der Datei THIRD-PARTY.txt, die jeder Version beiliegt.
about-read-licences = Lizenzen lesen
already-open = Pig-Tac-Toe ist schon geöffnet
already-open-text = Deine Spiele sind im anderen Fenster. Dieses hier kannst du schließen.

## Questions

give-up-title = Dieses Spiel verlassen?
give-up-counts = Es zählt als verloren.
give-up-practice = Es ist nur eine Übung, deine Rekorde bleiben also, wie sie sind.
give-up-daily = Dieses Tagesspiel zählt dann als verloren. Danach kannst du es nur noch als Übung spielen.
give-up-choice = Spielst du weiter, gilt deine Wahl ab dem nächsten Spiel.
give-up = Aufgeben
end-game-title = Dieses Spiel beenden?
end-game-text = Es zählt dann für niemanden.
end-game = Spiel beenden
keep-playing = Weiterspielen
practice-title = Als Übung weiterspielen?
practice-text = Gewinnst du, gibt es keinen Rekord. Verlierst du, zählt es trotzdem als verloren.
practice-hints = Tipps zeigen
practice-undo = Zug zurücknehmen
reset-title = Statistik zurücksetzen?
reset-text = Deine Statistik beginnt wieder bei null. Die App legt ein Backup deiner Spiele an, das du wieder importieren kannst.
reset-yes = Zurücksetzen
reset-no = Behalten
replace-title = Datei ersetzen?
replace-text = Es gibt schon eine Datei namens { $path }.
replace-yes = Ersetzen
replace-no = Behalten
close-title = Ohne Speichern schließen?
close-text = Einige beendete Spiele konnten nicht gespeichert werden. Lege woanders ein Backup an, um sie zu behalten.
close-yes = Trotzdem schließen
close-backup = Backup anlegen …
