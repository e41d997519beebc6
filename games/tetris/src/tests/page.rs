//! What a finger and a screen reader are told.

use ficha_sdk::media::Pointing;

use super::*;

#[test]
fn the_simulation_asks_for_a_typed_count_and_then_for_taps() {
    let mut table = Table::start("basic", 1);
    assert_eq!(table.scene().pointing, Pointing::new().needless_actions(["next"]));
    table.line("3");
    assert_eq!(table.scene().pointing, Pointing::new().prompt("").tap_action("next"));
}

#[test]
fn a_tap_turns_and_a_flick_drops() {
    let by_commands = Pointing::new().prompt("").tap_action("rotate").flick_action("drop");
    assert_eq!(Table::start("advanced", 1).scene().pointing, by_commands);
    for mode in &MODES[2..] {
        let scene = Table::start(mode, 1).scene();
        assert_eq!(scene.pointing, Pointing::new().tap_action("clockwise").flick_action("hard"));
        assert_eq!(scene.tile_names, []);
    }
}

#[test]
fn a_player_s_own_columns_are_their_well_and_the_meters() {
    let mut table = Table::start("versus", 1);
    for seat in [0, 1] {
        table.seat = Some(seat);
        let own = table.scene().pointing.own_columns.unwrap();
        let bottom = table.tiles().pop().unwrap();
        let ids = &bottom[own.first.into()..][..own.count.into()];
        assert!(ids[..10].iter().all(|id| id == "empty" || id == "shadow"), "{ids:?}");
        assert_eq!(ids[10..], ["meter"]);
    }
}

#[test]
fn every_tile_of_the_modes_by_turns_has_a_name() {
    for (mode, first, line) in [("basic", "99", ""), ("advanced", "r", "s")] {
        let mut table = Table::start(mode, 1);
        assert_eq!(table.unnamed_tiles(), [""; 0]);
        table.line(first);
        while table.outcome().is_none() {
            table.line(line);
            assert_eq!(table.unnamed_tiles(), [""; 0]);
        }
    }
}
