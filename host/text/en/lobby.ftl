## Settings

settings-language = Language
settings-theme = Theme
settings-theme-dark = Dark
settings-theme-light = Light
settings-theme-colour-blind = Colour-blind
settings-theme-terminal = The terminal's
settings-theme-device = The device's
settings-charset = Characters
settings-charset-auto = Automatic
settings-graphics = Pictures
settings-graphics-auto = Automatic
settings-graphics-off = Off
settings-graphics-help = Automatic shows pictures where the terminal says that it can. If boards are empty or you see stray characters, go back to it.
settings-motion = Motion
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-motion-help = With Reduced, pictures do not glide, grow or flash.
settings-volume = Volume
settings-volume-help = 0 is silence. F6 turns the sound off and on at any time.
settings-volume-help-page = 0 is silence.
settings-delay = Key repeat delay (ms)
settings-interval = Key repeat interval (ms)
settings-soft-drop = Soft drop interval (ms)
settings-countdown = Countdown (ms)
settings-delay-help = How long a key is held before it repeats. Some terminals repeat keys themselves, and ignore this.
settings-delay-help-page = How long a key or a button is held before it repeats.
settings-interval-help = The time between repeats. With 0, a piece goes to the wall at once.
settings-soft-drop-help = The time for each row, with no delay before it. With 0, a piece goes to the floor at once.
settings-countdown-help = The 3, 2, 1 before a real-time match and after a pause. With 0, there is none.
settings-now = Current
settings-ask-number = A number from { $least } to { $most }:
settings-ask-text = Up to { $longest } characters:
settings-changed = { $setting }: { $value }
settings-not-stored = The change is not stored yet. ficha keeps trying while it runs. { $error }

## Accounts

account-login = Login
account-create = Create Player
account-log-out = Log Out
account-change-password = Change Password
account-delete = Delete my account
account-ask-name = Username:
account-ask-password = Password:
account-ask-current-password = Current password:
account-ask-new-password = New password:
account-ask-password-again = The same password again:
account-none = You are playing as a guest.
account-current = You are logged in as { $name }.
account-to-resume = Log in to continue your match, or leave the name empty for a guest's.
account-delete-warning = This deletes your account, points and scores in every game, for good.
account-created = The player { $name } has been created.
account-welcome = Hello, { $name }!
account-logged-out = You have logged out.
account-password-changed = Your password has been changed.
account-deleted = The account of { $name } has been deleted.
account-gone = The account of { $name } no longer exists.
account-new-password = The password of { $name } has been changed elsewhere. Log in again.
account-unavailable = { $error } You can still play as a guest, with: { $command } --mode { $mode }
name-guest = Guest
name-of-guest = { $name } (guest)
account-remember = Stay logged in on this machine
account-remember-detail = ficha then opens logged in, with no password, until you log out.
account-yes = Yes
account-no = No

## A game's lobby

lobby-mode-heading = Choose a mode:
lobby-start-menu = Start Menu
lobby-login = Login
lobby-create = Create Player
lobby-main-menu = Main Menu
lobby-play = Play { $game }
lobby-configuration = Configuration
lobby-reports = Reports
lobby-profile = My Profile
lobby-log-out = Log Out
lobby-last-ten = Description of my last 10 games
lobby-ranking = Player Ranking
lobby-details = View my Details
lobby-change-password = Change Password
lobby-to-main-menu = Return to the Main Menu
lobby-back = Back
lobby-start = Start
lobby-continue = Continue: { $mode }
lobby-continue-detail = The match that you left on { $when }.
lobby-as-guest = As a guest: { $mode }
lobby-as-guest-detail = Play with no account, and for no points.
lobby-for-points = { $summary } A win earns { $points ->
        [1] 1 point
       *[other] { $points } points
    }.
