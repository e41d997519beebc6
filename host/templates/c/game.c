// Put out all the lights. Each switch also flips the lights next to it.

#include "ficha_sdk/ficha.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = 5 };
enum { OFF, ON };

// The sprite is for when the host draws the board three times as large.
static const FichaTile TILES[] = {
    [OFF] = {.id = "off", .glyph = "·", .ascii = ".", .style.colour = FICHA_MUTED},
    [ON] = {.id = "on",
            .glyph = "●",
            .ascii = "O",
            .style.colour = FICHA_YELLOW,
            .sprites = {"▗▄▄▖\n████\n▝▀▀▘"}},
};
static const char *const LABELS[SIZE] = {"1", "2", "3", "4", "5"};
static const char *const DIRECTIONS[] = {"up", "down", "left", "right"};

// One match. It holds no words and no clock, and takes its chance from the setup.
struct FichaMatch {
    bool switches[SIZE][SIZE]; // Those that are down. Putting them all up wins.
    FichaPosition cursor;
    int moves;
    FichaMessages mistakes; // One for each line that named no light.
};

static bool is_light(FichaPosition position) {
    return ficha_is_within(position, SIZE, SIZE);
}

static bool is_down(const FichaMatch *match, FichaPosition position) {
    return is_light(position) && match->switches[position.row][position.column];
}

static bool is_lit(const FichaMatch *match, FichaPosition light) {
    int flips = is_down(match, light);
    for (int i = 0; i < FICHA_COUNT(DIRECTIONS); i++) {
        flips += is_down(match, ficha_step(light, DIRECTIONS[i]));
    }
    return flips % 2 == 1;
}

// The lights are numbered from 0, row by row.
static FichaPosition nth_light(int number) {
    return (FichaPosition){number / SIZE, number % SIZE};
}

static int count_lit(const FichaMatch *match) {
    int lit = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        lit += is_lit(match, nth_light(i));
    }
    return lit;
}

// Reads a row and a column as they are labelled, such as "2 3". Returns whether they name a light.
static bool read_position(const char *line, FichaPosition *position) {
    char *rest = NULL;
    long row = strtol(line, &rest, 10);
    long column = strtol(rest + strspn(rest, " ,"), &rest, 10);
    bool is_all_read = rest[strspn(rest, " ")] == '\0';
    if (!is_all_read || row < 1 || row > SIZE || column < 1 || column > SIZE) {
        return false;
    }
    *position = (FichaPosition){(int)row - 1, (int)column - 1};
    return true;
}

static FichaVerdict flip(FichaMatch *match, FichaPosition position) {
    match->switches[position.row][position.column] = !is_down(match, position);
    match->cursor = position;
    match->moves++;
    return FICHA_MOVED;
}

static void describe(FichaManifest *manifest, FichaLanguage language) {
    FichaGameInfo game = {
        .id = "my-game",
        .title = "My game",
        .summary = ficha_pick(language, "Put out all the lights.", "Apague todas las luces."),
        .help = ficha_pick(
            language,
            "Each switch flips its light and those next to it. Use as few moves as you can.",
            "Cada interruptor cambia su luz y las vecinas. Use las menos jugadas que pueda."),
        .version = "0.1.0",
    };
    ficha_set_game(manifest, game);

    FichaModeInfo puzzle = {
        .id = "puzzle",
        .title = ficha_pick(language, "Puzzle", "Acertijo"),
        .ranking = FICHA_LOWEST_SCORE,
    };
    FichaAction flip_action = {
        .id = "flip",
        .label = ficha_pick(language, "Flip", "Cambiar"),
        .keys = "space",
    };
    FichaMode *mode = ficha_add_mode(manifest, puzzle);
    const char *level = ficha_pick(language, "Level", "Nivel");
    ficha_add_setting(mode, ficha_number_setting("level", level, 1, 10, 4));
    ficha_add_arrows(mode, language, FICHA_REPEAT);
    ficha_add_action(mode, flip_action);
    ficha_add_strength(mode, "solver", ficha_pick(language, "Solver", "Experto"));
}

