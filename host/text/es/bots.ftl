## Cargar un bot

bot-summary = Un bot para { $game }
bot-is-no-game = Esto es un bot, no un juego. Pruébelo con: ficha tournament { $game } ARCHIVO computer:random
game-is-no-bot = Esto es un juego, no un bot. "ficha new NOMBRE.js --bot JUEGO" escribe un bot.
bot-other-game = Este bot juega a { $own }, no a { $game }.
bot-uploaded = Ese archivo es un bot. Ya está en Mis juegos.
add-bot = Se añadió el bot { $game }. Si su juego es para dos o más, es un rival en el menú de: ficha play { $id }
new-bot-created =
    Se creó un bot que elige sus jugadas al azar. Abra { $main } en un editor de texto. Ahora:
      ficha tournament { $game } { $player } computer:random --matches 20    # vea cómo le va
      ficha add { $player }    # juegue contra él, desde el menú del juego
new-bot-build = Compílelo tras cada cambio, con: ficha build { $folder }
new-bot-one-file = Un bot en JavaScript o Python es un solo archivo. Escriba: ficha new NOMBRE.js --bot JUEGO

## Jugadas legales

strength-random = Al azar
moves-same-label = Dos jugadas legales tienen la etiqueta "{ $label }".
check-moves-ok = El juego acepta las jugadas que enumera.
check-moves-none = No se enumeró ninguna jugada legal, así que a los bots se les ofrecen las acciones del juego.
check-move-rejected = La jugada "{ $label }" figura como legal, y el juego rechaza una de sus entradas.

## Faltas

fault-bot-fuel = superó el límite de { $limit } de combustible para una decisión.
foul-fault = El bot se detuvo en { $call }: { $cause }
foul-told = { $name } cometió una falta. { $reason }
foul-logged =
    { $reason }
    Su registro termina así: { $log }
foul-no-such-move = Eligió la jugada de índice { $index }, y hay { $count } jugadas.
foul-no-such-action = El juego no tiene la acción "{ $action }".
foul-hosts-input = Solo ficha puede decir que un jugador se fue o volvió.
foul-rejected = Hizo una jugada ilegal. El juego rechazó "{ $input }".
foul-no-move = No dio ninguna jugada, aunque era su turno.
foul-long-wait = Un plan puede esperar { $seconds } s como mucho.
foul-stalling = Tomó { $limit } decisiones seguidas sin completar una jugada.
foul-match-fuel = Superó el límite de { $limit } de combustible para una partida entera.

## Torneos

tournament-heading = { $game }, { $mode }. Partidas: { $count }. Para repetirlas, añada: --seed { $seed }
tournament-left-out = { $name } queda fuera. { $reason }
tournament-too-few = Un torneo necesita dos jugadores, o uno en un modo individual. Añada otro bot, o computer:random.
tournament-too-many = Eso son { $count } partidas, y el límite es { $limit }.
tournament-project = { $path } es un proyecto. Ejecute "ficha build" en él, e indique el archivo .wasm que genera.
tournament-folder-taken = { $path } no está vacía. Indique una carpeta nueva, para no perder nada.
tournament-foul = { $name } perdió la partida { $number } por una falta. { $reason }
tournament-faults = Partidas que no cuentan para nadie, porque el juego falló: { $count }. La primera fue la { $number }. { $reason }
tournament-stopped = Partidas que no terminaron a tiempo, y cuentan como estaban: { $count }.
tournament-kept = Las grabaciones están en { $path }. Vea una con: ficha replay { $first }
column-rating = Rating
column-drawn = Empatadas
column-lost = Perdidas
column-fouls = Faltas
column-mean-score = Puntaje medio
column-wins-against = Victorias contra

## En el salón

bots-title = Jugar contra un bot
bots-detail = Enfrente a un jugador automático que alguien ha escrito. La partida es de práctica.
bots-at-random = Jugadas al azar
bots-solo = { $game } es para un solo jugador, así que ningún bot puede ser su rival.
own-play-bot = Jugar contra él
ratings-title = Ratings
ratings-detail = La fuerza de cada jugador, según a quién ha vencido.
ratings-people = Personas
ratings-ladder = La liga de bots
ratings-ladder-matches = Últimas partidas de la liga
ratings-explained = Todos empiezan con 1500. La cifra tras ± se reduce con cada partida.
bots-against = Contra { $name }
bot-gone = Ese bot ya no está aquí, así que la computadora juega en su lugar.
bots-starter = Un bot para empezar (.{ $extension })
bots-write-one = Para escribir un bot, cambie uno de estos y suéltelo en esta página.
