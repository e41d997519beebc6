//! The drawings for a scaled board.

/// A shape at scales 2, 3 and 4. Each leaves a margin, so that neighbours never touch.
pub type Sprites = [&'static [&'static str]; 3];

#[rustfmt::skip]
pub const BALL: Sprites = [
    &["▗██▖",
      " ▀▀ "],
    &["▗▞▜█▙▖",
      "▐████▌",
      " ▝▀▀▘ "],
    &["  ▗▄▄▖  ",
      " ▟▙▟██▙ ",
      " ▜████▛ ",
      "  ▝▀▀▘  "],
];

#[rustfmt::skip]
pub const DIAMOND: Sprites = [
    &["▗▟▙▖",
      " ▝▘ "],
    &[" ▗▟▙▖ ",
      "▝▜██▛▘",
      "  ▝▘  "],
    &["   ▗▖   ",
      " ▗▟██▙▖ ",
      " ▝▜██▛▘ ",
      "   ▝▘   "],
];

#[rustfmt::skip]
pub const TRIANGLE: Sprites = [
    &[" ▟▙ ",
      "▝▀▀▘"],
    &["  ▟▙  ",
      " ▟██▙ ",
      "▝▀▀▀▀▘"],
    &["   ▗▖   ",
      "  ▗██▖  ",
      " ▗████▖ ",
      " ▀▀▀▀▀▀ "],
];

#[rustfmt::skip]
pub const CROSS: Sprites = [
    &["▝▚▞▘",
      "▝▘▝▘"],
    &["▝█▖▗█▘",
      " ▄▛▜▄ ",
      "▝▀  ▀▘"],
    &[" ▄▖  ▗▄ ",
      " ▝▜▙▟▛▘ ",
      " ▗▟▛▜▙▖ ",
      " ▀▘  ▝▀ "],
];

#[rustfmt::skip]
pub const SQUARE: Sprites = [
    &["▐▛▜▌",
      "▝▀▀▘"],
    &["▐▛▀▀▜▌",
      "▐▌▝▘▐▌",
      "▝▀▀▀▀▘"],
    &[" ▄▄▄▄▄▄ ",
      " █ ▄▄ █ ",
      " █ ▀▀ █ ",
      " ▀▀▀▀▀▀ "],
];

#[rustfmt::skip]
pub const HEART: Sprites = [
    &["▐▙▟▌",
      " ▀▀ "],
    &["▗█▙▟█▖",
      "▝▜██▛▘",
      "  ▝▘  "],
    &[" ▗▄▖▗▄▖ ",
      " ██████ ",
      " ▝▜██▛▘ ",
      "   ▝▘   "],
];

/// For reverse video, in which the blocks round off its corners.
#[rustfmt::skip]
pub const BOMB: Sprites = [
    &["▘★★▝",
      "▖★★▗"],
    &["▛ ★★ ▜",
      " ★  ★ ",
      "▙ ★★ ▟"],
    &["▛▘ ★★ ▝▜",
      " ★    ★ ",
      " ★    ★ ",
      "▙▖ ★★ ▗▟"],
];

#[rustfmt::skip]
pub const ACORN: Sprites = [
    &["▄██▄",
      " ▜▛ "],
    &["▗▄▟▙▄▖",
      "▝████▘",
      " ▝██▘ "],
    &[" ▗▄▟▙▄▖ ",
      "▐██████▌",
      " ▗▄▄▄▄▖ ",
      "  ▜██▛  "],
];

#[rustfmt::skip]
pub const CHOCOLATE: Sprites = [
    &["███▌",
      "▀▀▀▘"],
    &["█████▌",
      "█████▌",
      "▀▀▀▀▀▘"],
    &["███▌███▌",
      "▀▀▀▘▀▀▀▘",
      "███▌███▌",
      "▀▀▀▘▀▀▀▘"],
];

#[rustfmt::skip]
pub const BURST: Sprites = [
    &["▝▗▖▘",
      "▝  ▘"],
    &["▝▘▝▘▝▘",
      "▝▘  ▝▘",
      "▝▘▝▘▝▘"],
    &[" ▗▖▝▘▗▖ ",
      " ▄ ▗▖ ▄ ",
      " ▗▖  ▗▖ ",
      "   ▝▘   "],
];

// A candy that has been picked up grows into its margin.

#[rustfmt::skip]
pub const PICKED_BALL: Sprites = [
    &["▟██▙",
      "▜██▛"],
    &["▗▟██▙▖",
      "██████",
      "▝▜██▛▘"],
    &[" ▄████▄ ",
      "████████",
      "████████",
      " ▀████▀ "],
];

#[rustfmt::skip]
pub const PICKED_DIAMOND: Sprites = [
    &["▄▟▙▄",
      "▀▜▛▀"],
    &["  ▟▙  ",
      "▐████▌",
      "  ▜▛  "],
    &["  ▗▟▙▖  ",
      "▗▟████▙▖",
      "▝▜████▛▘",
      "  ▝▜▛▘  "],
];

#[rustfmt::skip]
pub const PICKED_TRIANGLE: Sprites = [
    &[" ▟▙ ",
      "▟██▙"],
    &["  ▟▙  ",
      " ▟██▙ ",
      "▟████▙"],
    &["   ▟▙   ",
      "  ▟██▙  ",
      " ▟████▙ ",
      "▟██████▙"],
];

#[rustfmt::skip]
pub const PICKED_CROSS: Sprites = [
    &["▜▙▟▛",
      "▟▛▜▙"],
    &["▜█▖▗█▛",
      " ▐██▌ ",
      "▟█▘▝█▙"],
    &["▜█▖  ▗█▛",
      " ▝█▙▟█▘ ",
      " ▗█▛▜█▖ ",
      "▟█▘  ▝█▙"],
];

#[rustfmt::skip]
pub const PICKED_SQUARE: Sprites = [
    &["█▀▀█",
      "█▄▄█"],
    &["█▀▀▀▀█",
      "█ ██ █",
      "█▄▄▄▄█"],
    &["█▀▀▀▀▀▀█",
      "█ ▄▄▄▄ █",
      "█ ▀▀▀▀ █",
      "█▄▄▄▄▄▄█"],
];

#[rustfmt::skip]
pub const PICKED_HEART: Sprites = [
    &["█▙▟█",
      "▝▜▛▘"],
    &["▟█▙▟█▙",
      "▜████▛",
      " ▝▜▛▘ "],
    &["▗██▖▗██▖",
      "████████",
      "▝▜████▛▘",
      "  ▝▜▛▘  "],
];
