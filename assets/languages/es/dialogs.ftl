## Dice codes

code-title = Usar un código de dados
code-purpose = Escribe un código o pega un mensaje que lo tenga. Jugarás con los mismos dados, como práctica.
code-paste = Pegar
code-daily = Es el reto diario de hoy. Cuenta como tu primer intento.
code-play-daily = Jugar el reto diario
code-none = Ese texto no tiene ningún código de dados. Un código es así: 16PM-3NQK-8NNR.
code-field = Código de dados
code-play = Usar estos dados
code-hint = Un código es así: 16PM-3NQK-8NNR.
code-good =
    { $turns ->
        [one] En esta partida tienes que llegar a { $goal } en { $turns } turno.
       *[other] En esta partida tienes que llegar a { $goal } en { $turns } turnos.
    }
code-length = Un código tiene 12 letras y cifras, y este tiene { $length }.
code-character = Un código nunca lleva «{ $character }».
code-mistyped = Eso no es un código de dados. Mira si está bien escrito.
code-unknown = Este código está mal escrito o necesita una versión más nueva de Pig-Tac-Toe.

## Settings

settings-goal = Meta
settings-turns = Turnos
settings-goal-name = Meta, en cifras
settings-turns-name = Turnos, en cifras
settings-goal-stays = La meta sigue en { $goal }
settings-turns-stay =
    { $turns ->
        [one] Sigues teniendo { $turns } turno
       *[other] Sigues teniendo { $turns } turnos
    }
settings-range = Escribe un número entero de { $least } a { $most }.
settings-ambiguous = «{ $typed }» puede ser dos números distintos. Escribe solo las cifras.
settings-own-die = Tirar mi propio dado
settings-coach = Poner nota a mi juego
settings-mark = Tu ficha
settings-starts = Quién empieza
settings-starts-name = Quién empieza: { $choice }
starts-random = Al azar
starts-you = Tú
starts-opponent = Tu rival
starts-alternate = Por turnos
settings-app = Aspecto y sonido
settings-theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
settings-sound = Sonido
settings-motion = Menos animaciones
settings-language = Idioma
settings-size = Tamaño
size-name = Tamaño: { $size }
size-no-room = En esta ventana solo cabe un tamaño del { $size }.
settings-bad-zoom = En settings.toml, { $key } debe ser un número de { $least } a { $most }. El archivo dice «{ $found }», así que por ahora se usa { $default }.
language-system = Sistema
language-name = Idioma: { $language }
settings-start-now = Empezar ya
settings-restore = Restablecer
settings-done = Listo

## Help and About

help-keys = Teclas
help-more = Más
help-page-name = Cómo se juega: { $game }
say-help-keys = Esta página muestra las teclas y lo que hace cada una.
help-solo-aim = Llega a la meta antes de quedarte sin turnos.
help-race-aim = Llega a la meta antes que los demás.
help-tictactoe-aim = Pon tres de tus fichas en línea.
help-roll = Tira cuantas veces quieras. Del 2 al 6, sumas.
help-one = Un 1 termina el turno y borra sus puntos.
help-hold = Anota para terminar el turno con sus puntos.
help-mark = Por turnos, cada cual marca una casilla libre.
help-line = Vale en horizontal, en vertical o en diagonal.
help-draw = Si el tablero se llena sin línea, es empate.
help-solo = Solo se gana con puntos anotados.
help-tictactoe = Vigila a tu rival y bloquea su línea a tiempo.
help-squares = Las casillas van como en un teclado numérico, con el 7, el 8 y el 9 arriba.
help-coach-title = El entrenador
help-coach = El entrenador pone nota a tus decisiones, no a tu suerte. Las compara con el juego perfecto, que siempre elige lo mejor. Tras la partida, el repaso muestra qué puedes mejorar.
help-daily = Cada día, todo el mundo juega con los mismos dados, y siempre se puede ganar. El «ideal» es el número de turnos que necesita el juego perfecto. Solo cuenta tu primer intento.
help-counts-title = Qué cuenta
help-counts = Rendirse cuenta como derrota. Si usas pistas, Deshacer, tu propio dado o un código de dados, la partida es de práctica y no bate récords. Una partida entre amigos cuenta para todos, pero para nadie si la terminas antes de tiempo.
about = Acerca de
about-folder = Carpeta de datos
about-no-folder = La aplicación no tiene carpeta de datos, así que no se guarda nada.
about-open-folder = Abrir la carpeta de datos
about-licences = Licencias
about-licence-text = Puedes usar esta aplicación bajo la licencia MIT o la Apache-2.0. Sus tipografías usan la SIL Open Font License. Las bibliotecas con las que está hecha figuran, con sus licencias, en THIRD-PARTY.txt, que acompaña a cada versión.
about-read-licences = Leer las licencias
already-open = Pig-Tac-Toe ya está abierto
already-open-text = Tus partidas están en la otra ventana. Puedes cerrar esta.

## Questions

give-up-title = ¿Dejar esta partida?
give-up-counts = Contará como derrota.
give-up-practice = Es solo de práctica, así que tus récords no cambian.
give-up-daily = Este reto diario contará como derrota. Después solo podrás jugarlo como práctica.
give-up-choice = Si sigues jugando, lo que elegiste valdrá desde la próxima partida.
give-up = Rendirme
end-game-title = ¿Terminar esta partida?
end-game-text = No contará para nadie.
end-game = Terminar la partida
keep-playing = Seguir jugando
practice-title = ¿Seguir como práctica?
practice-text = Si ganas, no valdrá para récords. Si pierdes, sí contará como derrota.
practice-hints = Ver pistas
practice-undo = Deshacer jugada
reset-title = ¿Reiniciar tus estadísticas?
reset-text = Tus estadísticas empezarán de cero. La aplicación guarda una copia de tus partidas, que podrás volver a importar.
reset-yes = Reiniciar
reset-no = Conservarlas
replace-title = ¿Reemplazar el archivo?
replace-text = Ya hay un archivo llamado { $path }.
replace-yes = Reemplazar
replace-no = Conservarlo
close-title = ¿Cerrar sin guardar?
close-text = Algunas partidas terminadas no se pudieron guardar. Para conservarlas, guarda una copia en otro lugar.
close-yes = Cerrar sin guardar
close-backup = Guardar copia…
