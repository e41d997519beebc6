### What a server, its visitors and its operator read.

## Rooms

rooms-title = Salas
rooms-detail = Juegue con otros, o mire. Abiertas: { $open }. En juego: { $live }.
rooms-none = Ahora no hay salas. Abra una: la computadora puede ocupar un lugar libre, y una partida por turnos espera varios días.
rooms-need-server = Solo un servidor tiene salas.
rooms-open = Abrir una sala
rooms-open-detail = Juegue con alguien en otro dispositivo, o deje que otros lo vean.
rooms-open-it = Abrir la sala
rooms-open-unlisted = Abrirla sin anunciarla
rooms-unlisted = No aparece en los menús de los demás. Solo entra quien tenga su enlace o su nombre.
rooms-solo-mode = { $mode } (los demás miran)
room-your-turn = Su turno
room-challenge = Reto
room-waiting = En espera
room-join = Unirse
room-watch = Mirar
room-detail = Sala { $name }: { $mode }, con { $players }.
room-title = Sala { $name }
room-seat-free = (libre)
room-seat-invited = { $name } (falta que acepte)
room-move-clock = Tiempo por jugada
room-move-clock-help = Quien tarde más pierde. Sin reloj, la partida espera mientras usted no está.
room-no-move-clock = Sin reloj
room-invite = Los demás ven esta sala en el menú. Para invitar a alguien, envíele:
room-waits = La partida empieza cuando se ocupen todos los lugares.
room-invite-unlisted = Esta sala no aparece en los menús. Para invitar a alguien, envíele:
room-seat-away = { $name } (ausente)
room-waits-for-return = La partida empieza en cuanto todos estén de vuelta.
room-running = La partida ya empezó.
room-ended = Esta partida terminó el { $when }.
room-start-short = Empezar con estos { $count } jugadores
door-as = Va a jugar como { $name }.
door-as-guest = Va a jugar sin cuenta, como { $name }.
door-log-in = Si tiene un lugar aquí, inicie sesión para volver a él.
door-log-in-as = { $name } ocupó un lugar desde este dispositivo. Si es usted, inicie sesión para volver a él.
door-guest-seated = Alguien sin cuenta, { $name }, ocupó un lugar desde este dispositivo.
door-claim = Soy { $name }
name-deleted = (eliminada)
door-nickname = Elegir un apodo
door-ask-nickname = Apodo:
nickname-taken = Otra persona se llama { $name }. Elija otro nombre.
match-gone = Esa partida no se puede abrir aquí. Es de otra persona, está abierta en otra pestaña o ya no se conserva.
room-news-joined = { $player } ocupó un lugar en la sala { $name }.
room-news-accepted = { $player } aceptó su reto, en la sala { $name }.
room-news-over = Su partida de { $game } en la sala { $name } terminó. { $summary }
room-news-missed = Mientras no estaba: { $text }
news-and-error = { $news }
    { $error }
room-starting = La partida está por empezar.
room-no-way-back = Sin cuenta, clave SSH ni cookie, pierde su lugar si se corta la conexión.
room-no-points = Para sumar puntos hacen falta dos cuentas, y usted es invitado.
room-sit = Ocupar el lugar
room-accept = Aceptar
room-decline = Rechazar
room-stand-in = Jugar con la computadora: { $strength }
room-leave = Dejar mi lugar
room-wait-elsewhere = Volver, sin dejar mi lugar
room-news-challenge = { $name } le propone una partida de { $game }. Puede aceptar en el menú.
room-news-rematch = { $name } pide la revancha en { $game }.
room-news-turn = Es su turno en { $game }, en la sala { $name }.
room-declined = { $name } no aceptó.
room-left = { $player } se fue, y se cerró la sala { $name }.
room-player-gone = { $name } ya se desconectó.
room-expired = Se cerró la sala { $name } porque no llegó nadie.
room-failed = No se pudo iniciar la partida de la sala { $name }. El registro del servidor dice por qué.
room-delayed = { $error } La sala le guarda el lugar y empezará en cuanto pueda.
room-called-off = Quien administra el servidor cerró la sala { $name }.
room-replaced = Su lugar está ahora en uso desde otra conexión o pestaña.
room-gone = Esa sala ya se cerró.
room-unknown = No hay ninguna sala llamada "{ $name }".
room-other-game = La sala { $name } es de otro juego, { $game }.
room-bad-name = "{ $name }" no sirve como nombre de sala. Use hasta { $limit } letras, cifras, - y _.
room-unreadable = No se puede leer el registro de la sala { $id }.
replay-needs-screen = Una repetición necesita la pantalla completa.
opponent-is-challenged = Escriba el nombre de una cuenta, y le llegará su reto.

