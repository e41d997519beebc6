// Stands in for the host in unit tests, through the same exports that the host calls.
//
// Each call of an export empties the call's arena. So whatever must outlive one, the arguments of
// these functions included, is first copied to the lasting arena.

#include "../ficha_testing.h"
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The host gives up at the same point.
enum { MOST_ANIMATION_TICKS = 10000 };

typedef struct {
    bool is_started;
    const char *mode;
    bool is_real_time;
    const char *language;
    int seat;
    uint32_t last_message_read;
    uint32_t last_cue_heard;
    uint64_t decisions;
} TestTable;

static TestTable test_table;

static const char *keep_wire_text(WireText text) {
    return ficha_copy_text(&ficha_lasting_arena, text);
}

static const char *keep_text(const char *text) {
    return keep_wire_text(ficha_wire_text(text));
}

static bool text_is(WireText text, const char *other) {
    return strcmp(ficha_c_text(text), other) == 0;
}

/// Memory as the host allocates it, for an export to free.
static void *host_allocate(size_t count, size_t size) {
    void *items = count > 0 ? calloc(count, size) : NULL;
    if (count > 0 && !items) {
        ficha_fail("out of memory");
    }
    return items;
}

static WireText host_text(const char *text) {
    WireText wire = {.len = strlen(text)};
    if (wire.len > 0) {
        wire.ptr = memcpy(host_allocate(wire.len, 1), text, wire.len);
    }
    return wire;
}

/// The mode with this id, or with an empty id the first.
static WireMode describe_mode(const char *id) {
    WireText language = host_text("en");
    WireManifest manifest;
    exports_ficha_game_play_describe(&language, &manifest);
    for (size_t i = 0; i < manifest.modes.len; i++) {
        if (!*id || text_is(manifest.modes.ptr[i].id, id)) {
            return manifest.modes.ptr[i];
        }
    }
    ficha_fail("the game has no mode \"%s\"", id);
}

static void require_match(void) {
    if (!test_table.is_started) {
        ficha_fail("no match is under test: call ficha_test_start, and check that it gives one");
    }
}

static WireView view_for(int seat) {
    require_match();
    WireText language = host_text(test_table.language);
    WireView view;
    exports_ficha_game_play_view(seat == FICHA_ONLOOKER ? NULL : &(uint8_t){(uint8_t)seat},
                                 &language, &view);
    return view;
}

static int acting_seat(void) {
    require_match();
    if (test_table.seat != FICHA_ONLOOKER) {
        return test_table.seat;
    }
    WireView view = view_for(FICHA_ONLOOKER);
    return view.active.len > 0 ? view.active.ptr[0] : 0;
}

static void finish_animation(void) {
    for (int ticks = 0; !test_table.is_real_time &&
                        view_for(FICHA_ONLOOKER).pace == FICHA_GAME_VIEWS_PACE_ANIMATING;
         ticks++) {
        if (ticks == MOST_ANIMATION_TICKS) {
            ficha_fail("the animation does not end");
        }
        exports_ficha_game_play_tick(1);
    }
}

// ---- Starting ----

/// The value given for a setting, or NULL. It is struck from `setup`, so unknown ones remain there.
static const char *take_given(FichaTestSetup *setup, const char *id) {
    size_t length = strlen(id);
    for (int i = 0; i < FICHA_COUNT(setup->settings); i++) {
        const char *given = setup->settings[i];
        if (strncmp(given, id, length) == 0 && given[length] == '=') {
            setup->settings[i] = "";
            return given + length + 1;
        }
    }
    return NULL;
}

static int64_t read_number(const char *text, int64_t least, int64_t most) {
    char *rest = NULL;
    long long number = strtoll(text, &rest, 10);
    if (rest == text || *rest || number < least || number > most) {
        ficha_fail("\"%s\" is no number from %lld to %lld", text, (long long)least,
                   (long long)most);
    }
    return number;
}

static size_t find_choice(ficha_game_manifests_list_choice_t choices, const char *id) {
    for (size_t i = 0; i < choices.len; i++) {
        if (text_is(choices.ptr[i].id, id)) {
            return i;
        }
    }
    ficha_fail("there is no choice \"%s\"", id);
}

