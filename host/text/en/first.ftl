### What the first frame and every frame of a match say. It is read before the other files.

## The main menu

main-title = Choose a game:
main-account = Account
main-account-of = Account: { $name }
main-account-detail = Log in, so that your scores bear your name. Nobody has to.
main-settings = Settings
main-settings-detail = Language, looks, sound and keys.
main-replacement = { $title } (replaces the bundled game)
main-replacement-detail = Replaces the bundled game, and has scores of its own. { $summary } ({ $path })
main-broken = { $name } (broken)
main-unknown-detail = Not compiled yet.
menu-empty-answer = Nothing was typed. The options are: { $known }.
menu-wrong-answer = "{ $typed }" is not an option. The options are: { $known }.
lobby-quit = Quit

## Keys

keys-move = Move
keys-pause = pause
keys-help = help
keys-hint = hint
keys-rewind = rewind
keys-choose = choose
keys-open = open
keys-quit = quit
keys-demo = demo
keys-stop-demo = stop the demo
