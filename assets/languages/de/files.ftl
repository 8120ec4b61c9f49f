## Notices about files

dialog-open = Wähle im anderen Fenster eine Datei, es liegt vielleicht hinter diesem.
dialog-export = Deine Spiele exportieren
dialog-import = Backup importieren
job-export = Deine Spiele werden exportiert …
job-read-backup = Das Backup wird gelesen …
job-import = Spiele werden importiert …
job-reset = Deine Statistik wird zurückgesetzt …
transfer-wait = Einen Moment

import-title = Die Spiele aus diesem Backup hinzufügen?
import-title-other = Das sind die Spiele von { $name }
import-add = Spiele hinzufügen
import-for-you =
    { $games ->
        [0] Du hast schon alle Spiele daraus.
        [one] Du bekommst { $games } Spiel dazu.
       *[other] Du bekommst { $games } Spiele dazu.
    }
import-for-player =
    { $games ->
        [0] { $name } hat schon alle Spiele.
        [one] { $name } bekommt { $games } Spiel dazu.
       *[other] { $name } bekommt { $games } Spiele dazu.
    }
import-new-player-alone = { $name } ist hier neu.
import-new-player =
    { $games ->
        [one] { $name } ist hier neu und bringt { $games } Spiel mit.
       *[other] { $name } ist hier neu und bringt { $games } Spiele mit.
    }
import-removed-player =
    { $games ->
        [one] { $name } bekommt { $games } Spiel und bleibt entfernt.
       *[other] { $name } bekommt { $games } Spiele und bleibt entfernt.
    }
import-in-part = Ein Teil des Backups ist nicht lesbar und wird ausgelassen.
import-only-adds = Kein Spiel wird gelöscht.

## A job is done

done-backup = Das Backup mit den Spielen und Einstellungen aller ist gespeichert. Du findest es in { $path }.
done-export =
    { $games ->
        [one] { $games } Spiel exportiert. Du findest es in { $path }.
       *[other] { $games } Spiele exportiert. Du findest sie in { $path }.
    }
done-import =
    { $added ->
        [0] Im Backup waren keine neuen Spiele.
        [one] { $added } Spiel aus dem Backup ist dazugekommen.
       *[other] { $added } Spiele aus dem Backup sind dazugekommen.
    }
done-import-in-part =
    { $added ->
        [0] Es ist kein Spiel dazugekommen, und ein Teil des Backups ist unlesbar: Versuche ein anderes.
        [one] { $added } Spiel ist dazugekommen, doch ein Teil des Backups ist unlesbar: Versuche ein anderes.
       *[other] { $added } Spiele sind dazugekommen, doch ein Teil des Backups ist unlesbar: Versuche ein anderes.
    }
done-import-known = Dieser Computer hatte schon { $known } davon.
done-reset = Deine Statistik ist zurückgesetzt. Willst du sie wiederhaben, importiere { $path }.
done-reset-nothing = Es gab keine Spiele zum Zurücksetzen.

## Saving fails

saved-again = Alles ist wieder gespeichert.
unsaved-disk-full = Die App kann nicht speichern, weil das Laufwerk voll ist: Schaffe Platz.
unsaved-denied = Die App darf nicht speichern: Erlaube ihr, in ihren Datenordner zu schreiben.
unsaved-away = Zum Speichern fehlt der Datenordner: Lege ihn zurück oder schließe sein Laufwerk an.
unsaved-in-use = Die App kann nicht speichern, solange ein anderes Programm ihre Datei nutzt: Schließe es.
unsaved-other = Die App kann nicht speichern: Prüfe ihren Datenordner.
unsaved-tables = Deine Spiele werden nicht gespeichert. Spiel ruhig weiter, die App versucht es immer wieder.
unsaved-history = Beendete Spiele kommen nicht in deinen Verlauf. Spiel ruhig weiter, die App versucht es immer wieder.
unsaved-settings = Deine Optionen werden nicht gespeichert. Spiel ruhig weiter, die App versucht es immer wieder.

## A file cannot be used

