// Keeps the setup for as long as the match, and notes why a game refuses it.

#include "internal.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *id;
    const char *text; ///< NULL for a number.
    int64_t number;
} KeptSetting;

struct FichaSetupDetails {
    KeptSetting *settings;
    size_t setting_count;
    bool wrong_players;
    WireTexts bad_settings;
};

/// By seat. The host sends these before the setup.
static const char *restored_progress[FICHA_MOST_SEATS];

static const char *take_lasting_text(WireText text) {
    return ficha_take_text(&ficha_lasting_arena, text);
}

void ficha_take_progress(int seat, WireText progress) {
    ficha_in_range(seat, 0, FICHA_MOST_SEATS - 1, "a seat");
    restored_progress[seat] = take_lasting_text(progress);
}

static KeptSetting *take_settings(ficha_game_setups_list_chosen_t wire) {
    KeptSetting *settings = ficha_allocate(&ficha_lasting_arena, wire.len, sizeof *settings);
    for (size_t i = 0; i < wire.len; i++) {
        const ficha_game_setups_setting_value_t *value = &wire.ptr[i].value;
        settings[i].id = take_lasting_text(wire.ptr[i].id);
        if (value->tag == FICHA_GAME_SETUPS_SETTING_VALUE_NUMBER) {
            settings[i].number = value->val.number;
        } else if (value->tag == FICHA_GAME_SETUPS_SETTING_VALUE_CHOICE) {
            settings[i].text = take_lasting_text(value->val.choice);
        } else {
            settings[i].text = take_lasting_text(value->val.text);
        }
    }
    if (wire.len > 0) {
        free(wire.ptr);
    }
    return settings;
}

static FichaPlayer *take_players(ficha_game_setups_list_player_t wire) {
    ficha_in_range((int)wire.len, 1, FICHA_MOST_SEATS, "the number of players");
    FichaPlayer *players = ficha_allocate(&ficha_lasting_arena, wire.len, sizeof *players);
    for (size_t seat = 0; seat < wire.len; seat++) {
        players[seat] = (FichaPlayer){
            .name = take_lasting_text(wire.ptr[seat].name),
            .computer = wire.ptr[seat].computer,
            .progress = restored_progress[seat] ? restored_progress[seat] : "",
        };
    }
    free(wire.ptr);
    memset(restored_progress, 0, sizeof restored_progress);
    return players;
}

const FichaSetup *ficha_take_setup(const WireSetup *wire) {
    struct FichaSetupDetails *details = ficha_allocate(&ficha_lasting_arena, 1, sizeof *details);
    details->settings = take_settings(wire->settings);
    details->setting_count = wire->settings.len;

    FichaSetup *setup = ficha_allocate(&ficha_lasting_arena, 1, sizeof *setup);
    *setup = (FichaSetup){
        .mode = take_lasting_text(wire->mode),
        .seed = wire->seed,
        .player_count = (int)wire->players.len,
        .players = take_players(wire->players),
        .details = details,
    };
    return setup;
}

static const KeptSetting *find_setting(const FichaSetup *setup, const char *id, bool is_number) {
    for (size_t i = 0; i < setup->details->setting_count; i++) {
        const KeptSetting *setting = &setup->details->settings[i];
        if (strcmp(setting->id, id) == 0 && is_number == !setting->text) {
            return setting;
        }
    }
    ficha_fail("the mode \"%s\" has no %s setting \"%s\"", setup->mode,
               is_number ? "number" : "choice or text", id);
}

int64_t ficha_chosen_number(const FichaSetup *setup, const char *id) {
    return find_setting(setup, id, true)->number;
}

const char *ficha_chosen_text(const FichaSetup *setup, const char *id) {
    return find_setting(setup, id, false)->text;
}

void ficha_refuse_setting(const FichaSetup *setup, const char *id) {
    *FICHA_APPEND(setup->details->bad_settings) = ficha_wire_text(id);
}

void ficha_refuse_players(const FichaSetup *setup) {
    setup->details->wrong_players = true;
}

bool ficha_was_refused(const FichaSetup *setup, WireStartError *error) {
    error->tag = setup->details->wrong_players ? FICHA_GAME_SETUPS_START_ERROR_WRONG_PLAYERS
                                               : FICHA_GAME_SETUPS_START_ERROR_BAD_SETTINGS;
    error->val.bad_settings = setup->details->bad_settings;
    return setup->details->wrong_players || setup->details->bad_settings.len > 0;
}
