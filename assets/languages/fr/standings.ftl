## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

stats-everyone = Tous
standings-reading = Lecture des parties de tout le monde…
week-leads = { $name } mène les défis de cette semaine
week-two-lead = { $first } et { $second } sont à égalité cette semaine
week-several-lead = Plusieurs personnes sont à égalité cette semaine
week-lead-hidden = Finis la partie du jour pour voir qui mène
week-no-stars-yet = Personne n’a encore d’étoile cette semaine
week-won = { $name } a gagné la semaine
week-two-won = { $first } et { $second } ont fini la semaine à égalité
week-several-won = Plusieurs personnes ont fini la semaine à égalité
week-no-stars = Personne n’a gagné d’étoile cette semaine-là
week-previous-name = Semaine précédente
week-next-name = Semaine suivante
week-stars = Étoiles
week-lost = Perdu
week-played = a joué
week-unreadable = Ses parties sont illisibles.
week-hidden = Termine le défi du jour pour voir les étoiles d’aujourd’hui.
stars-meaning = Une victoire donne une étoile. La plus rapide du jour en donne deux.
stars-name = Étoiles de { $name } : { $stars }
stars-count =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
races-together = Courses ensemble
races-name = Courses de { $name } : { $result }
bests-title = Records en Solo
bests-name = Record de { $name } : { $result }
bests-played =
    { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }
standing-wins = a gagné { $won } sur { $played }
standing-not-played = n’a pas joué
standing-no-races = aucune course
standing-no-solo = aucune partie solo
standing-unknown = résultat inconnu
named-result = { $name } : { $result }

## How everyone did in one daily game.

ranking = Classement
ranking-all = Tous les résultats
ranking-of = Classement du { $date }
ranking-first-tries = Ici, seul le premier essai compte.
ranking-won =
    { $turns ->
        [one] a gagné en { $turns } tour
       *[other] a gagné en { $turns } tours
    }
ranking-lost =
    { $score ->
        [one] a perdu avec { $score } point
       *[other] a perdu avec { $score } points
    }
ranking-fastest = Plus rapide
ranking-place = Place { $place }
ranking-play-now = Jouer

## The tooltip of a card of “Who is playing?”.

card-played = A joué le défi du jour.
card-stars = Étoiles de la semaine, jusqu’à hier : { $stars }
card-stars-unknown = Ses étoiles sont inconnues, car ses parties sont illisibles.
card-crown = Avait le plus d’étoiles la semaine dernière.

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins = { $wins } victoires de suite !
next-opponent = Essaie contre { $opponent }
best-no-win = Pas encore de victoire
