//! What the scene shows and plays.

use super::*;

#[test]
fn each_wave_of_a_cascade_bursts_a_step_higher() {
    let mut table = with_columns(&["322112143"], 1);
    table.line("4 1 3 1");
    let sounds: Vec<_> = table.scene().cues.into_iter().map(|cue| cue.sound).collect();
    assert_eq!(sounds[..3], ["swap", "burst-1", "burst-2"]);
}

#[test]
fn picking_a_candy_ends_the_effects_and_numbers_go_on() {
    let mut table = fixed();
    table.game.input(0, Input::Line("3 2 3 3"));
    table.tick(12);
    let before = table.scene();
    assert!(before.figures.iter().any(|figure| figure.id.starts_with("fall")));
    table.click(0, 0);
    let after = table.scene();
    assert!(after.figures.iter().map(|figure| &figure.id).eq(["halo", "held-0-0"]));
    assert_eq!(after.cues[0].sound, "pick");
    assert!(before.cues.iter().all(|cue| cue.number < after.cues[0].number));
}
