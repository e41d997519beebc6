//! What `master` does beyond the other strengths: reading the enemy's moves, and bluffing.

use super::computer::{HARD, MASTER, MEDIUM, choice, wins};
use super::*;
use crate::rules::Kind;

#[test]
fn it_places_either_kind_in_any_of_its_starting_cells() {
    let placed = |seed: u64| {
        let mut table = start("computer", 1, "normal", "manual");
        (0..16).for_each(|ghost| _ = table.auto(MASTER, 16 * seed + ghost));
        table
    };
    let tables: Vec<_> = (0..20).map(placed).collect();
    for at in Cell::all().filter(|&at| tables[0].game.game.kind_at(at).is_some()) {
        for kind in [Kind::Good, Kind::Bad] {
            assert!(tables.iter().any(|table| table.game.game.kind_at(at) == Some(kind)));
        }
    }
}

#[test]
fn it_captures_the_ghost_that_fled_and_spares_the_one_that_chased() {
    // Both histories end in one position, with the first side's bad ghost beside both enemies.
    let right_chases = ["1 2", "1 3", "4 3", "5 3", "3 3", "4 3", "4 5", "4 4"];
    let mut table = arranged(["......", "......", "..g.b.", "..B...", "......", ".G..G."]);
    type_all(&mut table, right_chases);
    assert_eq!(choice(&table, MASTER, 1), [cell(4, 3), cell(5, 3)]);

    let upper_chases = ["1 2", "1 3", "3 4", "4 4", "3 3", "4 3", "6 3", "5 3"];
    let mut table = arranged(["..b...", "......", "......", "..Bg..", "......", ".G..G."]);
    type_all(&mut table, upper_chases);
    assert_eq!(choice(&table, MASTER, 1), [cell(4, 3), cell(4, 4)]);
}

#[test]
fn it_threatens_an_exit_with_its_last_bad_ghost_which_hard_does_not() {
    let table = arranged([".g.bg.", ".b....", "B.....", "......", ".G..G.", ".G..G."]);
    let bluff = [cell(4, 1), cell(5, 1)];
    assert!((0..4).all(|seed| choice(&table, MASTER, seed) == bluff));
    assert_ne!(choice(&table, HARD, 0), bluff);
}

#[test]
fn it_beats_medium() {
    assert!(wins(MASTER, Some(MEDIUM), 4) >= 3);
}