static size_t default_strength(ficha_game_manifests_list_choice_t strengths) {
    const char *named = ficha_game.present ? ficha_game.present().default_strength : NULL;
    for (size_t i = 0; named && i < strengths.len; i++) {
        if (text_is(strengths.ptr[i].id, named)) {
            return i;
        }
    }
    return strengths.len / 2;
}

static WireChosen choose_setting(const WireSetting *setting, FichaTestSetup *setup) {
    const char *given = take_given(setup, ficha_c_text(setting->id));
    WireChosen chosen = {.id = host_text(ficha_c_text(setting->id)),
                         .value.tag = setting->kind.tag};
    if (setting->kind.tag == FICHA_GAME_MANIFESTS_SETTING_KIND_NUMBER) {
        ficha_game_manifests_number_setting_t range = setting->kind.val.number;
        chosen.value.val.number =
            given ? read_number(given, range.least, range.most) : range.default_;
    } else if (setting->kind.tag == FICHA_GAME_MANIFESTS_SETTING_KIND_CHOICE) {
        const char *id = given ? given : ficha_c_text(setting->kind.val.choice.default_);
        find_choice(setting->kind.val.choice.choices, id);
        chosen.value.val.choice = host_text(id);
    } else {
        const char *initial = ficha_c_text(setting->kind.val.text.default_);
        chosen.value.val.text = host_text(given ? given : initial);
    }
    return chosen;
}

static ficha_game_setups_list_chosen_t choose_settings(const WireMode *mode,
                                                       FichaTestSetup *setup) {
    bool has_computer = mode->seats.computer.len > 0;
    size_t count = mode->settings.len + has_computer;
    WireChosen *chosen = host_allocate(count, sizeof *chosen);
    for (size_t i = 0; i < mode->settings.len; i++) {
        chosen[i] = choose_setting(&mode->settings.ptr[i], setup);
    }
    if (has_computer) {
        const char *given = take_given(setup, "strength");
        size_t strength =
            given ? find_choice(mode->strengths, given) : default_strength(mode->strengths);
        chosen[count - 1] = (WireChosen){
            .id = host_text("strength"),
            .value = {FICHA_GAME_SETUPS_SETTING_VALUE_NUMBER, {.number = (int64_t)strength}},
        };
    }
    return (ficha_game_setups_list_chosen_t){chosen, count};
}

static ficha_game_setups_list_player_t seat_players(const WireMode *mode, FichaTestSetup *setup) {
    ficha_game_manifests_seats_t seats = mode->seats;
    const char *given = take_given(setup, "players");
    size_t count = given ? (size_t)read_number(given, seats.least, seats.most) : seats.least;
    ficha_game_setups_player_t *players = host_allocate(count, sizeof *players);
    for (size_t seat = 0; seat < count; seat++) {
        bool computer =
            seats.computer.len > 0 && memchr(seats.computer.ptr, (int)seat, seats.computer.len);
        const char *name = ficha_format("%s %zu", computer ? "Computer" : "Player", seat + 1);
        players[seat].name = host_text(computer && seats.computer.len == 1 ? "Computer" : name);
        players[seat].computer = computer;
    }
    return (ficha_game_setups_list_player_t){players, count};
}

FichaMatch *ficha_test_start(FichaTestSetup setup) {
    for (int i = 0; i < FICHA_COUNT(setup.settings); i++) {
        setup.settings[i] = keep_text(setup.settings[i]);
    }
    for (int seat = 0; seat < FICHA_COUNT(setup.progress); seat++) {
        setup.progress[seat] = keep_text(setup.progress[seat]);
    }
    const char *mode_id = keep_text(setup.mode);
    // Only so that a mistake in them fails the test.
    exports_ficha_media_staging_list_assets(&(WireAssets){0});
    WireMode mode = describe_mode(mode_id);
    test_table = (TestTable){
        .mode = keep_wire_text(mode.id),
        .is_real_time = mode.timing == FICHA_GAME_MANIFESTS_TIMING_REAL_TIME,
        .language = "en",
        .seat = FICHA_ONLOOKER,
    };
    WireSetup wire = {.mode = host_text(test_table.mode), .seed = setup.seed};
    wire.settings = choose_settings(&mode, &setup);
    wire.players = seat_players(&mode, &setup);
    for (int i = 0; i < FICHA_COUNT(setup.settings); i++) {
        if (*setup.settings[i]) {
            ficha_fail("the mode \"%s\" has no setting for \"%s\"", test_table.mode,
                       setup.settings[i]);
        }
    }
    for (size_t seat = 0; seat < wire.players.len; seat++) {
        WireText progress = host_text(setup.progress[seat]);
        exports_ficha_extras_progress_restore((uint8_t)seat, &progress);
    }

    WireStartError error;
    test_table.is_started = exports_ficha_game_play_start(&wire, &error);
    if (!test_table.is_started) {
        return NULL;
    }
    finish_animation();
    return ficha_current_match;
}

