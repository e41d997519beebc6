## General

verbatim = { $text }
about = { $name }: { $error }
at-line = { $file }:{ $line }: { $error }
cancelled = Cancelled.
still-loading = Loading, { $seconds } s so far. A new game is compiled once. Ctrl-C cancels.
still-working = Working, { $percent } % done. Ctrl-C cancels.
cannot-read = Cannot read { $path }: { $reason }
cannot-write = Cannot write { $path }: { $reason }
cannot-watch = Changes to the games folder will not show until the next start: { $reason }
console-failed = Input or output failed: { $reason }
io-not-found = there is no such file or folder.
io-denied = permission is denied.
io-full = the disk is full.
io-read-only = the disk is read-only.
io-is-folder = it is a folder.
io-no-memory = the system refused the memory (see ulimit -v).
no-thread = The system refused to start a thread: { $reason }
no-process = The system refused to start the compiler's process: { $reason }
no-home = There is no home folder. Set FICHA_HOME to a folder for ficha's files.
no-such-folder = There is no folder { $path }.
line-too-long = That line is longer than the limit of { $limit } bytes.

## Loading a game

no-such-game = There is no game "{ $name }". The games are: { $known }.
no-such-game-or-file = { $error } A file's name must end in .js, .py or .wasm.
sandbox-unavailable = The sandbox cannot start: { $reason }
load-unreadable = It cannot be read: { $reason }
load-not-a-file = This is not a plain file; put a game's file in its place.
load-not-wasm = This file is not WebAssembly; use the .wasm file that "ficha build" makes.
load-cut-short = This file is cut short; copy or download it again.
load-invalid = This file is not valid WebAssembly ({ $reason }); build or download it again.
load-core-module = This core module cannot be made a component ({ $reason }); build it with "ficha build".
load-command = This module is a program with a main function, and a game must be a library; build it with -mexec-model=reactor (C), -buildmode=c-shared (Go and TinyGo), --crate-type cdylib (Rust) or -fno-entry -rdynamic (Zig).
load-no-exports = This module exports no function; build it with -rdynamic (Zig), or give each function an export_name (C).
load-object-file = This is an object file, which has not been linked; build it without -c.
load-undefined = This module calls "{ $name }" and does not define it; link the file or library that does, and leave out --allow-undefined.
load-assemblyscript = This module needs AssemblyScript's JavaScript; build it with --use abort= and leave out trace, console, Date and Math.random.
load-emscripten = This module needs Emscripten's JavaScript; build it with clang --target=wasm32-wasi -mexec-model=reactor, as emcc refuses the names that a game exports.
load-go-for-browser = This module needs the JavaScript of a web page; build it with GOOS=wasip1 (Go) or -target=wasip1 (TinyGo), and -buildmode=c-shared.
load-kotlin-for-browser = This module needs the JavaScript of a web page; build it for Kotlin's wasmWasi target, not wasmJs.
load-wasm-bindgen = This module needs the JavaScript of a web page; build it with cargo alone, and no crate that uses wasm-bindgen.
load-threads = This game uses threads, which would make its replays differ; build it without -pthread, -matomics or a target that ends in -threads.
load-legacy-exceptions = This game uses the legacy form of exceptions; build it with -mllvm -wasm-use-legacy-eh=false, or convert it with wasm-opt --translate-to-exnref.
load-async = This game uses async components or WASI 0.3, which ficha does not offer; build it for WASI 0.2, in jco with --backend-qjs-disable-async.
load-feature = This game uses a WebAssembly proposal that ficha does not run ({ $reason }); turn that feature off in its compiler.
load-other-world = This is not a ficha game, as it does not export ficha:game/play; build it against the ficha:game world.
load-other-version = This game is for version { $version } of the contract, and this ficha knows { $newest }; update ficha.
load-unknown-import = This game needs { $import }, which ficha does not offer; build it without that import.
load-mismatch = This game does not match the ficha:game contract ({ $reason }); build it against ficha's own WIT.
load-too-large = This file is larger than the limit of { $limit } MiB; if you trust it, raise limits.component_mib in config.toml.
load-source-too-large = This source file is larger than the limit of { $limit } MiB.
runtime-no-python = A game in Python needs componentize-py, once. Install it with "pipx install { $requirement }", or install ficha from its wheel, which has Python inside.
runtime-failed = Python could not be set up with componentize-py ({ $said }). ficha needs { $requirement }.
load-too-slow = Compiling it took longer than the limit of { $limit } s; if you trust it, raise limits.compile_seconds in config.toml.
load-compiler-died = Compiling it failed ({ $reason }). It has a memory limit of { $limit } MiB (limits.compile_memory_mib in config.toml), or less if the system allows less.
load-compiler-killed = it was killed
load-duplicate = Its id "{ $id }" is also that of { $other }, which is newer and plays instead; remove the one that you do not want.
load-fault = The game stopped in { $call }: { $cause }
load-languages-differ = Its manifest differs between languages in more than its words; give it the same ids, modes and keys in each.
load-no-advisor = Its mode "{ $mode }" lists strengths, but it does not export ficha:game/advisor; build it against the game-with-advisor world.

## A game that misbehaves