## In a room's match

keys-menu = menú
command-menu = Menú
command-rematch = Revancha
command-accept-rematch = Aceptar la revancha
shared-goes-on = La partida sigue mientras tanto. Si sale, vuelva pronto o la perderá.
shared-waits = Si sale, la partida espera, y el menú le avisa cuando sea su turno.
status-your-turn = su turno
status-onlookers = { $count } mirando
status-waiting = Esperando a { $names }.
status-left = Esperando a que vuelva { $names }.
status-away = { $names } no está. Usted también puede salir: la partida espera.
status-watching = Está mirando la partida.
lines-room-seat = Es el jugador { $number } de la sala { $name }. Escriba /salir para irse por ahora, o /retirarse.
lines-room-watching = Está mirando la sala { $name }. Escriba /salir para dejar de mirar.
lines-away = { $name } no está.
lines-back = { $name } ya está aquí.
lines-not-your-turn = No es su turno.
lines-rematch = ¿{ $label }? Escriba /revancha, o pulse Enter para salir:
stalled-title = Sin conexión
stalled = La conexión se ha detenido. Su partida espera, y seguirá con una cuenta regresiva.
stalled-over = La conexión se había detenido, así que su partida lo esperó.
lines-waiting-mark = Mientras espera, cada opción empieza por /, como en /0.

## Linked keys

links-title = Claves y navegadores vinculados
links-offer-title = ¿Recordar este dispositivo?
links-offer = Si vincula su clave SSH, entrará a su cuenta cada vez que se conecte con ella. Responda que no si otros usan esta computadora.
links-yes = Sí, vincular esta clave
links-offer-browser = Si este dispositivo es suyo, vincule su navegador: la sesión seguirá abierta hasta que la cierre. Si no, termina poco después de cerrar la última pestaña.
links-yes-browser = Sí, vincular este navegador
links-no = No
links-none = Ninguna clave SSH ni navegador entra a esta cuenta.
links-some = Estas claves SSH y navegadores entran a esta cuenta. Cada uno indica dónde y cuándo se usó por última vez. Elija uno para quitarlo.
links-own = { $device } (en uso)
links-a-browser = Un navegador
links-a-key = Una clave SSH
links-add = Vincular el que está en uso
links-added = Este dispositivo quedó vinculado a su cuenta.
links-removed = Ese dispositivo ya no entra a su cuenta.

## From plain HTTP to HTTPS

secure-title = Antes de escribir una contraseña
secure-why = Otros en esta red podrían leer esta página. Por eso la sesión se inicia en una cifrada, en { $site }, y usted sigue desde el mismo lugar.
secure-warning = El navegador puede avisar que la conexión no es privada, porque no sabe quién hizo el certificado de este servidor. Si confía en esta red, elija "Configuración avanzada" o "Mostrar detalles" y continúe.
secure-go = Ir a la página cifrada
secure-moving = Pasando a la página cifrada...
secure-unknown-proxy = Este servidor no puede comprobar que su conexión vaya cifrada de punta a punta, así que no acepta contraseñas. Quien lo administra puede indicar el proxy en trusted_proxies, bajo [serve] en config.toml.
secure-log-in-again = Este navegador se vinculó a { $name } sin cifrado, lo que no es seguro. Inicie sesión una vez más.

## Limits

limit-connections = El servidor está lleno: admite { $limit } conexiones.
limit-connections-from-address = El servidor solo admite { $limit } conexiones desde una misma dirección.
limit-handshake = Este servidor solo ofrece terminales, y no se abrió ninguna en { $seconds } s.
limit-idle = Se cerró la conexión tras { $seconds } s de inactividad fuera de una partida.
limit-events = Se descartaron teclas: el límite es de { $limit } por segundo.
limit-paste = Se descartó lo que pegó: el límite es de { $limit } KiB.
limit-window = Este servidor dibuja como máximo { $columns } x { $rows }.
limit-memory = El servidor no tiene memoria para otra partida en este momento. Inténtelo de nuevo en un rato.
limit-guesses-title = Comprobando su contraseña
limit-guesses = Hubo muchas contraseñas incorrectas, así que ahora cada una espera su turno. La suya debería comprobarse en { $seconds } s o menos.
limit-new-accounts = Desde su dirección ya se crearon { $limit } cuentas. Inténtelo de nuevo en { $minutes ->
        [1] un minuto
       *[other] { $minutes } minutos
    }.
