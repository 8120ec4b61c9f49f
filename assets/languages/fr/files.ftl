## Notices about files

dialog-open = Choisis un fichier dans l’autre fenêtre, peut-être cachée derrière celle-ci.
dialog-export = Exporter tes parties
dialog-import = Importer une sauvegarde
job-export = Export de tes parties…
job-read-backup = Lecture de la sauvegarde…
job-import = Import des parties…
job-reset = Remise à zéro de tes stats…
transfer-wait = Un instant

import-title = Ajouter les parties de cette sauvegarde ?
import-title-other = Ce sont les parties de { $name }
import-add = Ajouter les parties
import-for-you =
    { $games ->
        [0] Tu as déjà toutes ses parties.
        [one] Tu reçois { $games } partie de plus.
       *[other] Tu reçois { $games } parties de plus.
    }
import-for-player =
    { $games ->
        [0] { $name } a déjà toutes ses parties.
        [one] { $name } reçoit { $games } partie de plus.
       *[other] { $name } reçoit { $games } parties de plus.
    }
import-new-player-alone = { $name } arrive.
import-new-player =
    { $games ->
        [one] { $name } arrive avec { $games } partie.
       *[other] { $name } arrive avec { $games } parties.
    }
import-removed-player =
    { $games ->
        [one] { $name } reçoit { $games } partie et reste hors de la liste.
       *[other] { $name } reçoit { $games } parties et reste hors de la liste.
    }
import-in-part = Un morceau de la sauvegarde est illisible, et sera laissé de côté.
import-only-adds = Aucune partie n’est effacée.

## A job is done

done-backup = La sauvegarde est enregistrée, avec les parties et les réglages de tous. Tu la trouveras dans { $path }.
done-export =
    { $games ->
        [one] { $games } partie a été exportée. Tu la trouveras dans { $path }.
       *[other] { $games } parties ont été exportées. Tu les trouveras dans { $path }.
    }
done-import =
    { $added ->
        [0] La sauvegarde ne contenait aucune nouvelle partie.
        [one] { $added } partie de la sauvegarde a été ajoutée.
       *[other] { $added } parties de la sauvegarde ont été ajoutées.
    }
done-import-in-part =
    { $added ->
        [0] Aucune partie ajoutée, et tout n’est pas lisible dans cette sauvegarde : essaies-en une autre.
        [one] { $added } partie ajoutée, mais tout n’est pas lisible dans cette sauvegarde : essaies-en une autre.
       *[other] { $added } parties ajoutées, mais tout n’est pas lisible dans cette sauvegarde : essaies-en une autre.
    }
done-import-known = Cet ordinateur avait déjà { $known } de ses parties.
done-reset = Tes stats sont remises à zéro. Pour les retrouver, importe { $path }.
done-reset-nothing = Il n’y avait rien à remettre à zéro.

## Saving fails

saved-again = Tout est de nouveau enregistré.
unsaved-disk-full = L’appli ne peut pas enregistrer, car le disque est plein : libère de la place.
unsaved-denied = L’appli n’a pas le droit d’enregistrer : autorise-la à écrire dans son dossier de données.
unsaved-away = Le dossier de données manque pour enregistrer : remets-le en place ou rebranche son disque.
unsaved-in-use = L’appli ne peut pas enregistrer tant qu’un autre programme utilise son fichier : ferme-le.
unsaved-other = L’appli ne peut pas enregistrer : vérifie son dossier de données.
unsaved-tables = Tes parties ne sont pas enregistrées. Tu peux continuer à jouer pendant que l’appli réessaie.
unsaved-history = Les parties terminées ne sont pas ajoutées à ton historique. Tu peux continuer à jouer pendant que l’appli réessaie.
unsaved-settings = Tes réglages ne sont pas enregistrés. Tu peux continuer à jouer pendant que l’appli réessaie.

## A file cannot be used