static void start(FichaMatch *match, const FichaSetup *setup) {
    FichaPosition lights[SIZE * SIZE];
    for (int i = 0; i < SIZE * SIZE; i++) {
        lights[i] = nth_light(i);
    }
    FichaRng dice = ficha_rng(setup->seed);
    ficha_shuffle(&dice, lights, SIZE * SIZE, sizeof lights[0]);
    for (int i = 0; i < ficha_chosen_number(setup, "level"); i++) {
        match->switches[lights[i].row][lights[i].column] = true;
    }
    match->cursor = (FichaPosition){SIZE / 2, SIZE / 2};
}

static FichaVerdict input(FichaMatch *match, int seat, FichaInput event) {
    if (count_lit(match) == 0) {
        return FICHA_REJECTED;
    }
    if (ficha_pressed(event, "flip")) {
        return flip(match, match->cursor);
    }
    for (int i = 0; i < FICHA_COUNT(DIRECTIONS); i++) {
        FichaPosition next = ficha_step(match->cursor, DIRECTIONS[i]);
        if (ficha_pressed(event, DIRECTIONS[i]) && is_light(next)) {
            match->cursor = next;
            return FICHA_ACCEPTED;
        }
    }
    if (event.kind == FICHA_CLICK && is_light(event.position)) {
        return flip(match, event.position);
    }
    if (event.kind == FICHA_LINE) {
        FichaPosition typed;
        if (read_position(event.line, &typed)) {
            return flip(match, typed);
        }
        ficha_push_message(&match->mistakes, (FichaMessage){0});
    }
    return FICHA_REJECTED;
}

static void view(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language) {
    FichaBoardInfo lights = {
        .id = "lights",
        .width = SIZE,
        .height = SIZE,
        .cell_width = 3,
        .tiles = TILES,
        .tile_count = FICHA_COUNT(TILES),
        .row_labels = LABELS,
        .column_labels = LABELS,
        .cursor = &match->cursor,
    };
    FichaBoard *board = ficha_set_board(view, lights);
    for (int i = 0; i < SIZE * SIZE; i++) {
        ficha_put(board, nth_light(i), is_lit(match, nth_light(i)) ? ON : OFF);
    }

    int lit = count_lit(match);
    ficha_add_stat(view, "lit", ficha_pick(language, "Lit", "Encendidas"), lit);
    ficha_add_stat(view, "moves", ficha_pick(language, "Moves", "Jugadas"), match->moves);

    const char *advice = ficha_format(
        ficha_pick(language, "Type two numbers, 1 to %d.", "Escriba dos números, de 1 a %d."),
        SIZE);
    for (int i = 0; i < match->mistakes.count; i++) {
        ficha_add_message(view, match->mistakes.latest[i].number, FICHA_BAD, advice);
    }
    const char *question = ficha_pick(language, "Row and column:", "Fila y columna:");
    ficha_set_prompt(view, (FichaPrompt){.text = question});

    if (lit == 0) {
        const char *summary = ficha_format(
            ficha_pick(language, "All out! Moves: %d.", "¡Apagadas! Jugadas: %d."), match->moves);
        FichaStanding standing = {.finish = FICHA_WON, .score = match->moves};
        ficha_set_outcome(view, summary, &standing, 1);
    }
}

// The computer player, which gives the game its hints and its demo.
static void suggest(const FichaMatch *match, FichaPlan *plan, int seat, int strength,
                    FichaRng *rng) {
    for (int i = 0; i < SIZE * SIZE; i++) {
        FichaPosition light = nth_light(i);
        if (is_down(match, light)) {
            const char *line = ficha_format("%d %d", light.row + 1, light.column + 1);
            ficha_plan_input(plan, (FichaInput){.kind = FICHA_LINE, .line = line});
            ficha_point_at(plan, light);
            return;
        }
    }
}

const FichaGame ficha_game = {
    .match_size = sizeof(FichaMatch),
    .describe = describe,
    .start = start,
    .input = input,
    .view = view,
    .suggest = suggest,
};
