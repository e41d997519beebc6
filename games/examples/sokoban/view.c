#include "view.h"

#include "manifest.h"
#include "match.h"

#include <string.h>

enum { FLOOR, WALL, GOAL, CRATE, CRATE_PLACED, CRATE_STUCK, KEEPER, KEEPER_ON_GOAL };
enum { LEVELS_PER_LINE = 6 };

// Each tile has a shape of its own, so that none is told from another by colour alone.
// clang-format off
static const FichaTile TILES[] = {
    [FLOOR] = {"floor", "", ""},
    [WALL] = {"wall", "▒▒", "##", {.colour = FICHA_GREY}, .fill = true},
    [GOAL] = {"goal", "··", "..", {.colour = FICHA_GREEN}, .sprites = {
        " ▗▖ \n"
        " ▝▘ ",

        "      \n"
        "  ██  \n"
        "      ",
    }},
    [CRATE] = {"crate", "[]", "[]", {.colour = FICHA_ORANGE, .emphasis = FICHA_BOLD}, .sprites = {
        "▛▀▀▜\n"
        "▙▄▄▟",

        "▛▀▀▀▀▜\n"
        "▌    ▐\n"
        "▙▄▄▄▄▟",
    }},
    [CRATE_PLACED] = {"crate-placed", "██", "**", {.colour = FICHA_GREEN}, .sprites = {
        "▟██▙\n"
        "▜██▛",

        "▛▀▀▀▀▜\n"
        "▌ ██ ▐\n"
        "▙▄▄▄▄▟",
    }},
    [CRATE_STUCK] = {"crate-stuck", "><", "><", {.colour = FICHA_RED, .emphasis = FICHA_BOLD}, .sprites = {
        "▀▄▄▀\n"
        "▄▀▀▄",

        "▛▀▀▀▀▜\n"
        "▌ >< ▐\n"
        "▙▄▄▄▄▟",
    }},
    [KEEPER] = {"keeper", "@@", "@@", {.colour = FICHA_CYAN, .emphasis = FICHA_BOLD}, .sprites = {
        "(oo)\n"
        " /\\ ",

        " (oo) \n"
        " /██\\ \n"
        "  ▌▐  ",
    }},
    [KEEPER_ON_GOAL] = {"keeper-on-goal", "@·", "@.", {.colour = FICHA_GREEN, .emphasis = FICHA_BOLD}, .sprites = {
        "(oo)\n"
        "./\\.",

        " (oo) \n"
        " /██\\ \n"
        " .▌▐. ",
    }},
};
// clang-format on

static int par(int level) {
    return (int)strlen(LEVELS[level].solution);
}

static int tile_at(const Warehouse *warehouse, FichaPosition position) {
    Cell cell = warehouse_cell(warehouse, position);
    if (position.row == warehouse->keeper.row && position.column == warehouse->keeper.column) {
        return cell.goal ? KEEPER_ON_GOAL : KEEPER;
    }
    if (warehouse_is_cornered(warehouse, position)) {
        return CRATE_STUCK;
    }
    if (cell.crate) {
        return cell.goal ? CRATE_PLACED : CRATE;
    }
    if (cell.wall) {
        return WALL;
    }
    return cell.goal ? GOAL : FLOOR;
}

static void show_warehouse(const FichaMatch *match, FichaView *view, FichaLanguage language) {
    const Warehouse *warehouse = &match->warehouse;
    FichaBoardInfo info = {
        .id = "warehouse",
        .title = level_title(match->level, language),
        .width = warehouse->width,
        .height = warehouse->height,
        .tiles = TILES,
        .tile_count = FICHA_COUNT(TILES),
    };
    FichaBoard *board = ficha_set_board(view, info);
    for (int row = 0; row < warehouse->height; row++) {
        for (int column = 0; column < warehouse->width; column++) {
            FichaPosition position = {row, column};
            ficha_put(board, position, tile_at(warehouse, position));
        }
    }
}

static void show_stats(const FichaMatch *match, FichaView *view, FichaLanguage language) {
    const Warehouse *warehouse = &match->warehouse;
    int left = warehouse_crates_left(warehouse);
    int best = match->progress.best_moves[match->level];
    ficha_add_stat(view, "left", ficha_pick(language, "Crates left", "Cajas sueltas"), left);
    ficha_add_stat(view, "moves", ficha_pick(language, "Moves", "Jugadas"), warehouse->move_count);
    ficha_add_stat(view, "par", "Par", par(match->level));
    if (best > 0) {
        ficha_add_stat(view, "best", ficha_pick(language, "Your best", "Su récord"), best);
    }
}

/// A mark for each level: a star if solved in par, a ring if solved, and a dot if not.
static void show_progress(const FichaMatch *match, FichaView *view, FichaLanguage language) {
    Progress progress = match->progress;
    if (warehouse_crates_left(&match->warehouse) == 0) {
        progress_record(&progress, match->level, match->warehouse.move_count);
    }
    const char *title = ficha_pick(language, "Levels", "Niveles");
    FichaPanel *panel = ficha_add_panel(view, "levels", title, FICHA_ON_RIGHT);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        int best = progress.best_moves[level];
        const char *mark = "·";
        FichaColour colour = FICHA_MUTED;
        if (best > 0) {
            mark = best <= par(level) ? "★" : "○";
            colour = best <= par(level) ? FICHA_YELLOW : FICHA_GREEN;
        }
        const char *text = ficha_format(level == match->level ? "[%s]" : " %s ", mark);
        ficha_write(panel, text, (FichaStyle){.colour = colour});
        if ((level + 1) % LEVELS_PER_LINE == 0) {
            ficha_write(panel, "\n", (FichaStyle){0});
        }
    }
}

static const char *word_message(FichaMessage message, FichaLanguage language) {
    if (message.kind == CRATE_CORNERED) {
        return ficha_pick(language, "That crate can never leave its corner. Undo the push.",
                          "Esa caja ya no puede salir del rincón. Deshaga la jugada.");
    }
    return ficha_pick(language, "No moves are left. Undo some, or start over.",
                      "No quedan jugadas. Deshaga algunas o reinicie.");
}

static void show_outcome(const FichaMatch *match, FichaView *view, FichaLanguage language) {
    int moves = match->warehouse.move_count;
    const char *solved = ficha_format(
        ficha_pick(language, "Level %d solved in %d moves.", "Nivel %d resuelto en %d jugadas."),
        match->level + 1, moves);
    const char *remark =
        moves <= par(match->level)
            ? ficha_pick(language, "Perfect!", "¡Perfecto!")
            : ficha_format(ficha_pick(language, "Par is %d.", "El par es %d."), par(match->level));
    FichaStanding standing = {.finish = FICHA_WON, .score = moves};
    ficha_set_outcome(view, ficha_format("%s %s", solved, remark), &standing, 1);
}

void show(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language) {
    show_warehouse(match, view, language);
    show_stats(match, view, language);
    show_progress(match, view, language);
    for (int i = 0; i < match->messages.count; i++) {
        FichaMessage message = match->messages.latest[i];
        ficha_add_message(view, message.number, FICHA_BAD, word_message(message, language));
    }
    if (warehouse_crates_left(&match->warehouse) == 0) {
        show_outcome(match, view, language);
    }
}
