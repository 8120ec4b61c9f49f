## The duel: the scoreboard

mode-duel = Duell
guest = Gast
guest-number = Gast { $number }
duel-your-turn = Du bist dran
duel-their-turn = Ist dran
duel-to-go = Noch { $points }
duel-opponent-score-name = Gegner: { $score }
duel-opponent-bar-name = Weg des Gegners zum Ziel: { $score } gesichert und { $total } in Gefahr, von { $goal }
duel-opponent-menu-name = Gegner wählen: { $opponent }
duel-holds-at = Sichert ab { $total }
duel-makes-no-mistakes = Macht keine Fehler
duel-goal-menu-name = Ziel: { $goal }
duel-goal-line = Bis { $goal } spielen
duel-goal-custom = Anderes Ziel …

## The duel: under the die

duel-aim = Wer zuerst { $goal } hat, gewinnt
duel-you-open = Du fängst an.
duel-computer-opens = Der Computer fängt an.
duel-name-opens = { $name } fängt an.
duel-start = Los
duel-held = { $points } gesichert
duel-computer-bust = Er hat eine 1!
duel-you-roll = Jetzt würfelst du.
duel-computer-rolls = Jetzt würfelt der Computer.
duel-name-rolls = Jetzt würfelt { $name }.
duel-skip = Ein Klick auf den Würfel spult vor.

## The duel: hints and the chart

duel-round = Runde { $round }
duel-hold-now = Sichere jetzt.
duel-rule-level = Faustregel: Ihr liegt fast gleichauf, also sichere bei { $total }.
duel-rule-behind = Faustregel: Du liegst { $gap } zurück, also sichere bei { $total }.
duel-rule-ahead = Faustregel: Du liegst { $gap } vorn, also sichere bei { $total }.
duel-rule-end = Faustregel: Jemand braucht höchstens { $points }, also würfle bis ins Ziel.
duel-hints-wait = Die Tipps kommen wieder, wenn du dran bist.
duel-assumes-perfect = Die Chancen gelten, wenn beide perfekt spielen.
duel-record = Siege: { $won } zu { $lost }
duel-next = Dein nächstes Duell geht bis { $goal }. Gegner: { $opponent }.

## The duel: results

duel-name-wins = { $name } gewinnt!
duel-ending = Es endete { $winning } zu { $losing }, in Runde { $round }.
duel-won = { $score } zu { $theirs } gewonnen
duel-lost = { $score } zu { $theirs } verloren
no-grade-friends = Ein Duell zu zweit wird nicht bewertet.

## The duel: dialogs

give-up-side-to-move = Wer gerade dran ist, hat dann verloren.
settings-duel-goal-name = Ziel im Duell
settings-duel-goal-field-name = Ziel im Duell, als Zahl
help-duel = Du wechselst dich mit dem Computer oder einer zweiten Person ab, so viele Runden wie nötig. Wer zuerst genug Punkte sichert, gewinnt. Mit Würfeln oder Sichern spulst du den Zug des Computers vor.

## The duel: announcements

say-press-start = Drücke auf Los, wenn du bereit bist.
say-duel-scores = { $name } { $score }, { $rival } { $theirs }.
say-computer-held = Der Computer hat { $faces } gewürfelt und { $points } gesichert.
say-computer-bust = Der Computer hat { $faces } gewürfelt und { $points } verloren.
say-computer-bust-at-once = Der Computer hat gleich eine Eins gewürfelt.
