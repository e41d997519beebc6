// Builds the manifest.

#include "internal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TICK_RATE = 30 };

// An index, as the list of modes moves when it grows.
struct FichaMode {
    WireManifest *manifest;
    size_t index;
};

static WireMode *wire_mode(FichaMode *mode) {
    return &mode->manifest->modes.ptr[mode->index];
}

void ficha_set_game(FichaManifest *manifest, FichaGameInfo info) {
    WireManifest *wire = &manifest->wire;
    wire->id = ficha_wire_text(info.id);
    wire->title = ficha_wire_text(info.title);
    wire->summary = ficha_wire_text(info.summary);
    wire->version = ficha_wire_text(info.version);
    wire->author = ficha_wire_text(info.author);
    wire->help = ficha_wire_text(info.help);
    wire->mode_heading = ficha_wire_text(info.mode_heading);
}

// FichaRanking starts with the usual ranking, so that it is the default. The contract does not.
static uint8_t wire_ranking(FichaRanking ranking) {
    static const uint8_t RANKINGS[] = {
        [FICHA_HIGHEST_SCORE] = FICHA_GAME_MANIFESTS_RANKING_HIGHEST_SCORE,
        [FICHA_LOWEST_SCORE] = FICHA_GAME_MANIFESTS_RANKING_LOWEST_SCORE,
        [FICHA_FASTEST] = FICHA_GAME_MANIFESTS_RANKING_FASTEST,
        [FICHA_MOST_WINS] = FICHA_GAME_MANIFESTS_RANKING_MOST_WINS,
        [FICHA_UNRANKED] = FICHA_GAME_MANIFESTS_RANKING_UNRANKED,
    };
    return RANKINGS[ficha_in_range((int)ranking, 0, FICHA_COUNT(RANKINGS) - 1, "ranking")];
}

FichaMode *ficha_add_mode(FichaManifest *manifest, FichaModeInfo info) {
    int least = info.least_seats ? info.least_seats : 1;
    int most = info.most_seats ? info.most_seats : least;
    int tick_rate = info.tick_rate ? info.tick_rate : DEFAULT_TICK_RATE;
    *FICHA_APPEND(manifest->wire.modes) = (WireMode){
        .id = ficha_wire_text(info.id),
        .title = ficha_wire_text(info.title),
        .summary = ficha_wire_text(info.summary),
        .help = ficha_wire_text(info.help),
        .seats.least = (uint8_t)ficha_in_range(least, 1, FICHA_MOST_SEATS, "least_seats"),
        .seats.most = (uint8_t)ficha_in_range(most, least, FICHA_MOST_SEATS, "most_seats"),
        .timing = info.real_time ? FICHA_GAME_MANIFESTS_TIMING_REAL_TIME
                                 : FICHA_GAME_MANIFESTS_TIMING_TURN_BASED,
        .tick_rate = (uint16_t)ficha_in_range(tick_rate, 1, 240, "tick_rate"),
        .ranking = wire_ranking(info.ranking),
        .win_points = (uint16_t)ficha_in_range(info.win_points, 0, UINT16_MAX, "win_points"),
        .accounts = info.accounts,
    };
    FichaMode *mode = ficha_allocate(&ficha_call_arena, 1, sizeof *mode);
    *mode = (FichaMode){&manifest->wire, manifest->wire.modes.len - 1};
    return mode;
}

void ficha_add_computer_seat(FichaMode *mode, int seat) {
    WireMode *wire = wire_mode(mode);
    ficha_in_range(seat, 0, wire->seats.most - 1, "the computer's seat");
    *FICHA_APPEND(wire->seats.computer) = (uint8_t)seat;
}

static ficha_game_manifests_choice_t wire_choice(const char *id, const char *label) {
    return (ficha_game_manifests_choice_t){ficha_wire_text(id), ficha_wire_text(label)};
}

void ficha_add_strength(FichaMode *mode, const char *id, const char *label) {
    WireMode *wire = wire_mode(mode);
    *FICHA_APPEND(wire->strengths) = wire_choice(id, label);
}

