## Pig: trying a choice again

retry-right-roll = Hiciste bien en tirar, saliera lo que saliera.
retry-right-hold = Hiciste bien en anotar.
retry-wrong-roll = Era mejor anotar, saliera lo que saliera.
retry-wrong-hold = Era mejor seguir tirando.
retry-chances = Si tiras, ganas el { $roll } de las veces; si anotas, el { $hold }.
perfect-play-wins = El juego perfecto gana el { $chance }

## Pig: the coach

grade =
    { $grade ->
        [perfect] Perfecto
        [excellent] Excelente
       *[good] Bien
        [fair] Regular
        [costly] Mejorable
    }
your-play = Tu nota: { $grade }
review-has-tip = El repaso tiene un consejo para ti.
no-grade = Sin nota
no-grade-gave-up = Te rendiste antes del final.
no-grade-retried = Solo repetiste una parte de la partida.
no-grade-no-decision = Todos los turnos empezaron con un 1, así que no hubo nada que decidir.
no-grade-sure = Aquí deciden las reglas: es casi imposible no llegar a esta meta.
no-grade-hopeless = Aquí deciden las reglas: esta meta es casi imposible, incluso con las mejores decisiones.
advice-flawless = Siempre elegiste la mejor opción.
advice-trifles = Jugaste casi a la perfección.
advice-trifles-add-up = No cometiste ningún error grave, pero sí varios pequeños.
advice-early = Anotaste demasiado pronto en el turno { $turn }.
advice-early-slight = Anotaste un poco pronto en el turno { $turn }.
advice-early-often = Anotaste demasiado pronto, sobre todo en el turno { $turn }.
advice-late = Tiraste de más en el turno { $turn }.
advice-late-slight = Tiraste un poco de más en el turno { $turn }.
advice-late-often = Tiraste de más, sobre todo en el turno { $turn }.
advice-close-roll = Todo se decidió en el turno { $turn }: tirar era mejor por muy poco.
advice-close-hold = Todo se decidió en el turno { $turn }: anotar era mejor por muy poco.
advice-close-equal = Todo se decidió en el turno { $turn }: las dos opciones eran igual de buenas.
advice-won-trifles = ¡Bien hecho! No cometiste ningún error grave.
advice-won-early = Para ganar aún más, tira más veces que en el turno { $turn }.
advice-won-late = Para ganar aún más, anota antes que en el turno { $turn }.
dice-could-win =
    { $turns ->
        [one] Con estos dados, el juego perfecto gana en { $turns } turno.
       *[other] Con estos dados, el juego perfecto gana en { $turns } turnos.
    }
dice-lose-anyway = Con estos dados pierde hasta el juego perfecto.
dice-quicker =
    { $turns ->
        [one] Con estos dados, el juego perfecto solo necesita { $turns } turno.
       *[other] Con estos dados, el juego perfecto solo necesita { $turns } turnos.
    }
dice-slower =
    { $turns ->
        [one] Llegaste antes que el juego perfecto, que necesita { $turns } turno.
       *[other] Llegaste antes que el juego perfecto, que necesita { $turns } turnos.
    }
dice-only-you-win = Con estos dados el juego perfecto pierde, ¡pero tú ganaste!
dice-lucky = Tuviste suerte con tu dado.
dice-unlucky = Tuviste mala suerte con tu dado.
same-dice-wins =
    { $turns ->
        [one] Mismos dados: el juego perfecto gana en { $turns } turno.
       *[other] Mismos dados: el juego perfecto gana en { $turns } turnos.
    }
same-dice-loses = Mismos dados: el juego perfecto pierde.
rule-sum = El truco: { $needed } ÷ { $turns } × 2 = { $total }.
rule-sum-rounded = El truco: { $needed } ÷ { $turns } × 2, redondeado hacia arriba, da { $total }.
rule-two-turns = El truco: en los dos últimos turnos, tira hasta la meta.
rule-last-turn = Último turno: tira hasta llegar a la meta.
rule-off-roll = El truco dice que anotes, pero aquí tirar es un poco mejor.
rule-off-hold = El truco dice que tires, pero aquí anotar es un poco mejor.

## Pig: the review

review-turn = Turno
review-rolls = Tiradas
review-you = Tú
review-best = Lo mejor
did-held = { $points } anotados
did-bust = { $points } perdidos
did-bust-at-once = Empezó con 1
did-give-up = Rendición
best-hold = Anotar con { $total }
best-hold-short = Mejor: { $total }
best-hold-name = Lo mejor: anotar con { $total }.
flag-early = Faltó tirar
flag-early-slight = Algo pronto
flag-late = Te pasaste
flag-late-slight = Algo tarde
flag-close = Por poco
decision-held = Turno { $turn }: anotaste con { $total }
decision-rolled = Turno { $turn }: tenías { $total } y volviste a tirar
decision-none = Turno { $turn }: nada que decidir
decision-gave-up = Turno { $turn }: te rendiste
decision-right = Fue lo correcto.
decision-close = Las dos opciones eran casi igual de buenas.
decision-furthest = También volviste a tirar con { $total }.
needed-with-turns =
    { $turns ->
        [one] Necesitabas { $needed } y quedaba { $turns } turno.
       *[other] Necesitabas { $needed } y quedaban { $turns } turnos.
    }
rolling-wins = Victorias si tiras
holding-wins-label = Victorias si anotas
try-again = Repetir desde aquí
try-again-new-dice = Los dados serán nuevos.
chance-chart = Probabilidad de ganar, turno a turno
chance-after-name = Tras el turno { $turn }: { $chance }.
review-start = Empezaste con un { $chance }.
review-luck = Suerte: { $points } puntos porcentuales.
review-mistakes = Errores: { $points } puntos porcentuales.
say-review = Repaso. Recorre la partida con las flechas izquierda y derecha.
