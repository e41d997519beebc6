## General

verbatim = { $text }
about = { $name }: { $error }
at-line = { $file }:{ $line }: { $error }
cancelled = Cancelado.
still-loading = Lleva { $seconds } s cargando. Un juego nuevo se compila una sola vez. Ctrl-C cancela.
still-working = Trabajando: { $percent } %. Ctrl-C cancela.
cannot-read = No se puede leer { $path }: { $reason }
cannot-write = No se puede escribir { $path }: { $reason }
cannot-watch = Los cambios en la carpeta de juegos no se verán hasta el próximo inicio: { $reason }
console-failed = Falló la entrada o la salida: { $reason }
io-not-found = no existe ese archivo o carpeta.
io-denied = permiso denegado.
io-full = el disco está lleno.
io-read-only = el disco es de solo lectura.
io-is-folder = es una carpeta.
io-no-memory = el sistema no concedió la memoria necesaria (vea ulimit -v).
no-thread = El sistema no permitió iniciar un hilo: { $reason }
no-process = El sistema no permitió iniciar el proceso del compilador: { $reason }
no-home = No hay carpeta personal. Indique en FICHA_HOME una carpeta para los archivos de ficha.
no-such-folder = No existe la carpeta { $path }.
line-too-long = Esa línea supera el límite de { $limit } bytes.

## Loading a game

no-such-game = No existe el juego "{ $name }". Los juegos son: { $known }.
no-such-game-or-file = { $error } El nombre de un archivo debe terminar en .js, .py o .wasm.
sandbox-unavailable = No se puede iniciar el entorno aislado: { $reason }
load-unreadable = No se puede leer: { $reason }
load-not-a-file = Esto no es un archivo normal; ponga el archivo de un juego en su lugar.
load-not-wasm = Este archivo no es WebAssembly; use el archivo .wasm que genera "ficha build".
load-cut-short = Este archivo está incompleto; cópielo o descárguelo de nuevo.
load-invalid = Este archivo no es WebAssembly válido ({ $reason }); compílelo o descárguelo de nuevo.
load-core-module = Este módulo no se puede convertir en componente ({ $reason }); compílelo con "ficha build".
load-command = Este módulo es un programa con función main, y un juego debe ser una biblioteca; compílelo con -mexec-model=reactor (C), -buildmode=c-shared (Go y TinyGo), --crate-type cdylib (Rust) o -fno-entry -rdynamic (Zig).
load-no-exports = Este módulo no exporta ninguna función; compílelo con -rdynamic (Zig), o dé a cada función un export_name (C).
load-object-file = Esto es un archivo objeto, sin enlazar; compílelo sin -c.
load-undefined = Este módulo llama a "{ $name }" y no la define; enlace el archivo o la biblioteca que la tiene, y quite --allow-undefined.
load-assemblyscript = Este módulo necesita el JavaScript de AssemblyScript; compílelo con --use abort= y no use trace, console, Date ni Math.random.
load-emscripten = Este módulo necesita el JavaScript de Emscripten; compílelo con clang --target=wasm32-wasi -mexec-model=reactor, pues emcc rechaza los nombres que exporta un juego.
load-go-for-browser = Este módulo necesita el JavaScript de una página web; compílelo con GOOS=wasip1 (Go) o -target=wasip1 (TinyGo), y -buildmode=c-shared.
load-kotlin-for-browser = Este módulo necesita el JavaScript de una página web; compílelo para el destino wasmWasi de Kotlin, no wasmJs.
load-wasm-bindgen = Este módulo necesita el JavaScript de una página web; compílelo solo con cargo, y sin crates que usen wasm-bindgen.
load-threads = Este juego usa hilos, con los que sus repeticiones no serían iguales; compílelo sin -pthread, -matomics ni un target que termine en -threads.
load-legacy-exceptions = Este juego usa la forma antigua de las excepciones; compílelo con -mllvm -wasm-use-legacy-eh=false, o conviértalo con wasm-opt --translate-to-exnref.
load-async = Este juego usa componentes asíncronos o WASI 0.3, que ficha no ofrece; compílelo para WASI 0.2, en jco con --backend-qjs-disable-async.
load-feature = Este juego usa una propuesta de WebAssembly que ficha no ejecuta ({ $reason }); desactive esa función en su compilador.
load-other-world = Esto no es un juego de ficha, pues no exporta ficha:game/play; compílelo para el mundo ficha:game.
load-other-version = Este juego usa la versión { $version } del contrato, y este ficha conoce la { $newest }; actualice ficha.
load-unknown-import = Este juego necesita { $import }, que ficha no ofrece; compílelo sin esa importación.
load-mismatch = Este juego no cumple el contrato ficha:game ({ $reason }); compílelo con el WIT de ficha.
load-too-large = Este archivo supera el límite de { $limit } MiB; si confía en él, aumente limits.component_mib en config.toml.
load-source-too-large = Este archivo de código supera el límite de { $limit } MiB.
runtime-no-python = Un juego en Python necesita componentize-py, una sola vez. Instálelo con "pipx install { $requirement }", o instale ficha desde su wheel, que ya trae Python.
runtime-failed = No se pudo preparar Python con componentize-py ({ $said }). ficha necesita { $requirement }.
load-too-slow = Compilarlo superó el límite de { $limit } s; si confía en él, aumente limits.compile_seconds en config.toml.
load-compiler-died = Falló la compilación ({ $reason }). Su límite de memoria es de { $limit } MiB (limits.compile_memory_mib en config.toml), o menos si el sistema no permite tanto.
load-compiler-killed = lo detuvo el sistema
load-duplicate = Su id "{ $id }" es también el de { $other }, que es más reciente y se juega en su lugar; quite el que no quiera.
load-fault = El juego se detuvo en { $call }: { $cause }
load-languages-differ = Su manifiesto cambia entre idiomas en algo más que las palabras; use los mismos ids, modos y teclas en todos.
load-no-advisor = Su modo "{ $mode }" declara niveles, pero no exporta ficha:game/advisor; compílelo para el mundo game-with-advisor.

