## The duel: the review

duel-review-ending = Resultado
duel-review-best = Lo mejor
duel-review-you-gave-up = Te rendiste
duel-review-held = Turno { $turn }: { $name } anotó con { $total }
duel-review-rolled = Turno { $turn }: { $name } tenía { $total } y volvió a tirar
duel-review-none = Turno { $turn }: { $name } no tuvo nada que decidir
duel-review-gave-up = Turno { $turn }: { $name } se rindió
duel-review-you-needed = Necesitabas { $points }.
duel-review-name-needed = { $name } necesitaba { $points }.
duel-review-you-need = necesitas tú
duel-review-computers-chances = La máquina ganaba el { $roll } de las veces si tiraba, y el { $hold } si anotaba.
duel-review-chart = Probabilidad de que gane { $name }
duel-review-start = Al principio era del { $chance }.
duel-review-gained = Errores del rival: { $points } puntos porcentuales.
duel-review-after-name = Tras el turno { $turn } ({ $name }): { $chance }.

## The review of a race of three or more

race-review-ended = Esta carrera a { $goal } terminó en el turno { $round }.
race-review-name-left = { $name } dejó la carrera.
race-review-left = Se fue
race-review-score = Puntos
race-review-scores = Resultado final

## The duel: Learn

learn-duel-rule = Sigue el paso y remata
learn-duel-usual = Anota con { $total }.
learn-duel-pace = Súmale 1 por cada { $points } puntos completos de desventaja. Réstale 1 por cada { $points } de ventaja.
learn-duel-end = Cuando a alguien le falten { $points } o menos, tira hasta la meta.
learn-duel-worth = Probabilidad de ganar un duelo a { $goal } contra el juego más fuerte
learn-duel-credit = Basado en «Practical Play of the Dice Game Pig», de Neller y Presser.
drill-duel-name = Pregunta: necesitas { $needed }, el rival necesita { $theirs }, { $total } en riesgo
drill-duel-rival-needs = necesita el rival

## The race: Stats

record-going-first = Ganadas al ir primero
record-going-second = Ganadas al ir segundo
record-going-later = Ganadas sin empezar
record-name-won = Ganó { $name }
record-no-race = Ninguna aún
grades-duel-scope = El gráfico muestra tus carreras contra una máquina, en todos los niveles.
grades-duel-empty = Termina una carrera contra una máquina sin ayuda para ver aquí tu nota.
