// Tests the exports and ficha_testing.h, with a game that has every field and notes what it gets.

#include "../ficha_sdk/ficha_testing.h"
#include "../ficha_sdk/src/internal.h"
#include "assert_fails.h"

#define ASSERT_WIRE(wire, expected) FICHA_ASSERT_TEXT(ficha_c_text(wire), expected)

struct FichaMatch {
    const FichaSetup *setup;
    char inputs[256];
    int ticks;
    int animation_left;
    int turn;
};

static void describe(FichaManifest *manifest, FichaLanguage language) {
    FichaModeInfo info = {.id = "duel", .least_seats = 2, .most_seats = 4};
    FichaMode *mode = ficha_add_mode(manifest, info);
    const FichaChoice sizes[] = {{"small", "Small"}, {"large", "Large"}};
    ficha_add_setting(mode, ficha_choice_setting("size", "Size", sizes, 2, NULL));
    ficha_add_setting(mode, ficha_number_setting("lives", "Lives", 0, 9, 3));
    ficha_add_setting(mode, ficha_text_setting("motto", "Motto", 20, NULL));
    ficha_add_action(mode, (FichaAction){.id = "pass"});
    ficha_add_action(mode, (FichaAction){.id = "run", .trigger = FICHA_HOLD});
    ficha_add_computer_seat(mode, 1);
    ficha_add_strength(mode, "easy", "Easy");
    ficha_add_strength(mode, "hard", "Hard");
}

static void start(FichaMatch *match, const FichaSetup *setup) {
    match->setup = setup;
    if (ficha_chosen_number(setup, "lives") == 0) {
        ficha_refuse_setting(setup, "lives");
    }
    if (setup->player_count == 3) {
        ficha_refuse_players(setup);
    }
}

static const char *word_input(FichaInput event) {
    switch (event.kind) {
    case FICHA_PRESS:
        return ficha_format("press %s", event.action);
    case FICHA_RELEASE:
        return ficha_format("release %s", event.action);
    case FICHA_CHARACTER:
        return ficha_format("U+%X", (unsigned)event.character);
    case FICHA_LINE:
        return ficha_format("line '%s'", event.line);
    case FICHA_CLICK:
        return ficha_format("%s %d %d", event.board, event.position.row, event.position.column);
    default:
        return event.kind == FICHA_SEAT_RETURNED ? "returned" : "other";
    }
}

static FichaVerdict input(FichaMatch *match, int seat, FichaInput event) {
    size_t used = strlen(match->inputs);
    snprintf(match->inputs + used, sizeof match->inputs - used, "%d: %s; ", seat,
             word_input(event));
    if (!ficha_pressed(event, "pass")) {
        return FICHA_ACCEPTED;
    }
    match->turn = 1 - match->turn;
    match->animation_left = 5;
    return FICHA_MOVED;
}

static void tick(FichaMatch *match) {
    match->ticks++;
    match->animation_left -= match->animation_left > 0;
}

static void show(const FichaMatch *match, FichaView *view, int seat, FichaLanguage language) {
    ficha_add_stat(view, "viewer", NULL, seat);
    ficha_add_time_stat(view, "time", NULL, 100 * (uint64_t)match->ticks);
    ficha_add_message(view, (uint32_t)match->ticks + 1, FICHA_PLAIN,
                      ficha_pick(language, "Hi", "Hola"));
    ficha_set_active(view, &match->turn, 1);
    ficha_set_pace(view, match->animation_left > 0 ? FICHA_ANIMATING : FICHA_IDLE);
    if (seat == 1) {
        ficha_set_prompt(view, (FichaPrompt){.kind = FICHA_CHARACTERS_PROMPT});
    }
}

static void suggest(const FichaMatch *match, FichaPlan *plan, int seat, int strength,
                    FichaRng *rng) {
    ficha_plan_input(plan, (FichaInput){.kind = FICHA_LINE, .line = "quick"});
    ficha_plan_wait(plan, 7);
}

static bool deepen(const FichaMatch *match, FichaPlan *plan, int seat, int strength, int depth,
                   FichaRng *rng) {
    ficha_plan_input(plan,
                     (FichaInput){.kind = FICHA_LINE, .line = ficha_format("depth %d", depth)});
    return depth <= 3 * strength;
}

static uint64_t thinking_budget(const FichaMatch *match, int strength) {
    return 1000 * (uint64_t)strength;
}

static uint32_t quiet_ticks(const FichaMatch *match) {
    return 59 - (uint32_t)match->ticks % 60;
}

static const char *progress_to_keep(const FichaMatch *match, int seat, const char *latest) {
    return ficha_format("%s+%d", latest, seat);
}