no-file-dialog = La fenêtre de choix du fichier ne s’est pas ouverte : installe xdg-desktop-portal ou zenity. Tu peux aussi démarrer pig-tac-toe avec --export FICHIER ou --import FICHIER.
folder-not-shown = Le dossier de données ne s’est pas ouvert : cherche-le dans ton gestionnaire de fichiers. Son emplacement est dans l’aide, sous « À propos ». Le système indique : { $message }.
error-already-open = Pig-Tac-Toe est déjà ouvert : utilise l’autre fenêtre.
error-no-folder = L’appli n’a aucun dossier où enregistrer : démarre-la avec --data-dir et un dossier.
cause-disk-full = Le disque est plein : libère de la place et réessaie.
cause-denied = L’appli n’a pas le droit d’utiliser le fichier : vérifie ses autorisations.
cause-read-only = Le fichier est en lecture seule : autorise sa modification ou choisis-en un autre.
cause-missing = Le fichier ou son dossier n’existe pas : vérifie le nom.
cause-away = Le dossier ou le disque du fichier a disparu : remets-le en place.
cause-in-the-way = Un fichier porte le nom qu’il faut au dossier : renomme ce fichier.
cause-not-a-file = C’est un dossier ou un périphérique : choisis plutôt un fichier.
cause-too-large = Le fichier est trop gros : prends-en un de { $megabytes } Mo au plus.
cause-in-use = Le fichier est ouvert dans un autre programme : ferme-le et réessaie.
cause-ending = Le fichier n’a pas la bonne extension : mets .zip pour une sauvegarde ou .xlsx pour un tableau.
cause-own-history = L’appli garde ton historique dans ce fichier : choisis un autre nom.
cause-no-games = Il n’y a aucune partie à exporter : termines-en une d’abord.
cause-too-many-rows = Il y a trop de parties pour une feuille : termine le nom par .csv, pour un joueur à la fois.
cause-other = Le fichier n’a pas pu être utilisé : réessaie. Le système indique : { $message }.
import-no-backup = Ce fichier n’est pas une sauvegarde : choisis-en un que cette appli a exporté.
import-unreadable = Les parties de ce fichier sont illisibles : choisis une autre sauvegarde.
import-damaged = Cette sauvegarde est coupée ou abîmée : copie-la de nouveau, ou choisis-en une autre.
import-locked = Ce fichier zip a un mot de passe ou un format inhabituel : ouvre-le et compresse-le à nouveau.
import-several-folders = Ce fichier zip contient plusieurs dossiers de données : compresse-les un par un.
import-strangers = Ce sont les parties de { $name } : ajoute cette personne, et importe-les sous son nom.
error-read = Impossible de lire { $path }.
error-write = Impossible d’écrire { $path }.
error-import = { $path } n’a pas été importé.
kind-archive = C’est un classeur, ou une archive zip sans les fichiers de cette appli.
kind-json = C’est un seul document JSON, alors qu’une sauvegarde a une partie par ligne.
kind-settings = C’est un fichier de réglages.
kind-binary = Ce n’est pas du texte en UTF-8, comme doit l’être une sauvegarde.
kind-table = C’est un tableau CSV pour tableur.
kind-text = C’est un autre type de texte.

## Games that cannot be read

lines-damaged =
    { $count ->
        [one] { $count } ligne est abîmée : la ligne { $line }.
       *[other] { $count } lignes sont abîmées. La première est la ligne { $line }.
    }
lines-newer =
    { $count ->
        [one] { $count } ligne vient d’une version plus récente de l’appli.
       *[other] { $count } lignes viennent d’une version plus récente de l’appli.
    }
damage-newer = Cette entrée vient d’une version plus récente de l’appli.
damage-not-json = Cette entrée n’est pas un objet JSON complet.
damage-zeros = Cette entrée est remplie de zéros.
damage-too-long = Cette entrée dépasse 1 Mo.
damage-key = Dans cette entrée, « { $key } » manque ou est faux.
damage-unfinished = La partie de cette entrée n’est pas terminée.
damage-illegal = Les coups de cette entrée ne respectent pas les règles.

## The app's own files

