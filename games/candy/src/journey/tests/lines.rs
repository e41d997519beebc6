//! Lines, cascades, and the special candies that lines make.

use super::*;
use crate::journey::rules;

#[test]
fn rows_and_columns_both_count() {
    assert_eq!(line_wave(&[]).hit, cells(&[(0, 0), (0, 1), (0, 2)]));
    let column = wave(board(&[(CANDY, &[(0, 0), (1, 0), (3, 0)])]), (3, 0), (2, 0));
    assert_eq!(column.hit, cells(&[(0, 0), (1, 0), (2, 0)]));
    assert_eq!((column.awards, column.made), (vec![(at((1, 0)), 60)], Cells::NONE));
}

#[test]
fn a_line_does_not_run_on_into_the_next_row() {
    let grid = board(&[(CANDY, &[(0, 7), (0, 8), (1, 0)])]);
    assert!(Wave::next(&State::new(grid), Cause::Fall, 1).is_none());
}

#[test]
fn four_in_a_line_leave_a_candy_striped_across_it_where_the_swap_was() {
    let row = wave(board(&[(CANDY, &[(4, 0), (4, 2), (4, 3), (3, 1)])]), (3, 1), (4, 1));
    assert_eq!((row.cleared.grid[at((4, 1))], row.cleared.score), (COLUMN_STRIPED, 120));
    let column = wave(board(&[(CANDY, &[(0, 4), (2, 4), (3, 4), (1, 3)])]), (1, 3), (1, 4));
    assert_eq!(column.cleared.grid[at((1, 4))], ROW_STRIPED);
}

#[test]
fn an_l_or_a_t_leaves_a_wrapped_candy() {
    for arms in [[(4, 5), (4, 6), (5, 4), (6, 4)], [(4, 3), (4, 5), (5, 4), (6, 4)]] {
        let wave = wave(board(&[(CANDY, &arms), (CANDY, &[(3, 4)])]), (3, 4), (4, 4));
        assert_eq!((wave.cleared.grid[at((4, 4))], wave.cleared.score), (WRAPPED, 200));
        assert_eq!(wave.cleared.made, [0, 1, 0]);
    }
}

#[test]
fn five_in_a_line_leave_a_colour_bomb_even_if_another_line_crosses_them() {
    let candies = [(4, 2), (4, 3), (4, 5), (4, 6), (3, 4), (5, 4), (6, 4)];
    let wave = wave(board(&[(CANDY, &candies)]), (3, 4), (4, 4));
    assert_eq!((wave.cleared.grid[at((4, 4))], wave.cleared.made), (Piece::Bomb, [0, 0, 1]));
}

#[test]
fn lines_side_by_side_are_rewarded_apart() {
    let candies: Vec<_> = (0..4).flat_map(|column| [(0, column), (1, column)]).collect();
    let wave = Wave::next(&State::new(board(&[(CANDY, &candies)])), Cause::Fall, 1).unwrap();
    assert_eq!(wave.cleared.made, [2, 0, 0]);
}

#[test]
fn each_wave_of_a_cascade_multiplies_its_points_up_to_five_times() {
    let lined_up = State::new(board(&[(CANDY, &[(0, 0), (0, 1), (0, 2)])]));
    assert_eq!(Wave::next(&lined_up, Cause::Fall, 3).unwrap().cleared.score, 180);

    // Refills of one flavour line up for ever.
    let (mut state, mut rng) = (lined_up, Rng::seed_from_u64(1));
    let steps = rules::cascade(&mut state, Cause::Fall, &[Anise], &mut rng).take(7);
    let points = steps.map(|step| step.wave.awards[0].1);
    assert_eq!(points.collect::<Vec<_>>(), [60, 120, 180, 240, 300, 300, 300]);
}

#[test]
fn candies_fall_past_holes_and_blockers() {
    let fixed = [Piece::Hole, Piece::Icing(1), Piece::Chocolate, Piece::Caged(Cherry)];
    for piece in fixed {
        let mut grid = board(&[(CANDY, &[(0, 0)]), (piece, &[(1, 0)]), (Piece::Empty, &[(2, 0)])]);
        grid.fall(&[Cherry], &mut Rng::seed_from_u64(1));
        assert_eq!([0, 1, 2].map(|row| grid[at((row, 0))]), [Piece::Plain(Cherry), piece, CANDY]);
    }
}
