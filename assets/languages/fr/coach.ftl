## Pig: trying a choice again

retry-right-roll = Il fallait bien lancer, peu importe le résultat.
retry-right-hold = Il fallait bien garder.
retry-wrong-roll = Il valait mieux garder, peu importe le résultat.
retry-wrong-hold = Il valait mieux relancer.
retry-chances = Lancer gagne dans { $roll } des cas, garder dans { $hold }.
perfect-play-wins = Le jeu parfait gagne à { $chance }

## Pig: the coach

grade =
    { $grade ->
        [perfect] Parfait
        [excellent] Excellent
       *[good] Bien
        [fair] Moyen
        [costly] À travailler
    }
your-play = Ta note : { $grade }
review-has-tip = Un conseil t’attend dans « Revoir ».
no-grade = Pas de note
no-grade-gave-up = Tu as abandonné avant la fin.
no-grade-retried = Tu n’as rejoué que la fin de cette partie.
no-grade-no-decision = Chaque tour a commencé par un 1 : tu n’as eu aucun choix à faire.
no-grade-sure = Ici, les règles décident : ce but est presque impossible à rater.
no-grade-hopeless = Ici, les règles décident : ce but est presque hors d’atteinte, même avec les meilleurs choix.
advice-flawless = Tu as toujours fait le meilleur choix.
advice-trifles = Tu as joué presque parfaitement.
advice-trifles-add-up = Rien de grave, mais les petites erreurs s’additionnent.
advice-early = Tu as gardé trop tôt au tour { $turn }.
advice-early-slight = Tu as gardé un peu tôt au tour { $turn }.
advice-early-often = Tu as gardé trop tôt, surtout au tour { $turn }.
advice-late = Tu as trop lancé au tour { $turn }.
advice-late-slight = Tu as un peu trop lancé au tour { $turn }.
advice-late-often = Tu as trop lancé, surtout au tour { $turn }.
advice-close-roll = Tout s’est joué au tour { $turn }, où lancer était à peine meilleur.
advice-close-hold = Tout s’est joué au tour { $turn }, où garder était à peine meilleur.
advice-close-equal = Tout s’est joué au tour { $turn }, où les deux choix se valaient.
advice-won-trifles = Bravo ! Tu n’as fait aucune grosse erreur.
advice-won-early = Pour gagner encore plus souvent, lance plus longtemps qu’au tour { $turn }.
advice-won-late = Pour gagner encore plus souvent, garde plus tôt qu’au tour { $turn }.
dice-could-win =
    { $turns ->
        [one] Avec ces dés, le jeu parfait gagne en { $turns } tour.
       *[other] Avec ces dés, le jeu parfait gagne en { $turns } tours.
    }
dice-lose-anyway = Avec ces dés, même le jeu parfait perd.
dice-quicker =
    { $turns ->
        [one] Avec ces dés, le jeu parfait gagne en { $turns } tour seulement.
       *[other] Avec ces dés, le jeu parfait gagne en { $turns } tours seulement.
    }
dice-slower =
    { $turns ->
        [one] Tu as été plus rapide que le jeu parfait, qui met { $turns } tour.
       *[other] Tu as été plus rapide que le jeu parfait, qui met { $turns } tours.
    }
dice-only-you-win = Avec ces dés, le jeu parfait perd. Pas toi !
dice-lucky = Tu as eu de la chance avec ton dé.
dice-unlucky = Tu n’as pas eu de chance avec ton dé.
same-dice-wins =
    { $turns ->
        [one] Mêmes dés : le jeu parfait gagne en { $turns } tour.
       *[other] Mêmes dés : le jeu parfait gagne en { $turns } tours.
    }
same-dice-loses = Mêmes dés : le jeu parfait perd.
rule-sum = L’astuce : { $needed } ÷ { $turns } × 2 = { $total }.
rule-sum-rounded = L’astuce : { $needed } ÷ { $turns } × 2, arrondi au-dessus, donne { $total }.
rule-two-turns = L’astuce : aux deux derniers tours, lance jusqu’au but.
rule-last-turn = Dernier tour : lance jusqu’à atteindre le but.
rule-off-roll = L’astuce dit de garder, mais ici relancer est un peu mieux.
rule-off-hold = L’astuce dit de lancer, mais ici garder est un peu mieux.

## Pig: the review

review-turn = Tour
review-rolls = Lancers
review-you = Toi
review-best = Idéal
did-held =
    { $points ->
        [one] { $points } gardé
       *[other] { $points } gardés
    }
did-bust =
    { $points ->
        [one] { $points } perdu
       *[other] { $points } perdus
    }
did-bust-at-once = Un 1 d’entrée
did-give-up = Abandon
best-hold = Garder à { $total }
best-hold-short = Idéal : { $total }
best-hold-name = Idéal : garder à { $total }.
flag-early = Trop tôt
flag-early-slight = Un peu tôt
flag-late = Trop tard
flag-late-slight = Un peu tard
flag-close = Serré
decision-held = Tour { $turn } : tu as gardé à { $total }
decision-rolled = Tour { $turn } : à { $total }, tu as relancé
decision-none = Tour { $turn } : rien à choisir
decision-gave-up = Tour { $turn } : tu as abandonné
decision-right = C’était le bon choix.
decision-close = Les deux choix se valaient presque.
decision-furthest = Tu as aussi relancé à { $total }.
needed-with-turns =
    { $turns ->
        [one] Il te restait { $needed } à faire en { $turns } tour.
       *[other] Il te restait { $needed } à faire en { $turns } tours.
    }
rolling-wins = Tes chances si tu lances
holding-wins-label = Tes chances si tu gardes
try-again = Rejouer à partir d’ici
try-again-new-dice = Les dés seront différents.
chance-chart = Tes chances de gagner, tour par tour
chance-after-name = Après le tour { $turn } : { $chance }.
review-start = Au départ, tu avais { $chance } de chances.
review-luck = Hasard : { $points } points de pourcentage.
review-mistakes = Erreurs : { $points } points de pourcentage.
say-review = Tu revois la partie. Parcours-la avec les flèches gauche et droite.
