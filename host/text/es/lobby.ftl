## Settings

settings-language = Idioma
settings-theme = Tema
settings-theme-dark = Oscuro
settings-theme-light = Claro
settings-theme-colour-blind = Para daltonismo
settings-theme-terminal = El de la terminal
settings-theme-device = El del dispositivo
settings-charset = Caracteres
settings-charset-auto = Automáticos
settings-graphics = Imágenes
settings-graphics-auto = Automático
settings-graphics-off = No
settings-graphics-help = Automático muestra imágenes si la terminal dice que puede. Si los tableros salen vacíos o ve caracteres sueltos, vuelva a elegirlo.
settings-motion = Movimiento
settings-motion-full = Completo
settings-motion-reduced = Reducido
settings-motion-help = Con Reducido, las imágenes no se deslizan, no crecen ni parpadean.
settings-volume = Volumen
settings-volume-help = 0 es silencio. F6 apaga y enciende el sonido en cualquier momento.
settings-volume-help-page = 0 es silencio.
settings-delay = Espera antes de repetir (ms)
settings-interval = Intervalo de repetición (ms)
settings-soft-drop = Intervalo al bajar (ms)
settings-countdown = Cuenta regresiva (ms)
settings-delay-help = Cuánto se mantiene una tecla antes de repetirse. Algunas terminales repiten por su cuenta, y lo ignoran.
settings-delay-help-page = Cuánto se mantiene una tecla o un botón antes de que se repita.
settings-interval-help = El tiempo entre repeticiones. Con 0, la pieza llega a la pared al instante.
settings-soft-drop-help = El tiempo por fila, sin espera previa. Con 0, la pieza llega al fondo al instante.
settings-countdown-help = El 3, 2, 1 antes de una partida en tiempo real y tras una pausa. Con 0, no hay.
settings-now = Actual
settings-ask-number = Un número de { $least } a { $most }:
settings-ask-text = Hasta { $longest } caracteres:
settings-changed = { $setting }: { $value }
settings-not-stored = El cambio aún no se guardó. ficha lo seguirá intentando mientras esté abierto. { $error }

## Accounts

account-login = Iniciar sesión
account-create = Crear una cuenta
account-log-out = Cerrar sesión
account-change-password = Cambiar la contraseña
account-delete = Eliminar mi cuenta
account-ask-name = Nombre de usuario:
account-ask-password = Contraseña:
account-ask-current-password = Contraseña actual:
account-ask-new-password = Contraseña nueva:
account-ask-password-again = Repita la contraseña:
account-none = Está jugando como invitado.
account-current = Inició sesión como { $name }.
account-to-resume = Inicie sesión para continuar su partida, o deje el nombre vacío para continuar la de un invitado.
account-delete-warning = Esto elimina para siempre su cuenta, sus puntos y sus puntajes en todos los juegos.
account-created = Se creó la cuenta de { $name }.
account-welcome = ¡Hola, { $name }!
account-logged-out = Se cerró la sesión.
account-password-changed = Se cambió su contraseña.
account-deleted = Se eliminó la cuenta de { $name }.
account-gone = La cuenta de { $name } ya no existe.
account-new-password = La contraseña de { $name } se cambió en otro lugar. Inicie sesión de nuevo.
account-unavailable = { $error } Aún puede jugar como invitado, con: { $command } --mode { $mode }
name-guest = Invitado
name-of-guest = { $name } (invitado)
account-remember = Recordar la sesión en esta máquina
account-remember-detail = ficha se abrirá con su sesión, sin pedir la contraseña, hasta que la cierre.
account-yes = Sí
account-no = No

## A game's lobby

lobby-mode-heading = Elija un modo:
lobby-start-menu = Menú de Inicio
lobby-login = Login
lobby-create = Crear Player
lobby-main-menu = Menú Principal
lobby-play = Jugar { $game }
lobby-configuration = Configuración
lobby-reports = Reportes
lobby-profile = Mi Perfil
lobby-log-out = Cerrar Sesión
lobby-last-ten = Descripción de mis últimos 10 juegos
lobby-ranking = Ranking de Jugadores
lobby-details = Ver mis Datos
lobby-change-password = Cambiar Password
lobby-to-main-menu = Regresar al Menú Principal
lobby-back = Volver
lobby-start = Empezar
lobby-continue = Continuar: { $mode }
lobby-continue-detail = La partida que dejó el { $when }.
lobby-as-guest = Como invitado: { $mode }
lobby-as-guest-detail = Juegue sin cuenta. No gana puntos.
lobby-for-points = { $summary } Cada victoria vale { $points ->
        [1] 1 punto
       *[other] { $points } puntos
    }.
