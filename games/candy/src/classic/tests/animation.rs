//! What is shown between a move and the settled board.

use super::*;

/// Types a line, and collects each different view until the game is idle.
fn animation_views(table: &mut Table, line: &str) -> Vec<View> {
    table.game.input(0, Input::Line(line));
    let mut views = vec![table.view()];
    while table.view().pace == Pace::Animating {
        table.tick(1);
        views.push(table.view());
    }
    views.dedup();
    views
}

/// One column of each view in ASCII, the top first, with `_` for a gap.
fn column_frames(views: &[View], column: u16) -> Vec<String> {
    let draw = |view: &View| {
        let ascii = |row| &view.board.tile(Position::new(row, column)).unwrap().ascii;
        let cells = (0..9).map(|row| if ascii(row).is_empty() { "_" } else { ascii(row) });
        cells.collect::<Vec<_>>().join(" ")
    };
    views.iter().map(draw).collect()
}

#[test]
fn a_move_swaps_flashes_bursts_and_falls() {
    let views = animation_views(&mut with_columns(&["345341312", "454534145"], 1), "3 1 3 2");
    assert_eq!(
        column_frames(&views, 0),
        [
            "= + # = + o (=) o *",
            "= + # = + o (o) o *",
            "= + # = + >o< >o< >o< *",
            "= + # = + ... +10 ... *",
            "+ = + # = + _ _ *",
            "= + = + # = + _ *",
            "o = + = + # = + *",
            "o = + = + # = + *",
        ]
    );
}

#[test]
fn a_refused_swap_goes_there_and_back() {
    let views = animation_views(&mut fixed(), "1 6 2 6");
    let feet: Vec<_> =
        column_frames(&views, 5).iter().map(|column| column[14..].to_owned()).collect();
    assert_eq!(feet, ["(*) (=)", "(=) (*)", "!=! !*!", "(*) (=)", "* ="]);
}

#[test]
fn the_fall_ends_on_the_settled_board() {
    for seed in 0..10 {
        let mut table = Table::start("easy", seed);
        let line = first_legal_line(&table);
        let views = animation_views(&mut table, &line);
        let [.., landed, settled] = &views[..] else { panic!("no animation") };
        assert_eq!(landed.board, settled.board);
    }
}

#[test]
fn points_and_messages_wait_for_their_bursts() {
    let views = animation_views(&mut with_columns(&["345221312", "454534145"], 1), "3 1 3 2");
    let mut told: Vec<_> =
        views.iter().map(|view| (view.stats[0].value.clone(), view.messages.len())).collect();
    told.dedup();
    assert_eq!(told, [(0.into(), 0), (10.into(), 1), (20.into(), 1), (20.into(), 3)]);
}

#[test]
fn a_reshuffle_shows_the_stuck_board_and_says_why() {
    let views = animation_views(&mut rules::about_to_stick(), "9 1 8 1");
    let all_stuck =
        |view: &&View| view.board.palette.iter().all(|tile| tile.id.ends_with("-stuck"));
    let stuck = views.iter().find(all_stuck).unwrap();
    assert!(stuck.messages.last().unwrap().text.contains("reshuffled"));
}

#[test]
fn the_cursor_moves_during_an_animation_and_a_pick_ends_it() {
    let mut table = fixed();
    table.game.input(0, Input::Line("7 5 7 6"));
    table.game.input(0, Input::Press("down"));
    assert_eq!((table.view().pace, cursor(&table)), (Pace::Animating, (3, 5)));
    table.game.input(0, Input::Press("pick"));
    assert_eq!(table.view().pace, Pace::Idle);
    assert_eq!(table.tiles()[3][5], "c1-selected");
}

#[test]
fn the_outcome_waits_for_the_last_animation() {
    let mut table = fixed();
    table.game.round.moves = 9;
    let mut views = animation_views(&mut table, "7 5 7 6");
    assert!(views.pop().unwrap().outcome.is_some());
    assert!(!views.is_empty() && views.iter().all(|view| view.outcome.is_none()));
}