static ficha_game_manifests_key_t read_key(const char *name) {
    // In the contract's order.
    static const char *const NAMES[] = {"up",    "down",    "left",      "right",  "space",
                                        "enter", "tab",     "backspace", "delete", "home",
                                        "end",   "page-up", "page-down"};
    for (int i = 0; i < FICHA_COUNT(NAMES); i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            return (ficha_game_manifests_key_t){.tag = (uint8_t)(FICHA_GAME_MANIFESTS_KEY_UP + i)};
        }
    }
    const char *rest = name;
    int32_t character = ficha_read_character(&rest);
    if (*rest) {
        ficha_fail("there is no key \"%s\": see FichaAction in ficha.h", name);
    }
    return (ficha_game_manifests_key_t){
        .tag = FICHA_GAME_MANIFESTS_KEY_CHARACTER,
        .val.character = (uint32_t)character,
    };
}

/// Reads a key such as "w", or a seat and a key such as "1:w".
static ficha_game_manifests_binding_t read_binding(const char *word) {
    ficha_game_manifests_binding_t binding = {0};
    char *rest = NULL;
    long seat = strtol(word, &rest, 10);
    if (isdigit((unsigned char)word[0]) && seat < FICHA_MOST_SEATS && rest[0] == ':' && rest[1]) {
        binding.seat.is_some = true;
        binding.seat.val = (uint8_t)seat;
        word = rest + 1;
    }
    binding.key = read_key(word);
    return binding;
}

void ficha_add_action(FichaMode *mode, FichaAction action) {
    WireMode *owner = wire_mode(mode);
    ficha_game_manifests_action_t *wire = FICHA_APPEND(owner->actions);
    wire->id = ficha_wire_text(action.id);
    wire->label = ficha_wire_text(action.label);
    wire->trigger = (uint8_t)action.trigger;
    WireTexts keys = ficha_wire_words(action.keys);
    for (size_t i = 0; i < keys.len; i++) {
        *FICHA_APPEND(wire->bindings) = read_binding(ficha_c_text(keys.ptr[i]));
    }
}

void ficha_add_arrows(FichaMode *mode, FichaLanguage language, FichaTrigger trigger) {
    const FichaAction arrows[] = {
        {"up", ficha_pick(language, "Up", "Arriba"), "up", trigger},
        {"down", ficha_pick(language, "Down", "Abajo"), "down", trigger},
        {"left", ficha_pick(language, "Left", "Izquierda"), "left", trigger},
        {"right", ficha_pick(language, "Right", "Derecha"), "right", trigger},
    };
    for (int i = 0; i < FICHA_COUNT(arrows); i++) {
        ficha_add_action(mode, arrows[i]);
    }
}

static FichaSetting *new_setting(const char *id, const char *label, uint8_t kind) {
    FichaSetting *setting = ficha_allocate(&ficha_call_arena, 1, sizeof *setting);
    setting->wire.id = ficha_wire_text(id);
    setting->wire.label = ficha_wire_text(label);
    setting->wire.kind.tag = kind;
    return setting;
}

const FichaSetting *ficha_choice_setting(const char *id, const char *label,
                                         const FichaChoice *choices, int count,
                                         const char *initial) {
    ficha_in_range(count, 1, 64, "the number of choices");
    FichaSetting *setting = new_setting(id, label, FICHA_GAME_MANIFESTS_SETTING_KIND_CHOICE);
    ficha_game_manifests_choice_setting_t *wire = &setting->wire.kind.val.choice;
    for (int i = 0; i < count; i++) {
        *FICHA_APPEND(wire->choices) = wire_choice(choices[i].id, choices[i].label);
    }
    wire->default_ = ficha_wire_text(initial && *initial ? initial : choices[0].id);
    return setting;
}

const FichaSetting *ficha_number_setting(const char *id, const char *label, int64_t least,
                                         int64_t most, int64_t initial) {
    FichaSetting *setting = new_setting(id, label, FICHA_GAME_MANIFESTS_SETTING_KIND_NUMBER);
    setting->wire.kind.val.number = (ficha_game_manifests_number_setting_t){least, most, initial};
    return setting;
}

const FichaSetting *ficha_text_setting(const char *id, const char *label, int longest,
                                       const char *initial) {
    FichaSetting *setting = new_setting(id, label, FICHA_GAME_MANIFESTS_SETTING_KIND_TEXT);
    setting->wire.kind.val.text = (ficha_game_manifests_text_setting_t){
        .longest = (uint16_t)ficha_in_range(longest, 0, UINT16_MAX, "a text setting's longest"),
        .default_ = ficha_wire_text(initial),
    };
    return setting;
}

void ficha_add_setting(FichaMode *mode, const FichaSetting *setting) {
    WireMode *wire = wire_mode(mode);
    *FICHA_APPEND(wire->settings) = setting->wire;
}
