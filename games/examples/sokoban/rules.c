#include "rules.h"

#include <assert.h>
#include <string.h>

const char *const DIRECTION_IDS[DIRECTION_COUNT] = {"up", "down", "left", "right"};

static const Direction OPPOSITES[DIRECTION_COUNT] = {DOWN, UP, RIGHT, LEFT};

static FichaPosition step(FichaPosition from, Direction direction) {
    return ficha_step(from, DIRECTION_IDS[direction]);
}

static void move_crate(Warehouse *warehouse, FichaPosition from, FichaPosition to) {
    warehouse->cells[from.row][from.column].crate = false;
    warehouse->cells[to.row][to.column].crate = true;
}

void warehouse_load(Warehouse *warehouse, const Level *level) {
    memset(warehouse, 0, sizeof *warehouse);
    warehouse->width = (int)strlen(level->rows[0]);
    assert(warehouse->width <= MOST_COLUMNS);
    for (int row = 0; row < MOST_ROWS && level->rows[row]; row++) {
        assert((int)strlen(level->rows[row]) == warehouse->width);
        warehouse->height++;
        for (int column = 0; column < warehouse->width; column++) {
            char symbol = level->rows[row][column];
            warehouse->cells[row][column] = (Cell){
                .wall = symbol == '#',
                .goal = symbol == '.' || symbol == '*',
                .crate = symbol == '$' || symbol == '*',
            };
            if (symbol == '@') {
                warehouse->keeper = (FichaPosition){row, column};
            }
        }
    }
}

bool warehouse_move(Warehouse *warehouse, Direction direction) {
    FichaPosition next = step(warehouse->keeper, direction);
    Cell ahead = warehouse_cell(warehouse, next);
    if (ahead.wall || warehouse->move_count == MOST_MOVES) {
        return false;
    }
    if (ahead.crate) {
        Cell beyond = warehouse_cell(warehouse, step(next, direction));
        if (beyond.wall || beyond.crate) {
            return false;
        }
        move_crate(warehouse, next, step(next, direction));
    }
    warehouse->keeper = next;
    warehouse->moves[warehouse->move_count++] = (Move){direction, .pushed = ahead.crate};
    return true;
}

bool warehouse_undo(Warehouse *warehouse) {
    if (warehouse->move_count == 0) {
        return false;
    }
    Move last = warehouse->moves[--warehouse->move_count];
    if (last.pushed) {
        move_crate(warehouse, step(warehouse->keeper, last.direction), warehouse->keeper);
    }
    warehouse->keeper = step(warehouse->keeper, OPPOSITES[last.direction]);
    return true;
}

Cell warehouse_cell(const Warehouse *warehouse, FichaPosition position) {
    assert(ficha_is_within(position, warehouse->width, warehouse->height));
    return warehouse->cells[position.row][position.column];
}

static bool is_beside_wall(const Warehouse *warehouse, FichaPosition position, Direction side) {
    return warehouse_cell(warehouse, step(position, side)).wall;
}

bool warehouse_is_cornered(const Warehouse *warehouse, FichaPosition position) {
    Cell cell = warehouse_cell(warehouse, position);
    return cell.crate && !cell.goal &&
           (is_beside_wall(warehouse, position, UP) || is_beside_wall(warehouse, position, DOWN)) &&
           (is_beside_wall(warehouse, position, LEFT) ||
            is_beside_wall(warehouse, position, RIGHT));
}

int warehouse_crates_left(const Warehouse *warehouse) {
    int left = 0;
    for (int row = 0; row < warehouse->height; row++) {
        for (int column = 0; column < warehouse->width; column++) {
            Cell cell = warehouse->cells[row][column];
            left += cell.crate && !cell.goal;
        }
    }
    return left;
}

Direction direction_from_letter(char letter) {
    static const char LETTERS[] = "udlr";
    const char *found = memchr(LETTERS, letter, DIRECTION_COUNT);
    assert(found);
    return (Direction)(found - LETTERS);
}
