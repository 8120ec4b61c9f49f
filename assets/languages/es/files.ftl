## Notices about files

dialog-open = Elige un archivo en la otra ventana, que puede estar detrás de esta.
dialog-export = Exportar tus partidas
dialog-import = Importar una copia de seguridad
job-export = Exportando tus partidas…
job-read-backup = Leyendo la copia…
job-import = Importando partidas…
job-reset = Reiniciando tus estadísticas…
transfer-wait = Un momento

import-title = ¿Añadir las partidas de esta copia?
import-title-other = Estas son las partidas de { $name }
import-add = Añadir las partidas
import-for-you =
    { $games ->
        [0] Ya tienes todas sus partidas.
        [one] Recibes { $games } partida más.
       *[other] Recibes { $games } partidas más.
    }
import-for-player =
    { $games ->
        [0] { $name } ya tiene todas sus partidas.
        [one] { $name } recibe { $games } partida más.
       *[other] { $name } recibe { $games } partidas más.
    }
import-new-player-alone = { $name } se une.
import-new-player =
    { $games ->
        [one] { $name } se une y trae { $games } partida.
       *[other] { $name } se une y trae { $games } partidas.
    }
import-removed-player =
    { $games ->
        [one] { $name } recibe { $games } partida y sigue fuera de la lista.
       *[other] { $name } recibe { $games } partidas y sigue fuera de la lista.
    }
import-in-part = Una parte de la copia no se puede leer y se deja fuera.
import-only-adds = No se borra ninguna partida.

## A job is done

done-backup = La copia está guardada, con las partidas y los ajustes de todos. La encontrarás en { $path }.
done-export =
    { $games ->
        [one] Se exportó { $games } partida. La encontrarás en { $path }.
       *[other] Se exportaron { $games } partidas. Las encontrarás en { $path }.
    }
done-import =
    { $added ->
        [0] La copia no tenía partidas nuevas.
        [one] Se añadió { $added } partida de la copia.
       *[other] Se añadieron { $added } partidas de la copia.
    }
done-import-in-part =
    { $added ->
        [0] No se añadió ninguna partida, y parte de la copia no se puede leer: prueba con otra.
        [one] Se añadió { $added } partida, pero parte de la copia no se puede leer: prueba con otra.
       *[other] Se añadieron { $added } partidas, pero parte de la copia no se puede leer: prueba con otra.
    }
done-import-known = Este equipo ya tenía { $known } de sus partidas.
done-reset = Tus estadísticas se reiniciaron. Para recuperarlas, importa { $path }.
done-reset-nothing = No había partidas, así que no se reinició nada.

## Saving fails

saved-again = Todo vuelve a estar guardado.
unsaved-disk-full = No se puede guardar porque el disco está lleno: libera espacio.
unsaved-denied = La aplicación no tiene permiso para guardar: déjala escribir en su carpeta de datos.
unsaved-away = Falta la carpeta de datos para guardar: devuélvela a su sitio o conecta su unidad.
unsaved-in-use = No se puede guardar mientras otro programa tenga abierto el archivo: cierra ese programa.
unsaved-other = La aplicación no puede guardar: revisa su carpeta de datos.
unsaved-tables = Tus partidas no se están guardando. Puedes seguir jugando mientras la aplicación lo reintenta.
unsaved-history = Las partidas terminadas no se están añadiendo a tu historial. Puedes seguir jugando mientras la aplicación lo reintenta.
unsaved-settings = Tus ajustes no se están guardando. Puedes seguir jugando mientras la aplicación lo reintenta.

## A file cannot be used