limit-logins-waiting = El servidor tiene { $limit } inicios de sesión en espera. Inténtelo de nuevo en un momento.
limit-rooms = El servidor llegó a su límite de { $limit } salas.
limit-rooms-from-address = Su dirección llegó al límite de { $limit } salas abiertas.
limit-rooms-of-player = Ya tiene lugar en { $limit } salas, que es el límite. Termine o deje alguna primero.

## The server

serve-listening = Atendiendo SSH en { $address }. Para conectarse:
serve-listening-web = Atendiendo la web en { $address }. Para jugar, abra:
serve-host-key = La huella de la clave del servidor es { $fingerprint }
serve-certificate = Las sesiones se inician por HTTPS, donde los navegadores avisan del certificado propio del servidor. Su huella SHA-256 es { $fingerprint }
serve-only-here = Solo esta máquina puede conectarse. Para las demás, ejecute: ficha serve { $flags }
serve-already = Ya hay otro servidor en marcha sobre { $path }.
serve-cannot-start = No se puede iniciar el servidor: { $reason }
serve-cannot-listen = No se puede atender en { $address }: { $reason }
serve-bad-host-key = { $path } no es una clave privada de OpenSSH sin frase de paso. Restáurela, o bórrela para que se cree otra.
tls-one-source = Bajo [serve] en config.toml, indique tls_certificate y tls_key juntos, o acme = true, o ninguno.
tls-acme-needs-name = Con acme = true, public_url debe ser el nombre del servidor, como "https://juegos.example.org".
tls-no-certificate = { $path } no tiene un certificado en formato PEM, que empieza con -----BEGIN CERTIFICATE-----.
tls-no-key = { $path } no tiene una clave privada en formato PEM sin frase de paso.
tls-no-pair = El certificado de { $chain } no se puede usar con la clave de { $key }: { $reason }.
tls-own-damaged = { $error } Restáurelo, o bórrelo para que se cree otro.
serve-usage = Este servidor solo admite estos comandos, con --lang es|en, --ascii o --lines si lo desea:
      (ninguno)                                                      el menú
      play JUEGO [--mode MODO] [--set OPCIÓN=VALOR] [--room NOMBRE]  JUEGO es ID o NOMBRE/ID
      play JUEGO --room NOMBRE --unlisted                            ningún menú muestra la sala
      play JUEGO [--mode MODO] --daily
      watch NOMBRE
      publish [NOMBRE] [--share] [--offer-source] < ARCHIVO          subir un juego propio
      draft ID [--mode MODO]                                         probarlo
serve-stopping = El servidor se está deteniendo. Podrá continuar sus partidas cuando vuelva, salvo que sea un invitado de una sola visita.
serve-kicked = Quien administra el servidor cortó su conexión.
serve-banned = Tiene bloqueado el acceso a este servidor.
serve-password-reset = Quien administra el servidor restableció la contraseña de su cuenta.
serve-panic = Un fallo del servidor cerró esta conexión. Conéctese de nuevo para continuar.
serve-tab-replaced = Esta página se abrió de nuevo en otro lugar.
serve-logged-out = Su sesión se cerró desde otra pestaña u otro dispositivo.
web-other-host = Este servidor no responde a ese nombre. Quien lo administra puede indicar public_url bajo [serve] en config.toml.
web-other-origin = Solo puede conectarse la página de este mismo servidor.
web-no-such-page = Esa página no existe. Puede que el enlace esté incompleto.
web-description = Elija un juego y juegue, a solas o con amigos. No hay nada que instalar.

## The operator's commands

admin-no-server = No hay ningún servidor en marcha sobre { $path }.
admin-failed = No se puede contactar con el servidor: { $reason }
admin-empty = No hay nadie conectado.
admin-nobody = Nadie de los conectados es "{ $who }".
admin-kicked = Conexiones cortadas: { $count }.
admin-banned = Se bloqueó a { $who }. Conexiones cortadas: { $count }.
admin-not-banned = { $who } no tiene ningún bloqueo.
admin-unbanned = Se levantó el bloqueo de { $who }.
admin-password = La contraseña nueva de { $name } es: { $password }
admin-no-rooms = No hay salas.
admin-room-closed = Se cerró la sala { $name }.
admin-room-changing = La partida de la sala { $name } se está cargando. Inténtelo de nuevo en un momento.
admin-room-waiting = espera jugadores
admin-room-playing = en juego
admin-room-empty = sus jugadores están ausentes
column-room = Sala
column-room-game = Juego
column-room-players = Jugadores
column-room-state = Estado
admin-in-menus = menús
admin-waiting = espera en una sala
admin-playing = juega { $what }
admin-watching = mira { $what }
column-address = Dirección
column-minutes = Minutos
column-activity = Actividad
column-key = Clave
