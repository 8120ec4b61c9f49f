## The race: the scoreboard

mode-race = Carrera
guest = Visita
guest-number = Visita { $number }
race-your-turn = Te toca
race-name-turn = Le toca a { $name }
race-turn-name = Turno: { $name }
race-over = Fin de la carrera
race-first-to = Meta: { $goal }
race-goal-menu-name = Meta: { $goal }
race-goal-line = Jugar a { $goal }
race-goal-custom = Otra meta…

## The race: under the die

race-aim = Gana quien llegue a { $goal }
race-you-open = Empiezas tú.
race-computer-opens = Empieza la máquina.
race-name-opens = Empieza { $name }.
race-start = Empezar
race-held = Anotó { $points }
race-computer-bust = ¡Le salió un 1!
race-goes-on = La carrera sigue
race-you-roll = Ahora tiras tú.
race-computer-rolls = Ahora tira la máquina.
race-name-rolls = Ahora tira { $name }.
race-skip = Pulsa el dado para adelantar.

## The race: the lanes

race-round = Turno { $round }
lane-name =
    { $score ->
        [one] Carril, { $name }: { $score } punto
       *[other] Carril, { $name }: { $score } puntos
    }
lane-rolling = Tirando
lane-lost = Perdió { $points } por un 1
lane-lost-nothing = Sacó un 1
lane-left = Dejó la carrera
lane-won = Gana la carrera
race-today = Hoy: { $wins }
race-name-and-number = { $name } { $number }
race-next-goal = La próxima carrera será a { $goal }.
race-next-racers = Quienes marcaste corren en la próxima carrera.

## A race of two: hints

duel-hold-now = Anota ya.
duel-rule-level = El truco: la partida está igualada, así que anota con { $total }.
duel-rule-behind = El truco: pierdes por { $gap }, así que anota con { $total }.
duel-rule-ahead = El truco: ganas por { $gap }, así que anota con { $total }.
duel-rule-end = El truco: a alguien le faltan { $points } o menos, así que tira hasta la meta.
duel-hints-wait = Las pistas vuelven cuando te toque.
duel-assumes-perfect = Las probabilidades suponen que nadie comete errores.

## The race: results

race-name-wins = ¡Gana { $name }!
race-ending = Terminó { $winning } a { $losing }, en el turno { $round }.
race-ending-round = La carrera terminó en el turno { $round }.
duel-won = Ganado { $score } a { $theirs }
duel-lost = Perdido { $score } a { $theirs }
no-grade-friends = Una carrera entre amigos no lleva nota.

## The race: choosing the racers

who-is-racing = ¿Quién corre?
racers-room = Marca quién corre. Hay sitio para { $most }.
racers-room-next = Marca quién corre la próxima vez. Hay sitio para { $most }.
racers-too-few = Falta un rival. Marca a alguien más.
racers-full = No caben más. Desmarca a alguien para hacer sitio.
racers-perfect-alone = { $name } solo juega uno contra uno.
racers-people = Personas
racers-computers = Máquinas
racers-with-name = Correr con { $name }
racers-always-name = { $name } corre siempre
racers-add-guest = Añadir una visita
race-holds-at = Anota al llegar a { $total }
race-makes-no-mistakes = No comete errores
racers-must-go = ¿Alguien tiene que irse?
leave-race = Dejar la carrera
leave-race-name = Dejar la carrera: { $name }
leave-race-title = ¿Dejar esta carrera?
leave-race-text = { $name } deja esta carrera y la pierde. Los demás siguen jugando.

## The race: Settings and Help

settings-race-goal-name = Meta de la carrera
settings-race-goal-field-name = Meta de la carrera, en cifras
help-race = Juegan de dos a seis, por turnos. Gana quien llegue antes a la meta y anote.
help-racers = Elige jugadores, visitas y máquinas en «¿Quién corre?». Todos usan las mismas teclas. Tirar o Anotar adelanta el turno de una máquina.

## The race: announcements

say-racers = Corren: { $names }.
say-press-start = Pulsa Empezar cuando quieras.
say-left-race = { $name } dejó la carrera.
say-computer-held = La máquina sacó { $faces } y anotó { $points }.
say-computer-bust = La máquina sacó { $faces } y perdió { $points }.
say-computer-bust-at-once = La máquina empezó con un 1.
