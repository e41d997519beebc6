## Projects

project-not-one = { $path } no es la carpeta de un juego, pues no tiene ficha.toml, Cargo.toml, game.py ni game.js. Indique un archivo .js o .py, o cree un juego con "ficha new NOMBRE.js".
project-cannot-watch = No se pueden vigilar los cambios en la carpeta del juego: { $reason }
new-bad-name = "{ $name }" no puede ser el id de un juego. Use de 1 a 40 letras, dígitos, - y _, empezando por una letra o un dígito.
new-exists = { $path } ya existe, así que no se escribió nada. Elija otro nombre.
new-other-template = El nombre { $name } indica otro lenguaje que --template. Quite --template.
new-file-created =
    Se creó el juego "{ $id }". Abra { $file } en un editor de texto. Ahora:
      ficha dev { $file }    # juéguelo; cada cambio se ve al guardar
      ficha add { $file }    # póngalo en su menú
new-created =
    Se creó el juego "{ $id }". Su código está en { $main }. Ahora:
      cd { $folder }
new-next =
    ficha dev      # juéguelo; se recompila cada vez que guarda
    ficha test     # ejecute sus guiones
build-started = Compilando...
build-done = Se compiló { $path } ({ $size } KiB).
build-failed = La compilación falló; vea lo que dijo { $tool }.
build-cannot-run = No se puede ejecutar { $tool }: { $reason }
build-no-program = La compilación necesita { $program }, que no está instalado o no está en PATH. { $advice }
build-no-output = La compilación no produjo { $path }, que es la salida que indica ficha.toml.
build-file-syntax = La línea { $line } no es TOML válido: { $reason }
build-file-incomplete = Necesita una tabla [build] con command y output, cada uno entre comillas.
build-file-quote = El comando tiene unas comillas sin cerrar.
build-no-rust =
    Rust no está instalado, o cargo no está en PATH. Instálelo con:
      curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- --target { $target }
build-no-target =
    El destino WebAssembly de Rust no está instalado. Instálelo con:
      rustup target add { $target }
build-no-python =
    componentize-py no está instalado. Instálelo para este juego con:
      { $command }
dev-needs-screen = "ficha dev" necesita una terminal. Sin ella, use "ficha build" y "ficha test".

## Installing

add-added = Se agregó { $game }. Juéguelo con: ficha play { $id }
add-updated = Se actualizó { $game }. Juéguelo con: ficha play { $id }
add-replaces-bundled = Reemplaza al juego incluido que tiene ese id, hasta que ejecute: ficha remove { $id }
add-folder = { $path } es una carpeta. Ejecute "ficha build" en ella y agregue el archivo .wasm que genera.
add-name-taken = { $path } contiene otro juego, "{ $other }". Cambie el nombre de ese archivo, o ejecute: ficha remove { $other }
install-several = Varios archivos corresponden a "{ $id }": { $files }. Quite uno con "ficha remove ARCHIVO".
install-elsewhere = { $path } está fuera de su carpeta de juegos, así que ficha no lo toca. Cámbielo usted, u omita --games.
remove-removed = Se quitó { $path }.
remove-restored = Se restauró el juego incluido.
remove-bundled = "{ $id }" viene incluido con ficha y no se puede quitar.
remove-none-installed = "{ $name }" no está instalado; su carpeta de juegos está vacía.
remove-not-installed = "{ $name }" no está instalado. Estos sí: { $known }.

## Script tests

mark-ok = bien
mark-failed = FALLA
mark-note = nota
mark-unknown = ?
test-none = No hay guiones que ejecutar. Ponga archivos terminados en .ficha en { $path }.
test-none-for-file = No hay un guion que ejecutar. Escriba uno en { $path }, por ejemplo la línea "expect outcome none", o pruebe "ficha check", que no lo necesita.
test-empty = Este guion no tiene comandos.
test-no-project = { $path } no está en la carpeta de un juego. Indique el juego con --game JUEGO.
test-too-large = { $path } supera el límite de { $limit } MiB.
test-screen-differs = La pantalla (+) difiere de { $path } (-). Si es correcta, repita con --bless.
test-screen-missing = No existe la pantalla de referencia { $path }. Si esta es correcta, repita con --bless.
test-picture-missing = No existe la imagen de referencia { $path }. Ejecute ficha test --bless para escribirla, y mírela.
test-picture-differs = La imagen no coincide con { $path }. Para verla, ejecute ficha test --bless, que reemplaza ese archivo.
test-blessed = Se escribió { $path }.
test-log = El registro del juego termina así:
test-passed = { $count ->
    [one] Pasó { $count } guion.
   *[other] Pasaron { $count } guiones.
}
test-failed = Guiones que fallaron: { $failed } de { $count }.

