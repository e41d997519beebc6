//! What a finger, a mouse and a screen reader are told.

use super::*;

#[test]
fn the_words_for_pointing_follow_the_move() {
    let mut table = fixed();
    let words = |table: &Table| table.scene().pointing.prompt;
    assert_eq!(words(&table).unwrap(), "Move 1 of 10. Drag a candy towards its neighbour.");
    table.click(0, 0);
    assert_eq!(words(&table).unwrap(), "Move 1 of 10. Now a neighbour.");
    assert_eq!(table.scene().name_of(&table.tiles()[0][0]), Some("yellow, picked"));
    table.line("9 1");
    assert_eq!(words(&table), None);
    table.line("9 2");
    assert!(words(&table).unwrap().starts_with("Move 2 of 10."));
    table.line("0 0 0 0");
    assert_eq!(words(&table), None);
}

#[test]
fn no_action_needs_a_button() {
    let actions = Classic::describe(Language::ENGLISH).modes.remove(0).actions;
    let ids: Vec<_> = actions.into_iter().map(|action| action.id).collect();
    assert_eq!(fixed().scene().pointing.needless_actions, ids);
}

#[test]
fn after_a_secondary_click_two_clicks_swap_whatever_was_held() {
    let mut expected = fixed();
    expected.line("9 1 9 2");
    for (row, column) in [(0, 0), (0, 1), (1, 0), (5, 5)] {
        let mut table = fixed();
        table.click(row, column);
        let position = Position::new(0, 0);
        table.send(Input::Click { board: "candies", position, button: Button::Secondary });
        table.click(0, 0);
        assert_eq!(table.click(0, 1), Verdict::Moved);
        assert_eq!(table.tiles(), expected.tiles());
    }
}

#[test]
fn a_drag_swaps_whatever_a_tap_has_picked() {
    let mut expected = fixed();
    assert_eq!(expected.scene().pointing.drag_action, None);
    expected.line("9 1 9 2");
    for (row, column) in [(0, 0), (0, 1), (1, 0), (5, 5)] {
        let mut table = fixed();
        table.click(row, column);
        let action = table.scene().pointing.drag_action.unwrap();
        assert_eq!(table.press(&action), Verdict::Accepted);
        table.click(0, 0);
        assert_eq!(table.click(0, 1), Verdict::Moved);
        assert_eq!(table.tiles(), expected.tiles());
        assert_eq!(table.scene().pointing.drag_action, None);
    }
}

#[test]
fn a_half_typed_move_gives_a_drag_no_action() {
    let mut table = fixed();
    table.click(0, 0);
    table.line("9 1");
    assert_eq!(table.scene().pointing.drag_action, None);
}

#[test]
fn every_tile_has_a_name() {
    for (mode, language) in MODES.into_iter().zip([Language::ENGLISH, Language::SPANISH].repeat(2))
    {
        let mut table = Table::start(mode, 1);
        table.language = language;
        for swap in Swap::all() {
            for position in swap.cells() {
                let click = Input::Click { board: "candies", position, button: Button::Primary };
                table.game.input(0, click);
                assert_eq!(table.unnamed_tiles(), [""; 0]);
            }
            while table.view().pace == Pace::Animating {
                table.tick(2);
                assert_eq!(table.unnamed_tiles(), [""; 0]);
            }
        }
    }
}