## A game that misbehaves

game-stopped = { $game } se detuvo en { $call }: { $cause }
fault-fuel = superó el límite de { $limit } unidades de combustible por llamada (limits.fuel).
fault-time = superó el límite de tiempo de { $limit } ms por llamada (limits.call_milliseconds).
fault-memory = superó el límite de memoria de { $limit } MiB (limits.memory_mib).
fault-system-memory = el sistema no le concedió la memoria necesaria (vea ulimit -v o, en un servidor, memory_mib). No es culpa del juego.
fault-tables = sus tablas superaron el límite de { $limit } entradas.
fault-handles = superó el límite de { $limit } recursos abiertos a la vez.
fault-parts = superó el límite de instancias, memorias o tablas ({ $reason }).
fault-transfer = superó el límite de { $limit } MiB de datos entregados por llamada (limits.transfer_mib).
fault-stack = superó el límite de la pila, como ocurre con una recursión infinita.
fault-exit = terminó su proceso, con el código { $status }.
fault-crash = falló: { $reason }.
mistake-at = { $file }:{ $line }: { $cause } La línea es: { $text }
mistake-endless = Esto tarda demasiado: { $limit } ¿Hay un bucle que nunca termina?
fault-backtrace = Estaba en:
fault-nonsense = incumplió el contrato: { $error }
nonsense-in-mode = en el modo "{ $mode }", { $error }
nonsense-id = { $field } es "{ $value }", pero un id tiene de 1 a 40 caracteres entre a-z, 0-9, - y _.
nonsense-twice = { $field } es "{ $value }" dos veces.
nonsense-range = { $field } es { $value }, pero debe estar entre { $least } y { $most }.
nonsense-count = { $field } tiene { $count } elementos, pero debe tener entre { $least } y { $most }.
nonsense-exact-count = { $field } tiene { $count } elementos, pero debe tener { $wanted }.
nonsense-index = { $field } contiene el índice { $index }, fuera de rango para una longitud de { $length }.
nonsense-unknown = { $field } nombra "{ $value }", que no está en el manifiesto.
nonsense-wider = la opción "{ $id }" se ofrece con valores que el manifiesto no permite.
nonsense-progress = el progreso tiene { $size } bytes, pero puede tener { $limit } como máximo.
nonsense-host-setting = el id de opción "{ $id }" está reservado para ficha.
nonsense-host-key = la acción "{ $action }" pide la tecla { $key }, que es de ficha o no se puede escribir.
nonsense-in-picture = en la imagen "{ $id }", { $error }
nonsense-in-sound = en el sonido "{ $id }", { $error }
nonsense-in-figure = en la figura "{ $id }", { $error }
nonsense-picture-size = un cuadro mide { $width } x { $height } píxeles, pero cada lado debe medir entre 1 y { $limit }.
nonsense-frame-size = el cuadro { $number } no mide lo mismo que el primero.
nonsense-row-length = la fila { $row } tiene { $length } caracteres, pero la primera tiene { $wanted }.
nonsense-symbol = la fila { $row } tiene el carácter "{ $symbol }", que no representa ningún color. Agréguelo a los paints de la imagen.
nonsense-png = un cuadro no es un archivo PNG que se pueda leer: { $reason }
nonsense-all-pixels = las imágenes del juego pasan de { $limit } píxeles en total.
nonsense-all-samples = los sonidos del juego pasan de { $limit } muestras en total.
nonsense-sound-length = dura { $length } milisegundos, pero puede durar { $limit } como máximo.
nonsense-note = "{ $note }" no es una nota. Las notas se escriben como C5, F#4:80, C4>C5:200 y -:50.
nonsense-no-asset = { $field } nombra "{ $value }", que no está en los assets del juego.
nonsense-no-board = { $field } nombra "{ $value }", que no es un tablero de la vista.

