## The race: the scoreboard

mode-race = Course
guest = Invité
guest-number = Invité { $number }
race-your-turn = À toi
race-name-turn = À toi, { $name }
race-turn-name = Tour : { $name }
race-over = La course est finie
race-first-to = Jusqu’à { $goal }
race-goal-menu-name = But : { $goal }
race-goal-line = Jouer jusqu’à { $goal }
race-goal-custom = Un autre but…

## The race: under the die

race-aim = Le premier à { $goal } gagne
race-you-open = C’est toi qui commences.
race-computer-opens = L’ordinateur commence.
race-name-opens = { $name } commence.
race-start = C’est parti
race-held = { $points } à l’abri
race-computer-bust = Il a fait 1 !
race-goes-on = On continue
race-you-roll = À toi de lancer.
race-computer-rolls = À l’ordinateur de lancer.
race-name-rolls = Maintenant, { $name } lance.
race-skip = Clique sur le dé pour abréger.

## The race: the lanes

race-round = Tour { $round }
lane-name =
    { $score ->
        [one] Couloir, { $name } : { $score } point
       *[other] Couloir, { $name } : { $score } points
    }
lane-rolling = Lance le dé
lane-lost = Un 1 lui coûte { $points }
lane-lost-nothing = A fait 1
lane-left = A quitté la course
lane-won = Gagne la course
race-today = Aujourd’hui : { $wins }
race-name-and-number = { $name } { $number }
race-next-goal = La prochaine course ira jusqu’à { $goal }.
race-next-racers = Les noms cochés seront dans la prochaine course.

## A race of two: hints

duel-hold-now = Garde maintenant.
duel-rule-level = L’astuce : le score est serré, alors garde à { $total }.
duel-rule-behind = L’astuce : tu as { $gap } de retard, alors garde à { $total }.
duel-rule-ahead = L’astuce : tu as { $gap } d’avance, alors garde à { $total }.
duel-rule-end = L’astuce : quelqu’un est à { $points } ou moins du but, alors lance jusqu’au bout.
duel-hints-wait = Les indices reviennent à ton tour.
duel-assumes-perfect = Ces chances valent si les deux camps jouent parfaitement.

## The race: results

race-name-wins = { $name } gagne !
race-ending = Score final : { $winning } à { $losing }, au tour { $round }.
race-ending-round = La course s’est terminée au tour { $round }.
duel-won = Gagné { $score } à { $theirs }
duel-lost = Perdu { $score } à { $theirs }
no-grade-friends = Une course entre amis n’est pas notée.

## The race: choosing the racers

who-is-racing = Qui fait la course ?
racers-room = Coche qui fait la course. Il y a { $most } places.
racers-room-next = Coche qui fera la prochaine course. Il y a { $most } places.
racers-too-few = Il faut être au moins deux. Coche un autre nom.
racers-full = La course est pleine. Décoche un nom pour faire de la place.
racers-perfect-alone = { $name } ne joue qu’en un contre un.
racers-people = Personnes
racers-computers = Ordinateurs
racers-with-name = Faire la course avec { $name }
racers-always-name = { $name } fait toujours la course
racers-add-guest = Ajouter un invité
race-holds-at = Garde dès { $total }
race-makes-no-mistakes = Ne fait aucune erreur
racers-must-go = Quelqu’un doit partir ?
leave-race = Quitter la course
leave-race-name = Quitter la course : { $name }
leave-race-title = Quitter cette course ?
leave-race-text = { $name } quitte cette course et la perd. Les autres continuent.

## The race: Settings and Help

settings-race-goal-name = But de la course
settings-race-goal-field-name = But de la course, en chiffres
help-race = On joue de deux à six, à tour de rôle. Le premier qui garde assez de points gagne.
help-racers = Choisis les joueurs, les invités et les ordinateurs dans « Qui fait la course ? ». Tout le monde utilise les mêmes touches. Lancer ou Garder abrège le tour d’un ordinateur.

## The race: announcements

say-racers = Dans la course : { $names }.
say-press-start = Appuie sur C’est parti quand tu veux.
say-left-race = { $name } a quitté la course.
say-computer-held = L’ordinateur a fait { $faces } et garde { $points }.
say-computer-bust = L’ordinateur a fait { $faces } et perd { $points }.
say-computer-bust-at-once = L’ordinateur a fait 1 d’entrée.