static void offered_settings(FichaOffer *offer, const char *mode, const char *progress,
                             FichaLanguage language) {
    const char *label = ficha_format("%s %s %s", mode, progress, language.code);
    ficha_offer_setting(offer, ficha_number_setting("lives", label, 1, 2, 1));
}

static bool next_match(const FichaMatch *match, FichaFollowUp *next, FichaLanguage language) {
    ficha_set_next_label(next, ficha_pick(language, "Again", "Otra"));
    ficha_set_next_choice(next, "size", "large");
    ficha_set_next_number(next, "lives", 2);
    ficha_set_next_text(next, "motto", "Onward");
    return true;
}

static const char *table_settings(const char *mode) {
    return "size lives";
}

static FichaPreferences present(void) {
    return (FichaPreferences){
        .recommended_mode = "duel",
        .board_scales = {{"main", 2}},
        .tail_panels = "log chat",
        .letters_yield = true,
        .resign_action = "pass",
        .soft_drop_action = "fall",
        .default_strength = "gentle",
    };
}

const FichaGame ficha_game = {
    .match_size = sizeof(FichaMatch),
    .describe = describe,
    .start = start,
    .input = input,
    .view = show,
    .tick = tick,
    .suggest = suggest,
    .quiet_ticks = quiet_ticks,
    .progress_to_keep = progress_to_keep,
    .offered_settings = offered_settings,
    .next_match = next_match,
    .table_settings = table_settings,
    .present = present,
    .deepen = deepen,
    .thinking_budget = thinking_budget,
};

/// A text as the host passes it, for the export to free.
static WireText argument(const char *text) {
    return (WireText){(uint8_t *)strdup(text), strlen(text)};
}

static void the_setup_lasts_as_long_as_the_match(void) {
    FichaTestSetup given = {
        .seed = 7, .settings = {"motto=a b", "players=4"}, .progress = {[2] = "won"}};
    const FichaSetup *setup = ficha_test_start(given)->setup;
    ficha_test_press("pass");
    assert(setup->seed == 7 && setup->player_count == 4 && setup->players[1].computer);
    FICHA_ASSERT_TEXT(setup->mode, "duel");
    FICHA_ASSERT_TEXT(setup->players[1].name, "Computer");
    FICHA_ASSERT_TEXT(setup->players[2].name, "Player 3");
    FICHA_ASSERT_TEXT(setup->players[0].progress, "");
    FICHA_ASSERT_TEXT(setup->players[2].progress, "won");
    FICHA_ASSERT_TEXT(ficha_chosen_text(setup, "size"), "small");
    FICHA_ASSERT_TEXT(ficha_chosen_text(setup, "motto"), "a b");
    assert(ficha_chosen_number(setup, "lives") == 3 && ficha_chosen_number(setup, "strength") == 1);
}

static void a_game_can_refuse_a_setup(void) {
    assert(!ficha_test_start((FichaTestSetup){.settings = {"lives=0"}}));
    assert(!ficha_test_start((FichaTestSetup){.settings = {"players=3"}}));
}

static void each_input_reaches_the_game_from_the_active_seat(void) {
    const FichaMatch *match = ficha_test_start((FichaTestSetup){0});
    assert(ficha_test_press("run") == FICHA_ACCEPTED);
    ficha_test_line(ficha_format("a%d", 1));
    ficha_test_click(2, 300);
    assert(ficha_test_press("pass") == FICHA_MOVED);
    ficha_test_line("añ");
    ficha_test_send((FichaInput){.kind = FICHA_SEAT_RETURNED});
    FICHA_ASSERT_TEXT(match->inputs, "0: press run; 0: release run; 0: line 'a1'; 0: main 2 300; "
                                     "0: press pass; 1: U+61; 1: U+F1; 1: line ''; 1: returned; ");
}

static void an_animation_runs_to_its_end(void) {
    ficha_test_start((FichaTestSetup){0});
    ficha_test_press("pass");
    assert(ficha_test_stat("time") == 500);
    assert(exports_ficha_extras_quiet_time_quiet_ticks() == 54);
}

static void a_view_is_for_a_seat_and_a_language(void) {
    ficha_test_start((FichaTestSetup){0});
    assert(ficha_test_stat("viewer") == FICHA_ONLOOKER);
    ficha_test_seat(1);
    assert(ficha_test_stat("viewer") == 1);

    const char *greetings[][2] = {
        {"ES-mx", "Hola\n"}, {"est", "Hi\n"}, {"abcdefghijkl", "Hi\n"}, {"", "Hi\n"}};
    for (int i = 0; i < FICHA_COUNT(greetings); i++) {
        ficha_test_language(greetings[i][0]);
        ficha_test_tick(1);
        FICHA_ASSERT_TEXT(ficha_test_messages(), greetings[i][1]);
        FICHA_ASSERT_TEXT(ficha_test_messages(), "");
    }
}

