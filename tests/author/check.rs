use std::fs;

use ficha_test_support::Home;

use crate::{assert_has, faulty};

fn check(fault: &str) -> (Home, ficha_test_support::Ran) {
    let home = Home::new();
    home.write("faulty.wasm", faulty(fault));
    let ran = home.run(&["check", "faulty.wasm", "--steps", "60"], "");
    (home, ran)
}

/// The fault breaks `rule` and no other, and its script fails in the same words until it is mended.
#[track_caller]
fn assert_breaks(fault: &str, rule: &str, words: &str) {
    let (home, ran) = check(fault);
    let report = ran.stdout.clone();
    assert_has(&ran.failure(1), "Faulty failed 1 check.");
    let failed = report.lines().find(|line| line.starts_with("FAIL")).unwrap();
    assert_eq!(failed.split_whitespace().nth(1), Some(rule), "{report}");
    assert_has(failed, words);
    assert_has(&report, "In mode plain with seed ");

    let script = format!("faulty-{rule}.ficha");
    assert_has(&report, &format!("ficha test {script} --game faulty.wasm"));
    let again = home.run(&["test", &script, "--game", "faulty.wasm"], "");
    assert_has(&again.stdout, words);
    again.failure(1);
    home.write("mended.wasm", faulty(""));
    home.run(&["test", &script, "--game", "mended.wasm"], "").success();
}

macro_rules! faults {
    ($($test:ident: $fault:literal breaks $rule:literal with $words:literal;)+) => {$(
        #[test]
        fn $test() {
            assert_breaks($fault, $rule, $words);
        }
    )+};
}

faults! {
    a_panic: "panic" breaks "play" with "the counter broke";
    a_click_off_the_board: "trusts-clicks" breaks "play" with "off the board";
    an_endless_loop: "fuel" breaks "play" with "limit of ";
    too_much_memory: "memory" breaks "play" with "memory limit of 128 MiB";
    a_cell_outside_the_palette: "bad-index" breaks "play" with "board.cells holds the index 9";
    refusing_the_defaults: "refuses" breaks "play" with "refused to start";
    a_plan_with_no_such_action: "unknown-action" breaks "play" with "presses \"jump\"";
    a_view_that_differs_each_time: "view-counts" breaks "views" with "Two views in a row differ";
    a_view_that_changes_the_match: "view-meddles" breaks "views" with "Calling view changes";
    a_language_that_changes_the_match: "spanish-meddles" breaks "language" with "in Spanish changes";
    a_figure_that_depends_on_language: "spanish-differs" breaks "language" with "\"stat bonus: 1\"";
    thinking_that_changes_the_match: "suggest-meddles" breaks "suggest" with "suggest changes";
    a_batch_taken_for_one_tick: "one-tick" breaks "ticks" with "tick(a + b) differs";
    an_endless_animation: "endless" breaks "pace" with "limit of 10000 ticks";
    movement_while_idle: "restless" breaks "pace" with "yet ticks change the view";
    a_broken_promise_of_quiet: "false-quiet" breaks "quiet" with "quiet";
    a_turn_for_each_viewer: "turn-per-seat" breaks "pace" with "private: true";
    an_outcome_that_drifts: "outcome-drifts" breaks "outcome" with "The outcome \"Done.\" (won ";
    an_outcome_for_each_viewer: "outcome-per-seat" breaks "outcome" with "(won 1)";
    a_seat_active_after_the_end: "active-after-end" breaks "outcome" with "Seat 1 is still active";
    deepening_that_changes_the_match: "deepen-meddles" breaks "suggest" with "suggest changes";
    progress_read_with_trust: "trusts-progress" breaks "extras" with "not my progress";
    progress_that_differs_each_time: "progress-counts" breaks "extras" with "two answers";
    too_much_progress: "much-progress" breaks "extras" with "70000 bytes, but can have at most 65536";
    a_next_match_that_is_locked: "next-locked" breaks "extras" with "level=2, which the progress";
    a_next_match_beyond_the_manifest: "no-such-next" breaks "extras" with "level cannot be \"3\"";
    offering_more_than_the_manifest: "offers-more" breaks "extras" with "does not allow";
    a_resign_action_that_ends_nothing: "resign-fails" breaks "extras" with "does not end the match";
    a_message_number_used_again: "message-numbers" breaks "messages" with "number 5";
    a_board_too_tall: "tall" breaks "size" with "the limit is 80 x 24";
    a_glyph_too_wide: "wide-glyph" breaks "glyphs" with "is 4 columns wide; the limit is 2";
    a_sprite_too_wide: "wide-sprite" breaks "glyphs" with "is 5 columns wide; the limit is 4";
    two_sprites_for_one_scale: "two-sprites" breaks "glyphs" with "two sprites for scale 2";
    an_escape_in_a_glyph: "escape" breaks "glyphs" with "control character";
    a_fallback_that_is_not_ascii: "not-ascii" breaks "glyphs" with "not printable ASCII";
    two_tiles_with_one_fallback: "same-ascii" breaks "glyphs" with "are both \".\" in ASCII";
}