history-unread = Tes anciennes parties sont illisibles : vérifie history.jsonl dans le dossier de données. L’appli n’a pas modifié ce fichier.
history-empty = Tes anciennes parties ont disparu : si tu as une sauvegarde, importe-la dans Stats. Le fichier history.jsonl est vide.
history-bad-lines = Certaines parties sont illisibles : si tu as une sauvegarde, importe-la dans Stats. Rien n’a été retiré de history.jsonl.
history-newer = Certaines parties demandent une version plus récente : mets l’appli à jour pour les voir. Rien n’a été retiré de history.jsonl.
history-restored =
    { $games ->
        [one] Il manquait { $games } partie dans ton historique, et l’appli la remet en place. Le fichier history.jsonl avait été supprimé ou remplacé.
       *[other] Il manquait { $games } parties dans ton historique, et l’appli les remet en place. Le fichier history.jsonl avait été supprimé ou remplacé.
    }
file-rewritten = L’appli a dû réécrire { $file }, et tu peux continuer à jouer. L’ancien fichier est conservé sous { $path }.
settings-unread = Tes réglages sont illisibles : vérifie settings.toml dans le dossier de données. En attendant, l’appli utilise ses réglages par défaut.
settings-empty = Tes réglages ont disparu : refais-les dans Réglages. Le fichier settings.toml est vide.
settings-damaged = Tes réglages sont illisibles : refais-les dans Réglages. Le fichier settings.toml est abîmé, et l’appli le conserve.
settings-line = La ligne { $line } de settings.toml a été ignorée : corrige-la ou supprime-la. Ce n’est pas un réglage, ou c’est un doublon.
settings-stray = Un réglage de settings.toml a été ignoré : écris { $name }, sous [{ $table }]. Le fichier contient « { $found } ».
settings-bad-number = Dans settings.toml, { $key } doit être un nombre entier de { $least } à { $most }. Le fichier contient « { $found } », donc l’appli utilise { $default } en attendant.
settings-bad-switch = Dans settings.toml, { $key } doit être true ou false. Le fichier contient « { $found } », donc l’appli utilise { $default } en attendant.
settings-bad-word = Dans settings.toml, { $key } a une valeur inconnue : corrige-la. Tu as le choix entre : { $words }. Le fichier contient « { $found } », donc l’appli utilise { $default } en attendant.
state-newer = Les parties en cours ne peuvent pas être enregistrées : mets l’appli à jour. Le fichier state.json vient d’une version plus récente et reste tel quel. Les parties terminées sont bien enregistrées.
state-damaged = Tes parties en cours étaient illisibles, alors continue avec de nouvelles. Le fichier state.json est vide ou abîmé. Une copie est conservée sous state-damaged.json.
state-key = Un élément enregistré était illisible, mais tu peux continuer à jouer. C’est « { $key } », dans state.json. Une copie du fichier est conservée sous state-damaged.json.
state-game = Une partie en cours était illisible, alors continue avec une nouvelle. Une copie de state.json, avec l’entrée de cette partie, est conservée sous state-damaged.json.
files-are-utf8 = Les fichiers de l’appli sont en UTF-8, alors si tu en modifies un, enregistre-le ainsi.

## When the app cannot start, or meets a fault

failure-no-display = Pig-Tac-Toe n’a pas pu démarrer, car il n’a trouvé aucun écran. Démarre-le depuis un bureau où DISPLAY ou WAYLAND_DISPLAY est défini. --export, --import et --print-settings fonctionnent sans écran.
failure-display-lost = Pig-Tac-Toe s’est arrêté, car il a perdu la connexion avec le bureau. Ça arrive quand le bureau plante ou que tu fermes ta session. Tes parties sont enregistrées : redémarre-le pour continuer.
failure-library = Pig-Tac-Toe n’a pas pu démarrer, car il manque une bibliothèque système. Installe celle indiquée ci-dessous avec ton gestionnaire de paquets.
failure-graphics = Pig-Tac-Toe n’a pas pu démarrer, faute de système graphique utilisable. Il lui faut OpenGL 2 : installe ou mets à jour ton pilote graphique.
failure-packages = Sous Debian et Ubuntu, ces paquets suffisent : { $packages }.
failure-passing = Pig-Tac-Toe a rencontré une erreur interne, mais tu peux continuer à jouer.
failure-bug = Pig-Tac-Toe s’est arrêté à cause d’une erreur interne. Tes parties sont enregistrées : redémarre-le pour continuer. Si ça se reproduit, envoie-nous le rapport.
failure-detail = Détail : { $detail }
failure-report = Ce rapport se trouve dans { $path }
