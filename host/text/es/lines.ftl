lines-option = Opción:
lines-action = Acción:
lines-action-of = Acción de { $name }:
lines-no-such-action = "{ $typed }" no es una acción; escriba una de las palabras o teclas entre paréntesis.
lines-rejected = Eso no hace nada ahora.
lines-hand-over = Pase el teclado a { $name } y presione Enter cuando nadie más esté mirando:
lines-resumed = Continuando la partida guardada.
lines-next = { $label } (Enter para jugar, 0 para volver):
lines-saved = La partida quedó guardada. Para continuarla, ejecute: { $command } --continue
lines-score = Su puntaje: { $score }
lines-score-of = Puntaje de { $name }: { $score }
lines-rank-of = Puesto de { $name } entre los mejores puntajes: { $rank }
lines-best-rank = Mejor puesto de esta partida entre los mejores puntajes: { $rank }
lines-rank = Puesto entre los mejores puntajes: { $rank }

## Help for the command line. The English is in its definition.

usage-play = Abrir el menú de un juego, o iniciar una partida
usage-play-resume = Continuar la última partida sin terminar; con --mode, la última de ese modo
usage-replay = Ver, verificar o exportar una grabación
usage-replay-file = Una grabación: un archivo exportado, o uno de la carpeta de datos
usage-replay-verify = Reproducirla sin pantalla, imprimir la última vista en JSON y fallar si termina de otro modo
usage-replay-script = Imprimirla como un guion para "ficha test"
usage-replay-export = Escribir una copia que incluye su juego, y que sirve en cualquier equipo