#[test]
fn a_sound_game_passes_with_its_usage_beside_the_limits() {
    let report = check("").1.success();
    assert!(report.lines().all(|line| line.starts_with("ok") || line.starts_with("Faulty passed")));
    assert_has(&report, "The limit is 1000000000.");
    assert_has(&report, "The limit is 128 MiB.");
}

#[test]
fn a_component_for_a_later_contract_fails() {
    let mut bytes = faulty("");
    let name = b"ficha:game/play@1";
    while let Some(at) = bytes.windows(name.len()).position(|window| window == name) {
        bytes[at + name.len() - 1] = b'9';
    }
    let home = Home::new();
    home.write("later.wasm", bytes);
    assert_has(&home.run(&["check", "later.wasm"], "").failure(1), "version 9.0.0 of the contract");
}

#[test]
fn a_manifest_with_other_keys_in_spanish_fails() {
    assert_has(&check("keys-by-language").1.failure(1), "differs between languages");
}

#[test]
fn a_missing_translation_is_only_a_note() {
    let report = check("untranslated").1.success();
    assert_has(&report, "note  This text is in one language only: \"Count to the goal.\"");
}

#[test]
fn nothing_is_called_ok_that_a_crash_left_untried() {
    assert_has(&check("refuses").1.stdout, "?     glyphs    Not known");
}

#[test]
fn preferences_that_name_nothing_are_refused_or_noted() {
    assert_has(&check("no-such-mode").1.failure(1), "recommended-mode names \"gone\"");
    assert_has(&check("no-such-panel").1.success(), "note  The game's preferences name \"gone\"");
}

#[test]
fn a_rule_that_random_play_never_reaches_is_named_and_a_script_reaches_it() {
    let home = Home::new();
    home.write("faulty.wasm", faulty("active-after-end"));
    let brief = ["check", "faulty.wasm", "--steps", "3"];
    let report = home.run(&brief, "").success();
    assert_has(&report, "?     outcome   Never reached: no match came to its end in plain.");
    assert!(!report.contains("passed every check"), "{report}");

    home.write("tests/win.ficha", "auto 25\nexpect screen ignored\nexpect stat moves 0");
    let ran = home.run(&[&brief[..], &["--scripts", "."]].concat(), "");
    assert_has(&ran.stdout, "FAIL  outcome   Seat 1 is still active");
    assert_has(&ran.stdout, "followed only up to its error: tests/win.ficha:3");
    ran.failure(1);
}

#[test]
fn a_terminal_is_shown_which_match_is_being_checked() {
    let home = Home::new();
    home.write("faulty.wasm", faulty(""));
    let mut terminal = home.terminal(&["check", "faulty.wasm"]);
    terminal
        .hear("Checking match 4 of 4, in mode plain")
        .see("passed every check")
        .see_no("Checking");
}

#[test]
fn a_reproducer_overwrites_no_other_file() {
    let home = Home::new();
    home.write("faulty.wasm", faulty("tall"));
    let mine = home.write("faulty-size.ficha", "# mine");
    for _ in 0..2 {
        assert_has(&home.run(&["check", "faulty.wasm"], "").stdout, "test faulty-size-2.ficha");
    }
    assert_eq!(fs::read_to_string(mine).unwrap(), "# mine");
}

#[test]
fn every_bundled_game_passes_with_no_notes() {
    for game in ["candy", "tetris", "ghosts", "pacman"] {
        let report = Home::new().run(&["check", game, "--steps", "25"], "").success();
        assert!(!report.contains("\nnote"), "{report}");
    }
}