lobby-high-scores = High scores
lobby-high-scores-detail = The ten best of each mode.
lobby-history = History
lobby-history-detail = Your last ten matches, with their replays.
lobby-keys = Keys
lobby-keys-detail = See and change this game's keys.
lobby-help = How to play
lobby-needs-screen = The mode "{ $mode }" runs in real time and needs the full screen: run ficha in a terminal, without --lines.
lobby-needs-page = The mode "{ $mode }" runs in real time, which this text-only page cannot show. Open the same link without /text.
lobby-nothing-saved = There is no saved match of { $game } to continue.
unfinished-match = You left a match of this mode unfinished on { $when }.
unfinished-duel = You left a duel between you unfinished on { $when }. Play it out, or resign it from its pause menu, before you start another.
unfinished-continue = Continue it
unfinished-replace = Delete it, and start a new one
opponent-ask = Username of player { $number }:
opponent-may-be-new = Name your opponent. If they have no account yet, you can create it.
opponent-create = Create an account for { $name }
opponent-password = { $name }, choose a password for your account.
opponent-computer = Leave the name empty to play the computer, for no points.
opponent-seated = { $name } is already in this match; name another player.
opponent-way-back = { $error } Type { $answer } to go back.

## Keys

keys-none = (no key)
keys-of-seat = { $control } (player { $number })
keys-detail = Choose it, then press its new key.
keys-ask = Press the new key for "{ $control }".
keys-unusable = A game cannot use that key; press another.
keys-taken = "{ $control }" no longer has that key.
keys-no-such-action = In config.toml, the line "{ $name }" of { $table } is ignored, as it names no action. The actions are: { $known }.
keys-no-such-mode = In config.toml, { $table } is ignored, as it names no mode. The modes are: { $known }.
keys-reset = Restore the default keys
keys-restored = The default keys are back, in every mode.

## Reports

report-scores-of = High scores: { $mode }
report-details = My Details
report-empty = There are no results yet.
report-unranked = This game keeps no high scores.
report-practice = { $summary } (practice)
report-no-recording = That match has no recording.
column-player = Player
column-score = Score
column-time = Time
column-date = Date
column-mode = Mode
column-result = Result
column-opponent = Opponent
column-points = Points
column-played = Played
column-won = Won
column-joined = Joined

## The daily challenge

daily-title = Daily challenge
daily-detail = The same match for everyone today. Only your first try counts.
daily-of = Daily challenge: { $mode }, { $date }
daily-rules = Only your first try counts, and it has no hints or rewinding.
    { $streak ->
        [0] Begin a streak today.
        [1] Your streak is 1 day.
       *[other] Your streak is { $streak } days.
    }
daily-one-visit = With no account, SSH key or cookie, you can only practise.
daily-play = Play
daily-practise = Practise
daily-practise-another = Practise on another match
daily-elsewhere = Your first try is open in another window, or its save is gone.
daily-give-up = Give it up, and practise
daily-table = Today's table, with replays
daily-copy = Copy the result
daily-copied = Copied, if your terminal allows that. Otherwise select it, holding Shift.
daily-no-score = no score
daily-streak = { $days }-day streak
daily-none = Only a mode that one person plays for a score or a time has a daily challenge.
daily-practice = This was practice: only the first try at a daily challenge ranks.
daily-too-late = This was practice: a try ranks only if it ends on its challenge's day.
daily-replay-hidden = That is a try at today's challenge, so only its player can watch it before tomorrow.
daily-continue = { $mode }, challenge of { $date }

## Matches

match-points = { $name } earns { $points ->
        [1] 1 point
       *[other] { $points } points
    }.
match-practice = This match was practice, as it had a hint, a rewind or a bot, so it does not rank.
match-only-wins = In this mode, only wins rank.
match-head-to-head = Head to head: { $one } { $first }, { $other } { $second }.
match-not-saved = This match is not being saved, but ficha keeps trying. { $error }
match-saved-again = This match is being saved again.
match-crashed = { $error } A recording that reproduces it: { $path }
result-not-saved = The result was not saved, but ficha keeps trying. { $error }
progress-not-kept = This match was not added to your progress. { $error }
progress-other-version = It began with another version of the game than your later ones.
