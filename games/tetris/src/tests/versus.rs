use super::*;
use crate::rules::clear::{Clear, Spin};
use crate::rules::garbage::{Garbage, rows_sent};
use crate::rules::scoring::Feat;

const OWN_WELL: std::ops::Range<usize> = 4..14;
const METERS: usize = 14;
const RIVAL_WELL: std::ops::Range<usize> = 15..25;

fn start() -> Table {
    Table::start("versus", 1)
}

fn press(table: &mut Table, seat: Seat, action: &str) -> Verdict {
    table.game.input(seat, Input::Press(action))
}

/// Has a seat clear `rows` rows with an upright I, and leaves a block so that its well is not empty.
fn clear(table: &mut Table, seat: Seat, rows: usize) {
    let well = &mut table.versus().wells[usize::from(seat)];
    well.field = Field::default();
    well.field.fill_bottom_rows(&[vec!["........#."], vec![".#########"; rows]].concat());
    well.falling = Falling::new(Piece { kind: Kind::I, turns: 1, row: 16, column: 0 });
    press(table, seat, "hard");
}

fn columns(table: &Table, columns: std::ops::Range<usize>) -> Vec<Vec<String>> {
    table.tiles().into_iter().map(|row| row[columns.clone()].to_vec()).collect()
}

fn garbage_rows(table: &Table) -> Vec<Vec<String>> {
    let rows = columns(table, OWN_WELL).into_iter();
    rows.filter(|row| row.iter().any(|tile| tile == "locked-garbage")).collect()
}

fn feat(rows: u8, spin: Option<Spin>) -> Feat {
    Feat { clear: Clear { rows, spin }, is_back_to_back: false, combo: 0, empties_well: false }
}

#[test]
fn one_to_four_rows_send_0_1_2_and_4() {
    for (rows, sent) in [(1, 0), (2, 1), (3, 2), (4, 4)] {
        let mut table = start();
        clear(&mut table, 0, rows);
        assert_eq!((table.stat("sent"), table.stat("rival-incoming")), (sent, sent));
    }
}

#[test]
fn a_t_spin_sends_two_for_each_row_and_a_mini_one_less_than_its_rows() {
    assert_eq!([0, 1, 2, 3].map(|rows| rows_sent(feat(rows, Some(Spin::Full)))), [0, 2, 4, 6]);
    assert_eq!([0, 1, 2].map(|rows| rows_sent(feat(rows, Some(Spin::Mini)))), [0, 0, 1]);
}

#[test]
fn back_to_back_sends_one_more() {
    let mut table = start();
    for rows in [4, 0, 4] {
        clear(&mut table, 0, rows);
    }
    assert_eq!(table.messages(), ["Player 1 sends 4 rows", "Player 1 sends 5 rows"]);
}

#[test]
fn a_combo_sends_more_as_it_grows_up_to_five() {
    let mut table = start();
    for more in [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5] {
        let before = table.stat("sent");
        clear(&mut table, 0, 1);
        assert_eq!(table.stat("sent") - before, more);
    }
}

#[test]
fn an_empty_well_sends_ten_in_place_of_the_rest() {
    let mut table = start();
    clear(&mut table, 0, 4);
    let well = &mut table.versus().wells[0];
    well.field = Field::default();
    well.field.fill_bottom_rows(&[".#########"; 4]);
    well.falling = Falling::new(Piece { kind: Kind::I, turns: 1, row: 16, column: 0 });
    press(&mut table, 0, "hard");
    assert_eq!(table.stat("sent"), 4 + 10);
    assert_eq!(
        table.panel("own")[4..],
        ["Tetris!", "All clear!", "Back-to-back", "Combo 1", "Sends 10 rows"]
    );
}

#[test]
fn rows_sent_first_cancel_ones_own_incoming_rows() {
    let mut table = start();
    clear(&mut table, 1, 3);
    clear(&mut table, 0, 4);
    assert_eq!((table.stat("incoming"), table.stat("rival-incoming")), (0, 2));
    assert_eq!(table.panel("own")[4..7], ["Tetris!", "Cancels 2 rows", "Sends 2 rows"]);
    clear(&mut table, 1, 2);
    assert_eq!((table.stat("incoming"), table.stat("rival-incoming")), (0, 1));
}

#[test]
fn the_meter_beside_each_well_shows_its_incoming_rows() {
    let mut table = start();
    table.versus().wells[0].receive(3);
    table.versus().wells[1].receive(1);
    let meters = |table: &Table| columns(table, METERS..METERS + 1).concat()[16..].to_vec();
    assert_eq!(meters(&table), ["meter", "meter-own", "meter-own", "meter-both"]);
    table.seat = Some(1);
    assert_eq!(meters(&table), ["meter", "meter-rival", "meter-rival", "meter-both"]);
}

