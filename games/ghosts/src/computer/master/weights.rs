//! What each feature of a team is worth. The figures were fitted to the results of `master`'s matches
//! against `hard` and the sparring partners of the strength bench.

use super::position::{OURS, Position};

/// An innermost pair is for a good ghost and a bad one.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// By how many are left, from 1.
    pub good_left: [i32; 4],
    pub bad_left: [i32; 4],
    /// For each ghost that everyone knows to be bad.
    pub exposed: i32,
    /// By rank and file.
    pub squares: [[[i32; 2]; 3]; 6],
    /// For standing next to an enemy: by whether the team hides its last bad ghost, and is to move.
    pub contact: [[[i32; 2]; 2]; 2],
    /// For each rank, while the team hides its last bad ghost.
    pub feared_advance: [i32; 2],
    /// Times the chance that the ghost likeliest to be the last bad one is not.
    pub last_bad_unknown: i32,
    /// For each goal, by its attackers and its guards.
    pub pressure: [[i32; 4]; 3],
    /// For being the team to move.
    pub tempo: i32,
    /// Times how good a ghost looks to the other side: by whether the team hides its last bad ghost.
    pub looks_good: [[i32; 2]; 2],
}

pub const fn of(position: &Position, team: usize) -> &'static Weights {
    match (position.has_secrets(), team) {
        (true, OURS) => &OWN,
        (true, _) => &ENEMY,
        (false, _) => &UNKNOWN,
    }
}

/// For a team whose kinds the searching side knows.
const OWN: Weights = Weights {
    good_left: [-930, -464, -23, 350],
    bad_left: [619, 293, 100, -59],
    exposed: -12,
    squares: [
        [[-88, 85], [-10, -143], [-35, -167]],
        [[35, 211], [-19, 43], [-67, -14]],
        [[26, 114], [-51, 74], [-3, -12]],
        [[188, 162], [53, 109], [7, 21]],
        [[139, 104], [191, 154], [116, 42]],
        [[90, 20], [94, 17], [112, -13]],
    ],
    contact: [[[-21, 2], [-35, -2]], [[-178, 217], [-106, 72]]],
    feared_advance: [87, -54],
    last_bad_unknown: 0,
    pressure: [[25, -68, -35, -17], [87, 61, 16, -20], [226, 244, 153, 7]],
    tempo: 30,
    looks_good: [[-25, -118], [-62, 304]],
};

/// For a team whose kinds only the enemy knows.
const ENEMY: Weights = Weights {
    good_left: [-1416, -660, -128, 210],
    bad_left: [322, 190, -124, -362],
    exposed: -46,
    squares: [
        [[-84, 49], [-26, -24], [-45, -18]],
        [[-69, -23], [-19, -44], [-18, -62]],
        [[-92, 39], [11, 31], [29, 6]],
        [[64, 60], [135, 109], [77, 94]],
        [[84, -1], [241, 170], [103, 164]],
        [[90, -46], [87, 99], [119, 83]],
    ],
    contact: [[[-1, 74], [-118, 83]], [[-25, 93], [-31, 24]]],
    feared_advance: [98, -58],
    last_bad_unknown: 295,
    pressure: [[-15, 12, -47, -64], [93, 44, -16, -20], [221, 277, 104, -6]],
    tempo: 7,
    looks_good: [[-61, -38], [-43, 140]],
};

/// For a team whose kinds nobody knows.
const UNKNOWN: Weights = Weights {
    good_left: [-1076, -421, -91, 58],
    bad_left: [614, 122, -79, -168],
    exposed: -58,
    squares: [
        [[52, -150], [13, -12], [-77, 80]],
        [[61, -99], [-21, 31], [-22, 38]],
        [[71, -2], [32, 89], [23, 66]],
        [[104, 119], [111, 85], [66, 115]],
        [[-47, 38], [77, 127], [79, 93]],
        [[90, 9], [-4, 49], [99, 66]],
    ],
    contact: [[[-62, 1], [-29, -14]], [[141, 222], [-20, 5]]],
    feared_advance: [-31, -33],
    last_bad_unknown: 234,
    pressure: [[39, 58, 25, 14], [-68, 55, 58, 16], [224, 122, 85, 3]],
    tempo: 1,
    looks_good: [[-18, 21], [-17, 35]],
};
