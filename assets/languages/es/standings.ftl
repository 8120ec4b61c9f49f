## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

stats-everyone = Todos
standings-reading = Leyendo las partidas de todos…
week-leads = { $name } va en cabeza en los retos de esta semana
week-two-lead = Esta semana hay empate: { $first }, { $second }
week-several-lead = Esta semana hay empate entre varias personas
week-lead-hidden = Termina la partida de hoy para ver quién gana
week-no-stars-yet = Nadie tiene estrellas todavía esta semana
week-won = { $name } ganó la semana
week-two-won = La semana acabó en empate: { $first }, { $second }
week-several-won = La semana acabó en empate entre varias personas
week-no-stars = Nadie ganó estrellas esa semana
week-previous-name = Semana anterior
week-next-name = Semana siguiente
week-stars = Estrellas
week-lost = Perdió
week-played = ya jugó
week-unreadable = No se pueden leer sus partidas.
week-hidden = Termina el reto de hoy para ver las estrellas de hoy.
stars-meaning = Una victoria da una estrella. La más rápida del día da dos.
stars-name = Estrellas de { $name }: { $stars }
stars-count =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
races-together = Carreras en grupo
races-name = Carreras de { $name }: { $result }
bests-title = Récords en Solo
bests-name = Récord de { $name }: { $result }
bests-played = jugó { $played }
standing-wins = ganó { $won } de { $played }
standing-not-played = no ha jugado
standing-no-races = aún sin carreras
standing-no-solo = aún sin partidas Solo
standing-unknown = resultado desconocido
named-result = { $name }: { $result }

## How everyone did in one daily game.

ranking = Puestos
ranking-all = Cómo les fue a todos
ranking-of = Puestos del { $date }
ranking-first-tries = Aquí solo cuenta el primer intento.
ranking-won =
    { $turns ->
        [one] ganó en { $turns } turno
       *[other] ganó en { $turns } turnos
    }
ranking-lost =
    { $score ->
        [one] perdió con { $score } punto
       *[other] perdió con { $score } puntos
    }
ranking-fastest = Más veloz
ranking-place = Puesto { $place }
ranking-play-now = Jugar ahora

## The tooltip of a card of “Who is playing?”.

card-played = Ya jugó el reto de hoy.
card-stars = Estrellas de esta semana, hasta ayer: { $stars }
card-stars-unknown = No se sabe cuántas estrellas tiene, porque no se pueden leer sus partidas.
card-crown = Tuvo más estrellas que nadie la semana pasada.

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins = ¡{ $wins } victorias seguidas!
next-opponent = Prueba contra { $opponent }
best-no-win = Aún sin victorias
