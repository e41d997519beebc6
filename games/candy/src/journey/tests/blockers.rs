//! Jelly, icing, cages, chocolate and acorns.

use super::*;

const FAR_GOAL: Goal = Goal::Score(1_000_000);

#[test]
fn a_cleared_candy_takes_one_layer_of_jelly() {
    let wave = wave(board_on("jJ.j.....", &[(CANDY, &[(0, 0), (0, 1), (0, 3)])]), (0, 3), (0, 2));
    let layers = [0, 1, 2, 3].map(|column| wave.cleared.grid.jelly_in(cells(&[(0, column)])));
    assert_eq!((layers, wave.cleared.score), ([0, 1, 0, 1], 160));
}

#[test]
fn a_blocker_shields_the_jelly_under_it() {
    let grid =
        board_on("j........", &[(CANDY, &[(0, 1), (0, 2), (0, 4)]), (Piece::Icing(1), &[(0, 0)])]);
    let after = wave(grid, (0, 4), (0, 3)).cleared.grid;
    assert_eq!((after[at((0, 0))], after.jelly_in(cells(&[(0, 0)]))), (Piece::Empty, 1));
}

#[test]
fn a_line_breaks_one_layer_of_the_blockers_beside_it_but_not_diagonally() {
    let blockers = [(Piece::Icing(3), &[(1, 0), (1, 3)][..]), (Piece::Chocolate, &[(1, 1)])];
    let after = line_wave(&blockers).cleared.grid;
    assert_eq!(
        [0, 1, 3].map(|column| after[at((1, column))]),
        [Piece::Icing(2), Piece::Empty, Piece::Icing(3)]
    );
}

#[test]
fn a_caged_candy_lines_up_and_is_freed_but_not_cleared() {
    let after = line_wave(&[(Piece::Caged(Anise), &[(0, 0)])]).cleared;
    assert_eq!((after.grid[at((0, 0))], after.collected[Anise as usize]), (CANDY, 2));
}

#[test]
fn what_is_fixed_can_be_neither_picked_nor_swapped_and_the_player_is_told() {
    let fixed = [
        (Piece::Caged(Cherry), "A caged candy cannot move."),
        (Piece::Icing(2), "Icing cannot move."),
        (Piece::Chocolate, "Chocolate cannot move."),
        (Piece::Hole, "That cell is not part of the board."),
    ];
    for (piece, message) in fixed {
        let mut table = table_on(with_a_line(&[(piece, &[(0, 2)])]), FAR_GOAL, 9);
        assert_eq!([table.line(LINE_SWAP), table.click(0, 2)], [Verdict::Rejected; 2]);
        assert_eq!((table.messages(), table.stat("left")), (vec![message.to_owned(); 2], 9));
        assert_eq!(table.game.controls.held(), None);
    }
}

#[test]
fn chocolate_spreads_only_after_a_move_that_breaks_none() {
    let after_a_move = |chocolate: &[Cell]| {
        let mut table = table_on(with_a_line(&[(Piece::Chocolate, chocolate)]), FAR_GOAL, 9);
        table.line(LINE_SWAP);
        grid(&table).find(|piece| piece == Piece::Chocolate)
    };
    let corner = cells(&[(8, 8)]);
    let spread = after_a_move(&[(8, 8)]);
    assert_eq!((spread.len(), spread - corner.with_neighbours()), (2, Cells::NONE));
    assert_eq!(after_a_move(&[(8, 8), (1, 0)]), corner);
}

#[test]
fn an_acorn_outlasts_blasts() {
    let wave = line_wave(&[(ROW_STRIPED, &[(0, 1)]), (Piece::Acorn, &[(0, 6)])]);
    assert_eq!(wave.cleared.grid[at((0, 6))], Piece::Acorn);
}

#[test]
fn an_acorn_leaves_at_the_foot_of_its_column() {
    let leaves = |under| {
        let state = State::new(board(&[(Piece::Acorn, &[(7, 0)]), (under, &[(8, 0)])]));
        Wave::next(&state, Cause::Fall, 1)
            .map(|wave| (Goal::Acorns.missing(&wave.cleared), wave.cleared.score))
    };
    assert_eq!([Piece::Hole, Piece::Icing(1), CANDY].map(leaves), [Some((0, 500)), None, None]);
}
