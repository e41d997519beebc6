#include "progress.h"

#include "ficha.h"
#include "rules.h"

#include <stdlib.h>

Progress progress_read(const char *text) {
    Progress progress = {0};
    for (int level = 0; level < LEVEL_COUNT && *text; level++) {
        char *rest = NULL;
        long moves = strtol(text, &rest, 10);
        if (rest == text || (*rest != ' ' && *rest != '\0') || moves < 0 || moves > MOST_MOVES) {
            return (Progress){0};
        }
        progress.best_moves[level] = (int)moves;
        text = rest;
    }
    return progress;
}

/// The number of levels up to and including the last one solved.
static int levels_reached(const Progress *progress) {
    int count = LEVEL_COUNT;
    while (count > 0 && progress->best_moves[count - 1] == 0) {
        count--;
    }
    return count;
}

const char *progress_write(const Progress *progress) {
    const char *text = "";
    for (int level = 0; level < levels_reached(progress); level++) {
        text = ficha_format("%s%s%d", text, level > 0 ? " " : "", progress->best_moves[level]);
    }
    return text;
}

void progress_record(Progress *progress, int level, int moves) {
    if (progress->best_moves[level] == 0 || moves < progress->best_moves[level]) {
        progress->best_moves[level] = moves;
    }
}

int progress_open_levels(const Progress *progress) {
    int reached = levels_reached(progress);
    return reached < LEVEL_COUNT ? reached + 1 : LEVEL_COUNT;
}

int progress_first_unsolved(const Progress *progress) {
    int level = 0;
    while (level < LEVEL_COUNT - 1 && progress->best_moves[level] > 0) {
        level++;
    }
    return level;
}
