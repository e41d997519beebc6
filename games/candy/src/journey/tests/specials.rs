//! What special candies do, alone and in pairs.

use super::*;

const CENTRE: Cell = (4, 4);
const BESIDE: Cell = (4, 3);

/// The wave in which `moved` is swapped into the centre, where `other` is.
fn pair(moved: Piece, other: Piece) -> Wave {
    wave(board(&[(moved, &[BESIDE]), (other, &[CENTRE])]), BESIDE, CENTRE)
}

fn where_true(is_in: impl Fn(u16, u16) -> bool) -> Cells {
    Cells::ALL.iter().filter(|cell| is_in(cell.row, cell.column)).collect()
}

fn cherries(grid: &Grid) -> Cells {
    grid.find(|piece| piece.flavour() == Some(Cherry))
}

#[test]
fn a_striped_candy_clears_the_line_of_its_stripes() {
    assert_eq!(line_wave(&[(ROW_STRIPED, &[(0, 1)])]).hit, where_true(|row, _| row == 0));
    let column = where_true(|row, column| column == 1 || row == 0 && column < 3);
    assert_eq!(line_wave(&[(COLUMN_STRIPED, &[(0, 1)])]).hit, column);
}

#[test]
fn a_wrapped_candy_explodes_falls_and_explodes_again() {
    let first = line_wave(&[(WRAPPED, &[(0, 1)])]);
    assert_eq!(first.hit, where_true(|row, column| row < 2 && column < 3));
    let mut state = first.cleared;
    state.grid.fall(&Flavour::ALL, &mut Rng::seed_from_u64(1));
    let second = Wave::next(&state, Cause::Fall, 2).unwrap();
    assert_eq!(second.blasts[0].cells, where_true(|row, column| row < 3 && column < 3));
    assert_eq!(second.cleared.grid[at((1, 1))], Piece::Empty);
}

#[test]
fn a_blast_fires_the_special_candies_that_it_hits() {
    let wave = line_wave(&[(ROW_STRIPED, &[(0, 1)]), (COLUMN_STRIPED, &[(0, 8)])]);
    assert_eq!(wave.hit, where_true(|row, column| row == 0 || column == 8));
}

#[test]
fn a_colour_bomb_that_is_hit_clears_the_commonest_colour() {
    let extra = (Piece::Plain(Cherry), &[(8, 0), (8, 2), (8, 7)][..]);
    let wave = line_wave(&[(ROW_STRIPED, &[(0, 1)]), (Piece::Bomb, &[(0, 8)]), extra]);
    assert_eq!(wave.hit, where_true(|row, _| row == 0) | cherries(&wave.before));
}

#[test]
fn a_new_special_candy_outlasts_the_blasts_of_its_own_wave() {
    let grid = board(&[(CANDY, &[(4, 0), (4, 2), (3, 1)]), (ROW_STRIPED, &[(4, 3)])]);
    assert_eq!(wave(grid, (3, 1), (4, 1)).cleared.grid[at((4, 1))], COLUMN_STRIPED);
}

#[test]
fn a_colour_bomb_clears_the_colour_that_it_is_swapped_with() {
    let wave = pair(Piece::Bomb, Piece::Plain(Cherry));
    assert_eq!(wave.hit, cherries(&wave.before) | cells(&[CENTRE]));
    assert_eq!(wave.cleared.collected[0], cherries(&wave.before).len());
    assert_eq!(wave.cleared.combos, 0);
}

#[test]
fn two_striped_candies_clear_a_row_and_a_column() {
    assert_eq!(
        pair(ROW_STRIPED, ROW_STRIPED).hit,
        where_true(|row, column| row == 4 || column == 4)
    );
}

#[test]
fn a_striped_and_a_wrapped_candy_clear_three_rows_and_three_columns() {
    let cross = where_true(|row, column| (3..=5).contains(&row) || (3..=5).contains(&column));
    assert_eq!(pair(ROW_STRIPED, WRAPPED).hit, cross);
    assert_eq!(pair(WRAPPED, COLUMN_STRIPED).hit, cross);
}

#[test]
fn two_wrapped_candies_explode_wider_and_twice() {
    let wave = pair(WRAPPED, WRAPPED);
    assert_eq!(
        wave.hit,
        where_true(|row, column| (2..=6).contains(&row) && (1..=6).contains(&column))
    );
    assert_eq!(
        wave.cleared.grid.find(|piece| piece == Piece::Primed(Anise, 2)),
        cells(&[BESIDE, CENTRE])
    );
}

#[test]
fn a_colour_bomb_turns_a_whole_colour_into_its_partner_and_fires_them() {
    for partner in [Piece::Striped(Cherry, Axis::Row), Piece::Wrapped(Cherry)] {
        let wave = pair(Piece::Bomb, partner);
        let turned = wave.before.find(|piece| piece.special() == partner.special());
        assert_eq!(turned, cherries(&wave.before));
        assert_eq!(wave.blasts.len() as u32, turned.len() + 1);
    }
}

#[test]
fn two_colour_bombs_clear_the_board() {
    assert_eq!(
        pair(Piece::Bomb, Piece::Bomb).cleared.grid.find(|piece| piece == Piece::Empty),
        Cells::ALL
    );
}

#[test]
fn every_two_special_candies_are_a_combo_and_need_no_line() {
    let specials = [ROW_STRIPED, COLUMN_STRIPED, WRAPPED, Piece::Bomb];
    for (moved, other) in specials.into_iter().flat_map(|a| specials.map(|b| (a, b))) {
        assert_eq!(pair(moved, other).cleared.combos, 1);
    }
    assert!(board(&[(WRAPPED, &[CENTRE])]).is_stuck());
}
