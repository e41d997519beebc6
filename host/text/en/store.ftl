## The database

store-unusable = Cannot use { $path }: { $reason }
store-damaged = it is damaged.
store-damaged-copy = it is damaged, and has been left as it is. "ficha restore" puts back the copy of { $date }.
store-damaged-no-copy = it is damaged, and has been left as it is. There is no daily copy: restore a backup with "ficha restore FOLDER", or move the file away to start with an empty one.
store-newer = it has format { $version }, from a release newer than this one, which knows { $newest }. It is left untouched; update ficha.
store-disk-failed = the disk is full or failing.
store-read-only = it is read-only, or its folder is.
store-cannot-open = it cannot be opened; check its permissions, those of its folder, and the limit on open files.
store-busy = another program keeps it locked.
store-begun-anew = { $path } was missing or empty, so it has no accounts or results. "ficha restore" puts back the copy of { $date }.
recordings-lost = { $count ->
        [1] Your oldest recording has been removed
       *[other] Your { $count } oldest recordings have been removed
    }, as the space for recordings is full. The results stay.

## Backups

backup-done = The settings, games and data are copied to { $path }.
backup-in-the-way = { $path } already exists. Name a new or empty folder.
backup-nothing = There is nothing to back up: { $path } has no accounts, results or saves.
backup-among-games = { $path } is inside the games folder, which is itself backed up. Name a folder elsewhere.
backup-leaves-out = { $path }, which config.toml names, is not in the backup. Copy it yourself.
restore-done = { $source } is restored.
restore-replaced = What it replaced is in { $path }.
restore-no-backup = { $path } is neither a folder that "ficha backup" made nor a copy of the database.
restore-no-copy = There is no daily copy yet. Name a folder that "ficha backup" made.
restore-while-serving = A server is running on this data folder. Stop it first; nothing has been changed.

## Accounts

username-empty = The username cannot be empty.
username-too-long = A username can have at most { $limit } characters; wide ones count twice.
username-invisible = A username cannot have control or invisible characters.
username-taken = The username "{ $name }" is taken.
username-reserved = The username "{ $name }" is kept for players with no account; choose another.
username-unknown = There is no player named "{ $name }".
password-empty = The password cannot be empty.
password-wrong = The password is wrong.
passwords-differ = The two passwords differ. Type the new one again.
password-not-hashed = The password could not be checked or protected: { $reason }

## Saves

save-in-use = That match is being played in another window.
saves-at-limit = You have { $limit } other saved matches of this mode. Unless you finish one, the next that you start will remove the oldest.
save-ticket-mended = The ticket of the save { $path } was damaged, and has been made again from the match itself.
component-missing = The version of "{ $game }" that made this recording is not here. Export it where it was played, with "ficha replay FILE --export OUT".
