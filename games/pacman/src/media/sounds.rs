//! The sounds. The tunes are in D major, so that those that overlap agree.

use ficha_sdk::media::Wave::{Noise, Sine, Square, Triangle};
use ficha_sdk::media::{Sound, Voice, Wave};

pub fn all() -> [Sound; 11] {
    [
        sound("dot-low", &[(Triangle, 30, "A3>D4:55")]),
        sound("dot-high", &[(Triangle, 30, "A4>F#4:55")]),
        sound(
            "big-dot",
            &[(Triangle, 55, "D3>D4:110 A3>A4 D4>D5:180"), (Sine, 30, "-:220 A5>D6:180")],
        ),
        sound("ghost", &[(Sine, 55, "A5>D4:90 D4>A6:220"), (Square, 12, "-:310 D6:50 A6:90")]),
        sound("fruit", &[(Sine, 50, "B5:60 F#6 E6 A6:160"), (Triangle, 30, "D5:180 A5:160")]),
        sound(
            "extra-life",
            &[
                (Sine, 50, "A5:80 D6 F#6 -:40 B5:80 E6 G6 -:40 A6:320"),
                (Triangle, 35, "D5:280 E5 F#5:320"),
            ],
        ),
        sound(
            "start",
            &[
                (Square, 18, "D5:80 -:20 D5:80 F#5 E5 A5:200"),
                (Triangle, 45, "D3:180 A3:160 D4:200"),
            ],
        ),
        sound(
            "dying",
            &[
                (Noise, 30, "D3:90"),
                (Triangle, 55, "Bb3>D3:140 -:300 F5>D5:140 D5>Bb4 Bb4>G4 A4>D3:320"),
            ],
        ),
        sound(
            "cleared",
            &[
                (Square, 20, "F#5:100 A5 G5 B5 A5 C#6 E6 D6:280"),
                (Triangle, 50, "D4:200 G3 A3:300 D4:280"),
            ],
        ),
        sound(
            "win",
            &[
                (Square, 22, "A5:130 F#5 A5 D6:260 B5:130 G5 B5 E6:260 C#6:130 E6 F#6:520"),
                (Triangle, 50, "D4:390 F#3:260 G3:390 E3:260 A3 D4:520"),
            ],
        ),
        sound(
            "end",
            &[(Triangle, 50, "F#4:220 E4 C#4 B3:520"), (Sine, 40, "B2:440 F#3:220 B2:520")],
        ),
    ]
}

fn sound(id: &str, voices: &[(Wave, u8, &str)]) -> Sound {
    Sound::voices(id, voices.iter().map(|&(wave, volume, notes)| Voice::new(wave, volume, notes)))
}
