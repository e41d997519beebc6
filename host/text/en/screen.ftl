window-too-small = The window is too small: it is { $present }, and this needs { $needed }. Esc leaves.

## Keys, and what they do

key-space = Space
key-backspace = Backspace
key-delete = Del
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
keys-accept = accept
keys-change = change
keys-scroll = scroll
keys-watch = watch the replay
keys-back = back
keys-retry = retry
keys-see-board = see the board
keys-seek = seek
keys-step = step
keys-speed = speed
keys-seat = seat
keys-export = export

## Slow work

waiting-cancel = Esc cancels
waiting-load = Loading { $name }
waiting-start = Starting
waiting-resume = Finding your place
waiting-rewind = Rewinding
waiting-replay = Opening the replay
waiting-seek = Seeking

## In a match

practice = practice
ready = Press any key to go on.
paused = Paused
help-title = Help
command-resume = Resume
command-pause = Pause
command-help = Help
command-hint = Hint
command-rewind = Rewind
command-restart = Restart
command-resign = Resign
command-resign-as = { $name } resigns
command-replay = Watch the replay
command-again = Play again
command-next = Next level
help-letters-yield = At the prompt, press Enter after a letter.
command-leave = Back to the menu
command-quit = Quit ficha
command-reveal = Show it
command-hide = Hide
duel-waits = If you leave, this duel waits until it is played out or resigned.
resign-warning = That ends the match, and whoever resigns loses it.
resign-warning-party = Whoever resigns loses it. The others play on, if they can.
restart-warning = This match and its save will be lost.
restart-first-try = That gives up today's only try, and what follows is practice.
not-in-a-first-try = The first try at a daily challenge has no hints or rewinding.
not-in-a-duel = A duel between accounts cannot be rewound or restarted, and has no hints.
not-in-a-shared-match = A match played from several screens cannot be paused, rewound or restarted, and has no hints.
hand-over-first = Pass the keyboard first.
no-hints = This mode has no computer player to give hints.
nothing-to-rewind = There is nothing to take back yet.
nothing-to-resign = Only a match between people that is still going on can be resigned.
practice-title = Make it practice?
practice-warning = After a hint or a rewind, this match does not count for the high scores.
command-mute = Sound off or on
sound-off = Sound off (F6)
sound-on = Sound on
sound-none = There is no sound here
hint = Hint: { $advice }   (F2 again plays it)
hint-thinking = Thinking...
hint-none = There is no hint just now.
hint-go-on = Hint: carry on as you are.   (F2 goes on)
hint-click = click
hand-over-title = For your eyes only
hand-over = Pass the keyboard to { $name }. Everyone else, look away.
last-look = { $name }, take a last look.
last-look-key = Enter hides it.
computer-gave-up = { $error } The match goes on, and you can play its seat yourself.
over = Game over
over-won = You win!
over-drawn = A draw
over-score = Score
over-time = Time
over-rank = Rank
over-winner-rank = Winner's rank
over-best = Your best
over-gap = Gap
over-old-best = Your old best
over-new-best = New best, by
name-title = Your name for the table
name-ask = You are number { $rank } in the table!
name-give = Keep this name
name-skip = Stay nameless
daily-tag = daily
daily-leader = Best today
fault-title = The game has stopped
fault-recording = This recording reproduces it: { $path }

## The replay viewer

viewer-paused = paused
viewer-exported = Exported to { $path }

## ficha dev

dev-building = Building
dev-built = Build { $number }
dev-failed = Build failed
dev-console = Log and fuel
dev-fuel = Fuel for { $call }: last { $last }, peak { $peak }, limit { $limit }
dev-memory = Memory: { $used } MiB, limit { $limit } MiB
