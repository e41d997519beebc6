// The calls that the host makes, each passed on to `ficha_game`.
//
// The host allocates the arguments, and they are freed here. The answers lie in the call's arena,
// which lasts until the next call, so the host has time to read them.

#include "internal.h"

#include <stdio.h>

enum { DEFAULT_THINKING_BUDGET = 200000000 };

FichaMatch *ficha_current_match;

static void require_field(bool is_set, const char *field) {
    if (!is_set) {
        ficha_fail("ficha_game needs its field .%s", field);
    }
}

void ficha_begin_call(void) {
    static bool is_prepared;
    if (!is_prepared) {
        is_prepared = true;
        // A game never exits, and may trap, so nothing would flush a buffer.
        setvbuf(stdout, NULL, _IONBF, 0);
    }
#ifdef __wasm__
    ficha_flush_log();
#endif
    ficha_empty(&ficha_call_arena);
}

static void begin_call(void) {
    ficha_begin_call();
    require_field(ficha_game.match_size > 0, "match_size");
    require_field(ficha_game.describe, "describe");
    require_field(ficha_game.start, "start");
    require_field(ficha_game.input, "input");
    require_field(ficha_game.view, "view");
}

static const char *take_argument(WireText text) {
    return ficha_take_text(&ficha_call_arena, text);
}

void exports_ficha_game_play_describe(WireText *language, WireManifest *ret) {
    begin_call();
    FichaManifest manifest = {0};
    ficha_game.describe(&manifest, ficha_take_language(*language));
    *ret = manifest.wire;
}

bool exports_ficha_game_play_start(WireSetup *setup, WireStartError *err) {
    begin_call();
    const FichaSetup *kept = ficha_take_setup(setup);
    ficha_current_match = ficha_allocate(&ficha_lasting_arena, 1, ficha_game.match_size);
    ficha_game.start(ficha_current_match, kept);
    return !ficha_was_refused(kept, err);
}

uint8_t exports_ficha_game_play_input(uint8_t seat, WireInput *input) {
    begin_call();
    return (uint8_t)ficha_game.input(ficha_current_match, seat,
                                     ficha_read_input(input, take_argument));
}

void exports_ficha_game_play_tick(uint32_t steps) {
    for (uint32_t step = 0; ficha_game.tick && step < steps; step++) {
        begin_call();
        ficha_game.tick(ficha_current_match);
    }
}

void exports_ficha_game_play_view(uint8_t *maybe_seat, WireText *language, WireView *ret) {
    begin_call();
    FichaView view = ficha_new_view();
    int seat = maybe_seat ? *maybe_seat : FICHA_ONLOOKER;
    ficha_game.view(ficha_current_match, &view, seat, ficha_take_language(*language));
    *ret = ficha_wire_view(&view);
}

void exports_ficha_media_staging_list_assets(WireAssets *ret) {
    begin_call();
    FichaAssets assets = {0};
    if (ficha_game.assets) {
        ficha_game.assets(&assets);
    }
    *ret = assets.wire;
}

void exports_ficha_media_staging_show_scene(uint8_t *maybe_seat, WireText *language,
                                            WireScene *ret) {
    begin_call();
    FichaLanguage spoken = ficha_take_language(*language);
    FichaScene scene = {.viewer = maybe_seat ? *maybe_seat : FICHA_ONLOOKER};
    if (ficha_game.scene) {
        ficha_game.scene(ficha_current_match, &scene, scene.viewer, spoken);
    }
    *ret = scene.wire;
}

void exports_ficha_game_advisor_suggest(uint8_t seat, uint8_t strength, uint64_t seed,
                                        WirePlan *ret) {
    begin_call();
    FichaPlan plan = {0};
    FichaRng rng = ficha_rng(seed);
    if (ficha_game.suggest) {
        ficha_game.suggest(ficha_current_match, &plan, seat, strength, &rng);
    }
    *ret = plan.wire;
}

uint32_t exports_ficha_extras_quiet_time_quiet_ticks(void) {
    begin_call();
    return ficha_game.quiet_ticks ? ficha_game.quiet_ticks(ficha_current_match) : 0;
}

bool exports_ficha_party_leaving_remove_seat(uint8_t seat) {
    begin_call();
    return ficha_game.remove_seat && ficha_game.remove_seat(ficha_current_match, seat);
}

uint32_t exports_ficha_rules_edition_rules_edition(void) {
    return ficha_game.rules_edition ? ficha_game.rules_edition : 1;
}

bool exports_ficha_rules_legal_moves_lists_moves(void) {
    return ficha_game.legal_moves != NULL;
}

void exports_ficha_rules_legal_moves_list_moves(uint8_t seat, WireMoves *ret) {
    begin_call();
    FichaMoves moves = {0};
    if (ficha_game.legal_moves) {
        ficha_game.legal_moves(ficha_current_match, &moves, seat);
    }
    *ret = moves.wire;
}

void exports_ficha_extras_progress_restore(uint8_t seat, WireText *progress) {
    begin_call();
    ficha_take_progress(seat, *progress);
}

bool exports_ficha_extras_progress_progress_to_keep(uint8_t seat, WireText *latest, WireText *ret) {
    begin_call();
    const char *stored = take_argument(*latest);
    const char *progress = NULL;
    if (ficha_game.progress_to_keep) {
        progress = ficha_game.progress_to_keep(ficha_current_match, seat, stored);
    }
    *ret = ficha_wire_text(progress);
    return progress != NULL;
}

void exports_ficha_extras_progress_offered_settings(WireText *mode, WireText *progress,
                                                    WireText *language, WireOffer *ret) {
    begin_call();
    const char *mode_id = take_argument(*mode);
    const char *stored = take_argument(*progress);
    FichaLanguage spoken = ficha_take_language(*language);
    FichaOffer offer = {0};
    if (ficha_game.offered_settings) {
        ficha_game.offered_settings(&offer, mode_id, stored, spoken);
    }
    *ret = offer.wire;
}

bool exports_ficha_extras_what_next_next_match(WireText *language, WireFollowUp *ret) {
    begin_call();
    FichaLanguage spoken = ficha_take_language(*language);
    FichaFollowUp next = {0};
    bool exists =
        ficha_game.next_match && ficha_game.next_match(ficha_current_match, &next, spoken);
    *ret = next.wire;
    return exists;
}

void exports_ficha_extras_what_next_table_settings(WireText *mode, WireTexts *ret) {
    begin_call();
    const char *mode_id = take_argument(*mode);
    *ret = ficha_wire_words(ficha_game.table_settings ? ficha_game.table_settings(mode_id) : NULL);
}

void exports_ficha_extras_presentation_present(WirePreferences *ret) {
    begin_call();
    FichaPreferences preferences =
        ficha_game.present ? ficha_game.present() : (FichaPreferences){0};
    *ret = ficha_wire_preferences(&preferences);
}

uint64_t exports_ficha_extras_thinking_thinking_budget(uint8_t strength) {
    begin_call();
    if (!ficha_game.thinking_budget) {
        return DEFAULT_THINKING_BUDGET;
    }
    return ficha_game.thinking_budget(ficha_current_match, strength);
}

bool exports_ficha_extras_thinking_deepen(uint8_t seat, uint8_t strength, uint64_t seed,
                                          uint8_t depth, WirePlan *ret) {
    begin_call();
    FichaPlan plan = {0};
    FichaRng rng = ficha_rng(seed);
    bool has_plan = ficha_game.deepen &&
                    ficha_game.deepen(ficha_current_match, &plan, seat, strength, depth, &rng);
    *ret = plan.wire;
    return has_plan;
}