## Starting and playing a match

no-such-mode = { $game } no tiene el modo "{ $mode }". Sus modos son: { $known }.
no-settings = El modo "{ $mode }" no tiene opciones, así que no se puede cambiar "{ $setting }".
no-such-setting = El modo "{ $mode }" no tiene la opción "{ $setting }". Sus opciones son: { $known }.
no-such-seat = No existe el jugador { $seat }; esta partida tiene { $seats }.
no-computer-player = En el modo "{ $mode }" la computadora no juega con ese nivel.
setting-not-a-choice = { $setting } no puede ser "{ $value }". Puede ser: { $known }.
setting-not-in-range = { $setting } no puede ser "{ $value }". Es un número entero entre { $least } y { $most }.
setting-too-long = { $setting } puede tener como máximo { $longest } caracteres.
setting-locked = Todavía no ha desbloqueado { $setting }={ $value }.
setting-players = Jugadores
setting-strength = Nivel de la computadora
name-player = Jugador { $number }
name-computer = Computadora
name-numbered-computer = Computadora { $number }
setup-unsuited = Los jugadores o las opciones de esta partida no sirven para { $game }.
refused-mode = { $game } no pudo empezar: no conoce ese modo.
refused-players = { $game } no puede empezar con esa cantidad de jugadores.
refused-settings = { $game } no puede empezar con estas opciones: { $settings }.
match-too-long = Una partida no puede superar el límite de { $limit } ticks.
match-too-large = Esta partida de { $game } superó el límite de { $limit } MiB (limits.recording_mib) y no admite más jugadas.
computer-failed = La computadora falló al pensar su jugada. { $error }
computer-stuck = En { $game }, la computadora nunca termina su turno.
resigned = { $name } se retiró.
forfeited = { $name } perdió por abandono.
forfeited-to = Ganó { $winner } por abandono de { $name }.
resigned-to = Ganó { $winner } porque { $name } se retiró.
left = { $what } Los demás siguen jugando.
left-to-computer = { $what } La computadora juega en su lugar.

## Recordings

recording-not-one = Este archivo no es una grabación de ficha.
recording-newer = Esta grabación usa el formato { $version }, más nuevo que el { $newest } que conoce este ficha; actualice ficha.
recording-cut-short = Esta grabación está incompleta; cópiela de nuevo.
recording-altered = Esta grabación fue alterada o está dañada; cópiela de nuevo.
recording-too-large = Esta grabación supera el límite de { $limit } MiB sin comprimir (limits.recording_mib).
recording-differs = La repetición termina de otra forma. Grabado: { $recorded }. Reproducido: { $replayed }.
ending-none = sin terminar

## config.toml

config-syntax = Esto no es TOML válido: { $reason }
not-utf8 = Esta línea no está en UTF-8. Guarde el archivo con esa codificación.
line-not-utf8 = Esa línea no está en UTF-8.
config-too-large = { $path } supera el límite de { $limit } KiB.
config-unknown = Aquí no existe el ajuste "{ $name }". Existen: { $known }.
config-not-one-of = { $name } debe ser uno de estos: { $known }.
config-not-in-range = { $name } debe ser un número entero entre { $least } y { $most }, sin comillas.
config-not-a-table = { $name } debe ser una tabla, con su título entre corchetes.
config-not-a-key = { $name } debe ser una tecla entre comillas, o una lista de teclas: un carácter, o { $known }.