void ficha_test_seat(int seat) {
    test_table.seat = ficha_in_range(seat, FICHA_ONLOOKER, FICHA_MOST_SEATS - 1, "the seat");
}

void ficha_test_language(const char *tag) {
    test_table.language = keep_text(tag);
}

// ---- Playing ----

static FichaInput keep_input(FichaInput input) {
    WireInput wire = ficha_wire_input(input);
    return ficha_read_input(&wire, keep_wire_text);
}

static FichaVerdict deliver_input(int seat, FichaInput input) {
    WireInput wire = ficha_wire_input(input);
    if (input.kind == FICHA_PRESS) {
        wire.val.press = host_text(input.action);
    } else if (input.kind == FICHA_RELEASE) {
        wire.val.release = host_text(input.action);
    } else if (input.kind == FICHA_LINE) {
        wire.val.line = host_text(input.line);
    } else if (input.kind == FICHA_CLICK) {
        wire.val.click.board = host_text(input.board);
    }
    return (FichaVerdict)exports_ficha_game_play_input((uint8_t)seat, &wire);
}

FichaVerdict ficha_test_send(FichaInput input) {
    input = keep_input(input);
    FichaVerdict verdict = deliver_input(acting_seat(), input);
    finish_animation();
    return verdict;
}

static uint8_t trigger_of(const char *action) {
    WireMode mode = describe_mode(test_table.mode);
    for (size_t i = 0; i < mode.actions.len; i++) {
        if (text_is(mode.actions.ptr[i].id, action)) {
            return mode.actions.ptr[i].trigger;
        }
    }
    ficha_fail("the mode \"%s\" has no action \"%s\"", test_table.mode, action);
}

FichaVerdict ficha_test_press(const char *action) {
    action = keep_text(action);
    int seat = acting_seat();
    bool is_held = trigger_of(action) == FICHA_GAME_MANIFESTS_TRIGGER_HOLD;
    FichaVerdict verdict = deliver_input(seat, (FichaInput){.kind = FICHA_PRESS, .action = action});
    if (is_held) {
        deliver_input(seat, (FichaInput){.kind = FICHA_RELEASE, .action = action});
    }
    finish_animation();
    return verdict;
}

FichaVerdict ficha_test_line(const char *line) {
    line = keep_text(line);
    int seat = acting_seat();
    ficha_game_views_option_prompt_t prompt = view_for(seat).prompt;
    while (prompt.is_some && prompt.val.kind == FICHA_GAME_VIEWS_PROMPT_KIND_CHARACTERS && *line) {
        uint32_t character = (uint32_t)ficha_read_character(&line);
        deliver_input(seat, (FichaInput){.kind = FICHA_CHARACTER, .character = character});
    }
    FichaVerdict verdict = deliver_input(seat, (FichaInput){.kind = FICHA_LINE, .line = line});
    finish_animation();
    return verdict;
}

FichaVerdict ficha_test_click(int row, int column) {
    const char *board = ficha_c_text(view_for(test_table.seat).board.id);
    return ficha_test_send(
        (FichaInput){.kind = FICHA_CLICK, .board = board, .position = {row, column}});
}

void ficha_test_tick(uint32_t ticks) {
    require_match();
    exports_ficha_game_play_tick(ticks);
}

typedef struct {
    bool is_wait;
    uint32_t ticks;
    FichaInput input;
} KeptStep;

