## The screen, and its menu

stats-reading = Lecture de tes parties…
stats-game-name = Jeu
stats-show-name = Voir les stats : { $game }
stats-play = Jouer
stats-today = Aujourd’hui
stats-yesterday = Hier
your-data = Tes données
export-backup = Exporter une sauvegarde…
export-spreadsheet = Exporter un tableau…
export-own-games = Exporter seulement celles-ci…
import = Importer…
reset = Remettre à zéro…
games-in-all =
    { $games ->
        [one] { $games } partie en tout
       *[other] { $games } parties en tout
    }

## The row of records

record-won-at = Gagnées : { $rules }
record-won-on = Gagnées en { $level }
record-your-wins = Tes victoires
record-part = { $part } sur { $games }
record-win-rates = { $share }. Le jeu parfait gagne à { $perfect }.
record-perfect-wins = Le jeu parfait gagne à { $perfect }.
record-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
record-none-at = Rien encore à { $rules }
record-wins-in-a-row = Meilleure série
record-unbeaten = Série sans défaite
record-right-now = { $games } en ce moment
record-current-name = Série en cours : { $games }
record-drawn-and-lost = Nuls : { $drawn }. Défaites : { $lost }.
record-flawless = Sans erreur
record-flawless-meaning = Parties sans aucun mauvais coup
record-share = { $share } des parties
record-open-name = { $record }. Ouvrir cette partie

## The headings of the table

column-rules = Règles
column-opponent = Adversaire
column-played = Parties
column-won = Gagnées
column-drawn = Nuls
column-lost = Perdues
column-fastest = Victoire rapide
column-best = Meilleur score
column-streak = Série
column-biggest = Meilleur tour

## The list of games

games-title = Parties
games-title-practice = Entraînements
games-empty-solo = Tes parties en solo s’afficheront ici.
games-empty-at = Tes parties en solo à { $rules } s’afficheront ici.
games-empty-on = Tes parties en { $level } s’afficheront ici.
games-empty-together = Vos parties ensemble s’afficheront ici.
game-as =
    { $outcome ->
        [won] Gagné avec { $mark }
       *[drawn] Nul avec { $mark }
        [lost] Perdu avec { $mark }
    }

## The legends of the charts and the calendar

symbol-won = Victoire
symbol-drawn = Match nul
symbol-lost = Défaite
symbol-under-way = En cours
symbol-played-later = Joué plus tard
chart-recent = { $games } dernières
chart-earlier = Plusieurs parties

## The chart of grades

trend-better = Tu joues mieux qu’à tes débuts
trend-worse = Tu jouais mieux à tes débuts
trend-name =
    { $trend ->
        [better] Tendance : en progrès
        [worse] Tendance : en baisse
        [unclear] Tendance : pas de changement net
       *[too-few] Tendance : trop peu de parties
    }
recent-first = Ta première partie a eu la note « { $grade } ».
recent-all = Tes { $games } dernières parties ont toutes eu « { $grade } » ou mieux.
recent-some = Tu as eu « { $grade } » ou mieux à { $count } de tes { $games } dernières parties.
recent-none = Aucune de tes { $games } dernières parties n’a atteint « { $grade } ».
grades-scope = Le graphique réunit solos et défis du jour.
grades-name = Graphique de tes notes, de la première partie à la dernière.
grades-empty = Termine une partie de Cochon sans aide pour voir sa note ici.
grades-none-given = Ces parties n’ont pas de note. Ouvre-les pour savoir pourquoi.

## The run of results at tic-tac-toe

results-first =
    { $outcome ->
        [won] Tu as gagné la seule partie jouée.
       *[drawn] La seule partie jouée a fini en match nul.
        [lost] Tu as perdu la seule partie jouée.
    }
results-won = Tu as gagné { $count } de tes { $games } dernières parties.
results-drawn = Tu as fait match nul dans { $count } de tes { $games } dernières parties.
results-lost = Tu as perdu tes { $games } dernières parties.
results-you-started = En commençant, tu en as gagné { $won } sur { $games }.
results-they-started = En jouant en second, tu en as gagné { $won } sur { $games }.
results-name = Graphique des résultats des dernières parties.
results-empty = Termine une partie sans aide pour voir les résultats ici.
results-not-played = Tu n’as pas encore joué seulement avec { $names }.
winners-scope = Chaque point montre qui a gagné une course.
winners-name = Graphique des victoires dans les dernières courses.

## The daily games

days-streak = Jours de suite
days-streak-name = Jours de suite : { $days }
days-play-today = Joue aujourd’hui pour arriver à { $days }.
days-play-tomorrow = Joue demain pour arriver à { $days }.
days-winnable = Chaque défi peut se gagner.
days-at-par = Référence atteinte
days-par-meaning = Aussi vite que le jeu parfait
days-longest = Meilleure série
days-range = Du { $first } au { $last }
days-none = Aucun jour joué
days-only-practice = Hors entraînement
days-title = Jours
days-level-with-par = Gagné, référence égalée
days-under-par =
    { $turns ->
        [one] Gagné, { $turns } tour d’avance
       *[other] Gagné, { $turns } tours d’avance
    }
days-over-par =
    { $turns ->
        [one] Gagné, { $turns } tour de plus
       *[other] Gagné, { $turns } tours de plus
    }

## The calendar

calendar-name = Défis du jour, { $month }
calendar-hint = Choisis un jour passé pour t’entraîner.
month-previous-name = Mois précédent
month-next-name = Mois suivant
day-won = { $date } : gagné
day-lost = { $date } : perdu
day-under-way = { $date } : en cours
day-played-later = { $date } : joué plus tard, en entraînement
day-missed = { $date } : manqué. Joue-le en entraînement
day-before-first = { $date } : joue-le en entraînement
day-today = { $date } : aujourd’hui, pas encore joué

## Dice and luck

dice-button = Dé équilibré ?
dice-title = Dés et hasard
fair-too-few = Trop peu de lancers pour savoir si le dé est équilibré.
fair-yes =
    { $rolls ->
        [one] Le dé semble équilibré après { $rolls } lancer.
       *[other] Le dé semble équilibré après { $rolls } lancers.
    }
fair-no = Une face sort très souvent ou très peu. Ça arrive parfois, même à un dé équilibré.
dice-band = Avec un dé équilibré, chaque barre finit en général dans la bande colorée, entre { $least } et { $most }.
dice-chart-name = Graphique du nombre de sorties de chaque face.
luck-even = À { $rules }, ta chance et ta malchance se compensent.
luck-good =
    { $wins ->
        [one] À { $rules }, la chance t’a offert environ { $wins } victoire.
       *[other] À { $rules }, la chance t’a offert environ { $wins } victoires.
    }
luck-bad =
    { $wins ->
        [one] À { $rules }, la malchance t’a coûté environ { $wins } victoire.
       *[other] À { $rules }, la malchance t’a coûté environ { $wins } victoires.
    }
wins-chart = Tours pour gagner ({ $rules })
