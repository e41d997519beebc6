// Tests the helpers and builders, and a game that has only the required fields.

#include "../ficha_sdk/ficha_testing.h"
#include "../ficha_sdk/src/internal.h"
#include "assert_fails.h"

#include <stdlib.h>

#define ASSERT_WIRE(wire, expected) FICHA_ASSERT_TEXT(ficha_c_text(wire), expected)

struct FichaMatch {
    int unused;
};

static void describe(FichaManifest *manifest, FichaLanguage language) {
    ficha_add_mode(manifest, (FichaModeInfo){.id = "only"});
}

static void start(FichaMatch *match, const FichaSetup *setup) {}

static FichaVerdict input(FichaMatch *match, int seat, FichaInput event) {
    return FICHA_REJECTED;
}

static void show(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language) {}

const FichaGame ficha_game = {
    .match_size = sizeof(FichaMatch),
    .describe = describe,
    .start = start,
    .input = input,
    .view = show,
};

static const FichaTile TILES[] = {
    {.id = "empty"},
    {.id = "ball", .style = {FICHA_RGB(1, 2, 3), FICHA_BLACK, FICHA_BOLD}, .sprites = {"/\\\n\\/"}},
};
static const FichaBoardInfo GRID = {
    .id = "grid", .width = 3, .height = 2, .tiles = TILES, .tile_count = 2};

static void what_a_game_leaves_out_has_a_default(void) {
    assert(ficha_test_start((FichaTestSetup){0}));
    ficha_test_tick(UINT32_MAX);
    FICHA_ASSERT_TEXT(ficha_test_picture(), "");
    assert(exports_ficha_extras_quiet_time_quiet_ticks() == 0);
    assert(!exports_ficha_party_leaving_remove_seat(0));
    assert(exports_ficha_extras_thinking_thinking_budget(0) == 200000000);

    WireText empty = {0};
    WirePlan plan;
    exports_ficha_game_advisor_suggest(0, 0, 1, &plan);
    assert(plan.steps.len == 0 && !exports_ficha_extras_thinking_deepen(0, 0, 1, 1, &plan));
    assert(!exports_ficha_extras_progress_progress_to_keep(0, &empty, &(WireText){0}));
    assert(!exports_ficha_extras_what_next_next_match(&empty, &(WireFollowUp){0}));
    WireOffer offer;
    exports_ficha_extras_progress_offered_settings(&empty, &empty, &empty, &offer);
    assert(offer.len == 0);
    WireTexts tables;
    exports_ficha_extras_what_next_table_settings(&empty, &tables);
    assert(tables.len == 0);
    WirePreferences preferences;
    exports_ficha_extras_presentation_present(&preferences);
    assert(!preferences.recommended_mode.is_some && preferences.board_scales.len == 0);
}

static void the_generator_keeps_its_numbers(void) {
    // SplitMix64 starts from 0 with E220A8397B1DCDAF and 6E789E6AA1B965F4.
    FichaRng rng = ficha_rng(0);
    assert(ficha_random(&rng, 1 << 24) == 0x1DCDAF);
    assert(ficha_random(&rng, 1 << 24) == 0xB965F4);
}

static void a_shuffle_gives_each_order_about_as_often(void) {
    FichaRng rng = ficha_rng(1);
    int seen[3][3] = {0};
    for (int round = 0; round < 6000; round++) {
        int items[] = {0, 1, 2};
        ficha_shuffle(&rng, items, 3, sizeof items[0]);
        seen[items[0]][items[1]]++;
    }
    for (int first = 0; first < 3; first++) {
        for (int second = 0; second < 3; second++) {
            assert(first == second ? seen[first][second] == 0
                                   : abs(seen[first][second] - 1000) < 100);
        }
    }
}

static void utf8_is_read_strictly(void) {
    const char *text = "añ●🂡";
    const int32_t characters[] = {'a', 0xF1, 0x25CF, 0x1F0A1};
    for (int i = 0; i < FICHA_COUNT(characters); i++) {
        assert(ficha_read_character(&text) == characters[i]);
    }
    // A stray tail, a cut character, two overlong forms, a surrogate, and two beyond Unicode.
    const char *invalid[] = {"\x80",         "\xE2\x97",         "\xC0\xAF", "\xE0\x80\xAF",
                             "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    for (int i = 0; i < FICHA_COUNT(invalid); i++) {
        assert(ficha_read_character(&invalid[i]) == -1);
    }
}

