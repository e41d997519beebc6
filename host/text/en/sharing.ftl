## Whose a game is

credit-author = by { $author }
credit-version = version { $version }
several-such-games = Several games have the id "{ $name }". Name one of these: { $known }.
report-other-rules = { $table }, under edition { $edition } of the rules

## Searching

search-entry = Search { $count } games
search-entry-detail = By title or author, or the ones that are played most.
search-title = All games
search-label = Search:
search-all = All
search-recent = Recent
search-most-played = Most played
search-by-author = By author
search-count = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
search-more = Show more
search-lines = { $count }. Type a number, or words to search for.
keys-order = order

## Downloading

more-title = More games
more-detail = Install games from a ficha server, or from a catalogue on the web.
more-text = Give the address of a ficha server or of a catalogue. Choose a game there to install it. It will run in the sandbox, as all games do.
more-address = Address:
more-from = Games to install from { $site }
waiting-download = Downloading
add-choose = { $count ->
        [0] That catalogue has no game that can be installed.
       *[other] That is a catalogue of several games. Run the line of the one that you want.
    }
download-no-address = "{ $typed }" is no web address. One looks like http://HOST:8080.
download-no-host = No computer has the name { $host }. Check the address, and your connection.
download-no-answer = { $host } does not answer at that port. Is its server running?
download-not-found = There is nothing to install at that address (error 404). The games that come with ficha need no installing.
download-private = The site does not give that without a login. Download the file in a browser, and add that.
download-status = The site answered with error { $status }.
download-redirects = The site redirected more than { $limit } times, as in a loop.
download-downgraded = The site leads from HTTPS to plain HTTP, where the file could be altered.
download-tls = The secure connection failed ({ $reason }). For a ficha server with its own certificate, use the link that begins with http://.
download-too-slow = The download took longer than the limit of { $limit } s (limits.download_seconds).
download-too-large = The file is larger than the limit of { $limit } MiB (limits.component_mib).
download-cut = The download was cut short, so nothing was installed. Try again.
download-failed = The download failed: { $reason }
download-page = That is a web page, and no game. Use the address of the file itself, often called "raw".
download-wrong-hash = The file does not have the SHA-256 hash that was given for it, so nothing was installed.
download-no-catalogue = There is no catalogue of games at that address.
download-bad-catalogue = That is not a valid catalogue ({ $reason }).
download-not-listed = That catalogue does not list "{ $name }".
download-not-offered = This game can be played on its site, but not read or copied.
update-replaces = { $new } replaces { $old }.
update-older-match = This match keeps its earlier version of the game. A new match has the latest.
update-other-title = To keep both, give one of them another id.
update-replaces-same = It replaces an earlier file of { $old }.
update-new-rules = Its rules have changed, so its tables start anew. The old ones can still be read.
update-current = { $game } is up to date.
update-other-game = That address now has another game, "{ $id }", so yours was kept.
update-none = No game has been added by its address, so there is nothing to update.
update-not-downloaded = "{ $name }" was not added by its address. Add its new file with "ficha add".
update-failed = Games that could not be updated, and stay as they were: { $count }.

## Uploading

waiting-upload = Checking your game
upload-off = This server takes no games from its players.
upload-needs-login = Log in to upload a game of your own.
upload-needs-link = Your SSH key is not linked to an account. Connect with no command, log in under Account, and agree to link the key.
upload-no-terminal = The file comes from standard input, so leave out -t: ssh HOST publish < FILE
upload-in-match = Go back to the menu to upload a game.
upload-empty = The file is empty. Over SSH, it goes after "<", as in: ssh HOST publish < FILE
upload-too-slow = The file did not arrive whole and in time. Try again.
upload-done = { $game } is now your draft "{ $id }". Play it with:
upload-way = {"  "}{ $way }
upload-how-to-share = Only you see this version. To share it, publish it with --share, or open My games in the menu.
limit-upload-size = The file is larger than this server's limit of { $limit } MiB.
limit-upload-at-once = Your last upload is still being checked. Try again in a moment.
limit-uploads-waiting = The server has its limit of { $limit } uploads waiting. Try again in a moment.
limit-uploads = You have reached the limit of { $limit } uploads in { $seconds } s. Try again later.
limit-upload-time = Checking your uploads has taken the limit of { $limit } s in { $seconds } s. Try again later.
limit-games = You have the limit of { $limit } games. Delete one under My games.
limit-all-uploads = The server's { $limit } MiB for games are full. Delete one of yours, or tell its operator.

