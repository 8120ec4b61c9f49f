who-is-playing = ¿Quién juega?
player-stand-in = Jugador { $number }
player-button = Jugador: { $name }
play-as = Jugar como { $name }
say-player = Ahora juega { $name }.
add-player = Añadir un jugador
edit-players = Renombrar o quitar

add-player-text = Cada jugador tiene sus propias partidas, sus estadísticas y su reto diario.
own-name-field = Tu nombre
new-name-field = Nombre del nuevo jugador
name-field = Nombre
add = Añadir
say-player-added = { $name } ya puede jugar.
name-empty = Escribe primero un nombre.
name-too-long = Ese nombre es muy largo. Usa { $most } letras o menos.
name-unprintable = Ese nombre tiene un signo oculto. Escríbelo de nuevo.
name-taken = Otro jugador ya se llama así. Elige otro nombre.
rename = Renombrar
rename-player = Renombrar a { $name }
remove = Quitar
remove-player = Quitar a { $name }
remove-title = ¿Quitar a { $name }?
remove-text = Sus partidas se guardan aparte y no se borra nada. Puedes deshacerlo.
first-player-stays = El primer jugador no se puede quitar.
removed-players = Jugadores quitados
bring-back = Recuperar
bring-back-player = Recuperar a { $name }

player-removed = Has quitado a { $name }.
player-not-removed = { $name } tiene partidas sin guardar: juega como { $name } y exporta primero una copia.
players-too-many = Solo caben { $most } jugadores: quita primero a uno.
players-left-out = Solo caben { $most } jugadores, así que quedan fuera: { $names }.
players-unread = No se encuentra a los demás jugadores: revisa la carpeta «players» en la carpeta de datos.
settings-bad-name = Tu nombre en settings.toml no sirve: elige Renombrar para ponerlo de nuevo. Un nombre tiene de 1 a { $most } letras, y el archivo debe guardarse como UTF-8. El archivo dice «{ $found }».
settings-bad-colour = En settings.toml, player.colour debe ser un número entero de 1 a { $most }. El archivo dice «{ $found }», así que por ahora la aplicación elige un color.

games-of-player = Las partidas de { $name }
dialog-export-player = Exportar las partidas de { $name }
reset-title-player = ¿Reiniciar las estadísticas de { $name }?
close-text-player = Algunas partidas que terminó { $name } no se pudieron guardar. Para conservarlas, guarda una copia en otro lugar.
done-for-player = Para { $name }: { $done }

others-title = Cómo les fue a los demás
other-won =
    { $turns ->
        [one] ganó en { $turns } turno
       *[other] ganó en { $turns } turnos
    }
other-lost =
    { $score ->
        [one] perdió con { $score } punto
       *[other] perdió con { $score } puntos
    }
other-not-finished = aún sin resultado
other-unreadable = resultado desconocido
other-result = { $name }: { $result }

player-wins = Gana { $name }
player-to-move = Le toca a { $name }
player-starts = Empieza { $name }.
player-took = { $name } marcó la casilla { $square }.
player-sides = { $x } jugó con X y { $o } con O.
player-gave-up = { $name } se rindió.
move-by-player = Jugada { $number }: { $name } marcó la casilla { $square }
