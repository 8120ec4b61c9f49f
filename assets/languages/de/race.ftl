## The race: the scoreboard

mode-race = Rennen
guest = Gast
guest-number = Gast { $number }
race-your-turn = Du bist dran
race-name-turn = { $name } ist dran
race-turn-name = Am Zug: { $name }
race-over = Das Rennen ist aus
race-first-to = Bis { $goal } Punkte
race-goal-menu-name = Ziel: { $goal }
race-goal-line = Bis { $goal } spielen
race-goal-custom = Anderes Ziel …

## The race: under the die

race-aim = Wer zuerst { $goal } hat, gewinnt
race-you-open = Du fängst an.
race-computer-opens = Der Computer fängt an.
race-name-opens = { $name } fängt an.
race-start = Los
race-held = { $points } gesichert
race-computer-bust = Er hat eine 1!
race-goes-on = Weiter geht’s
race-you-roll = Jetzt würfelst du.
race-computer-rolls = Jetzt würfelt der Computer.
race-name-rolls = Jetzt würfelt { $name }.
race-skip = Ein Klick auf den Würfel spult vor.

## The race: the lanes

race-round = Runde { $round }
lane-name =
    { $score ->
        [one] Bahn, { $name }: { $score } Punkt
       *[other] Bahn, { $name }: { $score } Punkte
    }
lane-rolling = Würfelt
lane-lost = { $points } verloren
lane-lost-nothing = Gleich eine 1
lane-left = Ausgestiegen
lane-won = Gewinnt
race-today = Heute: { $wins }
race-name-and-number = { $name } { $number }
race-next-goal = Das nächste Rennen geht bis { $goal }.
race-next-racers = Wer angekreuzt ist, macht im nächsten Rennen mit.

## A race of two: hints

duel-hold-now = Sichere jetzt.
duel-rule-level = Faustregel: Ihr liegt fast gleichauf, also sichere bei { $total }.
duel-rule-behind = Faustregel: Du liegst { $gap } zurück, also sichere bei { $total }.
duel-rule-ahead = Faustregel: Du liegst { $gap } vorn, also sichere bei { $total }.
duel-rule-end = Faustregel: Jemand braucht höchstens { $points }, also würfle bis ins Ziel.
duel-hints-wait = Die Tipps kommen wieder, wenn du dran bist.
duel-assumes-perfect = Die Chancen gelten, wenn beide perfekt spielen.

## The race: results

race-name-wins = { $name } gewinnt!
race-ending = Es endete { $winning } zu { $losing }, in Runde { $round }.
race-ending-round = Das Rennen endete in Runde { $round }.
duel-won = { $score } zu { $theirs } gewonnen
duel-lost = { $score } zu { $theirs } verloren
no-grade-friends = Ein Rennen unter Freunden wird nicht bewertet.

## The race: choosing the racers

who-is-racing = Wer macht mit?
racers-room = Kreuze an, wer mitmacht. Es gibt { $most } Plätze.
racers-room-next = Kreuze an, wer nächstes Mal mitmacht. Es gibt { $most } Plätze.
racers-too-few = Allein geht es nicht. Kreuze noch jemanden an.
racers-full = Das Rennen ist voll. Nimm ein Häkchen weg, um Platz zu machen.
racers-perfect-alone = { $name } spielt nur eins gegen eins.
racers-people = Personen
racers-computers = Computer
racers-with-name = { $name } macht mit
racers-always-name = { $name } macht immer mit
racers-add-guest = Gast hinzufügen
race-holds-at = Sichert ab { $total }
race-makes-no-mistakes = Macht keine Fehler
racers-must-go = Muss jemand gehen?
leave-race = Aussteigen
leave-race-name = Aussteigen: { $name }
leave-race-title = Aus dem Rennen aussteigen?
leave-race-text = { $name } steigt aus und verliert dieses Rennen. Die anderen spielen weiter.

## The race: Settings and Help

settings-race-goal-name = Ziel im Rennen
settings-race-goal-field-name = Ziel im Rennen, als Zahl
help-race = Zwei bis sechs wechseln sich ab. Wer zuerst genug Punkte sichert, gewinnt.
help-racers = Unter „Wer macht mit?“ wählst du Spieler, Gäste und Computer. Alle nehmen dieselben Tasten. Mit Würfeln oder Sichern spulst du den Zug eines Computers vor.

## The race: announcements

say-racers = Im Rennen: { $names }.
say-press-start = Drücke auf Los, wenn du bereit bist.
say-left-race = { $name } ist ausgestiegen.
say-computer-held = Der Computer hat { $faces } gewürfelt und { $points } gesichert.
say-computer-bust = Der Computer hat { $faces } gewürfelt und { $points } verloren.
say-computer-bust-at-once = Der Computer hat gleich eine Eins gewürfelt.
