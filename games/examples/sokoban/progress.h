// What a player has solved. It is stored as the fewest moves for each level in turn, with 0 for one
// not solved: "3 17 0 40".

#ifndef PROGRESS_H
#define PROGRESS_H

#include "levels.h"

/// Levels count from 0 here.
typedef struct {
    int best_moves[LEVEL_COUNT];
} Progress;

/// A text that cannot be read counts as no progress.
Progress progress_read(const char *text);

/// The text lasts until the callback returns.
const char *progress_write(const Progress *progress);

/// Notes a solution, unless a shorter one is known.
void progress_record(Progress *progress, int level, int moves);

/// How many levels may be played: all up to the last one solved, and the next.
int progress_open_levels(const Progress *progress);

/// The first level not solved, or the last if all are.
int progress_first_unsolved(const Progress *progress);

#endif