#[test]
fn rows_rise_only_when_a_piece_locks_without_clearing() {
    let mut table = start();
    table.versus().wells[0].receive(3);
    table.tick(120);
    table.press_all("hold");
    clear(&mut table, 0, 1);
    assert_eq!((garbage_rows(&table).len(), table.stat("incoming")), (0, 3));
    table.tick(10);
    table.press_all("hard");
    assert_eq!((garbage_rows(&table).len(), table.stat("incoming")), (3, 0));
}

#[test]
fn at_most_ten_rows_rise_at_once_each_with_one_hole() {
    let mut table = start();
    table.versus().wells[0].receive(13);
    table.press_all("hard");
    let rows = garbage_rows(&table);
    assert_eq!((rows.len(), table.stat("incoming")), (10, 3));
    assert!(
        rows.iter().all(|row| row.iter().filter(|&tile| tile == "locked-garbage").count() == 9)
    );
    assert_eq!(rows, columns(&table, OWN_WELL)[10..]);
}

#[test]
fn three_rows_in_ten_have_a_new_hole_in_any_column() {
    let mut garbage = Garbage::new(Rng::seed_from_u64(1));
    garbage.incoming = 10_000;
    let holes: Vec<i8> = (0..1000).flat_map(|_| garbage.rise()).collect();
    let changes = holes.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!((2850..3150).contains(&changes), "{changes}");
    assert!((0..10).all(|column| holes.contains(&column)));
}

#[test]
fn both_get_the_same_pieces_whatever_rises() {
    let mut table = start();
    table.versus().wells[1].receive(4);
    for _ in 0..30 {
        let [first, second] = &mut table.versus().wells;
        assert_eq!(first.falling.piece.kind, second.falling.piece.kind);
        (first.field, second.field) = Default::default();
        [0, 1].into_iter().for_each(|seat| _ = press(&mut table, seat, "hard"));
    }
}

#[test]
fn each_seat_sees_its_own_well_first_and_an_onlooker_player_1s() {
    let mut table = start();
    press(&mut table, 1, "hard");
    let wells = |table: &Table| [OWN_WELL, RIVAL_WELL].map(|range| columns(table, range));
    let [first, second] = wells(&table);
    assert!(second[19].iter().any(|tile| base(tile) == "locked") && first != second);
    assert_eq!(table.view().board.title, "Player 1 vs Player 2");
    table.seat = Some(0);
    assert_eq!(wells(&table), [first.clone(), second.clone()]);
    table.seat = Some(1);
    assert_eq!(wells(&table), [second, first]);
    assert_eq!(table.view().board.title, "Player 2 vs Player 1");
}

#[test]
fn the_last_one_standing_wins_and_nothing_moves_after() {
    let mut table = start();
    clear(&mut table, 1, 4);
    while press(&mut table, 0, "hard") == Verdict::Moved {}
    let ended = table.view();
    let seats = &ended.outcome.as_ref().unwrap().seats;
    assert_eq!(seats[0], Standing { finish: Finish::Lost, rank: 2, score: 0 });
    assert_eq!(seats[1], Standing { finish: Finish::Won, rank: 1, score: 4 });
    assert_eq!(press(&mut table, 1, "hard"), Verdict::Rejected);
    table.tick(10_000);
    assert_eq!(table.view(), ended);
}

#[test]
fn rows_that_push_blocks_out_of_the_top_end_the_match() {
    let mut table = start();
    table.versus().wells[0].field.fill_bottom_rows(&["#........."; 18]);
    table.versus().wells[0].receive(7);
    table.press_all("hard");
    assert_eq!(table.outcome().unwrap().seats[1].finish, Finish::Won);
}

#[test]
fn wells_that_fill_on_the_same_tick_draw() {
    let mut table = at_level("versus", 20);
    table.tick(3600);
    assert!(table.outcome().unwrap().seats.iter().all(|seat| seat.finish == Finish::Drawn));
}

#[test]
fn leaving_returning_and_a_third_seat_change_nothing() {
    let mut table = start();
    let before = table.view();
    for (seat, input) in [
        (0, Input::SeatLeft),
        (0, Input::SeatReturned),
        (1, Input::SeatLeft),
        (2, Input::Press("hard")),
    ] {
        assert_eq!(table.game.input(seat, input), Verdict::Rejected);
    }
    assert_eq!(table.view(), before);
    assert_eq!(table.game.view(Some(2), Language::ENGLISH), before);
}

#[test]
fn at_one_keyboard_each_seat_has_its_own_key_for_every_action() {
    let modes = Tetris::describe(Language::ENGLISH).modes;
    let actions = &modes.iter().find(|mode| mode.id == "versus").unwrap().actions;
    let bindings: Vec<_> = actions.iter().flat_map(|action| &action.bindings).collect();
    for action in actions {
        assert!(
            [0, 1].iter().all(|&seat| action.bindings.iter().any(|key| key.seat == Some(seat)))
        );
        for own in &action.bindings {
            assert_eq!(bindings.iter().filter(|other| other.key == own.key).count(), 1);
        }
    }
}
