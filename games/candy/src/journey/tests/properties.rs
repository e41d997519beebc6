//! What holds on every level, whatever the player does.

use std::collections::BTreeSet;

use proptest::prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

use super::*;
use crate::journey::frame::Look;
use crate::journey::tiles;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Begins a random legal move, unless the level is over.
fn move_at_random(game: &mut Journey, rng: &mut Rng) -> bool {
    let swap = game.round.state.grid.legal_swaps().choose(rng);
    swap.is_some_and(|swap| game.input(0, Input::Line(&notation::write(swap))) == Verdict::Moved)
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_player_always_faces_a_full_board_at_rest_with_a_swap(level in 1..=LEVELS.len(), seed in any::<u64>()) {
        let (mut game, mut rng) = (start(level, seed).game, Rng::seed_from_u64(seed));
        let holes = game.round.state.grid.find(|piece| piece == Piece::Hole);
        while game.round.ending.is_none() {
            let state = game.round.state;
            prop_assert!(Wave::next(&state, Cause::Fall, 1).is_none());
            prop_assert_eq!(state.grid.find(|piece| matches!(piece, Piece::Hole | Piece::Empty)), holes);
            prop_assert!(move_at_random(&mut game, &mut rng));
        }
    }

    #[test]
    fn an_animation_counts_up_to_the_state_that_the_rules_reached(level in 1..=LEVELS.len(), seed in any::<u64>()) {
        let (mut game, mut rng) = (start(level, seed).game, Rng::seed_from_u64(seed));
        let mut shown = game.round.state;
        while move_at_random(&mut game, &mut rng) {
            while let Some(frame) = game.animation.frame() {
                prop_assert!(frame.state.score >= shown.score);
                shown = frame.state;
                game.tick();
            }
            prop_assert_eq!(shown, game.round.state);
        }
    }
}

#[test]
fn the_view_changes_only_when_the_quiet_ticks_have_passed() {
    for mode in ["easy", "journey"] {
        let mut table = ficha_sdk::testing::Table::<crate::Candy>::start(mode, 1);
        let plan = table.game.suggest(0, 0, &mut Rng::seed_from_u64(1));
        plan.inputs().for_each(|input| _ = table.game.input(0, input));
        let mut slept = 0;
        while table.view().pace == Pace::Animating {
            let (view, quiet) = (table.view(), table.game.quiet_ticks());
            table.tick(quiet);
            assert_eq!(table.view(), view);
            table.tick(1);
            slept += quiet;
        }
        assert!(slept > 0);
        assert_eq!(table.game.quiet_ticks(), u32::MAX);
    }
}

#[test]
fn every_piece_on_every_depth_of_jelly_can_be_told_apart_in_ascii() {
    let candies = Flavour::ALL.into_iter().flat_map(|flavour| {
        let [row, column] = Axis::BOTH.map(|axis| Piece::Striped(flavour, axis));
        [Piece::Plain(flavour), row, column, Piece::Wrapped(flavour), Piece::Caged(flavour)]
    });
    let others =
        [Piece::Bomb, Piece::Acorn, Piece::Chocolate].into_iter().chain((1..=3).map(Piece::Icing));
    let mut seen = BTreeSet::new();
    for (piece, jelly) in
        candies.chain(others).flat_map(|piece| [0, 1, 2].map(|jelly| (piece, jelly)))
    {
        let tile = tiles::tile(Look::Piece(piece, None), jelly);
        assert!(tile.ascii.len() <= 3 && seen.insert(tile.ascii), "{piece:?} on {jelly}");
    }
}

#[test]
fn jelly_shows_around_a_special_candy() {
    let flavour = Flavour::ALL[0];
    for special in [Piece::Striped(flavour, Axis::Row), Piece::Wrapped(flavour), Piece::Bomb] {
        let [plain, special] =
            [Piece::Plain(flavour), special].map(|piece| tiles::tile(Look::Piece(piece, None), 1));
        assert_eq!(special.style.background, plain.style.background);
        assert!(!special.style.emphasis.contains(Emphasis::REVERSE), "{}", special.id);
    }
}
