## Projects

project-not-one = { $path } is no game's folder, as it has no ficha.toml, Cargo.toml, game.py or game.js. Name a .js or .py file, or start a game with "ficha new NAME.js".
project-cannot-watch = The game's folder cannot be watched for changes: { $reason }
new-bad-name = "{ $name }" cannot be a game's id. Use 1 to 40 letters, digits, - and _, starting with a letter or digit.
new-exists = { $path } exists already, so nothing was written. Choose another name.
new-other-template = The name { $name } says another language than --template does. Leave out --template.
new-file-created =
    Created the game "{ $id }". Open { $file } in a text editor. Next:
      ficha dev { $file }    # play it; each save shows at once
      ficha add { $file }    # put it on your menu
new-created =
    Created the game "{ $id }". Its code is in { $main }. Next:
      cd { $folder }
new-next =
    ficha dev      # play it; each save rebuilds it
    ficha test     # run its scripts
build-started = Building...
build-done = Built { $path } ({ $size } KiB).
build-failed = The build failed; see what { $tool } said.
build-cannot-run = Cannot run { $tool }: { $reason }
build-no-program = The build needs { $program }, which is not installed or not on PATH. { $advice }
build-no-output = The build did not make { $path }, which is the output that ficha.toml names.
build-file-syntax = Line { $line } is not valid TOML: { $reason }
build-file-incomplete = It needs a [build] table with a command and an output, each in quotes.
build-file-quote = The command has a quote that is not closed.
build-no-rust =
    Rust is not installed, or cargo is not on PATH. Install it with:
      curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- --target { $target }
build-no-target =
    Rust's WebAssembly target is not installed. Install it with:
      rustup target add { $target }
build-no-python =
    componentize-py is not installed. Install it for this game with:
      { $command }
dev-needs-screen = "ficha dev" needs a terminal. Without one, use "ficha build" and "ficha test".

## Installing

add-added = Added { $game }. Play it with: ficha play { $id }
add-updated = Updated { $game }. Play it with: ficha play { $id }
add-replaces-bundled = It stands in for the bundled game with that id, until: ficha remove { $id }
add-folder = { $path } is a folder. Run "ficha build" in it, and add the .wasm file that it makes.
add-name-taken = { $path } holds another game, "{ $other }". Rename that file, or run: ficha remove { $other }
install-several = Several files answer to "{ $id }": { $files }. Remove one with "ficha remove FILE".
install-elsewhere = { $path } is outside your games folder, so ficha leaves it alone. Change it yourself, or leave out --games.
remove-removed = Removed { $path }.
remove-restored = The bundled game is back.
remove-bundled = "{ $id }" is bundled with ficha, and cannot be removed.
remove-none-installed = "{ $name }" is not installed; your games folder is empty.
remove-not-installed = "{ $name }" is not installed. These are: { $known }.

## Script tests

mark-ok = ok
mark-failed = FAIL
mark-note = note
mark-unknown = ?
test-none = There are no scripts to run. Put files that end in .ficha in { $path }.
test-none-for-file = There is no script to run. Write one in { $path }, such as the line "expect outcome none", or try "ficha check", which needs none.
test-empty = This script has no commands.
test-no-project = { $path } is not in a game's folder. Name the game with --game GAME.
test-too-large = { $path } is larger than the limit of { $limit } MiB.
test-screen-differs = The screen (+) differs from { $path } (-). If it is right, run again with --bless.
test-screen-missing = There is no golden screen { $path }. If this one is right, run again with --bless.
test-picture-missing = There is no golden picture { $path }. Run ficha test --bless to write it, and look at it.
test-picture-differs = The picture differs from { $path }. To see it, run ficha test --bless, which replaces that file.
test-blessed = Wrote { $path }.
test-log = The game's log ends:
test-passed = { $count ->
    [one] { $count } script passed.
   *[other] { $count } scripts passed.
}
test-failed = Scripts that failed: { $failed } of { $count }.

## The conformance check