static void formatted_text_has_no_length_limit(void) {
    assert(strlen(ficha_format("%5000d", 1)) == 5000);
}

static void a_mode_stays_usable_as_others_are_added(void) {
    FichaManifest manifest = {0};
    FichaMode *first = ficha_add_mode(&manifest, (FichaModeInfo){.least_seats = 2});
    for (int i = 1; i < 32; i++) {
        ficha_add_mode(&manifest, (FichaModeInfo){.id = ficha_format("mode-%d", i)});
    }
    ficha_add_strength(first, "easy", "Easy");
    const WireMode *modes = manifest.wire.modes.ptr;
    ASSERT_WIRE(modes[0].strengths.ptr[0].id, "easy");
    ASSERT_WIRE(modes[31].id, "mode-31");
    assert(modes[0].seats.most == 2 && modes[0].tick_rate == 30);
    assert(modes[0].ranking == FICHA_GAME_MANIFESTS_RANKING_HIGHEST_SCORE);
}

static ficha_game_manifests_list_binding_t bind_keys(const char *keys) {
    FichaManifest manifest = {0};
    ficha_add_action(ficha_add_mode(&manifest, (FichaModeInfo){0}), (FichaAction){.keys = keys});
    return manifest.wire.modes.ptr[0].actions.ptr[0].bindings;
}

static void keys_are_names_or_characters_with_an_optional_seat(void) {
    ficha_game_manifests_list_binding_t keys = bind_keys(" page-down  ñ 1 : 12:space");
    assert(keys.len == 5);
    assert(keys.ptr[0].key.tag == FICHA_GAME_MANIFESTS_KEY_PAGE_DOWN);
    assert(keys.ptr[1].key.val.character == 0xF1);
    assert(keys.ptr[2].key.val.character == '1' && !keys.ptr[2].seat.is_some);
    assert(keys.ptr[3].key.val.character == ':');
    assert(keys.ptr[4].key.tag == FICHA_GAME_MANIFESTS_KEY_SPACE && keys.ptr[4].seat.val == 12);
}

static void a_board_carries_its_cells_styles_and_sprites(void) {
    FichaView view = ficha_new_view();
    FichaBoard *first = ficha_add_side_board(&view, GRID);
    ficha_add_side_board(&view, GRID);
    ficha_put(first, (FichaPosition){1, 2}, 1);
    const WireBoard *board = &view.wire.side_boards.ptr[0];
    assert(board->cells.len == 6 && board->cells.ptr[4] == 0 && board->cells.ptr[5] == 1);
    assert(!board->palette.ptr[0].style.foreground.is_some);

    const ficha_game_boards_tile_t *ball = &board->palette.ptr[1];
    bindings_tuple3_u8_u8_u8_t rgb = ball->style.foreground.val.val.rgb;
    assert(rgb.f0 == 1 && rgb.f1 == 2 && rgb.f2 == 3);
    assert(ball->style.background.val.val.named == FICHA_GAME_STYLES_HUE_BLACK);
    assert(ball->style.emphasis == FICHA_GAME_STYLES_EMPHASIS_BOLD);
    assert(ball->sprites.len == 1 && ball->sprites.ptr[0].rows.len == 2);
    ASSERT_WIRE(ball->sprites.ptr[0].rows.ptr[1], "\\/");
}

static void a_panel_breaks_its_lines_at_newlines(void) {
    FichaView view = ficha_new_view();
    FichaPanel *panel = ficha_add_panel(&view, "log", NULL, FICHA_BELOW);
    const char *texts[] = {"a", "b\n\nc", "", "\n", "d\n"};
    for (int i = 0; i < FICHA_COUNT(texts); i++) {
        ficha_write(panel, texts[i], (FichaStyle){0});
    }
    ficha_game_views_list_list_span_t lines = view.wire.panels.ptr[0].lines;
    assert(lines.len == 4 && lines.ptr[0].len == 2 && lines.ptr[1].len == 0);
    ASSERT_WIRE(lines.ptr[2].ptr[0].text, "c");
    ASSERT_WIRE(lines.ptr[3].ptr[0].text, "d");
}

