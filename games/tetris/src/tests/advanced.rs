use super::*;
use crate::rules::piece::Piece;

fn game(stack: &[&str], kind: Kind) -> Table {
    let mut table = Table::start("advanced", 1);
    table.advanced().field.fill_bottom_rows(stack);
    table.advanced().piece = Piece::new(kind);
    table
}

fn type_each(table: &mut Table, letters: &str) {
    for letter in letters.chars() {
        assert_ne!(table.line(&letter.to_string()), Verdict::Rejected, "{letter}");
    }
}

fn assert_refused(table: &mut Table, line: &str, message: &str) {
    let before = table.view();
    assert_eq!(table.line(line), Verdict::Rejected);
    assert_eq!(table.messages(), [message]);
    assert_eq!(table.view().messages(before.messages.clone()), before);
}

#[test]
fn the_square_joins_the_uniformly_random_pieces() {
    assert_uniform(&Kind::ALL, |seed| Advanced::new(Rng::seed_from_u64(seed)).piece.kind);
}

#[test]
fn a_piece_appears_in_the_top_left_corner_and_moves_only_on_a_command() {
    let mut table = game(&[], Kind::O);
    table.tick(1000);
    assert_eq!(table.top(2), ["oo........", "oo........"]);
    table.line("S");
    let cells = table.find("falling");
    assert_eq!(cells.iter().map(|(row, _)| *row).min(), Some(0));
    assert_eq!(cells.iter().map(|(_, column)| *column).min(), Some(0));
}

#[test]
fn s_drops_the_piece_straight_down_and_places_it() {
    let mut table = game(&["..#......."], Kind::T);
    assert_eq!(table.line("S"), Verdict::Moved);
    assert_eq!(table.bottom(3), [".#........", "###.......", "..#......."]);
    assert_eq!((table.stat("pieces"), table.find("falling").len()), (1, 4));
}

#[test]
fn d_and_i_move_one_column_right_and_left() {
    let mut table = game(&[], Kind::I);
    type_each(&mut table, "DD");
    assert_eq!(table.top(1), ["..oooo...."]);
    type_each(&mut table, "I");
    assert_eq!(table.top(1), [".oooo....."]);
}

#[test]
fn a_moves_one_row_down_and_places_a_piece_that_then_rests() {
    let mut table = game(&[], Kind::I);
    type_each(&mut table, &"A".repeat(18));
    assert_eq!(table.bottom(2), ["oooo......", ".........."]);
    assert_eq!(table.line("A"), Verdict::Moved);
    assert_eq!(table.bottom(2), ["..........", "####......"]);
}

#[test]
fn a_places_a_piece_that_already_rested() {
    let mut table = game(&["....#....."], Kind::I);
    type_each(&mut table, &"A".repeat(18));
    type_each(&mut table, "D");
    assert_eq!(table.bottom(2), [".oooo.....", "....#....."]);
    type_each(&mut table, "A");
    assert_eq!(table.bottom(2), [".####.....", "....#....."]);
}

#[test]
fn r_turns_anticlockwise_and_the_top_left_of_the_box_stays_put() {
    let mut table = game(&[], Kind::L);
    type_each(&mut table, "D");
    for rows in [
        [".oo.......", "..o.......", "..o......."],
        [".ooo......", ".o........", ".........."],
        [".o........", ".o........", ".oo......."],
        ["...o......", ".ooo......", ".........."],
    ] {
        type_each(&mut table, "R");
        assert_eq!(table.top(3), rows);
    }
}

#[test]
fn i_s_and_z_have_two_states_and_j_l_and_t_four() {
    use Kind::{I, J, L, S, T, Z};
    for (kind, states) in [(I, 2), (S, 2), (Z, 2), (J, 4), (L, 4), (T, 4)] {
        let mut table = game(&[], kind);
        let flat = table.sketch();
        let turns =
            (1..=4).find(|_| table.line("R") == Verdict::Accepted && table.sketch() == flat);
        assert_eq!(turns, Some(states), "{kind:?}");
    }
}

#[test]
fn the_square_does_not_turn() {
    assert_refused(&mut game(&[], Kind::O), "R", "The square does not rotate.");
}

#[test]
fn there_are_no_wall_kicks() {
    let mut table = game(&[], Kind::I);
    type_each(&mut table, "RDDDDDDD");
    assert_refused(&mut table, "R", "No room to rotate.");
}

#[test]
fn a_blocked_command_changes_nothing_and_says_so() {
    let mut table = game(&["..#......."; 20], Kind::O);
    assert_refused(&mut table, "I", "No room to move left.");
    assert_refused(&mut table, "D", "No room to move right.");
}

#[test]
fn one_to_four_rows_score_100_300_500_and_800() {
    for (rows, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let mut table = game(&vec![".#########"; rows], Kind::I);
        type_each(&mut table, "RS");
        assert_eq!((table.stat("lines"), table.stat("score")), (rows as i64, points));
        assert_eq!(table.find("locked").len(), 4 - rows);
    }
}

#[test]
fn rows_that_are_not_neighbours_clear_together() {
    let mut table = game(&[".#########", ".#.#......", ".#########", ".##......."], Kind::I);
    type_each(&mut table, "RS");
    assert_eq!(table.bottom(3), ["..........", "##.#......", "###......."]);
}

#[test]
fn the_game_ends_when_a_new_piece_has_no_room() {
    let mut table = game(&["##........"; 18], Kind::O);
    table.line("S");
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Lost);
    assert_eq!(table.find("falling"), []);
}

#[test]
fn q_ends_the_game_and_keeps_the_score() {
    let mut table = game(&["....######"], Kind::I);
    type_each(&mut table, "SQ");
    let summary = "You ended the game: 1 piece, 1 line and 100 points.";
    assert_eq!(table.outcome(), Some(Outcome::solo(summary, Finish::Finished, 100)));
}

#[test]
fn a_letter_does_the_same_typed_in_any_case_as_on_its_key_in_either_language() {
    for language in [Language::ENGLISH, Language::SPANISH] {
        let actions = Tetris::describe(language).modes.remove(1).actions;
        let (mut typed, mut pressed) = (game(&[], Kind::J), game(&[], Kind::J));
        for letter in "ddraisq".chars() {
            let has_key = |action: &&Action| action.bindings[0].key == letter.into();
            pressed.press_all(&actions.iter().find(has_key).unwrap().id);
            typed.line(
                &language.pick(format!("{letter}"), format!("\t{} \r", letter.to_uppercase())),
            );
            assert_eq!(typed.view(), pressed.view());
        }
    }
}

#[test]
fn anything_else_typed_is_named_and_costs_nothing() {
    let mut table = game(&[], Kind::T);
    assert_refused(&mut table, " ", "You typed no command.");
    assert_refused(&mut table, "ñ", "\"ñ\" is not a command: use S, D, I, A, R or Q.");
    assert_refused(&mut table, "DD", "\"DD\" is not a command: use S, D, I, A, R or Q.");
}

#[test]
fn the_words_of_the_prompt_do_what_their_letters_do() {
    let play = |commands: &str| {
        let mut table = Table::start("advanced", 1);
        let verdicts: Vec<_> = commands.split(' ').map(|command| table.line(command)).collect();
        (verdicts, table.bottom(4))
    };
    let by_letters = play("d d i a r s q");
    assert_eq!(play("derecha DERECHA izquierda abajo Rotar soltar salir"), by_letters);
    assert_eq!(play("right right left down rotate drop quit"), by_letters);
}
