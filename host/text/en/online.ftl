### What a server, its visitors and its operator read.

## Rooms

rooms-title = Rooms
rooms-detail = Play other people, or watch. Open: { $open }. Live: { $live }.
rooms-none = There are no rooms just now. Open one: the computer can take an empty seat, and a match by turns waits for days.
rooms-need-server = Only a server has rooms.
rooms-open = Open a room
rooms-open-detail = Play someone at another device, or let others watch you.
rooms-open-it = Open the room
rooms-open-unlisted = Open it unlisted
rooms-unlisted = No menu shows it to others. Only whoever has its link or its name can come.
rooms-solo-mode = { $mode } (others watch)
room-your-turn = Your turn
room-challenge = Challenge
room-waiting = Waiting
room-join = Join
room-watch = Watch
room-detail = Room { $name }: { $mode }, with { $players }.
room-title = Room { $name }
room-seat-free = (free)
room-seat-invited = { $name } (invited)
room-move-clock = Time for a move
room-move-clock-help = Whoever takes longer forfeits. With no clock, the match waits while you are away.
room-no-move-clock = No clock
room-invite = Others find this room in the menu. To invite someone, send them:
room-waits = The match starts when every seat is taken.
room-invite-unlisted = This room is unlisted. To invite someone, send them:
room-seat-away = { $name } (away)
room-waits-for-return = The match starts as soon as everyone is back.
room-running = The match has begun.
room-ended = This match ended on { $when }.
room-start-short = Start with these { $count } players
door-as = You will play as { $name }.
door-as-guest = You will play as a guest, { $name }.
door-log-in = If you have a seat here, log in to return to it.
door-log-in-as = { $name } took a seat from this device. If that is you, log in to return to it.
door-guest-seated = A guest, { $name }, took a seat from this device.
door-claim = I am { $name }
name-deleted = (deleted)
door-nickname = Choose a nickname
door-ask-nickname = Nickname:
nickname-taken = Somebody else is called { $name }. Choose another name.
match-gone = That match cannot be opened here. It is somebody else's, is open in another tab, or is no longer kept.
room-news-joined = { $player } has taken a seat in room { $name }.
room-news-accepted = { $player } has accepted your challenge, in room { $name }.
room-news-over = Your match of { $game } in room { $name } has ended. { $summary }
room-news-missed = While you were away: { $text }
news-and-error = { $news }
    { $error }
room-starting = The match is starting.
room-no-way-back = With no account, SSH key or cookie, you lose your seat if the connection drops.
room-no-points = Points need two accounts, and you are a guest.
room-sit = Take the seat
room-accept = Accept
room-decline = Decline
room-stand-in = Play the computer: { $strength }
room-leave = Give up my seat
room-wait-elsewhere = Back, and keep my seat
room-news-challenge = { $name } challenges you to { $game }. You can accept in the menu.
room-news-rematch = { $name } asks for a rematch of { $game }.
room-news-turn = It is your turn in { $game }, in room { $name }.
room-declined = { $name } has declined.
room-left = { $player } has left, so room { $name } has closed.
room-player-gone = { $name } is no longer connected.
room-expired = Room { $name } has closed, as nobody came.
room-failed = The match of room { $name } could not start. The server's log says why.
room-delayed = { $error } The room keeps your seat, and starts as soon as it can.
room-called-off = The operator has closed room { $name }.
room-replaced = Your seat is now in use from another connection or tab.
room-gone = That room has closed.
room-unknown = There is no room called "{ $name }".
room-other-game = Room { $name } is of another game, { $game }.
room-bad-name = "{ $name }" cannot be a room's name. Use up to { $limit } letters, digits, - and _.
room-unreadable = The record of room { $id } cannot be read.
replay-needs-screen = A replay needs the full screen.
opponent-is-challenged = Name an account, and it gets your challenge.

## In a room's match

keys-menu = menu
command-menu = Menu
command-rematch = Rematch
command-accept-rematch = Accept the rematch
shared-goes-on = The match goes on meanwhile. If you leave, return soon or you forfeit it.
shared-waits = If you leave, the match waits, and the menu says when it is your turn.
status-your-turn = your turn
status-onlookers = { $count } watching
status-waiting = Waiting for { $names }.
status-left = Waiting for { $names } to return.
status-away = { $names } is away. You can leave too, and the match waits.
status-watching = You are watching.
lines-room-seat = You are player { $number } in room { $name }. Type /leave to leave for now, or /resign.
lines-room-watching = You are watching room { $name }. Type /leave to stop.
lines-away = { $name } is away.
lines-back = { $name } is here.
lines-not-your-turn = It is not your turn.
lines-rematch = { $label }? Type /rematch, or press Enter to leave:
stalled-title = No connection
stalled = The connection has stalled. Your match waits, and goes on with a countdown.
stalled-over = The connection had stalled, so your match waited for you.
lines-waiting-mark = While you wait, a choice starts with /, as in /0.

## Linked keys

links-title = Linked keys and browsers
links-offer-title = Remember this device?
links-offer = With your SSH key linked, you are logged in whenever you connect with it. Say no on a computer that others use.
links-yes = Yes, link this key
links-offer-browser = If this device is your own, link its browser, and it stays logged in until you log out. Otherwise the login ends soon after you close its last tab.
links-yes-browser = Yes, link this browser
links-no = No
links-none = No SSH key or browser logs in to this account.
links-some = These SSH keys and browsers log in to this account. Each is shown with where and when it was last used. Choose one to remove it.
links-own = { $device } (in use)
links-a-browser = A browser
links-a-key = An SSH key
links-add = Link the one in use
links-added = This device is linked to your account.
links-removed = That device no longer logs in to your account.

