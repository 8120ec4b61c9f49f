## The duel: the scoreboard

mode-duel = Duelo
guest = Visita
guest-number = Visita { $number }
duel-your-turn = Te toca
duel-their-turn = Le toca
duel-to-go =
    { $points ->
        [one] Falta { $points }
       *[other] Faltan { $points }
    }
duel-opponent-score-name = Rival: { $score }
duel-opponent-bar-name = Camino de tu rival a la meta de { $goal }: lleva { $score } y arriesga { $total }
duel-opponent-menu-name = Jugar contra: { $opponent }
duel-holds-at = Anota al llegar a { $total }
duel-makes-no-mistakes = No comete errores
duel-goal-menu-name = Meta: { $goal }
duel-goal-line = Jugar a { $goal }
duel-goal-custom = Otra meta…

## The duel: under the die

duel-aim = Gana quien llegue a { $goal }
duel-you-open = Empiezas tú.
duel-computer-opens = Empieza la máquina.
duel-name-opens = Empieza { $name }.
duel-start = Empezar
duel-held = Anotó { $points }
duel-computer-bust = ¡Le salió un 1!
duel-you-roll = Ahora tiras tú.
duel-computer-rolls = Ahora tira la máquina.
duel-name-rolls = Ahora tira { $name }.
duel-skip = Pulsa el dado para adelantar.

## The duel: hints and the chart

duel-round = Turno { $round }
duel-hold-now = Anota ya.
duel-rule-level = El truco: la partida está igualada, así que anota con { $total }.
duel-rule-behind = El truco: pierdes por { $gap }, así que anota con { $total }.
duel-rule-ahead = El truco: ganas por { $gap }, así que anota con { $total }.
duel-rule-end = El truco: a alguien le faltan { $points } o menos, así que tira hasta la meta.
duel-hints-wait = Las pistas vuelven cuando te toque.
duel-assumes-perfect = Las probabilidades suponen que nadie comete errores.
duel-record = Victorias: { $won } a { $lost }
duel-next = Tu próximo duelo será a { $goal }. Rival: { $opponent }.

## The duel: results

duel-name-wins = ¡Gana { $name }!
duel-ending = Terminó { $winning } a { $losing }, en el turno { $round }.
duel-won = Ganado { $score } a { $theirs }
duel-lost = Perdido { $score } a { $theirs }
no-grade-friends = Un duelo entre amigos no lleva nota.

## The duel: dialogs

give-up-side-to-move = Contará como derrota para quien tiene el turno.
settings-duel-goal-name = Meta del duelo
settings-duel-goal-field-name = Meta del duelo, en cifras
help-duel = Juega por turnos con la máquina o con un amigo, sin límite de turnos. Gana quien llegue antes a la meta y anote. Tirar o Anotar adelanta el turno de la máquina.

## The duel: announcements

say-press-start = Pulsa Empezar cuando quieras.
say-duel-scores = { $name }: { $score }. { $rival }: { $theirs }.
say-computer-held = La máquina sacó { $faces } y anotó { $points }.
say-computer-bust = La máquina sacó { $faces } y perdió { $points }.
say-computer-bust-at-once = La máquina empezó con un 1.
