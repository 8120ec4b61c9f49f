## The screen, and its menu

stats-reading = Deine Spiele werden geladen …
stats-game-name = Spiel
stats-show-name = Statistik für { $game } zeigen
stats-play = Spielen
stats-today = Heute
stats-yesterday = Gestern
your-data = Deine Daten
export-backup = Backup exportieren …
export-spreadsheet = Tabelle exportieren …
export-own-games = Nur diese exportieren …
import = Importieren …
reset = Zurücksetzen …
games-in-all =
    { $games ->
        [one] { $games } Spiel insgesamt
       *[other] { $games } Spiele insgesamt
    }

## The row of records

record-won-at = Siege bei { $rules }
record-won-on = Siege: { $level }
record-your-wins = Deine Siege
record-part = { $part } von { $games }
record-win-rates = { $share }. Perfektes Spiel gewinnt { $perfect }.
record-perfect-wins = Perfektes Spiel gewinnt { $perfect }.
record-turns =
    { $turns ->
        [one] { $turns } Runde
       *[other] { $turns } Runden
    }
record-none-at = Noch nichts bei { $rules }
record-wins-in-a-row = Beste Siegesserie
record-unbeaten = Unbesiegt in Folge
record-right-now = Zurzeit { $games }
record-current-name = Aktuelle Serie: { $games }
record-drawn-and-lost = { $drawn } remis, { $lost } verloren
record-flawless = Ohne Fehler
record-flawless-meaning = Spiele mit nur guten Zügen
record-share = { $share } der Spiele
record-open-name = { $record }. Dieses Spiel öffnen

## The headings of the table

column-rules = Regeln
column-opponent = Gegner
column-played = Spiele
column-won = Siege
column-drawn = Remis
column-lost = Verloren
column-fastest = Schnellster Sieg
column-best = Meiste Punkte
column-streak = Siegesserie
column-biggest = Beste Runde

## The list of games

games-title = Spiele
games-title-practice = Übungsspiele
games-empty-solo = Hier stehen bald deine Solospiele.
games-empty-at = Hier stehen bald deine Solospiele bei { $rules }.
games-empty-on = Hier stehen bald deine Spiele auf der Stufe „{ $level }“.
games-empty-together = Hier stehen bald eure gemeinsamen Spiele.
game-as =
    { $outcome ->
        [won] Sieg mit { $mark }
       *[drawn] Remis mit { $mark }
        [lost] Verloren mit { $mark }
    }

## The legends of the charts and the calendar

symbol-won = Gewonnen
symbol-drawn = Remis
symbol-lost = Verloren
symbol-under-way = Angefangen
symbol-played-later = Nachgeholt
chart-recent = Letzte { $games }
chart-earlier = Mehrere Spiele

## The chart of grades

trend-better = Du spielst besser als am Anfang
trend-worse = Am Anfang hast du besser gespielt
trend-name =
    { $trend ->
        [better] Trend: besser
        [worse] Trend: schwächer
        [unclear] Trend: keine klare Änderung
       *[too-few] Trend: zu wenige Spiele
    }
recent-first = Die Note für dein erstes Spiel ist „{ $grade }“.
recent-all = Deine letzten { $games } Spiele waren alle „{ $grade }“ oder besser.
recent-some =
    { $count ->
        [one] { $count } deiner letzten { $games } Spiele war „{ $grade }“ oder besser.
       *[other] { $count } deiner letzten { $games } Spiele waren „{ $grade }“ oder besser.
    }
recent-none = Keines deiner letzten { $games } Spiele hat „{ $grade }“ erreicht.
grades-scope = Du siehst deine Solo- und Tagesspiele.
grades-name = Diagramm deiner Noten, vom ersten bis zum letzten Spiel.
grades-empty = Spiele „Böse Eins“ ohne Hilfe zu Ende, dann steht hier deine Note.
grades-none-given = Diese Spiele haben keine Note. Ihre Analyse sagt dir, warum.

## The run of results at tic-tac-toe

results-first =
    { $outcome ->
        [won] Du hast das bisher einzige Spiel gewonnen.
       *[drawn] Das bisher einzige Spiel ging unentschieden aus.
        [lost] Du hast das bisher einzige Spiel verloren.
    }
results-won = Du hast { $count } deiner letzten { $games } Spiele gewonnen.
results-drawn = Du hast { $count } deiner letzten { $games } Spiele unentschieden gespielt.
results-lost = Du hast deine letzten { $games } Spiele verloren.
results-you-started = Du zuerst: { $won } von { $games } gewonnen.
results-they-started = Gegner zuerst: { $won } von { $games } gewonnen.
results-name = Diagramm, wie die letzten Spiele ausgingen.
results-empty = Spiele ohne Hilfe zu Ende, dann stehen hier die Ergebnisse.
results-not-played = Nur du und { $names }: So habt ihr noch nicht gespielt.
winners-scope = Jeder Punkt zeigt, wer ein Rennen gewonnen hat.
winners-name = Diagramm: wer die letzten Rennen gewonnen hat.

## The daily games

days-streak = Tage in Folge
days-streak-name = Tagesserie: { $days }
days-play-today = Spiel heute und komm auf { $days }.
days-play-tomorrow = Spiel morgen und komm auf { $days }.
days-winnable = Ein Sieg ist jeden Tag möglich.
days-at-par = Par oder besser
days-par-meaning = So schnell wie perfektes Spiel
days-longest = Längste Serie
days-range = { $first } bis { $last }
days-none = Noch kein Tag gespielt
days-only-practice = Übungen zählen nicht
days-title = Tage
days-level-with-par = Sieg, genau Par
days-under-par = Sieg, { $turns } unter Par
days-over-par = Sieg, { $turns } über Par

## The calendar

calendar-name = Tagesspiele, { $month }
calendar-hint = Spiele frühere Tage als Übung.
month-previous-name = Voriger Monat
month-next-name = Nächster Monat
day-won = { $date }: gewonnen
day-lost = { $date }: verloren
day-under-way = { $date }: angefangen
day-played-later = { $date }: als Übung nachgeholt
day-missed = { $date }: verpasst. Als Übung spielen
day-before-first = { $date }: als Übung spielen
day-today = { $date }: heute, noch nicht gespielt

## Dice and luck

dice-button = Ist der Würfel fair?
dice-title = Würfel und Glück
fair-too-few = Noch zu wenige Würfe, um zu sagen, ob der Würfel fair ist.
fair-yes =
    { $rolls ->
        [one] Nach { $rolls } Wurf wirkt der Würfel fair.
       *[other] Nach { $rolls } Würfen wirkt der Würfel fair.
    }
fair-no = Eine Zahl fällt auffällig oft oder selten. Das kommt auch bei fairen Würfeln vor.
dice-band = Bei einem fairen Würfel endet jeder Balken meist im getönten Streifen, von { $least } bis { $most }.
dice-chart-name = Diagramm, wie oft jede Augenzahl fiel.
luck-even = Bei { $rules } haben sich Glück und Pech ausgeglichen.
luck-good =
    { $wins ->
        [one] Bei { $rules } hat dir das Glück etwa { $wins } Sieg geschenkt.
       *[other] Bei { $rules } hat dir das Glück etwa { $wins } Siege geschenkt.
    }
luck-bad =
    { $wins ->
        [one] Bei { $rules } hat dich das Pech etwa { $wins } Sieg gekostet.
       *[other] Bei { $rules } hat dich das Pech etwa { $wins } Siege gekostet.
    }
wins-chart = Runden bis zum Sieg bei { $rules }
