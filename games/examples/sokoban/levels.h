// The levels, easiest first.

#ifndef LEVELS_H
#define LEVELS_H

enum { LEVEL_COUNT = 18, MOST_ROWS = 9, MOST_COLUMNS = 11 };

typedef struct {
    const char *english_name;
    const char *spanish_name;
    /// A wall is #, a goal is ., a crate is $, a crate on a goal is * and the keeper is @.
    const char *rows[MOST_ROWS];
    /// A shortest solution, by the first letters of up, down, left and right.
    const char *solution;
} Level;

/// Progress and high scores refer to a level by its number, so add new ones at the end.
extern const Level LEVELS[LEVEL_COUNT];

#endif
