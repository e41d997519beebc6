// Unit tests, which need only a C compiler:
//
//     cc -I ../../sdk-c/ficha_sdk *.c ../../sdk-c/ficha_sdk/ficha.c -o test_game && ./test_game

#include "ficha_testing.h"
#include "match.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static FichaMatch *start_level(int number, const char *progress) {
    const char *level = ficha_format("level=%d", number);
    return ficha_test_start((FichaTestSetup){.settings = {level}, .progress = {progress}});
}

/// Plays moves as a solution spells them. Each must be possible.
static void play(const char *letters) {
    for (; *letters; letters++) {
        assert(ficha_test_press(DIRECTION_IDS[direction_from_letter(*letters)]) == FICHA_MOVED);
    }
}

static void every_level_is_solved_by_its_solution(void) {
    for (int level = 0; level < LEVEL_COUNT; level++) {
        start_level(level + 1, "");
        play(LEVELS[level].solution);
        const FichaStanding *standing = ficha_test_standing(0);
        assert(standing && standing->finish == FICHA_WON);
        assert(standing->score == ficha_test_stat("par"));
        assert(ficha_test_press("undo") == FICHA_REJECTED);
    }
}

/// Walks everywhere that walls allow. `warehouse_cell` asserts that this stays on the grid.
static void explore(const Warehouse *warehouse, FichaPosition from,
                    bool seen[MOST_ROWS][MOST_COLUMNS]) {
    if (warehouse_cell(warehouse, from).wall || seen[from.row][from.column]) {
        return;
    }
    seen[from.row][from.column] = true;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        explore(warehouse, ficha_step(from, DIRECTION_IDS[direction]), seen);
    }
}

static void every_level_is_enclosed_and_has_a_goal_for_each_crate(void) {
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const Warehouse *warehouse = &start_level(level + 1, "")->warehouse;
        bool seen[MOST_ROWS][MOST_COLUMNS] = {0};
        explore(warehouse, warehouse->keeper, seen);
        int spare_goals = 0;
        for (int row = 0; row < warehouse->height; row++) {
            for (int column = 0; column < warehouse->width; column++) {
                Cell cell = warehouse->cells[row][column];
                assert(seen[row][column] || !(cell.goal || cell.crate));
                spare_goals += cell.goal - cell.crate;
            }
        }
        assert(spare_goals == 0);
    }
}

static void a_crate_stops_at_a_wall_or_another_crate(void) {
    static Warehouse warehouse;
    warehouse_load(&warehouse, &(Level){.rows = {"#######", "#$@$$ #", "#######"}});
    for (Direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        assert(!warehouse_move(&warehouse, direction));
    }
    assert(warehouse.move_count == 0);
}

static void undo_and_reset_restore_the_level(void) {
    start_level(3, "");
    const char *at_first = ficha_test_picture();
    assert(ficha_test_press("undo") == FICHA_REJECTED);
    play("rdddlullul");
    for (int i = 0; i < 10; i++) {
        assert(ficha_test_press("undo") == FICHA_MOVED);
    }
    FICHA_ASSERT_TEXT(ficha_test_picture(), at_first);

    play("rdddlullul");
    assert(ficha_test_press("reset") == FICHA_MOVED);
    FICHA_ASSERT_TEXT(ficha_test_picture(), at_first);
    assert(ficha_test_stat("moves") == 0);
}

static void a_cornered_crate_is_reported_once(void) {
    start_level(1, "");
    play("drrulurr");
    FICHA_ASSERT_TEXT(ficha_test_tile(1, 5), "crate-stuck");
    FICHA_ASSERT_TEXT(ficha_test_messages(),
                      "That crate can never leave its corner. Undo the push.\n");
    play("lr");
    FICHA_ASSERT_TEXT(ficha_test_messages(), "");
}

static void the_moves_run_out_without_harm(void) {
    Warehouse *warehouse = &start_level(1, "")->warehouse;
    for (int i = 0; i < MOST_MOVES; i++) {
        assert(warehouse_move(warehouse, i % 2 == 0 ? UP : DOWN));
    }
    assert(ficha_test_press("down") == FICHA_REJECTED);
    assert(strstr(ficha_test_messages(), "No moves are left"));
    assert(ficha_test_press("undo") == FICHA_MOVED);
}

static void the_guide_leads_a_lost_player_to_par(void) {
    start_level(2, "");
    play("rrr");
    while (ficha_test_auto(0, 0)) {
        assert(ficha_test_stat("moves") <= ficha_test_stat("par"));
    }
    assert(ficha_test_standing(0));
}

static void a_solution_is_merged_into_the_latest_progress(void) {
    const FichaMatch *match = start_level(1, "9");
    assert(ficha_test_stat("best") == 9);
    assert(ficha_game.progress_to_keep(match, 0, "9") == NULL);
    play("udrrr");
    FICHA_ASSERT_TEXT(ficha_game.progress_to_keep(match, 0, "9 0 30"), "5 0 30");
    FICHA_ASSERT_TEXT(ficha_game.progress_to_keep(match, 0, "3 15"), "3 15");
    FICHA_ASSERT_TEXT(ficha_game.progress_to_keep(match, 0, "what?"), "5");
}

static void unreadable_progress_counts_as_none(void) {
    const char *texts[] = {"", "x", "3 x", "3,15", "3 -1", "3 10000", "3 99999999999999999999"};
    for (int i = 0; i < FICHA_COUNT(texts); i++) {
        Progress progress = progress_read(texts[i]);
        assert(progress_open_levels(&progress) == 1);
    }
}

static void each_level_solved_opens_the_next(void) {
    Progress progress = {0};
    for (int level = 0; level < LEVEL_COUNT; level++) {
        assert(progress_open_levels(&progress) == level + 1);
        assert(progress_first_unsolved(&progress) == level);
        progress_record(&progress, level, 200);
        progress = progress_read(progress_write(&progress));
    }
    assert(progress_open_levels(&progress) == LEVEL_COUNT);
    assert(progress_first_unsolved(&progress) == LEVEL_COUNT - 1);
}

int main(void) {
    every_level_is_solved_by_its_solution();
    every_level_is_enclosed_and_has_a_goal_for_each_crate();
    a_crate_stops_at_a_wall_or_another_crate();
    undo_and_reset_restore_the_level();
    a_cornered_crate_is_reported_once();
    the_moves_run_out_without_harm();
    the_guide_leads_a_lost_player_to_par();
    a_solution_is_merged_into_the_latest_progress();
    unreadable_progress_counts_as_none();
    each_level_solved_opens_the_next();
    puts("All tests passed.");
}
