// The symbols that generated/bindings.c leaves to the SDK. Only a WebAssembly build needs them.

#include <stdint.h>

// The bindings ask for an object file of types. ficha supplies the types instead.
void __component_type_object_force_link_bindings(void) {}

// Once the host has read an answer, the bindings would free each part of it. The parts belong to
// the call's arena, so these replace those weak functions with ones that do nothing.
#define KEEP_ANSWER(name, function)                                                                \
    __attribute__((export_name("cabi_post_ficha:" name))) void                                     \
        __wasm_export_exports_ficha_##function##_post_return(const uint8_t *answer) {              \
        (void)answer;                                                                              \
    }

KEEP_ANSWER("game/play@1.0.0#describe", game_play_describe)
KEEP_ANSWER("game/play@1.0.0#start", game_play_start)
KEEP_ANSWER("game/play@1.0.0#view", game_play_view)
KEEP_ANSWER("game/advisor@1.0.0#suggest", game_advisor_suggest)
KEEP_ANSWER("extras/progress@1.0.0#progress-to-keep", extras_progress_progress_to_keep)
KEEP_ANSWER("extras/progress@1.0.0#offered-settings", extras_progress_offered_settings)
KEEP_ANSWER("extras/what-next@1.0.0#next-match", extras_what_next_next_match)
KEEP_ANSWER("extras/what-next@1.0.0#table-settings", extras_what_next_table_settings)
KEEP_ANSWER("extras/presentation@1.0.0#present", extras_presentation_present)
KEEP_ANSWER("extras/thinking@1.0.0#deepen", extras_thinking_deepen)
KEEP_ANSWER("media/staging@1.0.0#list-assets", media_staging_list_assets)
KEEP_ANSWER("media/staging@1.0.0#show-scene", media_staging_show_scene)
KEEP_ANSWER("rules/legal-moves@1.0.0#list-moves", rules_legal_moves_list_moves)
KEEP_ANSWER("bot/player@1.0.0#introduce", bot_player_introduce)
KEEP_ANSWER("bot/player@1.0.0#choose", bot_player_choose)