lobby-high-scores = Mejores puntajes
lobby-high-scores-detail = Los diez mejores de cada modo.
lobby-history = Historial
lobby-history-detail = Sus últimas diez partidas, con sus repeticiones.
lobby-keys = Teclas
lobby-keys-detail = Vea y cambie las teclas de este juego.
lobby-help = Cómo jugar
lobby-needs-screen = El modo "{ $mode }" es en tiempo real y necesita la pantalla completa: ejecute ficha en una terminal, sin --lines.
lobby-needs-page = El modo "{ $mode }" es en tiempo real, y esta página de solo texto no puede mostrarlo. Abra el mismo enlace sin /text.
lobby-nothing-saved = No hay ninguna partida guardada de { $game }.
unfinished-match = Dejó una partida de este modo sin terminar el { $when }.
unfinished-duel = Dejaron una partida sin terminar el { $when }. Antes de empezar otra, termínenla, o que uno se retire desde el menú de pausa.
unfinished-continue = Continuarla
unfinished-replace = Borrarla y empezar una nueva
opponent-ask = Nombre de usuario del jugador { $number }:
opponent-may-be-new = Indique quién es su rival. Si aún no tiene cuenta, podrá crearla.
opponent-create = Crear una cuenta para { $name }
opponent-password = { $name }, elija una contraseña para su cuenta.
opponent-computer = Deje el nombre vacío para jugar contra la computadora, sin puntos.
opponent-seated = { $name } ya está en esta partida; indique otro jugador.
opponent-way-back = { $error } Escriba { $answer } para volver.

## Keys

keys-none = (sin tecla)
keys-of-seat = { $control } (jugador { $number })
keys-detail = Elija la acción y luego presione su nueva tecla.
keys-ask = Presione la nueva tecla para "{ $control }".
keys-unusable = Un juego no puede usar esa tecla; presione otra.
keys-taken = "{ $control }" ya no tiene esa tecla.
keys-no-such-action = En config.toml se ignora la línea "{ $name }" de { $table }, porque no es una acción. Las acciones son: { $known }.
keys-no-such-mode = En config.toml se ignora { $table }, porque no es un modo. Los modos son: { $known }.
keys-reset = Restaurar las teclas originales
keys-restored = Se restauraron las teclas originales, en todos los modos.

## Reports

report-scores-of = Mejores puntajes: { $mode }
report-details = Mis Datos
report-empty = Todavía no hay resultados.
report-unranked = Este juego no guarda mejores puntajes.
report-practice = { $summary } (práctica)
report-no-recording = Esa partida no tiene grabación.
column-player = Jugador
column-score = Puntaje
column-time = Tiempo
column-date = Fecha
column-mode = Modo
column-result = Resultado
column-opponent = Rival
column-points = Puntos
column-played = Partidas
column-won = Ganadas
column-joined = Registro

## The daily challenge

daily-title = Reto diario
daily-detail = Hoy todos juegan la misma partida. Solo cuenta su primer intento.
daily-of = Reto diario: { $mode }, { $date }
daily-rules = Solo cuenta su primer intento, sin pistas ni retrocesos.
    { $streak ->
        [0] Empiece hoy una racha.
        [1] Lleva una racha de 1 día.
       *[other] Lleva una racha de { $streak } días.
    }
daily-one-visit = Sin cuenta, clave SSH ni cookie, solo puede practicar.
daily-play = Jugar
daily-practise = Practicar
daily-practise-another = Practicar con otra partida
daily-elsewhere = Su primer intento está abierto en otra ventana, o ya no está guardado.
daily-give-up = Renunciar a él y practicar
daily-table = Tabla de hoy, con repeticiones
daily-copy = Copiar el resultado
daily-copied = Copiado, si su terminal lo permite. Si no, selecciónelo con Mayús pulsada.
daily-no-score = sin marca
daily-streak = racha de { $days ->
        [1] 1 día
       *[other] { $days } días
    }
daily-none = Solo hay reto diario en los modos que una persona juega por puntos o por tiempo.
daily-practice = Fue de práctica: en un reto diario solo clasifica el primer intento.
daily-too-late = Fue de práctica: un intento solo clasifica si termina el día de su reto.
daily-replay-hidden = Es un intento del reto de hoy: hasta mañana solo puede verlo quien lo jugó.
daily-continue = { $mode }, reto del { $date }

## Matches

match-points = { $name } gana { $points ->
        [1] 1 punto
       *[other] { $points } puntos
    }.
match-practice = Esta partida fue de práctica: se usaron pistas, se deshicieron jugadas o jugó un bot, así que no cuenta para los mejores puntajes.
match-only-wins = En este modo, solo las victorias cuentan para los mejores puntajes.
match-head-to-head = Cara a cara: { $one } { $first }, { $other } { $second }.
match-not-saved = Esta partida no se está guardando, pero ficha lo sigue intentando. { $error }
match-saved-again = Esta partida vuelve a guardarse.
match-crashed = { $error } Una grabación que lo reproduce: { $path }
result-not-saved = El resultado no se guardó, pero ficha lo sigue intentando. { $error }
progress-not-kept = Esta partida no se sumó a su progreso. { $error }
progress-other-version = Empezó con otra versión del juego que sus partidas posteriores.