game-stopped = { $game } stopped in { $call }: { $cause }
fault-fuel = it passed the limit of { $limit } fuel for one call (limits.fuel).
fault-time = it passed the time limit of { $limit } ms for one call (limits.call_milliseconds).
fault-memory = it passed the memory limit of { $limit } MiB (limits.memory_mib).
fault-system-memory = the system refused it memory (see ulimit -v, or on a server memory_mib). The game is not to blame.
fault-tables = its tables passed the limit of { $limit } entries.
fault-handles = it passed the limit of { $limit } handles open at once.
fault-parts = it passed the limit on instances, memories or tables ({ $reason }).
fault-transfer = it passed the limit of { $limit } MiB of data handed over in one call (limits.transfer_mib).
fault-stack = it passed the stack limit, as endless recursion does.
fault-exit = it exited, with status { $status }.
fault-crash = it crashed: { $reason }.
mistake-at = { $file }:{ $line }: { $cause } The line is: { $text }
mistake-endless = This takes too long: { $limit } Does a loop never end?
fault-backtrace = It was in:
fault-nonsense = it broke the contract: { $error }
nonsense-in-mode = in mode "{ $mode }", { $error }
nonsense-id = { $field } is "{ $value }", but an id is 1 to 40 of a-z, 0-9, - and _.
nonsense-twice = { $field } is "{ $value }" twice.
nonsense-range = { $field } is { $value }, but must be from { $least } to { $most }.
nonsense-count = { $field } has { $count } entries, but must have from { $least } to { $most }.
nonsense-exact-count = { $field } has { $count } entries, but must have { $wanted }.
nonsense-index = { $field } holds the index { $index }, out of range for a length of { $length }.
nonsense-unknown = { $field } names "{ $value }", which the manifest does not have.
nonsense-wider = the setting "{ $id }" is offered with values that the manifest does not allow.
nonsense-progress = the progress has { $size } bytes, but can have at most { $limit }.
nonsense-host-setting = the setting id "{ $id }" is the host's.
nonsense-host-key = the action "{ $action }" claims the key { $key }, which is the host's or cannot be typed.
nonsense-in-picture = in the picture "{ $id }", { $error }
nonsense-in-sound = in the sound "{ $id }", { $error }
nonsense-in-figure = in the figure "{ $id }", { $error }
nonsense-picture-size = a frame is { $width } x { $height } pixels, but each side must be from 1 to { $limit }.
nonsense-frame-size = frame { $number } has another size than the first.
nonsense-row-length = row { $row } has { $length } characters, but the first has { $wanted }.
nonsense-symbol = row { $row } has the character "{ $symbol }", which stands for no colour. Add it to the picture's paints.
nonsense-png = a frame is no PNG file that can be read: { $reason }
nonsense-all-pixels = the game's pictures pass { $limit } pixels in all.
nonsense-all-samples = the game's sounds pass { $limit } samples in all.
nonsense-sound-length = it lasts { $length } milliseconds, but can last at most { $limit }.
nonsense-note = "{ $note }" is no note. Notes look like C5, F#4:80, C4>C5:200 and -:50.
nonsense-no-asset = { $field } names "{ $value }", which the game's assets do not have.
nonsense-no-board = { $field } names "{ $value }", which is no board of the view.

## Starting and playing a match

no-such-mode = { $game } has no mode "{ $mode }". Its modes are: { $known }.
no-settings = The mode "{ $mode }" has no settings, so "{ $setting }" cannot be set.
no-such-setting = The mode "{ $mode }" has no setting "{ $setting }". Its settings are: { $known }.
no-such-seat = There is no seat { $seat }; this match has { $seats }.
no-computer-player = The mode "{ $mode }" has no such computer player.
setting-not-a-choice = { $setting } cannot be "{ $value }". It can be: { $known }.
setting-not-in-range = { $setting } cannot be "{ $value }". It is a whole number from { $least } to { $most }.
setting-too-long = { $setting } can have at most { $longest } characters.
setting-locked = You have not unlocked { $setting }={ $value } yet.
setting-players = Players
setting-strength = Computer's strength
name-player = Player { $number }
name-computer = Computer
name-numbered-computer = Computer { $number }
setup-unsuited = The players or settings of this match do not suit { $game }.
refused-mode = { $game } refused to start: it does not know that mode.
refused-players = { $game } refused to start with that number of players.
refused-settings = { $game } refused to start with these settings: { $settings }.
match-too-long = A match cannot last longer than the limit of { $limit } ticks.
match-too-large = This match of { $game } has passed the limit of { $limit } MiB (limits.recording_mib), and can take no more input.
computer-failed = The computer player failed. { $error }
computer-stuck = The computer player of { $game } never ends its turn.
resigned = { $name } resigned.
forfeited = { $name } forfeited the match.
forfeited-to = { $winner } won, as { $name } forfeited the match.
resigned-to = { $winner } won, as { $name } resigned.
left = { $what } The others play on.
left-to-computer = { $what } The computer plays that seat.

## Recordings

recording-not-one = This file is not a ficha recording.
recording-newer = This recording has format { $version }, newer than the { $newest } that this ficha knows; update ficha.
recording-cut-short = This recording is cut short; copy it again.
recording-altered = This recording has been altered or damaged; copy it again.
recording-too-large = This recording is larger than the limit of { $limit } MiB unpacked (limits.recording_mib).
recording-differs = The replay ends differently. Recorded: { $recorded }. Replayed: { $replayed }.
ending-none = unfinished

## config.toml

config-syntax = This is not valid TOML: { $reason }
not-utf8 = This line is not in UTF-8. Save the file with that encoding.
line-not-utf8 = That line is not in UTF-8.
config-too-large = { $path } is over the limit of { $limit } KiB.
config-unknown = There is no setting "{ $name }" here. There are: { $known }.
config-not-one-of = { $name } must be one of: { $known }.
config-not-in-range = { $name } must be a whole number from { $least } to { $most }, without quotes.
config-not-a-table = { $name } must be a table, with a heading in square brackets.
config-not-a-key = { $name } must be a key in quotes, or a list of them: one character, or { $known }.
