## The screen, and its menu

stats-reading = Leyendo tus partidas…
stats-game-name = Juego
stats-show-name = Ver estadísticas de { $game }
stats-play = Jugar
stats-today = Hoy
stats-yesterday = Ayer
your-data = Tus datos
export-backup = Exportar copia…
export-spreadsheet = Exportar hoja de cálculo…
export-own-games = Exportar solo estas…
import = Importar…
reset = Reiniciar…
games-in-all =
    { $games ->
        [one] { $games } partida en total
       *[other] { $games } partidas en total
    }

## The row of records

record-won-at = Ganadas: { $rules }
record-won-on = Ganadas en { $level }
record-your-wins = Tus victorias
record-part = { $part } de { $games }
record-win-rates = { $share }. El juego perfecto gana el { $perfect }.
record-perfect-wins = El juego perfecto gana el { $perfect }.
record-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
record-none-at = Aún nada con { $rules }
record-wins-in-a-row = Mejor racha
record-unbeaten = Racha sin perder
record-right-now = Ahora llevas { $games }
record-current-name = Racha actual: { $games }
record-drawn-and-lost = Empates: { $drawn }. Perdidas: { $lost }.
record-flawless = Sin errores
record-flawless-meaning = Partidas solo con buenas jugadas
record-share = { $share } de las partidas
record-open-name = { $record }. Abrir esa partida

## The headings of the table

column-rules = Reglas
column-opponent = Rival
column-played = Partidas
column-won = Ganadas
column-drawn = Empates
column-lost = Perdidas
column-fastest = Victoria más rápida
column-best = Mejor total
column-streak = Racha
column-biggest = Mejor turno

## The list of games

games-title = Partidas
games-title-practice = Prácticas
games-empty-solo = Aquí aparecerán tus partidas en solitario.
games-empty-at = Aquí aparecerán tus partidas en solitario de { $rules }.
games-empty-on = Aquí aparecerán tus partidas en { $level }.
games-empty-together = Aquí aparecerán las partidas de este grupo.
game-as =
    { $outcome ->
        [won] Ganaste con { $mark }
       *[drawn] Empataste con { $mark }
        [lost] Perdiste con { $mark }
    }

## The legends of the charts and the calendar

symbol-won = Victoria
symbol-drawn = Empate
symbol-lost = Derrota
symbol-under-way = En curso
symbol-played-later = Jugado después
chart-recent = Últimas { $games }
chart-earlier = Varias partidas

## The chart of grades

trend-better = Juegas mejor que al principio
trend-worse = Al principio jugabas mejor
trend-name =
    { $trend ->
        [better] Tendencia: a mejor
        [worse] Tendencia: a peor
        [unclear] Tendencia: sin cambios claros
       *[too-few] Tendencia: faltan partidas
    }
recent-first = La nota de tu primera partida fue «{ $grade }».
recent-all = Sacaste «{ $grade }» o más en tus últimas { $games } partidas.
recent-some = Sacaste «{ $grade }» o más en { $count } de tus últimas { $games } partidas.
recent-none = Ninguna de tus últimas { $games } partidas llegó a «{ $grade }».
grades-scope = Son tus partidas en solitario y tus retos.
grades-name = Gráfico de tus notas, de la primera partida a la última.
grades-empty = Termina una partida de Pig sin ayuda para ver aquí tu nota.
grades-none-given = Estas partidas no tienen nota. Su repaso te dice por qué.

## The run of results at tic-tac-toe

results-first =
    { $outcome ->
        [won] Ganaste la única partida hasta ahora.
       *[drawn] Empataste la única partida hasta ahora.
        [lost] Perdiste la única partida hasta ahora.
    }
results-won = Ganaste { $count } de tus últimas { $games } partidas.
results-drawn = Empataste { $count } de tus últimas { $games } partidas.
results-lost = Perdiste tus últimas { $games } partidas.
results-you-started = Al empezar tú, ganaste { $won } de { $games }.
results-they-started = Al empezar tu rival, ganaste { $won } de { $games }.
results-name = Gráfico de cómo terminaron las últimas partidas.
results-empty = Termina una partida sin ayuda para ver aquí los resultados.
results-not-played = Aún no has jugado solo con { $names }.
winners-scope = Cada punto muestra quién ganó una carrera.
winners-name = Gráfico de quién ganó las últimas carreras.

## The daily games

days-streak = Días seguidos
days-streak-name = Racha diaria: { $days }
days-play-today = Juega hoy para llegar a { $days }.
days-play-tomorrow = Juega mañana para llegar a { $days }.
days-winnable = Todos los retos se pueden ganar.
days-at-par = En el ideal o mejor
days-par-meaning = Tan rápido como el juego perfecto
days-longest = Mejor racha
days-range = Del { $first } al { $last }
days-none = Aún sin jugar
days-only-practice = La práctica no cuenta
days-title = Días
days-level-with-par = Ganaste en el ideal
days-under-par =
    { $turns ->
        [one] Ganaste, { $turns } turno menos
       *[other] Ganaste, { $turns } turnos menos
    }
days-over-par =
    { $turns ->
        [one] Ganaste, { $turns } turno más
       *[other] Ganaste, { $turns } turnos más
    }

## The calendar

calendar-name = Retos diarios, { $month }
calendar-hint = Elige un día pasado para practicar.
month-previous-name = Mes anterior
month-next-name = Mes siguiente
day-won = { $date }: ganado
day-lost = { $date }: perdido
day-under-way = { $date }: en curso
day-played-later = { $date }: jugado después, como práctica
day-missed = { $date }: sin jugar. Juégalo como práctica
day-before-first = { $date }: juégalo como práctica
day-today = { $date }: hoy, aún sin jugar

## Dice and luck

dice-button = ¿El dado es justo?
dice-title = Dados y suerte
fair-too-few = Aún faltan tiradas para saber si el dado es justo.
fair-yes =
    { $rolls ->
        [one] El dado parece justo tras { $rolls } tirada.
       *[other] El dado parece justo tras { $rolls } tiradas.
    }
fair-no = Una cara sale mucho más o mucho menos de lo normal. A veces pasa con un dado justo.
dice-band = Con un dado justo, cada barra suele terminar en la franja sombreada, entre { $least } y { $most }.
dice-chart-name = Gráfico de las veces que salió cada cara.
luck-even = Jugando a { $rules }, tu buena y tu mala suerte se han compensado.
luck-good =
    { $wins ->
        [one] Jugando a { $rules }, la suerte te ha regalado cerca de { $wins } victoria.
       *[other] Jugando a { $rules }, la suerte te ha regalado unas { $wins } victorias.
    }
luck-bad =
    { $wins ->
        [one] Jugando a { $rules }, la mala suerte te ha costado cerca de { $wins } victoria.
       *[other] Jugando a { $rules }, la mala suerte te ha costado unas { $wins } victorias.
    }
wins-chart = Turnos para ganar a { $rules }
