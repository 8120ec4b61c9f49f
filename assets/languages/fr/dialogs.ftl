## Dice codes

code-title = Jouer un code de dés
code-purpose = Tape un code, ou colle un message qui en contient un. Tu auras les mêmes dés, pour t’entraîner.
code-paste = Coller
code-daily = C’est le défi d’aujourd’hui. Il compte comme ton premier essai.
code-play-daily = Jouer le défi du jour
code-none = Il n’y a pas de code de dés dans ce texte. Un code ressemble à 16PM-3NQK-8NNR.
code-field = Code de dés
code-play = Jouer ces dés
code-hint = Un code ressemble à 16PM-3NQK-8NNR.
code-good =
    { $turns ->
        [one] Dans cette partie, il faut atteindre { $goal } en { $turns } tour.
       *[other] Dans cette partie, il faut atteindre { $goal } en { $turns } tours.
    }
code-length = Un code a 12 lettres et chiffres, et celui-ci en a { $length }.
code-character = Un code ne contient jamais « { $character } ».
code-mistyped = Ce n’est pas un code de dés. Cherche une faute de frappe.
code-unknown = Ce code est mal tapé, ou demande une version plus récente de Pig-Tac-Toe.

## Settings

settings-goal = But
settings-turns = Tours
settings-goal-name = But, en chiffres
settings-turns-name = Tours, en chiffres
settings-goal-stays = Le but reste à { $goal }
settings-turns-stay =
    { $turns ->
        [one] Tu as toujours { $turns } tour
       *[other] Tu as toujours { $turns } tours
    }
settings-range = Tape un nombre entier de { $least } à { $most }.
settings-ambiguous = « { $typed } » peut se lire de deux façons. Tape seulement les chiffres.
settings-own-die = Lancer mon propre dé
settings-coach = Noter mon jeu
settings-mark = Ton symbole
settings-starts = Qui commence
settings-starts-name = Qui commence : { $choice }
starts-random = Au hasard
starts-you = Toi
starts-opponent = L’adversaire
starts-alternate = À tour de rôle
settings-app = Apparence et son
settings-theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
settings-sound = Son
settings-motion = Moins d’animations
settings-language = Langue
settings-size = Taille
size-name = Taille : { $size }
size-no-room = Dans cette fenêtre, la taille ne peut pas dépasser { $size }.
settings-bad-zoom = Dans settings.toml, { $key } doit être un nombre de { $least } à { $most }. Le fichier contient « { $found } », donc l’appli utilise { $default } en attendant.
language-system = Système
language-name = Langue : { $language }
settings-start-now = Commencer
settings-restore = Réinitialiser
settings-done = OK

## Help and About

help-keys = Touches
help-more = Plus
help-page-name = Comment jouer : { $game }
say-help-keys = Cette page donne les touches et ce qu’elles font.
help-solo-aim = Atteins le but avant d’épuiser tes tours.
help-race-aim = Atteins le but avant les autres.
help-tictactoe-aim = Aligne trois de tes symboles.
help-roll = Lance autant que tu veux. De 2 à 6, tu marques.
help-one = Un 1 finit ton tour et efface ses points.
help-hold = Garde tes points à l’abri, et ton tour est fini.
help-mark = À tour de rôle, chacun prend une case libre.
help-line = En ligne, en colonne ou en diagonale, tout compte.
help-draw = Si la grille est pleine sans gagnant, c’est match nul.
help-solo = Seuls les points gardés font gagner.
help-tictactoe = Surveille l’autre camp, et bloque sa ligne à temps.
help-squares = Les cases sont numérotées comme un pavé numérique, avec 7, 8 et 9 en haut.
help-coach-title = Le coach
help-coach = Le coach note tes choix, pas ta chance. Il les compare au jeu parfait, qui fait toujours le meilleur choix. Après la partie, « Revoir » te montre comment faire mieux.
help-daily = Chaque jour, tout le monde a les mêmes dés, et on peut toujours gagner. La référence est le nombre de tours qu’il faut au jeu parfait. Seul ton premier essai compte.
help-counts-title = Ce qui compte
help-counts = Un abandon compte comme une défaite. Avec des indices, un coup annulé, ton propre dé ou un code de dés, la partie est un entraînement et n’établit aucun record. Une partie entre amis compte pour tout le monde, mais pour personne si tu l’arrêtes avant la fin.
about = À propos
about-folder = Dossier de données
about-no-folder = L’appli n’a pas de dossier de données, donc rien n’est enregistré.
about-open-folder = Ouvrir le dossier de données
about-licences = Licences
about-licence-text = Tu peux utiliser cette appli sous licence MIT ou Apache-2.0. Ses polices sont sous SIL Open Font License. Les bibliothèques qu’elle utilise sont listées, avec leurs licences, dans THIRD-PARTY.txt, fourni avec chaque version.
about-read-licences = Lire les licences
already-open = Pig-Tac-Toe est déjà ouvert
already-open-text = Tes parties sont dans l’autre fenêtre. Tu peux fermer celle-ci.

## Questions

give-up-title = Quitter cette partie ?
give-up-counts = Elle comptera comme une défaite.
give-up-practice = Ce n’est qu’un entraînement, donc tes records ne changent pas.
give-up-daily = Ce défi du jour comptera comme une défaite. Ensuite, tu ne pourras le rejouer qu’en entraînement.
give-up-choice = Si tu continues, ton choix s’appliquera dès la prochaine partie.
give-up = Abandonner
end-game-title = Arrêter cette partie ?
end-game-text = Elle ne comptera pour personne.
end-game = Arrêter la partie
keep-playing = Continuer
practice-title = Passer en entraînement ?
practice-text = Si tu gagnes, ce ne sera pas un record. Si tu perds, la défaite comptera quand même.
practice-hints = Voir les indices
practice-undo = Annuler le coup
reset-title = Remettre tes stats à zéro ?
reset-text = Tes stats repartiront de zéro. L’appli garde une sauvegarde de tes parties, que tu pourras réimporter.
reset-yes = Remettre à zéro
reset-no = Conserver mes stats
replace-title = Remplacer le fichier ?
replace-text = Il y a déjà un fichier nommé { $path }.
replace-yes = Remplacer
replace-no = Conserver
close-title = Fermer sans enregistrer ?
close-text = Des parties terminées n’ont pas pu être enregistrées. Pour les conserver, fais une sauvegarde ailleurs.
close-yes = Fermer quand même
close-backup = Sauvegarder…