typedef struct {
    KeptStep *steps;
    size_t count;
} KeptPlan;

static KeptPlan keep_plan(const WirePlan *wire) {
    KeptPlan plan = {.count = wire->steps.len};
    plan.steps = ficha_allocate(&ficha_lasting_arena, plan.count, sizeof *plan.steps);
    for (size_t i = 0; i < plan.count; i++) {
        const exports_ficha_game_advisor_step_t *step = &wire->steps.ptr[i];
        if (step->tag == EXPORTS_FICHA_GAME_ADVISOR_STEP_WAIT) {
            plan.steps[i] = (KeptStep){.is_wait = true, .ticks = step->val.wait};
        } else {
            plan.steps[i].input = ficha_read_input(&step->val.send, keep_wire_text);
        }
    }
    return plan;
}

static KeptPlan decide_plan(uint8_t seat, uint8_t strength, int depth) {
    uint64_t seed = ++test_table.decisions;
    WirePlan wire;
    exports_ficha_game_advisor_suggest(seat, strength, seed, &wire);
    KeptPlan plan = keep_plan(&wire);
    for (int round = 1; round <= depth; round++) {
        if (!exports_ficha_extras_thinking_deepen(seat, strength, seed, (uint8_t)round, &wire)) {
            break;
        }
        plan = keep_plan(&wire);
    }
    return plan;
}

bool ficha_test_auto(int strength, int depth) {
    int seat = acting_seat();
    int strengths = (int)describe_mode(test_table.mode).strengths.len;
    if (strengths == 0) {
        ficha_fail("the mode \"%s\" has no computer player", test_table.mode);
    }
    ficha_in_range(strength, 0, strengths - 1, "the strength");
    ficha_in_range(depth, 0, 64, "the depth");
    KeptPlan plan = decide_plan((uint8_t)seat, (uint8_t)strength, depth);
    for (size_t i = 0; i < plan.count; i++) {
        if (plan.steps[i].is_wait) {
            exports_ficha_game_play_tick(plan.steps[i].ticks);
        } else {
            deliver_input(seat, plan.steps[i].input);
        }
    }
    finish_animation();
    return plan.count > 0;
}

// ---- Looking ----

static const ficha_game_boards_tile_t *tile_in_cell(const WireBoard *board, int row, int column) {
    ficha_in_range(row, 0, board->height - 1, "the row");
    ficha_in_range(column, 0, board->width - 1, "the column");
    return &board->palette.ptr[board->cells.ptr[row * board->width + column]];
}

const char *ficha_test_tile(int row, int column) {
    WireBoard board = view_for(test_table.seat).board;
    return keep_wire_text(tile_in_cell(&board, row, column)->id);
}

const char *ficha_test_picture(void) {
    WireBoard board = view_for(test_table.seat).board;
    size_t size = board.height * ((size_t)board.width * board.cell_width + 1) + 1;
    char *picture = ficha_allocate(&ficha_lasting_arena, size, 1);
    char *end = picture;
    for (int row = 0; row < board.height; row++) {
        for (int column = 0; column < board.width; column++) {
            WireText ascii = tile_in_cell(&board, row, column)->ascii;
            ficha_in_range((int)ascii.len, 0, board.cell_width, "the width of an ASCII glyph");
            memset(end, ' ', board.cell_width);
            memcpy(end + (board.cell_width - ascii.len) / 2, ascii.ptr, ascii.len);
            end += board.cell_width;
        }
        *end++ = '\n';
    }
    return picture;
}

int64_t ficha_test_stat(const char *id) {
    id = keep_text(id);
    ficha_game_views_list_stat_t stats = view_for(test_table.seat).stats;
    for (size_t i = 0; i < stats.len; i++) {
        ficha_game_views_stat_value_t value = stats.ptr[i].value;
        if (text_is(stats.ptr[i].id, id) && value.tag != FICHA_GAME_VIEWS_STAT_VALUE_TEXT) {
            return value.tag == FICHA_GAME_VIEWS_STAT_VALUE_TIME ? (int64_t)value.val.time
                                                                 : value.val.number;
        }
    }
    ficha_fail("the view has no number or time stat \"%s\"", id);
}