no-file-dialog = No se abrió la ventana para elegir un archivo: instala xdg-desktop-portal o zenity. También puedes iniciar pig-tac-toe con --export ARCHIVO o --import ARCHIVO.
folder-not-shown = No se abrió la carpeta de datos: búscala con tu explorador de archivos. Verás dónde está en Ayuda, en «Acerca de». El sistema dice: { $message }.
error-already-open = Pig-Tac-Toe ya está abierto: usa la otra ventana.
error-no-folder = La aplicación no tiene dónde guardar: iníciala con --data-dir y una carpeta.
cause-disk-full = El disco está lleno: libera espacio y vuelve a intentarlo.
cause-denied = La aplicación no tiene permiso para usar el archivo: revisa sus permisos.
cause-read-only = El archivo es de solo lectura: permite que se cambie o elige otro.
cause-missing = El archivo o su carpeta no existe: revisa el nombre.
cause-away = Falta la carpeta o la unidad del archivo: vuelve a ponerla en su sitio.
cause-in-the-way = Un archivo tiene el nombre que necesita la carpeta: cámbiale el nombre.
cause-not-a-file = Eso es una carpeta o un dispositivo: elige un archivo.
cause-too-large = El archivo es demasiado grande: usa uno de { $megabytes } MB como máximo.
cause-in-use = Otro programa tiene abierto el archivo: ciérralo allí y vuelve a intentarlo.
cause-ending = La extensión del archivo no sirve: usa .zip para una copia o .xlsx para una hoja de cálculo.
cause-own-history = La aplicación guarda tu historial en ese archivo: elige otro nombre.
cause-no-games = No hay partidas que exportar: termina una primero.
cause-too-many-rows = Hay demasiadas partidas para una hoja: usa un nombre terminado en .csv, para un jugador cada vez.
cause-other = No se pudo usar el archivo: vuelve a intentarlo. El sistema dice: { $message }.
import-no-backup = Ese archivo no es una copia de seguridad: elige uno exportado por esta aplicación.
import-unreadable = No se pueden leer las partidas de ese archivo: elige otra copia.
import-damaged = Esa copia está incompleta o dañada: cópiala de nuevo o elige otra.
import-locked = Ese zip tiene contraseña o un formato poco común: descomprímelo y vuelve a comprimirlo.
import-several-folders = Ese zip tiene más de una carpeta de datos: comprime cada una por separado.
import-strangers = Estas son las partidas de { $name }: añade a esa persona e impórtalas con su nombre.
error-read = No se pudo leer { $path }.
error-write = No se pudo escribir { $path }.
error-import = No se importó { $path }.
kind-archive = Es un libro de hojas de cálculo, o un zip sin los archivos de esta aplicación.
kind-json = Es un solo documento JSON, pero una copia lleva una partida por línea.
kind-settings = Es un archivo de ajustes.
kind-binary = No es texto en UTF-8, como debe ser una copia de seguridad.
kind-table = Es una tabla CSV para hojas de cálculo.
kind-text = Es otro tipo de texto.

## Games that cannot be read

lines-damaged =
    { $count ->
        [one] Hay { $count } línea dañada: la { $line }.
       *[other] Hay { $count } líneas dañadas; la primera es la { $line }.
    }
lines-newer =
    { $count ->
        [one] { $count } línea es de una versión más nueva de la aplicación.
       *[other] { $count } líneas son de una versión más nueva de la aplicación.
    }
damage-newer = Esa entrada es de una versión más nueva de la aplicación.
damage-not-json = Esa entrada no es un objeto JSON completo.
damage-zeros = Esa entrada solo contiene ceros.
damage-too-long = Esa entrada ocupa más de 1 MB.
damage-key = En esa entrada, «{ $key }» falta o está mal.
damage-unfinished = La partida de esa entrada no está terminada.
damage-illegal = Las jugadas de esa entrada no cumplen las reglas.

## The app's own files

