//! The computer player.

use super::*;

fn plan(table: &Table, seed: u64) -> Plan {
    table.game.suggest(0, 0, &mut Rng::seed_from_u64(seed))
}

#[test]
fn it_types_its_move_and_points_at_the_two_cells() {
    let mut table = with_columns(&["121151234"], 1);
    table.game.round.grid.0[8] = column("334335123");
    table.game.round.grid.0[7] = column("453451234");
    table.game.round.moves = 9;
    let cells = [Position::new(2, 7), Position::new(2, 8)];
    let expected =
        Plan::new().wait(crate::controls::PAUSE_BEFORE_A_MOVE).line("7 8 7 9").pointing_at(cells);
    assert_eq!(plan(&table, 1), expected, "it makes a block of five");
}

#[test]
fn it_cannot_see_the_refills() {
    for seed in 0..3 {
        let table = Table::start("hard", seed);
        let mut other_refills = Table::start("hard", seed + 100);
        other_refills.game.round.grid = grid(&table);
        assert_eq!(plan(&table, seed), plan(&other_refills, seed));
    }
}

#[test]
fn it_moves_even_when_a_move_is_half_made() {
    for begun in [Input::Line("1 1"), Input::Press("pick")] {
        let mut table = fixed();
        table.send(begun);
        assert!(table.auto(0, 1));
        assert_eq!(table.stat("moves"), 1);
    }
}

#[test]
fn it_has_nothing_to_do_after_the_end() {
    let mut table = fixed();
    table.line("0 0 0 0");
    assert_eq!(plan(&table, 1), Plan::new());
}

#[test]
fn it_outscores_a_random_mover_on_hard() {
    let (mut computer, mut random) = (0, 0);
    for seed in 0..3 {
        let (mut thought, mut tossed) = (Table::start("hard", seed), Table::start("hard", seed));
        let mut rng = Rng::seed_from_u64(seed + 100);
        for _ in 0..10 {
            thought.auto(0, rng.random());
            tossed.line(&notation::write(*legal_swaps(&tossed).choose(&mut rng).unwrap()));
        }
        computer += thought.outcome().unwrap().seats[0].score;
        random += tossed.outcome().unwrap().seats[0].score;
    }
    assert!(10 * computer >= 13 * random, "{computer} against {random}");
}