no-file-dialog = Die Dateiauswahl ging nicht auf: Installiere xdg-desktop-portal oder zenity. Du kannst pig-tac-toe auch mit --export DATEI oder --import DATEI starten.
folder-not-shown = Der Datenordner ging nicht auf: Suche ihn in deinem Dateimanager. Wo er liegt, steht in der Hilfe unter „Info“. Das System meldet: { $message }.
error-already-open = Pig-Tac-Toe ist schon geöffnet: Nimm das andere Fenster.
error-no-folder = Die App hat keinen Ordner zum Speichern: Starte sie mit --data-dir und einem Ordner.
cause-disk-full = Das Laufwerk ist voll: Schaffe Platz und versuche es noch einmal.
cause-denied = Die App darf die Datei nicht benutzen: Prüfe die Zugriffsrechte.
cause-read-only = Die Datei ist schreibgeschützt: Hebe den Schutz auf oder wähle eine andere.
cause-missing = Die Datei oder ihren Ordner gibt es nicht: Prüfe den Namen.
cause-away = Die Datei ist nicht erreichbar: Lege ihren Ordner zurück oder schließe ihr Laufwerk an.
cause-in-the-way = Eine Datei hat den Namen, den der Ordner braucht: Benenne sie um.
cause-not-a-file = Das ist ein Ordner oder ein Gerät: Wähle eine Datei.
cause-too-large = Die Datei ist zu groß: Nimm eine mit höchstens { $megabytes } MB.
cause-in-use = Die Datei ist in einem anderen Programm offen: Schließe sie dort und versuche es noch einmal.
cause-ending = Der Dateiname endet falsch: Nimm .zip für ein Backup oder .xlsx für eine Tabelle.
cause-own-history = In dieser Datei speichert die App deinen Verlauf: Wähle einen anderen Namen.
cause-no-games = Es gibt noch nichts zu exportieren: Spiele erst ein Spiel zu Ende.
cause-too-many-rows = Das sind zu viele Spiele für eine Tabelle: Exportiere jeden Spieler einzeln als .csv.
cause-other = Mit der Datei hat es nicht geklappt: Versuche es noch einmal. Das System meldet: { $message }.
import-no-backup = Diese Datei ist kein Backup: Wähle eine, die diese App exportiert hat.
import-unreadable = Die Spiele in dieser Datei sind nicht lesbar: Wähle ein anderes Backup.
import-damaged = Dieses Backup ist unvollständig oder beschädigt: Kopiere es noch einmal oder wähle ein anderes.
import-locked = Diese ZIP-Datei hat ein Passwort oder ist ungewöhnlich gepackt: Entpacke sie und packe sie neu.
import-several-folders = Diese ZIP-Datei enthält mehrere Datenordner: Packe jeden einzeln.
import-strangers = Das sind die Spiele von { $name }: Füge diese Person hinzu und importiere sie dort.
error-read = { $path } konnte nicht gelesen werden.
error-write = { $path } konnte nicht geschrieben werden.
error-import = { $path } wurde nicht importiert.
kind-archive = Das ist eine Arbeitsmappe oder ein ZIP-Archiv ohne die Dateien dieser App.
kind-json = Das ist ein einziges JSON-Dokument, aber ein Backup hat ein Spiel pro Zeile.
kind-settings = Das ist eine Datei mit Optionen.
kind-binary = Das ist kein Text in UTF-8, wie ihn ein Backup braucht.
kind-table = Das ist eine CSV-Datei für Tabellenkalkulationen.
kind-text = Das ist irgendein anderer Text.

## Games that cannot be read

lines-damaged =
    { $count ->
        [one] { $count } Zeile ist beschädigt: Zeile { $line }.
       *[other] { $count } Zeilen sind beschädigt, die erste ist Zeile { $line }.
    }
lines-newer =
    { $count ->
        [one] { $count } Zeile stammt aus einer neueren Version der App.
       *[other] { $count } Zeilen stammen aus einer neueren Version der App.
    }
damage-newer = Der Eintrag stammt aus einer neueren Version der App.
damage-not-json = Der Eintrag ist kein vollständiges JSON-Objekt.
damage-zeros = Der Eintrag ist mit Nullen gefüllt.
damage-too-long = Der Eintrag ist größer als das Limit von 1 MB.
damage-key = „{ $key }“ fehlt darin oder hat einen ungültigen Wert.
damage-unfinished = Das Spiel darin ist nicht beendet.
damage-illegal = Die Züge darin verstoßen gegen die Regeln.

## The app's own files

