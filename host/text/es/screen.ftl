window-too-small = La ventana es muy pequeña: mide { $present } y se necesita { $needed }. Esc sale.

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
keys-see-board = ver el tablero
keys-seek = saltar
keys-step = paso
keys-speed = ritmo
keys-seat = jugador
keys-export = exportar

## Slow work

waiting-cancel = Esc cancela
waiting-load = Cargando { $name }
waiting-start = Empezando
waiting-resume = Retomando la partida
waiting-rewind = Deshaciendo
waiting-replay = Abriendo la repetición
waiting-seek = Buscando

## In a match

practice = práctica
ready = Presione cualquier tecla para seguir.
paused = Pausa
help-title = Ayuda
command-resume = Seguir
command-pause = Pausa
command-help = Ayuda
command-hint = Pista
command-rewind = Deshacer
command-restart = Reiniciar
command-again = Jugar otra vez
command-leave = Volver al menú
command-quit = Salir de ficha
command-reveal = Mostrar
not-in-a-duel = Un duelo entre cuentas no tiene pistas, ni se puede deshacer o reiniciar.
not-in-a-shared-match = Una partida entre varias terminales no se puede pausar, retroceder ni reiniciar, y no tiene pistas.
hand-over-first = Primero pase el teclado.
no-hints = Este modo no tiene un jugador automático que dé pistas.
nothing-to-rewind = Todavía no hay nada que deshacer.
hint = Pista: { $advice }   (F2 de nuevo para jugarla)
hint-thinking = Pensando...
hint-none = Ahora no hay ninguna pista.
hint-go-on = Pista: siga como va.   (F2 continúa)
hint-click = clic
hand-over-title = Solo para sus ojos
hand-over = Pase el teclado a { $name }. Los demás, no miren.
computer-gave-up = { $error } La partida sigue, y usted puede jugar en su lugar.
over = Fin del juego
over-won = ¡Ganó!
over-drawn = Empate
over-score = Puntaje
over-time = Tiempo
over-rank = Puesto
over-winner-rank = Puesto del ganador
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