check-contract-ok = It exports ficha:game/play, and imports only what ficha offers: { $imports }.
check-manifest-ok = It is valid, and alike in both languages.
check-play-ok = No fault in { $matches } matches ({ $inputs } inputs, { $ticks } ticks). Scripts followed: { $scripts }.
check-views-ok = A view is the same twice over and in a replay, and changes nothing.
check-language-ok = Only the words depend on the language.
check-suggest-ok = The computer player changes nothing by thinking.
check-suggest-none = There is no computer player to try.
check-ticks-ok = Ticks do the same one by one as together.
check-pace-ok = Animations end, and an idle view stays still.
check-quiet-ok = No view changes during the ticks that the game calls quiet.
check-quiet-none = The game says nothing of quiet time, so the host looks at every tick.
check-outcome-ok = An outcome is the same for everyone, and stays.
check-messages-ok = Their numbers rise.
check-size-ok = It needs { $columns } x { $rows }, within 80 x 24.
check-glyphs-ok = They fit their cells, and differ in plain ASCII.
check-fuel = Peaks: { $peaks }. The limit is { $limit }.
check-memory = Peak: { $used } MiB. The limit is { $limit } MiB.
check-unfinished = Not known until the game plays without a fault.
check-passed = { $game } passed every check.
check-passed-some = { $game } broke no rule, but these checks were never reached: { $checks }. A script that gets there would let them run.
check-progress = Checking match { $number } of { $total }, in mode { $mode }...
check-never-ended = Never reached: no match came to its end in { $modes }.
check-never-asked = Never reached: no seat was active when the computer player was to be tried.
check-never-ticked = Never reached: no time passed.
check-no-messages = No view had a message.
check-script-stopped = A script was followed only up to its error: { $error }
check-unseen = The game's preferences name "{ $id }", which was in no view.
check-extras-ok = Progress, the next match and resigning keep their rules, where the game has them.
check-progress-differs = progress-to-keep gives two answers for the same match and progress.
check-next-differs = next-match gives other settings in Spanish than in English.
check-ending-changes = Calling progress-to-keep or next-match changes the match: { $difference }.
check-next-locked = next-match leads to { $setting }={ $value }, which the progress to keep leaves locked.
check-next-refused = The match that follows cannot start: { $error }
check-resign-fails = The resign action of seat { $seat } does not end the match.
check-failed = { $game } failed { $failed ->
    [one] { $failed } check.
   *[other] { $failed } checks.
}
check-place = In mode { $mode } with seed { $seed }, at input { $inputs } and tick { $ticks }.
check-reproduce = To see it again: ficha test { $script } --game { $game }
check-difference = "{ $one }" against "{ $other }"
check-stopped-once = { $error } It did not happen in a replay, so view or suggest may be changing the state.
check-unknown-action = The computer player presses "{ $action }", which is no action of this mode.
check-view-twice = Two views in a row differ: { $difference }.
check-view-changes = Calling view changes the match: { $difference }.
check-replay-differs = A replay of the match differs from it: { $difference }.
check-language-changes = Viewing in Spanish changes the match: { $difference }.
check-language-differs = English and Spanish differ in more than words: { $difference }.
check-suggest-changes = Calling suggest changes the match: { $difference }.
check-ticks-differ = tick(a + b) differs from tick(a) then tick(b): { $difference }.
check-endless-animation = The pace is still animating after the limit of { $limit } ticks.
check-not-quiet = quiet-ticks promised { $promised } ticks with no change, but after { $ticks } a view differs: { $difference }
check-not-idle = The pace is idle, when the host sends no ticks, yet ticks change the view: { $difference }.
check-turns-differ = Two viewers disagree on the turn or the pace: { $difference }.
check-outcome-changes = The outcome { $one } is, later or for another viewer, { $other }.
check-active-after-end = Seat { $seat } is still active after the outcome.
check-message-number = A new message has the number { $number }, but must have one above { $largest }.
check-cue-number = A new cue has the number { $number }, but must have one above { $largest }.
check-too-large = A view needs a window of { $columns } x { $rows }; the limit is 80 x 24. A board with a focus can scroll.
check-too-wide = In "{ $id }", { $field } "{ $text }" is { $columns } columns wide; the limit is { $limit }.
check-control = In "{ $id }", { $field } holds a control character. Use a style for colour.
check-not-ascii = In "{ $tile }", ascii "{ $text }" is not printable ASCII.
check-same-ascii = "{ $one }" and "{ $other }" are both "{ $text }" in ASCII, so they look alike without colour.
check-sprite-twice = "{ $tile }" has two sprites for scale { $scale }; the limit is one.
check-no-key = The action "{ $action }" of mode "{ $mode }" has no key.
check-untranslated = This text is in one language only: "{ $text }"
