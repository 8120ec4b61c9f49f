## The duel: the scoreboard

mode-duel = Duel
guest = Invité
guest-number = Invité { $number }
duel-your-turn = À toi
duel-their-turn = À son tour
duel-to-go = Encore { $points }
duel-opponent-score-name = Adversaire : { $score }
duel-opponent-bar-name = Progression de l’adversaire : { $score } à l’abri et { $total } en jeu, sur { $goal }
duel-opponent-menu-name = Jouer contre : { $opponent }
duel-holds-at = Garde dès { $total }
duel-makes-no-mistakes = Ne fait aucune erreur
duel-goal-menu-name = But : { $goal }
duel-goal-line = Jouer jusqu’à { $goal }
duel-goal-custom = Un autre but…

## The duel: under the die

duel-aim = Le premier à { $goal } gagne
duel-you-open = C’est toi qui commences.
duel-computer-opens = L’ordinateur commence.
duel-name-opens = { $name } commence.
duel-start = C’est parti
duel-held = { $points } à l’abri
duel-computer-bust = Il a fait 1 !
duel-you-roll = À toi de lancer.
duel-computer-rolls = À l’ordinateur de lancer.
duel-name-rolls = Maintenant, { $name } lance.
duel-skip = Clique sur le dé pour abréger.

## The duel: hints and the chart

duel-round = Tour { $round }
duel-hold-now = Garde maintenant.
duel-rule-level = L’astuce : le score est serré, alors garde à { $total }.
duel-rule-behind = L’astuce : tu as { $gap } de retard, alors garde à { $total }.
duel-rule-ahead = L’astuce : tu as { $gap } d’avance, alors garde à { $total }.
duel-rule-end = L’astuce : quelqu’un est à { $points } ou moins du but, alors lance jusqu’au bout.
duel-hints-wait = Les indices reviennent à ton tour.
duel-assumes-perfect = Ces chances valent si les deux camps jouent parfaitement.
duel-record = Victoires : { $won } à { $lost }
duel-next = Ton prochain duel ira jusqu’à { $goal }. Adversaire : { $opponent }.

## The duel: results

duel-name-wins = { $name } gagne !
duel-ending = Score final : { $winning } à { $losing }, au tour { $round }.
duel-won = Gagné { $score } à { $theirs }
duel-lost = Perdu { $score } à { $theirs }
no-grade-friends = Un duel entre amis n’est pas noté.

## The duel: dialogs

give-up-side-to-move = Ce sera une défaite pour la personne dont c’est le tour.
settings-duel-goal-name = But du duel
settings-duel-goal-field-name = But du duel, en chiffres
help-duel = Joue à tour de rôle avec l’ordinateur ou un ami, sans limite de tours. Le premier qui garde assez de points gagne. Lancer ou Garder abrège le tour de l’ordinateur.

## The duel: announcements

say-press-start = Appuie sur C’est parti quand tu veux.
say-duel-scores = { $name } : { $score }. { $rival } : { $theirs }.
say-computer-held = L’ordinateur a fait { $faces } et garde { $points }.
say-computer-bust = L’ordinateur a fait { $faces } et perd { $points }.
say-computer-bust-at-once = L’ordinateur a fait 1 d’entrée.
