who-is-playing = Qui joue ?
player-stand-in = Joueur { $number }
player-button = Joueur : { $name }
play-as = Jouer en tant que { $name }
say-player = C’est { $name } qui joue.
add-player = Ajouter un joueur
edit-players = Renommer ou retirer

add-player-text = Chaque joueur a ses parties, ses stats et son défi du jour.
own-name-field = Ton nom
new-name-field = Nom du nouveau joueur
name-field = Nom
add = Ajouter
say-player-added = { $name } peut maintenant jouer.
name-empty = Écris d’abord un nom.
name-too-long = Ce nom est trop long. Utilise { $most } lettres au plus.
name-unprintable = Ce nom contient un signe invisible. Écris-le à nouveau.
name-taken = Un autre joueur porte déjà ce nom. Choisis-en un autre.
rename = Renommer
rename-player = Renommer { $name }
remove = Retirer
remove-player = Retirer { $name }
remove-title = Retirer { $name } ?
remove-text = Ses parties sont mises de côté, et rien n’est effacé. Tu pourras revenir en arrière.
first-player-stays = Le premier joueur ne peut pas être retiré.
removed-players = Joueurs retirés
bring-back = Faire revenir
bring-back-player = Faire revenir { $name }

player-removed = Tu as retiré { $name }.
player-not-removed = { $name } a des parties non enregistrées : joue en tant que { $name } et exporte d’abord une sauvegarde.
players-too-many = Il n’y a de place que pour { $most } joueurs : retires-en un d’abord.
players-left-out = Il n’y a de place que pour { $most } joueurs, donc il manque : { $names }.
players-unread = Les autres joueurs sont introuvables : vérifie le dossier « players » dans le dossier de données.
settings-bad-name = Ton nom dans settings.toml est inutilisable : choisis Renommer pour l’écrire à nouveau. Un nom a de 1 à { $most } lettres, et le fichier doit être enregistré en UTF-8. Le fichier contient « { $found } ».
settings-bad-colour = Dans settings.toml, player.colour doit être un nombre entier de 1 à { $most }. Le fichier contient « { $found } », donc l’appli choisit une couleur en attendant.

games-of-player = Les parties de { $name }
dialog-export-player = Exporter les parties de { $name }
reset-title-player = Remettre les stats de { $name } à zéro ?
close-text-player = Des parties terminées par { $name } n’ont pas pu être enregistrées. Pour les conserver, fais une sauvegarde ailleurs.
done-for-player = Pour { $name } : { $done }

others-title = Les résultats des autres
other-won =
    { $turns ->
        [one] a gagné en { $turns } tour
       *[other] a gagné en { $turns } tours
    }
other-lost =
    { $score ->
        [one] a perdu avec { $score } point
       *[other] a perdu avec { $score } points
    }
other-not-finished = pas encore de résultat
other-unreadable = résultat inconnu
other-result = { $name } : { $result }

player-wins = { $name } gagne
player-to-move = À { $name } de jouer
player-starts = { $name } commence.
player-took = { $name } a pris la case { $square }.
player-sides = { $x } avait les X, et { $o } les O.
player-gave-up = { $name } a abandonné.
move-by-player = Coup { $number } : { $name } a pris la case { $square }
