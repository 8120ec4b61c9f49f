### German. The player is addressed as "du". Pig Solitaire is "Böse Eins".
### roll = würfeln (a roll: Wurf), hold = sichern, turn = Runde (a tic-tac-toe move: Zug), goal = Ziel.

## Numbers and punctuation

sentence = { $text }.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
percent = { $number } %
percent-under = unter { $percent }
percent-over = über { $percent }

## The top bar, and what has a key

tab-pig = Böse Eins
tab-race = Wettrennen
tab-tictactoe = Tic-Tac-Toe
tab-stats = Statistik
tab-learn = Lernen
mode-solo = Solo
mode-daily = Täglich
tabs-name = Ansichten
not-saving = Speichert nicht
mute = Ton aus
help = Hilfe
settings = Optionen
roll = Würfeln
hold = Sichern
new-game = Neues Spiel
back-to-game = Zum Spiel
hints = Tipps
undo = Rückgängig
review = Analyse
back = Zurück
close = Schließen
cancel = Abbrechen
practice = Übung
next = Weiter
previous = Schritt zurück
following = Schritt vor
key-digits = Feld wählen oder Wurf eingeben
key-next = Nächste Frage
key-hints = Tipps an oder aus
key-previous = In der Analyse zurück
key-following = In der Analyse vor
key-help = Regeln und Tasten
key-back = Schließen oder zurück
key-zoom-in = Vergrößern
key-zoom-out = Verkleinern
key-zoom-reset = Normale Größe
key-name = { $keys }: { $action }
key-range = { $first } bis { $last }
key-ctrl = Strg
key-escape = Esc
key-enter = Enter
key-space = Leertaste
key-plus = Plus
key-minus = Minus
key-left = Pfeil links
key-right = Pfeil rechts

## Results and announcements

result-won = Gewonnen!
result-drawn = Unentschieden
result-lost = Verloren
figure = { $label }: { $value }
say-hints-on = Jetzt mit Tipps.
say-hints-off = Jetzt ohne Tipps.
say-settings-open = Die Optionen sind geöffnet.
say-settings-closed = Die Optionen sind geschlossen.

## Notices

notice-name = Hinweis
notice-dismiss = Hinweis schließen
notice-read = Weiterlesen
notice-more =
    { $count ->
        [one] Noch { $count } Hinweis
       *[other] Noch { $count } Hinweise
    }