## From plain HTTP to HTTPS

secure-title = Before you type a password
secure-why = Others on this network could read this page. So logging in moves to an encrypted one, at { $site }, and you go on from the same place.
secure-warning = Your browser may warn that the connection is not private, as it does not know who made this server's certificate. If you trust this network, choose "Advanced" or "Show details", and go on.
secure-go = Go to the encrypted page
secure-moving = Going to the encrypted page...
secure-unknown-proxy = This server cannot tell that your connection is encrypted all the way, so it takes no password. Its operator can name the proxy in trusted_proxies, under [serve] in config.toml.
secure-log-in-again = This browser was linked to { $name } without encryption, which is not safe. Log in once more.

## Limits

limit-connections = The server is full: it takes { $limit } connections.
limit-connections-from-address = The server takes only { $limit } connections from one address.
limit-handshake = This server has only terminals, and none was opened within { $seconds } s.
limit-idle = Disconnected after { $seconds } s idle outside a match.
limit-events = Some input was dropped: the limit is { $limit } keys a second.
limit-paste = That paste was dropped: the limit is { $limit } KiB.
limit-window = This server draws at most { $columns } x { $rows }.
limit-memory = The server has no memory for another match just now. Try again in a moment.
limit-guesses-title = Checking your password
limit-guesses = There have been many wrong passwords, so each now waits for its turn. Yours should be checked within { $seconds } s.
limit-new-accounts = Your address has made { $limit } new accounts. Try again in { $minutes ->
        [1] a minute
       *[other] { $minutes } minutes
    }.
limit-logins-waiting = The server has { $limit } logins waiting. Try again in a moment.
limit-rooms = The server has its limit of { $limit } rooms.
limit-rooms-from-address = Your address has its limit of { $limit } rooms open.
limit-rooms-of-player = You have a seat in { $limit } rooms, which is the limit. Finish or leave one first.

## The server

serve-listening = Serving SSH on { $address }. To connect:
serve-listening-web = Serving the web on { $address }. To play, open:
serve-host-key = The host key's fingerprint is { $fingerprint }
serve-certificate = Logins move to HTTPS, where browsers warn of the server's own certificate. Its SHA-256 fingerprint is { $fingerprint }
serve-only-here = Only this machine can connect. For others, run: ficha serve { $flags }
serve-already = Another server is running on { $path }.
serve-cannot-start = Cannot start the server: { $reason }
serve-cannot-listen = Cannot listen on { $address }: { $reason }
serve-bad-host-key = { $path } is not an OpenSSH private key without a passphrase. Restore it, or delete it to have a new one made.
tls-one-source = Under [serve] in config.toml, set both tls_certificate and tls_key, or acme = true, or none of them.
tls-acme-needs-name = With acme = true, public_url must be the server's name, as in "https://games.example.org".
tls-no-certificate = { $path } has no certificate in PEM form, which begins with -----BEGIN CERTIFICATE-----.
tls-no-key = { $path } has no private key in PEM form without a passphrase.
tls-no-pair = The certificate in { $chain } cannot be used with the key in { $key }: { $reason }.
tls-own-damaged = { $error } Restore it, or delete it to have a new one made.
serve-usage = This server takes only these commands, each with --lang es|en, --ascii or --lines if you wish:
      (none)                                                      the menu
      play GAME [--mode MODE] [--set OPTION=VALUE] [--room NAME]  GAME is ID or NAME/ID
      play GAME --room NAME --unlisted                            no menu shows the room
      play GAME [--mode MODE] --daily
      watch NAME
      publish [FILE_NAME] [--share] [--offer-source] < FILE       upload a game of your own
      draft ID [--mode MODE]                                      try it
serve-stopping = The server is stopping. You can go on with your matches once it is back, unless you are a guest for one visit.
serve-kicked = The operator has ended your connection.
serve-banned = You are banned from this server.
serve-password-reset = The operator has reset your account's password.
serve-panic = A fault in the server has ended this connection. Connect again to go on.
serve-tab-replaced = This page has been opened again elsewhere.
serve-logged-out = You have been logged out from another tab or device.
web-other-host = This server does not go by that name. Its operator can set public_url under [serve] in config.toml.
web-other-origin = Only this server's own page may connect.
web-no-such-page = There is no such page. The link may have been cut short.
web-description = Pick a game and play it, alone or with friends. There is nothing to install.

## The operator's commands

admin-no-server = No server is running on { $path }.
admin-failed = Cannot reach the server: { $reason }
admin-empty = Nobody is connected.
admin-nobody = Nobody who is connected is "{ $who }".
admin-kicked = Connections ended: { $count }.
admin-banned = { $who } is banned. Connections ended: { $count }.
admin-not-banned = { $who } is not banned.
admin-unbanned = { $who } is no longer banned.
admin-password = The new password of { $name } is: { $password }
admin-no-rooms = There are no rooms.
admin-room-closed = Room { $name } is closed.
admin-room-changing = The match of room { $name } is being loaded. Try again in a moment.
admin-room-waiting = waits for players
admin-room-playing = in play
admin-room-empty = its players are away
column-room = Room
column-room-game = Game
column-room-players = Players
column-room-state = State
admin-in-menus = menus
admin-waiting = waiting in a room
admin-playing = playing { $what }
admin-watching = watching { $what }
column-address = Address
column-minutes = Minutes
column-activity = Doing
column-key = Key
