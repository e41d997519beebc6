//! The legal moves that bots choose among.

use super::*;

#[test]
fn random_moves_are_accepted_to_the_end_of_every_level() {
    for level in 1..=LEVELS.len() {
        let (mut table, mut rng) = (start(level, 1), Rng::seed_from_u64(level as u64));
        assert_eq!(table.game.legal_moves(1), []);
        while let Some(legal) = table.game.legal_moves(0).choose(&mut rng) {
            for input in legal.plan.inputs() {
                let verdict = table.game.input(0, input);
                assert_eq!(verdict, Verdict::Moved, "level {level}: {}", legal.label);
            }
        }
        assert!(table.game.round.ending.is_some(), "level {level} has no move left");
    }
}

#[test]
fn a_board_with_one_swap_lists_only_that() {
    let table = table_on(board(&[(CANDY, &[(0, 0), (0, 1), (0, 3)])]), Goal::Jelly, 5);
    let [only] = &table.game.legal_moves(0)[..] else { panic!("not one move") };
    assert_eq!(only.label, "9 3 9 4");
    assert_eq!(only.plan.cells, [at((0, 2)), at((0, 3))]);
}

#[test]
fn they_do_not_depend_on_the_refills() {
    let (table, mut other_refills) = (start(1, 1), start(1, 2));
    other_refills.game.round.state = table.game.round.state;
    assert_eq!(table.game.legal_moves(0), other_refills.game.legal_moves(0));
}
