//! Guessing the enemy's kinds from what its ghosts have done.
//!
//! Players differ: some lead with good ghosts, and some with bad ones. So each style of play gives its own
//! odds, and counts for as much as it explains the kinds that have come to light.

use super::conduct::{self, Conduct, DEEDS};
use crate::rules::{Cell, Kind, Match, Placement, Side};

/// A way of playing.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// How common it is, relative to the others.
    share: f64,
    /// In the order of [`Deed`](conduct::Deed), the factor by which doing it changes the odds that a ghost is good.
    odds: [f64; DEEDS],
}

/// Fitted to matches against computer players, and then softened, as people are less consistent. The first
/// leads with good ghosts and the second with bad ones; the other two do the same, but give less away.
const STYLES: [Style; 4] = [
    Style {
        share: 0.52,
        odds: [2.14, 1.80, 1.89, 2.69, 0.03, 0.18, 3.94, 0.22, 1.73, 1.95, 1.69, 0.76, 0.02],
    },
    Style {
        share: 0.33,
        odds: [0.32, 1.98, 0.64, 6.09, 0.15, 0.20, 6.18, 0.36, 1.19, 1.36, 2.43, 1.12, 0.02],
    },
    Style {
        share: 0.06,
        odds: [1.39, 1.24, 1.09, 1.28, 0.24, 0.89, 1.77, 0.83, 1.59, 0.94, 1.58, 0.97, 0.02],
    },
    Style {
        share: 0.02,
        odds: [0.50, 1.11, 0.89, 1.38, 0.94, 0.66, 1.73, 0.92, 1.11, 1.12, 1.22, 0.92, 0.02],
    },
];

/// For a player whose moves tell nothing. It keeps every guess in doubt.
const UNREADABLE: Style = Style { share: 0.10, odds: [1.0; DEEDS] };

/// For each ghost of `side` on the board, the chance that it is good, as its enemy would judge it.
pub fn chances(game: &Match, side: Side) -> impl Iterator<Item = (Cell, f64)> {
    // Moves can tell only what the player who made them knows.
    let is_readable = game.options().placement == Placement::Manual;
    let (ghosts, styles) = match is_readable {
        true => (conduct::recall(game, side), &STYLES[..]),
        false => (conduct::on_board(game, side, None), &[][..]),
    };
    let is_lost_good = |ghost: &&Conduct| ghost.cell.is_none() && ghost.kind == Some(Kind::Good);
    let good =
        u32::from(game.left(side, Kind::Good)) + ghosts.iter().filter(is_lost_good).count() as u32;
    // A deal has a bit for each ghost, which is set if it is good.
    let deals = (0..1_u32 << ghosts.len()).filter(|deal| deal.count_ones() == good);

    let (mut total, mut if_good) = (0.0, vec![0.0; ghosts.len()]);
    for style in styles.iter().chain([&UNREADABLE]) {
        let odds: Vec<_> = ghosts.iter().map(|ghost| style.odds_of(ghost)).collect();
        let weight = |deal| good_in(deal).map(|ghost| odds[ghost]).product::<f64>();
        let scale = style.share / deals.clone().map(weight).sum::<f64>();
        for deal in deals.clone().filter(|&deal| is_possible(deal, &ghosts)) {
            let chance = scale * weight(deal);
            total += chance;
            good_in(deal).for_each(|ghost| if_good[ghost] += chance);
        }
    }
    ghosts.into_iter().zip(if_good).filter_map(move |(ghost, sum)| Some((ghost.cell?, sum / total)))
}

impl Style {
    /// It only multiplies, as powers and logarithms may round otherwise on another platform.
    fn odds_of(&self, ghost: &Conduct) -> f64 {
        let factors = self.odds.into_iter().zip(ghost.deeds);
        factors.flat_map(|(factor, times)| std::iter::repeat_n(factor, times.into())).product()
    }
}

fn good_in(deal: u32) -> impl Iterator<Item = usize> {
    (0..u32::BITS - deal.leading_zeros())
        .filter(move |ghost| deal >> ghost & 1 == 1)
        .map(|ghost| ghost as usize)
}

fn is_possible(deal: u32, ghosts: &[Conduct]) -> bool {
    let dealt = |index: usize| if deal >> index & 1 == 1 { Kind::Good } else { Kind::Bad };
    ghosts
        .iter()
        .enumerate()
        .all(|(index, ghost)| ghost.kind.is_none_or(|kind| kind == dealt(index)))
}

#[cfg(test)]
mod tests {
    use ficha_sdk::prelude::*;

    use super::*;
    use crate::rules::Options;

    /// The chances of the second side's ghosts, row by row from the bottom, after these moves.
    fn read(placement: Placement, picture: [&str; 6], moves: &[[i64; 4]]) -> Vec<f64> {
        let options = Options { pairs: 4, placement, move_limit: None };
        let mut game = Match::new(options, &mut Rng::seed_from_u64(0));
        game.arrange(picture);
        for &[row, column, to_row, to_column] in moves {
            let [from, to] = [Cell::new(row, column), Cell::new(to_row, to_column)];
            game.play(from.unwrap(), to.unwrap()).unwrap();
        }
        chances(&game, Side::Two).map(|(_, chance)| chance).collect()
    }

    const APART: [&str; 6] = [".gbb..", "...g..", "......", "...B..", "......", ".G..G."];
    const CHASE: [[i64; 4]; 2] = [[1, 2, 2, 2], [5, 4, 4, 4]];

    #[test]
    fn a_ghost_that_chases_looks_bad_and_the_chances_still_add_up() {
        let chances = read(Placement::Manual, APART, &CHASE);
        assert!(chances[0] < 0.25, "{chances:?}");
        assert!((chances.iter().sum::<f64>() - 2.0).abs() < 1e-9);
    }

    #[test]
    fn moves_tell_nothing_of_ghosts_placed_at_random() {
        let chances = read(Placement::Random, APART, &CHASE);
        assert!(chances.iter().all(|chance| (chance - 0.5).abs() < 1e-9), "{chances:?}");
    }

    #[test]
    fn a_ghost_that_passes_up_an_exit_looks_bad() {
        let picture = [".ggb..", "......", "......", "......", "b.....", "...GB."];
        let chances = read(Placement::Manual, picture, &[[1, 5, 2, 5], [6, 4, 6, 5]]);
        assert!(chances[0] < 0.15, "{chances:?}");
    }

    #[test]
    fn the_kind_of_a_captured_leader_tells_that_of_the_next() {
        let moves = [
            [1, 3, 1, 4],
            [5, 2, 4, 2],
            [1, 4, 1, 3],
            [5, 5, 4, 5],
            [1, 3, 1, 4],
            [4, 5, 3, 5],
            [1, 4, 1, 3],
            [4, 2, 3, 2],
            [1, 2, 2, 2],
            [6, 3, 6, 2],
            [2, 2, 3, 2],
        ];
        // Either way two good and two bad ghosts are left.
        let [after_good, after_bad] = [".g..g.", ".b..g."].map(|front| {
            let picture = ["..gbb.", front, "......", "......", "......", ".BG..."];
            read(Placement::Manual, picture, &moves)[0]
        });
        assert!(after_good > after_bad + 0.1, "{after_good} {after_bad}");
    }
}