## A player's own games

own-title = My games
own-detail = Write a game or a bot in any text editor, and play it here.
own-by-ssh = To upload a .js, .py or .wasm file: { $command } publish < FILE
own-by-page = To upload a .js, .py or .wasm file, drop it on this server's main page.
own-starter = A game to start from (.{ $extension })
own-unknown = You have no game "{ $id }".
own-private = A draft, which only you can play.
own-submitted = It awaits the operator's approval. Others will then be able to play it.
own-submitted-earlier = An earlier version awaits approval. Only you can play this draft.
own-shared = Everyone can play it.
own-shared-earlier = Everyone can play an earlier version. Only you can play this draft.
own-public = Everyone can now play { $name }.
own-approved = Your game "{ $id }" has been approved.
own-withdrawn = The operator has withdrawn your game "{ $id }". You keep its draft.
own-try = Try it: { $mode }
own-share = Share it
own-share-again = Share this version
own-share-detail = Let everyone on this server play it, under your name.
own-stop-sharing = Stop sharing it
own-offer = Offer its source
own-stop-offering = Stop offering its source
own-offer-detail = While it is offered and the game is shared, anyone can read it, copy it and install it.
own-delete = Delete it
own-delete-text = This deletes every version of "{ $id }" from the server. Keep your own file, as it cannot be undone. Its players keep their results.
own-deleted = "{ $id }" has been deleted.
source-title = Source code
source-install = To install it on your own computer: ficha add { $link }
source-download = Download it

## The operator

admin-no-games = No account has shared a game.
admin-game-waiting = awaits approval
admin-game-public = public
admin-game-offered = public, with its source
admin-game-name = "{ $name }" is no account's game. Write it as NAME/ID, as "ficha admin games" does.
admin-not-waiting = { $name } does not await approval.
admin-not-shared = { $name } is not shared.
admin-game-changed = { $name } has changed since you listed it. Run "ficha admin games", and look at it again.
admin-withdrawn = Withdrew { $name }.
column-file = File

## A class

column-student = Student
column-mark = Mark
column-out-of = Out of
column-first-failure = First failure
column-password = Password
column-edition = Edition
column-practice = Practice
class-exists = (has an account already)
class-twice = It is in the list twice. Tell the two apart, as with an initial.
class-empty = { $path } has no names.
class-saved = Results saved: { $count }.
grade-none = { $path } has no hand-ins. Give a folder or a .zip file, with a file or a folder for each student.
grade-missing = No game was handed in: there is no file.
grade-not-built = The project has no .wasm file, and ficha runs no student's build command. Ask for what "ficha build" makes.
grade-several = Several files could be the game: { $files }. Leave only one.
grade-bad-zip = { $name } cannot be unpacked ({ $reason }).
grade-zip-too-large = { $name } holds more than the limit of { $limit } MiB or { $files } files.
grade-no-golden = There is no { $path }. Make it from your own solution, with: ficha test SCRIPTS --game SOLUTION --bless
grade-other-files = No .js, .py or .wasm file was handed in, only: { $files }.
class-bad-lines = No account was made. Lines to mend: { $count }.
class-file-exists = { $path } exists, and may hold earlier passwords, so no account was made. Give a new file.
class-no-results = No account has a result in "{ $name }".
class-won = won
class-lost = lost
class-drawn = drawn
class-finished = finished
add-no-scheme = There is no file { $path }. If it is an address, begin it with http:// or https://.
mistake-in = { $file }:{ $line }: { $cause }
draft-logged = Log: { $line }
