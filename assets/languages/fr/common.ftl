### French. The player is addressed as "tu", never with a gendered word.
### Roll = lancer, hold = garder, turn = tour, goal = but.

## Numbers and punctuation

sentence = { $text }.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
percent = { $number } %
percent-under = moins de { $percent }
percent-over = plus de { $percent }

## The top bar, and what has a key

tab-pig = Cochon
tab-race = Course
tab-tictactoe = Morpion
tab-stats = Stats
tab-learn = Apprendre
mode-solo = Solo
mode-daily = Du jour
tabs-name = Écrans
not-saving = Non enregistré
mute = Muet
help = Aide
settings = Réglages
roll = Lancer
hold = Garder
new-game = Nouvelle partie
back-to-game = Retour au jeu
hints = Indices
undo = Annuler
review = Revoir
back = Retour
close = Fermer
cancel = Annuler
practice = Entraînement
next = Suivant
previous = Précédent
following = Suivant
key-digits = Jouer une case ou saisir un lancer
key-next = Question suivante
key-hints = Avec ou sans indices
key-previous = Revoir l’étape d’avant
key-following = Revoir l’étape d’après
key-help = Règles et touches
key-back = Fermer ou revenir
key-zoom-in = Agrandir
key-zoom-out = Réduire
key-zoom-reset = Taille normale
key-name = { $keys } : { $action }
key-range = { $first } à { $last }
key-ctrl = Ctrl
key-escape = Échap
key-enter = Entrée
key-space = Espace
key-plus = plus
key-minus = moins
key-left = Flèche gauche
key-right = Flèche droite

## Results and announcements

result-won = Gagné !
result-drawn = Match nul
result-lost = Perdu
figure = { $label } : { $value }
say-hints-on = Indices activés.
say-hints-off = Indices désactivés.
say-settings-open = Les réglages sont ouverts.
say-settings-closed = Les réglages sont fermés.

## Notices

notice-name = Message
notice-dismiss = Fermer le message
notice-read = Lire la suite
notice-more =
    { $count ->
        [one] { $count } autre message
       *[other] { $count } autres messages
    }