history-unread = Deine bisherigen Spiele sind nicht lesbar: Prüfe history.jsonl im Datenordner. Die App hat die Datei nicht verändert.
history-empty = Deine bisherigen Spiele fehlen: Hast du ein Backup, importiere es unter „Statistik“. Die Datei history.jsonl ist leer.
history-bad-lines = Einige Spiele sind nicht lesbar: Hast du ein Backup, importiere es unter „Statistik“. Aus history.jsonl wurde nichts entfernt.
history-newer = Einige Spiele brauchen eine neuere Version der App: Aktualisiere sie. Aus history.jsonl wurde nichts entfernt.
history-restored =
    { $games ->
        [one] In deinem Verlauf fehlte { $games } Spiel, und die App trägt es wieder ein. Die Datei history.jsonl war gelöscht oder ersetzt worden.
       *[other] In deinem Verlauf fehlten { $games } Spiele, und die App trägt sie wieder ein. Die Datei history.jsonl war gelöscht oder ersetzt worden.
    }
file-rewritten = Die App musste { $file } neu schreiben, du kannst weiterspielen. Die alte Datei bleibt als { $path } erhalten.
settings-unread = Deine Optionen sind nicht lesbar: Prüfe settings.toml im Datenordner. Vorerst gelten die Standardwerte.
settings-empty = Deine Optionen fehlen: Stelle sie unter „Optionen“ neu ein. Die Datei settings.toml ist leer.
settings-damaged = Deine Optionen sind nicht lesbar: Stelle sie unter „Optionen“ neu ein. Die Datei settings.toml ist beschädigt, und die App hebt sie für dich auf.
settings-line = Zeile { $line } von settings.toml wurde übersprungen: Korrigiere oder lösche sie. Sie ist keine Option oder wiederholt eine.
settings-stray = Eine Option in settings.toml wurde übersprungen: Schreibe sie als { $name } unter [{ $table }]. In der Datei steht „{ $found }“.
settings-bad-number = In settings.toml muss { $key } eine ganze Zahl von { $least } bis { $most } sein. Dort steht „{ $found }“, daher gilt vorerst { $default }.
settings-bad-switch = In settings.toml muss { $key } true oder false sein. Dort steht „{ $found }“, daher gilt vorerst { $default }.
settings-bad-word = In settings.toml hat { $key } einen unbekannten Wert: Korrigiere ihn. Möglich sind: { $words }. Dort steht „{ $found }“, daher gilt vorerst { $default }.
state-newer = Laufende Spiele lassen sich nicht speichern: Aktualisiere die App. Die Datei state.json stammt aus einer neueren Version und bleibt, wie sie ist. Beendete Spiele werden weiter gespeichert.
state-damaged = Deine laufenden Spiele waren nicht lesbar, also spiel mit neuen weiter. Die Datei state.json ist leer oder beschädigt. Eine Kopie bleibt als state-damaged.json erhalten.
state-key = Etwas Gespeichertes war nicht lesbar, aber du kannst weiterspielen. Es ist „{ $key }“ in state.json. Eine Kopie der Datei bleibt als state-damaged.json erhalten.
state-game = Ein laufendes Spiel war nicht lesbar, also spiel mit einem neuen weiter. Eine Kopie von state.json mit dem Eintrag des Spiels bleibt als state-damaged.json erhalten.
files-are-utf8 = Die Dateien der App sind in UTF-8: Wenn du eine bearbeitest, speichere sie auch so.

## When the app cannot start, or meets a fault

failure-no-display = Pig-Tac-Toe konnte nicht starten, weil kein Bildschirm gefunden wurde. Starte es auf einem Desktop, auf dem DISPLAY oder WAYLAND_DISPLAY gesetzt ist. --export, --import und --print-settings gehen auch ohne.
failure-display-lost = Pig-Tac-Toe wurde beendet, weil die Verbindung zum Desktop abgerissen ist. Das passiert, wenn der Desktop abstürzt oder du dich abmeldest. Deine Spiele sind gespeichert: Starte es neu, um weiterzuspielen.
failure-library = Pig-Tac-Toe konnte nicht starten, weil eine Systembibliothek fehlt. Installiere die unten genannte mit deiner Paketverwaltung.
failure-graphics = Pig-Tac-Toe konnte nicht starten, weil keine nutzbare Grafik gefunden wurde. Es braucht OpenGL 2: Installiere oder aktualisiere deinen Grafiktreiber.
failure-packages = Unter Debian und Ubuntu genügen diese Pakete: { $packages }.
failure-passing = In Pig-Tac-Toe ist ein Programmfehler aufgetreten, aber du kannst weiterspielen.
failure-bug = Pig-Tac-Toe wurde wegen eines Programmfehlers beendet. Deine Spiele sind gespeichert: Starte es neu, um weiterzuspielen. Passiert das wieder, schick uns bitte den Bericht.
failure-detail = Details: { $detail }
failure-report = Dieser Bericht steht in { $path }
