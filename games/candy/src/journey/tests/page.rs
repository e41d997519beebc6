//! What a finger, a mouse and a screen reader are told.

use super::*;
use crate::journey::computer;

#[test]
fn a_name_says_what_a_candy_is_and_what_it_lies_on() {
    let mut table = start(1, 0);
    table.game.round.state.grid = board_on("j........", &[(ROW_STRIPED, &[(0, 0)])]);
    let name = |table: &Table| table.scene().name_of(&table.tiles()[0][0]).unwrap().to_owned();
    assert_eq!(name(&table), "row-striped cyan on jelly");
    assert_eq!(table.scene().pointing.prompt.unwrap(), "Drag a candy towards its neighbour.");
    table.click(0, 0);
    table.language = Language::SPANISH;
    assert_eq!(name(&table), "celeste rayado en fila sobre jalea, en la mano");
    assert_eq!(table.scene().pointing.prompt.unwrap(), "Ahora, un vecino.");
}

#[test]
fn a_drag_swaps_whatever_a_tap_has_picked() {
    let mut expected = start(1, 0);
    assert_eq!(expected.scene().pointing.drag_action, None);
    let round = &expected.game.round;
    let swap = computer::choose(round.level, &round.state, 1, &mut Rng::seed_from_u64(0));
    let drag = |table: &mut Table| swap.unwrap().cells().map(|at| table.click(at.row, at.column));
    drag(&mut expected);
    for picked in expected.game.round.state.grid.find(|_| true).iter() {
        let mut table = start(1, 0);
        table.click(picked.row, picked.column);
        if let Some(action) = table.scene().pointing.drag_action {
            assert_eq!(table.press(&action), Verdict::Accepted);
        }
        assert_eq!(drag(&mut table), [Verdict::Accepted, Verdict::Moved], "{picked:?}");
        assert_eq!(table.tiles(), expected.tiles());
    }
}

#[test]
fn every_tile_has_one_short_name() {
    let check = |table: &Table| {
        assert_eq!(table.unnamed_tiles(), [""; 0]);
        let names = table.scene().tile_names;
        assert!(names.iter().all(|named| named.name.chars().count() <= 60), "{names:?}");
        let ids: std::collections::BTreeSet<_> = names.iter().map(|named| &named.id).collect();
        assert_eq!(ids.len(), names.len());
    };
    let mut rng = Rng::seed_from_u64(0);
    for level in 1..=LEVELS.len() {
        let mut table = start(level, 0);
        table.language = [Language::ENGLISH, Language::SPANISH][level % 2];
        // The first level is played out, for the bonus and the banner at its end.
        for _ in 0..if level == 1 { u8::MAX } else { 3 } {
            let round = &table.game.round;
            if round.ending.is_some() {
                break;
            }
            let swap = computer::choose(round.level, &round.state, round.moves_left(), &mut rng);
            for position in swap.unwrap().cells() {
                let click = Input::Click { board: "candies", position, button: Button::Primary };
                table.game.input(0, click);
                check(&table);
            }
            while table.view().pace == Pace::Animating {
                table.tick(2);
                check(&table);
            }
        }
    }
}
