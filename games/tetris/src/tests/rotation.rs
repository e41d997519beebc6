use super::*;
use crate::rules::grid::Grid;
use crate::rules::modern::rotation::Turn;

#[test]
fn in_the_open_a_piece_turns_about_its_centre_both_ways() {
    let mut table = marathon(&[], Kind::T);
    table.press_all("clockwise");
    assert_eq!(table.top(3), ["....o.....", "....oo....", "....o....."]);
    table.press_all("anticlockwise anticlockwise");
    assert_eq!(table.top(3), ["....o.....", "...oo.....", "....o....."]);
}

#[test]
fn the_i_turns_through_four_places() {
    let mut table = marathon(&[], Kind::I);
    table.press_all("soft");
    for (first, last) in [((0, 5), (3, 5)), ((2, 3), (2, 6)), ((0, 4), (3, 4)), ((1, 3), (1, 6))] {
        table.press_all("clockwise");
        let cells = table.find("falling");
        assert_eq!((cells[0], cells[3]), (first, last));
    }
}

#[test]
fn walls_kick_a_piece_inwards() {
    let mut table = marathon(&[], Kind::T);
    table.press_all("clockwise left left left left anticlockwise");
    assert_eq!(table.top(2), [".o........", "ooo......."]);
    table.spawn(Kind::I);
    table.press_all("clockwise right right right right clockwise");
    assert_eq!(table.top(2), ["..........", "......oooo"]);
}

#[test]
fn the_floor_kicks_a_piece_upwards() {
    let mut table = marathon(&[], Kind::I);
    table.press_all(&["soft"; 19].join(" "));
    table.press_all("clockwise");
    assert_eq!(table.bottom(4), ["......o..."; 4]);
}

#[test]
fn a_piece_with_no_kick_that_fits_does_not_turn() {
    let mut table = marathon(&["#####.####"; 8], Kind::I);
    table.press_all("clockwise");
    table.press_all(&["soft"; 17].join(" "));
    assert_eq!(table.press("clockwise"), Verdict::Rejected);
    assert_eq!(table.press("anticlockwise"), Verdict::Rejected);
}

/// Standard rotation has a second definition: each turn has five offsets, and a kick is the
/// difference between those of two turns. The game's tables must agree with it.
#[test]
fn every_kick_agrees_with_the_offsets_of_standard_rotation() {
    let usual = [
        [(0, 0); 5],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0); 5],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let long = [
        [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
        [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
    ];
    let mut rng = Rng::seed_from_u64(1);
    let mut uses = [[0; 5]; 2];
    for _ in 0..5000 {
        let kind = *[Kind::I, Kind::I, Kind::J, Kind::S, Kind::T].choose(&mut rng).unwrap();
        let piece = Piece { kind, turns: rng.random_range(0..4), row: 8, column: 3 };
        let (turn, quarters) =
            if rng.random() { (Turn::Clockwise, 1) } else { (Turn::Anticlockwise, 3) };
        let offsets: [[(i8, i8); 5]; 4] = if kind == Kind::I { long } else { usual };
        let (from, to) = (usize::from(piece.turns), usize::from(piece.turns + quarters) % 4);
        let shift = |kick: usize| {
            let ((x, y), (to_x, to_y)) = (offsets[from][kick], offsets[to][kick]);
            (x - to_x, y - to_y)
        };
        let (unkicked, _) = turn.apply(piece, |_| true).unwrap();
        let kicked =
            |kick| unkicked.shifted(shift(0).1 - shift(kick).1, shift(kick).0 - shift(0).0);

        let mut grid = Grid::default();
        (0..40).for_each(|_| grid.take(rng.random_range(4..16), rng.random_range(0..10)));
        let expected = (0..5).find(|&kick| grid.fits(kicked(kick)));
        assert_eq!(
            turn.apply(piece, |piece| grid.fits(piece)).map(|(piece, _)| piece),
            expected.map(kicked)
        );
        if let Some(kick) = expected {
            uses[usize::from(kind == Kind::I)][kick] += 1;
        }
    }
    assert!(uses.as_flattened().iter().all(|&times| times > 50), "{uses:?}");
}

#[test]
fn in_the_open_a_flip_is_two_quarter_turns() {
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::O) {
        for before in ["soft soft", "soft soft clockwise"] {
            let [flipped, turned] = ["flip", "clockwise clockwise"].map(|turns| {
                let mut table = marathon(&[], kind);
                table.press_all(&format!("{before} {turns}"));
                table.modern().falling.piece
            });
            assert_eq!(flipped, turned);
        }
    }
}

#[test]
fn a_flip_against_the_floor_or_a_wall_keeps_the_piece_in_its_place() {
    let mut table = marathon(&[], Kind::T);
    table.press_all(&["soft"; 18].join(" "));
    table.press_all("flip");
    assert_eq!(table.bottom(2), ["...ooo....", "....o....."]);
    table.spawn(Kind::T);
    table.press_all("clockwise left left left left flip");
    assert_eq!(table.top(3), [".o........", "oo........", ".o........"]);
}

#[test]
fn the_square_does_not_flip_nor_does_a_piece_with_no_room() {
    assert_eq!(marathon(&[], Kind::O).press("flip"), Verdict::Rejected);
    let mut table = marathon(&["##########", "###.######", "###...####"], Kind::J);
    table.modern().falling = Falling::new(Piece { kind: Kind::J, turns: 0, row: 18, column: 3 });
    assert_eq!(table.press("flip"), Verdict::Rejected);
}
