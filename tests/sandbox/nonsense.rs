//! What is well typed but breaks the contract is refused, by the name of its field.

use ficha_test_support::Home;

use crate::stage::assert_stops;

#[track_caller]
fn assert_refused(call: &str, cases: &[(&str, &str)]) {
    let home = Home::new();
    for (deed, cause) in cases {
        assert_stops(&home, "hostile", call, deed, &format!("it broke the contract: {cause}"));
    }
}

#[test]
fn a_manifest_with_an_impossible_mode_is_refused() {
    let cases = [
        ("zero-rate", r#"in mode "view", tick-rate is 0, but must be from 1 to 240."#),
        ("absurd-rate", r#"in mode "view", tick-rate is 65535, but must be from 1 to 240."#),
        ("absent-seat", r#"in mode "view", seats.computer is 7, but must be from 0 to 0."#),
    ];
    assert_refused("describe", &cases);
}

#[test]
fn a_manifest_cannot_claim_a_path_or_the_hosts_keys() {
    let cases = [
        ("path-id", r#"manifest.id is "../x", but an id is"#),
        ("ctrl-c", r#"in mode "view", the action "quit" claims the key \u{3}"#),
        ("escape-key", r#"in mode "view", the action "quit" claims the key \u{1b}"#),
    ];
    assert_refused("describe", &cases);
}

#[test]
fn a_view_whose_parts_disagree_is_refused() {
    let cases = [
        ("short-board", "board.cells has 3 entries, but must have 4."),
        ("bad-index", "board.cells holds the index 1, out of range for a length of 1."),
        ("wide-board", "board.width is 201, but must be from 0 to 200."),
        ("tall-board", "board.height is 101, but must be from 0 to 100."),
        ("thin-cells", "board.cell-width is 0, but must be from 1 to 16."),
        ("few-labels", "board.row-labels has 1 entries, but must have 2."),
        ("lost-focus", "board.focus.row holds the index 2, out of range for a length of 2."),
        ("path-tile", r#"tile.id is "../x", but an id is"#),
        ("escaping-id", "board.id is \"\u{fffd}[2J\", but an id is"),
        ("twin-boards", r#"board.id is "main" twice."#),
        ("absent-seat", "view.active holds the index 1, out of range for a length of 1."),
        ("no-standings", "outcome.seats has 0 entries, but must have 1."),
    ];
    assert_refused("view", &cases);
}

#[test]
fn a_plan_that_no_player_could_carry_out_is_refused() {
    let cases = [
        ("long-plan", "plan.steps has 1025 entries, but must have from 0 to 1024."),
        ("long-line", "input.line has 4097 entries, but must have from 0 to 4096."),
        ("bad-action", r#"plan.steps is "../x", but an id is"#),
    ];
    assert_refused("suggest", &cases);
}
