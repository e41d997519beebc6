//! The legal moves that bots choose among.

use super::*;

#[test]
fn the_fixed_board_lists_exactly_the_twenty_swaps_that_it_accepts() {
    let moves = fixed().game.legal_moves(0);
    let listed: Vec<_> =
        moves.iter().map(|legal| (legal.label.clone(), legal.plan.cells.clone())).collect();
    let accepted: Vec<_> = Swap::all()
        .map(|swap| (notation::write(swap), swap.cells().to_vec()))
        .filter(|(line, _)| fixed().line(line) == Verdict::Moved)
        .collect();
    assert_eq!(listed.len(), 20);
    assert_eq!(listed, accepted);
}

#[test]
fn random_moves_are_accepted_to_the_end_even_after_one_that_was_half_made() {
    let begun = [Input::Line("1 1"), Input::Press("pick"), Input::Press("up")];
    for (seed, mode) in (0..12).zip(MODES.into_iter().cycle()) {
        let (mut table, mut rng) = (Table::start(mode, seed), Rng::seed_from_u64(seed));
        assert_eq!(table.game.legal_moves(1), []);
        for _ in 0..10 {
            table.send(*begun.choose(&mut rng).unwrap());
            let legal = table.game.legal_moves(0).choose(&mut rng).unwrap().clone();
            for input in legal.plan.inputs() {
                assert_ne!(table.send(input), Verdict::Rejected, "{mode}: {}", legal.label);
            }
        }
        assert!(table.outcome().is_some());
        assert_eq!(table.game.legal_moves(0), []);
    }
}

#[test]
fn they_do_not_depend_on_the_refills() {
    assert_eq!(fixed().game.legal_moves(0), Table::start("fixed", 2).game.legal_moves(0));
}
