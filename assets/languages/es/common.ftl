### Spanish, neutral between Spain and Latin America. The player is addressed as "tú", with no gender.
### Roll is "tirar" (a roll is "tirada"), hold is "anotar", turn is "turno" and goal is "meta".

## Numbers and punctuation

sentence = { $text }.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
percent = { $number } %
percent-under = menos del { $percent }
percent-over = más del { $percent }

## The top bar, and what has a key

tab-pig = Pig
tab-race = Carrera Pig
tab-tictactoe = Tres en raya
tab-stats = Estadísticas
tab-learn = Aprender
mode-solo = Solo
mode-daily = Diario
tabs-name = Pantallas
not-saving = Sin guardar
mute = Silenciar
help = Ayuda
settings = Ajustes
roll = Tirar
hold = Anotar
new-game = Otra partida
back-to-game = Volver al juego
hints = Pistas
undo = Deshacer
review = Repasar
back = Volver
close = Cerrar
cancel = Cancelar
practice = Práctica
next = Siguiente
previous = Anterior
following = Siguiente
key-digits = Marcar casilla o indicar tirada
key-next = Siguiente pregunta
key-hints = Poner o quitar pistas
key-previous = Retroceder en el repaso
key-following = Avanzar en el repaso
key-help = Reglas y teclas
key-back = Cerrar o volver
key-zoom-in = Ampliar
key-zoom-out = Reducir
key-zoom-reset = Tamaño normal
key-name = { $keys }: { $action }
key-range = { $first } a { $last }
key-ctrl = Ctrl
key-escape = Esc
key-enter = Intro
key-space = Espacio
key-plus = más
key-minus = menos
key-left = Flecha izquierda
key-right = Flecha derecha

## Results and announcements

result-won = ¡Ganaste!
result-drawn = Empate
result-lost = Perdiste
figure = { $label }: { $value }
say-hints-on = Ahora con pistas.
say-hints-off = Ahora sin pistas.
say-settings-open = Ajustes abiertos.
say-settings-closed = Ajustes cerrados.

## Notices

notice-name = Aviso
notice-dismiss = Cerrar el aviso
notice-read = Leer más
notice-more =
    { $count ->
        [one] { $count } aviso más
       *[other] { $count } avisos más
    }