static void text_is_copied_when_it_is_given(void) {
    FichaView view = ficha_new_view();
    char text[] = "before";
    ficha_add_text_stat(&view, "word", NULL, text);
    text[0] = '\0';
    ASSERT_WIRE(view.wire.stats.ptr[0].value.val.text, "before");
}

static void an_outcome_ends_turns_prompts_and_time(void) {
    FichaView view = ficha_new_view();
    assert(ficha_wire_view(&view).active.len == 1);
    ficha_set_outcome(&view, "Over.", &(FichaStanding){.finish = FICHA_DRAWN}, 1);
    ficha_set_prompt(&view, (FichaPrompt){.text = "Move:"});
    ficha_set_private(&view, true);
    ficha_set_pace(&view, FICHA_RUNNING);
    WireView wire = ficha_wire_view(&view);
    assert(wire.active.len == 0 && !wire.prompt.is_some && !wire.private_);
    assert(wire.pace == FICHA_GAME_VIEWS_PACE_IDLE);
    assert(wire.outcome.val.seats.ptr[0].finish == FICHA_GAME_VIEWS_FINISH_DRAWN);
    assert(wire.outcome.val.seats.ptr[0].rank == 1);
}

static void message_numbers_keep_rising_after_old_ones_are_forgotten(void) {
    FichaMessages messages = {0};
    for (int kind = 0; kind < 20; kind++) {
        ficha_push_message(&messages, (FichaMessage){.kind = kind});
    }
    assert(messages.count == 16 && messages.latest[0].kind == 4);
    assert(messages.latest[0].number == 5 && messages.latest[15].number == 20);
}

static void give_latin1_text(void) {
    FichaView view = ficha_new_view();
    ficha_add_stat(&view, "year", "A\xF1o", 1);
}

static void name_an_unknown_key(void) {
    bind_keys("escape");
}

static void put_off_the_board(void) {
    FichaView view = ficha_new_view();
    ficha_put(ficha_set_board(&view, GRID), (FichaPosition){0, 3}, 0);
}

static void put_an_unknown_tile(void) {
    FichaView view = ficha_new_view();
    ficha_put(ficha_set_board(&view, GRID), (FichaPosition){0, 0}, 2);
}

static void use_a_bare_number_as_a_colour(void) {
    ficha_wire_style((FichaStyle){.colour = 0xFF8800});
}

static void draw_from_nothing(void) {
    ficha_random(&(FichaRng){0}, 0);
}

static void misuse_is_explained(void) {
    assert_fails(give_latin1_text, "not UTF-8: byte 0xF1 after \"A\"");
    assert_fails(name_an_unknown_key, "there is no key \"escape\"");
    assert_fails(put_off_the_board, "the column of ficha_put is 3, but must be from 0 to 2");
    assert_fails(put_an_unknown_tile, "the tile of ficha_put is 2");
    assert_fails(use_a_bare_number_as_a_colour, "0xFF8800 is no colour");
    assert_fails(draw_from_nothing, "the count of ficha_random is 0");
}

int main(void) {
    what_a_game_leaves_out_has_a_default();
    the_generator_keeps_its_numbers();
    a_shuffle_gives_each_order_about_as_often();
    utf8_is_read_strictly();
    formatted_text_has_no_length_limit();
    a_mode_stays_usable_as_others_are_added();
    keys_are_names_or_characters_with_an_optional_seat();
    a_board_carries_its_cells_styles_and_sprites();
    a_panel_breaks_its_lines_at_newlines();
    text_is_copied_when_it_is_given();
    an_outcome_ends_turns_prompts_and_time();
    message_numbers_keep_rising_after_old_ones_are_forgotten();
    misuse_is_explained();
    puts("All tests passed.");
}
