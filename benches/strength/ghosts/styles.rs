//! The sparring partners' styles of play.

/// How a partner deals with the kinds that it cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// It supposes the worst, and gambles only when that loses.
    Worst,
    /// The same, but it takes the ghost that has chased most for the enemy's last bad one.
    Chasers,
    /// It deals the kinds at random this many times, and adds up each move's values.
    Samples(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub name: &'static str,
    /// Moves ahead, counting both sides'.
    pub depth: u32,
    pub guess: Guess,
    /// How many of its four bad ghosts start in the front row, if that is not left to chance.
    pub bad_in_front: Option<usize>,
    /// How many ghosts of each kind it moves as if they were of the other, early in the match.
    pub disguised: usize,
    /// The value of each good and each bad ghost of its own.
    pub own: [i32; 2],
    /// The value of capturing a good and a bad ghost, while the enemy keeps two bad ones.
    pub capture: [i32; 2],
    /// The cost of leaving the enemy with one bad ghost.
    pub last_bad: i32,
    /// For each move by which a good and a bad ghost of its own is nearer to a goal.
    pub advance: [i32; 2],
    /// The cost of the same for an enemy ghost.
    pub enemy_advance: i32,
    /// For each move by which the nearest guard is nearer to an exit of the enemy's.
    pub guard: i32,
    /// For each bad ghost next to an enemy.
    pub bait: i32,
}

/// In the manner of Naotti-2020, a tournament engine.
pub const PESSIMIST: Style = Style {
    name: "pessimist",
    depth: 6,
    guess: Guess::Chasers,
    bad_in_front: None,
    disguised: 0,
    own: [1000, -150],
    capture: [1000, -100],
    last_bad: 900,
    advance: [20, 20],
    enemy_advance: 20,
    guard: 20,
    bait: 0,
};

pub const STYLES: [Style; 7] = [
    PESSIMIST,
    Style {
        name: "rusher",
        guess: Guess::Worst,
        bad_in_front: Some(1),
        own: [800, -200],
        advance: [50, 30],
        ..PESSIMIST
    },
    Style {
        name: "bluffer",
        guess: Guess::Worst,
        bad_in_front: Some(3),
        own: [1000, -200],
        advance: [15, 60],
        bait: 40,
        ..PESSIMIST
    },
    Style { name: "impostor", disguised: 1, own: [1000, -300], advance: [10, 50], ..PESSIMIST },
    Style { name: "capturer", capture: [1000, 200], ..PESSIMIST },
    Style { name: "defender", depth: 4, advance: [4, 8], guard: 40, bait: 30, ..PESSIMIST },
    Style {
        name: "sampler",
        depth: 4,
        guess: Guess::Samples(12),
        own: [1000, -300],
        capture: [300, -500],
        advance: [10, 40],
        ..PESSIMIST
    },
];