static void the_computer_plays_its_deepest_plan(void) {
    const FichaMatch *match = ficha_test_start((FichaTestSetup){0});
    assert(ficha_test_auto(0, 64) && ficha_test_auto(1, 2) && ficha_test_auto(1, 64));
    FICHA_ASSERT_TEXT(match->inputs, "0: line 'quick'; 0: line 'depth 2'; 0: line 'depth 3'; ");
    assert(match->ticks == 7);
    assert(exports_ficha_extras_thinking_thinking_budget(1) == 1000);
}

static void progress_is_kept_and_changes_the_offer(void) {
    ficha_test_start((FichaTestSetup){0});
    WireText latest = argument("old");
    WireText kept;
    assert(exports_ficha_extras_progress_progress_to_keep(1, &latest, &kept));
    ASSERT_WIRE(kept, "old+1");

    WireText mode = argument("duel");
    WireText progress = argument("some");
    WireText language = argument("es-AR");
    WireOffer offer;
    exports_ficha_extras_progress_offered_settings(&mode, &progress, &language, &offer);
    assert(offer.len == 1 && offer.ptr[0].kind.val.number.most == 2);
    ASSERT_WIRE(offer.ptr[0].label, "duel some es");
}

static void the_next_match_and_the_tables_are_named(void) {
    ficha_test_start((FichaTestSetup){0});
    WireText language = argument("es");
    WireFollowUp next;
    assert(exports_ficha_extras_what_next_next_match(&language, &next));
    ASSERT_WIRE(next.label, "Otra");
    const WireChosen *settings = next.settings.ptr;
    assert(next.settings.len == 3 && settings[1].value.val.number == 2);
    assert(settings[0].value.tag == FICHA_GAME_SETUPS_SETTING_VALUE_CHOICE);
    assert(settings[2].value.tag == FICHA_GAME_SETUPS_SETTING_VALUE_TEXT);

    WireText mode = argument("duel");
    WireTexts tables;
    exports_ficha_extras_what_next_table_settings(&mode, &tables);
    assert(tables.len == 2);
    ASSERT_WIRE(tables.ptr[1], "lives");
}

static void preferences_reach_the_host(void) {
    WirePreferences wire;
    exports_ficha_extras_presentation_present(&wire);
    assert(wire.recommended_mode.is_some && wire.resign_action.is_some && wire.letters_yield);
    assert(wire.board_scales.len == 1 && wire.board_scales.ptr[0].largest == 2);
    ASSERT_WIRE(wire.resign_action.val, "pass");
    ASSERT_WIRE(wire.soft_drop_action.val, "fall");
    ASSERT_WIRE(wire.default_strength.val, "gentle");
    ASSERT_WIRE(wire.tail_panels.ptr[1], "chat");
}

static void read_a_choice_as_a_number(void) {
    ficha_chosen_number(ficha_test_start((FichaTestSetup){0})->setup, "size");
}

static void give_an_unknown_setting(void) {
    ficha_test_start((FichaTestSetup){.settings = {"live=1"}});
}

static void press_an_unknown_action(void) {
    ficha_test_start((FichaTestSetup){0});
    ficha_test_press("jump");
}

static void animate_for_ever(void) {
    ficha_test_start((FichaTestSetup){0})->animation_left = 20000;
    ficha_test_press("run");
}

static void compare_different_texts(void) {
    FICHA_ASSERT_TEXT("this", "that");
}

static void misuse_is_explained(void) {
    assert_fails(read_a_choice_as_a_number, "the mode \"duel\" has no number setting \"size\"");
    assert_fails(give_an_unknown_setting, "no setting for \"live=1\"");
    assert_fails(press_an_unknown_action, "no action \"jump\"");
    assert_fails(animate_for_ever, "the animation does not end");
    assert_fails(compare_different_texts, "expected\nthat\nbut got\nthis");
}

int main(void) {
    the_setup_lasts_as_long_as_the_match();
    a_game_can_refuse_a_setup();
    each_input_reaches_the_game_from_the_active_seat();
    an_animation_runs_to_its_end();
    a_view_is_for_a_seat_and_a_language();
    the_computer_plays_its_deepest_plan();
    progress_is_kept_and_changes_the_offer();
    the_next_match_and_the_tables_are_named();
    preferences_reach_the_host();
    misuse_is_explained();
    puts("All tests passed.");
}