## The conformance check

check-contract-ok = Exporta ficha:game/play, y solo importa lo que ficha ofrece: { $imports }.
check-manifest-ok = Es válido, y equivalente en ambos idiomas.
check-play-ok = Ningún fallo en { $matches } partidas ({ $inputs } entradas, { $ticks } ticks). Guiones seguidos: { $scripts }.
check-views-ok = Una vista es igual dos veces seguidas y en una repetición, y no cambia nada.
check-language-ok = Solo las palabras dependen del idioma.
check-suggest-ok = La computadora no cambia nada al pensar.
check-suggest-none = La computadora no juega este juego.
check-ticks-ok = Los ticks hacen lo mismo uno por uno que juntos.
check-pace-ok = Las animaciones terminan, y una vista en reposo no se mueve.
check-quiet-ok = Ninguna vista cambia durante los ticks que el juego declara sin cambios.
check-quiet-none = El juego no declara ticks sin cambios, así que ficha mira en cada uno.
check-outcome-ok = Un resultado es igual para todos, y se mantiene.
check-messages-ok = Sus números crecen.
check-size-ok = Necesita { $columns } x { $rows }, dentro de 80 x 24.
check-glyphs-ok = Caben en sus celdas, y se distinguen en ASCII.
check-fuel = Máximos: { $peaks }. El límite es { $limit }.
check-memory = Máximo: { $used } MiB. El límite es { $limit } MiB.
check-unfinished = No se sabrá hasta que el juego funcione sin fallas.
check-passed = { $game } pasó todas las comprobaciones.
check-passed-some = { $game } no rompió ninguna regla, pero estas comprobaciones nunca se alcanzaron: { $checks }. Un guion que llegue hasta ahí permitiría hacerlas.
check-progress = Comprobando la partida { $number } de { $total }, en el modo { $mode }...
check-never-ended = No se alcanzó: ninguna partida llegó a su fin en { $modes }.
check-never-asked = No se alcanzó: ningún jugador estaba activo cuando tocaba probar a la computadora.
check-never-ticked = No se alcanzó: no pasó el tiempo.
check-no-messages = Ninguna vista tuvo mensajes.
check-script-stopped = Un guion se siguió solo hasta su error: { $error }
check-unseen = Las preferencias del juego nombran "{ $id }", que no apareció en ninguna vista.
check-extras-ok = El progreso, la partida siguiente y la rendición cumplen sus reglas, si el juego los tiene.
check-progress-differs = progress-to-keep da dos respuestas para la misma partida y el mismo progreso.
check-next-differs = next-match da otras opciones en español que en inglés.
check-ending-changes = Llamar a progress-to-keep o a next-match cambia la partida: { $difference }.
check-next-locked = next-match lleva a { $setting }={ $value }, que sigue bloqueado con el progreso que se guarda.
check-next-refused = La partida siguiente no puede empezar: { $error }
check-resign-fails = La acción de rendirse del jugador { $seat } no termina la partida.
check-failed = { $game } falló { $failed ->
    [one] { $failed } comprobación.
   *[other] { $failed } comprobaciones.
}
check-place = En el modo { $mode } con la semilla { $seed }, en la entrada { $inputs } y el tick { $ticks }.
check-reproduce = Para verlo de nuevo: ficha test { $script } --game { $game }
check-difference = "{ $one }" frente a "{ $other }"
check-stopped-once = { $error } No ocurrió en una repetición, así que quizá view o suggest cambian el estado.
check-unknown-action = La computadora presiona "{ $action }", que no es una acción de este modo.
check-view-twice = Dos vistas seguidas difieren: { $difference }.
check-view-changes = Llamar a view cambia la partida: { $difference }.
check-replay-differs = Una repetición de la partida difiere de ella: { $difference }.
check-language-changes = Verla en español cambia la partida: { $difference }.
check-language-differs = El inglés y el español difieren en algo más que palabras: { $difference }.
check-suggest-changes = Llamar a suggest cambia la partida: { $difference }.
check-ticks-differ = tick(a + b) difiere de tick(a) seguido de tick(b): { $difference }.
check-endless-animation = El ritmo sigue siendo animating tras el límite de { $limit } ticks.
check-not-quiet = quiet-ticks prometió { $promised } ticks sin cambios, pero tras { $ticks } una vista es distinta: { $difference }
check-not-idle = El ritmo es idle, cuando ficha no envía ticks, pero los ticks cambian la vista: { $difference }.
check-turns-differ = Dos observadores no coinciden en el turno o el ritmo: { $difference }.
check-outcome-changes = El resultado { $one } es, más tarde o para otro observador, { $other }.
check-active-after-end = El jugador { $seat } sigue activo después del resultado.
check-message-number = Un mensaje nuevo tiene el número { $number }, pero debe tener uno mayor que { $largest }.
check-cue-number = Un sonido nuevo tiene el número { $number }, pero debe tener uno mayor que { $largest }.
check-too-large = Una vista necesita una ventana de { $columns } x { $rows }; el límite es 80 x 24. Un tablero con foco puede desplazarse.
check-too-wide = En "{ $id }", { $field } "{ $text }" ocupa { $columns } columnas; el límite es { $limit }.
check-control = En "{ $id }", { $field } contiene un carácter de control. Use un estilo para el color.
check-not-ascii = En "{ $tile }", ascii "{ $text }" no es ASCII imprimible.
check-same-ascii = "{ $one }" y "{ $other }" son ambos "{ $text }" en ASCII, así que sin color se ven iguales.
check-sprite-twice = "{ $tile }" tiene dos dibujos para la escala { $scale }; el límite es uno.
check-no-key = La acción "{ $action }" del modo "{ $mode }" no tiene tecla.
check-untranslated = Este texto está en un solo idioma: "{ $text }"

