//! The sounds, in and around A minor.

use ficha_sdk::media::Wave::{Noise, Saw, Sine, Triangle};
use ficha_sdk::media::{Sound, Voice, Wave};

/// The same for both kinds, as the other player may be in the room.
pub const PLACE: &str = "place";
pub const TAKE_BACK: &str = "take-back";
/// All of a side's ghosts have come into sight.
pub const APPEAR: &str = "appear";
pub const CHOOSE: &str = "choose";
pub const SLIDE: &str = "slide";
pub const CATCH_GOOD: &str = "catch-good";
pub const CATCH_BAD: &str = "catch-bad";
pub const REVEAL: &str = "reveal";
pub const ESCAPE: &str = "escape";

pub fn all() -> [Sound; 11] {
    [
        sound(PLACE, &[(Sine, 45, "E5>A4:70 A4:60"), (Triangle, 30, "-:50 A3:80")]),
        sound(TAKE_BACK, &[(Sine, 35, "A4>E5:100")]),
        sound(APPEAR, &[(Sine, 40, "A4:70 C5 E5 B5:220"), (Triangle, 25, "A3:430")]),
        sound(CHOOSE, &[(Sine, 30, "E5>A5:60")]),
        sound(SLIDE, &[(Sine, 35, "A4>D5:90 D5>A4:150"), (Noise, 5, "A5>A4:200")]),
        sound(
            CATCH_GOOD,
            &[(Sine, 45, "A4>E5:150 C6:80 E6 G6 C7:260"), (Triangle, 30, "-:150 C5:160 G5:340")],
        ),
        sound(
            CATCH_BAD,
            &[
                (Triangle, 55, "A4>E4:150 F4>E4:90 -:30 E4>Eb4:90 -:30 Eb4>A3:300"),
                (Saw, 14, "-:150 B2:90 -:30 Bb2:90 -:30 A2:300"),
            ],
        ),
        sound(REVEAL, &[(Sine, 40, "A4:55 B4 C5 E5 A5 B5 E6:170")]),
        sound(
            ESCAPE,
            &[
                (Saw, 12, "E2>B2:120 A2>E3:100"),
                (Sine, 45, "-:120 E4>E6:330 A6:60 E6 A6 C#7:200"),
                (Noise, 6, "-:120 A4>A6:400"),
            ],
        ),
        // The host plays these two together with the reveal or the escape, so they wait for it.
        sound(
            "win",
            &[
                (Triangle, 55, "-:600 E5:120 A5 C#6 B5:180 G#5:120 B5 A5:520"),
                (Sine, 35, "-:600 C#5:360 D5:420 C#5:520"),
                (Triangle, 40, "-:600 A3:360 E3:420 A3:520"),
            ],
        ),
        sound(
            "end",
            &[
                (Sine, 50, "-:600 E5:220 C5 D5 B4>G#4:300 A4:560"),
                (Triangle, 35, "-:600 A3:440 F3:220 E3:300 A2:560"),
            ],
        ),
    ]
}

fn sound(id: &str, voices: &[(Wave, u8, &str)]) -> Sound {
    Sound::voices(id, voices.iter().map(|&(wave, volume, notes)| Voice::new(wave, volume, notes)))
}
