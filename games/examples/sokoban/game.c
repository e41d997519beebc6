// Sokoban: push every crate onto a goal. This file runs a match, and joins the parts of the game.

#include "ficha.h"
#include "manifest.h"
#include "match.h"
#include "media.h"
#include "view.h"

#include <stdlib.h>

static void start(FichaMatch *match, const FichaSetup *setup) {
    match->level = (int)strtol(ficha_chosen_text(setup, "level"), NULL, 10) - 1;
    match->progress = progress_read(setup->players[0].progress);
    warehouse_load(&match->warehouse, &LEVELS[match->level]);
}

static FichaVerdict walk(FichaMatch *match, Direction direction) {
    Warehouse *warehouse = &match->warehouse;
    if (!warehouse_move(warehouse, direction)) {
        if (warehouse->move_count == MOST_MOVES) {
            ficha_push_message(&match->messages, (FichaMessage){.kind = OUT_OF_MOVES});
        }
        return FICHA_REJECTED;
    }
    match->has_jumped = false;
    bool pushed = warehouse->moves[warehouse->move_count - 1].pushed;
    FichaPosition ahead = ficha_step(warehouse->keeper, DIRECTION_IDS[direction]);
    if (pushed && warehouse_is_cornered(warehouse, ahead)) {
        ficha_push_message(&match->messages, (FichaMessage){.kind = CRATE_CORNERED});
    }
    if (pushed) {
        ficha_play(&match->cues, warehouse_cell(warehouse, ahead).goal ? "placed" : "push");
    }
    return FICHA_MOVED;
}

static FichaVerdict input(FichaMatch *match, int seat, FichaInput event) {
    Warehouse *warehouse = &match->warehouse;
    if (warehouse_crates_left(warehouse) == 0) {
        return FICHA_REJECTED;
    }
    for (Direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        if (ficha_pressed(event, DIRECTION_IDS[direction])) {
            return walk(match, direction);
        }
    }
    if (ficha_pressed(event, "undo") && warehouse_undo(warehouse)) {
        return FICHA_MOVED;
    }
    if (ficha_pressed(event, "reset") && warehouse->move_count > 0) {
        warehouse_load(warehouse, &LEVELS[match->level]);
        match->has_jumped = true;
        return FICHA_MOVED;
    }
    return FICHA_REJECTED;
}

static bool follows_solution(const Warehouse *warehouse, const char *solution) {
    for (int i = 0; i < warehouse->move_count; i++) {
        if (!solution[i] || warehouse->moves[i].direction != direction_from_letter(solution[i])) {
            return false;
        }
    }
    return true;
}

/// The next move of the stored solution. A player who has left it is led back by undoing.
static void suggest(const FichaMatch *match, FichaPlan *plan, int seat, int strength,
                    FichaRng *rng) {
    const Warehouse *warehouse = &match->warehouse;
    const char *solution = LEVELS[match->level].solution;
    if (warehouse_crates_left(warehouse) == 0) {
        return;
    }
    const char *action = "undo";
    if (follows_solution(warehouse, solution)) {
        action = DIRECTION_IDS[direction_from_letter(solution[warehouse->move_count])];
        ficha_point_at(plan, ficha_step(warehouse->keeper, action));
    }
    ficha_plan_input(plan, (FichaInput){.kind = FICHA_PRESS, .action = action});
}

static const char *progress_to_keep(const FichaMatch *match, int seat, const char *latest) {
    // A match can also end by resigning.
    if (warehouse_crates_left(&match->warehouse) > 0) {
        return NULL;
    }
    Progress progress = progress_read(latest);
    progress_record(&progress, match->level, match->warehouse.move_count);
    return progress_write(&progress);
}

static bool next_match(const FichaMatch *match, FichaFollowUp *next, FichaLanguage language) {
    int level = match->level + 1;
    if (warehouse_crates_left(&match->warehouse) > 0 || level == LEVEL_COUNT) {
        return false;
    }
    ficha_set_next_label(next,
                         ficha_format(ficha_pick(language, "Level %d", "Nivel %d"), level + 1));
    ficha_set_next_choice(next, "level", level_id(level));
    return true;
}

static const char *table_settings(const char *mode) {
    return "level";
}

static FichaPreferences present(void) {
    return (FichaPreferences){.board_scales = {{.board = "warehouse", .largest = 3}}};
}

const FichaGame ficha_game = {
    .match_size = sizeof(FichaMatch),
    .describe = describe,
    .start = start,
    .input = input,
    .view = show,
    .suggest = suggest,
    .progress_to_keep = progress_to_keep,
    .offered_settings = offered_settings,
    .next_match = next_match,
    .table_settings = table_settings,
    .present = present,
    .assets = list_assets,
    .scene = show_scene,
};
