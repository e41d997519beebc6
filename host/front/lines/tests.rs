use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::front::line_reader::LineReader;
use crate::hosting::Local;
use crate::lobby::Abilities;
use crate::lobby::tests::arcade_in;
use crate::look::{Colours, Look};
use crate::play::MatchOptions;
use crate::text::clean_text;

const LINES: [&[u8]; 18] = [
    b"",
    b"1",
    b"2",
    b"3",
    b"a",
    b"S",
    b"d\r",
    b"q",
    b"2 2",
    b"3,2",
    b"9 1 9 2",
    b"0 0 0 0",
    b"-1 -1",
    b"s\xed",
    b"\x1b[2J\0",
    b"\xff\xfe",
    "\u{202e}日本".as_bytes(),
    &[b'9'; 5000],
];

#[test]
fn random_lines_end_cleanly_and_print_nothing_unsafe() {
    for (seed, (id, mode)) in (0..).zip([
        ("candy", None),
        ("tetris", None),
        ("ghosts", None),
        ("ghosts", Some("duel")),
        ("ghosts", Some("computer")),
    ]) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let home = tempfile::tempdir().unwrap();
        let (arcade, player) = arcade_in(home.path());
        let game = arcade.game(id).unwrap();
        for _ in 0..8 {
            let lines = (0..rng.random_range(0..60)).map(|_| *LINES.choose(&mut rng).unwrap());
            let input = lines.collect::<Vec<_>>().join(&b'\n');
            let options =
                MatchOptions { mode: mode.map(Into::into), seed: Some(seed), choices: Vec::new() };
            let mut lobby = Lobby::new(Local(arcade.clone()), player.clone(), Abilities::LINES);
            let next = lobby.open_game(&game, options, false).unwrap();
            let (mut unread, mut output) = (&input[..], Vec::new());
            let look = Look { colours: Colours::None, ..Look::STANDARD };
            let mut console = Console::new(LineReader::new(&mut unread), &mut output, look);
            run(&mut console, lobby, next).unwrap();
            let output = String::from_utf8(output).unwrap();
            assert!(output.ends_with('\n'), "{output}");
            assert!(output.split('\n').all(|line| clean_text(line) == line), "{output:?}");
        }
    }
}
