window-too-small = La ventana es muy pequeña: mide { $present } y se necesita al menos { $needed }. Esc para salir.

## Keys, and what they do

key-space = Espacio
key-backspace = Retroceso
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
keys-accept = aceptar
keys-change = cambiar
keys-scroll = desplazar
keys-watch = ver la repetición
keys-back = volver
keys-retry = reintentar
keys-see-board = ver el tablero
keys-seek = saltar
keys-step = paso
keys-speed = velocidad
keys-seat = jugador
keys-export = exportar

## Slow work

waiting-cancel = Esc para cancelar
waiting-load = Cargando { $name }
waiting-start = Empezando
waiting-resume = Continuando la partida
waiting-rewind = Deshaciendo
waiting-replay = Abriendo la repetición
waiting-seek = Saltando

## In a match

practice = práctica
ready = Presione cualquier tecla para continuar.
paused = Pausa
help-title = Ayuda
command-resume = Continuar
command-pause = Pausa
command-help = Ayuda
command-hint = Pista
command-rewind = Deshacer
command-restart = Reiniciar
command-resign = Retirarse
command-resign-as = Se retira { $name }
command-replay = Ver la repetición
command-again = Jugar otra vez
command-next = Siguiente nivel
help-letters-yield = Cuando haya una pregunta, presione Enter después de la letra.
command-leave = Volver al menú
command-quit = Salir de ficha
command-reveal = Mostrar
command-hide = Ocultar
duel-waits = Si sale, la partida queda pendiente hasta que la terminen o uno se retire.
resign-warning = La partida termina, y quien se retira la pierde.
resign-warning-party = Quien se retira pierde. Los demás siguen jugando, si pueden.
restart-warning = Esta partida se perderá, y no podrá continuarla.
restart-first-try = Así renuncia a su único intento de hoy, y lo que siga será práctica.
not-in-a-first-try = El primer intento de un reto diario no tiene pistas ni retrocesos.
not-in-a-duel = Una partida entre cuentas no tiene pistas, ni se puede deshacer o reiniciar.
not-in-a-shared-match = Una partida entre varias pantallas no tiene pistas, ni se puede pausar, deshacer o reiniciar.
hand-over-first = Primero pase el teclado.
no-hints = En este modo la computadora no da pistas.
nothing-to-rewind = Todavía no hay nada que deshacer.
nothing-to-resign = Solo puede retirarse de una partida entre personas que aún no haya terminado.
practice-title = ¿Pasar a práctica?
practice-warning = Si usa una pista o deshace una jugada, esta partida no contará para los mejores puntajes.
command-mute = Apagar o encender el sonido
sound-off = Sin sonido (F6)
sound-on = Con sonido
sound-none = Aquí no hay sonido
hint = Pista: { $advice }   (F2 de nuevo para jugarla)
hint-thinking = Pensando...
hint-none = Ahora no hay ninguna pista.
hint-go-on = Pista: siga como va.   (F2 continúa)
hint-click = clic
hand-over-title = Que nadie más mire
hand-over = Pase el teclado a { $name }. Los demás deben mirar a otro lado.
last-look = { $name }, dé un último vistazo.
last-look-key = Presione Enter para ocultarlo.
computer-gave-up = { $error } La partida sigue, y usted puede jugar por la computadora.
over = Fin de la partida
over-won = ¡Ganó!
over-drawn = Empate
over-score = Puntaje
over-time = Tiempo
over-rank = Puesto
over-winner-rank = Puesto del ganador
over-best = Su récord
over-gap = Diferencia
over-old-best = Su récord anterior
over-new-best = Nuevo récord, por
name-title = Su nombre para la tabla
name-ask = ¡Quedó en el puesto { $rank } de la tabla!
name-give = Guardar este nombre
name-skip = Seguir sin nombre
daily-tag = reto
daily-leader = Mejor de hoy
fault-title = El juego se detuvo
fault-recording = Esta grabación lo reproduce: { $path }

## The replay viewer

viewer-paused = en pausa
viewer-exported = Exportada a { $path }

## ficha dev

dev-building = Compilando
dev-built = Versión { $number }
dev-failed = Falló la compilación
dev-console = Registro y combustible
dev-fuel = Combustible de { $call }: último { $last }, máximo { $peak }, límite { $limit }
dev-memory = Memoria: { $used } MiB, límite { $limit } MiB
