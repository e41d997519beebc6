// Builds the answers of the extras.

#include "internal.h"

void ficha_offer_setting(FichaOffer *offer, const FichaSetting *setting) {
    *FICHA_APPEND(offer->wire) = setting->wire;
}

void ficha_set_next_label(FichaFollowUp *next, const char *label) {
    next->wire.label = ficha_wire_text(label);
}

static ficha_game_setups_setting_value_t *new_value(FichaFollowUp *next, const char *id,
                                                    uint8_t kind) {
    WireChosen *chosen = FICHA_APPEND(next->wire.settings);
    chosen->id = ficha_wire_text(id);
    chosen->value.tag = kind;
    return &chosen->value;
}

void ficha_set_next_choice(FichaFollowUp *next, const char *id, const char *choice) {
    new_value(next, id, FICHA_GAME_SETUPS_SETTING_VALUE_CHOICE)->val.choice =
        ficha_wire_text(choice);
}

void ficha_set_next_number(FichaFollowUp *next, const char *id, int64_t number) {
    new_value(next, id, FICHA_GAME_SETUPS_SETTING_VALUE_NUMBER)->val.number = number;
}

void ficha_set_next_text(FichaFollowUp *next, const char *id, const char *text) {
    new_value(next, id, FICHA_GAME_SETUPS_SETTING_VALUE_TEXT)->val.text = ficha_wire_text(text);
}

static bindings_option_string_t wire_optional_id(const char *id) {
    WireText text = ficha_wire_text(id);
    return (bindings_option_string_t){.is_some = text.len > 0, .val = text};
}

WirePreferences ficha_wire_preferences(const FichaPreferences *preferences) {
    WirePreferences wire = {
        .recommended_mode = wire_optional_id(preferences->recommended_mode),
        .tail_panels = ficha_wire_words(preferences->tail_panels),
        .letters_yield = preferences->letters_yield,
        .resign_action = wire_optional_id(preferences->resign_action),
        .soft_drop_action = wire_optional_id(preferences->soft_drop_action),
        .default_strength = wire_optional_id(preferences->default_strength),
    };
    for (int i = 0; i < FICHA_COUNT(preferences->board_scales); i++) {
        FichaBoardScale scale = preferences->board_scales[i];
        if (scale.board) {
            *FICHA_APPEND(wire.board_scales) = (exports_ficha_extras_presentation_board_scale_t){
                .board = ficha_wire_text(scale.board),
                .largest = (uint8_t)ficha_in_range(scale.largest, 1, 4, "a board's largest scale"),
            };
        }
    }
    return wire;
}
