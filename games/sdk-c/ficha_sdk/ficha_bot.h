// Write a computer player for any game: define `ficha_bot`, and compile with -DFICHA_BOT.
//
// One instance plays one seat of one match, so a bot keeps what it remembers in static variables.
// What it is handed lasts until its function returns.

#ifndef FICHA_BOT_H
#define FICHA_BOT_H

#include "ficha.h"

/// A setting or a stat. A time is its milliseconds.
typedef struct {
    const char *id;
    const char *text; ///< NULL for a number.
    int64_t number;
} FichaValue;

typedef struct {
    const char *mode;
    const FichaValue *settings;
    int setting_count;
    int seat; ///< Counted from 0.
    int seats;
    uint64_t seed; ///< For `ficha_rng`.
} FichaSeating;

/// A board. `tiles[row * width + column]` is a tile's id, counted from the top left.
typedef struct {
    const char *id;
    const char **tiles;
    int width, height;
} FichaGrid;

/// A legal move, with the cells of the main board that it concerns.
typedef struct {
    const char *label;
    const FichaPosition *cells;
    int cell_count;
} FichaLegalMove;

/// What the bot's seat sees, in English.
typedef struct {
    uint32_t tick;
    FichaGrid board;
    const FichaGrid *side;
    int side_count;
    const FichaValue *stats;
    int stat_count;
    const char **messages;
    int message_count;
    const char *prompt;          ///< NULL if there is none.
    const FichaLegalMove *moves; ///< For a game that lists none, these press each of its actions.
    int move_count;
} FichaSight;

/// What `choose` returns to play the plan that it has filled in.
enum { FICHA_OWN_PLAN = -1 };

typedef struct {
    const char *id, *game, *title;
    const char *version, *author; ///< These may be left out.

    /// Begins a match. It may be left out.
    void (*sit)(const FichaSeating *seating);

    /// Returns the index of one of the view's moves, or `FICHA_OWN_PLAN`.
    int (*choose)(const FichaSight *view, FichaPlan *plan);
} FichaBot;

extern const FichaBot ficha_bot;

#endif
