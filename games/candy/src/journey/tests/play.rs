//! A level from its first move to its end, as the player sees it.

use super::*;

const FAR_GOAL: Goal = Goal::Score(1_000_000);

/// Every view from a typed move to the end of its animation.
fn views_of(table: &mut Table, line: &str) -> Vec<View> {
    table.game.input(0, Input::Line(line));
    let mut views = vec![table.view()];
    while table.view().pace == Pace::Animating {
        table.tick(1);
        views.push(table.view());
    }
    views
}

fn shows(view: &View, id: &str, ascii: &str) -> bool {
    view.board.palette.iter().any(|tile| tile.id == id && tile.ascii == ascii)
}

#[test]
fn a_swap_that_makes_no_line_uses_no_move() {
    let mut table = table_on(with_a_line(&[]), FAR_GOAL, 9);
    assert_eq!(table.line("1 1 1 2"), Verdict::Rejected);
    assert_eq!(table.messages(), ["That swap makes no line of 3 or more. No move was used."]);
    assert_eq!((grid(&table), table.stat("left")), (with_a_line(&[]), 9));
}

#[test]
fn typing_clicking_and_the_cursor_make_the_same_move() {
    let [mut typed, mut clicked, mut keyed] =
        [(); 3].map(|()| table_on(with_a_line(&[]), FAR_GOAL, 9));
    assert_eq!(typed.line(LINE_SWAP), Verdict::Moved);
    clicked.click(0, 3);
    clicked.click(0, 2);
    "up up up up left pick left".split(' ').for_each(|action| _ = keyed.press(action));
    assert_eq!([clicked.view(), keyed.view()], [typed.view(), typed.view()]);
}

#[test]
fn the_level_is_lost_when_the_moves_run_out_or_the_player_stops() {
    for (line, summary) in [(LINE_SWAP, "Out of moves on level 1"), ("0 0 0 0", "You left level 1")]
    {
        let mut table = table_on(with_a_line(&[]), FAR_GOAL, 1);
        table.line(line);
        let outcome = table.outcome().unwrap();
        assert!(outcome.summary.starts_with(summary), "{}", outcome.summary);
        assert_eq!((outcome.seats[0].finish, table.stat("stars")), (Finish::Lost, 0));
        assert_eq!(table.game.progress_to_keep(0, ""), None);
        assert!(table.game.next_match(Language::ENGLISH).is_none());
    }
}

#[test]
fn a_win_on_the_last_move_earns_one_star() {
    let mut table = table_on(with_a_line(&[]), Goal::Collect(Anise, 3), 1);
    table.line(LINE_SWAP);
    assert_eq!((table.outcome().unwrap().seats[0].finish, table.stat("stars")), (Finish::Won, 1));
}

#[test]
fn each_spare_move_scores_and_fires_a_striped_candy() {
    let mut table = table_on(with_a_line(&[]), Goal::Collect(Anise, 3), 5);
    let finale = table.game.round.play(swap((0, 3), (0, 2))).unwrap().finale.unwrap();
    assert_eq!((finale.striped.len(), finale.steps[0].wave.blasts.len()), (4, 4));
    assert!(finale.points > 4 * 500);
    assert_eq!(table.stat("score"), table.stat("last") + i64::from(finale.points));
    assert_eq!(table.stat("stars"), 2);
}

#[test]
fn a_board_with_no_swap_is_reshuffled_for_free() {
    let reshuffles = (0..20).filter(|&seed| {
        let mut table = table_on(board(&[]), FAR_GOAL, 9);
        table.game.round = Round::new(table.game.round.level, Rng::seed_from_u64(seed));
        table.game.round.state = State::new(with_a_line(&[]));
        table.line(LINE_SWAP);
        assert!(!grid(&table).is_stuck());
        assert_eq!(table.stat("left"), 8);
        table.messages().iter().any(|message| message.contains("reshuffled"))
    });
    assert!(reshuffles.count() > 0);
}

#[test]
fn a_reshuffle_keeps_every_candy_and_moves_only_plain_ones() {
    let stuck = board(&[(WRAPPED, &[(4, 4)]), (Piece::Acorn, &[(0, 0)])]);
    let mixed = stuck.reshuffled(&mut Rng::seed_from_u64(1)).unwrap();
    assert_eq!(mixed.by_flavour().map(Cells::len), stuck.by_flavour().map(Cells::len));
    assert_eq!([mixed[at((4, 4))], mixed[at((0, 0))]], [WRAPPED, Piece::Acorn]);
}

#[test]
fn a_board_that_no_reshuffle_can_mend_ends_the_level() {
    let holes: Vec<_> = Cells::ALL.iter().skip(4).map(|cell| (cell.row, cell.column)).collect();
    let mut table = table_on(with_a_line(&[(Piece::Hole, &holes)]), FAR_GOAL, 9);
    table.line(LINE_SWAP);
    assert!(table.outcome().unwrap().summary.starts_with("No swap is possible"));
}

#[test]
fn points_show_where_they_were_made_and_the_message_waits_for_them() {
    let mut table = table_on(with_a_line(&[]), FAR_GOAL, 9);
    let views = views_of(&mut table, LINE_SWAP);
    let burst = views.iter().find(|view| shows(view, "points", "+60")).unwrap();
    assert_eq!(burst.board.tile(at((0, 1))).unwrap().id, "points");
    assert!(burst.messages.iter().all(|message| !message.text.starts_with("Move")));
    assert!(table.messages().contains(&format!("Move 1: {} points.", table.stat("last"))));
}

#[test]
fn a_combo_is_named_and_its_blasts_are_drawn() {
    let mut table = table_on(board(&[(ROW_STRIPED, &[(0, 2), (0, 3)])]), FAR_GOAL, 9);
    let views = views_of(&mut table, LINE_SWAP);
    let cross =
        views.iter().find(|view| shows(view, "blast", "---") && shows(view, "blast", "|||"));
    assert_eq!(cross.unwrap().board.title, "Crossfire!");
    assert_eq!(table.messages()[0], "Crossfire!");
}

#[test]
fn a_long_cascade_is_praised_across_the_board() {
    let mut table = start(14, 1);
    let banner = std::iter::from_fn(|| {
        let swap = grid(&table).legal_swaps().next().filter(|_| table.outcome().is_none())?;
        Some(views_of(&mut table, &notation::write(swap)))
    })
    .flatten()
    .find(|view| shows(view, "banner", "!"));
    let is_praise = |message: &Message| message.text.contains("! A cascade of");
    assert!(banner.unwrap().messages.iter().any(is_praise));
}

#[test]
fn every_mode_has_wasd_beside_the_arrows() {
    for mode in Journey::describe(Language::ENGLISH).modes {
        for (id, letter) in [("up", 'w'), ("left", 'a'), ("down", 's'), ("right", 'd')] {
            let action = mode.actions.iter().find(|action| action.id == id).unwrap();
            assert_eq!(action.bindings[1].key, Key::Character(letter));
        }
    }
}
