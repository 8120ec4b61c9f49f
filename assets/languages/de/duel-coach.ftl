## The duel: the review

duel-review-ending = Ergebnis
duel-review-best = Ideal
duel-review-you-gave-up = Du gabst auf
duel-review-held = Runde { $turn }, { $name }: bei { $total } gesichert
duel-review-rolled = Runde { $turn }, { $name }: bei { $total } weitergewürfelt
duel-review-none = Runde { $turn }, { $name }: nichts zu entscheiden
duel-review-gave-up = Runde { $turn }: { $name } hat aufgegeben
duel-review-you-needed = Du brauchtest { $points }.
duel-review-name-needed = { $name } brauchte { $points }.
duel-review-you-need = fehlen dir
duel-review-computers-chances = Die Siegchance des Computers lag beim Würfeln bei { $roll }, beim Sichern bei { $hold }.
duel-review-chart = Siegchance für { $name }
duel-review-start = Am Anfang lag sie bei { $chance }.
duel-review-gained = Fehler des Gegners: { $points } Prozentpunkte.
duel-review-after-name = Nach Runde { $turn } ({ $name }): { $chance }.

## The review of a race of three or more

race-review-ended = Dieses Rennen bis { $goal } endete in Runde { $round }.
race-review-name-left = { $name } hat das Rennen verlassen.
race-review-left = Raus
race-review-score = Punkte
race-review-scores = Endstand

## The duel: Learn

learn-duel-rule = Dranbleiben, dann Endspurt
learn-duel-usual = Sichere bei { $total }.
learn-duel-pace = Zähle für je volle { $points } Punkte Rückstand 1 dazu. Ziehe für je volle { $points } Punkte Vorsprung 1 ab.
learn-duel-end = Sobald jemand höchstens { $points } braucht, würfle bis ins Ziel.
learn-duel-worth = Siegchance im Duell bis { $goal } gegen das stärkste Spiel
learn-duel-credit = Nach „Practical Play of the Dice Game Pig“ von Neller und Presser.
drill-duel-name = Frage: noch { $needed } nötig, der Gegner braucht { $theirs }, { $total } in Gefahr
drill-duel-rival-needs = beim Gegner

## The race: Stats

record-going-first = Siege mit Startwurf
record-going-second = Siege ohne Startwurf
record-going-later = Siege ohne Startwurf
record-name-won = Sieg für { $name }
record-no-race = Bisher keins
grades-duel-scope = Hier stehen deine Rennen gegen einen Computer, auf allen Stufen.
grades-duel-empty = Spiele ein Rennen gegen einen Computer ohne Hilfe zu Ende, dann steht hier deine Note.
