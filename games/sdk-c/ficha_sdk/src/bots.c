// The calls that the host makes to a bot, each passed on to `ficha_bot`.

#include "../ficha_bot.h"
#include "internal.h"

#include <stdlib.h>

// One set of bindings serves games and bots, so whichever this is not stays empty.
#ifdef FICHA_BOT
const FichaGame ficha_game = {0};
#else
const FichaBot ficha_bot = {0};
#endif

/// Room in the call's arena for as many items of `type` as a wire list has.
#define ROOM_FOR(list, type) ((type *)ficha_allocate(&ficha_call_arena, (list).len, sizeof(type)))

/// The host allocates nothing for an empty list.
static void free_list(void *items, size_t count) {
    if (count > 0) {
        free(items);
    }
}

static const char *take_word(WireText text) {
    return ficha_take_text(&ficha_call_arena, text);
}

static void take_words(const char **words, WireTexts wire) {
    for (size_t i = 0; i < wire.len; i++) {
        words[i] = take_word(wire.ptr[i]);
    }
    free_list(wire.ptr, wire.len);
}

static const FichaValue *take_values(exports_ficha_bot_player_list_named_value_t wire) {
    FichaValue *values = ROOM_FOR(wire, FichaValue);
    for (size_t i = 0; i < wire.len; i++) {
        values[i].id = take_word(wire.ptr[i].id);
        if (wire.ptr[i].value.tag == EXPORTS_FICHA_BOT_PLAYER_VALUE_TEXT) {
            values[i].text = take_word(wire.ptr[i].value.val.text);
        } else {
            values[i].number = wire.ptr[i].value.val.number;
        }
    }
    free_list(wire.ptr, wire.len);
    return values;
}

static FichaGrid take_grid(exports_ficha_bot_player_grid_t wire) {
    size_t height = wire.rows.len;
    size_t width = height > 0 ? wire.rows.ptr[0].len : 0;
    const char **tiles = ficha_allocate(&ficha_call_arena, width * height, sizeof *tiles);
    for (size_t row = 0; row < height; row++) {
        take_words(&tiles[row * width], wire.rows.ptr[row]);
    }
    free_list(wire.rows.ptr, height);
    return (FichaGrid){take_word(wire.id), tiles, (int)width, (int)height};
}

static FichaLegalMove take_move(exports_ficha_bot_player_offer_t wire) {
    FichaPosition *cells = ROOM_FOR(wire.cells, FichaPosition);
    for (size_t i = 0; i < wire.cells.len; i++) {
        cells[i] = (FichaPosition){wire.cells.ptr[i].row, wire.cells.ptr[i].column};
    }
    free_list(wire.cells.ptr, wire.cells.len);
    return (FichaLegalMove){take_word(wire.label), cells, (int)wire.cells.len};
}

static FichaSight take_sight(const exports_ficha_bot_player_sight_t *wire) {
    FichaGrid *side = ROOM_FOR(wire->side, FichaGrid);
    for (size_t i = 0; i < wire->side.len; i++) {
        side[i] = take_grid(wire->side.ptr[i]);
    }
    free_list(wire->side.ptr, wire->side.len);
    FichaLegalMove *moves = ROOM_FOR(wire->moves, FichaLegalMove);
    for (size_t i = 0; i < wire->moves.len; i++) {
        moves[i] = take_move(wire->moves.ptr[i]);
    }
    free_list(wire->moves.ptr, wire->moves.len);
    const char **messages = ROOM_FOR(wire->messages, const char *);
    take_words(messages, wire->messages);
    return (FichaSight){
        .tick = wire->tick,
        .board = take_grid(wire->board),
        .side = side,
        .side_count = (int)wire->side.len,
        .stats = take_values(wire->stats),
        .stat_count = (int)wire->stats.len,
        .messages = messages,
        .message_count = (int)wire->messages.len,
        .prompt = wire->prompt.is_some ? take_word(wire->prompt.val) : NULL,
        .moves = moves,
        .move_count = (int)wire->moves.len,
    };
}

bool exports_ficha_bot_player_introduce(exports_ficha_bot_player_profile_t *ret) {
    ficha_begin_call();
    *ret = (exports_ficha_bot_player_profile_t){
        .id = ficha_wire_text(ficha_bot.id),
        .game = ficha_wire_text(ficha_bot.game),
        .title = ficha_wire_text(ficha_bot.title),
        .version = ficha_wire_text(ficha_bot.version),
        .author = ficha_wire_text(ficha_bot.author),
    };
    return ficha_bot.choose != NULL;
}

void exports_ficha_bot_player_sit(exports_ficha_bot_player_seating_t *seating) {
    ficha_begin_call();
    FichaSeating taken = {
        .mode = take_word(seating->mode),
        .settings = take_values(seating->settings),
        .setting_count = (int)seating->settings.len,
        .seat = seating->seat,
        .seats = seating->seats,
        .seed = seating->seed,
    };
    if (ficha_bot.sit) {
        ficha_bot.sit(&taken);
    }
}

void exports_ficha_bot_player_choose(exports_ficha_bot_player_sight_t *sight,
                                     exports_ficha_bot_player_decision_t *ret) {
    ficha_begin_call();
    FichaSight view = take_sight(sight);
    FichaPlan plan = {0};
    int index = ficha_bot.choose ? ficha_bot.choose(&view, &plan) : FICHA_OWN_PLAN;
    if (index != FICHA_OWN_PLAN) {
        ret->tag = EXPORTS_FICHA_BOT_PLAYER_DECISION_PICK;
        ret->val.pick = (uint32_t)index;
        return;
    }
    *ret = (exports_ficha_bot_player_decision_t){.tag = EXPORTS_FICHA_BOT_PLAYER_DECISION_STEPS};
    ret->val.steps = (exports_ficha_bot_player_list_step_t){0};
    for (size_t i = 0; i < plan.wire.steps.len; i++) {
        const exports_ficha_game_advisor_step_t *given = &plan.wire.steps.ptr[i];
        exports_ficha_bot_player_step_t *step = FICHA_APPEND(ret->val.steps);
        if (given->tag == EXPORTS_FICHA_GAME_ADVISOR_STEP_WAIT) {
            step->tag = EXPORTS_FICHA_BOT_PLAYER_STEP_WAIT;
            step->val.wait = given->val.wait;
        } else {
            step->tag = EXPORTS_FICHA_BOT_PLAYER_STEP_SEND;
            step->val.send = given->val.send;
        }
    }
}
