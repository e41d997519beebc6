//! Typing, the cursor and the mouse.

use super::*;

/// The view after the fixed board's best-known move, however it is made.
fn after_the_block_of_five() -> View {
    let mut table = fixed();
    table.line("7 5 7 6");
    table.view()
}

fn press_all(table: &mut Table, actions: &str) -> Option<Verdict> {
    actions.split(' ').fold(None, |_, action| Some(table.press(action)))
}

fn selected(table: &Table) -> Vec<(u16, u16)> {
    let board = table.view().board;
    let cells = Position::all(9, 9).filter(|&at| board.tile(at).unwrap().id.ends_with("-selected"));
    cells.map(|at| (at.row, at.column)).collect()
}

#[test]
fn numbers_may_be_spaced_freely_or_spread_over_lines() {
    for lines in [&[" 7,5\t7 , 6\r"][..], &["7 5", "7 6"], &["7", "5", "7", "6"]] {
        let mut table = fixed();
        let verdicts: Vec<_> = lines.iter().map(|line| table.line(line)).collect();
        assert_eq!(verdicts.iter().position(|&it| it != Verdict::Accepted), Some(lines.len() - 1));
        assert_eq!(table.view(), after_the_block_of_five());
    }
}

#[test]
fn the_prompt_repeats_an_unfinished_move() {
    let mut table = fixed();
    table.line("7,5");
    let prompt = table.view().prompt.unwrap();
    assert_eq!(prompt.text, "Move 1 of 10. So far 7 5; type the rest of the 4 numbers:");
}

#[test]
fn a_wrong_line_is_explained_and_costs_nothing() {
    let wrong = [
        ("", "You typed no number."),
        ("7 five", "\"five\" is not a whole number."),
        ("7 5 7 6 1", "Too many numbers: 5 instead of 4."),
        ("10 1 9 1", "There is no row 10: rows go from 1 to 9."),
        ("0 0 0 1", "There is no row 0: rows go from 1 to 9."),
        ("65543 5 7 6", "There is no row 65543: rows go from 1 to 9."),
        ("1 1 1 -1", "There is no column -1: columns go from 1 to 9."),
        ("4 4 4 4", "That is the same cell twice."),
        ("4 4 5 5", "The two cells must touch, vertically or horizontally."),
        ("4 4 4 6", "The two cells must touch, vertically or horizontally."),
    ];
    let mut table = fixed();
    for (line, message) in wrong {
        assert_eq!(table.line(line), Verdict::Rejected);
        assert_eq!(table.messages(), [message]);
        assert_eq!(table.view().messages(Vec::new()), fixed().view());
    }
}

#[test]
fn the_cursor_stops_at_the_edge() {
    let mut table = fixed();
    assert_eq!(press_all(&mut table, "up up up up left"), Some(Verdict::Accepted));
    assert_eq!((table.press("up"), cursor(&table)), (Verdict::Rejected, (0, 3)));
}

#[test]
fn a_picked_candy_swaps_in_the_direction_of_an_arrow() {
    let mut table = fixed();
    press_all(&mut table, "up up pick");
    assert_eq!(table.tiles()[2][4], "c3-selected");
    assert!(table.picture()[2].contains("<=>"));
    assert_eq!(table.press("right"), Verdict::Moved);
    assert_eq!(table.view(), after_the_block_of_five());
}

#[test]
fn a_candy_is_put_down_by_picking_it_again_by_cancelling_or_by_a_right_click() {
    let position = Position::new(0, 0);
    let right_click = Input::Click { board: "candies", position, button: Button::Secondary };
    for input in [Input::Press("pick"), Input::Press("cancel"), right_click] {
        let mut table = fixed();
        table.press("pick");
        assert_eq!(table.send(input), Verdict::Accepted);
        assert_eq!(table.view(), fixed().view());
    }
}

#[test]
fn a_refused_swap_puts_the_candy_back_under_the_cursor() {
    let mut table = fixed();
    assert_eq!(press_all(&mut table, "pick down"), Some(Verdict::Rejected));
    assert_eq!(table.view().board, fixed().view().board);
}

#[test]
fn two_clicks_on_neighbours_swap_them() {
    let mut table = fixed();
    assert_eq!([table.click(2, 4), table.click(2, 5)], [Verdict::Accepted, Verdict::Moved]);
    assert_eq!(table.view(), after_the_block_of_five());
}

#[test]
fn a_click_elsewhere_picks_that_candy_and_one_off_the_board_does_nothing() {
    let mut table = fixed();
    table.click(4, 5);
    assert_eq!(selected(&table), [(4, 5)], "beside the cursor, but nothing was held");
    table.click(8, 0);
    assert_eq!(table.click(9, 0), Verdict::Rejected);
    assert_eq!(selected(&table), [(8, 0)]);
}

#[test]
fn starting_a_move_one_way_forgets_one_begun_another_way() {
    let mut table = fixed();
    table.line("1 1");
    table.click(0, 0);
    table.line("7 5");
    assert_eq!(selected(&table), []);
    table.line("7 6");
    assert_eq!(table.view(), after_the_block_of_five());
}
