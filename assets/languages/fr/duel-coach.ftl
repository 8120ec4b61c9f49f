## The duel: the review

duel-review-ending = Résultat
duel-review-best = Idéal
duel-review-you-gave-up = Ton abandon
duel-review-held = Tour { $turn } : { $name } a gardé à { $total }
duel-review-rolled = Tour { $turn } : à { $total }, { $name } a relancé
duel-review-none = Tour { $turn } : { $name } n’avait rien à choisir
duel-review-gave-up = Tour { $turn } : { $name } a abandonné
duel-review-you-needed = Tu étais à { $points } du but.
duel-review-name-needed = { $name } était à { $points } du but.
duel-review-you-need = pour toi
duel-review-computers-chances = L’ordinateur avait { $roll } de chances en lançant, et { $hold } en gardant.
duel-review-chart = Chances de gagner pour { $name }
duel-review-start = Au départ, elles étaient de { $chance }.
duel-review-gained = Erreurs de l’adversaire : { $points } points de pourcentage.
duel-review-after-name = Après le tour { $turn } ({ $name }) : { $chance }.

## The review of a race of three or more

race-review-ended = Cette course à { $goal } s’est terminée au tour { $round }.
race-review-name-left = { $name } a quitté la course.
race-review-left = Abandon
race-review-score = Score
race-review-scores = Scores finaux

## The duel: Learn

learn-duel-rule = Suis le rythme, puis fonce
learn-duel-usual = Garde à { $total }.
learn-duel-pace = Ajoute 1 pour chaque tranche complète de { $points } points de retard. Enlève 1 pour chaque tranche d’avance.
learn-duel-end = Dès que quelqu’un est à { $points } ou moins du but, lance jusqu’au bout.
learn-duel-worth = Chances de gagner un duel à { $goal } contre le jeu le plus fort
learn-duel-credit = D’après « Practical Play of the Dice Game Pig », de Neller et Presser.
drill-duel-name = Question : { $needed } à faire, { $theirs } pour l’adversaire, { $total } en jeu
drill-duel-rival-needs = pour l’adversaire

## The race: Stats

record-going-first = Gagnées en premier
record-going-second = Gagnées en second
record-going-later = Gagnées sans commencer
record-name-won = { $name } a gagné
record-no-race = Aucune pour l’instant
grades-duel-scope = Le graphique montre tes courses contre un seul ordinateur, à tous les niveaux.
grades-duel-empty = Termine une course contre un seul ordinateur sans aide pour voir sa note ici.
