// The rules: a keeper pushes crates, one at a time, until each is on a goal.

#ifndef RULES_H
#define RULES_H

#include "ficha.h"
#include "levels.h"

enum { MOST_MOVES = 9999 };

typedef enum { UP, DOWN, LEFT, RIGHT, DIRECTION_COUNT } Direction;

/// The ids of the actions that move the keeper.
extern const char *const DIRECTION_IDS[DIRECTION_COUNT];

typedef struct {
    bool wall, goal, crate;
} Cell;

typedef struct {
    Direction direction;
    bool pushed;
} Move;

/// A level in play. Walls enclose the keeper and the crates, so no move leaves the grid.
typedef struct {
    int width, height;
    Cell cells[MOST_ROWS][MOST_COLUMNS];
    FichaPosition keeper;
    Move moves[MOST_MOVES];
    int move_count;
} Warehouse;

void warehouse_load(Warehouse *warehouse, const Level *level);

/// Walks or pushes one cell. Returns false if the way is blocked, or there are no moves left.
bool warehouse_move(Warehouse *warehouse, Direction direction);

/// Takes back the last move, which then does not count. Returns false if there is none.
bool warehouse_undo(Warehouse *warehouse);

Cell warehouse_cell(const Warehouse *warehouse, FichaPosition position);

/// Whether a crate is here, off a goal, in a corner that it can never leave.
bool warehouse_is_cornered(const Warehouse *warehouse, FichaPosition position);

/// The crates that are not on a goal. With none, the level is solved.
int warehouse_crates_left(const Warehouse *warehouse);

/// The direction that a letter of a level's solution stands for.
Direction direction_from_letter(char letter);

#endif