history-unread = No se pueden leer tus partidas anteriores: revisa history.jsonl en la carpeta de datos. La aplicación no ha cambiado ese archivo.
history-empty = Faltan tus partidas anteriores: si tienes una copia, impórtala en Estadísticas. El archivo history.jsonl está vacío.
history-bad-lines = Algunas partidas no se pueden leer: si tienes una copia, impórtala en Estadísticas. No se ha borrado nada de history.jsonl.
history-newer = Algunas partidas necesitan una versión más nueva: actualiza la aplicación para verlas. No se ha borrado nada de history.jsonl.
history-restored =
    { $games ->
        [one] Faltaba { $games } partida en tu historial, y la aplicación la está reponiendo. El archivo history.jsonl se había borrado o reemplazado.
       *[other] Faltaban { $games } partidas en tu historial, y la aplicación las está reponiendo. El archivo history.jsonl se había borrado o reemplazado.
    }
file-rewritten = Hubo que escribir { $file } de nuevo, y puedes seguir jugando. El archivo anterior se conserva como { $path }.
settings-unread = No se pueden leer tus ajustes: revisa settings.toml en la carpeta de datos. Por ahora se usan los ajustes predeterminados.
settings-empty = Faltan tus ajustes: vuelve a elegirlos en Ajustes. El archivo settings.toml está vacío.
settings-damaged = No se pueden leer tus ajustes: vuelve a elegirlos en Ajustes. El archivo settings.toml está dañado, y la aplicación lo conserva.
settings-line = Se omitió la línea { $line } de settings.toml: corrígela o bórrala. No es un ajuste, o repite uno.
settings-stray = Se omitió un ajuste de settings.toml: escríbelo como { $name }, debajo de [{ $table }]. El archivo dice «{ $found }».
settings-bad-number = En settings.toml, { $key } debe ser un número entero de { $least } a { $most }. El archivo dice «{ $found }», así que por ahora se usa { $default }.
settings-bad-switch = En settings.toml, { $key } debe ser true o false. El archivo dice «{ $found }», así que por ahora se usa { $default }.
settings-bad-word = En settings.toml, { $key } tiene un valor desconocido: corrígelo. Puedes escribir uno de estos: { $words }. El archivo dice «{ $found }», así que por ahora se usa { $default }.
state-newer = No se pueden guardar las partidas a medias: actualiza la aplicación. El archivo state.json es de una versión más nueva y se deja como está. Las partidas terminadas sí se guardan.
state-damaged = No se pudieron leer tus partidas a medias, así que sigue con otras nuevas. El archivo state.json está vacío o dañado. Se conserva una copia como state-damaged.json.
state-key = No se pudo leer un dato guardado, pero puedes seguir jugando. Es «{ $key }», en state.json. Se conserva una copia del archivo como state-damaged.json.
state-game = No se pudo leer una partida a medias, así que sigue con una nueva. Se conserva una copia de state.json como state-damaged.json, con la entrada de esa partida.
files-are-utf8 = Los archivos de la aplicación están en UTF-8: si editas uno, guárdalo así.

## When the app cannot start, or meets a fault

failure-no-display = Pig-Tac-Toe no pudo iniciarse porque no encontró ninguna pantalla. Ábrelo desde un escritorio que tenga definido DISPLAY o WAYLAND_DISPLAY. --export, --import y --print-settings funcionan sin pantalla.
failure-display-lost = Pig-Tac-Toe se detuvo porque perdió la conexión con el escritorio. Eso pasa cuando el escritorio falla o cierras la sesión. Tus partidas están guardadas: ábrelo de nuevo para seguir.
failure-library = Pig-Tac-Toe no pudo iniciarse porque falta una biblioteca del sistema. Instala la que se indica abajo con tu gestor de paquetes.
failure-graphics = Pig-Tac-Toe no pudo iniciarse porque no encontró gráficos compatibles. Necesita OpenGL 2: instala o actualiza tu controlador gráfico.
failure-packages = En Debian y Ubuntu basta con estos paquetes: { $packages }.
failure-passing = Pig-Tac-Toe tuvo un error interno, pero puedes seguir jugando.
failure-bug = Pig-Tac-Toe se detuvo por un error interno. Tus partidas están guardadas: ábrelo de nuevo para seguir. Si vuelve a pasar, envíanos el informe, por favor.
failure-detail = Detalle: { $detail }
failure-report = Este informe está en { $path }