const char *ficha_test_messages(void) {
    ficha_game_views_list_message_t messages = view_for(test_table.seat).messages;
    const char *news = "";
    for (size_t i = 0; i < messages.len; i++) {
        if (messages.ptr[i].number > test_table.last_message_read) {
            test_table.last_message_read = messages.ptr[i].number;
            news = ficha_format("%s%s\n", news, ficha_c_text(messages.ptr[i].text));
        }
    }
    return keep_text(news);
}

static WireScene current_scene(void) {
    require_match();
    int seat = test_table.seat;
    WireText language = host_text(test_table.language);
    WireScene scene;
    exports_ficha_media_staging_show_scene(
        seat == FICHA_ONLOOKER ? NULL : &(uint8_t){(uint8_t)seat}, &language, &scene);
    return scene;
}

static FichaColour read_colour(ficha_game_styles_colour_t wire) {
    if (wire.tag == FICHA_GAME_STYLES_COLOUR_RGB) {
        return FICHA_RGB(wire.val.rgb.f0, wire.val.rgb.f1, wire.val.rgb.f2);
    }
    return (FichaColour)(FICHA_INK + wire.val.named);
}

static const FichaFigureInfo *keep_figure(const WireFigure *wire) {
    WireStop last = wire->path.ptr[wire->path.len - 1];
    FichaFigureInfo *figure = ficha_allocate(&ficha_lasting_arena, 1, sizeof *figure);
    *figure = (FichaFigureInfo){
        .id = keep_wire_text(wire->id),
        .at = {last.row, last.column, last.ticks, last.scale, 1 - last.opacity,
               (FichaEasing)last.easing},
        .board = keep_wire_text(wire->board),
        .width = wire->width,
        .height = wire->height,
    };
    if (wire->appearance.tag == EXPORTS_FICHA_MEDIA_STAGING_APPEARANCE_IMAGE) {
        exports_ficha_media_staging_image_t image = wire->appearance.val.image;
        FichaColour colour = image.colour.is_some ? read_colour(image.colour.val) : 0;
        figure->image =
            (FichaImage){keep_wire_text(image.picture), colour, image.mirrored, image.turns};
    } else {
        exports_ficha_media_staging_caption_t caption = wire->appearance.val.caption;
        figure->caption = (FichaCaption){keep_wire_text(caption.text), read_colour(caption.colour)};
    }
    return figure;
}

const FichaFigureInfo *ficha_test_figure(const char *id) {
    id = keep_text(id);
    exports_ficha_media_staging_list_figure_t figures = current_scene().figures;
    for (size_t i = 0; i < figures.len; i++) {
        if (text_is(figures.ptr[i].id, id)) {
            return keep_figure(&figures.ptr[i]);
        }
    }
    return NULL;
}

const char *ficha_test_sounds(void) {
    exports_ficha_media_staging_list_cue_t cues = current_scene().cues;
    const char *news = "";
    for (size_t i = 0; i < cues.len; i++) {
        if (cues.ptr[i].number > test_table.last_cue_heard) {
            test_table.last_cue_heard = cues.ptr[i].number;
            news = ficha_format("%s%s\n", news, ficha_c_text(cues.ptr[i].sound));
        }
    }
    return keep_text(news);
}

const FichaStanding *ficha_test_standing(int seat) {
    ficha_game_views_option_outcome_t outcome = view_for(test_table.seat).outcome;
    if (!outcome.is_some) {
        return NULL;
    }
    ficha_in_range(seat, 0, (int)outcome.val.seats.len - 1, "the seat");
    ficha_game_views_standing_t wire = outcome.val.seats.ptr[seat];
    FichaStanding *standing = ficha_allocate(&ficha_lasting_arena, 1, sizeof *standing);
    *standing = (FichaStanding){(FichaFinish)wire.finish, wire.rank, wire.score};
    return standing;
}

void ficha_test_assert_text(const char *actual, const char *expected, const char *file, int line) {
    if (!actual || strcmp(actual, expected) != 0) {
        fprintf(stderr, "%s:%d: expected\n%s\nbut got\n%s\n", file, line, expected,
                actual ? actual : "NULL");
        abort();
    }
}
