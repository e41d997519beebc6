## The database

store-unusable = Cannot use { $path }: { $reason }
store-damaged = it is damaged.
store-newer = it has format { $version }, from a release newer than this one, which knows { $newest }. It is left untouched; update ficha.
store-disk-failed = the disk is full or failing.
store-read-only = it is read-only, or its folder is.
store-cannot-open = it cannot be opened; check its permissions and those of its folder.
store-busy = another program keeps it locked.
store-set-aside = The database of accounts and results was damaged. It is now { $path }, and an empty one has taken its place.

## Accounts

username-empty = The username cannot be empty.
username-too-long = A username can have at most { $limit } characters; wide ones count twice.
username-invisible = A username cannot have control or invisible characters.
username-taken = The username "{ $name }" is taken.
username-reserved = The username "{ $name }" is kept for players with no account; choose another.
username-unknown = There is no player named "{ $name }".
password-empty = The password cannot be empty.
password-wrong = The password is wrong.
password-not-hashed = The password could not be protected: { $reason }

## Saves

save-in-use = That match is being played in another window.
component-missing = The version of "{ $game }" that made this recording is not here. Export it where it was played, with "ficha replay FILE --export OUT".