## Help for the command line. The English is in its definition.

usage-add = Comprobar un juego e instalarlo, desde un archivo o desde la web
usage-add-file = Un archivo .js, .py o .wasm o una grabación exportada, o su dirección, o el enlace de un juego en un servidor de ficha
usage-update = Traer las versiones nuevas de los juegos que se agregaron por su dirección
usage-update-game = El nombre del juego [por omisión: todos los que se agregaron por su dirección]
usage-grade = Ejecutar unos guiones contra cada entrega de una clase, y dar sus notas
usage-grade-scripts = Una carpeta de guiones .ficha, o un solo guion
usage-grade-hand_ins = Una carpeta o un archivo .zip, con un archivo o una carpeta por estudiante
usage-any-csv = Guardar también la tabla en este archivo, para una hoja de cálculo
usage-any-json_file = Guardarla también en este archivo como JSON
usage-remove = Desinstalar un juego
usage-remove-id = El nombre de un juego instalado, o el nombre de un archivo de la carpeta de juegos
usage-new = Empezar un juego propio: un solo archivo, o una carpeta con pruebas
usage-new-name = NOMBRE.js o NOMBRE.py para un juego de un solo archivo, o si no la carpeta que se crea. NOMBRE será el id del juego
usage-new-template = El lenguaje de programación de una carpeta [por omisión: rust]
usage-build = Compilar un juego en un solo componente, dist/ID.wasm
usage-build-path = La carpeta del juego, o su archivo .js o .py
usage-dev = Jugar un juego mientras lo escribe: al guardar se recompila y sigue donde estaba
usage-dev-path = La carpeta del juego, su archivo .js o .py, o un archivo .wasm que usted mismo compila
usage-test = Ejecutar los guiones de un juego contra su componente solo
usage-test-path = La carpeta de un juego, para ejecutar sus tests/*.ficha; NOMBRE.js o NOMBRE.py, para ejecutar NOMBRE.ficha; o un solo guion
usage-test-bless = Escribir las pantallas de referencia que faltan o difieren
usage-test-game = No compilar nada y probar este juego: un id, o la ruta de su archivo
usage-check = Comprobar con entradas al azar que un juego cumple el contrato
usage-check-game = El id de un juego, la ruta de su archivo, o la carpeta de un juego que se compila primero
usage-check-mode = Comprobar solo este modo
usage-check-seed = La semilla de la primera partida
usage-check-steps = El máximo de pasos al azar en cada partida
usage-check-scripts = Seguir también este guion, o los de esta carpeta [por omisión: los de la carpeta o el archivo de código del juego]
usage-any-json = Imprimir los resultados como un objeto JSON
usage-any-junit = Escribir también los resultados en este archivo, como JUnit XML
