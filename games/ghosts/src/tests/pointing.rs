//! The cursor, the mouse, and what the board marks.

use super::*;

fn marked(table: &Table) -> Vec<String> {
    let ids = Cell::all().map(|at| (at, tile(table, at.row().into(), at.column().into()).id));
    ids.filter(|(_, id)| id.contains('-')).map(|(at, id)| format!("{} {id}", typed(at))).collect()
}

#[test]
fn the_cursor_chooses_a_ghost_and_then_its_destination() {
    let mut table = start("duel", 1, "normal", "random");
    assert_eq!(table.view().board.focus, Focus::Cursor(cell(2, 3).position()));
    let verdicts = ["right", "select", "up", "select"].map(|action| table.press(action));
    assert_eq!(verdicts, [Verdict::Accepted, Verdict::Accepted, Verdict::Accepted, Verdict::Moved]);
    assert_eq!(tile(&table, 3, 4).id, "f1");
    assert_eq!(table.view().board.focus, Focus::Cursor(cell(5, 3).position()));
    assert_eq!(["up", "up"].map(|way| table.press(way)), [Verdict::Accepted, Verdict::Rejected]);
}

#[test]
fn choosing_a_ghost_marks_its_legal_moves() {
    let mut table = arranged(SKIRMISH);
    click(&mut table, 3, 3);
    let marks = ["2 3 empty-target", "3 3 f1-selected", "3 4 f2-target", "4 3 f2-target"];
    assert_eq!(marked(&table), marks);
    assert_eq!(table.picture()[3], "  _   F1  [F1] (F2)   _    _  ");
}

#[test]
fn a_click_on_another_own_ghost_chooses_that_one() {
    let mut table = arranged(SKIRMISH);
    click(&mut table, 3, 3);
    click(&mut table, 1, 2);
    let marks = ["1 1 exit-target", "1 2 f1-selected", "1 3 empty-target", "2 2 empty-target"];
    assert_eq!(marked(&table), marks);
}

#[test]
fn a_ghost_that_is_already_chosen_can_be_dragged_even_after_a_bad_click() {
    let mut table = arranged(SKIRMISH);
    click(&mut table, 3, 3);
    assert_eq!([click(&mut table, 6, 6), table.click(6, 0)], [Verdict::Rejected; 2]);
    assert!(prompt(&table).contains("mueva el fantasma de 3,3"));
    click(&mut table, 3, 3);
    assert_eq!(click(&mut table, 2, 3), Verdict::Moved);
}

#[test]
fn a_chosen_ghost_can_be_put_down_again() {
    let position = Position::new(0, 0);
    let right_click = Input::Click { board: "castle", position, button: Button::Secondary };
    for input in [Input::Press("cancel"), Input::Press("select"), right_click] {
        let mut table = arranged(SKIRMISH);
        click(&mut table, 3, 3);
        assert_eq!(table.send(input), Verdict::Accepted);
        assert_eq!(marked(&table), [""; 0]);
    }
}

#[test]
fn ghosts_can_be_placed_by_cursor_and_mouse() {
    let mut table = start("duel", 1, "genius", "manual");
    table.seat = Some(0);
    assert_eq!(table.press("select"), Verdict::Moved);
    assert_eq!(marked(&table).iter().filter(|id| id.ends_with("empty-target")).count(), 9);
    assert_eq!(click(&mut table, 1, 5), Verdict::Moved);
    assert_eq!(marked(&table), ["1 5 f1-bad", "2 3 f1-good"]);
}

#[test]
fn the_last_move_leaves_an_arrow_and_a_bold_ghost() {
    let mut table = arranged(SKIRMISH);
    let bare = tile(&table, 5, 5).sprites;
    type_all(&mut table, ["3 3", "2 3"]);
    assert_ne!(tile(&table, 3, 3).sprites, bare);
    assert_eq!(tile(&table, 2, 3).style.emphasis, Emphasis::BOLD);
    type_all(&mut table, ["6 2", "5 2"]);
    assert_eq!(tile(&table, 3, 3).sprites, bare);
    assert_eq!(tile(&table, 2, 3).style.emphasis, Emphasis::empty());
}

#[test]
fn a_captured_ghost_shows_its_face_until_the_next_move_begins() {
    let mut table = arranged(SKIRMISH);
    table.line("3 3");
    table.game.input(0, Input::Line("3 4"));
    assert_eq!((table.view().pace, tile(&table, 3, 4).ascii), (Pace::Animating, "*F2-*".into()));
    assert_eq!(table.view().panels[0].lines[1][0].text.trim(), "capturó 2 buenos, 3 malos");
    assert_eq!(table.game.input(1, Input::Line("4 3")), Verdict::Accepted);
    assert_eq!((table.view().pace, tile(&table, 3, 4).ascii), (Pace::Idle, "F1".into()));
}

#[test]
fn the_outcome_waits_for_the_last_move_to_be_shown() {
    let mut table = arranged(["..gb..", "G.....", "......", "......", "......", "..B..."]);
    table.line("5 1");
    table.game.input(0, Input::Line("6 1"));
    let view = table.view();
    assert_eq!((view.pace, view.outcome, view.active), (Pace::Animating, None, vec![]));
    table.tick(30);
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Won);
}
