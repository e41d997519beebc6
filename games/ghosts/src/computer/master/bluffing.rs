//! How the enemy is expected to treat ghosts whose kinds it cannot see.

use super::position::{CERTAIN, Ghost, OURS, Position};
use crate::computer::cells::Cells;

/// The chance that the enemy captures our last bad ghost beside an exit, and how much that
/// rises if the ghost looks good.
const GAMBLE: i32 = 200;
const GAMBLE_IF_LOOKS_GOOD: i32 = 500;

/// The chance that the enemy spares a good ghost, for fear that it is our last bad one, and how much
/// that rises if the ghost looks bad.
const HESITATION: i32 = 50;
const HESITATION_IF_LOOKS_BAD: i32 = 300;

/// The chance that the enemy captures this `ghost`, our last bad one, beside an exit.
pub const fn chance_of_gamble(ghost: Ghost) -> i32 {
    GAMBLE + GAMBLE_IF_LOOKS_GOOD * ghost.appearance() / CERTAIN
}

/// The chance that capturing the `victim` takes a good ghost. An enemy who fears our last bad ghost may
/// not dare, which counts as the chance that it takes that one.
pub fn chance_of_good_capture(position: &Position, victim: usize) -> i32 {
    let team = &position.teams[position.waiter()];
    let ghost = team.ghosts()[victim];
    if position.mover == OURS || !position.has_secrets() || !team.hides_last_bad() {
        return ghost.chance();
    }
    let hesitation =
        HESITATION + HESITATION_IF_LOOKS_BAD * (CERTAIN - ghost.appearance()) / CERTAIN;
    ghost.chance().min(CERTAIN - hesitation)
}

/// Whether the mover's `ghost` is ours, secretly bad, and within the enemy's reach.
pub fn is_bluff(position: &Position, ghost: usize) -> bool {
    let [ours, theirs] = &position.teams;
    position.mover == OURS && position.has_secrets() && {
        let ghost = ours.ghosts()[ghost];
        ghost.chance() == 0
            && !ours.exposed.contains(ghost.cell)
            && Cells::around(ghost.cell).meets(theirs.cells)
    }
}
